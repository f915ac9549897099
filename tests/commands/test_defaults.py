"""Commands, the API, the window and the PDF all play one game, with the same packs."""

import json
import shutil

import pytest

from game import api, folders
from game.drawing.figure import Text
from game.dungeon.descriptor import DUNGEON
from game.dungeon.new_game import dungeon_setup
from game.dungeon.printing import printer
from game.dungeon.rules.setup import Options
from game.playthrough.house_rules import house_rules
from game.playthrough.library import load_library
from game.playthrough.records import RecordWriter, read_record
from game.scenes.setup.new_game import show_set_up
from tests.helpers import AKI, TESTS, from_text

ONE_GAME = "--games", 1, "--seed", 1, "--jobs", 1
CROWN, CAVE = TESTS / "packs" / "heavy-crown.yaml", TESTS / "packs" / "my-cave.yaml"
BARE = "format: 1\ngame: dungeon\ndungeon: open-gate\nplayers: [{name: Aki}]\n"
POWER = "format: 1\npowers:\n  thirsty: {name: Thirsty, effect: {once: {potion: 1}}}\n"
DISTINCT = "Repeat a digit only when no other is left."


@pytest.fixture
def own_packs():
    """The player has a heavier crown, and a copy of open-gate. Returns the notice of the crown."""
    folders.packs().mkdir(parents=True)
    crown, _cave = (shutil.copy(pack, folders.packs()) for pack in (CROWN, CAVE))
    return f"{crown}:3: this house rule is in play: Heavy Crown\n"


@pytest.fixture
def printed(monkeypatch):
    """The words of the last PDF that was made. Its pages stay empty, since painting them is slow."""
    words, pages = [], printer.pages

    def note(*arguments):
        made = pages(*arguments)
        words[:] = [part.text for page in made for part in page.figure if isinstance(part, Text)]
        return [made[0]._replace(figure=[])]

    monkeypatch.setattr(printer, "pages", note)
    return lambda: "\n".join(words)


def choices(setup):
    return setup.options, [getattr(side, "army", None) for side in setup.players]


@pytest.mark.parametrize(("game", "seats"), [("dungeon", 1), ("tensai", 2), ("tensai", 4)])
def test_simulate_and_the_api_start_the_game_that_the_window_offers(
    inkdice, driver, tmp_path, monkeypatch, game, seats
):
    monkeypatch.setattr("game.storage.save_listing.any_finished", lambda _game: True)
    show_set_up(driver.app, game)
    driver.wait()
    while len(driver.window.scene.seats.players()) < seats:
        driver.click("add")
    offered = choices(driver.window.scene.setup(1))
    inkdice("simulate", game, "--players", ",".join(["random"] * seats), *ONE_GAME, "--save", tmp_path)
    api.new_game(game, seats, 1).save(tmp_path / "api.yaml")
    records = [read_record(path, load_library()) for path in tmp_path.iterdir()]
    assert [choices(record.setup) for record in records] == [offered] * 2


def test_the_defaults_are_distinct_faces_and_a_mixed_throw(tmp_path):
    for game, stated in (("dungeon", "distinct_faces: true"), ("tensai", "scatter: mixed")):
        api.new_game(game).save(tmp_path / game)
        assert stated in (tmp_path / game).read_text("utf-8")


def test_a_missing_option_keeps_its_meaning_and_is_then_stated(library):
    stated = "options: {missions: true, distinct_faces: false, real_dice: false}"
    assert stated in RecordWriter(from_text(BARE, library)).text()
    sides = "format: 1\ngame: tensai\nplayers: [{name: A, army: [d6, d6]}, {name: B, army: [d6, d6]}]"
    assert "scatter: sectors" in RecordWriter(from_text(sides, library)).text()


def test_a_save_with_the_former_default_armies_has_no_house_rules(library, tmp_path):
    api.new_game("tensai", army="duel").save(path := tmp_path / "old.yaml")
    new, old = "{2: battle, 3: brawl, 4: brawl}", "{2: duel, 3: melee, 4: melee}"
    text = path.read_text("utf-8")
    assert new in text
    game = from_text(text.replace(new, old), library)
    assert house_rules(game.kind, game.setup, game.library) == []


@pytest.mark.parametrize(("id", "extra"), [("one-at-6", "replaces: true,"), ("my-mission", "")])
@pytest.mark.parametrize("missions", [True, False])
def test_a_mission_is_a_house_rule_only_in_a_game_with_missions(write, id, extra, missions):
    pack = write(
        f"format: 1\nmissions: {{{id}: {{{extra} name: Mine, count: {{of: heroes, level: 6}}, need: 2}}}}"
    )
    match = api.new_game("dungeon", packs=[pack], missions=missions)
    assert match.report()["house_rules"] == [f"missions.{id}"] * missions


def test_the_same_map_scores_the_same_and_the_house_rule_is_announced(inkdice, own_packs):
    def simulate(dungeon, *flags):
        call = "simulate", "dungeon", "--players", "normal", *ONE_GAME, "--json", "--dungeon", dungeon
        ran = inkdice(*call, *flags)
        result = json.loads(ran.out)
        return result["players"][0]["mean_score"], result["house_rules"], len(result["packs"]), ran.err

    score, *told = simulate("open-gate")
    assert told == [["items.crown"], 2, own_packs]
    assert simulate("my-cave") == (score, *told)
    plain, *told = simulate("open-gate", "--no-pack-folder")
    assert told == [[], 0, ""] and plain < score
    assert simulate("my-cave", "--no-pack-folder", "--pack", CAVE) == (plain, [], 1, "")
    assert simulate("open-gate", "--no-pack-folder", "--pack", CROWN) == (score, ["items.crown"], 1, "")


def test_results_in_words_name_the_house_rules(inkdice, own_packs, write):
    record = write(BARE)
    simulate = "simulate", "dungeon", "--players", "random", "--games", 3, "--jobs", 2
    for call in (("replay", record), ("review", record), simulate):
        ran = inkdice(*call)
        assert ("House rules: Heavy Crown\n" in ran.out, ran.err) == (True, own_packs)
        assert json.loads(inkdice(*call, "--json").out)["house_rules"] == ["items.crown"]
        assert "House rules" not in inkdice(*call, "--no-pack-folder").out


def test_a_saved_game_keeps_its_own_content(inkdice, own_packs, tmp_path):
    for name, flags, rules in (("plain", ["--no-pack-folder"], []), ("heavy", [], ["items.crown"])):
        inkdice("simulate", "dungeon", "--players", "random", *ONE_GAME, "--save", tmp_path / name, *flags)
        call = "replay", "--json", tmp_path / name / "dungeon-1.yaml"
        ran = inkdice(*call)
        assert ran == inkdice(*call, "--no-pack-folder")
        assert (json.loads(ran.out)["house_rules"], ran.err) == (rules, "")


def test_the_api_has_the_players_packs_and_warns_of_what_it_did_not_ask_for(own_packs, write):
    with pytest.warns(UserWarning, match="this house rule is in play: Heavy Crown"):
        assert api.new_game("dungeon", dungeon="my-cave").report()["house_rules"] == ["items.crown"]
    with pytest.warns(UserWarning, match="Heavy Crown"):
        api.open_game(write(BARE))
    assert api.open_game(write(BARE), pack_folder=False).report()["house_rules"] == []
    with pytest.raises(api.Refused, match="my-cave"):
        api.new_game("dungeon", dungeon="my-cave", pack_folder=False)
    (folders.packs() / "broken.yaml").write_text("[")
    with pytest.warns(UserWarning, match="broken.yaml:"):
        api.new_game("tensai", army="skirmish")


def test_the_command_prints_the_players_cards_and_the_options(inkdice, own_packs, printed, tmp_path):
    (folders.packs() / "power.yaml").write_text(POWER)
    call = "print", "open-gate", "-o", tmp_path / "gate.pdf"
    assert own_packs in inkdice(*call).err
    for words in ("\nThirsty\n", "house rules: Heavy Crown and Thirsty.", DISTINCT, "Check the missions"):
        assert words in printed()
    assert inkdice(*call, "--no-pack-folder", "--no-distinct-faces", "--no-missions").err == ""
    assert "this game has no missions" in printed()
    for words in ("Thirsty", "Heavy Crown", "House rules", DISTINCT, "Check the missions"):
        assert words not in printed()


def test_a_game_is_printed_with_its_own_options_and_twist(driver, printed):
    options = Options(distinct_faces=False)
    driver.app.begin(DUNGEON, dungeon_setup(driver.app.library, (AKI,), 1, "open-gate", options, twist=True))
    driver.settle()
    for spot in ("menu", "print", "make"):
        driver.click(spot)
    driver.settle()
    assert "A Parting Gift" in printed() and DISTINCT not in printed()


def test_the_window_tells_of_house_rules_before_the_first_game_with_them(driver):
    driver.app.library = library = load_library([CROWN])
    driver.app.begin(DUNGEON, dungeon_setup(library, (AKI,), 1))
    driver.settle()
    assert "Heavy Crown" in driver.window.scene.text
    driver.click("ok")
    driver.app.begin(DUNGEON, dungeon_setup(library, (AKI,), 2))
    driver.settle()
    assert not hasattr(driver.window.scene, "text")


def test_saving_simulated_games_replaces_no_file(inkdice, write, library):
    pack = write("format: 1\n", "games/dungeon-1.yaml")
    call = "simulate", "dungeon", "--players", "random", "--games", 2, "--seed", 1, "--jobs", 1
    ran = inkdice(*call, "--save", pack.parent)
    assert (ran.status, pack.read_text()) == (0, "format: 1\n")
    assert ran.err == f"{pack}:1: this file is left as it is, and the record is saved as dungeon-1-2.yaml\n"
    assert read_record(pack.with_stem("dungeon-1-2"), library).seed == 1
    pack.unlink()
    assert inkdice(*call, "--save", pack.parent).err == ""  # The second game is there already.
    assert {it.stem for it in pack.parent.iterdir()} == {"dungeon-1", "dungeon-1-2", "dungeon-2"}
