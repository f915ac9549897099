"""The shipped puzzles are what they claim, and the search that says so is exact."""

import random
from collections import Counter
from fractions import Fraction
from pathlib import Path
from typing import get_args

import pytest

from game.playthrough.library import load_library, shipped_library
from game.tensai.puzzles.solving.attempt import Attempt
from game.tensai.puzzles.solving.checks import prove
from game.tensai.puzzles.solving.position_and_goal import load_puzzle
from game.tensai.puzzles.solving.search import Search
from game.tensai.puzzles.solving.themes import Solution
from game.tensai.rules.moves import Roll
from game.tensai.rules.position import Phase
from game.tensai.rules.schema import PUZZLES, Aim, Theme
from tools.making import puzzles as mine_puzzles
from tools.making.puzzle_point import why_pointless

SHIPPED = shipped_library()[PUZZLES]


@pytest.mark.parametrize("key", SHIPPED)
def test_a_shipped_puzzle_has_its_stated_move_and_theme_and_is_solved_whatever_is_rolled(key):
    task = load_puzzle(key, shipped_library())
    search = Search(task)
    choices = search.choices(task.start)
    assert str(choices[0].way.move) == task.puzzle.best
    assert choices[0].chance - choices[1].chance >= Fraction(15, 100)
    assert task.puzzle.encircle == "at-once" and not why_pointless(task)
    attempt = Attempt(task, random.Random(key))
    assert not any(attempt.play(choice.way.move) for choice in choices[1:])
    while not attempt.solved:
        assert attempt.play(attempt.decision.choices[0].way.move)
    assert attempt.tips <= 4
    tips = [step.move for step in attempt.steps if step.seat is not None]
    assert [turn.way.move for turn in attempt.line.turns] == tips


@pytest.mark.parametrize(
    ("key", "fault"),
    [
        ("brass-1", "the theme is not"),
        ("timing-6", "one of the solution's tips"),
        ("brass-4", "encircles a die that the puzzle is not about"),
        ("blank-2", "the trap is only"),
    ],
)
def test_a_puzzle_that_is_proved_can_still_have_no_point(key, fault):
    library = load_library([Path(__file__).with_name("pointless.yaml")])
    task = load_puzzle(f"old-{key}", library)
    prove(task)
    assert fault in why_pointless(task)


def test_there_are_sixty_of_every_theme_and_goal_and_the_long_ones_come_later():
    puzzles = list(SHIPPED.values())
    themes = Counter(puzzle.theme for puzzle in puzzles)
    assert len(puzzles) >= 60
    assert all(themes[theme] >= 4 for theme in get_args(Theme))
    assert {puzzle.goal for puzzle in puzzles} == set(get_args(Aim))
    tips = [puzzle.tips for puzzle in puzzles if puzzle.tips]
    assert (set(tips[:10]), set(tips[-5:])) == ({1}, {3, 4})
    assert sum(tips[:20]) < sum(tips[20:40]) < sum(tips[-20:])


def by_every_roll(task, position, tips):
    """With no pruning, and each face of each roll by itself."""
    if (met := task.met(position, tips)) is not None:
        return Fraction(met)
    engine = task.engine
    if position.phase is Phase.TIP:
        mine = position.seat == task.side
        afters = [engine.apply(position, move)[0] for move in engine.legal(position)]
        return (max if mine else min)(by_every_roll(task, after, tips + mine) for after in afters)
    if position.phase is Phase.DRIFT:
        moves = {engine.draw(position, random.Random(seed)) for seed in range(40)}
    else:
        moves = [Roll(face) for face in engine.defender(position).kind.faces]
    afters = [engine.apply(position, move)[0] for move in moves]
    alike = {afters.index(after): afters.count(after) for after in afters}
    return sum(n * by_every_roll(task, afters[at], tips) for at, n in alike.items()) / len(afters)


@pytest.mark.parametrize("key", ["pressure-2", "lead-2", "pushing-3", "blank-1", "encirclement-4"])
def test_the_search_agrees_with_trying_every_roll(key):
    task = load_puzzle(key, shipped_library())
    for way, chance in Search(task).choices(task.start):
        assert by_every_roll(task, task.engine.apply(task.start, way.move)[0], 1) == chance


def test_a_theme_is_not_true_of_just_any_puzzle():
    task = load_puzzle("margin-1", shipped_library())
    search = Search(task)
    solution = Solution(search, search.choices(task.start))
    assert [theme for theme in get_args(Theme) if solution.shows(theme)] == ["margin", "counterattack"]


def test_bad_luck_still_solves_it():
    task = load_puzzle("margin-1", shipped_library())
    choices, reached = Search(task).choices(task.start), set()
    for seed in range(20):
        attempt = Attempt(task, random.Random(seed))
        attempt.play(choices[0].way.move)
        assert attempt.solved
        reached.add(attempt.reached)
    assert reached == {True, False}


def test_the_miner_writes_a_pack_that_passes_the_check(inkdice, write):
    pack = write(mine_puzzles.as_pack({"mined": next(mine_puzzles.mine("pressure", ["remove 1"]))}))
    assert inkdice("check", pack).status == 0
    assert load_library([pack])[PUZZLES]["mined"].theme == "pressure"
