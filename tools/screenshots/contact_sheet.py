"""Draws every SVG in some folders at 96, 48 and 24 px, to judge the art as the game renders it.

python -m tools.screenshots.contact_sheet OUT.png [FOLDER ...] [--dark] [--grey] [--match 'power-*']
"""

import argparse
import math
from collections.abc import Sequence
from pathlib import Path

import pygame

ASSETS = Path(__file__).resolve().parents[2] / "assets"
DEFAULT_FOLDERS = (ASSETS / "icons", ASSETS / "portraits")
PAPER, INK, BLACK_DIE = "#eadbb8", "#33241a", "#26232b"
CELL_WIDTH, CELL_HEIGHT = 176, 136
# Each size, and its top left corner within a cell.
PLACES = ((96, 10, 10), (48, 112, 10), (24, 124, 74))
LABEL_TOP = 112


def draw_sheet(files: Sequence[Path], columns: int, *, dark: bool = False) -> pygame.Surface:
    """Lay the pictures out in a grid, each above its name. Raises ValueError if one cannot be read."""
    pygame.font.init()
    font = pygame.font.Font(None, 20)
    columns = min(columns, len(files))
    sheet = pygame.Surface((columns * CELL_WIDTH, math.ceil(len(files) / columns) * CELL_HEIGHT))
    sheet.fill(BLACK_DIE if dark else PAPER)
    for index, file in enumerate(files):
        row, column = divmod(index, columns)
        left, top = column * CELL_WIDTH, row * CELL_HEIGHT
        for size, x, y in PLACES:
            try:
                picture = pygame.image.load_sized_svg(file, (size, size))
            except (pygame.error, OSError) as error:
                raise ValueError(f"cannot draw {file}: {error}") from error
            sheet.blit(picture, picture.get_rect(center=(left + x + size // 2, top + y + size // 2)))
        label = font.render(file.stem, True, PAPER if dark else INK)
        sheet.blit(label, label.get_rect(midtop=(left + CELL_WIDTH // 2, top + LABEL_TOP)))
    return sheet


def main(argv: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description="Draw every SVG at 96, 48 and 24 px, with its name.")
    parser.add_argument("out", type=Path, help="the PNG to write")
    parser.add_argument("folders", type=Path, nargs="*", help="default: assets/icons and assets/portraits")
    parser.add_argument("--dark", action="store_true", help="draw on the black dice's colour, not on paper")
    parser.add_argument("--grey", action="store_true", help="take the colour out")
    parser.add_argument("--match", default="*", metavar="GLOB", help="only these names, such as 'power-*'")
    parser.add_argument("--columns", type=int, default=8, help="pictures in a row (default: 8)")
    args = parser.parse_intermixed_args(argv)
    if args.columns < 1:
        parser.error("--columns must be at least 1")
    for folder in args.folders:
        if not folder.is_dir():
            parser.error(f"no such folder: {folder}")
    files = [
        file
        for folder in args.folders or DEFAULT_FOLDERS
        for file in sorted(folder.glob("*.svg"))
        if Path(file.stem).match(args.match or "*")
    ]
    if not files:
        parser.error("no SVG files found")
    try:
        sheet = draw_sheet(files, args.columns, dark=args.dark)
        pygame.image.save(pygame.transform.grayscale(sheet) if args.grey else sheet, args.out)
    except (ValueError, OSError, pygame.error) as error:
        parser.error(str(error))
    print(f"{len(files)} pictures in {args.out}")


if __name__ == "__main__":
    main()
