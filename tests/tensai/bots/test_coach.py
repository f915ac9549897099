"""Tensai's evaluator, with the expert and the coach that it drives."""

import pytest

from game.bots.matches import bot_move, play_out
from game.playthrough.playthrough import Playthrough
from game.rules.players import Player
from game.tensai.bots.coach import TensaiCoach
from game.tensai.bots.evaluator import Evaluator
from game.tensai.descriptor import TENSAI
from game.tensai.rules.moves import Roll
from game.tensai.rules.position import Phase
from game.tensai.rules.schema import Options
from game.tensai.setups import preset_army_setup, tensai_setup
from tests.tensai.bots.staging import LATER, rear, staged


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
    places = {"a1": (2, 0, 0, 0), "b1": (1, -32.5, 0, LATER), **rear("a2", "a3")}
    places |= {"b2": (1, 0, 115, LATER), "b3": (1, 25, 115, LATER)}
    engine, position = staged(library, places)
    coach = TensaiCoach(engine)
    advice = coach.advise(position)
    assert engine.apply(position, advice.moves[0])[0].phase is Phase.ATTACK
    assert coach.judge(position, advice.moves).cost == 0
    away = max(engine.landings(position), key=lambda way: way.after.x).move
    verdict = coach.judge(position, [away])
    best, made = (coach.worth(engine.apply(position, move)[0], 0) for move in (advice.moves[0], away))
    assert verdict.moves == advice.moves
    assert verdict.cost == pytest.approx(best - made)
    assert verdict.cost > 0.05


def test_experts_do_not_stall_without_a_beat_limit(library):
    players, options = [Player(name="Bot", bot="expert")] * 2, Options(table=200, beat_limit=None)
    game = Playthrough(TENSAI, tensai_setup(library, players, [["d6"] * 4] * 2, options), library, 2)
    play_out(game)
    assert len(game.position.fallen) == 1
    assert game.position.beat < 150
