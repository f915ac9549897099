"""Sends random input to every screen: `python -m tools.trials.monkey --events 10000 --seed 1`."""

import argparse
import sys
import tempfile
import traceback
from pathlib import Path

from tools.trials.monkey import tally
from tools.trials.monkey.episodes import run_episodes
from tools.trials.monkey.isolation import isolated_monkey


def main(arguments: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--events", type=int, default=10_000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--painted", type=float, default=0.02, help="the share of episodes with real pixels")
    parser.add_argument("--worker", action="store_true", help="run bots in the real worker; not repeatable")
    call = parser.parse_args(arguments)
    with (
        tempfile.TemporaryDirectory() as folder,
        isolated_monkey(Path(folder), call.seed, call.worker) as monkey,
    ):
        try:
            run_episodes(monkey, call.events, call.painted)
        except Exception:
            print(*monkey.recent_events, traceback.format_exc(), sep="\n", file=sys.stderr)
            print(f"Seed {call.seed} failed at event {monkey.tally.events}.", file=sys.stderr)
            return 1
        finally:
            print(tally.report(monkey.tally))
    return 0


if __name__ == "__main__":
    sys.exit(main())
