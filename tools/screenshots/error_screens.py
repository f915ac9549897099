"""A tour of what is said when files or the program go wrong."""

import errno
from collections.abc import Iterator

from game import folders
from game.scenes.crash_screen import CrashHandler
from game.scenes.play.screen import PlayScreen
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
