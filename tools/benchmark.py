"""Measures speed: `python -m tools.benchmark [PART...]`.

Set SDL_VIDEODRIVER (x11, wayland, windows or cocoa) to draw in a real window; otherwise none is shown.
"""

import argparse
import os
import platform
import random
import statistics
import sys
import tempfile
import threading
import time
from collections.abc import Callable
from pathlib import Path

from game.playthrough.games import TENSAI, load_library
from game.playthrough.starts import preset_setup
from game.setups import Player
from tools.driver import Driver
from tools.screenshots import SHOWCASE

_SIZE = (1920, 1080)
_IDLE_SECONDS = 8


def report(what: str, figure: float, unit: str, target: str) -> None:
    print(f"{what:<52} {figure:8.1f} {unit:<10} {target}", flush=True)


def report_frames(what: str, frames: list[float], target: float) -> None:
    report(f"{what}: median of {len(frames)} frames", statistics.median(frames), "ms", "")
    report(f"{what}: 95th percentile", statistics.quantiles(frames, n=20)[-1], "ms", f"target under {target}")


def timed_frames(driver: Driver, most: int = 600) -> list[float]:
    """Whole frames, from events to the flip, until nothing moves."""
    frames = []
    for _frame in range(most):
        began = time.perf_counter()
        if not driver.window.frame(1 / 60):
            break
        frames.append((time.perf_counter() - began) * 1000)
    return frames


def report_waiting(what: str, driver: Driver) -> None:
    driver.settle()
    threading.Timer(_IDLE_SECONDS, driver.window.quit).start()
    began, used = time.perf_counter(), time.process_time()
    driver.window.run()
    share = (time.process_time() - used) / (time.perf_counter() - began)
    driver.window.open = True
    report(f"{what}: waiting", 100 * share, "% of a core", "target under 2")
    if sys.platform != "win32":
        import resource

        peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (
            2**20 if sys.platform == "darwin" else 2**10
        )
        report(f"{what}: peak memory so far", peak, "MiB", "target under 200")


def dungeon() -> None:
    """Ten throws of round 5 with a half-marked sheet on screen, each from another seed."""
    driver = Driver(load_library(), _SIZE)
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


def tensai() -> None:
    """Four sides: five scatters, then a game against three bots."""
    driver, scatters, frames = Driver(load_library(), _SIZE), list[float](), list[float]()
    library, chance = driver.tabletop.library, random.Random(0)
    for seed in range(5):
        driver.tabletop.begin(TENSAI, preset_setup(library, [Player(name="Aki")] * 4), seed)
        driver.settle()
        for _side in range(3):
            driver.click("scatter")
            scatters += timed_frames(driver)
    report_frames("Tensai, scatter", scatters, 33)
    players = [Player(name="Aki"), *[Player(name="Bot", bot="normal")] * 3]
    driver.tabletop.begin(TENSAI, preset_setup(library, players), 0)
    driver.settle()
    driver.click("scatter")
    driver.settle()
    while len(frames) < 4000 and not driver.has("again"):
        driver.wait_for_bots()
        frames += timed_frames(driver)
        if choices := driver.lit("way:", "leap:", "face:") or driver.lit("die:"):
            driver.click(
                "advance" if driver.lit("advance") and chance.random() < 0.2 else chance.choice(choices)
            )
    report_frames("Tensai, four sides playing", frames, 16.7)
    report_waiting("Tensai", driver)
    driver.close()


PARTS: dict[str, Callable[[], None]] = {"dungeon": dungeon, "tensai": tensai}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(PARTS))
    parts = parser.parse_args().parts or list(PARTS)
    if unknown := set(parts) - set(PARTS):
        parser.error(f"unknown part {unknown.pop()!r}")
    video = os.environ["SDL_VIDEODRIVER"]
    print(f"Python {platform.python_version()}, {platform.system()}, {os.cpu_count()} cores, video {video}")
    with tempfile.TemporaryDirectory() as home:
        os.environ["INKDICE_HOME"] = home
        for part in parts:
            PARTS[part]()


if __name__ == "__main__":
    main()
