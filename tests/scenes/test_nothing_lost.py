"""Full disks, damaged saves, errors and odd names, through the window."""

import errno
import os
import subprocess
import sys
import tempfile

import pygame
import pytest

from game import folders
from game.dungeon.play.screen import DungeonPlayScreen
from game.playthrough.playthrough import Playthrough
from game.playthrough.records import RecordWriter, read_record
from game.rules.players import Player
from game.scenes.crash_screen import CrashHandler
from game.scenes.title.screen import Title
from game.storage import save_listing
from game.storage.player_files import PlayerFiles
from game.storage.saved_games import Autosave
from game.storage.settings import load_settings
from game.storage.statistics.finished_games import FinishedGames
from game.storage.statistics.summary import summarise
from game.tensai.descriptor import TENSAI
from game.tensai.new_game import tensai_setup
from game.tensai.puzzles.progress import PuzzleProgress
from game.tensai.rules.schema import Options
from game.ui import canvas as canvas_module
from game.ui.text.typesetting import write
from tests.helpers import BOT, ROOT, new_dungeon, play_randomly, texts
from tests.scenes.staging import sit
from tools.driver import without_pixels
from tools.screenshots.progress import finish
from tools.trials.kill_games import kill_test

ROLLED = "deal elite rooms seer scout, keep elite seer, end, roll 1 1 3 5 x 0"
NAMES = ['<b>&"', "../x", "No", "{n} %s", "🎲~", "a\0\x1b\x85\n\tb\u2028", "長" * 200, "\ncontent: #"]


@pytest.fixture(autouse=True)
def unpainted(blank, monkeypatch):
    """Only the texts that may hold a name are drawn, which is far quicker."""
    nothing = pygame.Surface((1, 1))

    def paint(figure, box, scale):
        for part in figure:
            if getattr(part, "text", None) and part.name:
                write(nothing, part, scale, (0, 0))
        return without_pixels(figure, box, scale)

    monkeypatch.setattr(canvas_module, "paint", paint)


def click(driver, *spots):
    for spot in spots:
        driver.click(spot)


def saved(library, seed):
    autosave = Autosave(play_randomly(new_dungeon(library, seed=seed), most=8))
    autosave.save()
    return autosave


def fail(*_arguments):
    raise ZeroDivisionError("oops")


def full(*_arguments):
    raise OSError(errno.ENOSPC, "No space left on device")


def test_kills_lose_nothing():
    tally, faults = kill_test(kills=1, seed=3)
    assert (tally["kills at any moment"], faults) == (1, [])


def test_a_full_disk_is_told_of_once_and_all_is_saved_when_it_has_room(driver, library, monkeypatch):
    app = driver.app
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        first = sit(driver, ROLLED).playthrough
        click(driver, "die:0", "potions:")
        assert "No space left" in driver.window.scene.text
        click(driver, "ok", "menu", "title", "continue")
        assert driver.window.scene.playthrough is first
        assert "not saved" in driver.window.native.title
        app.preferences.change(volume=5)
        finish(driver, ended := new_dungeon(library))
        click(driver, "look", "menu", "title", "campaign", "back", "history", "tab:past", "replay:0")
        assert type(driver.window.scene).__name__ == "DungeonReplay"
        assert save_listing.unfinished() == save_listing.finished() == []
    driver.wait(3)
    assert [texts(read_record(path, library)) for path in save_listing.unfinished()] == [texts(first)]
    assert [(it.record, it.score) for it in FinishedGames().games] == [
        (*save_listing.finished(), *ended.result.scores)
    ]
    assert (load_settings().value.volume, driver.window.native.title) == (5, "Ink & Dice")


def test_closing_the_window_asks_while_something_is_not_saved(driver, monkeypatch):
    driver.app.show_title()
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        driver.app.preferences.change(volume=5)
        driver.wait()
        click(driver, "ok")
        with driver.at_once():  # One click on the window's corner gives both.
            driver.post(pygame.WINDOWCLOSE)
            driver.post(pygame.QUIT)
        click(driver, "stay")
        assert (driver.window.open, len(driver.window.scenes), bool(driver.window.badge)) == (True, 1, True)
    click(driver, "quit")
    assert (driver.window.open, load_settings().value.volume) == (False, 5)


def test_a_puzzles_star_that_the_disk_refused_is_saved_after_its_screen_has_gone(driver, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        PuzzleProgress(driver.app.files, driver.app.library).solve("margin-2")
        driver.app.show_title()
        assert PuzzleProgress(driver.app.files, driver.app.library).of("margin-2") == "perfect"
    driver.wait(3.5)
    assert PuzzleProgress(PlayerFiles(), driver.app.library).of("margin-2") == "perfect"


def test_continue_tells_of_saves_that_cannot_be_used_and_goes_on_to_the_next(driver, library):
    cut, hopeless, newer = (saved(library, seed) for seed in range(3))
    newer.path.write_text(text := "format: 2\nturns: []\n")
    hopeless.path.write_bytes(b"")
    folders.backup_of(hopeless.path).unlink()
    cut.path.write_bytes(cut.path.read_bytes().partition(b"- end")[0])
    for age, autosave in enumerate((newer, hopeless, cut)):
        os.utime(autosave.path, (10**9 - age,) * 2)
    driver.app.show_title()
    driver.wait()
    driver.click("continue")
    screen, *messages = driver.window.scenes
    assert (screen.progress.autosave.name, texts(screen.playthrough)) == (cut.name, texts(cut.playthrough))
    told = " ".join(message.text for message in messages)
    assert all(words in told for words in (newer.name, "format 2", "no good copy", "last good copy is used"))
    assert (newer.path.read_text(), len(list(folders.damaged_saves().iterdir()))) == (text, 2)


@pytest.mark.parametrize("method", ["update", "draw", "played"])
def test_an_error_saves_the_game_writes_a_log_and_leads_to_the_title(
    driver, library, monkeypatch, capsys, method
):
    game, guard = sit(driver, ROLLED).playthrough, CrashHandler(driver.app)
    monkeypatch.setattr(DungeonPlayScreen, method, fail)
    guard.attempt(lambda: click(driver, "die:0", "potions:"))
    (save,), (log,) = save_listing.unfinished(), folders.logs().iterdir()
    assert texts(read_record(save, library)) == texts(game)
    assert "in fail" in log.read_text("utf-8")
    for text in (driver.window.scene.text, capsys.readouterr().err):
        assert save.name in text and str(log) in text
    driver.click("title")
    assert (type(driver.window.scene), guard.status) == (Title, 0)


@pytest.mark.parametrize("method", ["__init__", "update"])
def test_an_error_that_keeps_coming_on_the_title_leaves_only_quit(driver, monkeypatch, method):
    guard = CrashHandler(driver.app)
    monkeypatch.setattr(Title, method, fail)
    for step in (driver.app.show_title, lambda: driver.click("title")):
        guard.attempt(lambda step=step: (step(), driver.wait()))
    assert (driver.lit(), guard.status) == (["quit"], 1)


def test_an_error_on_a_full_disk_puts_game_and_log_among_the_temporary_files(
    driver, library, home, tmp_path, monkeypatch
):
    for name in ("saves", "logs"):
        (home / name).write_text("in the way")
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    game = sit(driver, ROLLED).playthrough
    CrashHandler(driver.app).attempt(fail)
    (save,), (log,) = tmp_path.glob("*.yaml"), tmp_path.glob("*.log")
    assert texts(read_record(save, library)) == texts(game)
    assert any(str(save) in scene.text and str(log) in scene.text for scene in driver.window.scenes[1:])


@pytest.mark.parametrize("broken", ["game.ui.canvas.Canvas.wood", "game.scenes.launch.load_settings"])
def test_a_window_that_cannot_go_on_says_so_on_the_terminal(inkdice, monkeypatch, broken):
    monkeypatch.setattr(broken, fail)
    monkeypatch.setattr(pygame, "quit", lambda: None)  # Other tests keep its fonts.
    status, _out, err = inkdice("play", "dungeon")
    (log,) = folders.logs().iterdir()
    assert (status, str(log) in err, str(folders.saves()) in err, "Traceback" in err) == (
        1,
        True,
        True,
        False,
    )


def test_odd_names_come_through_screens_saves_and_statistics_unchanged(driver, library, home):
    players = [Player(name=name) for name in NAMES]
    dungeon = new_dungeon(library, players)
    sides = tensai_setup(library, players[4:], [["d6", "d8"]] * 4, Options(beat_limit=1))
    for game in (dungeon, Playthrough(TENSAI, sides, library, 1)):
        driver.app.play(play_randomly(game))
        (screen := driver.window.scene).progress.save()
        driver.settle()
        click(driver, "look", "log")
        path = save_listing.find(screen.progress.autosave.name)
        assert read_record(path, library).names == [player.name for player in game.setup.players]
        (entry,) = (entry for entry in FinishedGames().games if entry.record == path.name)
        assert entry.seats == summarise(game, path.name, save_listing.last_played(path)).seats
    driver.app.show_title()
    driver.wait()
    click(driver, "history", "tab:statistics")
    assert {path.name for path in home.iterdir()} <= {".lock", "saves", "statistics"}


ASCII_LOCALE = """
import os, sys
from tools.driver import Driver, pygame
from game.playthrough.library import load_library

driver = Driver(load_library())
driver.app.show_title()
driver.post(pygame.DROPFILE, file=os.fsencode(sys.argv[1]).decode("utf-8"))
while not driver.window.scenes[0].playthrough.steps[2:]:
    driver.wait_for_bots()
    driver.wait()
driver.close()
"""


@pytest.mark.skipif(os.name == "nt", reason="Windows names files in Unicode, whatever the locale")
def test_a_dropped_game_is_played_and_saved_in_japanese_folders_under_an_ascii_locale(library, tmp_path):
    (home := tmp_path / "私の 保存").mkdir()
    game = new_dungeon(library, [Player(name="あき", bot=BOT.bot)], dungeon="open-gate")
    (dropped := home / "対戦 1.yaml").write_text(RecordWriter(game).text(), "utf-8")
    ascii = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0", "INKDICE_HOME": str(home)}
    call = [sys.executable, "-c", ASCII_LOCALE, dropped]
    subprocess.run(call, cwd=ROOT, env=os.environ | ascii, check=True, timeout=60)
    (save,) = home.glob("saves/*.yaml")
    assert read_record(save, library).names == ["あき"]
