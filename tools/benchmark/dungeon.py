"""The dungeon game's frames."""

import os
from pathlib import Path

from game.playthrough.games import load_library
from tools.benchmark.frames import SIZE, report_frames, report_waiting, timed_frames
from tools.driver import Driver
from tools.screenshots import SHOWCASE


def run() -> None:
    """Ten throws of round 5 with a half-marked sheet on screen, each from another seed."""
    driver = Driver(load_library(), SIZE)
    record = SHOWCASE.read_text("utf-8")
    before_roll = record[: record.rindex("- roll")]
    frames = []
    for seed in range(10):
        path = Path(os.environ["INKDICE_HOME"]) / "throw.yaml"
        lines = (f"seed: {seed}" if line.startswith("seed:") else line for line in before_roll.splitlines())
        path.write_text("\n".join(lines), "utf-8")
        driver.tabletop.open(path)
        driver.settle()
        driver.click("tray")
        frames += timed_frames(driver)
    report_frames("Dungeon, dice tumbling", frames, 16.7)
    report_waiting("Dungeon", driver)
    driver.close()
