"""Saves a field, a battle or a puzzle as a pack, and asks before one that is not saved is left."""

from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path

from game.packs.fields import PACK_FORMAT
from game.packs.renaming import distinct_name
from game.packs.writer import to_yaml
from game.scenes.app import App
from game.scenes.packs.pack_list import report
from game.storage.ids import new_id
from game.storage.packs.pack_folder import keep
from game.ui.dialogs.dialog import Answer, Message
from game.ui.scene import Scene
from game.words import _, local

Sections = Mapping[str, Mapping[str, object]]


def save(
    app: App,
    section: str,
    name: str,
    define: Callable[[str, str], Sections],
    then: Callable[[str], object] | None = None,
    play: Callable[[str], object] | None = None,
    earlier: tuple[str, Path] | None = None,
) -> None:
    """Write the pack that `define` returns for an id and a name, and say whether that worked.

    A name that is taken gets a number. `earlier` is the id and the pack of which this is a new version.
    `then` and `play` are given the id once the pack is in play.
    """
    app.pack_manager.read_again()  # Another window may have saved something under this name.
    key = earlier[0] if earlier else new_id(name, "pack")
    taken = (it.name for id, it in app.library.section(section).items() if id != key)
    name = local(distinct_name(name, taken))
    text = to_yaml({"format": PACK_FORMAT, **define(key, name)})
    try:
        path = keep(f"{key}.yaml", text.encode(), earlier[1:] if earlier else ()).path
    except OSError as error:
        app.tell(_("It could not be saved"), error.strerror or str(error))
        return
    app.pack_manager.read_again()
    if bad := app.pack_manager.folder.skipped.get(path):
        report(app.window, bad, path)
        return
    if then:
        then(key)
    app.pack_manager.tell_saved(name, path, partial(play, key) if play else None)


class MakerScreen(Scene):
    """A screen that asks first if Back, quitting or a dropped file would lose what has been made on it."""

    def __init__(self, app: App) -> None:
        self.app, window = app, app.window
        self._question: Message | None = None
        self._usual = quit, open_file = window.on_close, window.on_file
        window.on_close = partial(self._ask_before, quit)
        window.on_file = lambda path: self._ask_before(partial(open_file, path)) if open_file else None

    @property
    def unsaved(self) -> bool:
        raise NotImplementedError

    def cancel(self) -> None:
        self._ask_before(self.app.window.pop)

    def close(self) -> None:
        self.app.window.on_close, self.app.window.on_file = self._usual

    def _ask_before(self, leave: Callable[[], object]) -> None:
        window = self.app.window
        if not self.unsaved:
            leave()
        elif self._question not in window.scenes:
            answers = [
                Answer("leave", _("Leave without saving"), leave),
                Answer("stay", _("Go on making it")),
            ]
            text = _("What you have made here will be lost.")
            self._question = Message(window, _("Leave without saving?"), text, answers)
            window.push(self._question)
