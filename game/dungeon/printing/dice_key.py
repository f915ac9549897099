"""The printed table that turns the pips of ordinary dice into the faces of the game's dice."""

from game.drawing import paths
from game.drawing.box import Box
from game.drawing.figure import Figure, Path, Text
from game.drawing.palette import INK, SOFT_INK
from game.dungeon.rules.rulebook import Rulebook
from game.dungeon.sheet.die_faces import PIPS, face_die, face_title, pip_die
from game.words import _, local


def dice_key(box: Box, book: Rulebook) -> Figure:
    title, rest = box.inset(24, 14).cut_top(32, 2)
    about, table = rest.cut_top(26, 10)
    text = _("Throw ordinary dice in these colours, and read each one in the column of its pips.")
    figure: Figure = [
        Path(paths.rounded(box, 8), None, INK, 1),
        Text(_("Ordinary dice"), title, 24, "title", align="centre"),
        Text(text, about, 17, "italic", SOFT_INK, "centre"),
    ]
    pips, table = table.cut_top(60, 4)
    for side, place in enumerate(pips.cut_left(150)[1].columns(len(PIPS))):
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
