"""What the dungeon's dice look like."""

from game.dice.drawing.look import Look
from game.dice.drawing.materials import MATERIALS
from game.dice.drawing.numerals import numeral
from game.drawing import pictures
from game.drawing.finishes import Finish, chosen_finish
from game.drawing.palette import legible_on
from game.dungeon.rules.rulebook import Rulebook
from game.dungeon.sheet import symbols
from game.geometry.solids import cube

_SIZE = 16


def looks(book: Rulebook, finish: Finish | None = None) -> list[Look]:
    """Return a look for each die, in this finish or else in the player's."""
    by_colour, finish = {}, finish or chosen_finish()
    for key, dice in book.colours.items():
        faces = []
        for digit in dice.faces:
            face = pictures.placed(symbols.face(book, digit), 46, 46, 78)
            if digit in "0123456789":
                if MATERIALS[finish].tones:  # A plain inlay keeps the pattern away from the small digit.
                    face = f'<circle cx="83" cy="82" r="13" fill="{dice.colour}"/>{face}'
                face += numeral(digit, legible_on(dice.colour), centre=(83, 82), height=17, edge=dice.colour)
            faces.append(face)
        by_colour[key] = Look(cube(_SIZE), dice.colour, tuple(faces), finish)
    return [by_colour[colour] for colour in book.dice]
