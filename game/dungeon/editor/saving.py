"""Turns a finished draft into a pack, a file for a friend, or a PDF."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.dungeon.editor.card_panel import LONGEST_NAME
from game.dungeon.editor.drafts import edits
from game.dungeon.editor.drafts.checked_draft import CheckedDraft
from game.dungeon.editor.drafts.open_draft import OpenDraft
from game.dungeon.rules.schema import DUNGEONS
from game.dungeon.setup.print_dialog import PrintOffer
from game.scenes.app import App
from game.scenes.packs.pack_list import report
from game.ui.dialogs.dialog import Answer, Message
from game.ui.dialogs.name_dialog import NameDialog
from game.words import _, local


class DraftSaving:
    """Saves, exports and prints the draft. Each raises Refused while the draft has mistakes."""

    def __init__(self, app: App, opened: OpenDraft) -> None:
        self._app, self._window, self._opened = app, app.window, opened

    def print(self) -> None:
        self._opened.playable()
        checked = CheckedDraft(
            edits.with_card(self._opened.draft, name=self._opened.name), self._opened.library
        )
        self._window.push(PrintOffer(self._app, checked.library, checked.key))

    def export(self) -> None:
        self.save(lambda pack: self._app.pack_manager.export(pack, self._opened.name))

    def save(self, then: Callable[[Path], None] | None = None) -> None:
        """Save the pack. It first asks for a name if need be, and whether a renamed dungeon is a new one."""
        opened = self._opened
        key, name, former = opened.playable().key, local(opened.draft.card.name), opened.saved_name
        others = {local(card.name) for other, card in opened.library[DUNGEONS].items() if other != key}

        def write(as_new: bool = False) -> None:
            earlier = None if as_new else key
            opened.save(partial(self._load_saved, then or partial(self._tell_saved, earlier)), as_new)

        def name_and_write(named: str) -> None:
            if named != name:
                opened.change(edits.with_card(opened.draft, name=named))
            if former in (None, named):
                write()
                return
            text = _(
                "You saved this dungeon as “{former}”. Should “{name}” replace it?", former=former, name=named
            )
            answers = [
                Answer("cancel", _("Cancel")),
                Answer("replace", _("Replace"), write),
                Answer("keep-both", _("Keep both"), partial(write, as_new=True)),
            ]
            self._window.push(Message(self._window, _("The name has changed"), text, answers, icon="book"))

        if name and (name not in others or name == former):
            name_and_write(name)
            return
        about = (
            _("Another dungeon has this name already.")
            if name
            else _("It goes by this name in the list of dungeons.")
        )
        naming = NameDialog(self._window, _("Name your dungeon"), about, opened.name, name_and_write)
        naming.field.longest = LONGEST_NAME
        self._window.push(naming)

    def _load_saved(self, then: Callable[[Path], None], path: Path) -> None:
        manager = self._app.pack_manager
        manager.read_again()
        if bad := manager.folder.skipped.get(path):
            report(self._window, bad, Path(bad.problems[0].file))
        elif path.stem in self._app.library[DUNGEONS]:  # Else the loading was refused or skipped.
            then(path)

    def _tell_saved(self, earlier: str | None, path: Path) -> None:
        name = local(self._app.library[DUNGEONS][path.stem].name)
        left = earlier not in (None, path.stem) and earlier in self._app.library[DUNGEONS]
        remark = _("Its earlier pack was changed elsewhere, and is left as it is.") if left else ""
        self._app.pack_manager.tell_saved(name, path, remark=remark)
