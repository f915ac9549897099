"""Set-ups of Tensai from a few choices, for the command line and the window alike."""

from collections.abc import Iterator, Sequence
from typing import Any

from game.packs.library import Library
from game.packs.problems import Fault, unknown
from game.playthrough.library import shipped_library
from game.rules.players import Player
from game.rules.setups import Description, Refused, named, with_options
from game.tensai.rules import checks, schema
from game.tensai.rules.engine import TensaiEngine
from game.tensai.rules.schema import ARMIES, RULES
from game.tensai.rules.setup import Setup, Side
from game.words import _


def preset_army_setup(library: Library, players: Sequence[Player], army: str | None = None) -> Setup:
    """Tensai with the same army for every side; with none named, the usual one for so many sides."""
    preset = _preset(library, players, army)
    return tensai_setup(library, players, [preset.dice] * len(players), preset.options)


def usual_army(library: Library, sides: int) -> str | None:
    """The army that people are offered for so many sides. A house rule for the default goes first."""
    ruled = library[RULES]["tensai"].armies.get(sides)
    offered = [key for key, army in library[ARMIES].items() if sides in army.usual_for]
    return offered[-1] if offered and ruled == shipped_library()[RULES]["tensai"].armies.get(sides) else ruled


def _preset(library: Library, players: Sequence[Player], army: str | None) -> schema.Army:
    if len(players) not in checks.SIDES:
        least, most = min(checks.SIDES), max(checks.SIDES)
        raise Refused(_("Tensai is for {least} to {most} sides", least=least, most=most))
    armies = library[ARMIES]
    key = library[RULES]["tensai"].armies[len(players)] if army is None else army
    if key not in armies:
        raise Refused(unknown(_("army"), key, armies))
    return armies[key]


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


def from_keywords(
    library: Library, players: tuple[Player, ...], _seed: int, keywords: dict[str, Any]
) -> Setup:
    army = _preset(library, players, named(keywords, "army"))
    options = with_options(army.options, keywords, "army")
    return tensai_setup(library, players, [army.dice] * len(players), options)


def describe(setup: Setup, library: Library) -> Description:
    """A game's description for the history: its preset army, if all sides have the same one."""
    armies = {tuple(sorted(side.army)) for side in setup.players}
    presets = library[ARMIES]
    same = (key for key, army in presets.items() if armies == {tuple(sorted(army.dice))})
    return Description(key, presets[key].name) if (key := next(same, None)) else Description()


def crowded_armies(library: Library) -> Iterator[Fault]:
    """The armies that do not fit their tables. Laying them all out is too slow for each start."""
    players = [Player(name=_("Player {n}", n=number)) for number in (1, 2)]
    for key in library.ids("armies"):
        try:
            preset_army_setup(library, players, key)
        except Refused as refused:
            yield Fault(("armies", key, "dice"), str(refused))
