"""The packs that the window's new games are played from."""

from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, suppress
from functools import partial
from pathlib import Path

from game import folders
from game.packs.library import Library
from game.packs.problems import BadFile
from game.packs.versions import as_plain_data
from game.scenes.packs.collision_question import pack_question
from game.scenes.packs.loading import showing_progress
from game.scenes.packs.pack_list import PackActions, PackList, report
from game.scenes.packs.switching import exported_message, needed_question, needs_question, pack_names
from game.storage.packs.export import export
from game.storage.packs.moving import move_packs
from game.storage.packs.needs import held_by, needs
from game.storage.packs.new_pack import NewPack, Plan, left_out_for_its_ids
from game.storage.packs.pack_folder import (
    PackFolder,
    Skipped,
    is_listed,
    load_pack_folder,
    out_of_play,
    packs_in,
)
from game.ui.dialogs.dialog import Answer, Message
from game.ui.window import Window
from game.words import _, listed


class PackManager:
    def __init__(
        self, window: Window, library: Library, named: Sequence[Path], changed: Callable[[Library], None]
    ) -> None:
        self._changed = changed
        self._skipped: set[Path] = set()  # the slow packs that the player chose not to wait for
        self._window, self.named, self.folder = window, list(named), PackFolder(library, list(named), {})
        self._out_of_play = out_of_play()  # as it was when the packs were last loaded
        window.on_focus = self._follow_other_windows

    def use(self, folder: PackFolder) -> None:
        """Play new games from these packs. One under way keeps its own."""
        self.folder, self._out_of_play = folder, out_of_play()
        self._skipped.update(folder.postponed)
        self._changed(folder.library)

    def show(self) -> PackList:
        self._follow_other_windows()
        actions = PackActions(self._read_all, self.add, self._take_out, self.export)
        self._window.push(packs := PackList(self._window, self.folder, actions))
        return packs

    def read_again(self) -> None:
        """Load the packs anew, apart from those that the player has skipped."""
        try:
            with self.loading():
                folder = load_pack_folder(self.named)
        except BadFile as bad:  # A pack that was named at the start has been spoilt since.
            report(self._window, bad, Path(bad.problems[0].file))
        else:
            self.use(folder)

    def loading(self, *dropped: Path) -> AbstractContextManager[None]:
        """Show the progress if what this block reads is slow. Skipping it raises Skipped."""
        self._skipped -= set(dropped)
        return showing_progress(lambda: self._window, [*self.named, *dropped], self._skipped)

    def tell_saved(
        self, name: str, pack: Path, play: Callable[[], object] | None = None, remark: str = ""
    ) -> None:
        """Say where something that was just made can be found, and offer to share or play it."""
        text = _("“{name}” is now under Yours on the title screen. Export it to share it.", name=name)
        answers = [Answer("export", _("Export"), partial(self.export, pack, name)), Answer("ok", _("OK"))]
        answers += [Answer("play", _("Play it now"), play)] if play else []
        self._window.push(Message(self._window, _("Saved"), f"{remark}\n{text}".strip(), answers, "book"))

    def add(self, path: Path) -> None:
        """Play from a pack that is new, switched off or removed, asking first if others are affected."""
        if self._follow_other_windows() and not path.exists():
            return
        with suppress(Skipped):
            with self.loading(path):
                path = _switched_off_copy(path) or path
                have = [key for held in self.folder.definitions().values() for key in held]
                lenders = list(needs([path], others, have=have)) if (others := out_of_play()) else []
            if lenders:
                go_on = partial(self._add_with, path, lenders)
                self._window.push(needs_question(self._window, path, lenders, go_on))
            else:
                self._add_with(path, [])

    def ask_about_collisions(self) -> None:
        """Ask about a pack that was left out because another in the folder has the same ids."""
        question = None
        with suppress(Skipped), self.loading():
            for pack in self.folder.skipped:
                with suppress(BadFile):  # It has other faults too, which the list of packs shows.
                    if (new := left_out_for_its_ids(self.folder, pack)) and (question := self._question(new)):
                        break
        if question:
            self._window.push(question)

    def _follow_other_windows(self) -> bool:
        """Load the packs anew if another window has switched any, and return whether it has."""
        if changed := out_of_play() != self._out_of_play:
            self._out_of_play = out_of_play()
            self.read_again()
            self._update_lists({})
        return changed

    def _add_with(self, path: Path, lenders: Sequence[Path]) -> None:
        if lenders and not self._move(dict.fromkeys(lenders, folders.packs())):
            return
        with suppress(Skipped):
            if path not in out_of_play() or self._takes_ids(path):
                self._add(path, None)
            elif self._move({path: folders.packs()}) and lenders:
                self.ask_about_collisions()

    def _takes_ids(self, path: Path) -> bool:
        with suppress(BadFile), self.loading(path):  # A broken pack comes back too, so that it can be mended.
            return NewPack(path, self.folder).takes_ids
        return False

    def _take_out(self, pack: Path, to: Path) -> None:
        """Move a pack to the switched-off or the removed ones, and switch off those that need it."""
        try:
            with self.loading():
                before = load_pack_folder(self.named)  # Another window may have added one that needs it.
                after = load_pack_folder([it for it in self.named if it != pack], without=pack)
        except BadFile as bad:
            text = _("A pack that was named at the start needs this one: {cause}", cause=bad.problems[0])
            self._window.push(Message(self._window, _("Another pack needs this one"), text))
            return
        users = [it for it in before.loaded if it in after.skipped]
        move = partial(self._move, {**dict.fromkeys(users, folders.switched_off_packs()), pack: to})
        if users:
            self._window.push(needed_question(self._window, pack, users, to == folders.removed_packs(), move))
        else:
            move()

    def _move(self, to: dict[Path, Path]) -> bool:
        """Move packs between the player's folders, play from the result, and return whether they moved."""
        moved = {}
        try:
            moved = dict(zip(to, move_packs(to), strict=True))
        except FileNotFoundError:
            pass  # Another window was first, and the list is about to show what it did.
        except OSError as error:
            text = f"{pack_names(to)}\n{error.strerror or error}"
            self._window.push(Message(self._window, _("The pack cannot be moved"), text))
        self.named = [it for it in self.named if it not in moved]
        self._skipped -= moved.keys()
        self.read_again()
        if not self._update_lists(moved):
            self.show()
        return bool(moved)

    def _update_lists(self, moved: dict[Path, Path]) -> bool:
        """Bring any open list of packs up to date, and return whether there is one."""
        lists = [scene for scene in self._window.scenes if isinstance(scene, PackList)]
        for packs in lists:
            packs.follow(self.folder, moved)
        self._window.refresh()
        return bool(lists)

    def export(self, pack: Path, title: str = "") -> None:
        if self._follow_other_windows() and not pack.exists():
            return
        try:
            with self.loading(pack):
                exported = export(pack, [*self.folder.loaded, *out_of_play()], title)
        except Skipped:
            pass
        except BadFile as bad:
            report(self._window, bad, pack, _("This pack would not work for a friend"))
        except OSError as error:
            self._window.push(Message(self._window, _("It could not be saved"), error.strerror or str(error)))
        else:
            self._window.push(exported_message(self._window, exported))

    def _read_all(self) -> None:
        self._skipped.clear()
        self.read_again()
        self._list_again()
        self.ask_about_collisions()

    def _list_again(self) -> PackList:
        """Bring the list of packs up to date, or open it."""
        packs = self._window.scenes[-1] if self._window.scenes else None
        if isinstance(packs, PackList):
            packs.set_folder(self.folder)
            self._window.refresh()
            return packs
        return self.show()

    def _add(self, path: Path, answer: tuple[bool, list[Path]] | None) -> None:
        """Add a pack. `answer` says whether to replace, and which other packs the player was asked about."""
        question = plan = None
        try:
            with self.loading(path):
                folder = load_pack_folder(self.named)
                new = NewPack(path, folder)
                if new.copy:
                    pass
                elif answer and answer[1] == list(new.rivals):  # Else the folder has changed meanwhile.
                    plan = new.replacing() if answer[0] else new.keeping_both()
                elif new.rivals or new.house_rules:
                    question = self._question(new)
                else:
                    plan = new.keeping_both()
        except BadFile as bad:
            report(self._window, bad, path)
            return
        except Skipped as skipped:
            if skipped.pack != path and self._window.open:
                self._add(path, answer)  # It now goes on without the other pack.
            return
        if question:
            self._window.push(question)
        elif plan:
            self._take_in(new, plan)
        elif new.copy:
            self.use(folder)
            self._list_again().announce(new.copy, _("Ready for new games."))

    def _question(self, new: NewPack) -> Message:
        """Raises BadFile if the pack cannot be used in either way."""
        try:
            both = new.keeping_both()
        except BadFile:
            both = None
            new.replacing()
        rivals = list(new.rivals)
        keep_both = partial(self._add, new.path, (False, rivals)) if both else None
        return pack_question(self._window, new, keep_both, partial(self._add, new.path, (True, rivals)))

    def _take_in(self, new: NewPack, plan: Plan) -> None:
        path, remark = new.path, _("Ready for new games.")
        named = [pack for pack in self.named if pack not in plan.replaced]
        try:
            path, earlier = new.take_in(plan)
            if earlier:
                aside = listed([folders.shown(old.relative_to(folders.home())) for old in earlier])
                remark = _("The earlier version is now {path}", path=aside)
        except OSError as error:
            why = error.strerror or str(error)
            if plan.rewritten or plan.replaced:
                self._window.push(Message(self._window, _("It could not be saved"), why))
                return
            named.append(path)
            remark = _("It cannot be copied to the folder, and lasts only until you quit: {why}", why=why)
        self.named = named
        self.read_again()
        self._list_again().announce(path, remark)
        if new.path.parent == folders.packs():  # A third pack there may have the same ids.
            self.ask_about_collisions()


def _switched_off_copy(path: Path) -> Path | None:
    """Return the switched-off pack that says the same as this new one, if there is any."""
    off = [] if path in out_of_play() or is_listed(path) else packs_in(folders.switched_off_packs())
    said = as_plain_data(held_by(path)) if off else None
    return next((it for it in off if said and as_plain_data(held_by(it)) == said), None)
