"""Set-ups of Tensai from a few choices, for the command line and the window alike."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from msgspec.structs import replace

from game.packs.library import Library
from game.packs.problems import Fault, unknown
from game.playthrough.house_rules import earlier_maps
from game.playthrough.library import in_doubt, shipped_library
from game.rules.campaign import CampaignRules, Chapter, campaign_game_id
from game.rules.medals import MEDALS, Medal
from game.rules.players import Player
from game.rules.setups import Description, Refused, named, with_options
from game.tensai.rules import checks, schema
from game.tensai.rules.engine import TensaiEngine
from game.tensai.rules.schema import ARMIES, RULES, SCENARIOS, STYLES
from game.tensai.rules.setup import Setup, Side, recorded
from game.tensai.rules.statistics_groups import STATISTICS_GROUP
from game.words import _, local, ngettext


def preset_army_setup(
    library: Library, players: Sequence[Player], army: str | None = None, field: str | None = None
) -> Setup:
    """Return a set-up with the named army, or else the usual one for so many sides. Raises Refused."""
    preset = _preset(library, players, army)
    return _army_setup(library, players, preset, replace(preset.options, field=field or preset.options.field))


def _army_setup(
    library: Library, players: Sequence[Player], army: schema.Army, options: schema.Options
) -> Setup:
    sides = [army.side(seat) for seat in range(len(players))]
    return tensai_setup(library, players, [it.dice for it in sides], options, [it.colour for it in sides])


def usual_army(library: Library, sides: int) -> str:
    """Return the default army for so many sides. A house rule goes first, and then a pack's own army."""
    ruled = library[RULES]["tensai"].armies[sides]
    offered = [key for key, army in library[ARMIES].items() if sides in army.usual_for]
    return offered[-1] if offered and ruled == shipped_library()[RULES]["tensai"].armies[sides] else ruled


def _preset(library: Library, players: Sequence[Player], army: str | None) -> schema.Army:
    if len(players) not in checks.SIDES:
        least, most = min(checks.SIDES), max(checks.SIDES)
        raise Refused(_("Tensai is for {least} to {most} sides", least=least, most=most))
    armies = library[ARMIES]
    key = usual_army(library, len(players)) if army is None else army
    if key not in armies:
        raise Refused(unknown(_("army"), key, armies))
    return armies[key]


def tensai_setup(
    library: Library,
    players: Sequence[Player],
    armies: Sequence[Sequence[str]],
    options: schema.Options,
    colours: Sequence[schema.Colour | None] = (),
    scenario: str | None = None,
) -> Setup:
    seats = zip(players, armies, colours or [None] * len(players), strict=True)
    sides = tuple(
        Side(name=it.name, bot=it.bot, named=it.named, face=it.face, army=tuple(army), colour=colour)
        for it, army, colour in seats
    )
    setup = Setup(scenario=scenario, options=recorded(options), players=sides)
    for fault in setup.faults(library):
        raise Refused(fault.cause)
    return _with_room(setup, library)


def _with_room(setup: Setup, library: Library) -> Setup:
    """Return the set-up if its dice fit. For an outsize die, such as a plush one, a field grows in tenths."""
    engine = TensaiEngine(setup, library)
    if not (cause := engine.why_stuck(engine.start())):
        return setup
    options = setup.options
    if options.field and any(trait.size for it in engine.book.pieces for trait in it.kind.traits.values()):
        for tenths in range(int(10 * options.field_scale) + 1, 10 * schema.MOST_FIELD_SCALE + 1):
            larger = replace(setup, options=replace(options, field_scale=tenths / 10))
            if any(larger.faults(library)):
                break
            engine = TensaiEngine(larger, library)
            if not engine.why_stuck(engine.start()):
                return larger
    raise Refused(cause)


def scenario_setup(library: Library, player: Player, key: str) -> Setup:
    """Return a battle of the campaign, with the player in the first seat. Raises Refused."""
    if not (scenario := library[SCENARIOS].get(key)):
        raise Refused(unknown(_("scenario"), key, library.ids("scenarios")))
    opponents = (Player(local(it.name), library[STYLES][it.style].bot) for it in scenario.opponents)
    return tensai_setup(library, [player, *opponents], scenario.armies, scenario.options, scenario=key)


def rematch_setup(setup: Setup) -> Setup:
    """Return the same set-up for a new game, which encircles at once even if the last one did not."""
    return replace(setup, options=replace(setup.options, encircle="at-once"))


class Choices(NamedTuple):
    """Everything in a set-up except the players."""

    armies: tuple[tuple[str, ...], ...]
    options: schema.Options
    colours: tuple[schema.Colour | None, ...]
    scenario: str | None = None

    def setup(self, players: Sequence[Player], library: Library) -> Setup:
        return tensai_setup(library, players, *self)

    def as_army(self, name: str) -> schema.Army:
        usual = min(self.armies, key=len)
        pairs = zip(self.armies, self.colours, strict=True)
        sides = tuple(schema.OwnSide(() if dice == usual else dice, colour) for dice, colour in pairs)
        alike = set(sides) == {schema.OwnSide()}
        return schema.Army(name, usual, options=self.options, sides=() if alike else sides)


def from_keywords(
    library: Library, players: tuple[Player, ...], _seed: int, keywords: dict[str, Any]
) -> Setup:
    army = _preset(library, players, named(keywords, "army"))
    if "field" in keywords:
        keywords = {**keywords, "field": named(keywords, "field")}
    return _army_setup(library, players, army, with_options(army.options, keywords, "army"))


def describe(setup: Setup, library: Library) -> Description:
    """Describe a game for the history: its scenario, or else the preset army that all sides have."""
    if setup.scenario:
        scenario = library[SCENARIOS][setup.scenario]
        bots = [library[STYLES][it.style].bot for it in scenario.opponents]
        medals = scenario.medals if bots == [it.bot for it in setup.players[1:]] else None
        picture = scenario.opponents[0].picture or ""
        return Description(
            campaign_game_id(setup.scenario),
            scenario.name,
            picture,
            (),
            medals,
            bool(medals and scenario.accuracy),
        )
    armies = {tuple(sorted(side.army)) for side in setup.players}
    # A daily battle has a shipped army, even where a pack has replaced that.
    presets = (*library[ARMIES].items(), *shipped_library()[ARMIES].items())
    same = (Description(key, army.name) for key, army in presets if armies == {tuple(sorted(army.dice))})
    return next(same, Description())


def crowded_armies(library: Library) -> Iterator[Fault]:
    """Yield the armies and scenarios that do not fit their tables. This is too slow for every start."""
    players = [Player(name=_("Player {n}", n=number)) for number in (1, 2)]
    for key in in_doubt(library, "armies"):
        try:
            preset_army_setup(library, players, key)
        except Refused as refused:
            yield Fault(("armies", key, "dice"), str(refused))
    for key in in_doubt(library, "scenarios"):
        try:
            scenario_setup(library, players[0], key)
        except Refused as refused:
            yield Fault(
                ("scenarios", key, "start" if library[SCENARIOS][key].start else "dice"), str(refused)
            )


def _chapters(library: Library) -> list[Chapter]:
    def earlier(key: str) -> tuple[str, ...]:
        id, shipped, map_of = campaign_game_id(key), shipped_library(), STATISTICS_GROUP.fingerprint
        maps = earlier_maps("scenarios", key)
        plain = not maps or library[SCENARIOS][key] == shipped[SCENARIOS].get(key)  # Fingerprints are slow.
        return tuple(maps) if plain or map_of(id, library, shipped) == map_of(id, shipped, shipped) else ()

    return [
        Chapter(key, it.name, {campaign_game_id(key): it.medals}, bool(it.accuracy), earlier(key))
        for key, it in library[SCENARIOS].items()
    ]


def _stars(medal: Medal) -> tuple[str, str]:
    count = MEDALS.index(medal) + 1
    return f"stars-{count}", ngettext("{n} star", "{n} stars", count)


CAMPAIGN = CampaignRules(
    _chapters, SCENARIOS.name, _stars, lambda: _("The battle then earns one star at most.")
)
