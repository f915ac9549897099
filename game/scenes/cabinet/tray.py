"""Dice that are there only to be played with."""

import random

from game.dice.throw import Fling
from game.drawing.box import Box
from game.drawing.finishes import Finish
from game.scenes.cabinet.game_dice import GameDice
from game.scenes.play.dice_throw import advance, draw_tray, throw_spot
from game.scenes.play.paced_tray import PacedTray
from game.ui.canvas import Canvas


class LooseDice:
    """A tray of one game's dice, which are thrown at once."""

    def __init__(self, game: GameDice, finish: Finish, aspect: float) -> None:
        self._game, self._chance = game, random.Random()
        self._tray = PacedTray(game.dice(finish), aspect)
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
        roll = self._game.roll(self._tray.looks, self._chance)
        self._tray.throw([roll], self._chance.randrange(10**6), fling)
