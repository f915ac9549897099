"""Tensai, as the list of games knows it."""

from itertools import chain

from game.folders import ASSETS
from game.games import Game
from game.tensai.puzzles.checks import misplaced, unproven
from game.tensai.rules import checks, schema
from game.tensai.rules.engine import TensaiEngine
from game.tensai.rules.setup import Setup
from game.tensai.setups import ROAD, crowded_armies, describe, from_keywords
from game.words import _, ngettext

TENSAI = Game(
    id="tensai",
    title=lambda: _("Tensai"),
    usual_players=(None, "normal"),
    sections=schema.SECTIONS,
    decks=(),
    faults=lambda library: chain(checks.faults(library), misplaced(library)),
    setup=Setup,
    describe=describe,
    engine=TensaiEngine,
    slow_to_check=True,
    slow_faults=lambda library: chain(crowded_armies(library), unproven(library)),
    new_setup=from_keywords,
    holdings={
        ("armies",): lambda n: ngettext("{n} army", "{n} armies", n),
        ("fields",): lambda n: ngettext("{n} field", "{n} fields", n),
        ("scenarios",): lambda n: ngettext("{n} scenario", "{n} scenarios", n),
        ("styles",): lambda n: ngettext("{n} style of play", "{n} styles of play", n),
        ("puzzles",): lambda n: ngettext("{n} puzzle", "{n} puzzles", n),
        ("solids", "traits"): lambda n: ngettext("{n} kind of die", "{n} kinds of die", n),
    },
    keys=lambda: [
        (("N", "G"), _("The next die that is due; send it to a spot")),
        (("V", "B", "R"), _("Advance all; hold ground; enemy reach")),
        (("+", "−"), _("Zoom in and out")),
        (("W", "A", "S", "D"), _("Pan, when zoomed in")),
    ],
    lesson=ASSETS / "lessons" / "tensai.yaml",
    road=ROAD,
    start="game.tensai.commands:START",
    bots="game.tensai.bots.expert:LADDER",
    coach="game.tensai.bots.coach:COACHING",
    commentary="game.tensai.bots.commentary:COMMENTARY",
    title_card="game.tensai.scenes.title_card:TensaiCard",
    screens="game.tensai.scenes.screens:SCREENS",
    daily="game.tensai.scenes.daily:DAILY",
    warnings="game.tensai.warnings:warnings",
)
