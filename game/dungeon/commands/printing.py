"""`inkdice print`: a dungeon's sheet and cards as a PDF."""

import argparse
import os
from pathlib import Path

from game.commands.arguments import Commands, UsageError, path_argument, word
from game.commands.house_rules import announce
from game.commands.pack_loading import add_pack_folder_flag, whole_pack_folder
from game.dungeon.commands.options import add_option_flags, options_asked_for
from game.dungeon.descriptor import DUNGEON
from game.dungeon.generator.codes import BadCode, parse_code
from game.dungeon.new_game import paper_setup
from game.dungeon.paper import files
from game.dungeon.paper.paper_sizes import PAPERS
from game.packs.files import unwritable
from game.packs.library import Library
from game.packs.problems import BadFile, Problem, unknown
from game.playthrough.house_rules import house_rules
from game.storage.atomic_files import write_whole
from game.words import _


def register(commands: Commands) -> None:
    parser = commands.add_parser("print", help=_("make a PDF of a dungeon's sheet and cards"))
    parser.add_argument(
        "dungeon", type=word, metavar="DUNGEON", help=_("a dungeon's id, or a generated one's code")
    )
    parser.add_argument(
        "-o", "--output", type=path_argument, required=True, metavar="FILE", help=_("the PDF to write")
    )
    parser.add_argument("--paper", type=word, choices=PAPERS, default="a4", help=_("the paper size; else a4"))
    parser.add_argument("--black-and-white", action="store_true", help=_("leave the colours out"))
    add_option_flags(parser)
    add_pack_folder_flag(parser)
    parser.set_defaults(run=run)


def run(call: argparse.Namespace) -> int:
    library, dungeon = _find(call.dungeon, whole_pack_folder(call.pack, call.pack_folder).library)
    setup = paper_setup(dungeon, options_asked_for(call))
    path: Path = call.output
    try:
        if files.holds_something_else(path):
            raise BadFile(Problem(str(path), 1, _("this is not a PDF, so it has not been replaced")))
        from game.dungeon.paper.printer import Printer  # Loads pygame and fpdf2.

        pdf = Printer(library, setup, call.paper, not call.black_and_white).finish()
        write_whole(Path(os.path.realpath(path)), pdf)  # A link stays a link.
    except OSError as error:
        raise BadFile(unwritable(path, error)) from None
    announce(house_rules(DUNGEON, setup, library), library)
    print(path)
    return 0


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
