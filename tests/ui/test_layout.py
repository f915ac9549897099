"""Rows, columns and grids give each item its room, and labels wrap without shrinking."""

import random

import pygame
import pytest

from game.drawing.box import Box
from game.drawing.figure import Text
from game.drawing.theme import BODY
from game.ui.canvas import Canvas, Pointer
from game.ui.grids import first_that_fits, flow, grid, table
from game.ui.layout import Custom, Span, aligned, column, divide, grow, pad, row, spring, steady_height
from game.ui.text import typesetting
from game.ui.widgets.controls import Button, tabs
from game.ui.widgets.labels import Label
from game.ui.widgets.pager import Pager
from tests.scenes.drawn import watching

ROOM = Box(0, 0, 400, 300)
SENTENCES = [
    "Everybody gets the same games and dice, so click an earlier day to play it.",
    "だれでも同じゲームと同じダイスで遊べます。前の日をクリックすると、その日のゲームを遊べます。",
]


@pytest.fixture
def canvas():
    pygame.font.init()
    yield Canvas(pygame.Surface((1280, 720)), Pointer())
    typesetting.enlarge(1)


@pytest.fixture
def boxes():
    return []


@pytest.fixture
def block(boxes):
    """Makes items that add the box they are given to `boxes`."""
    return lambda width=0, height=0: Custom(lambda canvas, box: boxes.append(box), width, height)


def test_a_row_gives_what_is_left_to_those_that_grow(canvas, block, boxes):
    row(block(100), None, [grow(block()), (grow(block(), 3),)], gap=10).draw(canvas, ROOM)
    assert boxes == [Box(0, 0, 100, 300), Box(110, 0, 70, 300), Box(190, 0, 210, 300)]


def test_a_growing_item_gets_more_than_its_share_if_it_needs_it(canvas, block, boxes):
    row(grow(block(300)), grow(block(10)), grow(block(20)), gap=0).draw(canvas, ROOM)
    assert [box.w for box in boxes] == [300, 50, 50]


def test_the_longest_item_gives_way_first(canvas, block, boxes):
    column(block(height=(20, 60)), block(height=(50, 900)), block(height=40), gap=0).draw(canvas, ROOM)
    assert [box.h for box in boxes] == [60, 200, 40]


def test_divided_lengths_fill_the_room_and_keep_their_least():
    chance = random.Random(1)
    for _case in range(500):
        lengths = [sorted(chance.choices(range(0, 200, 10), k=2)) for _item in range(chance.randint(1, 6))]
        spans, room = [Span(*pair) for pair in lengths], chance.uniform(0, 900)
        weights = [chance.choice([0, 0, 1, 2]) for _span in spans]
        given = divide(room, spans, weights)
        assert sum(given) == pytest.approx(
            room if any(weights) else min(room, sum(it.wanted for it in spans))
        )
        if room >= sum(span.least for span in spans):
            assert all(length >= span.least - 1e-6 for length, span in zip(given, spans, strict=True))


def test_padding_alignment_and_springs(canvas, block, boxes):
    pad(column(spring(), block(100, 20), align="end", gap=0), 10, 5).draw(canvas, ROOM)
    aligned(block(100, 20)).draw(canvas, ROOM)
    row(block(100, 20), justify="centre", align="start").draw(canvas, ROOM)
    assert boxes == [Box(290, 275, 100, 20), Box(150, 140, 100, 20), Box(150, 0, 100, 20)]


def test_a_column_without_room_is_reported(canvas, block, boxes):
    column(block(height=200), block(height=200), gap=0).draw(canvas, ROOM)
    assert [box.h for box in boxes] == [200, 200]
    assert canvas.cut_short == {"the column at 0, 0 needs 400, has 300"}


@pytest.mark.parametrize(("width", "lines"), [(400, [4]), (300, [2, 2]), (150, [1, 1, 1, 1])])
def test_a_flow_wraps_evenly(canvas, block, boxes, width, lines):
    flow((grow(block(100, 20)) for _item in range(4)), gap=0).draw(canvas, ROOM._replace(w=width))
    tops = [box.y for box in boxes]
    assert [tops.count(top) for top in sorted(set(tops))] == lines


def test_a_grid_has_cells_of_one_size_and_drops_columns_that_lack_room(canvas, block, boxes):
    cells = grid(block(150, 10), block(10, 40), block(10, 10), columns=3, gap=0, wrap=True)
    aligned(cells, "fill", "start").draw(canvas, ROOM)
    assert boxes == [Box(0, 0, 200, 40), Box(200, 0, 200, 40), Box(0, 40, 200, 40)]


def test_a_table_s_cells_line_up(canvas, block, boxes):
    table([(block(30, 10), grow(block())), (block(80, 20), block()), (None, block())], 0, 0).draw(
        canvas, ROOM
    )
    assert [(box.x, box.w) for box in boxes] == [(0, 80), (80, 320), (0, 80), (80, 320), (80, 320)]


def test_the_first_layout_that_fits_is_drawn(canvas, block, boxes):
    choices = first_that_fits(block(500, 10), block(300, 20), block(100, 30))
    assert [choices.height(canvas, width).least for width in (600, 400, 50)] == [10, 20, 30]


@pytest.mark.parametrize("size", [(640, 360), (1280, 720), (1366, 768)])
@pytest.mark.parametrize("sentence", SENTENCES)
@pytest.mark.parametrize("factor", [1, 1.5])
def test_a_label_wraps_and_is_set_at_its_full_size(canvas, size, sentence, factor):
    canvas = Canvas(pygame.Surface(size), Pointer())
    typesetting.enlarge(factor)
    with watching(canvas) as seen:
        column(Label(sentence)).draw(canvas, Box(0, 0, 220, 600))
    setting = typesetting.fit(seen[0].parts[0], canvas.scale)
    assert setting.whole and len(setting.lines) > 2
    assert setting.pixels == round(BODY.size * factor * canvas.scale)


def test_a_name_is_cut_short_after_its_lines(canvas):
    with watching(canvas) as seen:
        column(Label("W" * 200, lines=2)).draw(canvas, ROOM)
    lines = typesetting.fit(seen[0].parts[0], 1).lines
    assert len(lines) == 2 and lines[1].endswith("…") and not canvas.cut_short


def test_a_button_grows_with_its_words(canvas):
    def size():
        return Button("ok", "Start the game", print).size(canvas, 1000)

    normal = size()
    typesetting.enlarge(1.5)
    assert size()[0] > 1.3 * normal[0] and size()[1] >= normal[1] == 44


def test_choosing_a_tab_moves_none(unpainted, canvas):
    def places(chosen):
        canvas.spots = []
        choices = {1: ("a", "Slow"), 2: ("b", "Reduced motion, and more")}
        tabs(choices, chosen, print, icon="ui-tick").draw(canvas, ROOM)
        return [spot.box for spot in canvas.spots]

    assert places(1) == places(2)


@pytest.mark.parametrize("quick", ["unpainted", "said"])
def test_a_cut_text_is_noticed_when_nothing_is_painted(canvas, request, quick):
    request.getfixturevalue(quick)
    canvas.draw(Box(0, 0, 60, 20), lambda box: [Text(SENTENCES[0], box)])
    assert canvas.cut_short == {SENTENCES[0]}


@pytest.mark.parametrize(("height", "expected"), [((20, 500), 100), (40, 100), ((150, 500), 150)])
def test_a_steady_height_gives_way_only_to_what_an_item_needs(canvas, block, height, expected):
    assert steady_height(block(height=height), 100).height(canvas, 400) == (expected, expected)


def test_a_last_page_has_cells_as_large_as_a_full_one(canvas, block, boxes):
    grid(Pager(4).cells([block()]), columns=2, gap=0).draw(canvas, ROOM)
    assert boxes == [Box(0, 0, 200, 150)]


def test_a_long_label_is_drawn_within_the_height_that_it_measured(canvas):
    typesetting.enlarge(1.5)
    words = "\n".join(["Hg"] * 80)
    height = Label(words).height(canvas, 200).least
    surface = pygame.Surface((200, round(height) + 200), pygame.SRCALPHA)
    typesetting.write(surface, BODY.text(words, Box(0, 100, 200, height)), 1, (0, 0))
    inked = surface.get_bounding_rect()
    assert inked.top >= 100 and inked.bottom <= 101 + height
