"""What is said of a tip is true of it."""

from game.tensai.coach.reasons import for_moving
from game.tensai.coach.wording import name
from game.tensai.rules.analysis import odds
from tests.tensai.bots.staging import LATER, rear, staged
from tests.tensai.rules.staging import EAST, NORTH, WEST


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


def test_an_escape_names_the_enemy_that_another_tip_would_meet(library):
    engine, position, ways = table(library, (1, 32.5, 32.5, 1))
    enemy = odds.dangers_after(engine.book, position, ways[NORTH])[0].enemy
    said = for_moving(engine, position, ways[WEST])
    assert said.startswith(f"Keeps out of reach of {name(engine.book, position, enemy)}, which could attack")
