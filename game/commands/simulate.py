"""`inkdice simulate`: bots play many games."""

import argparse
import json
import os
import signal
import time
from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from game.bots.figures import Estimate, mean_of, share_of
from game.bots.matches import Endless, play_out
from game.bots.players import LADDERS
from game.commands.calls import (
    Commands,
    WrongCall,
    add_game_arguments,
    place,
    positive,
    progress,
    seats,
    seed_decides_setup,
    setup_for,
)
from game.commands.loading import Packs
from game.packs.files import unwritable
from game.packs.library import Library
from game.packs.problems import BadFile
from game.playthrough.games import GAMES, Setup
from game.playthrough.playthrough import Playthrough
from game.playthrough.records import MOST_MOVES, AnyPlaythrough, Scribe
from game.playthrough.seed import fresh_seed
from game.protocol import Result
from game.whole_files import write_whole
from game.words import _


class Outcome(NamedTuple):
    result: Result
    moves: int
    record: str
    process: int
    seconds: float


class Match(NamedTuple):
    """What all the games of one call share."""

    game: str
    library: Library
    keep_records: bool

    def play(self, start: tuple[Setup, int]) -> Outcome:
        began = time.perf_counter()
        playthrough: AnyPlaythrough = Playthrough(GAMES[self.game], start[0], self.library, start[1])
        result = play_out(playthrough)
        seconds = time.perf_counter() - began
        record = Scribe(playthrough).text() if self.keep_records else ""
        return Outcome(result, len(playthrough.steps), record, os.getpid(), seconds)


def register(commands: Commands) -> None:
    parser = commands.add_parser("simulate", help=_("let bots play many games"))
    add_game_arguments(parser)
    parser.add_argument("--players", required=True, metavar="BOT,...", help=_("a bot for each seat"))
    parser.add_argument("--games", type=positive, default=100, metavar="N", help=_("how many games (100)"))
    parser.add_argument(
        "--jobs",
        type=positive,
        default=_cores(),
        metavar="N",
        help=_("how many processes; else one for each core"),
    )
    parser.add_argument("--save", type=place, metavar="DIR", help=_("write each game's record here"))
    parser.add_argument("--json", action="store_true", help=_("print the result as JSON"))
    parser.set_defaults(run=run)


def run(call: argparse.Namespace) -> int:
    players = seats(call.players, LADDERS[call.game])
    library = Packs(call.pack).library_for(lambda library: setup_for(call, players, library, 0))
    first = fresh_seed() if call.seed is None else call.seed
    seeds = range(first, first + call.games)
    same = None if seed_decides_setup(call) else setup_for(call, players, library, first)
    starts = ((same or setup_for(call, players, library, seed), seed) for seed in seeds)
    results, moves, busy = [], 0, defaultdict[int, float](float)
    outcomes = _outcomes(Match(call.game, library, call.save is not None), starts, call.games, call.jobs)
    try:
        for seed, outcome in enumerate(progress(outcomes, call.games), first):
            moves += outcome.moves
            busy[outcome.process] += outcome.seconds
            results.append(outcome.result)
            if call.save:
                _save(call.save / f"{call.game}-{seed}.yaml", outcome.record)
    except Endless as endless:
        cause = _(
            "the game with seed {seed} had no end in {most:,} moves; give the army a lower beat_limit",
            seed=endless.args[0],
            most=MOST_MOVES,
        )
        raise WrongCall(cause) from None
    seconds = round(max(busy.values()), 6)
    wins = [
        share_of([(seat in it.winners) / len(it.winners) for it in results]) for seat in range(len(players))
    ]
    scores = [mean_of([result.scores[seat] for result in results]) for seat in range(len(players))]
    rows = list(zip((player.bot for player in players), wins, scores, strict=True))
    if call.json:
        totals = {"games": call.games, "moves": moves, "seconds": seconds, "seed": first}
        print(json.dumps({**totals, "players": [_player_keys(*row) for row in rows]}))
        return 0
    print(
        _(
            "{n} games from seed {seed}: {moves} moves in {s:.2f} s",
            n=call.games,
            seed=first,
            moves=moves,
            s=seconds,
        )
    )
    for seat, (bot, won, score) in enumerate(rows, 1):
        print(
            _(
                "seat {seat}  {bot:<7} wins {wins:.1%}  mean score {score:.1f}",
                seat=seat,
                bot=bot,
                wins=won,
                score=score,
            )
        )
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


def _outcomes(match: Match, starts: Iterable[tuple[Setup, int]], games: int, jobs: int) -> Iterator[Outcome]:
    """In the order of `starts`, however many processes play them."""
    jobs = min(jobs, games, 60)
    if jobs == 1:
        yield from map(match.play, starts)
        return
    import multiprocessing

    with multiprocessing.get_context("spawn").Pool(jobs, _join, (match,)) as pool:
        yield from pool.imap(_play_in_worker, starts, chunksize=min(100, 1 + games // (jobs * 200)))


_match: Match


def _join(match: Match) -> None:
    """Each worker is sent the library once."""
    global _match
    _match = match
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the parent, which ends the pool.


def _play_in_worker(start: tuple[Setup, int]) -> Outcome:
    return _match.play(start)


def _save(path: Path, record: str) -> None:
    try:
        write_whole(path, record)
    except OSError as error:
        raise BadFile(unwritable(path, error)) from None
