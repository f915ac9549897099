"""A lesson's card and pointers, laid over the real screen. Only what the step asks for can be clicked."""

from collections.abc import Callable
from dataclasses import replace

from game.drawing import paths
from game.drawing.box import Box
from game.drawing.figure import Figure, Path, Shadow, Text, number
from game.drawing.palette import CARD, CREAM, NIGHT, PENCIL, SOFT_INK
from game.playthrough.lessons import Lesson
from game.ui import widgets
from game.ui.canvas import Canvas, Lure, Spot
from game.words import _, local

_FREE = ("log", "rules", "menu", "zoom-in", "zoom-out")
_ALIKE = {"throw": "tray"}
_LEAST = 62
_WORDS, _PAD, _HEAD, _FOOT = 17, 14, 22, 44


def draw_lesson(
    canvas: Canvas,
    lesson: Lesson,
    slot: Box,
    waiting: bool,
    go_on: Callable[[], object],
    leave: Callable[[], object],
    refuse: Callable[[], object],
) -> None:
    """The card hangs from the top of `slot`. While `waiting` for a motion to end, nothing is pointed at."""
    step = lesson.step
    asked = step.click if lesson.due else ()
    canvas.spots = [_guarded(spot, asked, refuse) for spot in canvas.spots]
    if not waiting:
        for id in filter(canvas.spot, step.show):
            canvas.draw(_round(canvas, id), _frame, True)
        for order, id in enumerate(asked, 1):
            if canvas.spot(id):
                canvas.draw(box := _round(canvas, id), _frame, False)
                badge = Box.around((box.x - 5, box.y - 5), 28).within(canvas.box)
                canvas.draw(badge, _badge, order if len(asked) > 1 else None)
    words = local(step.say)
    height = canvas.height(words, slot.w - 2 * _PAD, _WORDS) + _HEAD + _FOOT + 2 * _PAD
    card = slot.cut_top(min(slot.h, height))[0]
    canvas.add(Spot("lesson", card))
    canvas.draw(card, _card, _("Lesson · {n} of {all}", n=lesson.at + 1, all=len(lesson.steps)), words)
    buttons = card.inset(_PAD, 10).cut_bottom(34)[0]
    widgets.button(canvas, "lesson:leave", buttons.cut_left(104)[0], _("Leave"), leave)
    if not step.moves:
        widgets.button(canvas, "lesson:next", buttons.cut_right(112)[0], _("Next"), go_on, "main")


def _guarded(spot: Spot, asked: tuple[str, ...], refuse: Callable[[], object]) -> Spot:
    if _ALIKE.get(spot.id, spot.id) in asked or spot.id in _FREE:
        return spot
    return replace(spot, click=refuse if spot.click else None, drop=None, lit=False, lure=Lure.NONE)


def _round(canvas: Canvas, id: str) -> Box:
    """Wide of a small spot, whose badges stand out from it."""
    box = canvas.extent(id).inset(-5)
    return Box.around(box.centre, max(box.w, _LEAST), max(box.h, _LEAST)).within(canvas.box.inset(3))


def _frame(box: Box, only_shown: bool) -> Figure:
    d = paths.rounded(box, 10)
    return [Path(d, None, CREAM, 6.5), Path(d, None, PENCIL, 3.5, dash=9 if only_shown else 0)]


def _badge(box: Box, order: int | None) -> Figure:
    disc = Path(paths.circle(box.centre, box.w / 2), PENCIL, CREAM, 2.5)
    if order:
        return [disc, number(order, box.centre, 17, CREAM)]
    pointer = [
        (0.36, 0.22),
        (0.36, 0.72),
        (0.48, 0.61),
        (0.57, 0.8),
        (0.66, 0.75),
        (0.57, 0.57),
        (0.73, 0.56),
    ]
    return [disc, Path(paths.line([box.at(*corner) for corner in pointer], closed=True), CREAM)]


def _card(box: Box, title: str, words: str) -> Figure:
    head, rest = box.inset(_PAD, _PAD - 2).cut_top(_HEAD)
    return [
        Shadow(box, 8),
        Path(paths.rounded(box, 10), CARD, NIGHT, 6),
        Path(paths.rounded(box, 10), None, PENCIL, 4),
        Text(title, head, 13, "bold", SOFT_INK, top=True),
        Text(words, rest.cut_bottom(_FOOT - 2)[1], _WORDS, top=True),
    ]
