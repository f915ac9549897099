"""Makes a strip of frames for each of five throws: `python -m tools.screenshots.throw_strips FOLDER`."""

import argparse
import itertools
import math
import os
import random
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path

import pygame

from game.bots.characters import in_character
from game.drawing.box import Point
from game.dungeon.descriptor import DUNGEON
from game.dungeon.new_game import dungeon_setup
from game.dungeon.play.screen import DungeonPlayScreen
from game.dungeon.rules import chance
from game.playthrough.library import load_library
from game.rules.players import Player
from tools.clicker import dungeon_click
from tools.driver import Driver

_FRAME = 1 / 60
_ACROSS, _TILE = 4, (480, 270)
Gesture = Callable[[Driver], Iterator[None]]  # It yields after each frame.


def _click(driver: Driver) -> Iterator[None]:
    driver.click("throw")
    yield


def _flick(start: Point, step: Point) -> Gesture:
    """Return a gesture that takes the dice to `start`, shakes them, and moves by `step` in each frame."""

    def gesture(driver: Driver) -> Iterator[None]:
        driver.press("tray")
        for frame in range(24):
            driver.hover((start[0] + 25 * math.sin(frame), start[1]))
            yield
        for frame in range(7):
            driver.hover((start[0] + step[0] * frame, start[1] + step[1] * frame))
            yield
        driver.release((start[0] + step[0] * 7, start[1] + step[1] * 7))

    return gesture


# For each throw: the gesture, the seat that is drawn to throw, and the number of rolls.
THROWS: dict[str, tuple[Gesture, int, int]] = {
    "1-click": (_click, 0, 1),
    "2-a-rival-throws": (_click, 1, 1),
    "3-hard-flick": (_flick((1050, 300), (-55, 12)), 0, 1),
    "4-gentle-flick": (_flick((300, 560), (14, -8)), 0, 1),
    "5-thrown-again": (_click, 2, 2),
}


def choose_seed(screen: DungeonPlayScreen, thrower: int, rolls: int) -> None:
    """Give the game a seed whose next throw is of this kind, and shows two skulls."""
    for seed in itertools.count(100 * thrower):
        screen.playthrough.seed = seed
        thrown = chance.throws(screen.book, screen.playthrough.generator())
        skulls = sum(face in screen.book.skulls for face in thrown[-1].faces)
        if (screen.rolling.thrower, len(thrown), skulls) == (thrower, rolls, 2):
            screen.window.refresh()
            return


def before_throw(driver: Driver, thrower: int, rolls: int) -> DungeonPlayScreen:
    """Begin a game for three, and play it up to a throw of this kind."""
    players = in_character([Player(name="Aki"), Player(name="", bot="easy"), Player(name="", bot="easy")])
    driver.app.begin(DUNGEON, dungeon_setup(driver.app.library, players, 3), 3)
    clicks = random.Random(1)
    driver.settle()
    while not driver.has("throw"):
        dungeon_click(driver, clicks)
        driver.settle()
    screen = driver.window.scene
    assert isinstance(screen, DungeonPlayScreen)
    choose_seed(screen, thrower, rolls)
    driver.wait(1)
    return screen


def strip(driver: Driver, gesture: Gesture, thrower: int, rolls: int) -> pygame.Surface:
    screen, tiles = before_throw(driver, thrower, rolls), []
    font = pygame.Font(None, 24)

    def frames() -> Iterator[None]:
        yield from gesture(driver)
        while screen.dice.tray.moving or screen.table.sheet.pencilling.unfinished:
            driver.window.frame(_FRAME)
            yield

    for frame, _ in enumerate(frames()):
        if frame % (9 if rolls == 1 else 15) == 0:
            tiles.append(pygame.transform.smoothscale(driver.window.native.get_surface(), _TILE))
            tiles[-1].blit(font.render(f" {frame * _FRAME:.2f} s ", True, "white", "black"))
    sheet = pygame.Surface((_ACROSS * _TILE[0], math.ceil(len(tiles) / _ACROSS) * _TILE[1]))
    for number, tile in enumerate(tiles):
        sheet.blit(tile, (number % _ACROSS * _TILE[0], number // _ACROSS * _TILE[1]))
    return sheet


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--only", action="append", choices=THROWS)
    call = parser.parse_args()
    call.folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as home:
        os.environ["INKDICE_HOME"] = home
        driver = Driver(load_library())
        for name in call.only or THROWS:
            pygame.image.save(strip(driver, *THROWS[name]), call.folder / f"{name}.png")
        driver.close()


if __name__ == "__main__":
    main()
