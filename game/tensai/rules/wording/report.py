"""Describes a position for the command line, as JSON and as text."""

from collections.abc import Sequence

from game.tensai.rules.kinds import Number
from game.tensai.rules.position import Die, Position
from game.tensai.rules.rulebook import NEUTRAL
from game.words import _


def as_keys(position: Position) -> dict[str, object]:
    return {
        "beat": _exact(position.beat),
        "lead": position.lead,
        "referee": position.referee,
        "fallen": sorted(position.fallen),
        "dice": {die.id: die_keys(die) for die in position.dice},
    }


def die_keys(die: Die) -> dict[str, object]:
    return {
        "kind": die.kind.text,
        "face": _exact(die.face),
        "x": die.x,
        "y": die.y,
        "heading": die.heading,
        "due": None if die.side == NEUTRAL else _exact(die.due),
        "pressure": _exact(die.pressure),
    }


def _exact(number: Number) -> int | str:
    return number.numerator if number.denominator == 1 else str(number)


def in_words(position: Position, names: Sequence[str]) -> list[str]:
    if position.lead is None:
        lines = [_("Before the first beat")]
    else:
        lines = [_("Beat {n}; {name} has the lead", n=position.beat, name=names[position.lead])]
    for side, name in enumerate(names):
        lines.append(_("{name}, fallen:", name=name) if side in position.fallen else f"{name}:")
        for die in position.of(side):
            fields = {"face": die.face, "x": die.x, "y": die.y, "due": die.due, "pressure": die.pressure}
            state = _("shows {face} at ({x:.1f}, {y:.1f}), due on {due}, pressure {pressure}", **fields)
            lines.append(f"  {die.id} {die.kind.title} {state}")
    return lines
