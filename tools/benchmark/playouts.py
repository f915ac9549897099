"""Measures random games in moves a second, compared with python-chess.

The contenders take short turns and are timed by the processor's clock, so a busy machine slows all alike.
"""

import itertools
import random
import time
from collections.abc import Iterator
from typing import Any, NamedTuple

import chess

from game.bots.bot_turns import play_out
from game.dungeon.descriptor import DUNGEON
from game.dungeon.new_game import dungeon_setup
from game.dungeon.rules.setup import Options
from game.games import Game
from game.packs.library import Library
from game.playthrough.library import load_library
from game.playthrough.playthrough import Playthrough
from game.playthrough.records import AnyPlaythrough
from game.rules.players import Player
from game.rules.protocol import Engine
from game.rules.setups import Setup
from game.tensai.descriptor import TENSAI
from game.tensai.new_game import preset_army_setup
from tools.benchmark.figures import Size, report

_TURNS = 20
_TURN_SECONDS = 0.05
_BOT = Player(name="Bot", bot="random")


class Contender(NamedTuple):
    name: str
    games: Iterator[int]  # plays one more game, and yields its number of moves
    target: float | None = None  # as a multiple of the baseline


def chess_games() -> Iterator[int]:
    generator = random.Random(0)
    while True:
        board = chess.Board()
        # Test for draws as seldom as possible, so as not to slow the baseline.
        while (legal := list(board.legal_moves)) and board.halfmove_clock < 150:
            board.push(generator.choice(legal))
            if not board.halfmove_clock and board.is_insufficient_material():
                break
        yield len(board.move_stack)


def engine_games(engines: list[Engine[Any, Any, Any]]) -> Iterator[int]:
    """Play random games with the engine alone: list the legal moves, pick one and apply it."""
    generator = random.Random(0)
    for engine in itertools.cycle(engines):
        position, moves = engine.start(), 0
        while True:
            if legal := engine.legal(position):
                move = generator.choice(legal)
            elif engine.chance(position):
                move = engine.draw(position, generator)
            else:
                break
            position, _events = engine.apply(position, move)
            moves += 1
        yield moves


def simulated_games(game: Game, setups: list[Setup], library: Library) -> Iterator[int]:
    """Play games as `inkdice simulate` does: each set up afresh, with history, seeded chance and bots."""
    for seed, setup in enumerate(itertools.cycle(setups)):
        playthrough: AnyPlaythrough = Playthrough(game, setup, library, seed)
        play_out(playthrough)
        yield len(playthrough.steps)


def speeds(contenders: list[Contender]) -> list[float]:
    """Return each contender's moves a second. Its first game is not timed, as that builds tables."""
    moves, seconds = [0] * len(contenders), [0.0] * len(contenders)
    for contender in contenders:
        next(contender.games)
    for _turn in range(_TURNS):
        for index, contender in enumerate(contenders):
            began = time.process_time()
            while time.process_time() - began < _TURN_SECONDS:
                moves[index] += next(contender.games)
            seconds[index] += time.process_time() - began
    return [count / taken for count, taken in zip(moves, seconds, strict=True)]


def run(_size: Size) -> None:
    """Measure solo games in every dungeon, and Tensai with the Duel army."""
    library = load_library()
    dungeons: list[Setup] = [
        dungeon_setup(library, (_BOT,), 0, key, Options(distinct_faces=False))
        for key in library.ids("dungeons")
    ]
    duel: list[Setup] = [preset_army_setup(library, [_BOT] * 2, "duel")]
    contenders = [Contender(f"python-chess {chess.__version__}", chess_games())]
    for name, game, setups, target in (("Dungeon", DUNGEON, dungeons, 1.5), ("Tensai", TENSAI, duel, 0.45)):
        engines = [game.engine(setup, library) for setup in setups]
        contenders += [
            Contender(f"{name}, engine", engine_games(engines), target),
            Contender(f"{name}, as simulated", simulated_games(game, setups, library), target),
        ]
    measured = speeds(contenders)
    for contender, speed in zip(contenders, measured, strict=True):
        times = f"{speed / measured[0]:.2f} times the baseline, target {contender.target}"
        report(f"Playouts: {contender.name}", speed, "moves/s", times if contender.target else "the baseline")
