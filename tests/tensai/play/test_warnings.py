"""Tensai warns of danger, says which die it means, and leaves every numeral in sight."""

from fractions import Fraction

import pygame
import pytest
from msgspec.structs import replace

from game.coach.protocol import Advice
from game.drawing.palette import WHITE
from game.tensai.coach import reasons
from game.tensai.rules import events
from game.tensai.rules.analysis import odds
from game.tensai.rules.moves import Keep, Leap, Tip
from game.tensai.rules.wording import dice as wording
from game.tensai.table import log_text, spacing
from game.tensai.table.camera import Camera
from game.tensai.table.dice import TableDice
from game.tensai.table.fight import sums
from game.words import LANGUAGES
from game.words.catalogue import choose_language
from tests.tensai.play.staging import FACING, names, sit, words, written
from tests.tensai.rules.staging import die, stage


def test_only_a_resting_die_that_an_enemy_can_remove_first_is_in_peril(library):
    def perils(face, enemy):
        game = stage(library, ["1 -100 0", f"{face} 32.5 0"], [enemy])
        found = odds.dangers_while_waiting(game.engine.book, game.position, die(game, "a2"))
        return [(threat.enemy.id, threat.chance) for threat in found]

    assert perils(3, "1 0 0") == [("b1", Fraction(2, 9))]
    assert perils(3, "1 -10 0") == []  # out of reach
    assert perils(3, "4 0 0") == []  # due later
    assert perils(1, "1 0 0") == []  # not resting


def test_a_die_in_peril_is_marked_and_gives_its_enemy_and_the_odds_when_pointed_at(driver, drawn):
    sit(driver, "place a1 1 0 -90 0, place a2 3 32.5 0 0, place b1 1 0 0 0, place b2 6 0 110 0, lead 6 1")
    assert names(drawn("peril", "named")) == ["peril"]
    driver.hover("die:a2")
    assert len(drawn("named")) == 1
    said = words(drawn("tooltip"))
    assert "Before then B's d6 (showing 1) could attack it, on beat 1: up to 22% to lose it." in said


def test_a_die_that_lands_under_a_resting_pointer_is_not_pointed_at(driver, drawn):
    screen = sit(
        driver, "place a1 1 0 0 0, place a2 1 0 -110 0, place b1 6 60 90 0, place b2 6 0 110 0, lead 6 1"
    )
    driver.click("die:a1")
    driver.click("way:tip a1 2")
    driver.settle()
    pointer = driver.window.canvas.pointer
    assert (pointer.over, screen.selection.selected.id) == ("die:a1", "a2")
    assert "Tips next" not in words(drawn("tooltip"))
    driver.hover((1, 1))
    driver.hover("die:a1")
    assert "Tips next" in words(drawn("tooltip"))


def test_a_hint_singles_out_one_of_several_like_dice(driver, drawn):
    screen = sit(driver, FACING)
    way = next(way for way in screen.engine.landings(screen.position) if str(way.move) == "tip a1 2")
    reason = reasons.explain(screen.playthrough.engine, screen.position, way)
    assert reason.text.startswith("Attacks B's d6 (showing 3):")
    assert reason.enemies == {"b1"}
    screen.progress.hints.advice = Advice((way.move,), reason.text)
    assert len(drawn("named")) == 1


@pytest.mark.parametrize("keys_in_use", [False, True])
def test_the_keyboard_plays_the_hinted_tip(driver, keys_in_use):
    screen = sit(driver, FACING)
    arrow = [it for it in screen.selection.arrows["a1"] if it.landings][-1]
    move, played = arrow.landings[0].move, len(screen.playthrough.steps)
    if keys_in_use:
        driver.key(pygame.K_RETURN)
    screen.progress.hints.advice = Advice((move,), "")
    driver.key(pygame.K_LSHIFT)  # Any key has the window drawn again.
    if not keys_in_use:
        driver.key(pygame.K_RETURN)
    assert driver.window.focus.id == arrow.id
    driver.key(pygame.K_RETURN)
    assert screen.playthrough.steps[played].move == move


def fought(game):
    happened = [event for step in game.steps for event in step.events]
    struck, defended = (
        next(it for it in happened if isinstance(it, kind)) for kind in (events.Struck, events.Defended)
    )
    return sums.fight_note(game.engine.book, struck, defended, True)


@pytest.mark.parametrize(
    ("margin", "line"),
    [
        ({}, "Margin 1: Side 1's value 3 − Side 0's 2"),
        ({"margin": "roll"}, "Margin 1: target 2 − attack roll 1"),
    ],
)
def test_a_fight_s_sum_says_whose_values_it_uses(library, margin, line):
    game = stage(library, ["1 0 0"], ["3 32.5 0"], **margin)
    game.play(*map(game.engine.parse, ("tip a1 2", "roll 1", "roll 2")))
    assert [line.text for line in fought(game).lines[2:]] == [
        line,
        "Defence roll 2 + margin 1 = 3, which is within Side 1's value of 3: it holds",
    ]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("name", ["Margaret", "山田太郎", "Bartholomew the Bold"])
def test_the_whole_sum_is_there_for_whoever_points_at_the_last_fight(driver, drawn, language, name):
    choose_language(language)
    game = sit(driver, FACING + ", tip a1 2, roll 1, roll 2").playthrough
    game.rename([name, name[::-1]])
    note = fought(game)
    assert name in note.title
    driver.app.play(game)
    driver.settle()
    driver.hover("bout")
    assert (note.title, *(line.text for line in note.lines)) in written(drawn("tooltip", again=False))


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_review_s_capital_never_falls_on_a_die_s_name(library, language):
    choose_language(language)
    game = stage(library, ["1 0 0"], [], blanks=["1 40 0: d6 blank"])
    for move in (Tip("a1", 2), Keep("a1"), Leap("a1", "n1", 2)):
        assert not log_text.describe_move(game.engine.book, game.position, move).startswith("d6")


@pytest.mark.parametrize("scale", [1.5, 3.1])
@pytest.mark.parametrize(
    "piece", ["3 0 0 20: d4", "3 0 0 90", "8 0 0 50: d8", "10 0 0: d10", "20 0 0 70: d20"]
)
def test_no_mark_covers_a_numeral_whichever_way_it_is_worn(driver, library, monkeypatch, piece, scale):
    game, canvas, camera = stage(library, [piece], []), driver.window.canvas, Camera(200)
    camera.box = canvas.box
    camera.zoom = scale / camera.scale

    def shown(way, pressure=8):
        monkeypatch.setattr(spacing, "USUAL", spacing.USUAL._replace(pressure=way))
        canvas.surface.fill("black")
        TableDice(game.engine.book, camera).draw(
            canvas, [replace(die(game, "a1"), pressure=pressure)], {}, {}
        )
        return pygame.mask.from_threshold(canvas.surface.subsurface(580, 300, 120, 120), WHITE, (6, 6, 6))

    numeral = shown(0, pressure=0)
    assert numeral.count() > 8
    assert {shown(way).overlap_area(numeral, (0, 0)) for way in range(0, 360, 45)} == {numeral.count()}


def test_no_star_lies_under_a_barrier(driver, drawn):
    sit(driver, FACING.replace("32.5", "16.5"))
    assert set(names(drawn("barrier", "star"))) == {"barrier"}


def test_a_beat_between_two_others_is_written_with_its_whole_part():
    assert [wording.beat_name(it) for it in (9, Fraction(115, 12), Fraction(1, 6))] == ["9", "9⁷⁄₁₂", "¹⁄₆"]
    assert [wording.beat_name(Fraction(n, 4)) for n in (1, 6)] == ["¼", "1½"]
