"""Maps a function over tasks in several processes, none of which outlives the call."""

import itertools
import pickle
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import BrokenExecutor, wait
from multiprocessing.sharedctypes import RawArray
from typing import Any, TypeVar

from game.bots.pool import WorkerPool

TaskT = TypeVar("TaskT")
AnswerT = TypeVar("AnswerT")

_AHEAD = 16  # chunks for each process, so that one slow chunk does not leave the others idle

_work: Callable[[Any], Any]  # in a worker


class WorkerDied(Exception):
    """A worker process ended without an answer."""


def in_order(
    work: Callable[[TaskT], AnswerT], tasks: Iterable[TaskT], jobs: int, at_once: int
) -> Iterator[AnswerT]:
    """Yield `map(work, tasks)`, with each process taking so many tasks `at_once`. Raises WorkerDied.

    The pool's own `map` would read every task first, and lose a chunk's answers before an error.
    """
    # The work goes through shared memory. Sent by pipe, it would make each worker wait for the one before.
    pool, waiting = WorkerPool(jobs, _load_work, RawArray("B", pickle.dumps(work))), iter(tasks)
    chunks = iter(lambda: list(itertools.islice(waiting, at_once)), [])
    futures = (pool.submit(_work_through, chunk) for chunk in chunks)
    try:
        pending = deque(itertools.islice(futures, jobs * _AHEAD))
        while pending:
            if wait([pending[0]], timeout=0.2).done:  # On Windows, Ctrl+C cannot interrupt the wait.
                answers, error = pending.popleft().result()
                yield from answers
                if error:
                    raise error
                pending.extend(itertools.islice(futures, 1))
    except BrokenExecutor:
        raise WorkerDied from None
    finally:
        pool.abandon()


def _load_work(pickled: Any) -> None:
    global _work
    _work = pickle.loads(pickled)


def _work_through(chunk: list[TaskT]) -> tuple[list[Any], Exception | None]:
    answers = []
    try:
        for task in chunk:
            answers.append(_work(task))
    except Exception as error:
        return answers, error
    return answers, None
