"""Bytes to text."""

import re

from game.packs.notices import give_notice
from game.packs.problems import BadFile, Problem
from game.packs.tree import MOST_BYTES
from game.words import _

_SHIFT_JIS = "cp932"
_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", _SHIFT_JIS)
_NOT_ASCII = re.compile("[^\0-\x7f]")


def encoding_of(raw: bytes) -> str:
    import chardet  # Slow to import, and the shipped content does without it.

    found = chardet.detect(
        raw,
        include_encodings=_ENCODINGS,
        no_match_encoding=_SHIFT_JIS,
        max_bytes=MOST_BYTES + 1,
        compat_names=False,
    )
    return found["encoding"] or "utf-8"  # It names none for what is no text.


def decode(raw: bytes, file: str, encoding: str) -> str:
    """A file's text, with plain line endings. Raises BadFile."""
    try:
        text = raw.decode(encoding).replace("\r\n", "\n").replace("\r", "\n")
    except UnicodeDecodeError as error:
        line = raw.count(b"\n", 0, error.start) + 1
        raise BadFile(Problem(file, line, _("not UTF-8, UTF-16 or Shift_JIS; save it as UTF-8"))) from None
    if encoding == _SHIFT_JIS and (first := _NOT_ASCII.search(text)):
        cause = _("read as Shift_JIS, which other old encodings look like; save it as UTF-8 to be sure")
        give_notice(Problem(file, text.count("\n", 0, first.start()) + 1, cause))
    return text
