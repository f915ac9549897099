"""Turns a finished draft into a pack, a file for a friend, or a PDF."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game import folders
from game.dungeon.editor.card_panel import LONGEST_NAME
from game.dungeon.editor.drafts import edits
from game.dungeon.editor.drafts.checked_draft import CheckedDraft
from game.dungeon.editor.drafts.open_draft import OpenDraft
from game.dungeon.editor.drafts.pack_text import standalone_text
from game.dungeon.paper import files
from game.dungeon.rules.schema import DUNGEONS
from game.dungeon.setup.print_dialog import PrintOffer
from game.packs.problems import BadFile
from game.scenes.app import App
from game.scenes.packs.pack_list import report
from game.storage.atomic_files import write_new
from game.ui.dialogs.dialog import Answer, FileMessage, Message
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
        self.save(self._write_export)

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
        try:
            manager.read_again()
            if bad := manager.folder.skipped.get(path):
                raise bad
            if path.stem in self._app.library[DUNGEONS]:  # Else the loading was refused or skipped.
                then(path)
        except OSError as error:
            self._app.tell(_("It could not be saved"), error.strerror or str(error))
        except BadFile as bad:
            report(self._window, bad, Path(bad.problems[0].file))

    def _tell_saved(self, earlier: str | None, path: Path) -> None:
        name = local(self._app.library[DUNGEONS][path.stem].name)
        text = _("“{name}” is now under Yours on the title screen. Its pack is this file:", name=name)
        if earlier not in (None, path.stem) and earlier in self._app.library[DUNGEONS]:
            text = _("Its earlier pack was changed elsewhere, and is left as it is.") + f"\n{text}"
        self._window.push(
            FileMessage(self._window, _("Saved"), f"{text}\n{folders.shown(path)}", icon="book")
        )

    def _write_export(self, _saved: Path) -> None:
        pack = standalone_text(self._opened.draft, self._opened.checked.key, self._opened.library)
        path = write_new(files.folder() / f"{files.file_name(self._opened.name)}.yaml", pack)
        text = _("Send this file. Whoever gets it drops it on their window.")
        self._window.push(
            FileMessage(self._window, _("Exported"), f"{text}\n{folders.shown(path)}", icon="scroll")
        )
