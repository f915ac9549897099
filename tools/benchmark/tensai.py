"""Tensai's frames."""

import random
import time

from game.playthrough.library import load_library
from game.playthrough.playthrough import Playthrough
from game.playthrough.records import AnyPlaythrough
from game.rules.players import Player
from game.tensai.descriptor import TENSAI
from game.tensai.new_game import preset_army_setup
from game.tensai.rules.position import Phase
from tools.benchmark.figures import report
from tools.benchmark.frames import (
    FRAME,
    SIZE,
    Ponderer,
    report_frames,
    report_waiting,
    timed_frame,
    timed_frames,
)
from tools.driver import Driver

_EXPERT = Player(name="Bot", bot="expert")
_PLAYING_SECONDS = 25
_FIGHTS = 10
_WAYS = ("way:", "leap:", "face:")


def run() -> None:
    """Four sides: the scatters of three games, some fights, and then a game against three experts."""
    driver = Driver(load_library(), SIZE)
    library = driver.app.library
    ponderer = Ponderer(Playthrough(TENSAI, preset_army_setup(library, [_EXPERT] * 4, "melee"), library, 0))
    _scatter(driver, ponderer)
    _fight(driver, ponderer)
    ponderer.worker.close()
    _play(driver)
    report_waiting("Tensai", driver)
    driver.close()


def _scatter(driver: Driver, ponderer: Ponderer) -> None:
    library, frames = driver.app.library, list[float]()
    for seed in range(3):
        driver.app.begin(TENSAI, preset_army_setup(library, [Player(name="Aki")] * 4, "melee"), seed)
        driver.settle()
        for _side in range(3):
            driver.click("scatter")
            frames += timed_frames(driver, ponderer)
    report_frames("Tensai, scatter", frames, 33)


def _fight(driver: Driver, ponderer: Ponderer) -> None:
    """Four people march on each other. A fight is timed from its tip until the table is still."""
    library, chance, frames = driver.app.library, random.Random(0), list[float]()
    setup = preset_army_setup(library, [Player(name="Aki")] * 4, "melee")
    game: AnyPlaythrough = Playthrough(TENSAI, setup, library, 0)
    driver.app.play(game)
    for _fight in range(_FIGHTS):
        while game.position.phase is not Phase.ATTACK:
            driver.settle()
            _move(driver, chance)
        frames += timed_frames(driver, ponderer)
    report_frames("Tensai, fights", frames)


def _play(driver: Driver) -> None:
    """The bots think when they would in any game, and the share of such frames is reported."""
    app, chance = driver.app, random.Random(0)
    app.begin(TENSAI, preset_army_setup(app.library, [Player(name="Aki"), *[_EXPERT] * 3], "melee"), 0)
    driver.settle()
    driver.click("scatter")
    driver.settle()
    frames, thinking, until = list[float](), 0, time.monotonic() + _PLAYING_SECONDS
    while time.monotonic() < until and not driver.has("again"):
        if taken := timed_frame(driver):
            frames.append(taken)
            thinking += app.worker.busy
        elif driver.lit(*_WAYS, "die:"):
            _move(driver, chance)
        else:
            time.sleep(FRAME)
    report_frames("Tensai, four sides playing", frames)
    report("Tensai, of those frames with a bot thinking", 100 * thinking / len(frames), "%", "")


def _move(driver: Driver, chance: random.Random) -> None:
    choices = driver.lit("scatter") or driver.lit(*_WAYS) or driver.lit("die:")
    advancing = driver.lit("advance") and chance.random() < 0.2
    driver.click("advance" if advancing else chance.choice(choices))
