"""The die or place that the player has selected, and the moves that each click would make."""

from typing import Literal, NamedTuple

from game.dungeon.rules.engine import DungeonEngine
from game.dungeon.rules.legal import usable_faces
from game.dungeon.rules.moves import Brew, Craft, End, Go, Level, Move, Slay, Stop, Take, Walk
from game.dungeon.rules.position import Phase, Position
from game.dungeon.rules.routes import Route, routes, why_no_route
from game.dungeon.rules.wording.refusals import waiting_for, why_not, why_not_die
from game.words import _


class Place(NamedTuple):
    """A part of the sheet on which a die or a bonus can be used."""

    kind: Literal["hero", "item", "potions", "room"]
    key: str = ""


POTIONS = Place("potions")


class Offer(NamedTuple):
    """The moves that a click would play. The steps of a `route` follow, until a bonus interrupts them."""

    moves: tuple[Move, ...]
    route: Route | None = None


def place_of(move: Move) -> Place | None:
    match move:
        case Level():
            return Place("hero", move.hero)
        case Craft():
            return Place("item", move.item)
        case Brew():
            return POTIONS
        case Slay(room) | Take(room) | Go(room):
            return Place("room", room)
    return None


class Offers:
    """The legal moves of one position, by the place that is clicked to make them."""

    def __init__(self, engine: DungeonEngine, position: Position) -> None:
        self._engine, self._position = engine, position
        self.owed = position.party.owed if engine.turn(position) is not None else None
        self.walking = bool(position.steps) and not self.owed
        self._stop_first: tuple[Move, ...] = (Stop(),) if self.walking else ()
        self._stopped = engine.apply(position, Stop())[0] if self.walking else position
        acting = position.phase is Phase.ACT and not self.owed
        self.faces = usable_faces(engine.book, self._stopped) if acting else []
        self._offers: dict[str | None, dict[Place, Offer]] = {}

    def of(self, face: str | None) -> dict[Place, Offer]:
        """Return the offers for a die's face. With no face, they place a bonus or use the steps left."""
        if face not in self._offers:
            self._offers[face] = self._without_die() if face is None else self._with_die(face)
        return self._offers[face]

    def faces_for(self, place: Place) -> list[str]:
        return [face for face in self.faces if place in self.of(face)]

    def why_not_die(self, face: str) -> str | None:
        if self.owed:
            return _("Place your bonus first")
        if self._position.phase is not Phase.ACT:
            return self._not_now()
        return why_not_die(self._engine.book, self._stopped, face)

    def why_not(self, place: Place, face: str | None) -> str:
        """Return why a clicked place has no offer. With no face, the most likely die is assumed."""
        book, position = self._engine.book, self._position
        if self.owed:
            bonus = self._move(place, None)
            return (bonus and why_not(book, position, bonus)) or _("Place your bonus first")
        if place.kind == "room" and self.walking and face is None:
            return why_no_route(book, position, book.map.named[place.key])
        if not self.faces:
            return self._not_now()
        if place.kind == "room":
            farthest = face or max(self.faces, key=lambda face: book.steps(face, position.party.perks))
            walking = self._engine.apply(self._stopped, Walk(farthest))[0]
            return why_no_route(book, walking, book.map.named[place.key])
        likeliest = face or max(self.faces, key=lambda face: book.faces[face].shows == place.key)
        move = self._move(place, likeliest)
        return (move and why_not(book, self._stopped, move)) or ""

    def why_not_end(self) -> str | None:
        """Return why the turn cannot end, even if the steps that are left are given up."""
        return why_not(self._engine.book, self._stopped, End())

    def _not_now(self) -> str:
        if self._engine.turn(self._position) is None or self._position.phase is Phase.KEEP:
            return waiting_for(self._position.phase)
        if self.walking:
            return _("No more dice can be used: walk on, or end your turn")
        if self._position.phase is Phase.REWARD:
            return _("The reward is placed: press Continue")
        if self._position.phase is Phase.GIFTS:
            return _("Ready? Press Begin")
        return _("Nothing is left to do: end your turn")

    def _move(self, place: Place, face: str | None) -> Move | None:
        if place.kind == "room":
            return Take(place.key) if self.owed and self.owed.take else Slay(place.key)
        if place.kind == "potions":
            return Brew(face) if face else None
        return Level(place.key, face) if place.kind == "hero" else Craft(place.key, face)

    def _without_die(self) -> dict[Place, Offer]:
        if self.walking:
            return self._walks(self._position, ())
        bonuses = self._engine.legal(self._position) if self.owed else []
        return {place: Offer((move,)) for move in reversed(bonuses) if (place := place_of(move))}

    def _with_die(self, face: str) -> dict[Place, Offer]:
        if face not in self.faces:
            return {}
        offers = self._walks(
            self._engine.apply(self._stopped, Walk(face))[0], (*self._stop_first, Walk(face))
        )
        for move in self._engine.legal(self._stopped):
            if isinstance(move, Level | Craft | Brew) and move.face == face and (place := place_of(move)):
                offers[place] = Offer((*self._stop_first, move))
        return offers

    def _walks(self, position: Position, first: tuple[Move, ...]) -> dict[Place, Offer]:
        book = self._engine.book
        return {
            Place("room", book.map.rooms[room].name): Offer(first, route)
            for room, route in routes(book, position).items()
        }


class Selection:
    """The die or place that the player has picked. None of it is part of the game."""

    def __init__(self) -> None:
        self.die: int | None = None
        self.place: Place | None = None
        self.rest_of_walk: list[str] = []  # the rooms still to enter, after a bonus interrupted a walk
        self._spent: list[int] = []

    def clear(self) -> None:
        self.die = self.place = None

    def spend(self, die: int, spent: set[int]) -> None:
        """Note which die was clicked. `spent` are those used so far, less any that an undo gave back."""
        self._spent = [*(other for other in self._spent if other in spent), die]

    def new_round(self) -> None:
        self._spent = []

    def spent(self, roll: tuple[str, ...], used: tuple[str, ...]) -> set[int]:
        """Return the dice to tick as used. Moves name only faces, so of two alike the clicked one counts."""
        order = [*self._spent, *(die for die in range(len(roll)) if die not in self._spent)]
        return {
            die
            for face in set(used)
            for die in [die for die in order if roll[die] == face][: used.count(face)]
        }
