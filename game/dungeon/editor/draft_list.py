"""The dialog that lists the drafts and the saved dungeons, to open or delete one."""

from collections.abc import Callable
from functools import partial

from game.drawing.palette import FAINT_INK
from game.drawing.theme import BODY, SMALL, TIGHT
from game.dungeon.editor.drafts.checked_draft import CheckedDraft
from game.dungeon.editor.drafts.draft import draft_name, fitted
from game.dungeon.editor.drafts.draft_file import KeptDraft
from game.dungeon.editor.drafts.open_draft import OpenDraft
from game.dungeon.rules.rulebook import Rulebook
from game.dungeon.setup.dungeon_list import MapGallery, named_map
from game.ui.canvas import Canvas
from game.ui.dialogs.dialog import Answer
from game.ui.layout import Item, aligned, column, grow, pad, row, space, stack
from game.ui.widgets import tooltips
from game.ui.widgets.controls import SMALL_CONTROL_HEIGHT, Button
from game.ui.widgets.labels import Label
from game.ui.widgets.panels import choice_card
from game.ui.window import Window
from game.words import _


class DraftList(MapGallery):
    def __init__(
        self,
        window: Window,
        opened: OpenDraft,
        begin: Callable[[KeptDraft], object],
        delete: Callable[[KeptDraft], object],
        new: Callable[[], object],
    ) -> None:
        answers = [Answer("new", _("New…"), new, "ui-plus"), Answer("back", _("Back to the editor"))]
        super().__init__(window, _("Your dungeons"), answers)
        self._opened, self._begin, self._delete = opened, begin, delete
        self.packs_changed()

    def packs_changed(self) -> None:
        self._drafts = self._opened.drafts()
        self._listed = [*self._drafts, *self._opened.saved_dungeons()]
        self._books: dict[int, Rulebook] = {}
        self.pager.count = len(self._listed)

    def body(self, canvas: Canvas) -> Item:
        if not self._listed:
            return Label(_("Whatever you draw is kept here."), BODY, "centre")
        return super().body(canvas)

    def foot(self) -> Item:
        if not (deleted := self._opened.last_deleted):
            return super().foot()
        label, restore = _("Bring back “{name}”", name=draft_name(deleted.draft)), self._opened.restore
        back = Button("restore", label, partial(self._change, restore, deleted), icon="ui-undo", name=True)
        return row(grow(aligned(back, "start")), super().foot())

    def card(self, place: int) -> Item:
        kept, library, is_draft = self._listed[place], self._opened.library, place < len(self._drafts)
        if place not in self._books:
            self._books[place] = CheckedDraft(fitted(kept.draft, library), library).book
        is_open = self._opened.is_open(kept)
        face = column(
            named_map(draft_name(kept.draft), self._books[place], (96, 150)),
            row(
                Label(_("A draft") if is_draft else _("In a pack"), SMALL.italic.soft),
                space(0, SMALL_CONTROL_HEIGHT),
            ),
            gap=0,
        )
        choose = partial(self.close_and, None if is_open else partial(self._begin, kept))
        card = choice_card(f"from:{place}", face, choose, chosen=is_open, edge=FAINT_INK, padding=(6, 6))
        if not is_draft:
            return card
        delete, tip = partial(self._change, self._delete, kept), tooltips.says(_("Delete this draft"))
        button = Button(f"delete:{place}", "", delete, icon="ui-delete", small=True, tip=tip)
        return stack(card, pad(aligned(button, "end", "end"), TIGHT))

    def _change(self, act: Callable[[KeptDraft], object], kept: KeptDraft) -> None:
        act(kept)
        self.packs_changed()
