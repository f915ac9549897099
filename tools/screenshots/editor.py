"""The screenshots of the dungeon editor."""

from collections.abc import Iterator

import pygame

from game.dungeon.editor.drafts.bot_games import BotGame
from game.dungeon.editor.screen import Editor
from tools.driver import Driver


def editor(driver: Driver) -> Iterator[str]:
    driver.app.show_title()
    driver.wait()
    driver.click("editor")
    yield "editor-start"
    driver.click("start:copy")
    yield "editor-copies"
    driver.click("from:open-gate")
    room = driver.spot("cell:d6").box
    driver.drag(room.at(0, 1), room.at(0, 0))
    driver.drag(room.at(0, 0), room.at(1, 0))
    driver.drag("boss:golem", driver.spot("cell:c5").box.centre)
    driver.click("minion:rogue")
    driver.hover(driver.spot("cell:b3").box.centre)
    yield "editor-mistakes"
    for spot in ("undo", "undo", "undo", "measure"):
        driver.click(spot)
    yield "editor-measuring"
    _invent_games(driver)
    yield "editor-measured"
    driver.click("medals:type")
    driver.type("120")
    driver.click("ok")
    yield "editor-medals"
    for spot in ("cancel", "rows:less"):
        driver.click(spot)
    yield "editor-shrink"
    for spot in ("cancel", "save"):
        driver.click(spot)
    yield "editor-name"
    driver.type("The Shut Gate")
    driver.click("ok")
    yield "editor-saved"
    for spot in ("ok", "new", "start:card", "from:silver-mine"):
        driver.click(spot)
    for key in (pygame.K_UP, pygame.K_UP, pygame.K_RIGHT, pygame.K_d):
        driver.key(key)
    yield "editor-card"
    driver.click("help")
    yield "editor-help"
    driver.key(pygame.K_ESCAPE)
    driver.click("try")
    yield "editor-trial"
    for spot in ("editor", "new", "size:12x12"):
        driver.click(spot)
    driver.click("drafts")
    yield "editor-own"
    driver.click("delete:0")
    yield "editor-deleted"
    for spot in ("restore", "back"):
        driver.click(spot)
    driver.click("tool:entrance")
    driver.drag(driver.spot("cell:b1").box.centre, driver.spot("cell:l1").box.centre)
    driver.drag("boss:mummy", driver.spot("cell:l11").box.centre)
    yield "editor-warning"


def _invent_games(driver: Driver) -> None:
    """These spare the wait for the bots."""
    scene = driver.window.scene
    assert isinstance(scene, Editor) and scene.bot_games
    scene.bot_games.stop()
    rooms = scene.opened.checked.book.map.named
    walks = {
        "easy": "c1 c2 d2 d3 c4 c5",
        "normal": "d1 d2 c2 d2 d3 d5 c5 c6 d6",
        "expert": "c1 c2 b2 a2 f4 f5 e5 d5",
    }
    scene.bot_games.games = [
        BotGame(bot, 58 + 27 * n, tuple(rooms[name].index for name in walk.split()))
        for n, (bot, walk) in enumerate(walks.items())
    ]
    driver.window.refresh()
    driver.wait()
