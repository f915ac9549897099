"""Text grows in full with the text size setting, and the tool that measures this notices when it does not."""

import pytest

from game.drawing.box import Box
from game.drawing.figure import Text
from game.ui.scene import Scene
from game.words import LANGUAGES
from game.words.catalogue import choose_language
from tools.measuring import text_sizes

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


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("tour", MEASURED)
def test_text_grows_by_half_and_is_whole(unpainted, driver, tour, language):
    choose_language(language)
    found = [row for row in text_sizes.measure(driver, tour, tips=True) if row[0] in MEASURED[tour]]
    assert {screen for screen, *_rest in found} == MEASURED[tour]
    assert [(screen, words, faults) for screen, words, _seen, faults in found if faults] == []


def test_a_text_that_only_grows_to_fit_its_box_is_listed(unpainted, driver):
    class Cramped(Scene):
        def draw(self, canvas):
            canvas.draw(Box(0, 0, 300, 18), lambda box: [Text("End turn", box, 16)])

    driver.window.show(Cramped())
    [normal], [largest] = (text_sizes.texts_shown(driver, factor, False).values() for factor in (1, 1.5))
    assert list(text_sizes.faults(normal, largest)) == ["grows from 16 to only 18"]
