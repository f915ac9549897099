"""Leads from one screen to another, and holds what all screens share."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import closing
from pathlib import Path

import pygame

from game import folders
from game.bots.own_bot_process import OwnBots
from game.bots.worker import BotWorker
from game.coach.protocol import Advice
from game.games import Game
from game.packs.files import is_zip, read_tree
from game.packs.library import Library, is_record
from game.packs.problems import BadFile
from game.packs.yaml.tree import Node
from game.playthrough import people, records
from game.playthrough.playthrough import Playthrough
from game.playthrough.records import AnyPlaythrough
from game.playthrough.seed import fresh_seed
from game.rules.players import Player, blank_name
from game.rules.protocol import MoveT
from game.rules.setups import Refused, Setup
from game.scenes.applied_settings import Preferences
from game.scenes.house_rule_notice import HouseRuleNotice
from game.scenes.key_list import toggle_keys
from game.scenes.packs.manager import PackManager
from game.scenes.packs.pack_list import report, tell_notices
from game.scenes.play_mode import AnyGameScene
from game.scenes.player_names import make_readable
from game.scenes.unsaved_work import UnsavedWork
from game.storage import save_listing
from game.storage.guarded_file import Damaged
from game.storage.packs.pack_folder import Skipped
from game.storage.player_files import PlayerFiles
from game.storage.settings import Settings
from game.storage.typed_file import Stored
from game.ui.dialogs.dialog import Message
from game.ui.scene import Scene
from game.ui.window import Window
from game.words import _


class App:
    """Every screen is given the app. It is handed the title screen and the games, and imports neither."""

    def __init__(
        self,
        window: Window,
        stored: Stored[Settings],
        library: Library,
        packs: Sequence[Path],
        title: Callable[["App"], Scene],
        games: Mapping[str, Game],
    ) -> None:
        self.window, self._title, self.games, self.worker = window, title, games, BotWorker()
        self.files, self.preferences = PlayerFiles(stored), Preferences(window, stored)
        self.library, self.pack_manager = library, PackManager(window, library, packs, self._use)
        self.own_bots = OwnBots()
        self._house_rules = HouseRuleNotice(window)
        window.on_file = lambda dropped: self.open(folders.from_sdl(dropped))
        window.shortcuts[pygame.K_F2] = lambda: toggle_keys(window)
        UnsavedWork(window, self.files.queue)

    def close(self) -> None:
        self.own_bots.close()
        with closing(self.worker), closing(self.window):  # The window first: the worker may be thinking.
            self.files.queue.flush()

    def catch_up(self) -> bool:
        """Read one finished record that the statistics still need. Returns whether there was one."""
        return self.files.finished.pick_up(self.library) or self.files.finished.fill_in(self.library)

    def _use(self, library: Library) -> None:
        self.library = library
        self.window.packs_changed()

    def person(self) -> Player:
        """The person who plays. Until they give a name, they go by "Player 1"."""
        settings = self.preferences.settings
        return people.person(settings.name or blank_name(1), settings.face)

    def show_title(self) -> None:
        self.own_bots.close()
        self.window.show(self._title(self))

    def begin(self, game: Game, setup: Setup, seed: int | None = None) -> None:
        self.play(Playthrough(game, setup, self.library, seed))

    def start(self, make: Callable[[], AnyPlaythrough]) -> None:
        """Play the game that `make` returns, or say why the rules refuse it."""
        try:
            game = make()
        except Refused as refused:
            self.tell(_("This game cannot start"), str(refused))
        else:
            self.play(game)

    def retry(self, game: AnyPlaythrough, moves: int = 0) -> None:
        self.play(game.second_try(moves))

    def play(self, playthrough: AnyPlaythrough, source: Path | None = None) -> AnyGameScene:
        """Show a game on its play screen. `source` is the record that it was read from."""
        self.window.show(scene := self.play_scene(playthrough, source))
        self._house_rules.give(playthrough, self.library)
        return scene

    def play_scene(self, playthrough: AnyPlaythrough, source: Path | None = None) -> AnyGameScene:
        """Return a game's play screen, which is not yet in the window."""
        if playthrough.seed is None:
            playthrough.seed = fresh_seed()
        make_readable(playthrough)
        return playthrough.kind.screens().play(self, playthrough, source)

    def show_replay(self, game: AnyPlaythrough, at: int = 0, advice: Advice[MoveT] | None = None) -> None:
        make_readable(game)
        self.window.push(game.kind.screens().replay(self, game, at, advice))

    def open(self, path: Path) -> None:
        """Resume a record or add a pack. Either is checked whole first, so a bad one changes nothing."""
        if save_listing.is_ours(path):
            self.resume(path)
            return
        try:
            with self.pack_manager.loading(path):
                root = None if path.is_dir() or is_zip(path) else read_tree(path)
            if root and is_record(root):
                self._open_record(root, path)
                tell_notices(self.window, path)
            else:
                self.pack_manager.add(path)
        except Skipped:
            pass
        except BadFile as bad:
            report(self.window, bad, path)

    def _open_record(self, root: Node, path: Path) -> None:
        try:
            self.play(records.replay(root, self.library), path)
        except records.OnPaper as it:
            if not (paper := it.kind.screens().on_paper):
                raise
            paper.read(root, self.library)(self)

    def resume(self, *paths: Path) -> None:
        """Play on in the first of these saves that can be read, and tell of any before it."""
        refused: dict[Path, BadFile] = {}
        for path in paths:
            if not path.exists():  # Another running copy may have finished it.
                path = self.files.games.find(path.name) or path
            try:
                if (kind := save_listing.on_paper(path)) and (paper := kind.screens().on_paper):
                    paper.resume(self, path)
                else:
                    self.play(self.files.games.read(path, self.library), path)
                break
            except BadFile as bad:
                if not (isinstance(bad, Damaged) and self.files.games.give_up(path, bad)):
                    refused[path] = bad
        if refused:
            problems = (problem for bad in refused.values() for problem in bad.problems)
            report(self.window, BadFile(*problems), next(iter(refused)))

    def tell(self, title: str, text: str, icon: str = "ui-warning") -> None:
        self.window.push(Message(self.window, title, text, icon=icon))
