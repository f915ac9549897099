import gc
import os
import random
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, nullcontext
from functools import partial

# Before anything imports pygame.
os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"
# Outranks the locale of the machine.
os.environ["LANGUAGE"] = "en"

import pytest

from game.cli import main
from game.games import LISTED
from game.playthrough.library import load_library
from game.words.catalogue import choose_language
from tests.helpers import PROVING, Ran
from tests.pig.descriptor import PIG

# Many tests start a process, and without stored bytecode each would compile the program again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
sys.dont_write_bytecode = False
# Screens make many short-lived objects, and looking among them for cycles so often slows the tests.
gc.set_threshold(50_000)


def pytest_collection_finish():
    gc.freeze()  # The modules and the tests last to the end, so no search for cycles need visit them.


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """No test sees the player's own files, nor the language of the test before it."""
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("INKDICE_HOME", str(folder))
    choose_language("en")
    return folder


@pytest.fixture(autouse=True)
def same_fresh_seeds(monkeypatch):
    """A game that is given no seed is still the same in every run."""
    monkeypatch.setattr("secrets.randbelow", random.Random(0).randrange)


@pytest.fixture(autouse=True)
def no_waiting_for_the_disk(monkeypatch):
    """Every move is saved, and only a power cut could show whether the disk had it yet."""
    monkeypatch.setattr(os, "fsync", lambda _file: None)


@pytest.fixture(scope="session")
def library():
    """The shipped content and the proving pack."""
    return load_library([PROVING])


@pytest.fixture
def inkdice(capsys):
    """Runs the command line in this process."""

    def run(*arguments):
        try:
            status = main([str(argument) for argument in arguments])
        except SystemExit as leaving:
            status = leaving.code
        return Ran(status, *capsys.readouterr())

    return run


@pytest.fixture
def write(tmp_path):
    """Puts a text or bytes in a file, exactly as given."""

    def put(content, name="file.yaml"):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return put


@pytest.fixture(scope="session")
def shared_pool():
    from tests.shared_work import SharedPool

    with closing(SharedPool()) as pool:
        yield pool


@pytest.fixture
def driver(library, shared_pool, monkeypatch):
    """A window on the title screen. No test may leave a text cut short in it."""
    from tests.shared_work import share_pictures, share_record_texts
    from tools.driver import Driver

    share_pictures(monkeypatch)
    share_record_texts(monkeypatch)
    monkeypatch.setattr("game.bots.worker._new_pool", lambda: shared_pool)
    driver = Driver(library, packs=[PROVING])
    driver.app.show_title()
    driver.wait()
    yield driver
    cut_short = driver.window.canvas.cut_short
    driver.close()
    assert not cut_short


@pytest.fixture
def blank(request):
    """Nothing is drawn on the window, for the fixtures that paint nothing."""
    from tools.trials.monkey.pixels import blank_windows

    with nullcontext() if request.node.get_closest_marker("pixels") else blank_windows():
        yield


@pytest.fixture
def unpainted(blank, monkeypatch):
    """Every figure is still described, but painting them is the slow part."""
    from game.ui import canvas
    from tools.driver import without_pixels

    monkeypatch.setattr(canvas, "paint", without_pixels)


@pytest.fixture
def said(blank, monkeypatch):
    """Every text drawn so far. Nothing is painted, which is far quicker."""
    from game.ui import canvas
    from tools.driver import without_pixels

    texts = set()

    def note(figure, *how):
        texts.update(part.text for part in figure if hasattr(part, "text"))
        return without_pixels(figure, *how)

    monkeypatch.setattr(canvas, "paint", note)
    return texts


@pytest.fixture
def quick_coach(monkeypatch):
    """Both coaches search narrowly in this process, for tests that do not judge their advice."""
    from game.dungeon.bots.planner import Style
    from game.dungeon.coach import judge

    make = partial(judge.DungeonCoach, style=Style(2), rolls=2, samples=2)
    monkeypatch.setattr(judge, "COACHING", judge.COACHING._replace(make=make))
    for name, narrow in (("_ALTERNATIVES_SEARCHED", 1), ("_SAMPLES", 24), ("_FEWER_SAMPLES", 12)):
        monkeypatch.setattr(f"game.tensai.coach.judge.{name}", narrow)


@pytest.fixture
def quick_worker(quick_coach, driver, monkeypatch):
    """The window's worker is a thread, so that it has the quick coach too."""
    monkeypatch.setattr("game.bots.worker._new_pool", partial(ThreadPoolExecutor, 1))


@pytest.fixture
def unreviewed(monkeypatch):
    """A Tensai result starts no review, as for a game between bots. A review takes seconds."""
    monkeypatch.setattr("game.tensai.play.screen.Reviewer", lambda *_game: None)


@pytest.fixture
def third_game(monkeypatch):
    """Pig is in the list of games. Name it before `driver`."""
    monkeypatch.setitem(LISTED, "pig", lambda: PIG)
