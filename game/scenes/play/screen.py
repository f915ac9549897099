"""What the play screens of all games share: the bar, the buttons, the keys, the log and the menu."""

from collections.abc import Iterable, Sequence
from functools import partial
from pathlib import Path

import pygame

from game.bots.coach import Advice
from game.drawing.box import Box
from game.drawing.theme import TIGHT
from game.drawing.topics import Topic
from game.game_in_progress import GameInProgress
from game.playthrough.playthrough import EventT, Playthrough, Step
from game.rules.protocol import MoveT, PositionT
from game.scenes.app import App
from game.scenes.guide.screen import Guide
from game.scenes.play.key_list import toggle_keys
from game.scenes.play.log_drawer import Entry, LogDrawer
from game.scenes.play.top_bar import Refusal, draw_bar
from game.scenes.play.undo_keys import asks_for_redo, asks_for_undo, redo_label, undo_label
from game.scenes.play_mode import BarWords, GameScene
from game.scenes.review.play_modes import TutorMode
from game.scenes.review.screen import ReviewScene
from game.scenes.settings.screen import SettingsScene
from game.scenes.setup.new_game import show_set_up
from game.ui.canvas import Canvas
from game.ui.input import keyboard
from game.ui.layout import Item, row
from game.ui.widgets import tooltips
from game.ui.widgets.controls import Button
from game.ui.widgets.dialog import Answer, Menu, Message
from game.words import _, run_on


class PlayScreen(GameScene[PositionT, MoveT, EventT]):
    """Shows a game in progress. Every move goes through `play`, which saves it before anything is shown."""

    def __init__(
        self, app: App, playthrough: Playthrough[PositionT, MoveT, EventT], source: Path | None
    ) -> None:
        self.app, self.window, self.playthrough = app, app.window, playthrough
        self.progress = GameInProgress(playthrough, app.files, app.worker, source)
        self.mode, self.refusals = TutorMode(app, self), Refusal()

    # Each game fills these in.

    def played(self, before: PositionT, steps: Sequence[Step[PositionT, MoveT, EventT]]) -> None:
        """Show what these moves did."""

    def story(self) -> Iterable[Entry]:
        """Return the entries of the log."""
        raise NotImplementedError

    def topics(self) -> list[Topic]:
        """Return the pages of the rules."""
        raise NotImplementedError

    @property
    def shown(self) -> PositionT:
        """The position on the table, which may be behind the game's while dice are in the air."""
        return self.position

    def put_down(self) -> bool:
        """Let go of whatever is selected. Return whether anything was."""
        return False

    def menu(self) -> list[Answer]:
        return [
            Answer("replay", _("Replay the game"), partial(self.app.show_replay, self.playthrough)),
            Answer("rules", _("How to play"), self._show_rules),
            Answer("keys", _("Keys"), partial(toggle_keys, self.window)),
            Answer("settings", _("Settings"), lambda: self.window.push(SettingsScene(self.app))),
            Answer("title", _("Title screen"), self.app.show_title),
            Answer("quit", _("Save and quit"), self.window.on_close),
        ]

    def last_answers(self, look: str) -> list[Answer]:
        """Return what is offered at a game's end. `look` is the label of the answer that just closes."""
        app, game = self.app, self.playthrough
        return [
            Answer("look", look),
            Answer("again", _("Same dice again"), partial(app.retry, game)),
            Answer("new", _("New game"), partial(show_set_up, app, game.kind.id, game)),
            Answer("review", _("Review"), lambda: self.window.push(ReviewScene(app, game)), "ui-hint"),
        ]

    # Playing

    @property
    def position(self) -> PositionT:
        return self.playthrough.position

    def play(self, *moves: MoveT, joined: bool = False, ordered: bool = False) -> bool:
        """Return whether the moves were made at once. The mode may hold them back."""

        def make() -> bool:
            before, earlier = self.position, len(self.playthrough.steps)
            if made := self.attempt(partial(self.progress.play, *moves, joined=joined, ordered=ordered)):
                self.played(before, self.playthrough.steps[earlier:])
            return made

        return make() if ordered else self.mode.submit(moves, joined, make)

    def let_bot_move(self) -> bool:
        """Play the bot's moves if it has chosen them, and return whether it had."""
        moves = self.progress.take_bot_moves()
        return bool(moves) and self.play(*moves)

    def refuse(self, reason: str) -> None:
        self.refusals.give(reason)

    def clear_refusal(self) -> None:
        self.refusals.clear()

    @property
    def refusal(self) -> str:
        return self.refusals.reason

    def undo(self) -> None:
        if not self.undo_uses_secrets():
            self.take_back(self.progress.undo)
            return
        text = _("You have seen your rivals' moves. If you undo now, the game is marked as a second try.")
        anyway = partial(self.take_back, partial(self.progress.undo, second_try=True))
        answers = [Answer("anyway", _("Undo anyway"), anyway, "ui-undo"), Answer("back", _("Go back"))]
        self.window.push(Message(self.window, _("Undo your turn?"), text, answers, "ui-undo"))

    def undo_uses_secrets(self) -> bool:
        """Whether an undo would let a player choose again, knowing what was hidden the first time."""
        return False

    def show_replay(self, at: int = 0, advice: Advice[MoveT] | None = None) -> None:
        self.app.show_replay(self.playthrough, at, advice)

    # What the window calls

    def update(self, seconds: float) -> bool:
        # A bot starts to think while the move before is still being shown.
        return self.progress.update() | self.mode.update() | self.refusals.update(seconds)

    def key(self, event: pygame.Event) -> None:
        if event.type != pygame.KEYDOWN:
            return
        if asks_for_undo(event):
            self.undo()
        elif asks_for_redo(event):
            self.take_back(self.progress.redo)
        elif event.key == pygame.K_F1:
            self._show_rules()
        elif event.key == pygame.K_h and keyboard.is_bare(event):
            self._toggle_hint()
        elif event.key == pygame.K_l and keyboard.is_bare(event):
            self._show_log()
        elif event.key == pygame.K_ESCAPE and not (self.put_down() or self.progress.hints.clear()):
            self._show_menu()

    def reword(self) -> None:
        self.refusals.clear()
        self.progress.hints.clear()

    def cancel(self) -> None:
        self.put_down()

    # Drawing

    def draw_bar(self, canvas: Canvas, status: str, prompt: str, action: Answer | None = None) -> None:
        """Draw the top bar, and then whatever the mode lays over the screen."""
        tools = (
            Answer("log", _("Log (L)"), self._show_log, "ui-log"),
            Answer("rules", _("How to play (F1)"), self._show_rules, "ui-help"),
            self.mode.way_out or Answer("menu", _("Menu (Esc)"), self._show_menu, "ui-menu"),
        )
        status, prompt, action = self.mode.bar_words(BarWords(status, prompt, action))
        if self.progress.hints.thinking:
            prompt = _("The coach is thinking…")
        draw_bar(canvas, status, prompt, tools, action, self.refusal)
        self.mode.draw(canvas)

    def help_buttons(self) -> Item:
        """Return Undo, Redo and Hint in a row, to go beside the game's own button."""
        game = self.playthrough
        about = [_("Ask the coach (H). The game is then marked as played with hints.")]
        if game.kind.describe(game.setup, game.library).medals:
            about.append(game.kind.campaign.cost_of_help())
        # Whose turn comes next would tell how a die in the air is going to fall.
        can_hint = game.is_person(game.turn) and not game.engine.chance(self.shown)
        redo, hint = partial(self.take_back, self.progress.redo), self._toggle_hint
        buttons = (
            Button(id, label, click, "dark", icon=f"ui-{id}", enabled=enabled, tip=tip)
            for id, label, click, enabled, tip in (
                ("undo", "", self.undo, game.can_undo, tooltips.says(undo_label())),
                ("redo", "", redo, game.can_redo, tooltips.says(redo_label())),
                ("hint", _("Hint"), hint, can_hint, tooltips.says(_("Hint"), run_on(about))),
            )
        )
        return row(buttons, gap=TIGHT)

    def draw_buttons(self, canvas: Canvas, box: Box) -> Box:
        buttons = self.help_buttons()
        place, rest = box.cut_left(buttons.width(canvas).wanted, TIGHT)
        buttons.draw(canvas, place)
        return rest

    def _toggle_hint(self) -> None:
        self.skip()
        self.attempt(self.progress.toggle_hint)

    def _show_rules(self) -> None:
        self.window.push(Guide(self.window, _("How to play"), self.topics()))

    def _show_log(self) -> None:
        self.skip()
        self.window.push(LogDrawer(self.window, list(self.story())))

    def _show_menu(self) -> None:
        if (way_out := self.mode.way_out) and way_out.then:
            way_out.then()
            return
        self.skip()
        self.window.push(Menu(self.window, _("Menu"), self.menu(), Answer("back", _("Back to the game"))))
