"""Which days' games have been played, as the saves and the statistics tell."""

import functools
from collections.abc import Callable, Iterable
from contextlib import suppress
from datetime import date

from game.packs.fields import fold
from game.scenes.daily import streaks
from game.scenes.daily.game_interface import dailies
from game.scenes.daily.streaks import DAY
from game.scenes.daily.targets import Finish
from game.storage.statistics.summary import Summary, with_blank_names
from game.storage.statistics.totals import endings
from game.words import _

_DAYS_BACK = 3660
_LOOKALIKES = str.maketrans("OILZ", "0112", " -ー")


def today() -> date:
    return date.today()


def open_days(now: date) -> list[date]:
    """Return the days that can be played, the latest first. Tomorrow is today for a friend further east."""
    return [now + DAY - back * DAY for back in range(_DAYS_BACK)]


@functools.lru_cache(maxsize=4)
def _days_by_seed(seed: Callable[[date], int], now: date) -> dict[int, date]:
    return {seed(day): day for day in reversed(open_days(now))}


def day_of(game: Summary) -> date | None:
    """Return the day whose daily game this is, if it is one."""
    daily = dailies().get(game.game)
    seed = daily and daily.seed_of(game)
    return _days_by_seed(daily.seed, today()).get(seed) if daily and seed is not None else None


def day_with_code(text: str) -> date:
    """Return the day of a code, which may stand among a friend's other words. Raises ValueError."""
    typed, offered = _normalised(text), list(dailies().values())
    for day in open_days(today()):
        if any(daily.code(day).translate(_LOOKALIKES) in typed for daily in offered):
            return day
    raise ValueError(_("No day has this code. If it is not a daily game's, enter it under Set up a game."))


def _normalised(text: str) -> str:
    return fold(text.replace("ー", "-")).upper().translate(_LOOKALIKES)


def finish_of(game: Summary) -> Finish:
    winners = tuple(at for at, seat in enumerate(game.seats) if seat.won)
    return Finish(tuple(seat.score for seat in game.seats), (0,) if game.solo else winners)


def earns_star(game: Summary, target: Finish | None) -> bool:
    """Return whether a game was unaided, was not lost, and ended at least as well as a bot's."""
    return not game.marks and finish_of(game).matches(target)


class PlayedDays:
    def __init__(self, games: Iterable[Summary]) -> None:
        self._tries: dict[tuple[str, int], list[Summary]] = {}
        self.kept: set[date] = set()  # the days that count for a streak
        offered = dailies()
        for game in games:
            if (daily := offered.get(game.game)) and (seed := daily.seed_of(game)) is not None:
                self._tries.setdefault((game.game, seed), []).append(game)
                for ending in game.endings:
                    with suppress(ValueError):  # A file may name a day that no calendar has.
                        days = streaks.near(date.fromisoformat(ending.played[:10]))
                        self.kept.update(day for day in days if daily.seed(day) == seed)

    def tries(self, game: str, day: date) -> list[Summary]:
        return self._tries.get((game, dailies()[game].seed(day)), [])

    def best(self, game: str, day: date, *targets: Finish | None) -> Summary | None:
        """Return the best try, even if its end was undone. A player with no name gets the default one."""
        return max(
            map(with_blank_names, endings(self.tries(game, day))),
            key=lambda it: (sum(earns_star(it, target) for target in targets), finish_of(it).rank),
            default=None,
        )
