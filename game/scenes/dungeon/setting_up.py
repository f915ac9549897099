"""Choosing the players, the dungeon and the options."""

import functools

import pygame

from game.drawing import paths
from game.drawing.box import Box
from game.drawing.figure import Figure, Path, Picture, Text, moved
from game.drawing.palette import CARD, INK, SOFT_INK, WINE
from game.dungeon.rulebook import Rulebook
from game.dungeon.setup import MOST_PLAYERS, Setup
from game.dungeon.wording import dungeon_name
from game.playthrough.games import DUNGEON
from game.playthrough.seed import fresh_seed
from game.playthrough.starts import Refused, quick_setup
from game.scenes.dungeon import symbols
from game.scenes.dungeon.sheet.layout import Layout
from game.scenes.dungeon.sheet.plan import plan
from game.scenes.seats import Seats
from game.scenes.tabletop import Tabletop
from game.setups import Player
from game.ui import widgets
from game.ui.canvas import Canvas, Spot
from game.ui.scene import Scene
from game.words import _, local


def quick_start(tabletop: Tabletop, first_game: bool) -> None:
    """Solo. A first game is in the first dungeon, and leaves the missions out."""
    library, seed = tabletop.library, fresh_seed()
    dungeon = next(iter(library.ids("dungeons"))) if first_game else None
    setup = quick_setup(library, (Player(name=_("Player {n}", n=1)),), seed, dungeon, missions=not first_game)
    tabletop.begin(DUNGEON, setup, seed)


class DungeonSetUp(Scene):
    def __init__(self, tabletop: Tabletop, first_game: bool) -> None:
        self._tabletop = tabletop
        self._seats = Seats(1, MOST_PLAYERS)
        self._choice = 0
        self._missions, self._distinct_faces = not first_game, False
        self._layouts: dict[str, Layout] = {}

    @property
    def _dungeons(self) -> list[str | None]:
        """None stands for one drawn at random."""
        return [*self._tabletop.library.ids("dungeons"), None]

    def draw(self, canvas: Canvas) -> None:
        canvas.table()
        canvas.add(Spot("backdrop", canvas.box, self._seats.blur))
        box = Box.around(canvas.box.centre, 1240, 696)
        canvas.draw(box, widgets.panel, _("Paper Dungeons"))
        players, rest = box.inset(36, 28).cut_top(46)[1].cut_left(320, 24)
        options, dungeon = rest.cut_right(320, 24)

        heading, players = players.cut_top(30, 10)
        canvas.draw(heading, widgets.heading, _("Players"))
        self._seats.draw(canvas, players)
        widgets.button(
            canvas,
            "back",
            players.cut_bottom(46)[0].cut_left(150)[0],
            _("Back"),
            self._tabletop.show_title,
            icon="ui-left",
        )

        self._draw_dungeon(canvas, dungeon, options.cut_top(300)[0])
        heading, options = options.cut_top(306)[1].cut_top(30, 12)
        canvas.draw(heading, widgets.heading, _("Options"))
        first, second, _rest = options.cut_top(240)[0].rows(3)
        about = _("Three shared races for extra glory. Best left out of a first game.")
        widgets.checkbox(
            canvas, "missions", first, _("Missions"), about, self._missions, self._switch_missions
        )
        about = _("A stricter game: use a face twice in a round only when no other is left.")
        widgets.checkbox(
            canvas, "distinct", second, _("Distinct faces"), about, self._distinct_faces, self._switch_faces
        )
        widgets.button(canvas, "start", options.cut_bottom(52)[0], _("Start the game"), self._start, "main")

    def key(self, event: pygame.Event) -> None:
        if not self._seats.key(event) and event.type == pygame.KEYDOWN and event.key == pygame.K_ESCAPE:
            self._tabletop.show_title()

    def close(self) -> None:
        self._seats.blur()

    def _draw_dungeon(self, canvas: Canvas, box: Box, about: Box) -> None:
        key, library = self._dungeons[self._choice], self._tabletop.library
        chooser, preview = box.cut_top(38, 4)
        previous, rest = chooser.cut_left(44, 8)
        following, name = rest.cut_right(44, 8)
        widgets.button(canvas, "previous", previous, "", functools.partial(self._turn, -1), icon="ui-left")
        widgets.button(canvas, "next", following, "", functools.partial(self._turn, 1), icon="ui-right")
        title = dungeon_name(key, library.section("dungeons")[key]) if key else _("Any dungeon")
        canvas.write(Text(title, name, 21, "title", align="centre", name=True))
        heading, about = about.cut_top(30, 10)
        count = len(self._dungeons) - 1
        canvas.draw(
            heading,
            widgets.heading,
            _("Dungeon {n} of {count}", n=self._choice + 1, count=count) if key else _("Dungeon"),
        )
        if key is None:
            canvas.draw(Box.around(preview.centre, 220), widgets.picture, "die")
            canvas.write(
                Text(
                    _("One of the {n} dungeons is drawn when the game starts.", n=count),
                    about,
                    16,
                    "italic",
                    top=True,
                )
            )
            return
        if key not in self._layouts:
            self._layouts[key] = Layout(Rulebook(Setup(dungeon=key, players=(Player(name=""),)), library))
        layout = self._layouts[key]
        canvas.draw(preview, _map, layout)
        canvas.draw(about, _story, layout.book)

    def _turn(self, by: int) -> None:
        self._choice = (self._choice + by) % len(self._dungeons)

    def _switch_missions(self) -> None:
        self._missions = not self._missions

    def _switch_faces(self) -> None:
        self._distinct_faces = not self._distinct_faces

    def _start(self) -> None:
        tabletop, seed = self._tabletop, fresh_seed()
        try:
            setup = quick_setup(
                tabletop.library,
                self._seats.players(),
                seed,
                self._dungeons[self._choice],
                missions=self._missions,
                distinct_faces=self._distinct_faces,
            )
        except Refused as refused:
            tabletop.tell(_("This game cannot start"), str(refused))
        else:
            tabletop.begin(DUNGEON, setup, seed)


def _map(box: Box, layout: Layout) -> Figure:
    return moved(plan(layout), box.centre[0] - layout.map.centre[0], box.centre[1] - layout.map.centre[1])


def _story(box: Box, book: Rulebook) -> Figure:
    bosses, words = box.cut_bottom(140, 6)
    figure: Figure = [Text(local(book.dungeon.story), words, 17, "italic", top=True, name=True)]
    for lair, place in zip(book.lairs, bosses.columns(len(book.lairs), 8), strict=True):
        art, labels = place.inset(4).cut_top(92)
        name, round = labels.rows(2)
        figure += [
            Path(paths.rounded(place, 8), CARD, WINE, 2),
            Picture(symbols.boss(lair), art.centre, min(art.w, art.h) - 4),
            Text(local(lair.boss.name), name, 15, "bold", INK, "centre", name=True),
            Text(_("Round {n}", n=lair.season.last_round), round, 13, colour=SOFT_INK, align="centre"),
        ]
    return figure
