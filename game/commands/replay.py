"""`inkdice replay`: checks every move of a record and prints the position reached."""

import argparse
import json
import sys

from game.commands.arguments import Commands, source
from game.commands.house_rules import announced, house_rule_keys, house_rule_lines
from game.commands.pack_loading import add_pack_folder_flag, whole_pack_folder
from game.packs.problems import BadFile, one_line
from game.playthrough.records import AnyPlaythrough, read_record
from game.words import _, listed, ngettext


def register(commands: Commands) -> None:
    parser = commands.add_parser(
        "replay", help=_("check every move of a record and print the position reached")
    )
    parser.add_argument("files", nargs="+", type=source, metavar="FILE")
    parser.add_argument("--json", action="store_true", help=_("print one line of JSON for each file"))
    add_pack_folder_flag(parser)
    parser.set_defaults(run=run)


def run(call: argparse.Namespace) -> int:
    library = whole_pack_folder(call.pack, call.pack_folder).library
    status = 0
    first = {path: path for path in reversed(call.files)}  # A pipe that is named twice is read once.
    for path in call.files:
        try:
            playthrough = read_record(first[path], library)
        except BadFile as bad:
            print(bad, file=sys.stderr)
            status = 1
        else:
            print(
                json.dumps(as_keys(playthrough))
                if call.json
                else "\n".join(map(one_line, [str(path), *in_words(playthrough)]))
            )
    return status


def as_keys(playthrough: AnyPlaythrough) -> dict[str, object]:
    position = playthrough.kind.report(playthrough.engine, playthrough.position)
    return {**position, **house_rule_keys(announced(playthrough))}


def in_words(playthrough: AnyPlaythrough) -> list[str]:
    engine, position, names = playthrough.engine, playthrough.position, playthrough.names
    if result := playthrough.result:
        winners = listed([names[seat] for seat in result.winners])
        last = ngettext(
            "Game over: {who} wins", "Game over: {who} share the win", len(result.winners), who=winners
        )
    elif (seat := playthrough.turn) is not None:
        last = _(
            "{name} to move: {moves}",
            name=names[seat],
            moves=", ".join(sorted(map(str, engine.legal(position)))),
        )
    else:
        last = _("Chance moves next: {kind}", kind=engine.chance(position))
    rules = house_rule_lines(announced(playthrough), playthrough.library)
    return [f"  {line}" for line in (*rules, *engine.summary(position, names), last)]
