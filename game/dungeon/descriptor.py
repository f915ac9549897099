"""Paper Dungeons, as the list of games knows it."""

from game.dungeon.rules import checks, schema
from game.dungeon.rules.engine import DungeonEngine
from game.dungeon.rules.moves import End
from game.dungeon.rules.score import score
from game.dungeon.rules.setup import Setup
from game.dungeon.setups import ROAD, describe, from_keywords
from game.folders import ASSETS
from game.games import Game
from game.words import _, ngettext

DUNGEON = Game(
    id="dungeon",
    title=lambda: _("Paper Dungeons"),
    usual_players=(None,),
    sections=schema.SECTIONS,
    decks=schema.DECKS,
    faults=checks.faults,
    setup=Setup,
    describe=describe,
    engine=DungeonEngine,
    turn_end=End(),
    new_setup=from_keywords,
    holdings={
        ("dungeons",): lambda n: ngettext("{n} dungeon", "{n} dungeons", n),
        ("sheets",): lambda n: ngettext("{n} sheet", "{n} sheets", n),
        ("bosses", "items", "missions", "objectives", "powers", "twists"): lambda n: ngettext(
            "{n} card", "{n} cards", n
        ),
        ("dice",): lambda n: ngettext("{n} kind of die", "{n} kinds of die", n),
    },
    keys=lambda: [
        (("1", "2", "…", "6"), _("Pick that die")),
        (("0", "…", "9", "X"), _("Type a roll of real dice; X is a skull")),
    ],
    lesson=ASSETS / "lessons" / "dungeon.yaml",
    road=ROAD,
    score_lines=lambda engine, position, seat: score(engine.book, position.parties[seat])._asdict(),
    start="game.dungeon.commands.start:START",
    bots="game.dungeon.bots.bot:LADDER",
    coach="game.dungeon.bots.coach:COACHING",
    commentary="game.dungeon.bots.commentary:COMMENTARY",
    title_card="game.dungeon.scenes.title_card:DungeonCard",
    screens="game.dungeon.scenes.screens:SCREENS",
    daily="game.dungeon.scenes.daily:DAILY",
    warnings="game.dungeon.rules.warnings:warnings",
)
