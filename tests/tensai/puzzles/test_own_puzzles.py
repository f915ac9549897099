"""The mistakes of a finished game, as puzzles of the player's own."""

import pygame
import pytest

from game.playthrough import grading
from game.playthrough.playthrough import Playthrough
from game.rules.players import Player
from game.storage.player_files import PlayerFiles
from game.tensai.descriptor import TENSAI
from game.tensai.new_game import scenario_setup
from game.tensai.play.result import ResultCard
from game.tensai.puzzles.progress import PuzzleProgress
from game.tensai.puzzles.solving.mistakes import decisions, find_mistakes, puzzle_at
from game.tensai.puzzles.solving.search import Search
from tests.scenes.typist import press
from tests.tensai.puzzles.test_solving import by_every_roll
from tools.screenshots.puzzles import careless_game, show_result, solve, table_of

pytestmark = pytest.mark.usefixtures("unpainted")
_IN_ONE, _IN_TWO = 131, 200  # the moves of the careless game that missed a removal in so many tips


@pytest.mark.parametrize(("seed", "at", "goal"), [(12, _IN_ONE, "remove"), (28, 318, "survive")])
def test_a_mistake_is_true_by_every_roll_and_the_best_tip_is_none(driver, seed, at, goal):
    game = careless_game(driver, seed)
    ((_at, puzzle, cost),) = find_mistakes(game, [at])
    task, best = puzzle_at(game, at, puzzle), game.engine.parse(puzzle.best)
    afters = (game.engine.apply(task.start, move)[0] for move in (best, game.steps[at].move))
    missed, played = (by_every_roll(task, after, 1) for after in afters)
    assert puzzle.goal == goal and missed == Search(task).choices(task.start)[0].chance
    assert missed - played >= cost >= 0.25
    assert not find_mistakes(game, [at], positions=1)
    game.rewind(at)
    game.play(best)
    assert not find_mistakes(game, [at])


def test_a_tip_that_the_coach_does_not_fault_is_no_puzzle(library):
    # Here the best tip for the game is far from the best against one particular die.
    game = Playthrough(TENSAI, scenario_setup(library, Player(name="Aki"), "brass-cannon"), library, 1)
    offered, faulted = set(), set()
    for move in game.engine.legal(game.position):
        game.rewind(0)
        game.play(move)
        offered |= {move} if find_mistakes(game, [0]) else set()
        faulted |= {move} if grading.judge(game, 0).cost else set()
    assert offered and offered <= faulted


def test_tips_of_bots_and_of_standing_orders_are_not_the_players(driver):
    game = careless_game(driver)
    game.steps[_IN_ONE] = game.steps[_IN_ONE]._replace(ordered=True)
    assert {game.steps[at].seat for at in decisions(game)} == {1}
    assert _IN_TWO in decisions(game) and _IN_ONE not in decisions(game)


def test_the_result_offers_them_and_they_are_played_from_the_players_own_seat(driver):
    show_result(driver, game := careless_game(driver))
    driver.click("own-puzzles")
    table = table_of(driver)
    assert (table.task.start, table.task.side) == (game.position_after(_IN_ONE), 1)
    solve(driver)
    assert driver.has(f"chance:{game.steps[_IN_ONE].move}")
    press(driver, "next")
    solve(driver)
    assert table_of(driver).task.start is game.position_after(_IN_TWO)
    driver.click("next")
    assert isinstance(driver.window.scene, ResultCard)
    press(driver, "own-puzzles")
    driver.key(pygame.K_ESCAPE)
    assert isinstance(driver.window.scene, ResultCard)
    assert PuzzleProgress(PlayerFiles(), driver.app.library).ever_solved == 0


def test_nothing_is_offered_after_a_game_without_a_provable_mistake(driver, unreviewed):
    show_result(driver, careless_game(driver, 22))
    assert isinstance(driver.window.scene, ResultCard) and not driver.has("own-puzzles")
