"""Each way of marking the sheet, through mouse events."""

import pygame
import pytest

from game.dungeon.play.selection import Place
from game.dungeon.play.table import map_tooltips
from game.dungeon.rules import chance
from game.storage import save_listing
from tests.helpers import texts
from tests.scenes.staging import last, sit

# The warrior and the wizard train with white dice, the cleric and the rogue with black.
READY = "deal elite rooms seer scout, keep elite seer, end"
ROLLED = f"{READY}, roll 1 1 3 5 x 0"


def test_a_die_lights_every_place_that_it_can_mark(driver):
    sit(driver, ROLLED)
    assert driver.lit("die:") == ["die:0", "die:1", "die:2", "die:5", "die:3"]
    driver.click("die:0")
    assert driver.lit("hero:") == ["hero:warrior"]
    assert driver.lit("item:") == [
        f"item:{item}" for item in ("sword", "crown", "cauldron", "armour", "book")
    ]
    assert {room[5:] for room in driver.lit("room:")} == {
        *["a1", "b1", "c1", "d1", "e1", "f1", "a2", "c2", "d2", "e2"]
    }


def test_die_then_place_place_then_die_and_dragging_all_mark(driver):
    screen = sit(driver, ROLLED)
    driver.click("die:1")
    driver.click("hero:warrior")
    assert screen.turn.spent == {1}
    driver.click("item:amulet")
    assert driver.lit("die:") == ["die:2"]
    driver.click("die:2")
    driver.drag("die:5", "potions:")
    assert last(screen, 3) == "1 level warrior, 3 craft amulet, 0 brew"


@pytest.mark.parametrize(
    ("clicks", "why"),
    [
        ("die:2 hero:cleric", "The Cleric trains with black dice"),
        ("hero:cleric", "The Cleric trains with black dice"),
        ("die:4", "Skulls cannot be used"),
        ("die:0 potions: die:0", "That die is already used"),
        ("die:0 item:cloak", "The Cloak needs a Rogue die or a clover"),
        ("die:0 room:c7", "That room is more than 2 steps away"),
        ("die:5 room:f1 room:f2", "Water is in the way"),
        ("die:0 room:c1 die:1", "Place your bonus first"),
        ("end", "Use 3 more dice first"),
    ],
)
def test_a_click_that_is_not_allowed_says_why(driver, clicks, why):
    screen = sit(driver, ROLLED)
    for spot in clicks.split():
        driver.click(spot)
    assert screen.refusal == why


def test_a_bonus_pauses_a_walk_and_then_it_goes_on(driver):
    screen = sit(driver, ROLLED)
    driver.click("die:0")
    driver.click("room:c2")
    assert last(screen, 2) == "1 move, go c1"
    assert not driver.lit("room:", "hero:", "die:")
    driver.click("item:cloak")
    assert last(screen, 2) == "craft cloak, go c2"


def test_steps_left_can_be_walked_or_given_up(driver):
    screen = sit(driver, ROLLED)
    for spot in ("die:5", "room:d1", "room:d2", "die:0", "stay", "die:1", "room:d1", "end"):
        driver.click(spot)
    assert last(screen, 10) == "0 move, go d1, go d2, stop, 1 move, stop, 1 move, go d1, stop, end"


def test_a_route_tells_its_cost_and_gain(driver):
    screen = sit(driver, ROLLED)
    route = screen.turn.offers.of("1")[Place("room", "b1")].route
    lines = [line.text for line in map_tooltips.route(screen.book, screen.position.party, route).lines]
    assert lines == ["2 damage", "Defeats a level-3 Spider", "Gains 2 potions"]


def test_one_undo_takes_back_a_whole_walk(driver):
    screen = sit(driver, ROLLED)
    driver.click("die:0")
    driver.click("room:d2")
    driver.click("undo")
    assert last(screen, 1) == "roll 1 1 3 5 x 0"
    assert not driver.lit("undo")
    driver.key(pygame.K_y, pygame.KMOD_CTRL)
    assert last(screen, 3) == "1 move, go d1, go d2"


@pytest.mark.parametrize("flick", [False, True])
def test_the_roll_is_saved_before_it_is_seen_and_the_dice_show_it(driver, flick):
    screen = sit(driver, READY)
    roll = screen.playthrough.draw()
    tray = driver.spot("tray").box
    if flick:
        driver.drag(tray.at(0.2, 0.8), tray.at(0.7, 0.3))
    else:
        driver.click("tray")
    assert screen.dice.tray.moving
    assert f"- {roll}\n" in save_listing.unfinished()[0].read_text("utf-8")
    driver.settle()
    for look, pose, face, colour in zip(
        screen.dice.tray.looks, screen.dice.tray.poses, roll.faces, screen.book.dice, strict=True
    ):
        heights = [z for _x, _y, z in pose.rotation.turn_all(look.solid.normals)]
        assert list(screen.book.colours[colour].faces)[heights.index(max(heights))] == face


def test_a_click_skips_the_tumble_and_still_counts(driver):
    screen = sit(driver, READY)
    driver.click("tray")
    driver.click("item:crown")
    assert not screen.dice.tray.moving
    assert screen.turn.selection.place == Place("item", "crown")


def test_a_roll_that_does_not_stand_is_seen(driver):
    screen = sit(driver, READY)
    game = screen.playthrough
    while len(chance.throws(screen.book, game.generator())) == 1:
        game.seed += 1
    driver.click("tray")
    seen = []
    while screen.dice.tray.moving:
        driver.wait(0.4)
        seen.append(screen.dice.tray.showing_void)
    assert True in seen
    assert sum(move.startswith("roll") for move in texts(game)) == 1


def test_a_rivals_turn_in_this_round_is_hidden(driver):
    both = f"{READY}, deal gems rim smith noble, keep gems noble, end, roll 1 1 3 5 x 0"
    screen = sit(driver, f"{both}, 1 brew, 1 craft crown, 3 craft crown", "Aki Bo")
    driver.click("end")
    driver.wait()
    assert driver.window.scene.title == "Bo is next"
    driver.click("ready")
    assert not any("Crown" in entry.text for entry in screen.story())
    driver.click("seat:0")
    driver.click("item:book")
    assert screen.refusal == "This is Aki's sheet"


@pytest.mark.parametrize("size", [(1280, 720), (1280, 960), (1680, 720)])
def test_everything_explains_itself_and_stays_in_the_window(driver, size):
    moves = (
        "missions minion-levels-3 full-column two-at-5, deal columns rooms ranger scout, keep columns ranger"
    )
    sit(driver, f"{moves}, end, roll 1 9 3 5 x 0", options="missions: true")
    driver.resize(size)
    canvas = driver.window.canvas
    assert canvas.surface.get_size() == size
    for spot in list(canvas.spots):
        assert canvas.box.union(spot.box) == pytest.approx(canvas.box)
        if spot.tip:
            spot.tip(canvas, spot.box)
        else:
            assert not spot.id.startswith(("room", "hero", "item", "track", "die"))
