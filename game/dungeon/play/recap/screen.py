"""A round played back: which dice each party took, where it walked, and what it won."""

from collections.abc import Iterator, Sequence
from functools import reduce
from itertools import pairwise
from operator import or_
from typing import NamedTuple

from game.drawing import paths
from game.drawing.box import Box
from game.drawing.figure import Figure, Path, Picture, Text
from game.drawing.palette import CREAM, INK, LIGHT, SHADE
from game.dungeon.play.hall_backdrop import HallScene, draw_slab, eased
from game.dungeon.play.log_text import DungeonStep
from game.dungeon.play.recap.trails import RoundMap, draw_trail
from game.dungeon.play.table.players import SeatedPlayer, medallion
from game.dungeon.rules import events
from game.dungeon.rules.map import OUTSIDE
from game.dungeon.rules.moves import Brew, Craft, Level, Walk
from game.dungeon.rules.position import Party, Position
from game.dungeon.rules.rulebook import Rulebook
from game.dungeon.rules.wording.cards import item_name
from game.dungeon.sheet import pawns as seats
from game.dungeon.sheet import symbols
from game.dungeon.sheet.die_faces import face_die
from game.scenes.play.log_drawer import Entry
from game.ui.canvas import Canvas
from game.ui.widgets.dialog import Answer
from game.ui.window import Window
from game.words import _, local

_FIRST, _DIE = 0.2, 0.65  # seconds
_MAP, _SPOIL = 510, 176
_ROOMY = 96  # the least height of a row whose dice have their words beneath them


class Deed(NamedTuple):
    """What one die was used for."""

    face: str
    picture: str
    text: str
    rooms: tuple[int, ...] = ()


class PartyRound(NamedTuple):
    """One party's round."""

    member: SeatedPlayer
    start: int  # a room
    deeds: tuple[Deed, ...]
    spoils: tuple[Entry, ...]


def outing(book: Rulebook, member: SeatedPlayer, party: Party, steps: Sequence[DungeonStep]) -> PartyRound:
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
    spoils = (_spoil(book, event) for event in steps[-1].events if event.seat == member.seat)
    return PartyRound(member, party.room, tuple(deeds), tuple(filter(None, spoils)))


def _spoil(book: Rulebook, event: events.Event) -> Entry | None:
    match event:
        case events.ClaimedGem() if not book.solo:
            return Entry(_("Gem {gem}", gem=(book.map.rooms[event.room].gem or "").upper()), "gem")
        case events.Fulfilled():
            name = local(book.missions[event.mission].name)
            return Entry(f"{name} +{event.glory}", symbols.mission(book, event.mission))
    return None


class RoundRecap(HallScene):
    """All parties move at once, die by die."""

    floor, torches = 0.74, ()

    def __init__(
        self, window: Window, book: Rulebook, rolled: Position, outings: Sequence[PartyRound]
    ) -> None:
        super().__init__(window, _("End of round {n}", n=rolled.round), [Answer("continue", _("Continue"))])
        self._book, self._outings = book, outings
        gone = reduce(or_, (party.gems_taken for party in rolled.parties), rolled.gems_gone)
        self._gems = [room for room in book.map.rooms if room.gem and not gone >> room.index & 1]
        self._dice = max(1, *(len(outing.deeds) for outing in outings))
        self._spoils_at = _FIRST + _DIE * self._dice
        self.ends = self._spoils_at + 0.3
        self.cues = [(_FIRST + _DIE * die, "tip") for die in range(self._dice)]
        spoils = [entry for outing in outings for entry in outing.spoils]
        self.cues += [(self._spoils_at, "bonus")] if spoils else []
        rule = _("A gem that is taken leaves every map. All who reach it in the same round keep it.")
        self.rule = rule if any(entry.icon == "gem" for entry in spoils) else ""

    def _places(self, box: Box) -> tuple[RoundMap, list[Box], Box]:
        """The map, a row for each party, and the line beneath them."""
        paper, rest = box.cut_left(_MAP, 20)
        foot, rest = rest.cut_bottom(30)
        count = len(self._outings)
        rows = Box.around(rest.centre, rest.w, min(rest.h, 176 * count)).rows(count, 10 if count < 6 else 4)
        return RoundMap(paper, self._book), rows, foot

    def draw_scenery(self, canvas: Canvas, box: Box) -> Iterator[None]:
        plan, rows, _foot = self._places(box)
        yield from plan.draw(canvas)
        for room in self._gems:
            plan.draw_gem(canvas, room)
        for outing, row in zip(self._outings, rows, strict=True):
            draw_slab(canvas, row, outing.member.bright)
            canvas.draw(_columns(row)[0], _who, outing.member)
            yield

    def draw_body(self, canvas: Canvas, box: Box) -> None:
        plan, rows, foot = self._places(box)
        self._draw_trails(canvas, plan)
        for outing, row in zip(self._outings, rows, strict=True):
            self._draw_row(canvas, row, outing)
        if self.time >= self._spoils_at:
            canvas.write(Text(self.rule, foot, 15, "italic", SHADE, "centre"))

    def _draw_row(self, canvas: Canvas, box: Box, outing: PartyRound) -> None:
        rest = _columns(box)[1]
        foot, dice = rest.cut_bottom(min(34, rest.h * 0.4) if outing.spoils else 0)
        for die, (deed, place) in enumerate(zip(outing.deeds, dice.columns(self._dice, 4), strict=False)):
            if shown := eased(self.share(_FIRST + _DIE * die, _DIE / 2)):
                canvas.draw(place.moved(0, -14 * (1 - shown)), _deed, self._book, deed, alpha=shown)
        if outing.spoils and (shown := self.share(self._spoils_at, 0.25)):
            wide = min(_SPOIL * len(outing.spoils), foot.w)
            places = Box.around(foot.centre, wide, foot.h).columns(len(outing.spoils), 6)
            for entry, place in zip(outing.spoils, places, strict=True):
                canvas.draw(place, _ribbon, entry, alpha=shown)

    def _draw_trails(self, canvas: Canvas, plan: RoundMap) -> None:
        count, pawns = len(self._outings), []
        for outing in self._outings:
            seat = outing.member.seat
            aside = paths.towards((0, 0), 200 + 360 * seat / count, plan.side * 0.2 * (count > 1))
            rooms = [outing.start, *(room for deed in outing.deeds for room in deed.rooms)]
            legs = [plan.leg(*step) for step in pairwise(rooms)]
            walked = sum(
                len(deed.rooms) * self.share(_FIRST + _DIE * die, _DIE)
                for die, deed in enumerate(outing.deeds)
            )
            start = None if outing.start == OUTSIDE else plan.home(outing.start)
            if at := draw_trail(canvas, legs, walked, aside, outing.member.ink) or start:
                pawns.append((Box.around(at, 28, 35).moved(*aside), seat))
        for place, seat in pawns:
            canvas.draw(place.moved(0, -9), seats.pawn, seat)


def _columns(row: Box) -> tuple[Box, Box]:
    """Who the party is, and what it did."""
    return row.inset(8, 3).cut_left(140, 6)


def _who(box: Box, member: SeatedPlayer) -> Figure:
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


def _ribbon(box: Box, spoil: Entry) -> Figure:
    band = box.inset(0, box.h * 0.08)
    icon, words = band.inset(5, 0).cut_left(band.h, 2)
    return [
        Path(paths.rounded(band, band.h / 2), LIGHT),
        Picture(spoil.icon or "glory", icon.centre, icon.h * 0.9),
        Text(spoil.text, words, 16, "bold", INK, "centre", name=True),
    ]
