"""The packs that the window's new games are played from."""

import itertools
from collections.abc import Callable, Sequence
from pathlib import Path

from game import folders
from game.packs.library import Library
from game.packs.problems import BadFile
from game.scenes.pack_list import PackList, report
from game.storage.pack_folder import PackFolder, keep, load_pack_folder, try_on, write_pack
from game.ui.dialog import FileMessage, Message
from game.ui.window import Window
from game.words import _, listed


class PackManager:
    def __init__(
        self, window: Window, library: Library, named: Sequence[Path], changed: Callable[[Library], None]
    ) -> None:
        self._changed = changed
        self._window, self.named, self.folder = window, list(named), PackFolder(library, list(named), {})

    def use(self, folder: PackFolder) -> None:
        """Play new games from these packs. One under way keeps its own."""
        self.folder = folder
        self._changed(folder.library)

    def show(self) -> PackList:
        self._window.push(packs := PackList(self._window, self.folder, self._read_again))
        return packs

    def _read_again(self) -> PackFolder:
        try:
            self.use(load_pack_folder(self.named))
        except BadFile as bad:  # A pack that was named at the start has been spoilt since.
            report(self._window, bad, Path(bad.problems[0].file))
        return self.folder

    def save(self, section: str, stem: str, definition: object, name: str) -> None:
        """Write a pack that holds one new definition, and play from it."""
        taken = self.folder.library.ids(section)
        key = next(key for number in itertools.count(1) if (key := f"{stem}-{number}") not in taken)
        try:
            path = write_pack(key, {section: {key: definition}})
        except OSError as error:
            self._window.push(Message(self._window, _("It could not be saved"), error.strerror or str(error)))
            return
        self._read_again()
        text = _("“{name}” is ready for new games. To share it, send this file:", name=name)
        self._window.push(
            FileMessage(self._window, _("Saved"), f"{text}\n{folders.shown(path)}", icon="book")
        )

    def add(self, path: Path) -> None:
        """Copy a pack to the player's folder, and play from it. Raises BadFile."""
        named, remark = try_on(path, self.named), _("Ready for new games.")
        try:
            path, earlier = keep(path)
            if earlier:
                aside = listed([str(old.relative_to(folders.home())) for old in earlier])
                remark = _("The earlier version is now {path}", path=aside)
        except OSError as error:
            named.append(path)
            why = error.strerror or error
            remark = _("It cannot be copied to the folder, and lasts only until you quit: {why}", why=why)
        self.use(load_pack_folder(named))
        self.named = named
        if isinstance(self._window.scene, PackList):
            self._window.pop()
        self.show().announce(path, remark)
