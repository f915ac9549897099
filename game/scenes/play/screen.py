"""What the play screens of all games share: the bar, the buttons, the keys, the log and the menu."""

import sys
from collections.abc import Iterable, Sequence
from functools import partial
from pathlib import Path

import pygame

from game.coach.background_review import Reviewer
from game.drawing.guide_topics import Topic
from game.game_in_progress import GameInProgress
from game.playthrough.playthrough import EventT, Playthrough, Step
from game.rules.protocol import MoveT, PositionT
from game.scenes.app import App
from game.scenes.key_list import toggle_keys
from game.scenes.play.controls import BarButtons, HelpButtons
from game.scenes.play.log_drawer import Entry
from game.scenes.play.seat_question import SeatQuestion
from game.scenes.play_mode import BarWords, GameScene
from game.scenes.review.screen import ReviewScene
from game.scenes.review.tutor_and_retry import TutorMode
from game.scenes.settings.screen import SettingsScene
from game.scenes.setup.new_game import show_set_up
from game.scenes.top_bar import Refusal, draw_bar
from game.ui.canvas import Canvas
from game.ui.dialogs.dialog import Answer
from game.ui.layout import Item
from game.words import _


class PlayScreen(GameScene[PositionT, MoveT, EventT]):
    """Shows a game in progress. Every move goes through `play`, which saves it before anything is shown."""

    reviewer: Reviewer | None = None  # if the result has begun the review, it is not begun again

    def __init__(
        self, app: App, playthrough: Playthrough[PositionT, MoveT, EventT], source: Path | None
    ) -> None:
        self.app, self.window, self.playthrough = app, app.window, playthrough
        self.progress = GameInProgress(playthrough, app.files, app.worker, source, app.own_bots)
        self.mode, self.refusals = TutorMode(app, self), Refusal()
        self._bar_buttons = BarButtons(app.window, self, self.story, self.topics, self.menu)
        self._help_buttons = HelpButtons(self, self.undo)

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
            Answer("rules", _("How to play"), self._bar_buttons.show_rules),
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
            Answer("review", _("Review"), self._show_review, "ui-hint", closes=False),
        ]

    def _show_review(self) -> None:
        self.window.push(ReviewScene(self.app, self.playthrough, self.progress.autosave.name, self.reviewer))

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

    @property
    def refusal(self) -> str:
        return self.refusals.reason

    def undo(self) -> None:
        self.take_back(self.progress.undo)

    # What the window calls

    def update(self, seconds: float) -> bool:
        if open_seat := self.progress.open_seat:
            if open_seat.fault:
                print(open_seat.fault, file=sys.stderr)
            self.window.queue(SeatQuestion(self.app, self, open_seat))
        # A bot starts to think while the move before is still being shown.
        return self.progress.update() | self.mode.update() | self.refusals.update(seconds)

    def key(self, event: pygame.Event) -> None:
        if event.type != pygame.KEYDOWN:
            return
        if event.key != pygame.K_ESCAPE or not (self.put_down() or self.progress.hints.clear()):
            self._help_buttons.key(event)
            self._bar_buttons.key(event)

    def text_changed(self) -> None:
        self.refusals.clear()
        self.progress.hints.clear()

    def cancel(self) -> None:
        self.put_down()

    # Drawing

    def draw_bar(self, canvas: Canvas, status: str, prompt: str, action: Answer | None = None) -> None:
        """Draw the top bar, and then whatever the mode lays over the screen."""
        status, prompt, action = self.mode.bar_words(BarWords(status, prompt, action))
        if self.progress.hints.thinking:
            prompt = _("The coach is thinking…")
        draw_bar(canvas, status, prompt, self._bar_buttons.answers(), action, self.refusal)
        self.mode.draw(canvas)

    def help_buttons(self) -> Item:
        """Return Undo, Redo and Hint in a row, to go beside the game's own button."""
        return self._help_buttons.item(self.shown)
