"""The panel that shows the stars which a scenario has earned."""

from collections.abc import Sequence
from functools import partial

from game.drawing.box import Box
from game.drawing.figure import Align, Figure, Path, Picture
from game.drawing.palette import CARD, GOLD, mix
from game.drawing.strokes import rays
from game.drawing.theme import BODY, GAP, TIGHT, TITLE, WIDE
from game.playthrough.records import AnyPlaythrough
from game.rules.medals import MEDALS, medal_for, thresholds
from game.scenes.app import App
from game.scenes.campaign.game_outcome import GameOutcome
from game.scenes.campaign.prizes import medal_rank
from game.tensai.campaign.accuracy import Grade
from game.tensai.campaign.screen import TensaiCampaignScreen
from game.tensai.rules.rulebook import Rulebook
from game.tensai.table.panels.background import paper_card
from game.tensai.table.view import Places
from game.ui import animation_speed
from game.ui.canvas import Canvas
from game.ui.dialogs.dialog import Answer, Reveal
from game.ui.layout import aligned, column, drawing, grow, pad, row, sized, stack
from game.ui.text.typesetting import enlargement
from game.ui.widgets.labels import Label
from game.ui.widgets.panels import panel
from game.words import _, local

_STAR_APPEARS = 0.45  # seconds
_MISTAKES_SHOWN = 3  # one fewer at larger text


class StarsEarned:
    def __init__(self, app: App, game: AnyPlaythrough, book: Rulebook, record: str) -> None:
        assert book.scenario
        self._app, self._scenario, self._outcome = app, book.scenario, GameOutcome(app, game, record)
        self._summary, self._rules = self._outcome.summary, game.kind.campaign
        self._grade = Grade(app, game, book.scenario.medals) if book.scenario.accuracy else None
        self._stars = medal_rank(self._summary.medal)
        self._reveal = Reveal(self._stars, _STAR_APPEARS, cue="bonus")
        if animation_speed.reduced():
            self._reveal.skip()

    def answers(self, usual: Sequence[Answer]) -> list[Answer]:
        """Return the answers, with one that leads to the map in place of a new game."""
        others, screen = [answer for answer in usual if answer.id != "new"], TensaiCampaignScreen
        show_map = partial(screen.show, self._app)
        return self._outcome.with_map_answer(others, show_map, _("Next battle"), screen.goal) or list(usual)

    def update(self, seconds: float) -> bool:
        return bool(self._stars) and self._reveal.update(seconds)

    def skip(self) -> None:
        self._reveal.skip()

    @property
    def beside_table(self) -> bool:
        """Whether it lies in the left column, as large text or a list of mistakes would hide the podium."""
        return enlargement() > 1 or bool(self._grade and self._grade.mistakes)

    def draw(self, canvas: Canvas, at: Places) -> None:
        medal, beside = self._summary.medal, self.beside_table
        align: Align = "centre" if beside else "left"
        title = Label(self._rules.prize(medal)[1] if medal else _("No star yet"), TITLE, align)
        remarks = Label("\n".join(self._remarks()), BODY.soft, align, name=True)
        most = _MISTAKES_SHOWN - (enlargement() > 1)
        mistakes = self._grade.mistake_buttons(most) if self._grade else None
        stars = aligned(drawing(_stars, self._reveal.shown, width=186, height=72))
        if beside:
            sheet = stack(
                drawing(paper_card, CARD, bool(medal)),
                pad(column(column(stars, title, remarks, gap=0), mistakes, gap=TIGHT), 10, GAP),
            )
            aligned(sheet, "fill", "end").draw(canvas, at.left)
        else:
            words = column(title, remarks, gap=TIGHT, justify="centre")
            sheet = sized(panel("", row(stars, grow(words), gap=WIDE)), (0, 600))
            aligned(sheet, down="end").draw(canvas, at.table.inset(GAP))

    def _remarks(self) -> list[str]:
        game, medals = self._summary, self._scenario.medals
        if notice := self._outcome.notice:
            return [notice]
        grade, points = self._grade, (game.accuracy or 0) if self._grade else game.score
        if not game.medal and grade and grade.accuracy is not None and not grade.mistakes:
            remarks = [_("Your accuracy was {n}%. The dice were against you: try again.", n=grade.accuracy)]
        elif not game.medal:
            remarks = [local(self._scenario.advice)]
        elif game.medal != medal_for(medals, points, False):
            remarks = [_("A battle with hints or a second try earns one star at most.")]
        else:
            remarks = [self._praise(points)]
        if opened := self._outcome.opened:
            remarks.append(_("Next on the road: {battle}.", battle=opened.title))
        if grade and grade.mistakes:
            remarks.append(
                _("The decisions that cost stars:") if game.medal else _("Your costliest decisions:")
            )
        return remarks

    def _praise(self, points: int) -> str:
        if self._stars == len(MEDALS):
            if self._grade:
                return _("Your accuracy was {n}%. A famous victory!", n=points)
            return _("You kept {n} dice. A famous victory!", n=points)
        need = thresholds(self._scenario.medals)[MEDALS[self._stars]]
        if not self._grade:
            return _("You kept {n} dice. Keep {need} for another star.", n=points, need=need)
        if self._summary.accuracy is None:
            return _("You made no decision for the coach to judge.")
        return _("Your accuracy was {n}%. Reach {need}% for another star.", n=points, need=need)


def _stars(box: Box, stars: int) -> Figure:
    places = [it.at(0.5, 0.43 if at == 1 else 0.57) for at, it in enumerate(box.columns(len(MEDALS)))]
    figure: Figure = [Path(rays(place, 36, 25), mix(CARD, GOLD, 0.7)) for place in places[:stars]]
    return figure + [Picture("star", place, 56, 1 if at < stars else 0.2) for at, place in enumerate(places)]
