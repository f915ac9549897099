"""The dungeon game's frames."""

import os
from pathlib import Path

from game.dungeon.descriptor import DUNGEON
from game.dungeon.setups import dungeon_setup
from game.playthrough.library import load_library
from game.playthrough.playthrough import Playthrough
from game.rules.players import Player
from tools.benchmark.frames import SIZE, Ponderer, report_frames, report_waiting, timed_frames
from tools.driver import Driver
from tools.screenshots import SHOWCASE


def run() -> None:
    """Ten throws of round 5 with a half-marked sheet on screen, each from another seed."""
    driver = Driver(load_library(), SIZE)
    library, expert = driver.app.library, Player(name="Bot", bot="expert")
    ponderer = Ponderer(Playthrough(DUNGEON, dungeon_setup(library, (expert,), 0), library, 0))
    record = SHOWCASE.read_text("utf-8")
    before_roll = record[: record.rindex("- roll")]
    frames = []
    for seed in range(10):
        path = Path(os.environ["INKDICE_HOME"]) / "throw.yaml"
        lines = (f"seed: {seed}" if line.startswith("seed:") else line for line in before_roll.splitlines())
        path.write_text("\n".join(lines), "utf-8")
        driver.app.open(path)
        driver.settle()
        driver.click("tray")
        frames += timed_frames(driver, ponderer)
    ponderer.thinker.close()
    report_frames("Dungeon, dice tumbling", frames, 16.7)
    report_waiting("Dungeon", driver)
    driver.close()
