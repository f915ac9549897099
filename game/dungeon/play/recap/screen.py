"""A round played back: where each party walked, what it won, and how the standings changed."""

from collections.abc import Sequence
from functools import reduce
from itertools import pairwise
from operator import or_

from game.dice.pose import ease
from game.drawing import paths
from game.drawing.box import Box
from game.drawing.figure import Figure, Path, Picture
from game.drawing.palette import SHADE, STEEL
from game.drawing.theme import GAP, SMALL, TIGHT, WIDE
from game.dungeon.play.hall_backdrop import HallScene
from game.dungeon.play.recap.party_rounds import PartyRound
from game.dungeon.play.recap.standings import Shown, draw_row
from game.dungeon.play.recap.trails import RoundMap, draw_trail
from game.dungeon.rules.map import OUTSIDE
from game.dungeon.rules.position import Position
from game.dungeon.rules.rulebook import Rulebook
from game.dungeon.sheet.pawns import pawn
from game.ui.canvas import Canvas
from game.ui.dialogs.dialog import Answer
from game.ui.widgets.labels import Label
from game.ui.window import Window
from game.words import _

_FIRST, _DIE, _COUNTING, _RANKING = 0.2, 0.5, 0.5, 0.5  # seconds before the first die, and for each part
_MAP_WIDTH, _TALLEST_ROW = 510, 160
_LEAST_FULL_BAR = 10  # glory


def gem_rule() -> str:
    return _("A gem that is taken leaves every map. All who reach it in the same round keep it.")


class RoundRecap(HallScene):
    """All parties move at once, die by die. Then their glory is counted, and their rows change places."""

    floor, torches = 0.74, ()

    def __init__(
        self, window: Window, book: Rulebook, rolled: Position, rounds: Sequence[PartyRound]
    ) -> None:
        super().__init__(window, _("End of round {n}", n=rolled.round), [Answer("continue", _("Continue"))])
        self._book, self._fought, self.rounds = book, len(rolled.party.fights), rounds
        gone = reduce(or_, (party.gems_taken for party in rolled.parties), rolled.gems_gone)
        self._gems = [room for room in book.map.rooms if room.gem and not gone >> room.index & 1]
        self._dice = max(1, *(len(played.uses) for played in rounds))
        self._counting = _FIRST + _DIE * self._dice
        self.ends = self._counting + _COUNTING + _RANKING
        self.cues = [(_FIRST + _DIE * die, "tip") for die in range(self._dice)]
        spoils = [spoil for played in rounds for spoil in played.spoils]
        self.cues.append((self._counting, "bonus" if spoils else "pencil"))
        self.rule = gem_rule() if any(spoil.picture == "gem" for spoil in spoils) else ""
        glories = [glory for played in rounds for glory in played.glory]
        self._glory_range = min(0, *glories), max(_LEAST_FULL_BAR, *glories)
        self._was = sorted(rounds, key=lambda played: played.place[0])
        self._now = sorted(self._was, key=lambda played: played.place[1])

    def lay_out(self, canvas: Canvas, box: Box) -> None:
        paper, rest = box.cut_left(_MAP_WIDTH, WIDE)
        paper = paper._replace(h=self._foot_box.bottom - paper.y)  # The answers leave this corner free.
        self._note = Label(self.rule, SMALL.italic.coloured(SHADE), "centre")
        if self.rule:
            self._note_box, paper = paper.cut_bottom(self._note.size(canvas, paper.w)[1], TIGHT)
        paper = Box.around(paper.centre, paper.w, min(paper.h, paper.w * 1.2))
        self._map, count = RoundMap(paper, self._book), len(self.rounds)
        rows = Box.around(rest.centre, rest.w, min(rest.h, _TALLEST_ROW * count))
        self._rows = rows.rows(count, GAP if count < 6 else TIGHT)

    def draw_scenery(self, canvas: Canvas) -> None:
        self._map.draw(canvas, self._fought)
        for room in self._gems:
            self._map.draw_gem(canvas, room)

    def draw_body(self, canvas: Canvas, box: Box) -> None:
        self._draw_trails(canvas, self._map)
        dice = [self.share(_FIRST + _DIE * die, _DIE / 2) for die in range(self._dice)]
        ranked = ease(self.share(self._counting + _COUNTING, _RANKING))
        shown = Shown(dice, self.share(self._counting, _COUNTING), ranked)
        for played, row in reversed(list(zip(self._now, self._rows, strict=True))):  # Climbers pass in front.
            place = row.moved(0, (self._rows[self._was.index(played)].y - row.y) * (1 - ranked))
            draw_row(canvas, place, self._book, played, self._glory_range, shown)
        if self.rule and shown.counted:
            self._note.draw(canvas, self._note_box)

    def _draw_trails(self, canvas: Canvas, plan: RoundMap) -> None:
        count, pawns, crossings = len(self.rounds), [], []
        for played in self.rounds:
            seat, ink = played.member.seat, played.member.ink
            offset = paths.towards((0, 0), 200 + 360 * seat / count, plan.side * 0.2 * (count > 1))
            rooms = [played.start, *(room for use in played.uses for room in use.rooms)]
            steps = [plan.step(*pair) for pair in pairwise(rooms)]
            walked = sum(
                len(use.rooms) * self.share(_FIRST + _DIE * die, _DIE) for die, use in enumerate(played.uses)
            )
            start = None if played.start == OUTSIDE else plan.home(played.start)
            if at := draw_trail(canvas, steps, walked, offset, ink) or start:
                pawns.append((Box.around(at, 28, 35).moved(*offset), seat))
            for crossing in played.crossings:
                if walked >= crossing.step + 0.5:
                    border = plan.border(*rooms[crossing.step : crossing.step + 2])
                    crossings.append((Box.around(border, 34).moved(*offset), crossing.picture, ink))
        for place, picture, ink in crossings:
            canvas.draw(place, _crossing, picture, ink)
        for place, seat in pawns:
            canvas.draw(place.moved(0, -9), pawn, seat)


def _crossing(box: Box, picture: str, ink: str) -> Figure:
    return [
        Path(paths.circle(box.centre, box.w / 2), STEEL, ink, 3),
        Picture(picture, box.centre, box.w * 0.8),
    ]
