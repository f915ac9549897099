"""What the screens are told of the beats to come."""

from fractions import Fraction

import pytest
from msgspec.structs import replace

from game.tensai.rules.analysis import odds, orders
from game.tensai.rules.analysis.captures import captures
from game.tensai.rules.events import LeadPassed
from game.tensai.rules.wording.refusals import why_not_die
from tests.helpers import play
from tests.tensai.rules.staging import EAST, die, stage, tip, way


@pytest.mark.parametrize("lead", ["6 1", "1 6", "6 3 1", "3 1 6"])
def test_the_track_foretells_the_order_of_play_as_the_lead_passes(library, lead):
    """A d20 tipped to its highest neighbour is gone from these beats, so nothing upsets the forecast."""
    faces = [(1, 2, 3, 4), (1, 3, 4, 4), (1, 2, 4, 4)][: len(lead.split())]
    sides = [
        [f"{face} {60 * n - 90} {60 * seat - 60}: d20" for n, face in enumerate(own)]
        for seat, own in enumerate(faces)
    ]
    game = stage(library, *sides, size=4, lead=lead)
    foretold, played, passed = [], [], []
    while (position := game.position).beat <= 4:
        track = {n: beat for n, beat in odds.coming_beats(game.engine.book, position).items() if n <= 4}
        order = [(n, die.side) for n, beat in track.items() for die in beat.dice]
        foretold.append((played + order, passed + [n for n, beat in track.items() if beat.passes]))
        played.append((position.beat, position.seat))
        (step,) = game.play(max(game.engine.landings(position), key=lambda way: way.after.face).move)
        passed += [position.beat for event in step.events if isinstance(event, LeadPassed)]
    assert len(passed) > 1
    assert foretold == [(played, passed)] * len(played)


def test_a_refusal_names_a_beat_as_the_track_does(library):
    position = stage(library, ["1 0 0"], ["6 60 0"]).position
    resting = replace(position.die("a1"), due=Fraction(115, 12))
    assert why_not_die(replace(position, dice=(resting,)), "a1") == "That die is not due until beat 9⁷⁄₁₂"


@pytest.mark.parametrize(("others", "warned"), [([], False), (["1 100 40"], True)])
def test_on_a_shared_beat_only_an_enemy_that_tips_first_is_a_danger(library, others, warned):
    """Both are due on beat 3. If the rival tips in beat 1 too, the lead passes to it."""
    game = stage(library, ["1 0 0", "3 -100 0"], ["3 32.5 0", "3 -67.5 0 180", *others])
    book, position = game.engine.book, game.position
    assert bool(odds.dangers_after(book, position, way(game, "a1", EAST))) == warned
    assert bool(odds.dangers_while_waiting(book, position, position.die("a2"))) == warned


def test_the_enemies_reach_grows_with_every_tip_that_they_have_time_for(library):
    game = stage(library, ["1 0 0"], ["2 80 0"])
    reach = [odds.enemy_reach(game.engine.book, game.position, 0, until) for until in (1, 2, 3)]
    assert [(len(first), len(further)) for first, further in reach] == [(0, 0), (4, 0), (4, 4)]
    assert {die.face for die in reach[1][0]} == {1, 3, 4, 6}


def test_the_rolls_that_decide_a_blow_give_its_chance(library):
    game = stage(library, ["1 0 0"], ["6 32.5 0"])
    [blow] = odds.blows(game.engine.book, game.position, way(game, "a1", EAST))
    assert (odds.decisive_rolls(blow), blow.chance) == ((2, 4, 4), Fraction(2 * 4, 36))


def test_a_risk_counts_the_chance_that_the_tip_removes_the_enemy_first(library):
    game = stage(library, ["1 0 0"], ["2 32.5 0"])
    book, position, attack = game.engine.book, game.position, way(game, "a1", EAST)
    (blow,) = odds.blows(book, position, attack)
    (if_it_stays,), (risk,) = (it(book, position, attack) for it in (odds.threats_after, odds.dangers_after))
    assert 0 < blow.chance < 1 and risk.chance == if_it_stays.chance * (1 - blow.chance)


def test_an_advancing_die_steps_round_a_danger_without_asking(library):
    game = stage(library, ["1 0 0"], ["2 48.5 0"])
    book, position = game.engine.book, game.position
    assert odds.dangers_after(book, position, way(game, "a1", EAST))
    assert not odds.dangers_after(
        book, position, orders.obey(game.engine, position, die(game, "a1"), orders.ADVANCE)
    )


@pytest.mark.parametrize(("size", "asks"), [(5, True), (6, False)])
def test_with_no_safe_tip_a_die_takes_the_least_risk_unless_its_side_could_fall(library, size, asks):
    ring = [f"2 {x} {y}" for x, y in ((48.5, 0), (-48.5, 0), (0, 48.5), (0, -48.5))]
    game = stage(library, ["1 0 0"], ring, size=(size, 6))
    book, position = game.engine.book, game.position
    risks = {
        it: odds.loss_chance(odds.dangers_after(book, position, it)) for it in game.engine.landings(position)
    }
    taken = orders.obey(game.engine, position, die(game, "a1"), orders.ADVANCE)
    assert 0 < min(risks.values()) < max(risks.values())
    assert risks.get(taken) == (None if asks else min(risks.values()))


@pytest.mark.parametrize(("size", "felled"), [(3, [1]), (5, [])])
def test_a_blow_that_would_make_a_side_fall_is_known(library, size, felled):
    game = stage(library, ["1 0 0"], ["2 32.5 0"], size=size)
    book, position = game.engine.book, game.position
    assert odds.felled_by(book, position, odds.blows(book, position, way(game, "a1", EAST))) == felled


def test_a_capture_is_dated_by_its_fight_and_not_by_the_next_beat(library):
    game = tip(stage(library, ["1 0 0"], ["6 32.5 0"]), "a1", EAST)
    play(game, "roll 1, roll 6")
    (capture,) = captures((step.position, step.events) for step in game.steps)
    assert capture.beat == 1 < game.position.beat
