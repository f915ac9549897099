"""A beam search over the dice of one turn."""

from collections.abc import Callable, Iterator
from operator import attrgetter, itemgetter
from typing import NamedTuple

from game.dungeon.bots.dice_left import DiceLeft
from game.dungeon.rules import legal
from game.dungeon.rules.map import set_bits
from game.dungeon.rules.marking import SheetMarker, gems_left
from game.dungeon.rules.moves import Brew, Craft, End, Go, Level, Move, Slay, Stop, Take, Walk
from game.dungeon.rules.position import Bonus, Owed, Party, Position
from game.dungeon.rules.rulebook import Rulebook
from game.dungeon.rules.schema import Perks

Moves = tuple[Move, ...]
Worth = Callable[[Party], float]

_ANY = "?"  # stands for the face until the turn is planned

# Two parties that agree in these fields count as the same in the search.
party_key = attrgetter(
    "levels", "halves", "room", "visited", "crossed", "slain", "gems_taken",
    "damage", "shield", "potions", "gems", "resurrected", "owed",
)  # fmt: skip


class TurnPlan(NamedTuple):
    """A line of play: the moves for the rest of a turn, with the sheet that they lead to and its worth."""

    worth: float
    party: Party
    moves: Moves


class TurnSearch:
    """Finds ways to play a turn.

    `worth_with(n)` gives the function that values a party with n dice to use.
    """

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
        """Yield every complete plan that the search finds, best first."""
        view = self._view
        self._finish(view.party, view.steps, (), DiceLeft.of(self._book, view))
        for spare in reversed(range(view.actions)):
            beam = self._ranked()[: self._width]
            self._begin(spare)
            for _worth, party, moves, dice_left in beam:
                self._act(party, moves, dice_left)
        for worth, party, moves, dice_left in self._ranked():
            yield TurnPlan(worth, party, (*_with_faces(moves, dice_left.faces), End()))

    def _begin(self, spare: int) -> None:
        self._worth = self._worth_with(spare)
        self._found: dict[object, tuple[float, Party, Moves, DiceLeft]] = {}
        self._placed: dict[object, list[tuple[float, Party, int, Move]]] = {}

    def _ranked(self) -> list[tuple[float, Party, Moves, DiceLeft]]:
        return sorted(self._found.values(), key=itemgetter(0), reverse=True)

    def _marker(self, party: Party) -> SheetMarker:
        return SheetMarker(self._book, party, 0, self._view.gems_gone, [])

    def _act(self, party: Party, moves: Moves, dice_left: DiceLeft) -> None:
        book = self._book
        for hero in legal.open_heroes(book, party):
            if rest := dice_left.train(party, hero):
                marker = self._marker(party)
                marker.level(hero)
                self._finish(marker.finish(), 0, (*moves, Level(hero, _ANY)), rest)
        for item in legal.open_items(book, party):
            if rest := dice_left.pay(self._crafts[item]):
                marker = self._marker(party)
                marker.half(item)
                self._finish(marker.finish(), 0, (*moves, Craft(item, _ANY)), rest)
        if party.potions < book.potions.most and (rest := dice_left.pay(self._faces)):
            marker = self._marker(party)
            marker.potions(book.brew(party.perks))
            self._finish(marker.finish(), 0, (*moves, Brew(_ANY)), rest)
        for faces in self._strides:
            if rest := dice_left.pay(faces):
                self._finish(party, book.steps(faces[0], party.perks), (*moves, Walk(_ANY)), rest)

    def _finish(self, party: Party, steps: int, moves: Moves, dice_left: DiceLeft, taken: int = 0) -> None:
        """Place the owed bonuses and walk the remaining steps in each promising way, and note the results."""
        if party.owed:
            for _worth, placed, more, move in self._best_placings(party, party.owed):
                self._finish(placed, steps and steps + more, (*moves, move), dice_left, taken)
            return
        if not (steps and moves and isinstance(moves[-1], Walk) and self._can_mark(party)):
            self._record(party, (*moves, Stop()) if steps else moves, dice_left)
        if not steps:
            return
        walks = []
        for name, way in self._book.map.ways[party.room].items():
            if not way.hazard or legal.passable(party, way):
                marker = self._marker(party)
                marker.step(way)
                walks.append((marker.finish(), steps - 1 + marker.steps, (*moves, Go(name))))
        if taken >= 3:
            # A long walk has too many paths to try, so follow only the best step from here.
            walks = sorted(walks, key=lambda walk: -self._worth(walk[0]))[:1]
        for walked, left, path in walks:
            self._finish(walked, left, path, dice_left, taken + 1)

    def _can_mark(self, party: Party) -> bool:
        """Return whether any face could brew or craft, so that no die need be wasted on an empty walk."""
        book = self._book
        return party.potions < book.potions.most or any(
            book.items[item].die is None for item in legal.open_items(book, party)
        )

    def _record(self, party: Party, moves: Moves, dice_left: DiceLeft) -> None:
        key = party_key(party)
        known = self._found.get(key)
        if known is None:
            self._found[key] = (self._worth(party), party, moves, dice_left)
        elif len(dice_left.ways) > len(known[3].ways):
            self._found[key] = (known[0], party, moves, dice_left)

    def _best_placings(self, party: Party, owed: Owed) -> list[tuple[float, Party, int, Move]]:
        """Return the best places for one bonus, each with the extra steps that it gives."""
        key = party_key(party)
        if key not in self._placed:
            tried = []
            for marker, move in self._ways_to_place(party, owed):
                placed = marker.finish()
                tried.append((self._worth(placed) + worth_of_owed(placed.owed), placed, marker.steps, move))
            tried.sort(key=itemgetter(0), reverse=True)
            alone = owed.level + owed.half + owed.slay + owed.take == 1
            kept = tried[: self._forks if alone else 1]
            self._placed[key] = [place for place in kept if place[0] > kept[0][0] - 1]
        return self._placed[key]

    def _ways_to_place(self, party: Party, owed: Owed) -> Iterator[tuple[SheetMarker, Move]]:
        book = self._book
        if owed.level:
            for hero in legal.open_heroes(book, party):
                marker = self._settled(party, "level")
                marker.level(hero)
                yield marker, Level(hero)
        elif owed.half:
            for item in legal.open_items(book, party):
                marker = self._settled(party, "half")
                marker.half(item)
                yield marker, Craft(item)
        elif owed.slay:
            for room in set_bits(book.map.minions & ~party.slain):
                marker = self._settled(party, "slay")
                marker.defeat(room)
                yield marker, Slay(book.map.rooms[room].name)
        else:
            for room in set_bits(gems_left(book, party, self._view.gems_gone)):
                marker = self._settled(party, "take")
                marker.take(room)
                yield marker, Take(book.map.rooms[room].name)

    def _settled(self, party: Party, kind: Bonus) -> SheetMarker:
        marker = self._marker(party)
        marker.settle(kind)
        return marker


def worth_of_owed(owed: Owed | None) -> float:
    """Roughly value the bonuses not placed yet, so that a move which earns more is not passed over."""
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
