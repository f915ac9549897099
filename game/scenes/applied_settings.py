"""The settings, put into effect in the window."""

import pygame
from msgspec.structs import replace

from game.drawing.finishes import choose_finish
from game.storage.settings import Settings, WindowSize
from game.storage.typed_file import Stored
from game.ui import animation_speed, sound
from game.ui.system.window_size import Size
from game.ui.text.typesetting import LARGEST, enlarge
from game.ui.window import Window
from game.words.catalogue import choose_language, system_language

_SPEEDS = {"slow": 0.6, "normal": 1.0, "fast": 2.0, "reduced": 1.0}
_TEXT_SIZES = {"normal": 1.0, "large": 1.25, "largest": LARGEST}


class Preferences:
    def __init__(self, window: Window, stored: Stored[Settings]) -> None:
        self._window, self._stored, self.settings = window, stored, stored.value
        window.on_resize = self._remember_size
        window.shortcuts[pygame.K_F11] = lambda: self.change(full_screen=not window.full_screen)
        self._apply()

    def change(self, **changes: object) -> None:
        """Change some settings. They take effect at once, and are saved."""
        self.settings = replace(self.settings, **changes)
        self._stored.change(lambda saved: replace(saved, **changes))
        if "language" in changes:
            choose_language(self.settings.language or system_language())
        self._apply()
        if changes.keys() & {"language", "text_size"}:
            self._window.text_changed()

    def _apply(self) -> None:
        settings = self.settings
        sound.set_volume(settings.volume / 100)
        animation_speed.set_pace(_SPEEDS[settings.animation], settings.animation == "reduced")
        choose_finish(settings.finish)
        enlarge(_TEXT_SIZES[settings.text_size])
        self._window.fill_screen(settings.full_screen)

    def _remember_size(self, size: Size) -> None:
        if self._window.full_screen != self.settings.full_screen:
            self.change(full_screen=self._window.full_screen)
        if not self._window.full_screen and WindowSize(*size) != self.settings.window:
            self.change(window=WindowSize(*size))
