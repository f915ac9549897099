"""The pictures of a turn's continuations: the walk on a small map, the dice spent, and the sheet in brief."""

from collections.abc import Sequence

from game.drawing import paths
from game.drawing.box import Box
from game.drawing.figure import Figure, Path, Picture
from game.drawing.palette import AMBER, CARD, LIGHT, mix
from game.drawing.theme import GAP, SMALL, TINY
from game.dungeon.coach.turn_picture import Route, dice_column, draw_map, walks
from game.dungeon.play import log_text
from game.dungeon.play.turn_in_words import in_words
from game.dungeon.rules import events
from game.dungeon.rules.engine import DungeonEngine
from game.dungeon.rules.moves import End
from game.dungeon.rules.position import Position
from game.dungeon.rules.rulebook import HALVES, Rulebook
from game.dungeon.rules.score import score
from game.dungeon.sheet import pawns, symbols
from game.dungeon.sheet.layout import cell_box
from game.dungeon.sheet.thumbnail import floor_in
from game.playthrough.records import AnyPlaythrough
from game.scenes.game_screens import AnyStep, Frame
from game.ui.canvas import Canvas
from game.ui.widgets.labels import numeral
from game.ui.widgets.tooltips import NoteLine
from game.words import _, figure

_DICE, _TALLIES = 0.11, 0.25  # shares of the width
_TALLEST = 0.68  # times the width
_ACROSS = 4  # tallies to a row
# The kinds of event that a caption tells of, the weightiest first.
_TOLD = (
    events.Fought,
    events.ClaimedGem,
    events.GemVanished,
    events.Fulfilled,
    events.Resurrected,
    events.GotGem,
    events.Crafted,
    events.Levelled,
    events.Defeated,
    events.Hurt,
)
_RACES = events.ClaimedGem, events.GemVanished, events.Fulfilled  # These are told of rivals too.
_SUBJECTS = {
    events.Resurrected: "damage",
    events.Hurt: "damage",
    events.Defeated: "minions",
    events.GotGem: "gems",
    events.Levelled: "heroes",
}

_Tally = tuple[str, str, bool, bool]  # a picture, its figure, whether it is had, and whether it is marked


class SheetPictures:
    """`subject` names the thing to mark, such as "gem D", "lair 0" or "item cloak"."""

    def __init__(
        self, game: AnyPlaythrough, view: Position, both: Sequence[Sequence[AnyStep]], subject: str
    ) -> None:
        assert isinstance(game.engine, DungeonEngine)
        self._book, self._names, self._view = game.engine.book, game.names, view
        self._subject = " ".join(subject.split()[:2]).replace("resurrection", "damage")
        rooms = {f"gem {room.gem.upper()}": room.index for room in self._book.map.rooms if room.gem}
        rooms |= {f"lair {at}": lair.room.index for at, lair in enumerate(self._book.lairs)}
        self._room = rooms.get(self._subject)

    def time(self, position: Position) -> float:
        return position.round_in_play

    def captions(self, frame: Frame) -> list[NoteLine]:
        book, seat = self._book, self._view.seat
        happened = [it for step in frame.latest for it in step.events if type(it) in _TOLD]
        told = [it for it in happened if it.seat == seat or isinstance(it, _RACES)]
        levels = {it.hero: it for it in told if isinstance(it, events.Levelled)}  # Only the last is told.
        told = [it for it in told if not isinstance(it, events.Levelled) or it is levels[it.hero]]
        told.sort(key=lambda it: (not self._is_subject(it), _TOLD.index(type(it))))
        entries = filter(None, (log_text.event_entry(book, self._names[it.seat], it) for it in told))
        own = [step.move for step in frame.latest if step.seat == seat and not isinstance(step.move, End)]
        lines = [NoteLine(it.text, it.icon) for it in entries]
        return lines or [NoteLine(text, "pencil") for text in (in_words(book, own) if own else ())]

    def draw(self, canvas: Canvas, box: Box, frame: Frame) -> None:
        book, view, seat = self._book, self._view, self._view.seat
        position: Position = frame.steps[-1].position if frame.steps else view
        party = position.parties[seat]
        box = Box.around(box.centre, box.w, min(box.h, _TALLEST * box.w))
        tallies, rest = box.cut_right(_TALLIES * box.w, GAP)
        dice, plan = rest.cut_right(_DICE * box.w, GAP)
        before = frame.earlier[-1].position.parties[seat] if frame.earlier else view.party
        route = Route(party.path[max(0, len(before.path) - 1) :], frame.line.ink, frame.line.good)
        gone = position.gems_gone | party.gems_taken
        plan = draw_map(canvas, plan, book)
        canvas.draw(plan, walks, book, party.visited & ~book.lair_rooms, gone, before.room, (route,))
        canvas.draw(plan, _pawns, book, tuple(it.room for it in position.parties), seat, self._room)
        spent = tuple(step.move for step in frame.latest if step.seat == seat)
        canvas.draw(dice, dice_column, book, frame.line._replace(moves=spent, label=_("Dice")))
        canvas.draw(tallies, _tallies, self._in_brief(position), score(book, party).total)

    def _is_subject(self, event: events.Event) -> bool:
        named = {f"{key} {getattr(event, key, None)}" for key in ("lair", "hero", "item", "mission")}
        named.add(_SUBJECTS.get(type(event), ""))
        return self._subject in named or getattr(event, "room", -1) == self._room is not None

    def _in_brief(self, position: Position) -> tuple[_Tally, ...]:
        book, party = self._book, position.parties[self._view.seat]
        found = {
            f"hero {key}": (symbols.hero(book, key), str(level), True)
            for key, level in zip(book.heroes, party.levels, strict=True)
        }
        for key, halves in zip(book.items, party.halves, strict=True):
            found[f"item {key}"] = symbols.item(book, key), "½" if 0 < halves < HALVES else "", halves > 0
        counts = party.gems, party.slain.bit_count(), party.potions, f"{party.damage}/{party.health}"
        for picture, count in zip(("gem", "minion", "potion", "damage"), counts, strict=True):
            found[picture] = picture, str(count), True
        for at, lair in enumerate(book.lairs):
            fought = at < len(party.fights)
            found[f"lair {at}"] = symbols.boss(lair), figure(party.fights[at].glory) if fought else "", fought
        found["mission"] = "mission", f"{len(party.missions)}/{len(position.missions)}", True
        return tuple((*it, self._marks(key)) for key, it in found.items())

    def _marks(self, tally: str) -> bool:
        """A subject such as "gems" or "heroes 3" marks every tally of its kind."""
        kind, named = tally.partition(" ")[0], self._subject.partition(" ")[0]
        return tally in (self._subject, named) or named in (f"{kind}s", f"{kind}es")


def _pawns(box: Box, book: Rulebook, rooms: tuple[int, ...], seat: int, marked: int | None) -> Figure:
    """Ring the marked room, and stand each party in its room. Rivals are smaller, and stand aside."""
    floor, side = floor_in(box, book.map)
    cells = {it.index: cell_box(floor, side, it.cells[0]) for it in book.map.rooms}
    parts: Figure = []
    if marked is not None:
        ring = paths.circle(cells[marked].centre, side * 0.68)
        parts += [Path(ring, None, AMBER, 6), Path(ring, None, LIGHT, 3)]
    for at, room in sorted(enumerate(rooms), key=lambda it: it[0] == seat):
        if room in cells:
            place, size = (cells[room].centre, side) if at == seat else (cells[room].at(0.2, 0.7), side * 0.7)
            parts += pawns.pawn(Box.around(place, size * 0.5, size * 0.64), at)
    return parts


def _tallies(box: Box, tallies: tuple[_Tally, ...], glory: int) -> Figure:
    total, rest = box.cut_bottom(box.h / 8)
    parts: Figure = [
        Picture("star", total.at(0.16, 0.5), total.h * 0.8),
        SMALL.bold.text(_("{n} glory", n=figure(glory)), total.cut_left(0.32 * total.w)[1]),
    ]
    places = rest.grid(_ACROSS, -(-len(tallies) // _ACROSS))
    for (picture, written, had, marked), place in zip(tallies, places, strict=False):
        side = min(place.w, place.h)
        if marked:
            parts.append(Path(paths.rounded(place, 6), mix(LIGHT, CARD, 0.4), AMBER, 2))
        parts.append(Picture(picture, place.at(0.46, 0.42), side * 0.76, 1 if had else 0.25))
        if written:
            at, style = (place.at(0.7, 0.8), TINY) if "/" in written else (place.at(0.72, 0.74), SMALL)
            parts += [Path(paths.circle(at, side * 0.26), CARD, opacity=0.9), numeral(written, at, style)]
    return parts
