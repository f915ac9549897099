"""The dungeon editor, through mouse and key events."""

import os
import random
import subprocess
import sys

import pygame
import pytest
from msgspec.structs import replace

from game import folders
from game.dungeon.editor.drafts import bot_games
from game.dungeon.rules.map import Map
from game.dungeon.rules.schema import Contents
from game.playthrough.library import load_library, shipped_library
from game.rules.medals import Medals
from tests.helpers import TESTS, new_dungeon, play_randomly
from tools.clicker import dungeon_click

pytestmark = pytest.mark.usefixtures("unpainted")


def saved_id(stem):
    (path,) = folders.packs().glob(f"{stem}-*.yaml")
    return path.stem


def start(driver, *spots):
    for spot in ("editor", *spots):
        driver.click(spot)
    return driver.window.scene


def room(driver, name, across=0.5, down=0.5):
    return driver.spot(f"cell:{name}").box.at(across, down)


def click(driver, point):
    driver.hover((0, 0))  # so that it is not half of a double click
    driver.click(point)


def click_edges(driver, tool, edges):
    driver.click(f"tool:{tool}")
    for edge in edges:
        (ax, ay), (bx, by) = (room(driver, name) for name in edge.split("-"))
        click(driver, ((ax + bx) / 2, (ay + by) / 2))


def write(driver, field, text):
    driver.click(field)
    driver.type(text)
    driver.key(pygame.K_RETURN)


def test_a_whole_dungeon_is_drawn_with_the_mouse_saved_and_played(driver):
    sheet = shipped_library().section("sheets")["old-keep"]
    card = shipped_library().section("dungeons")["open-gate"]
    start(driver, "size:6x7")
    for tool, edges in (("wall", sheet.walls), ("water", sheet.water), ("card-wall", card.walls)):
        click_edges(driver, tool, edges)
    for boss, lair in card.bosses.items():
        driver.drag(f"boss:{boss}", room(driver, lair))
    for tool, pairs in (("hall", sheet.halls), ("tunnel", sheet.tunnels)):
        driver.click(f"tool:{tool}")
        for a, b in pairs:
            driver.drag(room(driver, a), room(driver, b))
    for name, holds in sheet.rooms.items():
        stamps = [[f"tool:{it}"] for it in (*["trap"] * holds.trap, *holds.loot)]
        stamps += [[f"minion:{holds.minion.hero}", f"level:{holds.minion.level}"]] if holds.minion else []
        for spots in stamps + [[f"gem:{holds.gem}"]] * bool(holds.gem):
            for spot in spots:
                driver.click(spot)
            click(driver, room(driver, name))
    write(driver, "name", "My Keep")
    write(driver, "story", "Drawn by hand.")
    driver.click("save")
    driver.click("ok")

    key = saved_id("my-keep")
    saved = load_library([folders.packs() / f"{key}.yaml"])
    drawn, its_card = saved.section("sheets")[key], saved.section("dungeons")[key]
    assert replace(drawn, walls=(), water=()) == replace(sheet, name="", walls=(), water=())
    assert Map(drawn).walls == Map(sheet).walls
    assert Map(drawn, its_card.walls).ways == Map(sheet, card.walls).ways
    assert (its_card.name, its_card.story, its_card.bosses) == ("My Keep", "Drawn by hand.", card.bosses)
    assert play_randomly(new_dungeon(driver.app.library, dungeon=key)).result


def test_every_shipped_dungeon_goes_through_unchanged(driver):
    shipped = shipped_library()
    start(driver, "cancel")
    for key, card in shipped.section("dungeons").items():
        for spot in ("new", "start:copy", f"from:{key}", "save", "ok", "ok"):
            driver.click(spot)
        library = driver.app.library
        copy = driver.window.scene.opened.checked.key
        assert (folders.packs() / f"{copy}.yaml").exists()
        assert library.section("dungeons")[copy] == replace(card, sheet=copy)
        assert library.section("sheets")[copy] == shipped.section("sheets")[card.sheet]
        assert library.section("twists").get(copy) == shipped.section("twists").get(key)


KILLED = """
import os
from game.playthrough.library import load_library
from tools.driver import Driver

driver = Driver(load_library())
driver.app.show_title()
driver.wait()
for spot in ("editor", "size:4x5", "tool:trap"):
    driver.click(spot)
driver.click(driver.spot("cell:a2").box.centre)
driver.click("name")
driver.type("Half a na")
os._exit(9)
"""


def test_a_draft_survives_a_kill(driver):
    assert subprocess.run([sys.executable, "-c", KILLED], cwd=TESTS.parent, env=os.environ).returncode == 9
    draft = start(driver).opened.draft
    assert (draft.sheet.size, draft.card.name) == ((4, 5), "Half a na")
    assert draft.sheet.rooms == {"a2": Contents(trap=True)}


def test_a_drag_draws_the_lines_that_it_runs_along_and_is_undone_whole(driver):
    opened = start(driver, "usual").opened
    driver.press(room(driver, "a2", 0, 0.05))
    for name, across, down in (("a2", 0.6, 0.2), ("b2", 0.95, -0.1), ("b1", 1.1, 1)):
        driver.hover(room(driver, name, across, down))
    driver.release(room(driver, "b1", 1.1, 1))
    assert set(opened.draft.sheet.walls) == {"a2-a3", "b2-b3", "b2-c2", "b1-c1"}
    assert opened.checked.shut_off == ()
    driver.click(room(driver, "a2", 0.5, 0), button=3)
    assert "a2-a3" not in opened.draft.sheet.walls
    driver.click("undo")
    driver.key(pygame.K_z, pygame.KMOD_CTRL)
    assert opened.draft.sheet.walls == ()
    driver.click("redo")
    assert len(opened.draft.sheet.walls) == 4


def test_a_mistake_is_told_at_once_and_stops_saving(driver, said):
    editor = start(driver, "usual")
    first, second, _third = editor.opened.draft.card.bosses.values()
    driver.drag(room(driver, first), room(driver, second))
    assert f"{second} is already another boss's lair" in said
    driver.click("save")
    assert "mend the mistakes" in editor.refusal
    assert not folders.packs().exists()


def test_the_keyboard_alone_makes_a_card(driver):
    start(driver, "start:card", "from:old-keep")
    for key in (pygame.K_UP, pygame.K_RIGHT, pygame.K_d, pygame.K_5):
        driver.key(key)
    assert "start from a copy" in driver.window.scene.refusal
    driver.key(pygame.K_s, pygame.KMOD_CTRL)
    driver.type("Keys")
    driver.key(pygame.K_RETURN)
    key = saved_id("my-keys")
    card = driver.app.library.section("dungeons")[key]
    assert (card.sheet, card.walls) == ("old-keep", ("b1-c1",))
    assert "sheets" not in (folders.packs() / f"{key}.yaml").read_text("utf-8")


def test_a_trial_is_played_to_its_end_leaves_nothing_and_returns(driver, monkeypatch):
    monkeypatch.setattr("secrets.randbelow", lambda stop: 11)
    editor, chance = start(driver, "start:generated", "from:0"), random.Random(3)
    driver.click("try")
    game = driver.window.scene.playthrough
    for _ in range(900):
        driver.wait()
        if type(driver.window.scene).__name__ == "FinalScore":
            break
        dungeon_click(driver, chance)
    driver.click("editor")
    assert game.result
    assert driver.window.scene is editor
    assert (list(folders.saves().rglob("*.yaml")), list(driver.app.files.finished.games)) == ([], [])


def test_measuring_proposes_medals_until_the_map_changes(driver, monkeypatch):
    monkeypatch.setattr(bot_games, "SCHEDULE", bot_games.BOTS)
    editor = start(driver, "size:3x3")
    driver.click("measure")
    driver.settle()
    assert editor.bot_games.visits()
    driver.click("medals:use")
    medals = editor.opened.draft.card.medals
    assert medals.bronze == editor.bot_games.games[0].glory < medals.silver < medals.gold
    driver.click("medals:type")
    driver.type("-99")
    driver.click("ok")
    assert editor.opened.draft.card.medals == replace(medals, bronze=-99) and not driver.has("medals:use")
    click_edges(driver, "wall", ["a1-b1"])
    assert editor.bot_games is None


def test_an_export_plays_alone_and_a_saved_dungeon_opens_again(driver):
    editor = start(driver, "size:5x5")
    write(driver, "name", "Gift")
    for spot in ("export", "ok", "new", "usual", "drafts", "from:0"):
        driver.click(spot)
    assert (editor.opened.draft.card.name, editor.opened.saved) == ("Gift", True)
    assert saved_id("my-gift") in load_library([folders.exports() / "inkdice-Gift.yaml"]).ids("dungeons")
    driver.click("print")
    assert driver.has("make")


@pytest.mark.parametrize("answer, names", [("keep-both", ["Cave", "Mine"]), ("replace", ["Mine"])])
def test_saving_under_a_new_name_asks_whether_the_former_dungeon_stays(driver, answer, names):
    driver.app.show_title()
    driver.wait()
    for spot in ("editor", "usual", "save"):
        driver.click(spot)
    driver.type("Cave")
    for spot in ("ok", "ok", "name"):
        driver.click(spot)
    driver.type("Mine")
    for spot in ("save", answer):
        driver.click(spot)
    cards = driver.app.library.section("dungeons")
    assert sorted(card.name for key, card in cards.items() if key.startswith("my-")) == names


def test_drafts_are_listed_opened_deleted_and_brought_back_after_a_restart(driver):
    start(driver, "size:3x3")
    write(driver, "name", "First")
    for spot in ("drafts", "new", "size:4x4"):
        driver.click(spot)
    write(driver, "name", "Second")
    second = driver.window.scene.opened.draft
    for spot in ("drafts", "delete:0", "back"):
        driver.click(spot)
    assert driver.window.scene.opened.name == "First"
    driver.app.show_title()
    driver.wait()
    editor = start(driver)
    driver.click("drafts")
    assert driver.lit("from:") == ["from:0"]
    driver.click("restore")
    assert driver.lit("from:", "restore") == ["from:0", "from:1"]
    driver.click("from:0")
    assert editor.opened.draft == second


def test_typed_medals_are_taken_only_as_rising_numbers(driver, said):
    editor = start(driver, "size:3x3")
    driver.click("medals:type")
    for text in ("４０", "lots", "40", "55", "70"):
        assert editor.opened.draft.card.medals is None
        driver.type(text)
        driver.key(pygame.K_RETURN)
    assert {"Type a whole number from −999 to 999.", "Each medal must take more than the one before."} <= said
    assert (driver.window.scene, editor.opened.draft.card.medals) == (editor, Medals(40, 55, 70))


def test_a_smaller_size_asks_only_if_something_drawn_would_be_lost(driver, said):
    editor = start(driver, "size:5x5", "tool:trap")
    click(driver, room(driver, "d2"))
    driver.click("columns:less")
    assert (driver.window.scene, editor.opened.draft.sheet.size) == (editor, (4, 5))
    driver.click("columns:less")
    assert {"Trap × 1", "Entrance × 1"} <= said
    driver.key(pygame.K_ESCAPE)
    assert list(editor.opened.draft.sheet.rooms) == ["d2"]
    for spot in ("columns:less", "shrink"):
        driver.click(spot)
    assert (editor.opened.draft.sheet.size, editor.opened.draft.sheet.rooms) == ((3, 5), {})
