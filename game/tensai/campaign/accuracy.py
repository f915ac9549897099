"""How a battle's decisions stand with the coach, and which of them have cost a star."""

from functools import partial

from game.coach import review, reviewing
from game.drawing.theme import TIGHT
from game.playthrough import grading
from game.playthrough.records import AnyPlaythrough
from game.rules.medals import Medal, Medals, medal_for
from game.scenes.app import App
from game.scenes.review.coach_dialogs import WaitForCoach
from game.tensai.rules.wording.dice import beat_name
from game.ui.grids import flow
from game.ui.layout import Item, grow
from game.ui.widgets import tooltips
from game.ui.widgets.controls import Button
from game.words import _


class Grade:
    """The grade of the decisions that are final. A verdict on one that can be undone would be a free hint."""

    def __init__(self, app: App, game: AnyPlaythrough, medals: Medals) -> None:
        self._app, self._game, self._medals = app, game, medals
        self._verdicts = {at: it for at, it in grading.verdicts(game).items() if at < game.final}
        self.accuracy = grading.accuracy(self._verdicts.values())
        self.mistakes = grading.mistakes_below(self._verdicts, medals.gold)

    @property
    def medal(self) -> Medal | None:
        """What a win would earn as things stand."""
        return medal_for(
            self._medals, 100 if self.accuracy is None else self.accuracy, bool(self._game.helped)
        )

    def mistake_buttons(self, most: int) -> Item | None:
        """Return a button for each of the costliest decisions, which shows it beside the coach's choice."""
        return (
            flow(map(self._button, self.mistakes[:most]), gap=TIGHT, row_gap=TIGHT) if self.mistakes else None
        )

    def _button(self, index: int) -> Item:
        beat, cost = beat_name(self._game.position_after(index).beat), -(-self._verdicts[index].cost // 10)
        tip = tooltips.says(
            _("This decision cost a star"),
            _("It lowered your chance to win by {n}%. Click to see the coach's choice.", n=cost),
        )
        label = _("Beat {n}: win chance −{cost}%", n=beat, cost=cost)
        return grow(Button(f"mistake:{index}", label, partial(self._show, index), small=True, tip=tip))

    def _show(self, index: int) -> None:
        app, game = self._app, self._game
        question = app.worker.ask(game, _judged, index)
        app.window.push(
            WaitForCoach(app.window, question, lambda it: app.show_replay(game, index, it.advice))
        )


def _judged(game: AnyPlaythrough, index: int) -> review.Decision:
    stretch = review.Stretch(index, index + 1, "decisions")
    return review.decision(game, stretch, reviewing.judged(game, stretch))
