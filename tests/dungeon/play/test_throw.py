"""The round's throw, on the table and in the tray."""

from collections import Counter

import pygame
import pytest

from game.dungeon.rules import chance
from game.scenes.play.table_throw import seat_place, thrower
from tests.dungeon.play.test_between_turns import BOTS, open_record
from tests.dungeon.play.test_turns import READY
from tests.scenes.staging import sit
from tools.screenshots.throw_strips import choose_seed

pytestmark = pytest.mark.usefixtures("unpainted")


def before_throw(driver, thrower):
    """A person and two bots are about to throw two skulls."""
    screen = open_record(driver, BOTS)
    for spot in ("end", "table"):
        driver.click(spot)
        driver.settle()
    choose_seed(screen, thrower, rolls=1)
    return screen


def dice_middle(driver, screen):
    canvas = driver.window.canvas
    dice = screen.dice.tray.figures(canvas.pixels(screen.dice.box), canvas.pixels(canvas.box))
    return [sum(die.spot[axis] for die in dice) / len(dice) for axis in (0, 1)]


def test_every_seat_throws_about_as_often():
    drawn = Counter(thrower(seed, round, 4) for seed in range(100) for round in range(1, 9))
    assert sorted(drawn) == [0, 1, 2, 3]
    assert min(drawn.values()) > 160


def test_seats_go_clockwise_from_the_viewer_at_the_foot():
    places = [tuple(round(share, 6) for share in seat_place(seat, 4, 1)) for seat in (1, 2, 3, 0)]
    assert places == [(0.5, 1), (0, 0.5), (0.5, 0), (1, 0.5)]


def test_a_click_throws_from_the_named_seat_and_the_dice_end_sorted_under_their_keys(driver):
    screen = before_throw(driver, thrower=1)
    assert screen.rolling.prompt().startswith(screen.playthrough.names[1])
    roll = chance.throws(screen.book, screen.playthrough.generator())[-1].faces
    driver.click("tray")
    driver.wait(0.22, 0.11)
    assert dice_middle(driver, screen)[0] < 320
    assert not any(spot.tip for spot in driver.window.canvas.spots)
    driver.key(pygame.K_1)
    assert screen.position.roll == roll
    boxes = {die: driver.spot(f"die:{die}").box for die in range(6)}
    reading = sorted(boxes, key=lambda die: (boxes[die].y > screen.dice.box.centre[1] - 20, boxes[die].x))
    assert screen.turn.selection.die == reading[0]
    assert [roll[die] in screen.book.skulls for die in reading] == [False] * 4 + [True] * 2


def test_a_person_can_flick_for_a_bot_and_the_skulls_then_fly_to_the_hearts(driver):
    screen = before_throw(driver, thrower=1)
    driver.press("throw")
    driver.hover((900, 400))
    driver.click((900, 400), button=3)
    assert not screen.dice.tray.hand
    driver.release((900, 400))
    driver.drag("throw", (1000, 300), frames=20)
    driver.wait(0.1)
    assert dice_middle(driver, screen)[0] > 800
    screen.skip()
    sheet = screen.table.sheet
    shields = sheet.layout.potions_area  # This party's potions soak the damage.
    assert [shields.contains(place) for place in sheet.pencilling.skulls.hearts] == [True, True]


@pytest.mark.parametrize("setting", [{"table_throw": False}, {"animation": "reduced"}], ids=str)
def test_a_setting_keeps_the_dice_off_the_table(driver, setting):
    driver.app.preferences.change(**setting)
    screen = sit(driver, READY)
    driver.press("tray")
    assert not screen.dice.tray.on_table
    driver.release("tray")
    driver.wait(0.5)
    assert (screen.dice.tray.on_table, screen.dice.tray.moving) == (False, "animation" not in setting)


def test_a_drag_from_the_recaps_button_takes_the_dice_in_hand(driver):
    screen = open_record(driver, BOTS)
    driver.click("end")
    driver.settle()
    driver.press("continue")
    for x in (1000, 900, 800):
        driver.hover((x, 500))
    assert screen.dice.tray.hand
    driver.release((700, 450))
    assert screen.rolling.tumbling


def test_a_click_on_the_first_die_to_reach_the_tray_picks_it(driver):
    screen = sit(driver, READY)
    choose_seed(screen, thrower=0, rolls=1)
    driver.click("tray")
    tray, canvas = screen.dice.tray, driver.window.canvas
    driver.wait(1.7, 1.7)
    while tray.poses[first := tray.order[0]].on_table:
        driver.wait(0.03)
    assert tray.moving
    driver.click(canvas.units(tray.die_rect(first, canvas.pixels(screen.dice.box))).centre)
    assert screen.turn.selection.die == first
