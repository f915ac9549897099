"""Tensai's frames."""

import random

from game.players import Player
from game.playthrough.games import TENSAI, load_library
from game.playthrough.tensai import preset_army_setup
from tools.benchmark.frames import SIZE, report_frames, report_waiting, timed_frames
from tools.driver import Driver


def run() -> None:
    """Four sides: five scatters, then a game against three bots."""
    driver, scatters, frames = Driver(load_library(), SIZE), list[float](), list[float]()
    library, chance = driver.tabletop.library, random.Random(0)
    for seed in range(5):
        driver.tabletop.begin(TENSAI, preset_army_setup(library, [Player(name="Aki")] * 4), seed)
        driver.settle()
        for _side in range(3):
            driver.click("scatter")
            scatters += timed_frames(driver)
    report_frames("Tensai, scatter", scatters, 33)
    players = [Player(name="Aki"), *[Player(name="Bot", bot="normal")] * 3]
    driver.tabletop.begin(TENSAI, preset_army_setup(library, players), 0)
    driver.settle()
    driver.click("scatter")
    driver.settle()
    while len(frames) < 4000 and not driver.has("again"):
        driver.wait_for_bots()
        frames += timed_frames(driver)
        if choices := driver.lit("way:", "leap:", "face:") or driver.lit("die:"):
            driver.click(
                "advance" if driver.lit("advance") and chance.random() < 0.2 else chance.choice(choices)
            )
    report_frames("Tensai, four sides playing", frames, 16.7)
    report_waiting("Tensai", driver)
    driver.close()
