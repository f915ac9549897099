"""The name, the last set-up, and one person's statistics."""

import shutil
from datetime import datetime
from itertools import product
from pathlib import Path

import pygame
import pytest
from msgspec.structs import replace

from game import folders
from game.commands.arguments import seats
from game.dungeon.new_game import dungeon_setup
from game.dungeon.rules.setup import TABLE_OPTIONS
from game.games import GAMES
from game.playthrough.playthrough import Playthrough
from game.playthrough.records import RecordWriter
from game.rules.players import Player, blank_name
from game.storage.settings import load_settings
from game.storage.statistics import totals
from game.storage.statistics.summary import Seat, Summary, summarise, with_blank_names
from game.tensai.table.emblems import side_names
from game.words import LANGUAGES
from game.words.catalogue import choose_language
from tests.helpers import AKI, from_text, play_randomly
from tests.scenes.staging import from_title
from tests.scenes.typist import press

pytestmark = pytest.mark.usefixtures("said")
SAMPLES = Path(__file__).parents[2] / "samples"


def give_name(driver, name):
    from_title(driver, "person")
    driver.key(pygame.K_BACKSPACE)
    driver.type(name)
    driver.key(pygame.K_RETURN)


@pytest.mark.parametrize(("answer", "kept"), [("ok", ("Aki", "cat")), ("cancel", ("", ""))])
def test_who_is_playing_takes_a_face_with_the_name(driver, answer, kept):
    from_title(driver, "person")
    driver.type("Aki")
    for spot in ("face:cat", answer):
        driver.click(spot)
    settings = driver.app.preferences.settings
    assert (settings.name, settings.face) == kept


def set_up(driver):
    return driver.window.scenes[0].playthrough.setup


def names(driver):
    return [player.name for player in set_up(driver).players]


def table(number, *seats, **more):
    return Summary(f"{number}.yaml", f"2025-01-0{number} 10:00:00", "dungeon", seats, **more)


@pytest.mark.parametrize("way", ["dungeon:quick", "tensai:quick", "tensai:set-up start", "campaign play"])
def test_new_games_are_played_under_the_name_that_was_given(driver, way):
    give_name(driver, "秋子")
    from_title(driver, *way.split())
    assert (names(driver)[0], load_settings().value.name) == ("秋子", "秋子")


def test_a_name_can_be_taken_back(driver):
    give_name(driver, "Aki")
    give_name(driver, "")
    from_title(driver, "tensai:quick")
    assert names(driver) == ["Player 1", "Blue"]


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


def test_a_damaged_last_set_up_comes_back_from_its_copy(driver):
    from_title(driver, "dungeon:set-up", "add-bot", "start")
    (folders.home() / "last-set-up" / "dungeon.yaml").write_text("game: [")
    from_title(driver, "dungeon:set-up", "ok", "start")
    assert [player.bot for player in set_up(driver).players] == [None, "normal"]


def test_results_are_counted_for_one_person():
    games = [
        table(1, Seat("Aki", None, 90, True), Seat("Ben", None, 60), Seat("Pip", "easy", 70)),
        table(2, Seat("Ben", None, 80, True), Seat("Aki", None, 80, True)),
    ]
    assert totals.against_people(games, "Ben") == {("dungeon", "Ben", "Aki"): {"lost": 1, "drawn": 1}}
    assert totals.against_people(games, None) == {("dungeon", "Aki", "Ben"): {"won": 1, "drawn": 1}}
    assert totals.against_bots(games, "dungeon", "Ben") == {"easy": {"lost": 1}}


def test_the_comparison_opens_on_whoever_plays_and_turns_to_others(driver, said):
    aki, ben = Seat("Aki", lines={"gems": 30}), Seat("Ben", lines={"gems": 7})
    alone = enumerate((aki, replace(aki, lines={"gems": 21}), ben), 2)
    driver.app.files.finished.enter(table(1, aki, ben), *(table(*it, standard=True) for it in alone))
    give_name(driver, "Aki")
    from_title(driver, "history", "tab:comparison")
    assert {"Aki, mean of 2 games", "25.5"} <= said
    press(driver, "person:on")
    assert {"Ben, one game", "7.0", "Paper Dungeons · 1 drawn"} <= said


def test_only_games_like_the_experts_are_compared_with_it(library):
    def game(players=(AKI,), dungeon="open-gate", twist=False, helped=(), **options):
        setup = dungeon_setup(library, players, 7, dungeon, replace(TABLE_OPTIONS, **options), twist)
        played = play_randomly(Playthrough(GAMES["dungeon"], setup, library, 7))
        played.helped.update(helped)
        return summarise(played, "a.yaml", datetime.now())

    alike = game()
    unlike = [
        game(players=(AKI, Player("Pip", "easy"))),
        game(dungeon="proving-1"),
        game(twist=True),
        game(missions=False),
        game(distinct_faces=False),
        game(helped=["hint"]),
    ]
    assert totals.line_means([*unlike, alike], "dungeon", "Aki") == (1, alike.seats[0].lines)


@pytest.mark.parametrize(
    "way", ["dungeon:quick", "tensai:quick", "tensai:set-up start", "campaign play", "tensai:campaign play"]
)
def test_an_unnamed_person_is_player_1_in_every_new_game(driver, way):
    from_title(driver, *way.split())
    assert names(driver)[0] == "Player 1"


def shown(game, *seats, own_name=""):
    seats = (Seat(it) if isinstance(it, str) else it for it in seats)
    return [it.name for it in with_blank_names(replace(table(1, *seats), game=game), own_name).seats]


@pytest.fixture
def speak():
    yield choose_language
    choose_language("en")


@pytest.mark.parametrize(("written", "read"), list(product(LANGUAGES, repeat=2)))
def test_an_unnamed_person_is_one_person_in_every_language(speak, written, read):
    speak(written)
    blanks = [
        ("dungeon", blank_name(1)),
        ("dungeon", {"en": "Adventurer", "ja": "冒険者"}[written]),
        ("tensai", blank_name(1)),
        ("tensai", {"en": "Challenger", "ja": "挑戦者"}[written]),
        *(("tensai", colour) for colour in side_names()),
    ]
    speak(read)
    assert {shown(game, name)[0] for game, name in blanks} == {blank_name(1)}


def test_unnamed_people_are_numbered_without_the_bots():
    assert shown("tensai", Seat("Red", "easy"), "Blue", "Gold") == ["Red", "Player 1", "Player 2"]
    assert shown("dungeon", Seat("Pip", "easy"), "Player 2") == ["Pip", "Player 1"]
    assert shown("dungeon", "Aki", "プレイヤー2") == ["Aki", "Player 2"]
    assert [it.name for it in seats("easy,human,human", ["human", "easy"])[1:]] == ["Player 1", "Player 2"]


def test_a_name_that_cannot_have_been_a_blank_is_kept(library):
    assert shown("dungeon", "Red") == shown("tensai", "Red", own_name="Red") == ["Red"]
    assert shown("dungeon", "Player 7") == ["Player 7"]
    sides = "{name: Blue, army: [d6, d6]}, {name: Gold, army: [d6, d6], colour: gold}"
    old = from_text(f"format: 1\ngame: tensai\nplayers: [{sides}]\nmoves: []\n", library)
    assert shown("tensai", *summarise(old, "a.yaml", datetime.now()).seats) == ["Blue", "Player 2"]


@pytest.mark.parametrize("game", ["dungeon", "tensai"])
def test_a_blank_from_another_language_does_not_become_the_players_name(driver, speak, game):
    from_title(driver, f"{game}:set-up", "add", "start")
    speak("ja")
    from_title(driver, f"{game}:set-up", "start")
    people = [player.name for player in set_up(driver).players if not player.bot]
    assert (people, load_settings().value.name) == (["プレイヤー1", "プレイヤー2"], "")


def test_the_history_lists_the_releases_red_as_player_1(driver, said):
    folders.statistics().mkdir(exist_ok=True)
    shutil.copy(SAMPLES / "statistics-format-1.json", folders.statistics() / "games-1.json")
    from_title(driver, "history", "tab:past")
    driver.settle()
    assert "Player 1, Blue (Normal)" in said
    assert not any("Red" in text for text in said)


@pytest.mark.parametrize("way", ["tensai:quick", "tensai:set-up start"])
def test_somebody_called_red_is_not_the_unnamed_person(driver, library, way):
    give_name(driver, "Red")
    from_title(driver, *way.split())
    saved = from_text(RecordWriter(driver.window.scenes[0].playthrough).text(), library)
    red = summarise(saved, "a.yaml", datetime.now()).seats[0]
    assert shown("tensai", red, Seat("Blue")) == ["Red", "Player 2"]
