"""The first screen."""

import random
from functools import partial

from game.drawing import paths
from game.drawing.box import Box
from game.drawing.figure import Figure, Path, Picture, Text
from game.drawing.palette import CREAM, GOLD, INK, NIGHT, SOFT_INK, WINE, mix
from game.dungeon.rulebook import Rulebook
from game.playthrough import saves
from game.playthrough.starts import quick_setup
from game.scenes.dungeon.dice import looks
from game.scenes.dungeon.setting_up import DungeonSetUp, quick_start
from game.scenes.tabletop import Tabletop
from game.scenes.throwing import advance, draw_tray, throw_spot
from game.setups import Player
from game.table.tray import Fling, Tray
from game.ui import notes, widgets
from game.ui.canvas import Canvas
from game.ui.scene import Scene
from game.words import _

_TRAY = (470, 300)


class Title(Scene):
    def __init__(self, tabletop: Tabletop) -> None:
        self._tabletop = tabletop
        self._saves = saves.unfinished()
        self._first_game = not saves.any_finished("dungeon")
        library = tabletop.library
        book = Rulebook(quick_setup(library, (Player(name=""),), 0, missions=False), library)
        self._tray = Tray(looks(book), _TRAY[0] / _TRAY[1])
        self._chance = random.Random()
        self._throw(None)

    def update(self, seconds: float) -> bool:
        return advance(self._tray, seconds)

    def draw(self, canvas: Canvas) -> None:
        tabletop = self._tabletop
        canvas.table()
        logo, rest = Box.around(canvas.box.centre, 1100, 660).cut_top(150, 10)
        canvas.draw(logo, _logo)
        game, side = rest.cut_left(590, 40)
        canvas.draw(game, _dungeon_box)
        quick, set_up = game.inset(44, 36).cut_bottom(54)[0].columns(2, 14)
        style: widgets.Style = "plain" if self._saves else "main"
        tip = notes.says(_("Quick start"), _("Play alone, at once."))
        widgets.button(
            canvas,
            "dungeon:quick",
            quick,
            _("Quick start"),
            partial(quick_start, tabletop, self._first_game),
            style,
            tip=tip,
        )
        widgets.button(
            canvas,
            "dungeon:set-up",
            set_up,
            _("Set up a game"),
            lambda: tabletop.window.show(DungeonSetUp(tabletop, self._first_game)),
        )

        tray, side = side.cut_top(_TRAY[1] + (0 if self._saves else 60), 30)
        canvas.add(throw_spot(tray, self._throw))
        draw_tray(canvas, self._tray, tray)
        leave, side = side.inset(60, 0).cut_bottom(50, 20)
        if self._saves:
            widgets.button(
                canvas,
                "continue",
                side.cut_bottom(64)[0],
                _("Continue"),
                partial(tabletop.open, self._saves[0]),
                "main",
                icon="pencil",
            )
        widgets.button(canvas, "quit", leave, _("Quit"), tabletop.window.quit, "dark")

    def _throw(self, fling: Fling | None) -> None:
        faces = [self._chance.randrange(len(look.faces)) for look in self._tray.looks]
        self._tray.throw([faces], self._chance.randrange(10**6), fling)


def _logo(box: Box) -> Figure:
    name, line = box.cut_top(108)
    return [
        Text("Ink & Dice", name.moved(2, 3), 84, "title", NIGHT, "centre"),
        Text("Ink & Dice", name, 84, "title", mix(CREAM, GOLD, 0.35), "centre"),
        *widgets.flourish(Box.around(line.at(0.5, 0.1), 460, 0), GOLD),
    ]


def _dungeon_box(box: Box) -> Figure:
    art, rest = box.inset(44, 0).cut_top(80)[1].cut_top(230, 6)
    return [
        *widgets.panel(box, _("Paper Dungeons")),
        Path(paths.circle(art.centre, 104), mix(WINE, GOLD, 0.25), INK, 2),
        Picture("minotaur", art.at(0.15, 0.52), 140),
        Picture("lich", art.at(0.85, 0.52), 140),
        Picture("dragon", art.centre, 216),
        Text(
            _("Throw six dice, and pencil four heroes through a dungeon of gems, traps and monsters."),
            rest.cut_top(52)[0],
            18,
            align="centre",
        ),
        Text(
            _("1 to 8 players · a game by Leandro Pires"),
            rest.cut_top(52)[1].cut_top(26)[0],
            14,
            "italic",
            SOFT_INK,
            "centre",
        ),
    ]
