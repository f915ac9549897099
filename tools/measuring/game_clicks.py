"""Counts the clicks of whole dungeon games against two bots: `python -m tools.measuring.game_clicks`.

The person chooses at random among what is lit, by real mouse events, and never skips an animation.
"""

import os
import random
import tempfile
from collections import Counter

from game.bots.characters import in_character
from game.dungeon.descriptor import DUNGEON
from game.dungeon.new_game import dungeon_setup
from game.dungeon.play.screen import DungeonPlayScreen
from game.dungeon.rules.position import Phase
from game.playthrough.library import load_library
from game.rules.players import Player
from tools.driver import Driver

_SEEDS = range(1, 6)
_PLACES = ("hero:", "item:", "potions:", "room:")
_DECIDING = ("choosing cards", "dice and places")


def count_clicks(driver: Driver, seed: int) -> Counter[str]:
    """Play from the first deal to the final score, and return the number of clicks of each kind."""
    players = in_character([Player(name="Aki"), *[Player(name="", bot="easy")] * 2])
    driver.app.begin(DUNGEON, dungeon_setup(driver.app.library, players, seed), seed)
    screen, chance, clicks = driver.window.scene, random.Random(seed), Counter[str]()
    assert isinstance(screen, DungeonPlayScreen)
    driver.settle()
    while not driver.has("again"):
        kind, spots = _next_clicks(driver, screen.position.phase, chance)
        for spot in spots:
            driver.click(spot)
            clicks[kind] += 1
        driver.hover((1, 1))
        driver.settle()
    return clicks


def _next_clicks(driver: Driver, phase: Phase, chance: random.Random) -> tuple[str, list[str]]:
    ending = "ending a turn" if phase is Phase.ACT else "confirming gifts or a reward"
    buttons = {
        "continue": "leaving a recap or a fight",
        "throw": "throwing",
        "end": ending,
    }
    for button, kind in buttons.items():
        if driver.lit(button):
            return kind, [button]
    if driver.has("keep"):
        return "choosing cards", [*(chance.choice(driver.lit(it)) for it in ("objective:", "power:")), "keep"]
    return "dice and places", [chance.choice(driver.lit(*_PLACES) or driver.lit("die:"))]


def main() -> None:
    with tempfile.TemporaryDirectory() as home:
        os.environ["INKDICE_HOME"] = home
        driver = Driver(load_library())
        clicks = sum((count_clicks(driver, seed) for seed in _SEEDS), Counter[str]())
        driver.close()
    idle = sum(count for kind, count in clicks.items() if kind not in _DECIDING)
    print(f"Clicks in a game, as the mean of {len(_SEEDS)}")
    for kind, count in (*sorted(clicks.items()), ("all", clicks.total()), ("deciding nothing", idle)):
        print(f"{count / len(_SEEDS):6.1f}  {kind}")


if __name__ == "__main__":
    main()
