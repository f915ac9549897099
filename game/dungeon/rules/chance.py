"""Draws missions, deals and rolls. Records depend on the order of the calls to the generator."""

from collections.abc import Iterable

from game.dungeon.rules.moves import CARDS_DEALT, Deal, Missions, Roll
from game.dungeon.rules.position import Position
from game.dungeon.rules.rulebook import Rulebook
from game.rules.protocol import Generator


def draw_missions(book: Rulebook, generator: Generator) -> Missions:
    return Missions(_pick(book.missions, book.rules.missions, generator))


def draw_deal(book: Rulebook, position: Position, generator: Generator) -> Deal:
    objectives, powers = dealt(position)
    return Deal(
        _pick(book.objectives.keys() - objectives, CARDS_DEALT, generator),
        _pick(book.powers.keys() - powers, CARDS_DEALT, generator),
    )


def throws(book: Rulebook, generator: Generator) -> list[Roll]:
    """Roll until a roll is allowed, and return all the rolls, with the allowed one last."""
    rolls: list[Roll] = []
    while not rolls or reroll_symbol(book, rolls[-1]):
        rolls.append(Roll(tuple([faces[generator.randrange(len(faces))] for faces in book.digits])))
    return rolls


def reroll_symbol(book: Rulebook, roll: Roll) -> str | None:
    """Return the symbol that came up so often that the dice must be rolled again, if any."""
    shown = [book.faces[face].shows for face in roll.faces]
    for symbol, most in book.rules.roll_again.items():
        if shown.count(symbol) >= most:
            return symbol
    return None


def dealt(position: Position) -> tuple[set[str], set[str]]:
    """Return the objectives and the powers that have been dealt so far."""
    deals = position.deals
    return {key for deal in deals for key in deal.objectives}, {key for deal in deals for key in deal.powers}


def _pick(deck: Iterable[str], count: int, generator: Generator) -> tuple[str, ...]:
    cards = sorted(deck)
    return tuple(cards.pop(generator.randrange(len(cards))) for _ in range(count))
