"""Days and results in words, and the lines for a friend."""

from datetime import date

from game.rules.players import bot_name
from game.rules.setups import played_with
from game.scenes.daily.diary import finish_of
from game.scenes.daily.kind import DAILIES
from game.scenes.screens import SCREENS
from game.storage.summary import Summary
from game.storage.targets import Finish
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
    if len(finish.scores) == 1:
        return SCREENS[game].score_words(finish.scores[0])
    scores = _(
        "{ours} to {theirs}",
        ours=SCREENS[game].score_words(finish.scores[0]),
        theirs=figure(max(finish.scores[1:])),
    )
    if 0 not in finish.winners:
        return _("Lost, {scores}", scores=scores)
    return (
        _("Won, {scores}", scores=scores) if len(finish.winners) == 1 else _("Drew, {scores}", scores=scores)
    )


def verdict(best: Summary, target: Finish) -> str:
    ours, theirs = finish_of(best).rank, target.rank
    if ours > theirs:
        return _("Ahead of the expert, with help") if best.marks else _("You beat the expert!")
    if ours == theirs:
        return _("Level with the expert")
    if ours[0] < theirs[0]:
        return _("The expert did better")
    return _("{n} short of the expert", n=theirs[1] - ours[1])


def share(finish: Finish, most: int) -> float:
    """How full a result's bar is: alone, against `most`; among rivals, against all that is left."""
    whole = most if len(finish.scores) == 1 else sum(finish.scores)
    return max(0, min(1, finish.scores[0] / max(1, whole)))


def for_a_friend(game: str, day: date, best: Summary | None, target: Finish | None, streak: int) -> list[str]:
    daily = DAILIES[game]
    lines = [f"Ink & Dice · {daily.name()} · {day_words(day)}"]
    results = [(best.seats[0].name, finish_of(best))] if best else []
    results += [(bot_name("expert"), target)] if target else []
    for who, finish in results:
        full = int(_SQUARES * share(finish, max(it.scores[0] for _who, it in results)))
        words = _("{who}: {score}", who=who, score=finish_words(game, finish))
        lines.append(f"{'■' * full}{'□' * (_SQUARES - full)} {words}")
    remarks = played_with(best.marks) if best else "", streak_words(streak) if streak > 1 else ""
    return [*lines, *filter(None, remarks), _("Code: {code}", code=daily.code(day))]
