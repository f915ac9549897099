"""The result to beat."""

from typing import Any

from msgspec.structs import replace

from game.bots.bot_turns import play_out
from game.playthrough.playthrough import Playthrough
from game.playthrough.records import AnyPlaythrough
from game.rules.protocol import Result


def experts_result(game: AnyPlaythrough, seed: int) -> Result:
    """How a game ends if the expert takes the person's seat from here. It sees no dice before they fall."""
    setup: Any = game.setup
    players = tuple(replace(player, bot=player.bot or "expert") for player in setup.players)
    played: AnyPlaythrough = Playthrough(game.kind, replace(setup, players=players), game.library, seed)
    for move in game.moves():
        played.play(move)
    return play_out(played)
