"""Tensai's campaign: its scenarios, their opponents' styles, and the road through them."""

from datetime import datetime
from statistics import fmean

import pygame
import pytest
from msgspec.structs import replace

from game.bots.bot_turns import bot_move, play_out
from game.packs.problems import BadFile
from game.playthrough.library import load_library
from game.playthrough.playthrough import Playthrough
from game.playthrough.records import RecordWriter
from game.rules.players import Player
from game.scenes.campaign.progress import Progress
from game.storage import save_listing
from game.storage.statistics.finished_games import FinishedGames
from game.storage.statistics.summary import summarise
from game.tensai.bots.weights import Weights
from game.tensai.descriptor import TENSAI
from game.tensai.new_game import scenario_setup
from game.tensai.rules.events import Moved
from game.tensai.rules.schema import SCENARIOS, Leanings
from tests.helpers import AKI, flawless, from_text, play_randomly
from tests.scenes.typist import press
from tools.measuring import scenario_balance
from tools.measuring.scenario_lessons import LESSONS
from tools.screenshots.campaigns import as_a_persons, finish, fought, past_battles

pytestmark = pytest.mark.usefixtures("said", "unreviewed")

PACK = """format: 1
scenarios:
  mine:
    name: Mine
    dice: [d6, d6, d6]
    opponents: [{name: Nib, style: greedy, dice: [d6, d6, d6]}]
    stars: {two: 2, three: 3}
"""


def playing(driver):
    return driver.window.scenes[0].playthrough


def summary(game):
    return summarise(game, "a.yaml", datetime.now())


def test_each_battle_has_its_own_opponent_style_and_lesson_on_a_field(library):
    scenarios = library[SCENARIOS].values()
    hosts = [it.opponents[0] for it in scenarios]
    own = {it.picture for it in hosts}, {it.style for it in hosts}, {it.teaches["en"] for it in scenarios}
    assert [len(each) for each in own] == [12] * 3
    assert all(it.options.field for it in scenarios)
    assert Leanings.__struct_fields__ == Weights._fields


def test_every_battle_starts_with_the_players_choice_and_one_tip_follows_its_advice(library):
    for key in library[SCENARIOS]:
        game = Playthrough(TENSAI, scenario_setup(library, AKI, key), library, 1)
        engine, start = game.engine, game.position
        assert (game.turn, len(start.dice)) == (0, len(engine.book.pieces))
        assert {LESSONS[key](engine.book, start, way) for way in engine.landings(start)} == {True, False}, key


def test_the_first_battle_is_won_by_following_its_advice(library):
    assert len(list(scenario_balance.wins(library, "first-blows", scenario_balance.ADVICE, 10))) >= 8


def test_a_style_changes_how_its_seat_plays_and_no_other(library):
    scattered = replace(library[SCENARIOS]["slow-tea"], start=None)
    library = library.with_definitions({"scenarios": {"slow-tea": scattered}})
    setup = scenario_setup(library, Player(name="Aki", bot="easy"), "slow-tea")
    game = Playthrough(TENSAI, setup, library, 1)
    play_out(game)
    plain, faces = Playthrough(TENSAI, replace(setup, scenario=None), library, 1), ([], [])
    for step in game.steps:
        if step.seat == 0:
            assert bot_move(plain, 0) == step.move
        elif step.seat == 1:
            usual = plain.engine.apply(plain.position, bot_move(plain, 1))[1]
            for shown, events in zip(faces, (step.events, usual), strict=True):
                shown.append(next(it for it in events if isinstance(it, Moved)).after.face)
        plain.play(step.move)
    assert fmean(faces[0]) > fmean(faces[1]) + 1


def test_a_record_carries_its_scenario_and_is_held_to_it(library, write):
    packed = load_library([write(PACK)])
    game = Playthrough(TENSAI, scenario_setup(packed, AKI, "mine"), packed, 1)
    text = RecordWriter(play_randomly(game, most=12)).text()
    assert from_text(text, library).engine.book.styles[1].weights.kills == 2
    with pytest.raises(BadFile, match="other armies or options"):
        from_text(text.replace("d6", "d8", 1), library)


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ("greedy", "greedi", ":6: .*greedy"),
        ("    stars: {two: 2, three: 3}\n", "", "either 'stars' or 'accuracy'"),
        ("stars: {two: 2, three: 3}", "accuracy: {two: 90, three: 90}", ":7: three stars take more accuracy"),
        ("three: 3", "three: 4", ":7: three stars"),
        ("dice: [d6, d6, d6]}", "dice: [d6, d7]}", ":6: .*d7"),
        ("name: Mine", "name: Mine\n    options: {field: moon}", ":5: .*moon"),
        ("scenarios:", "styles:\n  x: {name: X, bot: expert, weights: {kills: 2}}\nscenarios:", "no weights"),
    ],
)
def test_a_mistake_in_a_scenario_is_explained(write, old, new, complaint):
    with pytest.raises(BadFile, match=complaint):
        load_library([write(PACK.replace(old, new))])


def test_a_packs_stars_go_by_dice_left_after_a_win_over_its_own_bots_and_help_leaves_one(write):
    library = load_library([write(PACK)])
    stars = library[SCENARIOS]["mine"].stars
    setup = scenario_setup(library, Player(name="Aki", bot="normal"), "mine")
    models = (Playthrough(TENSAI, setup, library, seed) for seed in range(40))
    model = next(it for it in models if play_out(it).scores[0] >= stars.three and it.result.winners == (0,))
    game = as_a_persons(model, len(model.steps))
    assert (summary(model).medal, summary(game).medal) == (None, "gold")
    assert summary(game.second_try(len(game.steps), 1)).medal is None
    game.helped.add("hint")
    assert summary(game).medal == "bronze"
    game.setup = replace(game.setup, players=(game.setup.players[0], replace(setup.players[1], bot="random")))
    assert summary(game).medal is None


def test_a_win_opens_the_next_battle_and_is_remembered(driver, library, said):
    for spot in ("tensai:campaign", "chapter:slow-tea", "play"):
        driver.click(spot)
    assert "First win First Blows." in driver.window.scene.text
    driver.click("ok")
    finish(driver, fought(library, "first-blows", "easy", won=True))
    assert {"Next battle", "So that's what the numbers are for. Go and see Mossop!"} <= said
    press(driver, "onward")
    press(driver, "play")
    assert (playing(driver).setup.scenario, playing(driver).names) == ("slow-tea", ["Player 1", "Mossop"])
    assert Progress(TENSAI, library, FinishedGames().games).next.id == "slow-tea"


def test_a_loss_opens_nothing_and_a_rematch_is_the_same_battle_unmarked(driver, library, said, monkeypatch):
    monkeypatch.setattr("game.playthrough.grading.judge", flawless)
    finish(driver, fought(library, "first-blows", "random", won=False))
    assert "No star yet" in said
    driver.key(pygame.K_RETURN)
    assert (playing(driver).setup.scenario, playing(driver).result) == ("first-blows", None)
    assert not playing(driver).helped
    assert Progress(TENSAI, library, FinishedGames().games).next.id == "first-blows"


def test_a_battle_is_played_under_the_remembered_name_and_can_be_left_and_continued(driver):
    driver.app.preferences.change(name="Mei")
    for spot in ("tensai:campaign", "play"):
        driver.click(spot)
    driver.window.scene.play(playing(driver).engine.legal(playing(driver).position)[0])
    driver.settle()
    (save,) = save_listing.unfinished()
    for spot in ("menu", "title", "tensai:campaign"):
        driver.click(spot)
    assert driver.has("afresh")
    driver.click("play")
    assert (driver.window.scene.progress.autosave.name, playing(driver).names[0]) == (save.name, "Mei")


def test_the_last_win_leads_to_the_tea_house(driver, library, said):
    past_battles(driver, 12, start=1)
    finish(driver, fought(library, "first-blows", "easy", won=True))
    driver.click("onward")
    driver.settle()
    assert "Guest of Honour" in said
