"""Marks one party's sheet, including every bonus that a mark sets off."""

import functools

from msgspec.structs import astuple, replace

from game.dungeon.rules import events
from game.dungeon.rules.map import Room, Way
from game.dungeon.rules.position import BONUSES, Bonus, Owed, Party, replaced_at
from game.dungeon.rules.rulebook import HALVES, Rulebook
from game.dungeon.rules.schema import Effect, Gain, Occasion, Perks

_NOTHING = Owed()
_LOOT = {"potion": Gain(potion=1), "half": Gain(half=1), "level": Gain(level=1)}


def gems_left(book: Rulebook, party: Party, gone: int) -> int:
    """Return the mask of the rooms whose gem this party could still take."""
    return book.map.gems & ~gone & ~party.gems_taken


def minion_damage(book: Rulebook, party: Party, room: Room) -> int:
    """Return the damage that the room's minion would deal to the party, before its shield."""
    if room.minion is None or party.slain >> room.index & 1:
        return 0
    level = party.levels[book.hero_index[room.minion.hero]] + party.perks.against_minions
    return max(0, room.minion.level - level)


@functools.lru_cache(maxsize=1024)
def _sum_of_perks(perks: Perks, more: Perks) -> Perks:
    pairs = zip(astuple(perks), astuple(more), strict=True)
    added = (a or b if isinstance(a, bool) else a + b for a, b in pairs)
    return Perks(**dict(zip(Perks.__struct_fields__, added, strict=True)))


class SheetMarker:
    """Marks a copy of a party's sheet and logs the events. It does not check that a mark is legal."""

    __slots__ = ("book", "events", "gems_gone", "party", "seat", "steps")

    def __init__(
        self, book: Rulebook, party: Party, seat: int, gems_gone: int, log: list[events.Event]
    ) -> None:
        self.book = book
        self.party = replace(party)
        self.seat = seat
        self.gems_gone = gems_gone
        self.events = log
        self.steps = 0  # extra steps gained, on top of those that the die gives

    def finish(self) -> Party:
        """Drop any owed bonus that has nowhere to go, and return the marked party."""
        party, book = self.party, self.book
        owed = party.owed
        if owed is not None:
            kept = Owed(
                min(owed.level, book.levels.most * len(party.levels) - party.health),
                min(owed.half, HALVES * len(party.halves) - sum(party.halves)),
                min(owed.slay, (book.map.minions & ~party.slain).bit_count()),
                min(owed.take, gems_left(book, party, self.gems_gone).bit_count()),
            )
            if kept != owed:
                for kind in BONUSES:
                    if lost := owed.of(kind) - kept.of(kind):
                        self.events.append(events.Lost(self.seat, kind, lost))
            party.owed = None if kept == _NOTHING else kept
        return party

    def settle(self, kind: Bonus) -> None:
        """Remove one owed bonus, which the caller is about to place."""
        self._owe(kind, -1)

    def acquire(self, effect: Effect) -> None:
        party = self.party
        party.perks = _sum_of_perks(party.perks, effect.always)
        party.triggers += effect.triggers
        self.gain(effect.once)

    def gain(self, gain: Gain) -> None:
        if gain.level:
            self._earn("level", gain.level)
        if gain.half:
            self._earn("half", gain.half)
        if gain.slay:
            self._earn("slay", gain.slay)
        if gain.take:
            self._earn("take", gain.take)
        self.steps += gain.step
        if gain.potion:
            self.potions(gain.potion)
        for _ in range(gain.gem):
            self._gem(None)

    def level(self, hero: str) -> None:
        party, index = self.party, self.book.hero_index[hero]
        level = party.levels[index] + 1
        party.levels = replaced_at(party.levels, index, level)
        self.events.append(events.Levelled(self.seat, hero, level))
        self._trigger("level", level)
        if level == self.book.heroes[hero].ability_level:
            self.acquire(self.book.heroes[hero].ability)

    def half(self, item: str) -> None:
        party, index = self.party, self.book.item_index[item]
        halves = party.halves[index] + 1
        party.halves = replaced_at(party.halves, index, halves)
        self.events.append(events.Crafted(self.seat, item, halves))
        if halves == HALVES:
            self._trigger("item", party.halves.count(HALVES))
            self.acquire(self.book.items[item].effect)

    def potions(self, count: int) -> None:
        party, track = self.party, self.book.potions
        for _ in range(count):
            if party.potions == track.most:
                return
            party.potions += 1
            party.shield += self.book.rules.shield
            self.events.append(events.GotPotion(self.seat, party.potions))
            self._advance_track("potion", party.potions, track.bonuses)

    def take(self, room: int) -> None:
        self.party.gems_taken |= 1 << room
        self._gem(room)

    def defeat(self, room: int) -> None:
        self.party.slain |= 1 << room
        self.events.append(events.Defeated(self.seat, room))
        self._advance_track("minion", self.party.slain.bit_count(), self.book.minions.bonuses)

    def hurt(self, cause: events.Harm, points: int) -> None:
        if points <= 0:
            return
        party = self.party
        soaked = min(points, party.shield)
        damage = min(points - soaked, self.book.damage.most - party.damage)
        party.shield -= soaked
        party.damage += damage
        self.events.append(events.Hurt(self.seat, cause, damage, soaked))
        if not party.resurrected and party.damage >= party.health:
            party.resurrected = True
            self.events.append(events.Resurrected(self.seat))

    def step(self, way: Way) -> None:
        party, plan = self.party, self.book.map
        room, bit = plan.rooms[way.to], 1 << way.to
        first_visit = not party.visited & bit
        party.room = way.to
        party.path += (way.to,)
        party.visited |= bit
        party.cells |= plan.cells_of[way.to]
        self.events.append(events.Entered(self.seat, way.to))
        if way.hazard & ~party.crossed:
            party.crossed |= way.hazard
            if way.water:
                self._trigger("water", (party.crossed & plan.water_edges).bit_count())
            if way.wall:
                self._trigger("wall", (party.crossed & plan.wall_edges).bit_count())
        if room.minion and not party.slain & bit:
            self.hurt("minion", minion_damage(self.book, party, room))
            self.defeat(way.to)
        if room.trap and not party.perks.trap_proof:
            self.hurt("trap", self.book.rules.trap_damage)
        if first_visit:
            self._trigger("room", party.visited.bit_count())
            if room.trap:
                self._trigger("trap", (party.visited & plan.traps).bit_count())
            for loot in room.loot:
                self.gain(_LOOT[loot])
            if room.gem and gems_left(self.book, party, self.gems_gone) & bit:
                self.take(way.to)

    def _gem(self, room: int | None) -> None:
        party, track = self.party, self.book.gems
        if party.gems < track.most:
            party.gems += 1
            self.events.append(events.GotGem(self.seat, party.gems, room))
            self._advance_track("gem", party.gems, track.bonuses)

    def _earn(self, kind: Bonus, count: int) -> None:
        self._owe(kind, count)
        self.events.append(events.Earned(self.seat, kind, count))

    def _owe(self, kind: Bonus, count: int) -> None:
        owed = self.party.owed or _NOTHING
        self.party.owed = replace(owed, **{kind: owed.of(kind) + count})

    def _advance_track(self, occasion: Occasion, count: int, bonuses: dict[int, Gain]) -> None:
        if count in bonuses:
            self.gain(bonuses[count])
        self._trigger(occasion, count)

    def _trigger(self, occasion: Occasion, count: int) -> None:
        for trigger in self.party.triggers:
            if trigger.when == occasion and count % trigger.every == 0 and trigger.at in (None, count):
                self.gain(trigger.gain)
