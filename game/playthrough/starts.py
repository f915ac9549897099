"""Set-ups from a few choices, for the command line and the window alike."""

from collections.abc import Sequence

from game.dungeon.setup import MOST_PLAYERS, Options, Setup
from game.packs.library import Library
from game.packs.problems import unknown
from game.playthrough.seed import SeededChance
from game.setups import Player
from game.tensai import checks, schema
from game.tensai import setup as tensai
from game.tensai.engine import TensaiEngine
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
    real_dice: bool = False,
) -> Setup:
    """With no dungeon named, the seed draws one."""
    if len(players) > MOST_PLAYERS:
        raise Refused(_("Paper Dungeons is for 1 to {most} players", most=MOST_PLAYERS))
    if dungeon is None:
        cards = sorted(library.ids("dungeons"))
        dungeon = cards[SeededChance(seed, "dungeon", 0).randrange(len(cards))]
    options = Options(missions=missions, distinct_faces=distinct_faces, real_dice=real_dice)
    setup = Setup(dungeon=dungeon, options=options, players=players)
    for fault in setup.faults(library):
        raise Refused(fault.cause)
    return setup


def preset_setup(library: Library, players: Sequence[Player], army: str | None = None) -> tensai.Setup:
    """Tensai with the same army for every side; with none named, the usual one for so many sides."""
    if len(players) not in checks.SIDES:
        raise Refused(
            _("Tensai is for {least} to {most} sides", least=min(checks.SIDES), most=max(checks.SIDES))
        )
    armies: dict[str, schema.Army] = library.section("armies")
    key = library.section("rules")["tensai"].armies[len(players)] if army is None else army
    if key not in armies:
        raise Refused(unknown(_("army"), key, armies))
    return tensai_setup(library, players, [armies[key].dice] * len(players), armies[key].options)


def tensai_setup(
    library: Library, players: Sequence[Player], armies: Sequence[Sequence[str]], options: schema.Options
) -> tensai.Setup:
    pairs = zip(players, armies, strict=True)
    sides = tuple(tensai.Side(name=player.name, bot=player.bot, army=tuple(army)) for player, army in pairs)
    setup = tensai.Setup(options=options, players=sides)
    for fault in setup.faults(library):
        raise Refused(fault.cause)
    engine = TensaiEngine(setup, library)
    if cause := engine.why_stuck(engine.start()):
        raise Refused(cause)
    return setup
