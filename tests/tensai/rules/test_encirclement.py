"""Encirclement at once: the rule, the questions about it, and which games have it."""

import random
from datetime import date
from types import SimpleNamespace

import pytest
from msgspec.structs import replace

from game import api
from game.packs.yaml.tree import parse
from game.playthrough.playthrough import Playthrough
from game.playthrough.records import RecordWriter, replay
from game.tensai.bots.normal import NormalBot
from game.tensai.daily import DAILY
from game.tensai.descriptor import TENSAI
from game.tensai.new_game import preset_army_setup, rematch_setup, scenario_setup
from game.tensai.rules import encirclement, events
from game.tensai.rules.analysis import odds
from game.tensai.rules.position import Exits, Phase
from tests.helpers import AKI, BOT, new_tensai
from tests.tensai.rules.staging import EAST, WEST, box, die, stage, tip, way

ODD_DICE = ["d2", "d4", "d6", "d6 brass", "d8", "d10", "d6 large", "d12 brass"]


def encircled(happened):
    return [it.die.id for it in happened if isinstance(it, events.Removed) and it.cause == "encircled"]


def crowded(library):
    """a2 touches b1, and a1 can close its last way out."""
    return stage(library, ["1 -34 0", "5 0 0", *box(0, 0)[1::2]], ["6 16.5 0"], size=7, encircle="at-once")


def test_a_die_that_starts_encircled_goes_after_the_roll_for_the_lead(library):
    game = stage(library, ["5 0 0", *box(0, 0)[1:]], ["6 16.5 0"], encircle="at-once")
    assert encircled(game.steps[-1].events) == ["a1"]


def test_an_older_game_keeps_an_encircled_die_until_it_is_due(library):
    game = stage(library, ["5 0 0", *box(0, 0)[1:], "1 -60 60"], ["6 16.5 0"])
    assert odds.encircled(game.engine.book, game.position, die(game, "a1"))


def test_a_tip_that_would_encircle_a_friend_is_known_beforehand_and_the_normal_bot_avoids_it(library):
    game = crowded(library)
    book, position = game.engine.book, game.position
    [out] = encirclement.ways_out(book, position.dice, die(game, "a2"), position.fallen)
    assert round(out.direction) % 360 == WEST
    assert encirclement.ways_out(book, position.dice, die(game, "a1"), position.fallen) is None
    assert [it.id for it in encirclement.encircled_by(book, position, way(game, "a1", EAST))] == ["a2"]
    assert encirclement.encircled_by(book, position, way(game, "a1", WEST)) == []
    assert NormalBot(game.engine).pick(position, random.Random(0)) != way(game, "a1", EAST)
    assert encircled(tip(game, "a1", EAST).steps[-1].events) == ["a2"]


@pytest.mark.parametrize(("rule", "kills"), [("at-once", 1), ("when-due", 0)])
def test_the_normal_bot_counts_an_encircled_enemy_only_if_it_goes_at_once(library, rule, kills):
    mine = ["1 -36 0", "6 16.5 0", "6 -20 36"]
    game = stage(library, mine, ["5 0 0", "6 0 18", "6 0 -18"], size=7, encircle=rule)
    worths = {round(it.direction) % 360: worth for it, worth in NormalBot(game.engine).options(game.position)}
    assert worths[EAST].kills == kills


@pytest.mark.parametrize(
    ("sides", "options"),
    [
        (2, {"table": 122}),
        (3, {"table": 170, "obstacles": ("d6 blank", "d8 blank")}),
        (4, {"table": 185}),
        (4, {"field": "book-pass"}),
    ],
)
def test_testing_what_changed_equals_testing_every_die_after_every_move(library, sides, options):
    removed = 0
    for seed in range(2):
        game = new_tensai(library, [ODD_DICE] * sides, seed, scatter="mixed", beat_limit=10, **options)
        engine, chance = game.engine, random.Random(seed)
        while not game.result:
            before, legal = game.position, engine.legal(game.position)
            [step] = game.play(chance.choice(legal) if legal else game.draw())
            if found := encircled(step.events):
                removed += len(found)
                # With no exits known, every die is tested.
                assert engine.apply(replace(before, exits=Exits()), step.move) == (step.position, step.events)
            if step.position.phase in (Phase.TIP, Phase.DRIFT):
                assert not any(odds.encircled(engine.book, step.position, it) for it in step.position.dice)
    assert removed


def test_every_new_game_encircles_at_once(library, tmp_path):
    setups = [preset_army_setup(library, [BOT] * 2, "duel"), scenario_setup(library, AKI, "plush-giant")]
    assert {it.options.encircle for it in setups} == {"at-once"}
    for rule, options in (("at-once", {}), ("when-due", {"encircle": "when-due"})):
        api.new_game("tensai", **options).save(tmp_path / f"{rule}.yaml")
        assert f"encircle: {rule}" in (tmp_path / f"{rule}.yaml").read_text("utf-8")


def test_a_scenario_recorded_without_the_key_keeps_its_rule(library):
    text = RecordWriter(Playthrough(TENSAI, scenario_setup(library, AKI, "plush-giant"), library, 1)).text()
    older = "\n".join(line for line in text.splitlines() if "encircle:" not in line)
    game = replay(parse(older, "older"), library)
    assert game.setup.options.encircle == game.second_try().setup.options.encircle == "when-due"
    assert rematch_setup(game.setup).options.encircle == "at-once"


@pytest.mark.parametrize(("day", "rule"), [(date(2026, 12, 31), "when-due"), (date(2027, 1, 1), "at-once")])
def test_a_daily_battle_has_the_rule_of_its_day(day, rule):
    assert DAILY.start(SimpleNamespace(person=lambda: AKI), day).setup.options.encircle == rule
