"""Features of heroes, items and tracks. Cards are described by their effects, never by their names."""

from functools import lru_cache

from game.dungeon.bots.features.curves import GLORY, Features, add, in_time, interpolate, smooth_step
from game.dungeon.bots.horizon import Horizon
from game.dungeon.rules.position import Party
from game.dungeon.rules.rulebook import HALVES, Track
from game.dungeon.rules.schema import Effect, Gain, Occasion, Perks
from game.dungeon.rules.score import heroes_glory, items_glory

# About how many times in a round each kind of trigger fires.
_PER_ROUND = {"minion": 1.1, "gem": 0.9, "potion": 1.3, "item": 0.6, "level": 1.8, "room": 3.0, "trap": 1.0}
_OTHERS_PER_ROUND = 0.25
_SHARE_SEEN = 0.7  # the largest share of the unvisited rooms or traps that a party is expected to enter


@lru_cache(maxsize=1024)
def _amounts(gains: Gain | Perks) -> tuple[tuple[str, float], ...]:
    return tuple((name, float(n)) for name in gains.__struct_fields__ if (n := getattr(gains, name)))


@lru_cache(maxsize=1024)
def _traits(prefix: str, effect: Effect) -> tuple[tuple[str, float], ...]:
    traits = (*_amounts(effect.once), *_amounts(effect.always), ("triggers", len(effect.triggers)))
    return tuple((f"{prefix} {name}", amount) for name, amount in traits if amount)


def heroes(horizon: Horizon, party: Party) -> Features:
    book, levels = horizon.book, party.levels
    track, lowest = book.levels, min(levels)
    features = {GLORY: float(heroes_glory(book, party))}
    features["time"] = 1.0
    features["levels"] = sum(levels) - len(levels)
    soon = later = close = 0.0
    for target in range(lowest + 1, track.most + 1):
        missing = sum([target - level for level in levels if level < target])
        gain = track.glory[target] - track.glory[target - 1]
        soon += gain * in_time(missing / 1.2, horizon.left)
        later += gain * in_time(missing / 2.2, horizon.left)
        close += gain / (1 + missing)
    features.update({"lowest soon": soon, "lowest later": later, "lowest close": close})
    for hero, level in zip(book.heroes.values(), levels, strict=True):
        if level >= track.most - 1:
            add(features, "at top" if level == track.most else "below top", 1.0)
        if level < hero.ability_level:
            gap = hero.ability_level - level
            for name, amount in _traits("ability", hero.ability):
                add(features, name, amount)
                add(features, f"{name} close", amount / (gap * gap))
    return features


def items(horizon: Horizon, party: Party) -> Features:
    book = horizon.book
    features = {GLORY: float(items_glory(book, party))}
    begun = 0
    for item, halves in zip(book.items.values(), party.halves, strict=True):
        if halves == HALVES:
            continue
        prefix = "begun" if halves else "blank"
        begun += bool(halves)
        add(features, prefix if item.die else f"{prefix} any die", 1.0)
        add(features, f"{prefix} glory", item.glory)
        for name, amount in _traits(prefix, item.effect):
            add(features, name, amount)
    features["begun pairs"] = begun * (begun - 1) / 2
    return features


def powers(horizon: Horizon, party: Party) -> Features:
    features = {f"perk {name}": amount for name, amount in _amounts(party.perks)}
    features[GLORY] = horizon.book.powers[party.power].glory if party.power else 0.0
    if party.perks.cross_walls and party.perks.cross_water:
        features["crosses both"] = 1.0
    if party.perks.skull_proof:
        features.pop("perk skulls_ignored", None)
    if party.perks.any_colour:
        features.pop("perk wrong_colours", None)
    return features


def tracks(horizon: Horizon, party: Party) -> Features:
    book, slain = horizon.book, party.slain.bit_count()
    features = {GLORY: book.gems.glory[party.gems] + book.minions.glory[slain] + 0.0}
    for name, track, count in (("gems", book.gems, party.gems), ("minions", book.minions, slain)):
        features[name] = count
        features[f"next {name}"] = interpolate(track.glory, count + 1) - track.glory[count]
        features[f"more {name}"] = interpolate(track.glory, count + 0.9 * horizon.left) - track.glory[count]
        _bonuses(features, name, track, count, horizon.left)
    features["potions"] = party.potions
    features["potions full"] = party.potions == book.potions.most
    _bonuses(features, "potions", book.potions, party.potions, 1.8 * horizon.left)
    return features


def _bonuses(features: Features, name: str, track: Track, count: int, reach: float) -> None:
    for mark, gain in track.bonuses.items():
        if mark > count:
            for kind, amount in _amounts(gain):
                add(features, f"{name} bonus {kind}", amount * in_time(mark - count, reach))
                add(features, f"{name} bonus {kind} close", amount / (mark - count))


def trigger_counts(horizon: Horizon, party: Party) -> tuple[int, ...]:
    """Return the current value of the count that each of the party's triggers watches."""
    return tuple([_count(horizon, party, trigger.when) for trigger in party.triggers])


def _count(horizon: Horizon, party: Party, occasion: Occasion) -> int:
    match occasion:
        case "minion":
            return party.slain.bit_count()
        case "gem":
            return party.gems
        case "potion":
            return party.potions
        case "item":
            return party.halves.count(HALVES)
        case "room":
            return party.visited.bit_count()
        case "trap":
            return (party.visited & horizon.book.map.traps).bit_count()
    return 0


def triggers(horizon: Horizon, party: Party) -> Features:
    """Estimate what the party's triggers will give in the rest of the game."""
    features: Features = {}
    plan = horizon.book.map
    for trigger, count in zip(party.triggers, trigger_counts(horizon, party), strict=True):
        more = _PER_ROUND.get(trigger.when, _OTHERS_PER_ROUND) * horizon.left
        if trigger.when in ("room", "trap"):  # A sheet may have few of them.
            there_are = len(plan.rooms) if trigger.when == "room" else plan.traps.bit_count()
            more = min(more, _SHARE_SEEN * (there_are - count))
        if trigger.at is None:
            times = (more + count % trigger.every) / trigger.every
        elif trigger.when == "level":
            times = 0.0
            for level in party.levels:
                times += in_time(trigger.at - level, 0.6 * horizon.left) if level < trigger.at else 0
        else:
            times = in_time(trigger.at - count, more) if count < trigger.at else 0.0
        for kind, amount in _amounts(trigger.gain):
            add(features, f"trigger {kind}", amount * times)
    return features


def health(horizon: Horizon, party: Party) -> Features:
    book, perks, damage = horizon.book, party.perks, party.damage
    lost = book.damage.glory[damage]
    features = {GLORY: lost + party.resurrected * book.rules.resurrection_glory + 0.0}
    skulls = 0.0 if perks.skull_proof else 0.2 if perks.skulls_ignored else 0.8
    traps = 0.0 if perks.trap_proof else 1.0
    coming = horizon.left * (skulls * book.rules.skull_damage + traps * book.rules.trap_damage + 0.5)
    if not perks.boss_proof:
        coming += sum([lair.season.tiers[-1].damage + 0.5 for lair in horizon.lairs])
    features["shield"] = party.shield
    features["damage"] = damage
    unbrewed = (book.potions.most - party.potions) * book.rules.shield
    brewed = min(unbrewed, 2.5 * horizon.left)
    margin = sum(party.levels) - damage
    for name, harm in (("light", 0.5 * coming), ("heavy", coming + 1), ("net", coming + 2 - brewed)):
        through = max(0.0, harm - party.shield)
        features[f"{name} harm"] = interpolate(book.damage.glory, damage + through) - lost
        if not party.resurrected:
            risk = smooth_step((through - margin - horizon.left) / 2)
            features[f"{name} risk"] = risk * book.rules.resurrection_glory
    features["bare"] = 1 / (1 + party.shield)
    if not party.resurrected:
        features["brink"] = smooth_step(2.5 - margin - party.shield) * book.rules.resurrection_glory
    return features
