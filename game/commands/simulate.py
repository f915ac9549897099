"""`inkdice simulate`: bots play many games."""

import argparse
import json
import sys
import time
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from game.bots.matches import play_out
from game.bots.players import LADDERS
from game.commands.calls import Commands, add_game_arguments, positive, seats, setup_for
from game.packs.library import Library
from game.packs.problems import BadFile, Problem
from game.playthrough.games import GAMES, Setup, load_library
from game.playthrough.playthrough import Playthrough
from game.playthrough.records import AnyPlaythrough, Scribe
from game.playthrough.saves import write_whole
from game.playthrough.seed import fresh_seed
from game.protocol import Result
from game.words import _


class Outcome(NamedTuple):
    result: Result
    moves: int
    record: str


class Match(NamedTuple):
    """What all the games of one call share."""

    game: str
    library: Library
    keep_records: bool

    def play(self, start: tuple[Setup, int]) -> Outcome:
        playthrough: AnyPlaythrough = Playthrough(GAMES[self.game], start[0], self.library, start[1])
        result = play_out(playthrough)
        return Outcome(
            result, len(playthrough.steps), Scribe(playthrough).text() if self.keep_records else ""
        )


def register(commands: Commands) -> None:
    parser = commands.add_parser("simulate", help=_("let bots play many games"))
    add_game_arguments(parser)
    parser.add_argument("--players", required=True, metavar="BOT,...", help=_("a bot for each seat"))
    parser.add_argument("--games", type=positive, default=100, metavar="N", help=_("how many games (100)"))
    parser.add_argument("--jobs", type=positive, default=1, metavar="N", help=_("how many processes (1)"))
    parser.add_argument("--save", type=Path, metavar="DIR", help=_("write each game's record here"))
    parser.add_argument("--json", action="store_true", help=_("print the result as JSON"))
    parser.set_defaults(run=run)


def run(call: argparse.Namespace) -> int:
    from tqdm import tqdm  # Slow to import, and no other command needs it.

    players = seats(call.players, LADDERS[call.game])
    library = load_library(call.pack)
    first = fresh_seed() if call.seed is None else call.seed
    starts = [(setup_for(call, players, library, seed), seed) for seed in range(first, first + call.games)]
    wins, scores, moves = [0.0] * len(players), [0] * len(players), 0
    began = time.perf_counter()
    outcomes = _outcomes(Match(call.game, library, call.save is not None), starts, call.jobs)
    progress = tqdm(outcomes, total=call.games, unit="game", leave=False, disable=not sys.stderr.isatty())
    for seed, outcome in enumerate(progress, first):
        moves += outcome.moves
        for seat, score in enumerate(outcome.result.scores):
            scores[seat] += score
        for seat in outcome.result.winners:
            wins[seat] += 1 / len(outcome.result.winners)
        if call.save:
            _save(call.save / f"{call.game}-{seed}.yaml", outcome.record)
    seconds = round(time.perf_counter() - began, 4)
    rows = [
        {"bot": player.bot, "wins": round(won / call.games, 6), "mean_score": round(score / call.games, 3)}
        for player, won, score in zip(players, wins, scores, strict=True)
    ]
    if call.json:
        print(
            json.dumps(
                {"games": call.games, "moves": moves, "seconds": seconds, "seed": first, "players": rows}
            )
        )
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
    for seat, row in enumerate(rows, 1):
        print(_("seat {seat}  {bot:<7} wins {wins:6.1%}  mean score {mean_score:.1f}", seat=seat, **row))
    return 0


def _outcomes(match: Match, starts: Sequence[tuple[Setup, int]], jobs: int) -> Iterator[Outcome]:
    """In the order of `starts`, however many processes play them."""
    jobs = min(jobs, len(starts), 60)
    if jobs == 1:
        yield from map(match.play, starts)
        return
    import multiprocessing

    with multiprocessing.get_context("spawn").Pool(jobs, _join, (match,)) as pool:
        yield from pool.imap(_play_in_worker, starts, chunksize=max(1, len(starts) // (jobs * 50)))


_match: Match


def _join(match: Match) -> None:
    """Each worker is sent the library once."""
    global _match
    _match = match


def _play_in_worker(start: tuple[Setup, int]) -> Outcome:
    return _match.play(start)


def _save(path: Path, record: str) -> None:
    try:
        write_whole(path, record)
    except OSError as error:
        raise BadFile(
            Problem(str(path), 1, _("cannot be written: {why}", why=error.strerror or error))
        ) from None
