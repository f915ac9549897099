"""Decides which games of Tensai are counted together in the statistics, and which puzzles are the same."""

from collections.abc import Iterable

from msgspec.structs import replace

from game.packs.library import Library
from game.rules.campaign import id_in_pack
from game.rules.fingerprints import fingerprint, own_definition
from game.rules.statistics_groups import StatisticsGroup
from game.tensai.rules.schema import PUZZLES, SCENARIOS, Moment
from game.tensai.rules.setup import Setup

_BLANKS_BY_COLOUR = (("Red", "赤"), ("Blue", "青"), ("Gold", "金"), ("Violet", "紫"))
_CAMPAIGN_BLANKS = ("Challenger", "挑戦者")


def puzzle_fingerprint(key: str, library: Library, shipped: Library) -> str:
    """Return a fingerprint of a puzzle's position and goal, ignoring its name, theme and stated solution.

    It ignores `encircle` too, so that a puzzle which is proved anew under that key keeps its stars.
    """
    puzzle = library[PUZZLES][key]
    return fingerprint(
        replace(puzzle, name="", best="", theme=None, field=None, encircle="when-due"),
        puzzle.field and own_definition("fields", puzzle.field, library, shipped),
        _own_dice((*puzzle.mine, *puzzle.theirs, *puzzle.blanks), library, shipped),
    )


def _fingerprint(id: str, library: Library, shipped: Library) -> str:
    """Return a fingerprint of a scenario's armies, start, table and opponents' styles, ignoring its stars."""
    scenario = library[SCENARIOS].get(id_in_pack(id)) if id_in_pack(id) != id else None
    if not scenario:
        return ""
    options = scenario.options
    return fingerprint(
        [sorted(army) for army in scenario.armies],
        [own_definition("styles", it.style, library, shipped) for it in scenario.opponents],
        replace(options, obstacles=tuple(sorted(options.obstacles)), field=None),
        options.field and own_definition("fields", options.field, library, shipped),
        _own_dice(sum(scenario.armies, options.obstacles), library, shipped),
        *([scenario.armies, options.obstacles, scenario.start] if scenario.start else ()),
        *([scenario.moment] if scenario.moment != Moment() else ()),
    )


def _own_dice(dice: Iterable[str], library: Library, shipped: Library) -> list[dict[str, object]]:
    """Return the definitions of these dice's solids and traits that come from a pack."""
    words = {word for text in dice for word in text.split()}
    return [
        {
            key: it
            for key, it in library.section(name).items()
            if key in words and key not in shipped.ids(name)
        }
        for name in ("solids", "traits")
    ]


def _could_be_blank(setup: Setup, seat: int) -> bool:
    own_colour = () if setup.scenario else _BLANKS_BY_COLOUR[setup.colours[seat]]
    # The set-up screen used to carry the campaign's default name over to other games.
    return setup.players[seat].name in (*own_colour, *_CAMPAIGN_BLANKS)


STATISTICS_GROUP = StatisticsGroup(
    _fingerprint, former_blanks=sum(_BLANKS_BY_COLOUR, _CAMPAIGN_BLANKS), could_be_blank=_could_be_blank
)
