"""Cards sliding on to the table, one after another, and turning face up as they land."""

from collections.abc import Callable, Iterable

from game.drawing import paths
from game.drawing.box import Box
from game.dungeon.cards.frame import back
from game.ui import animation_speed
from game.ui.canvas import Canvas

_FLIGHT, _APART = 0.55, 0.16  # seconds
_TURNS_AT = 0.6  # of its flight


class Dealing:
    """A timetable of cards, each named `kind:key`. One that is not on it lies in its place."""

    def __init__(self) -> None:
        self.flying: dict[str, float] = {}  # for how long each has flown; below zero, it waits

    def deal(self, cards: Iterable[str]) -> None:
        for card in () if animation_speed.reduced() else cards:
            self.flying[card] = min(0, min(self.flying.values(), default=_APART) - _APART)

    def update(self, seconds: float) -> bool:
        busy = bool(self.flying)
        later = {card: flown + seconds * animation_speed.speed() for card, flown in self.flying.items()}
        self.flying = {card: flown for card, flown in later.items() if flown < _FLIGHT}
        return busy

    def skip(self) -> None:
        self.flying = {}

    def draw(self, canvas: Canvas, card: str, place: Box, face: Callable[[Box], None]) -> None:
        """Draw a card on its way from beyond the table's far edge."""
        share = self.flying[card] / _FLIGHT
        if share > 0:
            deck = canvas.box.centre[0], -place.h / 2
            box = Box.around(paths.between(deck, place.centre, 1 - (1 - share) ** 3), place.w, place.h)
            if share > _TURNS_AT:
                face(box)
            canvas.draw(box, back, card.partition(":")[0], alpha=min(1, (1 - share) / (1 - _TURNS_AT)))
