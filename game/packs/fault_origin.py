"""Finds which of a player's definitions broke content that was valid without them."""

import functools
import itertools
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence

from game.packs.library import Key, Library
from game.packs.problems import Fault, quoted
from game.packs.yaml.reader import MOST_PROBLEMS
from game.words import _, ngettext

Check = Callable[[Library], Iterable[Fault]]

_MOST_FAULTS = 2 * MOST_PROBLEMS  # Each fault is slow to describe, and no more than this are reported.


def faults_at_origin(library: Library, valid: Library, check: Check, decks: Collection[str]) -> list[Fault]:
    """Return the faults that `check` finds in `library`, which is the valid library `valid` plus packs.

    Faults in `valid`'s own definitions are replaced by one fault at each pack definition that caused any.
    """
    faults = list(itertools.islice(check(library), _MOST_FAULTS))
    victims = [fault for fault in faults if library.shares(valid, _key(fault))]
    # A new definition cannot break the valid content unless it joins a deck or replaces something.
    beyond = library.beyond(valid) if victims else []
    suspects = [key for key in beyond if key[0] in decks or valid.has(key)]
    if not suspects:
        return faults

    @functools.cache
    def with_first(count: int) -> set[Fault]:
        return set(check(valid.borrowing(library, suspects[:count])))

    found = []
    for culprit, caused in _bisect(suspects, 0, len(suspects), victims, with_first):
        causes = {fault.cause for fault in caused}  # The same cause may have broken other packs too.
        broken = {_key(fault) for fault in faults if fault.cause in causes} - {culprit}
        faults = [fault for fault in faults if fault.cause not in causes]
        found.append(Fault(culprit, _cause(culprit, caused[0], len(broken) - 1)))
    return faults + found


def _key(fault: Fault) -> Key:
    return str(fault.trail[0]), str(fault.trail[1])


def _bisect(
    suspects: Sequence[Key], low: int, high: int, faults: list[Fault], with_first: Callable[[int], set[Fault]]
) -> Iterator[tuple[Key, list[Fault]]]:
    """Bisect the suspects until each fault has one.

    Split between sections first, as one may be very large.
    """
    if faults and high - low == 1:
        yield suspects[low], faults
    elif faults:
        borders = [at for at in range(low + 1, high) if suspects[at][0] != suspects[at - 1][0]]
        middle = borders[len(borders) // 2] if borders else (low + high) // 2
        early = with_first(middle)
        yield from _bisect(suspects, low, middle, [it for it in faults if it in early], with_first)
        yield from _bisect(suspects, middle, high, [it for it in faults if it not in early], with_first)


def _cause(culprit: Key, first: Fault, more: int) -> str:
    section, key = _key(first)
    fields = {"id": quoted(culprit[1]), "other": quoted(key), "section": section, "cause": first.cause}
    if more < 1:
        return _("{id} does not go with {other} in '{section}': {cause}", **fields)
    return ngettext(
        "{id} does not go with {other} in '{section}', nor with one more: {cause}",
        "{id} does not go with {other} in '{section}', nor with {n} more: {cause}",
        more,
        **fields,
    )
