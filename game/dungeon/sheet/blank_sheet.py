"""All that is printed on a sheet before anybody plays."""

from game.drawing import paths
from game.drawing.box import Box, Point
from game.drawing.figure import Figure, Paper, Path, Picture, Shadow, Text, number
from game.drawing.palette import CARD, FAINT_INK, GOLD, INK, RED, SHADE, SOFT_INK, WINE, mix
from game.dungeon.rules.schema import Gain
from game.dungeon.rules.wording.cards import dungeon_name, hero_name, item_name, parts
from game.dungeon.sheet import symbols
from game.dungeon.sheet.floors import Look
from game.dungeon.sheet.layout import HEADING, POTIONS_IN_ROW, Layout
from game.dungeon.sheet.printed_map import printed_map
from game.words import _


def printed(box: Box, layout: Layout, stocked: bool = True) -> Figure:
    """Return the sheet, with the rooms' contents if `stocked`."""
    return [
        *map_and_tracks(box, layout, stocked),
        Path(paths.inked(layout.name.at(0, 0.95), layout.name.at(1, 0.95)), None, SOFT_INK, 0.8, dash=1),
        *_potions(layout),
        *_score(layout),
    ]


def map_and_tracks(box: Box, layout: Layout, stocked: bool = True) -> Figure:
    """Return what the screen's sheet shares with the one for pencils."""
    book = layout.book
    title = dungeon_name(book.setup.dungeon, book.dungeon)
    return [
        *paper(box, layout.look),
        Text(title, layout.title, 19, "title", layout.look.accent, align="centre", name=True),
        *printed_map(layout, stocked),
        *_heroes(layout),
        *_items(layout),
        *_rounds(layout),
        *_gems(layout),
        *_minions(layout),
        *_health(layout),
    ]


def paper(box: Box, look: Look) -> Figure:
    return [
        Shadow(box, 4),
        Paper(paths.inked_box(box, 0.9), look.paper, box),
        Path(paths.inked_box(box.inset(7)), None, look.accent, 1.4, 0.8),
    ]


def heading(layout: Layout, area: Box, title: str, room: float = 0) -> Figure:
    """Return an area's ruled heading. `room` is kept free on the right for a pencilled figure."""
    strip = area.cut_top(HEADING - 3)[0]
    return [
        Path(paths.inked(strip.at(0, 1), strip.at(1, 1)), None, layout.look.accent, 1.2),
        Text(title, strip.cut_right(room)[1], 14, "title", layout.look.accent),
    ]


def _captioned(layout: Layout, area: Box, title: str, caption: str, room: float) -> Figure:
    words = Text(caption, area.cut_top(HEADING - 3)[0].cut_right(room)[0], 12, "italic", SOFT_INK, "right")
    return [*heading(layout, area, title, room + 8), words]


def outlined(box: Box, fill: str = CARD, width: float = 1.1) -> Path:
    return Path(paths.inked_box(box, 0.3), fill, INK, width)


def bonus(gain: Gain, centre: Point, side: float) -> Figure:
    kind = next((kind for kind, _n in parts(gain)), None)
    return [Picture(symbols.GAINS[kind], centre, side)] if kind else []


def _heroes(layout: Layout) -> Figure:
    book = layout.book
    figure = _captioned(layout, layout.heroes_area, _("Heroes"), _("the lowest level scores"), 140)
    first = layout.ladder[0]
    figure.append(Picture("star", (first.x - 10, first.centre[1]), 15))
    figure += [number(book.levels.glory[level], box.centre) for level, box in enumerate(layout.ladder, 1)]
    for key, hero in book.heroes.items():
        row, boxes = layout.heroes[key], layout.levels[key]
        places = layout.hero_rows[key]
        figure += [
            Path(paths.rounded(row.inset(0, 1), 6), hero.colour, opacity=0.15),
            Picture(symbols.hero(book, key), places.portrait.centre, 44),
            Text(hero_name(book, key), places.name, 14, "bold", name=True),
            Path(paths.rounded(places.training.inset(1), 5), None, FAINT_INK, 1, dash=2),
        ]
        for level, box in enumerate(boxes, 1):
            special = level == hero.ability_level
            fill = mix(CARD, GOLD, 0.5) if special else mix(SHADE, INK, 0.15) if level == 1 else CARD
            figure += [outlined(box, fill, 1.9 if special else 1.1), number(level, box.centre, 13, SOFT_INK)]
        if brief := symbols.brief(hero.ability):
            words = _("At {n}: {ability}", n=hero.ability_level, ability=brief)
            figure.append(Text(words, places.ability, 13, colour=SOFT_INK))
    return figure


def _items(layout: Layout) -> Figure:
    book = layout.book
    caption = _("a lone half scores {n}", n=book.rules.half_glory)
    figure = _captioned(layout, layout.items_area, _("Items"), caption, 112)
    for key, item in book.items.items():
        tile = layout.item_tiles[key]
        figure += [
            Path(paths.rounded(layout.items[key].inset(0, 1), 6), layout.look.accent, opacity=0.08),
            Picture(symbols.item(book, key), tile.picture.centre, 35 if tile.effect else 30),
            Text(item_name(book, key), tile.name, 13, "bold", name=True),
            *map(outlined, layout.halves[key]),
            *symbols.glory(book.finished_glory(key), tile.glory, 13),
        ]
        if sign := symbols.lasting(item.effect):
            figure.append(Picture(sign, tile.lasting.centre, tile.lasting.w - 1))
        if item.die:
            figure += symbols.any_colour_die(book, tile.die.centre, tile.die.w, symbols.hero(book, item.die))
        if tile.effect:
            figure.append(
                Text(symbols.brief(item.effect) or _("just glory"), tile.effect, 13, align="centre")
            )
    return figure


def _rounds(layout: Layout) -> Figure:
    figure = heading(layout, layout.rounds_area, _("Rounds"))
    bosses = {lair.season.last_round for lair in layout.book.lairs}
    for round, (column, boxes) in enumerate(zip(layout.rounds, layout.digits, strict=True), 1):
        head = column.cut_top(23)[0].centre
        if round in bosses:
            figure.append(Path(paths.circle(head, min(9.5, column.w / 2)), WINE))
        figure.append(number(round, head, 13, CARD if round in bosses else INK))
        figure += [outlined(box, width=0.9) for box in boxes]
    return figure


def _gems(layout: Layout) -> Figure:
    track = layout.book.gems
    figure: Figure = [Text(_("Gems"), layout.gems_label, 14, "bold")]
    for count, box in enumerate(layout.gems, 1):
        figure += [Picture("gem", box.centre, min(33, box.w)), number(track.glory[count], box.centre)]
    for count, box in enumerate(layout.gems, 1):
        if count in track.bonuses:
            corner = box.at(0.8, 0.06)
            figure.append(Path(paths.circle(corner, 8.5), CARD, INK, 0.9))
            figure += bonus(track.bonuses[count], corner, 14)
    return figure


def _minions(layout: Layout) -> Figure:
    track = layout.book.minions
    figure: Figure = [Text(_("Minions"), layout.minions_label, 14, "bold")]
    for count, box in enumerate(layout.minions, 1):
        figure += [
            outlined(box),
            Picture("minion", box.centre, 25, 0.13),
            number(track.glory[count], box.centre),
        ]
        if count in track.bonuses:
            figure += bonus(track.bonuses[count], box.at(0.95, 0.05), 14)
    return figure


def _health(layout: Layout) -> Figure:
    book = layout.book
    figure = heading(layout, layout.health_area, _("Health"), 104)
    for picture, blank in zip(("heart", "damage"), layout.health_blanks, strict=True):
        figure.append(Picture(picture, blank.at(0.24, 0.48), 16))
    for count, box in enumerate(layout.hearts, 1):
        penalty, glory = layout.penalties.get(count), book.damage.glory[count]
        heart = _heart(Box.around(box.centre, min(25, box.w), box.h - 2))
        if penalty == box:
            figure += [Path(heart, CARD, RED, 1.8), number(glory, box.at(0.5, 0.44), 12, RED)]
            continue
        figure.append(Path(heart, mix(CARD, RED, 0.13), mix(RED, INK, 0.3), 1))
        figure.append(number(count, box.at(0.5, 0.44), 12, SOFT_INK, "text"))
        if penalty:
            figure += symbols.glory(glory, penalty, 13)
    line = layout.resurrection_line
    return [
        *figure,
        Picture("resurrection", line.picture.centre, line.picture.w),
        Text(_("Resurrected"), line.label, 13, colour=SOFT_INK),
        outlined(line.blank),
        *symbols.glory(book.rules.resurrection_glory, layout.resurrection_glory),
    ]


def _heart(box: Box) -> str:
    def at(*shares: tuple[float, float]) -> str:
        return " ".join("{:.1f} {:.1f}".format(*box.at(*share)) for share in shares)

    left, right = at((-0.42, 0.42), (0.14, -0.3), (0.5, 0.14)), at((0.86, -0.3), (1.42, 0.42), (0.5, 1.04))
    return f"M{at((0.5, 1.04))}C{left}C{right}Z"


def _potions(layout: Layout) -> Figure:
    track = layout.book.potions
    figure = heading(layout, layout.potions_area, _("Potions"), 84)
    figure += [Picture("potion", box.centre, box.w, 0.3) for box in layout.potions]
    figure += [Picture("shield", box.centre, min(box.w, box.h), 0.22) for box in layout.shields]
    for count, box in enumerate(layout.potions, 1):
        if count in track.bonuses and count % POTIONS_IN_ROW == 0:
            figure.append(Path(paths.arrow((box.right + 8, box.centre[1] + 3), 0, 6), SOFT_INK))
            figure += bonus(track.bonuses[count], (box.right + 22, box.centre[1] + 3), 24)
        elif count in track.bonuses:
            figure += bonus(track.bonuses[count], box.at(0.95, 0.15), 15)
    return figure


def _score(layout: Layout) -> Figure:
    figure = heading(layout, layout.score_area, _("Glory"))
    names = symbols.score_names()
    for index, (key, line) in enumerate(layout.score_lines.items()):
        if index % 2:
            figure.append(Path(paths.rounded(layout.score[key], 3), layout.look.accent, opacity=0.08))
        figure += [
            Picture(symbols.SCORE_LINES[key], line.picture.centre, min(17, line.picture.h)),
            Text(names[key], line.label, 13),
            Path(paths.inked(line.blank.at(0, 0.92), line.blank.at(0.95, 0.92)), None, SOFT_INK, 0.7, dash=1),
        ]
    return [*figure, outlined(layout.total_box, width=1.8), Text(_("Total"), layout.total_label, 14, "title")]
