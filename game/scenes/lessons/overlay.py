"""A lesson's card and pointers, laid over the real screen. Only what the step asks for can be clicked."""

from dataclasses import replace
from functools import partial

from game.drawing import paths
from game.drawing.box import Box
from game.drawing.figure import Figure, Path, Shadow
from game.drawing.palette import CARD, CREAM, NIGHT, PENCIL
from game.drawing.theme import GAP, SMALL, TIGHT
from game.playthrough.lessons import Lesson
from game.scenes.top_bar import under_bar
from game.ui.canvas import Canvas, Priority, Spot
from game.ui.layout import Custom, Item, aligned, column, drawing, grow, pad, row, space, stack
from game.ui.widgets import tooltips
from game.ui.widgets.controls import SMALL_CONTROL_HEIGHT, Button, Click, Hotspot
from game.ui.widgets.labels import Label, Paragraph
from game.ui.widgets.scroll import Scroll
from game.words import _, local

FREE = ("log", "rules", "menu", "zoom-in", "zoom-out", "find")  # the spots that a lesson never blocks
_ALIKE = {"throw": "tray"}  # a spot that does the same as the one that a lesson names
_LEAST_RING, _WIDEST_MARK, _NARROWEST_PANEL = 62, 30, 110
_DIMMED = 0.5
_BADGE, _PADDING = 28, 12


def restrict_spots(canvas: Canvas, lesson: Lesson, refuse: Click) -> None:
    """Make every spot call `refuse`, except for those that the step asks for."""
    asked = _asked(lesson)
    canvas.spots = [_guarded(spot, asked, refuse) for spot in canvas.spots]
    if not lesson.is_last:  # A note that opens where the pointer happens to rest would cover the subject.
        meant = (*lesson.step.show, *asked)
        canvas.spots = [
            spot if spot.id in FREE or (spot.tip_at_once and spot.id in meant) else replace(spot, tip=None)
            for spot in canvas.spots
        ]


def draw_pointers(canvas: Canvas, lesson: Lesson) -> None:
    """Frame what the step shows and what it asks for, and dim the rest."""
    step = lesson.step
    if lesson.page == lesson.at:
        if not canvas.moving:  # What moves is redrawn over any dimming.
            _dim_all_but(canvas, (*step.show, *_asked(lesson), *step.lit))
        for id in filter(canvas.spot, step.show):
            canvas.draw(_ring(canvas, id), _frame, True)
    _point_at(canvas, _asked(lesson))


def lesson_card(lesson: Lesson, scroll: Scroll, go_on: Click, afresh: Click, leave: Click) -> Item:
    """Return the card, which hangs from the top of its box."""
    again, count = lesson.page < lesson.at, {"n": lesson.page + 1, "all": len(lesson.steps)}
    title = _("Reading again · {n} of {all}", **count) if again else _("Lesson · {n} of {all}", **count)
    restart = Button(
        "lesson:afresh", "", afresh, icon="ui-undo", small=True, tip=tooltips.says(_("Start afresh"))
    )
    head = row(
        grow(Label(title, SMALL.bold.soft)), aligned(restart) if lesson.at else space(0, SMALL_CONTROL_HEIGHT)
    )
    onward = Button(
        "lesson:next", _("Next"), partial(lesson.browse, 1) if again else go_on, "main", small=True
    )
    buttons = row(
        grow(Button("lesson:leave", _("Leave"), leave, small=True)),
        grow(
            Button("lesson:back", _("Back"), partial(lesson.browse, -1), small=True)
            if lesson.page
            else space()
        ),
        grow(onward if again or not lesson.step.moves else space()),
    )
    cards = [Paragraph(local(step.say)) for step in lesson.steps]

    def draw(canvas: Canvas, box: Box) -> None:
        # Every card is as tall as the longest, so that Next stays under the pointer.
        tallest = max(card.height(canvas, box.w - 2 * _PADDING).wanted for card in cards)
        words = stack(space(0, (0, tallest + GAP)), scroll.around(column(cards[lesson.page])))
        face = stack(drawing(_card), pad(column(head, grow(words), buttons, gap=TIGHT), _PADDING, GAP))
        aligned(Hotspot("lesson", face), "fill", "start").draw(canvas, box)

    return Custom(draw)


def _asked(lesson: Lesson) -> tuple[str, ...]:
    return lesson.step.click if lesson.due else ()


def _dim_all_but(canvas: Canvas, subjects: tuple[str, ...]) -> None:
    """Dim all but these spots and what they are part of, as an arrow is part of its die."""
    spots = [spot for id in subjects if (spot := canvas.spot(id))]
    ids = {id for spot in spots for id in (spot.id, spot.part_of) if id and canvas.spot(id)}
    if not ids:
        return
    rects = [canvas.seen_pixels(_ring(canvas, id).inset(1)) for id in ids]
    bright = [(canvas.surface.subsurface(rect).copy(), rect) for rect in rects]
    canvas.dim(under_bar(canvas.box), _DIMMED)
    canvas.surface.blits(bright)


def _point_at(canvas: Canvas, asked: tuple[str, ...]) -> None:
    """Point out what to click. The order is told in words, as a number would be taken for a die's."""
    spots = [spot for id in asked if (spot := canvas.spot(id))]
    # A die that shows its arrows has been picked.
    left = [spot.id for spot in spots if all(other.part_of != spot.id for other in spots)]
    boxes = [_ring(canvas, id) for id in left]
    for box in boxes:
        canvas.draw(box, _frame, False)
    for order, box in enumerate(boxes):
        word = "" if len(boxes) == 1 else (_("First"), _("Then"), _("Last of all"))[min(order, 2)]
        words = pad(Label(word, SMALL.bold.coloured(CREAM)), 0, 3) if word else None
        badge = stack(drawing(_badge), row(space(_BADGE, _BADGE), words, space(GAP) if word else None, gap=0))
        width, height = badge.size(canvas, canvas.box.w)
        badge.draw(canvas, Box(box.x - 19, box.y + 9 - height, width, height).within(canvas.box))


def _guarded(spot: Spot, asked: tuple[str, ...], refuse: Click) -> Spot:
    if _ALIKE.get(spot.id, spot.id) in asked or spot.id in FREE:
        return spot
    return replace(spot, click=refuse if spot.click else None, drop=None, lit=False, priority=Priority.NONE)


def _ring(canvas: Canvas, id: str) -> Box:
    """Return the box of a frame. A die's or a room's is larger than its spot, to take in its badges."""
    box = canvas.extent(id).inset(-5)
    least = _LEAST_RING if _WIDEST_MARK < box.w <= _NARROWEST_PANEL else 0
    return Box.around(box.centre, max(box.w, least), max(box.h, _WIDEST_MARK + 6, least)).within(
        canvas.box.inset(3)
    )


def _frame(box: Box, only_shown: bool) -> Figure:
    d = paths.rounded(box, 10)
    return [Path(d, None, CREAM, 6.5), Path(d, None, PENCIL, 3.5, dash=9 if only_shown else 0)]


def _badge(box: Box) -> Figure:
    icon = Box.around(box.cut_left(_BADGE)[0].centre, _BADGE)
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
        Path(paths.polygon(icon, pointer), CREAM),
    ]


def _card(box: Box) -> Figure:
    outline = paths.rounded(box, 10)
    return [Shadow(box, 8), Path(outline, CARD, NIGHT, 6), Path(outline, None, PENCIL, 4)]
