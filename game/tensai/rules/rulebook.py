"""The content of one game, looked up once and arranged for play."""

from typing import NamedTuple

from game.packs.library import Library
from game.tensai.rules.kinds import Kind, kind_of
from game.tensai.rules.schema import RULES, SCENARIOS, STYLES
from game.tensai.rules.setup import Setup, field_of

NEUTRAL = -1


class Piece(NamedTuple):
    """A die that has not been placed on the table yet."""

    id: str
    side: int
    kind: Kind


class Rulebook:
    """A game's rules and pieces, from a set-up and a library that have passed their checks."""

    def __init__(self, setup: Setup, library: Library) -> None:
        self.setup, self.options, self.library = setup, setup.options, library
        self.at_once = setup.options.encircle == "at-once"
        self.seats = len(setup.players)
        self.colours = {NEUTRAL: NEUTRAL, **dict(enumerate(setup.colours))}  # by side, for drawing it
        self.rules = library[RULES]["tensai"]
        self.scenario = library[SCENARIOS][setup.scenario] if setup.scenario else None
        self.opponents = dict(enumerate(self.scenario.opponents, 1)) if self.scenario else {}  # by seat
        self.styles = {seat: library[STYLES][it.style] for seat, it in self.opponents.items()}
        self.field = field_of(setup.options, library)
        self.radius = self.field.radius
        kinds = {text: kind_of(text, library) for text in dict.fromkeys((*setup.dice, self.rules.lead_die))}
        self.lead_die = kinds[self.rules.lead_die]
        armies = [(chr(ord("a") + seat), seat, side.army) for seat, side in enumerate(setup.players)]
        self.pieces = tuple(
            Piece(f"{letter}{n}", side, kinds[text])
            for letter, side, army in (*armies, ("n", NEUTRAL, setup.options.obstacles))
            for n, text in enumerate(army, 1)
        )
        self.widest = max(kind.reach for kind in kinds.values())
        self.piece = {piece.id: piece for piece in self.pieces}
        self.obstacles = tuple(piece.id for piece in self.pieces if piece.side == NEUTRAL)
