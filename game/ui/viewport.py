"""How far some scrolling content has been scrolled. The canvas, the focus and the wheel all consult it."""

from game.drawing.box import Box

SCROLL_STEP = 60  # units for a notch of the wheel, or an arrow key
_PEEK = 24  # units that are shown beyond a control that is brought into view


class Viewport:
    def __init__(self, id: str) -> None:
        """`id` is that of the scroll bar's spot."""
        self.id, self.offset = id, 0.0
        self.box = Box(0, 0, 0, 0)  # through which the content is seen
        self.furthest = 0.0  # the offset that shows the end
        self._followed: object = None

    def scroll(self, units: float) -> float:
        """Scroll down by so many units, or up. Returns how far it really went."""
        before = self.offset
        self.offset = max(0, min(self.furthest, before + units))
        return self.offset - before

    def reveal(self, box: Box) -> float:
        """Bring a box into view, or its top if it is too tall. Returns how far that scrolled."""
        if self.box.y <= box.y and box.bottom <= self.box.bottom:
            return 0
        return self.scroll(min(box.y - _PEEK - self.box.y, max(0, box.bottom + _PEEK - self.box.bottom)))

    def follow(self, box: Box, arrived: bool) -> float:
        """Reveal the focus when it has arrived or its control has moved, but let the player scroll away."""
        place = round(box.y + self.offset - self.box.y), round(box.h)
        moved, self._followed = place != self._followed, place
        return self.reveal(box) if arrived or moved else 0
