"""Cards that slide on to the table one after another, and turn face up as they land."""

from collections.abc import Iterable

from game.drawing import paths
from game.drawing.box import Box
from game.dungeon.cards.frame import back
from game.ui import animation_speed
from game.ui.canvas import Canvas
from game.ui.layout import Item

_FLIGHT, _APART = 0.55, 0.16  # seconds
_TURNS_AT = 0.6  # A card starts to turn face up after this share of its flight.


class Dealing:
    """The cards that are being dealt, each known by the id of its spot."""

    def __init__(self) -> None:
        self.flying: dict[str, float] = {}  # the seconds that each has flown, negative while it waits
        self._destinations: dict[str, tuple[Box, Item]] = {}

    def deal(self, cards: Iterable[str]) -> None:
        for card in () if animation_speed.reduced() else cards:
            self.flying[card] = min(0, min(self.flying.values(), default=_APART) - _APART)
            self._destinations.pop(card, None)

    def update(self, seconds: float) -> bool:
        busy = bool(self.flying)
        later = {card: flown + seconds * animation_speed.speed() for card, flown in self.flying.items()}
        self.flying = {card: flown for card, flown in later.items() if flown < _FLIGHT}
        return busy

    def skip(self) -> None:
        self.flying = {}

    def hold_back(self, card: str, place: Box, face: Item) -> bool:
        """Return whether a card is still on its way to this place. If so, `draw` will show it."""
        if card in self.flying:
            self._destinations[card] = place, face
        return card in self.flying

    def draw(self, canvas: Canvas) -> None:
        """Draw the cards in the air, but for those whose places are scrolled out of view."""
        for card, (place, face) in self._destinations.items():
            share, spot = self.flying.get(card, 0) / _FLIGHT, canvas.spot(card)
            if share > 0 and spot and spot.seen.h > place.h / 2:
                deck = canvas.box.centre[0], -place.h / 2
                box = Box.around(paths.between(deck, place.centre, 1 - (1 - share) ** 3), place.w, place.h)
                if share > _TURNS_AT:
                    face.draw(canvas, box)
                canvas.draw(box, back, card.partition(":")[0], alpha=min(1, (1 - share) / (1 - _TURNS_AT)))
