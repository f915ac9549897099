"""Finds and reads pack files: single YAML files, folders and zips."""

import functools
import os
import re
import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from game.packs import stray_files
from game.packs.fields import fold
from game.packs.library import Library, is_record
from game.packs.limits import MOST_BYTES, MOST_NODES
from game.packs.notices import give_notice
from game.packs.problems import BadFile, Problem
from game.packs.yaml.tree import Node, parse
from game.words import _

SUFFIXES = (".yaml", ".yml")
ZIP = ".zip"
STANDARD_INPUT = Path("-")

_ZIP_STARTS = (b"PK\3\4", b"PK\5\6")
_FORMAT_LINE = re.compile(rb"^[^#\w\r\n]*+format\b", re.IGNORECASE | re.MULTILINE)


class Piped(type(Path())):  # type: ignore[misc]
    """A pipe that the user named, so that waiting on it is intended. Its bytes can be read only once."""

    @functools.cached_property
    def content(self) -> bytes:
        if self != STANDARD_INPUT:
            return _bytes_of(self)
        return sys.stdin.buffer.read(MOST_BYTES + 1) if sys.stdin else b""


def allow_pipe(path: Path) -> Path:
    """Mark a path so that `read_tree` accepts it even if it is a pipe, or "-" for standard input."""
    return Piped(path) if path == STANDARD_INPUT or _is_pipe(path) else path


def read_tree(path: Path) -> Node:
    """Read a YAML file as a tree. Raises BadFile."""
    raw = _read(path)
    if raw.startswith(_ZIP_STARTS):
        raise BadFile(Problem(str(path), 1, _("this is a zip; name a pack after --pack, and unzip a record")))
    return parse(raw, str(path))


def is_zip(path: Path) -> bool:
    """Return whether a file has a zip's name or starts with a zip's signature."""
    with suppress(OSError, BadFile):
        return not path.is_dir() and (path.suffix.lower() == ZIP or _read(path).startswith(_ZIP_STARTS))
    return False


def read_packs(paths: Iterable[Path], library: Library, had: Iterable[str] = ()) -> list[Problem]:
    """Add packs to the library, later ones on top, and return the problems found.

    Each file is added only once. `had` holds the real paths of the files that the library already has.
    """
    problems: list[Problem] = []
    seen = set(had)
    for path in paths:
        for tree in pack_trees(path, seen):
            problems += tree.problems if isinstance(tree, BadFile) else library.add(tree)
    return problems


def pack_trees(path: Path, seen: set[str]) -> Iterator[Node | BadFile]:
    """Yield each YAML file of a pack, or why it cannot be read.

    Files in `seen` are skipped; others are added.
    """
    try:
        files, others = _list_files(path)
    except OSError as error:
        yield BadFile(unreadable(Path(error.filename or path), error))
        return
    _notice_misnamed(others)
    if not files:
        yield BadFile(Problem(str(path), 1, _("this folder holds no .yaml file")))
    # A zip or a folder may hold other programs' YAML too. That is an error only if it holds no pack.
    foreign: list[tuple[str, Node | BadFile]] = []
    has_pack = False
    for file in files:
        if (real := os.path.realpath(file)) in seen:
            has_pack = True
            continue
        seen.add(real)
        try:
            for name, raw, tree in _trees_in(file):
                if _is_meant_as_pack(raw, tree):
                    has_pack = True
                    yield tree
                else:
                    foreign.append((name, tree))
        except BadFile as bad:
            if file.suffix.lower() == ZIP and file != path and len(files) > 1 and _holds_no_yaml(file):
                give_notice(bad.problems[0])  # A pack's folder may keep its pictures in a zip.
            else:
                yield bad
    for name, tree in foreign:
        if not has_pack:
            yield tree
        elif isinstance(tree, Node) and tree.get("format") and is_record(tree):
            give_notice(Problem(name, 1, _("not read, as it is a record, not a pack")))
        else:
            give_notice(Problem(name, 1, _("not read, as it is no pack; a pack starts with 'format: 1'")))


def pack_files(path: Path) -> list[Path]:
    """Return a pack's YAML files and zips, skipping hidden files and links to folders. Raises OSError."""
    return _list_files(path)[0]


def _list_files(path: Path) -> tuple[list[Path], list[Path]]:
    """Return a pack's YAML files and zips, and separately its other files."""
    if not path.is_dir():
        return [path], []
    found: list[Path] = []
    others: list[Path] = []
    for folder, folders, names in os.walk(path, onerror=_raise):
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


def _trees_in(path: Path) -> Iterator[tuple[str, bytes, Node | BadFile]]:
    """Yield the name, bytes and tree of a YAML file, or of each one in a zip.

    Raises BadFile if the whole file is unusable. The limits of one file apply to a zip as a whole.
    """
    raw = _read(path)
    files = [(path, raw)]
    if path.suffix.lower() == ZIP or raw.startswith(_ZIP_STARTS):
        held = _members(raw, path)
        _notice_misnamed(file for file, content in held if content is None)
        if not (files := [(file, content) for file, content in held if content is not None]):
            raise BadFile(Problem(str(path), 1, _("this zip holds no .yaml file")))
    # Only aliases can give a file more nodes than bytes.
    spare = MOST_NODES + sum(len(content) for _file, content in files)
    for file, content in files:
        try:
            tree = parse(content, str(file))
        except BadFile as bad:
            yield str(file), content, bad
            continue
        if (spare := spare - tree.size) < 0:
            cause = _("more than {most:,} values, with aliases expanded", most=MOST_NODES)
            raise BadFile(Problem(str(path), 1, cause))
        yield str(file), content, tree


def _is_meant_as_pack(raw: bytes, tree: Node | BadFile) -> bool:
    """Return whether a file has a pack's `format` line, even mistyped, or looks like a pack without it."""
    if isinstance(tree, BadFile) or tree.pairs is None:
        return bool(_FORMAT_LINE.search(raw.replace(b"\0", b"")))
    if written := tree.get("format"):
        return fold(written.text or "").isdigit() and not is_record(tree)
    return all(it.pairs and it.pairs[0][1].pairs for _section, it in tree.pairs)


def _members(raw: bytes, path: Path) -> list[tuple[Path, bytes | None]]:
    from game.packs import zips  # Imported late, since most starts do not need zipfile.

    def shown(parts: tuple[str, ...]) -> bool:
        return not any(map(stray_files.is_system_file, parts))

    held = zips.members(raw, str(path), lambda parts: shown(parts) and _is_yaml(parts[-1]))
    return [(Path(path, *parts), content) for parts, content in held if shown(parts)]


def _holds_no_yaml(archive: Path) -> bool:
    """Return whether a zip cannot be opened or has no YAML in it."""
    with suppress(BadFile):
        return all(content is None for _file, content in _members(_read(archive), archive))
    return True


def _is_yaml(name: str) -> bool:
    return name.lower().endswith(SUFFIXES)


def _notice_misnamed(others: Iterable[Path]) -> None:
    """Give a notice for each file that looks like a misnamed pack. Notes and pictures get none."""
    for file in others:
        if stray_files.looks_like_pack(file.name):
            give_notice(Problem(str(file), 1, stray_files.advice(file.name)))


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


def unreadable(path: Path, error: OSError) -> Problem:
    return Problem(str(path), 1, _("cannot be read: {why}", why=error.strerror or error))


def unwritable(path: Path, error: OSError) -> Problem:
    return Problem(str(path), 1, _("cannot be written: {why}", why=error.strerror or error))


def _is_pipe(path: Path) -> bool:
    """Return whether the path is a pipe or a device."""
    with suppress(OSError):
        return path.exists() and not path.is_file() and not path.is_dir()
    return False


def _raise(error: OSError) -> None:
    raise error


def _bytes_of(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(MOST_BYTES + 1)
