"""The tutor, and trying a reviewed decision again, through mouse events."""

import pygame
import pytest

from game.playthrough.records import read_record
from game.scenes.review.screen import ReviewScene
from game.storage import save_listing
from tests.helpers import from_text, texts
from tests.scenes.staging import last, sit

pytestmark = pytest.mark.usefixtures("quick_worker")

ROLLED = "deal elite rooms seer scout, keep elite seer, end, roll 1 1 3 5 x 0"
FACING = """format: 1
game: tensai
seed: 1
options: {table: 280}
players: [{name: A, army: [d6, d6]}, {name: B, army: [d6, d6]}]
moves: [place a1 1 0 0 0, place a2 6 0 -110 0, place b1 %s 0 0, place b2 6 0 110 0, lead 6 1%s]
"""


def click(driver, *spots):
    for spot in spots:
        driver.click(spot)
        driver.settle()


def pass_three_dice(driver):
    for die in range(3):
        click(driver, f"die:{die}", "stay")


def tip(driver, move):
    arrows = driver.window.scene.selection.arrows["a1"]
    click(driver, next(it.id for it in arrows if it.landings and str(it.landings[0].move) == move))


def sit_at_table(driver, b1="6 32"):
    driver.app.play(from_text(FACING % (b1, ""), driver.app.library))
    driver.settle()
    return driver.window.scene


@pytest.fixture
def tutor(driver):
    click(driver, "settings", "tutor:true", "done")


def test_there_is_no_tutor_unless_it_is_asked_for(driver):
    screen = sit(driver, ROLLED)
    pass_three_dice(driver)
    driver.click("end")
    assert (last(screen, 1), screen.playthrough.helped) == ("end", set())


def test_the_tutor_asks_before_a_wasted_turn_and_takes_it_back_or_lets_it_stand(driver, tutor):
    screen = sit(driver, ROLLED)
    before = screen.position
    pass_three_dice(driver)
    click(driver, "end")
    assert (driver.window.scene.title, last(screen, 1)) == ("Are you sure?", "stop")
    assert "helped: [tutor]" in save_listing.unfinished()[0].read_text("utf-8")
    click(driver, "rethink")
    assert screen.position == before
    pass_three_dice(driver)
    click(driver, "end", "anyway")
    assert last(screen, 1) == "end"


def test_the_tutor_lets_a_good_tip_pass_and_stops_a_bad_one(driver, tutor):
    screen = sit_at_table(driver)
    tip(driver, "tip a1 5")
    click(driver, "rethink")
    assert last(screen, 1) == "lead 6 1"
    tip(driver, "tip a1 2")
    assert "tip a1 2" in texts(screen.playthrough)


def test_marched_tips_are_not_weighed_and_are_known_in_the_save(driver, tutor, library):
    screen = sit_at_table(driver, "6 -110")
    driver.click(screen.camera.to_screen(48, 0))
    driver.settle()
    saved = read_record(save_listing.unfinished()[0], library)
    assert next(str(step.move) for step in saved.steps if step.ordered) == "tip a1 2"
    assert [it.ordered for it in saved.steps] == [it.ordered for it in screen.playthrough.steps]
    assert not saved.helped


def test_a_tip_is_tried_again_unsaved_until_the_better_one_is_found_and_played_on(driver, library):
    review = ReviewScene(driver.app, from_text(FACING % ("6 32", ", tip a1 5"), library))
    driver.window.push(review)
    driver.settle()
    click(driver, "retry:1")
    driver.key(pygame.K_ESCAPE)
    assert driver.window.scene is review
    click(driver, "retry:1")
    screen = driver.window.scene
    tip(driver, "tip a1 5")
    assert driver.window.scene.title == "No better than before"
    click(driver, "once-more")
    tip(driver, "tip a1 2")
    assert (driver.window.scene.title, save_listing.unfinished()) == ("You found it", [])
    driver.click("play-on")
    assert driver.window.scenes == [screen]
    assert "- tip a1 2" in save_listing.unfinished()[0].read_text("utf-8")


def test_a_turn_is_tried_again_and_its_better_line_shown_when_asked_for(driver, library):
    played = sit(driver, f"{ROLLED}, 1 move, stop, 1 move, stop, 3 move, stop, end").playthrough
    review = ReviewScene(driver.app, played)
    driver.window.push(review)
    driver.settle()
    click(driver, "retry:1")
    pass_three_dice(driver)
    click(driver, "end")
    assert driver.window.scene.title == "No better than before"
    click(driver, "reveal", "follow", "back", "back")
    assert driver.window.scene is review
    click(driver, "show:1", "replay")
    assert driver.window.scene.advice.cost > 3
