"""What the set-up screens of both games share: the seats, the way back and the start."""

from functools import partial

import pygame

from game.drawing.box import Box
from game.playthrough.games import Game, Setup
from game.playthrough.playthrough import Playthrough
from game.playthrough.records import AnyPlaythrough
from game.playthrough.seed import fresh_seed
from game.scenes.seats import Seats
from game.scenes.tabletop import Tabletop
from game.ui import widgets
from game.ui.canvas import Canvas, Spot
from game.ui.scene import Scene
from game.words import _


class SetUp(Scene):
    def __init__(self, tabletop: Tabletop, game: Game, title: str, seats: Seats) -> None:
        self.tabletop, self.seats = tabletop, seats
        self._game, self._title = game, title

    def setup(self, seed: int) -> Setup:
        """Raises Refused."""
        raise NotImplementedError

    def draw_choices(self, canvas: Canvas, middle: Box, right: Box) -> None:
        raise NotImplementedError

    def draw_tools(self, canvas: Canvas, box: Box, beside_back: Box) -> None:
        """In the room that a full table of players leaves."""

    def follow(self, last: AnyPlaythrough) -> None:
        """Start from the choices of the game just played."""
        self.seats.seat(last.setup.players)

    def playthrough(self) -> AnyPlaythrough:
        """Raises Refused."""
        seed = fresh_seed()
        return Playthrough(self._game, self.setup(seed), self.tabletop.library, seed)

    def draw(self, canvas: Canvas) -> None:
        canvas.table()
        canvas.add(Spot("backdrop", canvas.box, self.seats.blur))
        box = Box.around(canvas.box.centre, 1240, 696)
        canvas.draw(box, widgets.panel, self._title)
        players, rest = box.inset(36, 28).cut_top(46)[1].cut_left(340, 20)
        right, middle = rest.cut_right(304, 20)
        heading, players = players.cut_top(30, 10)
        canvas.draw(heading, widgets.heading, _("Players"))
        self.seats.draw(canvas, players)
        back, players = players.cut_bottom(46, 14)
        back, beside = back.cut_left(167, 6)
        self.draw_tools(canvas, players.cut_bottom(124)[0], beside)
        widgets.button(
            canvas,
            "back",
            back,
            _("Back"),
            self.tabletop.show_title,
            icon="ui-left",
        )
        start, right = right.cut_bottom(52, 8)
        self.draw_choices(canvas, middle, right)
        widgets.button(
            canvas,
            "start",
            start,
            _("Start the game"),
            partial(self.tabletop.start, self.playthrough),
            "main",
        )

    def key(self, event: pygame.Event) -> None:
        if not self.seats.key(event) and event.type == pygame.KEYDOWN and event.key == pygame.K_ESCAPE:
            self.tabletop.show_title()

    def close(self) -> None:
        self.seats.blur()
