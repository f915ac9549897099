"""The flags that change a dungeon game's options, for `play`, `simulate` and `print`."""

import argparse

from msgspec.structs import replace

from game.dungeon.rules.setup import TABLE_OPTIONS, Options
from game.words import _


def add_option_flags(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--no-missions", action="store_true", help=_("leave the missions out"))
    faces = parser.add_mutually_exclusive_group().add_argument
    faces("--distinct-faces", action="store_true", help=_("repeat a face only when no other is left"))
    faces("--no-distinct-faces", action="store_true", help=_("let dice that show the same face all be used"))


def options_asked_for(call: argparse.Namespace) -> Options:
    options = TABLE_OPTIONS
    if call.no_missions:
        options = replace(options, missions=False)
    if call.distinct_faces or call.no_distinct_faces:
        options = replace(options, distinct_faces=call.distinct_faces)
    return replace(options, real_dice=True) if getattr(call, "real_dice", False) else options
