"""The road of battles, up to the tea house."""

from collections import Counter
from pathlib import Path as File

from game.drawing import paths
from game.drawing.box import Box
from game.drawing.figure import Figure, Path, Picture, Text
from game.drawing.palette import CARD, INK, SOFT_INK, TEAL
from game.drawing.pictures import first_of
from game.playthrough.playthrough import Playthrough
from game.rules.medals import MEDALS
from game.rules.players import Player
from game.scenes.campaign.ending import CampaignEnding, Tale
from game.scenes.campaign.game_outcome import name_of
from game.scenes.campaign.progress import ChapterProgress
from game.scenes.campaign.screen import CampaignScreen, CampaignWords
from game.tensai.campaign import figures
from game.tensai.campaign.opponent import star_rules
from game.tensai.campaign.scenery import COUNTRY
from game.tensai.descriptor import TENSAI
from game.tensai.new_game import Choices, scenario_setup
from game.tensai.rules.kinds import kind_of
from game.tensai.rules.schema import SCENARIOS, STYLES, Scenario
from game.tensai.rules.setup import Setup
from game.tensai.setup.preview import Preview
from game.tensai.table.emblems import emblem
from game.ui.canvas import Canvas, Spot
from game.ui.scene import Scene
from game.ui.widgets import tooltips
from game.words import _, listed, local, ngettext


class TensaiCampaignScreen(CampaignScreen):
    game, country, goal = TENSAI, COUNTRY, "tea-house"

    def restock(self) -> None:
        self._scenarios = self.app.library[SCENARIOS]
        self._previews: dict[str, Preview] = {}
        super().restock()

    def words(self) -> CampaignWords:
        return CampaignWords(
            _("Start the battle"),
            "die",
            _("The campaign leads through the scenarios, and with these packs there is none."),
            _("Outside the campaign, you can set up a game on any field."),
            star_rules(),
        )

    def find_portraits(self) -> list[str]:
        return [_face(self._scenarios[stage.id]) for stage in self.progress.stages]

    def draw_about(self, canvas: Canvas, box: Box, stage: ChapterProgress) -> None:
        scenario, styles = self._scenarios[stage.id], self.app.library[STYLES]
        greeting, rest = box.cut_top(92, 4)
        manner, rest = rest.cut_top(44, 4)
        lesson, rest = rest.cut_bottom(88, 6)
        sides, table = rest.cut_right(108, 6)
        host = scenario.opponents[0]
        canvas.draw(greeting, figures.speech, _face(scenario), local(scenario.lines.greeting) or "…", 16)
        style = styles[host.style]
        canvas.draw(manner, _manner, f"{local(host.name)} · {local(style.name)}", local(style.about))
        names = [self._player.name, *(local(it.name) for it in scenario.opponents)]
        if stage.id not in self._previews:
            choices = Choices(scenario.armies, scenario.options, ())
            self._previews[stage.id] = Preview(choices, list(map(Player, names)), self.app.library)
        self._previews[stage.id].draw(canvas, table)
        rows = Box.around(sides.centre, sides.w, min(sides.h, 54 * len(names))).rows(len(names), 4)
        for seat, (name, dice, row) in enumerate(zip(names, scenario.armies, rows, strict=True)):
            canvas.draw(row, _army, seat, name, len(dice))
            canvas.add(Spot(f"army:{seat}", row, tip=tooltips.says(name, self._muster(dice))))
        if scenario.advice:
            canvas.draw(lesson, _lesson, local(scenario.teaches), local(scenario.advice))

    def draw_ladder(self, canvas: Canvas, box: Box, stage: ChapterProgress) -> None:
        canvas.draw(box, figures.ladder, stage.medals, figures.star_count(stage.medal))

    def best_words(self, stage: ChapterProgress, best: int) -> str:
        return _("Best: won with {n} dice left", n=best)

    def advice(self, stage: ChapterProgress) -> str:
        if not stage.open and (first := self.progress.next):
            return _("First win {battle}.", battle=name_of(first))
        return _("Play unaided for more stars.") if stage.medal else _("Win here, and the road goes on.")

    def still_ahead(self, stages: int) -> str:
        return ngettext(
            "One battle still lies between you and the end of the road.",
            "{n} battles still lie between you and the end of the road.",
            stages,
        )

    def ending(self) -> Scene:
        text = _(
            "At the top of the road stands a tea house, and everybody is already inside. Mossop, "
            "somehow, got there first.\n\n"
            "Grub is counting the cakes. Sir Button has a chair of his own, and Quillon is taking down "
            "all that you say for the second edition.\n\n"
            "Then the door slides open, and there is Pip, out of breath, with a fistful of dice. "
            "“I've been practising,” he says. Somebody clears the table."
        )
        stages = self.progress.stages
        won, most = sum(figures.star_count(stage.medal) for stage in stages), len(MEDALS) * len(stages)
        rank = _("Master of the Dice") if won == most else _("Guest of Honour")
        more = _("{n} of {most} stars", n=won, most=most)
        company = tuple(self.portraits[:2] + self.portraits[2:][-2:])
        return CampaignEnding(self, Tale(text, company, rank, more))

    def save_in(self, stage: str) -> File | None:
        return self.app.files.games.unfinished_alone(
            lambda setup: isinstance(setup, Setup) and setup.scenario == stage
        )

    def start(self, stage: ChapterProgress) -> None:
        library, player = self.app.library, self._player
        self.app.start(lambda: Playthrough(TENSAI, scenario_setup(library, player, stage.id), library, None))

    @property
    def _player(self) -> Player:
        return self.app.person()

    def _muster(self, dice: tuple[str, ...]) -> str:
        counts = Counter(dice).items()
        return listed([f"{kind_of(text, self.app.library).title} × {count}" for text, count in counts])


def _face(scenario: Scenario) -> str:
    return first_of(scenario.opponents[0].picture, "bot")


def _manner(box: Box, who: str, about: str) -> Figure:
    title, rest = box.cut_top(23)
    return [
        Text(who, title, 18, "bold", align="centre", name=True),
        Text(about, rest, 15, colour=SOFT_INK, align="centre", name=True),
    ]


def _army(box: Box, seat: int, name: str, dice: int) -> Figure:
    mark, words = box.inset(0, 4).cut_left(22, 5)
    who, count = words.rows(2)
    return [
        *emblem(seat, mark.centre, 18),
        Text(name, who, 16, "bold", name=True),
        Text(ngettext("one die", "{n} dice", dice), count, 15, colour=SOFT_INK),
    ]


def _lesson(box: Box, teaches: str, advice: str) -> Figure:
    heading, words = box.inset(10, 5).cut_top(22)
    icon, title = heading.cut_left(20, 5)
    return [
        Path(paths.rounded(box, 8), CARD, TEAL, 1.6),
        Picture("ui-hint", icon.centre, 20),
        Text(teaches, title, 17, "bold", INK, name=True),
        Text(advice, words, 15, name=True),
    ]
