"""A tour of what is said when files or the program go wrong."""

import errno
from collections.abc import Iterator

from game import folders
from game.dungeon.descriptor import DUNGEON
from game.dungeon.new_game import dungeon_setup
from game.dungeon.rules.setup import Options
from game.game_in_progress import OpenSeat
from game.packs.problems import Problem
from game.rules.players import OWN_BOT, Player
from game.scenes.crash_screen import CrashHandler
from game.scenes.play.screen import PlayScreen
from game.scenes.play.seat_question import SeatQuestion
from game.scenes.setup.new_game import quick_start
from tools.driver import Driver


def trouble(driver: Driver) -> Iterator[str]:
    app = driver.app
    quick_start(app, "dungeon")
    driver.settle()
    screen = driver.window.scene
    assert isinstance(screen, PlayScreen)
    app.files.notices.unsaved(
        screen.progress.autosave.place, OSError(errno.ENOSPC, "No space left on device")
    )
    yield "trouble-full-disk"
    save = folders.saves() / screen.progress.autosave.name
    save.write_text(save.read_text("utf-8").partition("content:")[0], "utf-8")
    app.open(save)
    yield "trouble-damaged"
    CrashHandler(app).attempt(lambda: {"dice": 6}["dragon"])
    yield "trouble-error"
    driver.click("title")
    save.unlink()  # The tours that follow find no game under way.
    yield from _own_bot(driver)


def _own_bot(driver: Driver) -> Iterator[str]:
    app, players = driver.app, (Player(name="Greedy", bot=OWN_BOT), driver.app.person())
    app.begin(DUNGEON, dungeon_setup(app.library, players, 1, None, Options()), 1)
    screen = driver.window.scene
    assert isinstance(screen, PlayScreen)
    driver.wait()
    yield "trouble-open-seat"
    driver.window.pop()
    fault = Problem("mine.py", 12, "mine.py:Greedy, move 3: ZeroDivisionError: division by zero")
    driver.window.push(SeatQuestion(app, screen, OpenSeat(0, fault)))
    yield "trouble-own-bot"
    driver.click("title")
    screen.progress.autosave.place.unlink(missing_ok=True)
