"""The short cuts in painting change nothing that is seen."""

import random

import pygame
import pytest

from game.drawing.box import Box
from game.drawing.figure import Paper, Picture, Text
from game.dungeon.descriptor import DUNGEON
from game.dungeon.new_game import dungeon_setup
from game.rules.players import Player
from game.ui.painting.painter import paint
from game.ui.widgets import decorations
from tools.clicker import dungeon_click


def alike(first, second, within=1):
    close = pygame.mask.from_threshold(first, 0, (within, within, within, 255), second)
    return close.count() == first.width * first.height


def on_wood(painting):
    surface = pygame.Surface(painting.image.size)
    surface.fill("#986842")
    surface.blit(painting.image, (0, 0))
    return surface


@pytest.mark.parametrize("scale", [1, 1.37])
def test_a_panel_looks_the_same_when_its_middle_is_left_out(driver, scale):
    box = Box(0, 0, 524, 262)
    panel = decorations.panel(box, "Menu")
    quick = paint(panel, box, scale, bare=Box(32, 78, 460, 140))
    assert alike(on_wood(quick), on_wood(paint(panel, box, scale)), within=24)


def test_a_card_leaves_no_trace_on_the_next(driver):
    box = Box(0, 0, 120, 160)
    plain = [Paper("M0 0h120v160H0Z", "#fff", box), Picture("dragon", box.centre, 60)]
    before = on_wood(paint(plain, box, 1))
    assert not alike(before, on_wood(paint([*plain, Text("Aki 転", box, 20, "bold")], box, 1)))
    assert alike(before, on_wood(paint(plain, box, 1)))


def test_the_next_sheet_stays_unseen_behind_the_hand_over(driver, library):
    players, chance = (Player(name="Aki"), Player(name="Ben")), random.Random(0)
    driver.app.begin(DUNGEON, dungeon_setup(library, players, 0), 0)
    while not driver.has("ready"):
        driver.hover((1, 1))
        if not driver.has("ready"):
            dungeon_click(driver, chance)
            driver.wait()
    before = driver.window.native.get_surface().copy()
    assert driver.window.frame(0.5)
    assert alike(before, driver.window.native.get_surface())
