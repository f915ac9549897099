"""What tests of several layers share."""

import random
from pathlib import Path
from typing import NamedTuple

from game.dungeon.descriptor import DUNGEON
from game.dungeon.new_game import dungeon_setup
from game.dungeon.rules import setup as dungeon_rules
from game.packs.yaml.tree import parse
from game.playthrough.playthrough import Playthrough, Verdict
from game.playthrough.records import replay
from game.rules.players import Player
from game.tensai.descriptor import TENSAI
from game.tensai.new_game import tensai_setup
from game.tensai.rules.schema import Options

TESTS = Path(__file__).parent
ROOT = TESTS.parent
CASES = TESTS / "cases"
SAMPLES = TESTS / "samples"
PROVING = CASES / "proving" / "proving.yaml"

AKI = Player(name="Aki")
BOT = Player(name="Bot", bot="random")


class Ran(NamedTuple):
    status: int
    out: str
    err: str


def new_dungeon(library, players=(AKI,), seed=7, dungeon="proving-1", **options):
    return Playthrough(
        DUNGEON,
        dungeon_setup(library, tuple(players), seed, dungeon, dungeon_rules.Options(**options)),
        library,
        seed,
    )


def new_tensai(library, armies, seed=7, **options):
    setup = tensai_setup(library, [AKI] * len(armies), armies, Options(**options))
    return Playthrough(TENSAI, setup, library, seed)


def play(playthrough, moves):
    """Moves with commas between, each on its own."""
    for text in moves.split(","):
        playthrough.play(playthrough.engine.parse(text))
    return playthrough


def play_randomly(playthrough, choices=0, most=5000):
    """To the end, or for `most` moves."""
    generator = random.Random(choices)
    for _ in range(most):
        if playthrough.result:
            break
        legal = playthrough.engine.legal(playthrough.position)
        playthrough.play(generator.choice(legal) if legal else playthrough.draw())
    return playthrough


def flawless(_game, _index):
    """Stands in for `grading.judge`, which is slow. It is here so that the worker can import it."""
    return Verdict(cost=0, stake=100)


def texts(playthrough):
    return [str(move) for move in playthrough.moves()]


def from_text(record, library):
    return replay(parse(record, "record.yaml"), library)


def line_of(text, part):
    return text[: text.index(part)].count("\n") + 1


def shown(found, expected):
    """What was found, less the keys that the case does not show."""
    if isinstance(expected, dict):
        return {key: shown(found[key], value) for key, value in expected.items()}
    if isinstance(expected, list) and len(found) == len(expected):
        return list(map(shown, found, expected))
    return found
