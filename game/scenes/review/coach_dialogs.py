"""The dialogs in which the coach judges a move: as a tutor, and when a past decision is tried again."""

from collections.abc import Callable

from game.bots.worker import Question
from game.coach import review_wording
from game.coach.review import Decision
from game.drawing.palette import GREEN, LIGHT, NIGHT, RED
from game.drawing.theme import BODY, HEADING, MARGIN, WIDE
from game.playthrough.records import AnyPlaythrough
from game.scenes.app import App
from game.scenes.game_screens import Sketched
from game.scenes.review.continuations import Continuations, can_be_played
from game.scenes.review.decision_cards import as_played, causes, contrast, decision_picture
from game.scenes.top_bar import under_bar
from game.ui.canvas import Canvas
from game.ui.dialogs.dialog import Answer, Dialog
from game.ui.layout import Item, column, row, sized
from game.ui.scene import Scene
from game.ui.text.typesetting import enlarged
from game.ui.widgets import decorations
from game.ui.widgets.labels import Label
from game.ui.window import Window
from game.words import _

_Action = Callable[[], object]
_SILENT_WAIT = 0.25  # seconds before the bar says that the coach is thinking


class WaitForCoach(Scene):
    """Blocks the table until the coach has answered. Escape cancels the move."""

    overlay, dims = True, False

    def __init__(
        self, window: Window, question: Question[Decision], then: Callable[[Decision], None]
    ) -> None:
        self._window, self._question, self._then, self._waited = window, question, then, 0.0

    def update(self, seconds: float) -> bool:
        if self._question.ready:
            decision = self._question.answer()
            self._window.pop()
            self._then(decision)
            return True
        self._waited += seconds
        return self._waited - seconds < _SILENT_WAIT <= self._waited

    def draw(self, canvas: Canvas) -> None:
        if self._waited >= _SILENT_WAIT:
            box = canvas.box.cut_top(under_bar(canvas.box).y)[0]
            canvas.draw(box, decorations.plate, NIGHT, 1, 0)
            Label(_("The coach is thinking…"), BODY.bold.coloured(LIGHT), "centre").draw(canvas, box)

    def cancel(self) -> None:
        self._question.drop()
        self._window.pop()


class _JudgedMove(Dialog):
    """Shows the picture of a decision beside what the coach says about it."""

    def __init__(self, app: App, game: AnyPlaythrough, made: Decision, title: str, ruling: str) -> None:
        super().__init__(app.window, title, [])
        self._game, self._made, self._ruling = game, made, ruling
        self._good = review_wording.is_solved(game.kind, made)
        self._lines = [as_played(made, _("Yours"), self._good)]

    def body(self, canvas: Canvas) -> Item:
        picture = sized(decision_picture(self._game, self._made.start, self._lines), 440, 310)
        ruling = Label(self._ruling, HEADING.bold.coloured(GREEN if self._good else RED))
        advice = self._made.advice
        told: Item = Label(advice.reason if self._good else "", BODY.coloured(GREEN), name=True)
        if advice.findings:
            told = causes(self._game.kind, advice.findings, BODY, BODY)
        words = column(ruling, told, contrast(self._made, BODY) if len(self._lines) > 1 else None, gap=WIDE)
        return row(picture, sized(words, (0, enlarged(480))), gap=MARGIN)


class TutorQuestion(_JudgedMove):
    """Asks whether the player really wants to make a costly move."""

    def __init__(
        self, app: App, game: AnyPlaythrough, made: Decision, make: _Action, take_back: _Action
    ) -> None:
        cost = review_wording.amount(game.kind, made.advice.cost)
        super().__init__(app, game, made, _("Are you sure?"), _("This costs about {amount}.", amount=cost))
        self.answers = [
            Answer("anyway", _("Play it anyway"), make),
            Answer("rethink", _("Think again"), take_back, "ui-undo"),
        ]

    def cancel(self) -> None:
        self.window.pop()


class SecondAttempt(_JudgedMove):
    """Compares a second attempt with the first. Leaving the game under it returns to what led here."""

    def __init__(
        self,
        app: App,
        game: AnyPlaythrough,
        past: Decision,
        made: Decision,
        reveal: _Action,
        take_back: _Action,
        play_on: _Action,
    ) -> None:
        super().__init__(app, game, made, *review_wording.compared(game, past, made))
        self._reveal, self._again = reveal, Answer("once-more", _("Try once more"), take_back, "ui-undo")
        self._play_on = Answer("play-on", _("Play on from here"), play_on)
        self._back = Answer("back", _("Back"), self.window.pop)
        self.answers = [self._back, self._play_on, Answer("reveal", _("Show the better move")), self._again]
        if self._good:
            reveal()
            self.cue, self.answers = "bonus", [self._play_on, self._back]

    def give(self, answer: Answer) -> None:
        if answer.id != "reveal":
            super().give(answer)
            return
        self._reveal()
        self._lines.append(Sketched(self._made.advice.moves, _("Better"), True))
        self.answers = [self._back, self._play_on, self._again]
        if can_be_played(self._game, self._made):
            self.answers.insert(2, Answer("follow", _("See what follows"), self._follow, "ui-play", False))

    def _follow(self) -> None:
        self.window.push(Continuations(self.window, self._game, self._made, _("Yours")))

    def cancel(self) -> None:
        self.give(self._again)
