"""What the statistics ask of a game, to tell which results belong together."""

from collections.abc import Callable, Collection
from typing import Any, NamedTuple

from game.packs.library import Library


class StatisticsGroup(NamedTuple):
    # From a Description's id, a library and the shipped one: that map's fingerprint, or "" if it is no map.
    fingerprint: Callable[[str, Library, Library], str] = lambda _id, _library, _shipped: ""
    # From a set-up and the shipped library: whether it is one of those in which the expert was measured.
    standard: Callable[[Any, Library], bool] = lambda _setup, _shipped: False
    # The names, in every language, that the first release wrote for a person who gave none.
    former_blanks: Collection[str] = ()
    # From a set-up and a seat that has one of those names: whether that release could have written it there.
    could_be_blank: Callable[[Any, int], bool] = lambda _setup, _seat: True
