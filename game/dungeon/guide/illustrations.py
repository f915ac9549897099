"""The illustrations of the dungeon's rules."""

from game.drawing import palette, paths, strokes
from game.drawing.box import Box
from game.drawing.figure import Figure, Path, Picture
from game.drawing.palette import CARD, DEEP_WATER, INK, PAPER, PENCIL, RED, SOFT_INK, STONE, WATER, WINE, mix
from game.drawing.theme import SMALL, TINY
from game.dungeon.rules.rulebook import Rulebook
from game.dungeon.sheet import symbols
from game.scenes.guide.captions import CAPTION, captioned
from game.ui.text.typesetting import enlarged
from game.ui.widgets.labels import numeral
from game.words import _, local


def faces(book: Rulebook, box: Box) -> Figure:
    figure: Figure = []
    for dice, row in zip(book.colours.values(), box.rows(len(book.colours), 4), strict=True):
        label, row = row.cut_left(enlarged(76))
        figure.append(SMALL.bold.text(f"{local(dice.name)} ×{dice.count}", label, name=True))
        for digit, place in zip(dice.faces, row.columns(len(dice.faces), 4), strict=True):
            (x, y), side = place.centre, min(place.w, place.h)
            figure += [
                *symbols.small_die((x, y), side, dice.colour, None),
                Picture(symbols.face(book, digit), (x - 2, y - 2), side * 0.7),
                numeral(
                    digit,
                    Box.around((x, y), side).at(0.83, 0.8),
                    TINY.coloured(palette.legible_on(dice.colour)),
                ),
            ]
    return figure


def training(book: Rulebook, key: str, box: Box) -> Figure:
    """Show an objective's training colours as small dice."""
    figure: Figure = []
    places = box.grid(2, (len(book.heroes) + 1) // 2, 2)
    for hero, place in zip(book.heroes, places, strict=False):
        colour = book.colours[book.objectives[key].training[hero]].colour
        figure += symbols.small_die(place.centre, min(place.w, place.h), colour, symbols.hero(book, hero))
    return figure


def room(book: Rulebook, box: Box) -> Figure:
    cell, hero = Box.around(box.centre, box.h), next(iter(book.heroes))
    guard = Box.around(cell.at(0.5, 0.36), cell.w * 0.5)
    sign, level, loot, gem = cell.at(0.16, 0.2), cell.at(0.84, 0.2), cell.at(0.3, 0.79), cell.at(0.7, 0.79)
    figure: Figure = [
        _floor(cell),
        Picture(symbols.minion(book, hero), guard.centre, guard.w),
        Picture(symbols.hero(book, hero), sign, enlarged(24)),
        Path(paths.circle(level, enlarged(11)), CARD, mix(book.heroes[hero].colour, INK, 0.25), 1.6),
        numeral(4, level, SMALL),
        Picture("potion", loot, enlarged(32)),
        Picture("gem", gem, enlarged(34)),
        numeral("A", gem, TINY),
    ]
    notes = ((_("Hero who fights"), sign), (_("Minion's level"), level), (_("Loot"), loot), (_("Gem"), gem))
    for text, (x, y) in notes:
        left = x < cell.centre[0]
        start, end = (x - enlarged(15), cell.x - 10) if left else (x + enlarged(17), cell.right + 10)
        label = Box(box.x if left else end + 4, y - enlarged(18), cell.x - box.x - 14, enlarged(36))
        figure.append(Path(paths.line([(start, y), (end, y)]), None, WINE, 1.2))
        figure.append(CAPTION.text(text, label, "right" if left else "left"))
    return figure


def edges(box: Box) -> Figure:
    """Show three pairs of rooms: parted by a wall, parted by water, and joined by a tunnel."""
    captions, (wall, water, tunnel) = captioned(box, _("Wall"), _("Water"), _("Tunnel"), gap=14)
    stones = Box.around(wall.centre, 8, wall.h)
    hatching = (paths.line([stones.at(0, (n + 1) / 11), stones.at(1, n / 11)]) for n in range(11))
    stream = paths.inked(water.at(0.5, 0.04), water.at(0.5, 0.96), amount=1.2)
    return [
        *captions,
        *_blocked_step(wall, 0),
        Path(paths.inked_box(stones), mix(STONE, INK, 0.22), INK, 1.6),
        Path("".join(hatching), None, INK, 1),
        *_blocked_step(water, 1),
        Path(stream, None, DEEP_WATER, 11.5),
        Path(stream, None, WATER, 9.5),
        *_tunnel(tunnel),
    ]


def _blocked_step(box: Box, seed: int) -> Figure:
    here, beyond = box.columns(2)
    return [
        *map(_floor, (here, beyond)),
        *strokes.wander([here.at(0.15, 0.5), here.at(0.6, 0.5)], seed).figure(),
        Path(paths.arrow(here.at(0.8, 0.5), 0, 10), PENCIL),
        Path(paths.cross(Box.around(beyond.centre, 16)), None, RED, 3),
    ]


def _tunnel(box: Box) -> Figure:
    figure: Figure = []
    a, b = box.columns(2, 22)
    for cell in (a, b):
        sign = cell.at(0.5, 0.82)
        figure += [_floor(cell), Picture("tunnel", cell.centre, enlarged(28))]
        figure += [Path(paths.circle(sign, enlarged(8)), CARD, INK, 1.6), numeral("Ⅰ", sign, TINY)]
    arch = paths.smooth([a.at(0.5, 0.28), a.at(0.8, 0), b.at(0.2, 0), b.at(0.5, 0.28)])
    return [*figure, Path(paths.line(arch), None, PENCIL, 2.2, dash=3)]


def _floor(cell: Box) -> Path:
    return Path(paths.inked_box(cell), PAPER, SOFT_INK, 1.2)


def actions(box: Box) -> Figure:
    captions, places = captioned(box, _("Train"), _("Craft"), _("Brew"), _("Move"))
    icons = "level", "half", "potion", "steps"
    return [*captions, *(Picture(icon, it.centre, it.h) for icon, it in zip(icons, places, strict=True))]
