from game.commands.arguments import GameCommands, positive
from tests.pig.rules import Options, Setup

COMMANDS = GameCommands(
    ("pig_goal",),
    lambda call, players, library, seed: Setup(options=Options(call.pig_goal or 20), players=players),
    add_flags=lambda parser, window: parser.add_argument("--pig-goal", type=positive),
)
