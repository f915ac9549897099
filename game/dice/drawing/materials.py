"""What dice are made of: each material's pattern, colours and shine."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal, NamedTuple

import pygame

from game.dice.drawing import patterns
from game.drawing.finishes import Finish
from game.drawing.palette import CARD, NIGHT, WHITE, lightness, mix

# Brass and plush belong to special dice, and cannot be chosen.
MaterialName = Finish | Literal["brass", "plush"]


class Tone(NamedTuple):
    """The colour of one grey of a pattern: on a white die, on a black one, and on a coloured one."""

    grey: int
    white: str
    black: str
    dye: float = 1.0  # how much of a coloured die's own colour it takes
    undyed: str = WHITE  # what shows through the rest; "" is a deep shade of the die's colour


@dataclass(frozen=True, eq=False)
class Material:
    pattern: Callable[[], pygame.Surface] | None  # None is clear
    tones: tuple[Tone, ...] = ()  # from grey 0 to grey 255; without any, the die's own colour, faintly varied
    gloss: float = 1.0  # 0 is chalk, 1 is polished
    mirror: float = 0.0  # from 0 to 1: how much it reflects the room
    softness: float = 1.0  # 1 blends a rounded edge into the faces, and less leaves it crisp
    glare: bool = False  # whether a window is seen reflected in it
    centred: bool = False  # whether every face has the whole pattern, not a piece of it
    rim: float = 0.0  # how much whiter its rounded edges are polished than its faces


_MARBLE = (
    Tone(0, "#4f8cb8", "#05070d", 0.1, ""),
    Tone(45, "#a9cfe2", "#0a101d", 0.6, ""),
    Tone(95, "#eef2f2", "#101a30"),
    Tone(165, WHITE, "#173260"),
    Tone(200, "#f4e9d6", "#2a5794", 0.68),
    Tone(228, "#d9ae58", "#9cbbdc", 0.25),
    Tone(255, "#fff8ea", "#1c3c70", 0.65),
)
_GLASS = (
    Tone(0, "#c6dad2", "#12020e", 0.15, ""),
    Tone(128, "#f8fcf8", "#22061c"),
    Tone(255, WHITE, "#a04c84", 0.3),
)
_WOOD = (
    Tone(0, "#8a5024", "#120804", 0.0, "#281004"),
    Tone(85, "#c9985a", "#2a170a", 0.35, "#46220a"),
    Tone(150, "#e6c088", "#3e2411", 0.78, "#7a5230"),
    Tone(205, "#f1d6a2", "#53331a", 0.86, "#d8b07c"),
    Tone(255, "#fae7ba", "#664022", 0.68, "#f4d8b0"),
)
_STONE = (
    Tone(0, "#5c5958", "#0b0b0d", 0.25, NIGHT),
    Tone(128, "#e2ded6", "#303135", 0.92, "#b0aca4"),
    Tone(255, "#fdfbf5", "#7c7e84", 0.35),
)
_STEEL = (
    Tone(0, "#647080", "#06080b", 0.3, "#080c14"),
    Tone(70, "#aab4c2", "#0e1218", 0.66, "#080c14"),
    Tone(140, "#dee4ec", "#1f2732"),
    Tone(205, "#f1f5fa", "#3a4656", 0.78),
    Tone(255, WHITE, "#8c9cb2", 0.3),
)
_BRASS = tuple(
    Tone(grey, colour, colour, 0, colour)
    for grey, colour in (
        (0, "#3a2604"),
        (70, "#7d5c14"),
        (140, "#bf9a36"),
        (205, "#f0dc86"),
        (255, "#fffde8"),
    )
)
_PLUSH = (
    Tone(0, "#b8b4ac", "#101010", 0.75, NIGHT),
    Tone(128, CARD, "#282828"),
    Tone(255, WHITE, "#484848", 0.75),
)

MATERIALS: dict[MaterialName, Material] = {
    "ivory": Material(patterns.ivory),
    "marble": Material(patterns.swirls, _MARBLE, glare=True),
    "glass": Material(None, _GLASS, mirror=0.5, softness=0.3, glare=True),
    "wood": Material(patterns.grain, _WOOD, gloss=0.2),
    "stone": Material(patterns.granite, _STONE, gloss=0.0, softness=0.45),
    "metal": Material(patterns.chrome, _STEEL, mirror=1.0, softness=0.25, centred=True, rim=0.16),
    "brass": Material(patterns.polished, _BRASS, mirror=1.0, centred=True),
    "plush": Material(patterns.fleece, _PLUSH, gloss=0.0),
}


def colourfulness(body: str) -> float:
    """Return 0 for a white, grey or black die, and 1 for a clearly coloured one."""
    channels = bytes.fromhex(body[1:])
    return min(max((max(channels) - min(channels) - 32) / 48, 0), 1)


@lru_cache(maxsize=64)
def colours(material: Material, body: str) -> list[pygame.Color]:
    """Return the colour of each grey. A white or black die has the material's own, and others are dyed."""
    if material.tones:
        coloured = colourfulness(body)
        # A dye's shadows are richer than the dye, not greyer.
        deep = "#" + bytes(round(150 * (value / 255) ** 2.6) for value in bytes.fromhex(body[1:])).hex()
        pale = min(max((lightness(body) - 0.15) / 0.75, 0), 1)
        stops = [
            (grey, mix(mix(black, white, pale), mix(undyed or deep, body, dye), coloured))
            for grey, white, black, dye, undyed in material.tones
        ]
    else:
        streak = mix(body, "#7a5630", 0.2 - 0.16 * colourfulness(body))
        stops = [(0, streak), (150, body), (255, mix(body, WHITE, 0.08 * lightness(body)))]
    ramp = [pygame.Color(stops[0][1])]
    for grey, colour in stops[1:]:
        start, steps = ramp[-1], grey + 1 - len(ramp)
        ramp += [start.lerp(colour, (step + 1) / steps) for step in range(steps)]
    return ramp


@lru_cache(maxsize=12)
def swatch(material: Material, body: str) -> pygame.Surface:
    """Return the pattern of a material that has one, in a die's colour."""
    assert material.pattern
    pattern = material.pattern()
    painted = pygame.image.frombytes(patterns.greys_of(pattern), pattern.size, "P")
    painted.set_palette(colours(material, body))
    whole = pygame.Surface(pattern.size, pygame.SRCALPHA)
    whole.blit(painted)
    return whole
