"""The campaign's screen: the map, and beside it the chapter that is chosen."""

from functools import cache, partial
from pathlib import Path
from typing import ClassVar, NamedTuple

from game.drawing.box import Box
from game.drawing.theme import BODY, HEADING, SMALL, TIGHT
from game.games import Game
from game.rules.medals import MEDALS, Medal
from game.rules.setups import Setup
from game.scenes.app import App
from game.scenes.campaign.ending import CampaignEnding, Epilogue
from game.scenes.campaign.game_outcome import progress_of
from game.scenes.campaign.map import Place, draw_map
from game.scenes.campaign.progress import ChapterProgress
from game.scenes.campaign.scenery import Country
from game.ui.canvas import Canvas
from game.ui.grids import flow
from game.ui.layout import Custom, Item, column, grow, row, sized, space, spring, stack
from game.ui.scene import Scene
from game.ui.text.typesetting import enlarged
from game.ui.widgets import tooltips
from game.ui.widgets.controls import Button, Hotspot
from game.ui.widgets.labels import Label, icon
from game.ui.widgets.panels import page_box, panel
from game.ui.widgets.scroll import Scroll
from game.words import _

_SIZE = 1252, 696
_MARGIN = 28
_CHAPTER_WIDTH = 400, 460  # at the normal text size, and at most


class CampaignWords(NamedTuple):
    start: str
    start_icon: str
    free_play: str  # what can be played while a chapter is locked
    prize_note: tuple[str, ...]  # the title and the lines of the tip on the prizes
    no_chapters: str = ""  # for a game in which house rules can take every chapter away


class CampaignScreen(Scene):
    """Each game's subclass says what a chapter looks like, and how it starts."""

    game: ClassVar[Game]
    country: ClassVar[Country]
    goal: ClassVar[str]  # the picture after the last chapter

    def __init__(self, app: App, chapter_id: str | None = None) -> None:
        """Open the map at this chapter, or else at the next to be won."""
        self.app, self._chosen_id = app, chapter_id
        self._scroll = Scroll()
        self._save_of = cache(self._find_save)
        app.files.finished.refresh()
        self.packs_changed()

    @classmethod
    def show(cls, app: App, chapter_id: str | None = None, ending: bool = False) -> None:
        screen = cls(app, chapter_id)
        app.window.show(screen)
        if ending:
            screen._show_ending()

    def words(self) -> CampaignWords:
        raise NotImplementedError

    def find_portraits(self) -> list[str]:
        """Return a picture for each chapter."""
        raise NotImplementedError

    def about(self, chapter: ChapterProgress) -> Item:
        raise NotImplementedError

    def prizes(self, chapter: ChapterProgress) -> Item:
        raise NotImplementedError

    def best_words(self, chapter: ChapterProgress, best: int) -> str:
        raise NotImplementedError

    def aim_words(self, chapter: ChapterProgress) -> str:
        """Say what there is to win in an open chapter that has no best score."""
        raise NotImplementedError

    def locked_words(self, first: ChapterProgress) -> str:
        """Say that this chapter must be won first."""
        raise NotImplementedError

    def remaining_words(self, chapters: int) -> str:
        raise NotImplementedError

    def epilogue(self) -> Epilogue:
        raise NotImplementedError

    def plays(self, chapter_id: str, setup: Setup) -> bool:
        """Return whether a game with this set-up counts for the chapter."""
        raise NotImplementedError

    def start(self, chapter: ChapterProgress) -> None:
        raise NotImplementedError

    def packs_changed(self) -> None:
        self.progress = progress_of(self.app, self.game)
        self.portraits = self.find_portraits()

    def update(self, seconds: float) -> bool:
        games = self.app.files.finished.games
        if self.app.catch_up() and games is not self.app.files.finished.games:
            self.progress = progress_of(self.app, self.game)
            return True
        return False

    def cancel(self) -> None:
        self.app.show_title()

    def draw(self, canvas: Canvas) -> None:
        if chosen := self.chosen:
            chart: Item = Custom(partial(self._draw_map, chosen))
            width = min(enlarged(_CHAPTER_WIDTH[0]), _CHAPTER_WIDTH[1])
            details = sized(self._details(chosen), width)
        else:
            chart, details = Label(self.words().no_chapters, HEADING.italic, "centre"), None
        back = Button("back", _("Back"), self.cancel, icon="ui-left")
        foot = row(stack(space(130), back), spring(), self._tally())
        sheet = panel(_("Campaign"), column(grow(chart), foot, gap=TIGHT), margin=_MARGIN)
        canvas.wood()
        row(grow(sheet), details).draw(canvas, page_box(canvas, *_SIZE))

    @property
    def chosen(self) -> ChapterProgress | None:
        progress = self.progress
        return progress.chapter(self._chosen_id) or progress.next or next(reversed(progress.chapters), None)

    def _choose(self, chapter_id: str) -> None:
        self._chosen_id = chapter_id
        self._scroll.to_start()

    def _find_save(self, chapter_id: str) -> Path | None:
        return self.app.files.games.unfinished_alone(partial(self.plays, chapter_id))

    def _prize(self, medal: Medal | None) -> str:
        return self.game.campaign.prize(medal)[0] if medal else ""

    def _tally(self) -> Item:
        def count(medal: Medal) -> Item:
            picture, name = self.game.campaign.prize(medal)
            look = row(icon(picture, 38), Label(f"× {self.progress.count(medal)}", HEADING.pencil), gap=2)
            return Hotspot(f"medals:{medal}", look, tip=tooltips.says(name))

        return row(map(count, MEDALS))

    def _draw_map(self, chosen: ChapterProgress, canvas: Canvas, box: Box) -> None:
        progress, places = self.progress, []
        for at, it in enumerate(progress.chapters):
            place = Place(it.title, self.portraits[at], at + 1, it.open, it is chosen, self._prize(it.medal))
            places.append((f"chapter:{it.id}", place, partial(self._choose, it.id)))
        goal = Place(_("Journey's end"), self.goal, None, progress.won)
        places.append(("ending", goal, partial(self._show_ending)))
        reached = progress.chapters.index(progress.next) if progress.next else len(progress.chapters)
        draw_map(canvas, box, self.country, places, reached)

    def _details(self, chapter: ChapterProgress) -> Item:
        words, start = self.words(), partial(self._start, chapter)
        if chapter.open and chapter.best is not None:
            standing = Label(self.best_words(chapter, chapter.best), BODY.pencil, "centre")
        else:
            standing = Label(self._advice(chapter), SMALL.italic.soft, "centre", name=True)
        if chapter.open and (save := self._save_of(chapter.id)):
            resume = Button("play", _("Continue"), partial(self.app.open, save), "main", icon="pencil")
            buttons = flow(grow(Button("afresh", _("Start afresh"), start)), grow(resume), row_gap=TIGHT)
        else:
            sign = words.start_icon if chapter.open else "lock"
            buttons = Button("play", words.start, start, "main", icon=sign, enabled=chapter.open)
        prizes = Hotspot("ladder", self.prizes(chapter), tip=tooltips.says(*words.prize_note))
        about = grow(self._scroll.around(self.about(chapter)))
        return panel(chapter.title, column(about, prizes, standing, buttons), margin=_MARGIN)

    def _advice(self, chapter: ChapterProgress) -> str:
        first = self.progress.next
        return self.locked_words(first) if first and not chapter.open else self.aim_words(chapter)

    def _start(self, chapter: ChapterProgress) -> None:
        if chapter.open:
            self.start(chapter)
        else:
            text = f"{self._advice(chapter)}\n{self.words().free_play}"
            self.app.tell(_("The road is not open yet"), text, "lock")

    def _show_ending(self) -> None:
        chapters, window = self.progress.chapters, self.app.window
        if self.progress.won:
            won = list(zip(self.portraits, (self._prize(it.medal) for it in chapters), strict=True))
            window.push(CampaignEnding(window, self.epilogue(), self.goal, won))
        else:
            remaining = sum(not chapter.medal for chapter in chapters)
            self.app.tell(_("Journey's end"), self.remaining_words(remaining), self.goal)
