"""The figures that arrows, notes, hints and reviews give for a tip."""

import random
from fractions import Fraction

from game.tensai.coach.reasons import for_moving
from game.tensai.rules.analysis import odds
from game.tensai.rules.analysis.forecast import forecast, with_follow_up
from game.tensai.rules.moves import Roll
from game.tensai.rules.position import Phase
from game.tensai.rules.wording.dice import percentage
from tests.tensai.rules.staging import EAST, stage, way

STRUCK_AND_SHUT_IN = ["1 -32.5 0", "6 18 0", "6 0 18", "6 0 -18"], ["5 0 0"]


def foreseen(game, id="a1", direction=EAST):
    return with_follow_up(game.engine, game.position, way(game, id, direction))


def by_every_roll(engine, position):
    """Every end of the pending fights with its chance, by making every roll in the engine."""
    if position.phase not in (Phase.ATTACK, Phase.DEFEND):
        return [(Fraction(1), position)]
    faces = engine.defender(position).kind.faces
    ends = [engine.apply(position, Roll(face))[0] for face in faces]
    return [
        (chance * ends.count(end) / len(faces), last)
        for index, end in enumerate(ends)
        if end not in ends[:index]
        for chance, last in by_every_roll(engine, end)
    ]


def crowd(library, generator):
    """Nine d6s in a block, of two sides, of which one may be a single loss from falling."""
    spots = [(16.5 * x, 16.5 * y) for x in range(-2, 2) for y in range(3)]
    dice = [f"{generator.choice((1, 1, 2, 3, 5, 6))} {x} {y}" for x, y in generator.sample(spots, 9)]
    size = generator.choice(((6, 5), (7, 7)))
    return stage(library, dice[:5], dice[5:], size=size, encircle="at-once")


def test_the_figures_agree_with_every_roll_of_the_engine(library):
    generator, seen = random.Random(3), set()
    for _ in range(40):
        game = crowd(library, generator)
        engine, position, book = game.engine, game.position, game.engine.book
        for landing in engine.landings(position) if position.phase is Phase.TIP else ():
            it, rival = forecast(book, position, landing), 1 - position.seat
            ends = by_every_roll(engine, engine.land(position, landing)[0])
            assert it.chance == sum(p for p, end in ends if len(end.of(rival)) < len(position.of(rival)))
            for die, chance in it.encircled:
                assert chance == sum(p for p, end in ends if not end.die(die.id) or die.side in end.fallen)
            going_on = [(p, end, end.die(landing.after.id)) for p, end in ends if not end.winners]
            assert it.risk == sum(
                p * odds.loss_chance(odds.dangers(book, end, die)) for p, end, die in going_on if die
            )
            both = with_follow_up(engine, position, landing)
            if begun := both.combination:
                assert both.chance > it.chance and both.chance >= begun.chance
                assert both.chance == begun.chance or it.chance > begun.first
                seen.add("combination")
            seen |= {"encircled"} if it.encircled else {"risk"} if it.risk else set()
    assert seen == {"combination", "encircled", "risk"}


def test_a_blow_that_also_encircles_is_certain(library):
    game = stage(library, *STRUCK_AND_SHUT_IN, size=7, encircle="at-once")
    it = foreseen(game)
    assert it.blows[0].chance < it.chance == 1 and not it.risk


def test_no_risk_follows_the_end_of_the_game(library):
    sides = ["1 0 0"], ["3 32.5 0", "2 16 32.5"]
    goes_on, ends = (foreseen(stage(library, *sides, size=size)) for size in (7, (6, 5)))
    assert 0 < ends.risk < goes_on.risk
    sides = STRUCK_AND_SHUT_IN[0], ["5 0 0", "2 -16.5 -32.5"]
    goes_on, ends = (foreseen(stage(library, *sides, size=it, encircle="at-once")) for it in (7, (6, 5)))
    assert goes_on.risk and (ends.chance, ends.risk, ends.threats) == (1, 0, [])


def test_a_certain_combination_does_not_warn_of_its_target(library):
    game = stage(library, ["1 -32.5 0", "1 34 0", "6 0 18", "6 0 -18"], ["2 0 0"], size=7, encircle="at-once")
    assert forecast(game.engine.book, game.position, way(game, "a1", EAST)).risk
    it = foreseen(game)
    assert (it.chance, it.risk, it.threats) == (1, 0, [])
    assert "Afterwards" not in for_moving(game.engine, game.position, way(game, "a1", EAST))


def test_the_hint_gives_the_whole_risk_as_the_arrow_does(library):
    game = stage(library, ["1 0 0 180"], ["2 48.5 0", "2 16 32.5"], size=7)
    it, made = foreseen(game), way(game, "a1", EAST)
    assert len(it.threats) == 2 and it.risk > it.threats[0].chance
    said = f": {percentage(it.risk)}% to lose it."
    assert said in for_moving(game.engine, game.position, made)
