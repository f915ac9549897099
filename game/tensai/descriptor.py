"""Tensai, as the list of games knows it."""

from collections.abc import Iterator
from itertools import chain
from typing import TYPE_CHECKING

from game.folders import ASSETS
from game.games import Game, Holdings, KeyRow
from game.packs.library import Library
from game.packs.problems import Fault
from game.tensai.puzzles.checks import misplaced, unproven
from game.tensai.rules import checks, schema
from game.tensai.rules.counting import COUNTING
from game.tensai.rules.engine import TensaiEngine
from game.tensai.rules.setup import Setup
from game.tensai.setups import ROAD, crowded_armies, describe, from_keywords
from game.words import _, ngettext

if TYPE_CHECKING:
    from game.bots.coach import Coaching
    from game.bots.commentary import Commentary
    from game.bots.players import Ladder
    from game.commands.calls import Start
    from game.scenes.daily.kind import Daily
    from game.scenes.screens import Screens
    from game.scenes.title_card import TitleCard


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
    road = ROAD
    counting = COUNTING

    def title(self) -> str:
        return _("Tensai")

    def faults(self, library: Library) -> Iterator[Fault]:
        return chain(checks.faults(library), misplaced(library))

    def slow_faults(self, library: Library) -> Iterator[Fault]:
        return chain(crowded_armies(library), unproven(library))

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
            (("+", "−"), _("Zoom in and out")),
            (("W", "A", "S", "D"), _("Pan, when zoomed in")),
        ]

    def command_line(self) -> "Start":
        from game.tensai.commands import START

        return START

    def bots(self) -> "Ladder":
        from game.tensai.bots.expert import LADDER

        return LADDER

    def coaching(self) -> "Coaching":
        from game.tensai.bots.coach import COACHING

        return COACHING

    def commentary(self) -> "Commentary":
        from game.tensai.bots.commentary import COMMENTARY

        return COMMENTARY

    def title_card(self) -> "type[TitleCard]":
        from game.tensai.scenes.title_card import TensaiCard

        return TensaiCard

    def screens(self) -> "Screens":
        from game.tensai.scenes.screens import SCREENS

        return SCREENS

    def daily(self) -> "Daily":
        from game.tensai.scenes.daily import DAILY

        return DAILY

    def warnings(self, library: Library) -> Iterator[Fault]:
        from game.tensai.warnings import warnings

        return warnings(library)


TENSAI: Game = Tensai()
