"""Spreads work over processes, any of which may die, and none of which outlives the call.

multiprocessing's own Pool waits for ever for the work of a process that was killed.
"""

import contextlib
import itertools
import multiprocessing
import signal
from collections.abc import Callable, Iterable, Iterator
from multiprocessing import resource_tracker
from multiprocessing.connection import wait
from typing import Any, TypeVar

TaskT = TypeVar("TaskT")
AnswerT = TypeVar("AnswerT")


class WorkerDied(Exception):
    pass


def in_order(
    work: Callable[[TaskT], AnswerT], tasks: Iterable[TaskT], jobs: int, at_once: int
) -> Iterator[AnswerT]:
    """`map(work, tasks)`, with each process taking so many tasks `at_once`. Raises WorkerDied."""
    context, processes, pipes = multiprocessing.get_context("spawn"), [], []
    try:
        with _deaf_children():
            for _job in range(jobs):
                ours, theirs = context.Pipe()
                process = context.Process(target=_serve, args=(theirs,), daemon=True)
                process.start()
                theirs.close()
                processes.append(process)
                pipes.append(ours)
        waiting = iter(tasks)
        for answers, error in _shared_out(
            pipes, work, iter(lambda: list(itertools.islice(waiting, at_once)), [])
        ):
            yield from answers
            if error:
                raise error
    finally:
        for process in processes:
            process.kill()
            process.join()


def _shared_out(pipes: list[Any], work: object, lots: Iterator[list[Any]]) -> Iterator[Any]:
    """The answer to each lot, in their order."""
    numbered, idle, busy, done = enumerate(lots), list(pipes), dict[Any, int](), dict[int, Any]()
    try:
        for pipe in pipes:
            pipe.send(work)
        for wanted in itertools.count():
            while wanted not in done:
                while idle and (lot := next(numbered, None)):
                    busy[idle[-1]] = lot[0]
                    idle.pop().send(lot[1])
                if not busy:
                    return
                ready: list[Any] = wait(list(busy))
                for pipe in ready:
                    done[busy.pop(pipe)] = pipe.recv()
                    idle.append(pipe)
            yield done.pop(wanted)
    except (EOFError, OSError):
        raise WorkerDied from None


def _serve(pipe: Any) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    with contextlib.suppress(EOFError, OSError):  # The parent has gone.
        work = pipe.recv()
        while True:
            lot, answers, error = pipe.recv(), [], None
            try:
                for task in lot:
                    answers.append(work(task))
            except Exception as raised:
                error = raised
            pipe.send((answers, error))


@contextlib.contextmanager
def _deaf_children() -> Iterator[None]:
    """Processes started meanwhile do not hear Ctrl+C, at which they would print a traceback as they start."""
    if not hasattr(signal, "pthread_sigmask"):
        yield
        return
    resource_tracker.ensure_running()  # Starting it would undo the mask.
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)
