"""Standing orders: the tip that a die makes by itself, for as long as nothing is at stake."""

from typing import Literal, NamedTuple

from game.geometry.vectors import Point
from game.tensai.rules import beats, odds
from game.tensai.rules.kinds import Kind
from game.tensai.rules.position import Die, Phase, Position
from game.tensai.rules.rulebook import Rulebook
from game.tensai.rules.tipping import Landing, enemies, near
from game.words import _


class Order(NamedTuple):
    """To march to a spot, to hold one, or to advance on whichever enemy is nearest."""

    kind: Literal["march", "hold", "advance"]
    spot: Point = (0.0, 0.0)


ADVANCE = Order("advance")
_RESTING = 1.5  # mm of ground that an advancing die gives up to rest one beat less


def is_quick(kind: Kind) -> bool:
    """Whether such a die tips several times within a beat, as a fraction die does."""
    return kind.faces[-1] < 1


def has_attack(book: Rulebook, position: Position, die: Die) -> bool:
    return any(odds.blows(book, position, way) for way in beats.ways(book, position, die))


def obey(book: Rulebook, position: Position, die: Die, order: Order) -> Landing | None:
    """A due die's tip under an order. None if it can attack, or a risk would end its march or its side."""

    def cost(way: Landing) -> float:
        rest = _RESTING * float(way.after.face) if order.kind == "advance" else 0
        return _distance(book, position, way.after, order) + rest

    ways = sorted(beats.ways(book, position, die), key=cost)
    if not ways or has_attack(book, position, die):
        return None
    if order.kind == "march" and not odds.march(book, position, die, order.spot):
        return None
    # Only a march has somewhere to be; other dice lose nothing by stepping aside.
    tried = ways[:1] if order.kind == "march" else ways
    risks = [odds.any_loss(odds.dangers_after(book, position, way)) for way in tried]
    if min(risks) and (order.kind == "march" or not odds.losses_to_spare(book, position, die.side)):
        return None
    return tried[risks.index(min(risks))]


def is_forced(book: Rulebook, position: Position, die: Die) -> bool:
    """Whether a due die has one way to go, and no due friend so near that their order might matter."""
    friends = near(position.due(die.side), die, 2 * die.kind.sweep)
    others = any(beats.can_move(book, position, friend) for friend in friends)
    return not others and len(beats.ways(book, position, die)) == 1


def best_blow(book: Rulebook, position: Position, ways: list[Landing]) -> Landing:
    """The move that is best at a glance: by its chance less its risk, then any attack, then the approach."""

    def worth(way: Landing) -> tuple[float, bool, float]:
        blows, risk = (
            odds.blows(book, position, way),
            odds.any_loss(odds.dangers_after(book, position, way)),
        )
        return (
            float(odds.any_removal(blows) - risk),
            bool(blows),
            -_distance(book, position, way.after, ADVANCE),
        )

    return max(ways, key=worth)


def why_not_march(book: Rulebook, position: Position, die: Die, spot: Point) -> str | None:
    if book.field.beyond(spot) > 0:
        return _("That is off the table")
    if position.phase is not Phase.TIP or die not in position.due(position.seat):
        return None
    if has_attack(book, position, die):
        return _("This die can attack: choose its tip with an arrow")
    if not odds.march(book, position, die, spot):
        return _("No tip takes the die nearer to that spot")
    if not obey(book, position, die, Order("march", spot)):
        return _("That way is dangerous: choose this die's tip with an arrow")
    return None


def _distance(book: Rulebook, position: Position, die: Die, order: Order) -> float:
    foes = [(it.x, it.y) for it in position.dice if enemies(die, it) and it.side not in position.fallen]
    goals = (order.kind == "advance" and foes) or [order.spot]
    return min(book.field.distance((die.x, die.y), spot) for spot in goals)
