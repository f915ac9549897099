"""Two-seat games between this checkout's dungeon bot and another's, each seed played from both seats.

`python -m tools.dungeon_match CHECKOUT [--games N]`. The other bot thinks in a process of its own, and the
two take turns.
"""

import argparse
import subprocess
import sys
import time
from pathlib import Path

from game.bots.figures import mean_of
from game.bots.matches import next_moves
from game.commands.calls import seats
from game.dungeon.rules.setup import Options
from game.dungeon.setups import dungeon_setup
from game.games import GAMES
from game.packs.library import Library
from game.playthrough.library import load_library
from game.playthrough.playthrough import Playthrough
from game.playthrough.records import AnyPlaythrough


def new_game(library: Library, level: str, seed: int) -> AnyPlaythrough:
    setup = dungeon_setup(
        library, seats(f"{level},{level}", (level,)), seed, options=Options(distinct_faces=False)
    )
    return Playthrough(GAMES["dungeon"], setup, library, seed)


def catch_up(game: AnyPlaythrough, moves: list[str]) -> None:
    while len(game.steps) < len(moves):
        game.play(game.draw() if game.turn is None else game.engine.parse(moves[len(game.steps)]))


def serve(level: str) -> None:
    """Answer each line, a seed and the moves so far, with the game after the bot's next turn."""
    library = load_library()
    game = new_game(library, level, 0)
    for line in sys.stdin:
        seed, *moves = line.strip().split(",")
        if int(seed) != game.seed or len(moves) < len(game.steps):
            game = new_game(library, level, int(seed))
        catch_up(game, moves)
        next_moves(game)
        print(",".join(map(str, game.moves())), flush=True)


def play(game: AnyPlaythrough, seat: int, other: "subprocess.Popen[str]") -> tuple[float, int]:
    """This checkout's share of the win, and its lead."""
    assert other.stdin and other.stdout
    while (result := game.result) is None:
        if game.turn is None:
            game.play(game.draw())
        elif game.turn == seat:
            next_moves(game)
        else:
            print(game.seed, *game.moves(), sep=",", file=other.stdin, flush=True)
            if not (answer := other.stdout.readline().strip()):
                raise SystemExit("The other checkout's bot has stopped")
            catch_up(game, answer.split(","))
    return (seat in result.winners) / len(result.winners), result.scores[seat] - result.scores[1 - seat]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checkout", type=Path)
    parser.add_argument("--level", choices=("easy", "normal", "expert"), default="expert")
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--seed", type=int, default=700_000)
    call = parser.parse_args()
    if not (call.checkout / "game").is_dir():
        parser.error(f"{call.checkout} is not a checkout")
    # Run from there, this same file imports the other checkout's `game`.
    program = f"import runpy; runpy.run_path({str(Path(__file__).resolve())!r})['serve']({call.level!r})"
    library, wins, leads, pipe = load_library(), [], [], subprocess.PIPE
    seeds = range(call.seed, call.seed + max(1, call.games // 2))
    with subprocess.Popen(
        [sys.executable, "-c", program], cwd=call.checkout, stdin=pipe, stdout=pipe, text=True
    ) as other:
        for seed in seeds:
            pair = [play(new_game(library, call.level, seed), seat, other) for seat in (0, 1)]
            wins.append(50 * (pair[0][0] + pair[1][0]))
            leads.append((pair[0][1] + pair[1][1]) / 2)
            if len(wins) % 10 == 0 or seed == seeds[-1]:
                print(
                    f"{2 * len(wins)} games: wins {mean_of(wins):.1f}%, lead {mean_of(leads):.1f} glory",
                    flush=True,
                )
    print(f"{time.process_time() / (2 * len(wins)):.2f} s a game for this checkout")


if __name__ == "__main__":
    main()
