"""No text overflows its box at 1280 by 720, in either language: not even one that may cut a name short."""

import string

import pygame
import pytest
from msgspec.structs import astuple

from game.drawing.box import Box
from game.drawing.figure import Text
from game.scenes.top_bar import draw_bar
from game.tensai.campaign.figures import speech
from game.ui import canvas as canvas_module
from game.ui.dialogs.dialog import Answer
from game.ui.painting.painter import Painting
from game.ui.text.typesetting import fit
from game.words import LANGUAGES, _, local
from game.words.catalogue import choose_language
from tools.making import translations
from tools.measuring import text_sizes
from tools.screenshots import SHOWCASE, on_paper
from tools.screenshots.tours import TOURS

# On these screens of the tours, every text must also grow by half at the largest size.
MEASURED = {
    "paper": {"real-dice", "real-dice-entry", "real-dice-refused", "real-dice-laid"},
    "twist": {"twist", "twist-no-missions"},
    "editor": {"editor-start", "editor-copies", "editor-mistakes", "editor-measured", "editor-card"},
    "puzzles": {"puzzle", "puzzle-pointed", "puzzle-wrong", "puzzle-solved", "puzzle-solution"},
    "front": {"keys", "settings", "dungeon-set-up"},
    "packs": {
        "packs-few",
        "packs-broken",
        "packs-remarks",
        "packs-same-ids",
        "packs-slow",
        "packs-dropped",
        "packs-armies",
        "packs-pool",
    },
    "daily": {"name", "daily-new", "daily", "daily-code", "daily-earlier"},
    "history": {"history-empty", "history-unfinished", "history-past", "history-statistics"},
    "comparison": {"history-comparison", "history-person"},
    "campaign": {"campaign", "campaign-locked", "final-no-medal", "final-medal", "campaign-ending"},
    "scenarios": {"scenarios", "scenarios-later", "scenarios-won", "scenarios-ending"},
}

# The evening on paper seats eight people, and its tours show how these names are cut short.
LONG_NAMES = [name for name in on_paper.NAMES if len(name) > 10]


@pytest.fixture(params=LANGUAGES)
def language(request):
    choose_language(request.param)
    return request.param


@pytest.fixture
def overflowing(language, blank, driver, monkeypatch):
    """Texts are only measured, which is far quicker than painting them."""
    found, nothing = set(), pygame.Surface((1, 1))

    def measure(figure, _box, scale):
        cut = (part for part in figure if isinstance(part, Text) and not fit(part, scale).whole)
        found.update(it.text for it in cut if not (it.name and any(name in it.text for name in LONG_NAMES)))
        return Painting(nothing, (0, 0), [])

    monkeypatch.setattr(canvas_module, "paint", measure)
    driver.window.canvas.forget()
    return found


@pytest.mark.parametrize("tour", TOURS)
def test_every_screen_and_tip_fits(driver, overflowing, quick_worker, tour):
    measured = set()
    for screen in TOURS[tour](driver):
        driver.settle()
        canvas = driver.window.canvas
        for spot in list(canvas.spots):
            if spot.tip:
                spot.tip(canvas, spot.box)
        assert overflowing == set(), screen
        if screen in MEASURED.get(tour, ()) and (texts := text_sizes.measure_screen(driver, tips=True)):
            assert [(words, faults) for words, _seen, faults in texts if faults] == [], screen
            measured.add(screen)
    assert (overflowing, measured) == (set(), MEASURED.get(tour, set()))


def test_every_chapter_of_the_campaigns_fits(driver, overflowing):
    for way in ("campaign", "tensai:campaign"):
        driver.app.show_title()
        driver.wait()
        driver.click(way)
        for chapter in driver.lit("chapter:"):
            driver.click(chapter)
    canvas, library = driver.window.canvas, driver.app.library
    for scenario in library.section("scenarios").values():
        for line in astuple(scenario.lines):
            speech("bot", local(line)).draw(canvas, Box(0, 0, 256, 84))
    assert overflowing == set()


@pytest.mark.parametrize("size", [(1024, 600), (896, 504)])
def test_the_sheet_fits_a_small_window(driver, overflowing, size):
    driver.resize(size)
    overflowing.clear()
    driver.app.open(SHOWCASE)
    driver.settle()
    assert overflowing == set()


def test_every_prompt_and_refusal_fits_the_bar(driver, overflowing, language):
    """Beside the longest status and a button, with a long word in every field."""
    word = {"en": "Cauldron", "ja": "魔術師"}[language]
    status = _("Round {n} of {rounds} · the {boss} comes after this one", n=8, rounds=8, boss=word * 2)
    tools = [Answer(id, id, print, icon="ui-menu") for id in "abc"]
    sources = ("refusals.py", "routes.py", "prompts.py", "selection.py", "odds.py")
    messages = [
        m for m in translations.read("ja") if any(file.endswith(sources) for file, _line in m.locations)
    ]
    assert len(messages) > 80
    for message in messages:
        for text in (
            translations.english(message) if language == "en" else [translations.translation(message)]
        ):
            fields = {name: word for _text, name, *_rest in string.Formatter().parse(text) if name}
            if "lost" not in fields:  # These are for a dialog.
                said = text.format(**fields)
                for prompt, refusal in ((said, ""), ("", said)):
                    draw_bar(driver.window.canvas, status, prompt, tools, Answer("act", "", print), refusal)
    assert overflowing == set()


def test_at_the_largest_text_twists_and_options_need_no_scrolling(driver, overflowing):
    def hidden(id):
        return driver.spot(id).box.h - driver.spot(id).seen.h > 1

    driver.app.preferences.change(text_size="largest")
    driver.wait()
    driver.click("campaign")
    for chapter in driver.lit("chapter:"):
        driver.click(chapter)
        assert not (driver.has("twist") and hidden("twist")), chapter
    for spot in ("back", "dungeon:set-up", "generate", *["add"] * 7):
        driver.click(spot)
    assert not hidden("real-dice")
