"""Counts what Tensai's arrows and odds hide: `python -m tools.measuring.table_legibility [--positions N]`.

It draws crowded positions from seeded games between `normal` bots, and compares the painted pixels.
"""

import argparse
import functools
import itertools
import math
import random
from collections import Counter
from collections.abc import Callable, Iterator
from typing import NamedTuple

import pygame

from game.drawing.box import Box
from game.drawing.figure import Figure
from game.packs.library import Library
from game.playthrough.library import load_library
from game.playthrough.playthrough import Playthrough
from game.playthrough.records import AnyPlaythrough
from game.rules.players import Player
from game.tensai.bots.normal import NormalBot
from game.tensai.descriptor import TENSAI
from game.tensai.new_game import preset_army_setup
from game.tensai.rules.engine import TensaiEngine
from game.tensai.rules.position import Die, Phase, Position
from game.tensai.rules.tipping import near, touching
from game.tensai.table import spacing
from game.tensai.table.draw_table import draw_table
from game.tensai.table.markings.arrows import arrows_of, with_combinations
from game.tensai.table.view import TableView, places
from game.ui.canvas import LEAST_SIZE, NOWHERE, Arguments, Canvas, Pointer
from game.ui.painting.painter import paint
from game.ui.text.typesetting import enlarge

FAULTS = ("odds overlap", "odds stray", "face covered", "arrow on a missed die", "arrow off its way")
_GAMES = (("battle", 2), ("melee", 4), ("battle", 2), ("every-kind", 2), ("curiosities", 2))
_CROWD, _WITHIN = 3, 15  # so many dice lie within so many mm
_GRAZE = 4  # pixels that two things may share
_STRAY = 6  # units between odds and their arrow
_OFF = 30  # degrees between a tip's direction and that of its arrow, seen from the die


class Crowded(NamedTuple):
    game: AnyPlaythrough
    moves: int  # that lead to the position
    die: Die

    @property
    def position(self) -> Position:
        position: Position = self.game.position_after(self.moves)
        return position


class _Pixels(NamedTuple):
    mask: pygame.Mask
    x: int
    y: int

    def meets(self, other: "_Pixels") -> bool:
        return self.mask.overlap_area(other.mask, (other.x - self.x, other.y - self.y)) > _GRAZE


class _Recorder(Canvas):
    """A canvas that keeps the pixels of the arrows and the odds, and shows nothing."""

    def __init__(self) -> None:
        super().__init__(pygame.Surface(LEAST_SIZE), Pointer())
        self.surface.set_clip(NOWHERE)
        self.drawn: dict[str, list[tuple[Box, _Pixels]]] = {"arrow": [], "odds": []}

    def draw(
        self,
        box: Box,
        describe: Callable[[Box, *Arguments], Figure],
        *arguments: *Arguments,
        alpha: float = 1,
    ) -> None:
        if (name := describe.__name__.strip("_")) in self.drawn:
            mask, x, y = _painted(Box(0, 0, box.w, box.h), describe, arguments)
            self.drawn[name].append((box, _Pixels(mask, x + round(box.x), y + round(box.y))))


def _painted(box: Box, describe: Callable[..., Figure], arguments: tuple[object, ...]) -> _Pixels:
    painting = paint(describe(box, *arguments), box, 1)
    return _Pixels(pygame.mask.from_surface(painting.image), *painting.offset)


def crowded_positions(library: Library, each_game: int = 10) -> Iterator[Crowded]:
    """Yield positions in which a due die can tip, has an enemy near, and lies in a crowd."""
    for seed, (army, sides) in enumerate(itertools.cycle(_GAMES)):
        setup = preset_army_setup(library, [Player(name=name) for name in "ABCD"[:sides]], army)
        game: AnyPlaythrough = Playthrough(TENSAI, setup, library, seed)
        chance, bot, found = random.Random(seed), NormalBot(TensaiEngine(setup, library)), 0
        while not game.result and found < each_game:
            position = game.position
            move = game.draw() if game.turn is None else bot.choose(position, chance)
            if position.phase is Phase.TIP and (die := position.die(getattr(move, "die", ""))):
                crowd = near(position.dice, die, _WITHIN)
                if len(crowd) >= _CROWD and any(other.side != die.side for other in crowd):
                    found += 1
                    yield Crowded(game, len(game.steps), die)
            game.play(move)


def faults(crowded: Crowded, zoom: float) -> Counter[str]:
    """Count the faults on the table in the smallest window, and the arrows and odds that it shows."""
    engine, position, die = crowded.game.engine, crowded.position, crowded.die
    assert isinstance(engine, TensaiEngine)
    canvas, view = _Recorder(), TableView(engine.book)
    camera = view.camera
    camera.box, camera.zoom = places(canvas.box, engine.book.seats).table, zoom
    camera.hold((die.x, die.y), camera.box.centre)
    view.animation.jump(position, ())
    arrows = with_combinations(engine, position, {die.id: arrows_of(engine.book, position, die)})[die.id]
    draw_table(canvas, view, die, arrows, lambda arrow: None, warns=True)

    def face(it: Die) -> _Pixels:
        rect = canvas.pixels(spacing.drawn_numeral(it, camera.scale).moved(*camera.to_screen(it.x, it.y)))
        return _Pixels(pygame.Mask(rect.size, fill=True), rect.x, rect.y)

    @functools.cache
    def body(it: Die) -> _Pixels:
        corners = [camera.to_screen(*corner) for corner in it.outline]
        rect = canvas.pixels(Box.holding(corners))
        image = pygame.Surface(rect.size, pygame.SRCALPHA)
        pygame.draw.polygon(image, "white", [(x - rect.x, y - rect.y) for x, y in corners])
        return _Pixels(pygame.mask.from_surface(image), rect.x, rect.y)

    ways = [arrow for arrow in arrows if arrow.landings]
    buttons, tags = canvas.drawn["arrow"], canvas.drawn["odds"]
    every, faces = [pixels for _box, pixels in buttons + tags], [face(it) for it in position.dice]
    count = Counter({"arrows": len(buttons), "odds": len(tags)})
    count["odds overlap"] = sum(a.meets(b) for a, b in itertools.combinations(every, 2))
    count["face covered"] = sum(any(map(it.meets, every)) for it in faces)
    for arrow, (_box, pixels) in zip(ways, buttons, strict=True):
        way = arrow.landings[0]
        met = {it.id for it in touching(engine.book, way.applied(position.dice), way.after)} | {die.id}
        missed = (it for it in near(position.dice, die, 80) if it.id not in met)
        count["arrow on a missed die"] += any(pixels.meets(body(it)) for it in missed)
        *odds, button = (spot.box for spot in canvas.spots if spot.id == arrow.id)
        count["odds stray"] += sum(_gap(box, button) > _STRAY for box in odds)
        x, y = camera.to_table(button.centre)
        turn = math.degrees(math.atan2(y - die.y, x - die.x)) - arrow.direction
        count["arrow off its way"] += abs(math.remainder(turn, 360)) > _OFF
    return count


def _gap(a: Box, b: Box) -> float:
    return math.hypot(max(0, a.x - b.right, b.x - a.right), max(0, a.y - b.bottom, b.y - a.bottom))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--positions", type=int, default=300)
    positions = list(itertools.islice(crowded_positions(load_library()), parser.parse_args().positions))
    pygame.display.set_mode((1, 1), pygame.HIDDEN)  # Painting needs a pixel format.
    pygame.font.init()
    for text, zoom in itertools.product((1, 1.5), (1, 1.5, 2, 3)):
        enlarge(text)
        count = sum((faults(it, zoom) for it in positions), Counter[str]())
        figures = ", ".join(f"{name} {count[name]}" for name in ("arrows", "odds", *FAULTS))
        print(f"text ×{text}, zoom ×{zoom}: {figures}", flush=True)


if __name__ == "__main__":
    main()
