from functools import partial

import pytest

from game.drawing.box import Box
from game.ui.canvas import Canvas
from tests.tensai.scenes.staging import Drawn


@pytest.fixture
def drawn(driver, monkeypatch):
    """Returns those of the figures named that one frame shows at full strength."""
    seen, draw = [], Canvas.draw

    def spy(canvas, box, describe, *arguments, alpha=1, **rest):
        if alpha == 1:
            figure = partial(describe, Box(0, 0, box.w, box.h), *arguments)
            seen.append((describe.__name__.lstrip("_"), box, figure))
        draw(canvas, box, describe, *arguments, alpha=alpha, **rest)

    def frame(*names, again=True):
        """With `again` false, all that the window has drawn meanwhile, tips included."""
        if again:
            seen.clear()
            driver.window.scene.draw(driver.window.canvas)
        return [Drawn(name, box, figure()) for name, box, figure in seen if name in names]

    monkeypatch.setattr(Canvas, "draw", spy)
    return frame
