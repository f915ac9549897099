"""Choosing the players, the dungeon and the options."""

import functools

from game.drawing import paths
from game.drawing.box import Box
from game.drawing.figure import Figure, Path, Picture, Text, moved
from game.drawing.palette import CARD, INK, SOFT_INK, WINE
from game.dungeon.rulebook import Rulebook
from game.dungeon.setup import MOST_PLAYERS, Setup
from game.dungeon.wording import dungeon_name
from game.playthrough.games import DUNGEON
from game.playthrough.seed import fresh_seed
from game.playthrough.starts import quick_setup
from game.scenes.dungeon import symbols
from game.scenes.dungeon.sheet.layout import Layout
from game.scenes.dungeon.sheet.plan import plan
from game.scenes.seats import Seats
from game.scenes.setting_up import SetUp
from game.scenes.tabletop import Tabletop
from game.setups import Player
from game.ui import widgets
from game.ui.canvas import Canvas
from game.words import _, local


def quick_start(tabletop: Tabletop, first_game: bool) -> None:
    """Solo. A first game is in the first dungeon, and leaves the missions out."""
    library, seed = tabletop.library, fresh_seed()
    dungeon = next(iter(library.ids("dungeons"))) if first_game else None
    setup = quick_setup(library, (Player(name=_("Player {n}", n=1)),), seed, dungeon, missions=not first_game)
    tabletop.begin(DUNGEON, setup, seed)


class DungeonSetUp(SetUp):
    def __init__(self, tabletop: Tabletop, first_game: bool) -> None:
        super().__init__(tabletop, DUNGEON, _("Paper Dungeons"), Seats(DUNGEON.id, 1, MOST_PLAYERS))
        self._choice = 0
        self._missions, self._distinct_faces = not first_game, False
        self._layouts: dict[str, Layout] = {}

    @property
    def _dungeons(self) -> list[str | None]:
        """None stands for one drawn at random."""
        return [*self.tabletop.library.ids("dungeons"), None]

    def setup(self, seed: int) -> Setup:
        return quick_setup(
            self.tabletop.library,
            self.seats.players(),
            seed,
            self._dungeons[self._choice],
            missions=self._missions,
            distinct_faces=self._distinct_faces,
        )

    def draw_choices(self, canvas: Canvas, middle: Box, right: Box) -> None:
        story, options = right.cut_top(310, 12)
        self._draw_dungeon(canvas, middle, story)
        heading, options = options.cut_top(30, 12)
        canvas.draw(heading, widgets.heading, _("Options"))
        first, second = options.rows(2)
        about = _("Three shared races for extra glory. Best left out of a first game.")
        widgets.checkbox(
            canvas, "missions", first, _("Missions"), about, self._missions, self._switch_missions
        )
        about = _("A stricter game: use a face twice in a round only when no other is left.")
        widgets.checkbox(
            canvas, "distinct", second, _("Distinct faces"), about, self._distinct_faces, self._switch_faces
        )

    def _draw_dungeon(self, canvas: Canvas, box: Box, about: Box) -> None:
        key, library = self._dungeons[self._choice], self.tabletop.library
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
