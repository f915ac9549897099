"""Paper Dungeons, as the list of games knows it."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from game.dungeon.new_game import CAMPAIGN, describe, from_keywords
from game.dungeon.rules import schema
from game.dungeon.rules.checks import definitions
from game.dungeon.rules.engine import DungeonEngine
from game.dungeon.rules.moves import End
from game.dungeon.rules.position import Position
from game.dungeon.rules.score import score
from game.dungeon.rules.setup import Setup
from game.dungeon.rules.statistics_groups import STATISTICS_GROUP
from game.dungeon.rules.wording.report_details import details
from game.folders import ASSETS
from game.games import Game, Holdings, KeyRow
from game.packs.library import Library
from game.packs.problems import Fault
from game.words import _, ngettext

if TYPE_CHECKING:
    from game.bots.bot import BotLevels
    from game.coach.commentary import Commentary
    from game.coach.protocol import Coaching
    from game.commands.arguments import GameCommands
    from game.scenes.daily.game_interface import DailyGame
    from game.scenes.game_screens import GameScreens
    from game.scenes.title.game_card import TitleCard


class PaperDungeons(Game):
    id = "dungeon"
    usual_players = (None,)
    sections = schema.SECTIONS
    decks = schema.DECKS
    setup = Setup
    describe = staticmethod(describe)
    engine = DungeonEngine
    turn_end = End()
    new_setup = staticmethod(from_keywords)
    lesson = ASSETS / "lessons" / "dungeon.yaml"
    campaign = CAMPAIGN
    statistics_group = STATISTICS_GROUP

    def title(self) -> str:
        return _("Paper Dungeons")

    def faults(self, library: Library) -> Iterator[Fault]:
        return definitions.faults(library)

    def holdings(self) -> Holdings:
        return {
            ("dungeons",): lambda n: ngettext("{n} dungeon", "{n} dungeons", n),
            ("sheets",): lambda n: ngettext("{n} sheet", "{n} sheets", n),
            ("bosses", "items", "missions", "objectives", "powers", "twists"): lambda n: ngettext(
                "{n} card", "{n} cards", n
            ),
            ("dice",): lambda n: ngettext("{n} kind of die", "{n} kinds of die", n),
        }

    def keys(self) -> list[KeyRow]:
        return [
            (("1", "2", "…", "6"), _("Pick that die")),
            (("0", "…", "9", "X"), _("Type a roll of real dice; X is a skull")),
        ]

    def unused_decks(self, setup: Setup) -> tuple[str, ...]:
        return () if setup.options.missions else ("missions",)

    def score_lines(self, engine: DungeonEngine, position: Position, seat: int) -> dict[str, int]:
        return score(engine.book, position.parties[seat])._asdict()

    def report_details(self, engine: DungeonEngine, position: Position) -> dict[str, object]:
        return details(engine.book, position)

    def command_line(self) -> "GameCommands":
        from game.dungeon.commands.start import COMMANDS

        return COMMANDS

    def bots(self) -> "BotLevels":
        from game.dungeon.bots.bot import BOT_LEVELS

        return BOT_LEVELS

    def coaching(self) -> "Coaching":
        from game.dungeon.coach.judge import COACHING

        return COACHING

    def commentary(self) -> "Commentary":
        from game.dungeon.coach.commentary import COMMENTARY

        return COMMENTARY

    def title_card(self) -> "type[TitleCard]":
        from game.dungeon.title_card import DungeonCard

        return DungeonCard

    def screens(self) -> "GameScreens":
        from game.dungeon.screens import SCREENS

        return SCREENS

    def daily(self) -> "DailyGame":
        from game.dungeon.daily import DAILY

        return DAILY

    def warnings(self, library: Library) -> Iterator[Fault]:
        from game.dungeon.content_warnings import warnings

        return warnings(library)


DUNGEON: Game = PaperDungeons()
