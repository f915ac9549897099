"""A fight is shown where it happens, its loser is captured, and the end tells how the game went."""

import math

import pygame
import pytest
from msgspec.structs import replace

from game.drawing.figure import Path
from game.tensai.play.replay import TensaiReplay
from game.tensai.table.die_looks import SIDE_COLOURS
from game.tensai.table.fight.marks import Flash
from game.tensai.table.panels import spare_dice
from tests.helpers import texts
from tests.tensai.play.staging import FACING, sit, words, written

pytestmark = pytest.mark.usefixtures("unpainted")

KILL = "tip a1 2, roll 1, roll 6"


def good_faces(bar):
    fills = [part.fill for part in bar.parts if isinstance(part, Path)]
    return fills.count(fills[0])


def ranks(count, *front):
    """The moves and armies for two sides of `count` d6. Those not in `front` lie far off, on their 6."""
    places = {
        f"{side}{n + 1}": f"6 {24 * n - 60} {y} 0"
        for side, y in (("a", -110), ("b", 110))
        for n in range(count)
    }
    places |= dict(it.split(" ", 1) for it in front)
    moves = ", ".join(f"place {id} {place}" for id, place in places.items())
    return f"{moves}, lead 6 1", [", ".join(["d6"] * count)] * 2


def attack(driver, screen, *rolls):
    """Click a1's attack, with these rolls to come, and yield at each frame that shows it."""
    due = (screen.engine.parse(f"roll {roll}") for roll in rolls)
    screen.playthrough.draw = lambda: next(due)
    driver.click("way:tip a1 2")
    for _frame in range(200):
        driver.wait(0.05)
        yield


@pytest.mark.parametrize("y", [0, 120, -120])
def test_a_fight_is_rolled_beside_its_dice_and_then_kept_at_the_side(driver, drawn, y):
    screen = sit(
        driver, f"place a1 1 0 {y} 0, place a2 6 -90 0 0, place b1 3 32.5 {y} 0, place b2 6 90 0 0, lead 6 1"
    )
    verdicts = []
    for _frame in attack(driver, screen, 2, 1):
        if screen.animation.on_table:
            place = spare_dice.place_beside_fight(screen.animation, screen.camera)
            plaque = pygame.FRect(*place)
            pair = [pygame.FRect(*screen.view.dice.box_of(screen.animation.dice[id])) for id in ("a1", "b1")]
            assert pygame.FRect(*screen.camera.box).contains(plaque)
            assert plaque.collidelist(pair) < 0 <= plaque.inflate(60, 60).collidelist(pair)
            verdicts.append(tuple(bar.texts[1] for bar in drawn("roll_bar")))
    assert list(dict.fromkeys(verdicts)) == [("", ""), ("Hit", ""), ("Hit", "Holds")]
    assert not screen.animation.on_table
    assert [(bar.texts[0], good_faces(bar), bar.texts[-1]) for bar in drawn("roll_bar")] == [
        ("Roll 2 or less to hit", 2, "2"),
        ("Roll 2 or less to hold", 2, "1"),
    ]


def test_the_loser_is_knocked_to_its_captor_s_pile_and_nothing_says_removed_over_a_living_die(driver, drawn):
    screen = sit(driver, *ranks(5, "a1 1 0 0 0", "b1 3 32.5 0 0"))
    animation, gaps = screen.animation, []
    for _frame in attack(driver, screen, 1, 6):
        if pose := animation.poses().get("b1"):
            gaps.append(math.dist(screen.camera.to_screen(pose.x, pose.y), animation.piles[0]))
            assert not animation.captured
        if animation.on_table and animation.defence:
            living = [screen.view.dice.box_of(die) for die in animation.dice.values() if die.id != "b1"]
            plaque = pygame.FRect(*spare_dice.place_beside_fight(animation, screen.camera))
            assert plaque.collidelist([pygame.FRect(*box) for box in living]) < 0
    assert gaps == sorted(gaps, reverse=True) and gaps[-1] < gaps[0] / 3
    driver.hover("pile:0")
    driver.wait(1)
    assert "A has captured one die d6" in words(drawn("tooltip", again=False))


def test_a_removal_s_cross_is_gone_before_another_die_moves(driver):
    screen = sit(driver, *ranks(5, "a1 1 0 0 0", "a2 1 0 -60 0", "b1 3 32.5 0 0"))
    animation = screen.animation
    screen.play(*map(screen.engine.parse, (*KILL.split(", "), "tip a2 2")))
    crossed = False
    while animation.busy:
        driver.wait(0.05)
        cross = any(it.flash is Flash.REMOVED for it in animation.signs.flashes)
        assert not (cross and "a2" in animation.poses())
        crossed |= cross
    assert crossed


def test_a_resumed_game_has_its_captures(driver):
    moves, armies = ranks(5, "a1 1 0 0 0", "b1 3 32.5 0 0")
    screen = sit(driver, f"{moves}, {KILL}", armies)
    assert [(it.die.id, it.side) for it in screen.animation.captured] == [("b1", 0)]


@pytest.mark.parametrize("sides", [2, 3])
def test_a_fallen_side_s_card_says_so(driver, drawn, sides):
    moves = FACING.replace("lead 6 1", "place c1 6 -100 0 0, place c2 6 -100 30 0, lead 6 1 2")
    screen = sit(driver, moves if sides == 3 else FACING, ["d6, d6"] * sides)

    def card():
        return [texts[-1] for texts in written(drawn("paper_card", again=False)) if "B" in texts][-1]

    assert card() == "2 dice · next loss is fatal"
    for _frame in attack(driver, screen, 1, 6):
        if 1 in screen.animation.position.fallen:
            assert card() == "Fallen"
    assert card() == "Fallen"


def test_the_result_leaves_the_table_in_view_and_leads_to_the_turning_point(driver, drawn):
    moves, armies = ranks(5, "a1 1 0 0 0", "a2 1 0 -60 0", "b1 3 32.5 0 0", "b2 3 32.5 -60 0")
    screen = sit(driver, f"{moves}, {KILL}, {KILL.replace('a1', 'a2')}", armies)
    outcome = driver.window.scene
    assert outcome.title == "A wins" and not outcome.dims
    assert driver.spot("rematch").box.x > screen.camera.box.right
    assert "Result" not in words(drawn("tooltip", again=False))
    driver.click("turning-point")
    driver.settle()
    replay = driver.window.scene
    assert isinstance(replay, TensaiReplay)
    driver.click("back")
    driver.click("review")
    turned = driver.window.scene.review.turning_point  # The review is ready, since the result has made it.
    assert turned.start - 1 <= replay.at <= turned.start
    assert texts(screen.playthrough)[replay.at].startswith("tip a")


def test_a_rematch_has_the_same_set_up_and_new_dice(driver):
    old = sit(driver, f"{FACING}, {KILL}").playthrough
    driver.click("rematch")
    driver.settle()
    new = driver.window.scene.playthrough
    # The record has the former rule of encirclement, and a rematch is a new game.
    options = replace(old.setup.options, encircle="at-once")
    assert (new.setup, new.steps) == (replace(old.setup, options=options), [])
    assert new.seed != old.seed and driver.lit("scatter")


def test_a_chip_names_its_die_s_kind_and_face_and_picks_that_die(driver, drawn):
    moves = "place a1 1/4 0 0 0, place a2 1 0 -90 0, place a3 1 60 -60 0"
    moves += ", place b1 20 0 110 0, place b2 2 40 100 0, place b3 2 -40 100 0"
    screen = sit(driver, f"{moves}, lead 6 1", ("d6 fraction, d8, d10", "d20, d12, d2"))
    chips = {(it.parts[0].fill, *it.texts) for it in drawn("chip", again=False)}
    a, b = SIDE_COLOURS[:2]
    assert {(a, "1/4", "d6"), (a, "1", "d8"), (a, "1", "d10"), (b, "2", "d12"), (b, "2", "d2")} <= chips
    for id in ("a3", "a2"):
        driver.click(f"chip:{id}")
        assert screen.selection.selected.id == id
