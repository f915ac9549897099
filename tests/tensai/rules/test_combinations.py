"""Tips that set up a better blow by a friend."""

import random
from fractions import Fraction

from game.tensai.bots.normal import NormalBot
from game.tensai.new_game import preset_army_setup
from game.tensai.rules.analysis.combinations import combination
from game.tensai.rules.engine import TensaiEngine
from game.tensai.rules.moves import Roll
from game.tensai.rules.position import Phase
from tests.tensai.bots.staging import bots
from tests.tensai.rules.staging import EAST, NORTH, WEST, stage, tip, way


def begun(game, id, direction):
    return combination(game.engine, game.position, way(game, id, direction))


def by_every_roll(engine, position, moves, target):
    """The chance of removing the target with these moves, by making every roll in the engine."""
    if position.phase in (Phase.ATTACK, Phase.DEFEND):
        faces, ends = engine.defender(position).kind.faces, []
        for face in faces:
            ends.append(engine.apply(position, Roll(face))[0])
        distinct = [end for index, end in enumerate(ends) if end not in ends[:index]]
        return sum(ends.count(end) * by_every_roll(engine, end, moves, target) for end in distinct) / len(
            faces
        )
    if not position.die(target.id) or target.side in position.fallen:
        return Fraction(1)
    if not moves or moves[0] not in engine.legal(position):
        return Fraction(0)
    return by_every_roll(engine, engine.apply(position, moves[0])[0], moves[1:], target)


def test_a_jab_builds_pressure_for_a_friend(library):
    game = stage(library, ["1 0 0", "1 65 0"], ["6 32.5 0"])
    found = begun(game, "a1", EAST)
    assert (found.follow_up, found.target.id, found.between) == (way(game, "a2", WEST), "b1", ())
    assert found.aided > found.unaided > 0 and not found.encircles
    assert begun(game, "a1", WEST) is None


def test_there_is_none_if_an_enemy_moves_in_between(library):
    dice = ["1 0 0", "2 65 0 180"]
    assert begun(stage(library, dice, ["6 32.5 0"]), "a1", EAST).follow_up.before.id == "a2"
    assert begun(stage(library, dice, ["6 32.5 0", "1 0 100"]), "a1", EAST) is None


def test_the_side_that_ends_a_beat_begins_the_next(library):
    game = stage(
        library, ["1 0 0", "2 65 0 180", "1 -100 0"], ["6 32.5 0", "1 0 100", "2 60 100"], lead="5 6"
    )
    found = begun(tip(game, "b2", NORTH), "a1", EAST)
    assert found.follow_up.before.id == "a2"
    assert [it.before.id for it in found.between] == ["a3"]


def test_a_push_brings_the_target_into_reach(library):
    found = begun(stage(library, ["1 0 0", "1 46 32.5"], ["6 27 0"]), "a1", EAST)
    assert (found.unaided, found.follow_up.before.id, found.target.x) == (0, "a2", 32)


def test_two_tips_close_the_last_ways_out(library):
    walls = ["6 0 18", "6 0 -18"]
    found = begun(stage(library, ["1 -32.5 0", "1 34 0", *walls], ["6 0 0"], encircle="at-once"), "a1", EAST)
    assert (found.chance, found.encircles, found.follow_up.before.id) == (1, True, "a2")


def test_the_chances_agree_with_every_roll_of_the_engine(library):
    engine = TensaiEngine(preset_army_setup(library, bots(2), "battle"), library)
    bot, generator, position, checked = NormalBot(engine), random.Random(5), engine.start(), []
    while position.phase is not Phase.OVER and len(checked) < 12:
        for landing in engine.landings(position) if position.phase is Phase.TIP else ():
            if it := combination(engine, position, landing):
                moves = [way.move for way in (landing, *it.between, it.follow_up)]
                assert it.chance == by_every_roll(engine, position, moves, it.target)
                assert it.first == by_every_roll(engine, position, moves[:1], it.target) < it.chance
                checked.append(it)
        chance = engine.turn(position) is None
        move = engine.draw(position, generator) if chance else bot.choose(position, generator)
        position = engine.apply(position, move)[0]
    assert len(checked) >= 12 and any(it.between for it in checked)
