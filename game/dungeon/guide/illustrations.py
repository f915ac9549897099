"""The illustrations of the dungeon's rules."""

from game.drawing import palette, paths, strokes
from game.drawing.box import Box
from game.drawing.figure import Figure, Path, Picture, Text, number
from game.drawing.palette import DEEP_WATER, INK, PAPER, PENCIL, RED, SOFT_INK, STONE, WATER, WINE, mix
from game.dungeon.rules.rulebook import Rulebook
from game.dungeon.sheet import symbols
from game.words import _, local


def faces(book: Rulebook, box: Box) -> Figure:
    figure: Figure = []
    for dice, row in zip(book.colours.values(), box.rows(len(book.colours), 4), strict=True):
        label, row = row.cut_left(76)
        figure.append(Text(f"{local(dice.name)} ×{dice.count}", label, 14, "bold", name=True))
        for digit, place in zip(dice.faces, row.columns(len(dice.faces), 4), strict=True):
            (x, y), side = place.centre, min(place.w, place.h)
            figure += [
                *symbols.small_die((x, y), side, dice.colour, None),
                Picture(symbols.face(book, digit), (x - 2, y - 2), side * 0.7),
                number(digit, Box.around((x, y), side).at(0.83, 0.8), 12, palette.legible_on(dice.colour)),
            ]
    return figure


def training(book: Rulebook, key: str, box: Box) -> Figure:
    """An objective's training colours, as small dice."""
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
        Path(paths.inked_box(cell), PAPER, SOFT_INK, 1.3),
        Picture(symbols.minion(book, hero), guard.centre, guard.w),
        Picture(symbols.hero(book, hero), sign, 24),
        *symbols.disc(4, level, 11, mix(book.heroes[hero].colour, INK, 0.25), 15),
        Picture("potion", loot, 32),
        Picture("gem", gem, 34),
        number("A", gem),
    ]
    notes = ((_("Hero who fights"), sign), (_("Minion's level"), level), (_("Loot"), loot), (_("Gem"), gem))
    for text, (x, y) in notes:
        left = x < cell.centre[0]
        start, end = (x - 15, cell.x - 10) if left else (x + 17, cell.right + 10)
        label = Box(box.x if left else end + 4, y - 18, cell.x - box.x - 14, 36)
        figure.append(Path(paths.line([(start, y), (end, y)]), None, WINE, 1.2))
        figure.append(Text(text, label, 14, "italic", WINE, "right" if left else "left"))
    return figure


def edges(box: Box) -> Figure:
    """Three pairs of rooms: parted by a wall, parted by water, and joined by a tunnel."""
    figure: Figure = []
    names = _("Wall"), _("Water"), _("Tunnel")
    for kind, (name, place) in enumerate(zip(names, box.columns(3, 14), strict=True)):
        label, rooms = place.cut_bottom(18, 4)
        figure.append(Text(name, label, 14, "italic", WINE, "centre"))
        a, b = rooms.columns(2, 22 if kind == 2 else 0)
        figure += [Path(paths.inked_box(cell), PAPER, SOFT_INK, 1.2) for cell in (a, b)]
        edge = paths.inked(a.at(1, 0.04), a.at(1, 0.96), amount=1.2 * kind)
        if kind == 2:
            for cell in (a, b):
                figure.append(Picture("tunnel", cell.at(0.5, 0.5), 28))
                figure += symbols.disc("Ⅰ", cell.at(0.5, 0.82), 8)
            arch = paths.smooth([a.at(0.5, 0.28), a.at(0.8, 0), b.at(0.2, 0), b.at(0.5, 0.28)])
            figure.append(Path(paths.line(arch), None, PENCIL, 2.2, dash=3))
            continue
        if kind:
            figure += [Path(edge, None, DEEP_WATER, 11.5), Path(edge, None, WATER, 9.5)]
        else:
            wall = Box.around(rooms.centre, 8, rooms.h)
            hatching = (paths.line([wall.at(0, (n + 1) / 11), wall.at(1, n / 11)]) for n in range(11))
            figure.append(Path(paths.inked_box(wall), mix(STONE, INK, 0.22), INK, 1.6))
            figure.append(Path("".join(hatching), None, INK, 1))
        figure += strokes.wander([a.at(0.15, 0.5), a.at(0.6, 0.5)], kind).figure()
        figure.append(Path(paths.arrow(a.at(0.8, 0.5), 0, 10), PENCIL))
        stop = Box.around(b.centre, 16)
        cross = paths.line([stop.at(0, 0), stop.at(1, 1)]) + paths.line([stop.at(1, 0), stop.at(0, 1)])
        figure.append(Path(cross, None, RED, 3))
    return figure


def actions(box: Box) -> Figure:
    figure: Figure = []
    named = (("level", _("Train")), ("half", _("Craft")), ("potion", _("Brew")), ("steps", _("Move")))
    for (icon, name), place in zip(named, box.columns(len(named)), strict=True):
        label, art = place.cut_bottom(18, 2)
        figure += [Picture(icon, art.centre, art.h), Text(name, label, 14, "italic", WINE, "centre")]
    return figure
