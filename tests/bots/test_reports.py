"""What a report tells a bot, and what it must not."""

import random

import pytest

from game import api
from game.bots.own_bots import View
from tests.helpers import AKI, new_dungeon, new_tensai, play, play_randomly

DEALT = (
    "missions gems-4 traps-5 two-at-5, deal rooms elite seer smith, keep elite seer, end, "
    "deal gems rim scout psion"
)
ROLLED = f"{DEALT}, keep rim scout, end, roll 1 2 x 5 0 8"


def view_of(game, seat):
    return View(game.kind, game.engine, game.engine.view(game.position, seat), seat, random.Random(0))


def test_it_has_the_roll_the_map_and_the_cards(library):
    game = play(new_dungeon(library, (AKI, AKI)), f"{ROLLED}, 0 move, go d1")
    report = view_of(game, 0).report()
    assert (report["roll"], list(report["missions"])) == (list("12x508"), ["gems-4", "traps-5", "two-at-5"])
    cards = [(it["objective"], it["power"], it["visited"]) for it in report["players"]]
    assert cards == [("elite", "seer", ["d1"]), ("rim", "scout", [])]
    ways = report["map"]["rooms"]["d1"]["neighbours"]
    open_ways = {f"go {name}" for name, way in ways.items() if not (way["wall"] or way["water"])}
    assert open_ways | {"stop"} == set(report["legal"])
    assert [(it["round"], it["fought"], it["strength"]) for it in report["bosses"]] == [
        (round, False, [5, 5]) for round in (3, 6, 8)
    ]


def test_the_cards_that_a_rival_gave_back_are_not_in_it(library):
    report = view_of(play(new_dungeon(library, (AKI, AKI)), DEALT), 1).report()
    assert {*report["objectives"], *report["powers"]} == {"elite", "seer", "gems", "rim", "scout", "psion"}


def test_neither_a_rivals_turn_nor_the_seed_changes_what_a_seat_sees(library):
    seen, wholes = [], []
    for seed in range(6):
        game = play(new_dungeon(library, (AKI, AKI), seed), ROLLED)
        while game.turn == 0:
            play_randomly(game, seed, most=1)
        wholes.append(str(game.kind.report(game.engine, game.position)))
        view, reports = view_of(game, 1), []
        for _move in range(20):  # into the next round
            reports.append(view.report(details=True))
            view = view.after(view.legal[-1])
        assert reports[-1]["round"] > 1
        seen.append(reports)
    assert len(set(wholes)) > 1 and all(it == seen[0] for it in seen)


def test_a_tip_lands_where_it_says_and_removes_as_often_as_it_says(library):
    game = new_tensai(library, [["d6", "d6"]] * 2)
    while not (tips := view_of(game, 0).report()["tips"]) or not any(
        0 < it["chance"] < 1 for it in tips.values()
    ):
        play_randomly(game, len(game.steps), most=1)
        if game.result:
            game = new_tensai(library, [["d6", "d6"]] * 2, game.seed + 1)
    view = view_of(game, game.turn)
    move, tip = next(it for it in tips.items() if 0 < it[1]["chance"] < 1)
    ends = [view.after(move).report() for _try in range(300)]
    struck = {it["defender"] for it in tip["attacks"]}
    held = [it for it in ends if struck <= it["dice"].keys()]
    assert (sorted(tips), 1 - len(held) / 300) == (view.legal, pytest.approx(tip["chance"], abs=0.08))
    assert all(held[0]["dice"][tip["die"]][key] == tip["after"][key] for key in ("x", "y", "face"))


@pytest.mark.parametrize(("game", "key"), [("dungeon", "map"), ("tensai", "tips")])
def test_the_details_can_be_left_out(game, key):
    match = api.new_game(game, seed=1)
    whole, brief = match.report(), match.report(details=False)
    assert (key in whole, key in brief, whole | brief) == (True, False, whole)


@pytest.mark.parametrize(
    ("players", "games", "wins", "intervals"),
    [("random", 1, False, False), ("random", 2, False, True), ("random,random", 1, True, False)],
)
def test_simulate_prints_only_figures_that_mean_something(inkdice, players, games, wins, intervals):
    call = "simulate", "dungeon", "--players", players, "--games", games, "--jobs", 1
    text = inkdice(*call).out
    assert ("wins" in text, "(" in text, "95%" in text) == (wins, intervals, intervals)
    assert '"wins_interval"' in inkdice(*call, "--json").out
