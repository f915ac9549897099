"""Set-ups from a few choices, for the command line and the window alike."""

from game.dungeon.setup import MOST_PLAYERS, Options, Setup
from game.packs.library import Library
from game.playthrough.seed import SeededChance
from game.setups import Player
from game.words import _


class Refused(ValueError):
    """No game can be set up this way; the message says why."""


def quick_setup(
    library: Library,
    players: tuple[Player, ...],
    seed: int,
    dungeon: str | None = None,
    *,
    missions: bool = True,
    distinct_faces: bool = False,
) -> Setup:
    """With no dungeon named, the seed draws one."""
    if len(players) > MOST_PLAYERS:
        raise Refused(_("Paper Dungeons is for 1 to {most} players", most=MOST_PLAYERS))
    if dungeon is None:
        cards = sorted(library.ids("dungeons"))
        dungeon = cards[SeededChance(seed, "dungeon", 0).randrange(len(cards))]
    setup = Setup(
        dungeon=dungeon, options=Options(missions=missions, distinct_faces=distinct_faces), players=players
    )
    for fault in setup.faults(library):
        raise Refused(fault.cause)
    return setup
