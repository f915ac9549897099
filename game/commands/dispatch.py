"""Reads the command line and runs its command."""

import argparse
import os
import sys
from collections.abc import Sequence
from pathlib import Path

from game import __version__, folders
from game.commands import play
from game.commands.argparse_messages import translate_argparse
from game.commands.arguments import UsageError, source, word
from game.commands.streams import drop_output, prepare_streams, reader_has_left
from game.games import GAMES
from game.packs.files import read_tree
from game.packs.notices import collect_notices
from game.packs.problems import BadFile
from game.words import LANGUAGES, _
from game.words.catalogue import choose_language, system_language


def dispatch(arguments: Sequence[str] | None, dropped: Sequence[Path] = ()) -> int:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    prepare_streams()
    choose_language(_language_asked_for(arguments) or _language_in_settings() or system_language())
    translate_argparse()
    parser = _parser()
    if sys.argv[1:] if arguments is None else arguments:  # The title screen does not wait for the commands.
        _add_commands(parser)
    call = parser.parse_args(arguments, argparse.Namespace(dropped=dropped))
    call.pack = [*call.early_pack, *getattr(call, "pack", ())]
    try:
        with collect_notices(lambda notice: print(notice, file=sys.stderr)):
            status: int = call.run(call)
        sys.stdout.flush()
    except UsageError as wrong:
        call.parser.error(str(wrong))
    except BadFile as bad:
        print(bad, file=sys.stderr)
        return 1
    except OSError as error:  # Such as a full disk under standard output.
        drop_output()
        if reader_has_left(error):  # It has all that it wanted.
            return 0
        print(f"inkdice: {error}", file=sys.stderr)
        return 1
    return status


def _language_asked_for(arguments: Sequence[str] | None) -> str | None:
    """The value of --lang, read first because the help is translated. Mistakes are left to the parser."""
    parser = argparse.ArgumentParser(add_help=False, allow_abbrev=False)
    parser.add_argument("--lang", nargs="?", type=word)
    language: str | None = parser.parse_known_args(arguments)[0].lang
    return language if language in LANGUAGES else None


def _language_in_settings() -> str | None:
    """The language that the player chose. A damaged file is left to the window, which can tell of it."""
    try:
        chosen = read_tree(folders.settings()).get("language")
    except BadFile:
        return None
    return chosen.text if chosen and chosen.text in LANGUAGES else None


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="inkdice",
        description=_("Ink & Dice, a tabletop for dice games. With no command, the title screen."),
    )
    _add_common(parser, "early_")
    parser.set_defaults(run=play.title, parser=parser)
    return parser


def _add_commands(parser: argparse.ArgumentParser) -> None:
    from game.commands import check, replay, review, schema, simulate

    commands = parser.add_subparsers(title=_("commands"), metavar="COMMAND")
    for module in (play, replay, review, simulate, check, schema):
        module.register(commands)
    for game in GAMES.values():
        for register in game.command_line().commands:
            register(commands)
    for command in commands.choices.values():
        _add_common(command, "")
        command.set_defaults(parser=command)


def _add_common(parser: argparse.ArgumentParser, prefix: str) -> None:
    # A script that shortened an option would break when another is added.
    parser.allow_abbrev = False
    parser.add_argument(
        "--version", action="version", version=f"inkdice {__version__}", help=_("show the version and exit")
    )
    parser.add_argument(
        "--pack",
        dest=prefix + "pack",
        action="append",
        default=[],
        type=source,
        metavar="PATH",
        help=_("a pack file or folder to add; may be repeated"),
    )
    parser.add_argument(
        "--lang",
        dest=prefix + "lang",
        type=word,
        choices=LANGUAGES,
        help=_("the language; else that of the settings, or of the system"),
    )
