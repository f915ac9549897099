"""Works out which dice a die can attack: exactly with its next tip, and roughly with the few after it."""

import cmath
import functools
import math
from dataclasses import dataclass
from typing import NamedTuple

from game.tensai.rules import encirclement, fighting, tipping
from game.tensai.rules.kinds import Kind, Number
from game.tensai.rules.position import Die
from game.tensai.rules.rulebook import Rulebook

_MOST_TIPS = 4
_MOST_PLACES = 150  # a coin's paths would run to thousands
_FURTHER = 0.7  # a discount for each tip after the second, which may be blocked or needed elsewhere
_KEPT = 8192
_GRAZE = 2.5  # mm; outlines are treated as circles, so a miss by less than this counts in part
CLOSE = 28.0  # mm between outlines, within which an enemy bears on a die's next tip
_LOOMING = 0.3  # a guess at the chance of losing a die that waits long beside a quick enemy


class Step(NamedTuple):
    """One of a die's next tips, with its outline treated as a circle."""

    face_index: int
    value: Number
    wait: float
    place: complex
    girth: float
    defenders: tuple[str, ...]


@dataclass(slots=True, eq=False)
class Steps:
    """A die's next tips. It is compared by identity, which makes it a quick key for a cache."""

    die: Die
    steps: list[Step]
    pushed: list[Die]  # the dice that those push, where they would end
    encircled: bool


class Hazard(NamedTuple):
    """What one enemy could do to a die after one of its steps, unless that step removes the enemy."""

    step: int
    blow: float  # the chance that the enemy's next tip removes the die
    looming: float  # a rough chance that its later tips do


class FuturePlace(NamedTuple):
    """A place where a die could be after two tips or more, relative to its position and heading."""

    delay: float  # the beats from its next tip to the tip that ends here
    place: complex
    value: Number
    girth: float
    tips: int


class Reach:
    """Works out which dice can attack which. It caches, since one tip changes little of the table."""

    def __init__(self, book: Rulebook) -> None:
        self._book = book
        self.odds = functools.lru_cache(_KEPT)(self._odds)
        self.steps = functools.lru_cache(_KEPT)(self._steps)
        self.hazards = functools.lru_cache(_KEPT)(self._hazards)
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

    def _steps(self, die: Die, around: tuple[Die, ...], fallen: frozenset[int]) -> Steps:
        book, steps, pushed = self._book, [], list[Die]()
        for way in tipping.landings(book, around, die, die.due, die.side in fallen):
            to = way.after
            pushed += [after for _before, after in way.pushes]
            attacks = fighting.attacks_after(book, around, way, fallen)
            struck = tuple([attack.defender for attack in attacks])
            steps.append(
                Step(to.face_index, to.value, float(to.face), complex(to.x, to.y), _girth(to), struck)
            )
        return Steps(die, steps, pushed, not steps and encirclement.at_risk(book, around, die, fallen))

    def _hazards(self, own: Steps, enemy: Steps) -> list[Hazard]:
        die, foe, touch, found = own.die, enemy.die, self._book.rules.touch, []
        start, there = float(die.due - foe.due), complex(foe.x, foe.y)
        sizes, girth, pace = die.kind.reach + foe.kind.reach, _girth(foe), quickness(foe.kind) / 4
        for index, (face_index, value, wait, place, own_girth, defenders) in enumerate(own.steps):
            if (window := start + wait) < 0:
                continue
            distance, own_girth, blow = abs(place - there), own_girth + touch, 0.0
            touches = distance < own_girth + girth
            for step in enemy.steps if start <= 0 else ():
                apart = abs(step.place - place) - step.girth - own_girth
                if touches or apart < _GRAZE:
                    fit = 1.0 if touches else _fit(apart, own_girth)
                    blow = max(blow, fit * self.odds(step.value, die.id, face_index, 0))
            looming = _LOOMING * min(1.0, 1 - (distance - sizes) / CLOSE) * min(1.0, window * pace)
            if blow or looming > 0:
                stays = (
                    1 - self.odds(value, foe.id, foe.face_index, foe.pressure) if foe.id in defenders else 1
                )
                # With no window, either may tip first.
                found.append(Hazard(index, stays * (blow if window else blow / 2), stays * max(0.0, looming)))
        return found

    def _chase(self, hunter: Die, prey: Die) -> float:
        """Return a die's best chance of removing an enemy that stays put, from its second tip on."""
        window, best = float(prey.due - hunter.due), 0.0
        there = complex(prey.x - hunter.x, prey.y - hunter.y) * cmath.rect(1, -math.radians(hunter.heading))
        girth = _girth(prey) + self._book.rules.touch
        for delay, place, value, own_girth, tips in self._future_places(hunter.kind, hunter.face_index):
            if delay > window:
                break
            if (apart := abs(there - place) - girth - own_girth) < _GRAZE:
                chance = _fit(apart, girth) * self.odds(value, prey.id, prey.face_index, prey.pressure)
                if delay == window:
                    chance /= 2  # Either may tip first.
                best = max(best, chance * _FURTHER ** (tips - 2))
        return best


def quickness(kind: Kind) -> float:
    """Return how often a kind tips, with a d4 as 1."""
    return min(1.5, 4 / float(kind.faces[-1]))


def _girth(die: Die) -> float:
    return (die.reach + die.rest.core) / 2


def _fit(apart: float, girth: float) -> float:
    """Return how surely a tip that ends so far from a die attacks it. One that overlaps much is blocked."""
    return max(0.0, min(1.0, (_GRAZE - apart) / 4, (apart + girth + 4) / 4))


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
