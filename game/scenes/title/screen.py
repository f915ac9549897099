"""The first screen."""

import random
from collections.abc import Callable
from datetime import date
from functools import partial

from game.dice.drawing.empty_tray import empty_tray
from game.dice.throw import Fling
from game.drawing.box import Box
from game.drawing.figure import Figure, Picture, Text
from game.drawing.palette import CREAM, GOLD, NIGHT, SOFT_INK, mix
from game.scenes.app import App
from game.scenes.daily import played_days
from game.scenes.daily.daily_game import dailies
from game.scenes.daily.played_days import PlayedDays
from game.scenes.daily.starting import show_daily
from game.scenes.daily.streaks import streak
from game.scenes.daily.wording import streak_words
from game.scenes.lessons.starting import learn
from game.scenes.play.dice_throw import advance, draw_tray, throw_spot
from game.scenes.play.paced_tray import PacedTray
from game.scenes.player_names import readable
from game.scenes.settings.screen import SettingsScene
from game.scenes.setup.new_game import ask_name, quick_start, show_set_up
from game.scenes.title.game_card import CardWords, TitleButton, TitleCard
from game.ui.canvas import Canvas, Tip
from game.ui.scene import Scene
from game.ui.widgets import decorations, tooltips
from game.ui.widgets.pager import Pager
from game.words import _, ngettext

_TRAY = (320, 230)
# Seconds. In a new window the buttons come first, as the dice take a fifth of the time to start.
_DICE_FOLLOW = 0.12


class Title(Scene):
    def __init__(self, app: App) -> None:
        self._app = app
        self._saves = app.files.games.unfinished()
        self._cards = {game: it.title_card()(app) for game, it in app.games.items()}
        self._pager = Pager(2, len(self._cards))
        self._thrown = next(card for card in self._cards.values() if card.tray_dice)
        self._tray = PacedTray(self._thrown.tray_dice, _TRAY[0] / _TRAY[1])
        self._chance = random.Random()
        self._dice_in = 0.0 if app.window.scenes else _DICE_FOLLOW
        if not self._dice_in:
            self._throw(None)
        app.files.finished.refresh()
        self.restock()

    def restock(self) -> None:
        self._games, self._today = self._app.files.finished.games, played_days.today()
        self._daily = _daily_way(self._app, PlayedDays(self._games), self._today)
        self._modes = {game: card.ways() for game, card in self._cards.items()}

    def reword(self) -> None:
        self.restock()

    def update(self, seconds: float) -> bool:
        if self._dice_in:
            self._dice_in = max(0.0, self._dice_in - seconds)
            if not self._dice_in:
                self._throw(None)
            return not self._dice_in
        moved = advance(self._tray, seconds)
        if not self._tray.moving:  # Picking up a record would make the dice stutter.
            self._app.catch_up()
        if self._games is self._app.files.finished.games and self._today == played_days.today():
            return moved
        self.restock()
        return True

    def draw(self, canvas: Canvas) -> None:
        app = self._app
        canvas.wood()
        logo, rest = Box.around(canvas.box.centre, 1220, 670).cut_top(140, 10)
        canvas.draw(logo, _logo)
        self._draw_person(canvas, logo.cut_left(220)[0].cut_bottom(36)[0])
        left, rest = rest.cut_left(426, 24)
        right, middle = rest.cut_right(426, 24)
        for game, place in zip(self._pager.of(list(self._cards)), (left, right), strict=False):
            self._draw_card(canvas, place, game, self._cards[game])
        if self._pager.several:
            canvas.draw(pages := logo.cut_right(160)[0].cut_bottom(36)[0], decorations.plate, CREAM, 1)
            self._pager.draw_compact(canvas, "games", pages)

        tray, middle = middle.cut_top(_TRAY[1], 12)
        foot, middle = middle.cut_bottom(42, 10)
        self._draw_ways(canvas, middle)
        settings, leave = foot.columns(2, 8)
        decorations.button(canvas, "settings", settings, _("Settings"), self._show_settings, "dark")
        decorations.button(canvas, "quit", leave, _("Quit"), app.window.on_close, "dark")
        canvas.add(throw_spot(tray, self._throw))
        if self._dice_in:
            canvas.surface.blit(empty_tray(canvas.pixels(tray).size), canvas.pixels(tray))
        else:
            draw_tray(canvas, self._tray, tray)

    def _draw_person(self, canvas: Canvas, box: Box) -> None:
        name = self._app.preferences.settings.name
        tip = tooltips.says(
            _("Your name"), _("New games are played under it, and your statistics follow it.")
        )
        decorations.button(canvas, "person", box, "", partial(ask_name, self._app), "dark", tip=tip)
        canvas.draw(box, _person, readable(name, 0) if name else _("Who is playing?"))

    def _draw_ways(self, canvas: Canvas, box: Box) -> None:
        games = len(self._app.files.finished.games) + len(self._saves)
        count = ngettext("one game", "{n} games", games) if games else ""
        past = _("Your unfinished and past games, and your statistics.")
        ways = [self._daily, TitleButton("history", "scroll", _("History"), count, self._show_history, past)]
        if self._saves:
            last = _("The game that you played last.")
            ways.insert(0, TitleButton("continue", "pencil", _("Continue"), "", self._resume, last))
        for way, place in zip(ways, box.rows(len(ways), 8), strict=True):
            tip = partial(_tip_beside, tooltips.note(way.label, way.about))
            _draw_way(canvas, place, way, tip, "main" if way.id == "continue" else "plain")

    def _draw_card(self, canvas: Canvas, box: Box, game: str, card: TitleCard) -> None:
        app, words, modes = self._app, card.words(), self._modes[game]
        row, above = box.inset(34, 30).cut_bottom(50, 8)
        learning, above = above.cut_bottom(36, 8)
        if modes:
            shelf, above = above.cut_bottom(56, 6)
        canvas.draw(box, _card, words, card.art, box.bottom - above.bottom)
        for mode, place in zip(modes, shelf.columns(len(modes), 10) if modes else (), strict=True):
            _draw_way(canvas, place, mode, tooltips.says(mode.label, mode.about))
        first, second = row.columns(2, 10)
        lesson = partial(learn, app, game)
        decorations.button(canvas, f"{game}:learn", learning, _("Learn to play"), lesson, icon="book")
        style: decorations.Style = "plain" if self._saves else "main"
        quick, tip = partial(quick_start, app, game), tooltips.says(_("Quick start"), words.quick_start)
        decorations.button(canvas, f"{game}:quick", first, _("Quick start"), quick, style, tip=tip)
        decorations.button(
            canvas, f"{game}:set-up", second, _("Set up a game"), partial(show_set_up, app, game)
        )

    def _resume(self) -> None:
        """Another running copy may have played since this screen came up."""
        app = self._app
        app.resume(*(app.files.games.unfinished() or self._saves[:1]))
        self._saves = app.files.games.unfinished()

    def _show_history(self) -> None:
        from game.scenes.history.screen import History

        self._app.window.show(History(self._app))

    def _show_settings(self) -> None:
        self._app.window.push(SettingsScene(self._app))

    def _throw(self, fling: Fling | None) -> None:
        self._dice_in = 0.0
        self._tray.throw([self._thrown.roll(self._chance)], self._chance.randrange(10**6), fling)


def _daily_way(app: App, played: PlayedDays, today: date) -> TitleButton:
    done, days = sum(bool(played.tries(game, today)) for game in dailies()), streak(played.kept, today)
    so_far = _("{n} of {count} played", n=done, count=len(dailies()))
    detail = " · ".join([so_far, *([streak_words(days)] if days else [])])
    about = _("New games each day, with the same dice for everybody, and the expert to beat.")
    return TitleButton("daily", "daily", _("Today's games"), detail, partial(show_daily, app), about)


def _logo(box: Box) -> Figure:
    name, line = box.cut_top(108)
    return [
        Text("Ink & Dice", name.moved(2, 3), 84, "title", NIGHT, "centre"),
        Text("Ink & Dice", name, 84, "title", mix(CREAM, GOLD, 0.35), "centre"),
        *decorations.flourish(Box.around(line.at(0.5, 0.1), 460, 0), GOLD),
    ]


def _person(box: Box, name: str) -> Figure:
    art, words = box.inset(10, 4).moved(0, -1).cut_left(24, 8)
    return [Picture("person", art.centre, 24), Text(name, words, 16, "bold", CREAM, name=True)]


def _tip_beside(note: tooltips.Note, canvas: Canvas, button: Box) -> None:
    """Where it hides none of the others in the column."""
    tooltips.show(canvas, note, button.cut_right(1)[0])


def _draw_way(
    canvas: Canvas, box: Box, way: TitleButton, tip: Tip, style: decorations.Style = "plain"
) -> None:
    decorations.button(canvas, way.id, box, "", way.click, style, tip=tip)
    canvas.draw(box.moved(0, canvas.pointer.pressed == way.id), _way, way.icon, way.label, way.detail)


def _way(box: Box, icon: str, label: str, detail: str) -> Figure:
    """The face of a button."""
    margin = 12 if box.w > 200 else 7
    face = Box(box.x + margin, box.y, box.w - 2 * margin, box.h - 3)
    art, words = face.cut_left(min(box.h - 16, box.w / 5), margin)
    title, under = Box.around(words.centre, words.w, 42).cut_top(25) if detail else (words, words)
    return [
        Picture(icon, art.centre, art.w),
        Text(label, title, 20 if box.w > 200 else 18, "bold"),
        *([Text(detail, under, 14, "italic", SOFT_INK)] if detail else []),
    ]


def _card(box: Box, words: CardWords, art: Callable[[Box], Figure], buttons: float) -> Figure:
    """`buttons` is the height kept free at its foot."""
    players, rest = box.inset(34, 0).cut_top(74)[1].cut_bottom(buttons)[1].cut_bottom(22)
    about, picture = rest.cut_bottom(52, 2)
    return [
        *decorations.panel(box, words.title),
        Text(words.about, about, 17, align="centre"),
        Text(words.players, players, 14, "italic", SOFT_INK, "centre"),
        *art(picture),
    ]
