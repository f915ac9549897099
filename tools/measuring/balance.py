"""Measures the dungeons, their chapters or the cards. `dungeons` rewrites its table in docs/balance.md.

All but `cards` also set the medals in content/, and record the values that they replace.
"""

import argparse
import json
import re
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import pairwise, product, zip_longest
from pathlib import Path
from statistics import fmean, stdev
from typing import NamedTuple

from msgspec import to_builtins

from game.bots.bot_turns import play_out
from game.bots.estimates import mean_of
from game.commands.arguments import positive, progress
from game.dungeon.descriptor import DUNGEON
from game.dungeon.rules.map import OUTSIDE
from game.dungeon.rules.moves import Deal, Keep
from game.dungeon.rules.rulebook import Rulebook
from game.dungeon.rules.setup import TABLE_OPTIONS, Options, Setup
from game.folders import CONTENT
from game.packs.library import Library
from game.playthrough.house_rules import EARLIER
from game.playthrough.library import load_library
from game.playthrough.playthrough import Playthrough
from game.playthrough.records import AnyPlaythrough
from game.rules.medals import Medals
from game.rules.players import Player
from game.words import local
from tools.measuring.doc_tables import DOCS, put, table

PAGE, CAMPAIGN = DOCS / "balance.md", CONTENT / "dungeon" / "dungeons.yaml"
FIRST_SEED = 500_000
GAMES = {"easy": 60, "normal": 120, "expert": 30}
CHAPTER_GAMES = {"easy": 60, "normal": 120, "expert": 16}
_OPENING = 6


class Played(NamedTuple):
    glory: int
    opening: tuple[int, ...]  # the first rooms, each counted once


def solo(
    library: Library, dungeon: str, bot: str, seed: int, cards: Keep | None = None, twist: bool = False
) -> Played:
    """Play a solo game with a bot.

    `cards` forces its objective and power, without changing missions or dice.
    """
    options = Options(distinct_faces=False) if cards else TABLE_OPTIONS
    setup = Setup(dungeon=dungeon, twist=twist, options=options, players=(Player(name=bot, bot=bot),))
    game: AnyPlaythrough = Playthrough(DUNGEON, setup, library, seed)
    if cards:
        game.play(game.draw())
        objective = next(key for key in library.ids("objectives") if key != cards.objective)
        power = next(key for key in library.ids("powers") if key != cards.power)
        game.play(Deal((cards.objective, objective), (cards.power, power)), cards)
    glory = play_out(game).scores[0]
    return Played(int(glory), tuple(dict.fromkeys(game.position.parties[0].path))[:_OPENING])


def march(library: Library, dungeon: str) -> list[int]:
    """Return the fewest steps to each lair from the one before, without items."""
    book = Rulebook(Setup(dungeon=dungeon, players=(Player(name=""),)), library)
    stops = [OUTSIDE, *(lair.room.index for lair in book.lairs)]
    return [book.map.distances(a)[b] for a, b in pairwise(stops)]


def medals_from(glory: Mapping[str, Sequence[int]]) -> Medals:
    easy, normal, expert = (fmean(glory[bot]) for bot in ("easy", "normal", "expert"))
    return Medals(round(easy), round(normal), round((normal + expert) / 2))


def with_medals(pack: str, medals: Mapping[str, Medals]) -> str:
    """Return a pack's text with new medals. Only those lines change, so the file keeps its comments."""
    for key, won in medals.items():
        line = ", ".join(f"{prize}: {score}" for prize, score in to_builtins(won).items())
        pack = re.sub(rf"(?m)^(  {re.escape(key)}:\n(?:    .*\n)*?    medals: ).*", rf"\g<1>{{{line}}}", pack)
    return pack


def note_earlier(library: Library, section: str, medals: Mapping[str, Medals]) -> None:
    """Record the medals that are about to change, or a save that holds them would count as house rules."""
    earlier = json.loads(EARLIER.read_bytes())
    for key, card in library.section(section).items():
        if (old := to_builtins(card.medals)) != to_builtins(medals[key]):
            known = earlier.setdefault(section, {}).setdefault(key, {}).setdefault("medals", [])
            if old not in known:
                known.append(old)
    EARLIER.write_text(json.dumps(earlier, indent=1) + "\n", "utf-8", newline="\n")


def measure_dungeons(library: Library, games: Mapping[str, int]) -> tuple[str, dict[str, Medals]]:
    rows, medals, cards = [], {}, library.section("dungeons")
    everywhere: dict[str, list[int]] = {bot: [] for bot in games}
    for key in progress(cards, len(cards)):
        played = {bot: [solo(library, key, bot, FIRST_SEED + n) for n in range(games[bot])] for bot in games}
        glory = {bot: [game.glory for game in played[bot]] for bot in games}
        commonest = max(Counter(game.opening for game in played["normal"]).values())
        won = medals[key] = medals_from(glory)
        rows.append(
            [
                f"`{key}`",
                f"`{cards[key].sheet}`",
                " + ".join(map(str, march(library, key))),
                *map(_spread, glory.values()),
                f"{commonest / games['normal']:.0%}",
                f"{won.bronze}, {won.silver}, {won.gold}",
            ]
        )
        for bot in games:
            everywhere[bot] += glory[bot]
    rows.append(["all", "", "", *map(_spread, everywhere.values()), "", ""])
    bots = (f"`{bot}`, {count} games" for bot, count in games.items())
    return table(["Dungeon", "Sheet", "March", *bots, "Same opening", "Medals"], rows), medals


def measure_chapters(library: Library, games: Mapping[str, int]) -> tuple[str, dict[str, Medals]]:
    rows, medals, twists = [], {}, library.section("twists")
    for key in progress(twists, len(twists)):
        glory = {
            bot: [solo(library, key, bot, FIRST_SEED + n, twist=True).glory for n in range(count)]
            for bot, count in games.items()
        }
        won = medals[key] = medals_from(glory)
        shift = won.silver - library.section("dungeons")[key].medals.silver
        rows.append(
            [
                f"`{key}`",
                local(twists[key].name),
                *map(_spread, glory.values()),
                f"{shift:+}".replace("-", "−"),
                f"{won.bronze}, {won.silver}, {won.gold}",
            ]
        )
    bots = (f"`{bot}`, {count} games" for bot, count in games.items())
    return table(["Chapter", "Twist", *bots, "Worth", "Medals"], rows), medals


def measure_cards(library: Library, tables: int) -> tuple[dict[str, list[float]], dict[str, list[float]]]:
    """Return each power's and each objective's glory above the mean of its table, at every table.

    A table is one seed in one dungeon, played once with each power, each paired with a different objective.
    """
    dungeons, objectives = list(library.ids("dungeons")), list(library.ids("objectives"))
    by_power: dict[str, list[float]] = {key: [] for key in library.ids("powers")}
    by_objective: dict[str, list[float]] = {key: [] for key in objectives}
    # Every pairing is played in every dungeon before any is repeated.
    plans = list(product(range(len(objectives)), dungeons))
    for number in progress(range(tables), tables):
        shift, dungeon = plans[number % len(plans)]
        hands = [Keep(objectives[(n + shift) % len(objectives)], power) for n, power in enumerate(by_power)]
        scores = [solo(library, dungeon, "normal", FIRST_SEED + number, hand).glory for hand in hands]
        for hand, glory in zip(hands, scores, strict=True):
            by_power[hand.power].append(glory - fmean(scores))
            by_objective[hand.objective].append(glory - fmean(scores))
    return by_power, by_objective


def _cards_table(by_power: Mapping[str, list[float]], by_objective: Mapping[str, list[float]]) -> str:
    def ranked(worths: Mapping[str, list[float]]) -> Iterable[tuple[str, str]]:
        for key in sorted(worths, key=lambda key: -fmean(worths[key])):
            worth = mean_of(worths[key])
            yield f"`{key}`", f"{worth.mean:+.1f} ± {worth.high - worth.mean:.1f}".replace("-", "−")

    pairs = zip_longest(ranked(by_power), ranked(by_objective), fillvalue=("", ""))
    return table(["Power", "Worth", "Objective", "Worth"], [(*a, *b) for a, b in pairs])


def _spread(glory: Sequence[int]) -> str:
    return f"{fmean(glory):.1f} ({stdev(glory):.0f})"


_Measure = Callable[[Library, Mapping[str, int]], tuple[str, Mapping[str, Medals]]]
# For each measure: its function, its numbers of games, and the file that it sets. Each file is
# named after its section.
_MEASURES: dict[str, tuple[_Measure, Mapping[str, int], Path]] = {
    "dungeons": (measure_dungeons, GAMES, CAMPAIGN),
    "chapters": (measure_chapters, CHAPTER_GAMES, CONTENT / "dungeon" / "twists.yaml"),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=(*_MEASURES, "cards"))
    parser.add_argument("--times", type=positive, default=1, help="play so many times the usual games")
    call, library = parser.parse_args(), load_library()
    if call.what in _MEASURES:
        measure, games, file = _MEASURES[call.what]
        text, medals = measure(library, {bot: count * call.times for bot, count in games.items()})
        note_earlier(library, file.stem, medals)
        file.write_text(with_medals(file.read_text("utf-8"), medals), "utf-8", newline="\n")
    else:
        tables = len(library.ids("dungeons")) * len(library.ids("objectives")) * call.times
        text = f"{_cards_table(*measure_cards(library, tables))}\n\nEach card was played at {tables} tables."
    print(text)
    if call.what == "dungeons":
        put(PAGE, call.what, text)


if __name__ == "__main__":
    main()
