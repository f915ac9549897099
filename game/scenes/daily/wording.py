"""Days and results in words, and the lines for a friend."""

from collections.abc import Mapping
from datetime import date

from game.games import GAMES
from game.rules.players import bot_name
from game.rules.setups import played_with
from game.scenes.daily.game_interface import dailies
from game.scenes.daily.played_days import earns_star, finish_of
from game.scenes.daily.targets import Finish
from game.storage.statistics.summary import Summary
from game.words import _, figure

_SQUARES = 10


def month_words(day: date) -> str:
    return _("{month} {year}", month=_month(day), year=day.year)


def day_words(day: date) -> str:
    return _("{day} {month} {year}", day=day.day, month=_month(day), year=day.year)


def weekdays() -> list[str]:
    return _("Mon Tue Wed Thu Fri Sat Sun").split()


def _month(day: date) -> str:
    months = _("January February March April May June July August September October November December")
    return months.split()[day.month - 1]


def streak_words(days: int) -> str:
    return _("{n}-day streak", n=days)


def finish_words(game: str, finish: Finish) -> str:
    if finish.solo:
        return GAMES[game].screens().score_words(finish.scores[0])
    if finish.lost:
        return _("Lost")
    scores = _(
        "{ours} to {theirs}",
        ours=GAMES[game].screens().score_words(finish.scores[0]),
        theirs=figure(max(finish.scores[1:])),
    )
    return _("Won, {scores}", scores=scores) if finish.lead else _("Drew, {scores}", scores=scores)


def need(target: Finish) -> str:
    """Say in brief what the least result is that earns a star."""
    if target.solo:
        return figure(target.scores[0])
    if target.lead > 1:
        return _("Win by {n}", n=target.lead)
    return _("Win") if target.lead else _("Draw")


def verdict(best: Summary, target: Finish) -> str:
    ours = finish_of(best)
    if ours.lost and target.lost:
        return _("The expert lost too")
    if ours.rank > target.rank:
        return _("Ahead of the expert, with help") if best.marks else _("You beat the expert!")
    if ours.rank == target.rank:
        return _("Level with the expert, with help") if best.marks else _("You equalled the expert!")
    if ours.solo or ours.lead:
        return _("{n} short of the expert", n=target.rank - ours.rank)
    return _("The expert did better")


def share(finish: Finish, most: int) -> float:
    """Return how full a result's bar is, where `most` is the highest rank that is shown."""
    return max(0, finish.rank / max(1, most))


def for_a_friend(
    game: str, day: date, best: Summary | None, targets: Mapping[str, Finish | None], streak: int
) -> list[str]:
    daily, target = dailies()[game], targets["expert"]
    lines = [f"Ink & Dice · {daily.name()} · {day_words(day)}"]
    results = [(best.seats[0].name, finish_of(best))] if best else []
    results += [(bot_name("expert"), target)] if target else []
    for who, finish in results:
        full = int(_SQUARES * share(finish, max(it.rank for _who, it in results)))
        words = _("{who}: {score}", who=who, score=finish_words(game, finish))
        lines.append(f"{'■' * full}{'□' * (_SQUARES - full)} {words}")
    if best and (stars := sum(earns_star(best, it) for it in targets.values())):
        lines[1] += " " + "★" * stars
    remarks = played_with(best.marks) if best else "", streak_words(streak) if streak > 1 else ""
    return [*lines, *filter(None, remarks), _("Code: {code}", code=daily.code(day))]
