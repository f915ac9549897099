"""The sheet for pencils. It is the screen's, with larger potions and a column of boxes for the score."""

import math
from collections.abc import Iterator

from game.drawing import paths
from game.drawing.box import Box
from game.drawing.figure import Figure, Path, Picture, Text
from game.drawing.palette import CARD, INK, SOFT_INK
from game.dungeon.rules.rulebook import Rulebook
from game.dungeon.sheet import symbols
from game.dungeon.sheet.blank_sheet import bonus, heading, map_and_tracks, outlined
from game.dungeon.sheet.layout import HEADING, SHEET, Layout
from game.words import _, local, pgettext

_SCORE, _GUTTER, _BLANK = 134, 8, 42  # widths
_NAME, _HEALTH, _POTIONS, _TOTAL, _TWO_LINES = 32, 250, 208, 44, 30  # heights
_SHIELD = ((0.5, 0), (1, 0.14), (1, 0.55), (0.82, 0.82), (0.5, 1), (0.18, 0.82), (0, 0.55), (0, 0.14))

PENCIL_SHEET = SHEET._replace(w=SHEET.w + _GUTTER + _SCORE)


def pencil_sheet(book: Rulebook) -> Figure:
    layout = Layout(book)
    name, rest = layout.right._replace(w=layout.right.w + _GUTTER + _SCORE).cut_top(_NAME, 4)
    score, rest = rest.cut_right(_SCORE, _GUTTER)
    health, rest = rest.cut_top(_HEALTH, 4)
    potions, cards = rest.cut_top(_POTIONS, 4)
    layout.lay_health(health)
    label, line = name.cut_left(48)
    return [
        *map_and_tracks(PENCIL_SHEET, layout),
        Text(_("Name"), label.cut_bottom(HEADING)[0], 14, "title", layout.look.accent),
        _line_under(line),
        *_potions(layout, potions),
        *_cards(layout, cards),
        *_score(layout, score),
    ]


def _line_under(box: Box) -> Path:
    return Path(paths.line([box.at(0, 0.95), box.at(1, 0.95)]), None, SOFT_INK, 0.8, dash=1)


def _potions(layout: Layout, area: Box) -> Figure:
    track, shields = layout.book.potions, layout.book.rules.shield
    figure = heading(layout, area, _("Potions"))
    margin, shelves = area.cut_top(HEADING)[1].cut_right(22)
    for count, shelf in enumerate(shelves.grid(2, max(6, math.ceil(track.most / 2)))[: track.most], 1):
        potion, rest = shelf.inset(1, 2).cut_left(24)
        figure.append(Picture("potion", potion.centre, min(potion.h, 25), 0.35))
        for place in rest.columns(max(2, shields), 1)[:shields]:
            shield = Box.around(place.centre, place.w - 1.5, min(place.h, place.w * 1.4))
            figure.append(Path(paths.polygon(shield, _SHIELD), CARD, SOFT_INK, 1.1))
        if gain := track.bonuses.get(count):
            beside = (margin.centre[0] + 1, shelf.centre[1]), 21
            figure += bonus(gain, *((potion.at(0.85, 0.15), 14) if count % 2 else beside))
    return figure


def _cards(layout: Layout, area: Box) -> Figure:
    """Return lines on which to note the cards that a screen has dealt."""
    figure = heading(layout, area, _("Your cards"))
    for kind, row in zip(("objective", "power"), area.cut_top(HEADING)[1].rows(2), strict=True):
        picture, line = row.cut_left(22, 2)
        figure += [Picture(kind, picture.at(0.5, 0.65), 20), _line_under(line)]
    return figure


def _score(layout: Layout, area: Box) -> Figure:
    figure = heading(layout, area, _("Glory"))
    total, rest = area.cut_top(HEADING + 1)[1].cut_bottom(_TOTAL, 4)
    lines = list(_score_lines(layout.book))
    # With many bosses the lines are low, but one that has a note keeps the room for it.
    low = min(rest.h / len(lines), (rest.h - _TWO_LINES) / (len(lines) - 1))
    for index, (picture, name, note) in enumerate(lines):
        row, rest = rest.cut_top(max(low, _TWO_LINES) if note else low)
        blank, words = row.inset(0, 1).cut_right(_BLANK, 1)
        art, label = words.cut_left(20, 2)
        if index % 2:
            figure.append(Path(paths.rounded(words, 3), layout.look.accent, opacity=0.12))
        figure += [
            Picture(picture, art.centre, min(art.w, art.h)),
            Text(f"{name}\n{note}".strip(), label.inset(0, -1), 12, name=not note),
            outlined(blank),
        ]
    return [*figure, outlined(total, width=1.8), Text(_("Total"), total.inset(5, 0), 14, "title", INK)]


def _score_lines(book: Rulebook) -> Iterator[tuple[str, str, str]]:
    """Yield the picture, the name and a note for each number that a player writes down."""
    short = {"items": pgettext("score box", "Items"), "power": pgettext("score box", "Power")}
    for key, name in (symbols.score_names() | short).items():
        picture = symbols.SCORE_LINES[key]
        if key == "bosses":
            yield from ((symbols.boss(lair), local(lair.boss.name), "") for lair in book.lairs)
        elif key == "heroes":
            yield picture, _("Lowest level"), ""
            yield (
                "level",
                _("At level {n}", n=book.levels.most),
                _("{n:+} each", n=book.rules.top_level_glory),
            )
        elif key == "missions":
            yield from [(picture, _("Mission"), "")] * book.rules.missions * book.options.missions
        else:
            yield picture, name, ""
