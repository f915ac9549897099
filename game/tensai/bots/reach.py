"""Works out which dice a die can attack: exactly with its next tip, and roughly with the few after it."""

import cmath
import functools
import math
from typing import NamedTuple

from game.tensai.rules import fighting, tipping
from game.tensai.rules.kinds import Kind, Number
from game.tensai.rules.position import Die
from game.tensai.rules.rulebook import Rulebook

_MOST_TIPS = 4
_MOST_PLACES = 150  # a coin's paths would run to thousands
_FURTHER = 0.7  # a discount for each tip after the second, which may be blocked or needed elsewhere
_KEPT = 8192


class Strike(NamedTuple):
    value: Number
    defenders: tuple[str, ...]


class FuturePlace(NamedTuple):
    """A place where a die could be after two tips or more, relative to its position and heading."""

    delay: float  # the beats from its next tip to the tip that ends here
    place: complex
    value: Number
    girth: float
    tips: int


class Chase(NamedTuple):
    """A die's best chances of removing an enemy that stays where it is."""

    second: float  # with the second tip from now
    later: float  # with any tip from the second on


class Reach:
    """Works out which dice can attack which. It caches, since one tip changes little of the table."""

    def __init__(self, book: Rulebook) -> None:
        self._book = book
        self.odds = functools.lru_cache(_KEPT)(self._odds)
        self.strikes = functools.lru_cache(_KEPT)(self._strikes)
        self.chase = functools.lru_cache(_KEPT)(self._chase)
        self._future_places = functools.cache(_future_places)
        kinds = {piece.kind.text: piece.kind for piece in book.pieces}
        self.stride = {
            text: max(tip.step for rest in kind.rests for tip in rest.tips) for text, kind in kinds.items()
        }

    def _odds(self, value: Number, id: str, roll: int, pressure: Number) -> float:
        _id, side, kind = self._book.piece[id]
        defender = Die(id, side, kind, roll, 0, 0, 0, 0, 0, pressure)
        return float(fighting.removal_chance(self._book, value, defender))

    def _strikes(self, die: Die, around: tuple[Die, ...], fallen: frozenset[int]) -> list[Strike] | None:
        """Return a strike for each of the die's tips that attacks, or None if the die is encircled."""
        book = self._book
        ways = list(tipping.landings(book, around, die, die.due, die.side in fallen))
        touched = [other for other in tipping.touching(book, around, die) if other.side != die.side]
        if not ways:
            return None if touched and die.side not in fallen else []
        found = []
        for way in ways:
            if attacks := fighting.attacks_after(book, around, way, fallen):
                found.append(Strike(way.after.value, tuple([attack.defender for attack in attacks])))
        return found

    def _chase(self, hunter: Die, prey: Die) -> Chase:
        window, second, later = float(prey.due - hunter.due), 0.0, 0.0
        there = complex(prey.x - hunter.x, prey.y - hunter.y) * cmath.rect(1, -math.radians(hunter.heading))
        girth = (prey.reach + prey.rest.core) / 2 + self._book.rules.touch
        for delay, place, value, own_girth, tips in self._future_places(hunter.kind, hunter.face_index):
            if delay > window:
                break
            apart = abs(there - place) - girth - own_girth
            if apart < 2.5:
                # Outlines are treated as circles, so a near miss counts in part. A tip that overlaps too far
                # is blocked.
                fit = max(0.0, min(1.0, (2.5 - apart) / 4, (apart + girth + 4) / 4))
                chance = fit * self.odds(value, prey.id, prey.face_index, prey.pressure)
                if delay == window:
                    chance /= 2  # Either may tip first.
                if tips == 2:
                    second = max(second, chance)
                later = max(later, chance * _FURTHER ** (tips - 2))
        return Chase(second, later)


def _future_places(kind: Kind, roll: int) -> list[FuturePlace]:
    """Return where a die could be after two tips or more, the soonest first."""
    places: dict[tuple[int, int, int], FuturePlace] = {}
    paths: list[tuple[Number, complex, float, int]] = [(0, 0j, 0.0, roll)]
    for tips in range(1, _MOST_TIPS + 1):
        longer = []
        for delay, place, heading, shown in sorted(paths, key=lambda path: path[0])[:_MOST_PLACES]:
            for tip in kind.rests[shown].tips:
                to = place + cmath.rect(tip.step, math.radians(heading + tip.bearing))
                face, rest = kind.faces[tip.face_index], kind.rests[tip.face_index]
                longer.append((delay + face, to, heading + tip.turn, tip.face_index))
                key = round(round(to.real, 3)), round(round(to.imag, 3)), tip.face_index
                if tips > 1 and (key not in places or delay < places[key].delay):
                    girth = (rest.reach + rest.core) / 2
                    places[key] = FuturePlace(float(delay), to, face * kind.value_times, girth, tips)
        paths = longer
    return sorted(places.values(), key=lambda spot: spot.delay)[:_MOST_PLACES]
