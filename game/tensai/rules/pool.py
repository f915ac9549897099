"""Sharing a pool of dice evenly between the sides."""

import itertools
from collections.abc import Sequence
from typing import NamedTuple

from game.packs.library import Library
from game.tensai.rules.kinds import Kind, kind_of
from game.tensai.rules.schema import SOLIDS


class Shares(NamedTuple):
    armies: tuple[tuple[str, ...], ...]
    obstacles: tuple[str, ...]
    left_out: tuple[str, ...]


def share(pool: Sequence[str], sides: int, library: Library) -> Shares:
    """Deal equal counts, and equal numbers of each sort of strong die; within a sort, by kind and A-B-B-A.

    What does not divide is left out, the largest first. Raises BadKind.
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
