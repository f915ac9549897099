"""`inkdice print`: dungeons' sheets, cards and rules as a PDF."""

import argparse
import os
from pathlib import Path

from game.commands.arguments import Commands, UsageError, path_argument, word
from game.commands.house_rules import announce
from game.commands.pack_loading import add_pack_folder_flag, whole_pack_folder
from game.dungeon.commands.options import add_option_flags, options_asked_for
from game.dungeon.generator.codes import BadCode, parse_code
from game.dungeon.new_game import paper_setup
from game.dungeon.printing import files
from game.dungeon.printing.choices import MOST_DUNGEONS, MOST_SHEETS, PAPERS, PARTS, Choices
from game.packs.files import unwritable
from game.packs.library import Library
from game.packs.problems import BadFile, Problem, unknown
from game.storage.atomic_files import write_whole
from game.words import _


def register(commands: Commands) -> None:
    parser = commands.add_parser("print", help=_("make a PDF of a dungeon's sheet and cards"))
    parser.add_argument(
        "dungeons",
        type=word,
        nargs="+",
        metavar="DUNGEON",
        help=_("a dungeon's id, or a generated one's code"),
    )
    parser.add_argument(
        "-o", "--output", type=path_argument, required=True, metavar="FILE", help=_("the PDF to write")
    )
    parser.add_argument("--sheets", type=_sheets, metavar="N", help=_("the sheets of each dungeon; else 1"))
    parser.add_argument("--per-page", type=word, choices=("1", "2"), help=_("the sheets on a page; else 1"))
    parser.add_argument(
        "--only", type=word, choices=PARTS, action="append", help=_("print only this part; repeat for more")
    )
    parser.add_argument("--solo", action="store_true", help=_("print the cards and rules for one player"))
    parser.add_argument("--paper", type=word, choices=PAPERS, default="a4", help=_("the paper size; else a4"))
    parser.add_argument("--black-and-white", action="store_true", help=_("leave the colours out"))
    add_option_flags(parser)
    add_pack_folder_flag(parser)
    parser.set_defaults(run=run)


def run(call: argparse.Namespace) -> int:
    parts, asked = frozenset(call.only or PARTS), dict.fromkeys(call.dungeons)
    if len(asked) > MOST_DUNGEONS:
        raise UsageError(_("at most {n} dungeons can be printed at once", n=MOST_DUNGEONS))
    if (call.sheets or call.per_page) and "sheets" not in parts:
        raise UsageError(_("--sheets and --per-page are for sheets, which --only has left out"))
    choices = Choices(call.sheets or 1, int(call.per_page or 1), parts, call.paper, not call.black_and_white)
    packs = whole_pack_folder(call.pack, call.pack_folder).library
    found = {key: library for library, key in (_find(it, packs) for it in asked)}
    from game.dungeon.printing.pages import Printable  # Loads pygame.
    from game.dungeon.printing.printer import Printer, Unprintable

    options = options_asked_for(call)
    dungeons = [
        Printable(library, paper_setup(key, options, solo=call.solo)) for key, library in found.items()
    ]
    path: Path = call.output
    try:
        if files.holds_something_else(path):
            raise BadFile(Problem(str(path), 1, _("this is not a PDF, so it has not been replaced")))
        write_whole(Path(os.path.realpath(path)), Printer(dungeons, choices).finish())  # A link stays a link.
    except OSError as error:
        raise BadFile(unwritable(path, error)) from None
    except Unprintable as error:
        raise BadFile(Problem(str(path), 1, str(error))) from None
    for rule, library in {rule: it.library for it in dungeons for rule in it.house_rules}.items():
        announce([rule], library)
    print(path)
    return 0


def _sheets(text: str) -> int:
    if not text.isdecimal() or len(text) > 9 or not 1 <= int(text) <= MOST_SHEETS:
        cause = _("expected a whole number from 1 to {most}, not {text!r}", most=MOST_SHEETS, text=text)
        raise argparse.ArgumentTypeError(cause)
    return int(text)


def _find(asked: str, library: Library) -> tuple[Library, str]:
    """The library and id of the dungeon asked for. An id goes before a code that is spelt the same."""
    if asked in library.ids("dungeons"):
        return library, asked
    try:
        code = parse_code(asked)
    except BadCode as bad:
        wrong = unknown(_("dungeon"), asked, library.ids("dungeons"))
        # A code starts with a digit; of anything else it would be no help to say why it is no code.
        raise UsageError(f"{wrong}\n{bad}" if asked[:1].isdigit() else wrong) from None
    from game.dungeon.generator.game_from_code import coded_library

    return coded_library(code), code.id
