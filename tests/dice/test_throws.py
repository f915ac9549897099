"""What must hold in every throw, whatever the dice, the tray and the fling."""

import math
import os
import random
from itertools import combinations, pairwise

import pygame
import pytest

from game.dice import throw
from game.dice.drawing.empty_tray import felt_rect
from game.dice.physics import Against
from game.dice.shape import shape_of
from game.dice.throw import Fling
from game.dice.tray import Tray
from game.geometry.vectors import UP, dot
from tools.trials.throws import gap

# For a longer search, set THROW_SEEDS to 100 or more.
SEEDS = int(os.environ.get("THROW_SEEDS", "1"))
FLINGS = [
    None,
    Fling((0.5, 0.5), (0, 0)),
    Fling((0.2, 0.6), (3, -1)),
    Fling((0.1, 0.5), (1e6, 1e4)),
    Fling((0.5, 0.5), (0.2, 0.1)),
    Fling((0, 0), (-9, -9)),
    Fling((1, 1), (0, 40)),
    Fling((1.7, -3), (-2, 5)),
]
HANDS = {
    "six cubes": (["d6"] * 6, 1.7),
    "narrow": (["d6"] * 6, 1.4),
    "wide": (["d6"] * 6, 2.2),
    "mixed": (["d2", "d4", "d20", "d6", "d4"], 1.7),
    "one": (["d20"], 1.0),
}


def any_roll(tray, chance):
    return [chance.choice([face for face, art in enumerate(look.faces) if art]) for look in tray.looks]


def assert_rests_well(tray, roll, aspect):
    for pose, look, face in zip(tray.poses, tray.looks, roll, strict=True):
        normal = pose.rotation.turn(look.solid.normals[face])
        assert normal[2] == pytest.approx(-1 if look.solid.opposite(face) is None else 1)
        assert pose.still
        assert pose.rotation.angle_to(shape_of(look.solid).resting(face)) < math.radians(35)
    for drawn_aspect in (aspect, 1.4, 2.2):
        rect = pygame.Rect(7, 9, 300 * drawn_aspect, 300)
        figures = [tray.figure(index, rect) for index in range(len(roll))]
        assert all(felt_rect(rect).contains(figure.placed()[1]) for figure in figures)
        assert all(gap(a, b) > 0 for a, b in combinations(figures, 2))


@pytest.mark.parametrize("fling", FLINGS, ids=str)
@pytest.mark.parametrize("hand", HANDS)
def test_a_throw_is_smooth_stays_inside_and_ends_on_the_roll(looks, hand, fling):
    kinds, aspect = HANDS[hand]
    tray, rect = Tray([looks[kind] for kind in kinds], aspect), pygame.Rect(7, 9, 300 * aspect, 300)
    chance = random.Random(f"{hand} {fling}")
    for _ in range(SEEDS):
        roll = any_roll(tray, chance)
        tray.throw([roll], chance.getrandbits(32), fling)
        frames = [tray.poses]
        while tray.moving:
            tray.update(1 / 60)
            frames.append(tray.poses)
            assert all(rect.contains(tray.die_rect(index, rect)) for index in range(len(roll)))
        assert 1.2 < len(frames) / 60 < 2
        for look, poses in zip(tray.looks, zip(*frames, strict=True), strict=True):
            shape = shape_of(look.solid)
            turns = [before.rotation.angle_to(now.rotation) for before, now in pairwise(poses)]
            assert max(turns) < 0.4
            assert sum(turns) > 2 * math.pi
            assert all(math.dist((a.x, a.y), (b.x, b.y)) < 16 for a, b in pairwise(poses))
            # It never waits tilted: whenever it is not turning, it lies flat.
            for pose, turned in zip(poses[1:], pairwise(turns), strict=False):
                if max(turned) < 0.002:
                    top = pose.rotation.turn(shape.tops[shape.showing(pose.rotation)])
                    assert dot(top, UP) > 0.999
        assert_rests_well(tray, roll, aspect)


@pytest.mark.parametrize("fling", FLINGS, ids=str)
def test_dice_spread_over_the_tray(looks, fling):
    tray, rect, chance = Tray([looks["d6"]] * 6, 1.7), pygame.Rect(0, 0, 340, 200), random.Random(str(fling))
    for _ in range(8 * SEEDS):
        roll = any_roll(tray, chance)
        tray.throw([roll], chance.getrandbits(32), fling)
        tray.skip()
        assert_rests_well(tray, roll, 1.7)
        boxes = [tray.die_rect(index, rect) for index in range(6)]
        covered = boxes[0].unionall(boxes)
        assert covered.width > rect.width * 0.5
        assert covered.height > rect.height * 0.55
        assert abs(sum(box.centerx for box in boxes) / 6 - rect.centerx) < rect.width * 0.2


def test_dice_go_the_way_they_are_flung(looks):
    tray = Tray([looks["d6"]] * 2, 1.7)
    tray.throw([[0, 0]], 1, Fling((0.1, 0.9), (3, -3)))
    tray.update(0.23)
    before = tray.poses
    tray.update(0.05)
    assert all(a.x < 0 and b.x > a.x and b.y > a.y for a, b in zip(before, tray.poses, strict=True))


def test_knocks_are_heard_once_and_in_order(looks):
    tray = Tray([looks["d6"]] * 6, 1.7)
    tray.throw([[0] * 6], 1)
    knocks = []
    while tray.moving:
        tray.update(0.03)
        knocks += tray.take_knocks()
    assert {knock.against for knock in knocks} == set(Against)
    assert all(0 < knock.strength <= 1 and 0 <= knock.die < 6 for knock in knocks)
    assert all(a.time <= b.time for a, b in pairwise(knocks))
    assert len(set(knocks)) == len(knocks)


def test_dice_that_keep_jamming_end_in_rows(looks, monkeypatch):
    real = throw.run_throw
    monkeypatch.setattr(throw, "run_throw", lambda *a: throw.replace(real(*a), settled=False))
    tray = Tray([looks["d6"]] * 6, 1.7)
    tray.lay([0, 1, 2, 3, 4, 5], 1)
    assert len({round(pose.y, 6) for pose in tray.poses}) == 2
    assert_rests_well(tray, [0, 1, 2, 3, 4, 5], 1.7)
