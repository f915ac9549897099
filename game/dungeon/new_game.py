"""Set-ups of Paper Dungeons from a few choices, for the command line and the window alike."""

from typing import Any

from game.dungeon.rules.schema import BOSSES, DUNGEONS, SEASONS, TWISTS
from game.dungeon.rules.setup import MOST_PLAYERS, TABLE_OPTIONS, Options, Setup
from game.packs.fields import Name
from game.packs.library import Library
from game.playthrough.seed import SeededChance
from game.rules.campaign import CampaignRules, Chapter, campaign_game_id
from game.rules.players import Player
from game.rules.setups import Description, Refused, named, with_options
from game.words import LANGUAGES, Language, _


def dungeon_setup(
    library: Library,
    players: tuple[Player, ...],
    seed: int,
    dungeon: str | None = None,
    options: Options = TABLE_OPTIONS,
    twist: bool = False,
) -> Setup:
    """Return a checked set-up, in the named dungeon or else one that the seed draws. Raises Refused."""
    if not 1 <= len(players) <= MOST_PLAYERS:
        raise Refused(_("Paper Dungeons is for 1 to {most} players", most=MOST_PLAYERS))
    if dungeon is None:
        cards = sorted(library.ids("dungeons"))
        dungeon = cards[SeededChance(seed, "dungeon", 0).randrange(len(cards))]
    setup = Setup(dungeon=dungeon, twist=twist, options=options, players=players)
    for fault in setup.faults(library):
        raise Refused(fault.cause)
    return setup


def paper_setup(
    dungeon: str, options: Options = TABLE_OPTIONS, twist: bool = False, solo: bool = False
) -> Setup:
    """Return the set-up to print."""
    return Setup(
        dungeon=dungeon, twist=twist, options=options, players=(Player(name=""),) * (1 if solo else 2)
    )


def from_keywords(
    library: Library, players: tuple[Player, ...], seed: int, keywords: dict[str, Any]
) -> Setup:
    options = with_options(TABLE_OPTIONS, keywords, "dungeon")
    return dungeon_setup(library, players, seed, named(keywords, "dungeon"), options)


def describe(setup: Setup, library: Library) -> Description:
    """Describe a game for the history: its dungeon, with the picture of the last boss."""
    card = library[DUNGEONS][setup.dungeon]
    bosses = library[BOSSES]
    seasons = library[SEASONS]
    last = max(card.bosses, key=lambda key: seasons[bosses[key].season].last_round)
    twist = library[TWISTS][setup.dungeon] if setup.twist else None
    medals = twist.medals if twist else card.medals
    return Description(
        campaign_game_id(setup.dungeon) if setup.twist else setup.dungeon,
        _joined(card.name or setup.dungeon, twist.name) if twist else card.name,
        bosses[last].picture or last,
        ("real-dice",) if setup.options.real_dice else (),
        medals if len(setup.players) == 1 else None,
    )


def _joined(first: Name, second: Name) -> Name:
    def in_language(name: Name, language: Language) -> str:
        return name if isinstance(name, str) else name.get(language) or name.get("en", "")

    return {
        language: f"{in_language(first, language)} · {in_language(second, language)}"
        for language in LANGUAGES
    }


def _chapters(library: Library) -> list[Chapter]:
    """Return the dungeons that have medals. Each has its twist, but a medal from free play counts too."""
    chapters = []
    for key, card in library[DUNGEONS].items():
        if card.medals:
            twisted = {campaign_game_id(key): twist.medals} if (twist := library[TWISTS].get(key)) else {}
            chapters.append(Chapter(key, card.name or key, {**twisted, key: card.medals}))
    return chapters


CAMPAIGN = CampaignRules(_chapters, DUNGEONS.name)
