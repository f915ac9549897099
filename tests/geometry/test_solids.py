import math
import random

import pytest

from game.geometry.solids import Solid, cube
from game.geometry.vectors import cross, dot, subtract


def scattered(seed, count):
    chance = random.Random(seed)
    normals = [tuple(chance.gauss(0, 1) for _ in range(3)) for _ in range(count // 2)]
    return Solid.from_planes(normals + [(-x, -y, -z) for x, y, z in normals], 5)


def test_a_cube_has_the_size_asked_for():
    solid = cube(16)
    assert (len(solid.vertices), len(solid.edges), len(solid.faces)) == (8, 12, 6)
    assert solid.inradius == 8
    assert solid.circumradius == pytest.approx(8 * math.sqrt(3))


def test_a_cube_is_numbered_like_a_western_die():
    solid = cube(1)
    assert [face + 1 + solid.opposite(face) + 1 for face in range(6)] == [7] * 6
    one, two, three = solid.normals[:3]
    assert dot(cross(one, two), three) == pytest.approx(1)


def test_faces_that_meet_four_at_a_corner_share_one_vertex():
    octahedron = Solid.from_planes([(x, y, z) for x in (1, -1) for y in (1, -1) for z in (1, -1)], 1)
    assert len(octahedron.vertices) == 6
    assert all(len(octahedron.neighbours(face)) == 3 for face in range(8))


def test_a_tetrahedron_has_no_opposite_faces():
    solid = Solid.from_planes([(1, 1, 1), (1, -1, -1), (-1, 1, -1), (-1, -1, 1)], 1)
    assert [solid.opposite(face) for face in range(4)] == [None] * 4
    assert solid.circumradius == pytest.approx(3)


@pytest.mark.parametrize(("seed", "count"), [(1, 8), (2, 20), (3, 30), (4, 100)])
def test_any_solid_is_closed_and_convex_with_faces_counter_clockwise(seed, count):
    solid = scattered(seed, count)
    assert len(solid.vertices) - len(solid.edges) + len(solid.faces) == 2
    for face, normal in enumerate(solid.normals):
        assert max(dot(vertex, normal) for vertex in solid.vertices) == pytest.approx(5)
        corners = solid.polygon(face)
        for i, corner in enumerate(corners):
            assert dot(corner, normal) == pytest.approx(5)
            bend = cross(subtract(corners[i - 1], corners[i - 2]), subtract(corner, corners[i - 1]))
            assert dot(bend, normal) > 0


def test_solids_are_values():
    assert {cube(2), cube(2), cube(3)} == {cube(3), cube(2)}


@pytest.mark.parametrize(
    ("normals", "distances", "complaint"),
    [
        (cube(1).normals[:3], 1, "four or more"),
        (cube(1).normals, 0, "above zero"),
        (cube(1).normals[:5], 1, "do not close"),
        ([*cube(1).normals, (1, 1, 1)], [1] * 6 + [9], "face 6 does not touch"),
        ([*cube(1).normals, (0, 0, 2)], 1, "same plane"),
        ([*cube(1).normals, (0, 0, 0)], 1, "no direction"),
    ],
)
def test_planes_that_make_no_solid_are_refused(normals, distances, complaint):
    with pytest.raises(ValueError, match=complaint):
        Solid.from_planes(normals, distances)
