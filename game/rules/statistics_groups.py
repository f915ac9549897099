"""What the statistics ask of a game, to tell which results belong together."""

from collections.abc import Callable, Collection
from typing import Any, NamedTuple

from game.packs.library import Library


class StatisticsGroup(NamedTuple):
    # Given a Description's id, a library and the shipped one, it returns the map's fingerprint, or "".
    fingerprint: Callable[[str, Library, Library], str] = lambda _id, _library, _shipped: ""
    # Given a set-up and the shipped library, it says whether the expert was measured in such games.
    standard: Callable[[Any, Library], bool] = lambda _setup, _shipped: False
    # The names, in every language, that the first release wrote for a person who gave none.
    former_blanks: Collection[str] = ()
    # Given a set-up and a seat with one of those names, it says whether that release could have written it.
    could_be_blank: Callable[[Any, int], bool] = lambda _setup, _seat: True
