"""Draws both games' dice in every finish: `python -m tools.screenshots.finishes FOLDER`.

Each sheet has a row for each finish, with dice at rest and in mid-tumble, large and small.
"""

import argparse
import random
from collections.abc import Sequence
from pathlib import Path

import pygame

from game.dice.drawing.look import Look
from game.dice.drawing.sprite import DieSprite, draw_dice
from game.drawing.finishes import FINISHES
from game.drawing.palette import CREAM
from game.dungeon.play.table.die_looks import looks
from game.dungeon.rules.rulebook import book_of
from game.geometry.rotations import Rotation
from game.playthrough.library import load_library
from game.tensai.rules.kinds import kind_of
from game.tensai.table.die_looks import look_of
from game.tensai.table.felt import FELT

LARGE, SMALL = 62, 22  # a die's reach, in pixels
_MARGIN, _ROW = 110, 160
_KINDS = ("d6", "d20", "d8", "d12")
_SPECIAL = ("d6 brass", "d20 brass", "d6 doubled", "d8 doubled", "d6 plush", "d6 blank")


def draw_sheet(rows: dict[str, Sequence[Look]], *, upright: bool) -> pygame.Surface:
    """Draw each row's dice large at rest, large in mid-tumble, and then small in both ways."""
    count = len(next(iter(rows.values())))
    step = 2.3 * LARGE
    sheet = pygame.Surface((_MARGIN + count * (2 * step + 2.6 * SMALL) + SMALL, _ROW * len(rows)))
    sheet.fill(FELT)
    font = pygame.font.Font(None, 24)
    for row, (name, dice) in enumerate(rows.items()):
        chance, y = random.Random(4), (row + 0.5) * _ROW
        sheet.blit(font.render(name, True, CREAM), (8, y - 8))
        sprites = []
        for at, look in enumerate(dice):
            roll = (2 * at + row) % max(sum(map(bool, look.faces)), 1)
            lying = look.shape.resting(roll, chance.uniform(-0.4, 0.4))
            tumbling = lying.then(Rotation.about((chance.gauss(0, 1), chance.gauss(0, 1), 0.4), 0.8))
            for still, rotation in ((True, lying), (False, tumbling)):
                large = _MARGIN + (at + 0.5 + count * (not still)) * step, y
                small = _MARGIN + 2 * count * step + (at + 0.7) * 2.6 * SMALL, y + (-34 if still else 34)
                for spot, reach in ((large, LARGE), (small, SMALL)):
                    scale = reach / look.shape.reach
                    sprites.append(
                        DieSprite(look, rotation, spot, scale, focus=still, still=still, upright=upright)
                    )
        draw_dice(sheet, sprites)
    return sheet


def sheets() -> dict[str, pygame.Surface]:
    library = load_library()
    book = book_of(library, next(iter(library.ids("dungeons"))))
    dungeon: dict[str, Sequence[Look]] = {finish: looks(book, finish)[1:5] for finish in FINISHES}
    tensai: dict[str, Sequence[Look]] = {
        finish: [look_of(kind_of(_KINDS[(side + row) % 4], library), side, finish) for side in range(4)]
        for row, finish in enumerate(FINISHES)
    }
    special: dict[str, Sequence[Look]] = {
        text: [look_of(kind_of(text, library), side) for side in range(4)] for text in _SPECIAL
    }
    # Gold's dice are the ones most like brass.
    gold: dict[str, Sequence[Look]] = {
        finish: [
            look_of(kind_of(text, library), 2, finish) for text in ("d6", "d6 brass", "d8", "d6 doubled")
        ]
        for finish in FINISHES
    }
    return {
        "dungeon": draw_sheet(dungeon, upright=False),
        "tensai": draw_sheet(tensai, upright=True),
        "tensai-special": draw_sheet(special, upright=True),
        "tensai-gold": draw_sheet(gold, upright=True),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    folder = parser.parse_args().folder
    folder.mkdir(parents=True, exist_ok=True)
    pygame.font.init()
    for name, sheet in sheets().items():
        pygame.image.save(sheet, folder / f"finishes-{name}.png")


if __name__ == "__main__":
    main()
