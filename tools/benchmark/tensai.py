"""Tensai's frames."""

import random
import time
from contextlib import closing

from game.playthrough.library import load_library
from game.playthrough.playthrough import Playthrough
from game.playthrough.records import AnyPlaythrough
from game.rules.players import Player
from game.tensai.descriptor import TENSAI
from game.tensai.new_game import preset_army_setup
from game.tensai.rules.position import Phase
from tools.benchmark.figures import Size, report
from tools.benchmark.frames import (
    FRAME,
    BusyBot,
    report_frames,
    report_memory,
    report_waiting,
    timed_frame,
    timed_frames,
)
from tools.driver import Driver

_EXPERT = Player(name="Bot", bot="expert")
_PLAYING_SECONDS = 25
_FIGHTS = 10
_WAYS = ("way:", "leap:", "face:")


def run(size: Size) -> None:
    """Four sides: the scatters of three games, some fights, and then a game against three experts."""
    with closing(Driver(load_library(), size)) as driver:
        library = driver.app.library
        setup = preset_army_setup(library, [_EXPERT] * 4, "melee")
        ponderer = BusyBot(Playthrough(TENSAI, setup, library, 0))
        with closing(ponderer.worker):
            _scatter(driver, ponderer)
            _fight(driver, ponderer)
        _play(driver)
        report_waiting("Tensai", driver)
        report_memory("Tensai")


def _scatter(driver: Driver, ponderer: BusyBot) -> None:
    library, frames = driver.app.library, list[float]()
    for seed in range(3):
        driver.app.begin(TENSAI, preset_army_setup(library, [Player(name="Aki")] * 4, "melee"), seed)
        driver.settle()
        for _side in range(3):
            _click(driver, "scatter")
            frames += timed_frames(driver, ponderer)
    report_frames("Tensai, scatter", frames)


def _fight(driver: Driver, ponderer: BusyBot) -> None:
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
    _click(driver, "scatter")
    driver.settle()
    frames, thinking, until = list[float](), 0, time.monotonic() + _PLAYING_SECONDS
    while time.monotonic() < until and not driver.has("again"):
        _stop_if_closed(driver)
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
    _click(driver, "advance" if advancing else chance.choice(choices))


def _click(driver: Driver, id: str) -> None:
    _stop_if_closed(driver)
    driver.click(id)


def _stop_if_closed(driver: Driver) -> None:
    """A closed window draws no more, so its spots are stale. SDL also closes it on a request to terminate."""
    if not driver.window.open:
        raise SystemExit("The window was closed before the benchmark had finished.")
