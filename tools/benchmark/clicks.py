"""From the release of the mouse button to the flip that shows its effect, autosave included."""

import random
import statistics
import time
from collections import defaultdict
from collections.abc import Callable
from functools import partial

from game.bots.players import LADDERS
from game.dungeon.descriptor import DUNGEON
from game.dungeon.setups import dungeon_setup
from game.playthrough.library import load_library
from game.playthrough.playthrough import Playthrough
from game.playthrough.records import AnyPlaythrough
from game.rules.players import Player
from game.tensai.descriptor import TENSAI
from game.tensai.rules.position import Phase
from game.tensai.setups import preset_army_setup
from tools.benchmark.figures import report
from tools.benchmark.frames import FRAME, SIZE
from tools.driver import Driver

_TARGET = 50
_NAMES = ("Aki", "Ben", "Chie", "Dan", "Emi", "Finn", "Gen", "Hana")
_ROUNDS_BEFORE = 6
_FIGHT, _FIGHTS = "tip into a fight", 10
_MARKS = ("hero:", "item:", "potions:")


class Stopwatch(Driver):
    """Points, presses and releases, each in a frame of its own as a hand does."""

    def __init__(self) -> None:
        super().__init__(load_library(), SIZE)
        self.times: defaultdict[str, list[float]] = defaultdict(list)

    def count(self, kind: str | Callable[[], str], spot: str) -> None:
        """A function names the kind afterwards. A card that comes up in the next frame is timed too."""
        point = self.aim(spot)
        self.hover(point)
        self.times["button down"].append(self._taken(lambda: self.press(point)))
        taken, scene = self._taken(lambda: self.release(point)), self.window.scene
        kind = kind() if callable(kind) else kind
        self.times[kind].append(taken)
        following = self._taken(self._frame)
        if self.window.scene is not scene:
            self.times[f"{kind}, until its card"].append(max(taken, FRAME * 1000) + following)

    def report(self, game: str) -> None:
        for kind, times in sorted(self.times.items()):
            high = statistics.quantiles(times, n=20, method="inclusive")[-1] if times[1:] else times[0]
            rest = f"95th percentile {high:.1f}, worst {max(times):.1f}; target under {_TARGET}"
            report(f"{game} click, {kind}: median of {len(times)}", statistics.median(times), "ms", rest)

    @staticmethod
    def _taken(act: Callable[[], object]) -> float:
        began = time.perf_counter()
        act()
        return (time.perf_counter() - began) * 1000


def run() -> None:
    for game, play in (("Dungeon", _dungeon), ("Tensai", _tensai)):
        watch = Stopwatch()
        play(watch, random.Random(0))
        watch.report(game)
        watch.close()


def _dungeon(watch: Stopwatch, chance: random.Random) -> None:
    """Eight people play the last two rounds."""
    library = watch.app.library
    setup = dungeon_setup(library, tuple(Player(name=name) for name in _NAMES), 0)
    game: AnyPlaythrough = Playthrough(DUNGEON, setup, library, 0)
    bot = LADDERS[DUNGEON.id]["easy"](game.engine)
    while game.position.round < _ROUNDS_BEFORE or game.turn is not None:
        seat = game.turn
        game.play(game.draw() if seat is None else bot.choose(game.engine.view(game.position, seat), chance))
    watch.app.play(game)
    watch.settle()
    while not game.result:
        if answers := watch.lit("ready", "continue"):
            watch.count("hand-over" if answers[0] == "ready" else "closing a card", answers[0])
        elif watch.lit("tray"):
            watch.count("throw", "tray")
        elif endings := watch.lit("flee") or watch.lit("end"):
            if endings == ["end"]:
                watch.count("looking at a rival", chance.choice(watch.lit("seat:")))
                watch.count("back to one's own sheet", "mine")
            watch.count(partial(_ending, game), endings[0])
        elif places := watch.lit(*_MARKS, "room:"):
            place = chance.choice(chance.choice([watch.lit(*_MARKS), watch.lit("room:")]) or places)
            watch.count("walk" if place.startswith("room:") else "mark", place)
            if watch.lit("undo") and chance.random() < 0.25:
                watch.count("undo", "undo")
        else:
            watch.count("picking a die", chance.choice(watch.lit("die:")))
        watch.hover((1, 1))
        watch.settle()


def _ending(game: AnyPlaythrough) -> str:
    return "end of the game" if game.result else "end of a round" if game.turn is None else "end turn"


def _tensai(watch: Stopwatch, chance: random.Random) -> None:
    """Four people march on each other and fight."""
    library = watch.app.library
    setup = preset_army_setup(library, [Player(name=name) for name in _NAMES[:4]])
    game: AnyPlaythrough = Playthrough(TENSAI, setup, library, 0)
    watch.app.play(game)
    watch.settle()
    while not game.result and len(watch.times.get(_FIGHT, ())) < _FIGHTS:
        if watch.lit("scatter"):
            watch.count("scatter", "scatter")
        elif len(dice := watch.lit("die:")) > 1 and chance.random() < 0.2:
            watch.count("picking a die", chance.choice(dice))
        elif watch.lit("advance") and chance.random() < 0.3:
            watch.count("advance all", "advance")
        elif ways := watch.lit("way:", "leap:", "face:"):
            watch.count(lambda: _FIGHT if game.position.phase is Phase.ATTACK else "tip", chance.choice(ways))
        else:
            watch.count("picking a die", chance.choice(dice))
        watch.settle()
