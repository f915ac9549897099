"""Names in scripts that the game's own fonts lack."""

import pygame
import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen

from game.scenes.player_names import readable
from game.storage import save_listing
from game.ui.text import fonts

NAMES = ["สมชาย", "שרה", "प्रिया"]
STRANGERS = ["கவிதா", "ნინო", "አበበ"]


def record_of(names):
    players = ", ".join(f"{{name: {name}}}" for name in names)
    return f"format: 1\ngame: dungeon\nseed: 1\ndungeon: open-gate\nplayers: [{players}]\nmoves: []"


def font_of(letters, file):
    """Each letter is a bar of its own height."""
    builder, glyphs = FontBuilder(1000, isTTF=True), {}
    for height, name in enumerate([".notdef", *(f"u{ord(letter):x}" for letter in letters)], 1):
        pen = TTGlyphPen(None)
        pen.moveTo((50, 0))
        for corner in ((50, 50 * height), (400, 50 * height), (400, 0)):
            pen.lineTo(corner)
        pen.closePath()
        glyphs[name] = pen.glyph()
    builder.setupGlyphOrder(list(glyphs))
    builder.setupCharacterMap({ord(letter): f"u{ord(letter):x}" for letter in letters})
    builder.setupGlyf(glyphs)
    builder.setupHorizontalMetrics(dict.fromkeys(glyphs, (500, 50)))
    builder.setupHorizontalHeader(ascent=900, descent=-100)
    builder.save(file)
    return str(file)


@pytest.fixture
def system(monkeypatch):
    """The system's fonts, by name. A letter is looked for only once, so no two tests share one."""
    installed = {}
    monkeypatch.setattr(pygame.font, "get_fonts", lambda: list(installed))
    monkeypatch.setattr(pygame.font, "match_font", installed.get)
    return installed


def test_a_font_of_the_system_is_used_if_it_has_the_letters(system, driver, tmp_path, write):
    system["segoeui"] = str(write("no font", "broken.ttf"))
    system["tahoma"] = font_of(set(NAMES[0] + NAMES[1] + " "), tmp_path / "a.ttf")
    system["somedevanagari"] = font_of(set(NAMES[2]), tmp_path / "b.ttf")
    driver.app.open(write(record_of(NAMES)))
    driver.settle()
    assert driver.window.scenes[0].playthrough.names == NAMES
    assert [
        [(face.script, piece) for face, piece in fonts.runs(name, "bold")] for name in (*NAMES, "שרה הר")
    ] == [[("Thai", NAMES[0])], [("Hebr", NAMES[1])], [("Deva", NAMES[2])], [("Hebr", "שרה הר")]]


def test_hebrew_runs_from_right_to_left(system, tmp_path):
    system["arial"] = font_of("אבגדהוזחט", tmp_path / "a.ttf")
    [(image, _place)] = fonts.rendered("אט", "text", 40, "#000000")
    left, right = (image.subsurface(x, 0, 20, image.height).get_bounding_rect().h for x in (0, 20))
    assert left > right


def test_with_no_font_seats_go_by_their_numbers_and_the_record_keeps_the_names(system, driver, write):
    driver.app.open(write(record_of(STRANGERS)))
    driver.settle()
    driver.click("ready")  # The game is saved with its first throw.
    driver.settle()
    assert driver.window.scenes[0].playthrough.names == ["Player 1", "Player 2", "Player 3"]
    assert all(name in save_listing.unfinished()[0].read_text("utf-8") for name in STRANGERS)
    assert [readable(name, 1) for name in ("Aki 🐱", "秋子", "Ёжик", "민준")] == [
        "Aki (2)",
        "秋子",
        "Ёжик",
        "민준",
    ]
