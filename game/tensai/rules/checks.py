"""Checks a pack's solids, traits, fields, armies and scenarios."""

from collections.abc import Collection, Iterator, Sequence

from game.packs.library import Library
from game.packs.problems import Fault, Trail, quoted, unknown
from game.tensai.rules import field
from game.tensai.rules.kinds import BadKind, kind_of, parse_number, solid_and_rests
from game.tensai.rules.schema import (
    ARMIES,
    FIELDS,
    MOST_DICE,
    RULES,
    SCENARIOS,
    SOLIDS,
    STYLES,
    TRAITS,
    Leanings,
    Options,
    Solid,
)
from game.words import _

LEAST_DICE = 2
MOST_TRAITS = 6
SIDES = (2, 3, 4)
# Checking one of these takes geometry, so thousands would slow down every start.
MOST_IN_SECTION = {"fields": 250, "scenarios": 250, "puzzles": 1000}


def faults(library: Library) -> Iterator[Fault]:
    if too_many := list(_count_faults(library)):
        yield from too_many
        return
    for key, definition in library.checking(FIELDS):
        yield from field.faults(key, definition)
    broken = list(kind_faults(library, library.ids("solids")))
    yield from broken
    whole = all(len(library.ids(name)) == len(library.section(name)) for name in ("solids", "traits"))
    if broken or not whole:
        return
    for key, army in library.checking(ARMIES):
        yield from army_faults(("armies", key, "dice"), army.dice, library)
        if (dice := min(SIDES) * len(army.dice) + len(army.options.obstacles)) > MOST_DICE:
            cause = _("two such armies make {n} dice; the most on a table is {most}", n=dice, most=MOST_DICE)
            yield Fault(("armies", key, "dice"), cause)
        at = ("armies", key, "options", "obstacles")
        yield from dice_faults(at, army.options.obstacles, library, neutral=True)
        yield from unknown_field(("armies", key, "options", "field"), army.options, library)
        for seat, own in enumerate(army.sides):
            if own.dice:
                yield from army_faults(("armies", key, "sides", seat, "dice"), own.dice, library)
    yield from _scenario_faults(library)
    if rules := library[RULES].get("tensai"):
        for sides in SIDES:
            if (key := rules.armies.get(sides, "")) not in library.ids("armies"):
                cause = unknown(_("army"), key, library.ids("armies"))
                yield Fault(("rules", "tensai", "armies", str(sides)), cause)


def _count_faults(library: Library) -> Iterator[Fault]:
    for section, most in MOST_IN_SECTION.items():
        if len(keys := list(library.ids(section))) > most:
            cause = _(
                "'{section}' has {count:,} entries in the game and all its packs; the most is {most:,}",
                section=section,
                count=len(keys),
                most=most,
            )
            yield Fault((section, keys[most]), cause)


def _scenario_faults(library: Library) -> Iterator[Fault]:
    for key, style in library[STYLES].items():
        if style.bot == "expert" and style.weights != Leanings():
            yield Fault(("styles", key, "weights"), _("the expert takes no weights"))
    for key, scenario in library.checking(SCENARIOS):
        at, options = ("scenarios", key), scenario.options
        yield from army_faults((*at, "dice"), scenario.dice, library)
        for index, opponent in enumerate(scenario.opponents):
            yield from army_faults((*at, "opponents", index, "dice"), opponent.dice, library)
        yield from dice_faults((*at, "options", "obstacles"), options.obstacles, library, neutral=True)
        yield from unknown_field((*at, "options", "field"), options, library)
        yield from scenario_key_faults(key, library)
        if (stars := scenario.stars) and not stars.two < stars.three <= len(scenario.dice):
            cause = _("three stars take more dice than two, and no more than the player has")
            yield Fault((*at, "stars"), cause)
        if scenario.accuracy and scenario.accuracy.two >= scenario.accuracy.three:
            yield Fault((*at, "accuracy"), _("three stars take more accuracy than two"))


def scenario_key_faults(key: str, library: Library) -> Iterator[Fault]:
    """Yield the faults that would stop a scenario from being played even from a record."""
    scenario = library[SCENARIOS][key]
    if bool(scenario.stars) == bool(scenario.accuracy):
        yield Fault(("scenarios", key), _("a scenario has either 'stars' or 'accuracy'"))
    for index, opponent in enumerate(scenario.opponents):
        if opponent.style not in library.ids("styles"):
            cause = unknown(_("style"), opponent.style, library.ids("styles"))
            yield Fault(("scenarios", key, "opponents", index, "style"), cause)


def unknown_field(at: Trail, options: Options, library: Library) -> Iterator[Fault]:
    if options.field and options.field not in library.ids("fields"):
        yield Fault(at, unknown(_("field"), options.field, library.ids("fields")))


def kind_faults(library: Library, solids: Collection[str]) -> Iterator[Fault]:
    """Yield the faults in the traits, the lead die and the given solids."""
    known = library[SOLIDS]
    rules = library[RULES].get("tensai")
    if rules and len(known[rules.lead_die].faces if rules.lead_die in known else ()) < max(SIDES):
        yield Fault(("rules", "tensai", "lead_die"), _("the lead die must be a solid of four faces or more"))
    for key, solid in library.checking(SOLIDS, dict.fromkeys((*solids, rules.lead_die if rules else ""))):
        if cause := _solid_fault(solid):
            yield Fault(("solids", key), cause)
    for key, trait in library[TRAITS].items():
        faces = [parse_number(face) or 0 for face in trait.faces]
        if 0 in faces or faces != sorted(set(faces)):
            yield Fault(("traits", key, "faces"), _("faces are rising numbers above zero, such as 1/2 or 3"))


def _solid_fault(solid: Solid) -> str | None:
    if bool(solid.coin) == bool(solid.faces):
        return _("a solid has either 'faces' or 'coin'")
    if solid.coin:  # A coin of any allowed size makes a solid.
        return _("a coin has an even number of sides") if solid.coin.sides % 2 else None
    try:
        body, _rests = solid_and_rests(solid, solid.size)
    except (ValueError, ZeroDivisionError, KeyError):
        return _("these faces make no closed solid in which each has its own side")
    if len(solid.faces) > 4 and any(body.opposite(face) is None for face in range(len(body.faces))):
        return _("every face needs one opposite it, so that the die can be read from above")
    if body.circumradius > 4 * solid.size:
        return _("this solid is too pointed to be a die")
    return None


def army_faults(at: Trail, dice: Sequence[str], library: Library) -> Iterator[Fault]:
    if len(dice) < LEAST_DICE:
        yield Fault(at, _("a side needs at least {n} dice", n=LEAST_DICE))
    yield from dice_faults(at, dice, library, neutral=False)


def dice_faults(at: Trail, dice: Sequence[str], library: Library, neutral: bool) -> Iterator[Fault]:
    for index, text in enumerate(dice):
        if len(text.split()) > 1 + MOST_TRAITS:
            yield Fault((*at, index), _("a die has {most} traits at most", most=MOST_TRAITS))
            continue
        try:
            kind = kind_of(text, library)
        except BadKind as bad:
            yield Fault((*at, index), str(bad))
            continue
        if kind.neutral and not neutral:
            cause = _("{die} belongs to no side; list it under 'obstacles'", die=quoted(text))
            yield Fault((*at, index), cause)
        elif neutral and not kind.neutral:
            yield Fault((*at, index), _("an obstacle must be blank, as in 'd6 blank'"))
