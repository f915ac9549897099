"""What each kind of die looks like in each side's colour."""

from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from game.dice.drawing.look import Look
from game.dice.drawing.numerals import numeral
from game.drawing.finishes import Finish
from game.drawing.palette import CARD, NIGHT, WHITE, mix
from game.tensai.rules.kinds import Kind, Number

# Vermilion, blue, amber and violet: four steps of lightness, for those who cannot tell the hues apart.
SIDE_COLOURS: tuple[str, ...] = ("#dc4226", "#4f9ff2", "#f9c440", "#6233a8")

_BRASS, _STONE = "#d2a644", "#9a9a98"
_SOFT_FROM = 40  # mm: a trait that swells a die to this size makes it a soft toy


class _Ink(NamedTuple):
    colour: str
    edge: str  # the groove round the rolled value, which parts it from the edges behind


def inlay(side: int) -> tuple[str, bool]:
    """Return the paint of a side's numbers and edges, and whether the edges are dashed."""
    return NIGHT if side % 4 in (1, 2) else WHITE, side % 4 > 1


@lru_cache(maxsize=256)
def look_of(kind: Kind, side: int, finish: Finish = "ivory") -> Look:
    """Return a kind's look; side -1 is nobody's. Traits show by their effects, so packs' own do too."""
    bare = ("",) * len(kind.solid.faces)
    if kind.neutral:
        return Look(kind.solid, _STONE, bare, gloss=0.1, grain=0.8)
    colour = _STONE if side < 0 else SIDE_COLOURS[side % len(SIDE_COLOURS)]
    soft = any(trait.size and trait.size >= _SOFT_FROM for trait in kind.traits.values())
    paint, dashed = inlay(side)
    body, ink, edges = _materials(kind, colour, paint)
    # Numbers keep inside a soft die's seams.
    size = 0.72 if soft else 1.0
    dotted = kind.faces[-1] >= 9 or len(kind.faces) > 6
    rim = bare[len(kind.faces) :]
    faces = (_face(face, kind.value_times, _Ink(ink.colour, ""), size, dotted) for face in kind.faces)
    headlines = (_face(face, kind.value_times, ink, size, False) for face in kind.faces)
    look = Look(kind.solid, body, (*faces, *rim), finish, metal=kind.shoves, headlines=(*headlines, *rim))
    if soft:
        seam = _stitches(mix(body, ink.colour, 0.7), mix(body, NIGHT, 0.4))
        trim = seam if len(kind.solid.faces) == 6 else ""
        return replace(look, gloss=0.0, roundness=0.5, grain=0.55, trim=trim)
    if kind.coin:  # Its raised ring tells it from a die with many faces.
        look = replace(look, trim=_ring(edges))
    return replace(look, edges=edges, dashed=dashed)


def _materials(kind: Kind, colour: str, ink: str) -> tuple[str, _Ink, str]:
    """Return the colours of a die's body, numerals and edges. Brass and ivory keep their own body."""
    if kind.shoves or kind.value_times > 1:
        body, deep = _BRASS if kind.shoves else CARD, mix(colour, NIGHT, 0.6 if ink == NIGHT else 0.35)
        return body, _Ink(mix(deep, NIGHT, 0.5), mix(body, WHITE, 0.5)), deep
    # The groove of an engraved number lies in shade where its paint is pale, and catches the lamp where dark.
    return colour, _Ink(ink, mix(colour, WHITE, 0.3) if ink == NIGHT else mix(colour, NIGHT, 0.4)), ink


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


def _ring(colour: str) -> str:
    milled = 'stroke-width="5" stroke-dasharray="3 4"'
    return f'<circle cx="48" cy="48" r="43" fill="none" stroke="{colour}" {milled}/>'


def _stitches(thread: str, crease: str) -> str:
    seam = '<rect x="11" y="11" width="74" height="74" rx="17" fill="none" stroke-linecap="round" '
    return (
        f'{seam}stroke="{crease}" stroke-width="3.4" opacity=".4"/>'
        f'{seam}stroke="{thread}" stroke-width="1.4" stroke-dasharray="3.6 3.81"/>'
    )
