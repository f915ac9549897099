"""Run inside the built app: clicks through what a build can break, and leaves a report with screenshots."""

import multiprocessing
import os
import traceback
from collections.abc import Iterator
from pathlib import Path

import pygame

from game import __version__, folders
from game.playthrough.library import load_library
from game.playthrough.records import read_record
from game.scenes.play.screen import PlayScreen
from game.storage import save_listing
from tools.driver import Driver


def main(folder: Path) -> int:
    """Run the smoke test. A windowed app has no terminal, so all output goes to report.txt."""
    os.environ["INKDICE_HOME"] = str(folder / "home")
    with (folder / "report.txt").open("w", encoding="utf-8", buffering=1) as report:
        try:
            driver = Driver(load_library(), None)
            try:
                for step, remark in _steps(driver):
                    driver.shoot(folder / f"{step}.png")
                    print(f"{step}: {remark}", file=report)
            finally:
                driver.close()
        except Exception:
            traceback.print_exc(file=report)
            return 1
        print("all passed", file=report)
    return 0


def _steps(driver: Driver) -> Iterator[tuple[str, object]]:
    def click(*spots: str) -> None:
        for spot in spots:
            driver.click(spot)
            driver.settle()

    driver.app.preferences.change(language="ja")
    driver.app.show_title()
    driver.wait(1)
    driver.settle()
    yield "window", f"{__version__}, {pygame.display.get_driver()}, {driver.window.native.size}"

    driver.click("tensai:quick")
    screen = driver.window.scene
    assert isinstance(screen, PlayScreen) and not screen.playthrough.steps
    screen.playthrough.seed = 3  # With some seeds the bot wins at once, and no hint can be asked for.
    driver.settle()
    click("scatter")
    while not (moves := [step.move for step in screen.playthrough.steps if step.seat == 1]):
        click(driver.lit("way:")[0])
    assert multiprocessing.active_children(), "the bot had to think without its worker"
    yield "bot", moves[0]

    click("hint")
    assert screen.progress.hints.advice
    yield "hint", screen.progress.hints.advice.moves[0]

    [save] = save_listing.unfinished()
    assert read_record(save, driver.app.library).position == screen.position
    yield "save", save.name

    click("menu", "title", "daily", "dungeon:play")
    yield "dungeon", "generated"
    click("menu", "print", "make")
    while not driver.has("open"):
        driver.wait(0.1)
    [pdf] = folders.home().rglob("*.pdf")
    assert pdf.read_bytes().startswith(b"%PDF")
    yield "pdf", f"{pdf.stat().st_size} bytes"
