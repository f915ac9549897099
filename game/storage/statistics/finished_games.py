"""The summaries of the player's finished games, in files of a thousand each.

The screens that show results repair them, one record at a time. A finished record that has no summary gets
one, and a summary of the first format gets the keys that it lacks. A summary whose record has been deleted
still counts. A game that ends again after an undo counts once, and keeps what any of its endings won.
"""

import json
import re
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Final, Literal

import msgspec

from game import folders
from game.games import GAMES
from game.packs.library import Library
from game.packs.problems import BadFile
from game.playthrough.records import read_record
from game.storage import save_listing
from game.storage.saved_games import SavedGames
from game.storage.statistics.summary import Summary, filled_in, merged, summarise
from game.storage.typed_file import JsonFormat, Stored
from game.storage.write_queue import WriteQueue

STATISTICS_FORMAT: Final = 2
VOLUME = 1000  # games, so that a file stays well within the reader's limits
_BATCH = 50  # records picked up between two writes
_ENCODER = json.JSONEncoder(ensure_ascii=False)
_VOLUME_NAME = re.compile(r"games-([1-9][0-9]{0,5})\.json")


class Volume(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    format: Literal[1, 2] = STATISTICS_FORMAT
    games: tuple[Summary, ...] = ()


class _Json(JsonFormat[Volume]):
    """Writes each game on a line of its own."""

    def text(self, value: Volume) -> str:
        games = ",\n".join(map(_ENCODER.encode, msgspec.to_builtins(value.games)))
        return f'{{"format": {value.format}, "games": [\n{games}\n]}}\n'


class FinishedGames:
    """The finished games' summaries, read only when asked for. A game has one, under its record's name."""

    def __init__(self, queue: WriteQueue | None = None) -> None:
        self.queue = queue or WriteQueue()
        self.unreadable: set[Path] = set()  # finished records that gave no summary
        self._volumes: dict[int, Stored[Volume]] = {}
        self._stamps: dict[int, object] = {}
        self._games: list[Summary] | None = None
        self._missing: list[Path] = []
        self._picked: list[Summary] = []
        self._crashing: set[Path] = set()  # records that brought an unexpected error, and are not tried again
        self._looked_at: set[str] = set()  # by `fill_in`
        self._lacking: list[Summary] = []
        self._filled: list[Summary] = []

    @property
    def games(self) -> list[Summary]:
        """Every summary, the earliest first. It is the same list until something changes."""
        if self._games is None:
            self._reread()
            # Those of a later release's games stay in the files, and are passed over.
            known = set(GAMES)
            ours = (game for game in self._by_record().values() if game.game in known)
            self._games = sorted(ours, key=lambda game: game.played)
        return self._games

    @property
    def behind(self) -> int:
        """How many finished records are still to be picked up."""
        return len(self._missing)

    def refresh(self) -> None:
        """Take in what other running copies have added, and look for records that have no summary."""
        self._reread()
        known = {*self._by_record(), *(game.record for game in self._picked)}
        missing = (folders.finished() / name for name in save_listing.finished() if name not in known)
        self._missing = sorted(
            it for it in missing if save_listing.is_own(it.name) and it not in self._crashing
        )
        self._lacking = [it for it in self.games if it.map is None and it.record not in self._looked_at]
        self.unreadable.clear()

    def pick_up(self, library: Library) -> bool:
        """Summarise one record that lacks a summary, in a frame or two. Returns whether there was one."""
        if not self._missing:
            return False
        path = self._missing.pop()
        try:
            game = SavedGames(self.queue).read(path, library)
            if game.result:
                self._picked.append(summarise(game, path.name, save_listing.last_played(path)))
        except (BadFile, OSError):
            self.unreadable.add(path)
        except Exception:
            self._crashing.add(path)
            raise
        if len(self._picked) >= _BATCH or not self._missing:
            picked, self._picked = self._picked, []
            self.enter(*picked)
        return True

    def fill_in(self, library: Library) -> bool:
        """Give one summary of the first format what it lacks. Returns whether there was one to look at."""
        if not self._lacking:
            return False
        old = self._lacking.pop()
        self._looked_at.add(old.record)
        with suppress(BadFile, OSError):
            path = save_listing.find(old.record)
            if (new := filled_in(old, read_record(path, library) if path else None, library)) != old:
                self._filled.append(new)
        if self._filled and (len(self._filled) >= _BATCH or not self._lacking):
            filled, self._filled = self._filled, []
            self.enter(*filled)
        return True

    def enter(self, *games: Summary) -> None:
        """Save these summaries. A game that has been finished before keeps what it won then."""
        self._reread()
        volume_of = {
            game.record: number for number, file in self._volumes.items() for game in file.value.games
        }
        last = max(self._volumes, default=1)
        room = VOLUME - len(self._volume(last).value.games)
        shares: dict[int, list[Summary]] = {}
        for game in games:
            if game.record not in volume_of:
                last, room = (last, room - 1) if room > 0 else (last + 1, VOLUME - 1)
            shares.setdefault(volume_of.setdefault(game.record, last), []).append(game)
        for number, share in shares.items():
            self._volume(number).change(partial(_with, share))
            self._games = None

    def _by_record(self) -> dict[str, Summary]:
        volumes = (self._volumes[number].value for number in sorted(self._volumes))
        return {game.record: game for volume in volumes for game in volume.games}

    def _volume(self, number: int) -> Stored[Volume]:
        if number not in self._volumes:
            path = folders.statistics() / f"games-{number}.json"
            self._volumes[number] = Stored(path, _Json(Volume, STATISTICS_FORMAT), self.queue)
        return self._volumes[number]

    def _reread(self) -> None:
        """Read again the files that have changed."""
        for number, stamp in _stamps().items():
            if self._stamps.get(number) != stamp:
                self._stamps[number], self._games = stamp, None
                if number in self._volumes:
                    self._volumes[number].reread()
                else:
                    self._volume(number)


def _stamps() -> dict[int, object]:
    """Return a value for each file that changes whenever the file does."""
    stamps: dict[int, object] = {}
    with suppress(OSError):
        for path in folders.statistics().iterdir():
            with suppress(OSError):
                if named := _VOLUME_NAME.fullmatch(path.name):
                    status = path.stat()
                    stamps[int(named[1])] = status.st_mtime_ns, status.st_size, status.st_ino
    return stamps


def _with(games: list[Summary], volume: Volume) -> Volume:
    held = {game.record: game for game in volume.games}
    for game in games:
        held[game.record] = merged(held.get(game.record), game)
    return Volume(games=tuple(held.values()))
