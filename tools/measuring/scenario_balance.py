"""Measures who wins each battle of Tensai, with how many stars, and what its advice is worth.

Wins are outright wins in the player's seat. Three stars are counted among a bot's wins in the graded games,
and the accuracies are the medians of those wins, for `normal` and `expert`. The coach judges by the expert's
own search, so the expert's stars show that they can be earned, not that its play is perfect.
"""

import argparse
import random
from collections.abc import Iterator, Sequence
from statistics import median

from game.bots.bot_turns import bot_move
from game.commands.arguments import positive
from game.packs.library import Library
from game.playthrough import grading
from game.playthrough.library import load_library
from game.playthrough.playthrough import Playthrough, Verdict
from game.playthrough.records import AnyPlaythrough
from game.rules.players import Player
from game.tensai.descriptor import TENSAI
from game.tensai.new_game import scenario_setup
from game.tensai.rules.engine import TensaiEngine
from game.tensai.rules.schema import SCENARIOS
from tools.measuring.doc_tables import table
from tools.measuring.scenario_lessons import pupil

FIRST_SEED = 500_000
GRADED_GAMES, PLAIN_GAMES = 40, 100
ADVICE = "advice"  # the player who follows the battle's advice
_HEAD = ("Battle", "Dice", "Tips", "Advice wins", "`normal` wins", "`expert` wins")
_GRADES = ("`normal` ★★★", "`expert` ★★★", "Accuracy")


def wins(library: Library, key: str, player: str, games: int) -> Iterator[AnyPlaythrough]:
    """Play a bot, or the advice, in the player's seat, and yield each game that it wins outright."""
    setup = scenario_setup(library, Player(name=player, bot="normal" if player == ADVICE else player), key)
    for seed in range(FIRST_SEED, FIRST_SEED + games):
        game: AnyPlaythrough = Playthrough(TENSAI, setup, library, seed)
        assert isinstance(game.engine, TensaiEngine)
        own = pupil(game.engine, key) if player == ADVICE else TENSAI.bots()[player](game.engine)
        generator = random.Random(seed)
        while not (game.result or 0 in game.position.fallen):
            if game.turn is None:
                game.play(game.draw())
            else:
                game.play(bot_move(game, game.turn) if game.turn else own.choose(game.position, generator))
        if game.result and game.result.winners == (0,):
            yield game


def accuracies(games: Sequence[AnyPlaythrough]) -> list[int]:
    """Grade games of one battle, as the window does. A decision that recurs is judged once."""
    known: dict[object, Verdict] = {}
    for game in games:
        game.coach = games[0].coach
        for index in grading.waiting(game):
            seen = game.position_after(index)
            key = seen.dice, seen.beat, seen.lead, seen.tipped, seen.fallen, game.steps[index].move
            known[key] = known.get(key) or grading.judge(game, index)
            game.give_verdict(index, known[key])
    return [grading.accuracy(grading.verdicts(game).values()) or 0 for game in games]


def measure(library: Library, key: str, graded: int, plain: int) -> list[str]:
    scenario = library[SCENARIOS][key]
    if any(it.style == "far-sighted" for it in scenario.opponents):  # Its every tip is an expert's search.
        plain = graded
    advice, normal = (list(wins(library, key, player, plain)) for player in (ADVICE, "normal"))
    expert = list(wins(library, key, "expert", graded))
    grades = accuracies([it for it in normal if (it.seed or 0) < FIRST_SEED + graded]), accuracies(expert)
    return [
        f"`{key}`",
        " v ".join(str(len(army)) for army in scenario.armies),
        _median([sum(step.seat == 0 for step in game.steps) for game in expert]),
        f"{len(advice)}/{plain}",
        f"{len(normal)}/{plain}",
        f"{len(expert)}/{graded}",
        *(f"{sum(it >= scenario.medals.gold for it in each)}/{len(each)}" for each in grades),
        ", ".join(map(_median, grades)),
    ]


def _median(values: Sequence[int]) -> str:
    return f"{median(values):.0f}" if values else "–"


def main() -> None:
    library = load_library()
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("battles", nargs="*", help="measure only these")
    parser.add_argument("--graded", type=positive, default=GRADED_GAMES, help="games that the coach grades")
    parser.add_argument(
        "--plain", type=positive, default=PLAIN_GAMES, help="games of `normal` and the advice"
    )
    call = parser.parse_args()
    print(table([*_HEAD, *_GRADES], []))
    for key in call.battles or library[SCENARIOS]:
        row = measure(library, key, call.graded, max(call.graded, call.plain))
        print("|", " | ".join(row), "|", flush=True)


if __name__ == "__main__":
    main()
