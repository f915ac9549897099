"""Whole games, through mouse events alone."""

import random

import pygame
import pytest

from game import folders
from game.playthrough.library import load_library
from game.playthrough.records import read_record
from game.storage import save_listing
from tests.helpers import texts
from tests.scenes.staging import sit
from tools.clicker import dungeon_click


@pytest.fixture(autouse=True)
def fixed_seed(monkeypatch):
    monkeypatch.setattr("secrets.randbelow", lambda stop: 11)


def click_to_the_end(driver):
    """Returns the kinds of screen met."""
    chance, met = random.Random(3), set()
    for _ in range(900):
        driver.wait()
        met.add(type(driver.window.scene).__name__)
        if not dungeon_click(driver, chance):
            return met
    pytest.fail("the game did not end")


def test_a_solo_game_from_the_title_to_the_final_score(driver, library):
    driver.click("dungeon:quick")
    game = driver.window.scene.playthrough
    assert (game.setup.dungeon, game.setup.options.missions) == ("open-gate", False)
    assert {"BossFight", "FinalScore"} <= click_to_the_end(driver)
    (finished,) = folders.finished().iterdir()
    assert read_record(finished, library).result == game.result is not None

    driver.click("again")
    driver.wait()
    again = driver.window.scene.playthrough
    assert again is not game
    assert again.seed == game.seed
    assert texts(again) == texts(game)[:1]
    driver.app.show_title()
    driver.wait()
    driver.click("dungeon:quick")
    assert driver.window.scene.playthrough.setup.options.missions


def test_a_three_player_game_from_the_set_up_to_the_final_score(unpainted, driver):
    for spot in ("dungeon:set-up", "add", "add", "add", "remove:3", "next", "missions", "distinct", "start"):
        driver.click(spot)
    game = driver.window.scene.playthrough
    assert game.names == ["Player 1", "Player 2", "Player 3"]
    assert game.setup.dungeon == list(game.library.ids("dungeons"))[1]
    assert game.setup.options.missions and not game.setup.options.distinct_faces
    assert {"HandOver", "RoundRecap", "BossFight", "FinalScore"} <= click_to_the_end(driver)
    assert len(game.result.scores) == 3
    driver.click("look")
    driver.click("seat:1")
    driver.click("score")
    driver.click("new")
    assert driver.window.scene.setup(0) == game.setup
    driver.click("back")
    assert driver.has("dungeon:quick")
    assert not driver.has("continue")


def test_continue_resumes_after_the_last_move(driver):
    screen = sit(driver, "deal elite rooms seer scout, keep elite seer, end, roll 1 1 3 5 x 0")
    driver.click("die:0")
    driver.click("potions:")
    driver.click("menu")
    driver.click("title")
    driver.click("continue")
    assert texts(driver.window.scene.playthrough) == texts(screen.playthrough)
    assert texts(screen.playthrough)[-1] == "1 brew"


def test_a_record_without_a_seed_is_given_one(driver, write):
    record = "format: 1\ngame: dungeon\ndungeon: open-gate\nplayers: [{name: Aki}]\n"
    path = write(record)
    driver.post(pygame.DROPFILE, file=str(path))
    driver.settle()
    assert driver.has("keep")
    assert "seed: " in save_listing.unfinished()[0].read_text("utf-8")
    assert path.read_text() == record


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (
            "format: 1\ngame: dungeon\ndungeon: open-gate\nplayers: [{name: A}]\nmoves: [end]",
            "line 5: move 1",
        ),
        ("format: 1\npowers:\n  x: {nam: X}", "line 3: unknown key 'nam'; did you mean 'name'?"),
        ("\x00\x01", "line 1"),
    ],
)
def test_a_bad_file_is_explained_and_the_game_goes_on(driver, write, text, cause):
    screen = sit(driver, "deal elite rooms seer scout, keep elite seer, end, roll 1 1 3 5 x 0")
    driver.post(pygame.DROPFILE, file=str(write(text)))
    assert f"file.yaml, {cause}" in driver.window.scene.text
    driver.click("ok")
    assert driver.window.scene is screen
    assert driver.lit("die:")


def test_a_game_that_cannot_be_saved_warns_once_and_goes_on(driver, home):
    (home / "saves").write_text("in the way")
    screen = sit(driver, "deal elite rooms seer scout, keep elite seer, end, roll 1 1 3 5 x 0")
    for spot in ("die:0", "potions:", "ok", "die:1", "item:crown"):
        driver.click(spot)
    assert driver.window.scene is screen
    assert texts(screen.playthrough)[-2:] == ["1 brew", "1 craft crown"]


@pytest.mark.parametrize("side", [3, 12])
def test_a_sheet_of_another_size_is_played_in_the_window(driver, write, side):
    pack = write(
        f"format: 1\nsheets: {{odd: {{size: [{side}, {side}], entrances: [a1, b2], tunnels: [[b2, c3]],"
        " rooms: {a1: {loot: [potion, half, level], gem: Z, minion: {hero: rogue, level: 9}}}}}\n"
        "dungeons: {odd: {sheet: odd, bosses: {golem: a1, giant: a2, lich: c3}}}"
    )
    driver.app.library = load_library([pack])
    screen = sit(driver, "deal elite rooms seer scout, keep elite seer, end, roll 1 1 3 5 x 0", dungeon="odd")
    driver.click("die:0")
    driver.click("room:c3")
    assert texts(screen.playthrough)[-2:] == ["go b2", "go c3"]
