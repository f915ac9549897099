"""Pictures of every screen: `python -m tools.screenshots FOLDER [--size 1920x1080]`.

With `--readme` it makes only the picture at the top of the README.
"""

import argparse
import os
import random
import tempfile
from collections.abc import Iterator
from pathlib import Path

from game.playthrough.games import DUNGEON, load_library
from game.playthrough.starts import quick_setup
from game.setups import Player
from tools.clicker import dungeon_click
from tools.driver import Driver

SHOWCASE = Path(__file__).with_name("showcase-dungeon.yaml")


def front(driver: Driver) -> Iterator[str]:
    driver.tabletop.show_title()
    yield "title"
    driver.click("dungeon:set-up")
    driver.click("add")
    driver.type("秋子")
    yield "dungeon-set-up"


def showcase(driver: Driver) -> Iterator[str]:
    """The middle of a game, with a die in hand and a walk being weighed."""
    driver.tabletop.open(SHOWCASE)
    driver.settle()
    driver.click(driver.lit("die:")[-1])
    driver.hover(max(driver.lit("room:"), key=lambda room: (room[-1], room)))
    yield "dungeon"


def dungeon(driver: Driver) -> Iterator[str]:
    yield from showcase(driver)
    for spot in ("boss:1", "objective", "hero:cleric"):
        driver.hover(spot)
        yield f"dungeon-{spot.split(':')[0]}"
    for spot, back in (("log", "close"), ("rules", "close"), ("menu", "back")):
        driver.click(spot)
        yield f"dungeon-{spot}"
        driver.click(back)
    players = tuple(Player(name=name) for name in ("Aki", "Bo", "秋子"))
    driver.tabletop.begin(DUNGEON, quick_setup(driver.tabletop.library, players, 3), 3)
    yield "dungeon-cards"
    chance, seen = random.Random(1), {type(driver.window.scene)}
    while dungeon_click(driver, chance):
        driver.wait()
        if (kind := type(driver.window.scene)) not in seen:
            seen.add(kind)
            yield f"dungeon-{kind.__name__.lower()}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--size", default="1920x1080")
    parser.add_argument("--readme", action="store_true")
    call = parser.parse_args()
    width, height = map(int, call.size.split("x"))
    with tempfile.TemporaryDirectory() as home:
        os.environ["INKDICE_HOME"] = home
        driver = Driver(load_library(), (width, height))
        for tour in (showcase,) if call.readme else (front, dungeon):
            for name in tour(driver):
                driver.settle()
                driver.shoot(call.folder / f"{name}.{'jpg' if call.readme else 'png'}")
        for text in sorted(driver.window.canvas.cut_short):
            print("does not fit:", text)


if __name__ == "__main__":
    main()
