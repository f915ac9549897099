"""A person's orders and set-up are kept for as long as they should be."""

import pygame
import pytest

from game.scenes.setup.new_game import show_set_up
from game.storage.saved_games import Autosave
from game.tensai.rules.analysis.orders import Order
from game.tensai.rules.moves import Resign
from game.tensai.rules.wording.dice import beat_name
from tests.helpers import new_tensai
from tests.tensai.play.staging import apart, sit


def test_escape_calls_off_only_the_marches_of_the_side_to_move(driver):
    screen = sit(driver, apart("6 60 0"))
    orders = screen.selection.orders
    orders["b2"] = Order("march", (60, 100))
    driver.drag("die:a2", screen.camera.to_screen(-60, -100))
    assert set(orders) == {"a2", "b2"}
    driver.key(pygame.K_ESCAPE)
    assert set(screen.selection.orders) == {"b2"} and driver.window.scene is screen
    driver.key(pygame.K_ESCAPE)
    assert set(screen.selection.orders) == {"b2"} and driver.window.scene.title == "Menu"


def test_an_order_to_a_die_that_is_gone_swallows_no_key(driver):
    screen = sit(driver, apart("6 60 0"))
    screen.selection.orders["a3"] = Order("march", (0, 0))
    driver.key(pygame.K_ESCAPE)
    assert driver.window.scene.title == "Menu"


@pytest.mark.parametrize(
    "choices",
    [
        ("add", "armies:on", "army:curiosities", "table:more", "margin"),
        ("field:more", "colour:0", "colour:0"),
        ("more-dice:0", "size:1", "field:less"),
        ("draft", "pick:d20", "pick:d12"),
        ("pool", "trait:brass", "more:d8", "more:d8", "trait:blank", "more:d4", "limit:less", "mixed"),
    ],
)
def test_a_new_game_starts_from_the_army_and_options_of_the_last(driver, choices):
    for spot in ("tensai:set-up", *choices, "start"):
        driver.click(spot)
    last = driver.window.scene.playthrough
    show_set_up(driver.app, "tensai", last)
    driver.wait()
    assert driver.has("empty") == ("pool" in choices)
    driver.click("start")
    assert driver.window.scene.playthrough.setup == last.setup


def test_the_history_names_a_beat_as_the_table_does(said, driver, library):
    game = new_tensai(library, [("d6 fraction",) * 3] * 2)
    while game.position.beat < 2 or game.position.beat.denominator == 1:
        legal = [move for move in game.engine.legal(game.position) if move != Resign()]
        game.play(legal[0] if legal else game.draw())
    Autosave(game).save()
    driver.click("history")
    driver.settle()
    assert f"Beat {beat_name(game.position.beat)}" in said
