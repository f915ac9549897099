"""Takes a picture of every screen: `python -m tools.screenshots FOLDER [--lang ja] [--text largest]`."""

import argparse
import os
import tempfile
from pathlib import Path
from typing import get_args

from game.playthrough.library import load_library
from game.storage.settings import TextSize
from game.words import LANGUAGES
from game.words.catalogue import choose_language
from tools.driver import Driver
from tools.screenshots.tours import TOURS


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--size", default="1920x1080")
    parser.add_argument("--lang", choices=LANGUAGES, default="en")
    parser.add_argument("--text", choices=get_args(TextSize), default="normal")
    parser.add_argument("--only", action="append", choices=TOURS)
    call = parser.parse_args()
    width, height = map(int, call.size.split("x"))
    with tempfile.TemporaryDirectory() as home:
        os.environ["INKDICE_HOME"] = home
        choose_language(call.lang)
        driver = Driver(load_library(), (width, height))
        driver.app.preferences.change(language=call.lang, text_size=call.text)
        for tour in [TOURS[name] for name in call.only or TOURS]:
            for name in tour(driver):
                driver.settle()
                driver.shoot(call.folder / f"{name}.png")
        for text in sorted(driver.window.canvas.cut_short):
            print("does not fit:", text)


if __name__ == "__main__":
    main()
