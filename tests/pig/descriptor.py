from pathlib import Path

from game.games import Game
from game.rules.setups import Description, with_options
from tests.pig.rules import Options, PigEngine, Setup


def from_keywords(library, players, seed, keywords):
    return Setup(options=with_options(Options(), keywords), players=players)


PIG = Game(
    id="pig",
    title=lambda: "Pig",
    usual_players=(None, "normal"),
    sections={},
    decks=(),
    faults=lambda library: iter(()),
    setup=Setup,
    describe=lambda setup, library: Description(),
    engine=PigEngine,
    new_setup=from_keywords,
    keys=lambda: [(("R",), "Roll")],
    lesson=Path(__file__).with_name("lesson.yaml"),
    start="tests.pig.commands:START",
    bots="tests.pig.bots:LADDER",
    coach="tests.pig.bots:COACHING",
    title_card="tests.pig.scenes:PigCard",
    screens="tests.pig.scenes:SCREENS",
)
