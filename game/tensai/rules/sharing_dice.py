"""Shares dice between the sides: evenly, by a draft, or with a handicap."""

import itertools
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from game.packs.library import Library
from game.tensai.rules.kinds import Kind, kind_of
from game.tensai.rules.schema import SOLIDS, TRAITS, Trait


class Shares(NamedTuple):
    armies: tuple[tuple[str, ...], ...]
    obstacles: tuple[str, ...]
    left_out: tuple[str, ...]


def share(pool: Sequence[str], sides: int, library: Library) -> Shares:
    """Deal each side the same number of dice, and of each sort marked `shared_evenly`. Raises BadKind.

    Dice are dealt smallest first, in A-B-B-A order. The largest of a sort are left out if it does not divide.
    """
    kinds = sorted((kind_of(text, library) for text in pool), key=lambda kind: (len(kind.faces), kind.text))
    sorts: dict[tuple[str, ...], list[Kind]] = {}
    for kind in kinds:
        if not kind.neutral:
            strong = [key for key, trait in kind.traits.items() if trait.shared_evenly]
            strong += [kind.name] * library[SOLIDS][kind.name].shared_evenly
            sorts.setdefault(tuple(strong), []).append(kind)
    armies: list[list[str]] = [[] for _side in range(sides)]
    left_out: list[str] = []
    order = itertools.cycle([*range(sides), *reversed(range(sides))])
    for _strong, dice in sorted(sorts.items()):
        dealt = len(dice) - len(dice) % sides
        for kind in dice[:dealt]:
            armies[next(order)].append(kind.text)
        left_out += (kind.text for kind in dice[dealt:])
    obstacles = tuple(kind.text for kind in kinds if kind.neutral)
    return Shares(tuple(map(tuple, armies)), obstacles, tuple(left_out))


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
        if it == Trait(it.name, size_times=it.size_times) and it.size_times != 1
    ]


def resized(army: Sequence[str], size: str | None, library: Library) -> tuple[str, ...]:
    """Return the army with the size trait `size` on every die, or unchanged if `size` is None."""
    if size is None:
        return tuple(army)
    others = sizes(library)
    return tuple(" ".join((*(word for word in text.split() if word not in others), size)) for text in army)
