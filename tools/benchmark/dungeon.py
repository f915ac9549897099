"""The dungeon game's frames."""

import random
from collections import defaultdict

from game.dungeon.descriptor import DUNGEON
from game.dungeon.new_game import dungeon_setup
from game.dungeon.play.fight.screen import BossFight
from game.dungeon.play.recap.screen import RoundRecap
from game.dungeon.play.result.screen import FinalScore
from game.playthrough.library import load_library
from game.playthrough.playthrough import Playthrough
from game.playthrough.records import AnyPlaythrough
from game.rules.players import Player
from game.scenes.play.screen import PlayScreen
from tools.benchmark.figures import Size
from tools.benchmark.frames import BusyBot, report_frames, report_memory, report_waiting, timed_frames
from tools.driver import Driver

_CARDS = {RoundRecap: "playback", BossFight: "boss fight", FinalScore: "final score"}
_RIVALS = 7


def run(size: Size) -> None:
    driver = Driver(load_library(), size)
    library, expert = driver.app.library, Player(name="Bot", bot="expert")
    ponderer = BusyBot(Playthrough(DUNGEON, dungeon_setup(library, (expert,), 0), library, 0))
    _cards(driver, ponderer)
    ponderer.worker.close()
    report_waiting("Dungeon", driver)
    report_memory("Dungeon")
    driver.close()


def _cards(driver: Driver, ponderer: BusyBot) -> None:
    """Every playback and boss fight of a game against seven bots, and its final score."""
    app, chance, frames = driver.app, random.Random(0), defaultdict[str, list[float]](list)
    players = Player(name="Aki"), *(Player(name=f"Bot {n + 1}", bot="easy") for n in range(_RIVALS))
    game: AnyPlaythrough = Playthrough(DUNGEON, dungeon_setup(app.library, players, 0), app.library, 0)
    app.play(game)
    table, stand_in = driver.window.scene, DUNGEON.bots()["easy"](game.engine)
    assert isinstance(table, PlayScreen)
    while "final score" not in frames:
        driver.wait_for_bots()
        if card := _CARDS.get(type(driver.window.scene)):
            frames[card] += timed_frames(driver, ponderer)
            driver.click("look" if driver.has("look") else "continue")
        elif driver.lit("throw"):
            driver.click("throw")
        elif game.is_person(game.turn) and not table.showing:
            while game.turn == 0:
                table.play(stand_in.choose(game.engine.view(game.position, 0), chance))
        else:
            driver.window.frame(2)
    for card, times in frames.items():
        report_frames(f"Dungeon, {card}", times)
