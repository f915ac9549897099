"""What scenes draw on."""

import pytest

from game.drawing.box import Box


@pytest.mark.parametrize("box", [Box(-90, -90, 40, 40), Box(2000, 100, 40, 40), Box(1270, 710, 40, 40)])
def test_a_box_that_has_left_the_window_can_still_be_kept(driver, box):
    canvas, calls = driver.window.canvas, []
    for _twice in range(2):
        canvas.still("far", box, 1, lambda: calls.append(box))
    assert calls == [box]
    assert canvas.surface.subsurface(canvas.seen_pixels(box)).width <= 10
