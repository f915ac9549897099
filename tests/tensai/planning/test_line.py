"""A planned line agrees with the engine, whatever happens in it."""

import random
from fractions import Fraction

import pytest

from game.tensai.planning.line import Line
from game.tensai.rules import events
from game.tensai.rules.analysis.orders import best_blow
from game.tensai.rules.moves import Roll
from game.tensai.rules.position import Phase
from tests.helpers import new_tensai
from tests.tensai.rules.staging import EAST, WEST, stage, way


def tipped(line, id, direction):
    return line.then(way(line, id, direction).move)


def planned(game):
    return Line(game.engine, game.position)


def ends_by_every_roll(engine, position):
    """Yield each pair of rolls of the current fight as its chance and the position after it."""
    faces = engine.defender(position).kind.faces
    for attack in faces:
        after = engine.apply(position, Roll(attack))[0]
        ends = [engine.apply(after, Roll(it))[0] for it in faces] if after.phase is Phase.DEFEND else [after]
        yield from ((Fraction(1, len(faces) * len(ends)), end) for end in ends)


@pytest.mark.parametrize(("sides", "options"), [(2, {"margin": "roll"}), (3, {}), (4, {})])
def test_each_end_of_a_fight_is_the_engines_and_has_its_chance(library, sides, options):
    game = new_tensai(library, [["d4", "d6", "d6", "d8"]] * sides, table=150, **options)
    while game.turn is None:
        game.play(game.draw())
    line, chance, engine = planned(game), random.Random(sides), game.engine
    while line.position.phase is not Phase.OVER:
        if line.fight:
            line = line.settled(chance.random() < 0.3)
        elif line.due:
            line = line.then(best_blow(engine.book, line.position, engine.landings(line.position)).move)
        else:
            line = line.then(engine.legal(line.position)[0])
    fights = [step for step in line.steps if step.blow]
    assert {step.removes for step in fights} == {True, False}
    for step in fights:
        ends = ends_by_every_roll(engine, step.before)
        assert 0 < step.chance == sum(odds for odds, end in ends if end == step.after)
        assert step.removes == (step.blow.defender.id in gone(step, "fight"))
    assert len(line.removed) == len(line.start.dice) - len(line.position.dice)


def gone(step, cause):
    return [it.die.id for it in step.events if isinstance(it, events.Removed) and it.cause == cause]


def test_a_jab_and_its_follow_up_give_the_odds_of_the_line_and_of_both_blows(library):
    jab = tipped(planned(stage(library, ["1 0 0", "1 65 0"], ["6 32.5 0"])), "a1", EAST)
    assert jab.fight.chance == Fraction(2, 6) * Fraction(4, 6)  # 2 hits on 1 or 2; the margin is 4.
    line = tipped(jab.settled(False), "a2", WEST)
    assert line.fight.defender.pressure == 2 and line.fight.chance == Fraction(1, 6)  # 5 + 2 always hits.
    line = line.settled(True)
    assert line.chance == Fraction(7, 9) * Fraction(1, 6)
    assert line.combined_chances() == {"b1": 1 - Fraction(7, 9) * Fraction(5, 6)}
    assert [die.id for die in line.removed] == ["b1"] and line.back().back().back() == jab


def test_a_certain_fight_is_not_asked_about_and_goes_back_with_its_tip(library):
    start = planned(stage(library, ["1 65 0: d6 doubled"], ["2 32.5 0"]))
    line = tipped(start, "a1", WEST)
    assert not line.fight and [die.id for die in line.removed] == ["b1"] and line.chance == 1
    assert line.back() == start == start.back()


def test_a_die_that_a_tip_encircles_is_removed(library):
    hemming = ["1 -33 0", "6 17 0", "6 0 17", "6 0 -17"]
    line = tipped(planned(stage(library, hemming, ["2 0 0"], encircle="at-once")), "a1", EAST)
    line = line.settled(False)
    assert [id for step in line.steps for id in gone(step, "encircled")] == ["b1"]


def test_skipping_ahead_makes_quiet_tips_and_drifts_and_is_taken_back_whole(library):
    start = planned(stage(library, ["1 0 0", "4 100 0"], ["2 -100 0"], blanks=["1 0 100: d6 blank"]))
    line = start.skip_to("a2")
    assert "a2" in [die.id for die in line.due] and line.position.beat == 4
    assert {step.before.phase for step in line.steps} == {Phase.TIP, Phase.DRIFT}
    assert line.chance == 1 and line.back() == start


def test_skipping_ahead_passes_a_die_that_could_attack(library):
    line = planned(stage(library, ["1 100 0", "4 0 0"], ["3 32.5 0"])).skip_to("a2")
    assert line.chance == 1 and not any(step.blow and step.blow.chance for step in line.steps)
    assert "a2" in [die.id for die in line.due]
