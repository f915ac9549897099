"""`inkdice generate`: prints a pack that holds a new sheet and dungeon."""

import argparse
import datetime
import io
import sys

from game.commands.arguments import Commands, UsageError, path_argument, seed_number, word
from game.commands.pack_loading import check_named
from game.dungeon.generator.codes import BadCode, Code, daily_code, fresh_code, parse_code, seed_code
from game.packs.files import unwritable
from game.packs.problems import BadFile
from game.storage.atomic_files import write_new
from game.words import _


def register(commands: Commands) -> None:
    parser = commands.add_parser("generate", help=_("print a pack that holds a new dungeon"))
    add_code_arguments(parser).add_argument(
        "--seed", type=seed_number, metavar="N", help=_("decides the dungeon; random by default")
    )
    parser.add_argument(
        "-o", "--output", type=path_argument, metavar="FILE", help=_("write the pack to this new file")
    )
    parser.set_defaults(run=run)


def add_code_arguments(parser: argparse.ArgumentParser) -> "argparse._MutuallyExclusiveGroup":
    group = parser.add_mutually_exclusive_group()
    group.add_argument("--code", type=_code, help=_("the generated dungeon that has this code"))
    group.add_argument("--daily", action="store_true", help=_("today's dungeon"))
    return group


def code_asked_for(call: argparse.Namespace) -> Code | None:
    code: Code | None = call.code
    return daily_code(datetime.date.today()) if call.daily else code


def run(call: argparse.Namespace) -> int:
    # Late, so that every other command starts without them.
    from game.dungeon.generator.dungeons import generate
    from game.dungeon.generator.pack import pack_text

    check_named(call.pack)
    code = code_asked_for(call) or (fresh_code() if call.seed is None else seed_code(call.seed))
    text = pack_text(generate(code))
    if call.output:
        if call.output.is_dir():
            raise UsageError(_("-o needs the name of a file, not of a folder"))
        try:
            print(write_new(call.output, text))  # A file of that name may have been edited, so it stays.
        except OSError as error:
            raise BadFile(unwritable(call.output, error)) from None
        return 0
    if isinstance(sys.stdout, io.TextIOWrapper):
        # The same bytes everywhere, whatever the console's code page.
        sys.stdout.reconfigure(encoding="utf-8", newline="\n")
    sys.stdout.write(text)
    return 0


def _code(text: str) -> Code:
    try:
        return parse_code(word(text))
    except BadCode as bad:
        raise argparse.ArgumentTypeError(str(bad)) from None
