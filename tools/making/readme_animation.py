"""Makes the animation at the top of the README: `python -m tools.making.readme_animation docs/play.gif`."""

import argparse
import itertools
import math
import os
import tempfile
from pathlib import Path

import pygame
from PIL import Image, ImageDraw

from game.drawing.box import Point
from game.playthrough.library import load_library
from tools.driver import Driver

_RECORD = Path(__file__).with_name("readme_animation.yaml")
_WINDOW, _SIZE = (1280, 720), (736, 414)
_FRAME = 0.04  # seconds; a GIF counts in hundredths
_POINTER = ((0, 0), (0, 24), (6, 19), (10, 28), (14, 26), (10, 18), (17, 18))


class Camera:
    """Moves the pointer and clicks as a person would, and records every frame."""

    def __init__(self, driver: Driver) -> None:
        self._driver, self._at = driver, (900.0, 300.0)
        self.frames: list[Image.Image] = []

    def wait(self, seconds: float, hold: int = 1) -> None:
        """Let time pass. Each picture is held for `hold` frames, which keeps the file small."""
        for _frame in range(round(seconds / _FRAME / hold)):
            self._driver.window.frame(_FRAME * hold)
            self._take()
            self.frames += self.frames[-1:] * (hold - 1)

    def point(self, spot: str) -> None:
        start, end = self._at, self._driver.aim(spot)
        for step in range(1, 10):
            self._at = _between(start, end, (1 - math.cos(math.pi * step / 9)) / 2)
            self._driver.hover(self._at)
            self._take()

    def click(self, spot: str, before: float = 0.1, after: float = 0.3) -> None:
        self.point(spot)
        self.wait(before)
        self._driver.click(self._at)
        self.wait(after, hold=2)

    def flick(self, spot: str, shaken_at: Point, let_go_at: Point) -> None:
        """Pick the dice up from a spot, shake them, and throw them."""
        self.point(spot)
        self._driver.press(self._at)
        start = self._at
        way = [_between(start, shaken_at, step / 5) for step in range(1, 6)]
        way += [(shaken_at[0] + 26 * math.sin(1.3 * step), shaken_at[1]) for step in range(6)]
        way += [_between(shaken_at, let_go_at, share) for share in (0.15, 0.5, 1)]
        for self._at in way:
            self._driver.hover(self._at)
            self._driver.window.frame(_FRAME - 1 / 60)
            self._take()
        self._driver.release(self._at)

    def _take(self) -> None:
        pixels = pygame.image.tobytes(self._driver.window.native.get_surface(), "RGB")
        frame = Image.frombytes("RGB", _WINDOW, pixels)
        outline = [(self._at[0] + x, self._at[1] + y) for x, y in _POINTER]
        ImageDraw.Draw(frame).polygon(outline, "white", "black", 2)
        self.frames.append(frame.resize(_SIZE, Image.Resampling.HAMMING))


def _between(a: Point, b: Point, share: float) -> Point:
    return a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share


def film(driver: Driver) -> list[Image.Image]:
    """Film a throw, a walk, a level and an item, and then the boss fight."""
    camera = Camera(driver)
    camera.flick("tray", (1060, 360), (800, 380))
    camera.wait(2)
    camera.wait(0.5, hold=2)
    for kind in ("room:", "hero:", "item:"):
        camera.click(_die_for(driver, kind), after=0.1)
        camera.click(
            max(driver.lit(kind), key=lambda place: place[::-1]), 0.6 if kind == "room:" else 0.1, 0.7
        )
        while bonuses := driver.lit("hero:", "item:"):
            camera.click(bonuses[0], after=0.6)
    camera.click("end", after=0)
    driver.settle()
    driver.click("continue")  # Skip the playback, to keep the film short.
    driver.hover((1, 1))
    camera.wait(7.5, hold=3)
    return camera.frames


def _die_for(driver: Driver, kind: str) -> str:
    for die in driver.lit("die:"):
        driver.click(die)
        fits = driver.lit(kind)
        driver.click(die, button=3)
        if fits:
            return die
    raise LookupError(f"no die fits {kind!r}")


def save(frames: list[Image.Image], path: Path) -> None:
    """Save a GIF with one palette and no dithering, so that unchanged pixels compress well."""
    samples = frames[:: len(frames) // 4]
    strip = Image.new("RGB", (_SIZE[0], _SIZE[1] * len(samples)))
    for sample, top in zip(samples, itertools.count(0, _SIZE[1])):
        strip.paste(sample, (0, top))
    palette = strip.quantize(150, Image.Quantize.FASTOCTREE, kmeans=2)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    first.save(path, save_all=True, append_images=rest, duration=round(1000 * _FRAME), loop=0)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    path = parser.parse_args().file
    with tempfile.TemporaryDirectory() as home:
        os.environ["INKDICE_HOME"] = home
        driver = Driver(load_library(), _WINDOW)
        driver.app.open(_RECORD)
        driver.settle()
        save(film(driver), path)
        driver.close()


if __name__ == "__main__":
    main()
