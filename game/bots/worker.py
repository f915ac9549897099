"""A worker process in which bots think, to keep the window smooth. A game goes without its seed."""

import os
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Executor, Future
from typing import Any, Generic, TypeVar, TypeVarTuple

from game.games import Game
from game.packs.library import Library
from game.playthrough.playthrough import Playthrough, Step
from game.playthrough.records import AnyPlaythrough
from game.rules.setups import Setup
from game.words import language
from game.words.catalogue import choose_language

AnswerT = TypeVar("AnswerT")
Arguments = TypeVarTuple("Arguments")


class Question(Generic[AnswerT]):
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


class BotWorker:
    """Puts questions to the worker, whose process starts with the first."""

    def __init__(self) -> None:
        self._pool: Executor | None = None
        self._about: AnyPlaythrough | None = None
        self._told: list[Step[Any, Any, Any]] = []  # the steps of it that the worker has been sent
        self._last: Future[object] | None = None

    @property
    def busy(self) -> bool:
        return self._last is not None and not self._last.done()

    def ask(
        self,
        game: AnyPlaythrough,
        task: Callable[[AnyPlaythrough, *Arguments], AnswerT],
        *arguments: *Arguments,
    ) -> Question[AnswerT]:
        """Have `task(a copy of the game as it is now, *arguments)` worked out; `task` is a plain function."""
        # Only what is new is sent, so a long game can be asked about piece by piece.
        kept = _in_common(self._told, game.steps) if self._pool and self._about is game else 0
        news = not kept == len(self._told) == len(game.steps)
        steps = self._told = list(game.steps) if news else self._told

        def unaided() -> AnswerT:
            _take_up(game.kind, game.setup, game.library)
            _hear(0, [str(step.move) for step in steps])
            return _work(language(), task, *arguments)

        future: Future[AnswerT]
        try:
            if self._pool is None:
                self._pool, self._about = _new_pool(), None
            if self._about is not game:
                self._pool.submit(_take_up, game.kind, game.setup, game.library)
                self._about = game
            if news:
                self._pool.submit(_hear, kept, [str(step.move) for step in steps[kept:]])
            future = self._pool.submit(_work, language(), task, *arguments)  # type: ignore[arg-type]
        except (BrokenExecutor, OSError, NotImplementedError):  # The last is a system without semaphores.
            self.close()
            future = Future()
            future.set_exception(BrokenExecutor())
        self._last = future  # type: ignore[assignment]
        return Question(future, unaided)

    def close(self) -> None:
        if self._pool:
            # Python would wait at its exit anyway, and can trip over a pool that is still closing.
            self._pool.shutdown(cancel_futures=True)
        self._pool = self._last = None


_subject: tuple[Game, Setup, Library]
_game: AnyPlaythrough | None = None
_moves: list[str] = []
_agreed = 0  # so many of those are known to be the first moves of `_game`, which a task may play on


def _in_common(told: list[Step[Any, Any, Any]], steps: list[Step[Any, Any, Any]]) -> int:
    """How many steps two histories of one game begin with. A step only ever follows the same ones."""
    count = min(len(told), len(steps))
    while count and told[count - 1] is not steps[count - 1]:
        count -= 1
    return count


def _new_pool() -> Executor:
    from game.bots.pool import WorkerPool  # Late, to keep the start quick.

    return WorkerPool(1, _give_way_to_the_window)


def _give_way_to_the_window() -> None:
    if hasattr(os, "nice"):
        os.nice(5)


def _take_up(game: Game, setup: Setup, library: Library) -> None:
    """Make this the game that questions are about. Nobody waits for an answer, so it must not fail."""
    global _subject, _game
    _subject, _game = (game, setup, library), None
    _hear(0, [])


def _hear(kept: int, moves: list[str]) -> None:
    """The game now has these moves after the first so many. It must not fail either."""
    global _agreed
    _moves[kept:], _agreed = moves, min(_agreed, kept)


def _work(
    language_code: str,
    task: Callable[[AnyPlaythrough, *Arguments], AnswerT],
    *arguments: *Arguments,
) -> AnswerT:
    global _game, _agreed
    if _game is None:
        _game = Playthrough(*_subject, None)
    if language_code != language():
        choose_language(language_code)
    known = [str(step.move) for step in _game.steps[_agreed:]]
    if known != _moves[_agreed : len(_game.steps)]:
        _game.rewind(_agreed)
    for text in _moves[len(_game.steps) :]:
        _game.play(_game.engine.parse(text))
    _agreed = len(_moves)
    return task(_game, *arguments)
