"""Tensai's screen says what it means: every mark is on its own die, and every figure stays in sight."""

import math

import pygame
import pytest

from game.coach.protocol import Advice
from game.scenes.guide.pages import search
from game.tensai.coach import reasons
from game.tensai.guide import topics as guide
from game.tensai.rules.kinds import kind_of
from game.tensai.rules.position import Die
from game.tensai.table import spacing
from game.tensai.table.die_looks import look_of
from game.tensai.table.fight import sums
from game.tensai.table.motion import rotation_of
from tests.tensai.play.staging import FACING, apart, sit
from tests.tensai.rules.staging import stage


def test_an_arrow_pointed_at_or_advised_keeps_its_chance_and_lies_over_its_ghost(driver, drawn):
    screen = sit(driver, FACING)

    def shown():
        return [(it.name, *it.texts) for it in drawn("ghost", "odds", "arrow")]

    driver.hover("way:tip a1 2")
    pointed = shown()
    assert [figure[0] for figure in pointed] == ["ghost", "odds", "arrow"]
    assert pointed[1:] == [("odds", "22%"), ("arrow", "2")]
    driver.hover((1, 1))
    screen.progress.hints.advice = Advice((screen.engine.parse("tip a1 2"),), "Why not")
    assert shown() == pointed


def test_another_due_die_with_an_attack_is_marked_until_it_is_chosen(driver, drawn):
    sit(driver, "place a1 1 0 -90 0, place a2 1 0 0 0, place b1 3 32.5 0 0, place b2 6 0 110 0, lead 6 1")
    driver.click("die:a1")
    assert len(drawn("can_attack")) == 1
    driver.click("die:a2")
    assert not drawn("can_attack")


def test_both_rolls_of_a_fight_stay_in_sight_and_the_log_uses_the_panel_s_words(driver):
    screen = sit(driver, FACING)
    animation = screen.animation
    screen.play(*map(screen.engine.parse, ("tip a1 2", "roll 2", "roll 1")))
    for arrive in (animation.skip, screen.jumped):
        arrive()
        assert [tray.looks[0].shape.showing(tray.poses[0].rotation) + 1 for tray in animation.rolls] == [2, 1]
    log = " ".join(entry.text for entry in screen.story())
    assert all(
        line.text in log
        for line in sums.fight_note(screen.book, animation.attack, animation.defence, True).lines
    )


@pytest.mark.parametrize("way", range(0, 360, 45))
def test_a_die_s_marks_are_worn_away_from_a_neighbour(library, way):
    x, y = 23 * math.cos(math.radians(way)), 23 * math.sin(math.radians(way))
    dice = stage(library, ["1 0 0"], [f"6 {x:.1f} {y:.1f}"]).position.dice
    for perch in spacing.mark_directions(dice, dice[0])[:3]:
        assert abs(math.remainder(perch - way, 360)) >= 45


@pytest.mark.parametrize("solid", ["d4", "d6", "d8", "d10", "d20"])
def test_a_die_is_drawn_within_its_outline(library, solid):
    kind = kind_of(solid, library)
    die, shape = Die("a1", 0, kind, 2, 0, 0, 77, kind.reach, 1), look_of(kind, 0).shape
    share = spacing.drawn_share(kind, 3.1)
    for x, y in shape.outline(rotation_of(die), share):
        for turn in range(0, 360, 30):
            edge = pygame.Vector2(x, -y) + pygame.Vector2(shape.bevel * share, 0).rotate(turn)
            assert edge.length() <= spacing.rim(die, edge.as_polar()[1]) + 0.3


def test_a_blocked_tip_is_marked_between_the_numerals(driver):
    screen = sit(driver, apart("6 0 60").replace("a2 6 0 -110", "a2 6 16 0"))
    assert driver.spot("blocked:0").box.centre == pytest.approx(screen.camera.to_screen(8, 0), abs=2)


def test_the_result_gives_this_game_s_counts_and_nobody_keeps_the_crown(driver, said):
    rear = "place a2 6 0 -110 0, place a3 6 30 -110 0, place a4 6 60 -110 0, place b1 3 32.5 0 0"
    rear += ", place b2 6 0 110 0, place b3 6 30 110 0, place b4 6 60 110 0"
    moves = f"place a1 1 0 0 0, {rear}, lead 1 6, tip a1 2, roll 1, roll 6"
    screen = sit(driver, moves, ["d6, d6, d6, d6"] * 2)
    assert "B falls: 3 dice are under 80% of A's 4" in said
    driver.click("look")
    assert screen.position.lead == 1
    assert not driver.has("role:crown")


def test_the_coach_names_whose_dice_it_means(library):
    game = stage(library, ["1 0 0"], ["2 32.5 0"])
    reason = reasons.for_moving(game.engine, game.position, game.engine.landings(game.position)[0])
    assert reason.startswith("Attacks Side 1's d6: 22% to remove it.")
    assert "Afterwards Side 1's d6 could attack Side 0's d6" in reason


def test_advice_in_a_replay_is_headed_with_the_move_that_it_replaces(driver):
    screen = sit(driver, apart("6 60 0") + ", tip a1 3")
    driver.app.show_replay(screen.playthrough, 5, Advice((screen.engine.parse("tip a1 2"),), "Why not"))
    driver.wait()
    assert driver.window.scene.heading == "What was played here: Tip the d6 from 1 to 3"
    driver.click("next")
    assert driver.window.scene.heading == "A's d6 tips from 1 to 3"


def test_the_rules_can_be_searched_for_what_is_on_the_screen(library):
    topics = guide.topics(stage(library, [], []).engine.book)
    for seen in ("crown", "scroll", "star", "red !", "warning sign", "flag", "green sword", "striped bar"):
        assert seen in search(topics, seen)[0].title.lower()
    assert {"Chips", "Bars of a fight", "Captures", "The camera"} <= {topic.title for topic in topics}
    assert "Encirclement" in [topic.title for topic in search(topics, "hemmed")]
    assert {topic.chapter for topic in search(topics, "doubl")} == {"Special dice"}
