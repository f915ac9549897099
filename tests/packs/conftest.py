import pygame
import pytest

from game.ui import canvas
from game.ui.painter import Painting


@pytest.fixture
def unpainted(monkeypatch):
    """Every figure is still described, but painting them is the slow part."""
    monkeypatch.setattr(canvas, "paint", lambda *_: Painting(pygame.Surface((1, 1)), (0, 0), []))
