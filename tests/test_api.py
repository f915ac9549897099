import json
import random
import subprocess
import sys

import pytest

from game import api
from tests.helpers import PROVING, ROOT, SAMPLES

SMALL = {"dungeon": {"dungeon": "open-gate"}, "tensai": {"army": "skirmish", "beat_limit": 8}}


@pytest.mark.parametrize("game", SMALL)
def test_a_whole_game_is_played_undone_saved_and_opened(game, inkdice, tmp_path):
    match, chance, path = (
        api.new_game(game, players=2, seed=5, **SMALL[game]),
        random.Random(0),
        tmp_path / "a.yaml",
    )
    reports, moves = [], []
    while not match.over:
        reports.append(match.report())
        assert (reports[-1]["turn"], reports[-1]["legal"]) == (match.turn, match.legal)
        moves.append(chance.choice(match.legal))
        match.play(moves[-1])
    match.save(str(path))
    end = match.report()
    assert end == json.loads(inkdice("replay", "--json", path).out) == api.open_game(path).report()
    assert (match.turn, match.legal) == (None, [])
    for move, report in reversed(list(zip(moves, reports, strict=True))):
        assert (match.undo(), match.report()) == (move, report)
    assert match.undo() is None
    for move in moves:
        match.play(move)
    assert match.report() == end


def test_options_are_keywords(tmp_path):
    api.new_game("dungeon", ["秋子", "no"], 1, dungeon="proving-1", missions=False, packs=str(PROVING)).save(
        tmp_path / "a"
    )
    assert "missions: false" in (tmp_path / "a").read_text("utf-8")
    assert len(api.open_game(tmp_path / "a").report()["players"]) == 2
    dice = api.new_game("tensai", 3, 1, army="skirmish", scatter="mixed", obstacles=["d6 blank"]).report()[
        "dice"
    ]
    assert {id[0] for id in dice} == set("abcn")


@pytest.mark.parametrize(
    ("game", "keywords", "cause"),
    [
        ("dungon", {}, "did you mean 'dungeon'"),
        ("dungeon", {"players": 0}, "1 to 8 players"),
        ("dungeon", {"players": 10**9}, "1 to 8 players"),
        ("dungeon", {"players": "Aki"}, "a list of names"),
        ("dungeon", {"seed": "5"}, "whole number"),
        ("dungeon", {"dungeon": "open-gat"}, "did you mean 'open-gate'"),
        ("dungeon", {"dungeon": 5}, "unknown dungeon '5'"),
        ("tensai", {"army": ["d6"]}, "unknown army"),
        (None, {}, "unknown game"),
        ("dungeon", {"mission": False}, "did you mean 'missions'"),
        ("dungeon", {"missions": "no"}, "missions"),
        ("tensai", {"players": 1}, "2 to 4 sides"),
        ("tensai", {"table": 5}, "table"),
        ("tensai", {"dungeon": "open-gate"}, "unknown option 'dungeon'"),
    ],
)
def test_a_wrong_set_up_names_its_cause(game, keywords, cause):
    with pytest.raises(api.Refused, match=cause):
        api.new_game(game, **keywords)


def test_a_refused_move_changes_nothing():
    match = api.new_game("dungeon", seed=5)
    before = match.report()
    for move, error in (
        ("dance", api.MalformedMove),
        (None, api.MalformedMove),
        ("end", api.IllegalMove),
        ("roll 1 2 3 4 5 6", api.IllegalMove),
    ):
        with pytest.raises(error):
            match.play(move)
    assert match.report() == before
    match.play(f" {match.legal[0].upper()} ")
    assert match.report() != before


def test_a_record_with_no_seed_goes_on_and_a_bad_one_is_refused(write):
    assert api.open_game(write("format: 1\ngame: dungeon\ndungeon: open-gate\nplayers: [{name: Aki}]")).legal
    with pytest.raises(api.BadFile, match="this is a pack"):
        api.open_game(SAMPLES / "pack-format-1.yaml")


def test_no_game_is_loaded_until_it_is_wanted_and_pygame_never():
    program = """
import sys, game.api, game.game_in_progress
assert not {"game.dungeon", "game.tensai"} & set(sys.modules)
game.api.new_game("dungeon"), game.api.new_game("tensai")
assert not {"pygame", "pymunk"} & set(sys.modules)
"""
    assert subprocess.run([sys.executable, "-c", program], cwd=ROOT).returncode == 0


@pytest.mark.parametrize("game", ["dungeon", "tensai"])
def test_a_copy_has_the_same_position_and_other_dice_to_come(game, tmp_path):
    def played_on(match):
        for _move in range(150):
            if not match.over:
                match.play(match.suggest("random"))
        return match.report()

    match = api.new_game(game, 2, seed=3, **({"army": "skirmish"} if game == "tensai" else {}))
    match.play(match.legal[0])
    before, other = match.report(), match.copy(seed=4)
    assert other.report() == before
    other.save(tmp_path / "copy.yaml")
    same, ended = played_on(match.copy()), played_on(other)
    assert match.report() == before
    assert ended == played_on(api.open_game(tmp_path / "copy.yaml")) != same == played_on(match)


@pytest.mark.parametrize(("game", "level"), [("dungeon", "easy"), ("tensai", "normal")])
def test_suggestions_are_the_moves_of_the_shipped_bot(game, level, inkdice, tmp_path):
    flags = ["--army", "skirmish"] if game == "tensai" else []
    players = ",".join([level] * (2 if flags else 1))
    inkdice("simulate", game, "--players", players, "--games", 1, "--seed", 2, "--save", tmp_path, *flags)
    match, moves = api.open_game(next(tmp_path.glob("*.yaml"))), []
    assert match.suggest(level) is None
    while move := match.undo():
        moves.append(move)
    for move in moves[::-1][:25]:
        assert match.suggest(level) == move
        match.play(move)


def test_a_wrong_seed_or_level_is_refused():
    match = api.new_game("dungeon", seed=1)
    with pytest.raises(api.Refused, match="whole number"):
        match.copy(seed="1")
    with pytest.raises(api.Refused, match="expert"):
        match.suggest("expret")
