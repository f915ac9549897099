"""Describes dice, beats and chances in words."""

from fractions import Fraction

from game.tensai.rules.kinds import Number
from game.tensai.rules.position import Die, Position
from game.tensai.rules.rulebook import NEUTRAL, Rulebook
from game.words import _

# With a plain slash, Japanese reads a beat of 1/4 as the first of four.
_FRACTIONS = {"1/2": "½", "1/4": "¼", "3/4": "¾"}
_ABOVE, _BELOW = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹"), str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")


def die_name(book: Rulebook, id: str) -> str:
    piece = book.piece[id]
    if piece.side == NEUTRAL:
        return _("the {die}", die=piece.kind.title)
    return _("{name}'s {die}", name=book.setup.players[piece.side].name, die=piece.kind.title)


def distinct_die_name(book: Rulebook, position: Position, die: Die) -> str:
    """Return a die's name, adding its face if its side has another die of the same kind."""
    if sum(other.kind.title == die.kind.title for other in position.of(die.side)) < 2:
        return die_name(book, die.id)
    return _("{die} (showing {face})", die=die_name(book, die.id), face=die.face)


def beat_name(beat: Number) -> str:
    """Write a beat as a mixed number, since 115/12 is hard to place between 9 and 10 at a glance."""
    whole, part = divmod(beat, 1)
    if not part:
        return str(whole)
    written = (
        _FRACTIONS.get(str(part))
        or f"{str(part.numerator).translate(_ABOVE)}⁄{str(part.denominator).translate(_BELOW)}"
    )
    return f"{whole or ''}{written}"


def percentage(chance: Fraction) -> int:
    """Round a chance to whole percent, giving 0 only if it is impossible and 100 only if it is certain."""
    return max(1, min(99, round(100 * chance))) if 0 < chance < 1 else round(100 * chance)
