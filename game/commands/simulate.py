"""`inkdice simulate`: bots play many games."""

import argparse
import json
import os
import signal
import sys
import time
from collections import defaultdict
from collections.abc import Generator, Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from game.bots.bot_turns import GameTooLong, play_out
from game.bots.estimates import Estimate, mean_of, share_of
from game.bots.own_bots import OwnBot, OwnBotClass
from game.commands.arguments import (
    Commands,
    UsageError,
    add_game_arguments,
    own_bots,
    path_argument,
    positive,
    progress,
    seats,
    seed_decides_setup,
    setup_for,
)
from game.commands.house_rules import announce, house_rule_keys, house_rule_lines
from game.commands.pack_loading import add_pack_folder_flag, whole_pack_folder
from game.commands.parallel_map import WorkerDied, in_order
from game.games import GAMES, Game
from game.packs.files import unwritable
from game.packs.library import Key, Library
from game.packs.notices import give_notice
from game.packs.problems import BadFile, Problem, one_line
from game.playthrough.house_rules import house_rules
from game.playthrough.playthrough import Playthrough
from game.playthrough.records import MOST_MOVES, AnyPlaythrough, RecordWriter
from game.playthrough.seed import fresh_seed
from game.rules.protocol import Result
from game.rules.setups import Setup
from game.storage.atomic_files import contents, write_new
from game.words import _, language, listed, ngettext
from game.words.catalogue import choose_language


class Outcome(NamedTuple):
    result: Result
    moves: int
    record: str
    house_rules: list[Key]
    process: int
    seconds: float


@dataclass
class Batch:
    """What all the games of one call share."""

    game: Game
    library: Library
    keep_records: bool
    own: dict[int, str]  # by seat, the addresses of the programmer's bots

    def __post_init__(self) -> None:
        self._classes: dict[str, OwnBotClass] = {}  # Each process runs their files once.
        self._house_rules: dict[Setup, list[Key]] = {}
        self._language = language()  # A worker starts without it.

    def play(self, start: tuple[Setup, int]) -> Outcome:
        if language() != self._language:
            choose_language(self._language)
        self._classes = self._classes or {address: OwnBotClass(address) for address in set(self.own.values())}
        began = time.perf_counter()
        playthrough: AnyPlaythrough = Playthrough(self.game, start[0], self.library, start[1])
        for seat, address in self.own.items():
            playthrough.bots[seat] = OwnBot(self._classes[address], playthrough, seat)
        result = play_out(playthrough)
        seconds = time.perf_counter() - began
        record = RecordWriter(playthrough).text() if self.keep_records else ""
        if start[0] not in self._house_rules:
            self._house_rules[start[0]] = house_rules(playthrough.kind, start[0], self.library)
        return Outcome(
            result, len(playthrough.steps), record, self._house_rules[start[0]], os.getpid(), seconds
        )


def register(commands: Commands) -> None:
    parser = commands.add_parser("simulate", help=_("let bots play many games"))
    add_game_arguments(parser)
    parser.add_argument(
        "--players",
        required=True,
        metavar="BOT,...",
        help=_("a bot for each seat; FILE.py:CLASS is one of your own"),
    )
    parser.add_argument("--games", type=positive, default=100, metavar="N", help=_("how many games (100)"))
    parser.add_argument(
        "--jobs",
        type=positive,
        default=_cores(),
        metavar="N",
        help=_("how many processes; else one for each core"),
    )
    parser.add_argument("--save", type=path_argument, metavar="DIR", help=_("write each game's record here"))
    parser.add_argument("--json", action="store_true", help=_("print the result as JSON"))
    add_pack_folder_flag(parser)
    parser.set_defaults(run=run)


def run(call: argparse.Namespace) -> int:
    own = own_bots(call.players)
    players = seats(call.players, GAMES[call.game].bots(), own)
    packs = whole_pack_folder(call.pack, call.pack_folder)
    library = packs.library
    first = fresh_seed() if call.seed is None else call.seed
    seeds = range(first, first + call.games)
    first_setup = setup_for(call, players, library, first)  # Refuses a wrong call before any process starts.
    same = None if seed_decides_setup(call) else first_setup
    starts = ((same or setup_for(call, players, library, seed), seed) for seed in seeds)
    rules: dict[Key, None] = {}  # The seed may pick another dungeon, with other bosses, for each game.
    results, moves, busy = [], 0, defaultdict[int, float](float)
    outcomes = _outcomes(
        Batch(GAMES[call.game], library, call.save is not None, own), starts, call.games, call.jobs
    )
    terminate = signal.signal(signal.SIGTERM, lambda number, _frame: sys.exit(128 + number))
    try:
        for seed, outcome in enumerate(progress(outcomes, call.games), first):
            moves += outcome.moves
            busy[outcome.process] += outcome.seconds
            results.append(outcome.result)
            announce([key for key in outcome.house_rules if key not in rules], library)
            rules |= dict.fromkeys(outcome.house_rules)
            if call.save:
                _save(call.save / f"{call.game}-{seed}.yaml", outcome.record)
    except GameTooLong as endless:
        cause = _(
            "the game with seed {seed} had no end in {most:,} moves; give the army a lower beat_limit",
            seed=endless.args[0],
            most=MOST_MOVES,
        )
        raise UsageError(cause) from None
    except WorkerDied:
        lost = _(
            "a worker process died, perhaps for want of memory; {n} of {games} games were played",
            n=len(results),
            games=call.games,
        )
        print(f"inkdice: {lost}", file=sys.stderr)
        return 1
    finally:
        outcomes.close()
        signal.signal(signal.SIGTERM, terminate)
    seconds = round(max(busy.values()), 6)
    wins = [
        share_of([(seat in it.winners) / len(it.winners) for it in results]) for seat in range(len(players))
    ]
    scores = [mean_of([result.scores[seat] for result in results]) for seat in range(len(players))]
    rows = list(zip((own.get(seat, it.bot) for seat, it in enumerate(players)), wins, scores, strict=True))
    if call.json:
        totals = {"games": call.games, "moves": moves, "seconds": seconds, "seed": first}
        content = {"packs": list(map(str, packs.loaded)), **house_rule_keys(list(rules))}
        print(json.dumps({**totals, **content, "players": [_player_keys(*row) for row in rows]}))
        return 0
    print(
        ngettext(
            "{n} game from seed {seed}: {moves} moves in {s:.2f} s",
            "{n} games from seed {seed}: {moves} moves in {s:.2f} s",
            call.games,
            seed=first,
            moves=moves,
            s=seconds,
        )
    )
    if packs.loaded:
        print(one_line(_("Packs: {names}", names=listed([pack.name for pack in packs.loaded]))))
    for line in house_rule_lines(list(rules), library):
        print(one_line(line))
    for seat, (bot, won, score) in enumerate(rows, 1):
        # One game shows no spread, so it has no intervals.
        figures = {"wins": won, "score": score} if call.games > 1 else {"wins": won.mean, "score": score.mean}
        if len(rows) == 1:  # A lone player always wins.
            print(_("seat {seat}  {bot:<7} mean score {score:.1f}", seat=seat, bot=bot, **figures))
        else:
            print(
                _(
                    "seat {seat}  {bot:<7} wins {wins:.1%}  mean score {score:.1f}",
                    seat=seat,
                    bot=bot,
                    **figures,
                )
            )
    if call.games > 1:
        print(_("In brackets: 95% confidence intervals"))
    return 0


def _player_keys(bot: str | None, wins: Estimate, score: Estimate) -> dict[str, object]:
    return {
        "bot": bot,
        "wins": round(wins.mean, 6),
        "wins_interval": [round(end, 6) for end in wins[1:]],
        "mean_score": round(score.mean, 3),
        "score_interval": [round(end, 3) for end in score[1:]],
    }


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _outcomes(
    batch: Batch, starts: Iterable[tuple[Setup, int]], games: int, jobs: int
) -> Generator[Outcome, None, None]:
    """Each game's outcome, in the order of `starts`, however many processes play them."""
    jobs = min(jobs, games, 60)
    if jobs == 1:
        yield from map(batch.play, starts)
    else:
        yield from in_order(batch.play, starts, jobs, min(100, 1 + games // (jobs * 200)))


def _save(path: Path, record: str) -> None:
    """Write a record without replacing any file. Raises BadFile."""
    try:
        if path.is_file() and contents(path) == record.encode("utf-8", "replace"):
            return
        written = write_new(path, record)
    except OSError as error:
        raise BadFile(unwritable(path, error)) from None
    if written != path:
        cause = _("this file is left as it is, and the record is saved as {name}", name=written.name)
        give_notice(Problem(str(path), 1, cause))
