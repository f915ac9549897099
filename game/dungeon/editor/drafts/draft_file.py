"""The file that keeps the editor's drafts, and records which packs the editor wrote."""

from pathlib import Path
from typing import Literal

from msgspec import Struct, field

from game import folders
from game.dungeon.editor.drafts.draft import Draft
from game.dungeon.rules.checks.maps import layout_faults
from game.packs.fields import Id
from game.packs.files import read_tree
from game.packs.problems import BadFile, Problem
from game.packs.yaml.reader import check_format
from game.storage.player_files import PlayerFiles
from game.storage.typed_file import JsonFormat, Stored

DRAFT_FORMAT = 2


class SavedPack(Struct, frozen=True):
    """One version of a pack that the editor wrote."""

    id: Id  # of the dungeon, and the stem of its file
    digest: str
    medals_for: str = ""  # as in its draft


class KeptDraft(Struct, frozen=True):
    draft: Draft
    pack: SavedPack | None = None  # the version that it was opened from or last saved as
    drawn_on: bool = False


class DraftFile(Struct, frozen=True):
    format: Literal[2] = 2
    drafts: tuple[KeptDraft, ...] = ()  # the last changed first
    packs: tuple[SavedPack, ...] = ()  # the last saved first
    deleted: tuple[KeptDraft, ...] = ()  # the last deleted first


class _MarkedDraft(Draft, frozen=True):
    mark: str = ""


class _Format1(Struct, frozen=True):
    """The first format held one draft, which found its pack by a random mark."""

    format: Literal[1] = 1
    draft: _MarkedDraft | None = None
    written: dict[str, SavedPack] = field(default_factory=dict)

    def migrated(self) -> DraftFile:
        packs = tuple(reversed(self.written.values()))
        if (old := self.draft) is None:
            return DraftFile(packs=packs)
        draft = Draft(old.sheet, old.card, old.borrowed, old.twist)
        return DraftFile(drafts=(KeptDraft(draft, self.written.get(old.mark), True),), packs=packs)


class _DraftFormat(JsonFormat[DraftFile]):
    def read(self, path: Path) -> DraftFile:
        file = self.read_quickly(path)
        if file is None:
            first = check_format(read_tree(path), DRAFT_FORMAT) == 1
            file = JsonFormat(_Format1, 1).read(path).migrated() if first else super().read(path)
        # A sheet that cannot be laid out is damage, since no stroke makes one.
        if faults := [
            fault for kept in file.drafts + file.deleted for fault in layout_faults((), kept.draft.sheet)
        ]:
            raise BadFile(*(Problem(str(path), 1, fault.cause) for fault in faults))
        return file


def open_drafts(files: PlayerFiles) -> Stored[DraftFile]:
    return files.open(folders.draft(), _DraftFormat(DraftFile, DRAFT_FORMAT))
