"""Times the start, from a new process until the title screen answers a key, against a bare window."""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from datetime import datetime, timedelta

from game import folders
from game.dungeon.descriptor import DUNGEON
from game.dungeon.new_game import dungeon_setup
from game.playthrough.library import load_library
from game.playthrough.playthrough import Playthrough
from game.playthrough.records import AnyPlaythrough, RecordWriter
from game.rules.players import Player
from game.storage.atomic_files import write_whole
from game.storage.statistics.finished_games import FinishedGames
from game.storage.statistics.summary import summarise
from tools.benchmark.figures import Measure, Size, report

_RUNS = 9
_FINISHED = 500


def run(_size: Size) -> None:
    """Time the three kinds of start in turn, so that a busy machine slows all alike.

    The window has the size that the game chooses for this screen.
    """
    with tempfile.TemporaryDirectory() as bytecode, tempfile.TemporaryDirectory() as empty:
        with_history = {**os.environ, "PYTHONPYCACHEPREFIX": bytecode}
        with_history.pop("PYTHONDONTWRITEBYTECODE", None)
        fresh_home = with_history | {"INKDICE_HOME": empty}
        _finish_games()
        for environment in (with_history, fresh_home):  # The first start offers the lessons, and compiles.
            _start(environment, check=False)
        size = _start(fresh_home)[1]
        contenders = {
            f"bare window of {'x'.join(size)}": (fresh_home, size),
            "title screen": (fresh_home, []),
            f"title screen, {_FINISHED} finished games": (with_history, []),
        }
        _start(fresh_home, *size)
        rounds = [[_start(env, *words)[0] for env, words in contenders.values()] for _run in range(_RUNS)]
    medians = [statistics.median(times) for times in zip(*rounds, strict=True)]
    for name, median in zip(contenders, medians, strict=True):
        report(f"Start-up: {name}", median / medians[0], "times", f"{median:.0f} ms", Measure.TITLE)


def _start(environment: dict[str, str], *size: str, check: bool = True) -> tuple[float, list[str]]:
    """Start a window, and return the milliseconds until it answers, and its size."""
    command = [sys.executable, "-m", "tools.benchmark.first_answer", *size]
    began = time.perf_counter()
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as child:
        assert child.stdout
        answer = child.stdout.readline().split()
        taken = (time.perf_counter() - began) * 1000
    if check and not answer:
        raise RuntimeError("the window did not answer")
    return taken, answer


def _finish_games() -> None:
    """Fill the history with many finished games, by entering one game of each dungeon repeatedly."""
    library, games, summaries = load_library(), [], []
    for key in library.ids("dungeons"):
        game: AnyPlaythrough = Playthrough(
            DUNGEON, dungeon_setup(library, (Player(name="Aki"),), 0, key), library, 0
        )
        while not game.result:
            game.play(game.draw() if game.turn is None else game.engine.legal(game.position)[-1])
        games.append((game, RecordWriter(game).text()))
    for number in range(_FINISHED):
        (game, text), name = games[number % len(games)], f"dungeon-{number}.yaml"
        write_whole(folders.finished() / name, text, sync=False)
        summaries.append(summarise(game, name, datetime.now() - timedelta(hours=number)))
    FinishedGames().enter(*summaries)
