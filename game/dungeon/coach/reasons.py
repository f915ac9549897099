"""Explains why a way to play a turn is good, by listing what it achieves.

The evaluator values each achievement against doing nothing, which ranks them well but overstates them. A hint
therefore quotes only glory that is scored at once or at a lair. A review mentions only what the better turn
achieves and the turn played does not, and divides the glory that was lost between those things.
"""

from collections.abc import Callable, Iterable, Iterator

from msgspec.structs import replace

from game.dungeon.bots.distances import FAR
from game.dungeon.bots.planner import Planner
from game.dungeon.bots.search import TurnPlan, worth_of_owed
from game.dungeon.coach.later_gains import aims
from game.dungeon.coach.reason_texts import Kind, Reason, sentence
from game.dungeon.rules.bosses import predicted_fight
from game.dungeon.rules.map import set_bits
from game.dungeon.rules.marking import SheetMarker
from game.dungeon.rules.position import Party, Phase, Position
from game.dungeon.rules.rulebook import HALVES
from game.dungeon.rules.score import objective_glory, tally
from game.dungeon.rules.wording.cards import hero_name, item_name
from game.words import _, join_sentences, listed, local

_MOST_MENTIONED = 2
_SMALL_COST = 2.0  # glory
_COMPARED_AS: dict[Kind, Kind] = {
    "ability": "level",
    "finishes": "begins",
    "opens": "begins",
    "last gems": "gems",
}
# These add directly to the score, so their glory is quoted unchanged.
_SCORED: tuple[Kind, ...] = ("lair", "strength", "mission", "objective")
# A hint reports these as "lair", however little the evaluator values them.
_LAIRS: tuple[Kind, ...] = ("lair early", "lair in time")
_NEAR: dict[str, Kind] = {"bosses": "near lairs", "gems": "near gems", "loot": "near loot"}


def reason(planner: Planner, view: Position, line: TurnPlan, instead_of: TurnPlan | None) -> str:
    """Describe the most valuable things that `line` achieves and `instead_of` does not."""
    if view.phase is Phase.KEEP and (not instead_of or instead_of.moves[0] != line.moves[0]):
        return _for_keeping(planner, line)
    finder = _ReasonFinder(planner, view)
    if instead_of:
        cost = line.worth - instead_of.worth
        mentioned = _scaled_to_cost(_most_valuable(finder.beyond(line.party, instead_of.party)), cost)
        gains = [sentence(deed) for deed in mentioned] or [_better_placed(cost)]
        return join_sentences([*gains, *finder.flight(line.party, instead_of.party)])
    others = (deed for deed in finder.deeds(line.party) if deed.kind not in _LAIRS)
    lairs = list(finder.lairs(line.party))
    if mentioned := lairs + _most_valuable(others)[: _MOST_MENTIONED - bool(lairs)]:
        later = [deed for deed in mentioned if deed.kind not in _SCORED]
        scored = [sentence(deed) for deed in mentioned if deed.kind in _SCORED]
        return join_sentences([*scored, aims(later, besides=bool(scored))] if later else scored)
    return _("Nothing more is to be gained this turn.")


def _better_placed(cost: float) -> str:
    if cost < _SMALL_COST:
        return _("Leaves the party a little better placed.")
    return _("Leaves the party better placed for the next roll.")


def _most_valuable(deeds: Iterable[Reason]) -> list[Reason]:
    return sorted((deed for deed in deeds if deed.glory > 0.5), key=lambda deed: -deed.glory)[
        :_MOST_MENTIONED
    ]


def _scaled_to_cost(deeds: list[Reason], cost: float) -> list[Reason]:
    """Scale the estimates down to whole glory, so that with the scored glory they stay within the cost."""
    shares = [deed for deed in deeds if deed.kind in _SCORED]
    guessed = [deed for deed in deeds if deed.kind not in _SCORED]
    cost -= sum(deed.glory for deed in shares)
    left = int(cost + 1e-9)
    for deed in guessed:
        scale = min(1.0, cost / sum(other.glory for other in guessed))
        if (glory := min(left, round(deed.glory * scale))) > 0:
            shares.append(deed._replace(glory=glory))
            left -= glory
    return shares


def _for_keeping(planner: Planner, line: TurnPlan) -> str:
    book, party = planner.engine.book, line.party
    return _(
        "{objective} with {power} promises the most: about {glory} glory by the end.",
        objective=local(book.objectives[party.objective or ""].name),
        power=local(book.powers[party.power or ""].name),
        glory=round(line.worth),
    )


class _ReasonFinder:
    def __init__(self, planner: Planner, view: Position) -> None:
        if view.phase is Phase.KEEP:
            view = replace(view, phase=Phase.GIFTS)
        self._book, self._distances = planner.engine.book, planner.distances
        self._evaluator = planner.evaluator(view, view.seat)
        self._horizon, self._before = self._evaluator.horizon, replace(view.party, owed=None)

    def deeds(self, party: Party) -> Iterator[Reason]:
        for kind in (self._bosses, self._goals, self._heroes, self._items, self._finds):
            yield from kind(party)

    def lairs(self, party: Party) -> Iterator[Reason]:
        """Yield each lair that is newly entered in time, valued at the tier reached or else at its lowest."""
        horizon = self._horizon
        for lair in filter(None, (horizon.due, *horizon.lairs)):
            reached = predicted_fight(self._book, party, lair).tier
            entered = (party.visited & ~self._before.visited) >> lair.room.index & 1
            if entered and (reached or lair is not horizon.due):
                tier = reached or lair.season.tiers[0]
                yield Reason(
                    "lair", tier.glory - lair.season.flee_glory, local(lair.boss.name), tier.strength
                )

    def beyond(self, party: Party, other: Party) -> Iterator[Reason]:
        """Yield what one ending of the turn achieves beyond another."""
        others, due = list(self.deeds(other)), self._horizon.due
        for deed in self.deeds(party):
            kind = _COMPARED_AS.get(deed.kind, deed.kind)
            alike = [
                it for it in others if _COMPARED_AS.get(it.kind, it.kind) == kind and it.name == deed.name
            ]
            glory = deed.glory - max((it.glory for it in alike), default=0.0)
            if kind == "gems":
                if rooms := list(set_bits(party.gems_taken & ~other.gems_taken)):
                    yield self._gems(rooms, glory)
            elif kind == "lair in time" and due and predicted_fight(self._book, other, due).found_lair:
                yield deed._replace(kind="strength", glory=glory)
            elif kind in ("minions", "potions") and alike:
                if deed.n > alike[0].n:
                    yield deed._replace(glory=glory)
            elif deed.kind == "ability" and alike and alike[0].kind == "ability":
                yield deed._replace(kind="level", glory=glory)
            else:
                yield deed._replace(glory=glory)
        yield from self._advantages(party, other)

    def flight(self, party: Party, other: Party) -> Iterator[str]:
        """Yield a warning if the party flees from a boss that the other ending of the turn fights."""
        due = self._horizon.due
        if (
            due
            and predicted_fight(self._book, other, due).tier
            and not predicted_fight(self._book, party, due).tier
        ):
            yield _("The price is fleeing from the {boss}.", boss=local(due.boss.name))

    def _advantages(self, party: Party, other: Party) -> Iterator[Reason]:
        """Yield what shows only in a comparison: damage avoided, and a better room to end in."""
        worth = self._evaluator.worth
        if (spared := other.damage - party.damage) > 0:
            hurt = replace(party, damage=other.damage, resurrected=other.resurrected)
            yield Reason("damage", worth(party) - worth(hurt), n=spared)
        if party.room != other.room:
            here = self._evaluator.by_topic(party)
            there = self._evaluator.by_topic(replace(party, room=other.room))
            for topic, kind in _NEAR.items():
                if self._nearer(topic, party, other):
                    yield Reason(kind, here.get(topic, 0.0) - there.get(topic, 0.0))

    def _nearer(self, topic: str, party: Party, other: Party) -> bool:
        """Say whether the party really is nearer to the bosses, gems or loot than the other is."""

        def distance(it: Party) -> float:
            spot = self._distances.from_room(it.room, it.perks)
            if topic == "loot":
                return -sum(spot.near(rooms & ~it.visited) for rooms in self._distances.loot.values())
            if topic == "gems":
                rooms = list(set_bits(self._book.map.gems & ~self._horizon.gems_gone & ~it.gems_taken))
                return min((spot.steps[room] for room in rooms), default=FAR)
            ahead = [lair.room.index for lair in self._horizon.lairs if not it.visited >> lair.room.index & 1]
            return spot.steps[ahead[0]] if ahead else 0

        if topic == "bosses" and other.visited & ~party.visited & self._book.lair_rooms:
            return False
        return distance(party) < distance(other)

    def _value_of(self, mark: Callable[..., None], *marks: object) -> float:
        """Return the worth that these marks add to the sheet as it was when the turn began."""
        marker = SheetMarker(self._book, self._before, 0, self._horizon.gems_gone, [])
        for argument in marks:
            mark(marker, argument)
        party, worth = marker.finish(), self._evaluator.worth
        return worth(party) + worth_of_owed(party.owed) - worth(self._before)

    def _bosses(self, party: Party) -> Iterator[Reason]:
        book, before, due = self._book, self._before, self._horizon.due
        for lair in self._horizon.lairs:
            if (party.visited & ~before.visited) >> lair.room.index & 1:
                found = replace(before, visited=before.visited | 1 << lair.room.index)
                glory = self._evaluator.worth(found) - self._evaluator.worth(before)
                yield Reason("lair early", glory, local(lair.boss.name))
        if due:
            was, now = predicted_fight(book, before, due), predicted_fight(book, party, due)
            kind: Kind = "strength" if was.found_lair else "lair in time"
            yield Reason(kind, now.glory - was.glory, local(due.boss.name), now.strength.total)

    def _goals(self, party: Party) -> Iterator[Reason]:
        book, horizon = self._book, self._horizon
        for key in horizon.missions:
            card = book.missions[key]
            if tally(book, party, card.count) >= card.need:
                glory = book.mission_glory(horizon.round + (not horizon.in_round))
                yield Reason("mission", glory, local(card.name))
        if party.objective:
            aim = book.objectives[party.objective]
            glory = objective_glory(book, party, aim) - objective_glory(book, self._before, aim)
            yield Reason("objective", glory, local(aim.name))

    def _heroes(self, party: Party) -> Iterator[Reason]:
        book = self._book
        for hero, was, now in zip(book.heroes, self._before.levels, party.levels, strict=True):
            if now > was:
                kind: Kind = "ability" if was < book.heroes[hero].ability_level <= now else "level"
                yield Reason(
                    kind, self._value_of(SheetMarker.level, *[hero] * (now - was)), hero_name(book, hero), now
                )

    def _items(self, party: Party) -> Iterator[Reason]:
        for item, was, now in zip(self._book.items, self._before.halves, party.halves, strict=True):
            if now > was:
                gem = (self._gem_brought_nearer(item, party) or "").upper()
                kind: Kind = "begins" if now < HALVES else "opens" if gem else "finishes"
                glory = self._value_of(SheetMarker.half, *[item] * (now - was))
                yield Reason(kind, glory, item_name(self._book, item), gem=gem)

    def _gem_brought_nearer(self, item: str, party: Party) -> str | None:
        """Return the nearest gem, taken this turn or still ahead, to which an item shortens the way."""
        before = self._before
        marker = SheetMarker(self._book, before, 0, 0, [])
        marker.acquire(self._book.items[item].effect)
        long, short = (
            self._distances.from_room(before.room, it.perks).steps for it in (before, marker.party)
        )
        gems = [
            room for room in set_bits(self._horizon.gems & ~before.gems_taken) if short[room] < long[room]
        ]
        if party.room != before.room:
            around, left = (
                self._distances.from_room(party.room, it.perks).steps for it in (before, marker.party)
            )
            gems = [
                room
                for room in gems
                if party.gems_taken >> room & 1 or left[room] < min(short[room], around[room])
            ]
        return self._book.map.rooms[min(gems, key=short.__getitem__)].gem if gems else None

    def _gems(self, rooms: list[int], glory: float) -> Reason:
        book, horizon = self._book, self._horizon
        letters = listed([(book.map.rooms[room].gem or "").upper() for room in rooms])
        # Only a boss is sure to take a gem; a rival may not.
        last_chance = book.solo and horizon.left > 0 and all(room not in horizon.gem_lives for room in rooms)
        return Reason("last gems" if last_chance else "gems", glory, n=len(rooms), gem=letters)

    def _finds(self, party: Party) -> Iterator[Reason]:
        before = self._before
        if rooms := list(set_bits(party.gems_taken & ~before.gems_taken)):
            yield self._gems(rooms, self._value_of(SheetMarker.take, *rooms))
        if slain := list(set_bits(party.slain & ~before.slain)):
            yield Reason("minions", self._value_of(SheetMarker.defeat, *slain), n=len(slain))
        if potions := party.potions - before.potions:
            yield Reason("potions", self._value_of(SheetMarker.potions, potions), n=potions)
