"""What is drawn on a canvas, as figures, whichever function describes them."""

import contextlib
from functools import cached_property, partial
from itertools import chain
from unittest.mock import patch

from game.drawing.box import Box
from game.drawing.figure import Picture, Text, moved
from game.ui.widgets import labels


class Drawn:
    """A figure on the screen. Its name is that of the function which describes it.

    The labels and icons that a layout puts on a figure count as its parts.
    """

    def __init__(self, box, describe, *arguments, alpha=1, **_how):
        self.name, self.box, self.alpha = getattr(describe, "__name__", "").lstrip("_"), box, alpha
        self._describe = partial(describe, Box(0, 0, box.w, box.h), *arguments)
        self.is_label = getattr(describe, "__module__", "") == labels.__name__
        self.labels = []

    @cached_property
    def parts(self):
        placed = (moved(it.parts, it.box.x - self.box.x, it.box.y - self.box.y) for it in self.labels)
        return [*self._describe(), *chain.from_iterable(placed)]

    @property
    def texts(self):
        return tuple(part.text for part in self.parts if isinstance(part, Text))

    @property
    def pictures(self):
        return tuple(part.name for part in self.parts if isinstance(part, Picture))


@contextlib.contextmanager
def watching(canvas):
    """Yields a list, which grows by each figure that is drawn on this canvas, from the lowest up."""
    seen, draw = [], canvas.draw

    def note(*figure, **how):
        drawn = Drawn(*figure, **how)
        beneath = (it for it in reversed(seen) if not it.is_label and it.box.contains(drawn.box.centre))
        ground = next(beneath, None) if drawn.is_label else None
        (ground.labels if ground else seen).append(drawn)
        draw(*figure, **how)

    with patch.object(canvas, "draw", note):
        yield seen
