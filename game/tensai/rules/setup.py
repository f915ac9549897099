"""The choices made before a game's first move, which are stored at the top of its record."""

from collections.abc import Iterator
from typing import Annotated, get_args

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import asdict, replace

from game.packs.fields import Id
from game.packs.library import Library
from game.packs.problems import Fault, unknown
from game.rules.players import Player
from game.tensai.rules import checks, field
from game.tensai.rules.schema import (
    FIELDS,
    MOST_DICE,
    MOST_TABLE,
    RULES,
    SCENARIOS,
    STYLES,
    Colour,
    Dice,
    Encircle,
    Field,
    Options,
    Rules,
)
from game.words import _

COLOURS: tuple[Colour, ...] = get_args(Colour)


class Side(Player, frozen=True, kw_only=True):
    army: Dice
    colour: Colour | None = None  # if None, the seat's usual colour, or the first that is free


def falls(dice: int, others: list[int], rules: Rules) -> bool:
    """Return whether a side with this many dice falls, given the counts of the other standing sides."""
    return dice < checks.LEAST_DICE or 100 * dice < rules.fall_percent * min(others)


def field_of(options: Options, library: Library) -> field.Field:
    if options.field:
        return field.Field(library[FIELDS][options.field], options.field_scale)
    return field.Field(Field("", across=options.table))


class RecordedOptions(Options, frozen=True):
    """The options in a record, where a missing `encircle` means the rule that games had before that key."""

    encircle: Encircle = "when-due"


def recorded(options: Options) -> RecordedOptions:
    return RecordedOptions(**asdict(options))


class Setup(Struct, frozen=True, kw_only=True, omit_defaults=True):
    scenario: Id | None = None  # the campaign's scenario, which gives the opponents their styles
    # With a factory, the key is always written.
    options: RecordedOptions = msgspec.field(default_factory=RecordedOptions)
    players: Annotated[tuple[Side, ...], Meta(min_length=min(checks.SIDES), max_length=max(checks.SIDES))]

    @property
    def dice(self) -> list[str]:
        return [*(text for side in self.players for text in side.army), *self.options.obstacles]

    @property
    def colours(self) -> list[int]:
        """Each side's index in COLOURS, all different. Sides that chose a colour go first, in seat order."""
        given: dict[int, int] = {}
        for seat, side in sorted(enumerate(self.players), key=lambda pair: pair[1].colour is None):
            wanted = COLOURS.index(side.colour) if side.colour else seat
            given[seat] = next(it for it in (wanted, *range(len(COLOURS))) if it not in given.values())
        return [given[seat] for seat in range(len(self.players))]

    def faults(self, library: Library) -> Iterator[Fault]:
        """Yield the reasons why this game cannot be played, with trails relative to the set-up."""
        if (count := len(self.dice)) > MOST_DICE:
            cause = _("{n} dice are too many; the most on a table is {most}", n=count, most=MOST_DICE)
            yield Fault(("players",), cause)
            return
        yield from self._scenario_faults(library)
        yield from checks.unknown_field(("options", "field"), self.options, library)
        enlarged = self.options.field_scale > 1 and self.options.field in library[FIELDS]
        if enlarged and 2 * field_of(self.options, library).radius > MOST_TABLE:
            yield Fault(("options", "field_scale"), _("a table is at most {n} mm across", n=MOST_TABLE))
        yield from checks.dice_faults(("options", "obstacles"), self.options.obstacles, library, neutral=True)
        counts, rules = [len(side.army) for side in self.players], library[RULES]["tensai"]
        for seat, side in enumerate(self.players):
            at, others = ("players", seat, "army"), counts[:seat] + counts[seat + 1 :]
            yield from checks.army_faults(at, side.army, library)
            if counts[seat] >= checks.LEAST_DICE and falls(counts[seat], others, rules):
                cause = _(
                    "{name} would start fallen: {n} dice are fewer than {percent}% of {others}",
                    name=side.name,
                    n=counts[seat],
                    percent=rules.fall_percent,
                    others=min(others),
                )
                yield Fault(at, cause)

    def _scenario_faults(self, library: Library) -> Iterator[Fault]:
        if not self.scenario:
            return
        scenario = library[SCENARIOS].get(self.scenario)
        if not scenario:
            yield Fault(("scenario",), unknown(_("scenario"), self.scenario, library.ids("scenarios")))
            return
        # A battle keeps the rule of encirclement that it began with, and its field may have been enlarged.
        options = replace(
            recorded(scenario.options), encircle=self.options.encircle, field_scale=self.options.field_scale
        )
        if (scenario.armies, options) != (tuple(it.army for it in self.players), self.options):
            yield Fault(("scenario",), _("this scenario has other armies or options"))

    def content_faults(self, library: Library) -> Iterator[Fault]:
        if (key := self.scenario) and key in library[SCENARIOS]:
            yield from checks.scenario_key_faults(key, library)
        yield from checks.kind_faults(library, [word for text in self.dice for word in text.split()[:1]])
        if (key := self.options.field) and key in library[FIELDS]:
            yield from field.faults(key, library[FIELDS][key])

    def content(self, library: Library) -> dict[str, dict[str, object]]:
        """Return every definition that this game uses, by section and id."""
        rules = library[RULES]["tensai"]
        used = {rules.lead_die, *(word for text in self.dice for word in text.split())}
        content: dict[str, dict[str, object]] = {"rules": {"tensai": rules}}
        for name in ("solids", "traits"):
            content[name] = {key: it for key, it in library.section(name).items() if key in used}
        if self.options.field:
            content["fields"] = {self.options.field: library[FIELDS][self.options.field]}
        if self.scenario:
            scenario = library[SCENARIOS][self.scenario]
            content["scenarios"] = {self.scenario: scenario}
            content["styles"] = {it.style: library[STYLES][it.style] for it in scenario.opponents}
        return content
