"""Loads the translations for a language."""

import gettext

from game import words
from game.folders import ASSETS


def choose_language(language: str) -> None:
    """Messages with no translation stay in English."""
    words.use(language, gettext.translation("inkdice", ASSETS / "locale", [language], fallback=True))
