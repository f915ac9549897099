"""The coach's word on a move before it is made: as a tutor, and when a past decision is tried again."""

from collections.abc import Callable

from game.bots import verdict
from game.bots.review import Decision
from game.bots.worker import Question
from game.drawing.box import Box
from game.drawing.figure import Text
from game.drawing.palette import GREEN, LIGHT, NIGHT, RED
from game.playthrough.records import AnyPlaythrough
from game.scenes.app import App
from game.scenes.game_screens import Sketched
from game.scenes.play.top_bar import BAR
from game.scenes.review.decision_cards import draw_picture, draw_reasons
from game.ui.canvas import Canvas
from game.ui.scene import Scene
from game.ui.widgets import decorations
from game.ui.widgets.dialog import Answer, Dialog
from game.ui.window import Window
from game.words import _

_Then = Callable[[], object]
_UNNOTICED = 0.25  # seconds of waiting that need no words


class WaitForCoach(Scene):
    """Holds the table still until the coach has answered. Escape calls the move off."""

    overlay, dims = True, False

    def __init__(self, window: Window, thought: Question[Decision], then: Callable[[Decision], None]) -> None:
        self._window, self._thought, self._then, self._waited = window, thought, then, 0.0

    def update(self, seconds: float) -> bool:
        if self._thought.ready:
            decision = self._thought.answer()
            self._window.pop()
            self._then(decision)
            return True
        self._waited += seconds
        return self._waited - seconds < _UNNOTICED <= self._waited

    def draw(self, canvas: Canvas) -> None:
        if self._waited >= _UNNOTICED:
            box = canvas.box.cut_top(BAR)[0]
            canvas.draw(box, decorations.plate, NIGHT, 1, 0)
            canvas.write(Text(_("The coach is thinking…"), box, 19, "bold", LIGHT, "centre"))

    def cancel(self) -> None:
        self._thought.drop()
        self._window.pop()


class _Judged(Dialog):
    """A decision's picture, beside what the coach says of it."""

    def __init__(self, app: App, game: AnyPlaythrough, made: Decision, title: str, ruling: str) -> None:
        super().__init__(app.window, title, [])
        self._screens, self._game, self._made, self._ruling = game.kind.screens(), game, made, ruling
        self._good = verdict.is_solved(game.kind, made)
        self._lines = [Sketched(made.played, _("Yours"), self._good)]
        self._fault, self._reason = (
            ("", made.advice.reason) if self._good else (verdict.fault(game, made), "")
        )

    def body_size(self, canvas: Canvas) -> tuple[float, float]:
        return 860, 310

    def draw_body(self, canvas: Canvas, box: Box) -> None:
        picture, words = box.cut_left(440, 24)
        draw_picture(canvas, picture, self._screens, self._game, self._made.start, self._lines)
        ruling, rest = words.inset(0, 10).cut_top(90, 10)
        canvas.write(Text(self._ruling, ruling, 21, "bold", GREEN if self._good else RED))
        draw_reasons(canvas, rest, self._fault, self._reason, 18)


class TutorQuestion(_Judged):
    """The tutor's question."""

    def __init__(self, app: App, game: AnyPlaythrough, made: Decision, make: _Then, take_back: _Then) -> None:
        cost = verdict.amount(game.kind, made.advice.cost)
        super().__init__(app, game, made, _("Are you sure?"), _("This costs about {amount}.", amount=cost))
        self.answers = [
            Answer("anyway", _("Play it anyway"), make),
            Answer("rethink", _("Think again"), take_back, "ui-undo"),
        ]

    def cancel(self) -> None:
        self.window.pop()


class SecondAttempt(_Judged):
    """How a second attempt compares with the first. It lies on the table, and that on the review."""

    def __init__(
        self,
        app: App,
        game: AnyPlaythrough,
        past: Decision,
        made: Decision,
        reveal: _Then,
        take_back: _Then,
        play_on: _Then,
    ) -> None:
        super().__init__(app, game, made, *verdict.compared(game, past, made))
        self._reveal, self._again = reveal, Answer("once-more", _("Try once more"), take_back, "ui-undo")
        self._on = Answer("play-on", _("Play on from here"), play_on)
        self._back = Answer("back", _("Back to the review"), self.window.pop)
        self.answers = [self._back, self._on, Answer("reveal", _("Show the better move")), self._again]
        if self._good:
            reveal()
            self.cue, self.answers = "bonus", [self._on, self._back]

    def give(self, answer: Answer) -> None:
        if answer.id != "reveal":
            super().give(answer)
            return
        self._reveal()
        self._lines.append(Sketched(self._made.advice.moves, _("Better"), True))
        self._reason, self.answers = self._made.advice.reason, [self._again, self._on, self._back]

    def cancel(self) -> None:
        self.give(self._again)
