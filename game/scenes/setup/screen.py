"""What the set-up screens of all games share: the seats, the way back and the start."""

from functools import partial

import pygame

from game.drawing.box import Box
from game.games import Game
from game.playthrough.playthrough import Playthrough
from game.playthrough.records import AnyPlaythrough
from game.playthrough.seed import fresh_seed
from game.rules.setups import Setup
from game.scenes.app import App
from game.scenes.setup.seats import Seats
from game.storage import last_set_up
from game.ui.canvas import Canvas, Spot
from game.ui.scene import Scene
from game.ui.widgets import decorations
from game.ui.widgets.page import draw_page
from game.words import _


class SetUp(Scene):
    def __init__(self, app: App, game: Game, title: str, seats: Seats) -> None:
        self.app, self.seats = app, seats
        self._game, self._title = game, title
        seats.expect(app.preferences.settings.name)

    def setup(self, seed: int) -> Setup:
        """Raises Refused."""
        raise NotImplementedError

    def draw_choices(self, canvas: Canvas, middle: Box, right: Box) -> None:
        raise NotImplementedError

    def draw_tools(self, canvas: Canvas, box: Box, beside_back: Box) -> None:
        """Draw any more buttons, in the room that the longest list of players leaves."""

    def follow(self, last: AnyPlaythrough) -> None:
        """Start from the choices of the game just played."""
        self.seats.seat(last)

    def playthrough(self) -> AnyPlaythrough:
        """Raises Refused."""
        seed = fresh_seed()
        return Playthrough(self._game, self.setup(seed), self.app.library, seed)

    def _remembered(self) -> AnyPlaythrough:
        """The game, with its choices kept for the next time. Raises Refused."""
        game, preferences = self.playthrough(), self.app.preferences
        last_set_up.remember(game, self.app.files.queue)
        first, *others = self.seats.typed_names() or [""]
        # A guest in the first seat does not take the place of the person who plays.
        if first and not (others and preferences.settings.name):
            preferences.change(name=first)
        return game

    def draw(self, canvas: Canvas) -> None:
        _head, body = draw_page(canvas, self._title, 46)
        canvas.add(Spot("backdrop", canvas.box, self.seats.blur))
        players, rest = body.cut_left(340, 20)
        right, middle = rest.cut_right(304, 20)
        players = decorations.under_heading(canvas, players, _("Players"), 30, 10)
        self.seats.draw(canvas, players)
        back, players = players.cut_bottom(46, 14)
        back, beside = back.cut_left(167, 6)
        self.draw_tools(canvas, players.cut_top(self.seats.height)[1], beside)
        decorations.button(canvas, "back", back, _("Back"), self.app.show_title, icon="ui-left")
        start, right = right.cut_bottom(52, 8)
        self.draw_choices(canvas, middle, right)
        begin = partial(self.app.start, self._remembered)
        decorations.button(canvas, "start", start, _("Start the game"), begin, "main")

    def key(self, event: pygame.Event) -> None:
        if not self.seats.key(event) and event.type == pygame.KEYDOWN and event.key == pygame.K_ESCAPE:
            self.app.show_title()

    def close(self) -> None:
        self.seats.blur()
