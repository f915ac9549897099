"""Lets a tray's dice be picked up and thrown across the whole table, by the pointer or from a seat."""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace

import pygame

from game.dice.drawing.look import Highlight
from game.dice.drawing.sprite import DieSprite, covered, draw_dice
from game.dice.throw import Fling
from game.dice.tray import Tray
from game.drawing.box import Box, Point
from game.drawing.theme import GAP
from game.playthrough.seed import SeededChance
from game.scenes.play.dice_throw import fling_of
from game.scenes.top_bar import under_bar
from game.ui import animation_speed
from game.ui.canvas import Canvas
from game.ui.layout import Item

_LONGEST_CLICK = 0.35  # seconds; dice that are held for longer are thrown from the hand


def thrower(seed: int, round: int, seats: int) -> int:
    """Return the seat that throws in a round. The draw has a series of its own, so it changes no roll."""
    return SeededChance(seed, "thrower", round).randrange(seats)


def seat_place(seat: int, seats: int, viewer: int) -> Point:
    """Return where a seat is, in fractions of the table: the viewer at its foot, and the rest clockwise."""
    angle = math.tau * (seat - viewer) / seats
    x, y = -math.sin(angle), math.cos(angle)
    to_edge = 2 * max(abs(x), abs(y))
    return 0.5 + x / to_edge, 0.5 + y / to_edge


def table_size(canvas: Canvas, tray: Tray, box: Box, wanted: bool) -> Point | None:
    """Return the table for the dice of a tray drawn in `box`, or None if their throw stays in the tray."""
    if not wanted or animation_speed.reduced():
        return None
    return tray.table_size(canvas.pixels(box), canvas.pixels(under_bar(canvas.box)))


def offer_dice(
    canvas: Canvas, tray: Tray, table: Point, spots: Sequence[str], throw: Callable[[Fling | None], None]
) -> None:
    """Keep the dice in the hand while one of these spots is pressed, and let a flick from it throw them."""
    area = under_bar(canvas.box)
    for spot in filter(None, map(canvas.spot, spots)):
        spot.drop = lambda drop: throw(fling_of(drop.point, drop.velocity, area))
        spot.live = True
    if canvas.pointer.pressed in spots:
        tray.hold(fling_of(canvas.pointer.point, (0, 0), area).at, table)
    else:
        tray.put_back()


def thrown_by_hand(canvas: Canvas, tray: Tray, fling: Fling | None) -> Fling | None:
    """Return the throw of a person who has the dice in hand. After a mere click, put them back instead."""
    if fling is None and tray.hand and tray.hand.seconds > _LONGEST_CLICK:
        return fling_of(canvas.pointer.point, (0, 0), under_bar(canvas.box))
    if fling is None:
        tray.put_back()
    return fling


def draw_on_table(canvas: Canvas, tray: Tray, box: Box, marks: Sequence[Highlight] = ()) -> None:
    """Draw the dice that are out of the tray in `box`. Only `draw_name` and `draw_notice` may follow."""
    area = under_bar(canvas.box)
    rect, table = canvas.pixels(box), canvas.pixels(area)
    sprites: list[DieSprite] = []
    canvas.spots = [
        replace(spot, tip=None) if spot.tip else spot for spot in canvas.spots
    ]  # Notes would hide dice.

    def next_frame() -> list[pygame.Rect]:
        if tray.hand:  # A drag does not draw the scene again, so the hand follows the pointer from here.
            tray.hand.aim = fling_of(canvas.pointer.point, (0, 0), area).at
        sprites[:] = tray.figures(rect, table, marks)
        return covered(sprites)

    canvas.live(canvas.box, lambda: draw_dice(canvas.surface, sprites, table), next_frame)


def draw_name(canvas: Canvas, tray: Tray, name: Item, seat: Point) -> None:
    """Name the thrower at a seat, until the dice gather."""
    box = _placed(canvas, name, seat)
    canvas.live(box.inset(-GAP), lambda: None if tray.returning else name.draw(canvas, box))


def draw_notice(canvas: Canvas, tray: Tray, box: Box, notice: Item) -> None:
    """Draw a notice near the middle of the table, where it hides the least of the dice."""
    sprites = tray.figures(canvas.pixels(box), canvas.pixels(under_bar(canvas.box)))
    dice = [sprite.placed()[1] for sprite in sprites]
    places = [(across, down) for across in (0.5, 0.3, 0.7) for down in (0.5, 0.35, 0.65, 0.2, 0.8)]
    boxes = (_placed(canvas, notice, place) for place in places)
    clear = min(boxes, key=lambda it: sum(math.prod(canvas.pixels(it).clip(die).size) for die in dice))
    canvas.live(clear.inset(-GAP), lambda: notice.draw(canvas, clear))


def _placed(canvas: Canvas, item: Item, place: Point) -> Box:
    area = under_bar(canvas.box).inset(GAP)
    return Box.around(area.at(*place), *item.size(canvas, area.w)).within(area)
