"""What the play screens of all games share: the bar, the buttons, the keys, the log and the menu."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from pathlib import Path
from typing import Generic

import pygame

from game.bots.coach import Advice
from game.bots.review import Decision, costly
from game.drawing.box import Box
from game.drawing.theme import TIGHT
from game.drawing.topics import Topic
from game.game_in_progress import GameInProgress
from game.playthrough.playthrough import EventT, Playthrough, Step
from game.rules.protocol import IllegalMove, MoveT, PositionT
from game.scenes.app import App
from game.scenes.guide.screen import Guide
from game.scenes.lessons.overlay import FREE, draw_lesson
from game.scenes.lessons.starting import learn_afresh, turn_page
from game.scenes.play.key_list import KeyList
from game.scenes.play.log_drawer import Entry, LogDrawer
from game.scenes.play.top_bar import Refusal, draw_bar
from game.scenes.play.undo_keys import asks_for_redo, asks_for_undo, redo_label, undo_label
from game.scenes.review.coach_dialogs import SecondAttempt, TutorQuestion, WaitForCoach
from game.scenes.review.screen import ReviewScene
from game.scenes.settings.screen import SettingsScene
from game.scenes.setup.new_game import show_set_up
from game.ui.canvas import Canvas
from game.ui.input import keyboard
from game.ui.layout import Item, row
from game.ui.scene import Scene
from game.ui.widgets import tooltips
from game.ui.widgets.controls import Button
from game.ui.widgets.dialog import Answer, Menu, Message
from game.words import _, run_on


class PlayScreen(Scene, Generic[PositionT, MoveT, EventT]):
    """Shows a game in progress. Every move goes through `play`, which saves it before anything is shown."""

    def __init__(
        self, app: App, playthrough: Playthrough[PositionT, MoveT, EventT], source: Path | None
    ) -> None:
        self.app, self.window, self.playthrough = app, app.window, playthrough
        self.progress = GameInProgress(playthrough, app.files, app.worker, source)
        self._refusal = Refusal()
        self._reveal: Callable[[], None] = lambda: None

    def played(self, before: PositionT, steps: Sequence[Step[PositionT, MoveT, EventT]]) -> None:
        """Show what these moves did."""

    def jumped(self) -> None:
        """The position has changed by undo or redo."""

    def story(self) -> Iterable[Entry]:
        raise NotImplementedError

    def topics(self) -> list[Topic]:
        raise NotImplementedError

    def lesson_slot(self, canvas: Canvas) -> Box:
        """Where a lesson's card hides nothing that it speaks of."""
        raise NotImplementedError

    @property
    def shown(self) -> PositionT:
        """The position on the table, which may be behind the game's while dice are in the air."""
        return self.position

    @property
    def showing(self) -> bool:
        """Whether what the last move did is still being shown."""
        return False

    def put_down(self) -> bool:
        """Let go of whatever is selected. Returns whether anything was."""
        return False

    def menu(self) -> list[Answer]:
        return [
            Answer("replay", _("Replay the game"), self.show_replay),
            Answer("rules", _("How to play"), self.show_rules),
            Answer("keys", _("Keys"), lambda: self.window.push(KeyList(self.window))),
            Answer("settings", _("Settings"), lambda: self.window.push(SettingsScene(self.app))),
            Answer("title", _("Title screen"), self.app.show_title),
            Answer("quit", _("Save and quit"), self.window.on_close),
        ]

    @property
    def position(self) -> PositionT:
        return self.playthrough.position

    def play(self, *moves: MoveT, joined: bool = False, ordered: bool = False) -> bool:
        """Returns whether the moves were made at once. The coach may have to weigh them first."""
        progress = self.progress
        watched = progress.trial or self.app.preferences.settings.tutor
        if ordered or not (watched and progress.ends_decision(moves, joined)):
            return self._make(moves, joined, ordered)
        weighed = partial(self._weighed, partial(self._make, moves, joined))
        self._try(lambda: self.window.push(WaitForCoach(self.window, progress.weigh(moves), weighed)))
        return False

    def begin_trial(self, trial: Decision, reveal: Callable[[], None]) -> None:
        """Let a past decision be tried again. `reveal` is called once its better line has been seen."""
        self.progress.trial, self._reveal = trial, reveal
        self.playthrough.make_final()

    def _make(self, moves: tuple[MoveT, ...], joined: bool, ordered: bool = False) -> bool:
        before = self.position
        try:
            steps = self.progress.play(*moves, joined=joined, ordered=ordered)
        except IllegalMove as illegal:
            self.refuse(str(illegal))
            return False
        self.clear_refusal()
        self.played(before, steps)
        return True

    def _weighed(self, make: Callable[[], object], decision: Decision) -> None:
        def take_back() -> None:
            if len(game.steps) > decision.start:
                self._try(partial(self.progress.take_back, decision.start), self.jumped)

        def play_on() -> None:
            self.progress.trial = None
            self.window.show(self)
            make()

        game, trial = self.playthrough, self.progress.trial
        if trial:
            self.window.push(SecondAttempt(self.app, game, trial, decision, self._reveal, take_back, play_on))
        elif decision.advice.cost >= costly(game.kind):
            self.window.push(TutorQuestion(self.app, game, decision, make, take_back))
        else:
            make()

    def refuse(self, reason: str) -> None:
        self._refusal.give(reason)

    def clear_refusal(self) -> None:
        self._refusal.clear()

    @property
    def refusal(self) -> str:
        return self._refusal.reason

    def undo(self) -> None:
        if not self.undo_uses_secrets():
            self._try(self.progress.undo, self.jumped)
            return
        text = _("You have seen your rivals' moves. If you undo now, the game is marked as a second try.")
        anyway = partial(self._try, partial(self.progress.undo, second_try=True), self.jumped)
        answers = [Answer("anyway", _("Undo anyway"), anyway, "ui-undo"), Answer("back", _("Go back"))]
        self.window.push(Message(self.window, _("Undo your turn?"), text, answers, "ui-undo"))

    def undo_uses_secrets(self) -> bool:
        """Whether an undo would let a player choose again, knowing what was hidden the first time."""
        return False

    def redo(self) -> None:
        self._try(self.progress.redo, self.jumped)

    def hint(self) -> None:
        self.skip()
        self._try(self.progress.toggle_hint)

    def let_bot_move(self) -> bool:
        """Play the bot's answer, if it has come. Returns whether it had."""
        moves = self.progress.take_bot_moves()
        return bool(moves) and self.play(*moves)

    def last_answers(self, look: str) -> list[Answer]:
        """What is offered at a game's end."""
        game = self.playthrough
        return [
            Answer("look", look),
            Answer("again", _("Same dice again"), partial(self.app.retry, game)),
            Answer("new", _("New game"), partial(show_set_up, self.app, game.kind.id, game)),
            Answer("review", _("Review"), self.show_review, "ui-hint"),
        ]

    def update(self, seconds: float) -> bool:
        # A bot starts to think while the move before is still being shown.
        hinted, lesson = self.progress.update(), self.progress.lesson
        if lesson and lesson.step.moves and not lesson.due and not self.showing:
            self._turn_page()
            return True
        return self._refusal.update(seconds) or hinted

    def key(self, event: pygame.Event) -> None:
        if event.type != pygame.KEYDOWN:
            return
        if asks_for_undo(event):
            self.undo()
        elif asks_for_redo(event):
            self.redo()
        elif event.key == pygame.K_F1:
            self.show_rules()
        elif event.key == pygame.K_h and keyboard.is_bare(event):
            self.hint()
        elif event.key == pygame.K_l and keyboard.is_bare(event):
            self.show_log()
        elif event.key == pygame.K_ESCAPE and not (self.put_down() or self.progress.hints.clear()):
            (self.window.pop if self.progress.trial else self.show_menu)()

    def reword(self) -> None:
        self.clear_refusal()
        self.progress.hints.clear()

    def cancel(self) -> None:
        self.put_down()

    def show_rules(self) -> None:
        self.window.push(Guide(self.window, _("How to play"), self.topics()))

    def show_log(self) -> None:
        self.skip()
        self.window.push(LogDrawer(self.window, list(self.story())))

    def show_menu(self) -> None:
        self.skip()
        self.window.push(Menu(self.window, _("Menu"), self.menu(), Answer("back", _("Back to the game"))))

    def show_replay(self, at: int = 0, advice: Advice[MoveT] | None = None) -> None:
        self.app.show_replay(self.playthrough, at, advice)

    def show_review(self) -> None:
        self.window.push(ReviewScene(self.app, self.playthrough))

    def draw_bar(self, canvas: Canvas, status: str, prompt: str, action: Answer | None = None) -> None:
        tools = (
            Answer("log", _("Log (L)"), self.show_log, "ui-log"),
            Answer("rules", _("How to play (F1)"), self.show_rules, "ui-help"),
            Answer("leave", _("Back to the review (Esc)"), self.window.pop, "ui-close")
            if self.progress.trial
            else Answer("menu", _("Menu (Esc)"), self.show_menu, "ui-menu"),
        )
        if self.progress.trial:
            status = _("Find a better move · {status}", status=status)
            if self.playthrough.kind.turn_end is None:
                prompt = _("Make the move that you now think best")
        lesson = self.progress.lesson
        if lesson and not self.showing:
            reading = not lesson.step.moves
            prompt = _("Read the card, then press Next") if reading else _("Click what the lesson points to")
        elif self.progress.hints.thinking:
            prompt = _("The coach is thinking…")
        if lesson and action and action.id not in FREE:
            action = None
        draw_bar(canvas, status, prompt, tools, action, self.refusal)
        if lesson:
            slot, remind = self.lesson_slot(canvas), partial(self.refuse, lesson.reminder)
            afresh, leave = partial(learn_afresh, self.app, self.playthrough.kind.id), self.app.show_title
            draw_lesson(canvas, lesson, slot, self.showing, self._turn_page, afresh, leave, remind)

    def help_buttons(self) -> Item:
        """Return Undo, Redo and Hint in a row, to go beside the game's own button."""
        game = self.playthrough
        cost = (
            [game.kind.campaign.cost_of_help()] if game.kind.describe(game.setup, game.library).medals else []
        )
        about = run_on([_("Ask the coach (H). The game is then marked as played with hints."), *cost])
        # Whose turn comes next would tell how a die in the air is going to fall.
        can_hint = game.is_person(game.turn) and not game.engine.chance(self.shown)
        return row(
            (
                Button(id, label, click, "dark", icon=f"ui-{id}", enabled=enabled, tip=tip)
                for id, label, click, enabled, tip in (
                    ("undo", "", self.undo, game.can_undo, tooltips.says(undo_label())),
                    ("redo", "", self.redo, game.can_redo, tooltips.says(redo_label())),
                    ("hint", _("Hint"), self.hint, can_hint, tooltips.says(_("Hint"), about)),
                )
            ),
            gap=TIGHT,
        )

    def draw_buttons(self, canvas: Canvas, box: Box) -> Box:
        buttons = self.help_buttons()
        place, rest = box.cut_left(buttons.width(canvas).wanted, TIGHT)
        buttons.draw(canvas, place)
        return rest

    def _try(self, change: Callable[[], None], then: Callable[[], object] = object) -> None:
        try:
            change()
        except IllegalMove as illegal:
            self.refuse(str(illegal))
        else:
            self.clear_refusal()
            then()

    def _turn_page(self) -> None:
        self.clear_refusal()
        turn_page(self.app, self.progress)
