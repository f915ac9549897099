"""Composed starts, and stars that go by the accuracy of the decisions."""

import argparse
from datetime import datetime

import pygame
import pytest
from msgspec.structs import replace

from game.commands import play
from game.commands.arguments import UsageError
from game.packs.problems import BadFile
from game.playthrough import grading
from game.playthrough.library import load_library
from game.playthrough.playthrough import Playthrough, Verdict
from game.playthrough.records import RecordWriter, read_record
from game.rules.setups import Refused
from game.scenes.campaign.progress import Progress
from game.storage.statistics.finished_games import FinishedGames
from game.storage.statistics.summary import summarise
from game.tensai.campaign.accuracy import Grade
from game.tensai.descriptor import TENSAI
from game.tensai.new_game import scenario_setup
from game.tensai.rules.schema import SCENARIOS
from tests.helpers import AKI, SAMPLES, from_text
from tools.screenshots.campaigns import as_a_persons, finish, fought

PACK = """format: 1
scenarios:
  mine:
    name: Mine
    dice: [d6, d6]
    opponents: [{name: Nib, style: greedy, dice: [d6, d6]}]
    accuracy: {two: 50, three: 90}
    start:
      a1: {face: 3, at: [0, 0]}
      a2: {face: 5, at: [-60, 0], due: 5}
      b1: {face: 1, at: [32.5, 0], due: 2}
      b2: {face: 4, at: [70, 40], turned: 30, due: 4}
"""


def battle(library, key="first-blows"):
    return Playthrough(TENSAI, scenario_setup(library, AKI, key), library, 1)


def summary(game):
    return summarise(game, "a.yaml", datetime.now())


def first_chapter(library, *games):
    return Progress(TENSAI, library, games).chapters[0]


@pytest.fixture(scope="module")
def model():
    return fought(load_library(), "first-blows", "normal", won=True)


def with_verdicts(model, first, rest):
    game = as_a_persons(model, len(model.steps))
    for index in grading.waiting(game):
        game.give_verdict(index, rest if index else first)
    return game


def test_accuracy_is_a_share_which_the_number_of_decisions_and_forced_moves_leave_alone():
    made = [Verdict(0, 300), Verdict(100, 200)]
    assert grading.accuracy(made) == grading.accuracy(made * 7) == 80
    assert grading.accuracy(made + [Verdict(0, 0)] * 50) == 80
    assert grading.accuracy([Verdict(0, 0)]) is None


def test_the_decisions_that_cost_a_star_are_the_fewest_that_would_win_it_back():
    given = {0: Verdict(20, 400), 3: Verdict(200, 300), 5: Verdict(80, 300)}
    assert [grading.mistakes_below(given, need) for need in (70, 90, 95, 100)] == [[], [3], [3, 5], [3, 5, 0]]


def test_stars_go_by_the_verdicts_which_the_record_keeps(library, model):
    for cost, medal in ((0, "gold"), (200, "silver"), (500, "bronze")):
        game = with_verdicts(model, Verdict(cost, 1000), Verdict(0, 0))
        read = summary(from_text(RecordWriter(game).text(), library))
        assert (read.medal, read.accuracy) == (medal, 100 - cost // 10)
        assert first_chapter(library, read)[3:5] == (read.accuracy, medal)
    with pytest.raises(BadFile, match="no move 999"):
        from_text(RecordWriter(game).text().replace("{move: 1,", "{move: 999,"), library)


def test_standing_orders_are_not_judged_and_earn_no_more_than_the_win(library, model):
    game = battle(library)
    for step in model.steps:
        game.play(step.move, ordered=step.seat == 0)
    assert (grading.waiting(game), summary(game).medal, summary(game).accuracy) == ([], "bronze", None)


def test_stars_won_before_the_battles_were_composed_stay_won(library, write):
    old = read_record(SAMPLES / "battle-before-composed-starts.yaml", library)
    won = summary(old)
    assert (won.marks, won.score, won.medal, grading.is_graded(old)) == ((), 9, "silver", False)
    for stored in (
        won,
        replace(won, map=None),
        replace(won, map=None, seats=(replace(won.seats[0], score=99),)),
    ):
        assert first_chapter(library, stored)[3:5] == (None, "silver")
    other = library.with_definitions({"scenarios": {"first-blows": library[SCENARIOS]["slow-tea"]}})
    assert first_chapter(other, won).medal is None


def test_a_battle_saved_before_then_ends_by_its_own_stars(driver, library, said, unreviewed):
    finish(driver, read_record(SAMPLES / "battle-before-composed-starts.yaml", library))
    assert "You kept 9 dice. Keep 10 for another star." in " ".join(said)
    assert first_chapter(library, *FinishedGames().games).medal == "silver"


def test_a_composed_start_is_set_out_as_written_and_travels_with_its_record(library, write):
    game = from_text(RecordWriter(battle(load_library([write(PACK)]), "mine")).text(), library)
    assert [(it.face, it.x, it.due) for it in game.position.dice] == [
        (3, 0, 1),
        (5, -60, 5),
        (1, 32.5, 2),
        (4, 70, 4),
    ]
    with pytest.raises(BadFile, match="would overlap"):
        from_text(RecordWriter(game).text().replace("32.5", "2.5"), library)


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ("b2:", "b3:", "exactly these dice: a1, a2, b1, b2"),
        ("face: 3", "face: 7", "7"),
        ("face: 3", "face: x", "expected a number"),
        ("[70, 40]", "[700, 40]", "not be on the table"),
        ("[0, 0]}", "[0, 0], due: 3}", "a tip on beat 1"),
    ],
)
def test_a_start_that_cannot_be_played_is_explained(write, old, new, complaint):
    with pytest.raises(Refused, match=complaint):
        battle(load_library([write(PACK.replace(old, new))]), "mine")


def test_a_verdict_is_shown_only_once_its_move_is_final(library, model):
    game, medals = battle(library), library[SCENARIOS]["first-blows"].medals
    game.play(model.steps[0].move)
    game.give_verdict(0, Verdict(300, 400))
    assert Grade(None, game, medals).accuracy is None
    game.make_final()
    assert (Grade(None, game, medals).accuracy, Grade(None, game, medals).mistakes) == (25, [0])


def test_the_window_grades_a_battle_before_it_is_entered_and_shows_what_cost_a_star(driver, library, said):
    model = fought(library, "the-pass", "normal", won=True)
    finish(driver, model)
    (entered,) = FinishedGames().games
    unjudged = summary(as_a_persons(model, len(model.steps)))
    assert (entered.medal, entered.accuracy, entered.undone) == (unjudged.medal, unjudged.accuracy, ())
    assert "Beat 1: win chance −" in " ".join(said)
    driver.click("mistake:0")
    driver.settle()
    assert driver.window.scene.advice.moves != (model.steps[0].move,)


def test_a_hint_says_its_cost_first(driver, library):
    driver.app.play(game := battle(library))
    driver.settle()
    driver.key(pygame.K_h)
    assert "one star at most" in driver.window.scene.text
    driver.key(pygame.K_RETURN)
    assert not game.helped
    for spot in ("hint", "yes"):
        driver.click(spot)
    driver.settle()
    assert game.helped == {"hint"} and driver.window.scene.progress.hints.advice


@pytest.mark.parametrize(
    ("flags", "outcome"),
    [
        ("--scenario the-summit", None),
        ("--scenario the-sumit", "the-summit"),
        ("--scenario the-summit --army duel", "own armies"),
        ("--scenario the-summit --players human,easy", "own opponents"),
    ],
)
def test_the_command_line_starts_any_scenario(library, monkeypatch, flags, outcome):
    parser, games = argparse.ArgumentParser(), []
    play.register(parser.add_subparsers())
    monkeypatch.setattr(play, "_launch", lambda _call, game_from: games.append(game_from(library)))
    call = parser.parse_args(["play", "tensai", *flags.split()])
    if outcome:
        with pytest.raises(UsageError, match=outcome):
            call.run(call)
    else:
        call.run(call)
        assert (games[0].setup.scenario, games[0].names[1]) == ("the-summit", "Sorrel")
