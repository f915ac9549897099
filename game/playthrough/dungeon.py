"""Set-ups of Paper Dungeons from a few choices, for the command line and the window alike."""

from game.dungeon.schema import BOSSES, DUNGEONS, SEASONS
from game.dungeon.setup import MOST_PLAYERS, USUAL_OPTIONS, Options, Setup
from game.packs.library import Library
from game.players import Player
from game.playthrough.seed import SeededChance
from game.playthrough.setups import Description, Refused
from game.words import _


def dungeon_setup(
    library: Library,
    players: tuple[Player, ...],
    seed: int,
    dungeon: str | None = None,
    options: Options = USUAL_OPTIONS,
) -> Setup:
    """With no dungeon named, the seed draws one."""
    if len(players) > MOST_PLAYERS:
        raise Refused(_("Paper Dungeons is for 1 to {most} players", most=MOST_PLAYERS))
    if dungeon is None:
        cards = sorted(library.ids("dungeons"))
        dungeon = cards[SeededChance(seed, "dungeon", 0).randrange(len(cards))]
    setup = Setup(dungeon=dungeon, options=options, players=players)
    for fault in setup.faults(library):
        raise Refused(fault.cause)
    return setup


def describe(setup: Setup, library: Library) -> Description:
    """Its picture is that of the last boss."""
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
