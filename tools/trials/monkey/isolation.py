"""Keeps the monkey from the player's files and other programs, and makes its runs repeatable and cheap."""

import contextlib
import os
import pickle
import random
import time
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from pathlib import Path
from typing import Any
from unittest.mock import patch

from game.bots.own_bot_process import OwnBotProcess
from game.playthrough.library import load_library
from game.words import language
from game.words.catalogue import choose_language
from tools.driver import Driver
from tools.trials.monkey.monkey import Monkey


class StandInWorker:
    """Stands in for the bots' process. It answers only when told to, so the seed decides how late."""

    def __init__(self) -> None:
        self._asked: deque[tuple[Future[Any], bytes]] = deque()

    def submit(self, *call: Any) -> Future[Any]:
        self._asked.append((Future(), pickle.dumps(call)))
        return self._asked[-1][0]

    def shutdown(self, **_how: bool) -> None:
        self._asked.clear()

    def answer(self) -> None:
        """Answer the next question that has not been cancelled."""
        while self._asked:
            future, call = self._asked.popleft()
            if future.set_running_or_notify_cancel():
                spoken, (task, *arguments) = language(), pickle.loads(call)
                answer = pickle.loads(pickle.dumps(task(*arguments)))
                if language() != spoken:
                    choose_language(spoken)
                future.set_result(answer)
                if answer is not None:
                    return


def _ask_and_wait(bot: OwnBotProcess, ask: Callable[[OwnBotProcess], None] = OwnBotProcess.ask) -> None:
    """Let a programmer's bot answer in its real process before the next event."""
    ask(bot)
    while bot.thinking:
        time.sleep(0.002)


@contextlib.contextmanager
def isolated_monkey(folder: Path, seed: int, real_worker: bool = False) -> Iterator[Monkey]:
    """Yield a monkey whose window writes files only inside `folder`."""
    chance, worker = random.Random(f"fate {seed}"), StandInWorker()
    stand_ins: dict[str, Callable[..., object]] = {
        "game.ui.system.open_file.show": lambda _path: chance.random() < 0.5,
        "secrets.randbelow": chance.randrange,
        "os.fsync": lambda _file: None,
    }
    if not real_worker:
        stand_ins["game.bots.own_bot_process.OwnBotProcess.ask"] = _ask_and_wait
        stand_ins["game.bots.worker._new_pool"] = lambda: worker
    with contextlib.ExitStack() as stack:
        stack.enter_context(patch.dict(os.environ, INKDICE_HOME=str(folder / "home"), LANGUAGE="en"))
        for name, stand_in in stand_ins.items():
            stack.enter_context(patch(name, stand_in))
        choose_language("en")
        driver = stack.enter_context(contextlib.closing(Driver(load_library())))
        yield Monkey(driver, seed, folder / "files", driver.wait_for_bots if real_worker else worker.answer)
