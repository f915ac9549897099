"""Choosing and playing puzzles in the window."""

import pygame
import pytest

from game.drawing.box import Box
from game.playthrough.library import shipped_library
from game.scenes.title.screen import Title
from game.storage.player_files import PlayerFiles
from game.tensai.puzzles.progress import PuzzleProgress
from game.tensai.puzzles.solving.search import Search
from game.tensai.rules.schema import PUZZLES
from tests.scenes.typist import press
from tools.screenshots.puzzles import arrow_of, solve, table_of

pytestmark = pytest.mark.usefixtures("unpainted")


def standing(key):
    return PuzzleProgress(PlayerFiles(), shipped_library()).of(key)


@pytest.fixture
def table(driver):
    driver.click("puzzles")
    driver.click("play")
    driver.settle()
    return table_of(driver)


def test_a_right_tip_earns_a_star_and_leads_on_without_making_a_save(driver, table, home):
    solve(driver)
    assert standing(table.id) == "perfect"
    assert table.explanation.choice == table.attempt.first.choices[0]
    driver.click("next")
    assert table_of(driver).id == list(driver.app.library[PUZZLES])[1]
    assert not list(home.glob("saves/*.yaml"))


def test_a_wrong_tip_is_explained_but_not_made_and_does_not_give_the_answer_away(driver, table):
    wrong = table.attempt.decision.choices[1]
    driver.click(arrow_of(driver, wrong))
    assert (table.explanation.choice, table.attempt.position) == (wrong, table.task.start)
    assert driver.has("turn:0") and not driver.lit("chance:", "way:")
    driver.click("retry")
    solve(driver)
    assert standing(table.id) == "solved"


@pytest.mark.parametrize("help", ["hint", "solution"])
def test_help_costs_the_star(driver, table, help):
    driver.click(help)
    assert standing(table.id) == "tried"


def test_a_long_puzzle_is_played_against_replies_and_any_tip_can_then_be_studied(driver):
    for spot in ("puzzles", "theme:timing", "puzzle:timing-4"):
        driver.click(spot)
    table = table_of(driver)
    solve(driver)
    assert {step.seat for step in table.attempt.steps} >= {0, 1}
    other = table.attempt.first.choices[1]
    driver.click(f"chance:{other.way.move}")
    assert (table.explanation.choice, table.view.animation.position) == (other, table.task.start)
    driver.hover("turn:1")
    assert table.view.animation.position is table.explanation.turns[1].before
    driver.click("restart")
    assert not table.attempt.steps and not table.explanation


def test_the_explanation_follows_the_line_that_was_played_where_several_are_right(driver):
    for spot in ("puzzles", "theme:lead", "puzzle:lead-3"):
        driver.click(spot)
    table = table_of(driver)
    attempt = table.attempt
    while not attempt.solved:
        *_others, last = filter(attempt.decision.is_right, attempt.decision.choices)
        driver.click(arrow_of(driver, last))
    driver.settle()
    best, other = (choice.way for choice in attempt.first.choices[:2])
    played = [step.move for step in attempt.steps if step.seat is not None]
    assert played != [turn.way.move for turn in Search(table.task).line(table.task.start, best).turns]
    assert [turn.way.move for turn in table.explanation.turns] == played
    driver.click(f"chance:{other.move}")
    driver.click(f"chance:{best.move}")
    assert [turn.way.move for turn in table.explanation.turns] == played


def test_the_keyboard_is_enough(driver):
    press(driver, "puzzles")
    press(driver, "play")
    driver.settle()
    table = table_of(driver)
    press(driver, f"way:{table.task.puzzle.best}")
    driver.settle()
    assert standing(table.id) == "perfect"
    press(driver, "next")
    driver.key(pygame.K_ESCAPE)
    driver.key(pygame.K_ESCAPE)
    assert isinstance(driver.window.scene, Title)


def opened(driver, number):
    key = list(driver.app.library[PUZZLES])[number - 1]
    driver.click("puzzles")
    while not driver.has(f"puzzle:{key}"):
        driver.click("page:next")
    driver.click(f"puzzle:{key}")
    driver.settle()
    return table_of(driver)


@pytest.mark.parametrize("number", [9, 62])
def test_the_edge_of_the_view_cuts_through_no_die(driver, number):
    table = opened(driver, number)
    room = pygame.FRect(*table.view.camera.box)
    for die in table.attempt.position.dice:
        box = pygame.FRect(*Box.holding([table.view.camera.to_screen(*corner) for corner in die.outline]))
        assert room.contains(box) or not room.colliderect(box)


def test_a_due_die_without_a_tip_is_not_offered(driver):
    table = opened(driver, 61)
    (free,) = {choice.way.before.id for choice in table.attempt.decision.choices}
    (stuck,) = {die.id for die in table.attempt.position.due(table.task.side)} - {free}
    driver.click(f"die:{stuck}")
    assert driver.lit("die:") == [f"die:{free}"] and driver.lit(f"way:tip {free}")
