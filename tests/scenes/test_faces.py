"""The faces that people pick, and where they show."""

import pygame
import pytest

from game import folders
from game.bots.characters import all_portraits
from game.drawing.pictures import first_of
from game.playthrough.faces import FACES, faces_of, portrait
from game.playthrough.records import RecordWriter
from game.rules.players import Player
from game.storage.settings import load_settings
from game.storage.statistics.finished_games import FinishedGames
from tests.helpers import from_text, new_dungeon, play_randomly
from tests.scenes.drawn import watching
from tests.scenes.staging import from_title
from tests.scenes.typist import press

pytestmark = pytest.mark.usefixtures("unpainted")


def faces(driver):
    return list(faces_of(driver.window.scenes[0].playthrough.setup.players).values())


def pictures(driver):
    driver.window.canvas.forget_stills()
    with watching(driver.window.canvas) as seen:
        driver.window.refresh()
        driver.wait()
    return {name for it in seen for name in it.pictures}


def test_every_face_has_a_picture():
    assert [first_of(portrait(face), "bot") for face in FACES] == [f"person-{face}" for face in FACES]


@pytest.mark.parametrize(
    ("wishes", "shown"),
    [
        (["", "", "traveller"], ["archer", "samurai", "traveller"]),
        (["cat", "cat", "A dragon!"], ["cat", "traveller", "archer"]),
    ],
)
def test_a_missing_unknown_or_taken_face_gives_way_to_a_free_one(wishes, shown):
    assert list(faces_of([Player("Aki", face=wish) for wish in wishes]).values()) == shown


def test_no_two_of_eight_seats_look_alike():
    for bots in range(9):
        players = [Player("", "easy")] * bots + [Player("Aki", face="cat")] * (8 - bots)
        assert len(set(all_portraits(players))) == 8


@pytest.mark.parametrize("game", ["dungeon", "tensai"])
def test_picked_faces_are_shown_and_come_back_with_continue_and_the_next_set_up(driver, game):
    from_title(driver, f"{game}:set-up", "add", "face:0", "face:cat")
    guest = "face:1" if game == "dungeon" else "face:2"
    driver.click(guest)
    driver.click("face:cat")
    assert "face:cat" not in driver.lit()
    press(driver, "face:smith")
    driver.click("start")
    screen = driver.window.scenes[0]
    play_randomly(screen.playthrough, most=40)
    screen.progress.save()
    from_title(driver, "continue")
    assert faces(driver) == ["cat", "smith"]
    assert {"person-cat", "person-smith"} & pictures(driver)  # The cover shows only whose turn it is.
    from_title(driver, f"{game}:set-up", "start")
    assert (faces(driver), load_settings().value.face) == (["cat", "smith"], "cat")


@pytest.mark.parametrize("way", ["dungeon:quick", "tensai:quick", "tensai:learn", "campaign play"])
def test_new_games_are_played_with_ones_own_face(driver, way):
    driver.app.preferences.change(face="tanuki")
    from_title(driver, *way.split())
    assert faces(driver) == ["tanuki"]


def test_ones_own_face_follows_ones_name_and_no_guest_takes_it(driver):
    driver.app.preferences.change(name="Aki", face="bard")
    from_title(driver, "dungeon:set-up", "name:0")
    driver.type("Bo")
    driver.click("add")
    driver.type("Aki")
    for spot in ("face:0", "face:rabbit", "start"):
        driver.click(spot)
    assert (faces(driver), load_settings().value.face) == (["rabbit", "bard"], "bard")
    driver.app.preferences.change(face="rabbit")
    from_title(driver, "dungeon:set-up", "start")
    assert faces(driver) == ["traveller", "rabbit"]


def test_nobodys_face_changes_when_another_is_picked_or_a_seat_is_removed(driver):
    from_title(driver, "dungeon:set-up", "add", "add", "remove:1", "face:0")
    driver.key(pygame.K_ESCAPE)
    for spot in ("face:0", "face:cat", "start"):
        driver.click(spot)
    assert faces(driver) == ["cat", "samurai"]


@pytest.mark.parametrize(("face", "shown"), [("cat", "person-cat"), ("Later: 2", "person-traveller")])
def test_the_record_and_the_history_keep_a_face_even_an_unknown_one(driver, library, face, shown):
    game = new_dungeon(library, (Player("Aki", face=face),))
    play_randomly(game)
    record = RecordWriter(from_text(RecordWriter(game).text(), library)).text()
    folders.finished().mkdir(parents=True)
    (folders.finished() / "dungeon-20250309-212810-4be1a0.yaml").write_text(record, "utf-8")
    from_title(driver, "history")
    driver.settle()
    assert FinishedGames().games[0].seats[0].face == face
    assert shown in pictures(driver)
