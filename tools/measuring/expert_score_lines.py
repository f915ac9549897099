"""Measures the expert's mean on each scoring line: `python -m tools.measuring.expert_score_lines`."""

import argparse
import json
from statistics import fmean

from game.bots.bot_turns import play_out
from game.dungeon.descriptor import DUNGEON
from game.dungeon.new_game import dungeon_setup
from game.dungeon.statistics import EXPERTS_LINES
from game.playthrough.library import shipped_library
from game.playthrough.playthrough import Playthrough
from game.playthrough.records import AnyPlaythrough
from game.rules.players import Player


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=48, help="shared out among the shipped dungeons")
    library, expert, scored = shipped_library(), Player(name="Expert", bot="expert"), []
    dungeons = list(library.ids("dungeons"))
    for seed in range(parser.parse_args().games):
        setup = dungeon_setup(library, (expert,), seed, dungeons[seed % len(dungeons)])
        game: AnyPlaythrough = Playthrough(DUNGEON, setup, library, seed)
        play_out(game)
        scored.append(DUNGEON.score_lines(game.engine, game.position, 0))
    means = {line: round(fmean(it[line] for it in scored), 1) for line in scored[0]}
    EXPERTS_LINES.write_text(json.dumps(means, indent=1) + "\n", "utf-8")
    print(means)


if __name__ == "__main__":
    main()
