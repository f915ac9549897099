"""The frames of a dungeon throw: the hand, the tumble, the gathering and the flight of the skulls."""

import itertools
import math
import os
from contextlib import closing
from pathlib import Path

import pygame

from game.dungeon.descriptor import DUNGEON
from game.dungeon.new_game import dungeon_setup
from game.playthrough.library import load_library
from game.playthrough.playthrough import Playthrough
from game.rules.players import Player
from tools.benchmark.figures import Size
from tools.benchmark.frames import FRAME, BusyBot, report_frames, report_memory, timed_frame, timed_frames
from tools.driver import Driver
from tools.screenshots import SHOWCASE

_FINISHES = "ivory", "metal"  # the usual one, and the one that is slowest to paint
_AIMING = 0.1  # seconds between pointing and pressing
_SHAKEN = 30  # frames for which the dice are held before a flick
# Each throw's button, and for how many frames it is dragged. "ready" is on the screen before the table.
_THROWS = ("ready", 0), ("tray", 0), ("tray", _SHAKEN)


def run(size: Size) -> None:
    with closing(Driver(load_library(), size)) as driver:
        library, seeds = driver.app.library, itertools.count()
        setup = dungeon_setup(library, (Player(name="Bot", bot="expert"),), 0)
        ponderer = BusyBot(Playthrough(DUNGEON, setup, library, 0))
        with closing(ponderer.worker):
            for finish in _FINISHES:
                driver.app.preferences.change(finish=finish)
                frames = [taken for way in _THROWS for taken in _throw(driver, ponderer, next(seeds), *way)]
                report_frames(f"Throw, {finish}", frames)
        report_memory("Throws in opened saves")


def _throw(driver: Driver, ponderer: BusyBot, seed: int, button: str, shaken: int) -> list[float]:
    """Time a throw over a half-marked sheet, from the press until nothing moves."""
    _open_before_roll(driver, seed)
    if button == "tray":
        driver.click("table")
        driver.settle()
    x, y = driver.aim(button)
    driver.hover((x, y))
    driver.wait(_AIMING, FRAME)
    events = [(pygame.MOUSEBUTTONDOWN, (x, y))]
    for frame in range(shaken):
        x, y = x - frame, y + 12 * math.cos(frame / 2) + 5
        events.append((pygame.MOUSEMOTION, (x, y)))
    frames = []
    for kind, point in [*events, (pygame.MOUSEBUTTONUP, (x, y))]:
        driver.send_mouse(kind, point)
        if taken := timed_frame(driver):
            frames.append(taken)
        ponderer.keep_busy()
    frames += timed_frames(driver, ponderer)
    if not driver.lit("die:"):
        raise SystemExit("The throw did not end with dice that can be used.")
    return frames


def _open_before_roll(driver: Driver, seed: int) -> None:
    record = SHOWCASE.read_text("utf-8")
    before_roll = record[: record.rindex("- roll")]
    lines = (f"seed: {seed}" if line.startswith("seed:") else line for line in before_roll.splitlines())
    path = Path(os.environ["INKDICE_HOME"]) / "throw.yaml"
    path.write_text("\n".join(lines), "utf-8")
    driver.app.open(path)
    driver.settle()
