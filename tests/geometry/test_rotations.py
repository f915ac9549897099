import math
import random

import pytest

from game.geometry.rotations import Rotation
from game.geometry.vectors import UP, unit


def direction(chance):
    return unit(tuple(chance.gauss(0, 1) for _ in range(3)))


def test_a_turn_is_counter_clockwise():
    assert Rotation.about(UP, math.pi / 2).turn((1, 0, 0)) == pytest.approx((0, 1, 0))


@pytest.mark.parametrize("seed", range(10))
def test_turns_follow_one_another_undo_and_divide_evenly(seed):
    chance = random.Random(seed)
    first, second = (Rotation.about(direction(chance), chance.uniform(-6, 6)) for _ in range(2))
    point = direction(chance)
    assert first.then(second).turn(point) == pytest.approx(second.turn(first.turn(point)))
    assert first.inverse().turn(first.turn(point)) == pytest.approx(point)
    part = first.towards(second, 0.25)
    assert first.angle_to(part) == pytest.approx(first.angle_to(second) * 0.25)
    assert part.angle_to(second) == pytest.approx(first.angle_to(second) * 0.75)


@pytest.mark.parametrize("top", [UP, (0, 0, -1), unit((1, 2, 3))])
def test_standing_puts_one_direction_up_and_another_away(top):
    rotation = Rotation.standing(top, (1, 0, 0))
    assert rotation.turn(top) == pytest.approx(UP)
    x, y, _ = rotation.turn((1, 0, 0))
    assert x == pytest.approx(0)
    assert y > 0
