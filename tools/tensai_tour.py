"""Every card of the Tensai lesson."""

from collections.abc import Iterator

from game.scenes.tensai.play import TensaiSitting
from tools.clicker import lesson_click
from tools.driver import Driver


def tensai_lesson(driver: Driver) -> Iterator[str]:
    driver.tabletop.show_title()
    driver.wait()
    driver.click("tensai:learn")
    driver.settle()
    sitting = driver.window.scene
    assert isinstance(sitting, TensaiSitting)
    assert sitting.lesson
    while not driver.has("real"):
        name = f"tensai-lesson-{sitting.lesson.at + 1:02}"
        yield name
        for spot in sitting.lesson.step.show:
            if spot.startswith(("die:", "way:")) and len(sitting.lesson.step.show) == 1:
                driver.hover(spot)
                yield f"{name}-pointed"
        lesson_click(driver, sitting.lesson)
