"""Plays games and browses screens, as a player would in one long sitting."""

import random
import time

from msgspec.structs import replace

from game import folders
from game.dungeon.descriptor import DUNGEON
from game.dungeon.generator.codes import seed_code
from game.dungeon.new_game import dungeon_setup
from game.dungeon.setup import codes
from game.playthrough.playthrough import Playthrough
from game.playthrough.records import AnyPlaythrough
from game.rules.players import OWN_BOT, Player
from game.tensai.descriptor import TENSAI
from game.tensai.new_game import preset_army_setup
from game.tensai.puzzles.screen import PuzzleScreen
from tools.clicker import dungeon_click, tensai_click
from tools.driver import Driver
from tools.screenshots.puzzles import solve
from tools.screenshots.yours import CLUB

_PERSON, _BOT = Player(name="Aki"), Player(name="Bot", bot="easy")
_BEATS = 5
_BROWSED = 5
_STEPS_ON_PAPER = 16
_REVIEWED = 7  # One game in this many is reviewed. It is odd, so that both games are.


def nth_game(driver: Driver, n: int) -> AnyPlaythrough:
    """Return the nth game. The two games alternate, and cycle through the dungeons and the armies."""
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
    """Play a game by clicks, from the title screen to the result."""
    driver.app.show_title()
    driver.wait()
    driver.app.play(game)
    chance, click = random.Random(n), dungeon_click if game.kind is DUNGEON else tensai_click
    while click(driver, chance):
        driver.wait_for_bots()
    if n % _REVIEWED == 1:
        for spot in filter(driver.has, ("review", "show:1", "show:1", "replay", "make-puzzle")):
            driver.click(spot)
            driver.settle()
    driver.settle()


def _watch_an_own_bot(driver: Driver) -> None:
    """Begin a game with a programmer's bot in the first seat, and wait for its first move."""
    app, file = driver.app, folders.home() / "mine.py"
    file.write_text("class Mine:\n    def choose(self, view):\n        return view.legal[0]\n", "utf-8")
    app.own_bots.addresses = {"Mine": f"{file}:Mine"}
    setup = dungeon_setup(app.library, (Player(name="Mine", bot=OWN_BOT), _PERSON), 1)
    game: AnyPlaythrough = Playthrough(DUNGEON, setup, app.library, 1)
    app.play(game)
    while game.turn != 1:
        driver.wait(0.5)
        time.sleep(0.01)


def browse(driver: Driver, n: int) -> None:
    """Before every few games, visit the screens outside the games."""
    if n % _BROWSED:
        return
    if n == 0:
        driver.app.show_title()
        driver.drop(CLUB)
    _watch_an_own_bot(driver)
    for spots in (
        ("puzzles", "play"),
        ("editor",),
        ("campaign",),
        ("tensai:campaign",),
        ("daily",),
        ("history", "tab:habits", "habits:tensai"),
        ("cabinet", "finish:marble", "finish:glass", "dice:tensai"),
        ("dungeon:yours",),
        ("tensai:yours",),
        ("editor", "drafts"),
        ("dungeon:set-up", "print", "make"),
        ("tensai:set-up", "packs", "switch:0", "switch:0", "export:0"),
        ("tensai:set-up", "edit-field", "add:book"),
        ("dungeon:set-up", "on-paper", "add", "add", "done", *("next", "throw") * _STEPS_ON_PAPER),
    ):
        driver.app.show_title()
        driver.settle()
        for spot in filter(driver.has, spots):
            driver.click(spot)
            driver.settle()
        if isinstance(driver.window.scene, PuzzleScreen):
            solve(driver)
        if driver.has("size:12x12"):
            driver.click("size:12x12")
        for cell in driver.lit("cell:")[n : n + 5]:
            driver.click(driver.spot(cell).box.centre)
