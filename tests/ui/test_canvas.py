"""What scenes draw on."""

import pygame
import pytest

from game.drawing.box import Box
from game.ui.canvas import Spot


@pytest.mark.parametrize("box", [Box(-90, -90, 40, 40), Box(2000, 100, 40, 40), Box(1270, 710, 40, 40)])
def test_a_box_that_has_left_the_window_can_still_be_kept(driver, box):
    canvas, calls = driver.window.canvas, []
    for _twice in range(2):
        canvas.still("far", box, 1, lambda: calls.append(box))
    assert calls == [box]
    assert canvas.surface.subsurface(canvas.seen_pixels(box)).width <= 10


def test_live_parts_that_cross_each_other_leave_no_trail(driver):
    canvas = driver.window.canvas
    canvas.moving, before = [], pygame.image.tobytes(canvas.surface, "RGB")
    first, second = pygame.Rect(-10, 100, 40, 40), pygame.Rect(60, 110, 40, 40)
    for rect in (first, second):
        canvas.live(canvas.box, lambda rect=rect: canvas.surface.fill("red", rect), lambda rect=rect: [rect])
    for _frame in range(6):
        first.x += 10
        second.x -= 10
        canvas.draw_live()
        assert canvas.surface.get_at(first.center) == canvas.surface.get_at(second.center) == (255, 0, 0)
    first.y = second.y = 5000
    canvas.draw_live()
    assert pygame.image.tobytes(canvas.surface, "RGB") == before


def test_dragging_a_live_spot_does_not_draw_the_scene_again(driver):
    canvas, mouse, drops = driver.window.canvas, driver.window.mouse, []
    canvas.spots = [
        Spot("hand", Box(0, 0, 50, 50), drop=drops.append, live=True),
        Spot("b", Box(90, 0, 50, 50)),
    ]
    mouse.move(canvas, (10, 10))
    mouse.press(canvas, None)
    assert [mouse.move(canvas, (x, 10)) for x in (30, 60, 100)] == [True, False, False]
    mouse.release(canvas)
    assert [drop.point for drop in drops] == [(100, 10)]
