"""Lists each text outside the paper sheet that does not grow by half at the largest size, shrinks or is cut.

Run `python -m tools.measuring.text_sizes [--only TOUR] [--lang ja] [--tips]`. It fails if it lists anything.
"""

import argparse
import os
import re
import sys
import tempfile
from collections.abc import Callable, Iterator
from typing import NamedTuple
from unittest.mock import patch

from game.drawing import theme
from game.drawing.box import Box
from game.drawing.figure import Figure, Text
from game.playthrough.library import load_library
from game.ui.text.typesetting import enlarge, fit
from game.words import LANGUAGES
from game.words.catalogue import choose_language
from tools.driver import Driver
from tools.screenshots.tours import TOURS
from tools.trials.monkey.pixels import unpainted

LARGEST = 1.5
_SCALE = {style.size for style in vars(theme).values() if isinstance(style, theme.TextStyle)}
# The functions that describe the paper sheet, or a part or a small copy of it. The cards are not among them.
_PAPER_SHEET = re.compile(
    r"\.sheet\.(lesson_areas|room_contents|floors|marks|printed_map|blank_sheet|thumbnail)\."
    r"|\.sheet_view\.|\.pencil_animation\.|\._map$"
)


class Seen(NamedTuple):
    """A text as it was laid out, with the size asked for and the size that it got."""

    source: str  # the function that describes it
    asked: float
    size: int
    whole: bool


def texts_shown(driver: Driver, factor: float, tips: bool) -> dict[tuple[str, str, str, int], Seen]:
    """Return the top scene's texts at this text size, even those scrolled away.

    The keys are the source, the words, the font, and the rank among the sizes that those are set in.
    """
    window, found = driver.window, dict[tuple[str, str, str], dict[float, Seen]]()
    canvas = window.canvas

    def note(box: Box, describe: Callable[..., Figure], *arguments: object, **_how: object) -> None:
        source = f"{describe.__module__}.{getattr(describe, '__name__', '')}"
        for text in [] if _PAPER_SHEET.search(source) else describe(Box(0, 0, box.w, box.h), *arguments):
            if isinstance(text, Text) and text.text.strip():
                setting = fit(text, canvas.scale)
                seen = Seen(source, text.size, setting.pixels, setting.whole)
                by_size = found.setdefault((source, text.text, text.font), {})
                by_size[text.size] = min(seen, by_size.get(text.size, seen), key=_growth)

    enlarge(factor)
    window.text_changed()
    canvas.spots = []
    with patch.object(canvas, "draw", note):
        window.scene.draw(canvas)
        for spot in list(canvas.spots):
            if tips and spot.tip:
                spot.tip(canvas, spot.box)
    return {
        (*key, rank): by_size[size]
        for key, by_size in found.items()
        for rank, size in enumerate(sorted(by_size))
    }


def _growth(seen: Seen) -> tuple[bool, float]:
    return seen.whole, seen.size / seen.asked


def faults(normal: Seen | None, largest: Seen | None) -> Iterator[str]:
    """Yield a text's faults. It is None at a size at which it lies on another page."""
    if normal and normal.size < round(normal.asked):
        yield f"shrunk from {normal.asked:g} to {normal.size}"
    if largest and largest.size < round(LARGEST * (asked := (normal or largest).asked)):
        yield f"grows from {asked:g} to only {largest.size}"
    for name, seen in (("normal", normal), ("largest", largest)):
        if seen and not seen.whole:
            yield f"cut at {name}"


def measure_screen(driver: Driver, tips: bool) -> list[tuple[str, Seen, list[str]]]:
    """Return each text of the present screen, with its faults."""
    largest, normal = (texts_shown(driver, factor, tips) for factor in (LARGEST, 1))
    driver.window.text_changed()
    driver.wait()
    return [
        (key[1], seen, list(faults(normal.get(key), largest.get(key))))
        for key, seen in (largest | normal).items()
    ]


def measure(driver: Driver, tour: str, tips: bool = False) -> Iterator[tuple[str, str, Seen, list[str]]]:
    """Yield each text of a tour, with the name of its screen and its faults."""
    for screen in TOURS[tour](driver):
        driver.settle()
        for row in measure_screen(driver, tips):
            yield screen, *row


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", action="append", choices=TOURS)
    parser.add_argument("--lang", choices=LANGUAGES, default="en")
    parser.add_argument("--tips", action="store_true", help="also measure the tip of every spot")
    call = parser.parse_args()
    texts, faulty, off_scale = set[tuple[str, str]](), set[tuple[str, str]](), set[tuple[str, str]]()
    with tempfile.TemporaryDirectory() as home:
        os.environ["INKDICE_HOME"] = home
        choose_language(call.lang)
        driver = Driver(load_library())
        with unpainted(driver.window):
            for tour in call.only or TOURS:
                for screen, words, seen, found in measure(driver, tour, call.tips):
                    key = seen.source, words
                    texts.add(key)
                    if seen.asked not in _SCALE:
                        off_scale.add(key)
                    if found and key not in faulty:
                        faulty.add(key)
                        source = seen.source.removeprefix("game.")
                        print(f"{screen}: {words[:40]!r} {', '.join(found)} ({source})")
        unfitted = sorted(driver.window.canvas.cut_short)
        driver.close()
    for what in unfitted:
        print("does not fit:", what)
    print(f"{len(texts) - len(faulty)} of {len(texts)} texts grow by half and are whole.")
    print(f"{len(off_scale)} have a size that is not in the theme.")
    sys.exit(bool(faulty or unfitted))


if __name__ == "__main__":
    main()
