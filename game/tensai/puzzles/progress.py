"""How far the player has come with each puzzle, kept in a file of its own."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

from game import folders
from game.packs.fields import Id
from game.storage.notices import Notices
from game.storage.stored import Format, Stored

PUZZLES_FORMAT = 1

# Tried: a wrong tip was made or help was taken. Perfect: solved before either happened.
Standing = Literal["tried", "solved", "perfect"]


class _File(Struct, frozen=True):
    puzzles: dict[Id, Standing] = {}


class PuzzleProgress:
    """Each puzzle's standing, which it keeps even if its pack is removed."""

    def __init__(self, notices: Notices) -> None:
        self._stored = Stored(folders.home() / "puzzles.yaml", Format(_File, PUZZLES_FORMAT), notices)

    def of(self, key: str) -> Standing | None:
        return self._stored.value.puzzles.get(key)

    def is_solved(self, key: str) -> bool:
        return self.of(key) in ("solved", "perfect")

    def next(self, keys: Sequence[str], after: str | None = None) -> str | None:
        """The first of these that is unsolved, going round from the one after `after`."""
        start = keys.index(after) + 1 if after in keys else 0
        return next((key for key in (*keys[start:], *keys[:start]) if not self.is_solved(key)), None)

    def slip(self, key: str) -> None:
        self._advance(key, {None: "tried"})

    def solve(self, key: str) -> None:
        self._advance(key, {None: "perfect", "tried": "solved"})

    def save(self) -> None:
        """Save what the disk refused before."""
        self._stored.save()

    def _advance(self, key: str, steps: dict[Standing | None, Standing]) -> None:
        def update(file: _File) -> _File:
            standing = steps.get(file.puzzles.get(key))
            return _File({**file.puzzles, key: standing}) if standing else file

        self._stored.change(update)
