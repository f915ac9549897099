from game.geometry.outlines import bounds, hull, outward_normals

SQUARE = [(0, 0), (2, 0), (2, 2), (0, 2)]


def test_a_hull_drops_inner_repeated_and_in_line_points():
    assert hull([(1, 1), (1, 0), *reversed(SQUARE), (2, 2)]) == SQUARE


def test_bounds_and_normals_of_a_square():
    assert bounds(SQUARE) == (0, 0, 2, 2)
    assert outward_normals(SQUARE) == [(-1, 0), (0, -1), (1, 0), (0, 1)]
