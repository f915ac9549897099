"""Where the shipped data and the player's own files are."""

import os
from contextlib import suppress
from pathlib import Path

import platformdirs

_PACKAGE = Path(__file__).resolve().parent
# A wheel carries the data inside the package; a checkout has it alongside.
_DATA = _PACKAGE / "_data" if (_PACKAGE / "_data").is_dir() else _PACKAGE.parent

ASSETS = _DATA / "assets"
CONTENT = _DATA / "content"
_BACKUP = ".last-good"


def home() -> Path:
    """The folder for everything that belongs to the player."""
    chosen = os.environ.get("INKDICE_HOME")
    return Path(chosen) if chosen else platformdirs.user_data_path("inkdice", appauthor=False)


def settings() -> Path:
    return home() / "settings.yaml"


def backup_of(path: Path) -> Path:
    """Return where the second copy of a stored file is kept."""
    return save_backups() / path.name if _is_save(path) else path.with_suffix(_BACKUP + path.suffix)


def damaged_folder_of(path: Path) -> Path:
    """Return where a stored file goes if it is found damaged."""
    return damaged_saves() if _is_save(path) else path.parent


def _is_save(path: Path) -> bool:
    return path.parent.resolve() in (saves().resolve(), finished().resolve())


def packs() -> Path:
    return home() / "packs"


def switched_off_packs() -> Path:
    return home() / "packs-off"


def removed_packs() -> Path:
    return home() / "packs-removed"


def replaced_packs() -> Path:
    return home() / "packs-replaced"


def exports() -> Path:
    return home() / "exports" if os.environ.get("INKDICE_HOME") else platformdirs.user_documents_path()


def originals() -> Path:
    """Where files are kept as they were before they were converted to UTF-8."""
    return home() / "before-utf-8"


def draft() -> Path:
    return home() / "draft.json"


def saves() -> Path:
    return home() / "saves"


def finished() -> Path:
    return saves() / "finished"


def deleted_saves() -> Path:
    return saves() / "deleted"


def save_backups() -> Path:
    return saves() / "last-good"


def last_played() -> Path:
    return save_backups() / ".last-played"


def last_set_ups() -> Path:
    return home() / "last-set-up"


def damaged_saves() -> Path:
    return saves() / "damaged"


def statistics() -> Path:
    return home() / "statistics"


def logs() -> Path:
    return home() / "logs"


def shown(path: Path) -> str:
    """A path as the screen shows it. Under an ASCII locale Python leaves a Japanese name undecoded."""
    return str(path).encode("utf-8", "surrogateescape").decode("utf-8", "replace")


def from_sdl(path: Path) -> Path:
    """The path of a dropped file, which SDL names in UTF-8 whatever the locale."""
    with suppress(UnicodeError):
        return Path(os.fsdecode(str(path).encode("utf-8")))
    return path
