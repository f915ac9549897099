"""Finds the solo game to go on with in a dungeon."""

from contextlib import suppress
from pathlib import Path

from game.packs.problems import BadFile
from game.packs.reader import newer_format
from game.packs.tree import parse
from game.playthrough.records import RECORD_FORMAT
from game.storage.saves import is_own, unfinished

_HEAD = 8192  # bytes, which hold any solo set-up


def unfinished_solo(dungeon: str) -> Path | None:
    """The player's own solo game there that was played last. Only the top of each save is read."""
    for path in unfinished():
        with suppress(OSError, BadFile), path.open("rb") as file:
            top = file.read(_HEAD).decode("utf-8", "replace").partition("\nmoves:")[0]
            if dungeon in top and is_own(path.name):
                head = parse(top, path.name)
                players = head.follow(("players",)).entries or []
                if (
                    head.follow(("dungeon",)).text == dungeon
                    and not newer_format(head, RECORD_FORMAT)
                    and len(players) == 1
                    and not players[0].get("bot")
                ):
                    return path
    return None
