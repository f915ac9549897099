"""Finds the game to go on with at a stage of a campaign."""

from contextlib import suppress
from pathlib import Path

from game.packs.problems import BadFile
from game.packs.reader import newer_format
from game.packs.tree import parse
from game.playthrough.records import RECORD_FORMAT
from game.storage.saves import is_own, unfinished

_HEAD = 8192  # bytes, which hold the set-up of any stage


def unfinished_at(key: str, id: str, seats: int) -> Path | None:
    """The player's own last game whose set-up has this id under `key`, with a person and then only bots.

    Only the top of each save is read.
    """
    for path in unfinished():
        with suppress(OSError, BadFile), path.open("rb") as file:
            top = file.read(_HEAD).decode("utf-8", "replace").partition("\nmoves:")[0]
            if id in top and is_own(path.name):
                head = parse(top, path.name)
                bots = [bool(player.get("bot")) for player in head.follow(("players",)).entries or []]
                if (
                    head.follow((key,)).text == id
                    and not newer_format(head, RECORD_FORMAT)
                    and bots == [False, *[True] * (seats - 1)]
                ):
                    return path
    return None
