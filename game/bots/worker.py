"""A worker process that answers questions about a game, so that the window stays smooth while bots think."""

import os
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Executor, Future
from functools import cache, partial
from itertools import zip_longest
from typing import Generic, TypeVar, TypeVarTuple

from game.playthrough.playthrough import Playthrough
from game.playthrough.records import AnyPlaythrough
from game.rules.setups import Setup
from game.words import language
from game.words.catalogue import choose_language

AnswerT = TypeVar("AnswerT")
Arguments = TypeVarTuple("Arguments")


class Question(Generic[AnswerT]):
    """A question that has been put to the worker. Drop it to ignore the answer."""

    def __init__(self, future: Future[AnswerT], answer_here: Callable[[], AnswerT]) -> None:
        self._future, self._answer_here = future, answer_here

    @property
    def ready(self) -> bool:
        return self._future.done()

    def answer(self) -> AnswerT:
        try:
            return self._future.result()
        except BrokenExecutor:
            return self._answer_here()  # One slow frame is better than a game that cannot go on.

    def never_blocking(self) -> "Question[AnswerT]":
        """Return the same question for a long task, which a thread takes over if the worker has broken."""
        future: Future[AnswerT] = Future()

        def wait() -> None:
            if not future.set_running_or_notify_cancel():
                return
            try:
                future.set_result(self.answer())
            except Exception as error:  # It is raised again where the answer is read.
                future.set_exception(error)

        def when_done(first: Future[AnswerT]) -> None:
            if not first.cancelled() and isinstance(first.exception(), BrokenExecutor):
                threading.Thread(target=wait, daemon=True).start()
            else:
                wait()

        self._future.add_done_callback(when_done)
        future.add_done_callback(lambda _future: self.drop())  # The worker is spared what nobody waits for.
        return Question(future, self._answer_here)

    def drop(self) -> None:
        self._future.cancel()


class BotWorker:
    """Puts questions to the worker, whose process starts with the first. It is never told a game's seed."""

    def __init__(self) -> None:
        self._pool: Executor | None = None
        self._game: tuple[AnyPlaythrough, Setup] | None = None  # what the worker has a copy of
        self._last_is_done: Callable[[], bool] = lambda: True

    @property
    def busy(self) -> bool:
        return not self._last_is_done()

    def ask(
        self,
        game: AnyPlaythrough,
        task: Callable[[AnyPlaythrough, *Arguments], AnswerT],
        *arguments: *Arguments,
    ) -> Question[AnswerT]:
        """Have `task(a copy of the game as it is now, *arguments)` worked out. `task` is a plain function."""
        new_copy = partial(Playthrough, game.kind, game.setup, game.library, None)
        work = partial(_work, language(), list(map(str, game.moves())), task, arguments)
        future: Future[AnswerT]
        try:
            if self._pool is None:
                self._pool, self._game = _new_pool(), None
            if self._game != (game, game.setup):  # A library is large, so it is sent once for each game.
                self._pool.submit(_change_game, new_copy)
                self._game = game, game.setup
            future = self._pool.submit(_work_on_copy, work)
        except (BrokenExecutor, OSError, NotImplementedError):  # The last is a system without semaphores.
            self.close()
            future = Future()
            future.set_exception(BrokenExecutor())
        self._last_is_done = future.done
        return Question(future, lambda: work(new_copy()))

    def close(self) -> None:
        if self._pool:
            # Python would wait at its exit anyway, and can trip over a pool that is still closing.
            self._pool.shutdown(cancel_futures=True)
        self._pool, self._last_is_done = None, lambda: True


def _new_pool() -> Executor:
    from game.bots.pool import WorkerPool  # Late, to keep the start quick.

    return WorkerPool(1, _lower_priority)


def _lower_priority() -> None:
    if hasattr(os, "nice"):
        os.nice(5)


_copy: Callable[[], AnyPlaythrough]  # in the worker


def _change_game(new_copy: Callable[[], AnyPlaythrough]) -> None:
    """Nobody waits for this call, so the copy is made by the first question, which can report an error."""
    global _copy
    _copy = cache(new_copy)


def _work_on_copy(work: Callable[[AnyPlaythrough], AnswerT]) -> AnswerT:
    return work(_copy())


def _work(
    language_code: str,
    moves: list[str],
    task: Callable[[AnyPlaythrough, *Arguments], AnswerT],
    arguments: tuple[*Arguments],
    game: AnyPlaythrough,
) -> AnswerT:
    catch_up(game, language_code, moves)
    return task(game, *arguments)


def catch_up(game: AnyPlaythrough, language_code: str, moves: list[str]) -> None:
    """Give another process the window's language, and its copy these moves, keeping those that it has."""
    if language_code != language():
        choose_language(language_code)
    pairs = enumerate(zip_longest(map(str, game.moves()), moves))
    same = next((at for at, (known, new) in pairs if known != new), len(moves))
    if same < len(game.steps):
        game.rewind(same)
    for text in moves[same:]:
        game.play(game.engine.parse(text))
