"""What the window asks and says when a pack is switched off or on, removed or exported."""

from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

from game import folders
from game.storage.packs.export import Exported
from game.ui.dialogs.dialog import Answer, FileMessage, Message
from game.ui.system import open_file
from game.ui.window import Window
from game.words import _, listed, ngettext


def pack_names(packs: Iterable[Path]) -> str:
    return listed([folders.shown(Path(pack.name)) for pack in packs])


def needed_question(
    window: Window, pack: Path, users: Sequence[Path], removing: bool, go_on: Callable[[], object]
) -> Message:
    text = ngettext(
        "{others} cannot be played without {pack}, so it will be switched off.",
        "{others} cannot be played without {pack}, so they will be switched off.",
        len(users),
        others=pack_names(users),
        pack=pack_names([pack]),
    )
    answers = [
        Answer("cancel", _("Cancel")),
        Answer("go-on", _("Remove") if removing else _("Switch off"), go_on),
    ]
    return Message(window, _("Another pack needs this one"), text, answers, "book")


def needs_question(
    window: Window, pack: Path, lenders: Sequence[Path], go_on: Callable[[], object]
) -> Message:
    text = ngettext(
        "{pack} needs {others}, which will be switched on too.",
        "{pack} needs {others}, which will all be switched on too.",
        len(lenders),
        others=pack_names(lenders),
        pack=pack_names([pack]),
    )
    answers = [Answer("cancel", _("Cancel")), Answer("go-on", _("Switch on"), go_on)]
    return Message(window, _("This pack needs another"), text, answers, "book")


def exported_message(window: Window, exported: Exported) -> Message:
    lines = [_("Send this file. Whoever gets it drops it on their window."), folders.shown(exported.path)]
    if exported.lenders:
        lines.append(_("It includes what it needs from {packs}.", packs=pack_names(exported.lenders)))
    show = Answer("folder", _("Open the folder"), lambda: open_file.show(exported.path.parent), closes=False)
    return FileMessage(window, _("Exported"), "\n".join(lines), [show, Answer("ok", _("OK"))], "scroll")
