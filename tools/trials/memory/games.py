"""A long evening at the table."""

import random

from msgspec.structs import replace

from game.dungeon.descriptor import DUNGEON
from game.dungeon.generator.codes import seed_code
from game.dungeon.new_game import dungeon_setup
from game.dungeon.setup import codes
from game.playthrough.playthrough import Playthrough
from game.playthrough.records import AnyPlaythrough
from game.rules.players import Player
from game.tensai.descriptor import TENSAI
from game.tensai.new_game import preset_army_setup
from game.tensai.puzzles.screen import PuzzleScreen
from tools.clicker import dungeon_click, tensai_click
from tools.driver import Driver
from tools.screenshots.puzzles import solve

_PERSON, _BOT = Player(name="Aki"), Player(name="Bot", bot="easy")
_BEATS = 5
_BROWSED = 5
_REVIEWED = 7  # one game in so many, which being odd takes both kinds


def nth_game(driver: Driver, n: int) -> AnyPlaythrough:
    """The two games by turns, through the dungeons and the armies. Some dungeons are generated."""
    library, turn = driver.app.library, n // 2
    if n % 2:
        armies = list(library.ids("armies"))
        setup = preset_army_setup(library, (_PERSON, _BOT), armies[turn % len(armies)])
        short = replace(setup.options, scatter="mixed", beat_limit=_BEATS)
        return Playthrough(TENSAI, replace(setup, options=short), library, n)
    players = (_PERSON, *[_BOT] * (turn % 3))
    if turn % 5 == 4:
        return codes.game_of(seed_code(n), players)
    dungeons = list(library.ids("dungeons"))
    return Playthrough(
        DUNGEON, dungeon_setup(library, players, n, dungeons[turn % len(dungeons)]), library, n
    )


def play(driver: Driver, game: AnyPlaythrough, n: int) -> None:
    """By clicks, from the title screen to the result."""
    driver.app.show_title()
    driver.wait()
    driver.app.play(game)
    chance, click = random.Random(n), dungeon_click if game.kind is DUNGEON else tensai_click
    while click(driver, chance):
        driver.wait_for_bots()
    if n % _REVIEWED == 1:
        for spot in ("review", "replay"):
            driver.click(spot)
            driver.settle()
    driver.settle()


def browse(driver: Driver, n: int) -> None:
    """Now and then, go round the screens that are no game."""
    if n % _BROWSED:
        return
    for doors in (
        ("puzzles", "play"),
        ("editor",),
        ("campaign",),
        ("tensai:campaign",),
        ("daily",),
        ("history",),
    ):
        driver.app.show_title()
        driver.settle()
        for door in filter(driver.has, doors):
            driver.click(door)
            driver.settle()
        if isinstance(driver.window.scene, PuzzleScreen):
            solve(driver)
        if driver.has("size:12x12"):
            driver.click("size:12x12")
        for cell in driver.lit("cell:")[n : n + 5]:
            driver.click(driver.spot(cell).box.centre)
