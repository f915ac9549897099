"""Opens the window. The screens are imported after that, while the wood is being painted."""

import functools
import sys
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import TYPE_CHECKING

import pygame

from game.games import GAMES
from game.packs.library import Library
from game.playthrough.library import shipped_library
from game.playthrough.records import AnyPlaythrough
from game.scenes.packs.loading import showing_progress
from game.storage import atomic_files, save_listing
from game.storage.packs.pack_folder import PackFolder
from game.storage.settings import load_settings
from game.ui.system.window_size import Size
from game.ui.window import NAME, Window
from game.words import _
from game.words.catalogue import choose_language

if TYPE_CHECKING:
    from game.scenes.app import App
    from game.scenes.crash_screen import CrashHandler

# What the window opens on: a game, a function that shows one, or else the title.
FirstGame = AnyPlaythrough | Callable[["App"], None] | None


def open_app(
    library: Library, packs: Sequence[Path] = (), size: Size | None = None, keep_language: bool = False
) -> "App":
    """Open the window, on no screen yet. `size` and `keep_language` override the settings."""
    atomic_files.tidy()
    save_listing.tidy()
    stored = load_settings()
    settings = stored.value
    if settings.language and not keep_language:
        choose_language(settings.language)
    remembered = (settings.window.width, settings.window.height) if settings.window else None
    window = Window(NAME, size, remembered)
    window.canvas.prepare_wood()

    from game.scenes.app import App
    from game.scenes.title.screen import Title

    return App(window, stored, library, packs, Title, GAMES)


class _NoWindow(Exception):
    """The window could not be opened, and the terminal has been told why."""


def launch(
    load: Callable[[], tuple[PackFolder, FirstGame]],
    packs: Sequence[Path],
    source: Path | None = None,
    keep_language: bool = False,
) -> int:
    """Run the window on the packs and the game that `load` returns, and return the exit status.

    The window opens during `load` only if a pack is slow, so a wrong call or a bad file usually opens none.
    """
    with ExitStack() as closing:

        @functools.cache
        def guarded_app() -> tuple["App", "CrashHandler"]:
            app = _open_or_tell(packs, keep_language)
            from game.scenes.crash_screen import CrashHandler

            guard = CrashHandler(app)
            closing.callback(pygame.quit)
            closing.callback(guard.close)
            return app, guard

        try:
            with showing_progress(lambda: guarded_app()[0].window, packs, set()):
                pack_folder, game = load()
            app, guard = guarded_app()
        except _NoWindow:
            return 1
        if app.window.open:
            guard.run(lambda: _start(app, pack_folder, game, source))
    return guard.status


def _open_or_tell(packs: Sequence[Path], keep_language: bool) -> "App":
    try:
        return open_app(shipped_library(), packs, keep_language=keep_language)
    except pygame.error as error:
        print(_("inkdice: no window can be opened: {why}", why=error), file=sys.stderr)
    except Exception as error:
        from game.scenes.crash_screen import tell_terminal

        tell_terminal(error)
    raise _NoWindow


def _start(app: "App", pack_folder: PackFolder, game: FirstGame, source: Path | None) -> None:
    from game.scenes.lessons.starting import offer_lessons
    from game.scenes.packs.pack_list import tell_notices

    app.pack_manager.use(pack_folder)
    if source and save_listing.is_ours(source):
        app.show_title()
        app.resume(source)  # This notices if the save has been cut short.
    elif callable(game):
        game(app)
    elif game:
        app.play(game, source)
    else:
        app.show_title()
        offer_lessons(app)
    if source:
        tell_notices(app.window, source)
    if pack_folder.skipped or pack_folder.notices:
        app.pack_manager.show()
        app.pack_manager.ask_about_collisions()
