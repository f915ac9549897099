"""What the summaries of finished games add up to."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Literal

from game.storage.summary import Seat, Summary

Outcome = Literal["won", "drawn", "lost"]


def sets_bests(game: Summary) -> bool:
    return game.solo and not game.marks


def bests(games: Iterable[Summary]) -> dict[str, Summary]:
    """For each map, by its id, the solo game that first reached the highest score there."""
    found: dict[str, Summary] = {}
    for game in filter(sets_bests, games):
        if game.id not in found or game.score > found[game.id].score:
            found[game.id] = game
    return found


def before(games: Sequence[Summary], record: str) -> Sequence[Summary]:
    """The games that had ended when the one with this record did."""
    return games[: next((at for at, game in enumerate(games) if game.record == record), len(games))]


def is_try(game: Summary) -> bool:
    """Whether a game counts where the dice are always the same, and second tries are therefore allowed."""
    return game.solo and set(game.marks) <= {"retry"}


def best_of_tries(games: Iterable[Summary], id: str) -> int | None:
    return max((game.score for game in games if game.id == id and is_try(game)), default=None)


def best_before(games: Sequence[Summary], game: Summary, coded: bool) -> tuple[int | None, bool]:
    """The best that stood on a game's map, and whether the game takes its place."""
    counts = is_try if coded else sets_bests
    rivals = (other for other in before(games, game.record) if other.id == game.id and counts(other))
    best = max((other.score for other in rivals), default=None)
    return best, counts(game) and (best is None or game.score > best)


def against_bots(games: Iterable[Summary], kind: str) -> dict[str, Counter[Outcome]]:
    """Outcomes by level of bot. In each game the best-placed person meets each level's best-placed bot."""
    tallies: dict[str, Counter[Outcome]] = {}
    for game in games:
        places: dict[str | None, tuple[bool, int]] = {}
        for seat in sorted(game.seats, key=_place) if game.game == kind else ():
            places[seat.bot] = _place(seat)
        ours = places.pop(None, None)
        for bot, theirs in places.items():
            if bot and ours:
                tally = tallies.setdefault(bot, Counter())
                tally["won" if ours > theirs else "lost" if ours < theirs else "drawn"] += 1
    return tallies


def running_mean(scores: Sequence[int], span: int) -> list[float]:
    windows = (scores[max(0, end - span) : end] for end in range(1, len(scores) + 1))
    return [sum(window) / len(window) for window in windows]


def _place(seat: Seat) -> tuple[bool, int]:
    return seat.won, 0 if seat.won else seat.score
