"""The monkey finds nothing, and would if there were something."""

import re

import pytest

from game.scenes.crash_screen import CrashHandler
from game.scenes.settings.screen import SettingsScene
from game.scenes.title.screen import Title
from game.ui.system import open_file
from tools.trials.monkey import tally
from tools.trials.monkey.__main__ import main
from tools.trials.monkey.episodes import run_episodes
from tools.trials.monkey.exits import go_home, play_on
from tools.trials.monkey.isolation import isolated_monkey
from tools.trials.monkey.monkey import DeadEnd
from tools.trials.monkey.pixels import unpainted


@pytest.fixture
def monkey(tmp_path):
    with isolated_monkey(tmp_path, seed=1) as monkey:
        monkey.driver.app.show_title()
        yield monkey


def test_a_short_run_meets_no_crash_and_no_dead_end_and_writes_only_in_its_folder(monkey, home):
    run_episodes(monkey, 300, painted=0)
    assert len(tally.screens() & set(monkey.tally.scenes)) >= 6
    assert not list(home.iterdir())
    assert open_file.show.__module__ == isolated_monkey.__module__


def test_a_crash_is_told_with_its_seed_and_events_and_is_not_caught_by_the_guard(monkeypatch, capsys):
    monkeypatch.setattr(Title, "update", lambda *_: 1 / 0)
    monkeypatch.setattr(CrashHandler, "attempt", None)
    assert main(["--events", "20", "--seed", "7", "--painted", "0"]) == 1
    told = capsys.readouterr().err
    last = int(re.search(r"Seed 7 failed at event (\d+)", told)[1])
    assert re.findall(r"^ *(\d+) \w+: \w+", told, re.MULTILINE) == [str(n + 1) for n in range(last)]
    assert "ZeroDivisionError" in told


@pytest.mark.parametrize("by_keys", [False, True])
def test_a_card_that_will_not_close_is_a_dead_end(monkey, monkeypatch, by_keys):
    monkeypatch.setattr(SettingsScene, "give", lambda *_: None)
    monkey.window.push(SettingsScene(monkey.driver.app))
    with unpainted(monkey.window), pytest.raises(DeadEnd, match="no way from SettingsScene"):
        monkey.driver.wait()
        go_home(monkey, by_keys)


def test_a_game_that_takes_no_move_is_a_dead_end(monkey, monkeypatch):
    with unpainted(monkey.window), pytest.raises(DeadEnd, match="does not move on"):
        monkey.driver.wait()
        monkey.click("dungeon:quick")
        monkeypatch.setattr(monkey.playing, "play", lambda *_, **__: False)
        play_on(monkey, by_keys=False)
