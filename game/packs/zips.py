"""Reads a zip in memory. Nothing is unpacked, so the names in it are only labels."""

import io
import zipfile
import zlib
from collections.abc import Callable

from game.packs.decoding import encoding_of
from game.packs.problems import BadFile, Problem
from game.packs.tree import MOST_BYTES
from game.words import _

MOST_FILES = 1000

Parts = tuple[str, ...]

_LOCKED, _UTF8_NAME = 0x1, 0x800
# Python expands the other methods whole before any limit can be applied.
_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, ValueError, OverflowError, NotImplementedError)


def members(raw: bytes, file: str, wanted: Callable[[Parts], bool]) -> dict[Parts, bytes | None]:
    """Every file in a zip, in name order, with the bytes of those that are wanted. Raises BadFile."""

    def refusal(cause: str) -> BadFile:
        return BadFile(Problem(file, 1, cause))

    try:
        with zipfile.ZipFile(io.BytesIO(raw)) as archive:
            entries = {_parts(it): it for it in archive.infolist() if not it.filename.endswith(("/", "\\"))}
            chosen = {parts: entry for parts, entry in entries.items() if parts and wanted(parts)}
            if len(chosen) > MOST_FILES:
                raise refusal(_("this zip holds more than {most:,} .yaml files", most=MOST_FILES))
            if sum(entry.file_size for entry in chosen.values()) > MOST_BYTES:
                raise refusal(_("larger than {most} MB once unzipped", most=MOST_BYTES // 2**20))
            found: dict[Parts, bytes | None] = dict.fromkeys(sorted(filter(None, entries)))
            for parts, entry in chosen.items():
                if entry.flag_bits & _LOCKED:
                    raise refusal(_("this zip has a password; unzip it, and use what it holds"))
                if entry.compress_type not in _METHODS:
                    raise refusal(_("this zip is packed in an unusual way; unzip it, and use what it holds"))
                with archive.open(entry) as member:
                    found[parts] = member.read(entry.file_size + 1)
            return found
    except _DAMAGE:
        raise refusal(_("this zip is damaged, or is no zip; download it or make it again")) from None


def _parts(entry: zipfile.ZipInfo) -> Parts:
    name = entry.filename
    if not (entry.flag_bits & _UTF8_NAME or name.isascii()):  # As a Mac or Japanese Windows writes it.
        raw = entry.orig_filename.encode("cp437")
        name = raw.decode(encoding_of(raw), "replace").replace("\0", "")
    # With a colon, a part could pass for a drive.
    parts = name.replace("\\", "/").replace(":", "_").split("/")
    return tuple(part for part in parts if part not in ("", ".", ".."))
