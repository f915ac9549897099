"""A game that no shared file knows of plays everywhere."""

import json

import pygame
import pytest

from game import api, folders
from game.games import LISTED
from game.packs.library import Section, schema_of
from game.playthrough.library import load_library
from tests.pig.descriptor import Pig
from tests.pig.rules import Options
from tools.clicker import lesson_click

pytestmark = pytest.mark.usefixtures("third_game")


def test_it_is_simulated_by_workers_and_its_records_are_replayed_and_reviewed(inkdice, tmp_path):
    call = [
        "simulate",
        "pig",
        "--players",
        "easy,expert",
        "--pig-goal",
        "30",
        "--games",
        "4",
        "--seed",
        "1",
        "--json",
        "--save",
    ]
    ran = inkdice(*call, tmp_path, "--jobs", 2)
    assert json.loads(ran.out)["players"] == json.loads(inkdice(*call, tmp_path, "--jobs", 1).out)["players"]
    report = json.loads(inkdice("replay", "--json", tmp_path / "pig-1.yaml").out)
    assert (report["game"], report["over"], max(report["scores"]) >= 30) == ("pig", True, True)
    review = json.loads(inkdice("review", "--json", tmp_path / "pig-1.yaml").out)
    assert (review["measure"], review["result"]) == ("points", report["scores"][0])


def test_its_flag_is_its_own(inkdice):
    assert (
        "--pig-goal is for pig"
        in inkdice("simulate", "tensai", "--players", "easy,easy", "--pig-goal", 5).err
    )


def test_a_program_plays_it():
    match = api.new_game("pig", seed=3, goal=2)
    while not match.over:
        match.play(match.legal[0])
    assert 2 <= max(match.report()["scores"]) <= 6


def test_its_sections_are_read_though_the_shipped_content_was_read_before(library, monkeypatch, write):
    class WithSties(Pig):
        sections = schema_of(Section("sties", Options))

    monkeypatch.setitem(LISTED, "pig-with-sties", WithSties)
    assert load_library([write("format: 1\nsties: {big: {goal: 99}}")]).section("sties") == {
        "big": Options(99)
    }


def click(driver, *spots):
    for spot in spots:
        while spot.startswith("pig:") and not driver.has(spot):
            driver.click("games:on")
        driver.click(spot)
        driver.settle()


def test_it_is_played_saved_continued_and_looked_back_on_in_the_window(driver, monkeypatch):
    monkeypatch.setattr("secrets.randbelow", lambda stop: 11)
    click(driver, "pig:quick", "roll", "hint")
    screen = driver.window.scene
    assert screen.progress.hints.advice.moves == ("roll",)
    assert [path.name[:4] for path in folders.saves().glob("*.yaml")] == ["pig-"]
    click(driver, "log")
    driver.key(pygame.K_ESCAPE)
    click(driver, "rules", "close", "menu", "keys", "close", "menu", "title", "continue")
    assert driver.window.scene is not screen
    assert driver.window.scene.position == screen.position
    while not driver.has("review"):
        click(driver, (driver.lit("bank") or ["roll"])[0])
    click(driver, "review")
    assert driver.window.scene.done
    click(driver, "replay", "next", "back", "back", "look", "menu", "title", "history")
    [summary] = driver.app.files.finished.games
    assert (summary.game, summary.marks) == ("pig", ("hint",))
    assert driver.has(f"game:{summary.record}")
    click(driver, "tab:statistics", "bots:on")


def test_it_has_a_lesson_and_a_set_up(driver):
    click(driver, "pig:learn")
    lesson = driver.window.scene.progress.lesson
    while not driver.has("real"):
        lesson_click(driver, lesson)
    assert lesson.game.position.pot == 6
    click(driver, "title", "pig:set-up", "add-bot", "start")
    assert [player.bot for player in driver.window.scene.playthrough.setup.players] == [None, "normal"]
