"""Kills a window that is drawing a dungeon or solving puzzles, and checks what the next start finds."""

import argparse
import json
import os
import random
import subprocess
import sys
import time
from collections import Counter
from pathlib import Path

from game import folders
from game.dungeon.editor.screen import Editor
from game.playthrough.library import load_library
from game.tensai.puzzles.progress import PuzzleProgress
from game.tensai.rules.schema import PUZZLES
from tools.driver import Driver
from tools.screenshots.puzzles import solve
from tools.trials.kill_games import run_trial

_ACTIVITIES = {"editor": 0.3, "puzzles": 0.5}  # the longest wait for the kill, in seconds


def kill_test(kills: int, seed: int) -> tuple[Counter[str], list[str]]:
    """Run the trial in INKDICE_HOME, and return a tally of what happened and the faults found."""
    chance, tally, faults = random.Random(seed), Counter[str](), []
    for activity, wait in _ACTIVITIES.items():
        last: set[str] | None = None
        for _kill in range(kills // len(_ACTIVITIES) + 1):
            call = [
                sys.executable,
                "-m",
                "tools.trials.kill_editor_and_puzzles",
                activity,
                "--seed",
                str(chance.randrange(10**9)),
            ]
            with subprocess.Popen(call, stdout=subprocess.PIPE, cwd=Path(__file__).parents[2]) as player:
                assert player.stdout
                found, trouble = json.loads(player.stdout.readline())
                time.sleep(chance.uniform(0, wait))
                if player.poll():
                    faults.append(f"the {activity} crashed")
                player.kill()
                changes = [json.loads(line) for line in player.stdout]
            # The change that was under way may or may not have been kept.
            if trouble or (last is not None and len(last ^ set(found)) > 1):
                faults.append(f"{activity}: found {found} after {last}; {trouble}")
            tally[f"starts after a kill in the {activity}"] += last is not None
            tally[f"changes in the {activity}"] += len(changes)
            last = set([found, *changes][-1])
    return tally, faults


def _report(report: object) -> None:
    os.write(sys.stdout.fileno(), json.dumps(report).encode() + b"\n")


def _trouble(driver: Driver) -> list[str]:
    """List the dialogs that are open, which would report damage, and any half-written files."""
    told = [type(scene).__name__ for scene in driver.window.scenes[1:]]
    return [*told, *(path.name for path in folders.home().rglob("*.part"))]


def _draw(driver: Driver, chance: random.Random) -> None:
    """Add and remove traps in the editor until killed."""
    driver.click("editor")
    editor = driver.window.scenes[0]
    assert isinstance(editor, Editor)
    if not editor.opened.resumed:
        driver.click("size:12x12")
    driver.click("tool:trap")

    def traps() -> list[str]:
        return [name for name, holds in editor.opened.draft.sheet.rooms.items() if holds.trap]

    rooms = [cell for cell in driver.lit("cell:") if cell[5:] not in editor.opened.draft.card.bosses.values()]
    _report([traps(), _trouble(driver)])
    while True:
        driver.click(driver.spot(chance.choice(rooms)).box.centre)
        _report(traps())


def _solve(driver: Driver) -> None:
    keys = list(driver.app.library[PUZZLES])

    def solved() -> list[str]:
        return list(filter(PuzzleProgress(driver.app.files, driver.app.library).is_solved, keys))

    driver.click("puzzles")
    _report([done := solved(), _trouble(driver)])
    while len(done) < len(keys):
        driver.click("next" if driver.has("next") else "play")
        solve(driver)
        _report(done := solved())


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("activity", nargs="?", choices=_ACTIVITIES, help=argparse.SUPPRESS)
    parser.add_argument("--kills", type=int, default=80)
    parser.add_argument("--seed", type=int, default=1)
    call = parser.parse_args()
    if call.activity:
        driver = Driver(load_library())
        driver.app.show_title()
        driver.wait()
        _draw(driver, random.Random(call.seed)) if call.activity == "editor" else _solve(driver)
        return 0
    return run_trial(lambda: kill_test(call.kills, call.seed))


if __name__ == "__main__":
    sys.exit(main())
