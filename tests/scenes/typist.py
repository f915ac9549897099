"""Reaches spots as someone with no mouse would."""

import pygame


def tab_to(driver, id):
    """By whichever of Tab and Shift+Tab is likely to be nearer."""
    focus = driver.window.focus
    if not focus.shown:
        driver.key(pygame.K_TAB)
    lit = driver.lit()
    ahead = (lit.index(id) - lit.index(focus.id)) % len(lit) if {id, focus.id} <= set(lit) else 0
    for _tab in range(120):
        if focus.id == id:
            return
        driver.key(pygame.K_TAB, pygame.KMOD_SHIFT if ahead > len(lit) / 2 else 0)
    raise LookupError(f"Tab never reaches {id!r} among {driver.lit()}")


def press(driver, id):
    tab_to(driver, id)
    driver.key(pygame.K_RETURN)
