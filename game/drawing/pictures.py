"""The icons and portraits in assets, as SVG markup in a box of 96."""

import functools
import re
from pathlib import Path

from game.drawing.palette import INK
from game.folders import ASSETS

SIDE = 96


@functools.cache
def _files() -> dict[str, Path]:
    return {path.stem: path for folder in ("icons", "portraits") for path in (ASSETS / folder).glob("*.svg")}


@functools.cache
def _markup(name: str) -> str:
    opening, body = re.split(r"(?<=>)", _files()[name].read_text("utf-8"), maxsplit=1)
    inherited = re.findall(r'\s(?:fill|stroke)[\w-]*="[^"]*"', opening)
    return f"<g{''.join(inherited)}>{body.replace('</svg>', '')}</g>"


def first_of(*names: str | None) -> str:
    """Return the first name that has a picture; the last must have one."""
    return next(name for name in names if name in _files() and name)


def placed(name: str, x: float, y: float, size: float, opacity: float = 1, ink: str = INK) -> str:
    """Return the picture's markup, centred on a point."""
    faded = f' opacity="{opacity:.2f}"' if opacity < 1 else ""
    move = f"translate({x - size / 2:.2f} {y - size / 2:.2f}) scale({size / SIDE:.4f})"
    return f'<g transform="{move}"{faded}>{_markup(name).replace(INK, ink)}</g>'
