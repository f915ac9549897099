"""Writes a position of a game as a puzzle or a scenario that needs no other pack.

The side that is to tip becomes the player, and the others follow it in their order.
"""

import functools
from collections.abc import Iterable, Sequence

from msgspec.structs import asdict, replace

from game.packs.library import Library
from game.playthrough.library import shipped_library
from game.tensai.rules.kinds import Number
from game.tensai.rules.position import Die, Position
from game.tensai.rules.rulebook import NEUTRAL, Rulebook
from game.tensai.rules.schema import (
    FIELDS,
    MOST_PLACED,
    RULES,
    SCENARIOS,
    SOLIDS,
    STYLES,
    TRAITS,
    Moment,
    Opponent,
    Options,
    Puzzle,
    Scenario,
    Standing,
)
from game.words import _

_LONGEST_STEM = 55  # An id has 64 characters at most, and nine are added.


class Copies:
    """What a game takes from packs, under new ids that end in `mark`, so that it can go into another pack."""

    def __init__(self, book: Rulebook, mark: str) -> None:
        own, shipped = book.library, shipped_library()
        dice = [text.split() for text in book.setup.dice]
        solids = {it[0] for it in dice if own[SOLIDS][it[0]] != shipped[SOLIDS].get(it[0])}
        # A trait may name the solids that it goes on, so one on a copied solid is copied too.
        traits = {
            key
            for solid, *keys in dice
            for key in keys
            if solid in solids or own[TRAITS][key] != shipped[TRAITS].get(key)
        }
        self._mark, self._solids, self._traits, self.field = mark, solids, traits, book.options.field
        sections: dict[str, dict[str, object]] = {
            SOLIDS.name: {
                self._id(key): replace(it, name=it.name or key)
                for key, it in own[SOLIDS].items()
                if key in solids
            },
            TRAITS.name: {self._id(key): replace(own[TRAITS][key], kinds=()) for key in sorted(traits)},
        }
        if self.field and (field := own[FIELDS][self.field]) != shipped[FIELDS].get(self.field):
            self.field = self._id(self.field)
            sections[FIELDS.name] = {self.field: replace(field, listed=False)}
        self.sections = {section: held for section, held in sections.items() if held}

    @functools.cached_property
    def library(self) -> Library:
        """All that somebody has who has no other pack."""
        return shipped_library().with_definitions(self.sections)

    def kind(self, die: Die) -> str:
        solid = self._id(die.kind.name) if die.kind.name in self._solids else die.kind.name
        return " ".join([solid, *(self._id(it) if it in self._traits else it for it in die.kind.traits)])

    def kinds(self, dice: Iterable[Die]) -> tuple[str, ...]:
        return tuple(map(self.kind, dice))

    def _id(self, key: str) -> str:
        return f"{key[:_LONGEST_STEM]}-{self._mark}"


def why_no_battle(book: Rulebook, position: Position) -> str:
    """Return why a position cannot be saved, or an empty text if it can."""
    usual = shipped_library()[RULES]["tensai"]
    if replace(book.rules, armies=usual.armies, lead_die=usual.lead_die) != usual:
        return _("A house rule changes the rules of this game, so it would play differently for a friend.")
    if position.fallen:
        return _("A side has fallen already. Open the replay, and choose an earlier position.")
    return ""


def why_no_puzzle(book: Rulebook, position: Position) -> str:
    if book.seats > 2:
        return _("A puzzle has two sides, and this game has {n}. You can make a battle of it.", n=book.seats)
    if max(len(position.of(side)) for side in (0, 1, NEUTRAL)) > MOST_PLACED:
        return _(
            "A puzzle has at most {n} dice a side. Choose a later position, or make a battle.", n=MOST_PLACED
        )
    return why_no_battle(book, position)


def as_puzzle(book: Rulebook, position: Position, copies: Copies) -> Puzzle:
    """Return the position as a puzzle on beat 1. Its goal, to win in one tip, is there to be replaced."""

    def line(die: Die) -> str:
        text = f"{copies.kind(die)} showing {die.face} at {die.x} {die.y} turned {die.heading}"
        if die.side == NEUTRAL:
            return text
        return f"{text} due {die.due - position.beat + 1}" + f" pressure {die.pressure}" * bool(die.pressure)

    me, them, options = position.seat, 1 - position.seat, book.options
    mine, theirs, blanks = (tuple(map(line, position.of(side))) for side in (me, them, NEUTRAL))
    # If they have tipped first in this beat, the lead passes at its end, which is the same as having it now.
    leads = position.lead == me or them in position.tipped or bool(position.due(them))
    return Puzzle(
        "fall",
        "",
        mine,
        theirs,
        tips=1,
        lead="mine" if leads else "theirs",
        blanks=blanks,
        table=options.table,
        field=copies.field,
        encircle=options.encircle,
        margin=options.margin,
        field_scale=options.field_scale,
    )


def seats_from(book: Rulebook, first: int) -> list[int]:
    return [(first + n) % book.seats for n in range(book.seats)]


def usual_style(book: Rulebook, seat: int) -> str:
    """Return the shipped style that plays most like this seat's player."""
    styles, bot = shipped_library()[STYLES], book.setup.players[seat].bot
    if seat in book.opponents and book.opponents[seat].style in styles:
        return book.opponents[seat].style
    return min(styles, key=lambda key: _unlikeness(key, bot or "normal"))


def _unlikeness(key: str, bot: str) -> tuple[bool, int]:
    style = shipped_library()[STYLES][key]
    return style.bot != bot, sum(it is not None for it in asdict(style.weights).values())


def as_scenario(
    book: Rulebook, position: Position, copies: Copies, name: str, opponents: Sequence[tuple[str, str]]
) -> Scenario:
    """`opponents` has a name and a style for each. Stars go by accuracy, which is fair in any position."""
    seats, blanks = seats_from(book, position.seat), position.of(NEUTRAL)
    mine, *others = (position.of(seat) for seat in seats)
    start = {
        f"{letter}{n}": Standing(
            str(die.face),
            (die.x, die.y),
            die.heading,
            1 if die.side == NEUTRAL else _written(die.due),
            _written(die.pressure),
        )
        for letter, dice in (*zip("abcd", (mine, *others), strict=False), ("n", blanks))
        for n, die in enumerate(dice, 1)
    }
    options = replace(Options(**asdict(book.options)), obstacles=copies.kinds(blanks), field=copies.field)
    tipped = tuple(map(seats.index, position.tipped))
    return Scenario(
        name,
        copies.kinds(mine),
        tuple(Opponent(*who, copies.kinds(dice)) for who, dice in zip(opponents, others, strict=True)),
        accuracy=next(it.accuracy for it in shipped_library()[SCENARIOS].values() if it.accuracy),
        start=start,
        options=options,
        moment=Moment(_written(position.beat), seats.index(position.lead or 0), tipped),
    )


def _written(number: Number) -> int | str:
    return int(number) if number.denominator == 1 else str(number)
