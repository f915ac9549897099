"""Plays a game by clicking what is lit, without looking at the position."""

import random

from game.playthrough.lessons import Lesson
from game.scenes.play.screen import PlayScreen
from tools.driver import Driver

_PLACES = ("hero:", "item:", "potions:", "room:")


def dungeon_click(driver: Driver, chance: random.Random) -> bool:
    """Do one thing that moves a dungeon game on. Return False once the final score is shown."""
    driver.hover((1, 1))
    if driver.has("again"):
        return False
    for answer in ("continue", "ready", "anyway", "keep", "end"):
        if driver.lit(answer):
            driver.click(answer)
            return True
    if driver.has("keep"):
        for kind in ("objective:", "power:"):
            driver.click(chance.choice(driver.lit(kind)))
    elif driver.lit("tray"):
        driver.click(tray := driver.aim("tray"))
        driver.click(tray)  # The second click skips the tumbling.
    elif places := driver.lit(*_PLACES):
        kind = chance.choice([kind for kind in (*_PLACES, "room:") if driver.lit(kind)])
        driver.click(chance.choice([place for place in places if place.startswith(kind)]))
    elif dice := driver.lit("die:"):
        driver.click(chance.choice(dice))
    else:
        driver.wait(0.1)
    return True


def start_lesson(driver: Driver, game: str) -> Lesson:
    driver.app.show_title()
    driver.wait()
    driver.click(f"{game}:learn")
    driver.settle()
    screen = driver.window.scene
    assert isinstance(screen, PlayScreen)
    assert screen.progress.lesson
    return screen.progress.lesson


def lesson_click(driver: Driver, lesson: Lesson) -> None:
    """Do what the lesson's card asks, or close whatever covers it."""
    for spot in driver.lit("continue", "lesson:next") or lesson.step.click:
        driver.click(spot)
    driver.settle()


def tensai_click(driver: Driver, chance: random.Random) -> bool:
    """Do one thing that moves a Tensai game on. Return False once the result is shown."""
    driver.wait_for_bots()
    driver.wait(2, 2)
    if driver.has("again"):
        return False
    if driver.lit("advance") and chance.random() < 0.2:
        driver.click("advance")
    elif choices := driver.lit("scatter", "way:", "leap:", "face:") or driver.lit("die:"):
        driver.click(chance.choice(choices))
    elif driver.has("busy"):
        driver.click("busy")
    return True
