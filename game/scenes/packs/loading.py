"""Keeps the window alive while a slow pack loads: it shows the progress, and offers to skip the pack."""

import time
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path

import pygame

from game import folders
from game.drawing.theme import BODY, HEADING
from game.packs.loading_progress import Step, watching
from game.storage.packs.pack_folder import Skipped, pack_of
from game.ui.canvas import Canvas
from game.ui.dialogs.dialog import Answer, Dialog
from game.ui.layout import Item, column
from game.ui.scene import BareWood
from game.ui.widgets.labels import Label
from game.ui.widgets.panels import progress_bar
from game.ui.window import Window
from game.words import _

SLOW_SECONDS = 0.75  # Until the player's packs have taken this long, nothing is shown.
FRAME_SECONDS = 0.1  # Drawing more often would slow the loading.


class LoadingCard(Dialog):
    width = 560

    def __init__(self, window: Window, pack: Path, step: Step) -> None:
        super().__init__(window, _("Loading a pack"), [Answer("skip-pack", _("Skip this pack"))])
        self.pack, self.step = pack, step
        self.skipped: Path | None = None
        self._drawn: Step | None = None

    def update(self, seconds: float) -> bool:
        changed, self._drawn = self.step != self._drawn, self.step
        return changed

    def give(self, answer: Answer) -> None:
        self.skipped = self.pack

    def body(self, canvas: Canvas) -> Item:
        return column(
            Label(folders.shown(Path(self.pack.name)), HEADING.bold, "centre", lines=1),
            progress_bar(self.step.done / max(1, self.step.total)),
            Label(_step_words(self.step), BODY.soft, "centre"),
            Label(_("You can play without it for now. Its file stays as it is."), BODY, "centre"),
        )


@contextmanager
def showing_progress(
    window: Callable[[], Window], named: Sequence[Path], skipped: set[Path]
) -> Iterator[None]:
    """Watch the packs that load within this block. `window` is called only if one is slow.

    Loading is stopped by Skipped at any pack in `skipped`, to which the player's choices are added.
    """
    with ExitStack() as undo, watching(_Watcher(window, named, skipped, undo).see):
        yield


class _Watcher:
    def __init__(
        self, window: Callable[[], Window], named: Sequence[Path], skipped: set[Path], undo: ExitStack
    ) -> None:
        self._window, self._named, self._skipped, self._undo = window, named, skipped, undo
        self._packs: dict[str, Path | None] = {}  # by file
        self._spent: defaultdict[Path, float] = defaultdict(float)
        self._pack: Path | None = None
        self._total = self._last_step = self._next_frame = 0.0
        self._card: LoadingCard | None = None

    def see(self, step: Step) -> None:
        earlier, now = self._pack, time.perf_counter()
        if step.file not in self._packs:
            self._packs[step.file] = pack_of(Path(step.file), self._named)
        self._pack = pack = self._packs[step.file]
        if pack in self._skipped:
            raise Skipped(pack)
        # Time between the steps of two packs may be the game's own, which no pack is blamed for.
        if pack and pack == earlier:
            self._spent[pack] += now - self._last_step
            self._total += now - self._last_step
            if self._total >= SLOW_SECONDS and now >= self._next_frame:
                with watching(None):  # Drawing may read a file too.
                    self._draw(pack, step)
                now = time.perf_counter()
                self._next_frame = now + FRAME_SECONDS
        self._last_step = now

    def _draw(self, pack: Path, step: Step) -> None:
        if self._card is None:
            self._card = self._undo.enter_context(_shown(LoadingCard(self._window(), pack, step)))
        card = self._card
        # A quick pack that passes by must not take the place of the one that the player is about to skip.
        if pack == card.pack or card.pack in self._skipped or self._spent[pack] >= SLOW_SECONDS / 2:
            card.pack, card.step = pack, step
        card.window.frame(FRAME_SECONDS)
        if slow := card.skipped if card.window.open else pack:
            self._skipped.add(slow)
            card.skipped, self._pack = None, None
            if card.window.open:
                self._total = 0.0
            raise Skipped(slow)


@contextmanager
def _shown(card: LoadingCard) -> Iterator[LoadingCard]:
    """Show the dialog. Files that are dropped and messages that come meanwhile are dealt with afterwards."""
    window, dropped = card.window, list[Path]()
    on_file, window.on_file = window.on_file, dropped.append
    on_focus, window.on_focus = window.on_focus, None
    below = len(window.scenes)
    if not below:
        window.push(BareWood())
    window.push(card)
    try:
        yield card
    finally:
        while len(window.scenes) > below:
            scene = window.scene
            window.pop()
            if not isinstance(scene, LoadingCard | BareWood):
                window.queue(scene)
        window.on_file, window.on_focus = on_file, on_focus
        for file in dropped:
            pygame.event.post(pygame.Event(pygame.DROPFILE, file=str(file)))


def _step_words(step: Step) -> str:
    counts = {"section": step.section, "done": step.done, "total": step.total}
    if step.stage == "checking":
        return _("Checking “{section}”: {done:,} of {total:,}", **counts)
    if step.stage == "reading":
        return _("Reading “{section}”: {done:,} of {total:,}", **counts)
    return _("Opening the file: {percent}%", percent=100 * step.done // max(1, step.total))
