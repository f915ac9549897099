"""Shows one party's sheet on the screen, with its pencil marks, its highlights and its spots."""

from collections.abc import Callable, Collection, Iterator, Sequence
from functools import partial, reduce
from typing import TypeVarTuple

from game.drawing import paths
from game.drawing.box import Box, Point
from game.drawing.figure import Figure, Path
from game.drawing.palette import AMBER, GREEN, INK, LIGHT, RED
from game.drawing.strokes import PencilMark
from game.dungeon.cards import races
from game.dungeon.play.selection import POTIONS, Place
from game.dungeon.play.table import map_tooltips, rivals, sheet_tooltips
from game.dungeon.play.table.floating_signs import SheetPencilling
from game.dungeon.rules import events
from game.dungeon.rules.map import OUTSIDE
from game.dungeon.rules.moves import Move
from game.dungeon.rules.position import Party, Position
from game.dungeon.rules.routes import Route
from game.dungeon.rules.rulebook import HALVES, Rulebook
from game.dungeon.rules.wording.cards import amount, effect_text, item_name
from game.dungeon.sheet import fading, marks, pawns, room_contents, symbols
from game.dungeon.sheet.blank_sheet import printed
from game.dungeon.sheet.layout import HEADING, Layout
from game.dungeon.sheet.lesson_areas import areas
from game.dungeon.sheet.marks import Key
from game.playthrough.house_rules import house_rules
from game.playthrough.playthrough import Playthrough
from game.ui import animation_speed
from game.ui.canvas import NOWHERE, Canvas, Priority, Spot
from game.ui.widgets import decorations, tooltips
from game.ui.widgets.pencil_animation import Sign, draw_mark
from game.ui.widgets.tooltips import Note
from game.words import _

Arguments = TypeVarTuple("Arguments")
_STROKE, _AT_ONCE = 0.17, 1e-4  # seconds
# The marks that each event makes.
_MARKS_OF_EVENT: dict[type[events.Event], tuple[str, ...]] = {
    events.Entered: ("step",),
    events.Hurt: ("shield", "damage"),
    events.Resurrected: ("resurrected",),
    events.Defeated: ("slain", "minion"),
    events.Levelled: ("level", "heart"),
    events.Crafted: ("half",),
    events.GotPotion: ("potion",),
    events.GotGem: ("taken", "gem"),
}


def spot_id(place: Place) -> str:
    return f"{place.kind}:{place.key}"


class SheetView:
    def __init__(self, book: Rulebook, game: Playthrough[Position, Move, events.Event]) -> None:
        self.book, self.layout, self._game = book, Layout(book), game
        self._setup_tags: set[str] = set(game.kind.describe(game.setup, game.library).marks)
        if house_rules(game.kind, game.setup, game.library):
            self._setup_tags.add("house-rules")
        self.pencilling = SheetPencilling()
        self._marked: dict[int, tuple[tuple[Party, int], dict[Key, PencilMark]]] = {}  # by seat
        layout = self.layout
        self._pieces = list(room_contents.pieces(layout))
        self._last_mark = layout.map.centre
        self.places: dict[Place, list[Box]] = {
            **{Place("hero", key): [box] for key, box in layout.heroes.items()},
            **{Place("item", key): [box] for key, box in layout.items.items()},
            POTIONS: [layout.potions_area.inset(-3, 0)],
            **{Place("room", room.name): list(map(layout.cell, room.cells)) for room in book.map.rooms},
        }
        self._areas = areas(layout)
        self.by_spot = {spot_id(place): place for place in self.places}

    @property
    def result_tags(self) -> frozenset[str]:
        """The tags, such as "hint", that the game has so far. With any, it earns bronze at most."""
        return frozenset((*self._setup_tags, *self._game.helped))

    def animate(self, before: Position, after: Position, happened: Sequence[events.Event], seat: int) -> None:
        """Queue the marks that a move added, in the order in which they came about."""
        if after.missions != before.missions:
            self.pencilling.dealing.deal(f"mission:{key}" for key in after.missions)
        if after.parties[seat].objective != before.parties[seat].objective:
            self.pencilling.dealing.deal(("objective", "power"))
        old, new = self._marks(before, seat), self._marks(after, seat)
        fresh = [key for key in new if key not in old]
        for event in happened:
            if event.seat == seat:
                counts = (
                    {"shield": event.soaked, "damage": event.damage} if isinstance(event, events.Hurt) else {}
                )
                keys = [
                    key
                    for kind in _MARKS_OF_EVENT.get(type(event), ())
                    for key in [k for k in fresh if k[0] == kind][: counts.get(kind, 1)]
                ]
                if isinstance(event, events.Hurt) and event.cause == "skull" and keys:
                    self.pencilling.send_skulls([new[key].box.centre for key in keys])
                for sign in self._signs(event, after.parties[seat], [new[key] for key in keys]):
                    self.pencilling.add_sign(sign)
                for key in keys:
                    fresh.remove(key)
                    self._queue_mark(key, _STROKE)
        for key in fresh:
            self._queue_mark(key, _STROKE * 0.7)

    def _queue_mark(self, key: Key, seconds: float) -> None:
        self.pencilling.add(key, _AT_ONCE if animation_speed.reduced() else seconds / animation_speed.speed())

    def draw_settled(self, canvas: Canvas, box: Box, view: Position, seat: int, name: str) -> None:
        """Draw the print, and the marks that are finished."""
        layout, party, gems_gone, ink = self.layout, view.parties[seat], view.gems_gone, pawns.ink(seat)
        made = {key: it for key, it in self._marks(view, seat).items() if self.pencilling.progress(key) >= 1}

        def draw(
            place: Box,
            describe: Callable[[Box, *Arguments], Figure],
            *arguments: *Arguments,
            alpha: float = 1,
        ) -> None:
            canvas.draw(place.moved(*box[:2]), describe, *arguments, alpha=alpha)

        # Every room's contents and every mark is a painting of its own, so a move paints only what it adds.
        canvas.draw(box, printed, layout, False)
        for cell in marks.visited_cells(layout, party):
            draw(cell, marks.shading, ink)
        for piece in self._pieces:
            spent = fading.is_past(piece, party) or any(key in made for key in fading.spent_by(piece))
            draw(piece.box, room_contents.alone, piece, alpha=fading.SPENT if spent else 1)
        for place, picture in marks.coloured_in(layout, party, fading.drunk(self.book, party)):
            draw(place, decorations.picture, picture)
        for key, mark in made.items():
            draw_mark(canvas, mark, box[:2], fading.strength(self.book, party, key))
        if not self.book.solo:
            for place, taker in races.gem_takers(layout, view.parties):
                draw(place, pawns.flat_pawn, taker, alpha=0.55)
            for place, rival in races.gem_holders(layout, view.parties, seat):
                draw(place, pawns.pawn, rival)
        if layout.medal:
            marked = bool(self.result_tags)
            draw(layout.medal, marks.medal, marks.next_medal(self.book, party, marked), marked)
        for place, glory in marks.crossed_penalties(layout, party):
            draw(place, marks.penalty, glory)
        for place, round in marks.deadlines(layout, party, gems_gone):
            draw(place, marks.deadline, round)
        for place, colour, picture in marks.training_dice(layout, party):
            draw(place, marks.training_die, self.book, colour, picture)
        for text in marks.handwriting(layout, party, name, ink):
            draw(text.box, marks.written, text._replace(box=NOWHERE))

    def draw_moving(self, canvas: Canvas, box: Box, view: Position, seat: int) -> None:
        """Draw the mark being made, and the party's pawn."""
        party = view.parties[seat]
        self.pencilling.draw_begun(canvas, self._marks(view, seat), box[:2])
        walked = [
            room for index, room in enumerate(party.path) if self.pencilling.progress(("step", index)) >= 1
        ]
        if walked:
            canvas.draw(marks.pawn_place(self.layout, walked[-1]).moved(*box[:2]), marks.pawn, seat)

    def light(self, canvas: Canvas, box: Box, lit: Collection[Place], strong: Place | None) -> None:
        for place in lit:
            if place.kind == "room":
                floor = self.layout.floor(self.book.map.named[place.key])
                parts = [part.inset(self.layout.side * 0.07) for part in floor]
            else:
                # In the gaps between them, clear of their words.
                parts = [part.inset(-1) for part in self.places[place]]
            for part in parts:
                canvas.draw(part.moved(*box[:2]), decorations.glow, place == strong)

    def show_route(self, canvas: Canvas, box: Box, party: Party, later: Party) -> None:
        """Draw the steps by which one party would become the other."""
        path = later.path
        if path == party.path:
            return
        steps = range(len(party.path), len(path))
        lines = [line for index in steps for line in marks.step_lines(self.layout, path, index)]
        area = Box.holding([point for line in lines for point in line]).inset(-4)
        relative = tuple(tuple((x - area.x, y - area.y) for x, y in line) for line in lines)
        canvas.draw(area.moved(*box[:2]), _planned_route, relative)

    def add_spots(
        self,
        canvas: Canvas,
        box: Box,
        view: Position,
        seat: int,
        names: Sequence[str],
        click: Callable[[Place], None] | None,
        lit: dict[Place, Route | None],
    ) -> None:
        """Add a spot with a note for every part. A lit room tells at once what the walk there would do."""
        book, layout, party = self.book, self.layout, view.parties[seat]
        canvas.add(Spot("map", layout.map.moved(*box[:2]), role="map"))
        for name, part in self._areas.items():
            canvas.add(Spot(f"area:{name}", part.moved(*box[:2])))
        score_line = partial(sheet_tooltips.score_line, book, party)
        tracks: list[tuple[str, Box, Callable[[], Note]]] = [
            ("rounds", layout.rounds_area, partial(sheet_tooltips.rounds, book)),
            ("gems", layout.gems_area, partial(sheet_tooltips.gems, book, party)),
            ("minions", layout.minions_area, partial(sheet_tooltips.minions, book, party)),
            (
                "health",
                layout.health_area.union(layout.resurrection),
                partial(sheet_tooltips.health, book, party),
            ),
            ("total", layout.total, partial(sheet_tooltips.total, book, party, self.result_tags)),
            *((line, part, partial(score_line, line)) for line, part in layout.score.items()),
            ("ladder", layout.ladder_area, partial(score_line, "heroes")),
            ("halves", layout.items_area.cut_top(HEADING)[0], partial(score_line, "items")),
        ]
        for index, (name, part, words) in enumerate(tracks):
            canvas.add(Spot(f"track:{index}:{name}", part.moved(*box[:2]), tip=tooltips.tip(words)))
        for place, parts in self.places.items():
            route = lit.get(place)
            words = (
                partial(map_tooltips.route, book, party, route)
                if route
                else partial(self._explain, view, seat, names, place, place in lit)
            )
            tip = tooltips.tip(words, self._extent_of_walk(party, route).moved(*box[:2]) if route else None)
            id, use = spot_id(place), click and partial(click, place)
            for part in parts:
                area = part.moved(*box[:2])
                canvas.add(Spot(id, area, use, tip, place in lit, route is not None, priority=Priority.PLACE))

    def _extent_of_walk(self, party: Party, route: Route) -> Box:
        """Return the box round the rooms of a walk, which its tooltip must not hide."""
        rooms = {party.room, *route.rooms} - {OUTSIDE}
        return reduce(Box.union, (self.layout.room(self.book.map.rooms[room]) for room in rooms))

    def _explain(self, view: Position, seat: int, names: Sequence[str], place: Place, lit: bool) -> Note:
        party = view.parties[seat]
        if place.kind == "room":
            room = self.book.map.named[place.key]
            if lit and party.owed:
                return map_tooltips.bonus_target(self.book, party, room)
            here = [names[other] for other in rivals.standing(view, seat).get(room.index, ())]
            return map_tooltips.room(self.book, party, view.gems_gone, room, here)
        if place.kind == "potions":
            return sheet_tooltips.potions(self.book, party)
        return (sheet_tooltips.hero if place.kind == "hero" else sheet_tooltips.item)(
            self.book, party, place.key
        )

    def _marks(self, view: Position, seat: int) -> dict[Key, PencilMark]:
        key = party, gems_gone = view.parties[seat], view.gems_gone
        if seat not in self._marked or self._marked[seat][0] != key:
            self._marked[seat] = key, marks.marks(self.layout, party, gems_gone, pawns.ink(seat))
        return self._marked[seat][1]

    def _signs(self, event: events.Event, party: Party, made: list[PencilMark]) -> Iterator[Sign]:
        """Yield a floating sign for marks that would otherwise go unnoticed at the sheet's edge."""
        book = self.book
        at = self._last_mark = made[-1].box.centre if made else self._last_mark
        if at[0] > self.layout.right.x:  # It moves left of the tracks, whose figures it would hide.
            at = self.layout.right.x - 66, at[1] + 30
        match event:
            case events.Hurt() if event.damage:
                icon = "skull" if event.cause == "skull" else "damage"
                yield _harm(icon, _("{n} damage", n=event.damage), at)
            case events.Hurt() if event.soaked:
                yield Sign("shield", _("{n} soaked", n=event.soaked), at)
            case events.Resurrected():
                yield _harm("resurrection", _("Resurrected!"), at)
            case events.GotGem():
                yield _gain("gem", symbols.gained("gem", 1), at)
            case events.Earned():
                text = _("Bonus: {gain}", gain=amount(event.kind, event.count))
                yield _gain(symbols.GAINS[event.kind], text, at)
            case events.GotSteps():
                yield _gain("steps", symbols.gained("step", event.count), at)
            case events.Lost():
                yield Sign(symbols.GAINS[event.kind], _("Nowhere to put it"), at)
            case events.Crafted() if event.halves == HALVES:
                text = _("{item} finished", item=item_name(book, event.item))
                yield _gain(symbols.item(book, event.item), text, at)
            case events.Levelled() if event.level == book.heroes[event.hero].ability_level:
                text = effect_text(book, book.heroes[event.hero].ability)
                yield _gain(symbols.hero(book, event.hero), text, self.layout.heroes[event.hero].centre)
            case events.Entered():
                for lair in book.lairs[len(party.fights) :]:
                    if lair.room.index == event.room and party.path.count(event.room) == 1:
                        yield _gain("lair", _("Lair found"), self.layout.room(lair.room).centre)


def _gain(icon: str, text: str, at: Point) -> Sign:
    return Sign(icon, text, at, GREEN, sound="bonus")


def _harm(icon: str, text: str, at: Point) -> Sign:
    return Sign(icon, text, at, RED, sound="damage")


def _planned_route(box: Box, lines: tuple[tuple[tuple[float, float], ...], ...]) -> Figure:
    d = "".join(map(paths.line, lines))
    return [
        Path(d, None, LIGHT, 8, 0.9),
        Path(d, None, INK, 3, dash=4),
        Path(paths.circle(lines[-1][-1], 6), AMBER, INK, 1.6),
    ]
