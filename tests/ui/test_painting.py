"""The short cuts in painting change nothing that is seen."""

import random

import pygame
import pytest

from game.drawing.box import Box
from game.drawing.figure import Paper, Path, Picture, Text
from game.dungeon.descriptor import DUNGEON
from game.dungeon.editor.drafts import edits
from game.dungeon.editor.drafts.checked_draft import CheckedDraft
from game.dungeon.editor.drafts.draft import blank
from game.dungeon.editor.map_figures import edited_map
from game.dungeon.new_game import dungeon_setup
from game.dungeon.play.hall_figures import slab
from game.dungeon.sheet.layout import Layout
from game.rules.players import Player
from game.ui.painting import painter
from game.ui.painting.painter import paint, repaint
from game.ui.widgets import decorations
from tools.clicker import dungeon_click

SMOOTHING = 8  # of 255


def alike(first, second, within=1):
    close = pygame.mask.from_threshold(first, 0, (within, within, within, 255), second)
    return close.count() == first.width * first.height


def on_wood(painting):
    surface = pygame.Surface(painting.image.size)
    surface.fill("#986842")
    surface.blit(painting.image, (0, 0))
    return surface


@pytest.mark.parametrize("scale", [1, 1.37])
@pytest.mark.parametrize("line", ["", "M0 131L524 131", "M16 16L508 16L508 246Z", "m200 100l50 50"])
def test_a_panel_looks_the_same_when_an_empty_middle_is_left_out(driver, monkeypatch, scale, line):
    box = Box(0, 0, 524, 262)
    panel = [*decorations.panel(box), Path(line, None, "#000000")]
    quick = paint(panel, box, scale)
    monkeypatch.setattr(painter, "stays_outside", lambda part, box: False)
    assert alike(on_wood(quick), on_wood(paint(panel, box, scale)), within=24)


@pytest.mark.parametrize("size", [(700, 70), (90, 300), (500, 400), (40, 7)])
def test_a_plate_looks_the_same_when_it_is_stretched_from_a_small_one(driver, size):
    canvas, box = driver.window.canvas, Box(30, 20, *size)

    def shown(draw):
        canvas.surface.fill("#986842")
        draw(box, slab, alpha=0.7)
        return canvas.surface.copy()

    assert alike(shown(canvas.draw_stretched), shown(canvas.draw), within=SMOOTHING)


@pytest.mark.parametrize("scale", [0.5, 1, 1.37, 2])
def test_a_map_that_is_repainted_where_it_changed_looks_as_if_painted_whole(driver, library, scale):
    def described(draft):
        checked = CheckedDraft(draft, library)
        return edited_map(Layout(checked.book), checked.shut_off)

    round_a3 = [((0, 1), (0, 2)), ((0, 2), (1, 2)), ((0, 2), (0, 3))]
    strokes = [
        lambda draft: edits.toggle_edges(draft, "wall", round_a3),
        lambda draft: edits.toggle_edges(draft, "water", round_a3[:2]),
        lambda draft: edits.toggle_edges(draft, "card-wall", round_a3[1:]),
        lambda draft: edits.join_hall(draft, [(1, 1), (2, 1)]),
        lambda draft: edits.toggle_tunnel(draft, (0, 2), (1, 3)),
        lambda draft: edits.toggle_entrances(draft, [(0, 0), (2, 3)]),
        lambda draft: edits.move_boss(draft, next(iter(draft.card.bosses)), (2, 0)),
        lambda draft: edits.erase_edges(draft, round_a3),
    ]
    draft = blank(library, 3, 4)
    box, before = Layout(CheckedDraft(draft, library).book).map.inset(-26), described(draft)
    painting = paint(before, box, scale)
    for stroke in strokes:
        after = described(draft := stroke(draft))
        assert after != before
        repaint(painting, before, after, scale)
        # The SVG loader rounds a slanting edge a little differently when its picture starts elsewhere.
        assert alike(on_wood(painting), on_wood(paint(after, box, scale)), within=SMOOTHING)
        before = after


def test_a_card_leaves_no_trace_on_the_next(driver):
    box = Box(0, 0, 120, 160)
    plain = [Paper("M0 0h120v160H0Z", "#fff", box), Picture("dragon", box.centre, 60)]
    before = on_wood(paint(plain, box, 1))
    assert not alike(before, on_wood(paint([*plain, Text("Aki 転", box, 20, "bold")], box, 1)))
    assert alike(before, on_wood(paint(plain, box, 1)))


def test_the_next_sheet_stays_unseen_behind_the_hand_over(driver, library):
    players, chance = (Player(name="Aki"), Player(name="Ben")), random.Random(0)
    driver.app.begin(DUNGEON, dungeon_setup(library, players, 0), 0)
    while not driver.has("ready"):
        driver.hover((1, 1))
        if not driver.has("ready"):
            dungeon_click(driver, chance)
            driver.wait()
    before = driver.window.native.get_surface().copy()
    assert driver.window.frame(0.5)
    assert alike(before, driver.window.native.get_surface())


def test_the_editor_shows_after_each_change_what_it_would_if_drawn_afresh(driver):
    driver.app.show_title()
    driver.wait()
    for spot in ("editor", "size:3x3"):
        driver.click(spot)
    room = driver.spot("cell:a1").box
    for spot, start, end in (
        ("tool:water", room.at(1, 0), room.at(1, 1)),
        ("gem:c", room.at(0.5, 0.1), room.at(0.5, 0.9)),
        ("columns:more", "boss:golem", room.centre),
    ):
        before = driver.window.scene.opened.draft
        driver.click(spot)
        driver.drag(start, end)
        assert driver.window.scene.opened.draft != before
        shown = driver.window.native.get_surface().copy()
        driver.window.canvas.forget()
        driver.window.refresh()
        driver.window.frame(0)
        assert alike(shown, driver.window.native.get_surface(), within=SMOOTHING)
