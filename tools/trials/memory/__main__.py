"""Measures memory after each game in one window: `python -m tools.trials.memory [--games 100]`."""

import argparse
import contextlib
import os
import statistics
import sys
import tempfile

from game.playthrough.library import load_library
from tools.driver import Driver
from tools.trials.memory import games, gauge

_MOST = 200  # MiB
_FLAT = 0.2  # MiB a game


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--size", default="1920x1080")
    call = parser.parse_args()
    width, height = map(int, call.size.split("x"))
    readings: dict[str, list[gauge.Reading]] = {"window": [], "worker": []}
    print(f"{'game':12} {'window: MiB':>12} objects games {'worker: MiB':>12} objects games")
    with tempfile.TemporaryDirectory() as home:
        os.environ["INKDICE_HOME"] = home
        with contextlib.closing(Driver(load_library(), (width, height))) as driver:
            for n in range(max(4, call.games)):
                games.browse(driver, n)
                games.play(driver, game := games.nth_game(driver, n), n)
                readings["window"].append(gauge.read())
                readings["worker"].append(driver.app.worker.ask(game, gauge.read).answer())
                cells = ("{:12.0f} {:7} {:5}".format(*series[-1]) for series in readings.values())
                print(f"{n + 1:3} {game.kind.id:8}", *cells, flush=True)
    verdicts = [_judge(name, series) for name, series in readings.items()]
    return 0 if all(verdicts) else 1


def _judge(name: str, series: list[gauge.Reading]) -> bool:
    """Print the trend and return whether it is flat. The first half is left out, as caches are filling."""
    late, most = series[len(series) // 2 :], max(it.resident for it in series)
    memory, objects, _games = (
        statistics.linear_regression(range(len(late)), column).slope for column in zip(*late, strict=True)
    )
    print(f"{name}: at most {most:.0f} MiB; lately {memory:+.2f} MiB and {objects:+.0f} objects a game")
    return most < _MOST and memory < _FLAT


if __name__ == "__main__":
    sys.exit(main())
