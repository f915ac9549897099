"""The dungeon coach keeps the promises of the Coach protocol."""

import random
import re

import pytest
from msgspec.structs import replace

from game.bots import reviewing
from game.bots.bot_turns import play_out
from game.dungeon.bots.planner import Planner, Style
from game.dungeon.bots.search import TurnPlan
from game.dungeon.coach.commentary import fault, party_after
from game.dungeon.coach.judge import DungeonCoach
from game.dungeon.coach.reasons import reason
from game.dungeon.rules.moves import End, Keep
from game.dungeon.rules.position import Phase
from game.rules.players import Player
from tests.dungeon.rules.staging import Stage
from tests.helpers import new_dungeon

QUICK = Style(2), 2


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
        assert verdict.reason.endswith(".")
        if verdict.cost and before.phase is Phase.ACT:
            assert sum(map(int, re.findall(r"about (\d+) glory", verdict.reason))) <= verdict.cost
        costs.append(verdict.cost)
    assert sum(costs) > 10


@pytest.mark.parametrize("levels", [("easy",), ("normal", "easy")])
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
        edges.append(coach.judge(view, coach.advise(view).moves).edge)
        if (slip := coach.judge(view, moves)).cost:
            assert slip.edge == 0
    assert min(edges) >= 0 and max(edges) > 0.3


def test_advice_is_a_whole_legal_turn_that_costs_nothing(library):
    game = played(library, "normal")
    coach = DungeonCoach(game.engine, *QUICK)
    for before, _after, _moves in turns(game):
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


def test_the_reason_names_the_lair_that_was_missed(library):
    stage = Stage(library, dungeon="proving-2", round=3).set(levels=(4, 3, 3, 3), shield=6).roll()
    idle = [stage.engine.parse(text) for text in ("1 craft crown", "2 craft crown", "7 brew", "end")]
    verdict = DungeonCoach(stage.engine).judge(stage.position, idle)
    assert "Reaches the lair in time" in verdict.reason
    assert verdict.cost > 5


def prices(text):
    return [int(n) for n in re.findall(r"(\d+) glory", text)]


def test_a_hint_prices_only_what_is_scored_at_once(library):
    early = Stage(library, dungeon="proving-2", round=1).roll()
    said = DungeonCoach(early.engine, *QUICK).advise(early.position).reason
    assert said.startswith("What pays most by the end: ")
    assert not prices(said)
    late = Stage(library, dungeon="proving-2", round=3).set(levels=(4, 3, 3, 3), shield=6).roll()
    assert "lair in time: 9 glory more than fleeing" in DungeonCoach(late.engine).advise(late.position).reason


def told(stage, moves):
    """The reason that a hint would give for this line."""
    view = stage.position
    return reason(Planner(stage.engine, QUICK[0]), view, TurnPlan(0, stage.play(moves).party, ()), None)


@pytest.mark.parametrize(("levels", "glory", "strength"), [((1, 1, 1, 1), 5, 9), ((3, 3, 3, 1), 7, 13)])
def test_a_hint_tells_first_of_a_lair_reached_early(library, levels, glory, strength):
    stage = Stage(library, dungeon="open-gate", round=2).set(levels=levels).roll()
    said = told(stage, "1 craft crown, 2 craft crown, 7 move, go c1, go c2")
    assert said.startswith(
        f"Reaches the Minotaur's lair in time: {glory} glory more than fleeing, at strength {strength}."
    )
    assert "Of the rest, what pays most: " in said


@pytest.mark.parametrize(("walk", "named"), [("go b6, go a6", True), ("go d6, go d7", False)])
def test_an_item_opens_the_way_to_a_gem_only_if_the_line_heads_there(library, walk, named):
    stage = Stage(library, dungeon="open-gate", round=6)
    gems = stage.book.map.gems & ~stage.rooms("a3")
    stage.visit("c2 c5 b6 c6 d6 d7").set(
        room=stage.book.map.named["c6"].index, levels=(5,) * 4, slain=stage.rooms("b6"), gems_taken=gems
    )
    said = told(stage.roll(), f"7 craft amulet, 9 craft amulet, 1 move, {walk}")
    assert "Amulet" in said
    assert ("gem B" in said) == named


def test_an_item_is_no_short_cut_to_a_gem_that_is_as_near_without_it(library):
    stage = Stage(library, dungeon="long-banquet", round=6)
    stage.visit("a4 a5 a6 a7").set(
        room=stage.book.map.named["a4"].index,
        levels=(5,) * 4,
        perks=replace(stage.party.perks, cross_walls=True),
        gems_taken=stage.book.map.gems & ~stage.rooms("f7"),
    )
    said = told(stage.roll(), "7 craft amulet, 9 craft amulet, 0 move, go a5, go a6, go a7")
    assert "Amulet" in said and "gem H" not in said


def between_lairs(library):
    """A party in the first boss's round, a step from its lair at a2 and two from the next at e3."""
    stage = Stage(library, dungeon="island-shrine", round=3).visit("f2 e2 f3 a3")
    stage.set(room=stage.book.map.named["f2"].index, levels=(3,) * 4, shield=9).roll()
    lines = ("1 move, go a3, go a2", "1 move, go e2, go e3", "1 brew")
    return stage, *([stage.engine.parse(text) for text in line.split(", ")] for line in lines)


def test_a_lair_is_not_missed_by_a_turn_that_entered_another(library):
    stage, first, second, neither = between_lairs(library)
    assert "Missed the lair" in fault(stage.engine, stage.position, neither, second)
    assert "Missed the lair" not in fault(stage.engine, stage.position, first, second)


def test_a_better_turn_owns_up_to_fleeing(library):
    stage, *lines = between_lairs(library)
    first, second, neither = (party_after(stage.engine, stage.position, line) for line in lines)
    said = [
        reason(Planner(stage.engine, QUICK[0]), stage.position, TurnPlan(5, second, ()), TurnPlan(0, own, ()))
        for own in (first, neither)
    ]
    assert said[0].endswith("The price is fleeing from the Mummy.") and "fleeing" not in said[1]


@pytest.mark.parametrize("gap", [1.1, 2.9, 6])
def test_the_prices_against_another_line_stay_within_the_gap(library, gap):
    stage = Stage(library, dungeon="proving-2", round=1).roll()
    planner = Planner(stage.engine, QUICK[0])
    best = planner.best(stage.position)
    idle = best._replace(worth=best.worth - gap, party=stage.position.party)
    assert 0 < sum(prices(reason(planner, stage.position, best, idle))) <= gap


def test_with_a_rival_a_cost_is_the_gap_between_the_worths_after_the_two_lines(library):
    game = played(library, "normal", "easy")
    game.coach = coach = DungeonCoach(game.engine, Style(3, wary=1), 1)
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


def test_a_reason_names_only_the_gem_that_was_missed(library):
    stage = Stage(library, dungeon="open-gate", round=5).roll()
    rooms = {room.gem.upper(): 1 << room.index for room in stage.book.map.rooms if room.gem}
    own = replace(stage.position.party, gems=1, gems_taken=rooms["A"])
    better = replace(own, gems=2, gems_taken=rooms["A"] | rooms["B"])
    said = reason(
        Planner(stage.engine, QUICK[0]), stage.position, TurnPlan(4, better, ()), TurnPlan(0, own, ())
    )
    assert said.startswith("Takes gem B:")


def test_a_reason_gives_a_mission_its_true_glory_however_small_the_cost(library):
    stage = (
        Stage(library, seats=2, dungeon="proving-1", round=3, missions=["potions-8"]).set(0, potions=6).roll()
    )
    better, own = (
        TurnPlan(1, replace(stage.position.party, potions=8), ()),
        TurnPlan(0, stage.position.party, ()),
    )
    assert prices(reason(Planner(stage.engine, QUICK[0]), stage.position, better, own)) == [4]
