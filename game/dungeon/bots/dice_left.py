"""Tracks the dice left in a turn.

Which die pays for which action is decided only once the turn is planned.
"""

from collections.abc import Sequence

from game.dungeon.rules import legal
from game.dungeon.rules.position import Party, Position
from game.dungeon.rules.rulebook import Rulebook

# Maps (the faces left, the number of wrong colours used) to one order of payments that leads there.
Ways = dict[tuple[tuple[str, ...], int], tuple[str, ...]]


class DiceLeft:
    def __init__(self, book: Rulebook, ways: Ways, used: tuple[str, ...]) -> None:
        self._book, self.ways, self._used = book, ways, used
        self._after: dict[object, DiceLeft | None] = {}

    @classmethod
    def of(cls, book: Rulebook, view: Position) -> "DiceLeft":
        return cls(book, {(view.unused, view.wrong_colours): ()}, view.party.digits[-1])

    @property
    def faces(self) -> tuple[str, ...]:
        """One possible choice of a face for each action so far."""
        return next(iter(self.ways.values()))

    def pay(self, faces: tuple[str, ...], wrong: tuple[str, ...] = (), allowed: int = 0) -> "DiceLeft | None":
        """Return the dice left after paying with one of `faces`, or None if that is impossible.

        A face in `wrong` may pay too, until `allowed` wrong colours have been used.
        """
        key = (faces, wrong, allowed)
        if key not in self._after:
            ways: Ways = {}
            for (unused, wrongs), paid in self.ways.items():
                for face in self._usable(unused, paid):
                    if face in faces or (face in wrong and wrongs < allowed):
                        at = unused.index(face)
                        left = (unused[:at] + unused[at + 1 :], wrongs + (face not in faces))
                        ways.setdefault(left, (*paid, face))
            self._after[key] = DiceLeft(self._book, ways, self._used) if ways else None
        return self._after[key]

    def train(self, party: Party, hero: str) -> "DiceLeft | None":
        key = (hero, party.perks.any_colour, party.perks.wrong_colours)
        if key not in self._after:
            book = self._book
            fitting = tuple(face for face in book.faces if book.trains(face, hero))
            right = tuple(face for face in fitting if legal.right_colour(book, party, face, hero))
            self._after[key] = self.pay(right, fitting, party.perks.wrong_colours)
        return self._after[key]

    def _usable(self, unused: tuple[str, ...], paid: tuple[str, ...]) -> Sequence[str]:
        return legal.distinct(unused, self._used + paid) if self._book.options.distinct_faces else unused
