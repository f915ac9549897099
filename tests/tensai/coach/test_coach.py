"""Tensai's evaluator, with the expert and the coach that it drives."""

import itertools
from pathlib import Path

import pytest

from game.bots.bot_turns import bot_move, play_out
from game.playthrough.playthrough import Playthrough
from game.playthrough.records import read_record
from game.rules.players import Player
from game.tensai.bots.evaluator import Evaluator
from game.tensai.bots.lookahead import without_far_dice
from game.tensai.bots.reach import Reach
from game.tensai.bots.threats import outlooks
from game.tensai.coach.alternatives import alternatives
from game.tensai.coach.judge import TensaiCoach
from game.tensai.descriptor import TENSAI
from game.tensai.new_game import preset_army_setup, tensai_setup
from game.tensai.rules import beats
from game.tensai.rules.moves import Roll
from game.tensai.rules.position import Phase
from game.tensai.rules.schema import Options
from tests.helpers import new_tensai
from tests.tensai.bots.staging import LATER, rear, staged
from tests.tensai.rules.staging import EAST, WEST, stage, way


def played(library, *levels, army="skirmish", seed=2):
    players = [Player(name=f"Bot {n}", bot=level) for n, level in enumerate(levels)]
    game = Playthrough(TENSAI, preset_army_setup(library, players, army), library, seed)
    play_out(game)
    return game


@pytest.fixture(scope="module")
def game(library):
    return played(library, "expert", "easy", "normal")


def test_the_chances_add_up_to_one_and_end_with_the_result(game):
    evaluator = Evaluator(game.engine)
    for step in game.steps[::3]:
        assert sum(evaluator.chance(step.position, seat) for seat in range(3)) == pytest.approx(1)
    assert sum(evaluator.chance(game.position, seat) for seat in game.result.winners) == 1


def test_the_luck_of_every_fight_s_roll_averages_exactly_zero(game):
    engine, evaluator = game.engine, Evaluator(game.engine)
    fights = [step.position for step in game.steps if step.position.phase in (Phase.ATTACK, Phase.DEFEND)]
    assert len(fights) > 4
    for position in fights[:12]:
        faces = engine.defender(position).kind.faces
        after = [evaluator.chance(engine.apply(position, Roll(face))[0], 0) for face in faces]
        assert sum(after) / len(after) == pytest.approx(evaluator.chance(position, 0))


@pytest.mark.parametrize("level", ["easy", "normal", "expert"])
def test_a_choice_owes_nothing_to_the_rolls_to_come(library, game, level):
    setup = preset_army_setup(library, [Player(name="Bot", bot=level)] * 3, "skirmish")
    upto = [index for index, step in enumerate(game.steps) if step.seat is not None][20]
    choices = set()
    for seed in (1, 2, None):
        again = Playthrough(TENSAI, setup, library, seed)
        for step in game.steps[:upto]:
            again.play(step.move)
        choices.add(bot_move(again, again.turn))
    assert len(choices) == 1


def test_the_coach_advises_a_winning_blow_and_prices_walking_away(library):
    places = {"a1": (2, 0, 0, 0), "b1": (1, -32.5, 0, 3), **rear("a2", "a3")}
    places |= {"b2": (1, 0, 115, LATER), "b3": (1, 25, 115, LATER)}
    engine, position = staged(library, places)
    coach = TensaiCoach(engine)
    advice = coach.advise(position)
    assert engine.apply(position, advice.moves[0])[0].phase is Phase.ATTACK
    assert coach.judge(position, advice.moves).cost == 0
    away = max(engine.landings(position), key=lambda way: way.after.x).move
    verdict = coach.judge(position, [away])
    assert verdict.moves == advice.moves
    assert advice.reason.startswith("Attacks") and not verdict.reason
    assert verdict.cost > 0.05


def test_experts_do_not_stall_without_a_beat_limit(library):
    players, options = [Player(name="Bot", bot="expert")] * 2, Options(table=200, beat_limit=None)
    game = Playthrough(TENSAI, tensai_setup(library, players, [["d6"] * 4] * 2, options), library, 2)
    play_out(game)
    assert len(game.position.fallen) == 1
    assert game.position.beat < 150


def test_a_tip_with_no_alternative_costs_nothing(library):
    game = read_record(Path(__file__).with_name("forced-tip.yaml"), library)
    coach, forced = TensaiCoach(game.engine), 0
    for before, step in itertools.pairwise(game.steps):
        if step.seat == 0 and len(game.engine.legal(before.position)) == 1:
            forced += 1
            assert coach.judge(before.position, [step.move]).cost == 0
    assert forced


def test_the_order_of_dice_that_have_nothing_to_do_with_each_other_costs_nothing(library):
    game = stage(library, ["1 0 0", "1 -100 60"], ["6 32.5 0"])
    coach = TensaiCoach(game.engine)
    verdicts = [coach.judge(game.position, [it.move]) for it in game.engine.landings(game.position)]
    for landing, verdict in zip(game.engine.landings(game.position), verdicts, strict=True):
        assert verdict.moves[0].die == landing.before.id
    assert {verdict.moves[0].die for verdict in verdicts if not verdict.cost} == {"a1", "a2"}


def test_two_dice_that_strike_one_enemy_are_alternatives_to_each_other(library):
    game = stage(library, ["1 0 0", "1 65 0"], ["6 32.5 0"])
    others = alternatives(game.engine, game.position, way(game, "a1", EAST))
    assert [it for it in others if it.before.id == "a2"] == [way(game, "a2", WEST)]


def test_part_of_a_large_table_keeps_every_side_s_count(library):
    game = new_tensai(library, [["d6"] * 40] * 3, table=900)
    while game.engine.turn(game.position) is None:
        game.play(game.draw())
    book, position = game.engine.book, game.position
    part = without_far_dice(book, position, position.dice[0])
    assert len(part.dice) < 50 and beats.standing(book, part) == beats.standing(book, position)


def test_the_coach_advises_a_combination_and_prices_passing_it_up(library):
    game = stage(library, ["1 -32.5 0", "1 34 0", "6 0 18", "6 0 -18"], ["6 0 0"], encircle="at-once")
    coach, view = TensaiCoach(game.engine), game.position
    advice = coach.advise(view)
    assert advice.reason.startswith("Sets up ") and "100% to remove a die with both tips" in advice.reason
    away = [way(game, "a2", EAST).move]
    verdict = coach.judge(view, away)
    assert verdict.cost > 0.005
    assert coach.explain(view, away, verdict.moves) is None  # The lone enemy falls a little later anyway.
    game.play(advice.moves[0])
    while game.turn is None:
        game.play(Roll(6))
    assert coach.advise(game.position).reason.startswith("Encircles ")


def outlook_of_first(game):
    return outlooks(game.engine.book, Reach(game.engine.book), game.position)[0]


def test_the_evaluator_knows_that_a_die_must_tip_even_into_danger(library):
    walls = ["6 -18 0", "6 0 18", "6 0 -18"]
    assert outlook_of_first(stage(library, ["1 0 0", *walls], ["2 48.5 0"])).cornered > 0.3
    assert outlook_of_first(stage(library, ["1 0 0", *walls[1:]], ["2 48.5 0"])).cornered == 0


def test_the_evaluator_counts_no_blow_whose_push_is_blocked(library):
    assert max(outlook_of_first(stage(library, ["1 0 0"], ["6 27 0"])).gains) > 0
    assert max(outlook_of_first(stage(library, ["1 0 0"], ["6 27 0", "6 45 0"])).gains) == 0
