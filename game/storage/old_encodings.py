"""Converts to UTF-8, once, the player's files in the other encodings that the first release read.

Those are Shift_JIS, and UTF-16 without a byte order mark. Nothing else in the program guesses an encoding.
"""

import io
import os
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from game import folders
from game.packs.files import SUFFIXES, ZIP, is_zip, pack_files
from game.packs.limits import MOST_BYTES
from game.packs.problems import BadFile
from game.packs.yaml.tree import decode
from game.storage.atomic_files import contents, write_new, write_whole
from game.storage.locking import locked

_DONE = ".converted-to-utf-8"
_SHIFT_JIS = "cp932"
_MOST_UNZIPPED = 16 * MOST_BYTES  # with a zip's pictures
_UTF8_NAME = 0x800

# In Shift_JIS, full-width signs, kana and the common kanji start with these bytes. Korean, Chinese and
# Cyrillic text hardly has them, and comes out as half-width katakana and rare kanji.
_COMMON = {*range(0x81, 0x84), *range(0x87, 0x99)}
_COMMON_IN_NAMES = "髙﨑"
_NO_CHARACTER = re.compile("[\x80\ue000-\uf8ff]")
_TWO_KANA = re.compile("[ぁ-ヶー]{2}")
# Western text has those bytes as quotes, dashes and accents, each before a letter: "Aki’s", "Épée".
_WESTERN_WORD = re.compile(rb"([\x80-\xff][A-Za-z])?[\x80-\xff][a-z]")
_TWO_HIGH_BYTES = re.compile(rb"[\x80-\xff]{2}")


def convert_once() -> None:
    """Convert the player's files, unless that is done. What the disk refuses waits for the next start."""
    done = folders.home() / _DONE
    with suppress(OSError):
        if not done.exists() and (converted := [_convert(path) for path in _files()]) and all(converted):
            write_whole(done, "")


def _files() -> Iterator[Path]:
    """Every file in the player's folder that the first release read."""
    home = folders.home()
    for path in (folders.settings(), home / "puzzles.yaml", folders.draft()):
        yield from filter(os.path.isfile, (path, folders.backup_of(path)))
    for folder in (folders.saves(), folders.statistics(), folders.last_set_ups()):
        yield from (path for path in folder.rglob("[!.]*") if path.suffix in (".yaml", ".json"))
    for pack in (*folders.packs().glob("[!.]*"), *folders.replaced_packs().glob("[!.]*")):
        with suppress(OSError):  # A folder that cannot be listed is reported when it is loaded.
            yield from (path for path in pack_files(pack) if path.suffix.lower() in (*SUFFIXES, ZIP))


def _convert(path: Path) -> bool:
    """Convert a file if it needs that. Returns False if the disk refused."""
    try:
        old = contents(path) if path.is_file() else None
        if not old or len(old) > MOST_BYTES:
            return True
        new = _converted_zip(old) if is_zip(path) else _converted(old)
        if new != old:
            with locked():
                if contents(path) == old:  # Else another running copy has converted it.
                    before = path.stat()
                    _keep(old, folders.originals() / path.relative_to(folders.home()))
                    write_whole(path.resolve(), new)
                    os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))  # It may date a save.
    except OSError:
        return False
    return True


def _keep(original: bytes, path: Path) -> None:
    """Keep an original, unless an interrupted conversion has already kept it."""
    if not path.exists():
        write_whole(path, original)
    elif contents(path) != original:
        write_new(path, original)


def _converted(raw: bytes) -> bytes:
    """A file's bytes in UTF-8, or as they are if they need no converting or are in doubt."""
    with suppress(BadFile):
        if "\0" not in decode(raw, ""):
            return raw
    for encoding in ("utf-16-le", "utf-16-be"):
        with suppress(UnicodeError):
            if re.search(r"(?im)^\W*format\b", text := raw.decode(encoding)):
                return text.encode()
    return raw.decode(_SHIFT_JIS).encode() if _is_japanese(raw) else raw


def _is_japanese(raw: bytes) -> bool:
    """Whether these bytes are surely Japanese in Shift_JIS."""
    try:
        text = raw.decode(_SHIFT_JIS)
    except UnicodeError:
        return False
    letters = [it for it in text if not it.isascii()]
    nearly_utf8 = 4 * raw.decode("utf-8", "replace").count("\ufffd") < len(letters)
    if nearly_utf8 or _NO_CHARACTER.search(text):
        return False
    if _TWO_KANA.search(text):
        return True
    common = [it for it in letters if it.encode(_SHIFT_JIS)[0] in _COMMON or it in _COMMON_IN_NAMES]
    if 2 * len(common) <= len(letters):
        return False
    return any(map(_is_no_western_word, re.finditer(f"[{''.join(set(common))}]+", text)))


def _is_no_western_word(found: re.Match[str]) -> bool:
    """Whether a run of common Japanese characters cannot be Western accents or punctuation instead."""
    word, (start, end) = found[0].encode(_SHIFT_JIS), found.span()
    if re.search("[A-Za-z]", found.string[start - 1 : start] + found.string[end : end + 1]):
        return len(found[0]) > 1 and bool(_TWO_HIGH_BYTES.search(word))
    return not _WESTERN_WORD.fullmatch(word)


def _converted_zip(raw: bytes) -> bytes:
    """A zip with its YAML files and its names converted, or as it is if none needs that."""
    import zipfile  # Few starts need it.

    from game.packs.zips import DAMAGE, METHODS

    new, changed = io.BytesIO(), False
    # zipfile raises RuntimeError for a password.
    with suppress(*DAMAGE, RuntimeError), zipfile.ZipFile(io.BytesIO(raw)) as old:
        entries = list({entry.filename: entry for entry in old.infolist()}.values())
        if sum(it.file_size for it in entries) > _MOST_UNZIPPED:
            return raw
        if any(it.compress_type not in METHODS for it in entries):
            return raw
        names = _names([(it.orig_filename, bool(it.flag_bits & _UTF8_NAME)) for it in entries])
        with zipfile.ZipFile(new, "w") as archive:
            for entry, name in zip(entries, names, strict=True):
                with old.open(entry) as member:
                    content = member.read(entry.file_size + 1)
                converted = _converted(content) if name.lower().endswith(SUFFIXES) else content
                changed = changed or (name, converted) != (entry.orig_filename, content)
                archive.writestr(zipfile.ZipInfo(name, entry.date_time), converted, zipfile.ZIP_DEFLATED)
        return new.getvalue() if changed else raw
    return raw


def _names(names: list[tuple[str, bool]]) -> list[str]:
    """A zip's names as the first release read those not marked as UTF-8. They decide the order of reading."""
    unmarked = b"\n".join(name.encode("cp437") for name, marked in names if not marked)
    with suppress(UnicodeError):
        encoding = _SHIFT_JIS if _is_japanese(unmarked) else "utf-8"
        return [name if marked else name.encode("cp437").decode(encoding) for name, marked in names]
    return [name for name, _marked in names]
