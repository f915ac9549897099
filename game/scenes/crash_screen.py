"""Saves the game after an unexpected error, writes a log, and says where both are."""

import sys
import traceback
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import pygame

from game import folders
from game.playthrough.records import RecordWriter
from game.scenes.app import App
from game.scenes.play_mode import GameScene
from game.scenes.title.screen import Title
from game.storage import crash_log
from game.ui.dialogs.dialog import Answer, FileMessage
from game.ui.scene import BareWood
from game.words import _


class CrashHandler:
    """Runs the window. An error leads back to the title screen, unless that is where it keeps coming."""

    def __init__(self, app: App) -> None:
        self._app, self._window = app, app.window
        self._last: object = None  # where the error before arose
        self.status = 0  # to exit with

    def run(self, start: Callable[[], object]) -> None:
        self.attempt(start)
        while self._window.open:
            self.attempt(self._window.run)

    def close(self) -> None:
        try:
            self._app.close()
        except Exception as error:
            tell_terminal(error)
            self.status = 1

    def attempt(self, step: Callable[[], object]) -> None:
        try:
            step()
        except Exception as error:
            text = tell_terminal(error, self._save_game())
            try:
                self._show(error, text)
            except Exception:
                self.status = 1
                self._window.quit()

    def _save_game(self) -> Path | None:
        """Save the game on the screen, if there is one, and return where it is."""
        progress = next((it.progress for it in self._window.scenes if isinstance(it, GameScene)), None)
        if progress is None or progress.lesson:
            return None
        with suppress(Exception):  # Saving may be the very thing that fails.
            progress.save()
            if progress.autosave in self._app.files.games.waiting:
                copy = crash_log.write_anywhere("game", ".yaml", RecordWriter(progress.game).text())
                return copy or progress.autosave.path
        return progress.autosave.path

    def _show(self, error: Exception, text: str) -> None:
        window = self._window
        where = [(frame.filename, frame.lineno) for frame in traceback.extract_tb(error.__traceback__)][-1:]
        screen = window.scenes[0] if window.scenes else None
        if self.status:
            window.quit()  # Even the message fails.
            return
        if isinstance(screen, BareWood) or (isinstance(screen, Title) and where == self._last):
            self.status = 1
        self._last = where
        self._app.worker.close()
        while window.scenes:
            with suppress(Exception):
                window.pop()
        window.mouse.let_go()
        window.canvas.surface.set_clip(None)
        pygame.key.stop_text_input()
        answers = [Answer("quit", _("Quit"), window.quit)]
        if self.status:
            text += "\n" + _("The error keeps coming back, so the window has to close.")
        else:
            answers.append(Answer("title", _("Title screen"), self._app.show_title))
        window.show(BareWood())
        window.push(FileMessage(window, _("Something went wrong"), text, answers))
        window.frame(0)


def tell_terminal(error: Exception, save: Path | None = None) -> str:
    """Tell of an error in the terminal, and write the crash log. Returns what was said."""
    log = crash_log.write_log(error, save)
    lines = [
        _("An unexpected error: {why}", why=traceback.format_exception_only(error)[0].strip()[:200]),
        _("Your game is saved in {path}", path=folders.shown(save))
        if save
        else _("Your saved games are in {folder}", folder=folders.shown(folders.saves())),
        _("The log is in {path}", path=folders.shown(log)) if log else _("No log could be written."),
    ]
    with suppress(OSError):  # The terminal may be gone.
        if not log:
            traceback.print_exception(error)
        print("inkdice:", "\n".join(lines), file=sys.stderr)
    return "\n".join(lines)
