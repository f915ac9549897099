"""The screens follow a pack's numbers, where the shipped ones would hide a mistake."""

from copy import copy

import pytest

from game.drawing.figure import Text
from game.dungeon.sheet.blank_sheet import printed
from game.dungeon.sheet.layout import SHEET, Layout
from game.dungeon.sheet.marks import crossed_penalties, marks
from game.playthrough.library import load_library
from game.words import figure
from tests.helpers import TESTS, new_dungeon

MOST = TESTS / "packs" / "most.yaml"


@pytest.mark.parametrize("steps", ["2: -1, 4: -3, 5: -7, 23: -9", "3: -1, 6: -3, 24: -25"])
def test_the_ringed_penalty_is_the_one_that_scores(write, steps):
    pack = write(f"format: 1\ntracks: {{damage: {{replaces: true, most: 24, glory: {{{steps}}}}}}}")
    game = new_dungeon(load_library([pack]), dungeon="open-gate")
    book, party = game.engine.book, copy(game.position.party)
    layout = Layout(book)
    texts = [part for part in printed(SHEET, layout) if isinstance(part, Text)]
    for party.damage in range(min(book.damage.steps), 25):
        [ring] = [mark for (kind, _n), mark in marks(layout, party, 0).items() if kind == "penalty"]
        ringed = [text.text for text in texts if ring.box.contains(text.box.centre)]
        assert ringed == [figure(book.damage.glory[party.damage])]
    assert [glory for _box, glory in crossed_penalties(layout, party)] == [-1, -3, -7, -9] * ("23" in steps)


def test_the_set_up_counts_the_missions_of_the_rules(said, driver):
    driver.app.library = load_library([MOST])
    driver.click("dungeon:set-up")
    assert any(text.startswith("4 shared races") for text in said)


def test_the_steppers_go_on_from_an_armys_own_table_and_limit(driver, write):
    army = "{name: Wide, dice: [d6, d6], options: {table: 1200, beat_limit: 1000}}"
    driver.click("tensai:set-up")
    driver.drop(write(f"format: 1\narmies: {{wide: {army}}}", "wide.yaml"))
    for spot in ("ok", "table:more", "limit:more"):
        driver.click(spot)
    options = driver.window.scene.setup(0).options
    assert (options.table, options.beat_limit) == (1220, 1020)
