"""A message that names files."""

from game.ui.canvas import Canvas
from game.ui.dialog import Message

_NARROWEST, _WIDEST = 560, 1140
_ICON = 112


class FileMessage(Message):
    """As wide as its longest line, so that a path can be read in one piece."""

    def body_size(self, canvas: Canvas) -> tuple[float, float]:
        width = min(_WIDEST, max(_NARROWEST, canvas.width(self.text, 17) + _ICON))
        return width, min(480, max(96, canvas.height(self.text, width - _ICON, 17)))
