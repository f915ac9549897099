"""A worker process in which bots think, to keep the window smooth. A game goes without its seed."""

import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Executor, Future
from typing import Generic, TypeVar, TypeVarTuple

from game.games import GAMES, LISTED
from game.packs.library import Library
from game.playthrough.playthrough import Playthrough
from game.playthrough.records import AnyPlaythrough
from game.rules.setups import Setup
from game.words import language
from game.words.catalogue import choose_language

AnswerT = TypeVar("AnswerT")
Arguments = TypeVarTuple("Arguments")


class Thought(Generic[AnswerT]):
    """A question that has been put to the worker. Drop it to ignore the answer."""

    def __init__(self, future: Future[AnswerT], unaided: Callable[[], AnswerT]) -> None:
        self._future, self._unaided = future, unaided

    @property
    def ready(self) -> bool:
        return self._future.done()

    def answer(self) -> AnswerT:
        try:
            return self._future.result()
        except BrokenExecutor:
            return self._unaided()  # Better one slow frame than a game that cannot go on.

    def drop(self) -> None:
        self._future.cancel()


class Thinker:
    """Puts questions to the worker, whose process starts with the first."""

    def __init__(self) -> None:
        self._pool: Executor | None = None
        self._about: AnyPlaythrough | None = None
        self._last: Future[object] | None = None

    @property
    def busy(self) -> bool:
        return self._last is not None and not self._last.done()

    def ask(
        self,
        game: AnyPlaythrough,
        task: Callable[[AnyPlaythrough, *Arguments], AnswerT],
        *arguments: *Arguments,
    ) -> Thought[AnswerT]:
        """Have `task(a copy of the game as it is now, *arguments)` worked out; `task` is a plain function."""
        moves = [str(move) for move in game.moves()]

        def unaided() -> AnswerT:
            _take_up(LISTED, game.game.id, game.setup, game.library)
            return _work(language(), moves, task, *arguments)

        future: Future[AnswerT]
        try:
            if self._pool is None:
                self._pool, self._about = _new_pool(), None
            if self._about is not game:
                self._pool.submit(_take_up, LISTED, game.game.id, game.setup, game.library)
                self._about = game
            future = self._pool.submit(_work, language(), moves, task, *arguments)  # type: ignore[arg-type]
        except (BrokenExecutor, OSError, NotImplementedError):  # The last is a system without semaphores.
            self.close()
            future = Future()
            future.set_exception(BrokenExecutor())
        self._last = future  # type: ignore[assignment]
        return Thought(future, unaided)

    def close(self) -> None:
        if self._pool:
            # Python would wait at its exit anyway, and can trip over a pool that is still closing.
            self._pool.shutdown(cancel_futures=True)
        self._pool = self._last = None


_subject: tuple[str, Setup, Library]
_game: AnyPlaythrough | None = None


def _new_pool() -> Executor:
    import multiprocessing  # Late, to keep the start quick.
    from concurrent.futures import ProcessPoolExecutor

    return ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), _wake)


def _wake() -> None:
    """Give way to the window, and end with it even if it is killed."""
    import multiprocessing

    def follow_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=follow_parent, daemon=True).start()
    if hasattr(os, "nice"):
        os.nice(5)


def _take_up(listed: dict[str, str], game: str, setup: Setup, library: Library) -> None:
    """Make this the game that questions are about. Nobody waits for an answer, so it must not fail."""
    global _subject, _game
    LISTED.update(listed)
    _subject, _game = (game, setup, library), None


def _work(
    language_code: str,
    moves: list[str],
    task: Callable[[AnyPlaythrough, *Arguments], AnswerT],
    *arguments: *Arguments,
) -> AnswerT:
    global _game
    if _game is None:
        _game = Playthrough(GAMES[_subject[0]], *_subject[1:], None)
    if language_code != language():
        choose_language(language_code)
    known = [str(move) for move in _game.moves()]
    if known != moves[: len(known)]:
        _game.restart()
    for text in moves[len(_game.steps) :]:
        _game.play(_game.engine.parse(text))
    return task(_game, *arguments)
