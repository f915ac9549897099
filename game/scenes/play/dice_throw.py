"""Draws a dice tray, lets a click or a flick throw its dice, and plays their sounds."""

from collections.abc import Callable, Sequence

from game.dice.drawing.look import Highlight
from game.dice.physics import Against, Knock
from game.dice.throw import Fling
from game.dice.tray import Tray
from game.drawing.box import Box, Point
from game.drawing.palette import CREAM, NIGHT
from game.drawing.theme import SMALL, TIGHT, WIDE
from game.ui import sound
from game.ui.canvas import Canvas, Spot
from game.ui.layout import aligned
from game.ui.text.typesetting import enlarged
from game.ui.widgets import decorations
from game.ui.widgets.labels import Label
from game.ui.widgets.panels import plate

_SOUNDS = {Against.DIE: "clack", Against.WALL: "wall", Against.FELT: "felt", Against.FLAT: "tip"}
_AT_ONCE = 3
# Seconds that pass in one frame: when the game is sped up, and when it has leapt ahead.
_HURRIED, _LEAPT = 0.03, 0.45
_LEAST_CAPTIONED = 120  # In a lower tray the caption would hide dice, and the bar says the same.


def draw_tray(
    canvas: Canvas,
    tray: Tray,
    box: Box,
    marks: Sequence[Highlight] = (),
    caption: str = "",
    live: bool = True,
) -> None:
    canvas.draw(box.moved(2, 3), decorations.plate, NIGHT, 0.4, 14)

    def draw() -> None:
        tray.draw(canvas.surface, canvas.pixels(box), marks)
        if caption and not tray.on_table and box.h >= enlarged(_LEAST_CAPTIONED):
            words = Label(caption, SMALL.bold.coloured(CREAM), "centre")
            aligned(plate(words, padding=(WIDE, TIGHT)), down="end").draw(canvas, box.inset(20, 15))

    if tray.moving and live and not tray.on_table:
        canvas.live(box, draw)
    else:
        draw()


def advance(tray: Tray, seconds: float) -> bool:
    """Let time pass. Returns whether anything beyond the tray may need drawing again."""
    before = tray.moving, tray.showing_void, tray.on_table
    tray.update(seconds)
    sound_knocks(tray.take_knocks(), seconds, tray.side)
    return before != (tray.moving, tray.showing_void, tray.on_table)


def sound_knocks(knocks: Sequence[Knock], seconds: float, side: Callable[[int], float]) -> None:
    """Play the hardest knocks of a frame `seconds` long. `side` says where a die is, from -1 to 1."""
    room = _AT_ONCE if seconds < _HURRIED else 1 if seconds < _LEAPT else 0
    # The felt is dull, and would not be heard beside a clack.
    hardest = sorted(knocks, key=lambda knock: -knock.strength / (3 if knock.against is Against.FELT else 1))
    heard = sorted(hardest[:room], key=lambda knock: knock.time)
    for knock in heard:
        # Together they should be no louder than one.
        level = knock.strength**0.6 / len(heard) ** 0.5
        sound.play(_SOUNDS[knock.against], level, side(knock.die), overlap=True)


def throw_spot(box: Box, throw: Callable[[Fling | None], None]) -> Spot:
    return Spot(
        "tray",
        box,
        lambda: throw(None),
        lit=True,
        drop=lambda it: throw(fling_of(it.point, it.velocity, box)),
    )


def fling_of(point: Point, velocity: Point, box: Box) -> Fling:
    at = (point[0] - box.x) / box.w, (point[1] - box.y) / box.h
    return Fling(at, (velocity[0] / box.w, velocity[1] / box.h))
