"""Reads a zip in memory. Nothing is written to disk, so the names in it are only labels."""

import io
import re
import zipfile
import zlib
from collections.abc import Callable
from pathlib import Path

from game.packs.limits import MOST_BYTES, MOST_FILES
from game.packs.notices import give_notice
from game.packs.problems import BadFile, Problem
from game.words import _

Parts = tuple[str, ...]

_LOCKED = 0x1
# Some Windows programs separate folders with a backslash, but its byte also ends some Japanese characters.
_SEPARATOR = re.compile(r"/|(?<![^\0-\x7f])\\")
# Python expands the other methods whole before any limit can be applied.
METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, ValueError, OverflowError, NotImplementedError)


def members(raw: bytes, file: str, wanted: Callable[[Parts], bool]) -> list[tuple[Parts, bytes | None]]:
    """Return every file in a zip, in name order, with the bytes of the wanted ones. Raises BadFile."""

    def refusal(cause: str) -> BadFile:
        return BadFile(Problem(file, 1, cause))

    try:
        with zipfile.ZipFile(io.BytesIO(raw)) as archive:
            entries = [(parts, it) for it in archive.infolist() if (parts := _parts(it))]
            entries.sort(key=lambda pair: pair[0])
            chosen = [entry for parts, entry in entries if wanted(parts)]
            if len(chosen) > MOST_FILES:
                raise refusal(_("this zip holds more than {most:,} .yaml files", most=MOST_FILES))
            if sum(entry.file_size for entry in chosen) > MOST_BYTES:
                raise refusal(_("larger than {most} MB once unzipped", most=MOST_BYTES // 2**20))
            found: list[tuple[Parts, bytes | None]] = []
            for parts, entry in entries:
                if not wanted(parts):
                    found.append((parts, None))
                    continue
                if entry is not archive.getinfo(entry.filename):
                    cause = _("not read, as the zip holds a later file of the same name")
                    give_notice(Problem(str(Path(file, *parts)), 1, cause))
                    continue
                if entry.flag_bits & _LOCKED:
                    raise refusal(_("this zip has a password; unzip it, and use what it holds"))
                if entry.compress_type not in METHODS:
                    raise refusal(_("this zip is packed in an unusual way; unzip it, and use what it holds"))
                with archive.open(entry) as member:
                    found.append((parts, member.read(entry.file_size + 1)))
            return found
    except DAMAGE:
        raise refusal(_("this zip is damaged, or is no zip; download it or make it again")) from None


def _parts(entry: zipfile.ZipInfo) -> Parts:
    """Split a file's path into its folders and its name. Return nothing for a folder."""
    parts = _SEPARATOR.split(entry.orig_filename.replace(":", "_"))  # A part with a colon could be a drive.
    return tuple(part for part in parts if part not in ("", ".", "..")) if parts[-1] else ()
