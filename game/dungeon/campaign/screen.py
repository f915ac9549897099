"""The road through the dungeons."""

from collections import Counter
from functools import partial
from pathlib import Path as File

from game.drawing import paths
from game.drawing.box import Box
from game.drawing.figure import Figure, Path, Picture, Text
from game.drawing.palette import CARD, INK, WINE
from game.drawing.pictures import first_of
from game.dungeon.campaign.chapters import Campaign
from game.dungeon.campaign.ending import tale
from game.dungeon.cards import twists
from game.dungeon.descriptor import DUNGEON
from game.dungeon.play.result.medals import ladder, next_up
from game.dungeon.rules.rulebook import Rulebook, book_of
from game.dungeon.rules.schema import BOSSES, DUNGEONS, SEASONS, TWISTS
from game.dungeon.rules.setup import Setup
from game.dungeon.setup.screen import start_solo
from game.dungeon.sheet import symbols
from game.dungeon.sheet.thumbnail import thumbnail
from game.scenes.campaign import scenery
from game.scenes.campaign.ending import CampaignEnding
from game.scenes.campaign.game_outcome import name_of
from game.scenes.campaign.progress import ChapterProgress
from game.scenes.campaign.screen import CampaignScreen, CampaignWords
from game.scenes.daily.starting import show_daily
from game.ui.canvas import Canvas, Spot
from game.ui.scene import Scene
from game.ui.widgets import tooltips
from game.ui.widgets.dialog import Answer
from game.words import _, local, ngettext


class DungeonCampaignScreen(CampaignScreen):
    game, goal = DUNGEON, "castle"
    country = scenery.Country(scenery.tree, scenery.marsh, scenery.hill, scenery.mountain)

    def restock(self) -> None:
        super().restock()
        self._books: dict[str, Rulebook] = {}

    def words(self) -> CampaignWords:
        return CampaignWords(
            _("Enter the dungeon"),
            "door",
            _("The campaign leads through the dungeons that have medals, and with these packs none has."),
            _("Outside the campaign, you can set up a game in any dungeon."),
            (
                _("Medals"),
                _("The glory that each takes, alone and with missions. Any medal opens the next dungeon."),
                _("A game with hints, a second try or real dice earns bronze at most, and sets no best."),
            ),
        )

    def find_portraits(self) -> list[str]:
        """A boss of each dungeon, as few of them twice as may be. The last dungeons choose first."""
        library, used, chosen = self.app.library, Counter[str](), []
        bosses, seasons = library[BOSSES], library[SEASONS]
        for stage in reversed(self.progress.stages):
            lairs = library[DUNGEONS][stage.id].bosses
            key = min(lairs, key=lambda key: (used[key], -seasons[bosses[key].season].last_round))
            used[key] += 1
            chosen.append(first_of(bosses[key].picture, key, "boss"))
        return chosen[::-1]

    def draw_about(self, canvas: Canvas, box: Box, stage: ChapterProgress) -> None:
        if stage.id not in self._books:
            self._books[stage.id] = book_of(self.app.library, stage.id, twist=self._twisted(stage))
        book = self._books[stage.id]
        if book.twist:
            band, box = box.cut_bottom(84, 6)
            canvas.draw(band, twists.band, book)
            about = _("It holds for the whole game, and only in the campaign.")
            canvas.add(Spot("twist", band, tip=tooltips.says(local(book.twist.name), about)))
        canvas.draw(box, _about, book)

    def draw_ladder(self, canvas: Canvas, box: Box, stage: ChapterProgress) -> None:
        canvas.draw(box, ladder, stage.medals, stage.medal)

    def best_words(self, stage: ChapterProgress, best: int) -> str:
        return " · ".join(filter(None, (_("Best: {n}", n=best), next_up(stage.medals, best))))

    def advice(self, stage: ChapterProgress) -> str:
        if not stage.open and (first := self.progress.next):
            return _("First win a medal in {dungeon}.", dungeon=name_of(first))
        if stage.medal == "gold":
            return _("There is none higher")
        if stage.medal:
            return _("Play unaided for silver and gold.")
        return _("Earn {n} glory here, and the road goes on.", n=stage.medals.bronze)

    def still_ahead(self, stages: int) -> str:
        return ngettext(
            "One dungeon still lies between you and the end of the road.",
            "{n} dungeons still lie between you and the end of the road.",
            stages,
        )

    def ending(self) -> Scene:
        daily = Answer("daily", _("Daily dungeon"), partial(show_daily, self.app), "daily")
        return CampaignEnding(self, tale(Campaign(self.app.library, self.app.files.finished.games)), [daily])

    def save_in(self, stage: str) -> File | None:
        return self.app.files.games.unfinished_alone(
            lambda setup: isinstance(setup, Setup) and setup.dungeon == stage and len(setup.players) == 1
        )

    def start(self, stage: ChapterProgress) -> None:
        start_solo(self.app, stage.id, self.progress.begun, self._twisted(stage))

    def _twisted(self, stage: ChapterProgress) -> bool:
        return stage.id in self.app.library[TWISTS]


def _about(box: Box, book: Rulebook) -> Figure:
    lower, story = box.cut_bottom(box.h * 0.72, 4)
    bosses, plan = lower.cut_right(92, 4)
    figure: Figure = [
        Text(local(book.dungeon.story), story, 17, "italic", align="centre", name=True),
        *thumbnail(plan, book),
    ]
    for lair, place in zip(book.lairs, bosses.inset(0, 3).rows(len(book.lairs), 6), strict=True):
        name, art = place.inset(3).cut_bottom(19)
        figure += [
            Path(paths.rounded(place, 8), CARD, WINE, 1.6),
            Picture(symbols.boss(lair), art.centre, min(art.w, art.h)),
            Text(local(lair.boss.name), name, 14, "bold", INK, "centre", name=True),
        ]
    return figure
