"""The cards that one party sees on the table, laid out for the room and the text size."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from game.drawing.box import Box
from game.drawing.theme import TIGHT
from game.dungeon.cards import bosses, frame, goals_and_powers
from game.dungeon.cards.bosses import Encounter
from game.dungeon.cards.goals_and_powers import Progress
from game.dungeon.cards.races import Standing
from game.dungeon.cards.shapes import LARGE_CARD, LARGE_SIZE, NAME_STRIP, RULE_STRIP, SMALL_CARD, Shape
from game.dungeon.play.table.dealing import Dealing
from game.dungeon.rules.bosses import predicted_fight
from game.dungeon.rules.position import Position
from game.dungeon.rules.rounds import claimants
from game.dungeon.rules.rulebook import Rulebook
from game.dungeon.rules.score import tally
from game.dungeon.sheet import pawns
from game.ui.canvas import Canvas, Spot
from game.ui.grids import in_rows
from game.ui.layout import ROUNDING, Item, Span, Wrapper, column, drawing, grow, row, sized, space
from game.ui.text.typesetting import enlarged
from game.ui.widgets import note_placing
from game.words import listed

# These widths grow with the text.
_SMALL_WIDTH, _WIDE_WIDTH, _LEAST_LARGE_WIDTH = 104, 200, 144  # the least of a card of each shape
_OPEN_BOSS, _SQUEEZED_BOSS = 222, 200  # beside two closed bosses, and beside more
_LEAST_CLOSED_BOSS, _NAMED_BOSS, _CLOSED_BOSS = 42, 72, 90
_TILE = 52  # the width of a boss that shows only its picture and its weakness, at any text size
_SMALL_HEIGHT, _BOSS_HEIGHT = 108, 144
_WIDER = 1, 1.15, 1.45, 1.75  # the widths to try for a card that is pointed at, as shares of the usual
_TALLER = 20  # Cards grow by this much in a game without missions, and bosses in a tall window.


class _Card(NamedTuple):
    id: str | None  # A card that is not yet dealt has none.
    face: Callable[[Shape], Item]
    state: object = None  # all that can change on its face during a game
    large_size: tuple[float, float] = LARGE_SIZE

    def show_large(self, canvas: Canvas, anchor: Box) -> None:
        """Draw the card large, beside or over its place. It widens where it would hide too much."""
        face, (width, height) = self.face(LARGE_CARD), map(enlarged, self.large_size)
        sizes = (
            (width * wider, max(height / wider**2, face.height(canvas, width * wider).least))
            for wider in _WIDER
        )
        room = canvas.box.inset(TIGHT)
        if face.height(canvas, width * _WIDER[-1]).least > room.h:  # A very long rule takes the whole width.
            face.draw(canvas, Box.around(room.centre, room.w, face.height(canvas, room.w).least))
        else:
            face.draw(canvas, note_placing.place(canvas, anchor, sizes))


class _OnTable(Wrapper):
    """A card with its spot. It takes the width that it is given, and no more height than its words need."""

    def __init__(self, card: _Card, face: Item, dealing: Dealing, tip: bool, least_height: float) -> None:
        super().__init__(face)
        self._card, self._dealing, self._tip, self._least_height = card, dealing, tip, least_height

    def measure_width(self, canvas: Canvas) -> Span:
        return Span.of(0)

    def measure_height(self, canvas: Canvas, width: float) -> Span:
        return Span.of(max(self._least_height, self.inner.height(canvas, width).least))

    def draw(self, canvas: Canvas, box: Box) -> None:
        if id := self._card.id:
            canvas.add(Spot(id, box, tip=self._card.show_large if self._tip else None, tip_at_once=True))
        if not (id and self._dealing.hold_back(id, box, self.inner)):
            self.inner.draw(canvas, box)


class _EqualCards(Item):
    """Upright cards of one size, in centred rows."""

    def __init__(self, cards: Sequence[Item], across: int) -> None:
        self._cards, self._across, self._rows = cards, across, in_rows(cards, across)

    def measure_width(self, canvas: Canvas) -> Span:
        return Span.of(0)

    def measure_height(self, canvas: Canvas, width: float) -> Span:
        each = max(card.height(canvas, self._card_width(width)).least for card in self._cards)
        return Span.of(len(self._rows) * (each + TIGHT) - TIGHT)

    def draw(self, canvas: Canvas, box: Box) -> None:
        for cards, place in zip(self._rows, box.rows(len(self._rows), TIGHT), strict=True):
            cells = (sized(card, self._card_width(box.w)) for card in cards)
            row(cells, gap=TIGHT, justify="centre").draw(canvas, place)

    def _card_width(self, width: float) -> float:
        return min(enlarged(LARGE_SIZE[0]), (width + TIGHT) / self._across - TIGHT - ROUNDING)


class Cards:
    """The bosses, the missions and the party's own cards. A card that is still being dealt is not drawn."""

    def __init__(
        self,
        canvas: Canvas,
        book: Rulebook,
        view: Position,
        seat: int,
        names: Sequence[str],
        dealing: Dealing,
    ) -> None:
        self._canvas, self._book, self._dealing = canvas, book, dealing
        self._encounters = list(_encounters(book, view, seat))
        self._boss_cards = [
            _Card(f"boss:{at}", partial(bosses.open_card, book=book, encounter=it), it, bosses.LARGE_SIZE)
            for at, it in enumerate(self._encounters)
        ]
        self._next_boss = min(len(view.party.fights), len(book.lairs) - 1)
        self._missions = list(_missions(book, view, seat, names))
        self._own = list(_own_cards(book, view, seat))
        cards = *self._boss_cards, *self._missions, *self._own
        self.version = self._next_boss, [(card.id, card.state) for card in cards]

    def beside_sheet(self, width: float, height: float) -> Item:
        """Return the first layout of all the cards that fits this height, or else the last and lowest."""
        boss_height = _BOSS_HEIGHT + _TALLER * (not self._missions)
        boss, low_boss = self._bosses(width, boss_height), self._with_tiles(Shape(wide=True), 0, 2)

        def strips(cards: Sequence[_Card], shape: Shape) -> list[Item]:
            return [self._place(card, shape, 0) for card in cards]

        def layouts() -> Iterator[Item]:
            yield from (column(boss, cards, gap=TIGHT) for cards in self._layouts(width))
            missions, own = strips(self._missions, RULE_STRIP), strips(self._own, RULE_STRIP)
            yield column(boss, missions, own, gap=2)
            yield column(low_boss, missions, own, gap=2)
            missions = strips(self._missions, NAME_STRIP)
            yield column(low_boss, missions, own, gap=2)
            yield column(low_boss, missions, strips(self._own, NAME_STRIP), gap=2)

        for layout in layouts():
            if self._height(layout, width) <= height:
                break
        return layout

    def _layouts(self, width: float) -> Iterator[Item]:
        """Yield the cards all upright, then with the party's own on their sides, and then all so."""
        across, wide = min(3, max(len(self._missions), len(self._own))), Shape(wide=True)

        def upright(cards: Sequence[_Card]) -> Item:
            height = _SMALL_HEIGHT + _TALLER * (not self._missions)
            return _EqualCards([self._place(card, SMALL_CARD, height) for card in cards], across)

        if width >= across * enlarged(_SMALL_WIDTH):
            yield upright(self._missions + self._own)
            if self._missions:
                yield column(upright(self._missions), self._wide(self._own, wide, width), gap=TIGHT)
        yield self._wide(self._missions + self._own, wide, width)

    def beside_and_under_sheet(self, width: float, height: float, under: Box) -> tuple[Item, Item]:
        """Return the cards of a tall window: those beside the sheet, and the large ones under it."""
        cards, boss_height = [*self._missions, *self._own], _BOSS_HEIGHT + _TALLER
        beside = column((self._place(it, SMALL_CARD, boss_height) for it in self._boss_cards), gap=TIGHT)
        if self._height(beside, width) > height:
            beside = self._bosses(width, boss_height)
        if under.w >= len(cards) * enlarged(_LEAST_LARGE_WIDTH):
            upright = _EqualCards([self._place(card, LARGE_CARD, under.h) for card in cards], len(cards))
            if self._height(upright, under.w) <= under.h:
                return beside, upright
        wide = Shape(large=True, wide=True)
        if not self._missions:
            return beside, self._wide(self._own, wide, under.w)
        beside = column(self._bosses(width, _BOSS_HEIGHT), self._wide(self._own, wide, width), gap=TIGHT)
        return beside, self._wide(self._missions, wide, under.w)

    def _bosses(self, width: float, least_height: float) -> Item:
        """Return the next boss, open, with the others closed beside it."""
        others = len(self._boss_cards) - 1
        spare = width - enlarged(_OPEN_BOSS if others <= 2 else _SQUEEZED_BOSS)
        each = min(enlarged(_CLOSED_BOSS), spare / max(1, others) - TIGHT)
        if each < enlarged(_LEAST_CLOSED_BOSS):
            return self._with_tiles(SMALL_CARD, least_height, 4)
        named = each >= enlarged(_NAMED_BOSS)
        boss_row = [sized(it, each) for it in self._closed(partial(bosses.closed_card, named=named))]
        opened = self._place(self._boss_cards[self._next_boss], SMALL_CARD, least_height)
        boss_row.insert(self._next_boss, grow(opened))
        return row(boss_row, gap=TIGHT)

    def _with_tiles(self, shape: Shape, least_height: float, down: int) -> Item:
        """Return the next boss, with the pictures of the others beside it in columns of `down`."""
        tiles = in_rows([grow(it) for it in self._closed(bosses.tile)], down)
        opened = self._place(self._boss_cards[self._next_boss], shape, least_height)
        return row(grow(opened), (sized(column(it, gap=2), _TILE) for it in tiles), gap=2)

    def _closed(self, face: Callable[[Encounter, Rulebook], Item]) -> list[Item]:
        return [
            _OnTable(card, face(self._encounters[at], self._book), self._dealing, True, 0)
            for at, card in enumerate(self._boss_cards)
            if at != self._next_boss
        ]

    def _wide(self, cards: Sequence[_Card], shape: Shape, width: float) -> Item:
        placed = [grow(self._place(card, shape, enlarged(40))) for card in cards]
        lines = in_rows(placed, max(1, int(width / enlarged(_WIDE_WIDTH))))
        return column((row(line, gap=TIGHT) for line in lines), gap=TIGHT)

    def _place(self, card: _Card, shape: Shape, least_height: float) -> Item:
        return _OnTable(card, card.face(shape), self._dealing, not shape.large, least_height)

    def _height(self, item: Item, width: float) -> float:
        return item.height(self._canvas, width).least


def _encounters(book: Rulebook, view: Position, seat: int) -> Iterator[Encounter]:
    for index, lair in enumerate(book.lairs):
        fights = [
            it.fights[index] if index < len(it.fights) else predicted_fight(book, it, lair)
            for it in view.parties
        ]
        race = tuple(Standing(at, fight.strength.total, fight.found_lair) for at, fight in enumerate(fights))
        over = index < len(view.parties[seat].fights)
        yield Encounter(lair, fights[seat], over, () if book.solo else race, pawns.ink(seat))


def _missions(book: Rulebook, view: Position, seat: int, names: Sequence[str]) -> Iterator[_Card]:
    for key in view.missions:
        progress = _progress(book, view, seat, names, key)
        yield _Card(
            f"mission:{key}",
            partial(goals_and_powers.mission, book=book, key=key, progress=progress),
            progress,
        )
    if book.options.missions and not view.missions:
        yield from [_Card(None, lambda shape: space())] * book.rules.missions


def _own_cards(book: Rulebook, view: Position, seat: int) -> Iterator[_Card]:
    party, begun = view.parties[seat], view.round > 0
    if (key := party.objective) and party.power:
        count, ink = tally(book, party, book.objectives[key].count), pawns.ink(seat)
        face = partial(goals_and_powers.objective, book=book, key=key, count=count, ink=ink)
        yield _Card("objective", face, (key, count, ink))
        face = partial(goals_and_powers.power, book=book, key=party.power, begun=begun)
        yield _Card("power", face, (party.power, begun))
    else:
        yield _Card(None, lambda shape: drawing(frame.back, "objective"))
        yield _Card(None, lambda shape: drawing(frame.back, "power"))
    if book.twist:
        yield _Card("twist", partial(goals_and_powers.twist, book=book, begun=begun), begun)


def _progress(book: Rulebook, view: Position, seat: int, names: Sequence[str], key: str) -> Progress:
    holders, card = claimants(view, key), book.missions[key]
    glory = (
        dict(view.parties[holders[0]].missions)[key] if holders else book.mission_glory(view.round_in_play)
    )
    others = listed([names[holder] for holder in holders if holder != seat])
    reached = [min(card.need, tally(book, party, card.count)) for party in view.parties]
    race = tuple(Standing(at, reached[at]) for at in holders or range(book.seats))
    return Progress(reached[seat], glory, seat in holders, others, race, pawns.ink(seat))
