"""Programs that were written against an earlier release keep working."""

import subprocess
import sys
from importlib import import_module
from importlib.util import find_spec
from pkgutil import resolve_name

import pytest

from game.games import GAMES, LISTED
from game.moved import MOVED
from tests.helpers import ROOT, SAMPLES

RELEASED = [line.split() for line in (SAMPLES / "released-names.txt").read_text("utf-8").splitlines()]
# What the released manual named besides.
NAMED = [
    ["game.scenes.tabletop", "Tabletop"],
    ["game.scenes.sitting", "Sitting.play"],
    ["game.scenes.screens", "Screens"],
    ["game.scenes.games", "SCREENS"],
    ["game.ui.canvas", "Spot", "Lure", "Canvas.draw", "Canvas.still", "Canvas.live"],
    ["game.drawing.figure", "Figure"],
    ["game.packs.fields", "PACK_FORMAT"],
    ["game.packs.reader", "check_format"],
    ["game.playthrough.records", "RECORD_FORMAT"],
    ["game.settings", "SETTINGS_FORMAT"],
    ["game.history.ledger", "STATISTICS_FORMAT"],
]


def test_every_released_name_is_the_object_of_the_module_that_now_holds_it():
    for path, *names in (*RELEASED, *NAMED):
        module, (package, _dot, part) = import_module(path), path.rpartition(".")
        assert module is sys.modules[module.__name__] is import_module(module.__spec__.name)
        if package:
            assert getattr(__import__(package, fromlist=[part]), part) is module
        for name in names:
            assert resolve_name(f"{path}:{name}") is resolve_name(f"{module.__name__}:{name}")


def test_the_table_yields_the_same_objects():
    for old, new in MOVED.items():
        if ":" not in old:
            assert import_module(f"game.{old}") is import_module(f"game.{new}")
        elif ":" in new:
            assert resolve_name(f"game.{old}") is resolve_name(f"game.{new}")


def test_an_old_program_runs_in_a_process_of_its_own():
    program = """
from game.history import campaign
from game.bots.dungeon import foretaste
import game.dungeon.moves, game.dungeon.rules.moves
from game.bots.matches import play_out
from game.bots.players import LADDERS, RandomBot
from game.players import Player
from game.playthrough.dungeon import dungeon_setup
from game.playthrough.games import DUNGEON, GAMES, load_library
from game.playthrough.playthrough import Playthrough
assert game.dungeon.moves is game.dungeon.rules.moves and GAMES["dungeon"] is DUNGEON
LADDERS["dungeon"]["mine"] = LADDERS["dungeon"]["normal"]
library = load_library()
setup = dungeon_setup(library, (Player(name="Aki", bot="mine"),), 1, "open-gate")
print(play_out(Playthrough(DUNGEON, setup, library, 1)).scores, list(GAMES)[:2])
"""
    ran = subprocess.run([sys.executable, "-c", program], cwd=ROOT, capture_output=True, text=True)
    assert (ran.stdout, ran.stderr) == ("(69,) ['dungeon', 'tensai']\n", "")


def test_what_never_was_is_still_missing():
    for path in ("game.sheet.nothing", "game.history.nothing", "game.nothing"):
        with pytest.raises(ModuleNotFoundError):
            import_module(path)
        assert find_spec(path) is None
    assert not hasattr(import_module("game.ui.canvas"), "nothing")


def test_renamed_members_and_keywords_answer_to_their_old_names(driver):
    canvas, screens = import_module("game.ui.canvas"), driver.app.screens["dungeon"]
    spot = canvas.Spot("a", canvas.NOWHERE, lure=canvas.Lure.MAIN)
    assert spot.lure is spot.priority is canvas.Priority.MAIN
    fields = {"sitting" if key == "play" else key: value for key, value in screens._asdict().items()}
    assert type(screens)(**fields).sitting is screens.play
    driver.click("dungeon:quick")
    for it, owner in ((driver.app, "scenes.app:App."), (driver.window.scene, "scenes.play:PlayScreen.")):
        assert all(hasattr(it, old.removeprefix(owner)) for old in MOVED if old.startswith(owner))
    driver.app.change_settings(volume=5)
    assert driver.app.settings.volume == 5


def test_a_game_can_still_be_entered_by_hand(monkeypatch):
    ladders = resolve_name("game.bots.players:LADDERS")
    monkeypatch.setattr(GAMES, "maps", [{}, *GAMES.maps])
    monkeypatch.setattr(ladders, "maps", [{}, *ladders.maps])
    GAMES["mine"] = resolve_name("game.playthrough.games:Game")("mine", *GAMES["tensai"][1:9])
    ladders["mine"] = ladders["tensai"]
    assert list(GAMES) == list(ladders) == [*LISTED, "mine"]
