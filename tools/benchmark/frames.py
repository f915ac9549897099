"""Timing a window: its frames, and what it costs while it waits."""

import statistics
import sys
import threading
import time

from tools.benchmark.figures import report
from tools.driver import Driver

SIZE = (1920, 1080)
_IDLE_SECONDS = 8


def report_frames(what: str, frames: list[float], target: float) -> None:
    report(f"{what}: median of {len(frames)} frames", statistics.median(frames), "ms", "")
    report(f"{what}: 95th percentile", statistics.quantiles(frames, n=20)[-1], "ms", f"target under {target}")


def timed_frames(driver: Driver, most: int = 600) -> list[float]:
    """Whole frames, from events to the flip, until nothing moves."""
    frames = []
    for _frame in range(most):
        began = time.perf_counter()
        if not driver.window.frame(1 / 60):
            break
        frames.append((time.perf_counter() - began) * 1000)
    return frames


def report_waiting(what: str, driver: Driver) -> None:
    driver.settle()
    threading.Timer(_IDLE_SECONDS, driver.window.quit).start()
    began, used = time.perf_counter(), time.process_time()
    driver.window.run()
    share = (time.process_time() - used) / (time.perf_counter() - began)
    driver.window.open = True
    report(f"{what}: waiting", 100 * share, "% of a core", "target under 2")
    if sys.platform != "win32":
        import resource

        peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (
            2**20 if sys.platform == "darwin" else 2**10
        )
        report(f"{what}: peak memory so far", peak, "MiB", "target under 200")
