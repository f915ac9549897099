import random
from dataclasses import replace

import pygame
import pytest

from game.dice.drawing import sprite
from game.dice.drawing.look import Highlight
from game.dice.drawing.sprite import DieSprite, covered, draw_dice
from game.drawing.picture_cache import PictureCache
from game.geometry.rotations import Rotation
from game.tensai.rules.kinds import kind_of
from game.tensai.table.die_looks import look_of


@pytest.mark.parametrize("text", ["d2", "d4 doubled", "d6", "d6 fraction", "d6 plush", "d20 brass"])
def test_the_value_is_upright_at_any_heading(library, text):
    # A coin's ring is in the numeral's ink, and does turn.
    look = replace(look_of(kind_of(text, library), 0), trim="")
    inks = []
    for twist in (0, 2, -3):
        surface = pygame.Surface((200, 200))
        rotation = look.shape.resting(1, twist)
        draw_dice(surface, [DieSprite(look, rotation, (100, 100), 70 / look.shape.reach, upright=True)])
        ink = look.faces[1].split('stroke="')[-1][:7]
        inks.append(pygame.mask.from_threshold(surface, ink, (8, 8, 8)))
    assert all(ink.overlap_area(inks[0], (0, 0)) > 0.8 * inks[0].count() > 0 for ink in inks)


def test_a_crowded_table_is_painted_once_even_when_zoomed(looks, monkeypatch):
    look, marks = looks["d6"], list(Highlight)
    figures = [DieSprite(look, look.shape.resting(0, i), (50, 50), 1, mark=marks[i % 5]) for i in range(130)]
    surface = pygame.Surface((100, 100))
    draw_dice(surface, figures)
    covered = pygame.mask.from_threshold(surface, "black", (9, 9, 9)).count()
    for painter in ("paint_die", "paint_shadow", "paint_glow"):
        monkeypatch.setattr(sprite, painter, None)
    draw_dice(surface, figures, zoom=2)
    assert pygame.mask.from_threshold(surface, "black", (9, 9, 9)).count() < covered


def test_the_picture_longest_unused_is_dropped():
    keep = PictureCache(200, lambda picture: picture.width * picture.height)

    def get(key):
        return keep.get(key, lambda: pygame.Surface((10, 10), pygame.SRCALPHA))

    first, second = get(1), get(2)
    get(1)
    get(3)
    assert get(1) is first
    assert get(2) is not second


def test_more_than_a_window_of_dice_is_kept_only_while_they_are_drawn(looks, monkeypatch):
    look, surface, painted, paint = looks["d6"], pygame.Surface((100, 100)), [], sprite.paint_die
    monkeypatch.setattr(sprite, "paint_die", lambda *given, **how: painted.append(1) or paint(*given, **how))
    figures = [DieSprite(look, look.shape.resting(1, i), (50, 50), 1) for i in range(60)]
    for drawn in (figures, [], figures):
        draw_dice(surface, drawn)
    assert len(painted) == 60
    for drawn in ([], [], [], [], figures):
        draw_dice(surface, drawn)
    assert len(painted) > 60


@pytest.mark.parametrize("kind", ["d2", "d4", "d6", "d20"])
def test_nothing_is_drawn_outside_what_a_die_covers(looks, kind):
    chance, look = random.Random(kind), looks[kind]
    for mark in [*Highlight] * 2:
        rotation = Rotation.about(tuple(chance.gauss(0, 1) for _ in range(3)), chance.uniform(0, 6))
        scale, lift = chance.uniform(10, 110) / look.shape.reach, chance.uniform(0, 3) * look.shape.reach
        die = DieSprite(look, rotation, (350.4, 350.7), scale, lift, focus=0, mark=mark, still=False)
        surface = pygame.Surface((700, 700), pygame.SRCALPHA)
        draw_dice(surface, [die])
        assert covered([die])[0].contains(surface.get_bounding_rect())


def test_a_large_moving_die_is_painted_smaller_but_keeps_its_size(looks, monkeypatch):
    look, scales, paint = looks["d6"], [], sprite.paint_die
    monkeypatch.setattr(sprite, "paint_die", lambda *die, **how: scales.append(die[2]) or paint(*die, **how))
    scale, surface = 130 / look.shape.reach, pygame.Surface((1200, 1200), pygame.SRCALPHA)
    tumbling = DieSprite(look, Rotation.about((1, 2, 3), 1), (300, 300), scale, focus=0, still=False)
    draw_dice(surface, [tumbling], floor=pygame.Rect(0, 0, 1, 1))
    assert scales[0] < 0.6 * scale
    assert tuple(surface.get_bounding_rect(128)) == pytest.approx(tuple(tumbling.placed()[1]), abs=3)


def test_large_dice_that_pause_are_painted_sharply_and_once(looks, monkeypatch):
    look, scales, paint = looks["d6"], [], sprite.paint_die
    monkeypatch.setattr(sprite, "paint_die", lambda *die, **how: scales.append(die[2]) or paint(*die, **how))
    scale, surface = 130 / look.shape.reach, pygame.Surface((2880, 1800))
    lying = [DieSprite(look, look.shape.resting(i), (300, 300), scale, still=False) for i in range(6)]
    for _frame in range(3):
        draw_dice(surface, lying)
    assert scales == [scale] * 6
