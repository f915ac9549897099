"""The stars that a battle has earned, and the way on."""

from collections.abc import Sequence

from game.drawing.box import Box
from game.drawing.figure import Figure, Path, Picture, Text
from game.drawing.palette import CARD, GOLD, SOFT_INK, mix
from game.drawing.strokes import rays
from game.playthrough.records import AnyPlaythrough
from game.rules.medals import MEDALS, medal_for, thresholds
from game.scenes.app import App
from game.scenes.campaign.game_outcome import GameOutcome, name_of
from game.tensai.campaign.figures import star_count
from game.tensai.campaign.screen import TensaiCampaignScreen
from game.tensai.rules.rulebook import Rulebook
from game.ui import animation_speed
from game.ui.canvas import Canvas
from game.ui.widgets import decorations
from game.ui.widgets.dialog import Answer, Reveal
from game.words import _, local

_STAR_APPEARS = 0.45  # seconds


class StarsEarned:
    def __init__(self, app: App, game: AnyPlaythrough, book: Rulebook, record: str) -> None:
        assert book.scenario
        self._app, self._scenario, self._passage = app, book.scenario, GameOutcome(app, game, record)
        self._game, self._road = self._passage.summary, game.kind.campaign
        self._stars = star_count(self._game.medal)
        self._reveal = Reveal(self._stars, _STAR_APPEARS, cue="bonus")
        if animation_speed.reduced():
            self._reveal.skip()

    def answers(self, usual: Sequence[Answer]) -> list[Answer]:
        """The way to the map takes the place of a new game's, and is the main answer if the road goes on."""
        way = self._passage.onward(self._show_map, _("Next battle"), TensaiCampaignScreen.goal)
        if not way:
            return list(usual)
        (onward, goes_on), (*others, rematch) = way, (answer for answer in usual if answer.id != "new")
        return [*others, rematch, onward] if goes_on else [*others, onward, rematch]

    def update(self, seconds: float) -> bool:
        return bool(self._stars) and self._reveal.update(seconds)

    def skip(self) -> None:
        self._reveal.skip()

    def draw(self, canvas: Canvas, table: Box) -> None:
        box = Box.around((table.centre[0], table.bottom - 82), min(table.w - 24, 620), 140)
        medal = self._game.medal
        title = self._road.prize(medal)[1] if medal else _("No star yet")
        canvas.draw(box, decorations.panel)
        canvas.draw(box.inset(24, 18), _verdict, self._reveal.shown, title, "\n".join(self._remarks()))

    def _remarks(self) -> list[str]:
        game, medals = self._game, self._scenario.stars.medals
        if not self._passage.counts:
            return [_("A lesson or an opened record is left out of your medals and statistics.")]
        if self._passage.kept:
            return [self._passage.kept]
        if not game.medal:
            return [local(self._scenario.advice)]
        remarks = []
        if game.medal != medal_for(medals, game.score, False):
            remarks.append(_("A battle with hints or a second try earns one star at most."))
        elif self._stars < len(MEDALS):
            need = thresholds(medals)[MEDALS[self._stars]]
            remarks.append(_("You kept {n} dice. Keep {need} for another star.", n=game.score, need=need))
        else:
            remarks.append(_("You kept {n} dice. A famous victory!", n=game.score))
        if opened := self._passage.opened:
            remarks.append(_("Next on the road: {battle}.", battle=name_of(opened)))
        return remarks

    def _show_map(self, stage: str | None = None, ending: bool = False) -> None:
        TensaiCampaignScreen.show(self._app, stage, ending)


def _verdict(box: Box, stars: int, title: str, remarks: str) -> Figure:
    row, words = box.cut_left(228, 14)
    heading, rest = words.cut_top(34)
    figure: Figure = [Text(title, heading, 26, "title"), Text(remarks, rest, 16, colour=SOFT_INK, name=True)]
    places = [it.at(0.5, 0.42 if at == 1 else 0.56) for at, it in enumerate(row.columns(len(MEDALS)))]
    figure += (Path(rays(place, 44, 30), mix(CARD, GOLD, 0.7)) for place in places[:stars])
    return figure + [Picture("star", place, 66, 1 if at < stars else 0.2) for at, place in enumerate(places)]
