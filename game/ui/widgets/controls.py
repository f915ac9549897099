"""Items of a layout that answer the mouse and the keyboard."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Literal, TypeVar

from game.drawing import paths
from game.drawing.box import Box
from game.drawing.figure import Figure, Path, Shadow
from game.drawing.palette import CARD, CREAM, GOLD, INK, LEATHER, LIGHT, NIGHT, SOFT_INK, STONE, WHITE, mix
from game.drawing.strokes import tick
from game.drawing.theme import BODY, GAP, SMALL, TIGHT
from game.ui.canvas import Canvas, Priority, Spot, Tip
from game.ui.grids import flow
from game.ui.layout import Custom, Item, Span, Wrapper, aligned, column, drawing, grow, pad, row, sized
from game.ui.text.typesetting import enlarged
from game.ui.widgets import labels
from game.ui.widgets.labels import Label, line_height

T = TypeVar("T")
Click = Callable[[], object]
ButtonStyle = Literal["main", "plain", "dark"]

CONTROL_HEIGHT, SMALL_CONTROL_HEIGHT = 44, 32  # unless the words need more
_COLOURS = {"main": (GOLD, INK), "plain": (CARD, INK), "dark": (LEATHER, CREAM)}
_LIP = 3  # the darker edge at a button's foot
_KNOB = 14  # the room for a slider's knob beyond each end of its groove


class Button(Wrapper):
    """A button as wide as its label, which wraps only if it must. Any item can stand in for the label.

    One that is not enabled still calls `click`, which should then say why nothing happens. `name` marks
    a label that is somebody's own text, which is cut short instead of wrapped.
    """

    def __init__(
        self,
        id: str,
        label: str | Item,
        click: Click,
        style: ButtonStyle = "plain",
        *,
        icon: str | None = None,
        enabled: bool = True,
        small: bool = False,
        name: bool = False,
        tip: Tip | None = None,
        priority: Priority | None = None,
        keys: tuple[int, ...] = (),
    ) -> None:
        if priority is None:
            priority = Priority.MAIN if style == "main" else Priority.NONE
        self._spot = partial(
            Spot, id, click=click, tip=tip, lit=enabled, priority=priority, keys=keys, role="button"
        )
        self._style = style
        self._side = SMALL_CONTROL_HEIGHT if small else CONTROL_HEIGHT
        if isinstance(label, str):
            ink = _button_colours(style, enabled)[1]
            lettering = (SMALL if small else BODY).bold.coloured(ink)
            words = Label(label, lettering, "centre", lines=int(name)) if label else None
            side = min(enlarged(self._side * 0.55), self._side * 0.68)
            sign = labels.icon(icon, side, ink if icon.startswith("ui-") else INK) if icon else None
            face = row(sign, words, gap=6, justify="centre")
        else:
            face = label
        super().__init__(pad(face, TIGHT if not label else GAP if small else 12, 2 if small else TIGHT))

    def measure_width(self, canvas: Canvas) -> Span:
        return Span.of(max(self._side, self.inner.width(canvas).wanted))

    def measure_height(self, canvas: Canvas, width: float) -> Span:
        return Span.of(max(self._side, self.inner.height(canvas, width).wanted + _LIP))

    def draw(self, canvas: Canvas, box: Box) -> None:
        spot = self._spot(box)
        hovered = canvas.add(spot) and spot.lit
        box = box.moved(0, hovered and canvas.pointer.pressed == spot.id)
        canvas.draw(box, _button, self._style, spot.lit, hovered)
        self.inner.draw(canvas, box.cut_bottom(_LIP)[1])


class Hotspot(Wrapper):
    """Makes an item clickable, or gives it a tip. A function is told whether the pointer is over it."""

    def __init__(
        self,
        id: str,
        look: Item | Callable[[bool], Item],
        click: Click | None = None,
        *,
        tip: Tip | None = None,
        lit: bool | None = None,
        priority: Priority = Priority.NONE,
    ) -> None:
        super().__init__(look if isinstance(look, Item) else look(False))
        lit = click is not None if lit is None else lit
        self._spot = partial(
            Spot, id, click=click, tip=tip, lit=lit, priority=priority, role="button" if click else None
        )
        self._look = look

    def draw(self, canvas: Canvas, box: Box) -> None:
        hovered = canvas.add(self._spot(box))
        (self._look(True) if hovered and not isinstance(self._look, Item) else self.inner).draw(canvas, box)


def tabs(
    choices: Mapping[T, tuple[str, str]],
    chosen: T,
    choose: Callable[[T], object],
    *,
    icon: str | None = None,
    small: bool = False,
    priority: Priority = Priority.NONE,
) -> Item:
    """Return a wrapping row of buttons from ids and labels. The chosen one has `icon` and `priority`."""

    def tab(choice: T, id: str, label: str) -> Item:
        make = partial(Button, id, label, partial(choose, choice), small=small)
        as_chosen = make("dark", icon=icon, priority=priority)
        return as_chosen if choice == chosen else _AsWideAs(make(), as_chosen)

    return flow(grow(tab(choice, *words)) for choice, words in choices.items())


def checkbox(id: str, label: str, about: str, on: bool, click: Click) -> Item:
    def look(hovered: bool) -> Item:
        square = drawing(_checkbox, on, hovered, width=enlarged(26), height=enlarged(26))
        title = sized(Label(label, BODY.bold), height=enlarged(26))
        words = column(title, Label(about, SMALL.soft) if about else None, gap=0)
        return row(aligned(square, down="start"), grow(words))

    return Hotspot(id, look, click)


def stepper(id: str, value: str | Item, less: Click, more: Click, tip: Tip | None = None) -> Item:
    """Return a value between two arrows, whose spots are `id:less` and `id:more`."""
    return row(
        Button(f"{id}:less", "", less, icon="ui-left", small=True, tip=tip),
        grow(Label(value, BODY, "centre") if isinstance(value, str) else value),
        Button(f"{id}:more", "", more, icon="ui-right", small=True, tip=tip),
        gap=TIGHT,
    )


def slider(
    id: str,
    share: float,
    put: Callable[[float], object],
    slide: Callable[[int], object],
    words: Callable[[float], str] | None = None,
) -> Item:
    """Return a slider. The mouse calls `put` with a share of its length, and arrows `slide` with -1 or 1.

    `words` gives the reading beside it, which follows the knob while that is dragged.
    """
    reading = enlarged(64) if words else 0

    def draw(canvas: Canvas, box: Box) -> None:
        figure, track = box.cut_right(reading)
        hovered, dragged = slider_spot(
            canvas, id, track, track.inset(_KNOB, 0), put, slide, lambda: put(share)
        )
        shown = share if dragged is None else dragged
        canvas.draw(track, _slider, shown, hovered)
        if words:
            Label(words(shown), BODY, "right").draw(canvas, figure)

    return Custom(draw, (120 + reading, 240 + reading), max(CONTROL_HEIGHT, line_height()))


def slider_spot(
    canvas: Canvas,
    id: str,
    box: Box,
    groove: Box,
    put: Callable[[float], object],
    slide: Callable[[int], object],
    enter: Click,
) -> tuple[bool, float | None]:
    """Add the spot of a slider that has a look of its own. Enter calls `enter`.

    Returns whether it is pointed at, and the share to which it is being dragged.
    """
    pointer = canvas.pointer

    def pointed() -> float:
        return max(0, min(1, (pointer.point[0] - groove.x) / groove.w))

    def click() -> object:
        return enter() if pointer.by_keys else put(pointed())

    hovered = canvas.add(
        Spot(id, box, click, lit=True, drop=lambda drop: put(pointed()), slide=slide, role="button")
    )
    return hovered, pointed() if pointer.dragging and pointer.pressed == id else None


def _button_colours(style: ButtonStyle, enabled: bool) -> tuple[str, str]:
    """Return the fill and the ink."""
    if enabled:
        return _COLOURS[style]
    return (mix(LEATHER, NIGHT, 0.3), mix(SOFT_INK, STONE, 0.55)) if style == "dark" else (STONE, SOFT_INK)


def _button(box: Box, style: ButtonStyle, enabled: bool, hovered: bool) -> Figure:
    """Return the blank face of a button."""
    fill = _button_colours(style, enabled)[0]
    if hovered:
        fill = mix(fill, CREAM if style == "main" else LIGHT, 0.2 if style == "dark" else 0.35)
    shine = paths.line([(box.x + 7, box.y + 2), (box.right - 7, box.y + 2)])
    return [
        Shadow(box.inset(2), 2),
        Path(paths.rounded(box, 7), mix(fill, NIGHT, 0.28), NIGHT, 1.2),
        Path(paths.rounded(Box(box.x + 0.6, box.y + 0.6, box.w - 1.2, box.h - 1 - _LIP), 6.5), fill),
        Path(shine, None, WHITE, 1, 0.12 if style == "dark" else 0.5),
    ]


class _AsWideAs(Wrapper):
    """A tab keeps room for its icon, so that choosing it moves nothing."""

    def __init__(self, inner: Item, model: Item) -> None:
        super().__init__(inner)
        self._model = model

    def measure_width(self, canvas: Canvas) -> Span:
        return self._model.width(canvas)


def _checkbox(box: Box, on: bool, hovered: bool) -> Figure:
    mark = Box(box.x + box.w * 0.2, box.y, box.w * 0.85, box.h * 0.77)
    return [
        Path(paths.inked_box(box.inset(1)), LIGHT if hovered else CARD, INK, 1.6),
        *(tick(mark, 3).figure() if on else []),
    ]


def _slider(box: Box, share: float, hovered: bool) -> Figure:
    groove = Box.around(box.centre, box.w - 2 * _KNOB, 10)
    return [
        Path(paths.rounded(groove, 5), STONE),
        Path(paths.rounded(groove.cut_left(max(10, groove.w * share))[0], 5), INK),
        Path(paths.circle(groove.at(share, 0.5), 12), LIGHT if hovered else CARD, INK, 1.8),
        Path(paths.circle(groove.at(share, 0.5), 5), GOLD),
    ]
