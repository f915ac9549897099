"""Shares dice between the sides: evenly, by a draft, or with a handicap."""

import functools
import itertools
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from game.packs.library import Library
from game.tensai.rules.kinds import Kind, kind_of
from game.tensai.rules.schema import SOLIDS, TRAITS, Solid, Trait

_MOST_FOR_PAIRS = 15  # Larger armies have enough single dice to swap.


class Shares(NamedTuple):
    armies: tuple[tuple[str, ...], ...]
    obstacles: tuple[str, ...]
    left_out: tuple[str, ...]


def share(pool: Sequence[str], sides: int, library: Library) -> Shares:
    """Deal each side the same number of dice, with worth as nearly equal as swaps can make it.

    Fewer dice are left out than there are sides, and each is of the commonest kind. Raises BadKind.
    """
    kinds = sorted((kind_of(text, library) for text in pool), key=lambda kind: (len(kind.faces), kind.text))
    dice, left_out = Counter(kind for kind in kinds if not kind.neutral), []
    for _die in range(dice.total() % sides):
        # Among kinds that are equally common, the most ordinary goes.
        spare = max(dice, key=lambda kind: (dice[kind], not kind.traits, -abs(len(kind.faces) - 6)))
        dice[spare] -= 1
        left_out.append(spare.text)
    dealt = _dealt(
        tuple(_Priced(it.text, worth(it, library), _sort(it, library)) for it in dice.elements()), sides
    )
    order = [kind.text for kind in kinds]
    armies = tuple(tuple(sorted((die.text for die in army), key=order.index)) for army in dealt)
    return Shares(armies, tuple(kind.text for kind in kinds if kind.neutral), tuple(left_out))


def worth(kind: Kind, library: Library) -> int:
    """Return what a die is worth in a battle, where a d6 is 100."""
    return round(100 * (library[SOLIDS][kind.name].worth + sum(it.worth for it in kind.traits.values())))


def _sort(kind: Kind, library: Library) -> tuple[str, ...]:
    """Return those of a die's solid and traits that are marked `shared_evenly`."""
    parts: dict[str, Solid | Trait] = {kind.name: library[SOLIDS][kind.name], **kind.traits}
    return tuple(key for key, part in parts.items() if part.shared_evenly)


class _Priced(NamedTuple):
    text: str
    worth: int
    sort: tuple[str, ...]


def _total(dice: Sequence[_Priced]) -> int:
    return sum(die.worth for die in dice)


@functools.lru_cache(maxsize=4)  # The set-up screen asks at every redraw.
def _dealt(dice: tuple[_Priced, ...], sides: int) -> list[list[_Priced]]:
    """Deal the marked sorts in turn, then each best die to the poorest side, and swap while that helps."""
    armies: list[list[_Priced]] = [[] for _side in range(sides)]
    for at, die in enumerate(sorted(dice, key=lambda die: (not die.sort, die.sort, -die.worth))):
        shortest = [army for army in armies if len(army) == at // sides]
        (armies[at % sides] if die.sort else min(shortest, key=_total)).append(die)
    while any(_swap(*pair) for pair in itertools.combinations(armies, 2)):
        pass
    return armies


def _swap(one: list[_Priced], other: list[_Priced]) -> bool:
    """Make the swap of dice that brings two armies' worth closest, and return whether any did."""
    gap = _total(one) - _total(other)
    for count in (1, 2) if len(one) <= _MOST_FOR_PAIRS else (1,):
        gives, takes = (
            {_total(it): it for it in itertools.combinations([die for die in army if not die.sort], count)}
            for army in (one, other)
        )
        swaps = ((abs(gap - 2 * (given - taken)), given, taken) for given in gives for taken in takes)
        left, given, taken = min(swaps, default=(abs(gap), 0, 0))
        if left < abs(gap):
            for give, take in zip(gives[given], takes[taken], strict=True):
                one[one.index(give)], other[other.index(take)] = take, give
            return True
    return False


class Draft:
    """Sides pick from a pool in turn, A-B-B-A, until too few dice are left to go round."""

    def __init__(self, pool: Shares) -> None:
        self.left = [*itertools.chain(*pool.armies), *pool.left_out]
        self.armies: list[list[str]] = [[] for _army in pool.armies]
        self.obstacles = pool.obstacles

    @classmethod
    def ended_in(cls, shares: Shares) -> "Draft":
        draft = cls(shares)
        draft.left, draft.armies = [], [list(army) for army in shares.armies]
        return draft

    @property
    def turn(self) -> int | None:
        sides = len(self.armies)
        rounds, picks = divmod(sum(map(len, self.armies)), sides)
        if len(self.left) < sides - picks:
            return None
        return sides - 1 - picks if rounds % 2 else picks

    def pick(self, text: str) -> None:
        if (side := self.turn) is not None and text in self.left:
            self.left.remove(text)
            self.armies[side].append(text)

    @property
    def shares(self) -> Shares:
        return Shares(tuple(map(tuple, self.armies)), self.obstacles, tuple(self.left))


def handicapped(army: Sequence[str], more: int) -> tuple[str, ...]:
    """Return the army with `more` extra dice of its commonest kind, or with fewer if `more` is negative."""
    dice = list(army)
    for _die in range(abs(more)):
        for commonest, _count in Counter(dice).most_common(1):
            if more > 0:
                dice.insert(dice.index(commonest), commonest)
            else:
                dice.remove(commonest)
    return tuple(dice)


def sizes(library: Library) -> list[str]:
    """Return the traits that change only a die's size."""
    return [
        key
        for key, it in library[TRAITS].items()
        if it == Trait(it.name, size_times=it.size_times, worth=it.worth) and it.size_times != 1
    ]


def resized(army: Sequence[str], size: str | None, library: Library) -> tuple[str, ...]:
    """Return the army with the size trait `size` on every die, or unchanged if `size` is None."""
    if size is None:
        return tuple(army)
    others = sizes(library)
    return tuple(" ".join((*(word for word in text.split() if word not in others), size)) for text in army)
