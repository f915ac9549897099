"""A tour of what is said when files or the program go wrong."""

import errno
from collections.abc import Iterator

from game import folders
from game.scenes.mishap import Guard
from game.scenes.sitting import Sitting
from game.scenes.starting import quick_start
from tools.driver import Driver


def trouble(driver: Driver) -> Iterator[str]:
    tabletop = driver.tabletop
    quick_start(tabletop, "dungeon")
    driver.settle()
    sitting = driver.window.scene
    assert isinstance(sitting, Sitting)
    tabletop.ledger.notices.unsaved(sitting.autosave.place, OSError(errno.ENOSPC, "No space left on device"))
    yield "trouble-full-disk"
    save = folders.saves() / sitting.record
    save.write_text(save.read_text("utf-8").partition("content:")[0], "utf-8")
    tabletop.open(save)
    yield "trouble-damaged"
    Guard(tabletop).attempt(lambda: {"dice": 6}["dragon"])
    yield "trouble-error"
    driver.click("title")
    save.unlink()  # The tours that follow find no game under way.
