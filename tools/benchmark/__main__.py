"""Measures speed: `python -m tools.benchmark [PART...]`.

Set SDL_VIDEODRIVER (x11, wayland, windows or cocoa) to draw in a real window; otherwise none is shown.
"""

import argparse
import os
import platform
import tempfile
from collections.abc import Callable

from tools.benchmark import dungeon, playouts, tensai

PARTS: dict[str, Callable[[], None]] = {
    "dungeon": dungeon.run,
    "tensai": tensai.run,
    "playouts": playouts.run,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(PARTS))
    parts = parser.parse_args().parts or list(PARTS)
    if unknown := set(parts) - set(PARTS):
        parser.error(f"unknown part {unknown.pop()!r}")
    video = os.environ["SDL_VIDEODRIVER"]
    print(f"Python {platform.python_version()}, {platform.system()}, {os.cpu_count()} cores, video {video}")
    with tempfile.TemporaryDirectory() as home:
        os.environ["INKDICE_HOME"] = home
        for part in parts:
            PARTS[part]()


if __name__ == "__main__":
    main()
