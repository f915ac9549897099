"""The draft that is open in the editor, with its undo. It is kept on disk at every change."""

import hashlib
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from msgspec.structs import replace

from game import folders
from game.dungeon.editor.drafts.checked_draft import CheckedDraft
from game.dungeon.editor.drafts.draft import UNSAVED, USUAL_SIZE, Draft, blank, draft_name, fitted
from game.dungeon.editor.drafts.draft_file import DraftFile, KeptDraft, SavedPack, open_drafts
from game.dungeon.editor.drafts.pack_text import pack_text
from game.dungeon.rules.schema import DUNGEONS, SHEETS, TWISTS
from game.packs.library import Library
from game.rules.setups import Refused
from game.storage.atomic_files import contents, write_whole
from game.storage.ids import new_id
from game.storage.locking import locked
from game.storage.player_files import PlayerFiles
from game.words import _, local

_MOST_DELETED = 20  # drafts that can be brought back


class OpenDraft:
    def __init__(self, library: Library, files: PlayerFiles, first: Draft) -> None:
        """Open the draft that was changed last, or `first` if none was kept."""
        self.library, self._queue, self._stored = library, files.queue, open_drafts(files)
        self._past: list[Draft]
        self._future: list[Draft]
        self._run: str
        self.resumed = bool(self._stored.value.drafts)
        self._open(self._stored.value.drafts[0] if self.resumed else KeptDraft(first))

    def packs_changed(self, library: Library) -> None:
        self.library = library
        self._check(self.draft)

    @property
    def saved(self) -> bool:
        """Whether the draft is as it was last saved in a pack."""
        pack = self._kept.pack
        return bool(pack and pack.id in self.library[DUNGEONS] and pack.digest == _digest(self.checked.text))

    @property
    def kept(self) -> bool:
        """Whether the disk has taken every change to the draft."""
        return not (self._stored.waiting and self._queue.unsaved)

    @property
    def name(self) -> str:
        return draft_name(self.draft)

    @property
    def saved_name(self) -> str | None:
        """The name of the dungeon that saving would replace, if there is one."""
        pack = self._kept.pack
        card = self.library[DUNGEONS].get(pack.id) if pack and _unchanged_content(pack) else None
        return local(card.name) if card else None

    def playable(self) -> CheckedDraft:
        """Return the checked draft. Raises Refused while it has mistakes."""
        if self.checked.mistakes:
            raise Refused(_("First mend the mistakes that are marked in red"))
        return self.checked

    def begin(self, kept: KeptDraft) -> None:
        """Open another draft. The present one is kept if it has work that no pack holds."""
        left = self._kept if self.saved or not self._kept.drawn_on else None
        self._stored.change(lambda file: _with_draft(file, kept, instead_of=left))
        self._open(kept)

    def change(self, draft: Draft, run: str = "") -> bool:
        """Replace the draft, and return whether it differs. A `run` of changes, as in typing, is one undo."""
        if draft == self.draft:
            return False
        if not run or run != self._run:
            self._past.append(self.draft)
        self._future, self._run = [], run
        self._set_draft(draft)
        return True

    def undo(self) -> None:
        self._step(self._past, self._future, _("Nothing to undo"))

    def redo(self) -> None:
        self._step(self._future, self._past, _("Nothing to redo"))

    def drafts(self) -> list[KeptDraft]:
        """Return the drafts with work that no pack holds, here or in another window."""
        self._stored.reread()
        return list(filter(_has_unsaved_work, self._stored.value.drafts))

    def is_open(self, kept: KeptDraft) -> bool:
        return kept == self._kept or (self.saved and not kept.drawn_on and kept.pack == self._kept.pack)

    def delete(self, kept: KeptDraft) -> None:
        """Set a draft aside, but not its pack. If it is the open one, the next or a blank one is opened."""

        def set_aside(file: DraftFile) -> DraftFile:
            drafts = tuple(it for it in file.drafts if it != kept)
            return replace(file, drafts=drafts, deleted=(kept, *file.deleted)[:_MOST_DELETED])

        self._stored.change(set_aside)
        if kept == self._kept:
            self._open(next(iter(self.drafts()), KeptDraft(blank(self.library, *USUAL_SIZE))))

    @property
    def last_deleted(self) -> KeptDraft | None:
        return next(iter(self._stored.value.deleted), None)

    def restore(self, kept: KeptDraft) -> None:
        def bring_back(file: DraftFile) -> DraftFile:
            deleted = tuple(it for it in file.deleted if it != kept)
            return replace(_with_draft(file, kept, instead_of=None), deleted=deleted)

        self._stored.change(bring_back)

    def saved_dungeons(self) -> list[KeptDraft]:
        """Return the dungeons that the editor saved and that nobody has changed since, ready to be edited."""
        cards, sheets, twists = self.library[DUNGEONS], self.library[SHEETS], self.library[TWISTS]
        return [
            KeptDraft(
                Draft(sheets[card.sheet], card, card.sheet != pack.id, twists.get(pack.id), pack.medals_for),
                pack,
            )
            for pack in self._stored.value.packs
            if (card := cards.get(pack.id)) and _unchanged_content(pack)
        ]

    def save(self, then: Callable[[Path], object], as_new: bool = False) -> None:
        """Write the draft as a pack, and give `then` its file once the disk has taken it.

        It replaces only the version that this draft came from, and a copy of that is kept.
        """
        if self.checked.mistakes:
            raise Refused(self.checked.mistakes[0].text)
        draft, former, opening = self.draft, None if as_new else self._kept.pack, self._opening
        fresh_id = new_id(local(draft.card.name), "dungeon")

        def write() -> None:
            pack = _write_pack(draft, former, fresh_id)
            self._stored.change(
                lambda file: replace(file, packs=(pack, *(it for it in file.packs if it.id != pack.id)))
            )
            if opening is self._opening:
                self._keep(replace(self._kept, pack=pack))
            then(_file(pack.id))

        self._queue.save(opening, _file(fresh_id), write)

    def _open(self, kept: KeptDraft) -> None:
        self._kept, self._run = kept, ""
        self._opening = object()  # It tells a write that has waited whether its draft is still open.
        self._past, self._future = [], []
        self._check(kept.draft)

    def _step(self, source: list[Draft], other: list[Draft], refusal: str) -> None:
        if not source:
            raise Refused(refusal)
        other.append(self.draft)
        self._run = ""
        self._set_draft(source.pop())

    def _set_draft(self, draft: Draft) -> None:
        self._keep(KeptDraft(fitted(draft, self.library), self._kept.pack, drawn_on=True))

    def _keep(self, kept: KeptDraft) -> None:
        """Replace only this window's version, so that what another window made of the same draft stays."""
        former, self._kept = self._kept, kept
        self._stored.change(lambda file: _with_draft(file, kept, instead_of=former))
        self._check(kept.draft)

    def _check(self, draft: Draft) -> None:
        self.draft = fitted(draft, self.library)
        self.checked = CheckedDraft(
            self.draft, self.library, self._kept.pack.id if self._kept.pack else UNSAVED
        )


def _with_draft(file: DraftFile, kept: KeptDraft, instead_of: KeptDraft | None) -> DraftFile:
    return replace(file, drafts=(kept, *(it for it in file.drafts if it not in (kept, instead_of))))


def _has_unsaved_work(kept: KeptDraft) -> bool:
    pack = kept.pack
    in_pack = pack and _unchanged_content(pack) and _digest(pack_text(kept.draft, pack.id)) == pack.digest
    return kept.drawn_on and not in_pack


def _write_pack(draft: Draft, former: SavedPack | None, fresh_id: str) -> SavedPack:
    with locked():
        replaced = _unchanged_content(former) if former else None
        key = former.id if former and replaced else fresh_id
        pack = SavedPack(key, _digest(text := pack_text(draft, key)), draft.medals_for)
        if former and replaced and former.digest != pack.digest:
            write_whole(folders.replaced_packs() / f"{key}-{former.digest[:8]}.yaml", replaced, wait=False)
        write_whole(_file(key), text, wait=False)
    return pack


def _file(key: str) -> Path:
    return folders.packs() / f"{key}.yaml"


def _digest(content: str | bytes) -> str:
    return hashlib.sha256(
        content.encode("utf-8", "replace") if isinstance(content, str) else content
    ).hexdigest()


def _unchanged_content(pack: SavedPack) -> bytes | None:
    """Return the bytes of a pack's file, if it still holds this version."""
    with suppress(OSError):
        if (content := contents(_file(pack.id))) and _digest(content) == pack.digest:
            return content
    return None
