"""A replay's slider is marked in rounds, or in Tensai in beats."""

import pytest

from game.bots.bot_turns import play_out
from game.playthrough.playthrough import Playthrough
from game.rules.players import Player
from game.tensai.descriptor import TENSAI
from game.tensai.new_game import preset_army_setup
from tests.helpers import new_dungeon

pytestmark = pytest.mark.usefixtures("unpainted")

BOTS = Player(name="A", bot="easy"), Player(name="B", bot="easy")


def replay_of(driver, game):
    play_out(game)
    driver.app.show_title()
    driver.app.show_replay(game)
    driver.wait()
    return driver.window.scene


def test_a_click_under_a_rounds_number_goes_to_that_round(driver, library):
    replay = replay_of(driver, new_dungeon(library, BOTS))
    assert [round for round, _share in replay.marks] == [*range(1, 9)]
    assert replay.moment() == "Set-up"
    for round, share in replay.marks:
        driver.click(driver.spot("slider").box.at(share + 0.02, 0.5))
        assert replay.moment() == f"Round {round} of 8"


def test_tensai_is_marked_in_beats(driver, library):
    game = Playthrough(TENSAI, preset_army_setup(library, BOTS, "scuffle"), library, 1)
    replay = replay_of(driver, game)
    beat, share = replay.marks[1]
    driver.click(driver.spot("slider").box.at(share + 0.005, 0.5))
    assert (beat, replay.moment()) == (2, "Beat 2")
