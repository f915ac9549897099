"""The Monkey, which sends every event, counts it, and remembers the latest for a report of a failure."""

import contextlib
import random
from collections import Counter, deque
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import pygame

from game.playthrough.records import AnyPlaythrough
from game.scenes.play.screen import PlayScreen
from game.ui.canvas import Spot
from game.ui.input import focus_order
from game.words import language
from tools.driver import Driver
from tools.trials.monkey.tally import Tally

_REMEMBERED = 40
_FIDGETS = (pygame.K_ESCAPE, pygame.K_RETURN, pygame.K_TAB, pygame.K_F2)
_LONGEST_SEARCH = 200  # answers of the worker
_LONGEST_WAIT = 60  # half seconds


class DeadEnd(Exception):
    pass


class Monkey:
    def __init__(self, driver: Driver, seed: int, files: Path, think: Callable[[], object]) -> None:
        """`files` is a folder for the files that it drops, and `think` lets the bots reach an answer."""
        self.driver, self.window, self.files, self.think = driver, driver.window, files, think
        self.chance = random.Random(seed)
        self.tally = Tally()
        self.recent_events: deque[str] = deque(maxlen=_REMEMBERED)
        self.tried: Counter[tuple[str, str]] = Counter()  # by scene and kind of spot
        self.clicked = ""
        self.painted = True
        self._in_one_frame = False
        self._under_way: AnyPlaythrough | None = None

    @property
    def screen(self) -> str:
        return type(self.window.scene).__name__

    @property
    def playing(self) -> PlayScreen[Any, Any, Any] | None:
        first = self.window.scenes[0]
        return first if isinstance(first, PlayScreen) else None

    def do(self, gesture: Callable[..., object], *details: object) -> None:
        """Send one event, by calling `gesture`, which is a method of the driver."""
        self._count(gesture.__name__, details)
        gesture(*details)
        if not self._in_one_frame:
            self._after_event()

    @contextlib.contextmanager
    def at_once(self) -> Iterator[None]:
        self._in_one_frame = True
        with self.driver.at_once():
            yield
        self._in_one_frame = False
        self._after_event()

    def pause(self, seconds: float) -> None:
        self.think()
        self.window.frame(seconds)

    def lit(self) -> list[Spot]:
        """Return the spots that are lit now, each once."""
        canvas = self.window.canvas
        return list({spot.id: spot for spot in canvas.spots if spot.lit}.values())

    def lit_ids(self, *kinds: str) -> list[str]:
        """Return the lit spots of these kinds, in order. A kind is an id, or its start up to a colon."""
        lit = [spot.id for spot in self.lit()]
        return [id for it in kinds for id in lit if id == it or (it[-1] == ":" and id.startswith(it))]

    def visit(self, *kinds: str) -> None:
        """Click a spot of each kind in turn. It waits for each, and passes over one that does not come."""
        for kind in kinds:
            for wait in range(_LONGEST_SEARCH):
                if (lit := self.lit_ids(kind)) and self.click(self.chance.choice(lit)):
                    break
                if wait > 2 and not self.driver.app.worker.busy:
                    break
                self.pause(1)

    def click(self, id: str) -> bool:
        """Click a spot if it can be reached, and return whether it could."""
        canvas = self.window.canvas
        if not ((spot := canvas.spot(id)) and canvas.open_point(spot)):
            return False
        self.clicked = id
        self.do(self.driver.click, id)
        return True

    def tab_to(self, id: str) -> bool:
        """Press a spot using only the keyboard, and return whether Tab could reach it."""
        scene, here = self.window.scene, self.window.focus.id
        order = [spot.id for spot in focus_order.stops(self.window.canvas) if spot.lit or spot.id == here]
        ahead = (order.index(id) - order.index(here)) % len(order) if here in order and id in order else 0
        for _stop in range(len(order) + 2):
            if self.window.scene is not scene or not ((spot := self.window.canvas.spot(id)) and spot.lit):
                break
            if self.window.focus.id == id:
                self.do(self.driver.key, pygame.K_RETURN)
                return True
            self.do(self.driver.key, pygame.K_TAB, pygame.KMOD_SHIFT if ahead > len(order) / 2 else 0)
        return False

    def _after_event(self) -> None:
        if not self.window.open:  # Quitting is allowed, but the run goes on from the title screen.
            self.window.open = True
            self.driver.app.show_title()
            self.driver.wait()
        if self.chance.random() < 0.2:
            self.pause(self.chance.choice((0.02, 0.1, 0.1, 0.5)))
        self._count_finish()
        self._wait_for_a_lit_spot()

    def _wait_for_a_lit_spot(self) -> None:
        for _wait in range(_LONGEST_WAIT):
            canvas = self.window.canvas
            if any(spot.lit and canvas.open_point(spot) for spot in reversed(canvas.spots)):
                return
            if self.chance.random() < 0.3:
                self._fidget()
            self.pause(0.5)
        raise DeadEnd(f"nothing is lit on {self.screen}")

    def _fidget(self) -> None:
        """Press a key or click at random, as people do while a bot or the coach thinks."""
        if key := self.chance.choice((None, *_FIDGETS)):
            self._count("key", (key,))
            self.driver.key(key)
        else:
            point = self.window.canvas.box.at(self.chance.random(), self.chance.random())
            self._count("click", (point,))
            self.driver.click(point)

    def _count(self, gesture: str, details: tuple[object, ...]) -> None:
        tally, playing, settings = self.tally, self.playing, self.driver.app.preferences.settings
        tally.events += 1
        tally.scenes[self.screen] += 1
        tally.gestures[gesture] += 1
        if gesture == "key" and isinstance(details[0], int):
            details = pygame.key.name(details[0]), *details[1:]
        self.recent_events.append(
            f"{tally.events:>7} {self.screen}: {gesture} {' '.join(map(repr, details))}"[:200]
        )
        holding = {
            "Japanese": language() == "ja",
            "larger text": settings.text_size != "normal",
            "another pace": settings.animation != "normal",
            "full screen": settings.full_screen,
            "others in its frame": self._in_one_frame,
            "real pixels": self.painted,
            "a bot thinking": self.driver.app.worker.busy,
            "a move being shown": playing and playing.showing,
            "a lesson": playing and playing.progress.lesson,
        }
        tally.circumstances.update(name for name, holds in holding.items() if holds)

    def _count_finish(self) -> None:
        game = self.playing.playthrough if self.playing else None
        if game and game.result and game is self._under_way:
            self.tally.finished[f"{game.kind.id}/{len(game.names)}"] += 1
        self._under_way = game if game and not game.result else None
