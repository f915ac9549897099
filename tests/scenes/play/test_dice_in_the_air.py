"""Nothing on the screen tells how a die will fall before it has fallen."""

import itertools

import pygame
import pytest

from game.tensai.rules.position import Phase
from tests.dungeon.play.test_turns import READY
from tests.helpers import from_text
from tests.scenes import staging
from tests.scenes.drawn import watching
from tests.tensai.play.staging import FACING, sit

pytestmark = pytest.mark.usefixtures("unpainted")

LAST_BLOW = FACING + ", tip a1 2"


def everything_told(driver):
    """The figures, the places that take the pointer or the focus, and what pointing at each one shows."""
    canvas, screen, told = driver.window.canvas, driver.window.scene, []
    for over in (None, *(spot.id for spot in canvas.spots)):
        canvas.pointer.over, canvas.pointer.resting, canvas.spots = over, False, []
        with watching(canvas) as seen:
            screen.draw(canvas)
            if (spot := canvas.spot(over)) and spot.tip:
                spot.tip(canvas, spot.box)
        if over is None:
            told.append([(spot.id, spot.box, spot.lit) for spot in canvas.spots])
        told.append((over, [it.texts for it in seen if it.texts]))
    canvas.pointer.over = None
    return told


def with_each_seed(driver, screen, seeds):
    """Open the screen's game again with each seed."""
    for seed in seeds:
        game = screen.playthrough.second_try(len(screen.playthrough.steps))
        game.seed = seed
        driver.app.play(game)
        driver.settle()
        yield driver.window.scene


def test_a_scatter_tells_nothing_until_the_dice_lie(driver):
    told, tables = [], set()
    for screen in with_each_seed(driver, sit(driver, "place a1 1 0 0 0, place a2 6 0 -110 0"), (1, 2)):
        driver.click("throw")
        driver.wait(0.1, 0.02)
        assert screen.animation.poses().keys() == {"b1", "b2"}
        assert (driver.has("die:a1"), driver.has("die:b1")) == (True, False)
        told.append(everything_told(driver))
        tables.add(screen.position.dice)
        driver.settle()
        assert "Value" in str(dict(everything_told(driver)[1:])["die:b1"])
    assert (len(tables), told[0]) == (2, told[1])


@pytest.mark.parametrize("phase", [Phase.LEAD, Phase.ATTACK, Phase.DEFEND])
def test_a_spare_die_tells_nothing_until_it_lies(driver, phase):
    before = {
        Phase.LEAD: FACING.removesuffix(", lead 6 1"),
        Phase.ATTACK: LAST_BLOW,
        Phase.DEFEND: LAST_BLOW + ", roll 1",
    }[phase]
    players = "[{name: A, bot: easy, army: [d6, d6]}, {name: B, army: [d6, d6]}]"
    by_outcome = {}
    for seed in itertools.count():
        record = f"format: 1\ngame: tensai\nseed: {seed}\noptions: {{table: 280}}\nplayers: {players}"
        game = from_text(f"{record}\nmoves: [{before}]", driver.app.library)
        assert game.position.phase is phase
        after = game.engine.apply(game.position, game.draw())[0]
        if (outcome := (after.phase, after.lead)) not in by_outcome:
            driver.app.play(game)
            while not driver.window.scene.animation.tray.moving:
                driver.window.frame(0.05)
            by_outcome[outcome] = everything_told(driver)
        if len(by_outcome) == 2:
            break
    first, second = by_outcome.values()
    assert first == second


def test_the_dungeons_dice_tell_nothing_until_they_lie(driver):
    told, rolls = [], set()
    for screen in with_each_seed(driver, staging.sit(driver, READY), (1, 2)):
        driver.click("throw")
        assert screen.dice.tray.moving
        told.append(everything_told(driver))
        rolls.add(screen.position.roll)
    assert (len(rolls), told[0]) == (2, told[1])


@pytest.mark.parametrize("key", [pygame.K_l, pygame.K_h, pygame.K_ESCAPE])
def test_the_log_the_coach_and_the_menu_let_the_dice_land_first(driver, quick_worker, key):
    battle = sit(driver, "")
    driver.click("throw")
    driver.key(key)
    assert not battle.showing
    dungeon = staging.sit(driver, READY)
    driver.click("throw")
    driver.key(key)
    assert not dungeon.showing
