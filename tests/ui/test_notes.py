"""Notes wait for a movement, cover no button, and keep off the map."""

from datetime import date

import pygame
import pytest

from game.drawing.box import Box
from game.scenes.daily import played_days
from game.ui.widgets import note_placing, tooltips
from tests.scenes.drawn import watching
from tools.screenshots import SHOWCASE
from tools.screenshots.daily import dungeon_on, know_targets

pytestmark = pytest.mark.usefixtures("unpainted")


@pytest.fixture
def placed(monkeypatch):
    """The boxes of the notes and large cards that have been drawn."""
    boxes, place = [], note_placing.place

    def noted(*arguments):
        boxes.append(place(*arguments))
        return boxes[-1]

    for module in (note_placing, tooltips):
        monkeypatch.setattr(module, "place", noted)
    return boxes


def overlap(a, b):
    return min(a.right, b.right) - max(a.x, b.x) > 0.01 and min(a.bottom, b.bottom) - max(a.y, b.y) > 0.01


def at_the_table(driver):
    driver.app.open(SHOWCASE)
    driver.settle()
    driver.click("ready")
    driver.settle()


def show(driver, screen):
    if screen == "dungeon":
        at_the_table(driver)
        driver.click(driver.lit("die:")[-1])
        return
    know_targets(driver, played_days.today())
    driver.app.files.finished.enter(dungeon_on(played_days.today(), 70), dungeon_on(date(2025, 1, 1), 9))
    driver.wait()
    for spot in screen.split():
        driver.click(spot)
    driver.wait(10, 2)  # No note opens while dice move.


@pytest.mark.parametrize("text", ["normal", "largest"])
@pytest.mark.parametrize(
    "screen",
    ["", "dungeon", "dungeon:set-up", "tensai:set-up", "campaign", "history", "daily", "daily tensai:play"],
)
def test_no_note_covers_a_button_or_the_map(driver, placed, screen, text, monkeypatch):
    monkeypatch.setattr("game.ui.input.mouse._TIP_AFTER", 0)
    driver.app.preferences.change(text_size=text)
    show(driver, screen)
    canvas = driver.window.canvas
    with watching(canvas) as seen:
        driver.window.refresh()
        driver.wait()
    # Buttons are found by their look too, so that one which does not say what it is fails the test.
    kept_clear = [spot.seen for spot in canvas.spots if spot.role]
    kept_clear += [it.box for it in seen if it.name == "button" and not canvas.viewport_at(it.box.centre)]
    assert bool(canvas.spot("undo")) == any(spot.role == "map" for spot in canvas.spots)
    noted = {spot.id for spot in canvas.spots if spot.tip and spot.seen.h and canvas.open_point(spot)}
    assert noted
    for id in sorted(noted):
        placed.clear()
        driver.window.mouse.move(canvas, (-99, -99))
        driver.hover(canvas.open_point(canvas.spot(id)))
        note = placed[-1]
        assert note.within(canvas.box) == note, id
        assert not [box for box in kept_clear if overlap(note, box)], id


def test_a_note_waits_until_the_pointer_moves_over_what_has_come_under_it(driver, placed):
    at_the_table(driver)
    x, y = driver.aim("boss:1")
    driver.click("menu")
    driver.hover((x, y))
    driver.key(pygame.K_ESCAPE)
    driver.hover((x + 1, y))  # A hand at rest trembles.
    driver.wait(2)
    assert (driver.window.mouse.pointer.over, placed) == ("boss:1", [])
    driver.hover((x + 10, y))
    assert placed


def test_a_slow_note_waits_too_on_a_new_screen(driver, placed):
    x, y = driver.aim("daily")
    driver.click("history")
    driver.hover((x, y))
    driver.key(pygame.K_ESCAPE)
    driver.wait(2)
    assert (driver.window.mouse.pointer.over, placed) == ("daily", [])
    driver.hover((x + 10, y))
    driver.wait(1)
    assert placed


def test_the_keyboards_notes_are_placed_in_the_same_way(driver, placed):
    at_the_table(driver)
    for _step in range(12):
        driver.key(pygame.K_TAB)
        driver.wait(0.5)
    kept_clear = [spot.seen for spot in driver.window.canvas.spots if spot.role]
    assert len(set(placed)) > 3
    assert not [note for note in placed for box in kept_clear if overlap(note, box)]


def test_a_note_that_fits_nowhere_else_takes_the_map_and_spares_the_buttons(driver):
    at_the_table(driver)
    canvas = driver.window.canvas
    note = note_placing.place(canvas, Box(1200, 680, 9, 9), [(800, 500)])
    assert [spot.role for spot in canvas.spots if spot.role and overlap(note, spot.seen)] == ["map"]
