"""The games, and the packs that they are played from."""

import functools
import itertools
import os
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple, Protocol

from game.dungeon import checks as dungeon_checks
from game.dungeon import schema as dungeon_schema
from game.dungeon.engine import DungeonEngine
from game.dungeon.moves import End
from game.dungeon.setup import Setup as DungeonSetup
from game.folders import CONTENT
from game.packs.files import pack_files, read_packs
from game.packs.library import Library, Schema
from game.packs.problems import BadFile, Fault
from game.players import Player
from game.playthrough import dungeon, tensai
from game.playthrough.decks import deck_faults
from game.playthrough.setups import Description
from game.protocol import Engine
from game.tensai import checks as tensai_checks
from game.tensai import schema as tensai_schema
from game.tensai.engine import TensaiEngine
from game.tensai.setup import Setup as TensaiSetup
from game.words import _


class Setup(Protocol):
    """The keys of a record between `seed` and `moves`."""

    @property
    def players(self) -> Sequence[Player]: ...

    def faults(self, library: Library) -> Iterator[Fault]: ...

    def content_faults(self, library: Library) -> Iterator[Fault]: ...

    def content(self, library: Library) -> dict[str, dict[str, object]]: ...


class Game(NamedTuple):
    id: str
    title: Callable[[], str]
    usual_players: tuple[str | None, ...]  # each seat's bot, or None for a person
    sections: Schema
    decks: tuple[str, ...]  # the sections of which every definition is in play
    faults: Callable[[Library], Iterator[Fault]]
    setup: type[Setup]
    describe: Callable[[Any, Library], Description]
    engine: Callable[[Any, Library], Engine[Any, Any, Any]]
    turn_end: object | None = None  # where a turn is several moves, chosen together: the one that ends it
    slow_to_check: bool = False  # so its content is not checked at every start, unless a pack changes it


DUNGEON = Game(
    id="dungeon",
    title=lambda: _("Paper Dungeons"),
    usual_players=(None,),
    sections=dungeon_schema.SECTIONS,
    decks=dungeon_schema.DECKS,
    faults=dungeon_checks.faults,
    setup=DungeonSetup,
    describe=dungeon.describe,
    engine=DungeonEngine,
    turn_end=End(),
)
TENSAI = Game(
    id="tensai",
    title=lambda: _("Tensai"),
    usual_players=(None, "normal"),
    sections=tensai_schema.SECTIONS,
    decks=(),
    faults=tensai_checks.faults,
    setup=TensaiSetup,
    describe=tensai.describe,
    engine=TensaiEngine,
    slow_to_check=True,
)
GAMES = {game.id: game for game in (DUNGEON, TENSAI)}


def load_library(packs: Iterable[Path] = (), thorough: bool = False) -> Library:
    """The shipped content with these packs on top. Raises BadFile, with every problem."""
    shipped, files = _shipped()
    library = shipped.copy()
    problems = read_packs(packs, library, files)
    for game in GAMES.values():
        as_shipped = all(library.section(name) == shipped.section(name) for name in game.sections)
        if game.slow_to_check and as_shipped and not (thorough or problems):
            continue
        problems += library.locate(itertools.chain(deck_faults(library, game.decks), game.faults(library)))
    if problems:
        raise BadFile(*problems)
    return library


def shipped_library() -> Library:
    """Shared, so not to be changed."""
    return _shipped()[0]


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
