"""Tables of any convex shape, with things standing on them."""

import itertools
import math
import random

import pytest
from msgspec.structs import replace

from game import api
from game.bots.bot_turns import play_out
from game.packs.problems import BadFile
from game.playthrough.library import load_library, shipped_library
from game.playthrough.playthrough import Playthrough
from game.playthrough.records import RecordWriter
from game.rules.players import Player
from game.rules.protocol import IllegalMove
from game.rules.setups import Refused
from game.tensai.descriptor import TENSAI
from game.tensai.new_game import from_keywords, preset_army_setup
from game.tensai.play.scatter_throw import throw_next_dice
from game.tensai.rules import tipping
from game.tensai.rules.events import Struck
from game.tensai.rules.field import Field
from game.tensai.rules.schema import FIELDS
from tests.geometry import measures
from tests.helpers import AKI, from_text, line_of, new_tensai, play, play_randomly, texts
from tests.tensai.rules.staging import EAST, NORTH, WEST, box, die, stage, way

SQUARE = "[[-200, -200], [200, -200], [200, 200], [-200, 200]]"
SHIPPED = list(shipped_library()[FIELDS])


@pytest.fixture
def yard(write):
    """A library with the field `yard`, on which a wall stands between these two x."""

    def load(left, right, corners=SQUARE):
        wall = f"[[{left}, -30], [{right}, -30], [{right}, 30], [{left}, 30]]"
        field = f"{{name: Yard, corners: {corners}, things: [{{corners: {wall}}}]}}"
        return load_library([write(f"format: 1\nfields:\n  yard: {field}\n")])

    return load


def assert_on_field(book, dice):
    field = book.field
    for it in dice:
        for x, y in it.outline:
            for (ax, ay), (bx, by) in itertools.pairwise([*field.corners, *field.corners[:1]]):
                assert (bx - ax) * (y - ay) - (by - ay) * (x - ax) >= -0.051 * math.hypot(bx - ax, by - ay)
            assert math.hypot(x, y) <= field.radius + 0.1
        assert all(measures.depth(it.outline, thing.corners) <= 0.051 for thing in field.space.things)


def test_a_thing_blocks_a_tip(yard):
    game = stage(yard(20, 40), ["1 0 0"], [], field="yard")
    assert way(game, "a1", WEST) and not way(game, "a1", EAST)
    east = next(it for it in die(game, "a1").rest.tips if round(it.bearing) % 360 == EAST)
    with pytest.raises(IllegalMove, match="Something on the table is in the way"):
        play(game, f"tip a1 {east.face_index + 1}")


@pytest.mark.parametrize(("left", "pushes"), [(38, False), (41, True)])
def test_an_enemy_cannot_be_pushed_into_a_thing(yard, left, pushes):
    game = stage(yard(left, 60), ["1 0 0"], ["6 27 0"], field="yard")
    assert bool(way(game, "a1", EAST)) == pushes


@pytest.mark.parametrize(("left", "shoves"), [(38, False), (41, True)])
def test_a_thing_stops_a_shove(yard, left, shoves):
    game = stage(yard(left, 60), ["1 0 0: d6 brass", *box(0, 0)], [], field="yard")
    assert way(game, "a1", NORTH) and bool(way(game, "a1", EAST)) == shoves


@pytest.mark.parametrize(("left", "leaps"), [(26, False), (60, True)])
def test_a_leap_does_not_end_on_a_thing(yard, left, leaps):
    ring = [f"6 {x} {y}" for x, y in ((16.5, 0), (0, 16.5), (-16.5, 0), (0, -16.5))]
    game = stage(yard(left, left + 4), ["1 0 0", *ring], [], field="yard")
    ways = tipping.landings(game.engine.book, game.position.dice, die(game, "a1"), 1, immortal=True)
    assert {it.over for it in ways} == {"a3", "a4", "a5", *(["a2"] if leaps else [])}


def test_nothing_passes_through_a_thin_thing(yard):
    game = stage(yard(20, 24), ["1 0 0"], [], field="yard")
    start = die(game, "a1")
    assert tipping.meets_thing(game.engine.book, start, replace(start, x=50))
    assert not tipping.meets_thing(game.engine.book, start, replace(start, x=-50))


def test_a_straight_wall_blocks_a_tip_and_a_corner_is_on_the_table(yard):
    game = stage(yard(20, 40), ["1 188 188"], [], field="yard")
    assert way(game, "a1", WEST) and not way(game, "a1", EAST) and not way(game, "a1", NORTH)


def test_a_die_cannot_be_placed_on_a_thing(yard):
    with pytest.raises(IllegalMove, match="would lie on something"):
        stage(yard(-5, 5), ["1 0 0"], [], field="yard")


def test_corners_may_come_in_any_order_and_from_any_origin(yard):
    field = Field(
        yard(120, 140, "[[0, -100], [300, 100], [300, -100], [0, 100], [150, 100]]")[FIELDS]["yard"]
    )
    assert sorted(field.corners) == [(-150, -100), (-150, 100), (150, -100), (150, 100)]
    assert field.space.things[0].middle == (-20, 0)


def test_the_way_round_a_thing_is_longer_than_the_straight_one(yard):
    field = Field(yard(-10, 10)[FIELDS]["yard"])
    assert field.distance((-50, 50), (50, 50)) == 100
    assert field.distance((-50, 0), (50, 0)) == pytest.approx(2 * math.hypot(28, 42) + 44)


def test_bots_go_round_what_stands_between_them(yard):
    game = stage(yard(-10, 10), ["1 -25 0", "1 -25 20"], ["1 25 0", "1 25 20"], size=2, field="yard")
    bots = tuple(replace(side, bot="normal") for side in game.setup.players)
    played = Playthrough(TENSAI, replace(game.setup, players=bots), game.library, 1)
    for step in game.steps:
        played.play(step.move)
    play_out(played)
    assert any(isinstance(event, Struck) for step in played.steps for event in step.events)


@pytest.mark.parametrize(
    ("field", "cause"),
    [
        ("{name: A}", "either 'across'"),
        (f"{{name: A, across: 200, corners: {SQUARE}}}", "either 'across'"),
        ("{name: A, corners: [[0, 0], [100, 0], [200, 0]]}", "enclose too little"),
        ("{name: A, corners: [[0, 0], [200, 0], [60, 60], [0, 200]]}", r"\[60, 60\] makes a dent"),
        ("{name: A, corners: [[-2000, 0], [2000, 0], [0, 900]]}", "at most 2000 mm"),
        ("{name: A, across: 200, things: [{across: 20, at: [150, 0]}]}", "off the table"),
        ("{name: A, across: 200, things: [{look: mug}]}", "either 'across'"),
    ],
)
def test_a_field_that_makes_no_sense_is_refused_at_its_line(write, field, cause):
    text = f"format: 1\nfields:\n  odd: {field}\n"
    with pytest.raises(BadFile, match=cause) as refused:
        load_library([write(text)])
    assert refused.value.problems[0].line == line_of(text, "odd")


def test_a_plush_die_fits_on_every_field_and_the_record_says_how(library):
    for field in library.ids("fields"):
        setup = preset_army_setup(library, [AKI] * 2, "curiosities", field)
        assert (setup.options.field_scale > 1) == (field != "dice-box")
        game = Playthrough(TENSAI, setup, library, 1)
        while game.turn is None and not game.result:
            game.play(game.draw())
    again = from_text(RecordWriter(game).text(), library)
    assert (again.setup, again.position) == (setup, game.position)


def test_a_field_that_cannot_hold_the_armies_is_refused_with_the_reason(library):
    with pytest.raises(Refused, match="Tea Tray is too small for these dice: there is no room for a d100"):
        new_tensai(library, [["d100"] * 20] * 2, field="tea-tray")
    with pytest.raises(Refused, match="tea-tray"):
        preset_army_setup(library, [AKI] * 2, "battle", "tea-trey")


def test_a_record_carries_its_field(yard):
    game = play_randomly(new_tensai(yard(20, 40), [["d6"] * 3] * 2, field="yard", beat_limit=5))
    assert texts(from_text(RecordWriter(game).text(), shipped_library())) == texts(game)


def test_programs_can_name_a_field(inkdice, tmp_path):
    flags = "--players", "normal,normal", "--army", "skirmish", "--games", 1, "--field"
    assert [inkdice("simulate", "tensai", *flags, field).status for field in ("Dice-Box", "no")] == [0, 2]
    api.new_game("tensai", seed=1, field="Dice-Box").save(tmp_path / "game.yaml")
    assert "field: dice-box" in (tmp_path / "game.yaml").read_text("utf-8")


@pytest.mark.parametrize("field", SHIPPED)
def test_a_thrown_army_comes_to_rest_on_free_felt(library, field):
    game = Playthrough(TENSAI, preset_army_setup(library, [AKI] * 2, "duel", field), library, 3)
    for _side in range(2):
        places, motion = throw_next_dice(game, game.engine.book, None)
        assert motion
        for place in places:
            game.play(place)
    assert_on_field(game.engine.book, game.position.dice)


@pytest.mark.parametrize("field", SHIPPED)
def test_the_usual_armies_fit_every_shipped_field(library, field):
    for army, sides in (("battle", 2), ("brawl", 3), ("brawl", 4), ("duel", 2)):
        setup = preset_army_setup(library, [Player(name="A")] * sides, army, field)
        assert setup.options.field == field


@pytest.mark.parametrize("seed", range(10))
def test_random_games_on_random_fields_stay_tidy_end_and_replay(write, seed):
    generator = random.Random(seed)

    def corners(count, radius):
        turns = [math.tau * (n + 0.4 * generator.random()) / count for n in range(count)]
        return [[round(radius * math.cos(it), 1), round(radius * math.sin(it), 1)] for it in turns]

    shapes = [f"across: {generator.randint(8, 30)}", *(f"corners: {corners(n, 16)}" for n in (3, 4))]
    things = ", ".join(f"{{{it}, at: {at}}}" for it, at in zip(shapes, corners(3, 40), strict=True))
    table = f"corners: {corners(3 + seed % 5, 125)}" if seed % 4 else "across: 190"
    library = load_library([write(f"format: 1\nfields:\n  any: {{name: Any, {table}, things: [{things}]}}")])
    armies = [["d4", "d6 brass", "d2 small", "d12 large"]] * (2 + seed % 2)
    options = {"scatter": "mixed", "beat_limit": 15, "obstacles": ("d8 blank",)}
    game = play_randomly(new_tensai(library, armies, seed, field="any", **options), seed)
    assert game.result
    for before, after in itertools.pairwise([game.start, *(step.position for step in game.steps)]):
        assert_on_field(game.engine.book, [it for it in after.dice if it is not before.die(it.id)])
    again = from_text(RecordWriter(game).text(), shipped_library())
    assert again.engine.report(again.position) == game.engine.report(game.position)


def test_four_plush_dice_fit_their_sectors_beside_the_books(library):
    keywords = {"army": "curiosities", "field": "book-pass", "scatter": "sectors"}
    game = Playthrough(TENSAI, setup := from_keywords(library, (AKI,) * 4, 1, keywords), library, 1)
    while game.turn is None:
        game.play(game.draw())
    assert 3 < setup.options.field_scale < 4 and len(game.position.dice) == len(game.engine.book.pieces)
