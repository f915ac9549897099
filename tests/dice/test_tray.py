from itertools import combinations, groupby

import pygame
import pytest

from game.dice.drawing.look import Highlight
from game.dice.shape import shape_of
from game.dice.tray import Tray

RECT = pygame.Rect(20, 10, 340, 200)
VOID, ROLL = [4, 4, 4, 0, 1, 2], [0, 1, 2, 3, 4, 5]


@pytest.fixture
def tray(looks):
    return Tray([looks["d6"]] * 6, 1.7)


def shown(tray):
    return [shape_of(look.solid).showing(p.rotation) for look, p in zip(tray.looks, tray.poses, strict=True)]


def drawn(tray, marks=()):
    surface = pygame.Surface((380, 220))
    tray.draw(surface, RECT, marks)
    return surface


def test_faces_are_large_enough_to_be_buttons(tray):
    assert 47 < tray.figure(0, RECT).scale * 16 < 54


def test_a_void_roll_rests_to_be_read_and_is_thrown_again(tray):
    tray.throw([VOID, ROLL], 3)
    states, read = [], 0
    while tray.moving:
        states.append(tray.showing_void)
        read += tray.showing_void and all(pose.still for pose in tray.poses) and shown(tray) == VOID
        tray.update(0.02)
    assert [state for state, _ in groupby(states)] == [False, True, False]
    assert read * 0.02 >= 1
    assert shown(tray) == ROLL
    assert not tray.showing_void


def test_skipping_and_one_long_frame_end_where_watching_would(looks):
    watched, skipped, stalled = trays = [Tray([looks["d6"]] * 6, 1.7) for _ in range(3)]
    for tray in trays:
        tray.throw([VOID, VOID, ROLL], 8)
    while watched.moving:
        watched.update(0.1)
    skipped.skip()
    stalled.update(60)
    assert watched.poses == skipped.poses == stalled.poses
    assert not skipped.moving
    assert not stalled.moving


def test_laying_gives_the_same_places_for_the_same_seed(tray):
    tray.lay(ROLL, 5)
    first = tray.poses
    tray.lay(VOID, 6)
    assert tray.poses != first
    tray.lay(ROLL, 5)
    assert tray.poses == first
    assert not tray.moving


def test_gathering_starts_where_the_dice_lay_and_ends_in_neat_rows(tray):
    tray.lay(ROLL, 5)
    before = [tray.die_rect(index, RECT) for index in range(6)]
    tray.gather()
    tray.update(0.001)
    assert tray.moving
    assert all(box.inflate(4, 4).contains(tray.die_rect(i, RECT)) for i, box in enumerate(before))
    tray.skip()
    boxes = [tray.die_rect(index, RECT) for index in range(6)]
    assert len({box.top for box in boxes}) == 2
    assert not any(a.colliderect(b) for a, b in combinations(boxes, 2))
    tray.gather()
    assert not tray.moving


def test_nothing_is_drawn_outside_the_rect(tray):
    tray.throw([ROLL], 2)
    while tray.moving:
        tray.update(0.25)
        surface = drawn(tray, [Highlight.HELD] * 6)
        assert surface.get_clip() == surface.get_rect()
        surface.set_colorkey("black")
        assert surface.get_bounding_rect() == RECT


def test_every_mark_looks_different(tray):
    tray.lay(ROLL, 1)
    assert len({pygame.image.tobytes(drawn(tray, [mark]), "RGB") for mark in Highlight}) == len(Highlight)


def test_a_resting_tray_paints_nothing_again(tray, monkeypatch):
    tray.lay(ROLL, 1)
    first = pygame.image.tobytes(drawn(tray, list(Highlight)), "RGB")
    monkeypatch.delattr(pygame.image, "load")
    monkeypatch.delattr(pygame.transform, "smoothscale")
    tray.update(1)
    assert pygame.image.tobytes(drawn(tray, list(Highlight)), "RGB") == first


def test_a_picture_is_the_die_alone(tray):
    tray.lay(ROLL, 1)
    picture = tray.picture(3, 64)
    assert picture.size == (64, 64)
    assert picture.get_at((30, 28)) == (36, 0, 255, 255)
    assert picture.get_at((0, 0)).a == 0


@pytest.mark.parametrize("rolls", [[], [[0] * 5], [[0] * 5 + [6]], [ROLL, [-1] * 6]])
def test_a_roll_that_does_not_fit_the_dice_is_refused(tray, rolls):
    with pytest.raises(ValueError, match=r"roll|face"):
        tray.throw(rolls, 1)
    assert not tray.moving
