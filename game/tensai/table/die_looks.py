"""What each kind of die looks like in each side's colour."""

from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from game.dice.drawing.look import Look
from game.dice.drawing.numerals import numeral
from game.drawing.finishes import Finish, chosen_finish
from game.drawing.palette import CARD, NIGHT, WHITE, mix
from game.tensai.rules.kinds import Kind, Number

# Vermilion, blue, amber and violet: four steps of lightness, for those who cannot tell the hues apart.
SIDE_COLOURS: tuple[str, ...] = ("#dc4226", "#4f9ff2", "#f9c440", "#6233a8")

_BRASS, _BRIGHT_BRASS, _DARK_BRASS = "#d2a644", "#fff0b8", "#2e1d04"
_STEEL, _STONE = "#d5d9de", "#9a9a98"
_SOFT_FROM = 40  # mm: a trait that swells a die to this size makes it a soft toy


class _Ink(NamedTuple):
    colour: str
    edge: str  # the groove round the rolled value, which parts it from the edges behind


def inlay(side: int) -> tuple[str, bool]:
    """Return the paint of a side's numbers and edges, and whether the edges are dashed."""
    return NIGHT if side % 4 in (1, 2) else WHITE, side % 4 > 1


def look_of(kind: Kind, side: int, finish: Finish | None = None) -> Look:
    """Return a kind's look, in this finish or else in the player's; side -1 is nobody's.

    A special die is the same in every finish. Traits show by their effects, so packs' own do too.
    """
    return _look_of(kind, side, finish or chosen_finish())


@lru_cache(maxsize=256)
def _look_of(kind: Kind, side: int, finish: Finish) -> Look:
    bare = ("",) * len(kind.solid.faces)
    if kind.neutral:
        return Look(kind.solid, _STONE, bare, "stone")
    colour = _STONE if side < 0 else SIDE_COLOURS[side % len(SIDE_COLOURS)]
    soft = any(trait.size and trait.size >= _SOFT_FROM for trait in kind.traits.values())
    paint, dashed = inlay(side)
    look = Look(kind.solid, colour, bare, finish, edges=paint, dashed=dashed)
    # The groove of an engraved number lies in shade where its paint is pale, and catches the lamp where dark.
    ink = _Ink(paint, mix(colour, WHITE, 0.3) if paint == NIGHT else mix(colour, NIGHT, 0.4))
    under = ""
    if kind.shoves:
        look = replace(look, body=_BRASS, finish="brass", edges=_BRIGHT_BRASS, dashed=False)
        look = replace(look, trim=_rivets() if len(bare) == 6 else "")
        under = _enamel(colour, dashed)
    elif kind.value_times > 1 and not soft:
        look = replace(look, finish="ivory", panel=CARD)
        ink = _Ink(mix(colour, NIGHT, 0.75), CARD)
    elif (
        finish == "metal"
    ):  # Steel and enamel, since Gold's dice would pass for brass if they shone all over.
        look = replace(look, body=_STEEL, panel=colour)
    if soft:
        seam = _stitches(mix(colour, paint, 0.7), mix(colour, NIGHT, 0.4)) if len(bare) == 6 else ""
        look = Look(kind.solid, look.body if kind.shoves else colour, bare, "plush", roundness=0.5, trim=seam)
    elif kind.coin:  # Its raised ring tells it from a die with many faces.
        look = replace(look, trim=_ring(paint))
    # Numbers keep inside a soft die's seams.
    size = 0.72 if soft else 1.0
    dotted = kind.faces[-1] >= 9 or len(kind.faces) > 6
    rim = bare[len(kind.faces) :]
    faces = (under + _face(face, kind.value_times, _Ink(ink.colour, ""), size, dotted) for face in kind.faces)
    headlines = (under + _face(face, kind.value_times, ink, size, False) for face in kind.faces)
    return replace(look, faces=(*faces, *rim), headlines=(*headlines, *rim))


def _face(value: Number, times: int, ink: _Ink, size: float, dotted: bool) -> str:
    if value.denominator == 1:
        text = str(value)
        # Turned over, these read as other numbers.
        if dotted and set(text) <= set("689") and text != text[::-1].translate(str.maketrans("69", "96")):
            text += "."
        art = numeral(text, ink.colour, height=64 if len(text) == 1 else 58, edge=ink.edge)
    else:
        art = _fraction(value, ink)
    if times > 1:
        art = f'<g transform="translate(7.7 -4) scale(.84)">{art}</g>'
        art += numeral(f"×{times}", ink.colour, centre=(48, 76), height=23, edge=ink.edge)
    shift = 48 * (1 - size)
    return f'<g transform="translate({shift:.1f} {shift:.1f}) scale({size})">{art}</g>'


def _fraction(value: Number, ink: _Ink) -> str:
    bar = '<path d="M29 48H67" stroke="{}" stroke-width="{}" stroke-linecap="round"/>'
    return (
        (bar.format(ink.edge, 10) if ink.edge else "")
        + numeral(str(value.numerator), ink.colour, centre=(48, 25), height=35, edge=ink.edge)
        + numeral(str(value.denominator), ink.colour, centre=(48, 71), height=35, edge=ink.edge)
        + bar.format(ink.colour, 4.5)
    )


def _enamel(colour: str, dashed: bool) -> str:
    """Return the round inlay by which a brass die shows its side. Its dark rim shows even on Gold's."""
    disc = '<circle cx="48" cy="48" r="{}" fill="{}" {}/>'
    dashes = f'stroke="{_DARK_BRASS}" stroke-width="7" stroke-dasharray="11 11.5"' if dashed else ""
    return disc.format(43, _DARK_BRASS, dashes) + disc.format(38, colour, "")


def _rivets() -> str:
    return "".join(
        f'<circle cx="{x}" cy="{y}" r="5.5" fill="{_BRIGHT_BRASS}" stroke="{_DARK_BRASS}" stroke-width="2"/>'
        for x in (9, 87)
        for y in (9, 87)
    )


def _ring(colour: str) -> str:
    milled = 'stroke-width="5" stroke-dasharray="3 4"'
    return f'<circle cx="48" cy="48" r="43" fill="none" stroke="{colour}" {milled}/>'


def _stitches(thread: str, crease: str) -> str:
    seam = '<rect x="11" y="11" width="74" height="74" rx="17" fill="none" stroke-linecap="round" '
    return (
        f'{seam}stroke="{crease}" stroke-width="3.4" opacity=".4"/>'
        f'{seam}stroke="{thread}" stroke-width="1.4" stroke-dasharray="3.6 3.81"/>'
    )
