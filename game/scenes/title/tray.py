"""The title's dice, which are there to be played with."""

import random

from game.dice.throw import Fling
from game.drawing.box import Box
from game.scenes.play.dice_throw import advance, draw_tray, throw_spot
from game.scenes.play.paced_tray import PacedTray
from game.scenes.title.game_card import TitleCard
from game.ui.canvas import Canvas


class TitleTray:
    """A tray of one game's dice, which are thrown at once."""

    def __init__(self, card: TitleCard, aspect: float) -> None:
        self._card, self._chance = card, random.Random()
        self._tray = PacedTray(card.tray_dice, aspect)
        self._throw(None)

    @property
    def moving(self) -> bool:
        return self._tray.moving

    def update(self, seconds: float) -> bool:
        return advance(self._tray, seconds)

    def draw(self, canvas: Canvas, box: Box) -> None:
        canvas.add(throw_spot(box, self._throw))
        draw_tray(canvas, self._tray, box)

    def _throw(self, fling: Fling | None) -> None:
        self._tray.throw([self._card.roll(self._chance)], self._chance.randrange(10**6), fling)
