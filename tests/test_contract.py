"""What every engine promises to the layers above it."""

import copy
import random
from functools import partial
from unittest.mock import patch

import pytest

from game.coach.protocol import Coaching
from game.commands import arguments
from game.games import GAMES, LISTED
from game.playthrough.lessons import Lesson
from game.playthrough.playthrough import Playthrough
from game.playthrough.records import RecordWriter
from game.rules.players import BOTS
from game.rules.protocol import IllegalMove
from game.scenes.game_screens import GameScreens
from game.scenes.title.game_card import TitleCard
from tests.helpers import AKI, from_text, new_dungeon, new_tensai, play_randomly, texts
from tests.pig.descriptor import PIG

# Each makes a playthrough of people only, from a library and a seed.
SPECIAL = {
    "dungeon-solo": partial(new_dungeon, dungeon=None),
    "dungeon-three": partial(new_dungeon, players=(AKI,) * 3, dungeon=None, distinct_faces=True),
    "tensai-two": partial(new_tensai, armies=[["d4", "d6", "d8"]] * 2, table=100.0, beat_limit=10),
    "tensai-three": partial(
        new_tensai,
        armies=[["d2", "d6 brass"], ["d6 fraction", "d10"], ["d4 doubled", "d6"]],
        table=110.0,
        scatter="mixed",
        beat_limit=4,
        obstacles=("d6 blank",),
    ),
}
SEEDS = range(4)
ALL = [*LISTED, "pig"]


def usual(id, library, seed):
    game = GAMES[id]
    return Playthrough(
        game, game.new_setup(library, (AKI,) * len(game.usual_players), seed, {}), library, seed
    )


# A game that has no starts of its own here is tried as it usually starts.
STARTS = SPECIAL | {
    id: partial(usual, id) for id in ALL if not any(key.startswith(f"{id}-") for key in SPECIAL)
}


@pytest.fixture(scope="module", autouse=True)
def with_the_third_game():
    with patch.dict(LISTED, pig=lambda: PIG):
        yield


@pytest.mark.parametrize("id", ALL)
def test_a_game_declares_every_part(id, library):
    assert (GAMES[id].id, list(GAMES[id].bots())) == (id, list(BOTS))
    assert (type(GAMES[id].coaching()), type(GAMES[id].command_line()), type(GAMES[id].screens())) == (
        Coaching,
        arguments.GameCommands,
        GameScreens,
    )
    assert issubclass(GAMES[id].title_card(), TitleCard)
    assert Lesson(id, GAMES[id].screens().learners()).game.kind is usual(id, library, 0).kind


@pytest.fixture(scope="module", params=STARTS)
def start(request, library):
    return lambda seed: STARTS[request.param](library, seed=seed)


@pytest.fixture(scope="module")
def games(start):
    return [play_randomly(start(seed), choices=seed) for seed in SEEDS]


def moments(games):
    for game in games:
        for position in (game.start, *(step.position for step in game.steps)):
            yield game.engine, position


def test_random_games_end_with_a_winner(games):
    for game in games:
        assert len(game.result.scores) == len(game.names)
        assert game.result.winners
        assert set(game.result.winners) <= set(range(len(game.names)))


def test_a_seat_moves_or_chance_does_or_the_game_is_over(games):
    for engine, position in moments(games):
        states = (engine.turn(position), engine.chance(position), engine.result(position))
        assert sum(state is not None for state in states) == 1
        assert bool(engine.legal(position)) == (engine.turn(position) is not None)


def test_legal_moves_apply_and_leave_the_position_given(games):
    for engine, position in moments(games):
        before = copy.deepcopy(position)
        chance = engine.chance(position)
        for move in [engine.draw(position, random.Random(0))] if chance else engine.legal(position):
            assert engine.parse(str(move)) == move
            assert engine.apply(position, move)[0] is not position
        assert position == before


def test_other_moves_are_refused(games):
    seen = {str(move): move for engine, position in moments(games) for move in engine.legal(position)}
    chances = [step.move for game in games for step in game.steps if step.seat is None]
    generator = random.Random(0)
    for engine, position in moments(games):
        legal = [str(move) for move in engine.legal(position)]
        assert len(legal) == len(set(legal))
        others = [move for text, move in seen.items() if text not in legal]
        tried = generator.sample(others, min(len(others), 25))
        for move in tried if engine.chance(position) else [*tried, generator.choice(chances)]:
            with pytest.raises(IllegalMove, match=r"\w"):
                engine.apply(position, move)


def test_a_seat_finds_its_moves_in_its_own_view(games):
    for engine, position in moments(games):
        if (seat := engine.turn(position)) is not None:
            assert engine.legal(engine.view(position, seat)) == engine.legal(position)


@pytest.mark.parametrize("moves", [0, 25, 5000])
def test_a_written_record_replays_to_the_same_position(start, library, moves):
    game = play_randomly(start(1), most=moves)
    again = from_text(RecordWriter(game).text(), library)
    assert again.position == game.position
    assert RecordWriter(again).text() == RecordWriter(game).text()


def test_a_move_and_its_undo_change_nothing(start, games):
    game = start(SEEDS[0])
    for step in games[0].steps:
        if step.seat is None:
            assert game.draw() == step.move
        else:
            before = game.position, texts(game)
            game.play(game.engine.legal(game.position)[-1])
            game.undo()
            assert (game.position, texts(game)) == before
        game.play(step.move)
    assert game.position == games[0].position
