"""Fields, the draft, handicaps, colours and sizes on the set-up screen."""

from collections import Counter

import pygame
import pytest

from game import folders
from game.playthrough.library import load_library
from game.tensai.new_game import preset_army_setup


def choose(driver, *spots):
    for spot in spots:
        driver.click(spot)


def started(driver, *spots):
    choose(driver, "tensai:set-up", *spots, "start")
    return driver.window.scene.playthrough.setup


def test_the_chosen_field_stays_when_the_army_changes(driver):
    assert started(driver, "field:more", "field:more", "army:duel").options.field == "writing-desk"


def test_the_preview_follows_the_choices(driver):
    def picture():
        return pygame.image.tobytes(driver.window.canvas.surface.subsurface((930, 140, 290, 260)), "RGB")

    driver.click("tensai:set-up")
    seen = [picture()]
    for spot in ("field:more", "army:skirmish", "colour:0", "size:0"):
        driver.click(spot)
        seen.append(picture())
    assert len(set(seen)) == len(seen)


def test_a_table_too_small_for_the_armies_starts_no_game(driver):
    choose(driver, "tensai:set-up", *["table:less"] * 6, "start")
    assert "does not fit a table of 120 mm" in driver.window.scene.text


def test_a_field_is_enlarged_for_a_plush_die(driver):
    assert started(driver, "field:more", "armies:on", "army:curiosities").options.field_scale == 1.2


def test_a_side_takes_the_next_free_colour(driver):
    setup = started(driver, "colour:0", "colour:1", "colour:1", "colour:0", "colour:0")
    assert [(side.name, side.colour) for side in setup.players] == [("Player 1", "blue"), ("Red", "red")]


def test_a_handicap_changes_one_side_alone(driver):
    red, blue = started(driver, "more-dice:0", "more-dice:0", "fewer-dice:1").players
    assert Counter(red.army) - Counter(blue.army) == {"d6": 3}
    assert (len(red.army), len(blue.army)) == (17, 14)


def test_a_side_chooses_the_size_of_its_dice(driver):
    started(driver, "size:0", "size:0", "size:1")
    pieces = driver.window.scene.book.piece
    assert pieces["a1"].kind.reach / pieces["b1"].kind.reach == pytest.approx(1.3 / 0.8)


def test_people_draft_there_and_back(driver):
    picks = ["pick:d8", "pick:d8", "pick:d4", "pick:d4"]
    red, blue = started(driver, "army:skirmish", "kind:1", "kind:1", "draft", *picks).players
    assert not blue.bot
    assert sorted(red.army) == sorted(blue.army) and red.army[:2] == blue.army[:2] == ("d8", "d4")


def test_a_bot_drafts_by_itself_and_takes_the_quickest(driver):
    choose(driver, "tensai:set-up", "army:skirmish", "draft", "pick:d8")
    assert driver.lit("pick:") == ["pick:d6", "pick:d8"]
    driver.click("deal")
    assert not driver.lit("pick:")
    choose(driver, "redraft", "pick:d4", "start")
    red, blue = driver.window.scene.playthrough.setup.players
    assert red.army[0] == blue.army[0] == "d4" and len(red.army) == len(blue.army) == 5


@pytest.mark.parametrize("name", ["Mine: #1 {x}", "はじめての陣", "../no"])
def test_a_set_up_is_saved_as_a_pack_that_gives_the_same_game(driver, name):
    choose(driver, "tensai:set-up", "field:less", "more-dice:1", "colour:0", "size:0", "limit:less")
    wanted = driver.window.scene.setup(0)
    for _twice in range(2):
        driver.click("save")
        driver.type(name)
        driver.key(pygame.K_RETURN)
        driver.click("ok")
    driver.click("start")
    assert driver.window.scene.playthrough.setup == wanted
    library = load_library([folders.packs()])
    keys = {library.section("armies")[path.stem].name: path.stem for path in folders.packs().iterdir()}
    assert keys.keys() == {name, f"{name} (2)"}
    assert preset_army_setup(library, wanted.players, keys[name]) == wanted


def saved_armies(library):
    return {army.name: key for key, army in library.section("armies").items() if key.startswith("my-")}


def test_a_set_up_that_the_disk_refuses_stays_to_be_saved_again(driver):
    folders.packs().write_text("a file where the folder belongs")
    choose(driver, "tensai:set-up", "more-dice:1", "save", "ok")
    assert driver.window.scene.title == "It could not be saved"
    folders.packs().unlink()
    choose(driver, "ok", "save", "ok", "export", "ok")
    wanted, (key,) = driver.window.scene.setup(0), saved_armies(driver.app.library).values()
    assert preset_army_setup(load_library([folders.exports()]), wanted.players, key) == wanted
    choose(driver, "back", "tensai:yours", f"armies:{key}")
    assert driver.window.scene.setup(0) == wanted


def test_the_first_set_ups_of_two_players_or_two_windows_do_not_collide(driver, tmp_path):
    choose(driver, "tensai:set-up", "save", "ok", "ok")
    [first] = folders.packs().iterdir()
    elsewhere = first.rename(tmp_path / first.name)
    driver.app.pack_manager.read_again()
    choose(driver, "save", "ok", "ok")
    assert len({first, *folders.packs().iterdir()}) == 2
    elsewhere.rename(first).write_text(first.read_text("utf-8").replace("My army", "My army (2)"), "utf-8")
    choose(driver, "save", "ok", "ok")  # This window has not been told of that file.
    assert saved_armies(driver.app.library).keys() == {"My army", "My army (2)", "My army (3)"}
