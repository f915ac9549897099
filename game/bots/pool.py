"""The pool of worker processes in which bots think, for the window and for `inkdice simulate` alike."""

import multiprocessing
import os
import signal
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future, ProcessPoolExecutor
from multiprocessing.connection import Connection, wait
from typing import TypeVar

T = TypeVar("T")

_SECONDS_TO_FINISH = 0.3  # A worker that ended halfway through sending an answer would block the pool.


class WorkerPool(ProcessPoolExecutor):
    """The standard pool, with workers that ignore Ctrl+C and end with this process, even if it is killed.

    `prepare(*arguments)` is called once in each worker.
    """

    def __init__(self, workers: int, prepare: Callable[..., object], *arguments: object) -> None:
        their_end, self._our_end = multiprocessing.Pipe(duplex=False)
        context = multiprocessing.get_context("spawn")
        super().__init__(workers, context, _start_worker, (their_end, prepare, arguments))

    def submit(self, task: Callable[..., T], /, *arguments: object, **keywords: object) -> Future[T]:
        if not hasattr(signal, "pthread_sigmask"):
            return super().submit(task, *arguments, **keywords)
        # A worker that starts here inherits the mask. Otherwise Ctrl+C during its start prints a traceback.
        before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
        try:
            return super().submit(task, *arguments, **keywords)
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, before)

    def abandon(self) -> None:
        """End the workers, without waiting for the tasks that they have begun."""
        self._our_end.close()
        self.shutdown(cancel_futures=True)


def _start_worker(pipe: Connection, prepare: Callable[..., object], arguments: tuple[object, ...]) -> None:
    def exit_when_the_pipe_closes() -> None:
        wait([pipe])
        time.sleep(_SECONDS_TO_FINISH)
        os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=exit_when_the_pipe_closes, daemon=True).start()
    prepare(*arguments)
