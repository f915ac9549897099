"""The shipped content of every game, with packs on top."""

import functools
import os
from collections.abc import Iterable, Mapping
from pathlib import Path

from game.folders import CONTENT
from game.games import GAMES, Game
from game.packs.fault_origin import Check, faults_at_origin
from game.packs.files import pack_files, read_packs
from game.packs.library import Library, Schema
from game.packs.problems import BadFile, Problem
from game.playthrough.decks import deck_faults

# The folder is loaded again whenever a pack is added or saved, and a slow check need not run again with it.
_last_passed: dict[str, object] = {}


def load_library(packs: Iterable[Path] = (), thorough: bool = False) -> Library:
    """The shipped content with these packs on top. Raises BadFile, with every problem."""
    library = shipped_library().copy()
    problems = add_packs(library, packs) + problems_of(library, thorough)
    if problems:
        raise BadFile(*problems)
    return library


def add_packs(library: Library, packs: Iterable[Path]) -> list[Problem]:
    """Lay packs on a copy of the shipped library, and return what could not be read."""
    return read_packs(packs, library, _shipped(*GAMES)[1])


def problems_of(library: Library, thorough: bool = False) -> list[Problem]:
    """What is wrong between the definitions of a library."""
    problems = []
    for game in GAMES.values():
        content = _content(library, game)
        as_shipped = game.slow_to_check and content == _content(shipped_library(), game)
        if thorough or not (as_shipped or content == _last_passed.get(game.id)):
            found = library.locate(deck_faults(library, game.decks)) + found_by(game.faults, library, game)
            if not found:
                _last_passed[game.id] = content
            problems += found
    return problems


def _content(library: Library, game: Game) -> object:
    """All that a game's checks see of a library. Ids are listed, as some have no readable definition."""
    return [(set(library.ids(name)), library.section(name)) for name in game.sections]


def found_by(check: Check, library: Library, game: Game) -> list[Problem]:
    """Return what a check finds, each at a line of a player's pack, as the shipped content has no faults."""
    return library.locate(faults_at_origin(library, shipped_library(), check, game.decks))


def in_doubt(library: Library, section: str) -> list[str]:
    """Return the ids that a slow check looks at: the new ones if packs only add some, or else all."""
    shipped = shipped_library()
    changed = library.beyond(shipped)
    if changed and not any(map(shipped.has, changed)):
        return [key for name, key in changed if name == section]
    return list(library.ids(section))


def shipped_library() -> Library:
    """The shipped content alone. It is shared, so not to be changed."""
    return _shipped(*GAMES)[0]


@functools.cache
def _shipped(*_games: str) -> tuple[Library, frozenset[str]]:
    """The shipped content as these games read it, with the real paths of its files."""
    library = Library(pack_schema())
    if problems := read_packs([CONTENT], library):
        raise BadFile(*problems)
    return library, frozenset(map(os.path.realpath, pack_files(CONTENT)))


def pack_schema() -> Schema:
    """The sections of all games. They may share one whose ids are fixed, each with ids of its own."""
    schema: dict[str, type | Mapping[str, type]] = {}
    for game in GAMES.values():
        for name, section in game.sections.items():
            earlier = schema.get(name)
            shared = isinstance(earlier, Mapping) and isinstance(section, Mapping)
            schema[name] = {**earlier, **section} if shared else section  # type: ignore[dict-item]
    return schema
