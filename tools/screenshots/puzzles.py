"""Tensai's puzzles: choosing one, a wrong tip, the solution, and solving."""

import random
from collections.abc import Iterator

from game.playthrough.playthrough import Playthrough
from game.playthrough.records import AnyPlaythrough
from game.rules.players import Player
from game.scenes.play.screen import PlayScreen
from game.tensai.descriptor import TENSAI
from game.tensai.new_game import preset_army_setup
from game.tensai.puzzles.screen import PuzzleScreen
from game.tensai.puzzles.solving.search import Choice
from game.tensai.rules.schema import PUZZLES
from game.tensai.table.emblems import side_names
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


def careless_game(driver: Driver, seed: int = 12) -> AnyPlaythrough:
    """Return a game that is played at random to its end, with a person in the second seat."""
    library, chance = driver.app.library, random.Random(seed)
    players = Player(name=side_names()[0], bot="normal"), Player(name="Aki")
    game: AnyPlaythrough = Playthrough(TENSAI, preset_army_setup(library, players, "duel"), library, seed)
    while not game.result:
        game.play(game.draw() if game.turn is None else chance.choice(game.engine.legal(game.position)))
    return game


def show_result(driver: Driver, game: AnyPlaythrough) -> None:
    last = game.steps[-1].move
    game.rewind(len(game.steps) - 1)
    driver.app.play(game)
    screen = driver.window.scene
    assert isinstance(screen, PlayScreen)
    screen.play(last)
    driver.settle()


def own_puzzles(driver: Driver) -> Iterator[str]:
    show_result(driver, careless_game(driver))
    yield "own-puzzles-offered"
    driver.click("own-puzzles")
    driver.settle()
    yield "own-puzzle"
    solve(driver)
    yield "own-puzzle-solved"
    driver.click("next")
    driver.settle()
    driver.click("solution")
    yield "own-puzzle-solution"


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
    driver.click("puzzle:encirclement-2")
    solve(driver)
    yield "puzzle-encircled"
