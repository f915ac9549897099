"""What a game can say about a result and a mistake. These are facts of the rules, not estimates."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.coach.protocol import Finding
from game.games import Game
from game.playthrough.records import AnyPlaythrough
from game.words import _, figure


class Commentary(NamedTuple):
    # Given a finished game, a seat and any rival to compare with, it tells how the result came about.
    account: Callable[[AnyPlaythrough, int, int | None], list[str]] = lambda game, seat, rival: []
    points: Callable[[str], str] = lambda written: _("{n} points", n=written)
    tally: Callable[[int, int], str] = lambda own, other: _(
        "{own} to {other}", own=figure(own), other=figure(other)
    )
    even_luck: float = 1.0  # luck of less than this, either way, is called even
    # Given an idea and its finding in each of several mistakes, it says in one sentence what they share.
    lesson: Callable[[str, Sequence[Finding]], str] = lambda idea, findings: findings[0].text
    # Given an idea, it returns a title for the habit and a sentence of advice.
    habit: Callable[[str], tuple[str, str]] = lambda idea: (idea, "")


def commentary(game: Game) -> Commentary:
    return game.commentary() or Commentary()


def tenths(share: float) -> int:
    """Return a share as a count out of ten. Only what never happened is 0, and what always did is 10."""
    return round(10 * share) if share in (0, 1) else min(9, max(1, round(10 * share)))
