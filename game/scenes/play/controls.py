"""The buttons that every play screen has, and their keys."""

from collections.abc import Callable, Iterable
from functools import partial

import pygame

from game.drawing.guide_topics import Topic
from game.drawing.theme import TIGHT
from game.scenes.guide.screen import Guide
from game.scenes.play.log_drawer import Entry, LogDrawer
from game.scenes.play.undo_keys import asks_for_redo, asks_for_undo, redo_label, undo_label
from game.scenes.play_mode import AnyGameScene
from game.ui.dialogs.dialog import Answer, Menu
from game.ui.grids import first_that_fits
from game.ui.input import keyboard
from game.ui.layout import Item, row
from game.ui.widgets import tooltips
from game.ui.widgets.controls import Button, Click
from game.ui.window import Window
from game.words import _, join_sentences


class BarButtons:
    """The log, the rules and the menu. Each is filled by a function of the screen's when it is opened."""

    def __init__(
        self,
        window: Window,
        scene: AnyGameScene,
        log: Callable[[], Iterable[Entry]],
        rules: Callable[[], list[Topic]],
        menu: Callable[[], list[Answer]],
    ) -> None:
        self._window, self._scene, self._log, self._rules, self._menu = window, scene, log, rules, menu

    def answers(self) -> list[Answer]:
        return [
            Answer("log", _("Log (L)"), self.show_log, "ui-log"),
            Answer("rules", _("How to play (F1)"), self.show_rules, "ui-help"),
            self._scene.mode.way_out or Answer("menu", _("Menu (Esc)"), self.show_menu, "ui-menu"),
        ]

    def key(self, press: pygame.Event) -> None:
        if press.key == pygame.K_F1:
            self.show_rules()
        elif press.key == pygame.K_l and keyboard.is_bare(press):
            self.show_log()
        elif press.key == pygame.K_ESCAPE and (menu_or_way_out := self.answers()[-1].then):
            menu_or_way_out()

    def show_log(self) -> None:
        self._scene.skip()
        self._window.push(LogDrawer(self._window, list(self._log())))

    def show_rules(self) -> None:
        self._window.push(Guide(self._window, _("How to play"), self._rules()))

    def show_menu(self) -> None:
        self._scene.skip()
        self._window.push(Menu(self._window, _("Menu"), self._menu(), Answer("back", _("Back to the game"))))


class HelpButtons:
    """Undo, Redo and Hint."""

    def __init__(self, scene: AnyGameScene, undo: Click) -> None:
        self._scene, self._undo = scene, undo

    def item(self, shown: object) -> Item:
        """Return the row of buttons. `shown` is the position on the table."""
        game = self._scene.progress.game
        about = [_("Ask the coach (H). The game is then marked as played with hints.")]
        if game.kind.describe(game.setup, game.library).medals:
            about.append(game.kind.campaign.cost_of_help())
        # Whose turn comes next would tell how a die in the air is going to fall.
        can_hint = game.is_person(game.turn) and not game.engine.chance(shown)
        button, says = partial(Button, style="dark"), tooltips.says
        hint_tip = says(_("Hint"), join_sentences(about))
        hint = partial(button, "hint", click=self._hint, icon="ui-hint", enabled=can_hint, tip=hint_tip)
        return row(
            button("undo", "", self._undo, icon="ui-undo", enabled=game.can_undo, tip=says(undo_label())),
            button("redo", "", self._redo, icon="ui-redo", enabled=game.can_redo, tip=says(redo_label())),
            first_that_fits(hint(_("Hint")), hint(_("Hint"), icon=None), hint("")),
            gap=TIGHT,
        )

    def key(self, press: pygame.Event) -> None:
        if asks_for_undo(press):
            self._undo()
        elif asks_for_redo(press):
            self._redo()
        elif press.key == pygame.K_h and keyboard.is_bare(press):
            self._hint()

    def _redo(self) -> None:
        self._scene.take_back(self._scene.progress.redo)

    def _hint(self) -> None:
        self._scene.skip()
        self._scene.hint()
