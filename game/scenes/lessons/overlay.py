"""A lesson's card and pointers, laid over the real screen. Only what the step asks for can be clicked."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.drawing import paths
from game.drawing.box import Box
from game.drawing.figure import Figure, Path, Shadow, Text
from game.drawing.palette import CARD, CREAM, NIGHT, PENCIL, SOFT_INK
from game.playthrough.lessons import Lesson
from game.scenes.play.top_bar import BAR
from game.ui.canvas import Canvas, Priority, Spot
from game.ui.widgets import decorations, tooltips
from game.words import _, local

FREE = ("log", "rules", "menu", "zoom-in", "zoom-out", "find")
_ALIKE = {"throw": "tray"}
_LEAST, _MARK, _PANEL = 62, 30, 110
_DIMMED = 0.5
_WORDS, _PAD, _HEAD, _FOOT = 16, 12, 22, 44


def draw_lesson(
    canvas: Canvas,
    lesson: Lesson,
    slot: Box,
    waiting: bool,
    go_on: Callable[[], object],
    afresh: Callable[[], object],
    leave: Callable[[], object],
    refuse: Callable[[], object],
) -> None:
    """The card hangs from the top of `slot`. While `waiting` for a motion to end, nothing is pointed at."""
    step = lesson.step
    asked = step.click if lesson.due else ()
    canvas.spots = [_guarded(spot, asked, refuse) for spot in canvas.spots]
    if not lesson.is_last:  # A note that opens where the pointer happens to rest would cover the subject.
        meant = (*step.show, *asked)
        canvas.spots = [
            spot if spot.id in FREE or (spot.tip_at_once and spot.id in meant) else replace(spot, tip=None)
            for spot in canvas.spots
        ]
    if not waiting:
        if lesson.page == lesson.at and not canvas.moving:  # What moves is redrawn over any dimming.
            _dim_all_but(canvas, (*step.show, *asked, *step.lit))
        for id in filter(canvas.spot, step.show if lesson.page == lesson.at else ()):
            canvas.draw(_round(canvas, id), _frame, True)
        _point_at(canvas, asked)
    # Every card is as tall as the longest, so that Next stays under the pointer.
    tallest = max(canvas.height(local(each.say), slot.w - 2 * _PAD, _WORDS) for each in lesson.steps)
    card = slot.cut_top(min(slot.h, tallest + _HEAD + _FOOT + 2 * _PAD))[0]
    canvas.add(Spot("lesson", card))
    again, count = lesson.page < lesson.at, {"n": lesson.page + 1, "all": len(lesson.steps)}
    title = _("Reading again · {n} of {all}", **count) if again else _("Lesson · {n} of {all}", **count)
    canvas.draw(card, _card, title, local(lesson.steps[lesson.page].say))
    buttons = card.inset(_PAD, 10).cut_bottom(34)[0]
    width = min(104, buttons.w * 0.3)
    onward, rest = buttons.cut_right(width + 8, 4)
    decorations.button(canvas, "lesson:leave", rest.cut_left(width)[0], _("Leave"), leave)
    if lesson.at:
        corner, tip = card.inset(8, 6).cut_top(24)[0].cut_right(32)[0], tooltips.says(_("Start afresh"))
        decorations.button(canvas, "lesson:afresh", corner, "", afresh, icon="ui-undo", tip=tip)
    if lesson.page:
        decorations.button(
            canvas, "lesson:back", rest.cut_right(width - 6)[0], _("Back"), partial(lesson.leaf, -1)
        )
    if again or not step.moves:
        decorations.button(
            canvas, "lesson:next", onward, _("Next"), partial(lesson.leaf, 1) if again else go_on, "main"
        )


def _dim_all_but(canvas: Canvas, subjects: tuple[str, ...]) -> None:
    """A subject that is part of something, as an arrow is of its die, keeps that in the light too."""
    spots = [spot for id in subjects if (spot := canvas.spot(id))]
    ids = {id for spot in spots for id in (spot.id, spot.part_of) if id and canvas.spot(id)}
    if not ids:
        return
    rects = [canvas.seen_pixels(_round(canvas, id).inset(1)) for id in ids]
    bright = [(canvas.surface.subsurface(rect).copy(), rect) for rect in rects]
    canvas.dim(canvas.box.cut_top(BAR)[1], _DIMMED)
    canvas.surface.blits(bright)


def _point_at(canvas: Canvas, asked: tuple[str, ...]) -> None:
    """Point out a card's targets. Their order is told in words, as every figure on the table is a die's."""
    spots = [spot for id in asked if (spot := canvas.spot(id))]
    # A die that shows its arrows has been picked.
    left = [spot.id for spot in spots if all(other.part_of != spot.id for other in spots)]
    boxes = [_round(canvas, id) for id in left]
    for box in boxes:
        canvas.draw(box, _frame, False)
    for order, box in enumerate(boxes):
        word = "" if len(boxes) == 1 else (_("First"), _("Then"), _("Last of all"))[min(order, 2)]
        width = 28 + (canvas.width(word, 14, "bold") + 8 if word else 0)
        canvas.draw(Box(box.x - 19, box.y - 19, width, 28).within(canvas.box), _badge, word)


def _guarded(spot: Spot, asked: tuple[str, ...], refuse: Callable[[], object]) -> Spot:
    if _ALIKE.get(spot.id, spot.id) in asked or spot.id in FREE:
        return spot
    return replace(spot, click=refuse if spot.click else None, drop=None, lit=False, priority=Priority.NONE)


def _round(canvas: Canvas, id: str) -> Box:
    """The ring's box: wide of a small spot, whose badges stand out, but close round a mark or a panel."""
    box = canvas.extent(id).inset(-5)
    least = _LEAST if _MARK < box.w <= _PANEL else 0
    return Box.around(box.centre, max(box.w, least), max(box.h, _MARK + 6, least)).within(canvas.box.inset(3))


def _frame(box: Box, only_shown: bool) -> Figure:
    d = paths.rounded(box, 10)
    return [Path(d, None, CREAM, 6.5), Path(d, None, PENCIL, 3.5, dash=9 if only_shown else 0)]


def _badge(box: Box, word: str) -> Figure:
    icon, rest = box.cut_left(box.h)
    pointer = [
        (0.36, 0.22),
        (0.36, 0.72),
        (0.48, 0.61),
        (0.57, 0.8),
        (0.66, 0.75),
        (0.57, 0.57),
        (0.73, 0.56),
    ]
    return [
        Path(paths.rounded(box, box.h / 2), PENCIL, CREAM, 2.5),
        Path(paths.line([icon.at(*corner) for corner in pointer], closed=True), CREAM),
        *([Text(word, rest.moved(-2, 0), 14, "bold", CREAM)] if word else []),
    ]


def _card(box: Box, title: str, words: str) -> Figure:
    head, rest = box.inset(_PAD, _PAD - 2).cut_top(_HEAD)
    return [
        Shadow(box, 8),
        Path(paths.rounded(box, 10), CARD, NIGHT, 6),
        Path(paths.rounded(box, 10), None, PENCIL, 4),
        Text(title, head.cut_right(30)[1], 13, "bold", SOFT_INK, top=True),
        Text(words, rest.cut_bottom(_FOOT - 2)[1], _WORDS, top=True),
    ]
