"""The window and the packs, and the ways from one screen to another."""

import time
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any

import pygame
from msgspec.structs import replace

from game import folders
from game.bots.coach import Advice
from game.bots.thinker import Thinker
from game.generator.known import dice_known
from game.history.campaign import Campaign
from game.history.ledger import Ledger
from game.language import choose_language, system_language
from game.notices import Notice
from game.packs.files import read_tree
from game.packs.library import Library
from game.packs.problems import BadFile
from game.playthrough import records, saves
from game.playthrough.games import Game, Setup
from game.playthrough.keeper import Keeper
from game.playthrough.mending import Damaged, give_up
from game.playthrough.playthrough import Playthrough
from game.playthrough.records import AnyPlaythrough
from game.playthrough.seed import fresh_seed
from game.playthrough.setups import Refused
from game.playthrough.shelf import Shelf, keep, load_shelf, try_on
from game.scenes.keys import toggle_keys
from game.scenes.pack_list import PackList, report
from game.scenes.screens import Screens
from game.settings import Settings, WindowSize
from game.storage import Stored
from game.ui import pace, sound
from game.ui.dialog import FileMessage, Message
from game.ui.scene import Scene
from game.ui.text import enlarge
from game.ui.window import NAME, Size, Window
from game.words import _, listed

_SAVE_AGAIN = 3  # seconds between tries while the disk refuses
_SPEEDS = {"slow": 0.6, "normal": 1.0, "fast": 2.0, "reduced": 1.0}
_TEXT_SIZES = {"normal": 1.0, "large": 1.15, "largest": 1.3}


class Tabletop:
    """It is handed the screens, which therefore need not import each other."""

    def __init__(
        self,
        window: Window,
        stored: Stored[Settings],
        library: Library,
        packs: Sequence[Path],
        title: Callable[["Tabletop"], Scene],
        screens: Mapping[str, Screens],
    ) -> None:
        self.window, self.library, self.packs = window, library, list(packs)
        self.shelf = Shelf(library, list(packs), {})
        self._title, self.screens = title, screens
        self._stored, self.settings = stored, stored.value
        self.thinker = Thinker()
        self.keeper, self.ledger = Keeper(stored.notices), Ledger(stored.notices)
        self._next_try = 0.0
        window.on_file = lambda dropped: self.open(folders.from_sdl(dropped))
        window.on_resize = self._remember_size
        window.shortcuts = {
            pygame.K_F2: lambda: toggle_keys(window),
            pygame.K_F11: lambda: self.change_settings(full_screen=not window.full_screen),
        }
        self._apply_settings()
        stored.notices.listen(self._tell_notice)

    def close(self) -> None:
        try:
            self.save_waiting()
        finally:
            try:
                self.window.close()  # First, since the worker may have a thought to finish.
            finally:
                self.thinker.close()

    def keep_saving(self) -> None:
        """For a screen to call every frame."""
        if time.monotonic() >= self._next_try:
            self.save_waiting()

    def catch_up(self) -> bool:
        """For a screen that shows the ledger to call every frame. Returns whether a record was picked up."""
        self.keep_saving()
        return self.ledger.pick_up(self.library)

    def campaign(self) -> Campaign:
        return Campaign(self.library, self.ledger.games)

    def save_waiting(self) -> None:
        """Whatever the disk refused before. The warning comes once, but the title bar keeps saying it."""
        self._next_try = time.monotonic() + _SAVE_AGAIN
        self.keeper.save_waiting()
        self.ledger.save()
        self._stored.save()
        title = _("{name} (not saved)", name=NAME) if self.keeper.waiting else NAME
        if title != self.window.native.title:
            self.window.native.title = title

    def change_settings(self, **changes: Any) -> None:
        """They take effect at once, and are saved."""
        self.settings = replace(self.settings, **changes)
        self._stored.change(lambda saved: replace(saved, **changes))
        if "language" in changes:
            choose_language(self.settings.language or system_language())
        self._apply_settings()
        if changes.keys() & {"language", "text_size"}:
            self.window.reword()

    def _apply_settings(self) -> None:
        settings = self.settings
        sound.set_volume(settings.volume / 100)
        pace.set_pace(_SPEEDS[settings.animation], settings.animation == "reduced")
        enlarge(_TEXT_SIZES[settings.text_size])
        self.window.fill_screen(settings.full_screen)

    def _remember_size(self, size: Size) -> None:
        if WindowSize(*size) != self.settings.window:
            self.change_settings(window=WindowSize(*size))

    def _tell_notice(self, notice: Notice) -> None:
        """Over whichever screen comes next."""
        self.window.queue(FileMessage(self.window, *notice))

    def show_title(self) -> None:
        self.window.show(self._title(self))

    def begin(self, game: Game, setup: Setup, seed: int | None = None) -> None:
        self.sit(Playthrough(game, setup, self.library, seed))

    def start(self, make: Callable[[], AnyPlaythrough]) -> None:
        """Sit down to the game, or say why the rules refuse it."""
        try:
            game = make()
        except Refused as refused:
            self.tell(_("This game cannot start"), str(refused))
        else:
            self.sit(game)

    def retry(self, game: AnyPlaythrough, moves: int = 0, seat: int | None = None) -> None:
        self.sit(game.second_try(moves, seat))

    def sit(self, playthrough: AnyPlaythrough, source: Path | None = None) -> None:
        if playthrough.seed is None:
            playthrough.seed = fresh_seed()
        if not source and dice_known(self.ledger.games, playthrough):
            playthrough.helped.add("retry")
        self.window.show(self.screens[playthrough.game.id].sitting(self, playthrough, source))

    def show_replay(self, game: AnyPlaythrough, at: int = 0, advice: Advice[Any] | None = None) -> None:
        self.window.push(self.screens[game.game.id].replay(self, game, at, advice))

    def open(self, path: Path) -> None:
        """Resume a record or add a pack. Either is checked whole first, so a bad one costs nothing."""
        if saves.is_ours(path):
            self.resume(path)
            return
        try:
            root = None if path.is_dir() else read_tree(path)
            if root and (root.get("game") or root.get("moves")):
                self.sit(records.replay(root, self.library), path)
            else:
                self._add_pack(path)
        except BadFile as bad:
            report(self.window, bad, path)

    def resume(self, *paths: Path) -> None:
        """The first of these saves of ours that can be read. Those before it are told of."""
        refused: dict[Path, BadFile] = {}
        for path in paths:
            if not path.exists():  # Another running copy may have finished it.
                path = self.keeper.find(path.name) or path
            try:
                self.sit(self.keeper.read(path, self.library), path)
                break
            except BadFile as bad:
                if not (isinstance(bad, Damaged) and give_up(path, bad, self._stored.notices)):
                    refused[path] = bad
        if refused:
            problems = (problem for bad in refused.values() for problem in bad.problems)
            report(self.window, BadFile(*problems), next(iter(refused)))

    def stock(self, shelf: Shelf) -> None:
        """New games are played from these packs; one under way keeps its own."""
        self.shelf, self.library = shelf, shelf.library
        self.window.restock()

    def show_packs(self) -> PackList:
        self.window.push(packs := PackList(self.window, self.shelf, self._read_packs))
        return packs

    def _read_packs(self) -> Shelf:
        try:
            self.stock(load_shelf(self.packs))
        except BadFile as bad:  # A pack that was named at the start has been spoilt since.
            report(self.window, bad, Path(bad.problems[0].file))
        return self.shelf

    def _add_pack(self, path: Path) -> None:
        """Raises BadFile."""
        named, remark = try_on(path, self.packs), _("Ready for new games.")
        try:
            path, earlier = keep(path)
            if earlier:
                aside = listed([str(old.relative_to(folders.home())) for old in earlier])
                remark = _("The earlier version is now {path}", path=aside)
        except OSError as error:
            named.append(path)
            why = error.strerror or error
            remark = _("It cannot be copied to the folder, and lasts only until you quit: {why}", why=why)
        self.stock(load_shelf(named))
        self.packs = named
        if isinstance(self.window.scene, PackList):
            self.window.pop()
        self.show_packs().announce(path, remark)

    def tell(self, title: str, text: str, icon: str = "ui-warning") -> None:
        self.window.push(Message(self.window, title, text, icon=icon))
