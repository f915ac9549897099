"""Runs a programmer's bots for the window, each in a process of its own, which it may hang or kill."""

import os
import signal
import sys
import threading
import time
import traceback
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from game.bots.bot_turns import next_moves
from game.bots.own_bots import OwnBot, OwnBotClass, innermost_place
from game.bots.worker import catch_up
from game.packs.problems import BadFile, Problem
from game.playthrough.playthrough import Playthrough
from game.playthrough.records import AnyPlaythrough
from game.words import _, language

if TYPE_CHECKING:
    from multiprocessing.connection import Connection

PATIENCE = 10.0  # seconds of thought before the player is asked
_LONGER = 6  # times as long, once the player has chosen to wait
_LOOK_EVERY = 2.0  # seconds


class OwnBotProcess:
    """One seat's bot in one game. Like the worker, it is never told the seed."""

    def __init__(self, address: str, game: AnyPlaythrough) -> None:
        import multiprocessing  # Late, to keep the start quick.

        self.game, self._address, self._patience = game, address, PATIENCE
        self._pipe, self._their_end = multiprocessing.Pipe()
        context = multiprocessing.get_context("spawn")
        self._process = context.Process(target=_serve, args=(self._their_end, address), daemon=True)
        self._answer: Future[list[str]] | None = None
        self._place, self._deadline = (address.rpartition(":")[0], 1), 0.0

    @property
    def thinking(self) -> bool:
        return bool(self._answer and not self._answer.done())

    @property
    def fault(self) -> Problem | None:
        """What has gone wrong with the last question. A bot that is only slow may still answer."""
        if self.thinking and time.monotonic() > self._deadline:
            cause = _("{bot}: no answer after {n:.0f} seconds", bot=self._address, n=self._patience)
            return Problem(*self._place, cause)
        error = self._answer.exception() if self._answer and self._answer.done() else None
        return error.problems[0] if isinstance(error, BadFile) else None

    @property
    def ready(self) -> bool:
        return bool(self._answer and self._answer.done() and not self._answer.exception())

    def answer(self) -> list[str]:
        assert self._answer
        return self._answer.result()

    def ask(self) -> None:
        """Set the bot thinking about the game as it is now."""
        game, first = self.game, self._answer is None
        if first:
            self._process.start()
            self._their_end.close()
        new_copy = partial(Playthrough, game.kind, game.setup, game.library, None) if first else None
        question = new_copy, language(), list(map(str, game.moves()))
        self._answer, self._deadline = Future(), time.monotonic() + self._patience
        threading.Thread(target=self._converse, args=(question, self._answer), daemon=True).start()

    def wait_longer(self) -> None:
        self._deadline = time.monotonic() + self._patience * (_LONGER - 1)
        self._patience *= _LONGER

    def close(self) -> None:
        self._process.kill()

    def _converse(self, question: object, answer: Future[list[str]]) -> None:
        """Send a question and wait for the answer. Either can block, so this has a thread of its own."""
        start: tuple[str, int] | None = None
        try:
            self._pipe.send(question)
            while type(reply := self._pipe.recv()) is tuple:
                self._place, start = reply, start or reply
        except (EOFError, OSError):
            self._process.join(1)
            cause = _("{bot}: its process ended with status {n}", bot=self._address, n=self._process.exitcode)
            reply = BadFile(Problem(*(start or self._place), cause))
        if isinstance(reply, BadFile):
            answer.set_exception(reply)
        else:
            answer.set_result(reply)


class OwnBots:
    """The bots that the command line has named. Nothing else may add an address, as it is run as code."""

    def __init__(self) -> None:
        self.addresses: dict[str, str] = {}  # by the name of the player
        self._running: dict[int, OwnBotProcess] = {}

    def ask(self, game: AnyPlaythrough, seat: int) -> OwnBotProcess:
        bot = self._running.get(seat)
        if not bot or bot.game is not game or bot.thinking or bot.fault:
            if bot:
                bot.close()
            bot = self._running[seat] = OwnBotProcess(self.addresses[game.setup.players[seat].name], game)
        bot.ask()
        return bot

    def close(self) -> None:
        """End every bot's process. A later question starts a new one, which reads the file again."""
        while self._running:
            self._running.popitem()[1].close()


def _serve(pipe: "Connection", address: str) -> None:
    """Answer each question with moves or a BadFile. Before that, send each place that the bot is seen at."""
    import multiprocessing

    file, thinker = address.rpartition(":")[0], threading.get_ident()
    sending, thinking = threading.Lock(), threading.Event()

    def watch(wait_for_window: Callable[[float], None], window_is_open: Callable[[], bool]) -> None:
        while window_is_open():
            wait_for_window(_LOOK_EVERY)
            with sending, suppress(OSError):
                if thinking.is_set():
                    stack = traceback.extract_stack(sys._current_frames()[thinker])  # noqa: SLF001
                    pipe.send(innermost_place(file, [(it.filename, it.lineno) for it in stack]))
        os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if window := multiprocessing.parent_process():
        threading.Thread(target=watch, args=(window.join, window.is_alive), daemon=True).start()
    own = None
    with suppress(EOFError, ConnectionError):  # The window has gone.
        while True:
            new_copy, language_code, moves = pipe.recv()
            if new_copy:
                game: AnyPlaythrough = new_copy()
            catch_up(game, language_code, moves)
            thinking.set()
            reply: list[str] | BadFile
            try:
                own = own or OwnBotClass(address)
                with sending:
                    pipe.send(own.choose_at)
                if (seat := game.turn) is not None and seat not in game.bots:
                    game.bots[seat] = OwnBot(own, game, seat)
                reply = next_moves(game)
            except BadFile as bad:
                reply = bad
            with sending:
                thinking.clear()
                pipe.send(reply)
