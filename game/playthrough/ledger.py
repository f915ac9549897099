"""The summaries of the player's finished games, in files of a thousand each."""

import json
import re
from collections.abc import Iterable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Literal

import msgspec

from game import folders
from game.packs.library import Library
from game.packs.problems import BadFile
from game.playthrough import saves
from game.playthrough.records import read_record
from game.playthrough.summary import Summary, summarise
from game.storage import Stored, write_whole

VOLUME = 1000  # games, so that a file stays well within the reader's limits
_BATCH = 50  # records picked up between two writes
_VOLUME_NAME = re.compile(r"games-([1-9][0-9]{0,5})\.json")


class Volume(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    format: Literal[1] = 1
    games: tuple[Summary, ...] = ()


class _StoredVolume(Stored[Volume]):
    """As JSON, which is far quicker than YAML. It is YAML too, so the usual reader explains any damage."""

    def reread(self) -> None:
        with suppress(Exception):  # The next change meets the same trouble, and tells of it.
            self.value = self._load()

    def _read(self, path: Path) -> Volume:
        with suppress(msgspec.DecodeError, UnicodeError, RecursionError):
            return msgspec.json.decode(path.read_bytes(), type=Volume)
        return super()._read(path)

    def _write(self, value: Volume) -> None:
        games = ",\n".join(json.dumps(game, ensure_ascii=False) for game in msgspec.to_builtins(value.games))
        text = f'{{"format": {value.format}, "games": [\n{games}\n]}}\n'
        write_whole(self.path, text)
        with suppress(Exception):  # The change is saved, and a spare from a newer format is left alone.
            with suppress(FileNotFoundError, BadFile):
                self._read(self._spare)
            write_whole(self._spare, text)


class Ledger:
    """It reads nothing until asked. A game has one summary, found by the name of its record."""

    def __init__(self) -> None:
        self.unreadable: set[Path] = set()  # finished records that gave no summary
        self._volumes: dict[int, _StoredVolume] = {}
        self._stamps: dict[int, object] = {}
        self._games: list[Summary] | None = None
        self._missing: list[Path] = []
        self._picked: list[Summary] = []

    @property
    def games(self) -> list[Summary]:
        """The earliest first. It is the same list until something changes."""
        if self._games is None:
            self._reread()
            self._games = sorted(self._by_record().values(), key=lambda game: game.played)
        return self._games

    @property
    def files(self) -> Iterable[Stored[Volume]]:
        return self._volumes.values()

    @property
    def behind(self) -> int:
        """How many finished records are still to be picked up."""
        return len(self._missing)

    def refresh(self) -> None:
        """Take in what other running copies have added, and look for records that have no summary."""
        self._reread()
        known = {game.record for game in (*self.games, *self._picked)}
        missing = (folders.finished() / name for name in saves.finished() if name not in known)
        self._missing = sorted(path for path in missing if saves.is_own(path.name))
        self.unreadable.clear()

    def pick_up(self, library: Library) -> bool:
        """Summarise one such record, which takes a frame or two. Returns whether there was one."""
        if not self._missing:
            return False
        path = self._missing.pop()
        try:
            game = read_record(path, library)
            if game.result:
                self._picked.append(summarise(game, path.name, saves.last_played(path)))
        except (BadFile, OSError):
            self.unreadable.add(path)
        if len(self._picked) >= _BATCH or not self._missing:
            picked, self._picked = self._picked, []
            self.enter(*picked)
        return True

    def enter(self, *games: Summary) -> None:
        """A game that has been finished before gives up its earlier summary."""
        self._reread()
        homes = {game.record: number for number, file in self._volumes.items() for game in file.value.games}
        last = max(self._volumes, default=1)
        room = VOLUME - len(self._volume(last).value.games)
        shares: dict[int, list[Summary]] = {}
        for game in games:
            if game.record not in homes:
                last, room = (last, room - 1) if room > 0 else (last + 1, VOLUME - 1)
            shares.setdefault(homes.setdefault(game.record, last), []).append(game)
        for number, share in shares.items():
            self._volume(number).change(partial(_with, share))
            self._games = None

    def _by_record(self) -> dict[str, Summary]:
        volumes = (self._volumes[number].value for number in sorted(self._volumes))
        return {game.record: game for volume in volumes for game in volume.games}

    def _volume(self, number: int) -> _StoredVolume:
        if number not in self._volumes:
            self._volumes[number] = _StoredVolume(_folder() / f"games-{number}.json", Volume())
        return self._volumes[number]

    def _reread(self) -> None:
        """Only the files that have changed."""
        for number, stamp in _stamps().items():
            if self._stamps.get(number) != stamp:
                self._stamps[number], self._games = stamp, None
                if number in self._volumes:
                    self._volumes[number].reread()
                else:
                    self._volume(number)


def _stamps() -> dict[int, object]:
    """For each file, something that changes when it does."""
    stamps: dict[int, object] = {}
    with suppress(OSError):
        for path in _folder().iterdir():
            with suppress(OSError):
                if named := _VOLUME_NAME.fullmatch(path.name):
                    status = path.stat()
                    stamps[int(named[1])] = status.st_mtime_ns, status.st_size, status.st_ino
    return stamps


def _folder() -> Path:
    return folders.home() / "statistics"


def _with(games: list[Summary], volume: Volume) -> Volume:
    return Volume(games=tuple({game.record: game for game in (*volume.games, *games)}.values()))
