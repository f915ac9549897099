"""A tour of Yours, first empty and then with a club's pack."""

from collections.abc import Iterator
from pathlib import Path

from game.playthrough.library import load_library
from game.storage.statistics.summary import Seat, Summary
from tools.driver import Driver

CLUB = Path(__file__).parents[2] / "tests" / "scenes" / "yours" / "club.yaml"
_SEATS, _PLAYED = (Seat("Aki", None, 94, True),), "2025-05-01 20:00:00"


def yours(driver: Driver) -> Iterator[str]:
    app, manager, folder = driver.app, driver.app.pack_manager, driver.app.pack_manager.folder
    app.show_title()
    driver.wait()
    driver.click("tensai:yours")
    yield "yours-empty"
    app.files.finished.enter(
        Summary("cellar.yaml", _PLAYED, "dungeon", _SEATS, "beer-cellar", medal="silver", from_pack=True),
        Summary("pub.yaml", _PLAYED, "tensai", _SEATS, "campaign:last-orders", medal="gold", from_pack=True),
    )
    manager.use(folder._replace(library=load_library([CLUB])))
    yield "yours-tensai"
    driver.click("back")
    yield "title-with-yours"
    driver.click("dungeon:yours")
    yield "yours-dungeons"
    manager.use(folder)
