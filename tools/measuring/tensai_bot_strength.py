"""Measures Tensai's normal bot: `python -m tools.measuring.tensai_bot_strength [--games N] [--army ID]`.

It plays the same games as `inkdice simulate tensai` does with the same seed.
"""

import argparse
import random
import statistics
import time
from collections.abc import Sequence
from pathlib import Path

from game.bots.bot_turns import play_out
from game.commands.arguments import positive, seats
from game.packs.library import Library
from game.playthrough.library import load_library
from game.playthrough.playthrough import Playthrough
from game.playthrough.records import AnyPlaythrough
from game.tensai.bots.normal import NormalBot
from game.tensai.descriptor import TENSAI
from game.tensai.new_game import preset_army_setup
from game.tensai.rules.engine import TensaiEngine
from game.tensai.rules.events import Removed
from game.tensai.rules.moves import Leap, Tip
from game.tensai.rules.position import Phase

_MATCHES = ("normal,random", "normal,normal", "normal,normal,normal", "normal,normal,normal,normal")


def report_match(library: Library, bots: str, army: str | None, seeds: Sequence[int]) -> None:
    players = seats(bots, ("normal", "random"))
    setup = preset_army_setup(library, players, army)
    wins, tips, falls = [0.0] * len(players), list[float](), 0
    for seed in seeds:
        playthrough: AnyPlaythrough = Playthrough(TENSAI, setup, library, seed)
        winners = play_out(playthrough).winners
        for seat in winners:
            wins[seat] += 1 / len(winners)
        tips.append(sum(isinstance(step.move, Tip | Leap) for step in playthrough.steps) / len(players))
        falls += len(playthrough.position.fallen) == len(players) - 1
    tips.sort()
    print(
        f"{bots:<28} wins {' '.join(f'{won / len(seeds):.1%}' for won in wins):<24}"
        f" tips a side {statistics.median(tips):.0f} ({tips[len(tips) // 10]:.0f}-"
        f"{tips[len(tips) * 9 // 10]:.0f}, most {tips[-1]:.0f})  ended by a fall {falls / len(seeds):.0%}",
        flush=True,
    )


def report_liveliness(
    library: Library, army: str | None, field: str | None, sides: int, seeds: Sequence[int]
) -> None:
    """Print how soon and how often `normal` bots fight, and how often a side that is behind still wins."""
    setup = preset_army_setup(library, seats(",".join(["normal"] * sides), ("normal",)), army, field)
    wins, tips, before, fights, removed, comebacks = [0.0] * sides, list[int](), 0, 0, 0, 0.0
    encircled = 0
    for seed in seeds:
        game: AnyPlaythrough = Playthrough(TENSAI, setup, library, seed)
        winners = play_out(game).winners
        fought = [bool(step.position.attacks) for step in game.steps if isinstance(step.move, Tip | Leap)]
        tips.append(len(fought))
        before, fights = before + [*fought, True].index(True), fights + sum(fought)
        causes = [it.cause for step in game.steps for it in step.events if isinstance(it, Removed)]
        removed, encircled = removed + len(causes) - causes.count("fall"), encircled + ("encircled" in causes)
        begun = (step.position for step in game.steps if step.position.lead is not None)
        counts = {tuple(len(position.of(side)) for side in range(sides)) for position in begun}
        for seat in winners:
            wins[seat] += 1 / len(winners)
            comebacks += any(max(count) - count[seat] >= 2 for count in counts) / len(winners)
    shares = before / sum(tips), fights / sum(tips)
    print(
        f"| `{army}`{f' on `{field}`' if field else ''} | {sides} |"
        f" {statistics.median(tips) / sides:.0f} | {shares[0]:.1%} | {shares[1]:.1%} |"
        f" {removed / len(seeds):.1f} | {encircled / len(seeds):.0%} | {comebacks / len(seeds):.1%} |"
        f" {' '.join(f'{won / len(seeds):.1%}' for won in wins)} |",
        flush=True,
    )


def report_speed(library: Library, army: str | None, seeds: Sequence[int]) -> None:
    engine = TensaiEngine(preset_army_setup(library, seats("normal,normal", ("normal",)), army), library)
    bot, options, choices, seconds = NormalBot(engine), 0, 0, 0.0
    for seed in seeds:
        position, generator = engine.start(), random.Random(seed)
        while position.phase is not Phase.OVER:
            if engine.turn(position) is None:
                move = engine.draw(position, generator)
            else:
                began = time.process_time()
                move = bot.choose(position, generator)
                seconds += time.process_time() - began
                options, choices = options + len(engine.legal(position)), choices + 1
            position = engine.apply(position, move)[0]
    print(f"thinking: {1000 * seconds / options:.3f} ms an option, {1000 * seconds / choices:.2f} ms a move")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=positive, default=500)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--army")
    parser.add_argument("--field", help="with --lively")
    parser.add_argument(
        "--lively", type=int, metavar="SIDES", help="how lively the army is, for so many sides"
    )
    parser.add_argument("--pack", type=Path, action="append", default=[])
    call = parser.parse_args()
    library, seeds = load_library(call.pack), range(call.seed, call.seed + call.games)
    if call.lively:
        report_liveliness(library, call.army, call.field, call.lively, seeds)
        return
    for bots in _MATCHES:
        report_match(library, bots, call.army, seeds)
    report_speed(library, call.army, seeds[:20])


if __name__ == "__main__":
    main()
