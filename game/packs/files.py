"""Finds and reads the files that people type."""

import functools
import os
import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from game.folders import ASSETS, CONTENT, home, is_spare, spare_of
from game.packs import strays
from game.packs.decoding import decode, encoding_of
from game.packs.library import Library
from game.packs.notices import give_notice
from game.packs.problems import BadFile, Problem
from game.packs.tree import MOST_BYTES, MOST_NODES, Node, parse
from game.words import _

SUFFIXES = (".yaml", ".yml")
ZIP = ".zip"
STANDARD_INPUT = Path("-")

_ZIP_STARTS = (b"PK\3\4", b"PK\5\6")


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
    raw = _read(path)
    if raw.startswith(_ZIP_STARTS):
        raise BadFile(Problem(str(path), 1, _("this is a zip; name a pack after --pack, and unzip a record")))
    return _tree(raw, path)


def is_zip(path: Path) -> bool:
    """Whether a file is named as a zip, or starts as one."""
    with suppress(OSError, BadFile):
        return not path.is_dir() and (path.suffix.lower() == ZIP or _read(path).startswith(_ZIP_STARTS))
    return False


def read_packs(paths: Iterable[Path], library: Library, had: Iterable[str] = ()) -> list[Problem]:
    """Add packs, later ones on top, and return what could not be read.

    A file is added once; `had` holds the real paths of those that the library has already.
    """
    problems: list[Problem] = []
    seen = set(had)
    for path in paths:
        for tree in pack_trees(path, seen):
            problems += tree.problems if isinstance(tree, BadFile) else library.add(tree)
    return problems


def pack_trees(path: Path, seen: set[str]) -> Iterator[Node | BadFile]:
    """Each YAML file of a pack, or why it cannot be read. `seen` keeps the real paths of files."""
    try:
        files, others = _sorted_out(path)
    except OSError as error:
        yield BadFile(unreadable(Path(error.filename or path), error))
        return
    _notice(others)
    if not files:
        yield BadFile(Problem(str(path), 1, _("this folder holds no .yaml file")))
    for file in files:
        if (real := os.path.realpath(file)) not in seen:
            seen.add(real)
            try:
                raw = _read(file)
                if file.suffix.lower() == ZIP or raw.startswith(_ZIP_STARTS):
                    yield from _zipped_trees(raw, file)
                else:
                    yield _tree(raw, file)
            except BadFile as bad:
                if file.suffix.lower() == ZIP and file != path and len(files) > 1 and _holds_no_pack(file):
                    give_notice(bad.problems[0])  # A folder may keep its pictures so.
                else:
                    yield bad


def pack_files(path: Path) -> list[Path]:
    """A pack's YAML files and zips. Hidden things and links to folders are passed over. Raises OSError."""
    return _sorted_out(path)[0]


def _sorted_out(path: Path) -> tuple[list[Path], list[Path]]:
    """A pack's files, and the other files in it."""
    if not path.is_dir():
        return [path], []
    found: list[Path] = []
    others: list[Path] = []
    for folder, folders, names in os.walk(path, onerror=_give_up):
        folders[:] = [name for name in folders if name[0] != "." and name != "__MACOSX"]
        unzipped = {*folders, *(Path(name).stem for name in names if _is_yaml(name))}
        for file in (Path(folder, name) for name in names if name[0] != "."):
            if file.suffix.lower() != ZIP:
                (found if _is_yaml(file.name) else others).append(file)
            elif file.stem in unzipped:
                give_notice(Problem(str(file), 1, _("not read, as it lies beside its unzipped copy")))
            else:
                found.append(file)
    return sorted(found, key=lambda file: file.parts), sorted(others)


def _zipped_trees(raw: bytes, path: Path) -> Iterator[Node | BadFile]:
    """Raises BadFile for the zip as a whole, which is held to the limits of one file."""
    held = _members(raw, path)
    _notice(file for file, content in held.items() if content is None)
    files = {file: content for file, content in held.items() if content is not None}
    if not files:
        raise BadFile(Problem(str(path), 1, _("this zip holds no .yaml file")))
    spare = MOST_NODES + sum(map(len, files.values()))  # Only aliases make more values than bytes.
    for file, content in files.items():
        try:
            tree = _tree(content, file)
        except BadFile as bad:
            yield bad
            continue
        if (spare := spare - tree.size) < 0:
            cause = _("more than {most:,} values, with aliases expanded", most=MOST_NODES)
            raise BadFile(Problem(str(path), 1, cause))
        yield tree


def _members(raw: bytes, path: Path) -> dict[Path, bytes | None]:
    from game.packs import zips  # Few starts need zipfile.

    def shown(parts: tuple[str, ...]) -> bool:
        return not any(map(strays.is_litter, parts))

    held = zips.members(raw, str(path), lambda parts: shown(parts) and _is_yaml(parts[-1]))
    return {Path(path, *parts): content for parts, content in held.items() if shown(parts)}


def _holds_no_pack(archive: Path) -> bool:
    """Whether a zip cannot be opened, or has no YAML in it."""
    with suppress(BadFile):
        return all(content is None for content in _members(_read(archive), archive).values())
    return True


def _is_yaml(name: str) -> bool:
    return name.lower().endswith(SUFFIXES)


def _notice(others: Iterable[Path]) -> None:
    """A pack may hold notes and pictures, so only what seems meant to be read is told of."""
    for file in others:
        if strays.seems_meant(file.name):
            give_notice(Problem(str(file), 1, strays.advice(file.name)))


def _read(path: Path) -> bytes:
    try:
        if not isinstance(path, Piped) and _is_pipe(path):
            raise BadFile(Problem(str(path), 1, _("this is a pipe or a device, not a file")))
        raw = path.content if isinstance(path, Piped) else _bytes_of(path)
    except OSError as error:
        raise BadFile(unreadable(path, error)) from None
    if len(raw) > MOST_BYTES:
        raise BadFile(Problem(str(path), 1, _("larger than {most} MB", most=MOST_BYTES // 2**20)))
    return raw


def _tree(raw: bytes, path: Path) -> Node:
    return parse(decode(raw, str(path), "utf-8" if _is_ours(raw, path) else encoding_of(raw)), str(path))


def _is_ours(raw: bytes, path: Path) -> bool:
    """Whether a file is shipped, or stored and not edited since. Those need not wait for chardet."""
    if path.parent == home() and spare_of(path).is_file():
        with suppress(OSError):
            return raw == spare_of(path).read_bytes()
    return is_spare(path) or path.is_relative_to(CONTENT) or path.is_relative_to(ASSETS)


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
