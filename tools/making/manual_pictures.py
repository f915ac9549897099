"""Makes the screenshots of the manual and the README: `python -m tools.making.manual_pictures docs`."""

import argparse
import os
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path

import pygame
from PIL import Image

from game.dungeon.on_paper.evening import Evening, EveningStep
from game.dungeon.on_paper.in_progress import EveningInProgress
from game.dungeon.on_paper.table.screen import PaperTable
from game.playthrough.library import load_library
from game.rules.players import Player
from game.scenes.play.screen import PlayScreen
from game.tensai.descriptor import TENSAI
from game.tensai.new_game import preset_army_setup
from game.tensai.rules.analysis.orders import best_blow
from game.tensai.rules.engine import TensaiEngine
from game.tensai.table.emblems import side_names
from game.words import Language
from game.words.catalogue import choose_language
from tools.driver import Driver
from tools.screenshots import dungeon, puzzles, shared

_WINDOW = (1920, 1080)
_PICTURE = (960, 540)


def _battle(driver: Driver) -> Iterator[str]:
    """A battle on the tea tray, first whole and then close up, with the pointer on an attack."""
    red, blue = side_names()[:2]
    players = Player(name=red), Player(name=blue, bot="normal")
    driver.app.preferences.change(controls_learnt=("tensai",))
    driver.app.begin(TENSAI, preset_army_setup(driver.app.library, players, "battle", "tea-tray"), 5)
    for spot in ("scatter", "advance"):  # The advance stops at the first die that can attack.
        driver.settle()
        driver.click(spot)
    driver.settle()
    driver.hover((1, 1))
    yield "tensai"
    screen = driver.window.scene
    assert isinstance(screen, PlayScreen)
    engine, position = screen.playthrough.engine, screen.playthrough.position
    assert isinstance(engine, TensaiEngine)
    arrow = f"way:{best_blow(engine.book, position, engine.landings(position)).move}"
    driver.hover(arrow)
    driver.wheel(5)
    driver.settle()
    driver.hover(arrow)
    yield "tensai-tip"


def _game_night(driver: Driver) -> Iterator[str]:
    evening = EveningInProgress(
        Evening(dungeon="open-gate", seed=7, step=EveningStep("deal")), driver.app.library
    )
    for name in ("Aki", "Chiyo", "Emma", "Hana"):
        evening.add(name)
    driver.window.show(PaperTable(driver.app, evening))
    for spot in ("seat:3", "next", "throw"):
        driver.settle()
        driver.click(spot)
    yield "game-night"


# Each picture's file, language and tour, and the stop of the tour at which it is taken.
_PICTURES: dict[str, tuple[Language, Callable[[Driver], Iterator[str]], str]] = {
    "tensai.jpg": ("en", _battle, "tensai"),
    "pictures/walk.jpg": ("en", dungeon.showcase, "dungeon"),
    "pictures/walk.ja.jpg": ("ja", dungeon.showcase, "dungeon"),
    "pictures/tip.jpg": ("en", _battle, "tensai-tip"),
    "pictures/tip.ja.jpg": ("ja", _battle, "tensai-tip"),
    "pictures/puzzle.jpg": ("en", puzzles.puzzles, "puzzle-wrong"),
    "pictures/game-night.jpg": ("en", _game_night, "game-night"),
    "pictures/review.jpg": ("en", shared.coach, "dungeon-review"),
}


def _take(name: str) -> Image.Image:
    """Return a picture, taken as a new player would see it."""
    language, tour, stop = _PICTURES[name]
    with tempfile.TemporaryDirectory() as home:
        os.environ["INKDICE_HOME"] = home
        choose_language(language)
        driver = Driver(load_library(), _WINDOW)
        driver.app.preferences.change(language=language, lessons_offered=True)
        next(it for it in tour(driver) if it == stop)
        driver.settle()
        pixels = pygame.image.tobytes(driver.window.native.get_surface(), "RGB")
        driver.close()
    return Image.frombytes("RGB", _WINDOW, pixels).resize(_PICTURE, Image.Resampling.LANCZOS)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--only", action="append", choices=_PICTURES)
    call = parser.parse_args()
    (call.folder / "pictures").mkdir(parents=True, exist_ok=True)
    for name in call.only or _PICTURES:
        _take(name).save(call.folder / name, quality=74, optimize=True)


if __name__ == "__main__":
    main()
