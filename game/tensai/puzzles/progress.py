"""How far the player has come with each puzzle, kept in a file of its own."""

from collections.abc import Sequence
from functools import cache, partial
from typing import Literal, get_args

from msgspec import Struct
from msgspec.structs import replace

from game import folders
from game.packs.fields import Id
from game.packs.library import Library
from game.playthrough.library import shipped_library
from game.storage.player_files import PlayerFiles
from game.storage.typed_file import Format
from game.tensai.rules.schema import PUZZLES
from game.tensai.rules.statistics_groups import puzzle_fingerprint

PUZZLES_FORMAT = 2

# Tried: a wrong tip was made or help was taken. Perfect: solved before either happened.
Standing = Literal["tried", "solved", "perfect"]
_STANDINGS = get_args(Standing)


class _File(Struct, frozen=True):
    positions: dict[str, Standing] = {}  # by fingerprint
    puzzles: dict[Id, Standing] = {}  # by id, from the first format, until a pack with that id is loaded
    own: dict[str, Standing] = {}  # by fingerprint, for the puzzles of packs, which earn no dice


class PuzzleProgress:
    """Each puzzle's standing, which it keeps even if its pack is removed, but not if it is changed."""

    def __init__(self, files: PlayerFiles, library: Library) -> None:
        self._stored = files.open(folders.home() / "puzzles.yaml", Format(_File, PUZZLES_FORMAT))
        self.use(library)

    def use(self, library: Library) -> None:
        """From now on, ids mean the puzzles of this library."""
        self._position = cache(partial(puzzle_fingerprint, library=library, shipped=shipped_library()))
        if self._stored.value.puzzles.keys() & library[PUZZLES]:
            self._stored.change(partial(_by_position, library))

    def of(self, key: str) -> Standing | None:
        file = self._stored.value
        if not (file.positions or file.own):
            return None
        return file.positions.get(self._position(key)) or file.own.get(self._position(key))

    def is_solved(self, key: str) -> bool:
        return self.of(key) in ("solved", "perfect")

    @property
    def ever_solved(self) -> int:
        """How many solved puzzles count towards dice, with those since removed or replaced."""
        file = self._stored.value
        return sum(it != "tried" for it in (*file.positions.values(), *file.puzzles.values()))

    def next(self, keys: Sequence[str], after: str | None = None) -> str | None:
        """Return the first unsolved puzzle that follows `after`, going on from the start if need be."""
        start = keys.index(after) + 1 if after in keys else 0
        return next((key for key in (*keys[start:], *keys[:start]) if not self.is_solved(key)), None)

    def mark_tried(self, key: str) -> None:
        self._advance(key, {None: "tried"})

    def solve(self, key: str) -> None:
        self._advance(key, {None: "perfect", "tried": "solved"})

    def _advance(self, key: str, steps: dict[Standing | None, Standing]) -> None:
        position, shipped = self._position(key), shipped_library()
        counts = any(position == puzzle_fingerprint(it, shipped, shipped) for it in shipped[PUZZLES])

        def update(file: _File) -> _File:
            part = "positions" if counts or position in file.positions else "own"
            standings = getattr(file, part)
            standing = steps.get(standings.get(position))
            return replace(file, **{part: {**standings, position: standing}}) if standing else file

        self._stored.change(update)


class UnsavedProgress:
    """The standings of puzzles from the player's own game, which are not kept and count towards nothing."""

    def __init__(self) -> None:
        self._standings: dict[str, Standing] = {}

    def of(self, key: str) -> Standing | None:
        return self._standings.get(key)

    def mark_tried(self, key: str) -> None:
        self._standings.setdefault(key, "tried")

    def solve(self, key: str) -> None:
        self._standings[key] = "perfect" if self.of(key) in (None, "perfect") else "solved"


def _by_position(library: Library, file: _File) -> _File:
    """Give each standing of the first format to the puzzle that has its id, and to any shipped one."""
    positions, shipped = dict(file.positions), shipped_library()
    for key in sorted(file.puzzles.keys() & library[PUZZLES]):
        for source in (library, shipped) if key in shipped[PUZZLES] else (library,):
            position, standing = puzzle_fingerprint(key, source, shipped), file.puzzles[key]
            positions[position] = max(positions.get(position, standing), standing, key=_STANDINGS.index)
    waiting = {key: it for key, it in file.puzzles.items() if key not in library[PUZZLES]}
    return _File(positions, waiting, file.own)
