import datetime
import functools
import hashlib
import os
import subprocess
import sys
import types

import pytest
from msgspec.structs import replace

from game.dungeon.generator import game_from_code
from game.dungeon.generator.codes import Code, code_of, daily_code
from game.dungeon.generator.dungeons import generate
from game.dungeon.generator.game_from_code import coded_game
from game.dungeon.generator.pack import pack_text
from game.dungeon.generator.recipe import recipe_of
from game.dungeon.rules.map import Map
from game.folders import ASSETS
from game.packs.yaml.tree import parse
from game.packs.yaml.writer import to_yaml
from game.playthrough.library import load_library
from game.playthrough.records import RecordWriter
from tests.dungeon.rules.maps import assert_census, assert_playable, march
from tests.helpers import AKI, ROOT, SAMPLES, from_text, play_randomly

SEEDS = range(16)
SEVEN = SAMPLES / "generated-1000-007q.yaml"


@functools.cache
def made(seed):
    return generate(Code(1, seed))


def digest(text):
    return hashlib.sha256(text.encode()).hexdigest()[:16]


def test_version_1_never_changes():
    """If this fails, shared codes would give other maps. Make a new version instead."""
    assert pack_text(made(7)) == SEVEN.read_text("utf-8")
    assert digest("".join(pack_text(made(seed)) for seed in SEEDS)) == "d0a8566f9eef0fd1"
    assert digest((ASSETS / "generator" / "1.yaml").read_text("utf-8")) == "4d478d3f66ac8b03"


def test_a_codes_missions_and_deal_outlast_new_cards(library, monkeypatch):
    more = {
        deck: {"added": next(iter(library.section(deck).values()))}
        for deck in ("missions", "objectives", "powers")
    }
    for shipped in (library, library.under(parse(to_yaml(more), "more.yaml"), ())):
        monkeypatch.setattr(game_from_code, "shipped_library", lambda shipped=shipped: shipped)
        monkeypatch.setattr(
            game_from_code, "coded_library", functools.cache(game_from_code.coded_library.__wrapped__)
        )
        game = coded_game(Code(1, 7), [AKI])
        while game.position.round == 0:
            game.play(game.draw() if game.turn is None else game.engine.legal(game.position)[0])
        assert [str(step.move) for step in game.steps if step.seat is None] == [
            "missions two-at-5 health-12 corners-2",
            "deal weak-minions rim veteran psion",
            "roll 1 x 2 7 6 8",
        ]


def test_every_card_that_version_1_deals_is_shipped(library):
    for deck, cards in recipe_of(1).decks.items():
        assert set(cards) <= set(library.ids(deck))


def test_another_process_with_another_console_prints_the_same_bytes():
    other = {"PYTHONHASHSEED": "5", "PYTHONIOENCODING": "cp1252"}
    call = [sys.executable, "-m", "game", "generate", "--seed", "7", "--lang", "ja"]
    ran = subprocess.run(call, capture_output=True, env=os.environ | other, cwd=ROOT, check=True)
    assert ran.stdout == SEVEN.read_text("utf-8").encode()


@pytest.mark.parametrize("seed", SEEDS)
def test_a_dungeon_keeps_the_census_and_can_be_walked_in_time(library, seed):
    _code, sheet, card = made(seed)
    assert_census(sheet)
    assert_playable(sheet, card, library.section("bosses"))


@pytest.mark.parametrize("seed", SEEDS)
def test_the_march_needs_a_tunnel_or_is_longer_without(seed):
    _code, sheet, card = made(seed)
    try:
        on_foot = sum(march(replace(sheet, tunnels=()), card))
    except KeyError:
        on_foot = 99
    assert on_foot >= sum(march(sheet, card)) + 2


@pytest.mark.parametrize("seed", SEEDS)
def test_water_flows_in_streams_from_the_outer_wall(seed):
    lines = [{b, (b[0] + b[1] - a[1], b[1] + b[0] - a[0])} for a, b in Map(made(seed).sheet).water]
    wet = {(x, y) for line in lines for x, y in line if x in (0, 6) or y == 7}
    for _edge in lines:
        wet |= {corner for line in lines if line & wet for corner in line}
    assert all(line <= wet for line in lines)


def test_packs_pass_their_check_together_and_read_back_the_same(write):
    library = load_library([write(pack_text(made(seed)), f"{seed}.yaml") for seed in SEEDS])
    for code, sheet, card in map(made, SEEDS):
        assert (library.section("sheets")[code.id], library.section("dungeons")[code.id]) == (sheet, card)


def test_a_coded_game_has_its_own_dice_and_its_record_reopens_anywhere(library):
    game = coded_game(Code(1, 7), [AKI])
    assert (game.seed, code_of(game.setup.dungeon)) == (7, Code(1, 7))
    assert play_randomly(game).result
    assert from_text(RecordWriter(game).text(), library).result == game.result


@pytest.mark.parametrize("call", ["--seed 7", "--code 1000007q"])
def test_generate_prints_the_pack(inkdice, call):
    assert inkdice("generate", *call.split()) == (0, SEVEN.read_text("utf-8"), "")


def test_generate_writes_a_file_and_replaces_none(inkdice, write, tmp_path):
    edited, new = write("edited", "mine.yaml"), tmp_path / "mine-2.yaml"
    assert inkdice("generate", "--seed", 7, "-o", edited) == (0, f"{new}\n", "")
    assert (edited.read_text("utf-8"), new.read_text("utf-8")) == ("edited", SEVEN.read_text("utf-8"))
    refused = inkdice("generate", "-o", edited / "inside.yaml")
    assert (refused.status, "inside.yaml" in refused.err) == (1, True)


def test_generate_alone_makes_a_new_one(inkdice, write):
    assert inkdice("check", write(inkdice("generate").out)).status == 0


@pytest.fixture
def launched(monkeypatch):
    games = []

    def launch(load, *_arguments):
        games.append(load()[1])
        return 0

    monkeypatch.setitem(sys.modules, "game.scenes.launch", types.SimpleNamespace(launch=launch))
    return games


def test_play_by_code_takes_options_but_no_packs(inkdice, launched, write):
    pack = write("format: 1\npowers:\n  lucky: {name: Lucky, effect: {once: {gem: 1}}}\n")
    call = "play dungeon --code 1000-007q --players human,easy --no-missions --real-dice --pack"
    assert inkdice(*call.split(), pack).status == 0
    [game] = launched
    assert (game.setup.dungeon, game.seed, len(game.setup.players)) == ("code-1000-007q", 7, 2)
    assert (game.setup.options.missions, game.setup.options.real_dice) == (False, True)
    assert "lucky" not in game.library.ids("powers")


def test_daily_is_todays(inkdice, launched):
    before = datetime.date.today()
    inkdice("play", "dungeon", "--daily")
    assert code_of(launched[0].setup.dungeon) in map(daily_code, (before, datetime.date.today()))


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        ("generate --code 1000-007R", "slip"),
        ("generate --seed 1 --daily", "not allowed with"),
        ("play tensai --daily", "are for dungeon"),
        ("play dungeon --code 1000-007Q --seed 0", "take no --seed"),
        ("play dungeon --daily --dungeon siege", "take no --seed"),
        ("play dungeon --code 1000-007Q --players " + ",".join(["easy"] * 9), "1 to 8 players"),
    ],
)
def test_a_wrong_call_names_its_cause(inkdice, launched, call, cause):
    ran = inkdice(*call.split())
    assert (ran.status, ran.out, launched) == (2, "", [])
    assert cause in ran.err
