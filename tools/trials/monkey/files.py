"""Files to drop on the window, good and bad."""

import random
from pathlib import Path

from msgspec.structs import replace

from game import folders
from game.dungeon.descriptor import DUNGEON
from game.dungeon.new_game import dungeon_setup
from game.dungeon.rules.setup import Options
from game.packs.library import Library
from game.playthrough.playthrough import Playthrough
from game.playthrough.records import AnyPlaythrough, RecordWriter
from game.rules.players import Player
from game.tensai.descriptor import TENSAI
from game.tensai.new_game import preset_army_setup
from game.tensai.rules.moves import Resign
from tools.screenshots.packs import ODD_SIZES
from tools.screenshots.yours import CLUB
from tools.trials.monkey.monkey import Monkey

_LEAP = Path(__file__).with_name("leap.yaml")
_EVENING = Path(__file__).parents[3] / "tests" / "samples" / "evening-format-1.yaml"
_TEXTS = {
    "phalanx.yaml": "format: 1\narmies: {phalanx: {name: Phalanx, about: Cubes., dice: [d6, d6, d6 brass]}}",
    "misspelt.yaml": "format: 1\npowers: {wrecker: {nam: Wrecker}}",
    "unclosed 秋.yaml": "format: 1\ngame: [",
    "future.yaml": "format: 99\ngame: dungeon",
    "list.yaml": "- 1",
    "empty.yaml": "",
}


def any_file(monkey: Monkey) -> Path:
    chance = monkey.chance
    match chance.randrange(7):
        case 0:
            return put(monkey, "noise.png", chance.randbytes(300))
        case 1:
            pack = chance.choice((ODD_SIZES, CLUB, _EVENING))
            return put(monkey, pack.name, pack.read_bytes())
        case 2:
            own = folders.home() / "settings.yaml", folders.finished(), monkey.files / "missing.yaml"
            return chance.choice(own)
        case 3:
            whole = record(monkey).read_bytes()
            cut = chance.randrange(len(whole))
            return put(monkey, "torn.yaml", whole[:cut] + whole[cut + chance.choice((1, 20, 10**6)) :])
        case 4:
            return record(monkey)
    name = chance.choice(list(_TEXTS))
    return put(monkey, name, _TEXTS[name].encode())


def record(monkey: Monkey) -> Path:
    """Write the record of a random game, often stopped very near its end, and return its path."""
    chance, library = monkey.chance, monkey.driver.app.library
    game = _new_game(chance, library)
    while not game.result:
        legal = [move for move in game.engine.legal(game.position) if not isinstance(move, Resign)]
        game.play(chance.choice(legal) if legal else game.draw())
    moves = len(game.steps)
    keep = chance.choice((chance.randint(1, moves), *[max(1, moves - chance.randrange(12))] * 2))
    shorter: AnyPlaythrough = Playthrough(game.kind, game.setup, library, game.seed)
    shorter.play(*(step.move for step in game.steps[:keep]))
    return put(monkey, "record.yaml", RecordWriter(shorter).text().encode())


def record_of_a_leap(monkey: Monkey) -> Path:
    return put(monkey, _LEAP.name, _LEAP.read_bytes())


def pack_that_needs_the_club(monkey: Monkey) -> Path:
    rule = "format: 1\ndungeons: {beer-cellar: {renames: true, name: The Wine Cellar}}"
    return put(monkey, "wine.yaml", rule.encode())


def _new_game(chance: random.Random, library: Library) -> AnyPlaythrough:
    kind, seed = chance.choice((DUNGEON, DUNGEON, TENSAI)), chance.randrange(10**6)
    seats = chance.randint(1, 8) if kind is DUNGEON else chance.randint(2, 4)
    players = tuple(
        Player(name=f"P{seat}", bot=chance.choice((None, None, "random", "easy"))) for seat in range(seats)
    )
    if kind is DUNGEON:
        setup = dungeon_setup(library, players, seed, options=Options(real_dice=chance.random() < 0.2))
        return Playthrough(kind, setup, library, seed)
    armies = preset_army_setup(library, players, chance.choice(("duel", "skirmish", "curiosities")))
    short = replace(armies.options, scatter="mixed", beat_limit=chance.randint(2, 12))
    return Playthrough(kind, replace(armies, options=short), library, seed)


def put(monkey: Monkey, name: str, content: bytes) -> Path:
    monkey.files.mkdir(parents=True, exist_ok=True)
    (monkey.files / name).write_bytes(content)
    return monkey.files / name
