"""Checks, times and plays generated dungeons, and prints a table of the results."""

import argparse
import tempfile
import time
from pathlib import Path
from statistics import fmean

from game.commands.arguments import positive, progress
from game.dungeon.generator.codes import seed_code
from game.dungeon.generator.dungeons import generate
from game.dungeon.generator.game_from_code import coded_library
from game.dungeon.generator.pack import pack_text
from game.packs.library import Library
from game.playthrough.library import load_library
from tools.measuring.balance import FIRST_SEED, solo
from tools.measuring.doc_tables import table

_NEAR = 12  # glory


def check_and_time(count: int) -> list[float]:
    """Generate dungeons, and return the seconds that each took. Raises BadFile if one is invalid."""
    seconds = []
    with tempfile.TemporaryDirectory() as folder:
        for seed in progress(range(count), count):
            began = time.process_time()
            text = pack_text(generate(seed_code(seed)))
            seconds.append(time.process_time() - began)
            (Path(folder) / f"{seed}.yaml").write_text(text, "utf-8")
        load_library([Path(folder)])
    return seconds


def mean_glory(library: Library, dungeon: str, games: int) -> float:
    return fmean(solo(library, dungeon, "normal", FIRST_SEED + n).glory for n in range(games))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--dungeons", type=positive, default=1000, help="how many to check and time")
    parser.add_argument("--sample", type=positive, default=50, help="how many to play")
    parser.add_argument("--games", type=positive, default=40, help="games in each")
    call, library = parser.parse_args(), load_library()
    seconds = check_and_time(call.dungeons)
    shipped = fmean(mean_glory(library, key, call.games) for key in library.ids("dungeons"))
    codes = map(seed_code, progress(range(call.sample), call.sample))
    means = [mean_glory(coded_library(code), code.id, call.games) for code in codes]
    near = sum(abs(mean - shipped) <= _NEAR for mean in means)
    text = table(
        ["Measure", "Result", "Target"],
        [
            ["pass `inkdice check`", f"all {call.dungeons:,}", "all"],
            ["time to make one", f"mean {fmean(seconds):.2f} s, longest {max(seconds):.2f} s", "under 1 s"],
            [f"`normal` in the shipped dungeons, {call.games} games each", f"{shipped:.1f} glory", ""],
            [
                f"`normal` in {call.sample} generated dungeons, with the same dice",
                f"{fmean(means):.1f} glory, from {min(means):.1f} to {max(means):.1f}",
                "",
            ],
            [f"of those, within {_NEAR} glory of the shipped mean", f"{near / call.sample:.0%}", "90%"],
        ],
    )
    print(text)


if __name__ == "__main__":
    main()
