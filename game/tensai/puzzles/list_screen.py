"""The game's own puzzles to choose from, by theme. Those that packs add are under Yours."""

import math
from functools import partial

from game.drawing.palette import CREAM, GOLD, INK, LEATHER, LIGHT, SHADE, mix
from game.drawing.theme import BODY, GAP, HEADING, SMALL, WIDE
from game.playthrough.library import shipped_library
from game.scenes.app import App
from game.tensai.puzzles import cards, wording
from game.tensai.puzzles.progress import PuzzleProgress, Standing
from game.tensai.puzzles.screen import PuzzleScreen
from game.tensai.puzzles.solving.position_and_goal import load_puzzle
from game.tensai.rules.schema import PUZZLES, Theme
from game.tensai.table.emblems import side_names
from game.ui.canvas import Canvas, Priority
from game.ui.grids import grid
from game.ui.layout import Item, aligned, column, drawing, grow, row, sized, space, stack
from game.ui.scene import Scene
from game.ui.text.typesetting import enlarged, enlargement
from game.ui.widgets import decorations, tooltips
from game.ui.widgets.controls import Button, Hotspot
from game.ui.widgets.labels import Label
from game.ui.widgets.pager import Pager
from game.ui.widgets.panels import page_box, panel, plate
from game.ui.widgets.scroll import Scroll
from game.words import _


class PuzzleList(Scene):
    def __init__(self, app: App) -> None:
        self._app, self._progress = app, PuzzleProgress(app.files, app.library)
        self._theme: Theme | None = None
        self._pager = Pager(math.prod(_grid_shape()))
        self._themes = Scroll("themes")
        self.packs_changed()

    def packs_changed(self) -> None:
        self._progress.use(self._app.library)
        self._puzzles = {key: self._app.library[PUZZLES][key] for key in shipped_library()[PUZZLES]}
        self._numbers = {key: number for number, key in enumerate(self._puzzles, 1)}
        self._faces: dict[str, cards.CardFace] = {}
        self._filter(self._theme if self._of(self._theme) else None)

    def text_changed(self) -> None:
        self._faces = {}

    def cancel(self) -> None:
        self._app.show_title()

    def wheel(self, turns: float, canvas: Canvas) -> None:
        self._pager.wheel(turns)

    def _of(self, theme: Theme | None) -> list[str]:
        return [key for key, puzzle in self._puzzles.items() if theme in (None, puzzle.theme)]

    def _filter(self, theme: Theme | None, at: str | None = None) -> None:
        self._theme, self._keys = theme, self._of(theme)
        self._pager.per_page = math.prod(_grid_shape())
        self._pager.count, at = len(self._keys), at if at in self._keys else self._progress.next(self._keys)
        self._pager.turn_to(self._keys.index(at) if at else 0)

    def _come_back(self, key: str | None) -> None:
        self.packs_changed()  # The packs or the language may have changed meanwhile.
        self._filter(self._theme, key)
        self._app.window.show(self)

    def _open(self, key: str) -> None:
        def go_on() -> None:
            self.packs_changed()
            if following := self._progress.next(self._keys, key):
                self._open(following)
            else:
                self._come_back(key)

        task, back = load_puzzle(key, self._app.library, side_names()), partial(self._come_back, key)
        self._app.window.show(
            PuzzleScreen(self._app, key, self._numbers[key], task, self._progress, back, go_on)
        )

    def draw(self, canvas: Canvas) -> None:
        canvas.wood()
        themes = panel(_("Themes"), self._themes.around(self._theme_list()), margin=24)
        idea = _("Later puzzles tend to be longer. Your decision counts, never the dice.")
        idea = wording.themes()[self._theme].idea if self._theme else idea
        next_up = self._progress.next(self._keys)
        columns, rows = (3, 2) if len(self._keys) <= 6 else _grid_shape()
        self._pager.per_page = columns * rows
        cells = [self._card(key, key == next_up) for key in self._pager.of(self._keys)]
        page = grid(cells, [space()] * (columns * rows - len(cells)), columns=columns, gap=14)
        main: Item = Label(_("All solved!"), HEADING, "centre")
        if next_up:
            label = _("Play puzzle {n}", n=self._numbers[next_up])
            main = Button("play", label, partial(self._open, next_up), "main", icon="ui-play")
        back, pages = Button("back", _("Back"), self.cancel, icon="ui-left"), self._pager.buttons() or space()
        foot = row(stack(space(130), back), grow(aligned(pages)), stack(space(220), main), gap=WIDE)
        puzzles = panel(
            _("Tensai puzzles"), column(Label(idea, BODY.italic.soft, "centre"), grow(page), foot, gap=12)
        )
        whole = row(sized(themes, 150 + enlarged(140)), grow(puzzles), gap=12)
        whole.draw(canvas, page_box(canvas, 1252, 696))

    def _theme_list(self) -> Item:
        names: dict[Theme | None, str] = {None: _("All puzzles")}
        names |= {theme: words.name for theme, words in wording.themes().items()}
        lines = (
            Hotspot(
                f"theme:{theme or 'all'}",
                partial(self._theme_line, theme, name),
                partial(self._filter, theme),
            )
            for theme, name in names.items()
            if self._of(theme)
        )
        return column(lines, gap=0)

    def _theme_line(self, theme: Theme | None, name: str, hovered: bool) -> Item:
        keys, chosen = self._of(theme), theme == self._theme
        solved, ink = sum(map(self._progress.is_solved, keys)), CREAM if chosen else INK
        words = row(
            grow(Label(name, BODY.bold.coloured(ink))),
            Label(f"{solved} / {len(keys)}", SMALL.figures.coloured(ink)),
        )
        groove = mix(LEATHER, SHADE, 0.35) if chosen else SHADE
        line = column(words, drawing(decorations.bar, solved / len(keys), GOLD, groove, height=4), gap=0)
        lit = plate(aligned(line, "fill"), LEATHER if chosen else LIGHT, chosen or hovered, (GAP, 2))
        return sized(lit, height=(0, enlarged(38)))

    def _card(self, key: str, next_up: bool) -> Item:
        if key not in self._faces:
            puzzle = self._puzzles[key]
            theme = wording.themes()[puzzle.theme].name if puzzle.theme else ""
            words = wording.short_goal(puzzle), wording.AIM_ICONS[puzzle.goal], theme
            dice = cards.in_view(load_puzzle(key, self._app.library))
            self._faces[key] = cards.CardFace(self._numbers[key], *words, *dice, puzzle.die)
        standing = self._progress.of(key)
        tip = tooltips.says(_standing(standing)) if standing else None
        look = partial(cards.card, self._faces[key], standing, next_up)
        return Hotspot(f"puzzle:{key}", look, partial(self._open, key), tip=tip, priority=Priority.PLACE)


def _grid_shape() -> tuple[int, int]:
    """Return how many columns and rows of cards a page has at the present text size."""
    return (5, 3) if enlargement() == 1 else (4, 3)


def _standing(standing: Standing) -> str:
    return {
        "tried": _("Tried, not yet solved"),
        "solved": _("Solved"),
        "perfect": _("Solved at the first try"),
    }[standing]
