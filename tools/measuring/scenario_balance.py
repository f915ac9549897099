"""Measures Tensai's scenarios, for `tools.measuring.balance`."""

from collections.abc import Mapping, Sequence

from game.bots.bot_turns import play_out
from game.commands.arguments import progress
from game.packs.library import Library
from game.playthrough.playthrough import Playthrough
from game.rules.players import Player
from game.tensai.descriptor import TENSAI
from game.tensai.new_game import scenario_setup
from game.tensai.rules.schema import SCENARIOS, STYLES, Stars
from tools.measuring.doc_tables import table

FIRST_SEED = 500_000
GAMES = {"easy": 60, "normal": 90, "expert": 6}


def wins(library: Library, scenario: str, bot: str, games: int) -> list[int]:
    """Play the bot in the player's seat, and return its dice left in each game that it wins outright."""
    setup = scenario_setup(library, Player(name=bot, bot=bot), scenario)
    results = (play_out(Playthrough(TENSAI, setup, library, FIRST_SEED + n)) for n in range(games))
    return [result.scores[0] for result in results if result.winners == (0,)]


def stars_from(left: Sequence[int], army: int) -> Stars:
    """Choose the thresholds that come nearest to giving two stars to 60% of these wins, and three to 25%."""

    def nearest(share: float, needs: range) -> int:
        return min(needs, key=lambda need: abs(sum(dice >= need for dice in left) - share * len(left)))

    two = nearest(0.6, range(2, army))
    return Stars(two, nearest(0.25, range(two + 1, army + 1)))


def measure(library: Library, games: Mapping[str, int]) -> tuple[str, dict[str, Stars]]:
    rows, stars, scenarios = [], {}, library[SCENARIOS]
    for key in progress(scenarios, len(scenarios)):
        scenario = scenarios[key]
        slow = any(library[STYLES][it.style].bot == "expert" for it in scenario.opponents)
        counts = {bot: count // 3 if slow else count for bot, count in games.items()}
        won = {bot: wins(library, key, bot, count) for bot, count in counts.items()}
        left = [dice for each in won.values() for dice in each]
        due = stars[key] = stars_from(left, len(scenario.dice))
        reached = (sum(dice >= need for dice in left) / max(1, len(left)) for need in (due.two, due.three))
        rows.append(
            [
                f"`{key}`",
                ", ".join(f"`{it.style}`" for it in scenario.opponents),
                " v ".join(str(len(army)) for army in scenario.armies),
                *(f"{len(won[bot])}/{count} ({len(won[bot]) / count:.0%})" for bot, count in counts.items()),
                f"{due.two}, {due.three}",
                ", ".join(f"{share:.0%}" for share in reached),
            ]
        )
    head = ["Scenario", "Style", "Dice", *(f"`{bot}`" for bot in games), "Stars", "Reached"]
    return table(head, rows), stars
