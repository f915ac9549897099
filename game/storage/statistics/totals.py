"""Bests, tallies and means, worked out from the summaries of finished games."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import product
from typing import Literal

from game.rules.medals import MEDALS, Medal
from game.storage.statistics.summary import Seat, Summary

Outcome = Literal["won", "drawn", "lost"]
Pairing = tuple[str, str, str]  # a game, and two people's names


def endings(games: Iterable[Summary]) -> list[Summary]:
    """Return every ending of these games, even undone ones, since what was once won stays won."""
    return [ending for game in games for ending in game.endings]


def best_medal(games: Iterable[Summary]) -> Medal | None:
    return max((game.medal for game in games if game.medal), key=MEDALS.index, default=None)


def sets_bests(game: Summary) -> bool:
    return game.solo and not game.marks


def bests(games: Iterable[Summary]) -> dict[str, Summary]:
    """Return the solo game that first reached each map's highest score, by the map's fingerprint."""
    counted = list(filter(sets_bests, endings(games)))
    # A game whose map is not known goes with the first that has its id.
    maps = {game.id: game.map for game in reversed(counted) if game.map}
    found: dict[str, Summary] = {}
    for game in counted:
        map = game.map or maps.get(game.id, game.id)
        if map not in found or game.score > found[map].score:
            found[map] = game
    return found


def best_on(games: Iterable[Summary], id: str, map: str) -> int | None:
    """Return the best score on the map with this id and fingerprint."""
    there = endings(game for game in games if game.is_on(id, map))
    return max((game.score for game in there if sets_bests(game)), default=None)


def before(games: Sequence[Summary], record: str) -> Sequence[Summary]:
    """Return the games that ended before the one with this record."""
    return games[: next((at for at, game in enumerate(games) if game.record == record), len(games))]


def is_try(game: Summary) -> bool:
    """Say whether a game counts on a map with fixed dice, where second tries may set a best."""
    return game.solo and set(game.marks) <= {"retry"}


def best_before(games: Sequence[Summary], game: Summary, coded: bool) -> tuple[int | None, bool]:
    """Return the earlier best on a game's map, and whether the game beats it."""
    counts = is_try if coded else sets_bests
    there = endings(other for other in before(games, game.record) if other.is_on(game.id, game.map or ""))
    best = max((other.score for other in (*there, *game.endings[:-1]) if counts(other)), default=None)
    return best, counts(game) and (best is None or game.score > best)


def against_bots(
    games: Iterable[Summary], kind: str, person: str | None = None
) -> dict[str, Counter[Outcome]]:
    """Count the outcomes against the best-placed bot of each level.

    They are those of the person named, or else of the best-placed person in each game.
    """
    tallies: dict[str, Counter[Outcome]] = {}
    for game in games:
        places: dict[str | None, tuple[bool, int]] = {}
        for seat in sorted(game.seats, key=_place) if game.game == kind else ():
            if seat.bot or person in (None, seat.name):
                places[seat.bot] = _place(seat)
        ours = places.pop(None, None)
        for bot, theirs in places.items():
            if bot and ours:
                tallies.setdefault(bot, Counter())[_outcome(ours, theirs)] += 1
    return tallies


def seats_of(game: Summary, person: str | None) -> list[Seat]:
    """Return the seats of the person with this name, or of every person if the name is None."""
    return [seat for seat in game.seats if not seat.bot and person in (None, seat.name)]


def people(games: Iterable[Summary]) -> list[str]:
    """Return everybody's name, from the most games played to the fewest."""
    counts = Counter(seat.name for game in games for seat in seats_of(game, None) if seat.name)
    return [name for name, _count in counts.most_common()]


def against_people(games: Sequence[Summary], person: str | None) -> dict[Pairing, Counter[Outcome]]:
    """Count the outcomes for the first person of each pair, with the pair that played most first.

    If no person is named, every pair is listed once.
    """
    order = {name: rank for rank, name in enumerate(people(games))}
    tallies: dict[Pairing, Counter[Outcome]] = {}
    for game in games:
        for one, other in product(seats_of(game, person), seats_of(game, None)):
            if one.name != other.name and (person or order.get(one.name, -1) < order.get(other.name, -1)):
                tally = tallies.setdefault((game.game, one.name, other.name), Counter())
                tally[_outcome(_place(one), _place(other))] += 1
    return dict(sorted(tallies.items(), key=lambda pair: -pair[1].total()))


def line_means(games: Iterable[Summary], kind: str, person: str | None) -> tuple[int, dict[str, float]]:
    """Return how many of a person's games are comparable with the expert's, and each line's mean in them."""
    alike = (game for game in games if game.game == kind and game.standard and sets_bests(game))
    scores = [seat.lines for game in alike for seat in seats_of(game, person) if seat.lines]
    lines = dict.fromkeys(line for score in scores for line in score)
    return len(scores), {line: sum(score.get(line, 0) for score in scores) / len(scores) for line in lines}


def running_mean(scores: Sequence[int], span: int) -> list[float]:
    windows = (scores[max(0, end - span) : end] for end in range(1, len(scores) + 1))
    return [sum(window) / len(window) for window in windows]


def _outcome(ours: tuple[bool, int], theirs: tuple[bool, int]) -> Outcome:
    return "won" if ours > theirs else "lost" if ours < theirs else "drawn"


def _place(seat: Seat) -> tuple[bool, int]:
    return seat.won, 0 if seat.won else seat.score
