"""The games on the shelf, and the packs that they are played from."""

import functools
import os
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple, Protocol

from game.dungeon import checks as dungeon_checks
from game.dungeon import schema as dungeon_schema
from game.dungeon.engine import DungeonEngine
from game.dungeon.setup import Setup as DungeonSetup
from game.folders import CONTENT
from game.packs.files import pack_files, read_packs
from game.packs.library import Library, Schema
from game.packs.problems import BadFile, Fault
from game.protocol import Engine
from game.setups import Player
from game.tensai import checks as tensai_checks
from game.tensai import schema as tensai_schema
from game.tensai.engine import TensaiEngine
from game.tensai.setup import Setup as TensaiSetup


class Setup(Protocol):
    """The keys of a record between `seed` and `moves`."""

    @property
    def players(self) -> Sequence[Player]: ...

    def faults(self, library: Library) -> Iterator[Fault]: ...

    def content_faults(self, library: Library) -> Iterator[Fault]: ...

    def content(self, library: Library) -> dict[str, dict[str, object]]: ...


class Game(NamedTuple):
    id: str
    sections: Schema
    decks: tuple[str, ...]
    faults: Callable[[Library], Iterator[Fault]]
    setup: type[Setup]
    engine: Callable[[Any, Library], Engine[Any, Any, Any]]
    whole_turns: bool = False  # a turn is several moves, chosen together


DUNGEON = Game(
    "dungeon",
    dungeon_schema.SECTIONS,
    dungeon_schema.DECKS,
    dungeon_checks.faults,
    DungeonSetup,
    DungeonEngine,
    whole_turns=True,
)
TENSAI = Game("tensai", tensai_schema.SECTIONS, (), tensai_checks.faults, TensaiSetup, TensaiEngine)
GAMES = {game.id: game for game in (DUNGEON, TENSAI)}


def load_library(packs: Iterable[Path] = ()) -> Library:
    """The shipped content with these packs on top. Raises BadFile, with every problem."""
    shipped, files = _shipped()
    library = shipped.copy()
    problems = read_packs(packs, library, files)
    for game in GAMES.values():
        problems += library.locate(game.faults(library))
    if problems:
        raise BadFile(*problems)
    return library


@functools.cache
def _shipped() -> tuple[Library, frozenset[str]]:
    """Read once, with the real paths of its files."""
    library = Library(pack_schema())
    if problems := read_packs([CONTENT], library):
        raise BadFile(*problems)
    return library, frozenset(map(os.path.realpath, pack_files(CONTENT)))


def pack_schema() -> Schema:
    """Games may share a section whose ids are fixed, each with ids of its own."""
    schema: dict[str, type | Mapping[str, type]] = {}
    for game in GAMES.values():
        for name, section in game.sections.items():
            earlier = schema.get(name)
            shared = isinstance(earlier, Mapping) and isinstance(section, Mapping)
            schema[name] = {**earlier, **section} if shared else section  # type: ignore[dict-item]
    return schema
