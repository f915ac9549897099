"""Armies that load, but cannot be played as they were meant. The library must have passed its checks."""

from collections.abc import Iterator, Sequence

from game.packs.library import Library
from game.packs.problems import Fault, Trail, quoted
from game.tensai.rules.kinds import kind_of
from game.tensai.rules.schema import ARMIES
from game.words import _


def warnings(library: Library) -> Iterator[Fault]:
    for key, army in library[ARMIES].items():
        if limit := army.options.beat_limit:
            yield from _never_due(("armies", key, "dice"), army.dice, limit, library)
            for seat, own in enumerate(army.sides):
                yield from _never_due(("armies", key, "sides", seat, "dice"), own.dice, limit, library)


def _never_due(at: Trail, dice: Sequence[str], limit: int, library: Library) -> Iterator[Fault]:
    """A die is first due in the beat that it shows."""
    for text in dict.fromkeys(dice):
        if (lowest := kind_of(text, library).faces[0]) > limit:
            cause = _(
                "{die} is never due: its lowest face is {face}, and time is up after beat {limit}; "
                "lower its faces, or raise 'beat_limit'",
                die=quoted(text),
                face=str(lowest),
                limit=limit,
            )
            yield Fault((*at, dice.index(text)), cause)
