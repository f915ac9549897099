"""The first screen."""

import random
from collections.abc import Callable
from functools import cached_property, partial

from game.drawing import paths
from game.drawing.box import Box
from game.drawing.figure import Figure, Path, Picture, Text
from game.drawing.palette import CREAM, GOLD, INK, NIGHT, SOFT_INK, WINE, mix
from game.dungeon.chance import throws
from game.dungeon.rulebook import book_of
from game.history.solo import unfinished_solo
from game.history.statistics import best_of_tries
from game.scenes.dungeon import codes
from game.scenes.dungeon.dice import looks
from game.scenes.learning import learn
from game.scenes.pacing import PacedTray
from game.scenes.settings import SettingsScene
from game.scenes.starting import quick_start, show_set_up
from game.scenes.tabletop import Tabletop
from game.scenes.tensai.felt import FELT
from game.scenes.tensai.specimen import draw_die
from game.scenes.throwing import advance, draw_tray, throw_spot
from game.table.felt import empty_tray
from game.table.tray import Fling
from game.tensai.kinds import Kind, kind_of
from game.ui import notes, widgets
from game.ui.canvas import Canvas
from game.ui.meanwhile import meanwhile
from game.ui.scene import Scene
from game.words import _, ngettext

_TRAY = (320, 230)
# Seconds. In a new window the buttons come first, as the dice take a fifth of the time to start.
_DICE_FOLLOW = 0.12
# Kind, side, place and size of each die on Tensai's box.
_STILL_LIFE = (
    ("d6", 0, 0.24, 0.62, 62),
    ("d4", 0, 0.36, 0.25, 60),
    ("d8", 1, 0.64, 0.24, 58),
    ("d12", 1, 0.77, 0.6, 68),
    ("d20", 2, 0.5, 0.62, 98),
)


class Title(Scene):
    def __init__(self, tabletop: Tabletop) -> None:
        self._tabletop = tabletop
        self._saves = tabletop.keeper.unfinished()
        library = tabletop.library
        self._book = book_of(library, next(iter(library.ids("dungeons"))))
        self._tray = PacedTray(looks(self._book), _TRAY[0] / _TRAY[1])
        self._chance = random.Random()
        self._dice_in = 0.0 if tabletop.window.scenes else _DICE_FOLLOW
        if not self._dice_in:
            self._throw(None)
        tabletop.ledger.refresh()
        self.restock()
        # The tray is drawn last, and is ready by then.
        meanwhile(partial(empty_tray, tabletop.window.canvas.pixels(Box(0, 0, *_TRAY)).size))

    def restock(self) -> None:
        self._games, self._today = self._tabletop.ledger.games, codes.todays_code()
        self._campaign = self._tabletop.campaign()
        self._daily_best = best_of_tries(self._games, self._today.id)
        self._daily_begun = unfinished_solo(self._today.id) is not None

    def update(self, seconds: float) -> bool:
        if self._dice_in:
            self._dice_in = max(0.0, self._dice_in - seconds)
            if not self._dice_in:
                self._throw(None)
            return not self._dice_in
        moved = advance(self._tray, seconds)
        if not self._tray.moving:  # Picking up a record would make the dice stutter.
            self._tabletop.catch_up()
        if self._games is self._tabletop.ledger.games and self._today == codes.todays_code():
            return moved
        self.restock()
        return True

    def draw(self, canvas: Canvas) -> None:
        tabletop = self._tabletop
        canvas.table()
        logo, rest = Box.around(canvas.box.centre, 1220, 670).cut_top(140, 10)
        canvas.draw(logo, _logo)
        left, rest = rest.cut_left(426, 24)
        right, middle = rest.cut_right(426, 24)
        canvas.draw(left, _dungeon_box)
        self._draw_buttons(canvas, left, "dungeon", _("Play alone, at once."))
        canvas.draw(right, _tensai_box)
        # Under a card no time passes, so there they cannot follow.
        following = self._dice_in and tabletop.window.scene is self
        for text, side, across, down, size in () if following else _STILL_LIFE:
            draw_die(canvas, Box.around(_art(right).at(across, down), size), self._kinds[text], side)
        self._draw_buttons(canvas, right, "tensai", _("Play against a bot, at once."))

        tray, middle = middle.cut_top(_TRAY[1], 12)
        foot, middle = middle.cut_bottom(42, 10)
        self._draw_ways(canvas, middle)
        settings, leave = foot.columns(2, 8)
        widgets.button(canvas, "settings", settings, _("Settings"), self._show_settings, "dark")
        widgets.button(canvas, "quit", leave, _("Quit"), tabletop.window.quit, "dark")
        canvas.add(throw_spot(tray, self._throw))
        if self._dice_in:
            canvas.surface.blit(empty_tray(canvas.pixels(tray).size), canvas.pixels(tray))
        else:
            draw_tray(canvas, self._tray, tray)

    @cached_property
    def _kinds(self) -> dict[str, Kind]:
        return {text: kind_of(text, self._tabletop.library) for text, *_rest in _STILL_LIFE}

    def _draw_ways(self, canvas: Canvas, box: Box) -> None:
        tabletop, campaign = self._tabletop, self._campaign
        won = sum(bool(stage.medal) for stage in campaign.stages)
        daily = "" if self._daily_best is None else _("Today's best: {n}", n=self._daily_best)
        games = len(tabletop.ledger.games) + len(self._saves)
        ways: list[tuple[str, str, str, str, Callable[[], object], str]] = [
            (
                "campaign",
                "map",
                _("Campaign"),
                _("{n} of {count} won", n=won, count=len(campaign.stages)),
                self._show_campaign,
                _("A journey through every dungeon, with medals to win."),
            ),
            (
                "daily",
                "daily",
                _("Daily dungeon"),
                _("Under way") if self._daily_begun else daily,
                partial(codes.play_daily, tabletop),
                _("A new map each day, with the same cards and dice for everybody."),
            ),
            (
                "history",
                "scroll",
                _("History"),
                ngettext("one game", "{n} games", games) if games else "",
                self._show_history,
                _("Your unfinished and past games, and your statistics."),
            ),
        ]
        if self._saves:
            about = _("The game that you played last.")
            ways.insert(0, ("continue", "pencil", _("Continue"), "", self._resume, about))
        for (id, icon, label, detail, click, about), place in zip(ways, box.rows(len(ways), 8), strict=True):
            style: widgets.Style = "main" if id == "continue" else "plain"
            widgets.button(
                canvas, id, place, "", click, style, tip=partial(_tip_beside, notes.note(label, about))
            )
            canvas.draw(place.moved(0, canvas.pointer.pressed == id), _way, icon, label, detail)

    def _draw_buttons(self, canvas: Canvas, box: Box, game: str, about: str) -> None:
        tabletop = self._tabletop
        row, above = box.inset(34, 32).cut_bottom(50, 8)
        first, second = row.columns(2, 10)
        lesson = partial(learn, tabletop, game)
        widgets.button(
            canvas, f"{game}:learn", above.cut_bottom(40)[0], _("Learn to play"), lesson, icon="book"
        )
        style: widgets.Style = "plain" if self._saves else "main"
        quick, tip = partial(quick_start, tabletop, game), notes.says(_("Quick start"), about)
        widgets.button(canvas, f"{game}:quick", first, _("Quick start"), quick, style, tip=tip)
        widgets.button(
            canvas, f"{game}:set-up", second, _("Set up a game"), partial(show_set_up, tabletop, game)
        )

    def _resume(self) -> None:
        """Another running copy may have played since this screen came up."""
        tabletop = self._tabletop
        tabletop.resume(*(tabletop.keeper.unfinished() or self._saves[:1]))
        self._saves = tabletop.keeper.unfinished()

    def _show_campaign(self) -> None:
        from game.scenes.campaign.screen import show_campaign  # Late, to keep the start quick.

        show_campaign(self._tabletop)

    def _show_history(self) -> None:
        from game.scenes.history.screen import History

        self._tabletop.window.show(History(self._tabletop))

    def _show_settings(self) -> None:
        self._tabletop.window.push(SettingsScene(self._tabletop))

    def _throw(self, fling: Fling | None) -> None:
        self._dice_in = 0.0
        roll = throws(self._book, self._chance)[-1]
        faces = [digits.index(face) for digits, face in zip(self._book.digits, roll.faces, strict=True)]
        self._tray.throw([faces], self._chance.randrange(10**6), fling)


def _logo(box: Box) -> Figure:
    name, line = box.cut_top(108)
    return [
        Text("Ink & Dice", name.moved(2, 3), 84, "title", NIGHT, "centre"),
        Text("Ink & Dice", name, 84, "title", mix(CREAM, GOLD, 0.35), "centre"),
        *widgets.flourish(Box.around(line.at(0.5, 0.1), 460, 0), GOLD),
    ]


def _tip_beside(note: notes.Note, canvas: Canvas, button: Box) -> None:
    """Where it hides none of the others in the column."""
    notes.show(canvas, note, button.cut_right(1)[0])


def _way(box: Box, icon: str, label: str, detail: str) -> Figure:
    """The face of a button."""
    art, words = Box(box.x + 12, box.y, box.w - 24, box.h - 3).cut_left(box.h - 16, 12)
    title, under = Box.around(words.centre, words.w, 42).cut_top(25) if detail else (words, words)
    return [
        Picture(icon, art.centre, art.w),
        Text(label, title, 20, "bold"),
        *([Text(detail, under, 14, "italic", SOFT_INK)] if detail else []),
    ]


def _art(box: Box) -> Box:
    return Box(box.x + 30, box.y + 84, box.w - 60, 210)


def _game_box(box: Box, title: str, about: str, players: str) -> Figure:
    words, rest = box.inset(34, 0).cut_top(298)[1].cut_top(58)
    return [
        *widgets.panel(box, title),
        Text(about, words, 18, align="centre"),
        Text(players, rest.cut_top(28)[0], 14, "italic", SOFT_INK, "centre"),
    ]


def _dungeon_box(box: Box) -> Figure:
    art = _art(box)
    about = _("Throw six dice, and pencil four heroes through a dungeon of gems, traps and monsters.")
    return [
        *_game_box(box, _("Paper Dungeons"), about, _("1 to 8 players · a game by Leandro Pires")),
        Path(paths.circle(art.centre, 96), mix(WINE, GOLD, 0.25), INK, 2),
        Picture("minotaur", art.at(0.14, 0.68), 108),
        Picture("lich", art.at(0.87, 0.68), 108),
        Picture("dragon", art.at(0.5, 0.48), 190),
    ]


def _tensai_box(box: Box) -> Figure:
    felt = _art(box).inset(22, 4)
    about = _("The dice are the army. Each moves by tipping over, so where it goes decides how hard it hits.")
    return [
        *_game_box(box, _("Tensai 転賽"), about, _("2 to 4 sides · a war game from Japan")),
        Path(paths.rounded(felt, 101), FELT, "#7c4f2d", 9),
        Path(paths.rounded(felt.inset(-4.5), 106), None, INK, 1.6),
    ]
