"""Packs are switched off and on, removed, brought back and exported, and `check` finds what they need."""

import shutil
import unicodedata
import zipfile

import pygame
import pytest

from game import folders
from game.packs.problems import BadFile
from game.playthrough.library import load_library
from game.scenes.setup.new_game import show_set_up
from game.storage import last_set_up
from game.storage.packs.export import export
from game.storage.packs.moving import move_packs
from game.storage.packs.new_pack import NewPack
from game.storage.packs.pack_folder import is_listed, load_pack_folder, out_of_play
from tests.scenes.staging import from_title
from tests.storage.test_pack_folder import BROKEN, CARD, SHEET, army, crown, own, put, stems
from tests.test_docs import examples
from tools.screenshots import progress
from tools.screenshots.yours import CLUB

pytestmark = pytest.mark.usefixtures("unpainted")


def press(driver, control, stem):
    rows = [row.pack.stem for row in driver.window.scene.rows]
    driver.click(f"{control}:{rows.index(stem)}")


def listing(driver):
    driver.app.pack_manager.read_again()
    driver.app.pack_manager.show()
    driver.wait()


def in_play(driver):
    """The packs in play, on which the window and a fresh start agree."""
    loaded = stems(load_pack_folder().loaded)
    assert stems(filter(is_listed, driver.app.pack_manager.folder.loaded)) == loaded
    return loaded


def test_files_folders_and_zips_go_off_and_away_and_come_back_unchanged(driver, tmp_path):
    names = sorted(["灯台", unicodedata.normalize("NFD", "été"), "zip"])
    put(folders.packs(), "灯台", army("a"))
    put(folders.packs() / names[0], "b", army("b"))
    shutil.make_archive(folders.packs() / "zip", "zip", put(tmp_path / "z", "c", army("c")).parent)
    before = {it: it.read_bytes() for it in folders.packs().rglob("*.*")}
    listing(driver)
    for control in ("switch", "remove"):
        for left in ([], names):
            for name in names:
                press(driver, control, name)
            assert in_play(driver) == left
    assert {it: it.read_bytes() for it in folders.packs().rglob("*.*")} == before


def test_a_pack_that_is_needed_takes_its_users_along_and_comes_back_with_them(driver):
    own(card=CARD, sheet=SHEET, other=army("a"))
    listing(driver)
    press(driver, "remove", "sheet")
    assert "card.yaml cannot be played without sheet.yaml" in driver.window.scene.text
    driver.click("cancel")
    assert in_play(driver) == ["card", "other", "sheet"]
    press(driver, "remove", "sheet")
    driver.click("go-on")
    assert in_play(driver) == ["other"]
    assert [it.parent.name for it in out_of_play()] == ["packs-off", "packs-removed"]
    press(driver, "switch", "card")
    driver.click("go-on")
    assert in_play(driver) == ["card", "other", "sheet"]


def test_a_window_follows_what_another_has_switched(driver):
    one, two = own(one=army("a"), two=army("b"))
    listing(driver)
    move_packs({one: folders.switched_off_packs()})
    press(driver, "remove", "one")  # The list is out of date.
    assert (in_play(driver), out_of_play()) == (["two"], [folders.switched_off_packs() / one.name])
    move_packs({two: folders.switched_off_packs()})
    pygame.event.post(pygame.Event(pygame.WINDOWFOCUSGAINED))
    driver.wait()
    assert in_play(driver) == []


def test_what_comes_back_takes_nothing_out_of_play(driver, tmp_path):
    put(folders.removed_packs(), "a", army("same", "d8, d8"))
    put(folders.removed_packs(), "broken", BROKEN)
    own(b=army("same"))
    listing(driver)
    press(driver, "remove", "broken")
    assert stems(load_pack_folder().skipped) == ["broken"]
    press(driver, "remove", "a")
    driver.click("keep-both")
    assert (in_play(driver), out_of_play()) == (["a", "b"], [])
    assert driver.app.library.section("armies")["same"].dice == ("d6", "d6")


def test_dropping_a_pack_that_is_switched_off_switches_it_on(driver, tmp_path):
    put(folders.switched_off_packs(), "mine", army("a"))
    driver.drop(put(tmp_path, "again", army("a")))
    assert (in_play(driver), out_of_play()) == (["mine"], [])


@pytest.mark.parametrize("game", ["dungeon", "tensai"])
def test_the_set_up_names_house_rules_and_outlives_their_pack(driver, game):
    traits = "traits: {big: {name: big, size: 20}, brass: {replaces: true, name: brass}}"
    own(all="\n".join([SHEET, CARD, crown(9), traits, army("a", "d6 big, d6 brass, d6")]))
    show_set_up(driver.app, game)
    driver.wait()
    assert not driver.has("house-rules")
    driver.app.pack_manager.read_again()  # Tensai's set-up chooses the army that has arrived.
    driver.wait()
    while game == "dungeon" and driver.window.scene.setup(0).dungeon != "hut":
        driver.click("previous")
    started = driver.window.scene.playthrough()
    last_set_up.remember(started, driver.app.files.queue)
    assert "hut" in str(started.setup) or "big" in str(started.setup)
    driver.click("house-rules")
    press(driver, "switch", "all")
    driver.click("ok")
    assert not driver.has("house-rules")
    show_set_up(driver.app, game)  # It recalls the last set-up, which used the pack.
    driver.wait()
    assert driver.window.scene.playthrough().library is driver.app.library


def test_an_export_holds_what_it_needs_and_no_more(driver, tmp_path):
    boss = 'bosses: {eel: {name: "No: #1", season: 1, weak_to: rogue, reward: , picture: hydra}}'
    lender = put(folders.packs(), "lender", f"{SHEET}\n{boss}\n{crown(9)}")
    put(folders.packs() / "海", "card", CARD.replace("golem", "eel"))
    (folders.packs() / "海" / "地図.png").write_bytes(b"picture")
    listing(driver)
    press(driver, "export", "海")
    assert "lender.yaml" in driver.window.scene.text
    [sent] = folders.exports().iterdir()
    assert (sent.name, zipfile.ZipFile(sent).read("pack/地図.png")) == ("海.zip", b"picture")
    alone = load_library([sent])
    assert alone.section("bosses")["eel"] == driver.app.library.section("bosses")["eel"]
    assert alone.section("items")["crown"].glory != 9
    # A friend may have the lender too, whichever came first, but not another sheet by that id.
    assert all(load_library(packs).has(("dungeons", "hut")) for packs in ([sent, lender], [lender, sent]))
    shutil.rmtree(folders.packs() / "海")
    assert not NewPack(sent, load_pack_folder()).rivals
    put(folders.packs(), "lender", SHEET.replace("a1", "b1"))
    new = NewPack(sent, load_pack_folder())
    new.take_in(new.keeping_both())
    both = load_pack_folder().library
    assert both.section("sheets")[list(both.section("dungeons").values())[-1].sheet].entrances == ("a1",)
    assert load_library([export(sent, []).path]).has(("dungeons", "hut"))


def test_a_pack_that_would_not_load_is_not_exported():
    with pytest.raises(BadFile, match="unknown sheet"):
        export(*own(card=CARD), [])
    assert not folders.exports().exists()


def test_every_example_of_the_guide_passes_the_check(inkdice, monkeypatch):
    folders.packs().mkdir()
    monkeypatch.chdir(folders.packs())
    for pack in examples("making-packs.md", "yaml"):
        (folders.packs() / (name := pack.split()[1])).write_text(pack, "utf-8")
        borrowed = "borrowed from lighthouse.yaml, so send that pack too\n" * (name == "sea-serpent.yaml")
        ran = inkdice("check", name)
        assert (ran.status, ran.out, ran.err) == (0, f"{borrowed}{name}: no problems\n", "")


def test_check_looks_beside_a_pack_and_then_among_the_players(inkdice, tmp_path):
    twist = "twists: {hut: {name: T, effect: {}, medals: {bronze: 1, silver: 2, gold: 3}}}"
    pack, card = put(tmp_path / "work", "twist", twist), put(tmp_path / "work", "card", CARD)
    put(tmp_path / "work", "unrelated", "[")
    assert "unknown sheet 'hut'" in inkdice("check", pack).err
    sheet, _older = own(sheet=SHEET, card=CARD)
    ran = inkdice("check", pack)
    assert (ran.status, [line.split()[2] for line in ran.out.splitlines()[:-1]]) == (
        0,
        [f"{sheet},", f"{card},"],
    )


def test_a_medal_and_its_game_outlive_the_pack(driver):
    driver.drop(CLUB)
    from_title(driver, "dungeon:yours", "dungeons:beer-cellar")
    progress.finish(driver, driver.window.scenes[0].playthrough)
    from_title(driver, "history")
    listing(driver)
    press(driver, "remove", CLUB.stem)
    [record] = folders.finished().glob("*.yaml")
    assert in_play(driver) == [] and driver.app.files.games.read(record, driver.app.library).result
    press(driver, "remove", CLUB.stem)
    from_title(driver, "dungeon:yours")
    assert [it.prize for it in driver.window.scene.offers if it.prize] == ["medal-bronze"]
