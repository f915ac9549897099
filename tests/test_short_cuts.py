"""Each short cut taken for speed gives what the long way does."""

import math
import random

import pytest

from game.bots.bot_turns import bot_move, play_out
from game.geometry import contact
from game.geometry.outlines import hull
from game.packs.yaml.tree import parse
from game.rules.players import Player
from game.tensai.rules import tipping
from game.tensai.rules.kinds import kind_of
from game.tensai.rules.position import Die
from tests.geometry import measures
from tests.helpers import new_dungeon, new_tensai, texts

KINDS = ("d2", "d4", "d6", "d6 plush", "d8", "d10", "d12", "d20", "d30", "d100")


def thrown(id, kind, generator, spread):
    roll = generator.randrange(len(kind.faces))
    x, y, heading = generator.uniform(0, spread), generator.uniform(0, spread), generator.uniform(0, 360)
    return Die(id, 0, kind, roll, x, y, heading, kind.rests[roll].reach, 0)


def test_deeper_agrees_with_depth_to_the_last_bit():
    generator = random.Random(0)
    for _ in range(200):
        a, b = (hull((generator.gauss(x, 4), generator.gauss(0, 4)) for _ in range(6)) for x in (0, 8))
        depth = measures.depth(a, b)
        assert not contact.deeper(a, b, depth)
        assert contact.deeper(a, b, math.nextafter(depth, -math.inf))


def test_circles_never_overrule_outlines(library):
    book, generator = new_tensai(library, armies=[["d6"] * 2] * 2).engine.book, random.Random(0)
    kinds, answers = [kind_of(text, library) for text in KINDS], set()
    for _ in range(1000):
        a, b = (thrown(id, generator.choice(kinds), generator, 45) for id in "ab")
        answers.add(answer := tipping.overlap(book, a, b))
        assert answer == (measures.depth(a.outline, b.outline) > book.rules.overlap)
    assert answers == {True, False}


@pytest.mark.parametrize("text", KINDS)
def test_no_tip_leaves_the_sweep(library, text):
    kind, generator = kind_of(text, library), random.Random(0)
    for _ in range(20):
        die = thrown("a1", kind, generator, 50)
        for tip in die.rest.tips:
            corners = tipping.tipped(die, tip, 0).outline
            assert max(math.dist(corner, (die.x, die.y)) for corner in corners) < kind.sweep


@pytest.mark.parametrize("moves_first", [0, 17])
def test_a_game_played_out_is_the_game_played_move_by_move(library, moves_first):
    players = (Player(name="A", bot="random"), Player(name="B", bot="easy"), Player(name="C", bot="random"))
    whole, stepped = (new_dungeon(library, players, 3) for _ in range(2))

    def step(game):
        game.play(game.draw() if game.turn is None else bot_move(game, game.turn))

    while stepped.result is None:
        step(stepped)
    for _ in range(moves_first):
        step(whole)
    assert play_out(whole) == stepped.result
    assert texts(whole) == texts(stepped)


def test_only_games_of_one_set_up_share_an_engine(library):
    first, second = (new_dungeon(library, seed=seed) for seed in (1, 2))
    assert first.engine is second.engine
    assert new_dungeon(library, distinct_faces=True).engine.book.options.distinct_faces
    assert not first.engine.book.options.distinct_faces


def test_a_library_that_takes_in_a_pack_gets_new_engines(library):
    library = library.copy()
    new_dungeon(library)
    assert not library.add(
        parse("format: 1\nitems: {crown: {replaces: true, name: Crown, glory: 77}}", "pack")
    )
    assert new_dungeon(library).engine.book.items["crown"].glory == 77
