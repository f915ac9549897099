"""What each kind of die looks like in each side's colour."""

from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from game.dice.drawing.look import Look
from game.dice.drawing.numerals import numeral
from game.dice.drawing.sprite import die_picture, resting_pose
from game.drawing.box import Box
from game.drawing.finishes import Finish, chosen_finish
from game.drawing.palette import CARD, CREAM, NIGHT, WHITE, mix
from game.tensai.rules.kinds import Kind, Number
from game.tensai.rules.position import Die
from game.tensai.rules.rulebook import NEUTRAL, Rulebook
from game.ui.canvas import Canvas

# Vermilion, blue, amber and violet: four steps of lightness, for those who cannot tell the hues apart.
SIDE_COLOURS: tuple[str, ...] = ("#dc4226", "#4f9ff2", "#f9c440", "#6233a8")

_BRASS, _BRIGHT_BRASS, _DARK_BRASS = "#d2a644", "#fff0b8", "#2e1d04"
_STEEL, _STONE = "#bcc6d2", "#9a9a98"
_SOFT_FROM = 40  # mm: a trait that swells a die to this size makes it a soft toy


class _Ink(NamedTuple):
    colour: str
    edge: str  # the groove round the rolled value, which parts it from the edges behind


def side_colour(book: Rulebook, die: Die) -> str:
    colour = book.colours[die.side]
    return SIDE_COLOURS[colour] if colour >= 0 else CREAM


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
    if kind.neutral:
        return Look(kind.solid, _STONE, ("",) * len(kind.solid.faces), "stone")
    colour = _STONE if side < 0 else SIDE_COLOURS[side % len(SIDE_COLOURS)]
    paint, dashed = inlay(side)
    look = _unnumbered(kind, colour, finish, paint, dashed)
    # The groove of an engraved number lies in shade where its paint is pale, and catches the lamp where dark.
    ink = _Ink(paint, mix(colour, WHITE, 0.3) if paint == NIGHT else mix(colour, NIGHT, 0.4))
    # A plain ground round each number keeps a pattern or a frame away from it.
    flat = _Ink(paint, colour if look.material.tones else "")
    if kind.value_times > 1:  # Its numbers stand on plates of ivory.
        ink = flat = _Ink(mix(colour, NIGHT, 0.85), CARD)
    enamel = _enamel(colour, dashed) if kind.shoves else ""
    # On a triangle the enamel or the plate is smaller, or it would hide the body.
    share = 0.88 if (enamel or kind.value_times > 1) and len(kind.solid.faces[0]) == 3 else 1.0
    size = 0.72 if look.finish == "plush" else 1.0  # Numbers keep inside the seams.
    dotted = kind.faces[-1] >= 9 or len(kind.faces) > 6
    times, rim = kind.value_times, look.faces[len(kind.faces) :]
    faces = (_shrunk(enamel + _face(face, times, flat, dotted), size * share) for face in kind.faces)
    headlines = (_shrunk(enamel + _face(face, times, ink, False), size) for face in kind.faces)
    return replace(look, faces=(*faces, *rim), headlines=(*headlines, *rim))


def _unnumbered(kind: Kind, colour: str, finish: Finish, paint: str, dashed: bool) -> Look:
    """Return a side's die with bare faces."""
    bare = ("",) * len(kind.solid.faces)
    if any(trait.size and trait.size >= _SOFT_FROM for trait in kind.traits.values()):
        seam = _stitches(mix(colour, paint, 0.7), mix(colour, NIGHT, 0.4)) if len(bare) == 6 else ""
        return Look(kind.solid, colour, bare, "plush", roundness=0.5, trim=seam)
    ring = _ring(paint) if kind.coin else ""  # It tells a coin from a die with many faces.
    if kind.shoves:
        trim = _rivets() if len(bare) == 6 else ring
        return Look(kind.solid, _BRASS, bare, "brass", trim=trim, edges=_BRIGHT_BRASS)
    look = Look(kind.solid, colour, bare, finish, trim=ring, edges=paint, dashed=dashed)
    if kind.value_times > 1:
        return replace(look, finish="ivory")
    if finish == "metal":  # Its edges are bare steel, since Gold's dice would otherwise pass for brass.
        return replace(look, frame=_STEEL)
    return look


def _face(value: Number, times: int, ink: _Ink, dotted: bool) -> str:
    if value.denominator == 1:
        text = str(value)
        # Turned over, these read as other numbers.
        if dotted and set(text) <= set("689") and text != text[::-1].translate(str.maketrans("69", "96")):
            text += "."
        art = numeral(text, ink.colour, height=64 if len(text) == 1 else 58, edge=ink.edge)
    else:
        art = _fraction(value, ink)
    if times > 1:
        plate = _plate(54 if len(str(value)) == 1 else 72, ink)
        art = f'{plate}<g transform="translate(7.7 -4) scale(.84)">{art}</g>'
        art += numeral(f"×{times}", ink.colour, centre=(48, 76), height=23, edge=ink.edge)
    return art


def _shrunk(art: str, size: float) -> str:
    shift = 48 * (1 - size)
    return f'<g transform="translate({shift:.1f} {shift:.1f}) scale({size})">{art}</g>'


def _fraction(value: Number, ink: _Ink) -> str:
    """Return a fraction with a slanting bar, which leaves its digits larger than a level one would."""
    return (
        _plate(90, ink)
        + numeral(str(value.numerator), ink.colour, centre=(21, 35), height=54, edge=ink.edge)
        + numeral(str(value.denominator), ink.colour, centre=(75, 61), height=54, edge=ink.edge)
        + f'<path d="M34 84L61 12" stroke="{ink.colour}" stroke-width="6" stroke-linecap="round"/>'
    )


def _plate(width: float, ink: _Ink) -> str:
    """Return a plain ground for small digits, whose own groove is too thin to part them from a pattern."""
    box = f'x="{48 - width / 2}" y="3" width="{width}" height="90" rx="16"'
    return f'<rect {box} fill="{ink.edge}"/>' if ink.edge else ""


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


def draw_die(canvas: Canvas, box: Box, kind: Kind, side: int) -> None:
    """Draw a kind of die by itself, with its last face up."""
    look = look_of(kind, NEUTRAL if kind.neutral else side)
    rect = canvas.pixels(box)
    canvas.surface.blit(die_picture(look, resting_pose(look, len(kind.faces) - 1).rotation, rect.w), rect)
