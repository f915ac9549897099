import math
import random

import pygame
import pytest

from game.dice.drawing import svg
from game.dice.drawing.body import paint_die
from game.dice.drawing.look import Look
from game.dice.drawing.numerals import numeral
from game.dice.drawing.sprite import DieSprite, die_picture, draw_dice, resting_pose
from game.dice.pose import project
from game.dice.shape import shape_of
from game.geometry.rotations import Rotation
from game.geometry.solids import cube


def pixels_of(surface, colour, slack=4):
    return pygame.mask.from_threshold(surface, colour, (slack, slack, slack, 255))


@pytest.mark.parametrize("kind", ["d2", "d4", "d6", "d20"])
def test_only_the_rolled_face_is_drawn_at_full_strength(looks, kind):
    look = looks[kind]
    rolls = [face for face, art in enumerate(look.faces) if art]
    for roll in rolls:
        surface = pygame.Surface((160, 160))
        pose = resting_pose(look, roll, twist=0.3)
        draw_dice(surface, [DieSprite(look, pose.rotation, (80, 80), 5, focus=pose.focus, still=pose.still)])

        strong = [face for face in rolls if pixels_of(surface, (face * 12, 0, 255), 6).count() > 20]
        assert strong == [roll]


@pytest.mark.parametrize("fine", [True, False])
def test_a_slanting_picture_is_neither_mirrored_nor_turned(fine):
    spots = {"#ff0000": (-0.5, 0.5), "#00ff00": (0.5, 0.5), "#0000ff": (-0.5, -0.5)}
    art = "".join(
        f'<circle cx="{48 + 48 * x}" cy="{48 - 48 * y}" r="16" fill="{colour}"/>'
        for colour, (x, y) in spots.items()
    )
    look, chance = Look(cube(16), "#ffffff", (art, "", "", "", "", "")), random.Random(1)
    label = shape_of(look.solid).labels[0]
    for _ in range(12):
        tilt = Rotation.about((chance.gauss(0, 1), chance.gauss(0, 1), 0), 0.7)
        rotation = Rotation.about((0, 0, 1), chance.uniform(0, math.tau)).then(tilt)
        picture = paint_die(look, rotation, 6, 0, fine=fine)
        for colour, (x, y) in spots.items():
            point = tuple(
                c + x * r + y * u for c, r, u in zip(label.centre, label.right, label.up, strict=True)
            )
            [expected] = project([rotation.turn(point)], 6, picture.get_rect().center)
            assert math.dist(pixels_of(picture, colour, 120).centroid(), expected) < 3


@pytest.mark.parametrize("kind", ["d2", "d4", "d6", "d20"])
@pytest.mark.parametrize("scale", [0.2, 4])
def test_a_die_fills_its_bounds_at_any_pose(looks, kind, scale):
    chance = random.Random(kind)
    for turn in range(16):
        rotation = Rotation.about(tuple(chance.gauss(0, 1) for _ in range(3)), chance.uniform(0, math.tau))
        picture = paint_die(looks[kind], rotation, scale, 0, fine=turn % 4 == 0)
        _, box = DieSprite(looks[kind], rotation, (0, 0), scale).placed()
        assert picture.get_bounding_rect(40).size == pytest.approx(box.size, abs=2)


def test_a_picture_of_any_size_is_square(looks):
    assert [die_picture(looks["d6"], Rotation(), size).size for size in (1, 300)] == [(1, 1), (300, 300)]


def test_a_look_needs_a_picture_for_each_face():
    with pytest.raises(ValueError, match="5 pictures"):
        Look(cube(1), "#ffffff", ("",) * 5)


@pytest.mark.parametrize("text", [*"0123456789", "6.", "1/4", "20"])
def test_a_numeral_is_centred_and_as_high_as_asked(text):
    ink = svg.render(numeral(text, "#000", centre=(50, 40), height=50), (96, 96)).get_bounding_rect(128)
    assert ink.center == pytest.approx((50, 40), abs=2)
    assert ink.height == pytest.approx(50, abs=2)


def test_a_long_numeral_shrinks_to_fit():
    assert svg.render(numeral("1000", "#000"), (200, 96)).get_bounding_rect().right < 96


def test_a_letter_is_no_numeral():
    with pytest.raises(ValueError, match="'x'"):
        numeral("1x", "#000")
