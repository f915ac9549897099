"""Hints, bots' seats, the review and the replay, through mouse events."""

import random

import pygame
import pytest

from game.bots.bot_turns import play_out
from game.drawing.box import Box
from game.playthrough.playthrough import Playthrough
from game.rules.players import Player
from game.scenes.review import graph
from game.scenes.review.decision_cards import capitalised
from game.storage import save_listing
from game.tensai.descriptor import TENSAI
from game.tensai.new_game import preset_army_setup
from tests.helpers import AKI, new_dungeon, play_randomly, texts
from tests.scenes.staging import sit
from tools.clicker import dungeon_click

pytestmark = pytest.mark.usefixtures("quick_worker")


def test_a_hint_is_shown_marked_and_kept_while_it_is_followed(driver):
    screen = sit(driver, "deal elite rooms seer scout, keep elite seer, end, roll 1 1 3 5 x 0")
    driver.click("hint")
    driver.settle()
    advice = screen.progress.hints.advice
    assert advice.reason
    assert "helped: [hint]" in save_listing.unfinished()[0].read_text("utf-8")
    screen.play(advice.moves[0])
    assert screen.progress.hints.advice.moves == advice.moves[1:]
    driver.click("undo")
    assert screen.progress.hints.advice is None


@pytest.mark.parametrize("size", [(1280, 720), (1280, 960)])
@pytest.mark.parametrize("moves", ["", ", keep elite seer, end, roll 1 1 3 5 x 0"])
def test_a_hint_covers_nothing(driver, size, moves):
    driver.resize(size)
    sit(driver, f"deal elite rooms seer scout{moves}")
    driver.click("hint")
    driver.settle()
    dock = pygame.FRect(driver.spot("advice").box)
    under = {spot.id for spot in driver.window.canvas.spots if dock.colliderect(pygame.FRect(spot.box))}
    assert {id for id in under if not id.startswith("advice")} == {"play-step"}


def test_a_hint_is_played_one_die_at_a_time_and_a_step_can_be_undone(driver):
    screen = sit(driver, "deal elite rooms seer scout, keep elite seer, end, roll 1 1 3 5 x 0")
    start, before = len(screen.playthrough.steps), screen.position
    for spot in ("hint", "play-step", "undo", "hint"):
        driver.click(spot)
        driver.settle()
    assert screen.position == before
    advice = screen.progress.hints.advice
    for used in (1, 2, 3):
        driver.click("play-step")
        assert (len(screen.position.party.digits[-1]), len(screen.turn.spent)) == (used, used)
    driver.click("play-step")
    assert tuple(step.move for step in screen.playthrough.steps[start:]) == advice.moves


def test_a_hint_keeps_the_cards_that_it_recommends(driver):
    screen = sit(driver, "deal elite rooms seer scout")
    driver.click("hint")
    driver.settle()
    keep = screen.progress.hints.advice.moves[0]
    driver.click("play-step")
    assert keep in [step.move for step in screen.playthrough.steps]


def test_a_stale_hint_is_dropped(driver):
    screen = sit(driver, "deal elite rooms seer scout, keep elite seer, end, roll 1 1 3 5 x 0")
    for spot in ("hint", "die:0", "potions:"):
        driver.click(spot)
    driver.settle()
    assert screen.progress.hints.advice is None


def test_bots_take_their_turns_on_either_side_of_a_person(driver, library):
    easy = Player(name="Easy", bot="easy")
    driver.app.play(game := new_dungeon(library, [easy, AKI, easy]))
    chance = random.Random(0)
    while game.position.round < 2:
        driver.settle()
        dungeon_click(driver, chance)
    assert [len(party.digits[0]) for party in game.position.parties] == [3, 3, 3]


def test_a_bot_is_added_as_strong_as_the_last(driver):
    for spot in ("dungeon:set-up", "add-bot", "kind:1", "add", "add-bot"):
        driver.click(spot)
    assert [player.bot for player in driver.window.scene.seats.players()] == [None, "expert", None, "expert"]


def test_the_axis_names_every_round_and_thins_out_only_when_crowded():
    def labels(moments):
        return [mark[1] for mark in graph.ticks(Box(0, 0, 866, 300), moments, lambda label: 7 * len(label))]

    rounds = ["Set-up"] * 5 + [f"Round {n}" for n in range(1, 9) for _piece in range(3)]
    assert labels(rounds) == ["Set-up", "Round 1", *"2345678"]
    assert labels(["Scatter", "Beat 1", "Beat 1", *["Beat 2"] * 8, *["Beat 3"] * 19]) == [
        "Scatter",
        "Beat 2",
        "3",
    ]
    assert 20 < len(labels([f"Beat {n}" for n in range(1, 100)])) < 50


def test_a_line_gets_a_capital_but_a_name_does_not():
    lines = ["white Cleric: brew", "d8を3から5へ", "c2へ進む"]
    assert list(map(capitalised, lines)) == ["White Cleric: brew", *lines[1:]]


@pytest.mark.parametrize("kind", ["dungeon", "tensai"])
def test_a_review_leads_to_the_replay_and_to_a_second_try(driver, library, kind):
    if kind == "dungeon":
        game = play_randomly(new_dungeon(library))
    else:
        game = Playthrough(
            TENSAI, preset_army_setup(library, [Player(name="Easy", bot="easy")] * 2, "skirmish"), library, 3
        )
        play_out(game)
    driver.app.play(game)
    driver.settle()
    result = driver.window.scene
    driver.click("review")
    driver.click("back")
    assert driver.window.scene is result
    driver.click("review")
    driver.settle()
    review = driver.window.scene
    assert review.done
    stretch, advice = review.review.costliest[0]

    driver.click("show:1")
    assert driver.window.scene is review
    driver.click("show:1")
    both = driver.window.scene
    driver.settle()
    assert both.at == both.last
    driver.click("replay")
    replay = driver.window.scene
    assert (replay.at, replay.advice) == (stretch.start, advice)
    for spot, at in (
        ("next", stretch.start + 1),
        ("previous", stretch.start),
        ("last", len(game.steps)),
        ("first", 0),
    ):
        driver.click(spot)
        assert replay.at == at
    for key in (pygame.K_RIGHT, pygame.K_RIGHT, pygame.K_LEFT):
        driver.key(key)
    assert replay.at == 1
    driver.click("play")
    driver.wait(4)
    assert replay.at > 1
    driver.click("back")
    driver.click("back")

    driver.click("retry:1")
    again = driver.window.scene.playthrough
    assert texts(again) == texts(game)[: stretch.start]
    assert (again.seed, again.helped, again.is_person(0)) == (game.seed, {"retry"}, True)
