"""The name, the last set-up, and one person's statistics."""

import shutil
from pathlib import Path

import pygame
import pytest
from msgspec.structs import replace

from game import folders
from game.storage import statistics
from game.storage.ledger import Ledger
from game.storage.saves import Autosave
from game.storage.settings import load_settings
from game.storage.summary import Seat, Summary
from tests.helpers import new_dungeon, play_randomly
from tests.scenes.staging import from_title
from tests.scenes.typist import press

pytestmark = pytest.mark.usefixtures("said")
SAMPLES = Path(__file__).parents[1] / "samples"


def give_name(driver, name):
    from_title(driver, "person")
    driver.key(pygame.K_BACKSPACE)
    driver.type(name)
    driver.key(pygame.K_RETURN)


def set_up(driver):
    return driver.window.scenes[0].playthrough.setup


def names(driver):
    return [player.name for player in set_up(driver).players]


def table(number, *seats):
    return Summary(f"{number}.yaml", f"2025-01-0{number} 10:00:00", "dungeon", seats)


@pytest.mark.parametrize("way", ["dungeon:quick", "tensai:quick", "tensai:set-up start", "campaign play"])
def test_new_games_are_played_under_the_name_that_was_given(driver, way):
    give_name(driver, "秋子")
    from_title(driver, *way.split())
    assert (names(driver)[0], load_settings().value.name) == ("秋子", "秋子")


def test_a_name_can_be_taken_back(driver):
    give_name(driver, "Aki")
    give_name(driver, "")
    from_title(driver, "tensai:quick")
    assert names(driver) == ["Red", "Blue"]


def test_a_name_typed_in_a_set_up_is_kept_but_a_guests_is_not(driver):
    from_title(driver, "dungeon:set-up", "name:0")
    driver.type("Aki")
    driver.click("start")
    from_title(driver, "dungeon:set-up", "add")
    driver.type("Aki")
    driver.click("name:0")
    driver.type("Ben")
    driver.click("start")
    assert (names(driver), load_settings().value.name) == (["Ben", "Aki"], "Aki")


@pytest.mark.parametrize(
    ("game", "choices"),
    [("dungeon", "add-bot kind:1 next distinct"), ("tensai", "add-bot field:more margin")],
)
def test_a_set_up_opens_as_it_was_last_started(driver, game, choices):
    give_name(driver, "Aki")
    from_title(driver, f"{game}:set-up", *choices.split(), "start")
    first = set_up(driver)
    give_name(driver, "Ben")
    from_title(driver, f"{game}:set-up", "start")
    assert set_up(driver) == replace(
        first, players=(replace(first.players[0], name="Ben"), *first.players[1:])
    )


def test_a_last_set_up_that_cannot_be_read_gives_the_usual_one(driver):
    from_title(driver, "dungeon:set-up", "add-bot", "start")
    (folders.home() / "last-set-up" / "dungeon.yaml").write_text("game: [")
    from_title(driver, "dungeon:set-up", "start")
    assert names(driver) == ["Player 1"]


def test_results_are_counted_for_one_person():
    games = [
        table(1, Seat("Aki", None, 90, True), Seat("Ben", None, 60), Seat("Pip", "easy", 70)),
        table(2, Seat("Ben", None, 80, True), Seat("Aki", None, 80, True)),
    ]
    assert statistics.against_people(games, "Ben") == {("dungeon", "Ben", "Aki"): {"lost": 1, "drawn": 1}}
    assert statistics.against_people(games, None) == {("dungeon", "Aki", "Ben"): {"won": 1, "drawn": 1}}
    assert statistics.against_bots(games, "dungeon", "Ben") == {"easy": {"lost": 1}}


def test_the_comparison_opens_on_whoever_plays_and_turns_to_others(driver, said):
    aki, ben = Seat("Aki", lines={"gems": 30}), Seat("Ben", lines={"gems": 7})
    driver.app.files.ledger.enter(table(1, aki, ben), table(2, replace(aki, lines={"gems": 21})))
    give_name(driver, "Aki")
    from_title(driver, "history", "tab:comparison")
    assert {"Aki, mean of 2 games", "25.5"} <= said
    press(driver, "person:on")
    assert {"Ben, one game", "7.0", "Paper Dungeons · 1 drawn"} <= said


def test_old_statistics_open_whole_and_gain_the_lines_of_records_that_remain(driver, library, said):
    folders.statistics().mkdir()
    shutil.copy(SAMPLES / "statistics-format-1.json", folders.statistics() / "games-1.json")
    samples, game = Ledger().games, play_randomly(new_dungeon(library))
    (autosave := Autosave(game)).save()
    old = replace(
        table(1, Seat("Aki", None, game.result.scores[0], True)), record=autosave.name, medal="gold"
    )
    driver.app.files.ledger.enter(old)
    from_title(driver, "history", "tab:comparison")
    driver.settle()
    filled, *others = Ledger().games
    assert (others, len(samples), replace(filled, seats=old.seats)) == (samples, 3, old)
    assert (len(filled.seats[0].lines), sum(filled.seats[0].lines.values())) == (10, old.score)
    assert "Everybody, one game" in said
