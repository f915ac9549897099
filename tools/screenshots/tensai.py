"""Tensai: its set-up, games and lesson."""

import random
from collections.abc import Iterator

from game.rules.players import Player
from game.tensai.descriptor import TENSAI
from game.tensai.new_game import preset_army_setup
from game.tensai.planning.screen import PlanScreen
from game.tensai.rules.analysis.orders import best_blow
from game.tensai.table.emblems import side_names
from tools.clicker import lesson_click, start_lesson, tensai_click
from tools.driver import Driver


def tensai(driver: Driver) -> Iterator[str]:
    driver.app.show_title()
    driver.wait()
    for spot in ("tensai:set-up", "add", "armies:on", "army:curiosities"):
        driver.click(spot)
    yield "tensai-set-up"
    for spot in ("pool", "trait:brass", "more:d12"):
        driver.click(spot)
    yield "tensai-pool"
    for spot in (
        "presets",
        "armies:on",
        "army:brawl",
        "field:less",
        "colour:0",
        "size:1",
        "draft",
        "pick:d6",
    ):
        driver.click(spot)
    yield "tensai-draft"
    driver.click("save")
    yield "tensai-save"
    for army, sides in (("curiosities", 3), ("melee", 4), ("duel", 2)):
        players = [
            Player(name=name, bot="normal" if side else None)
            for side, name in enumerate(side_names()[:sides])
        ]
        driver.app.begin(TENSAI, preset_army_setup(driver.app.library, players, army), 5)
        yield f"tensai-{army}-scatter"
        driver.click("scatter")
        yield f"tensai-{army}"
    chance = random.Random(1)
    for _click in range(12):
        driver.settle()  # Or the bot's speed would decide how far the game gets.
        tensai_click(driver, chance)
    driver.settle()
    driver.hover(driver.lit("way:")[0])
    yield "tensai-tip"
    yield from _plan(driver)
    driver.wheel(4)
    yield "tensai-zoomed"
    for spot in ("menu", "resign", "yes"):
        driver.click(spot)
    yield "tensai-result"
    people = [Player(name=name) for name in side_names()[:2]]
    driver.app.begin(TENSAI, preset_army_setup(driver.app.library, people, "battle"), 5)
    driver.settle()
    for spot in ("throw", "throw", "menu", "resign", "yes"):
        driver.click(spot)
        driver.settle()
    yield "tensai-victory"


def _plan(driver: Driver) -> Iterator[str]:
    """Plan six tips with the best attack of each turn, in which the last fights remove their dice."""
    driver.click("plan")
    yield "tensai-plan-empty"
    screen = driver.window.scene
    assert isinstance(screen, PlanScreen)
    while len(screen.line.tips) < 6 and screen.line.due:
        line = screen.line
        way = best_blow(line.engine.book, line.position, line.engine.landings(line.position))
        driver.click(f"chip:{way.before.id}")
        driver.click(f"way:{way.move}")
        driver.settle()
        while screen.line.fight:
            if not any(step.blow for step in screen.line.steps):
                yield "tensai-plan-fight"
            driver.click("fight:removed" if len(screen.line.tips) > 3 else "fight:stays")
            driver.settle()
    driver.hover((1, 1))
    yield "tensai-plan"
    driver.click("plan")


def tensai_lesson(driver: Driver) -> Iterator[str]:
    lesson = start_lesson(driver, "tensai")
    while not driver.has("real"):
        name = f"tensai-lesson-{lesson.at + 1:02}"
        yield name
        for spot in lesson.step.show:
            if spot.startswith(("die:", "way:")) and len(lesson.step.show) == 1:
                driver.hover(spot)
                yield f"{name}-pointed"
        lesson_click(driver, lesson)
