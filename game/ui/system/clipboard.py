"""The system's clipboard, which may be busy or hold no text."""

import pygame


def copy(text: str) -> bool:
    """Put a text on the clipboard, and return whether that worked."""
    try:
        pygame.scrap.put_text(text)
    except pygame.error:
        return False
    return True


def paste() -> str:
    try:
        return pygame.scrap.get_text()
    except pygame.error:
        return ""
