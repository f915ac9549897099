"""The window, worked by key events alone."""

import random

import pygame
import pytest
from pygame import K_DOWN, K_ESCAPE, K_LEFT, K_RETURN, K_RIGHT, K_SPACE, K_TAB, K_UP, KMOD_SHIFT

from game.rules.players import Player
from game.scenes.key_list import KeyList
from game.scenes.title.screen import Title
from game.tensai.descriptor import TENSAI
from game.tensai.new_game import preset_army_setup
from game.ui.input import focus_order
from tests.scenes.typist import press, tab_to
from tools.screenshots import SHOWCASE


@pytest.fixture(autouse=True)
def seeded(monkeypatch):
    monkeypatch.setattr("secrets.randbelow", lambda limit: 5)


def focus(driver):
    return driver.window.focus.id or ""


def showcase(driver):
    driver.app.open(SHOWCASE)
    driver.settle()
    press(driver, "ready")  # A saved game between people opens behind a cover.
    driver.settle()
    return driver.window.scene


def duel(driver):
    players = [Player(name="Aki"), Player(name="Bo")]
    driver.app.begin(TENSAI, preset_army_setup(driver.app.library, players, "duel"), 5)
    driver.key(K_TAB)
    while not focus(driver).startswith("way:"):
        driver.key(K_RETURN)
        driver.settle()
    return driver.window.scene


def test_a_solo_dungeon_game_from_the_title_to_the_replay(driver):
    press(driver, "dungeon:quick")
    game, chance = driver.window.scenes[0].playthrough, random.Random(1)
    for _key in range(400):
        if driver.has("again"):
            break
        if focus(driver).startswith(("die:", "hero:", "item:", "room:")) and chance.random() < 0.4:
            before = focus(driver)
            driver.key(K_DOWN)
            if not driver.spot(focus(driver)).lit or not driver.spot(focus(driver)).priority:
                tab_to(driver, before)
        driver.key(K_RETURN)
    assert game.result
    press(driver, "review")
    press(driver, "replay")
    replay = driver.window.scene
    tab_to(driver, "slider")
    for key in (K_RIGHT, K_RIGHT, K_RIGHT, K_LEFT):
        driver.key(key)
    assert replay.at == 2


def test_a_tensai_game_from_the_title_to_its_result(driver):
    press(driver, "tensai:set-up")
    press(driver, "army:duel")
    tab_to(driver, "limit:less")
    while driver.window.scene.setup(0).options.beat_limit != 20:
        driver.key(K_SPACE)
    press(driver, "start")
    game = driver.window.scenes[0].playthrough
    for _key in range(600):
        driver.wait_for_bots()
        driver.wait()
        if driver.has("again"):
            break
        assert focus(driver).startswith(("way:", "scatter", "throw", "result")) or not focus(driver)
        driver.key(K_RETURN)
    assert game.result
    press(driver, "new")
    press(driver, "back")
    assert isinstance(driver.window.scene, Title)


def test_a_name_is_typed_and_tab_leaves_it(driver):
    press(driver, "dungeon:set-up")
    press(driver, "name:0")
    for key, text in ((pygame.K_g, "G"), (K_SPACE, " "), (pygame.K_SLASH, "?")):
        driver.key(key, KMOD_SHIFT)
        driver.type(text)
    driver.key(K_TAB)
    assert focus(driver) == "kind:0"
    press(driver, "add")
    assert focus(driver) == "name:1"
    driver.type("秋子")
    driver.key(K_RETURN)
    press(driver, "start")
    assert list(driver.window.scenes[0].playthrough.names) == ["G ?", "秋子"]


def test_a_digit_picks_a_die_and_the_focus_follows_the_turn(driver):
    screen = showcase(driver)
    die = int(driver.lit("die:")[-1].removeprefix("die:"))
    driver.key(pygame.K_1 + screen.dice.tray.order.index(die))
    assert screen.turn.selection.die == die
    assert focus(driver) == driver.lit("hero:", "item:", "potions:", "room:")[0]
    driver.key(K_ESCAPE)
    assert screen.turn.selection.die is None
    assert focus(driver).startswith("die:")


def test_the_focus_comes_back_from_a_card_and_gives_way_to_the_mouse(driver):
    showcase(driver)
    press(driver, "log")
    assert focus(driver) == "close"
    driver.key(K_RETURN)
    assert focus(driver) == "log"
    driver.hover("undo")
    assert (focus(driver), driver.window.canvas.pointer.over) == ("", "undo")


def test_a_held_enter_presses_once(driver):
    screen = showcase(driver)
    steps = len(screen.playthrough.steps)
    driver.key(K_TAB)
    for _repeat in range(4):
        driver.post(pygame.KEYDOWN, key=K_RETURN, mod=0, unicode="\r")
    assert screen.turn.selection.die is not None
    assert len(screen.playthrough.steps) == steps


def _set_up(*ids):
    return lambda driver: [press(driver, id) for id in ids]


@pytest.mark.parametrize(
    "stage",
    [_set_up(), _set_up("dungeon:set-up"), _set_up("tensai:set-up", "pool"), showcase, duel],
    ids=["title", "set-up", "pool", "dungeon", "tensai"],
)
def test_the_arrows_reach_everything_that_does_or_says_something(driver, stage):
    stage(driver)
    canvas = driver.window.canvas
    stops = {spot.id for spot in focus_order.stops(canvas)}
    reached, edge = set(), [min(stops)]
    while edge:
        reached.add(here := edge.pop())
        ways = (
            focus_order.towards(canvas, canvas.extent(here), way, ())
            for way in focus_order.DIRECTIONS.values()
        )
        edge += {spot.id for spot in ways if spot} - reached - set(edge)
    assert stops - reached == set()


def test_tensai_keys_choose_zoom_pan_and_send(driver):
    screen = duel(driver)
    die = screen.selection.selected
    driver.key(pygame.K_EQUALS)
    driver.key(pygame.K_EQUALS)
    centre = screen.camera.centre
    driver.key(pygame.K_a if centre[0] > 0 else pygame.K_d)
    assert screen.camera.zoom > 1
    assert abs(screen.camera.centre[0] - centre[0]) > 1
    driver.key(pygame.K_MINUS)
    driver.key(pygame.K_MINUS)
    assert screen.camera.zoom == pytest.approx(1)
    driver.key(pygame.K_g)
    driver.key(K_ESCAPE)
    assert driver.window.scene is screen
    driver.key(pygame.K_g)
    for _step in range(5):
        driver.key(K_LEFT if die.x > 0 else K_RIGHT)
        driver.key(K_DOWN if die.y > 0 else K_UP)
    driver.key(K_RETURN)
    assert list(screen.selection.orders) == [die.id]


def test_the_list_of_keys_opens_anywhere_and_closes_again(driver):
    driver.key(pygame.K_SLASH, KMOD_SHIFT)
    assert isinstance(driver.window.scene, KeyList)
    driver.key(pygame.K_F2)
    assert isinstance(driver.window.scene, Title)
