from game.commands.calls import Start, positive
from tests.pig.rules import Options, Setup

START = Start(
    ("goal",),
    lambda call, players, library, seed: Setup(options=Options(call.goal or 20), players=players),
    add_flags=lambda parser, window: parser.add_argument("--goal", type=positive),
)
