"""Tensai, as the list of games knows it."""

from collections.abc import Iterator
from itertools import chain
from typing import TYPE_CHECKING

from game.folders import ASSETS
from game.games import Game, Holdings, KeyRow
from game.packs.library import Library
from game.packs.problems import Fault
from game.tensai.new_game import CAMPAIGN, crowded_armies, describe, from_keywords
from game.tensai.puzzles.solving.checks import set_up_faults, solution_faults
from game.tensai.rules import checks, schema
from game.tensai.rules.engine import TensaiEngine
from game.tensai.rules.position import Position
from game.tensai.rules.setup import Setup
from game.tensai.rules.statistics_groups import STATISTICS_GROUP
from game.words import _, ngettext

if TYPE_CHECKING:
    from game.bots.bot import BotLevels
    from game.coach.commentary import Commentary
    from game.coach.protocol import Coaching
    from game.commands.arguments import GameCommands
    from game.scenes.daily.game_interface import DailyGame
    from game.scenes.game_screens import GameScreens
    from game.scenes.title.game_card import TitleCard


class Tensai(Game):
    id = "tensai"
    usual_players = (None, "normal")
    sections = schema.SECTIONS
    setup = Setup
    describe = staticmethod(describe)
    engine = TensaiEngine
    slow_to_check = True
    new_setup = staticmethod(from_keywords)
    lesson = ASSETS / "lessons" / "tensai.yaml"
    campaign = CAMPAIGN
    statistics_group = STATISTICS_GROUP

    def title(self) -> str:
        return _("Tensai")

    def faults(self, library: Library) -> Iterator[Fault]:
        return chain(checks.faults(library), set_up_faults(library))

    def slow_faults(self, library: Library) -> Iterator[Fault]:
        return chain(crowded_armies(library), solution_faults(library))

    def holdings(self) -> Holdings:
        return {
            ("armies",): lambda n: ngettext("{n} army", "{n} armies", n),
            ("fields",): lambda n: ngettext("{n} field", "{n} fields", n),
            ("scenarios",): lambda n: ngettext("{n} scenario", "{n} scenarios", n),
            ("styles",): lambda n: ngettext("{n} style of play", "{n} styles of play", n),
            ("puzzles",): lambda n: ngettext("{n} puzzle", "{n} puzzles", n),
            ("solids", "traits"): lambda n: ngettext("{n} kind of die", "{n} kinds of die", n),
        }

    def keys(self) -> list[KeyRow]:
        return [
            (("N", "G"), _("The next die that is due; send it to a spot")),
            (("V", "B", "R"), _("Advance all; hold ground; enemy reach")),
            (("P", "Backspace"), _("Open or drop a plan; step back in it")),
            (("+", "−"), _("Zoom in and out")),
            (("W", "A", "S", "D"), _("Pan, when zoomed in")),
        ]

    def report_details(self, engine: TensaiEngine, position: Position) -> dict[str, object]:
        from game.tensai.rules.analysis.report_details import details

        return details(engine, position)

    def command_line(self) -> "GameCommands":
        from game.tensai.commands import COMMANDS

        return COMMANDS

    def bots(self) -> "BotLevels":
        from game.tensai.bots.levels import BOT_LEVELS

        return BOT_LEVELS

    def coaching(self) -> "Coaching":
        from game.tensai.coach.judge import COACHING

        return COACHING

    def commentary(self) -> "Commentary":
        from game.tensai.coach.commentary import COMMENTARY

        return COMMENTARY

    def title_card(self) -> "type[TitleCard]":
        from game.tensai.title_card import TensaiCard

        return TensaiCard

    def screens(self) -> "GameScreens":
        from game.tensai.screens import SCREENS

        return SCREENS

    def daily(self) -> "DailyGame":
        from game.tensai.daily import DAILY

        return DAILY

    def warnings(self, library: Library) -> Iterator[Fault]:
        from game.tensai.content_warnings import warnings

        return warnings(library)


TENSAI: Game = Tensai()
