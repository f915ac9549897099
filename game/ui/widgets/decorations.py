"""Buttons, panels and highlights."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import TypeVar

from game.drawing import paths
from game.drawing.box import Box
from game.drawing.figure import Figure, Paper, Path, Picture, Shadow, Text
from game.drawing.palette import (
    AMBER,
    CARD,
    INK,
    LIGHT,
    NIGHT,
    PAPER,
    SOFT_INK,
    mix,
)
from game.drawing.strokes import tick
from game.ui.canvas import Canvas, Priority, Spot, Tip
from game.ui.widgets import controls
from game.ui.widgets.controls import ButtonStyle

T = TypeVar("T")
Style = ButtonStyle


def button(
    canvas: Canvas,
    id: str,
    box: Box,
    label: str,
    click: Callable[[], object],
    style: Style = "plain",
    *,
    icon: str | None = None,
    enabled: bool = True,
    tip: Tip | None = None,
    priority: Priority | None = None,
    keys: tuple[int, ...] = (),
) -> None:
    """One that is not enabled still calls `click`, which should then say why nothing happens."""
    if priority is None:
        priority = Priority.MAIN if style == "main" else Priority.NONE
    hovered = canvas.add(Spot(id, box, click, tip, enabled, priority=priority, keys=keys)) and enabled
    pressed = hovered and canvas.pointer.pressed == id
    text_width = min(canvas.width(label, _label_size(box), "bold"), box.w - 20) if label else 0
    canvas.draw(box.moved(0, pressed), _button, label, text_width, style, icon, enabled, hovered)


def _label_size(box: Box) -> float:
    return min(20, max(13, round(box.h * 0.42)))


def _button(
    box: Box, label: str, width: float, style: Style, icon: str | None, enabled: bool, hovered: bool
) -> Figure:
    ink, figure = controls.button_colours(style, enabled)[1], controls.button(box, style, enabled, hovered)
    face = Box(box.x + 7, box.y, box.w - 14, box.h - 3)
    if icon:
        side = min(26, box.h * 0.56)
        width = min(width, face.w - side - 7)
        left = face.centre[0] - (side + (width + 7 if label else 0)) / 2
        recoloured = ink if icon.startswith("ui-") else INK
        figure.append(Picture(icon, (left + side / 2, face.centre[1]), side, ink=recoloured))
        face = Box(left + side + 7, face.y, width, face.h)
    return [*figure, Text(label, face, _label_size(box), "bold", ink, "centre")] if label else figure


def tabs(
    canvas: Canvas,
    places: Sequence[Box],
    choices: Mapping[T, tuple[str, str]],
    chosen: T,
    choose: Callable[[T], object],
    *,
    icon: str | None = None,
    priority: Priority = Priority.NONE,
) -> None:
    """Each choice has an id and a label. `icon` and `priority` are for the one chosen."""
    for (choice, (id, label)), place in zip(choices.items(), places, strict=True):
        if choice == chosen:
            button(canvas, id, place, label, partial(choose, choice), "dark", icon=icon, priority=priority)
        else:
            button(canvas, id, place, label, partial(choose, choice))


def checkbox(
    canvas: Canvas, id: str, box: Box, label: str, about: str, on: bool, click: Callable[[], object]
) -> None:
    hovered = canvas.add(Spot(id, box, click, lit=True))
    canvas.draw(box, _checkbox, label, about, on, hovered)


def _checkbox(box: Box, label: str, about: str, on: bool, hovered: bool) -> Figure:
    square = Box(box.x + 2, box.y + 2, 24, 24)
    title, rest = box.cut_left(36)[1].cut_top(24)
    return [
        Path(paths.inked_box(square), LIGHT if hovered else CARD, INK, 1.6),
        *(tick(Box(square.x + 4, square.y - 1, 22, 20), 3).figure() if on else []),
        Text(label, title, 17, "bold"),
        Text(about, rest, 14, colour=SOFT_INK, top=True),
    ]


def glow(box: Box, strong: bool = False, radius: float = 6) -> Figure:
    """Return the light on a clickable place. Its outline is dark, so colour is not its only sign."""
    d = paths.rounded(box, radius)
    return [
        Path(d, LIGHT, opacity=0.16 if strong else 0.09),
        Path(d, None, LIGHT, 8 if strong else 6, 0.8),
        Path(d, None, mix(AMBER, INK, 0.5), 3.6 if strong else 2.4),
    ]


def halo(box: Box, strong: bool = False, radius: float = 9) -> Figure:
    """Return the light round a card that can be clicked."""
    d = paths.rounded(box, radius)
    return [Path(d, None, LIGHT, 10 if strong else 7, 0.35), Path(d, None, LIGHT, 4 if strong else 2)]


def panel(box: Box, title: str = "") -> Figure:
    """Return a sheet of paper with a ruled border, and a heading that takes its top 64 units."""
    figure: Figure = [
        Shadow(box, 7),
        Paper(paths.inked_box(box, 0.9), PAPER, box),
        Path(paths.inked_box(box.inset(9)), None, INK, 1.5, 0.8),
        Path(paths.inked_box(box.inset(13)), None, INK, 0.6, 0.6),
    ]
    if title:
        figure.append(
            Text(title, Box(box.x + 30, box.y + 22, box.w - 60, 36), 26, "title", align="centre", name=True)
        )
        figure += flourish(Box.around((box.centre[0], box.y + 63), min(260, box.w - 80), 0))
    return figure


def flourish(box: Box, colour: str = INK) -> Figure:
    """Return a rule with a diamond in its middle."""
    x, y = box.centre
    return [
        Path(
            paths.inked((box.x, y), (x - 10, y)) + paths.inked((x + 10, y), (box.right, y)),
            None,
            colour,
            1,
            0.7,
        ),
        Path(paths.line([(x - 5, y), (x, y - 4), (x + 5, y), (x, y + 4)], closed=True), colour, opacity=0.8),
    ]


def plate(box: Box, fill: str = NIGHT, opacity: float = 0.6, radius: float = 8) -> Figure:
    return [Path(paths.rounded(box, radius), fill, opacity=opacity)]


def picture(box: Box, name: str, ink: str = INK) -> Figure:
    return [Picture(name, box.centre, min(box.w, box.h), ink=ink)]


def heading(box: Box, title: str) -> Figure:
    return [Path(paths.inked(box.at(0, 1), box.at(1, 1)), None, INK, 1.2), Text(title, box, 18, "title")]


def stepper(
    canvas: Canvas,
    id: str,
    box: Box,
    label: str,
    value: str,
    less: Callable[[], object],
    more: Callable[[], object],
) -> None:
    control, words = box.cut_right(min(box.w * 0.62, 260), 6)
    down, rest = control.cut_left(box.h)
    up, figure = rest.cut_right(box.h)
    canvas.write(Text(label, words, 17, "bold"))
    button(canvas, f"{id}:less", down, "", less, icon="ui-left")
    canvas.write(Text(value, figure, 17, align="centre"))
    button(canvas, f"{id}:more", up, "", more, icon="ui-right")


def under_heading(canvas: Canvas, box: Box, title: str, height: float = 28, gap: float = 8) -> Box:
    """Draw a heading at the top of the box, and return the rest."""
    top, rest = box.cut_top(height, gap)
    canvas.draw(top, heading, title)
    return rest
