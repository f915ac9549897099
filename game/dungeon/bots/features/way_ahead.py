"""Features of the way ahead: gems, loot, minions and lairs."""

from functools import lru_cache

from game.dungeon.bots.features.curves import GLORY, Features, add, in_time, interpolate, smooth_step
from game.dungeon.bots.horizon import GROWTH, Horizon
from game.dungeon.rules.bosses import strength_against
from game.dungeon.rules.map import set_bits
from game.dungeon.rules.marking import minion_damage
from game.dungeon.rules.position import Party
from game.dungeon.rules.rulebook import Lair

REWARD = 2.5  # roughly what a boss's reward is worth, in glory
_LONGEST = 12  # a lair further away than this many steps counts as this far


def gems(horizon: Horizon, party: Party) -> Features:
    track, lives = horizon.book.gems, horizon.gem_lives
    left = horizon.gems & ~party.gems_taken
    if not left or party.gems == track.most:
        return {}
    steps = horizon.distances.from_room(party.room, party.perks).steps
    each = urgent = slow = fast = 0.0
    for room in set_bits(left):
        chance = in_time(steps[room] / 3, lives[room])
        each += chance
        if lives[room] < horizon.left:
            urgent += chance / (1 + lives[room])
    stops = horizon.distances.tour(party.room, party.perks, left, 5)
    for room, walked in stops:
        slow += in_time(walked / 2.2, lives[room])
        fast += in_time(walked / 4.5, lives[room])
    now, first = track.glory[party.gems], stops[0][1]
    return {
        "gems each": interpolate(track.glory, party.gems + 0.6 * each) - now,
        "gems slow": interpolate(track.glory, party.gems + slow) - now,
        "gems fast": interpolate(track.glory, party.gems + fast) - now,
        "gems urgent": urgent,
        "gems left": left.bit_count(),
        "gem in one die": first <= horizon.book.rules.steps,
        "gem in two dice": first <= 2 * horizon.book.rules.steps,
    }


def loot(horizon: Horizon, party: Party) -> Features:
    distances, plan = horizon.distances, horizon.book.map
    here, fresh = distances.from_room(party.room, party.perks), ~party.visited
    levels = distances.loot["level"] & fresh
    halves = distances.loot["half"] & fresh
    potions = distances.loot["potion"] & fresh
    minions, gem_rooms = plan.minions & ~party.slain, horizon.gems & ~party.gems_taken
    # The masks are laid side by side, with a room set once for each point that it is worth, so that a single
    # bit count values a whole walk.
    width = len(plan.rooms)
    rich = levels | halves | gem_rooms
    prizes = rich | (rich | potions) << width | minions << 2 * width | gem_rooms << 3 * width
    spread = 1 | 1 << width | 1 << 2 * width | 1 << 3 * width
    return {
        "near levels": here.near(levels),
        "near halves": here.near(halves),
        "near potions": here.near(potions) if party.potions < horizon.book.potions.most else 0.0,
        "near minions": here.near(minions),
        "near gems": here.near(gem_rooms),
        "near traps": 0.0 if party.perks.trap_proof else here.near(plan.traps),
        "levels left": min(levels.bit_count(), 6),
        "halves left": min(halves.bit_count(), 7),
        "best walk": max([(walk * spread & prizes).bit_count() for walk in here.walks], default=0),
    }


def guards(horizon: Horizon, party: Party) -> Features:
    """Measure the damage that the undefeated minions would deal: all of them, and those that guard gems."""
    book = horizon.book
    guarding = total = 0
    for index in set_bits(book.map.minions & ~party.slain):
        if harm := minion_damage(book, party, book.map.rooms[index]):
            total += harm
            guarding += harm * (horizon.gems >> index & 1)
    return {"minion harm": min(total, 40) / 4, "guard harm": min(guarding, 30) / 4}


def lairs(horizon: Horizon, party: Party) -> Features:
    features = {GLORY: 0.0}
    book, room, walked = horizon.book, party.room, 0
    for order, lair in enumerate(horizon.lairs):
        rounds, name = lair.season.last_round - horizon.now, "later" if order else "next"
        strength = strength_against(book, party, lair).total
        stake = _gain_over_fleeing(lair, strength + GROWTH * rounds, rounds)
        found = 1.0
        if not party.visited >> lair.room.index & 1:
            walked += horizon.distances.from_room(room, party.perks).steps[lair.room.index]
            room = lair.room.index
            dice = -(-walked // book.rules.steps)
            found = smooth_step(1.5 * (0.85 * book.rules.dice_used * rounds + 0.6 - dice))
            add(features, f"{name} lair", 1.0)
            add(features, f"{name} lair steps", min(walked, _LONGEST))
            add(features, f"{name} lair haste", min(dice / max(rounds, 1), 4))
            add(features, f"{name} lair missed", stake * (1 - found))
        features[GLORY] += lair.season.flee_glory + found * stake
        add(features, f"{name} boss", found * stake)
        idle_stake = _gain_over_fleeing(lair, strength + 0.4 * GROWTH * rounds, rounds)
        add(features, f"{name} boss idle", found * idle_stake)
        if horizon.rival_strength:
            lead = strength + GROWTH * rounds - horizon.rival_strength[lair.id]
            reward = found * REWARD * smooth_step(lead / (1.5 + rounds))
            features[GLORY] += reward
            add(features, f"{name} reward", reward)
    return features


@lru_cache(maxsize=4096)
def _gain_over_fleeing(lair: Lair, strength: float, rounds: float) -> float:
    """Estimate how much more glory a fight at about this strength gives than fleeing."""
    stake, below = 0.0, lair.season.flee_glory
    for tier in lair.season.tiers:
        stake += (tier.glory - below) * smooth_step((strength + 0.5 - tier.strength) / (0.6 + 0.4 * rounds))
        below = tier.glory
    return stake
