"""Asks who plays the seat of a programmer's bot that has failed, or that a save had."""

from collections.abc import Callable
from functools import partial

from game.drawing.theme import BODY, SMALL, WIDE
from game.game_in_progress import OpenSeat
from game.rules.players import bot_name
from game.scenes.app import App
from game.scenes.play_mode import AnyGameScene
from game.ui.canvas import Canvas
from game.ui.dialogs.dialog import Answer, Dialog
from game.ui.grids import flow
from game.ui.layout import Item, column, grow
from game.ui.widgets.labels import Label
from game.words import _

_LONGEST_FAULT = 400  # characters; the terminal gets all of it


class SeatQuestion(Dialog):
    width = 640

    def __init__(self, app: App, scene: AnyGameScene, open_seat: OpenSeat) -> None:
        self._app, self._progress, self._seat = app, scene.progress, open_seat
        name = scene.progress.game.names[open_seat.seat]
        answers = [Answer("title", _("Title screen"), app.show_title)]
        if open_seat.fault:
            title = _("{name} has made no move", name=name)
            answers.append(Answer("again", _("Try again"), scene.progress.ask_bot_again))
        else:
            title, self.has_main_answer = _("Who takes the seat of {name}?", name=name), False
        self._wait: Callable[[], None] | None = open_seat.wait_longer
        if self._wait:
            answers.append(Answer("wait", _("Keep waiting"), self._wait))
        super().__init__(app.window, title, answers)

    def body(self, canvas: Canvas) -> Item:
        takers = [Answer("seat-person", _("Person"), partial(self._hand_to, None), "person")]
        for bot in self._progress.game.kind.bots():
            takers.append(Answer(f"seat-{bot}", bot_name(bot), partial(self._hand_to, bot), "bot"))
        if self._seat.fault:
            fault = str(self._seat.fault)
            shortened = fault if len(fault) <= _LONGEST_FAULT else f"{fault[:_LONGEST_FAULT]}…"
            advice = _("The game is saved. Mend the file and try again, or hand the seat to another player.")
            words = [Label(shortened, BODY.bold, name=True), Label(advice, SMALL)]
        else:
            why = _(
                "This seat was played by a programmer's own bot. "
                "A saved game never runs code, so choose who plays on."
            )
            words = [Label(why)]
        return column(*words, flow(grow(self.answer_button(it)) for it in takers), gap=WIDE)

    def update(self, seconds: float) -> bool:
        if self._wait and not self._progress.open_seat:  # The slow bot has answered after all.
            self.give(self.answers[-1])
        return False

    def cancel(self) -> None:
        if self._wait:
            self.give(self.answers[-1])

    def _hand_to(self, bot: str | None) -> None:
        """Go on in the same save, on a new screen, since a screen is laid out for its players."""
        old = self._progress
        old.hand_over(self._seat.seat, bot)
        scene = self._app.play_scene(old.game, old.autosave.place)
        scene.progress.autosave = old.autosave
        self.window.show(scene)
