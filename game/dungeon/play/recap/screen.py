"""A round played back: which dice each party took, where it walked, and what it won."""

from collections.abc import Sequence
from functools import reduce
from itertools import pairwise
from operator import or_
from typing import NamedTuple

from game.dice.pose import ease
from game.drawing import paths
from game.drawing.box import Box
from game.drawing.figure import Figure, Path, Picture
from game.drawing.palette import CREAM, LIGHT, SHADE
from game.drawing.theme import BODY, GAP, SMALL, TIGHT, WIDE
from game.dungeon.play.hall_backdrop import HallScene
from game.dungeon.play.hall_figures import slab
from game.dungeon.play.log_text import DungeonStep
from game.dungeon.play.recap.trails import RoundMap, draw_trail
from game.dungeon.play.table.players import SeatedPlayer, medallion
from game.dungeon.rules import events
from game.dungeon.rules.map import OUTSIDE
from game.dungeon.rules.moves import Brew, Craft, Level, Walk
from game.dungeon.rules.position import Party, Position
from game.dungeon.rules.rulebook import Rulebook
from game.dungeon.rules.wording.cards import item_name
from game.dungeon.sheet import symbols
from game.dungeon.sheet.die_faces import face_die
from game.dungeon.sheet.pawns import pawn
from game.scenes.play.log_drawer import Entry
from game.ui.canvas import Canvas
from game.ui.dialogs.dialog import Answer
from game.ui.text.typesetting import enlarged
from game.ui.widgets.labels import Label, line_height
from game.ui.window import Window
from game.words import _, local

_FIRST, _DIE = 0.2, 0.65  # seconds before the first die, and for each
_MAP_WIDTH, _WORDS = 510, 260
_TALLEST_ROW, _SMALL_DIE, _SMALL_SIGN = 176, 42, 28


class DieUse(NamedTuple):
    """What one die was used for."""

    face: str
    picture: str
    text: str
    rooms: tuple[int, ...] = ()


class PartyRound(NamedTuple):
    member: SeatedPlayer
    start: int  # the room in which it began
    uses: tuple[DieUse, ...]
    spoils: tuple[Entry, ...]  # the gems and missions that it won


def party_round(
    book: Rulebook, member: SeatedPlayer, party: Party, steps: Sequence[DungeonStep]
) -> PartyRound:
    """Gather what a party did. `party` is as it was before the round, and `steps` are everybody's."""
    uses: list[DieUse] = []
    for step in (step for step in steps if step.seat == member.seat):
        after = step.position.parties[member.seat]
        match step.move:
            case Level(hero, str(face)):
                level = after.levels[book.hero_index[hero]]
                uses.append(DieUse(face, symbols.hero(book, hero), _("level {n}", n=level)))
            case Craft(item, str(face)):
                uses.append(DieUse(face, symbols.item(book, item), item_name(book, item)))
            case Brew(face):
                brewed = sum(isinstance(event, events.GotPotion) for event in step.events)
                uses.append(DieUse(face, "potion", symbols.gained("potion", brewed)))
            case Walk(face):
                uses.append(DieUse(face, "steps", _("stays")))
        for event in step.events:
            if isinstance(event, events.Entered):
                text = _("to {room}", room=book.map.rooms[event.room].name)
                uses[-1] = uses[-1]._replace(text=text, rooms=(*uses[-1].rooms, event.room))
    spoils = (_spoil(book, event) for event in steps[-1].events if event.seat == member.seat)
    return PartyRound(member, party.room, tuple(uses), tuple(filter(None, spoils)))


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
        self, window: Window, book: Rulebook, rolled: Position, rounds: Sequence[PartyRound]
    ) -> None:
        super().__init__(window, _("End of round {n}", n=rolled.round), [Answer("continue", _("Continue"))])
        self._book, self._rounds = book, rounds
        gone = reduce(or_, (party.gems_taken for party in rolled.parties), rolled.gems_gone)
        self._gems = [room for room in book.map.rooms if room.gem and not gone >> room.index & 1]
        self._dice = max(1, *(len(played.uses) for played in rounds))
        self._spoils_at = _FIRST + _DIE * self._dice
        self.ends = self._spoils_at + 0.3
        self.cues = [(_FIRST + _DIE * die, "tip") for die in range(self._dice)]
        spoils = [entry for played in rounds for entry in played.spoils]
        self.cues += [(self._spoils_at, "bonus")] if spoils else []
        self.rule = _gem_rule() if any(entry.icon == "gem" for entry in spoils) else ""

    def lay_out(self, canvas: Canvas, box: Box) -> None:
        # With few parties the words go under the pictures. With many they go beside, at the map's cost.
        self._tall = len(self._rounds) <= 4
        paper, rest = box.cut_left(_MAP_WIDTH - (0 if self._tall else enlarged(_WORDS) - _WORDS), WIDE)
        paper = Box.around(paper.centre, paper.w, min(paper.h, paper.w * 1.2))
        self._map, count = RoundMap(paper, self._book), len(self._rounds)
        self._note = Label(_gem_rule(), SMALL.italic.coloured(SHADE), "centre")
        self._note_box, rest = rest.cut_bottom(self._note.size(canvas, rest.w)[1], TIGHT)
        rows = Box.around(rest.centre, rest.w, min(rest.h, _TALLEST_ROW * count))
        self._rows = rows.rows(count, GAP if count < 6 else TIGHT)
        widest = max(canvas.width(it.member.name, BODY.size, "bold") for it in self._rounds)
        self._name_width = max(124, min(widest + (0 if self._tall else 52), enlarged(150)))

    def draw_scenery(self, canvas: Canvas) -> None:
        self._map.draw(canvas)
        for room in self._gems:
            self._map.draw_gem(canvas, room)
        for played, row in zip(self._rounds, self._rows, strict=True):
            canvas.draw(row, slab, played.member.bright)
            canvas.draw(row.inset(GAP, 3).cut_left(self._name_width)[0], _player, played.member, self._tall)

    def draw_body(self, canvas: Canvas, box: Box) -> None:
        self._draw_trails(canvas, self._map)
        for played, row in zip(self._rounds, self._rows, strict=True):
            self._draw_row(canvas, row.inset(GAP, 3).cut_left(self._name_width, GAP)[1], played)
        if self.rule and self.time >= self._spoils_at:
            self._note.draw(canvas, self._note_box)

    def _draw_row(self, canvas: Canvas, box: Box, played: PartyRound) -> None:
        foot, dice = box.cut_bottom(max(line_height(SMALL) + 1, box.h * 0.2) if played.spoils else 0)
        for die, (use, place) in enumerate(zip(played.uses, dice.columns(self._dice, TIGHT), strict=False)):
            if shown := ease(self.share(_FIRST + _DIE * die, _DIE / 2)):
                pictured = canvas.width(use.text, BODY.size) + _SMALL_DIE + _SMALL_SIGN + GAP <= place.w
                look = self._book, use, self._tall, pictured
                canvas.draw(place.moved(0, -14 * (1 - shown)), _die_use, *look, alpha=shown)
        if played.spoils and (shown := self.share(self._spoils_at, 0.25)):
            lengths = [canvas.width(it.text, SMALL.size, "bold") + foot.h + WIDE for it in played.spoils]
            rest = Box.around(foot.centre, min(foot.w, sum(lengths)), foot.h)
            squeeze = rest.w / sum(lengths)
            for entry, length in zip(played.spoils, lengths, strict=True):
                place, rest = rest.cut_left(length * squeeze)
                canvas.draw(place.inset(2, 0), _ribbon, entry, alpha=shown)

    def _draw_trails(self, canvas: Canvas, plan: RoundMap) -> None:
        count, pawns = len(self._rounds), []
        for played in self._rounds:
            seat = played.member.seat
            offset = paths.towards((0, 0), 200 + 360 * seat / count, plan.side * 0.2 * (count > 1))
            rooms = [played.start, *(room for use in played.uses for room in use.rooms)]
            steps = [plan.step(*pair) for pair in pairwise(rooms)]
            walked = sum(
                len(use.rooms) * self.share(_FIRST + _DIE * die, _DIE) for die, use in enumerate(played.uses)
            )
            start = None if played.start == OUTSIDE else plan.home(played.start)
            if at := draw_trail(canvas, steps, walked, offset, played.member.ink) or start:
                pawns.append((Box.around(at, 28, 35).moved(*offset), seat))
        for place, seat in pawns:
            canvas.draw(place.moved(0, -9), pawn, seat)


def _gem_rule() -> str:
    return _("A gem that is taken leaves every map. All who reach it in the same round keep it.")


def _player(box: Box, member: SeatedPlayer, tall: bool) -> Figure:
    if tall:
        words, face = box.inset(0, 6).cut_bottom(line_height(), 2)
        name = BODY.bold.coloured(CREAM).text(member.name, words, "centre", name=True)
    else:
        face, words = box.cut_left(46, 6)
        name = BODY.bold.coloured(CREAM).text(member.name, words, name=True)
    return [*medallion(face, member), name]


def _die_use(box: Box, book: Rulebook, use: DieUse, tall: bool, pictured: bool) -> Figure:
    """`pictured` is false where the words need the room of the picture beside the die."""
    if tall:
        words, above = box.inset(0, TIGHT).cut_bottom(line_height() + box.h * 0.05)
        side = min(above.h - TIGHT, 70, box.w * 0.48)
        die, sign = Box.around(above.centre, side * 1.9, side).cut_left(side, side * 0.2)
        text = BODY.coloured(CREAM).text(use.text, words, "centre", name=True)
    else:
        die, words = box.cut_left(min(box.h - TIGHT, _SMALL_DIE if pictured else 34), TIGHT)
        sign, words = words.cut_left(_SMALL_SIGN, TIGHT) if pictured else words.cut_left(0)
        text = BODY.coloured(CREAM).text(use.text, words, name=True)
    square, disc = Box.around(die.centre, die.w), Path(paths.circle(sign.centre, sign.w * 0.5), SHADE)
    picture: Figure = [disc, Picture(use.picture, sign.centre, sign.w * 0.8)]
    return [
        Path(paths.rounded(square.inset(-1.2), die.w * 0.22), SHADE),
        *face_die(square, book, use.face, book.colours[book.faces[use.face].colour].colour),
        *(picture if sign.w else []),
        text,
    ]


def _ribbon(box: Box, spoil: Entry) -> Figure:
    icon, words = box.inset(TIGHT, 0).cut_left(box.h)
    return [
        Path(paths.rounded(box, box.h / 2), LIGHT),
        Picture(spoil.icon or "glory", icon.centre, icon.h * 0.85),
        SMALL.bold.text(spoil.text, words, "centre", name=True),
    ]
