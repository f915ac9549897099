"""`inkdice schema`: prints the JSON Schema of packs."""

import argparse
import json

from game.commands.arguments import Commands
from game.commands.pack_loading import check_named
from game.packs.json_schema import json_schema
from game.playthrough.library import pack_schema
from game.words import _


def register(commands: Commands) -> None:
    parser = commands.add_parser("schema", help=_("print the JSON Schema of packs, for editors"))
    parser.set_defaults(run=run)


def run(call: argparse.Namespace) -> int:
    check_named(call.pack)
    print(json.dumps(json_schema(pack_schema()), indent=1))
    return 0
