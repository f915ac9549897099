"""Set-ups of Paper Dungeons from a few choices, for the command line and the window alike."""

from typing import Any

from game.dungeon.rules.schema import BOSSES, DUNGEONS, SEASONS
from game.dungeon.rules.setup import MOST_PLAYERS, USUAL_OPTIONS, Options, Setup
from game.packs.library import Library
from game.playthrough.seed import SeededChance
from game.rules.players import Player
from game.rules.setups import Description, Refused, named, with_options
from game.words import _


def dungeon_setup(
    library: Library,
    players: tuple[Player, ...],
    seed: int,
    dungeon: str | None = None,
    options: Options = USUAL_OPTIONS,
) -> Setup:
    """A checked set-up, in the named dungeon or else one that the seed draws. Raises Refused."""
    if not 1 <= len(players) <= MOST_PLAYERS:
        raise Refused(_("Paper Dungeons is for 1 to {most} players", most=MOST_PLAYERS))
    if dungeon is None:
        cards = sorted(library.ids("dungeons"))
        dungeon = cards[SeededChance(seed, "dungeon", 0).randrange(len(cards))]
    setup = Setup(dungeon=dungeon, options=options, players=players)
    for fault in setup.faults(library):
        raise Refused(fault.cause)
    return setup


def from_keywords(
    library: Library, players: tuple[Player, ...], seed: int, keywords: dict[str, Any]
) -> Setup:
    options = with_options(USUAL_OPTIONS, keywords, "dungeon")
    return dungeon_setup(library, players, seed, named(keywords, "dungeon"), options)


def describe(setup: Setup, library: Library) -> Description:
    """What a game goes by: its dungeon, with the picture of the last boss."""
    card = library[DUNGEONS][setup.dungeon]
    bosses = library[BOSSES]
    seasons = library[SEASONS]
    last = max(card.bosses, key=lambda key: seasons[bosses[key].season].last_round)
    return Description(
        setup.dungeon,
        card.name,
        bosses[last].picture or last,
        ("real-dice",) if setup.options.real_dice else (),
        card.medals,
    )
