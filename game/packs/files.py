"""Finds and decodes the files that people type."""

import codecs
import re
from collections.abc import Iterable
from pathlib import Path

from game.packs.library import Library, Schema
from game.packs.problems import BadFile, Problem
from game.packs.tree import Node, parse
from game.words import _

MOST_BYTES = 4 * 1024 * 1024
SUFFIXES = (".yaml", ".yml")

_KANA = re.compile("[\u3000-\u30ff\uff01-\uff5e]")
_KANJI = re.compile("([A-Za-z]?)([\u4e00-\u9fff\uf900-\ufaff\uff66-\uff9f]+)(?=([A-Za-z]?))")


def read_tree(path: Path) -> Node:
    """Raises BadFile."""
    try:
        with path.open("rb") as file:
            raw = file.read(MOST_BYTES + 1)
    except OSError as error:
        raise BadFile(unreadable(path, error)) from None
    if len(raw) > MOST_BYTES:
        raise BadFile(Problem(str(path), 1, _("larger than {most} MB", most=MOST_BYTES // 2**20)))
    return parse(_decode(raw, str(path)), str(path))


def read_packs(paths: Iterable[Path], schema: Schema) -> tuple[Library, list[Problem]]:
    """Read pack files and folders, later ones on top; return what could be read, and what not."""
    library, problems = Library(schema), []
    seen = set()
    for path in paths:
        try:
            files = pack_files(path)
        except OSError as error:
            problems.append(unreadable(path, error))
            continue
        if not files:
            problems.append(Problem(str(path), 1, _("this folder holds no .yaml file")))
        for file in files:
            try:
                root = read_tree(file)
            except BadFile as bad:
                problems += bad.problems
                continue
            if file.resolve() not in seen:
                seen.add(file.resolve())
                problems += library.add(root)
    return library, problems


def pack_files(path: Path) -> list[Path]:
    if not path.is_dir():
        return [path]
    found = (file for file in path.rglob("*") if file.suffix.lower() in SUFFIXES)
    shown = (file for file in found if not any(part.startswith(".") for part in file.relative_to(path).parts))
    return sorted(shown, key=lambda file: file.parts)


def unreadable(path: Path, error: OSError) -> Problem:
    return Problem(str(path), 1, _("cannot be read: {why}", why=error.strerror or error))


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
        if encoding != "utf-8-sig" or "\ufffd" in text or not _is_japanese(text):
            line = raw.count(b"\n", 0, error.start) + 1
            raise BadFile(
                Problem(file, line, _("not UTF-8, UTF-16 or Shift_JIS; save it as UTF-8"))
            ) from None
    return text.replace("\r\n", "\n").replace("\r", "\n")


def _is_japanese(text: str) -> bool:
    """Western accents decode as Shift_JIS too, but only to lone or rare kanji inside Latin words."""
    for before, kanji, after in _KANJI.findall(text):
        common = sum(character.encode("cp932")[0] < 0xA0 for character in kanji)
        if common > 1 or not (before or after):
            return True
    return _KANA.search(text) is not None
