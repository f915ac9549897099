"""Checks reviews of the bots' games with dice that the reviews did not use.

Run it as `python -m tools.measuring.review_accuracy GAME`.
"""

import argparse
import time
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import fmean
from typing import Any

from game.bots.bot_turns import play_out
from game.bots.estimates import mean_of
from game.coach import reviewing
from game.coach.review import Decision, Review, decision
from game.commands.arguments import seats
from game.commands.review import in_words
from game.dungeon.commands.options import add_option_flags, options_asked_for
from game.dungeon.new_game import dungeon_setup
from game.games import GAMES
from game.packs.library import Library
from game.playthrough.library import load_library
from game.playthrough.playthrough import Playthrough
from game.playthrough.records import AnyPlaythrough, RecordWriter
from game.tensai.new_game import preset_army_setup

_LEVELS = ("easy", "normal", "expert")
_FIRST_SEED = 900_000

_Figures = Iterator[tuple[str, float]]  # each is a row's name and one sample for it


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("--games", type=int, default=10)
    parser.add_argument("--level", choices=_LEVELS, default="normal", help="the bot that is reviewed")
    parser.add_argument(
        "--rival", choices=_LEVELS, help="otherwise none in the dungeon, and normal in Tensai"
    )
    parser.add_argument("--seed", type=int, default=_FIRST_SEED)
    parser.add_argument("--army")
    parser.add_argument("--samples", type=int, default=60, help="the coach's continuations of each line")
    parser.add_argument("--endings", type=int, default=0, help="games that normal plays out from each line")
    parser.add_argument("--write", type=Path, metavar="DIR", help="save each game's record and review there")
    add_option_flags(parser)
    call = parser.parse_args()
    library, rows, times = load_library(), defaultdict(list), []
    for seed in range(call.seed, call.seed + call.games):
        game, seat = _played(call, library, seed)
        review, first, whole = _timed_review(game, seat)
        times.append((first, whole))
        figures = list(_shares(review))
        for mistake in review.costliest:
            made = decision(game, *mistake)
            figures += _claims(game, made, call.samples) if call.samples else ()
            figures += _endings(game, seat, made, call.endings) if call.endings else ()
        for stretch in (it.stretch for it in review.appraisals if it.cleared and call.samples):
            figures += _cleared(game, decision(game, stretch, reviewing.judged(game, stretch)), call.samples)
        for name, figure in figures:
            rows[name].append(figure)
        if call.write:
            _write(call.write / f"{call.game}-{seed}", game, seat, review)
    for name, samples in rows.items():
        mean = mean_of(samples)
        print(f"{name:<64}{mean.mean:8.1f} ± {mean.high - mean.mean:<5.1f} n = {len(samples)}")
    firsts, wholes = zip(*times, strict=True)
    print(f"Seconds: mean {fmean(wholes):.1f}, most {max(wholes):.1f}, begun within {max(firsts):.1f}.")


def _played(call: argparse.Namespace, library: Library, seed: int) -> tuple[AnyPlaythrough, int]:
    """Return a finished game, and the seat to review."""
    rival = call.rival or ("normal" if call.game == "tensai" else None)
    seat, table = (seed % 2, [rival]) if rival else (0, [])
    table.insert(seat, call.level)
    players = seats(",".join(table), _LEVELS)
    setup = (
        dungeon_setup(library, players, seed, options=options_asked_for(call))
        if call.game == "dungeon"
        else preset_army_setup(library, players, call.army)
    )
    game: AnyPlaythrough = Playthrough(GAMES[call.game], setup, library, seed)
    play_out(game)
    return game, seat


def _timed_review(game: AnyPlaythrough, seat: int) -> tuple[Review, float, float]:
    """Return the review, and the processor time until its graph began and until it was done."""
    began = time.process_time()
    review = reviewing.carry_on(game, seat, reviewing.carry_on(game, seat, None))
    first = time.process_time() - began
    while not review.done:
        review = reviewing.carry_on(game, seat, review)
    return review, first, time.process_time() - began


def _unit(game: AnyPlaythrough) -> int:
    return 100 if game.kind.coaching().measure == "chance" else 1


def _shares(review: Review) -> _Figures:
    for name, worth in (*review.shares.items(), ("margin of error", review.margin)):
        yield f"A game's {name}", worth * (100 if review.is_chance else 1)
    yield "Mistakes shown", len(review.costliest)
    yield "Mistakes not borne out", sum(it.cleared for it in review.appraisals)


def _claims(game: AnyPlaythrough, made: Decision, samples: int) -> _Figures:
    """Compare what a card claims with the coach's continuations on another set of dice."""
    advice, view, unit = made.advice, reviewing.view_before(game, made.start), _unit(game)
    assert advice.explanation
    gap, measured = reviewing.coach_of(game).measure(view, made.played, advice.moves, 1, samples)
    yield "Cost claimed", unit * advice.cost
    yield "Cost measured", unit * gap
    yield "Cost: size of one card's error", unit * abs(advice.cost - gap)
    yield "Cards whose better line is better again, %", 100 * (gap > 0)
    named = sum(finding.cost for finding in advice.explanation.findings)
    yield "Share of the cost shown that the named parts account for, %", 100 * min(1, named / advice.cost)
    yield "Cards where that is more than half, %", 100 * (named > advice.cost / 2)
    for finding in advice.explanation.findings:
        played, better = measured.get(finding.topic, (0, 0))
        claimed = finding.better - finding.played
        again = (better - played) * (1 if claimed > 0 else -1)
        yield "Causes that keep half of their claimed difference, %", 100 * (again >= abs(claimed) / 2)
        # A finding does not say whether its figures are shares, so a mean that stays below 1 counts as one.
        if all(0 <= figure <= 1 for figure in (finding.played, finding.better, played, better)):
            yield "Difference in frequency claimed, %", 100 * abs(claimed)
            yield "Difference in frequency measured, %", 100 * again
            errors = abs(finding.played - played), abs(finding.better - better)
            yield "Frequency: size of one figure's error, %", 100 * fmean(errors)


def _cleared(game: AnyPlaythrough, made: Decision, samples: int) -> _Figures:
    """Measure a decision that the review suspected and then let pass."""
    view = reviewing.view_before(game, made.start)
    gap = reviewing.coach_of(game).measure(view, made.played, made.advice.moves, 1, samples)[0]
    yield "Not borne out: cost suspected", _unit(game) * made.advice.cost
    yield "Not borne out: cost measured", _unit(game) * gap


def _endings(game: AnyPlaythrough, seat: int, made: Decision, endings: int) -> _Figures:
    """Measure a cost without the coach, by playing both lines to the end of the game."""

    def outcome(line: Sequence[Any], seed: int) -> float:
        trial, turn_end = game.copy(seed), game.kind.turn_end
        trial.rewind(made.start)
        trial.play(*line)
        if turn_end is not None and turn_end not in line and trial.allows(turn_end):
            trial.play(turn_end)
        trial.bots = {each: game.kind.bots()["normal"](game.engine) for each in range(len(game.names))}
        result = play_out(trial)
        return (seat in result.winners) / len(result.winners) if _unit(game) > 1 else result.scores[seat]

    seeds = (hash((game.seed, made.start, ending)) for ending in range(endings))
    gaps = (outcome(made.advice.moves, seed) - outcome(made.played, seed) for seed in seeds)
    yield "Cost measured at the end of the game", _unit(game) * fmean(gaps)


def _write(stem: Path, game: AnyPlaythrough, seat: int, review: Review) -> None:
    stem.parent.mkdir(parents=True, exist_ok=True)
    stem.with_suffix(".yaml").write_bytes(RecordWriter(game).file_content())
    lines = [f"Seat {seat}", *in_words(game, seat, review, None), ""]
    stem.with_suffix(".txt").write_text("\n".join(lines), "utf-8")


if __name__ == "__main__":
    main()
