import itertools
import random
from dataclasses import replace

import numpy as np
import pygame
import pytest

from game.dice.drawing.body import paint_die
from game.dice.drawing.look import Look
from game.dice.drawing.materials import MATERIALS
from game.drawing import finishes
from game.drawing.finishes import FINISHES
from game.dungeon.play.table.die_looks import looks as dungeon_looks
from game.dungeon.rules.rulebook import book_of
from game.geometry.rotations import Rotation
from game.geometry.solids import cube
from game.tensai.rules.kinds import kind_of
from game.tensai.table.die_looks import SIDE_COLOURS, look_of
from game.tensai.table.felt import FELT
from tools.screenshots.colour_blind import SIGHTS, seen_with

TILT = Rotation.about((1, 0.6, 0.3), 0.8)


@pytest.fixture
def book(library):
    return book_of(library, next(iter(library.ids("dungeons"))))


def painted(look, still, reach=24, upright=False):
    rotation = look.shape.resting(2, 0.3)
    rotation = rotation if still else rotation.then(TILT)
    return paint_die(look, rotation, reach / look.shape.reach, float(still), fine=still, upright=upright)


def on_felt(die, sight=None):
    table = pygame.Surface(die.size)
    table.fill(FELT)
    table.blit(die)
    return pygame.surfarray.array3d(seen_with(sight, table) if sight else table).astype(float)


def body_of(die):
    return pygame.surfarray.array_alpha(die) > 128


def luminance(colours):
    stored = colours / 255
    return np.where(stored <= 0.04045, stored / 12.92, ((stored + 0.055) / 1.055) ** 2.4) @ (
        0.2126,
        0.7152,
        0.0722,
    )


def contrast(a, b):
    return (np.maximum(a, b) + 0.05) / (np.minimum(a, b) + 0.05)


def bare(look):
    return replace(look, faces=("",) * len(look.faces), headlines=())


@pytest.mark.parametrize("finish", FINISHES)
def test_white_dice_stay_light_and_black_dice_dark_to_every_eye(book, finish):
    white, *_others, black = dungeon_looks(book, finish)
    for still, sight in itertools.product((True, False), SIGHTS):
        dice = [painted(bare(look), still) for look in (white, black)]
        light, dark = (np.median(luminance(on_felt(die, sight))[body_of(die)]) for die in dice)
        assert contrast(light, dark) > 4.5


@pytest.mark.parametrize("finish", FINISHES)
def test_a_packs_colour_keeps_its_hue(finish):
    for colour in ("#b03030", "#3050c0", "#309040"):
        die = painted(Look(cube(16), colour, ("",) * 6, finish), True)
        seen = pygame.Color(np.median(on_felt(die)[body_of(die)], axis=0).astype(int).tolist())
        assert abs((seen.hsva[0] - pygame.Color(colour).hsva[0] + 180) % 360 - 180) < 25
        assert seen.hsva[1] > 30


def standing_out(look, roll):
    """Return, for each sight, the contrast with its ground that a quarter of a face's picture reaches."""
    rotation, scale = look.shape.resting(roll), 32 / look.shape.reach
    alone = replace(look, faces=tuple(art if at == roll else "" for at, art in enumerate(look.faces)))
    die, ground = (paint_die(one, rotation, scale, 1, fine=True) for one in (alone, bare(look)))
    picture = np.abs(on_felt(die) - on_felt(ground)).sum(axis=2) > 0
    contrasts = [
        contrast(luminance(on_felt(die, sight)), luminance(on_felt(ground, sight))) for sight in SIGHTS
    ]
    return np.array([np.percentile(each[picture], 75) for each in contrasts])


@pytest.mark.parametrize("finish", FINISHES)
def test_the_dungeons_pictures_stand_out_to_every_eye(book, finish):
    dice = dungeon_looks(book, finish)
    # The dark helmet and hood limit the black dice, on plain ebony as much as on any pattern.
    for die, least in ((dice[0], 4), (dice[-1], 2)):
        assert min(standing_out(die, roll).min() for roll in range(6)) > least


@pytest.mark.parametrize("still", [True, False])
def test_any_two_finishes_differ_plainly(book, still):
    for die in (0, -1):
        dice = [painted(bare(dungeon_looks(book, finish)[die]), still) for finish in FINISHES]
        for a, b in itertools.combinations(dice, 2):
            assert np.linalg.norm(on_felt(a) - on_felt(b), axis=2)[body_of(a)].mean() > 20


@pytest.mark.parametrize("finish", ["marble", "wood", "stone", "metal"])
def test_the_pattern_turns_with_a_moving_die(finish):
    look = Look(cube(16), "#f3ead3", ("",) * 6, finish)
    tops = []
    for twist in (0, np.pi / 2):
        die = paint_die(look, look.shape.resting(0, twist), 4, 0, fine=False)
        x, y = die.width // 2 - 5, die.height // 2 - 8  # The view leans, so the top is off centre.
        tops.append(on_felt(die).sum(axis=2)[x - 20 : x + 20, y - 20 : y + 20])
    turned, unturned = (np.corrcoef(np.rot90(tops[0], k).ravel(), tops[1].ravel())[0, 1] for k in (-1, 0))
    assert turned > max(unturned + 0.3, 0.3)


@pytest.mark.parametrize("material", MATERIALS)
def test_every_material_is_painted_at_any_pose_and_size(looks, material):
    chance = random.Random(material)
    for turn in range(48):
        look = bare(chance.choice(list(looks.values())))
        body, edges = chance.choice(("#ffffff", "#000000", "#ff0000")), chance.choice(("", "#ffffff"))
        look = replace(look, finish=material, body=body, edges=edges)
        rotation = Rotation.about(tuple(chance.gauss(0, 1) for _ in range(3)), chance.uniform(0, 6.3))
        die = paint_die(look, rotation, chance.uniform(1, 12) / look.shape.reach, 0, fine=turn % 8 == 0)
        assert die.get_bounding_rect()


TENSAI_DICE = [
    *itertools.product(("d6", "d20"), FINISHES),
    *((text, "ivory") for text in ("d6 brass", "d20 brass", "d6 doubled", "d12 doubled", "d6 plush")),
]


@pytest.mark.parametrize(("text", "finish"), TENSAI_DICE)
def test_a_tensai_die_shows_its_side_moving_or_not(library, text, finish):
    hues = np.array([pygame.Color(colour).hsva[0] for colour in SIDE_COLOURS])
    for side, still in itertools.product(range(4), (True, False)):
        die = painted(look_of(kind_of(text, library), side, finish), still, upright=True)
        pixels = [pygame.Color(pixel).hsva for pixel in on_felt(die)[body_of(die)][::3].astype(int).tolist()]
        own = [abs((hue - hues[side] + 180) % 360 - 180) < 15 and rich > 35 for hue, rich, *_rest in pixels]
        assert np.mean(own) > 0.15


@pytest.mark.parametrize(("text", "finish"), TENSAI_DICE)
def test_a_tensai_number_stands_out_from_what_touches_it_to_every_eye(library, text, finish):
    for side in range(4):
        look = look_of(kind_of(text, library), side, finish)
        ink = look.headlines[2].split('stroke="')[-1][:7]
        # The number alone, painted in a colour that no die has, says where its pixels are.
        marked = replace(look, headlines=tuple(art.replace(ink, "#00ff00") for art in look.headlines))
        green = on_felt(painted(marked, True, 40, upright=True))
        number = (green[..., 1] > 240) & (green[..., 0] < 20)
        near = [np.roll(number, (x, y), (0, 1)) for x in range(-2, 3) for y in range(-2, 3)]
        beside = np.any(near, axis=0) & ~np.any([near[at] for at in (7, 11, 12, 13, 17)], axis=0)
        die = painted(look, True, 40, upright=True)
        for sight in SIGHTS:
            seen = luminance(on_felt(die, sight))
            assert np.percentile(contrast(np.median(seen[number]), seen[beside]), 10) > 4.5


@pytest.mark.parametrize("text", ["d6 brass", "d8 doubled", "d6 plush", "d6 blank"])
def test_a_special_die_is_the_same_in_every_finish_and_like_no_plain_die(library, text):
    kind, plain = kind_of(text, library), kind_of(text.split()[0], library)
    for side in range(4):
        [special] = {look_of(kind, side, finish) for finish in FINISHES}
        die = painted(special, True, upright=True)
        for finish in FINISHES:
            other = pygame.transform.scale(
                painted(look_of(plain, side, finish), True, upright=True), die.size
            )
            assert np.linalg.norm(on_felt(die) - on_felt(other), axis=2)[body_of(die)].mean() > 30


def test_both_games_use_the_finish_in_the_settings(driver, library, book):
    try:
        for stored, finish in (("wood", "wood"), ("of a later release", "ivory")):
            driver.app.preferences.change(finish=stored)
            dice = [*dungeon_looks(book), look_of(kind_of("d6", library), 0)]
            assert {die.finish for die in dice} == {finish}
    finally:
        finishes.choose_finish("ivory")
