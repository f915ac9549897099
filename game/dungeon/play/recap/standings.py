"""A party's row in the recap: its place, its dice, its damage, and its glory as a bar."""

from collections.abc import Sequence
from typing import NamedTuple

from game.dice.pose import ease
from game.drawing import paths
from game.drawing.box import Box
from game.drawing.figure import Figure, Path, Picture
from game.drawing.palette import ADVISED, CREAM, FEARED, GOLD, INK, LIGHT, NIGHT, SHADE, STEEL
from game.drawing.theme import BODY, GAP, HEADING, SMALL, TIGHT, TITLE, WIDE
from game.dungeon.play.hall_figures import counter, name_figure, slab
from game.dungeon.play.recap.party_rounds import DieUse, PartyRound
from game.dungeon.play.table.players import medallion
from game.dungeon.rules.rulebook import Rulebook
from game.dungeon.sheet.die_faces import face_die
from game.ui.canvas import Canvas, Spot
from game.ui.text.typesetting import enlarged
from game.ui.widgets import tooltips
from game.ui.widgets.labels import line_height, numeral
from game.words import _

_PLACE, _DAMAGE, _TOTAL, _GAIN = 30, 44, 68, 34  # widths at the normal text size
_LARGEST_DIE, _LARGEST_FACE = 56, 72
_TALL_PICTURES, _TALL_WORDS = 52, 50  # In a row as high as both, the name has a line and the dice have words.


class Shown(NamedTuple):
    """How far the recap has come, from 0 to 1, with each die, the counting of glory and the new places."""

    dice: Sequence[float]
    counted: float
    ranked: float


def draw_row(
    canvas: Canvas, box: Box, book: Rulebook, played: PartyRound, glory_range: tuple[int, int], shown: Shown
) -> None:
    """`glory_range` is the glory at the two ends of every party's bar."""
    tall, member = box.h >= _TALL_PICTURES + enlarged(_TALL_WORDS), played.member
    canvas.draw_stretched(box, slab, member.bright)
    lines = [it.text for it in played.uses] + [text for _picture, text, _fill in _ribbons(played)]
    lines += [_("{n} damage", n=played.damage)] if played.damage else []
    canvas.add(Spot(f"party:{member.seat}", box, tip=tooltips.says(member.name, *lines)))
    bar, rest = box.inset(GAP, TIGHT).cut_bottom(14 if tall else 7, 2)
    if not book.solo:
        place, rest = rest.cut_left(enlarged(_PLACE))
        canvas.draw(place, _place, played.place[shown.ranked > 0.5], _climb(played) * (shown.ranked > 0.5))
    face, rest = rest.cut_left(min(rest.h, _LARGEST_FACE), GAP)
    canvas.draw(face, medallion, member)
    _draw_bar(canvas, bar, played, glory_range, shown.counted)
    if tall:
        head, dice = rest.cut_top(line_height(TITLE))
        glory, head = head.cut_right(enlarged(_TOTAL + _GAIN))
        damage, dice = dice.cut_right(enlarged(_DAMAGE) + WIDE)
        name, ribbons = head.cut_left(min(canvas.width(member.name, BODY.size, "bold"), head.w / 2), GAP)
    else:
        glory, rest = rest.cut_right(enlarged(_TOTAL + _GAIN))
        damage, rest = rest.cut_right(enlarged(_DAMAGE))
        dice, name = rest.cut_right(rest.w * 0.6, TIGHT)
        name, ribbons = name.rows(2) if _ribbons(played) else (name, name)
    canvas.draw(name, name_figure, member.name, (BODY if tall else SMALL).bold.coloured(CREAM), "left")
    for use, place, share in zip(played.uses, dice.columns(len(shown.dice), TIGHT), shown.dice, strict=False):
        if share:
            canvas.draw(place.moved(0, -14 * (1 - ease(share))), _die_use, book, use, tall, alpha=share)
    _draw_glory(canvas, glory, played, shown.counted)
    if shown.counted:
        _draw_ribbons(canvas, ribbons, played, shown.counted)
        if played.damage:
            canvas.draw(
                damage, counter, "damage", played.damage, HEADING.coloured(FEARED), alpha=shown.counted
            )


def _climb(played: PartyRound) -> int:
    return played.place[0] - played.place[1]


def _draw_glory(canvas: Canvas, box: Box, played: PartyRound, counted: float) -> None:
    was, now = played.glory
    gain, total = box.cut_right(enlarged(_GAIN))
    canvas.draw(total, counter, "star", round(was + (now - was) * counted), TITLE.coloured(CREAM))
    if counted and now != was:
        canvas.draw(gain, _gain, now - was, alpha=counted)


def _draw_bar(canvas: Canvas, box: Box, played: PartyRound, ends: tuple[int, int], counted: float) -> None:
    """Draw the glory that was kept in the seat's ink, and after it what was gained or lost."""
    was, now = played.glory
    start, end = (box.w * (glory - ends[0]) / (ends[1] - ends[0]) for glory in (was, now))
    reached = start + (end - start) * counted
    canvas.draw_stretched(box, _bar, CREAM, alpha=0.12)
    change = LIGHT if now > was else FEARED
    for length, colour in ((max(start, reached), change), (min(start, reached), played.member.bright)):
        with canvas.clipped(box.cut_left(length)[0]):
            canvas.draw_stretched(box, _bar, colour)


def _ribbons(played: PartyRound) -> list[tuple[str, str, str]]:
    crossed = dict.fromkeys((it.picture, it.text, STEEL) for it in played.crossings)
    return [*((it.picture, it.text, LIGHT) for it in played.spoils), *crossed]


def _draw_ribbons(canvas: Canvas, box: Box, played: PartyRound, alpha: float) -> None:
    """Where the words have no room, the last ribbons keep only their pictures. The row's tip has the rest."""
    box, ribbons = Box.around(box.centre, box.w, min(box.h, line_height(SMALL) + 4)), _ribbons(played)
    for at, (picture, text, fill) in enumerate(ribbons):
        width = canvas.width(text, SMALL.size, "bold") + box.h + 2 * GAP
        worded = width + (box.h + TIGHT) * (len(ribbons) - at - 1) <= box.w
        if box.w >= box.h:
            place, box = box.cut_left(width if worded else box.h, TIGHT)
            canvas.draw(place, _ribbon, picture, text if worded else "", fill, alpha=alpha)


def _place(box: Box, place: int, climb: int) -> Figure:
    """Return a place's number. An arrow above or below it says that the party has climbed or fallen."""
    radius = min(box.w * 0.42, box.h * 0.3)
    disc = Path(paths.circle(box.centre, radius), GOLD if place == 1 else SHADE, NIGHT)
    figure: Figure = [disc, numeral(place, box.centre, BODY.coloured(INK))]
    if climb:
        way, size = (-1 if climb > 0 else 1), min(16, box.h / 2 - radius)
        base = Box.around((box.centre[0], box.centre[1] + way * (radius + 2)), size * 1.8, 0)
        tip = base.centre[0], base.y + way * size
        arrow = paths.line([base.at(0, 0), base.at(1, 0), tip], closed=True)
        figure.append(Path(arrow, ADVISED if climb > 0 else FEARED))
    return figure


def _gain(box: Box, glory: int) -> Figure:
    return [numeral(f"{glory:+}", box.centre, BODY.coloured(LIGHT if glory > 0 else FEARED))]


def _bar(box: Box, colour: str) -> Figure:
    return [Path(paths.rounded(box, box.h / 2), colour)]


def _die_use(box: Box, book: Rulebook, use: DieUse, worded: bool) -> Figure:
    """Return a die, with a picture of what it was used for leaning on it."""
    line = line_height(SMALL) if worded else 0
    side = min(box.h - line - TIGHT, _LARGEST_DIE, box.w / 2.05)
    words, above = Box.around(box.centre, box.w, side + TIGHT + line).cut_bottom(line)
    die, sign = Box.around(above.centre, side * 1.8, side).cut_left(side)
    return [
        Path(paths.circle(sign.centre, sign.w * 0.52), SHADE),
        Path(paths.rounded(die.inset(-1.2), side * 0.22), SHADE),
        *face_die(die, book, use.face, book.colours[book.faces[use.face].colour].colour),
        Picture(use.picture, sign.centre, sign.w * 0.82),
        *([SMALL.coloured(CREAM).text(use.text, words, "centre", name=True)] if worded else []),
    ]


def _ribbon(box: Box, picture: str, text: str, fill: str) -> Figure:
    icon, words = box.inset(TIGHT if text else 0, 0).cut_left(box.h)
    ground: Figure = [Path(paths.rounded(box, box.h / 2), fill), Picture(picture, icon.centre, icon.h * 0.85)]
    return [*ground, SMALL.bold.text(text, words, "centre", name=True)] if text else ground
