"""The shipped content of every game, with packs on top."""

import functools
import itertools
import os
from collections.abc import Iterable, Mapping
from pathlib import Path

from game.folders import CONTENT
from game.games import GAMES
from game.packs.files import pack_files, read_packs
from game.packs.library import Library, Schema
from game.packs.problems import BadFile
from game.playthrough.decks import deck_faults


def load_library(packs: Iterable[Path] = (), thorough: bool = False) -> Library:
    """The shipped content with these packs on top. Raises BadFile, with every problem."""
    shipped, files = _shipped(*GAMES)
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
