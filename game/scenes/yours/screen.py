"""The Yours screen: a game's dungeons, battles and so on from the player's packs, all open."""

from functools import partial

from game.drawing.box import Box
from game.drawing.palette import CARD, FAINT_INK
from game.drawing.theme import BODY, GAP, HEADING, SMALL, TIGHT, WIDE
from game.games import Game
from game.scenes.app import App
from game.scenes.yours.offers import Offer
from game.ui.canvas import Canvas, Priority
from game.ui.dialogs.dialog import Answer, Message
from game.ui.grids import grid
from game.ui.layout import Custom, Item, aligned, column, grow, row, space, spring, stack
from game.ui.scene import Scene
from game.ui.widgets import decorations, tooltips
from game.ui.widgets.controls import Button, ButtonStyle
from game.ui.widgets.labels import Label, icon
from game.ui.widgets.pager import Pager
from game.ui.widgets.panels import card, choice_card, show_page
from game.words import _

_COLUMNS, _ROWS = 4, 2
_PRIZE = 44


def show_yours(app: App, kind: Game, at: str = "") -> None:
    """Show the screen, at the page of the offer with the id `at`."""
    app.window.show(Yours(app, kind, at))


class Yours(Scene):
    def __init__(self, app: App, kind: Game, at: str) -> None:
        self._app, self._kind, self._pager = app, kind, Pager(_COLUMNS * _ROWS)
        app.files.finished.refresh()
        self.packs_changed()
        self._pager.turn_to(next((n for n, it in enumerate(self.offers) if it.id == at), 0))

    def packs_changed(self) -> None:
        self._games = self._app.files.finished.games
        self.offers, self._how_to_make, self._make = self._kind.title_card()(self._app).yours()
        self._pager.count = len(self.offers)

    text_changed = packs_changed

    def update(self, seconds: float) -> bool:
        if changed := self._app.catch_up() and self._games is not self._app.files.finished.games:
            self.packs_changed()
        return changed

    def cancel(self) -> None:
        self._app.show_title()

    def wheel(self, turns: float, canvas: Canvas) -> None:
        self._pager.wheel(turns)

    def draw(self, canvas: Canvas) -> None:
        back = stack(space(130), Button("back", _("Back"), self.cancel, icon="ui-left"))
        if self.offers:
            cards = (self._card(*it) for it in enumerate(self._pager.of(self.offers)))
            page = grid(self._pager.cells(cards), columns=_COLUMNS)
            pages = grow(aligned(self._pager.buttons() or space()))
            foot = row(back, pages, self._make_button("plain"), self._packs_button())
        else:
            page, foot = self._ways_to_fill(), row(back, spring())
        show_page(canvas, _("{game}: yours", game=self._kind.title()), column(grow(page), foot, gap=WIDE))

    def _make_button(self, style: ButtonStyle) -> Item:
        make = self._make
        assert make.then
        tip = tooltips.says(make.label, self._how_to_make) if self.offers else None
        return Button(make.id, make.label, make.then, style, icon=make.icon, tip=tip)

    def _packs_button(self) -> Item:
        return Button("packs", _("Your packs"), self._app.pack_manager.show, icon="book")

    def _ways_to_fill(self) -> Item:
        def way(picture: str, title: str, text: str, button: Item) -> Item:
            words = Label(title, HEADING, "centre"), grow(column(Label(text, BODY, "centre")))
            return card(column(icon(picture, 96), words, aligned(button)), padding=(WIDE, WIDE))

        adding = _("Drop the pack's file on this window. Whatever it holds for this game appears here.")
        ways = grid(
            way("pencil", _("Make something"), self._how_to_make, self._make_button("main")),
            way("scroll", _("Add a friend's pack"), adding, self._packs_button()),
            columns=2,
            gap=WIDE,
        )
        nothing = Label(_("Nothing of your own is here yet."), BODY.italic.soft, "centre")
        return column(nothing, ways, gap=WIDE, justify="centre")

    def _card(self, place: int, offer: Offer) -> Item:
        def draw_picture(canvas: Canvas, box: Box) -> None:
            def draw() -> None:
                canvas.draw(box, decorations.plate, CARD, 1)
                offer.draw(canvas, box)

            canvas.still(f"offer:{place}", box, offer, draw)

        words = column(
            Label(offer.name, BODY.bold, lines=2), Label(offer.detail, SMALL.italic.soft, lines=1), gap=0
        )
        prize = icon(offer.prize, _PRIZE) if offer.prize else None
        caption = row(grow(words), prize, gap=TIGHT)
        return choice_card(
            offer.id,
            column(grow(Custom(draw_picture, height=(96, 170))), caption, gap=TIGHT),
            partial(self._play, offer),
            edge=FAINT_INK,
            padding=(GAP, GAP),
            tip=tooltips.says(offer.name, *filter(None, offer.about)),
            priority=Priority.PLACE,
        )

    def _play(self, offer: Offer) -> None:
        app = self._app
        if not (offer.plays and (save := app.files.games.unfinished_alone(offer.plays))):
            offer.play()
            return
        answers = [
            Answer("cancel", _("Cancel")),
            Answer("afresh", _("Start afresh"), offer.play),
            Answer("continue", _("Continue"), partial(app.open, save)),
        ]
        text = _("You have an unfinished game of “{name}”.", name=offer.name)
        app.window.push(Message(app.window, _("Continue"), text, answers, "hourglass"))
