"""Set-ups of Tensai from a few choices, for the command line and the window alike."""

from collections.abc import Sequence

from game.packs.library import Library
from game.packs.problems import unknown
from game.players import Player
from game.playthrough.setups import Description, Refused
from game.tensai import checks, schema
from game.tensai.engine import TensaiEngine
from game.tensai.schema import ARMIES, RULES
from game.tensai.setup import Setup, Side
from game.words import _


def preset_army_setup(library: Library, players: Sequence[Player], army: str | None = None) -> Setup:
    """Tensai with the same army for every side; with none named, the usual one for so many sides."""
    if len(players) not in checks.SIDES:
        raise Refused(
            _("Tensai is for {least} to {most} sides", least=min(checks.SIDES), most=max(checks.SIDES))
        )
    armies = library[ARMIES]
    key = library[RULES]["tensai"].armies[len(players)] if army is None else army
    if key not in armies:
        raise Refused(unknown(_("army"), key, armies))
    return tensai_setup(library, players, [armies[key].dice] * len(players), armies[key].options)


def tensai_setup(
    library: Library, players: Sequence[Player], armies: Sequence[Sequence[str]], options: schema.Options
) -> Setup:
    pairs = zip(players, armies, strict=True)
    sides = tuple(Side(name=player.name, bot=player.bot, army=tuple(army)) for player, army in pairs)
    setup = Setup(options=options, players=sides)
    for fault in setup.faults(library):
        raise Refused(fault.cause)
    engine = TensaiEngine(setup, library)
    if cause := engine.why_stuck(engine.start()):
        raise Refused(cause)
    return setup


def describe(setup: Setup, library: Library) -> Description:
    """By the preset army, if all sides have the same one."""
    armies = {tuple(sorted(side.army)) for side in setup.players}
    presets = library[ARMIES]
    same = (key for key, army in presets.items() if armies == {tuple(sorted(army.dice))})
    return Description(key, presets[key].name) if (key := next(same, None)) else Description()
