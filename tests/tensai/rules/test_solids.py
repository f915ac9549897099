"""The shipped solids, against real rotations of their corners."""

import hashlib
import itertools
import json
import math

import pytest

from game.geometry.vectors import add, cross, dot, subtract, times, unit
from game.tensai.rules.kinds import kind_of
from game.tensai.rules.position import Die
from game.tensai.rules.tipping import tipped

TIPS_AND_STEPS = {
    "d2": (8, {20.0}),
    "d4": (3, {10.4}),
    "d6": (4, {16.0}),
    "d8": (3, {10.6}),
    "d10": (4, {7.8, 16.0}),
    "d12": (5, {11.1}),
    "d20": (3, {7.6}),
    "d30": (4, {9.7}),
    "d6 plush": (4, {80.0}),
}
ROLLING = ["d4", "d6", "d8", "d10", "d12", "d20", "d30", "d100"]


def turned(vector, axis, angle):
    along = times(axis, dot(axis, vector) * (1 - math.cos(angle)))
    return add(add(times(vector, math.cos(angle)), times(cross(axis, vector), math.sin(angle))), along)


def reading(normals, face):
    """The roll when this face is underneath."""
    if len(normals) == 4:
        return face
    return min(range(len(normals)), key=lambda other: dot(normals[face], normals[other]))


def bearing(vector):
    return math.degrees(math.atan2(vector[1], vector[0]))


def same_angle(a, b):
    return abs((a - b + 180) % 360 - 180) < 0.002


def assert_silhouette(outline, corners):
    for x, y in outline:
        assert min(math.hypot(x - a, y - b) for a, b, _z in corners) < 0.003
    for (ax, ay), (bx, by) in itertools.pairwise((*outline, outline[0])):
        slack = -0.003 * math.hypot(bx - ax, by - ay)
        assert all((bx - ax) * (y - ay) - (by - ay) * (x - ax) > slack for x, y, _z in corners)


@pytest.mark.parametrize("name", ROLLING)
def test_every_tip_is_a_rotation_about_an_edge(library, name):
    kind = kind_of(name, library)
    solid, up = kind.solid, (0, 0, 1)
    faces = [set(face) for face in solid.faces]
    beside = [[n for n, other in enumerate(faces) if len(face & other) == 2] for face in faces]
    rolls = [reading(solid.normals, face) for face in range(len(faces))]
    for roll, rest in enumerate(kind.rests):
        before = Die("a1", 0, kind, roll, 0, 0, 37, rest.reach, 0)
        corners, normals = (
            [turned(it, up, math.radians(37)) for it in rest.rotation.turn_all(vectors)]
            for vectors in (solid.vertices, solid.normals)
        )
        under = rolls.index(roll)
        assert normals[under] == pytest.approx((0, 0, -1), abs=1e-6)
        assert same_angle(bearing(normals[min(beside[under], key=rolls.__getitem__)]), 37)
        assert_silhouette(before.outline, corners)
        assert sorted(tip.face_index for tip in rest.tips) == sorted(rolls[face] for face in beside[under])
        for tip in rest.tips:
            face = rolls.index(tip.face_index)
            pivot, end = (corners[n] for n in faces[under] & faces[face])
            axis = unit(subtract(end, pivot))
            axis = axis if dot(cross(axis, up), normals[face]) > 0 else times(axis, -1)
            angle = math.acos(-normals[face][2])
            *moved, centre = (
                add(pivot, turned(subtract(it, pivot), axis, angle)) for it in (*corners, (0, 0, 0))
            )
            assert all(moved[n][2] == pytest.approx(pivot[2], abs=1e-4) for n in faces[face])
            after = tipped(before, tip, 0)
            assert (after.x, after.y) == pytest.approx(centre[:2], abs=0.001)
            assert tip.step == pytest.approx(math.hypot(*centre[:2]), abs=1e-4)
            assert same_angle(37 + tip.bearing, bearing(centre))
            lowest = min(beside[face], key=rolls.__getitem__)
            assert same_angle(after.heading, bearing(turned(normals[lowest], axis, angle)))
            assert_silhouette(after.outline, moved)


def test_a_coin_steps_its_width_and_heads_the_way_it_went(library):
    kind = kind_of("d2", library)
    for roll, rest in enumerate(kind.rests):
        for n, tip in enumerate(rest.tips):
            after, way = tipped(Die("a1", 0, kind, roll, 0, 0, 10, rest.reach, 0), tip, 0), 10 + 45 * n
            centre = 20 * math.cos(math.radians(way)), 20 * math.sin(math.radians(way))
            assert (after.face_index, after.heading) == (1 - roll, way)
            assert (after.x, after.y) == pytest.approx(centre, abs=0.001)
            radius, angles = 10 / math.cos(math.pi / 8), [math.radians(32.5 + 45 * k) for k in range(8)]
            rim = [(after.x + radius * math.cos(a), after.y + radius * math.sin(a), 0) for a in angles]
            assert_silhouette(after.outline, rim)


@pytest.mark.parametrize("name", TIPS_AND_STEPS)
def test_tips_and_steps(library, name):
    for rest in kind_of(name, library).rests:
        assert (len(rest.tips), {round(tip.step, 1) for tip in rest.tips}) == TIPS_AND_STEPS[name]


def test_the_d100_has_five_to_seven_short_tips(library):
    rests = kind_of("d100", library).rests
    assert {len(rest.tips) for rest in rests} <= {5, 6, 7}
    assert all(7 < tip.step < 12 for rest in rests for tip in rest.tips)


@pytest.mark.parametrize("name", ROLLING[1:])
def test_opposite_faces_sum_to_one_more_than_their_count(library, name):
    normals = kind_of(name, library).solid.normals
    assert len(normals) == int(name[1:])
    assert [dot(a, b) for a, b in zip(normals, normals[::-1], strict=True)] == pytest.approx(
        [-1] * len(normals)
    )


def test_one_two_three_run_counter_clockwise(library):
    one, two, three = kind_of("d6", library).solid.normals[:3]
    assert dot(cross(one, two), three) > 0
    # A d4's numbers are at its corners, each opposite its face.
    d4 = kind_of("d4", library)
    one, two, three, four = (times(it, -1) for it in d4.rests[3].rotation.turn_all(d4.solid.normals))
    assert four == pytest.approx((0, 0, 1))
    assert cross(subtract(two, one), subtract(three, one))[2] > 0


def test_the_solids_never_change(library):
    """Records without a content block depend on every figure. Do not update this hash."""
    solids = [library.section("solids")[name] for name in ("d2", *ROLLING)]
    figures = [(it.size, it.faces, it.coin and (it.coin.sides, it.coin.thickness)) for it in solids]
    digest = hashlib.sha256(json.dumps(figures).encode()).hexdigest()
    assert digest == "22776f0e57f9c84bd8c343ed022cd3ebfac96b86f708ad1a022c5a8ab5c77d9d"
