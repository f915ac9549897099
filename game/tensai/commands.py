"""How Tensai is set up from the command line."""

from game.commands.calls import Start, word
from game.tensai.setups import preset_army_setup
from game.words import _

START = Start(
    ("army",),
    lambda call, players, library, _seed: preset_army_setup(library, players, call.army),
    add_flags=lambda parser, _window: parser.add_argument(
        "--army", type=word, metavar="ID", help=_("the army; else the usual one for so many sides")
    ),
)
