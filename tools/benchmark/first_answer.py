"""Run by `start_up` in a fresh process: opens a window, answers a key, prints the window's size and ends.

Given a width and a height, it opens a bare window instead of the game. Imports are late, as they are timed.
"""

import os
import sys


def bare(width: int, height: int) -> None:
    import pygame
    import pymunk  # noqa: F401
    import yaml  # noqa: F401

    pygame.display.init()
    window = pygame.Window("Bare", (width, height), resizable=True, allow_high_dpi=True)
    window.get_surface().fill("black")
    window.flip()
    _press_tab()
    if any(event.type == pygame.KEYDOWN for event in pygame.event.get()):
        window.get_surface().fill("white")
        window.flip()
        _end(*window.size)


def title() -> None:
    """Run the `inkdice` command, and stop it after its second frame."""
    from game.cli import main
    from game.ui.window import Window

    frame, frames = Window.frame, iter(range(2))

    def watched(self: Window, seconds: float) -> bool:
        drew = frame(self, seconds)
        if not next(frames):
            _press_tab()
        elif type(self.scene).__name__ == "Title" and self.focus.shown:
            _end(*self.native.size)
        else:
            self.quit()
        return drew

    Window.frame = watched  # type: ignore[method-assign]
    main([])


def _press_tab() -> None:
    import pygame

    pygame.event.post(pygame.Event(pygame.KEYDOWN, key=pygame.K_TAB, mod=0, unicode="\t"))


def _end(width: int, height: int) -> None:
    print(width, height, flush=True)
    os._exit(0)


if __name__ == "__main__":
    if size := sys.argv[1:]:
        bare(*map(int, size))
    else:
        title()
