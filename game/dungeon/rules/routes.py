"""Finds the rooms that a walk can reach, and the damage and gains on the way to each."""

from typing import NamedTuple

from game.dungeon.rules import events, legal
from game.dungeon.rules.map import Room
from game.dungeon.rules.marking import SheetMarker
from game.dungeon.rules.moves import Go
from game.dungeon.rules.position import Party, Position
from game.dungeon.rules.rulebook import Rulebook
from game.dungeon.rules.wording.refusals import why_not
from game.words import _, ngettext

# A walk of three steps has fewer routes than this into one room, so all of those are compared.
_ROUTES_KEPT = 8


class Route(NamedTuple):
    """A walk whose bonuses are left unplaced. Placing one on the way can only reduce the damage."""

    rooms: tuple[int, ...]
    steps_left: int
    party: Party
    events: tuple[events.Event, ...]
    pauses: bool = False

    @property
    def damage(self) -> int:
        return sum(event.damage for event in self.events if isinstance(event, events.Hurt))

    @property
    def soaked(self) -> int:
        return sum(event.soaked for event in self.events if isinstance(event, events.Hurt))

    @property
    def resurrects(self) -> bool:
        return any(isinstance(event, events.Resurrected) for event in self.events)


def routes(book: Rulebook, position: Position) -> dict[int, Route]:
    """Return the least harmful route to each room in reach.

    The route to a neighbouring room is always the single step, so that a player can make any walk.
    """
    best: dict[int, Route] = {}
    start = position.party.room
    frontier = [Route((), position.steps, position.party, ())] if position.steps else []
    while frontier:
        arrivals: dict[int, list[Route]] = {}
        for route in frontier:
            for way in book.map.ways[route.party.room].values():
                if way.to != start and way.to not in route.rooms and legal.passable(route.party, way):
                    log = list(route.events)
                    marker = SheetMarker(book, route.party, position.seat, position.gems_gone, log)
                    marker.step(way)
                    party, left = marker.finish(), route.steps_left - 1 + marker.steps
                    pauses = route.party.owed is not None
                    longer = Route((*route.rooms, way.to), left, party, tuple(log), pauses)
                    arrivals.setdefault(way.to, []).append(longer)
        frontier = []
        for room, found in arrivals.items():
            found.sort(key=_harm)
            known = best.setdefault(room, found[0])
            if len(known.rooms) > 1:
                best[room] = min(known, found[0], key=_harm)
            frontier += [route for route in found if route.steps_left][:_ROUTES_KEPT]
    return best


def why_no_route(book: Rulebook, position: Position, room: Room) -> str:
    """Explain why a walk cannot end in a room that `routes` does not reach."""
    here = position.party.room
    if room.index == here:
        return _("The party is already there")
    if room.name in book.map.ways[here] and (blocked := why_not(book, position, Go(room.name))):
        return blocked
    return ngettext(
        "That room is more than one step away", "That room is more than {n} steps away", position.steps
    )


def _harm(route: Route) -> tuple[bool, int, int, int, int]:
    gains = sum(not isinstance(event, events.Hurt | events.Entered) for event in route.events)
    return route.resurrects, route.damage, route.soaked, -route.steps_left, -gains
