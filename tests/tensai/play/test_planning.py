"""What a player can see before tipping, and the tips that need no click."""

import pygame
import pytest

from game.drawing.box import Box
from game.packs.problems import BadFile
from game.rules.players import Player
from game.tensai.descriptor import TENSAI
from game.tensai.new_game import preset_army_setup
from tests.helpers import AKI, from_text, texts
from tests.scenes.staging import last
from tests.tensai.play.staging import FACING, apart, sit, words, written
from tools.clicker import lesson_click, start_lesson

pytestmark = pytest.mark.usefixtures("unpainted")

FAR = apart("20 0 100").replace("b2 6 0 110", "b2 20 60 100").replace("a2 6", "a2 20")
SLOW = ("d6, d20", "d20, d20")


@pytest.mark.parametrize(
    ("spot", "faces"), [("die:b1", "1256"), ("chip:a2", "2345"), ("way:tip a1 2", "346")]
)
def test_pointing_at_any_die_or_at_a_tip_shows_the_faces_to_come(driver, drawn, spot, faces):
    sit(driver, apart("3 70 0"))
    driver.hover(spot)
    assert "".join(sorted(text for (text,) in written(drawn("face")))) == faces


def test_a_tip_has_two_figures_clear_of_the_dice_and_says_where_they_come_from(driver, drawn):
    screen = sit(driver, apart("2 32.5 0"))
    assert ("22%", "52%") in written(drawn("odds"))
    tags = [spot.box for spot in driver.window.canvas.spots if spot.id.startswith("way:") and not spot.lit]
    outlines = ([screen.camera.to_screen(*corner) for corner in die.outline] for die in screen.position.dice)
    dice = [pygame.FRect(*Box.holding(outline)) for outline in outlines]
    assert tags and all(pygame.FRect(*tag).collidelist(dice) < 0 for tag in tags)
    sit(driver, FACING)
    driver.hover("way:tip a1 2")
    said = words(drawn("tooltip"))
    assert "2 of 6 rolls hit. 2 against 3 is a margin of 1." in said
    assert "The defence needs 3 − 1 = 2 or less: 4 of 6 rolls fail." in said


def test_a_blocked_tip_shows_its_ghost_and_the_reason(driver, drawn):
    sit(driver, apart("6 0 60").replace("a2 6 0 -110", "a2 6 20 0"))
    driver.hover("blocked:0")
    assert len(drawn("ghost")) == 1
    assert "The tip to 2 is blocked A friend is in the way" in words(drawn("tooltip"))


@pytest.mark.pixels
def test_r_shades_what_enemies_can_reach_and_a_move_leaves_a_trail(driver):
    screen = sit(driver, apart("2 60 0"))

    def colour(x, y):
        driver.hover((1, 1))
        return driver.window.canvas.surface.get_at(screen.camera.to_screen(x, y))

    plain = colour(60, 16), colour(-60, 0)
    driver.key(pygame.K_r)
    assert colour(60, 16).b > plain[0].b + 50 and colour(-60, 0) == plain[1]
    driver.key(pygame.K_r)
    driver.click("way:tip a1 5")
    driver.settle()
    assert colour(0, 0).r > plain[1].r + 40


def test_dice_advance_by_themselves_until_one_can_attack_and_undo_returns_to_the_last_choice(driver):
    screen = sit(driver, FAR, SLOW)
    driver.click("way:tip a1 2")
    driver.settle()
    driver.click("advance")
    driver.settle()
    assert len(texts(screen.playthrough)) > 8
    assert not any(move.startswith("roll") for move in texts(screen.playthrough))
    while screen.playthrough.can_undo:
        driver.click("undo")
        driver.settle()
    assert last(screen, 1) == "lead 6 1"


def test_advance_all_is_as_it_was_left_after_continue(driver):
    sit(driver, FACING)
    for sides in ({0}, set()):
        driver.click("advance")
        driver.app.show_title()
        driver.wait()
        driver.click("continue")
        driver.settle()
        assert driver.window.scenes[0].selection.advancing == sides


def test_a_record_cannot_advance_a_player_who_is_not_there(library):
    players = "[{name: A, army: [d6, d6]}, {name: B, army: [d6, d6]}]"
    with pytest.raises(BadFile, match="this record has no player 3"):
        from_text(f"format: 1\ngame: tensai\nplayers: {players}\nadvancing: [3]", library)


def test_the_hint_stays_in_view_while_its_arrow_has_the_focus(driver, drawn):
    sit(driver, FACING)
    driver.key(pygame.K_TAB)
    driver.key(pygame.K_h)
    driver.settle()
    assert driver.window.canvas.pointer.over.startswith("way:")
    assert "The coach suggests" in words(drawn("tooltip"))


def test_a_die_holds_its_ground(driver):
    screen = sit(driver, FAR, SLOW)
    driver.key(pygame.K_b)
    driver.settle()
    tips = [step.position.die("a1") for step in screen.playthrough.steps if step.seat == 0]
    assert len(tips) > 4 and all(abs(die.x) + abs(die.y) < 17 for die in tips)


@pytest.mark.parametrize("forced", [True, False])
def test_an_only_tip_is_made_unless_the_setting_says_not_and_can_be_undone(driver, forced):
    driver.app.preferences.change(forced_moves=forced)
    places = (
        "a1 1 0 0 0",
        "a2 6 18 0 0",
        "a3 6 0 18 0",
        "a4 6 -18 0 0",
        *(f"b{n} 6 {30 * n - 70} 90 0" for n in range(1, 5)),
    )
    screen = sit(driver, ", ".join(f"place {it}" for it in places) + ", lead 6 1", ("d6, d6, d6, d6",) * 2)
    assert ("tip a1 4" in texts(screen.playthrough)) == forced
    driver.click("undo")
    driver.settle()
    assert (last(screen, 1), driver.lit("way:")) == ("lead 6 1", ["way:tip a1 4"])


def test_a_fraction_die_takes_at_most_one_click_a_beat(driver):
    screen = sit(
        driver,
        "place a1 1/6 0 0 0, place a2 20 0 -110 0, place b1 20 45 0 0, place b2 20 0 110 0, lead 6 1",
        ("d6 fraction, d20", "d20, d20"),
    )
    beats = []
    while screen.position.beat < 4 and screen.position.die("b1") and driver.lit("way:"):
        beats.append(int(screen.position.beat))
        driver.click(driver.lit("way:")[0])
        driver.settle()
    assert len(set(beats)) == len(beats) < sum(step.seat == 0 for step in screen.playthrough.steps) / 1.5


def test_a_fallen_player_skips_to_the_result(driver):
    players = [AKI, *[Player(name="Bot", bot="easy")] * 2]
    setup = preset_army_setup(driver.app.library, players, "skirmish")
    driver.app.begin(TENSAI, setup, 3)
    driver.settle()
    driver.click("scatter")
    driver.settle()
    assert not driver.has("skip")
    for spot in ("menu", "resign", "yes", "skip"):
        driver.click(spot)
    for _frame in range(2000):
        driver.wait_for_bots()
        driver.wait(0.01)
        if driver.has("again"):
            break
    assert driver.has("again")


def test_the_key_that_the_lesson_names_works_in_it(driver):
    lesson = start_lesson(driver, "tensai")
    while "advance" not in lesson.step.click:
        lesson_click(driver, lesson)
    at = lesson.at
    driver.key(pygame.K_v)
    driver.settle()
    assert lesson.at == at + 1


def test_the_die_with_an_attack_is_offered_first(driver):
    places = "a1 1 -60 0 0", "a2 1 0 0 0", "b1 6 32.5 0 0", "b2 6 0 90 0"
    screen = sit(driver, ", ".join(f"place {it}" for it in places) + ", lead 6 1", ("d6, d6",) * 2)
    assert screen.selection.selected.id == "a2"
