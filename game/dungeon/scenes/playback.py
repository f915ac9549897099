"""A round played back: which dice each party took, where it walked, and what it won."""

import math
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from game.drawing import paths
from game.drawing.box import Box, Point
from game.drawing.figure import Figure, Path, Picture, Text
from game.drawing.palette import CREAM, LIGHT, SHADE
from game.dungeon.rules import events
from game.dungeon.rules.map import OUTSIDE
from game.dungeon.rules.moves import Brew, Craft, Level, Walk
from game.dungeon.rules.position import Party
from game.dungeon.rules.rulebook import Rulebook
from game.dungeon.rules.wording import item_name
from game.dungeon.scenes.company import Member, medallion
from game.dungeon.scenes.stage import Stage, eased, slab
from game.dungeon.scenes.story import DungeonStep, tell_event
from game.dungeon.sheet import seats, symbols
from game.dungeon.sheet.faces import face_die
from game.dungeon.sheet.layout import cell_box
from game.dungeon.sheet.thumbnail import thumbnail
from game.scenes.log import Entry
from game.ui import widgets
from game.ui.canvas import Canvas
from game.ui.dialog import Answer
from game.ui.window import Window
from game.words import _, listed

_FIRST, _DIE = 0.2, 0.65  # seconds
_MAP, _PACE = 510, 13
_ROOMY = 96  # the least height of a row whose dice have their words beneath them


class Deed(NamedTuple):
    """What one die was used for."""

    face: str
    picture: str
    text: str
    rooms: tuple[int, ...] = ()


class Outing(NamedTuple):
    """One party's round."""

    member: Member
    start: int  # a room
    deeds: tuple[Deed, ...]
    spoils: tuple[Entry, ...]


def outing(book: Rulebook, member: Member, party: Party, steps: Sequence[DungeonStep]) -> Outing:
    """`party` is as the round found it, and `steps` are the whole round's."""
    deeds: list[Deed] = []
    for step in (step for step in steps if step.seat == member.seat):
        after = step.position.parties[member.seat]
        match step.move:
            case Level(hero, str(face)):
                level = after.levels[book.hero_index[hero]]
                deeds.append(Deed(face, symbols.hero(book, hero), _("level {n}", n=level)))
            case Craft(item, str(face)):
                deeds.append(Deed(face, symbols.item(book, item), item_name(book, item)))
            case Brew(face):
                brewed = sum(isinstance(event, events.GotPotion) for event in step.events)
                deeds.append(Deed(face, "potion", symbols.gained("potion", brewed)))
            case Walk(face):
                deeds.append(Deed(face, "steps", _("stays")))
        for event in step.events:
            if isinstance(event, events.Entered):
                text = _("to {room}", room=book.map.rooms[event.room].name)
                deeds[-1] = deeds[-1]._replace(text=text, rooms=(*deeds[-1].rooms, event.room))
    won = (it for it in steps[-1].events if isinstance(it, events.ClaimedGem | events.Fulfilled))
    spoils = (tell_event(book, member.name, event) for event in won if event.seat == member.seat)
    return Outing(member, party.room, tuple(deeds), tuple(filter(None, spoils)))


class RoundEnd(Stage):
    """All parties move at once, die by die."""

    floor, torches = 0.74, ()

    def __init__(self, window: Window, book: Rulebook, round: int, outings: Sequence[Outing]) -> None:
        super().__init__(window, _("End of round {n}", n=round), [Answer("continue", _("Continue"))])
        self._book, self._outings = book, outings
        self._dice = max(1, *(len(outing.deeds) for outing in outings))
        self._spoils_at = _FIRST + _DIE * self._dice
        self.ends = self._spoils_at + 0.3
        self.cues = [(_FIRST + _DIE * die, "tip") for die in range(self._dice)]
        spoils = [entry for outing in outings for entry in outing.spoils]
        self.cues += [(self._spoils_at, "bonus")] if spoils else []
        rule = _("A gem that is taken leaves every map. All who reach it in the same round keep it.")
        self.rule = rule if any(entry.icon == "gem" for entry in spoils) else ""

    def draw_body(self, canvas: Canvas, box: Box) -> None:
        paper, rest = box.cut_left(_MAP, 20)
        self._draw_map(canvas, paper)
        foot, rest = rest.cut_bottom(30)
        count = len(self._outings)
        rows = Box.around(rest.centre, rest.w, min(rest.h, 176 * count)).rows(count, 10 if count < 6 else 4)
        for outing, row in zip(self._outings, rows, strict=True):
            self._draw_row(canvas, row, outing)
        if self.time >= self._spoils_at:
            canvas.write(Text(self.rule, foot, 15, "italic", SHADE, "centre"))

    def _draw_row(self, canvas: Canvas, box: Box, outing: Outing) -> None:
        who, rest = box.inset(8, 3).cut_left(140, 6)
        foot, dice = rest.cut_bottom(min(34, rest.h * 0.3) if outing.spoils else 0)
        canvas.draw(box, slab, outing.member.bright)
        canvas.draw(who, _who, outing.member)
        for die, (deed, place) in enumerate(zip(outing.deeds, dice.columns(self._dice, 4), strict=False)):
            if shown := eased(self.share(_FIRST + _DIE * die, _DIE / 2)):
                canvas.draw(place.moved(0, -14 * (1 - shown)), _deed, self._book, deed, alpha=shown)
        if outing.spoils and (shown := self.share(self._spoils_at, 0.25)):
            canvas.draw(foot, _spoils, outing.spoils, alpha=shown)

    def _draw_map(self, canvas: Canvas, paper: Box) -> None:
        plan, inner = self._book.map, paper.inset(24)
        canvas.draw(paper, widgets.panel, bare=Box(0, 0, paper.w, paper.h).inset(24))
        canvas.draw(inner, thumbnail, self._book, alpha=0.7)
        side = min((inner.w - 10) / plan.columns, (inner.h - 10) / plan.rows)
        floor = Box.around(inner.centre, side * plan.columns, side * plan.rows)
        pawns = []
        for outing in self._outings:
            seat, count = outing.member.seat, len(self._outings)
            aside = paths.towards((0, 0), 200 + 360 * seat / count, side * 0.24 * (count > 1))
            rooms = [outing.start, *(room for deed in outing.deeds for room in deed.rooms)]
            cells = [cell_box(floor, side, plan.rooms[room].cells[0]) for room in rooms if room != OUTSIDE]
            points = [cell.moved(*aside).centre for cell in cells]
            walked = sum(
                len(deed.rooms) * self.share(_FIRST + _DIE * die, _DIE)
                for die, deed in enumerate(outing.deeds)
            )
            walked -= outing.start == OUTSIDE
            if points and walked > -1:
                pawns.append((_draw_trail(canvas, points, max(0, walked), outing.member.ink), seat))
        for at, seat in pawns:
            canvas.draw(Box.around(at, 28, 35).moved(0, -9), seats.pawn, seat)


def _draw_trail(canvas: Canvas, points: Sequence[Point], walked: float, ink: str) -> Point:
    """Draw footprints as far as so many steps. Returns the place reached."""
    here = points[0]
    for step, (a, b) in enumerate(pairwise(points)):
        if (share := min(1, walked - step)) > 0:
            here = paths.between(a, b, share)
            dots = max(1, round(math.dist(a, b) / _PACE))
            for dot in range(round(share * dots)):
                canvas.draw(Box.around(paths.between(a, b, dot / dots), 9 if dot else 14), _footprint, ink)
    return here


def _footprint(box: Box, ink: str) -> Figure:
    return [Path(paths.circle(box.centre, box.w / 2), ink, CREAM, 1.6)]


def _who(box: Box, member: Member) -> Figure:
    if box.h < _ROOMY:
        face, words = box.cut_left(min(box.h, 52), 6)
        return [*medallion(face, member), Text(member.name, words, 17, "bold", CREAM, name=True)]
    words, face = box.inset(0, 6).cut_bottom(26, 2)
    return [
        *medallion(face.inset(14, 0), member),
        Text(member.name, words, 20, "bold", CREAM, "centre", name=True),
    ]


def _deed(box: Box, book: Rulebook, deed: Deed) -> Figure:
    colour = book.colours[book.faces[deed.face].colour].colour
    if box.h < _ROOMY * 0.75:
        die, words = box.cut_left(min(box.h - 4, 46), 4)
        use, words = words.cut_left(28, 6)
    else:
        words, above = box.inset(0, 8).cut_bottom(24)
        side = min(above.h, 70, box.w * 0.48)
        die, use = Box.around(above.centre, side * 1.9, side).cut_left(side, side * 0.2)
    square, align = Box.around(die.centre, die.w), box.h >= _ROOMY * 0.75
    return [
        Path(paths.rounded(square.inset(-1.2), die.w * 0.22), SHADE),
        *face_die(square, book, deed.face, colour),
        Path(paths.circle(use.centre, use.w * 0.5), SHADE),
        Picture(deed.picture, use.centre, use.w * 0.8),
        Text(deed.text, words, 17, "text", CREAM, "centre" if align else "left", name=True),
    ]


def _spoils(box: Box, spoils: tuple[Entry, ...]) -> Figure:
    icons = list(dict.fromkeys(entry.icon or "glory" for entry in spoils))
    row, words = box.cut_left(box.h * len(icons), 6)
    return [
        *(
            Picture(icon, at.centre, at.h * 0.9)
            for icon, at in zip(icons, row.columns(len(icons)), strict=True)
        ),
        Text(listed([entry.text for entry in spoils]), words, 17, "bold", LIGHT, name=True),
    ]
