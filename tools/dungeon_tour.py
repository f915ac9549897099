"""A tour of the dungeon's lesson, and of the notes that a solo game shows."""

from collections.abc import Iterator

import pygame

from game.scenes.dungeon.play import DungeonSitting
from tools.clicker import lesson_click
from tools.driver import Driver


def dungeon_lesson(driver: Driver) -> Iterator[str]:
    driver.tabletop.show_title()
    driver.wait()
    driver.click("dungeon:learn")
    driver.settle()
    sitting = driver.window.scene
    assert isinstance(sitting, DungeonSitting)
    assert sitting.lesson
    while not driver.has("on"):
        yield f"dungeon-lesson-{sitting.lesson.at + 1:02}" + "-fight" * driver.has("continue")
        lesson_click(driver, sitting.lesson)
    for spot in ("on", "tray", "hint"):
        driver.click(spot)
        driver.settle()
    driver.hover("room:a7")
    yield "dungeon-solo-hint"
    driver.key(pygame.K_TAB)
    yield "dungeon-keys"
