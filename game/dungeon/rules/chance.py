"""Drawing missions, deals and rolls. The order of the calls to the generator is part of the record format."""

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
    """Every throw up to the one that stands."""
    rolls: list[Roll] = []
    while not rolls or spoiler(book, rolls[-1]):
        rolls.append(Roll(tuple([faces[generator.randrange(len(faces))] for faces in book.digits])))
    return rolls


def spoiler(book: Rulebook, roll: Roll) -> str | None:
    """The symbol that came up so often that the roll must be made again."""
    shown = [book.faces[face].shows for face in roll.faces]
    for symbol, most in book.rules.roll_again.items():
        if shown.count(symbol) >= most:
            return symbol
    return None


def dealt(position: Position) -> tuple[set[str], set[str]]:
    """The objectives and powers that have left their decks."""
    deals = position.deals
    return {key for deal in deals for key in deal.objectives}, {key for deal in deals for key in deal.powers}


def _pick(deck: Iterable[str], count: int, generator: Generator) -> tuple[str, ...]:
    cards = sorted(deck)
    return tuple(cards.pop(generator.randrange(len(cards))) for _ in range(count))
