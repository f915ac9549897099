"""The keys and labels of undo and redo, which are the same in every game and in an editor."""

import pygame

from game.ui.input import keyboard
from game.words import _


def asks_for_undo(press: pygame.Event) -> bool:
    return keyboard.with_command(press) and press.key == pygame.K_z and not press.mod & pygame.KMOD_SHIFT


def asks_for_redo(press: pygame.Event) -> bool:
    return keyboard.with_command(press) and press.key in (pygame.K_y, pygame.K_z) and not asks_for_undo(press)


def undo_label() -> str:
    return _("Undo ({keys})", keys=keyboard.label("Ctrl+Z"))


def redo_label() -> str:
    return _("Redo ({keys})", keys=keyboard.label("Ctrl+Y"))
