"""Builds records in which one number, list or mapping has an extreme value, and plays those accepted.

A record's content block is a pack, so this tests the pack schema too.
"""

import json
import random
import re
from collections.abc import Iterator
from typing import Any

import yaml

from game.dungeon.descriptor import DUNGEON
from game.dungeon.new_game import dungeon_setup
from game.dungeon.rules.schema import Gain, Perks
from game.packs.library import Library
from game.packs.problems import BadFile, Trail
from game.packs.yaml.tree import Node
from game.playthrough.playthrough import Playthrough
from game.playthrough.records import AnyPlaythrough, RecordWriter, replay
from game.rules.players import Player
from game.tensai.descriptor import TENSAI
from game.tensai.new_game import tensai_setup
from game.tensai.rules.schema import Options

Change = tuple[Trail, Any]

_NUMBERS = [*map(str, (-999, -1, 0, 0.01, 0.5, 1, 4, 12, 36, 200, 999, 2000, 10**5, 10**39, 1e99)), ".nan"]
_RANDOM_MOVES, _BOT_MOVES = 40, 3


def records(library: Library) -> list[dict[str, Any]]:
    """Return an unplayed record of each game, as plain texts in lists and mappings."""
    player = Player(name="A")
    armies = [["d2", "d4 doubled", "d6 fraction"], ["d6 brass", "d8", "d6"]]
    battle = tensai_setup(library, [player] * 2, armies, Options(table=160, obstacles=("d6 blank",)))
    games = ((DUNGEON, dungeon_setup(library, (player,), 1, "drowned-crypt")), (TENSAI, battle))
    dungeon, tensai = (
        yaml.load(RecordWriter(Playthrough(game, setup, library, 1)).text(), yaml.BaseLoader)
        for game, setup in games
    )
    # Write out the fields that a record omits at their defaults, and make each potion earn another.
    gain = dict.fromkeys(Gain.__struct_fields__, "0") | {"potion": "1"}
    perks = {name: "0" for name in Perks.__struct_fields__ if getattr(Perks(), name) is not False}
    triggers = [{"when": "potion", "gain": gain, "every": "1", "at": None}]
    power = {"name": "P", "glory": "0", "effect": {"once": gain, "always": perks, "triggers": triggers}}
    dungeon["content"]["powers"] = {"p": power, "q": power}
    tensai["content"]["traits"]["doubled"]["size"] = "18"
    return [dungeon, tensai]


def changes(record: dict[str, Any]) -> Iterator[Change]:
    """Yield the changes to try.

    Of fields that differ only by card or list index, only the first is changed.
    """
    done = set()
    for trail, value in fields(record, ()):
        steps = [step for step in trail if isinstance(step, str) and not re.fullmatch(r"[a-l]?\d+", step)]
        if trail[0] == "content" and len(trail) > 2 and trail[1] not in ("tracks", "solids"):
            steps = [step for step in steps if step != trail[2]]
        if (shape := (len(trail), *steps)) not in done:
            done.add(shape)
            yield from ((trail, odd) for odd in _odd(value))


def is_played(record: dict[str, Any], change: Change, library: Library) -> bool:
    """Play a few moves of the changed record, or return False if it is refused. Any exception is a bug."""
    try:
        game: AnyPlaythrough = replay(_node(changed(record, *change)), library)
    except BadFile:
        return False
    game.seed, generator = 1, random.Random(1)
    for level, moves in (("random", _RANDOM_MOVES), ("normal", _BOT_MOVES)):
        bot = game.kind.bots()[level](game.engine)
        for _move in range(moves):
            if (seat := game.turn) is not None:
                game.play(bot.choose(game.engine.view(game.position, seat), generator))
            elif not game.result:
                game.play(game.draw())
    json.dumps(game.engine.report(game.position), allow_nan=False)
    return True


def fields(value: Any, trail: Trail) -> Iterator[tuple[Trail, Any]]:
    if isinstance(value, dict | list):
        for step, inner in value.items() if isinstance(value, dict) else enumerate(value):
            yield (*trail, step), inner
            yield from fields(inner, (*trail, step))


def _odd(value: Any) -> list[Any]:
    if isinstance(value, list):
        return [None, value[:1], value[:-1], value[::-1], value * 2, value[:1] * 1000]
    if isinstance(value, dict):
        return [None, dict(list(value.items())[:1]), dict(list(value.items())[1:])]
    return _NUMBERS if value is None or re.fullmatch(r"-?[\d.]+", value) else []


def changed(value: Any, trail: Trail, new: Any) -> Any:
    if not trail:
        return new
    value = value.copy()
    value[trail[0]] = changed(value[trail[0]], trail[1:], new)
    return value


def _node(value: Any) -> Node:
    """Build a tree directly, which is far quicker than writing YAML and parsing it."""
    if isinstance(value, dict):
        return Node("record", 1, pairs=[(_node(key), _node(inner)) for key, inner in value.items()])
    if isinstance(value, list):
        return Node("record", 1, entries=list(map(_node, value)))
    return Node("record", 1, text=value)
