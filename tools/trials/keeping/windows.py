"""Runs a window in a process of its own. The processes are forked, which saves most of each start."""

import itertools
import multiprocessing
import os
import random
import signal
import sys
import time
import traceback
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from multiprocessing.connection import Connection
from threading import BrokenBarrierError
from typing import Any, NamedTuple

from game import folders
from game.playthrough.library import shipped_library
from game.storage.old_encodings import convert_once
from game.storage.packs.pack_folder import load_pack_folder
from tools.driver import Driver
from tools.trials.keeping.activities import Facts
from tools.trials.monkey.pixels import unpainted

_TIMEOUT = 120  # seconds
_CHANGES = ("os.rename", "os.remove", "os.mkdir", "os.utime", "os.link", "open")

Work = Callable[[Driver], Iterable[Facts]]


class Report(NamedTuple):
    facts: list[Facts]  # after each change
    trouble: list[str]
    killed: bool


class Kill(NamedTuple):
    """A kill just before the nth change to the disk. Counting begins with the work, or else at the start."""

    at: int
    from_start: bool = False


class Window:
    def __init__(self, work: Work, kill: Kill | None = None) -> None:
        self._pipe, theirs = multiprocessing.Pipe(duplex=False)
        self._process = multiprocessing.get_context("fork").Process(target=_live, args=(work, kill, theirs))
        self._process.start()
        theirs.close()

    def report(self) -> Report:
        """Wait for the window's end."""
        said: list[Any] = []
        try:
            while self._pipe.poll(_TIMEOUT):
                said.append(self._pipe.recv())
            said.append("the window got stuck")
            self._process.kill()
        except EOFError:
            pass
        self._process.join()
        facts, trouble = [it for it in said if type(it) is set], [it for it in said if type(it) is str]
        return Report(facts, trouble, self._process.exitcode == -signal.SIGKILL)


def in_step(works: Iterable[Work], changes: int, seed: int) -> list[Work]:
    """Have windows make each change at nearly the same moment, so that their writes really meet."""
    together = multiprocessing.get_context("fork").Barrier(2)

    def stepped(work: Work, chance: random.Random) -> Work:
        def run(driver: Driver) -> Iterator[Facts]:
            try:
                for facts in itertools.islice(work(driver), changes + 1):
                    yield facts
                    with suppress(BrokenBarrierError):  # The other window has ended.
                        together.wait(_TIMEOUT)
                    time.sleep(chance.uniform(0, 0.003))
            finally:
                together.abort()

        return run

    return [stepped(work, random.Random(seed + side)) for side, work in enumerate(works)]


def _live(work: Work, kill: Kill | None, pipe: Connection) -> None:
    try:
        if kill and kill.from_start:
            _arm(kill.at)
        convert_once()
        driver = Driver(shipped_library())
        driver.app.files.notices.listen(lambda notice: pipe.send(notice.text))
        driver.app.pack_manager.use(packs := load_pack_folder())
        for bad in packs.skipped.values():
            pipe.send(str(bad.problems[0]))
        with unpainted(driver.window):
            driver.app.show_title()
            driver.wait()
            for number, facts in enumerate(work(driver)):
                pipe.send(facts)
                if kill and not kill.from_start and number == 0:
                    _arm(kill.at)
        driver.close()
    except Exception:
        pipe.send(traceback.format_exc())


def _arm(at: int) -> None:
    home, changes = str(folders.home()), itertools.count(1)

    def watch(event: str, details: tuple[Any, ...]) -> None:
        if event in _CHANGES and str(details[0]).startswith(home) and not str(details[0]).endswith(".lock"):
            idle = event == "os.mkdir" and os.path.lexists(details[0])
            reads = event == "open" and not details[2] & (os.O_WRONLY | os.O_RDWR)
            gone = event == "os.remove" and not os.path.lexists(details[0])
            if not (idle or reads or gone) and next(changes) == at:
                os.kill(os.getpid(), signal.SIGKILL)

    sys.addaudithook(watch)
