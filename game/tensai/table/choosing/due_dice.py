"""The dice that can be tipped in a position, with their arrows, and the one whose arrows are shown."""

from collections.abc import Iterable
from fractions import Fraction

from game.tensai.rules.position import Die, Position
from game.tensai.rules.rulebook import Rulebook
from game.tensai.table.markings.arrows import Arrow, arrows_of


class DueDice:
    def __init__(self, book: Rulebook, position: Position, dice: Iterable[Die]) -> None:
        self.position = position
        self.arrows: dict[str, list[Arrow]] = {die.id: arrows_of(book, position, die) for die in dice}

    def selected(self, chosen: str | None, attacker_first: bool = True) -> Die | None:
        """Return the `chosen` die if it is due, or else the one with the likeliest attack, or the first."""
        if chosen not in self.arrows:
            free = [id for id, arrows in self.arrows.items() if any(arrow.landings for arrow in arrows)]
            chosen = max(free if attacker_first else free[:1], key=self._best_chance, default=None)
        return self.position.die(chosen) if chosen else None

    def other_attackers(self, selected: Die | None) -> list[str]:
        """Return the due dice that have an attack, but whose arrows are not shown."""
        return [id for id in self.arrows if selected and id != selected.id and self._best_chance(id) >= 0]

    def _best_chance(self, id: str) -> Fraction:
        return max((it.chance for it in self.arrows[id] if it.chance is not None), default=Fraction(-1))
