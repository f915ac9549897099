"""What the set-up screens of all games share: the seats, the way back and the start."""

from functools import partial

import pygame

from game.drawing.theme import WIDE
from game.games import Game
from game.packs.library import Library
from game.packs.problems import one_line
from game.playthrough.house_rules import house_rules, house_rules_text
from game.playthrough.library import shipped_library
from game.playthrough.playthrough import Playthrough
from game.playthrough.records import AnyPlaythrough
from game.playthrough.seed import fresh_seed
from game.rules.setups import Refused, Setup
from game.scenes.app import App
from game.scenes.setup.seats import Seats
from game.storage import last_set_up
from game.ui.canvas import Canvas, Spot
from game.ui.grids import flow
from game.ui.layout import Item, column, grow, narrowing, row, sized, space
from game.ui.scene import Scene
from game.ui.widgets import tooltips
from game.ui.widgets.controls import Button
from game.ui.widgets.labels import heading
from game.ui.widgets.panels import show_page
from game.ui.widgets.scroll import Scroll
from game.words import _

_LEFT_WIDTH, _MIDDLE_WIDTH, _RIGHT_WIDTH = 344, 484, 316
_MOST_NAMED = 20


class SetUp(Scene):
    def __init__(self, app: App, game: Game, title: str, seats: Seats) -> None:
        self.app, self.seats = app, seats
        self._game, self._title, self._scroll = game, title, Scroll("players")
        seats.expect(app.preferences.settings.name, app.preferences.settings.face)

    def setup(self, seed: int) -> Setup:
        """Return the set-up that has been chosen. Raises Refused."""
        raise NotImplementedError

    def middle(self) -> Item:
        """Return the middle column, which holds the game's main choice."""
        return space()

    def right(self) -> Item:
        """Return what lies above the button that starts the game."""
        return space()

    def under_players(self) -> Item | None:
        return None

    def beside_back(self) -> Item | None:
        """Return a button to lie beside the one that leads back."""
        return None

    def library(self) -> Library:
        """Return the content that the chosen game is played from."""
        return self.app.library

    def follow(self, last: AnyPlaythrough) -> None:
        """Start from the choices of the game just played."""
        self.seats.seat(last)

    def playthrough(self) -> AnyPlaythrough:
        """Return a new game with what has been chosen. Raises Refused."""
        seed = fresh_seed()
        return Playthrough(self._game, self.setup(seed), self.app.library, seed)

    def _remembered(self) -> AnyPlaythrough:
        """Return the new game, and keep its choices for the next time. Raises Refused."""
        game, preferences = self.playthrough(), self.app.preferences
        last_set_up.remember(game, self.app.files.queue)
        first, *others = self.seats.typed_names() or [""]
        # A guest in the first seat does not take the place of the person who plays.
        if first and not (others and preferences.settings.name):
            preferences.change(name=first)
        if self.seats.own_face != preferences.settings.face:
            preferences.change(face=self.seats.own_face)
        return game

    def draw(self, canvas: Canvas) -> None:
        back = Button("back", _("Back"), self.app.show_title, icon="ui-left")
        start = Button("start", _("Start the game"), partial(self.app.start, self._remembered), "main")
        players = column(heading(_("Players")), self.seats.item(self.app.window), self.under_players())
        left = column(
            grow(self._scroll.around(players)), flow(grow(it) for it in (back, self.beside_back()) if it)
        )
        right = column(grow(self.right()), sized(start, height=52), gap=12)
        # The side columns hold most of the words, and so take the room that a page gains with larger text.
        columns = row(
            grow(sized(left, _LEFT_WIDTH), _LEFT_WIDTH),
            sized(self.middle(), _MIDDLE_WIDTH),
            grow(sized(right, _RIGHT_WIDTH), _RIGHT_WIDTH),
            gap=WIDE,
        )
        canvas.add(Spot("backdrop", canvas.box, self.seats.blur))
        show_page(canvas, self._title, columns, self._house_rules())

    def _house_rules(self) -> Item | None:
        """Return a button that names the house rules of the chosen game, and leads to the packs."""
        library = self.library()
        try:
            rules = (
                house_rules(self._game, self.setup(0), library) if library.beyond(shipped_library()) else []
            )
        except Refused:
            return None
        if not rules:
            return None
        label = one_line(house_rules_text(rules[:_MOST_NAMED], library))  # The button cuts it short.
        tip = tooltips.says(label, _("Switch them off in your packs."))
        button = Button(
            "house-rules", label, self.show_packs, "dark", icon="book", small=True, name=True, tip=tip
        )
        return narrowing(button)

    def show_packs(self) -> None:
        self.seats.blur()
        self.app.pack_manager.show()

    def key(self, event: pygame.Event) -> None:
        if not self.seats.key(event) and event.type == pygame.KEYDOWN and event.key == pygame.K_ESCAPE:
            self.app.show_title()

    def close(self) -> None:
        self.seats.blur()
