"""The camera follows the action, unless the player has taken it."""

import pygame
import pytest

from tests.tensai.play.staging import sit

pytestmark = pytest.mark.usefixtures("unpainted")

# a1 and b1 are close and due soon. The others lie far off until beat 20.
CORNER = "place a1 1 100 100 0, place a2 20 -150 0 0, place b1 2 160 100 0, place b2 20 0 -150 0, lead 6 1"


@pytest.fixture
def screen(driver):
    return sit(driver, CORNER, ("d6, d20", "d6, d20"), 480)


def in_view(screen):
    camera = screen.camera
    return {die.id for die in screen.position.dice if camera.box.contains(camera.to_screen(die.x, die.y))}


def test_the_camera_closes_in_on_the_action_and_shows_every_die_at_the_end(driver, screen):
    assert screen.camera.zoom > 2
    assert in_view(screen) == {"a1", "b1"}
    assert not driver.has("follow")
    for spot in ("menu", "resign", "yes"):
        driver.click(spot)
    driver.settle()
    assert in_view(screen) == {die.id for die in screen.position.dice}


def test_the_camera_stays_still_while_the_action_is_in_view(driver, screen):
    view = screen.camera.version
    driver.click("way:tip a1 2")
    driver.settle()
    assert screen.camera.version == view


@pytest.mark.parametrize("by", ["wheel", "button", "key", "drag"])
def test_the_player_takes_the_camera_and_gives_it_back(driver, screen, by):
    camera = screen.camera
    framed, felt = camera.version, camera.box.at(0.3, 0.8)
    driver.hover(felt)
    {
        "wheel": lambda: driver.wheel(-4),
        "button": lambda: driver.click("zoom-out"),
        "key": lambda: driver.key(pygame.K_a),
        "drag": lambda: driver.drag(felt, camera.box.at(0.4, 0.7)),
    }[by]()
    driver.settle()
    taken = camera.version
    assert taken != framed
    driver.click("way:tip a1 2")
    driver.settle()
    assert camera.version == taken
    driver.click("follow")
    driver.settle()
    assert camera.version != taken and in_view(screen) == {"a1", "b1"}
    assert not driver.has("follow")
