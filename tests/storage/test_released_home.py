"""A whole home folder, as the first release wrote it, opens with nothing lost. Never edit that sample."""

import json
import shutil
from pathlib import Path

import msgspec
import pytest
import yaml

from game import folders
from game.playthrough.library import shipped_library
from game.playthrough.records import read_record
from game.storage.ledger import Ledger
from game.storage.pack_folder import load_pack_folder
from tests.helpers import texts
from tools.driver import Driver

SAMPLE = Path(__file__).parents[1] / "samples" / "home-format-1"
GAMES = json.loads((SAMPLE / "statistics" / "games-1.json").read_bytes())["games"]


@pytest.fixture
def window(home):
    shutil.copytree(SAMPLE, home, dirs_exist_ok=True)
    folder = load_pack_folder()
    assert not folder.skipped and "spring-tide" in folder.library.ids("dungeons")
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


def test_the_settings_are_kept_when_one_changes(window):
    window.app.preferences.change(volume=40)
    then = yaml.safe_load((SAMPLE / "settings.yaml").read_bytes())
    assert holds(yaml.safe_load(folders.settings().read_bytes()), then | {"volume": 40})


def test_the_statistics_are_whole_after_the_history_has_been_opened(window):
    window.click("history")
    window.settle()
    games = sorted(Ledger().games, key=lambda game: game.played)
    assert holds(json.loads(msgspec.json.encode(games)), GAMES)


@pytest.mark.parametrize("entry", GAMES, ids=lambda entry: entry["id"])
def test_a_finished_game_replays_to_its_scores_without_its_pack(entry):
    game = read_record(SAMPLE / "saves" / "finished" / entry["record"], shipped_library())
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
