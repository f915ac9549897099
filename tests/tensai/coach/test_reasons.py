"""What is said of a tip is true of it, and sets it apart from the tip played."""

import pytest

from game.tensai.coach.commentary import fault
from game.tensai.coach.reasons import for_moving
from game.tensai.rules import odds
from tests.tensai.bots.staging import LATER, rear, staged
from tests.tensai.rules.staging import EAST, NORTH, SOUTH, WEST


def table(library, enemy):
    """One due die in the middle, and one enemy that matters. A 2 tips east to 1 and west to 6."""
    places = {"a1": (2, 0, 0, 0), "b1": enemy, **rear("a2", "a3")}
    places |= {"b2": (1, 0, 115, LATER), "b3": (1, 25, 115, LATER)}
    engine, position = staged(library, places)
    return engine, position, {round(way.direction) % 360: way for way in engine.landings(position)}


def test_a_tip_within_reach_that_goes_first_lines_up_and_does_not_keep_away(library):
    engine, position, ways = table(library, (1, 32.5, 32.5, 1))
    assert odds.dangers_after(engine.book, position, ways[NORTH])
    assert odds.threats_after(engine.book, position, ways[EAST])
    assert for_moving(engine, position, ways[EAST]).startswith("Lines up on ")


@pytest.mark.parametrize(
    ("played", "said"), [(NORTH, "Keeps out of reach of "), (EAST, "Ends farther from ")]
)
def test_an_escape_is_told_only_against_a_tip_that_ran_the_risk(library, played, said):
    engine, position, ways = table(library, (1, 32.5, 32.5, 1))
    assert for_moving(engine, position, ways[WEST], ways[played]).startswith(said)


def test_a_blow_is_no_reason_if_the_tip_played_struck_as_well(library):
    engine, position, ways = table(library, (3, -16.5, 0, LATER))
    weak, strong = sorted(
        (ways[EAST], ways[SOUTH]),
        key=lambda way: odds.any_removal_chance(odds.blows(engine.book, position, way)),
    )
    assert "to remove it." in for_moving(engine, position, strong, weak)
    assert "to remove it." not in for_moving(engine, position, weak, strong)


def test_distance_is_measured_against_the_tip_played(library):
    engine, position, ways = table(library, (1, 70, 30, LATER))
    assert for_moving(engine, position, ways[NORTH]).startswith("Closes in on ")
    assert for_moving(engine, position, ways[NORTH], ways[EAST]).startswith("Ends farther from ")
    assert for_moving(engine, position, ways[EAST], ways[NORTH]).startswith("Ends nearer to ")


@pytest.mark.parametrize(("face", "weaker"), [(1, True), (4, False)])
def test_a_low_face_is_called_weak_only_if_an_enemy_near_can_beat_it(library, face, weaker):
    places = {"a1": (2, 0, 0, 0), "b2": (1, 0, 34, LATER), **rear("a2", "a3")}
    places |= {"b1": (1, 0, 115, LATER), "b3": (1, 25, 115, LATER)}
    engine, position = staged(library, places, ("d6", "d4", "d6"))
    ways = {way.after.face: way.move for way in engine.landings(position)}
    assert ("weaker defence" in fault(engine, position, [ways[face]], [ways[6]])) == weaker
