"""Dice in the hand and across the table. `tools.trials.throws` runs the first test a thousand times."""

import math
from itertools import pairwise

import pygame
import pytest

from game.dice.physics import Against
from game.dice.throw import Fling
from game.dice.tray import Tray
from tools.trials.throws import KINDS, try_throw

RECT, TABLE = pygame.Rect(930, 56, 336, 190), pygame.Rect(0, 48, 1280, 672)
ROLL = [0, 1, 2, 3, 4, 5]


@pytest.fixture
def tray(looks):
    return Tray([looks["d6"]] * 6, RECT.w / RECT.h)


def middle(tray):
    return pygame.Vector2(*map(sum, zip(*(die.spot for die in tray.figures(RECT, TABLE)), strict=True))) / 6


@pytest.mark.parametrize("seed", range(len(KINDS)), ids=KINDS)
def test_a_throw_of_any_kind_ends_well_within_two_seconds(seed):
    outcome = try_throw(seed)
    assert (outcome.faults, outcome.rests) == (set(), 1)
    assert outcome.seconds < 2


def test_a_hand_that_lags_behind_a_violent_flick_carries_no_die_over_the_edge():
    assert not try_throw(524).faults


def test_a_void_roll_lies_on_the_table_before_it_is_thrown_again():
    outcome = try_throw(3, voids=1)
    assert (outcome.faults, outcome.rests) == (set(), 2)


@pytest.mark.parametrize("way", [(1, 0), (-1, 0), (0, -1)])
def test_dice_go_the_way_of_the_flick_and_further_if_it_is_harder(tray, way):
    travels = []
    for speed in (0.5, 2):
        tray.hold((0.5, 0.5), size := tray.table_size(RECT, TABLE))
        for _ in range(3):
            tray.update(0.1)
        start = middle(tray)
        tray.throw([ROLL], 1, Fling((0.5, 0.5), (way[0] * speed, way[1] * speed)), ROLL, size)
        tray.update(0.15)
        travels.append(middle(tray) - start)
    assert all(travel.normalize().dot(way) > 0.9 for travel in travels)
    assert travels[1].length() > 1.5 * travels[0].length()


def test_dice_are_laid_out_again_to_fill_a_tray_of_another_shape(looks, tray):
    wide = Tray([looks["d6"]] * 6, 4)
    for it in (tray, wide):
        it.lay_sorted(ROLL, ROLL[::-1])
    wide.reshape(RECT.w / RECT.h)
    assert wide.figures(RECT) == tray.figures(RECT)


def test_held_dice_follow_the_hand_rattle_and_are_half_as_large_again(tray):
    in_tray, turned = tray.figure(0, RECT).scale, []
    tray.hold((0.3, 0.6), tray.table_size(RECT, TABLE))
    for _ in range(10):
        tray.update(0.1)
        turned.append(tray.poses[0].rotation)
    assert math.dist(middle(tray), (0.3 * 1280, 48 + 0.6 * 672)) < 50
    assert tray.figure(0, RECT, TABLE).scale == pytest.approx(1.5 * in_tray)
    assert sum(a.angle_to(b) for a, b in pairwise(turned)) > 2
    assert {knock.against for knock in tray.take_knocks()} == {Against.DIE}
    tray.put_back()
    tray.skip()
    assert not tray.on_table


def test_tumbling_dice_move_in_every_frame_and_are_never_drawn_more_than_a_frame_behind(tray):
    tray.throw([[0, 1, 2, 3, 4, 5]], 1, table=tray.table_size(RECT, TABLE))
    tray.update(0.5)
    for _ in range(6):
        before, drawn_before = tray.poses, tray.figures(RECT, TABLE)
        tray.update(1 / 60)
        drawn = tray.figures(RECT, TABLE)
        assert all(now.spot != then.spot for now, then in zip(drawn, drawn_before, strict=True))
        assert all(
            die.rotation in (now.rotation, then.rotation)
            for die, now, then in zip(drawn, tray.poses, before, strict=True)
        )
        assert sum(die.rotation == now.rotation for die, now in zip(drawn, tray.poses, strict=True)) == 3
    tray.update(1 / 30)
    assert [die.rotation for die in tray.figures(RECT, TABLE)] == [pose.rotation for pose in tray.poses]
