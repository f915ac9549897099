"""The draft in hand with its undo, kept on disk at every change, and the packs saved from drafts."""

import hashlib
import itertools
import os
import re
import secrets
from contextlib import suppress
from pathlib import Path
from typing import Literal

from msgspec import Struct, field
from msgspec.structs import replace

from game import folders
from game.dungeon.editor.draft import UNSAVED, Draft, fitted
from game.dungeon.editor.pack import pack_text
from game.dungeon.editor.proof import Proof
from game.dungeon.rules.map_checks import layout_faults
from game.dungeon.rules.schema import DUNGEONS, SHEETS, TWISTS
from game.packs.fields import Id
from game.packs.library import Library
from game.packs.problems import BadFile, Problem
from game.rules.setups import Refused
from game.storage.notices import Notices
from game.storage.stored import JsonFormat, Stored
from game.storage.whole_files import contents, write_whole
from game.words import _, local

DRAFT_FORMAT = 1


class Written(Struct, frozen=True):
    id: Id  # of the dungeon, and the stem of its file
    digest: str


class DraftFile(Struct, frozen=True):
    format: Literal[1] = 1
    draft: Draft | None = None
    written: dict[str, Written] = field(default_factory=dict)  # by the mark of the draft


class _DraftFormat(JsonFormat[DraftFile]):
    """A sheet that cannot be laid is damage, since no stroke makes one."""

    def read(self, path: Path) -> DraftFile:
        file = super().read(path)
        if file.draft and (faults := layout_faults((), file.draft.sheet)):
            raise BadFile(*(Problem(str(path), 1, fault.cause) for fault in faults))
        return file


class Desk:
    def __init__(self, library: Library, notices: Notices, first: Draft) -> None:
        """`first` is the draft if none was kept."""
        self._stored = Stored(folders.draft(), _DraftFormat(DraftFile, DRAFT_FORMAT), notices)
        self._past: list[Draft] = []
        self._future: list[Draft] = []
        self._run = ""
        kept = self._stored.value.draft
        self.resumed, self.draft = kept is not None, kept or _marked(first)
        self._begun = None if kept else self.draft
        self.restock(library)

    def restock(self, library: Library) -> None:
        self.library = library
        self._take(self.draft)

    @property
    def drawn_on(self) -> bool:
        return self.draft != self._begun

    @property
    def saved(self) -> bool:
        """Whether the draft is as it was last saved in a pack."""
        written = self._written
        return written is not None and written.digest == self._digest and written.id in self.library[DUNGEONS]

    @property
    def name(self) -> str:
        """The draft's name, or a stand-in until it has one."""
        return local(self.draft.card.name) or _("A new dungeon")

    def checked(self) -> Proof:
        """The proof of a draft that can be played. Raises Refused while it has mistakes."""
        if self.proof.mistakes:
            raise Refused(_("First mend the mistakes that are marked in red"))
        return self.proof

    def begin(self, draft: Draft) -> None:
        self.change(draft if draft.mark else _marked(draft))
        self._begun = self.draft

    def change(self, draft: Draft, run: str = "") -> bool:
        """Returns whether anything changed. A `run` of changes, as in typing, is undone as one."""
        if draft == self.draft:
            return False
        if not run or run != self._run:
            self._past.append(self.draft)
        self._future, self._run = [], run
        self._take(draft)
        self._keep()
        return True

    def undo(self) -> None:
        self._step(self._past, self._future, _("Nothing to undo"))

    def redo(self) -> None:
        self._step(self._future, self._past, _("Nothing to redo"))

    def own(self) -> list[Draft]:
        """The dungeons that were saved here and that nobody has changed since, ready to be edited again."""
        cards, sheets = self.library[DUNGEONS], self.library[SHEETS]
        return [
            Draft(
                sheets[card.sheet], card, card.sheet != written.id, mark, self.library[TWISTS].get(written.id)
            )
            for mark, written in reversed(self._stored.value.written.items())
            if (card := cards.get(written.id)) and _untouched(written)
        ]

    def save(self) -> Path:
        """Write the pack: over its own file if that is as it was left, else in a new one. Raises OSError."""
        if self.proof.mistakes:
            raise Refused(self.proof.mistakes[0].text)
        key = self._written.id if self._written and _untouched(self._written) else self._free_id()
        text, mark = pack_text(self.draft, key), self.draft.mark
        write_whole(_file(key), text)
        written = Written(key, _digest(text.encode("utf-8", "replace")))
        self._stored.change(lambda it: replace(it, draft=self.draft, written=it.written | {mark: written}))
        self._take(self.draft)
        return _file(key)

    def keep_trying(self) -> None:
        """Save the draft if the disk refused it before."""
        self._stored.save()

    @property
    def _written(self) -> Written | None:
        return self._stored.value.written.get(self.draft.mark)

    def _step(self, source: list[Draft], other: list[Draft], refusal: str) -> None:
        if not source:
            raise Refused(refusal)
        other.append(self.draft)
        self._run = ""
        self._take(source.pop())
        self._keep()

    def _take(self, draft: Draft) -> None:
        self.draft = fitted(draft, self.library)
        self.proof = Proof(self.draft, self.library, self._written.id if self._written else UNSAVED)
        self._digest = _digest(self.proof.text.encode("utf-8", "replace"))

    def _keep(self) -> None:
        draft = self.draft
        self._stored.change(lambda it: replace(it, draft=draft))

    def _free_id(self) -> str:
        """An id that nothing has yet. "my" keeps it from being a code's, or a name that Windows reserves."""
        words = re.findall("[a-z0-9]+", local(self.draft.card.name).lower()) or ["dungeon"]
        stem = "-".join(["my", *words[words[0] == "my" :]])[:40].rstrip("-")
        taken = {*self.library.ids("dungeons"), *self.library.ids("sheets")}
        keys = itertools.chain([stem], (f"{stem}-{number}" for number in itertools.count(2)))
        return next(key for key in keys if key not in taken and not os.path.lexists(_file(key)))


def _marked(draft: Draft) -> Draft:
    return replace(draft, mark=secrets.token_hex(6))


def _file(key: str) -> Path:
    return folders.packs() / f"{key}.yaml"


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def _untouched(written: Written) -> bool:
    with suppress(OSError):
        return _digest(contents(_file(written.id)) or b"") == written.digest
    return False
