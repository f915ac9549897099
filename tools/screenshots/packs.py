"""A tour of the list of packs, and of sheets and armies that came from packs."""

import random
import shutil
from collections.abc import Iterator
from pathlib import Path

import pygame

from game import folders
from game.dungeon.descriptor import DUNGEON
from game.dungeon.setups import dungeon_setup
from game.rules.players import Player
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


def packs(driver: Driver) -> Iterator[str]:
    app, shelf = driver.app, driver.app.pack_manager.folder
    app.show_title()
    driver.wait()
    driver.click("tensai:set-up")
    driver.click("packs")
    yield "packs-few"
    folders.packs().mkdir(parents=True)
    for name, text in _FILES.items():
        (folders.packs() / name).write_text(f"format: 1\n{text}\n", "utf-8")
    driver.click("read-again")
    yield "packs-broken"
    odd = {
        "mill.yaml.txt": "format: 1\n",
        "notes.md": "Ideas\n",
        "old-crown.yaml": "format: 1\nitems: {crown: {replaces: true, name: 王冠}}\n",
    }
    for name, text in odd.items():
        (folders.packs() / name).write_text(text, "cp932")
    driver.click("read-again")
    yield "packs-remarks"
    driver.click("pack:3")
    yield "packs-notice"
    driver.click("ok")
    driver.post(pygame.DROPFILE, file=str(ODD_SIZES))
    yield "packs-dropped"
    driver.click("ok")
    yield "packs-armies"
    driver.click("pool")
    yield "packs-pool"
    for dungeon in ("odd-5x5", "odd-9x9"):
        app.begin(DUNGEON, dungeon_setup(app.library, (Player(name="Aki"),), 3, dungeon), 3)
        driver.settle()
        chance = random.Random(1)
        for _click in range(6):
            dungeon_click(driver, chance)
        yield f"packs-{dungeon}"
    # The tours that follow are of the shipped content.
    shutil.rmtree(folders.packs())
    app.pack_manager.use(shelf)
