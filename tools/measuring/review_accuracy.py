"""Reviews each bot's games, to test the review: `python -m tools.measuring.review_accuracy GAME`."""

import argparse
import time

from game.bots import review, reviewing
from game.bots.bot_turns import play_out
from game.bots.estimates import mean_of
from game.commands.arguments import seats
from game.dungeon.commands.options import add_option_flags, options_asked_for
from game.dungeon.new_game import dungeon_setup
from game.games import GAMES
from game.playthrough.library import load_library
from game.playthrough.playthrough import Playthrough
from game.playthrough.records import AnyPlaythrough
from game.tensai.new_game import preset_army_setup

_LEVELS = ("easy", "normal", "expert")
_FIRST_SEED = 900_000


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("--games", type=int, default=30)
    parser.add_argument(
        "--rival", choices=_LEVELS, help="otherwise none in the dungeon, and normal in Tensai"
    )
    parser.add_argument("--levels", nargs="+", choices=_LEVELS, default=_LEVELS)
    parser.add_argument("--seed", type=int, default=_FIRST_SEED)
    parser.add_argument("--army")
    add_option_flags(parser)
    call = parser.parse_args()
    library, unit = load_library(), 100 if GAMES[call.game].coaching().measure == "chance" else 1
    for level in call.levels:
        columns: dict[str, list[float]] = {}
        seconds = first = longest = 0.0
        for seed in range(call.seed, call.seed + call.games):
            seat = seed % 2 if call.game == "dungeon" and call.rival else 0
            table = [call.rival] if call.rival else []
            table.insert(seat, level)
            pair = seats(f"{level},{call.rival or 'normal'}", _LEVELS)
            setup = (
                dungeon_setup(library, seats(",".join(table), _LEVELS), seed, options=options_asked_for(call))
                if call.game == "dungeon"
                else preset_army_setup(library, pair, call.army)
            )
            game: AnyPlaythrough = Playthrough(GAMES[call.game], setup, library, seed)
            play_out(game)
            began = time.process_time()
            reviewing.carry_on(game, seat, None)
            first = max(first, time.process_time() - began)
            made = reviewing.review_seat(game, seat)
            longest = max(longest, time.process_time() - began)
            seconds += time.process_time() - began
            figures = {"start": made.start, "result": made.worths[-1]}
            figures.update((cause, made.part(cause)) for cause in review.CAUSES)
            figures["costs"] = made.mistakes
            figures["drift"] = abs(made.part("decisions") + made.mistakes)
            for name, figure in figures.items():
                columns.setdefault(name, []).append(unit * figure)
        means = {name: mean_of(figures) for name, figures in columns.items()}
        shown = "  ".join(
            f"{name} {mean.mean:.1f} ± {mean.high - mean.mean:.1f}" for name, mean in means.items()
        )
        times = f"review {seconds / call.games:.1f} s, at most {longest:.1f} s, begun within {first:.1f} s"
        print(f"{level:<7} {shown}  {times}", flush=True)


if __name__ == "__main__":
    main()
