"""How the pips of ordinary dice stand for the faces of the game's."""

from game.drawing import paths
from game.drawing.box import Box
from game.drawing.figure import Figure, Path, Picture, Text, number
from game.drawing.palette import CARD, INK, SOFT_INK, legible_on
from game.dungeon.rulebook import Rulebook
from game.dungeon.schema import BOOTS, CLOVER, SKULL
from game.dungeon.wording import hero_name
from game.scenes.dungeon import symbols
from game.words import _, local

# Places in a grid of three by three, in reading order.
_PIPS = ((4,), (2, 6), (2, 4, 6), (0, 2, 6, 8), (0, 2, 4, 6, 8), (0, 2, 3, 5, 6, 8))


def pip_die(box: Box, side: int, colour: str = CARD) -> Figure:
    """`side` counts from 0, in the order in which a pack lists a die's faces."""
    places = box.inset(box.w * 0.11).grid(3, 3)
    pips = "".join(paths.circle(places[at].centre, box.w * 0.088) for at in _PIPS[side])
    return [*symbols.small_die(box.centre, box.w, colour, None), Path(pips, legible_on(colour))]


def face_die(box: Box, book: Rulebook, digit: str, colour: str) -> Figure:
    return [
        *symbols.small_die(box.centre, box.w, colour, None),
        Picture(symbols.face(book, digit), box.at(0.43, 0.44), box.w * 0.66),
        number(digit, box.at(0.84, 0.82), max(12, round(box.w * 0.22)), legible_on(colour))._replace(
            name=True
        ),
    ]


def face_title(book: Rulebook, digit: str) -> str:
    shows = book.faces[digit].shows
    return {SKULL: _("Skull"), CLOVER: _("Clover"), BOOTS: _("Boots")}.get(shows) or hero_name(book, shows)


def dice_key(box: Box, book: Rulebook) -> Figure:
    title, rest = box.inset(24, 14).cut_top(32, 2)
    about, table = rest.cut_top(26, 10)
    text = _("Throw ordinary dice in these colours, and read each one in the column of its pips.")
    figure: Figure = [
        Path(paths.rounded(box, 8), None, INK, 1),
        Text(_("The dice"), title, 24, "title", align="centre"),
        Text(text, about, 17, "italic", SOFT_INK, "centre"),
    ]
    pips, table = table.cut_top(60, 4)
    for side, place in enumerate(pips.cut_left(150)[1].columns(len(_PIPS))):
        figure += pip_die(Box.around(place.centre, 48), side)
    for dice, row in zip(book.colours.values(), table.rows(len(book.colours)), strict=True):
        label, faces = row.cut_left(150)
        figure.append(Path(paths.inked(row.at(0, 0), row.at(1, 0)), None, SOFT_INK, 0.8))
        figure.append(Text(f"{local(dice.name)} ×{dice.count}", label.inset(8, 0), 20, "bold", name=True))
        for digit, place in zip(dice.faces, faces.columns(len(dice.faces)), strict=True):
            name, art = place.cut_bottom(24) if place.h > 70 else place.cut_right(place.w * 0.6)
            figure += face_die(Box.around(art.centre, min(72, art.h - 4)), book, digit, dice.colour)
            figure.append(Text(face_title(book, digit), name.moved(0, -3), 16, align="centre", name=True))
    return figure
