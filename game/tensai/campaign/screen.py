"""The campaign's screen in Tensai, where each chapter plays a scenario."""

from collections import Counter
from functools import cache, partial

from game.drawing.box import Box
from game.drawing.figure import Figure
from game.drawing.palette import TEAL
from game.drawing.pictures import first_of
from game.drawing.theme import BODY, GAP, SMALL, TIGHT
from game.packs.library import Library
from game.playthrough.playthrough import Playthrough
from game.rules import setups
from game.rules.medals import MEDALS
from game.rules.players import Player
from game.scenes.app import App
from game.scenes.campaign.ending import Epilogue
from game.scenes.campaign.prizes import medal_rank
from game.scenes.campaign.progress import ChapterProgress
from game.scenes.campaign.screen import CampaignScreen, CampaignWords
from game.tensai.campaign import figures
from game.tensai.campaign.scenery import COUNTRY
from game.tensai.descriptor import TENSAI
from game.tensai.new_game import Choices, scenario_setup
from game.tensai.rules.kinds import kind_of
from game.tensai.rules.schema import SCENARIOS, STYLES, Scenario
from game.tensai.rules.setup import Setup
from game.tensai.setup.preview import Preview
from game.tensai.table.emblems import emblem, side_names
from game.ui.layout import Custom, Item, column, drawing, grow, row, sized
from game.ui.text.typesetting import enlarged
from game.ui.widgets import tooltips
from game.ui.widgets.controls import Hotspot
from game.ui.widgets.labels import Label, icon
from game.ui.widgets.panels import card
from game.words import _, listed, local, ngettext


class TensaiCampaignScreen(CampaignScreen):
    game, country, goal = TENSAI, COUNTRY, "tea-house"

    def packs_changed(self) -> None:
        self._scenarios = self.app.library[SCENARIOS]
        self._preview_of = cache(partial(battle_preview, self.app.library))
        super().packs_changed()

    def words(self) -> CampaignWords:
        return CampaignWords(
            _("Start the battle"),
            "die",
            _("Outside the campaign, you can set up a game on any field."),
            figures.star_rules(self._scenarios[self.chosen.id] if self.chosen else None),
        )

    def find_portraits(self) -> list[str]:
        return [_face(self._scenarios[chapter.id]) for chapter in self.progress.chapters]

    def about(self, chapter: ChapterProgress) -> Item:
        scenario = self._scenarios[chapter.id]
        host = scenario.opponents[0]
        style = self.app.library[STYLES][host.style]
        sides = enumerate(zip(self._names(scenario), scenario.armies, strict=True))
        armies = (self._army(seat, name, dice) for seat, (name, dice) in sides)
        table = Custom(self._preview_of(chapter.id).draw, height=(100, 150))
        return column(
            figures.speech(_face(scenario), local(scenario.lines.greeting) or "…"),
            Label(f"{local(host.name)} · {local(style.name)}", BODY.bold, "centre", name=True),
            Label(local(style.about), SMALL.soft, "centre", name=True),
            grow(row(grow(table), sized(column(armies, gap=TIGHT, justify="centre"), enlarged(124)))),
            _lesson(scenario) if scenario.advice else None,
            gap=TIGHT,
        )

    def prizes(self, chapter: ChapterProgress) -> Item:
        return figures.star_row(self._scenarios[chapter.id], chapter.medal)

    def best_words(self, chapter: ChapterProgress, best: int) -> str:
        if self._scenarios[chapter.id].accuracy:
            return _("Best: won with {n}% accuracy", n=best)
        return _("Best: won with {n} dice left", n=best)

    def aim_words(self, chapter: ChapterProgress) -> str:
        if chapter.medal == MEDALS[-1]:
            return _("You have every star of this battle.")
        return _("Play unaided for more stars.") if chapter.medal else _("Win here, and the road goes on.")

    def locked_words(self, first: ChapterProgress) -> str:
        return _("First win {battle}.", battle=first.title)

    def remaining_words(self, chapters: int) -> str:
        return ngettext(
            "One battle still lies between you and the end of the road.",
            "{n} battles still lie between you and the end of the road.",
            chapters,
        )

    def epilogue(self) -> Epilogue:
        story = _(
            "At the top of the road stands a tea house, and everybody is already inside. Mossop, "
            "somehow, got there first.\n\n"
            "Grub is counting the cakes. Sir Button has a chair of his own, and Quillon is taking down "
            "all that you say for the second edition.\n\n"
            "Then the door slides open, and there is Pip, out of breath, with a fistful of dice. "
            "“I've been practising,” he says. Somebody clears the table."
        )
        chapters = self.progress.chapters
        won, most = sum(medal_rank(chapter.medal) for chapter in chapters), len(MEDALS) * len(chapters)
        rank = _("Master of the Dice") if won == most else _("Guest of Honour")
        characters = tuple(self.portraits[:2] + self.portraits[2:][-2:])
        return Epilogue(story, characters, rank, _("{n} of {most} stars", n=won, most=most))

    def plays(self, chapter_id: str, setup: setups.Setup) -> bool:
        return is_battle(chapter_id, setup)

    def start(self, chapter: ChapterProgress) -> None:
        start_battle(self.app, chapter.id)

    def _names(self, scenario: Scenario) -> list[str]:
        return [self.app.person().name, *(local(it.name) for it in scenario.opponents)]

    def _army(self, seat: int, name: str, dice: tuple[str, ...]) -> Item:
        size = Label(ngettext("one die", "{n} dice", len(dice)), SMALL.soft)
        words = column(Label(name, BODY.bold, lines=2), size, gap=0)
        kinds = [
            f"{kind_of(text, self.app.library).title} × {count}" for text, count in Counter(dice).items()
        ]
        look = row(drawing(_emblem, seat, width=22), grow(words), gap=TIGHT)
        return Hotspot(f"army:{seat}", look, tip=tooltips.says(name, listed(kinds)))


def is_battle(key: str, setup: setups.Setup) -> bool:
    return isinstance(setup, Setup) and setup.scenario == key


def start_battle(app: App, key: str) -> None:
    app.start(lambda: Playthrough(TENSAI, scenario_setup(app.library, app.person(), key), app.library, None))


def battle_preview(library: Library, key: str) -> Preview:
    scenario = library[SCENARIOS][key]
    players = [Player(name) for name in side_names()[: len(scenario.armies)]]
    return Preview(Choices(scenario.armies, scenario.options, (), key), players, library)


def _face(scenario: Scenario) -> str:
    return first_of(scenario.opponents[0].picture, "bot")


def _emblem(box: Box, seat: int) -> Figure:
    return emblem(seat, box.centre, 18)


def _lesson(scenario: Scenario) -> Item:
    title = row(icon("ui-hint"), grow(Label(local(scenario.teaches), BODY.bold, name=True)), gap=TIGHT)
    return card(
        column(title, Label(local(scenario.advice), SMALL, name=True), gap=2), edge=TEAL, padding=(GAP, 6)
    )
