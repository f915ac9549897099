"""A screen, or a card laid over one."""

import pygame

from game.ui.canvas import Canvas


class Scene:
    """It draws itself whole whenever asked, adding its spots as it goes."""

    # An overlay is drawn on the scene below, which then takes no input and does not advance.
    overlay = False
    dims = True

    def draw(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def update(self, seconds: float) -> bool:
        """Let time pass. Returns whether anything changed."""
        return False

    def skip(self) -> None:
        """Bring every animation to its end."""

    def key(self, event: pygame.Event) -> None:
        """A key that the focus had no use for was pressed, or text typed."""

    def wheel(self, turns: float, canvas: Canvas) -> None:
        """The wheel turned; positive is away from the player."""

    def cancel(self) -> None:
        """The right button was clicked."""

    def reword(self) -> None:
        """The language or the text size has changed: drop any text that was kept."""

    def close(self) -> None:
        """The scene has left the window."""
