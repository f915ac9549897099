"""Checks that a game's decks, which every save carries, leave the save small enough to be read."""

from collections.abc import Iterable, Iterator

import msgspec

from game.packs.library import Library
from game.packs.limits import MOST_BYTES
from game.packs.problems import Fault
from game.packs.yaml.writer import to_yaml
from game.words import _

MOST_DECK_BYTES = MOST_BYTES * 3 // 4  # The rest is for the map and the moves.


def deck_faults(library: Library, sections: Iterable[str]) -> Iterator[Fault]:
    decks = {name: library.section(name) for name in sections}
    # JSON is far quicker to write, and never under a third of the size.
    sizes = {name: len(msgspec.json.encode(deck)) for name, deck in decks.items()}
    large = 3 * sum(sizes.values()) > MOST_DECK_BYTES
    if large and len(to_yaml({"content": decks}).encode()) > MOST_DECK_BYTES:
        largest = max(sizes, key=sizes.__getitem__)
        cause = _(
            "the cards take more than the {most} MB that a save has for them", most=MOST_DECK_BYTES >> 20
        )
        yield Fault((largest, list(decks[largest])[-1]), cause)
