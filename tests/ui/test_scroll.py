"""What does not fit can be reached by the wheel, the bar and the keyboard."""

from functools import partial

import pygame
import pytest

from game.ui.dialogs.dialog import Answer, Dialog, Message
from game.ui.layout import column
from game.ui.widgets.controls import Button


class Choices(Dialog):
    def __init__(self, window, count):
        super().__init__(window, "Choices", [Answer("done", "Done")])
        self.count, self.clicked = count, []

    def body(self, canvas):
        return column(Button(f"n:{n}", str(n), partial(self.clicked.append, n)) for n in range(self.count))


@pytest.fixture
def choices(unpainted, driver):
    driver.window.push(Choices(driver.window, 30))
    driver.wait()
    return driver.window.scene


def in_view(driver, id):
    spot = driver.spot(id)
    return spot.seen.h == pytest.approx(spot.box.h)


def tab_to(driver, id):
    for _stop in range(40):
        if driver.window.focus.id == id:
            return
        driver.key(pygame.K_TAB)
    raise LookupError(id)


def test_what_fits_has_no_bar(driver, choices):
    driver.key(pygame.K_PAGEDOWN)
    choices.count = 3
    driver.window.refresh()
    driver.wait()
    assert not driver.has("scroll") and choices.scroll.offset == 0


def test_a_control_that_is_out_of_view_takes_no_click(driver, choices):
    under = driver.spot("n:0").viewport.box.bottom + 4
    hidden = next(
        spot for spot in driver.window.canvas.spots if spot.viewport and spot.box.bottom > under + 2
    )
    driver.click((hidden.box.centre[0], max(under, hidden.box.y + 1)))
    assert choices.clicked == []


def test_the_wheel_scrolls_what_the_pointer_is_over_and_stops_at_the_start(driver, choices):
    driver.hover("n:3")
    driver.wheel(-2)
    assert choices.scroll.offset == 120
    driver.wheel(5)
    assert choices.scroll.offset == 0


def test_the_bar_can_be_dragged_to_the_end(driver, choices):
    bar = driver.spot("scroll").box
    driver.drag(bar.at(0.5, 0.05), bar.at(0.5, 1))
    assert in_view(driver, "n:29") and not in_view(driver, "n:0")
    driver.click(driver.spot("n:29").box.centre)
    assert choices.clicked == [29]


@pytest.mark.parametrize("key", [pygame.K_TAB, pygame.K_DOWN])
def test_the_focus_brings_each_control_into_view(driver, choices, key):
    tab_to(driver, "n:0")
    for n in range(1, 30):
        driver.key(key)
        assert driver.window.focus.id == f"n:{n}" and in_view(driver, f"n:{n}")
    driver.key(pygame.K_RETURN)
    assert choices.clicked == [29]


def test_page_down_scrolls_away_from_the_focus(driver, choices):
    tab_to(driver, "n:0")
    driver.key(pygame.K_PAGEDOWN)
    driver.wait(1)
    assert not in_view(driver, "n:0")


def test_a_long_message_is_read_with_the_arrow_keys(unpainted, driver):
    message = Message(driver.window, "Long", "A line.\n" * 80)
    driver.window.push(message)
    driver.wait()
    tab_to(driver, "scroll")
    driver.key(pygame.K_DOWN, times=2)
    assert message.scroll.offset == 120
    assert driver.spot("ok").box.bottom < 720
