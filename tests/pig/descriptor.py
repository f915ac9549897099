from pathlib import Path

from game.games import Game
from game.rules.setups import Description, with_options
from tests.pig.rules import Options, PigEngine, Setup


def from_keywords(library, players, seed, keywords):
    return Setup(options=with_options(Options(), keywords), players=players)


class Pig(Game):
    id = "pig"
    usual_players = (None, "normal")
    setup = Setup
    describe = staticmethod(lambda setup, library: Description())
    engine = PigEngine
    new_setup = staticmethod(from_keywords)
    lesson = Path(__file__).with_name("lesson.yaml")

    def title(self):
        return "Pig"

    def keys(self):
        return [(("R",), "Roll")]

    def command_line(self):
        from tests.pig.commands import COMMANDS

        return COMMANDS

    def bots(self):
        from tests.pig.bots import LADDER

        return LADDER

    def coaching(self):
        from tests.pig.bots import COACHING

        return COACHING

    def title_card(self):
        from tests.pig.scenes import PigCard

        return PigCard

    def screens(self):
        from tests.pig.scenes import SCREENS

        return SCREENS


PIG = Pig()
