"""Loads the translations for a language, and detects the system's language."""

import gettext
import os
import re
import sys
from pathlib import Path

from game import words
from game.folders import ASSETS

DOMAIN = "inkdice"
LOCALE = ASSETS / "locale"
_WINDOWS_JAPANESE = 0x11


def choose_language(language: str) -> None:
    """Switch to a language. Messages that have no translation stay in English."""
    words.use(language, gettext.translation(DOMAIN, LOCALE, [language], fallback=True))


def system_language() -> str:
    """Return the first of the system's preferred languages that the game supports, or else English."""
    codes = (re.split("[-_.@]", tag)[0].lower() for tag in _preferred())
    return next((code for code in codes if code in words.LANGUAGES), "en")


def _preferred() -> list[str]:
    locale = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), "")
    if tags := [tag for tag in (*os.environ.get("LANGUAGE", "").split(":"), locale) if tag]:
        return tags
    if sys.platform == "win32":
        import ctypes

        # The low ten bits name the language, and the rest its region.
        language = ctypes.windll.kernel32.GetUserDefaultUILanguage() & 0x3FF
        return ["ja"] if language == _WINDOWS_JAPANESE else []
    return _apple_languages() if sys.platform == "darwin" else []


def _apple_languages() -> list[str]:
    import plistlib

    try:
        preferences = Path.home() / "Library/Preferences/.GlobalPreferences.plist"
        return [str(tag) for tag in plistlib.loads(preferences.read_bytes())["AppleLanguages"]]
    except Exception:  # A damaged property list fails in many ways, and none should stop the game starting.
        return []
