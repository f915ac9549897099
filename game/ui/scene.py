"""A screen, or a dialog laid over one."""

import pygame

from game.ui.canvas import Canvas


class Scene:
    """A scene draws itself whole whenever it is asked, and adds its spots as it goes."""

    # An overlay is drawn on the scene below, which then takes no input and does not advance.
    overlay = False
    dims = True  # whether an overlay darkens the scene below
    hides = False  # whether an overlay covers all of the scene below, which is then not drawn
    enter_moves_on = False  # whether Enter clicks the main button even before the focus has been seen
    keeps_display_awake = False  # for a scene that is watched for a long time without being touched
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
        """Handle typed text, or a key that the focus had no use for."""
        if event.type == pygame.KEYDOWN and event.key == pygame.K_ESCAPE:
            self.cancel()

    def wheel(self, turns: float, canvas: Canvas) -> None:
        """Handle a turn of the wheel. Positive is away from the player."""

    def cancel(self) -> None:
        """Handle a right click or Escape."""

    def text_changed(self) -> None:
        """Drop any text that was kept, because the language or the text size has changed."""

    def packs_changed(self) -> None:
        """Follow a change of the packs that new games are played from."""

    def close(self) -> None:
        """Clean up after the scene has left the window."""


class BareWood(Scene):
    """What lies under a dialog when there is no screen to show."""

    def draw(self, canvas: Canvas) -> None:
        canvas.wood()
