"""Standing orders, under which a die tips by itself until the player has something to decide."""

from fractions import Fraction
from typing import Literal, NamedTuple

from game.geometry.vectors import Point
from game.tensai.rules import beats
from game.tensai.rules.analysis import odds
from game.tensai.rules.analysis.combinations import combination
from game.tensai.rules.encirclement import encircled_by
from game.tensai.rules.engine import TensaiEngine
from game.tensai.rules.kinds import Kind
from game.tensai.rules.position import Die, Phase, Position
from game.tensai.rules.rulebook import Rulebook
from game.tensai.rules.tipping import Landing, enemies, near
from game.words import _


class Order(NamedTuple):
    """An order to march to a spot, to hold a spot, or to advance on the nearest enemy."""

    kind: Literal["march", "hold", "advance"]
    spot: Point = (0.0, 0.0)


ADVANCE = Order("advance")
_RESTING = 1.5  # mm of progress that an advancing die gives up in order to wait one beat less


def is_quick(kind: Kind) -> bool:
    """Return whether this kind of die tips several times in a beat, as a fraction die does."""
    return kind.faces[-1] < 1


def has_attack(engine: TensaiEngine, position: Position, die: Die) -> bool:
    """Return whether a due die has a tip that could remove an enemy, encircle one, or set up a friend's blow.

    Any other attack has a chance of 0%, and is not worth stopping for.
    """
    book = engine.book
    for way in beats.ways(book, position, die):
        blows = odds.blows(book, position, way)
        if (
            odds.any_removal_chance(blows)
            or any(enemies(die, other) for other in encircled_by(book, position, way))
            or (blows and combination(engine, position, way))
        ):
            return True
    return False


def obey(engine: TensaiEngine, position: Position, die: Die, order: Order) -> Landing | None:
    """Return the tip that a due die makes under an order, or None if the player should choose.

    The player chooses when the die `has_attack`, when a march has arrived or would put a die at risk, and
    when every tip risks the fall of its side.
    """
    book = engine.book

    def cost(way: Landing) -> float:
        rest = _RESTING * float(way.after.face) if order.kind == "advance" else 0
        return _distance(book, position, way.after, order) + rest

    ways = sorted(beats.ways(book, position, die), key=cost)
    if not ways or has_attack(engine, position, die):
        return None
    if order.kind == "march" and not odds.march(book, position, die, order.spot):
        return None
    # A marching die must keep to its path; other dice lose nothing by stepping aside.
    tried = ways[:1] if order.kind == "march" else ways
    risks = [_risk(book, position, way) for way in tried]
    if min(risks) and (order.kind == "march" or not odds.losses_to_spare(book, position, die.side)):
        return None
    return tried[risks.index(min(risks))]


def is_forced(book: Rulebook, position: Position, die: Die) -> bool:
    """Return whether a due die has only one move, and no due friend is so near that their order matters."""
    friends = near(position.due(die.side), die, 2 * die.kind.sweep)
    others = any(beats.can_move(book, position, friend) for friend in friends)
    return not others and len(beats.ways(book, position, die)) == 1


def best_blow(book: Rulebook, position: Position, ways: list[Landing]) -> Landing:
    """Return the move with the best chance of a removal less its risk.

    Ties go to attacks, then to advances.
    """

    def worth(way: Landing) -> tuple[float, bool, float]:
        blows = odds.blows(book, position, way)
        return (
            float(odds.any_removal_chance(blows) - _risk(book, position, way)),
            bool(blows),
            -_distance(book, position, way.after, ADVANCE),
        )

    return max(ways, key=worth)


def why_not_march(engine: TensaiEngine, position: Position, die: Die, spot: Point) -> str | None:
    book = engine.book
    if book.field.beyond(spot) > 0:
        return _("That is off the table")
    if position.phase is not Phase.TIP or die not in position.due(position.seat):
        return None
    if has_attack(engine, position, die):
        return _("This die can attack: choose its tip with an arrow")
    if not odds.march(book, position, die, spot):
        return _("No tip takes the die nearer to that spot")
    if not obey(engine, position, die, Order("march", spot)):
        return _("That way is dangerous: choose this die's tip with an arrow")
    return None


def _risk(book: Rulebook, position: Position, way: Landing) -> Fraction:
    """Return the chance that a move costs its side a die, which is certain if it encircles one of them."""
    if any(die.side == way.after.side for die in encircled_by(book, position, way)):
        return Fraction(1)
    return odds.loss_chance(odds.dangers_after(book, position, way))


def _distance(book: Rulebook, position: Position, die: Die, order: Order) -> float:
    foes = [(it.x, it.y) for it in position.dice if enemies(die, it) and it.side not in position.fallen]
    goals = (order.kind == "advance" and foes) or [order.spot]
    return min(book.field.distance((die.x, die.y), spot) for spot in goals)
