"""A whole home folder, as each release wrote it, opens with nothing lost. Never edit those samples."""

import json
import os
import shutil

import msgspec
import pytest
import yaml

from game import folders
from game.dungeon.descriptor import DUNGEON
from game.playthrough.library import shipped_library
from game.playthrough.records import read_record
from game.scenes.campaign.progress import Progress
from game.scenes.daily.targets import load_targets
from game.storage.old_encodings import convert_once
from game.storage.packs.pack_folder import load_pack_folder
from game.storage.statistics.finished_games import FinishedGames
from game.tensai.puzzles.progress import PuzzleProgress
from tests.helpers import SAMPLES, texts
from tools.driver import Driver

FIRST, SECOND = SAMPLES / "home-format-1", SAMPLES / "home-with-drafts"
OWN_DUNGEON = {FIRST: "spring-tide", SECOND: "hotaru"}
only_second = pytest.mark.parametrize("sample", [SECOND], ids=[SECOND.name])


def games_in(sample):
    return json.loads((sample / "statistics" / "games-1.json").read_bytes())["games"]


@pytest.fixture(params=OWN_DUNGEON, ids=lambda sample: sample.name)
def sample(request):
    return request.param


@pytest.fixture
def window(sample, home, unpainted):
    shutil.copytree(sample, home, dirs_exist_ok=True, copy_function=shutil.copyfile)
    convert_once()  # as every start does
    folder = load_pack_folder()
    assert not folder.skipped and OWN_DUNGEON[sample] in folder.library.ids("dungeons")
    driver = Driver(folder.library)
    driver.app.show_title()
    driver.settle()
    yield driver
    assert not list(home.rglob("*damaged*"))
    driver.close()


def holds(now, then):
    """Whether everything that was written is still there, beside anything newer."""
    if isinstance(then, dict):
        return all(holds(now[key], value) for key, value in then.items())
    if isinstance(then, list):
        return len(now) == len(then) and all(map(holds, now, then))
    return now == then


def test_the_settings_are_kept_when_one_changes(window, sample):
    window.app.preferences.change(volume=40)
    then = yaml.safe_load((sample / "settings.yaml").read_bytes())
    assert holds(yaml.safe_load(folders.settings().read_bytes()), then | {"volume": 40})


def test_the_statistics_are_whole_after_the_history_has_been_opened(window, sample):
    window.click("history")
    window.settle()
    games = sorted(FinishedGames().games, key=lambda game: game.played)
    assert holds(json.loads(msgspec.json.encode(games)), games_in(sample))


def test_a_finished_game_replays_to_its_scores_without_its_pack(sample):
    for entry in games_in(sample):
        game = read_record(sample / "saves" / "finished" / entry["record"], shipped_library())
        assert list(game.result.scores) == [seat["score"] for seat in entry["seats"]]


@pytest.mark.parametrize("game", ["dungeon", "tensai"])
def test_a_game_in_play_goes_on_and_is_saved_where_it_was(window, game):
    (save,) = folders.saves().glob(f"{game}-*.yaml")
    moves = yaml.safe_load(save.read_bytes())["moves"]
    window.drop(save)
    window.settle()
    screen = window.window.scenes[0]
    playing = screen.playthrough
    assert texts(playing)[: len(moves)] == moves
    screen.play(playing.engine.legal(playing.position)[0])
    window.app.show_title()
    assert yaml.safe_load(save.read_bytes())["moves"] == texts(playing) != moves


@only_second
def test_the_medal_the_targets_and_the_stars_are_there(window):
    files = window.app.files
    assert Progress(DUNGEON, window.app.library, files.finished.games).chapters[0].medal == "gold"
    assert [finish.scores for finish in load_targets(files).value.codes.values()] == [(112,), (10, 7)]
    puzzles = PuzzleProgress(files, window.app.library)
    assert [puzzles.of(key) for key in ("margin-2", "margin-3")] == ["perfect"] * 2


@only_second
def test_the_shift_jis_pack_reads_as_it_did_and_its_original_is_kept(window, home):
    card = window.app.library.section("dungeons")["hotaru"]
    assert (card.name, card.story) == ("蛍の洞窟", "暗い表の道を、ソロで十歩すすむ。")
    original = (SECOND / "packs" / "hotaru.yaml").read_bytes()
    assert original in [path.read_bytes() for path in home.rglob("hotaru*.yaml")]


@only_second
def test_the_draft_opens_and_saves_over_its_own_pack(window):
    window.click("editor")
    draft = window.window.scene.opened.draft
    assert (draft.card.name, list(draft.sheet.rooms)) == ("灯台", ["b2", "c2"])
    window.click("save")
    assert list(window.app.library.section("sheets")["my-dungeon"].rooms) == ["b2", "c2"]


@only_second
def test_continue_opens_the_game_played_last_though_copying_changed_the_times(window):
    (other,) = folders.saves().glob("tensai-*.yaml")
    os.utime(next(folders.saves().glob("dungeon-*.yaml")), (10**9, 10**9))
    window.click("continue")
    assert (window.window.scenes[0].playthrough.setup.dungeon, other.exists()) == ("hotaru", True)
