"""Opens the window. The screens are imported after that, while the table is being painted."""

import sys
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import pygame

from game import whole_files
from game.language import choose_language
from game.packs.library import Library
from game.playthrough import saves
from game.playthrough.records import AnyPlaythrough
from game.playthrough.shelf import Shelf
from game.settings import load_settings
from game.ui.window import NAME, Size, Window
from game.words import _

if TYPE_CHECKING:
    from game.scenes.tabletop import Tabletop


def open_tabletop(
    library: Library, packs: Sequence[Path] = (), size: Size | None = None, keep_language: bool = False
) -> "Tabletop":
    """`size` and `keep_language` go before the settings."""
    whole_files.tidy()
    saves.tidy()
    stored = load_settings()
    settings = stored.value
    if settings.language and not keep_language:
        choose_language(settings.language)
    remembered = (settings.window.width, settings.window.height) if settings.window else None
    window = Window(NAME, size, remembered)
    window.canvas.prepare_table()

    from game.scenes.games import SCREENS
    from game.scenes.tabletop import Tabletop
    from game.scenes.title import Title

    return Tabletop(window, stored, library, packs, Title, SCREENS)


def launch(
    shelf: Shelf,
    packs: Sequence[Path],
    game: AnyPlaythrough | None = None,
    source: Path | None = None,
    keep_language: bool = False,
) -> int:
    try:
        tabletop = open_tabletop(shelf.library, packs, keep_language=keep_language)
    except pygame.error as error:
        print(_("inkdice: no window can be opened: {why}", why=error), file=sys.stderr)
        return 1
    except Exception as error:
        from game.scenes.mishap import tell_terminal

        tell_terminal(error)
        return 1
    from game.scenes.mishap import Guard

    guard = Guard(tabletop)
    try:
        guard.run(lambda: _start(tabletop, shelf, game, source))
    finally:
        guard.close()
        pygame.quit()
    return guard.status


def _start(tabletop: "Tabletop", shelf: Shelf, game: AnyPlaythrough | None, source: Path | None) -> None:
    from game.scenes.learning import offer_lessons

    tabletop.stock(shelf)
    if source and saves.is_ours(source):
        tabletop.show_title()
        tabletop.resume(source)  # Which sees if it has been cut short.
    elif game:
        tabletop.sit(game, source)
    else:
        tabletop.show_title()
        offer_lessons(tabletop)
    if shelf.skipped:
        tabletop.show_packs()
