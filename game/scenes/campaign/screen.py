"""The map, and beside it the stage that is chosen on it."""

from functools import cache, partial
from pathlib import Path
from typing import ClassVar, NamedTuple

from game.drawing.box import Box
from game.drawing.figure import Figure, Picture, Text
from game.drawing.palette import PENCIL, SOFT_INK
from game.games import Game
from game.rules.medals import MEDALS
from game.scenes.app import App
from game.scenes.campaign import map as chart
from game.scenes.campaign.game_outcome import name_of, progress_of
from game.scenes.campaign.progress import ChapterProgress
from game.scenes.campaign.scenery import Country
from game.ui.canvas import Canvas, Spot
from game.ui.scene import Scene
from game.ui.widgets import decorations, tooltips
from game.ui.widgets.pager import Pager
from game.words import _


class CampaignWords(NamedTuple):
    start: str
    start_icon: str
    empty: str  # why there is no stage
    elsewhere: str  # what can be played while a stage is shut
    ladder: tuple[str, ...]  # the title and lines of the note on the prizes


class CampaignScreen(Scene):
    """Each game's campaign fills in what a stage looks like, and how it starts."""

    game: ClassVar[Game]
    country: ClassVar[Country]
    goal: ClassVar[str]  # the picture at the road's end

    def __init__(self, app: App, stage: str | None = None) -> None:
        """Open the map at `stage`, or else at the next to be won."""
        self.app, self._chosen = app, stage
        self._pager = Pager(chart.ROWS * chart.COLUMNS)
        self._save_in = cache(self.save_in)
        app.files.finished.refresh()
        self.restock()
        if chosen := self._stage:
            self._pager.turn_to(self.progress.stages.index(chosen))

    @classmethod
    def show(cls, app: App, stage: str | None = None, ending: bool = False) -> None:
        screen = cls(app, stage)
        app.window.show(screen)
        if ending:
            screen.show_ending()

    def words(self) -> CampaignWords:
        raise NotImplementedError

    def find_portraits(self) -> list[str]:
        """A picture for each stage."""
        raise NotImplementedError

    def draw_about(self, canvas: Canvas, box: Box, stage: ChapterProgress) -> None:
        raise NotImplementedError

    def draw_ladder(self, canvas: Canvas, box: Box, stage: ChapterProgress) -> None:
        raise NotImplementedError

    def best_words(self, stage: ChapterProgress, best: int) -> str:
        raise NotImplementedError

    def advice(self, stage: ChapterProgress) -> str:
        """What there is to win at a stage that has no best, or what keeps it shut."""
        raise NotImplementedError

    def still_ahead(self, stages: int) -> str:
        raise NotImplementedError

    def ending(self) -> Scene:
        raise NotImplementedError

    def save_in(self, stage: str) -> Path | None:
        """The unfinished game to go on with."""
        raise NotImplementedError

    def start(self, stage: ChapterProgress) -> None:
        raise NotImplementedError

    def restock(self) -> None:
        self.progress = progress_of(self.app, self.game)
        self.portraits = self.find_portraits()
        self._pager.count = len(self.progress.stages)

    def update(self, seconds: float) -> bool:
        games = self.app.files.finished.games
        if self.app.catch_up() and games is not self.app.files.finished.games:
            self.progress = progress_of(self.app, self.game)
            return True
        return False

    def cancel(self) -> None:
        self.app.show_title()

    def wheel(self, turns: float, canvas: Canvas) -> None:
        self._pager.wheel(turns)

    def show_ending(self) -> None:
        if self.progress.won:
            self.app.window.push(self.ending())
        else:
            left = sum(not stage.medal for stage in self.progress.stages)
            self.app.tell(_("Journey's end"), self.still_ahead(left), self.goal)

    @property
    def _stage(self) -> ChapterProgress | None:
        progress = self.progress
        return progress.stage(self._chosen) or progress.next or next(reversed(progress.stages), None)

    def draw(self, canvas: Canvas) -> None:
        canvas.wood()
        card, sheet = Box.around(canvas.box.centre, 1252, 696).cut_right(400, 12)
        canvas.draw(sheet, decorations.panel, _("Campaign"))
        foot, country = sheet.inset(26, 28).cut_top(44)[1].cut_bottom(42, 4)
        back, foot = foot.inset(8, 0).cut_left(130, 14)
        if stage := self._stage:
            self._draw_country(canvas, country, stage)
            self._draw_stage(canvas, card, stage)
        else:
            canvas.write(Text(self.words().empty, country.inset(100), 20, "italic", align="centre"))
        decorations.button(canvas, "back", back, _("Back"), self.cancel, icon="ui-left")
        tally, pages = foot.cut_right(240, 14)
        self._pager.draw(canvas, pages.inset(30, 3))
        for medal, place in zip(MEDALS, tally.columns(len(MEDALS)), strict=True):
            picture, name = self.game.campaign.prize(medal)
            canvas.draw(place, _tally, picture, self.progress.count(medal))
            canvas.add(Spot(f"medals:{medal}", place, tip=tooltips.says(name)))

    def _draw_country(self, canvas: Canvas, box: Box, chosen: ChapterProgress) -> None:
        progress, shown = self.progress, self._pager.shown
        stages, ends = progress.stages, shown.stop == len(progress.stages)
        reached = stages.index(progress.next) if progress.next else len(stages)
        canvas.draw(box, chart.land, len(shown) + ends, reached - shown.start, self.country)
        places = [chart.extent(centre) for centre in chart.centres(box, len(shown) + ends)]
        for at, place in zip(shown, places, strict=False):
            stage = stages[at]
            choose = partial(setattr, self, "_chosen", stage.id)
            hovered = canvas.add(Spot(f"stage:{stage.id}", place, choose, lit=True))
            prize = self.game.campaign.prize(stage.medal)[0] if stage.medal else None
            stop = chart.Stop(name_of(stage), self.portraits[at], at + 1, stage.open, prize)
            canvas.draw(place, chart.stop, stop, stage is chosen, hovered)
        if ends:
            hovered = canvas.add(Spot("ending", places[-1], self.show_ending, lit=True))
            stop = chart.Stop(_("Journey's end"), self.goal, None, progress.won)
            canvas.draw(places[-1], chart.stop, stop, False, hovered)

    def _draw_stage(self, canvas: Canvas, box: Box, stage: ChapterProgress) -> None:
        words = self.words()
        canvas.draw(box, decorations.panel, name_of(stage))
        buttons, rest = box.inset(30, 28).cut_top(46)[1].cut_bottom(48, 2)
        standing, rest = rest.cut_bottom(38, 2)
        ladder, about = rest.cut_bottom(46, 9)
        self.draw_about(canvas, about, stage)
        self.draw_ladder(canvas, ladder, stage)
        canvas.add(Spot("ladder", ladder, tip=tooltips.says(*words.ladder)))
        if stage.open and stage.best is not None:
            canvas.write(Text(self.best_words(stage, stage.best), standing, 18, "pencil", PENCIL, "centre"))
        else:
            canvas.write(Text(self.advice(stage), standing, 16, "italic", SOFT_INK, "centre", name=True))
        start = partial(self._start, stage)
        if save := self._save_in(stage.id) if stage.open else None:
            afresh, buttons = buttons.cut_left(buttons.w * 0.44, 8)
            decorations.button(canvas, "afresh", afresh, _("Start afresh"), start)
            resume = partial(self.app.open, save)
            decorations.button(canvas, "play", buttons, _("Continue"), resume, "main", icon="pencil")
        else:
            icon = words.start_icon if stage.open else "lock"
            decorations.button(
                canvas, "play", buttons, words.start, start, "main", icon=icon, enabled=stage.open
            )

    def _start(self, stage: ChapterProgress) -> None:
        if stage.open:
            self.start(stage)
        else:
            lines = self.advice(stage), self.words().elsewhere
            self.app.tell(_("The road is not open yet"), "\n".join(lines), "lock")


def _tally(box: Box, prize: str, count: int) -> Figure:
    art, words = box.cut_left(38, 2)
    return [Picture(prize, art.centre, 38), Text(f"× {count}", words, 20, "pencil", PENCIL)]
