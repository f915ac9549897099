"""Counts the clicks of Tensai battles against `normal`: `python -m tools.measuring.battle_clicks [GAMES]`.

The person throws, switches on Advance all, and then plays the coach's move by real mouse events whenever the
game asks. The choice is among the tips of the die that the game offers, and those of due friends whose order
matters. The plain tips are those of them with the largest chance of a removal, which is the green figure.
That figure does not settle a click if the coach's move is not a plain tip, or if it is clearly better than
the mean of the plain tips, among which the figure cannot choose.
"""

import os
import random
import sys
import tempfile
from collections import Counter
from statistics import fmean
from unittest.mock import patch

from game.playthrough.library import load_library
from game.rules.players import Player
from game.tensai.bots.expert import ExpertBot
from game.tensai.descriptor import TENSAI
from game.tensai.new_game import preset_army_setup
from game.tensai.play.screen import TensaiPlayScreen
from game.tensai.rules.analysis.forecast import forecast
from game.tensai.rules.position import Phase
from game.tensai.rules.tipping import Landing
from tools.driver import Driver, without_pixels

_CLEARLY = 0.01  # of the chance to win
_CLEAR, _CLOSE = "tips: the coach's is clearly better", "tips: the coach's is another, but hardly better"


def count_clicks(driver: Driver, seed: int) -> Counter[str]:
    """Play from the scatter to the result, and return the number of clicks of each kind."""
    players = [Player(name="Aki"), Player(name="Ren", bot="normal")]
    driver.app.begin(TENSAI, preset_army_setup(driver.app.library, players, "battle"), seed)
    screen, chance, clicks = driver.window.scene, random.Random(seed), Counter[str]()
    assert isinstance(screen, TensaiPlayScreen)
    expert = ExpertBot(screen.engine)

    def click(kind: str, spot: str) -> None:
        driver.click(spot)
        clicks[kind] += 1
        driver.hover((1, 1))
        driver.settle()

    driver.settle()
    while screen.position.phase is not Phase.OVER:
        if driver.lit("throw"):
            click("throwing", "throw")
        elif not screen.selection.advancing:
            click("giving orders", "advance")
        else:
            kind, way = _choice(screen, expert, chance)
            if not driver.has(f"way:{way.move}"):
                click("picking a die", f"chip:{way.before.id}")
            click(kind, f"way:{way.move}")
    return clicks


def _choice(screen: TensaiPlayScreen, expert: ExpertBot, chance: random.Random) -> tuple[str, Landing]:
    """Return the kind of decision that the person faces, and the coach's move."""
    book, position, die = screen.book, screen.position, screen.selection.selected
    assert die
    worth = {it.landing: it.liking for it in expert.options(position, chance, die)}
    figure = {way: forecast(book, position, way).alone for way in worth}
    best, plain = next(iter(worth)), [way for way in worth if figure[way] == max(figure.values())]
    if worth[best] - fmean(worth[way] for way in plain) >= _CLEARLY:
        return _CLEAR, best
    if best not in plain:
        return _CLOSE, best
    return "tips: the largest figure" if figure[best] else "tips: no figure, and little to choose", best


def main() -> None:
    games = int(sys.argv[1]) if sys.argv[1:] else 20
    with tempfile.TemporaryDirectory() as home, patch("game.ui.canvas.paint", without_pixels):
        os.environ["INKDICE_HOME"] = home
        driver = Driver(load_library())
        clicks = sum((count_clicks(driver, seed) for seed in range(1, games + 1)), Counter[str]())
        driver.close()
    unsettled = ("not settled by the largest figure", clicks[_CLEAR] + clicks[_CLOSE])
    print(f"Clicks in a battle, as the mean of {games}")
    for kind, count in (*sorted(clicks.items()), ("all", clicks.total()), unsettled):
        print(f"{count / games:6.1f} {count / clicks.total():4.0%}  {kind}")


if __name__ == "__main__":
    main()
