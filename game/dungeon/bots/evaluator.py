"""Estimates a party's final glory as a sum of parts, each a weighted sum of features."""

from collections.abc import Callable
from functools import partial
from operator import attrgetter
from typing import NamedTuple

from game.dungeon.bots.features import gem_race, goals, heroes_and_items, way_ahead
from game.dungeon.bots.features.curves import GLORY, Features, add, smooth_step
from game.dungeon.bots.goal_progress import KINDS
from game.dungeon.bots.horizon import Horizon
from game.dungeon.bots.weights import Weights
from game.dungeon.rules.bosses import predicted_fight
from game.dungeon.rules.marking import SheetMarker
from game.dungeon.rules.position import Party


class Part(NamedTuple):
    describe: Callable[[Horizon, Party], Features]
    key: Callable[[Party], object]  # everything that `describe` reads of a party, as a cache key
    setting: object = None  # everything that it reads of the horizon, apart from the time


Memory = dict[object, dict[object, float]]  # cached values of parts, for one game and one set of weights
_MOST_CACHED = 600


def _glory_won(_horizon: Horizon, party: Party) -> Features:
    return {GLORY: party.boss_glory + sum(glory for _mission, glory in party.missions)}


_PARTS = (
    Part(heroes_and_items.heroes, attrgetter("levels")),
    Part(heroes_and_items.items, attrgetter("halves")),
    Part(heroes_and_items.powers, attrgetter("perks", "power")),
    Part(heroes_and_items.tracks, lambda party: (party.gems, party.potions, party.slain.bit_count())),
    Part(
        heroes_and_items.health,
        lambda p: (p.damage, p.shield, p.potions, p.resurrected, p.perks, sum(p.levels)),
    ),
    Part(_glory_won, attrgetter("boss_glory", "missions")),
)


def _future_parts(horizon: Horizon) -> list[Part]:
    """Return the parts that count only while there are rounds left to play."""
    rooms, full = horizon.book.lair_rooms, horizon.book.potions.most
    walker, lives = attrgetter("room", "perks", "gems_taken", "gems"), tuple(horizon.gem_lives.items())
    parts = [
        Part(way_ahead.gems, walker, lives),
        Part(
            way_ahead.loot,
            lambda p: (p.room, p.visited, p.slain, p.gems_taken, p.perks, p.potions == full),
            horizon.gems,
        ),
        Part(
            way_ahead.guards,
            lambda p: (p.levels, p.slain, p.perks.against_minions),
            horizon.gems,
        ),
        Part(
            way_ahead.lairs,
            lambda p: (p.room, p.visited & rooms, p.levels, p.perks),
            tuple(horizon.rival_strength.values()),
        ),
    ]
    if horizon.rivals:
        parts.append(Part(gem_race.gems, walker, tuple(horizon.races.items())))
    return parts


class Evaluator:
    """Values a party for one horizon and objective.

    With a `foresight` of 1 it uses all the weighted features, and with 0 only the GLORY feature.
    """

    def __init__(
        self, horizon: Horizon, objective: str | None, weights: Weights, foresight: float, memory: Memory
    ) -> None:
        self.horizon, book = horizon, horizon.book
        self._weights, self._foresight = weights.at(horizon.left), foresight
        parts = [*_PARTS, *(_future_parts(horizon) if horizon.left else ())]
        if objective:
            card = book.objectives[objective]
            key = attrgetter(*KINDS[card.count.of][0])
            parts.append(Part(partial(goals.objective, card), key, objective))
        for name in horizon.missions:
            mission = book.missions[name]
            need, key = horizon.rivals_need(name), attrgetter(*KINDS[mission.count.of][0])
            parts.append(Part(partial(goals.mission, mission, need), key, (name, need)))
        triggers = Part(
            heroes_and_items.triggers,
            lambda p: (p.triggers, p.levels, heroes_and_items.trigger_counts(horizon, p)),
        )
        if len(memory) > _MOST_CACHED:
            memory.clear()
        time = (horizon.now, horizon.round, horizon.in_round, foresight)
        self._all = [
            (part, part.key, memory.setdefault((at, part.setting, time), {}))
            for at, part in enumerate((*parts, triggers))
        ]
        self._without_triggers = self._all[:-1]

    def worth(self, party: Party) -> float:
        party, total = self.after_boss(party)
        for part, key_of, known in self._all if party.triggers else self._without_triggers:
            key = key_of(party)
            value = known.get(key)
            if value is None:
                value = known[key] = self._weigh(part, party)
            total += value
        return total

    def features(self, party: Party) -> Features:
        party, reward = self.after_boss(party)
        features = {GLORY: reward}
        for part, _key, _known in self._all:
            for name, amount in part.describe(self.horizon, party).items():
                add(features, name, amount)
        return features

    def _weigh(self, part: Part, party: Party) -> float:
        features, weight, total = part.describe(self.horizon, party), self._weights.get, 0.0
        for name, amount in features.items():
            total += weight(name, 0.0) * amount
        return self._foresight * total + (1 - self._foresight) * features.get(GLORY, 0.0)

    def after_boss(self, party: Party) -> tuple[Party, float]:
        """Return the party after this round's boss fight, if any, and the expected worth of the reward."""
        horizon, lair = self.horizon, self.horizon.due
        if lair is None:
            return party, 0.0
        fight = predicted_fight(horizon.book, party, lair)
        marker = SheetMarker(horizon.book, party, 0, 0, [])
        marker.party.boss_glory += fight.glory
        marker.hurt("boss", fight.damage)
        if not fight.tier or not horizon.rival_strength:
            return marker.party, 0.0
        lead = fight.strength.total + 0.5 - horizon.rival_strength[lair.id]
        doubt = 0.5 if horizon.foreseen else 1.5
        return marker.party, (lair.boss.reward.glory or way_ahead.REWARD) * smooth_step(lead / doubt)
