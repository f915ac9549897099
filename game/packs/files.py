"""Finds and decodes the files that people type."""

import codecs
import functools
import os
import re
import sys
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from game.packs.library import Library
from game.packs.problems import BadFile, Problem
from game.packs.tree import MOST_BYTES, Node, parse
from game.words import _

SUFFIXES = (".yaml", ".yml")
STANDARD_INPUT = Path("-")

_KANA = re.compile("[\u3000-\u30ff\uff01-\uff5e]")
_KANJI = re.compile("([A-Za-z]?)([\u4e00-\u9fff\uf900-\ufaff\uff66-\uff9f]+)(?=([A-Za-z]?))")


class Piped(type(Path())):  # type: ignore[misc]
    """A pipe that somebody named, and that may therefore be waited for. It gives its bytes only once."""

    @functools.cached_property
    def content(self) -> bytes:
        if self != STANDARD_INPUT:
            return _bytes_of(self)
        return sys.stdin.buffer.read(MOST_BYTES + 1) if sys.stdin else b""


def allow_pipe(path: Path) -> Path:
    """The same path, which `read_tree` then reads even if it is a pipe, or - for standard input."""
    return Piped(path) if path == STANDARD_INPUT or _is_pipe(path) else path


def read_tree(path: Path) -> Node:
    """Read a YAML file as a tree. Raises BadFile."""
    try:
        if not isinstance(path, Piped) and _is_pipe(path):
            raise BadFile(Problem(str(path), 1, _("this is a pipe or a device, not a file")))
        raw = path.content if isinstance(path, Piped) else _bytes_of(path)
    except OSError as error:
        raise BadFile(unreadable(path, error)) from None
    if len(raw) > MOST_BYTES:
        raise BadFile(Problem(str(path), 1, _("larger than {most} MB", most=MOST_BYTES // 2**20)))
    return parse(_decode(raw, str(path)), str(path))


def read_packs(paths: Iterable[Path], library: Library, had: Iterable[str] = ()) -> list[Problem]:
    """Add pack files and folders, later ones on top, and return what could not be read.

    A file is added once; `had` holds the real paths of those that the library has already.
    """
    problems, seen = [], set(had)
    for path in paths:
        try:
            files = pack_files(path)
        except OSError as error:
            problems.append(unreadable(Path(error.filename or path), error))
            continue
        if not files:
            problems.append(Problem(str(path), 1, _("this folder holds no .yaml file")))
        for file in files:
            if (real := os.path.realpath(file)) not in seen:
                seen.add(real)
                try:
                    problems += library.add(read_tree(file))
                except BadFile as bad:
                    problems += bad.problems
    return problems


def pack_files(path: Path) -> list[Path]:
    """A pack's YAML files. Hidden things and links to folders are passed over. Raises OSError."""
    if not path.is_dir():
        return [path]
    found = []
    for folder, folders, names in os.walk(path, onerror=_give_up):
        folders[:] = [name for name in folders if not name.startswith(".")]
        found += [Path(folder, name) for name in names if name.lower().endswith(SUFFIXES) and name[0] != "."]
    return sorted(found, key=lambda file: file.parts)


def unreadable(path: Path, error: OSError) -> Problem:
    return Problem(str(path), 1, _("cannot be read: {why}", why=error.strerror or error))


def unwritable(path: Path, error: OSError) -> Problem:
    return Problem(str(path), 1, _("cannot be written: {why}", why=error.strerror or error))


def _is_pipe(path: Path) -> bool:
    """Whether the path is a pipe or a device."""
    with suppress(OSError):
        return path.exists() and not path.is_file() and not path.is_dir()
    return False


def _give_up(error: OSError) -> None:
    raise error


def _bytes_of(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(MOST_BYTES + 1)


def _decode(raw: bytes, file: str) -> str:
    if raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encoding = "utf-16"
    elif b"\0" in raw[:2]:
        encoding = "utf-16-be" if raw[0] == 0 else "utf-16-le"
    else:
        encoding = "utf-8-sig"
    try:
        text = raw.decode(encoding)
    except UnicodeDecodeError as error:
        text = raw.decode("cp932", "replace")
        if encoding != "utf-8-sig" or "\ufffd" in text or not _is_japanese(text) or _is_euc(raw):
            line = raw.count(b"\n", 0, error.start) + 1
            cause = _("not UTF-8, UTF-16 or Shift_JIS; save it as UTF-8")
            raise BadFile(Problem(file, line, cause)) from None
    return text.replace("\r\n", "\n").replace("\r", "\n")


def _is_japanese(text: str) -> bool:
    """Whether text is Japanese. Western accents decode as Shift_JIS too, to lone or rare kanji in words."""
    for before, kanji, after in _KANJI.findall(text):
        common = sum(character.encode("cp932")[0] < 0xA0 for character in kanji)
        if common > 1 or not (before or after):
            return True
    return _KANA.search(text) is not None


def _is_euc(raw: bytes) -> bool:
    """Whether the bytes are EUC-JP, whose kana decode as Shift_JIS too, to half-width nonsense."""
    with suppress(UnicodeDecodeError):
        return re.search("[ぁ-ヶ]", raw.decode("euc_jp")) is not None
    return False
