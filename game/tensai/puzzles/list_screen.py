"""The puzzles to choose from, by theme."""

from functools import partial

from game.drawing import paths
from game.drawing.box import Box
from game.drawing.figure import Figure, Path, Text
from game.drawing.palette import CREAM, GOLD, INK, LEATHER, LIGHT, SHADE, SOFT_INK
from game.scenes.app import App
from game.tensai.puzzles import cards, wording
from game.tensai.puzzles.progress import PuzzleProgress, Standing
from game.tensai.puzzles.screen import PuzzleScreen
from game.tensai.puzzles.solving.position_and_goal import task_of
from game.tensai.rules.schema import PUZZLES, Theme
from game.tensai.table.emblems import side_names
from game.ui.canvas import Canvas, Priority, Spot
from game.ui.scene import Scene
from game.ui.widgets import decorations, tooltips
from game.ui.widgets.pager import Pager
from game.words import _

_COLUMNS, _ROWS = 5, 3


class PuzzleList(Scene):
    def __init__(self, app: App) -> None:
        self._app, self._progress = app, PuzzleProgress(app.files, app.library)
        self._theme: Theme | None = None
        self._pager = Pager(_COLUMNS * _ROWS)
        self.restock()

    def restock(self) -> None:
        self._progress.use(self._app.library)
        self._puzzles = self._app.library[PUZZLES]
        self._numbers = {key: number for number, key in enumerate(self._puzzles, 1)}
        self._faces: dict[str, cards.CardFace] = {}
        self._filter(self._theme if self._of(self._theme) else None)

    def reword(self) -> None:
        self._faces = {}

    def cancel(self) -> None:
        self._app.show_title()

    def wheel(self, turns: float, canvas: Canvas) -> None:
        self._pager.wheel(turns)

    def _of(self, theme: Theme | None) -> list[str]:
        return [key for key, puzzle in self._puzzles.items() if theme in (None, puzzle.theme)]

    def _filter(self, theme: Theme | None, at: str | None = None) -> None:
        self._theme, self._keys = theme, self._of(theme)
        self._pager.count, at = len(self._keys), at if at in self._keys else self._progress.next(self._keys)
        self._pager.turn_to(self._keys.index(at) if at else 0)

    def _come_back(self, key: str | None) -> None:
        self.restock()  # The packs or the language may have changed meanwhile.
        self._filter(self._theme, key)
        self._app.window.show(self)

    def _open(self, key: str) -> None:
        def go_on() -> None:
            self.restock()
            if following := self._progress.next(self._keys, key):
                self._open(following)
            else:
                self._come_back(key)

        task, back = task_of(key, self._app.library, side_names()), partial(self._come_back, key)
        self._app.window.show(
            PuzzleScreen(self._app, key, self._numbers[key], task, self._progress, back, go_on)
        )

    def draw(self, canvas: Canvas) -> None:
        canvas.wood()
        side, sheet = Box.around(canvas.box.centre, 1252, 696).cut_left(290, 12)
        canvas.draw(side, decorations.panel, _("Themes"))
        canvas.draw(sheet, decorations.panel, _("Tensai puzzles"))
        self._draw_themes(canvas, side.inset(24, 26).cut_top(50)[1])
        foot, body = sheet.inset(32, 26).cut_top(44)[1].cut_bottom(42, 12)
        about, grid = body.cut_top(24, 10)
        idea = _("The easiest come first. You are judged on your decision, never on the dice.")
        idea = wording.themes()[self._theme].idea if self._theme else idea
        canvas.write(Text(idea, about, 16, "italic", SOFT_INK, "centre"))
        next_up = self._progress.next(self._keys)
        places = grid.grid(3, 2, 18) if len(self._keys) <= 6 else grid.grid(_COLUMNS, _ROWS, 14)
        for key, place in zip(self._pager.of(self._keys), places, strict=False):
            self._draw_card(canvas, place, key, key == next_up)
        back, foot = foot.cut_left(130, 14)
        main, pages = foot.cut_right(220, 14)
        decorations.button(canvas, "back", back, _("Back"), self.cancel, icon="ui-left")
        self._pager.draw(canvas, pages.inset(70, 3))
        if next_up:
            label, play = _("Play puzzle {n}", n=self._numbers[next_up]), partial(self._open, next_up)
            decorations.button(canvas, "play", main, label, play, "main", icon="ui-play")
        else:
            canvas.write(Text(_("All solved!"), main, 20, "title", align="centre"))

    def _draw_themes(self, canvas: Canvas, box: Box) -> None:
        names: dict[Theme | None, str] = {None: _("All puzzles")}
        names |= {theme: words.name for theme, words in wording.themes().items()}
        for (theme, name), row in zip(names.items(), box.rows(len(names), 2), strict=True):
            if keys := self._of(theme):
                hovered = canvas.add(
                    Spot(f"theme:{theme or 'all'}", row, partial(self._filter, theme), lit=True)
                )
                solved = sum(map(self._progress.is_solved, keys))
                canvas.draw(row, _theme, name, solved, len(keys), theme == self._theme, hovered)

    def _draw_card(self, canvas: Canvas, box: Box, key: str, next_up: bool) -> None:
        if key not in self._faces:
            puzzle = self._puzzles[key]
            theme = wording.themes()[puzzle.theme].name if puzzle.theme else ""
            words = wording.short_goal(puzzle), wording.AIM_ICONS[puzzle.goal], theme
            dice = cards.in_view(task_of(key, self._app.library))
            self._faces[key] = cards.CardFace(self._numbers[key], *words, *dice, puzzle.die)
        standing = self._progress.of(key)
        tip = tooltips.says(_standing(standing)) if standing else None
        spot = Spot(f"puzzle:{key}", box, partial(self._open, key), tip, lit=True, priority=Priority.PLACE)
        canvas.draw(box, cards.card, self._faces[key], standing, canvas.add(spot), next_up)


def _standing(standing: Standing) -> str:
    return {
        "tried": _("Tried, not yet solved"),
        "solved": _("Solved"),
        "perfect": _("Solved at the first try"),
    }[standing]


def _theme(box: Box, name: str, solved: int, count: int, chosen: bool, hovered: bool) -> Figure:
    groove, words = box.inset(10, 4).cut_bottom(4, 1)
    tally, title = words.cut_right(56)
    ink = CREAM if chosen else INK
    return [
        *([Path(paths.rounded(box, 6), LEATHER if chosen else LIGHT)] if chosen or hovered else []),
        Text(name, title, 16, "bold", ink),
        Text(f"{solved} / {count}", tally, 13, "figures", ink, "right"),
        Path(paths.rounded(groove, 2), SHADE, opacity=0.35 if chosen else 1),
        *(
            [Path(paths.rounded(groove._replace(w=max(4, groove.w * solved / count)), 2), GOLD)]
            if solved
            else []
        ),
    ]
