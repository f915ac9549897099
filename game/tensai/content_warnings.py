"""Finds armies and fields that load but cannot be played as intended. The library must be valid."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from game.packs.library import Library
from game.packs.problems import Fault, Trail, quoted
from game.playthrough.library import in_doubt
from game.rules.players import Player
from game.rules.setups import Refused
from game.tensai.new_game import tensai_setup
from game.tensai.rules.checks import SIDES
from game.tensai.rules.kinds import kind_of
from game.tensai.rules.schema import ARMIES, RULES, Army
from game.words import _


def warnings(library: Library) -> Iterator[Fault]:
    for key, army in library[ARMIES].items():
        if limit := army.options.beat_limit:
            yield from _never_due(("armies", key, "dice"), army.dice, limit, library)
            for seat, own in enumerate(army.sides):
                yield from _never_due(("armies", key, "sides", seat, "dice"), own.dice, limit, library)
    yield from _too_many_sides(library)
    for key in in_doubt(library, "fields"):
        if all(_why_not(army, min(SIDES), library, key) for army in library[ARMIES].values()):
            yield Fault(("fields", key), _("no army fits this field; make it larger, or clear some of it"))


def _too_many_sides(library: Library) -> Iterator[Fault]:
    """Warn of armies meant for three or four sides that so many cannot play. For two sides it is an error."""
    usual = library[RULES]["tensai"].armies
    for key in in_doubt(library, "armies"):
        army = library[ARMIES][key]
        meant = {*army.usual_for, len(army.sides), *(sides for sides, it in usual.items() if it == key)}
        for sides in sorted(meant & set(SIDES[1:])):
            if why := _why_not(army, sides, library):
                yield Fault(("armies", key), _("{n} sides cannot play with it: {why}", n=sides, why=why))


def _why_not(army: Army, sides: int, library: Library, field: str | None = None) -> str | None:
    players = [Player(name=_("Player {n}", n=seat + 1)) for seat in range(sides)]
    armies = [army.side(seat).dice for seat in range(sides)]
    try:
        tensai_setup(library, players, armies, replace(army.options, field=field or army.options.field))
    except Refused as refused:
        return str(refused)
    return None


def _never_due(at: Trail, dice: Sequence[str], limit: int, library: Library) -> Iterator[Fault]:
    """Warn of dice whose lowest face is past the beat limit. A die is first due on the beat it shows."""
    for text in dict.fromkeys(dice):
        if (lowest := kind_of(text, library).faces[0]) > limit:
            cause = _(
                "{die} is never due: its lowest face is {face}, and time is up after beat {limit}; "
                "lower its faces, or raise 'beat_limit'",
                die=quoted(text),
                face=str(lowest),
                limit=limit,
            )
            yield Fault((*at, dice.index(text)), cause)
