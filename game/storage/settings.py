"""What the player has chosen about the window, and keeps from one start to the next."""

from contextlib import suppress
from typing import Annotated, Literal

from msgspec import Meta, Struct

from game import folders
from game.packs.problems import BadFile
from game.storage.typed_file import Count, Format, Stored
from game.storage.write_queue import WriteQueue
from game.words import Language

SETTINGS_FORMAT = 1

Animation = Literal["slow", "normal", "fast", "reduced"]
TextSize = Literal["normal", "large", "largest"]
_Pixels = Annotated[int, Meta(ge=1, le=32768)]


class WindowSize(Struct, frozen=True):
    width: _Pixels
    height: _Pixels


class Settings(Struct, frozen=True):
    language: Language | None = None  # None follows the system
    volume: Annotated[int, Meta(ge=0, le=100)] = 70
    animation: Animation = "normal"
    text_size: TextSize = "normal"
    full_screen: bool = False
    window: WindowSize | None = None  # None suits the desktop
    lessons_offered: bool = False
    lessons_left_at: dict[str, Count] = {}  # by game, the cards already done
    controls_learnt: tuple[str, ...] = ()  # the games whose card on how to move is no longer shown
    forced_moves: bool = True  # a side's only legal move is made for it
    recap: Literal["always", "prizes"] = "always"  # "prizes" shows a round only for a gem or a mission
    tutor: bool = False  # the coach asks before a costly move is final
    table_throw: bool = True  # the dice are thrown across the table, and not in their tray
    name: Annotated[str, Meta(max_length=48)] = ""  # of the person who plays, once given
    face: str = ""  # of that person, once picked
    finish: str = "ivory"  # of the dice; any text, so that a finish of a later release is kept


_FORMAT = Format(Settings, SETTINGS_FORMAT)


def peek_settings() -> Settings:
    """Return the settings and write nothing. A damaged file is left to the window, which can tell of it."""
    for path in (folders.settings(), folders.backup_of(folders.settings())):
        with suppress(BadFile):
            return _FORMAT.read(path)
    return Settings()


def load_settings() -> Stored[Settings]:
    """The settings file: its `value` is the settings, and its `change` saves them."""
    return Stored(folders.settings(), _FORMAT, WriteQueue())
