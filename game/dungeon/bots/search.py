"""A beam search over the dice of one turn."""

from collections.abc import Callable, Iterator
from operator import attrgetter, itemgetter
from typing import NamedTuple

from game.dungeon.bots.dice_left import DiceLeft
from game.dungeon.rules import legal
from game.dungeon.rules.map import members
from game.dungeon.rules.marking import SheetMarker, gems_left
from game.dungeon.rules.moves import Brew, Craft, End, Go, Level, Move, Slay, Stop, Take, Walk
from game.dungeon.rules.position import Bonus, Owed, Party, Position
from game.dungeon.rules.rulebook import Rulebook
from game.dungeon.rules.schema import Perks

Moves = tuple[Move, ...]
Worth = Callable[[Party], float]

_ANY = "?"  # stands for the face until the turn is planned

# Two parties that agree in these have the same future.
sheet_of = attrgetter(
    "levels", "halves", "room", "visited", "crossed", "slain", "gems_taken",
    "damage", "shield", "potions", "gems", "resurrected", "owed",
)  # fmt: skip


class TurnPlan(NamedTuple):
    """The rest of a turn, with the sheet that it leaves."""

    worth: float
    party: Party
    moves: Moves


class TurnSearch:
    """Finds ways to play a turn. `worth_with(spare)` values a party with so many dice still to use."""

    def __init__(
        self, book: Rulebook, view: Position, worth_with: Callable[[int], Worth], width: int, forks: int
    ) -> None:
        self._book, self._view, self._worth_with = book, view, worth_with
        self._width, self._forks = width, forks
        self._faces = tuple(book.faces)
        self._crafts = {item: tuple(f for f in book.faces if book.crafts(f, item)) for item in book.items}
        strides = {face: book.steps(face, Perks()) for face in book.faces}
        self._strides = [
            tuple(face for face in strides if strides[face] == steps)
            for steps in sorted(set(strides.values()))
        ]
        self._begin(view.actions)

    def lines(self) -> Iterator[TurnPlan]:
        """Every ending that was reached, the best first."""
        view = self._view
        self._finish(view.party, view.steps, (), DiceLeft.of(self._book, view))
        for spare in reversed(range(view.actions)):
            beam = self._ranked()[: self._width]
            self._begin(spare)
            for _worth, party, moves, hand in beam:
                self._act(party, moves, hand)
        for worth, party, moves, hand in self._ranked():
            yield TurnPlan(worth, party, (*_with_faces(moves, hand.faces), End()))

    def _begin(self, spare: int) -> None:
        self._worth = self._worth_with(spare)
        self._found: dict[object, tuple[float, Party, Moves, DiceLeft]] = {}
        self._placed: dict[object, list[tuple[float, Party, int, Move]]] = {}

    def _ranked(self) -> list[tuple[float, Party, Moves, DiceLeft]]:
        return sorted(self._found.values(), key=itemgetter(0), reverse=True)

    def _pencil(self, party: Party) -> SheetMarker:
        return SheetMarker(self._book, party, 0, self._view.gems_gone, [])

    def _act(self, party: Party, moves: Moves, hand: DiceLeft) -> None:
        book = self._book
        for hero in legal.open_heroes(book, party):
            if rest := hand.train(party, hero):
                pencil = self._pencil(party)
                pencil.level(hero)
                self._finish(pencil.finish(), 0, (*moves, Level(hero, _ANY)), rest)
        for item in legal.open_items(book, party):
            if rest := hand.pay(self._crafts[item]):
                pencil = self._pencil(party)
                pencil.half(item)
                self._finish(pencil.finish(), 0, (*moves, Craft(item, _ANY)), rest)
        if party.potions < book.potions.most and (rest := hand.pay(self._faces)):
            pencil = self._pencil(party)
            pencil.potions(book.brew(party.perks))
            self._finish(pencil.finish(), 0, (*moves, Brew(_ANY)), rest)
        for faces in self._strides:
            if rest := hand.pay(faces):
                self._finish(party, book.steps(faces[0], party.perks), (*moves, Walk(_ANY)), rest)

    def _finish(self, party: Party, steps: int, moves: Moves, hand: DiceLeft, taken: int = 0) -> None:
        """Place what is owed and walk what is left of a die, in every way worth a look."""
        if party.owed:
            for _worth, placed, more, move in self._placings(party, party.owed):
                self._finish(placed, steps and steps + more, (*moves, move), hand, taken)
            return
        if not (steps and moves and isinstance(moves[-1], Walk) and self._can_mark(party)):
            self._note(party, (*moves, Stop()) if steps else moves, hand)
        if not steps:
            return
        walks = []
        for name, way in self._book.map.ways[party.room].items():
            if not way.hazard or legal.passable(party, way):
                pencil = self._pencil(party)
                pencil.step(way)
                walks.append((pencil.finish(), steps - 1 + pencil.steps, (*moves, Go(name))))
        if taken >= 3:
            # The paths of a long stride are too many to try, so it goes on by the best step.
            walks = sorted(walks, key=lambda walk: -self._worth(walk[0]))[:1]
        for walked, left, path in walks:
            self._finish(walked, left, path, hand, taken + 1)

    def _can_mark(self, party: Party) -> bool:
        """Whether any die has a use on the sheet, so that there is no call to throw one away."""
        book = self._book
        return party.potions < book.potions.most or any(
            book.items[item].die is None for item in legal.open_items(book, party)
        )

    def _note(self, party: Party, moves: Moves, hand: DiceLeft) -> None:
        key = sheet_of(party)
        known = self._found.get(key)
        if known is None:
            self._found[key] = (self._worth(party), party, moves, hand)
        elif len(hand.ways) > len(known[3].ways):
            self._found[key] = (known[0], party, moves, hand)

    def _placings(self, party: Party, owed: Owed) -> list[tuple[float, Party, int, Move]]:
        """The best places for one bonus, each with the steps that it gives."""
        key = sheet_of(party)
        if key not in self._placed:
            tried = []
            for pencil, move in self._places(party, owed):
                placed = pencil.finish()
                tried.append((self._worth(placed) + hope(placed.owed), placed, pencil.steps, move))
            tried.sort(key=itemgetter(0), reverse=True)
            alone = owed.level + owed.half + owed.slay + owed.take == 1
            kept = tried[: self._forks if alone else 1]
            self._placed[key] = [place for place in kept if place[0] > kept[0][0] - 1]
        return self._placed[key]

    def _places(self, party: Party, owed: Owed) -> Iterator[tuple[SheetMarker, Move]]:
        book = self._book
        if owed.level:
            for hero in legal.open_heroes(book, party):
                pencil = self._settled(party, "level")
                pencil.level(hero)
                yield pencil, Level(hero)
        elif owed.half:
            for item in legal.open_items(book, party):
                pencil = self._settled(party, "half")
                pencil.half(item)
                yield pencil, Craft(item)
        elif owed.slay:
            for room in members(book.map.minions & ~party.slain):
                pencil = self._settled(party, "slay")
                pencil.defeat(room)
                yield pencil, Slay(book.map.rooms[room].name)
        else:
            for room in members(gems_left(book, party, self._view.gems_gone)):
                pencil = self._settled(party, "take")
                pencil.take(room)
                yield pencil, Take(book.map.rooms[room].name)

    def _settled(self, party: Party, kind: Bonus) -> SheetMarker:
        pencil = self._pencil(party)
        pencil.settle(kind)
        return pencil


def hope(owed: Owed | None) -> float:
    """A rough price for bonuses not placed yet, so that a place which earns more is not passed over."""
    return 2.5 * owed.level + 2.2 * owed.half + 2.0 * owed.slay + 4.5 * owed.take if owed else 0.0


def _with_faces(moves: Moves, faces: tuple[str, ...]) -> Iterator[Move]:
    dice = iter(faces)
    for move in moves:
        match move:
            case Level(hero, face) if face:
                yield Level(hero, next(dice))
            case Craft(item, face) if face:
                yield Craft(item, next(dice))
            case Brew() | Walk():
                yield type(move)(next(dice))
            case _:
                yield move
