"""Flat pictures of the faces of the dice."""

from game.drawing import paths
from game.drawing.box import Box
from game.drawing.figure import Figure, Path, Picture, number
from game.drawing.palette import CARD, legible_on
from game.dungeon.rules.rulebook import Rulebook
from game.dungeon.rules.schema import BOOTS, CLOVER, SKULL
from game.dungeon.rules.wording.cards import hero_name
from game.dungeon.sheet import symbols
from game.words import _

# Places in a grid of three by three, in reading order.
PIPS = ((4,), (2, 6), (2, 4, 6), (0, 2, 6, 8), (0, 2, 4, 6, 8), (0, 2, 3, 5, 6, 8))


def pip_die(box: Box, side: int, colour: str = CARD) -> Figure:
    """Return an ordinary die. `side` counts from 0, in the order in which a pack lists a die's faces."""
    places = box.inset(box.w * 0.11).grid(3, 3)
    pips = "".join(paths.circle(places[at].centre, box.w * 0.088) for at in PIPS[side])
    return [*symbols.small_die(box.centre, box.w, colour, None), Path(pips, legible_on(colour))]


def face_die(box: Box, book: Rulebook, digit: str, colour: str) -> Figure:
    written = number(digit, box.at(0.84, 0.82), max(12, round(box.w * 0.22)), legible_on(colour))
    return [
        *symbols.small_die(box.centre, box.w, colour, None),
        Picture(symbols.face(book, digit), box.at(0.43, 0.44), box.w * 0.66),
        written._replace(name=True),
    ]


def face_title(book: Rulebook, digit: str) -> str:
    shows = book.faces[digit].shows
    return {SKULL: _("Skull"), CLOVER: _("Clover"), BOOTS: _("Boots")}.get(shows) or hero_name(book, shows)
