"""From the release of the mouse button to the flip that shows its effect, autosave included."""

import random
import statistics
import time
from collections import defaultdict
from collections.abc import Callable
from functools import partial

from game.drawing.box import Point
from game.dungeon.descriptor import DUNGEON
from game.dungeon.new_game import dungeon_setup
from game.packs.library import Library
from game.playthrough.library import load_library
from game.playthrough.playthrough import Playthrough
from game.playthrough.records import AnyPlaythrough
from game.rules.players import Player
from game.tensai.descriptor import TENSAI
from game.tensai.new_game import preset_army_setup
from game.tensai.rules.position import Phase
from game.ui.scene import Scene
from tools.benchmark.figures import Measure, Size, report
from tools.benchmark.frames import FRAME
from tools.driver import Driver

_AIMING = 2  # quiet frames between pointing and pressing; a hand takes far longer
_NAMES = ("Aki", "Ben", "Chie", "Dan", "Emi", "Finn", "Gen", "Hana")
_LAST_ROUND, _ENDINGS = 8, 7
_FIGHT, _FIGHTS = "tip into a fight", 10
_STROKES = 20
_MARKS = ("hero:", "item:", "potions:")


class Stopwatch(Driver):
    """Points, presses and releases, each in a frame of its own as a hand does."""

    def __init__(self, size: Size) -> None:
        super().__init__(load_library(), size)
        self.times: defaultdict[str, list[float]] = defaultdict(list)

    def count(self, kind: str | Callable[[], str], spot: str) -> None:
        """A function names the kind afterwards. A click that leads to a card is timed until that is up."""
        point, clicked = self.aim(spot), self.window.scene
        self.hover(point)
        for _frame in range(_AIMING):
            self._frame()
        self.times["button down"].append(self._taken(lambda: self.press(point)))
        taken = self._taken(lambda: self.release(point))
        kind = kind() if callable(kind) else kind
        if not self._shows_card_after(clicked):
            following = self._taken(self._frame)
            if not self._shows_card_after(clicked):
                self.times[kind].append(taken)
                return
            taken = max(taken, FRAME * 1000) + following
        self.times[f"{kind}, until its card"].append(taken)

    def stroke(self, tool: str, start: Point, end: Point) -> None:
        """Drag, and time the release."""
        self.hover(start)
        self.press(start)
        self.hover(end)
        self.times[f"stroke of {tool}"].append(self._taken(lambda: self.release(end)))

    def _shows_card_after(self, clicked: Scene) -> bool:
        return self.window.scene.overlay and self.window.scene is not clicked

    def report(self, game: str) -> None:
        for kind, times in sorted(self.times.items()):
            high = statistics.quantiles(times, n=20, method="inclusive")[-1] if times[1:] else times[0]
            what = f"{game} click, {kind}: median of {len(times)}"
            rest = f"95th percentile {high:.1f}, worst {max(times):.1f}"
            report(what, statistics.median(times), "ms", rest, Measure.CLICK)

    @staticmethod
    def _taken(act: Callable[[], object]) -> float:
        began = time.perf_counter()
        act()
        return (time.perf_counter() - began) * 1000


def run(size: Size) -> None:
    for game, play in (("Dungeon", _dungeon), ("Tensai", _tensai), ("Editor", _editor)):
        watch = Stopwatch(size)
        play(watch, random.Random(0))
        watch.report(game)
        watch.close()


def _dungeon(watch: Stopwatch, chance: random.Random) -> None:
    """Eight people play a game's last round. Then the last of them ends two rounds of each further game."""
    last = len(_NAMES) - 1
    _play_round(watch, _game_at(watch.app.library, 0, _LAST_ROUND, 0), chance)
    for seed in range(1, _ENDINGS + 1):
        for round in (seed, _LAST_ROUND):
            _play_round(watch, _game_at(watch.app.library, seed, round, last), chance)


def _game_at(library: Library, seed: int, round: int, seat: int) -> AnyPlaythrough:
    """A game that a bot has played up to this seat's turn in this round."""
    setup = dungeon_setup(library, tuple(Player(name=name) for name in _NAMES), seed)
    game: AnyPlaythrough = Playthrough(DUNGEON, setup, library, seed)
    bot, chance = DUNGEON.bots()["easy"](game.engine), random.Random(seed)
    while (game.position.round, game.turn) != (round, seat):
        turn = game.turn
        game.play(game.draw() if turn is None else bot.choose(game.engine.view(game.position, turn), chance))
    return game


def _play_round(watch: Stopwatch, game: AnyPlaythrough, chance: random.Random) -> None:
    """By clicks, through the cards that end the round, until the next throw or the final score."""
    watch.app.play(game)
    watch.settle()
    round = game.position.round
    while game.position.round == round and not watch.has("again"):
        if answers := watch.lit("ready", "continue"):
            watch.count("hand-over" if answers[0] == "ready" else "closing a card", answers[0])
        elif watch.lit("tray"):
            watch.count("throw", "tray")
        elif watch.lit("end"):
            watch.count("looking at a rival", chance.choice(watch.lit("seat:")))
            watch.count("back to one's own sheet", "mine")
            watch.count(partial(_ending, game), "end")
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
    setup = preset_army_setup(library, [Player(name=name) for name in _NAMES[:4]], "melee")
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


def _editor(watch: Stopwatch, chance: random.Random) -> None:
    """Draw on a copy of a shipped dungeon. The times include checking and saving the draft."""
    watch.app.show_title()
    watch.wait()
    for spot in ("editor", "start:copy", "from:open-gate"):
        watch.click(spot)
    watch.settle()
    for tool in ("wall", "water", "trap", "hall"):
        watch.click(f"tool:{tool}")
        for _stroke in range(_STROKES):
            room = watch.spot(f"cell:{chance.choice('bcde')}{chance.choice('23456')}").box
            if tool in ("wall", "water"):
                watch.stroke(tool, room.at(0, 0), room.at(*chance.choice([(0, 1), (1, 0)])))
            else:
                watch.stroke(tool, room.at(0.5, 0.1), room.at(1.5, 0.1))
            watch.settle()
