"""A tour of the list of packs, and of sheets and armies that came from packs."""

import random
import shutil
from collections.abc import Iterator
from pathlib import Path

from game import folders
from game.dungeon.descriptor import DUNGEON
from game.dungeon.new_game import dungeon_setup
from game.packs.loading_progress import Step
from game.rules.players import Player
from game.scenes.packs.loading import LoadingCard
from tools.clicker import dungeon_click
from tools.driver import Driver

ODD_SIZES = Path(__file__).parents[2] / "tests" / "packs" / "odd-sizes.yaml"
_FILES = {
    "phalanx.yaml": "armies: {phalanx: {name: Phalanx, about: A wall of cubes., dice: [d6, d6, d6 brass]}}",
    "coins.yaml": "solids: {crown: {size: 30, coin: {sides: 8, thickness: 3}}}",
    "dice.yaml": "traits: {big: {name: big, size: 40}}",
    "crown.yaml": "items: {crown: {replaces: true, name: Crown, glory: 5}}",
    "wrecker.yaml": "powers:\n  wrecker: {nam: Wrecker}\n  keeper: {name: Keeper}",
}


def _questions(driver: Driver) -> Iterator[str]:
    """What is asked of a pack that collides, has house rules or is slow. Nothing is added."""
    mine = Path(shutil.copyfile(ODD_SIZES.with_name("same-id-mine.yaml"), folders.packs() / "mine.yaml"))
    driver.drop(ODD_SIZES.with_name("same-id-friends.yaml"))
    yield "packs-same-ids"
    driver.click("cancel")
    mine.unlink()
    rule = folders.home() / "light-crown.yaml"
    for item, name in (("crown", "packs-same-rule"), ("armour", "packs-house-rules")):
        rule.write_text(f"format: 1\nitems: {{{item}: {{replaces: true, name: Light}}}}\n", "utf-8")
        driver.drop(rule)
        yield name
        driver.click("cancel")
    rule.unlink()
    step = Step("dense.yaml", "checking", 12_345, 30_431, "solids")
    driver.window.push(LoadingCard(driver.window, Path(step.file), step))
    yield "packs-slow"
    driver.window.pop()


def packs(driver: Driver) -> Iterator[str]:
    app, shelf = driver.app, driver.app.pack_manager.folder
    app.show_title()
    driver.wait()
    driver.click("tensai:set-up")
    driver.click("packs")
    yield "packs-few"
    folders.packs().mkdir(parents=True, exist_ok=True)
    for name, text in _FILES.items():
        (folders.packs() / name).write_text(f"format: 1\n{text}\n", "utf-8")
    driver.click("read-again")
    yield "packs-broken"
    odd = {
        "mill.yaml.txt": "format: 1\n",
        "notes.md": "Ideas\n",
        "old-crown.yaml": "format: 1\nitems:\n  crown:\n    replaces: true\n    name: Crown #2\n",
    }
    for name, text in odd.items():
        (folders.packs() / name).write_text(text, "utf-8")
    driver.click("read-again")
    yield "packs-remarks"
    driver.click("pack:2")
    yield "packs-notice"
    driver.click("ok")
    yield from _questions(driver)
    driver.drop(ODD_SIZES)
    yield "packs-dropped"
    driver.click("switch:1")
    driver.click("remove:3")
    yield "packs-off-and-removed"
    driver.click("export:0")
    yield "packs-exported"
    driver.click("ok")
    driver.click("switch:1")
    driver.click("remove:3")
    driver.click("ok")
    yield "packs-armies"
    driver.click("pool")
    yield "packs-pool"
    app.show_title()
    driver.wait()
    driver.click("dungeon:set-up")
    yield "packs-set-up"
    for dungeon in ("odd-5x5", "odd-9x9"):
        app.begin(DUNGEON, dungeon_setup(app.library, (Player(name="Aki"),), 3, dungeon), 3)
        driver.settle()
        if driver.has("ok"):  # The notice about house rules.
            driver.click("ok")
        chance = random.Random(1)
        for _click in range(6):
            dungeon_click(driver, chance)
        yield f"packs-{dungeon}"
    # The tours that follow are of the shipped content.
    for folder in (folders.packs(), folders.switched_off_packs(), folders.removed_packs()):
        shutil.rmtree(folder, ignore_errors=True)
    app.pack_manager.use(shelf)
