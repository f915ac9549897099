"""Measures speed: `python -m tools.benchmark [PART...]`.

Set SDL_VIDEODRIVER (x11, wayland, windows or cocoa) to draw in a real window; otherwise none is shown.
"""

import argparse
import multiprocessing
import os
import platform
import tempfile
from collections.abc import Callable

from tools.benchmark import clicks, dungeon, playouts, start_up, tensai, throw

PARTS: dict[str, Callable[[], None]] = {
    "start-up": start_up.run,
    "clicks": clicks.run,
    "throw": throw.run,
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
    print(
        f"Python {platform.python_version()}, {platform.system()}, {os.cpu_count()} cores, video {video}",
        flush=True,
    )
    for part in parts:
        # Each part has its own process and home folder, so that none inherits memory or caches.
        with tempfile.TemporaryDirectory() as home:
            os.environ["INKDICE_HOME"] = home
            process = multiprocessing.get_context("spawn").Process(target=PARTS[part])
            process.start()
            process.join()
        if process.exitcode:
            raise SystemExit(f"the part {part!r} failed")


if __name__ == "__main__":
    main()
