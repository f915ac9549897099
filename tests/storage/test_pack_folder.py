"""The player's own folder of packs: at the start, for the commands, and in the window."""

import json

import pygame
import pytest

from game import folders
from game.scenes import launch
from game.storage.packs.pack_folder import load_pack_folder
from game.ui.system import open_file
from game.ui.window import Window

pytestmark = pytest.mark.usefixtures("unpainted")

SHEET = "sheets: {hut: {size: [2, 2], entrances: [a1]}}"
CARD = "dungeons: {hut: {sheet: hut, bosses: {golem: a1, giant: a2, lich: b2}}}"
HUT = f"{SHEET}\n{CARD}"
SEASON = "seasons: {4: {last_round: 9, flee_glory: 0, tiers: [{strength: 1, glory: 1, damage: 1}]}}"
BROKEN = "items: {lute: {nam: Lute}}"


def crown(glory):
    return f"items: {{crown: {{replaces: true, name: Crown, glory: {glory}}}}}"


def army(key, dice="d6, d6"):
    return f"armies: {{{key}: {{name: {key}, dice: [{dice}]}}}}"


def put(folder, name, text):
    path = folder / f"{name}.yaml"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f"format: 1\n{text}\n", "utf-8")
    return path


def own(**packs):
    return [put(folders.packs(), name, text) for name, text in packs.items()]


def stems(paths):
    return sorted(path.stem for path in paths)


def drop(driver, path, answer=None):
    driver.drop(path)
    if answer:
        driver.click(answer)
    shown = driver.window.scene
    driver.click("ok")
    return shown


def test_packs_load_in_name_order_and_other_files_do_no_harm():
    own(B=crown(2), a=crown(1), **{".hidden": BROKEN})
    (folders.packs() / "notes.txt").write_text("[")
    shelf = load_pack_folder()
    assert (shelf.library.section("items")["crown"].glory, shelf.skipped) == (2, {})


@pytest.mark.parametrize(
    ("packs", "skipped"),
    [
        ({"a": CARD, "b": BROKEN, "c": SHEET}, "b"),
        ({"a": CARD, "b": f"{SHEET}\n{BROKEN}", "c": crown(1)}, "ab"),
        ({"a": f"{HUT}\n{BROKEN}", "b": HUT, "c": HUT}, "ac"),
        # This one's problems lie in the shipped dungeons, which have no boss for it.
        ({"a": CARD, "b": SEASON, "c": SHEET}, "b"),
    ],
)
def test_only_broken_packs_and_those_that_need_them_are_left_out(packs, skipped):
    own(**packs)
    shelf = load_pack_folder()
    assert stems(shelf.skipped) == list(skipped)
    assert stems(shelf.loaded) == sorted(packs.keys() - set(skipped))


def test_a_named_pack_stands_in_for_its_version_in_the_folder(tmp_path):
    kept, _card = own(a=SHEET, b=CARD)
    for named in (kept, folders.packs(), put(tmp_path, "edited", SHEET.replace("2, 2", "3, 3"))):
        shelf = load_pack_folder([named])
        assert (shelf.skipped, "hut" in shelf.library.ids("dungeons")) == ({}, True)
    assert shelf.library.section("sheets")["hut"].size == (3, 3)


def test_a_named_pack_wins_a_clash(tmp_path):
    own(a=HUT)
    shelf = load_pack_folder([put(tmp_path, "other", SHEET)])
    assert (stems(shelf.loaded), stems(shelf.skipped)) == (["other"], ["a"])


def test_a_script_sees_the_sound_packs_of_the_folder(inkdice, tmp_path):
    def simulate(dungeon):
        ran = inkdice(
            *f"simulate dungeon --players random --games 1 --seed 1 --json --dungeon {dungeon}".split()
        )
        return json.loads(ran.out)["players"], ran.err

    *_sound, broken = own(a=HUT, b="tracks: {levels: {replaces: true, most: 6, glory: {1: 500}}}", c=BROKEN)
    assert simulate("open-gate")[0][0]["mean_score"] > 400
    assert inkdice("check")[::2] == (0, "")
    players, errors = simulate("hut")
    assert players[0]["mean_score"] > 400
    assert errors.count(f"{broken}:2: unknown key 'nam'") == 1
    record = put(tmp_path, "game", "game: dungeon\ndungeon: hut\nplayers: [{name: A}]")
    assert (inkdice("replay", record).status, inkdice("review", record).status) == (0, 0)
    assert inkdice("replay", record, "--pack", broken).status == 1


def test_the_window_starts_with_the_folder_and_tells_of_broken_packs_once(inkdice, monkeypatch):
    own(a=BROKEN, b=HUT, c="[")
    seen = []

    def look_and_close(window):
        seen.extend(window.scenes)
        window.open = False

    monkeypatch.setattr(Window, "run", look_and_close)
    monkeypatch.setattr(launch.pygame, "quit", lambda: None)
    assert inkdice("play", "dungeon", "--dungeon", "hut").status == 0
    _screen, told = seen
    assert told.title == "2 packs have been left out"
    assert told.rows[0].words == "a.yaml, line 2: unknown key 'nam'; did you mean 'name'?"


def test_a_dropped_dungeon_is_in_the_open_set_up_and_stays(driver, tmp_path):
    driver.click("dungeon:set-up")
    assert drop(driver, put(tmp_path, "hut", HUT)).title == "Pack added"
    for _back in range(list(driver.app.library.ids("dungeons"))[::-1].index("hut") + 2):
        driver.click("previous")
    driver.click("start")
    assert driver.window.scenes[0].playthrough.setup.dungeon == "hut"
    assert "hut" in load_pack_folder().library.ids("dungeons")


def test_dropping_again_replaces_a_version_and_loses_nothing(driver, tmp_path):
    first = put(tmp_path, "pack", army("a")).read_bytes()
    for _twice in range(2):
        drop(driver, tmp_path / "pack.yaml")
    assert not folders.replaced_packs().exists()
    drop(driver, put(tmp_path / "friend", "pack", army("b")))
    assert (
        "packs-replaced" in drop(driver, put(tmp_path, "pack", army("a", "d8, d8")), "replace").rows[0].words
    )
    assert drop(driver, put(tmp_path, "pack", army("a", "d7, d7"))).title == "This file cannot be used"
    assert stems(folders.packs().iterdir()) == ["pack", "pack-2"]
    assert [path.read_bytes() for path in folders.replaced_packs().iterdir()] == [first]
    armies = driver.app.library.section("armies")
    assert (armies["a"].dice, "b" in armies) == (("d8", "d8"), True)


def test_a_version_that_would_break_another_pack_is_refused(driver, tmp_path):
    kept, _card = own(a=SHEET, b=CARD)
    assert "b.yaml, line 2" in drop(driver, put(tmp_path, "a", SHEET.replace("2, 2", "1, 1")), "replace").text
    assert SHEET in kept.read_text()


def test_a_folder_and_a_misnamed_file_are_kept_so_that_they_load(driver, tmp_path):
    drop(driver, put(tmp_path / "set" / "deep", "hut", HUT).parents[1])
    drop(driver, put(tmp_path, "x", army("x")).rename(tmp_path / "x.yaml.txt"))
    assert [path.name for path in load_pack_folder().loaded] == ["set", "x.yaml"]


def test_a_pack_that_cannot_be_copied_serves_until_the_end(driver, tmp_path):
    folders.packs().write_text("in the way")
    assert "until you quit" in drop(driver, put(tmp_path, "hut", HUT)).rows[0].words
    assert "hut" in driver.app.library.ids("dungeons")


def test_every_army_can_be_chosen_and_may_go_again(driver, tmp_path, monkeypatch):
    opened = []
    monkeypatch.setattr(open_file, "show", lambda path: not opened.append(path))
    keys = [f"host-{n}" for n in range(9)]
    hosts = ", ".join(f"{key}: {{name: Host, dice: [d4, d4]}}" for key in keys)
    driver.click("tensai:set-up")
    drop(driver, put(tmp_path, "hosts", f"armies: {{{hosts}}}\ntraits: {{odd: {{name: odd, kinds: [d5]}}}}"))
    shown = driver.lit("army:")
    driver.click("armies:on")
    assert [*shown, *driver.lit("army:")][-len(keys) :] == [f"army:{key}" for key in keys]
    driver.key(pygame.K_PAGEUP)
    assert driver.lit("army:") == shown
    driver.wheel(-1)
    driver.click("army:host-8")
    assert driver.window.scene.setup(0).players[0].army == ("d4", "d4")
    for spot in ("pool", "traits:on", "trait:odd", "presets", "packs", "folder"):
        driver.click(spot)
    assert opened == [folders.packs()]
    (folders.packs() / "hosts.yaml").unlink()
    for spot in ("read-again", "ok", "start"):
        driver.click(spot)
    assert len(driver.window.scenes[0].playthrough.setup.players[0].army) == 15
