"""Writes a pack as one file for a friend, with a copy of whatever it uses of the player's other packs."""

import io
import tempfile
import zipfile
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from game import folders
from game.packs import stray_files, zips
from game.packs.fields import PACK_FORMAT, compose
from game.packs.files import SUFFIXES, ZIP, is_zip
from game.packs.library import Definitions
from game.packs.limits import MOST_BYTES
from game.packs.notices import without_notices
from game.packs.problems import BadFile, Problem
from game.packs.yaml.tree import Node
from game.packs.yaml.writer import tree_to_yaml
from game.playthrough.library import load_library
from game.storage.atomic_files import write_new
from game.storage.ids import file_name
from game.storage.packs.needs import needs
from game.words import _


class Exported(NamedTuple):
    path: Path
    lenders: list[Path]


def export(pack: Path, others: Sequence[Path], title: str = "") -> Exported:
    """Write a file that is named after the `title`, or else after the pack.

    Raises OSError, or BadFile if the file would not load for someone who has no other pack.
    """
    lent = needs([pack], others, whole=False)
    if lent or pack.is_dir():
        # A zip is read in name order, and what is borrowed must come before any change to it.
        files = {"borrowed.yaml": _copies(list(lent.values())).encode("utf-8", "replace")} if lent else {}
        files |= {compose(folders.shown(Path("pack", it))): content for it, content in _files(pack)}
        name, content = (pack.name if pack.is_dir() else pack.stem) + ZIP, _zipped(files)
    else:
        name, content = pack.name, pack.read_bytes()
    name = file_name(title) + Path(name).suffix if title else name
    with tempfile.TemporaryDirectory() as folder, without_notices():
        (trial := Path(folder, name)).write_bytes(content)
        load_library([trial])
    return Exported(write_new(folders.exports() / name, content), list(lent))


def _files(pack: Path) -> Iterator[tuple[Path, bytes]]:
    """Yield a pack's files, notes and pictures too. Zips are unpacked, as none is read within a zip."""
    total, files = 0, sorted(pack.rglob("*")) if pack.is_dir() else [pack]
    for file in files:
        within = file.relative_to(pack if pack.is_dir() else pack.parent)
        unzipped = file != pack and file.suffix.lower() == ZIP and _has_unzipped_copy(file, files)
        if not file.is_file() or unzipped or any(map(stray_files.is_system_file, within.parts)):
            continue
        if (total := total + file.stat().st_size) > MOST_BYTES:
            raise BadFile(Problem(str(pack), 1, _("larger than {most} MB", most=MOST_BYTES // 2**20)))
        if file.suffix.lower() == ZIP or (file == pack and is_zip(file)):
            for parts, content in zips.members(file.read_bytes(), str(file), lambda _parts: True):
                yield Path(*(() if file == pack else within.parts), *parts), content or b""
        else:
            yield within, file.read_bytes()


def _has_unzipped_copy(archive: Path, files: Sequence[Path]) -> bool:
    return any(archive.with_suffix(suffix) in files for suffix in ("", *SUFFIXES))


def _copies(lent: Sequence[Definitions]) -> str:
    def text(words: str) -> Node:
        return Node("", 1, words)

    sections: dict[str, list[tuple[Node, Node]]] = {}
    for (section, key), node in (it for held in lent for it in held.items()):
        pairs = [(text("borrowed"), text("true")), *(node.without("borrowed").pairs or ())]
        sections.setdefault(section, []).append((text(key), Node("", 1, pairs=pairs)))
    written = [(text(section), Node("", 1, pairs=pairs)) for section, pairs in sections.items()]
    return tree_to_yaml(Node("", 1, pairs=[(text("format"), text(str(PACK_FORMAT))), *written]))


def _zipped(files: dict[str, bytes]) -> bytes:
    with zipfile.ZipFile(buffer := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return buffer.getvalue()
