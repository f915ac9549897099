"""Printing for several players and dungeons, long rules, and letters that the fonts lack."""

import io
import json
from typing import get_args

import pytest
from pypdf import PdfReader

from game.drawing.box import Box
from game.drawing.figure import Text
from game.dungeon.new_game import paper_setup
from game.dungeon.printing.choices import Choices
from game.dungeon.printing.pages import Printable, pages
from game.dungeon.rules.schema import Gain, Occasion, Perks
from game.dungeon.rules.wording.cards import effect_text
from game.dungeon.setup.print_dialog import PrintOffer
from game.playthrough.library import load_library
from game.ui.painting.measuring import fits, measuring
from game.ui.painting.pdf import Document
from game.ui.text import fonts
from game.ui.widgets.labels import Label
from game.words import LANGUAGES
from game.words.catalogue import choose_language
from tests.helpers import new_dungeon, play

GAIN = dict.fromkeys(Gain.__struct_fields__, 12)
LONGEST = {
    "once": GAIN,
    "always": {key: True if kind is bool else 12 for key, kind in Perks.__annotations__.items()},
    "triggers": [{"when": when, "every": 999, "gain": GAIN} for when in get_args(Occasion)[-8:]],
}
PILOT = {
    "once": {"potion": 1},
    "always": {"cross_water": True},
    "triggers": [
        {"when": "water", "every": 2, "gain": {"half": 1}},
        {"when": "minion", "at": 4, "gain": {"level": 1}},
        {"when": "gem", "every": 3, "gain": {"potion": 1}},
    ],
}
NAME = {
    "en": "The Most Honourable Harbour Pilot of the Seven Drowned Cities",
    "ja": "七つの沈んだ都の誉れ高き水先案内人" * 2,
}
COUNT = {"of": "columns", "cells": 5}
TRAINING = dict.fromkeys(("warrior", "wizard", "cleric", "rogue"), "white")
BOSSES = {"hag": "c2", "giant": "b5", "lich": "e7"}
WORDY = {
    "format": 1,
    "powers": {"pilot": {"name": NAME, "effect": PILOT}, "all": {"name": NAME, "effect": LONGEST}},
    "missions": {"far": {"name": NAME, "count": COUNT, "need": 5}},
    "objectives": {"far": {"name": NAME, "count": COUNT, "needs": [4, 5, 6], "training": TRAINING}},
    "items": {f"relic-{n}": {"name": "Relic", "effect": LONGEST} for n in range(2)},
    "bosses": {"hag": {"name": NAME, "season": "1", "weak_to": "rogue", "reward": {**GAIN, "glory": 999}}},
    "dungeons": {"d": {"name": "D", "sheet": "old-keep", "bosses": BOSSES}},
}
NO_FONT = """format: 1
dungeons: {d: {name: "Cave \U00013000", sheet: old-keep, bosses: {golem: c2, giant: b5, lich: e7}}}"""


def texts(*printed):
    return [part.text for page in printed for part in page.figure if isinstance(part, Text)]


def test_sheets_are_counted_and_paired_and_cards_are_printed_once():
    library = load_library([])
    keys = list(library.ids("dungeons"))[:2]
    first, second = dungeons = [Printable(library, paper_setup(key), solo_too=False) for key in keys]
    printed = pages(dungeons, Choices(sheets=5, per_page=2))
    counts = [(texts(it).count(first.name), texts(it).count(second.name), it.copies) for it in printed[:3]]
    assert counts == [(2, 0, 2), (1, 1, 1), (0, 2, 2)]
    titles = [texts(page)[0] for page in printed[3:]]
    assert titles == [*["Bosses and dice"] * 2, "Missions", "Objectives", "Powers", "The rules in short"]
    assert "Playing alone" not in texts(*printed)
    (sheet,) = pages([first], Choices(parts=frozenset({"sheets"})))
    bosses = [lair.boss.name["en"] for lair in first.book.lairs]
    assert {"Name", "At level 6\n+1 each", *bosses} <= set(texts(sheet))


def test_a_solo_mission_shows_what_it_is_worth_at_first():
    with measuring():
        _title, missions = Printable(load_library([]), paper_setup("open-gate", solo=True)).decks[0]
    assert {part.text for part in missions if isinstance(part, Text) and part.font == "figures"} == {"6"}


def test_copies_of_a_page_share_its_drawing():
    document = Document("", (300, 200), True)
    for word, box, copies in (("sheet", Box(0, 0, 90, 100), 100), ("rules", Box(0, 0, 100, 90), 1)):
        document.add_page(box, copies)
        document.paint([Text(word, box)])
    read = PdfReader(io.BytesIO(document.finish())).pages
    assert [(it.extract_text(), it.mediabox.width) for it in read[99:]] == [("sheet", 200), ("rules", 300)]
    assert len({page.raw_get("/Contents").idnum for page in read}) == 2


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_word_on_a_card_or_in_the_rules_is_cut_short(write, language):
    choose_language(language)
    dungeon = Printable(load_library([write(json.dumps(WORDY, ensure_ascii=False))]), paper_setup("d"))
    printed = pages([dungeon], Choices(parts=frozenset({"cards", "rules"})))
    with measuring():
        words = [part for page in printed for part in page.figure if isinstance(part, Text)]
        assert [part.text for part in words if not fits(part)] == []
    assert effect_text(dungeon.book, dungeon.book.powers["all"].effect, at_start=True) in texts(*printed)


def test_letters_of_a_system_font_are_drawn_and_the_rest_stays_text(monkeypatch):
    hind = fonts.Face("", str(fonts.font_file(fonts.face_for("1", "text"))), script="Deva")
    monkeypatch.setattr(fonts, "_face_with", lambda _letter, _usual: hind)
    document, box = Document("", (300, 200), True), Box(0, 0, 100, 90)
    document.add_page(box)
    document.paint([Text("Cave गुफा", box)])
    (page,) = PdfReader(io.BytesIO(document.finish())).pages
    assert (page.extract_text().strip(), len(page.images)) == ("Cave", 1)


def test_a_letter_that_no_font_has_is_refused_by_name(inkdice, driver, write, tmp_path, monkeypatch):
    monkeypatch.setattr(fonts, "can_draw", lambda letter: letter != "\U00013000")
    pack, path = write(NO_FONT), tmp_path / "d.pdf"
    ran = inkdice("print", "d", "--pack", pack, "--only", "sheets", "-o", path)
    assert (ran.status, path.exists()) == (1, False)
    assert "“Cave \U00013000”" in ran.err and "U+13000" in ran.err
    driver.window.push(PrintOffer(driver.app, load_library([pack]), "d"))
    driver.settle()
    driver.click("make")
    driver.settle()
    assert driver.window.scene.text in ran.err


def test_the_dialog_starts_from_the_seats_and_takes_more_dungeons(driver):
    offer = PrintOffer(driver.app, driver.app.library, "open-gate", sheets=6)
    driver.window.push(offer)
    driver.settle()
    for spot in (
        "part:cards",
        "part:rules",
        "part:sheets",
        "sheets:more",
        "per-page:2",
        "add",
        "any",
        "for:solo",
    ):
        driver.click(spot)
    assert offer.choices == Choices(7, 2, frozenset({"sheets"}))
    assert [it.book.solo for it in offer.dungeons] == [True, True]
    driver.click("dungeon:0")
    assert [it.book.setup.dungeon == "open-gate" for it in offer.dungeons] == [False]


def test_the_longest_rule_is_whole_on_the_screen(driver, write, monkeypatch):
    driver.app.preferences.change(animation="reduced", language="ja", text_size="largest")
    game = new_dungeon(load_library([write(json.dumps(WORDY, ensure_ascii=False))]), dungeon="d")
    play(game, "missions far gems-4 items-4, deal far gems all pilot, keep far all")
    driver.app.play(game)
    driver.settle()
    rule = effect_text(game.engine.book, game.engine.book.powers["all"].effect, at_start=True)
    shown, draw = [], Label.draw

    def note(label, canvas, box):
        if rule in vars(label).values():
            inside = canvas.box.union(box) == canvas.box
            shown.append(inside and label.height(canvas, box.w).least <= box.h + 0.5)
        draw(label, canvas, box)

    monkeypatch.setattr(Label, "draw", note)
    driver.hover("power")
    assert shown and all(shown)
