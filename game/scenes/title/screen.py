"""The first screen."""

from collections.abc import Callable
from datetime import date
from functools import partial
from typing import TYPE_CHECKING

from game.dice.drawing.empty_tray import empty_tray
from game.drawing.box import Box
from game.drawing.figure import Figure, Text
from game.drawing.finishes import chosen_finish
from game.drawing.palette import CREAM, GOLD, NIGHT, mix
from game.drawing.theme import BODY, GAP, HEADING, SMALL, TIGHT, WIDE, TextStyle
from game.playthrough.faces import portrait
from game.scenes.app import App
from game.scenes.daily import played_days
from game.scenes.daily.game_interface import dailies
from game.scenes.daily.navigation import show_daily
from game.scenes.daily.played_days import PlayedDays
from game.scenes.daily.streaks import streak
from game.scenes.daily.wording import streak_words
from game.scenes.history.saves import delete_last
from game.scenes.lessons.starting import learn
from game.scenes.player_names import readable
from game.scenes.setup.new_game import ask_name, quick_start, show_set_up
from game.scenes.title.game_card import TitleButton
from game.scenes.yours.offers import own_ids
from game.scenes.yours.screen import show_yours
from game.ui.canvas import Canvas, Spot
from game.ui.grids import flow
from game.ui.layout import Custom, Item, aligned, column, drawing, grow, pad, row, sized, spring
from game.ui.scene import Scene
from game.ui.text.typesetting import enlarged, enlargement
from game.ui.widgets import decorations, labels, tooltips
from game.ui.widgets.controls import Button, ButtonStyle
from game.ui.widgets.labels import Label
from game.ui.widgets.pager import Pager
from game.ui.widgets.panels import page_box, panel, plate
from game.words import _, ngettext

if TYPE_CHECKING:
    from game.scenes.cabinet.tray import LooseDice

_SIZE = 1220, 680
_TRAY = 320, 230
_NARROW_MIDDLE = 282  # With larger text, the games need the width.
_WIDEST_ART = 2.4  # times its height
_LOGO_WIDTH, _LOGO_HEIGHT = 480, 140
# In a new window the buttons come first, as the dice take a fifth of the time to start.
_DICE_DELAY_SECONDS = 0.12


class Title(Scene):
    def __init__(self, app: App) -> None:
        self._app = app
        self._saves = app.files.games.unfinished()
        self._cards = {game: it.title_card()(app) for game, it in app.games.items()}
        self._pager = Pager(2, len(self._cards))
        self._tray: LooseDice | None = None
        self._dice_delay = _DICE_DELAY_SECONDS
        if app.window.scenes:
            self._bring_dice()
        app.files.finished.refresh()
        self.packs_changed()

    def packs_changed(self) -> None:
        self._games, self._today = self._app.files.finished.games, played_days.today()
        self._daily = _daily_button(self._app, PlayedDays(self._games), self._today)
        self._modes = {game: card.modes() + self._yours(game) for game, card in self._cards.items()}

    def text_changed(self) -> None:
        self.packs_changed()

    def update(self, seconds: float) -> bool:
        if not self._tray:
            self._dice_delay -= seconds
            if due := self._dice_delay <= 0:
                self._bring_dice()
            return due
        moved = self._tray.update(seconds)
        if not self._tray.moving:  # Reading a record would make the dice stutter.
            self._app.catch_up()
        if self._games is self._app.files.finished.games and self._today == played_days.today():
            return moved
        self.packs_changed()
        return True

    def draw(self, canvas: Canvas) -> None:
        canvas.wood()
        cards = [grow(self._game_card(game)) for game in self._pager.of(list(self._cards))]
        left, right = cards[0], cards[1] if len(cards) > 1 else spring()
        box = page_box(canvas, *_SIZE, GAP)
        column(self._head(), grow(row(left, self._middle(), right, gap=12))).draw(canvas, box)

    def _head(self) -> Item:
        settings = self._app.preferences.settings
        name = settings.name
        shown = Label(readable(name, 0) if name else _("Who is playing?"), BODY.bold.coloured(CREAM), lines=1)
        tip = tooltips.says(
            _("Your name and face"), _("New games are played under it, and your statistics follow it.")
        )
        face, ask = row(labels.icon(portrait(settings.face), 28), grow(shown)), partial(ask_name, self._app)
        person = sized(Button("person", face, ask, "dark", small=True, tip=tip), enlarged(220), 36)
        arrows = self._pager.arrows("games")
        return row(
            grow(aligned(person, "start", "end")),
            drawing(_logo, width=_LOGO_WIDTH, height=(84, _LOGO_HEIGHT / enlargement())),
            grow(aligned(plate(arrows, CREAM, 1, (0, 0)), "end", "end")) if arrows else spring(),
        )

    def _yours(self, game: str) -> list[TitleButton]:
        app, sections = self._app, self._cards[game].own_sections
        count = sum(len(own_ids(app.library, section)) for section in sections)
        detail, show = _("{n} to play", n=count) if count else "", partial(show_yours, app, app.games[game])
        about = _("What you have made, and what your friends' packs hold.")
        return [TitleButton(f"{game}:yours", "person", _("Yours"), detail, show, about)] if sections else []

    def _middle(self) -> Item:
        games = len(self._app.files.finished.games) + len(self._saves)
        count = ngettext("one game", "{n} games", games) if games else ""
        past = _("Your unfinished and past games, and your statistics.")
        history = TitleButton("history", "scroll", _("History"), count, self._show_history, past)
        last = _("The game that you played last.")
        resume = TitleButton("continue", "pencil", _("Continue"), "", self._resume, last)
        tip = tooltips.says(_("Delete this game"), last)
        delete = Button("delete", "", self._delete, "dark", icon="ui-delete", small=True, tip=tip)
        width = _TRAY[0] if enlargement() == 1 else _NARROW_MIDDLE
        tray = Custom(self._draw_tray, width, width * _TRAY[1] / _TRAY[0])
        drawer = Button("cabinet", _("Dice cabinet"), self._show_cabinet, "dark", icon="die", small=True)
        buttons = column(
            column(tray, pad(drawer, WIDE, 0), gap=0),
            grow(row(_large_button(resume, "main"), delete, gap=TIGHT)) if self._saves else None,
            _large_button(self._daily),
            _large_button(history),
            row(
                grow(Button("settings", _("Settings"), self._show_settings, "dark")),
                grow(Button("quit", _("Quit"), self._app.window.on_close, "dark")),
            ),
        )
        return sized(buttons, width)

    def _draw_tray(self, canvas: Canvas, box: Box) -> None:
        if self._tray:
            self._tray.draw(canvas, box)
        else:
            canvas.add(Spot("tray", box, self._bring_dice, lit=True))
            canvas.surface.blit(empty_tray(canvas.pixels(box).size), canvas.pixels(box))

    def _game_card(self, game: str) -> Item:
        app, card = self._app, self._cards[game]
        words = card.words()
        style: ButtonStyle = "plain" if self._saves else "main"
        tip = tooltips.says(_("Quick start"), words.quick_start)
        body = column(
            grow(pad(drawing(_art, card.art, height=64), TIGHT)),
            Label(words.about, BODY, "centre"),
            Label(words.players, SMALL.italic.soft, "centre"),
            flow(map(_mode_button, self._modes[game])),
            Button(f"{game}:learn", _("Learn to play"), partial(learn, app, game), icon="book"),
            flow(
                grow(
                    Button(f"{game}:quick", _("Quick start"), partial(quick_start, app, game), style, tip=tip)
                ),
                grow(Button(f"{game}:set-up", _("Set up a game"), partial(show_set_up, app, game))),
            ),
        )
        return panel(words.title, pad(body, 6, 2), margin=21)  # The title may be wider than the rest.

    def _resume(self) -> None:
        """Resume the last game. The saves are listed again, since another window may have played."""
        app = self._app
        app.resume(*(app.files.games.unfinished() or self._saves[:1]))
        self._saves = app.files.games.unfinished()

    def _delete(self) -> None:
        def list_saves() -> None:
            self._saves = self._app.files.games.unfinished()

        delete_last(self._app, list_saves)

    def _show_history(self) -> None:
        from game.scenes.history.screen import History

        self._app.window.show(History(self._app))

    def _show_settings(self) -> None:
        from game.scenes.settings.screen import SettingsScene  # Late, to keep the start quick.

        self._app.window.push(SettingsScene(self._app))

    def _bring_dice(self) -> None:
        from game.scenes.cabinet.tray import LooseDice  # Late, as it loads the physics.

        finish = chosen_finish()
        card = next(card for card in self._cards.values() if card.dice(finish))
        self._tray = LooseDice(card, finish, _TRAY[0] / _TRAY[1])

    def _show_cabinet(self) -> None:
        from game.scenes.cabinet.screen import Cabinet  # Late, to keep the start quick.

        self._app.window.push(Cabinet(self._app))
        self._tray = None  # The dice come back in the finish that is chosen by then.


def _daily_button(app: App, played: PlayedDays, today: date) -> TitleButton:
    done, days = sum(bool(played.tries(game, today)) for game in dailies()), streak(played.kept, today)
    so_far = _("{n} of {count} played", n=done, count=len(dailies()))
    detail = " · ".join([so_far, *([streak_words(days)] if days else [])])
    about = _("New games each day, with the same dice for everybody, and the expert to beat.")
    return TitleButton("daily", "daily", _("Today's games"), detail, partial(show_daily, app), about)


def _art(box: Box, art: Callable[[Box], Figure]) -> Figure:
    """Return a game's picture, whose figures stay together in a low box."""
    return art(Box.around(box.centre, min(box.w, box.h * _WIDEST_ART), box.h))


def _logo(box: Box) -> Figure:
    """Return the logo. It is artwork, whose size follows its box and not the text size setting."""
    name, line = box.cut_top(box.h * 0.77)
    return [
        Text("Ink & Dice", name.moved(2, 3), box.h * 0.6, "title", NIGHT, "centre"),
        Text("Ink & Dice", name, box.h * 0.6, "title", mix(CREAM, GOLD, 0.35), "centre"),
        *decorations.flourish(Box.around(line.at(0.5, 0.1), box.h * 3.3, 0), GOLD),
    ]


def _large_button(button: TitleButton, style: ButtonStyle = "plain") -> Item:
    tip = tooltips.says(button.label, button.about)
    face = row(labels.icon(button.icon, 48), _words(button, HEADING.bold))
    return grow(Button(button.id, face, button.click, style, tip=tip))


def _mode_button(button: TitleButton) -> Item:
    face = sized(row(labels.icon(button.icon, 30), _words(button, BODY.bold), gap=TIGHT), height=48)
    tip = tooltips.says(button.label, button.about)
    return grow(Button(button.id, face, button.click, small=True, tip=tip))


def _words(button: TitleButton, style: TextStyle) -> Item:
    detail = Label(button.detail, SMALL.italic.soft) if button.detail else None
    return grow(column(Label(button.label, style), detail, gap=0, justify="centre"))
