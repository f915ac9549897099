"""What is drawn on a canvas, as figures, whichever function describes them."""

import contextlib
from functools import cached_property, partial
from unittest.mock import patch

from game.drawing.box import Box
from game.drawing.figure import Picture, Text


class Drawn:
    """A figure on the screen. Its name is that of the function which describes it."""

    def __init__(self, box, describe, *arguments, alpha=1, **_how):
        self.name, self.box, self.alpha = getattr(describe, "__name__", "").lstrip("_"), box, alpha
        self._describe = partial(describe, Box(0, 0, box.w, box.h), *arguments)

    @cached_property
    def parts(self):
        return self._describe()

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
        seen.append(Drawn(*figure, **how))
        draw(*figure, **how)

    with patch.object(canvas, "draw", note):
        yield seen
