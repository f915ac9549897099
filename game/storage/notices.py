"""What the player is told about trouble with their files."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from game import folders
from game.packs.problems import BadFile
from game.playthrough.records import TooLong
from game.words import _


class Notice(NamedTuple):
    title: str
    text: str


class Notices:
    """Tells of trouble with files. All the player's files share one, so that a full disk is told of once."""

    def __init__(self) -> None:
        # Each is worded only when told, by which time the player's language is known.
        self._waiting: list[Callable[[], Notice]] = []
        self._listener: Callable[[Notice], object] | None = None
        self._told: set[Path | None] = set()

    def listen(self, listener: Callable[[Notice], object]) -> None:
        """Give a listener the notices that have been waiting, and then each as it comes."""
        self._listener = listener
        while self._waiting:
            listener(self._waiting.pop(0)())

    def unsaved(self, path: Path, error: OSError) -> None:
        if isinstance(error, TooLong):
            self._once(path, _too_long)
        else:
            self._once(None, lambda: _unsaved(path, error))

    def all_saved(self) -> None:
        """The disk has taken everything, so its next refusal is news again."""
        self._told.discard(None)

    def unreadable(self, path: Path, error: OSError) -> None:
        self._once(path, lambda: _unreadable(path, error))

    def newer(self, path: Path, found: int) -> None:
        self._once(path, lambda: _newer(path, found))

    def damaged(self, bad: BadFile, aside: Path, restored: bool) -> None:
        self._tell(lambda: _damaged(bad, aside, restored))

    def _once(self, about: Path | None, word: Callable[[], Notice]) -> None:
        if about not in self._told:
            self._told.add(about)
            self._tell(word)

    def _tell(self, word: Callable[[], Notice]) -> None:
        if self._listener:
            self._listener(word())
        else:
            self._waiting.append(word)


def _unsaved(path: Path, error: OSError) -> Notice:
    folder, why = folders.shown(path.parent), error.strerror or error
    return _not_saving(
        _("Nothing can be saved in {folder}: {why}", folder=folder, why=why),
        _("You can play on. Saving goes on as soon as it can; what is unsaved when you quit is lost."),
    )


def _unreadable(path: Path, error: OSError) -> Notice:
    text = _(
        "{path} is left as it is: {why}\nIts last good copy is used meanwhile, if there is one.",
        path=folders.shown(path),
        why=error.strerror or error,
    )
    return Notice(_("A file cannot be used"), text)


def _not_saving(cause: str, outlook: str) -> Notice:
    return Notice(_("Changes are not being saved"), f"{cause}\n{outlook}")


def _too_long() -> Notice:
    return _not_saving(
        _("This game has grown longer than a save can hold."),
        _("You can play on, but once you quit it goes back to the last move that was saved."),
    )


def _newer(path: Path, found: int) -> Notice:
    fields = {"path": folders.shown(path), "found": found}
    return _not_saving(
        _("{path} is in format {found}, from a newer Ink & Dice, and has been left as it is.", **fields),
        _("You can play on, but what you change will last only until you close the game."),
    )


def _damaged(bad: BadFile, aside: Path, restored: bool) -> Notice:
    first = bad.problems[0]
    lines = [
        _("{file}, line {line}: {cause}", file=Path(first.file).name, line=first.line, cause=first.cause),
        _("The last good copy is used instead.") if restored else _("There is no good copy to go back to."),
        _("The damaged file has been kept as {path}", path=folders.shown(aside)),
    ]
    return Notice(_("A file was damaged"), "\n".join(lines))
