"""A screen, or a card laid over one."""

import pygame

from game.ui.canvas import Canvas


class Scene:
    """It draws itself whole whenever asked, adding its spots as it goes."""

    # An overlay is drawn on the scene below, which then takes no input and does not advance.
    overlay = False
    dims = True
    hides = False  # all of the scene below, which is then not drawn
    # The notches that one swipe or spin may come to. With none, `wheel` is called once for each.
    wheel_reach = 0.0

    def draw(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def update(self, seconds: float) -> bool:
        """Let time pass. Returns whether anything changed."""
        return False

    def skip(self) -> None:
        """Bring every animation to its end."""

    def key(self, event: pygame.Event) -> None:
        """A key that the focus had no use for was pressed, or text typed."""
        if event.type == pygame.KEYDOWN and event.key == pygame.K_ESCAPE:
            self.cancel()

    def wheel(self, turns: float, canvas: Canvas) -> None:
        """The wheel turned; positive is away from the player."""

    def cancel(self) -> None:
        """The right button was clicked, or Escape pressed."""

    def reword(self) -> None:
        """The language or the text size has changed: drop any text that was kept."""

    def restock(self) -> None:
        """The packs that new games are played from have changed."""

    def close(self) -> None:
        """The scene has left the window."""
