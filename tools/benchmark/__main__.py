"""Measures speed: `python -m tools.benchmark [--size 2880x1800] [PART...]`.

Set SDL_VIDEODRIVER (x11, wayland, windows or cocoa) to draw in a real window; otherwise none is shown.
"""

import argparse
import multiprocessing
import os
import platform
import tempfile
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor

import pygame

from tools.benchmark import clicks, dungeon, playouts, start_up, tensai, throw
from tools.benchmark.figures import SIZES, Reading, Size, readings_of, summarise

PARTS: dict[str, Callable[[Size], None]] = {
    "start-up": start_up.run,
    "clicks": clicks.run,
    "throw": throw.run,
    "dungeon": dungeon.run,
    "tensai": tensai.run,
    "playouts": playouts.run,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(PARTS))
    parser.add_argument("--size", choices=SIZES, default="1920x1080", help="the size of the window")
    arguments = parser.parse_args()
    parts, size = arguments.parts or list(PARTS), SIZES[arguments.size]
    if unknown := set(parts) - set(PARTS):
        parser.error(f"unknown part {unknown.pop()!r}")
    if not _fits(size):
        parser.error(f"the screen is smaller than {arguments.size}")
    machine = f"Python {platform.python_version()}, {platform.system()}, {os.cpu_count()} cores"
    print(f"{machine}, video {os.environ['SDL_VIDEODRIVER']}, {arguments.size}", flush=True)
    taken: list[Reading] = []
    for part in parts:
        # Each part has its own process and home folder, so that none inherits memory or caches.
        with tempfile.TemporaryDirectory() as home:
            os.environ["INKDICE_HOME"] = home
            with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as process:
                taken += process.submit(readings_of, PARTS[part], size).result()
    print()
    summarise(taken, size)


def _fits(size: Size) -> bool:
    """Return whether all of the window is on the screen. A part that is not would cost nothing to show."""
    pygame.display.init()
    width, height = pygame.display.get_desktop_sizes()[0]
    return pygame.display.get_driver() == "dummy" or (size[0] <= width and size[1] <= height)


if __name__ == "__main__":
    main()
