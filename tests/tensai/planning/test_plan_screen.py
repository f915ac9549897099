"""Planning on the screen, by mouse and by keyboard."""

import pygame
import pytest

from game.tensai.planning.screen import PlanScreen
from game.tensai.rules.position import Phase
from tests.helpers import texts
from tests.tensai.play.staging import FACING, apart, sit, words
from tests.tensai.rules.staging import stage
from tools.clicker import start_lesson

pytestmark = pytest.mark.usefixtures("unpainted")

BOTH_DUE = apart("6 0 60").replace("a2 6", "a2 1")


def click(driver, *spots):
    for spot in spots:
        driver.click(spot)
        driver.settle()
    return driver.window.scene


def show(driver, game):
    driver.app.play(game)
    driver.settle()
    return click(driver, "plan")


def test_a_dropped_plan_leaves_the_game_as_it_was(driver):
    screen = sit(driver, FACING)
    game = screen.playthrough
    before = texts(game), game.position, game.seed
    plan = click(driver, "plan", "way:tip a1 2", "fight:removed")
    assert plan.line.position.winners == (0,) and screen.view.animation.position.winners == (0,)
    driver.key(pygame.K_ESCAPE)
    assert driver.window.scene is screen and screen.shown is game.position
    assert (texts(game), game.position, game.seed) == before and not game.helped


def test_the_keyboard_tries_a_fight_both_ways_and_steps_back_and_forward(driver):
    sit(driver, FACING)
    driver.key(pygame.K_p)
    plan = click(driver, "way:tip a1 2")
    driver.key(pygame.K_1)
    assert not plan.line.position.die("b1")
    driver.key(pygame.K_BACKSPACE)
    driver.key(pygame.K_2)
    driver.key(pygame.K_z, pygame.KMOD_CTRL, times=3)
    assert not plan.line.steps and isinstance(driver.window.scene, PlanScreen)
    driver.key(pygame.K_y, pygame.KMOD_CTRL, times=3)
    assert plan.line.position.die("b1").pressure == 2
    assert click(driver, "step:1").line.fight


def test_the_first_tip_is_played_and_the_rest_waits_in_spite_of_standing_orders(driver):
    screen = sit(driver, BOTH_DUE)
    game, made = screen.playthrough, len(screen.playthrough.steps)
    click(driver, "plan", "way:tip a1 2", "way:tip a2 5")
    game.advancing.add(0)
    assert click(driver, "play") is screen and texts(game)[made:] == ["tip a1 2"]
    click(driver, "planned")
    assert texts(game)[made : made + 2] == ["tip a1 2", "tip a2 5"] and not game.helped


def test_a_plan_is_opened_again_while_it_is_followed_and_is_gone_once_it_is_not(driver):
    screen = sit(driver, BOTH_DUE)
    plan = click(driver, "plan", "way:tip a1 5", "way:tip a2 5", "die:a1", "play", "plan")
    assert str(plan.line.steps[0].move) == "tip a2 5"
    click(driver, "plan")
    assert not driver.has("planned")
    click(driver, "undo", "plan", "way:tip a1 5", "way:tip a2 5", "way:tip a1 1", "play", "way:tip a2 2")
    assert screen.selection.plan is None and not driver.has("planned")


def test_a_side_falls_keeps_a_die_and_leaps_inside_a_plan(driver, library):
    round_b2 = [f"6 {x} {100 + y}" for x, y in ((16.5, 0), (-16.5, 0), (0, 16.5), (0, -16.5))]
    game = stage(library, ["1 0 0", *round_b2], ["3 32.5 0", "2 0 100"], [], size=(5, 4, 5))
    plan = show(driver, game)
    click(driver, "way:tip a1 2", "fight:removed")
    assert plan.line.position.phase is Phase.KEEP
    click(driver, "die:b2", "leap:a2", "face:3")
    assert str(plan.line.tips[-1].move) == "leap b2 a2 3" and plan.line.fight.attack.attacker == "b2"
    assert not driver.window.canvas.cut_short


def test_the_player_supposes_where_an_obstacle_drifts(driver, library):
    plan = show(driver, stage(library, ["1 0 0"], ["3 100 0"], blanks=["1 0 100: d6 blank"]))
    click(driver, "way:tip a1 2")
    assert plan.line.position.phase is Phase.DRIFT and len(driver.lit("drift:")) == 4
    click(driver, "drift:90")
    assert plan.line.position.beat == 2


def test_a_lesson_has_no_planning(driver):
    start_lesson(driver, "tensai")
    driver.key(pygame.K_p)
    assert not driver.has("plan") and not isinstance(driver.window.scene, PlanScreen)


def test_pressing_enter_again_and_again_never_plays_a_real_tip(driver):
    screen = sit(driver, FACING)
    before = texts(screen.playthrough)
    driver.key(pygame.K_p)
    for _ in range(8):
        driver.key(pygame.K_RETURN)
    assert driver.window.scene.line.steps and texts(screen.playthrough) == before


def test_a_click_on_a_later_die_skips_past_an_attack_and_asks_only_about_a_forced_fight(driver, library):
    sit(driver, FACING)
    plan = click(driver, "plan", "die:a2")
    assert driver.lit("way:tip a2") and plan.line.chance == 1
    plan = show(driver, stage(library, ["1 0 0", "2 0 100"], ["3 16.2 0"]))
    assert click(driver, "die:a2").line.fight
    choice = pygame.FRect(*driver.spot("fight").box)
    assert not choice.colliderect(*driver.spot("felt").box)
    click(driver, "fight:stays")
    assert driver.lit("way:tip a2") and plan.line.chance < 1


def test_the_focused_arrow_is_still_focused_in_the_plan(driver):
    sit(driver, FACING)
    driver.key(pygame.K_TAB)
    driver.key(pygame.K_LEFT, times=2)
    focused = driver.window.focus.id
    assert focused in driver.lit("way:")[1:]
    driver.key(pygame.K_p)
    driver.key(pygame.K_RETURN)
    assert f"way:{driver.window.scene.line.steps[0].move}" == focused


def test_a_due_die_that_is_hemmed_in_is_not_offered_and_says_why(driver, library, drawn):
    friends = [f"6 {x} {y}" for x, y in ((16.5, 0), (-16.5, 0), (0, 16.5), (0, -16.5))]
    driver.app.play(stage(library, ["1 0 0", *friends, "1 100 0"], ["3 100 60"], size=6))
    driver.settle()
    for _scene in ("game", "plan"):
        assert driver.lit("die:") == ["die:a6"]
        click(driver, "die:a1")
        assert driver.lit("way:tip a6")
        assert "it cannot tip. A friend is in the way" in words(drawn("tooltip"))
        click(driver, "plan")
    click(driver, "die:a1")
    assert driver.window.scene.refusal == "That die is due, but every way is blocked"
