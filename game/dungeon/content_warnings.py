"""Finds content that loads but cannot be played as intended. The library must have passed its checks."""

import itertools
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.dungeon.rules import schema
from game.dungeon.rules.map import OUTSIDE
from game.dungeon.rules.rulebook import Lair, Rulebook, book_of
from game.dungeon.rules.schema import Count, Effect
from game.packs.library import Library
from game.packs.problems import Fault, Trail
from game.words import _


class _Goal(NamedTuple):
    at: Trail
    count_of: Count
    need: int


def warnings(library: Library) -> Iterator[Fault]:
    # For each goal not met so far, the highest count that any dungeon allows.
    unmet = dict.fromkeys(_goals(library), 0)
    for number, key in enumerate(library[schema.DUNGEONS]):
        book = book_of(library, key)
        yield from _dungeon_faults(book)
        if number == 0:
            yield from _rule_faults(book, library)
        reached = {goal: max(most, _highest_count(book, goal.count_of)) for goal, most in unmet.items()}
        unmet = {goal: most for goal, most in reached.items() if most < goal.need}
    for goal, most in unmet.items() if library[schema.DUNGEONS] else ():
        yield from _out_of_reach(goal.at, goal.need, most)


def dungeon_warnings(library: Library, dungeon: str) -> list[Fault]:
    """Return one dungeon's warnings. Each points to one of its bosses, to all of them, or to a medal."""
    return list(_dungeon_faults(book_of(library, dungeon)))


def _dungeon_faults(book: Rulebook) -> Iterator[Fault]:
    at = ("dungeons", book.setup.dungeon)
    yield from _late_lairs((*at, "bosses"), book)
    if medals := book.dungeon.medals:
        most = _most_glory(book)
        needs = {"bronze": medals.bronze, "silver": medals.silver, "gold": medals.gold}
        if medal := next((medal for medal, glory in needs.items() if glory > most), None):
            cause = _(
                "no party can win a medal of {glory} glory: the best of everything here makes {most}",
                glory=needs[medal],
                most=most,
            )
            yield Fault((*at, "medals", medal), cause)


def _late_lairs(at: Trail, book: Rulebook) -> Iterator[Fault]:
    """Warn of lairs too far to reach in time by walking with every die, without boots or items."""
    pace = book.rules.dice_used * book.rules.steps
    far = {start: book.map.distances(start) for start in (OUTSIDE, *(it.room.index for it in book.lairs))}

    def in_time(tour: Sequence[Lair]) -> bool:
        here, steps = OUTSIDE, 0
        for lair in tour:
            if lair.room.index not in far[here]:
                return False
            here, steps = lair.room.index, steps + far[here][lair.room.index]
            if steps > pace * lair.season.last_round:
                return False
        return True

    late = [lair for lair in book.lairs if not in_time([lair])]
    for lair in late:
        cause = _(
            "the lair of {boss} is {steps} steps away, but walking with every die makes only {most} by "
            "round {round}, boots aside; move it nearer, or add an entrance or a tunnel",
            boss=lair.id,
            steps=far[OUTSIDE][lair.room.index],
            most=pace * lair.season.last_round,
            round=lair.season.last_round,
        )
        yield Fault((*at, lair.id), cause)
    if not late and not any(map(in_time, itertools.permutations(book.lairs))):
        cause = _("no one walk reaches every lair in time without boots or items; bring them closer together")
        yield Fault(at, cause)


def _most_glory(book: Rulebook) -> int:
    """Return an upper bound on a solo score: the sum of the best possible value of each score line."""
    rules = book.rules
    return (
        _most_boss_glory(book)
        + max(book.levels.glory)
        + max(0, rules.top_level_glory) * len(book.heroes)
        + sum(max(0, rules.half_glory, book.finished_glory(item)) for item in book.items)
        + max(book.gems.glory[: _most_gems(book) + 1])
        + max(book.minions.glory[: book.map.minions.bit_count() + 1])
        + max(book.damage.glory)
        + max(0, rules.resurrection_glory)
        + max(0, *rules.objective_glory)
        + max((power.glory for power in book.powers.values()), default=0)
        + max(0, *rules.solo_mission_glory) * rules.missions
    )


def _most_boss_glory(book: Rulebook) -> int:
    return sum(max(it.season.flee_glory, *(tier.glory for tier in it.season.tiers)) for it in book.lairs)


def _shared_effects(book: Rulebook) -> list[Effect]:
    """Return the effects of all heroes and items. Unlike powers, one party can have all of them."""
    return [*(it.ability for it in book.heroes.values()), *(it.effect for it in book.items.values())]


def _most_gems(book: Rulebook) -> int:
    shared, powers = _shared_effects(book), [power.effect for power in book.powers.values()]
    if any(trigger.gain.gem for effect in (*shared, *powers) for trigger in effect.triggers):
        return book.gems.most
    bonuses = [gain for track in (book.potions, book.gems, book.minions) for gain in track.bonuses.values()]
    given = sum(gain.gem for gain in (*bonuses, *(effect.once for effect in shared)))
    return book.map.gems.bit_count() + given + max((effect.once.gem for effect in powers), default=0)


def _rule_faults(book: Rulebook, library: Library) -> Iterator[Fault]:
    top = book.levels.most
    strength = (
        top * (len(book.heroes) + 1)
        + sum(max(0, effect.always.strength) for effect in _shared_effects(book))
        + max((power.effect.always.strength for power in book.powers.values()), default=0)
    )
    for key, season in library[schema.SEASONS].items():
        for index, tier in enumerate(season.tiers):
            yield from _out_of_reach(("seasons", key, "tiers", index, "strength"), tier.strength, strength)
    for key, hero in book.heroes.items():
        yield from _out_of_reach(("heroes", key, "ability_level"), hero.ability_level, top)
    for key, track in library[schema.TRACKS].items():
        for part, steps in (("glory", track.glory), ("bonuses", track.bonuses)):
            if steps and track.most:
                yield from _out_of_reach(("tracks", key, part, str(max(steps))), max(steps), track.most)


def _goals(library: Library) -> Iterator[_Goal]:
    for key, mission in library[schema.MISSIONS].items():
        yield _Goal(("missions", key, "need"), mission.count, mission.need)
    for key, objective in library[schema.OBJECTIVES].items():
        yield _Goal(("objectives", key, "needs"), objective.count, max(objective.needs))


def _highest_count(book: Rulebook, count: Count) -> int:
    plan, top = book.map, book.levels.most
    minions = plan.minions_by_level.get(count.level, 0) if count.level else plan.minions
    return {
        "heroes": len(book.heroes) * ((count.level or 1) <= top),
        "health": len(book.heroes) * top,
        "rooms": len(plan.rooms),
        "rim": plan.rim.bit_count(),
        "corners": plan.corner_cells.bit_count(),
        "rows": plan.rows * ((count.cells or 1) <= plan.columns),
        "columns": plan.columns * ((count.cells or 1) <= plan.rows),
        "lairs": len(book.lairs),
        "traps": plan.traps.bit_count(),
        "hazards": plan.traps.bit_count() + (plan.wall_edges | plan.water_edges).bit_count(),
        "minions": minions.bit_count(),
        "minion-levels": len(plan.minions_by_level),
        "gems": book.gems.most,
        "potions": book.potions.most,
        "items": len(book.items),
        "boss-glory": _most_boss_glory(book) + sum(max(0, it.boss.reward.glory) for it in book.lairs),
    }[count.of]


def _out_of_reach(at: Trail, need: int, most: int) -> Iterator[Fault]:
    if need > most:
        yield Fault(at, _("no party can reach {need} here; the most is {most}", need=need, most=most))
