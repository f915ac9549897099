"""Tensai's puzzles: choosing one, a wrong tip, the solution, and solving."""

from collections.abc import Iterator

from game.tensai.puzzles.screen import PuzzleScreen
from game.tensai.puzzles.solving.search import Choice
from game.tensai.rules.schema import PUZZLES
from tools.driver import Driver


def table_of(driver: Driver) -> PuzzleScreen:
    scene = driver.window.scene
    assert isinstance(scene, PuzzleScreen)
    return scene


def arrow_of(driver: Driver, choice: Choice) -> str:
    """Select a choice's die, and return the spot of its arrow."""
    driver.settle()
    if not driver.has(arrow := f"way:{choice.way.move}"):
        driver.click(f"chip:{choice.way.before.id}")
    return arrow


def solve(driver: Driver) -> None:
    attempt = table_of(driver).attempt
    while not attempt.solved:
        driver.click(arrow_of(driver, attempt.decision.choices[0]))
    driver.settle()


def puzzles(driver: Driver) -> Iterator[str]:
    driver.app.show_title()
    driver.wait()
    driver.click("puzzles")
    driver.click("play")
    driver.settle()
    yield "puzzle"
    wrong = arrow_of(driver, table_of(driver).attempt.decision.choices[1])
    driver.hover(wrong)
    yield "puzzle-pointed"
    driver.click(wrong)
    yield "puzzle-wrong"
    driver.click("retry")
    solve(driver)
    yield "puzzle-solved"
    driver.click("next")
    solve(driver)
    driver.click("back")
    yield "puzzles"
    driver.click("page:last")
    driver.click(f"puzzle:{list(driver.app.library[PUZZLES])[-1]}")
    driver.settle()
    driver.click("solution")
    yield "puzzle-solution"
    driver.click("back")
    driver.click("theme:encirclement")
    yield "puzzles-theme"
