import math
from itertools import combinations

import pytest

from game.dice.scatter import plan_scatter
from game.dice.sector import Sector

HALF = Sector(140, 270, 180)


def scatter(looks, arena, count=8, frozen=(), seed=0, fling=None):
    """The dice at rest, once every promise about them is checked."""
    dice = [list(looks.values())[i % len(looks)] for i in range(count)]
    rolls = [i % 2 for i in range(count)]
    throw = plan_scatter(dice, rolls, [12] * count, arena, frozen, seed, fling)
    poses = throw.frames[-1]
    for look, roll, pose in zip(dice, rolls, poses, strict=True):
        assert pose.still
        assert pose.rotation.angle_to(look.shape.resting(roll, look.shape.twist(roll, pose.rotation))) < 1e-6
        for step in range(24):
            x, y = pose.x + 12 * math.cos(step * math.tau / 24), pose.y + 12 * math.sin(step * math.tau / 24)
            assert math.hypot(x, y) <= arena.radius
            assert abs(math.remainder(math.degrees(math.atan2(y, x)) - arena.middle, 360)) <= arena.span / 2
        assert all(math.dist((pose.x, pose.y), (x, y)) >= 12 + radius for x, y, radius in frozen)
    assert all(math.dist((a.x, a.y), (b.x, b.y)) >= 24 for a, b in combinations(poses, 2))
    return poses


@pytest.mark.parametrize(("span", "count"), [(90, 7), (120, 7), (180, 10), (270, 10), (360, 30)])
def test_dice_rest_in_their_sector_clear_of_everything(looks, span, count):
    assert len(scatter(looks, Sector(140, 30, span), count, [(70, 40, 15), (-50, 0, 30)], span)) == count


@pytest.mark.parametrize(
    "fling",
    [((0, 0), (0, 0)), ((1e9, 1e9), (1e300, -1e300)), ((0, -70), (math.inf, 0)), ((math.nan, 0), (0, 9))],
)
def test_any_fling_is_safe(looks, fling):
    assert len(scatter(looks, HALF, frozen=[(0, -70, 20)], fling=fling)) == 8


def test_dice_spread_out_and_face_every_way(looks):
    throws = [scatter(looks, HALF, seed=seed) for seed in range(4)]
    assert all(max(p.x for p in poses) - min(p.x for p in poses) > 140 for poses in throws)
    twists = [looks["d6"].shape.twist(0, poses[i].rotation) for poses in throws for i in (2, 6)]
    assert max(twists) - min(twists) > math.pi
    assert throws[0] == scatter(looks, HALF, seed=0)


def test_no_throw_where_there_is_no_room(looks):
    assert plan_scatter([looks["d6"]] * 9, [0] * 9, [12] * 9, Sector(40, 0, 90), [], 1) is None
