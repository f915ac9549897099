"""The dungeon coach keeps the promises of the Coach protocol."""

import random

import pytest

from game.bots.bot_turns import play_out
from game.coach import reviewing
from game.dungeon.bots.planner import Style
from game.dungeon.coach.judge import DungeonCoach
from game.dungeon.rules.moves import End, Keep
from game.dungeon.rules.position import Phase
from game.rules.players import Player
from tests.dungeon.rules.staging import Stage
from tests.helpers import new_dungeon

QUICK = Style(2), 2, 2


def played(library, *levels, seed=4):
    game = new_dungeon(library, [Player(name=f"Bot {n}", bot=level) for n, level in enumerate(levels)], seed)
    play_out(game)
    return game


def turns(game):
    """Each turn of a solo game: the positions before and after it, and its moves."""
    before, moves = game.start, []
    for step in game.steps:
        if step.seat is not None:
            moves.append(step.move)
            if step.move != End():
                continue
            yield before, step.position, moves
        before, moves = step.position, []


def test_every_position_has_a_worth_and_the_last_is_the_score(library):
    game = played(library, "easy", "normal")
    coach = DungeonCoach(game.engine, Style(1), 1)
    for seat in (0, 1):
        worths = [coach.worth(position, seat) for position in (game.start, *(s.position for s in game.steps))]
        assert all(0 < worth < 160 for worth in worths)
        assert worths[-1] == game.result.scores[seat]


def test_a_turn_that_the_coach_would_not_play_costs_the_worth_that_the_better_one_keeps(library):
    game = played(library, "easy")
    coach, costs = DungeonCoach(game.engine, *QUICK), []
    for before, after, moves in turns(game):
        verdict = coach.judge(before, moves)
        better = before
        for move in verdict.moves:
            better = game.engine.apply(better, move)[0]
        fall = coach.worth(better, 0) - coach.worth(after, 0)
        agrees = [*verdict.moves[: len(moves) - 1]] == [*moves[:-1]]
        assert verdict.cost == pytest.approx(0 if agrees else fall, abs=1e-6)
        costs.append(verdict.cost)
    assert sum(costs) > 10


@pytest.mark.parametrize("levels", [("easy",), ("easy", "normal")])
def test_the_change_over_the_decisions_is_what_they_cost(library, levels):
    game = played(library, *levels)
    game.coach = DungeonCoach(game.engine, *QUICK)
    made = reviewing.review_seat(game, 0)
    for appraisal, change in zip(made.appraisals, made.changes, strict=True):
        if appraisal.cost:
            assert change == pytest.approx(-appraisal.cost)
    assert made.mistakes > 10


def test_only_a_turn_that_costs_nothing_has_an_edge(library):
    game = played(library, "normal")
    coach = DungeonCoach(game.engine, Style(4), 2)
    edges = []
    for before, _after, moves in turns(game):
        view = game.engine.view(before, 0)
        edges.append(coach.judge(view, coach.judge(view, moves).moves).edge)
        if (slip := coach.judge(view, moves)).cost:
            assert slip.edge == 0
    assert min(edges) >= 0 and max(edges) > 0.3


def test_advice_is_a_whole_legal_turn_that_costs_nothing(library):
    game = played(library, "normal")
    coach = DungeonCoach(game.engine, *QUICK)
    for before, _after, _moves in list(turns(game))[::4]:
        advice, position = coach.advise(before), before
        assert isinstance(advice.moves[0], Keep) == (before.phase is Phase.KEEP)
        for move in advice.moves:
            position = game.engine.apply(position, move)[0]
        assert advice.moves[-1] == End()
        assert coach.judge(before, advice.moves).cost == 0
        assert DungeonCoach(game.engine, *QUICK).advise(before) == advice


def test_luck_evens_out(library):
    luck = []
    for seed in range(3):
        game = played(library, "normal", seed=seed)
        coach = DungeonCoach(game.engine, *QUICK)
        for _before, after, _moves in turns(game):
            if after.phase is Phase.ROLL:
                roll = game.engine.draw(after, random.Random(len(luck)))
                luck.append(coach.worth(game.engine.apply(after, roll)[0], 0) - coach.worth(after, 0))
    assert min(luck) < 0 < max(luck)
    assert abs(sum(luck) / len(luck)) < 1.5


def test_with_a_rival_a_cost_is_the_gap_between_the_worths_after_the_two_lines(library):
    game = played(library, "normal", "easy")
    game.coach = coach = DungeonCoach(game.engine, Style(3, wary=1), 1, 2)
    made = reviewing.review_seat(game, 1)
    for appraisal in made.appraisals:
        if appraisal.cost:
            position = game.position_after(appraisal.stretch.start)
            for move in appraisal.advice.moves[:-1]:
                position = game.engine.apply(position, move)[0]
            assert appraisal.cost == pytest.approx(coach.worth(position, 1) - appraisal.worth)
    assert made.mistakes > 10


def test_the_same_marks_in_another_order_cost_the_same(library):
    stage = Stage(library, dungeon="proving-2", round=2).roll()
    orders = ("1 craft crown, 2 craft crown, 7 brew", "1 brew, 7 craft crown, 2 craft crown")
    first, second = (
        DungeonCoach(stage.engine, *QUICK).judge(
            stage.position, list(map(stage.engine.parse, it.split(", ")))
        )
        for it in orders
    )
    assert first.cost == second.cost > 0


def test_a_turn_without_a_real_alternative_costs_nothing(library):
    stage = Stage(library, dungeon="proving-2", round=8)
    everywhere = (1 << len(stage.book.map.rooms)) - 1
    stage.set(levels=(6,) * 4, halves=(2,) * len(stage.book.items), potions=12, shield=24)
    stage.set(visited=everywhere, slain=stage.book.map.minions, gems_taken=stage.book.map.gems).roll()
    idle = [stage.engine.parse(text) for face in "127" for text in (f"{face} move", "stop")]
    assert DungeonCoach(stage.engine, *QUICK).judge(stage.position, idle).cost == 0
