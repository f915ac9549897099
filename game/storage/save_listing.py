"""Names, lists and dates the files of saved games."""

import os
import re
import secrets
from contextlib import suppress
from datetime import datetime, timedelta
from pathlib import Path

from game import folders
from game.games import GAMES, Game
from game.packs.files import read_tree
from game.packs.problems import BadFile
from game.playthrough.records import OnPaper, read_heading
from game.storage.atomic_files import contents, move, write_whole
from game.storage.locking import locked

# A save with one of these endings counts for nothing: the player did not begin it, or played it on paper.
OPENED, LESSON, ON_PAPER = _ENDINGS = "-opened.yaml", "-lesson.yaml", "-paper.yaml"
_BEGUN = re.compile(r"-(\d{8}-\d{6})-")
_BEGUN_FORMAT = "%Y%m%d-%H%M%S"


def new_name(game: str, ending: str = ".yaml") -> str:
    return f"{game}-{datetime.now().strftime(_BEGUN_FORMAT)}-{secrets.token_hex(3)}{ending}"


def ending_of(name: str) -> str:
    return next(filter(name.endswith, _ENDINGS), ".yaml")


def is_own(name: str) -> bool:
    return not name.endswith(_ENDINGS)


def is_ours(path: Path) -> bool:
    """Return whether a file lies where the saves are kept."""
    return os.path.realpath(path.parent) in map(os.path.realpath, (folders.saves(), folders.finished()))


def on_paper(path: Path) -> Game | None:
    """Return which game a save is of, if it was played on paper. The name tells that of a damaged one."""
    try:
        read_heading(path)
    except OnPaper as it:
        return it.kind
    except BadFile:
        return GAMES.get(path.name.partition("-")[0]) if path.name.endswith(ON_PAPER) else None
    return None


def finished_on_paper() -> list[Path]:
    """Return the saves of the games on paper that have ended, the latest first."""
    return [folders.finished() / name for name in sorted(finished(), reverse=True) if name.endswith(ON_PAPER)]


def unfinished() -> list[Path]:
    """Return the saves of games that are still going, the last played first."""
    return _last_played_first(folders.saves())


def deleted() -> list[Path]:
    return _last_played_first(folders.deleted_saves())


def move_to(path: Path, folder: Path) -> Path:
    """Move a save in one step, and return its path. It is renamed if its name is taken. Raises OSError."""
    with locked():
        name = path.name
        if any(os.path.lexists(it / name) for it in (folder, folders.finished()) if it != path.parent):
            name = new_name(name.partition("-")[0], ending_of(name))
        move(path, folder / name, wait=False)
    return folder / name


def _last_played_first(folder: Path) -> list[Path]:
    order, last, soon = {}, None, datetime.now() + timedelta(seconds=2)
    with suppress(OSError):
        last = contents(folders.last_played())
    with suppress(OSError):
        for path in folder.glob("[!.]*.yaml"):
            with suppress(OSError):  # One entry that cannot be read must not hide the others.
                if path.is_file():
                    # A date in the future comes from a wrong clock. The file's time only breaks a tie.
                    played = last_played(path)
                    order[path] = os.fsencode(path.name) == last, played <= soon, played, path.stat().st_mtime
    return sorted(order, key=order.__getitem__, reverse=True)


def note_last_played(name: str) -> None:
    """Have Continue open this game, whatever the clock has said. Raises OSError."""
    if contents(folders.last_played()) != os.fsencode(name):
        write_whole(folders.last_played(), os.fsencode(name), sync=False, wait=False)


def last_played(path: Path) -> datetime:
    """Return the date in a save, or else the one in its name, or else the file's time. Raises OSError."""
    with suppress(BadFile):
        if played := read_heading(path).played:
            return played
    with suppress(ValueError):
        if begun := _BEGUN.search(path.name):
            return datetime.strptime(begun[1], _BEGUN_FORMAT)
    return datetime.fromtimestamp(max(86_400, int(path.stat().st_mtime)))  # Windows has no earlier time.


def finished() -> list[str]:
    """Return the names of the records of games that have ended."""
    try:
        return [path.name for path in folders.finished().glob("[!.]*.yaml")]
    except OSError:
        return []


def any_finished(game: str) -> bool:
    return any(name.startswith(f"{game}-") and not name.endswith(ON_PAPER) for name in finished())


def find(name: str) -> Path | None:
    """Return the record of a game that has ended, though its end may since have been undone."""
    for folder in (folders.finished(), folders.saves()):
        with suppress(OSError):
            if (path := folder / Path(name).name).is_file():
                return path
    return None


def tidy() -> None:
    """Remove the unfinished save of a game that a kill left in both folders, as it ended or was undone."""
    with suppress(OSError):
        for path in list(folders.saves().glob("[!.]*.yaml")):
            if (ended := folders.finished() / path.name).exists():
                with locked(), suppress(OSError, BadFile):
                    moves = _moves(path)
                    if read_heading(path).setup == read_heading(ended).setup and (
                        _moves(ended)[: len(moves)] == moves
                    ):
                        path.unlink()


def _moves(path: Path) -> list[str | None]:
    return [move.text for move in read_tree(path).follow(("moves",)).entries or ()]
