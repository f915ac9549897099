"""Times a window's frames, and measures what it costs while it is idle."""

import statistics
import sys
import threading
import time

from game.bots.bot_turns import next_moves
from game.bots.worker import BotWorker
from game.playthrough.records import AnyPlaythrough
from tools.benchmark.figures import Measure, report
from tools.driver import Driver

FRAME = 1 / 60
_IDLE_SECONDS = 8


class BusyBot:
    """Asks a bot for its move over and over, so that the worker is busy during every frame."""

    def __init__(self, game: AnyPlaythrough) -> None:
        while game.turn is None:
            game.play(game.draw())
        self._game, self.worker = game, BotWorker()
        self.worker.ask(game, next_moves).answer()

    def keep_busy(self) -> None:
        if not self.worker.busy:
            for _question in range(3):
                self.worker.ask(self._game, next_moves)


def report_frames(what: str, frames: list[float]) -> None:
    high = statistics.quantiles(frames, n=20)[-1]
    rest = f"median {statistics.median(frames):.1f}, worst {max(frames):.1f}"
    report(f"{what}: 95th percentile of {len(frames)} frames", high, "ms", rest, Measure.FRAME)


def timed_frame(driver: Driver) -> float | None:
    """Run one frame, and return its milliseconds from events to the flip, or None if nothing was drawn."""
    began = time.perf_counter()
    return (time.perf_counter() - began) * 1000 if driver.window.frame(FRAME) else None


def timed_frames(driver: Driver, ponderer: BusyBot, most: int = 600) -> list[float]:
    """Time frames until nothing moves, and return their milliseconds."""
    frames: list[float] = []
    while len(frames) < most and (taken := timed_frame(driver)):
        frames.append(taken)
        ponderer.keep_busy()
    return frames


def report_waiting(what: str, driver: Driver) -> None:
    driver.settle()
    threading.Timer(_IDLE_SECONDS, driver.window.quit).start()
    began, used = time.perf_counter(), time.process_time()
    driver.window.run()
    share = (time.process_time() - used) / (time.perf_counter() - began)
    driver.window.open = True
    report(f"{what}: waiting", 100 * share, "% of a core", "target under 2")


def report_memory(what: str) -> None:
    if sys.platform != "win32":
        import resource

        peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (
            2**20 if sys.platform == "darwin" else 2**10
        )
        report(f"{what}: peak memory", peak, "MiB", measure=Measure.MEMORY)
