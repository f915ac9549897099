"""The campaign's screen in Paper Dungeons, where each chapter is a dungeon."""

from collections import Counter
from functools import cache, partial

from game.drawing.box import Box
from game.drawing.figure import Figure, Picture
from game.drawing.palette import WINE
from game.drawing.pictures import first_of
from game.drawing.theme import BODY, SMALL, TIGHT
from game.dungeon.campaign.medals import medal_row, next_up
from game.dungeon.cards import frame
from game.dungeon.descriptor import DUNGEON
from game.dungeon.rules.rulebook import Lair, Rulebook, book_of
from game.dungeon.rules.schema import BOSSES, DUNGEONS, SEASONS, TWISTS
from game.dungeon.rules.setup import Setup
from game.dungeon.rules.wording.cards import effect_text, twist_kind
from game.dungeon.setup.screen import start_solo
from game.dungeon.sheet import symbols
from game.dungeon.sheet.thumbnail import thumbnail
from game.rules import setups
from game.scenes.campaign import scenery
from game.scenes.campaign.ending import Epilogue
from game.scenes.campaign.progress import ChapterProgress, Progress
from game.scenes.campaign.screen import CampaignScreen, CampaignWords
from game.scenes.daily.navigation import show_daily
from game.ui.dialogs.dialog import Answer
from game.ui.grids import flow
from game.ui.layout import Item, column, drawing, grow, row, sized
from game.ui.text.typesetting import enlarged, enlargement
from game.ui.widgets import tooltips
from game.ui.widgets.controls import Hotspot
from game.ui.widgets.labels import Label, Paragraph, picture
from game.ui.widgets.panels import card
from game.words import _, local, ngettext


class DungeonCampaignScreen(CampaignScreen):
    game, goal = DUNGEON, "castle"
    country = scenery.Country(scenery.tree, scenery.marsh, scenery.hill, scenery.mountain)

    def packs_changed(self) -> None:
        super().packs_changed()
        library = self.app.library
        self._book_of = cache(lambda id: book_of(library, id, twist=id in library[TWISTS]))

    def words(self) -> CampaignWords:
        return CampaignWords(
            _("Enter the dungeon"),
            "door",
            _("Outside the campaign, you can set up a game in any dungeon."),
            (
                _("Medals"),
                _("The glory that each takes, alone and with missions. Any medal opens the next dungeon."),
                _("A game with hints, a second try or real dice earns bronze at most, and sets no best."),
            ),
            _("The campaign leads through the dungeons that have medals, and with these packs none has."),
        )

    def find_portraits(self) -> list[str]:
        """Pick a boss of each dungeon, with as few repeats as possible. The last dungeons choose first."""
        library, used, chosen = self.app.library, Counter[str](), []
        bosses, seasons = library[BOSSES], library[SEASONS]
        for chapter in reversed(self.progress.chapters):
            lairs = library[DUNGEONS][chapter.id].bosses
            key = min(lairs, key=lambda key: (used[key], -seasons[bosses[key].season].last_round))
            used[key] += 1
            chosen.append(first_of(bosses[key].picture, key, "boss"))
        return chosen[::-1]

    def about(self, chapter: ChapterProgress) -> Item:
        book = self._book_of(chapter.id)
        bosses = sized(column(map(_boss, book.lairs), gap=TIGHT), enlarged(88))
        story = Paragraph(local(book.dungeon.story), BODY.italic, "centre", name=True)
        rules = grow(row(grow(drawing(thumbnail, book, height=(150, 180))), bosses, gap=TIGHT)), _twist(book)
        # Larger text may have to be scrolled, and then it is the story that lies out of sight.
        return column(story, rules) if enlargement() == 1 else column(rules, story)

    def prizes(self, chapter: ChapterProgress) -> Item:
        return medal_row(chapter.medals, chapter.medal)

    def best_words(self, chapter: ChapterProgress, best: int) -> str:
        return " · ".join(filter(None, (_("Best: {n}", n=best), next_up(chapter.medals, best))))

    def aim_words(self, chapter: ChapterProgress) -> str:
        if chapter.medal == "gold":
            return _("There is none higher")
        if chapter.medal:
            return _("Play unaided for silver and gold.")
        return _("Earn {n} glory here, and the road goes on.", n=chapter.medals.bronze)

    def locked_words(self, first: ChapterProgress) -> str:
        return _("First win a medal in {dungeon}.", dungeon=first.title)

    def remaining_words(self, chapters: int) -> str:
        return ngettext(
            "One dungeon still lies between you and the end of the road.",
            "{n} dungeons still lie between you and the end of the road.",
            chapters,
        )

    def epilogue(self) -> Epilogue:
        story = _(
            "The Watcher blinks. It is long enough: the rogue has the silver cage open, and spring goes up "
            "the stairs ahead of you, like a flock of birds.\n\n"
            "You walk home through a year's worth of blossom. The brook is back in its bed, the palace has "
            "at last left the table, and bells ring down the whole length of the road.\n\n"
            "Your map hangs in the great hall now, where children follow its pencilled line with their "
            "fingers. The Watcher has been given a window box."
        )
        daily = Answer("daily", _("Daily dungeon"), partial(show_daily, self.app), "daily")
        return Epilogue(story, ("warrior", "wizard", "cleric", "rogue"), *_rank(self.progress), [daily])

    def plays(self, chapter_id: str, setup: setups.Setup) -> bool:
        return is_solo_in(chapter_id, setup)

    def start(self, chapter: ChapterProgress) -> None:
        start_solo(self.app, chapter.id, self.progress.begun, chapter.id in self.app.library[TWISTS])


def is_solo_in(dungeon: str, setup: setups.Setup) -> bool:
    return isinstance(setup, Setup) and setup.dungeon == dungeon and len(setup.players) == 1


def _rank(progress: Progress) -> tuple[str, str]:
    """Return the title that the lowest medal earns, and what a higher title takes."""
    if progress.count("bronze"):
        advice = _("Silver in every dungeon would make you Champions, and gold Legends.")
        return _("Heroes of the Realm"), advice
    if silver := progress.count("silver"):
        return _("Champions of the Realm"), ngettext(
            "One more gold medal would make you Legends.",
            "{n} more gold medals would make you Legends.",
            silver,
        )
    return _("Legends of the Realm"), _("Gold in every dungeon. Nothing is left but to be sung about.")


def _boss(lair: Lair) -> Item:
    name = Label(local(lair.boss.name), SMALL.bold, "centre", lines=2)
    return grow(card(column(grow(picture(symbols.boss(lair), 28)), name, gap=0), edge=WINE, padding=(2, 4)))


def _twist(book: Rulebook) -> Item | None:
    if not (twist := book.twist):
        return None
    name, kind = local(twist.name), Label(twist_kind(twist.effect), SMALL.italic.soft, "right")
    words = column(
        flow(Label(name, BODY.bold, name=True), grow(kind), row_gap=0),
        Paragraph(effect_text(book, twist.effect, at_start=True), SMALL, name=True),
        gap=2,
        justify="centre",
    )
    art = drawing(_twist_art, first_of(twist.picture, "scroll"), width=68, height=68)
    band = card(row(art, grow(words)), edge=frame.COLOURS["twist"], padding=(6, 6))
    about = _("It holds for the whole game, and only in the campaign.")
    return Hotspot("twist", band, tip=tooltips.says(name, about))


def _twist_art(box: Box, name: str) -> Figure:
    art = Box.around(box.centre, 56)
    return [*frame.backdrop(box, "twist", art), Picture(name, art.centre, art.w)]
