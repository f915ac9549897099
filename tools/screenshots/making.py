"""Making a puzzle, a battle and a field of Tensai."""

from collections.abc import Iterator

from game.scenes.setup.new_game import show_set_up
from tools.driver import Driver
from tools.screenshots.puzzles import careless_game


def making(driver: Driver) -> Iterator[str]:
    driver.app.show_title()
    driver.app.show_replay(careless_game(driver), 140)
    driver.settle()
    yield "making-replay"
    driver.click("make-battle")
    yield "making-battle"
    driver.click("cancel")
    driver.click("make-puzzle")
    driver.settle()
    driver.click("die:b1")
    driver.settle()
    yield "making-no-puzzle"
    driver.click("search")
    driver.settle()
    yield "making-puzzle"
    driver.click("back")
    driver.click("leave")
    show_set_up(driver.app, "tensai")
    driver.wait()
    yield "making-set-up"
    driver.click("edit-field")
    for look in ("book", "pencil"):
        driver.click(f"add:{look}")
    driver.click("turn-left")
    yield "making-field"
    for _cup in range(6):
        driver.click("add:mug")
    yield "making-field-full"
    driver.click("back")
    driver.click("leave")
