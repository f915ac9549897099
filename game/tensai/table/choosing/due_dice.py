"""The dice that can be tipped in a position, with their arrows, and the one whose arrows are shown."""

from collections.abc import Iterable
from fractions import Fraction

from game.tensai.rules.engine import TensaiEngine
from game.tensai.rules.position import Die, Position
from game.tensai.rules.rulebook import Rulebook
from game.tensai.table.markings.arrows import Arrow, arrows_of, with_combinations


class DueDice:
    def __init__(self, book: Rulebook, position: Position, dice: Iterable[Die]) -> None:
        self.position = position
        self.arrows: dict[str, list[Arrow]] = {die.id: arrows_of(book, position, die) for die in dice}
        self._shown: dict[str, list[Arrow]] | None = None

    def selected(self, chosen: str | None, attacker_first: bool = True) -> Die | None:
        """Return the `chosen` die if it is due, or else the one with the likeliest attack, or the first."""
        if chosen not in self.arrows:
            free = list(self.arrows)
            chosen = max(free if attacker_first else free[:1], key=self._best_chance, default=None)
        return self.position.die(chosen) if chosen else None

    def shown(self, engine: TensaiEngine) -> dict[str, list[Arrow]]:
        """Return the arrows with their combinations, which are too slow to find for an automatic tip."""
        if self._shown is None:
            self._shown = with_combinations(engine, self.position, self.arrows)
        return self._shown

    def _best_chance(self, id: str) -> Fraction:
        return max((it.chance for it in self.arrows[id] if it.chance is not None), default=Fraction(-1))
