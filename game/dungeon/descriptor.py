"""Paper Dungeons, as the list of games knows it."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from game.dungeon.rules import checks, schema
from game.dungeon.rules.counting import COUNTING
from game.dungeon.rules.engine import DungeonEngine
from game.dungeon.rules.moves import End
from game.dungeon.rules.position import Position
from game.dungeon.rules.score import score
from game.dungeon.rules.setup import Setup
from game.dungeon.setups import ROAD, describe, from_keywords
from game.folders import ASSETS
from game.games import Game, Holdings, KeyRow
from game.packs.library import Library
from game.packs.problems import Fault
from game.words import _, ngettext

if TYPE_CHECKING:
    from game.bots.coach import Coaching
    from game.bots.commentary import Commentary
    from game.bots.players import Ladder
    from game.commands.calls import Start
    from game.scenes.daily.kind import Daily
    from game.scenes.screens import Screens
    from game.scenes.title_card import TitleCard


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
    road = ROAD
    counting = COUNTING

    def title(self) -> str:
        return _("Paper Dungeons")

    def faults(self, library: Library) -> Iterator[Fault]:
        return checks.faults(library)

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

    def score_lines(self, engine: DungeonEngine, position: Position, seat: int) -> dict[str, int]:
        return score(engine.book, position.parties[seat])._asdict()

    def command_line(self) -> "Start":
        from game.dungeon.commands.start import START

        return START

    def bots(self) -> "Ladder":
        from game.dungeon.bots.bot import LADDER

        return LADDER

    def coaching(self) -> "Coaching":
        from game.dungeon.bots.coach import COACHING

        return COACHING

    def commentary(self) -> "Commentary":
        from game.dungeon.bots.commentary import COMMENTARY

        return COMMENTARY

    def title_card(self) -> "type[TitleCard]":
        from game.dungeon.scenes.title_card import DungeonCard

        return DungeonCard

    def screens(self) -> "Screens":
        from game.dungeon.scenes.screens import SCREENS

        return SCREENS

    def daily(self) -> "Daily":
        from game.dungeon.scenes.daily import DAILY

        return DAILY

    def warnings(self, library: Library) -> Iterator[Fault]:
        from game.dungeon.rules.warnings import warnings

        return warnings(library)


DUNGEON: Game = PaperDungeons()
