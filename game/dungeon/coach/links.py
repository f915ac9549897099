"""Finds what the worse of two turns did or left undone that leads to a loss in one part of the score.

These are the links. The worse turn passes up the very thing that is lost, or ends clearly further from it.
It puts off an item that crosses walls or water, or an ability or an item that bears on the loss. It chooses a
fight from which the better turn mostly flees. Or it keeps another card.
"""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import pairwise
from statistics import fmean
from typing import NamedTuple

from msgspec.structs import replace

from game.dungeon.bots.distances import FAR
from game.dungeon.bots.planner import Planner
from game.dungeon.coach.contrast import gems_named, lair_named, only_in
from game.dungeon.coach.outcomes import Mishap, Part, gem_letter
from game.dungeon.coach.playing_on import Ending
from game.dungeon.coach.samples import Samples
from game.dungeon.rules.bosses import strength_against
from game.dungeon.rules.map import OUTSIDE, set_bits
from game.dungeon.rules.position import Party, Position
from game.dungeon.rules.rulebook import HALVES, Lair
from game.dungeon.rules.schema import Effect
from game.dungeon.rules.score import heroes_glory, items_glory, tally
from game.dungeon.rules.wording.cards import counted, effect_text, hero_name, item_name
from game.words import _, join_sentences, listed, local, ngettext

_MOSTLY = 0.6  # the share of the continuations that must confirm a link
_SOONER = 0.8  # the rounds by which an item or an ability must come sooner, on average
_NEAR = 3  # steps


class Link(NamedTuple):
    key: str  # The losses that follow from links with one key are one cause.
    words: str
    mishap: Mishap | None = None  # what follows from it
    idea: str = ""  # the kind of mistake, if the loss does not give that
    means: str = ""  # the name of the item or ability that was needed
    place: str = ""  # the part of `words` that says to what the way is barred


def _only_better_takes(room: int, worse: Ending, better: Ending) -> bool:
    return bool((better.parties[-1].gems_taken & ~worse.parties[-1].gems_taken) >> room & 1)


class Links:
    """`turn` is what the sentences call the worse turn. `worse` and `better` are the sheets after each."""

    def __init__(
        self, planner: Planner, view: Position, worse: Party, better: Party, samples: Samples, turn: str
    ) -> None:
        self._book, self._distances, self._view = planner.engine.book, planner.distances, view
        self._worse, self._better, self._samples, self._turn = worse, better, samples, turn

    def to(self, part: Part) -> list[Link]:
        """Return the links that the sheets and the continuations confirm, the most direct first."""
        mishaps = self._samples.mishaps(part)
        first = mishaps[0] if mishaps else None
        if part.lair:
            found = [it for mishap in mishaps for it in self._boss(part.lair, mishap)]
        elif part.kind in ("gems", "items"):
            found = list((self._gems if part.kind == "gems" else self._items)(mishaps))
        else:
            finders = {"heroes": self._heroes, "minions": self._minions, "damage": self._damage}
            links = finders[part.kind]() if part.kind in finders else self._goal(part)
            found = [it._replace(mishap=first) for it in links]
        return [*found, *self._cards(part, first)]

    def _cards(self, part: Part, mishap: Mishap | None) -> Iterator[Link]:
        book, worse, better = self._book, self._worse, self._better
        if part.kind == "goal" and worse.objective and better.objective not in (None, worse.objective):
            own, other = (local(book.objectives[it.objective or ""].name) for it in (worse, better))
            if part.amount and part.amount.topic[0] == "objective":
                words = _("{turn} keeps {own} rather than {other}.", turn=self._turn, own=own, other=other)
                yield Link("objective", words)
        elif worse.power and better.power and worse.power != better.power and part.kind != "goal":
            own, other = (local(book.powers[it].name) for it in (worse.power, better.power))
            words = _("{turn} keeps {own} rather than {other}.", turn=self._turn, own=own, other=other)
            effect = effect_text(book, book.powers[better.power].effect, at_start=True)
            words = join_sentences([words, _("{power}: {effect}", power=other, effect=effect)])
            yield Link("power", words, None if part.kind in ("gems", "items") else mishap, "power")

    def _gems(self, mishaps: list[Mishap]) -> Iterator[Link]:
        book, worse, better = self._book, self._worse, self._better
        rooms = {gem_letter(it): it.index for it in book.map.rooms if it.gem}
        missed = [(rooms[it.topic[1].split()[1]], it) for it in mishaps]
        left, taken = better.gems_taken & ~worse.gems_taken, worse.gems_taken & ~better.gems_taken
        lost = next(((room, it) for room, it in missed if left >> room & 1), None)
        if lost or left.bit_count() > taken.bit_count():
            room, mishap = lost or (next(iter(set_bits(left))), None)
            yield from self._barred(room, gems_named(book, 1 << room), mishap)
            names = {"turn": self._turn, "gems": gems_named(book, left)}
            words = _("{turn} leaves {gems}, within reach this round.", **names)
            if taken and self._mostly(lambda _worse, it: it.parties[-1].gems_taken & taken == taken):
                words = _(
                    "{turn} takes {own}, which could wait, and leaves {gems}.",
                    own=gems_named(book, taken),
                    **names,
                )
            yield Link("gems", words, mishap)
        later = [(room, it) for room, it in missed if not (left | taken) >> room & 1]
        for room, mishap in later:
            yield from self._barred(room, gems_named(book, 1 << room), mishap)
        yield from self._put_off(lambda it: bool(it.once.gem or it.once.take), sooner=False)
        for room, mishap in later:
            yield from self._further(room, gems_named(book, 1 << room), mishap)
        for room in set_bits(book.map.gems & ~left & ~taken):
            if self._mostly(partial(_only_better_takes, room)):
                yield from self._barred(room, gems_named(book, 1 << room), None)
        yield from self._barred(None, _("more gems"), None)

    def _boss(self, lair: Lair, mishap: Mishap) -> Iterator[Link]:
        book, room, name = self._book, lair.room.index, lair_named(lair)
        if mishap.topic[0] == "lair":
            yield from self._barred(room, name, mishap)
            if self._better.visited >> room & 1:
                words = _("{turn} stays out of {lair}, within reach this round.", turn=self._turn, lair=name)
                yield Link("walk", words, mishap)
            else:
                yield from self._further(room, name, mishap)
            return
        own, other = (strength_against(book, it, lair).total for it in (self._worse, self._better))
        if own < other:
            words = _(
                "{turn} leaves your strength against the {boss} at {a}; with {marks} it would be {b}.",
                turn=self._turn,
                boss=local(lair.boss.name),
                marks=only_in(
                    book, self._view.party, self._better, self._worse, 3, ["strength"], strictly=True
                ),
                a=own,
                b=other,
            )
            yield Link("levels", words, mishap)
        for link in self._put_off(lambda it: it.always.strength > 0 or it.always.any_colour):
            yield link._replace(mishap=mishap)
        yield from self._loot("level", _("rooms with levels"), mishap)

    def _heroes(self) -> Iterator[Link]:
        book, worse, better = self._book, self._worse, self._better
        behind = [it for it in zip(worse.levels, better.levels, book.heroes, strict=True) if it[0] < it[1]]
        if behind and (
            min(behind)[0] == min(worse.levels) <= min(better.levels)
            or worse.health < better.health
            or heroes_glory(book, worse) < heroes_glory(book, better)
        ):
            own, other, hero = min(behind)
            given = {"turn": self._turn, "hero": hero_name(book, hero), "a": own, "b": other}
            words = _("{turn} leaves the {hero} at level {a} rather than {b}.", **given)
            if own == min(worse.levels):
                words = join_sentences([words, _("Your weakest hero sets the heroes' glory.")])
            yield Link("levels", words)
        yield from self._put_off(lambda it: it.always.any_colour or it.once.level > 0)
        yield from self._loot("level", _("rooms with levels"), None)

    def _loot(self, kind: str, place: str, mishap: Mishap | None) -> Iterator[Link]:
        rooms, seat = self._distances.loot[kind], self._view.seat
        if self._samples.lead(lambda it: (it.parties[seat].visited & rooms).bit_count()) >= _MOSTLY:
            yield from self._barred(None, place, mishap)

    def _items(self, mishaps: list[Mishap]) -> Iterator[Link]:
        book, worse, better = self._book, self._worse, self._better
        behind = [key for key, at in book.item_index.items() if worse.halves[at] < better.halves[at]]
        for key in sorted(behind, key=lambda it: -book.finished_glory(it)):
            mishap = next((it for it in mishaps if it.topic[1] == f"item {key}"), None)
            if mishap and book.items[key].glory > 0:
                words = _(
                    "{turn} puts too little into the {item}, worth {n} glory when finished.",
                    turn=self._turn,
                    item=item_name(book, key),
                    n=book.finished_glory(key),
                )
                yield Link(f"item {key}", words, mishap)
        if (glory := items_glory(book, better) - items_glory(book, worse)) >= 2:
            marks = only_in(book, self._view.party, better, worse, 3, ["items"], strictly=True)
            words = _(
                "{turn} scores {n} less from items by passing up {marks}.",
                turn=self._turn,
                marks=marks,
                n=glory,
            )
            yield Link(f"item {max(behind, key=book.finished_glory)}", words)
        yield from self._loot("half", _("rooms with item halves"), None)

    def _minions(self) -> Iterator[Link]:
        plan, worse, better = self._book.map, self._worse, self._better
        if (fewer := better.slain.bit_count() - worse.slain.bit_count()) > 0:
            words = ngettext(
                "{turn} defeats one minion fewer than it could; it leaves {rooms} uncleared.",
                "{turn} defeats {n} minions fewer than it could; it leaves {rooms} uncleared.",
                fewer,
                turn=self._turn,
                rooms=listed([plan.rooms[it].name for it in set_bits(better.slain & ~worse.slain)]),
            )
            yield Link("minions", words)
        if fewer >= 0:
            yield from self._barred(None, _("more minions"), None)
            yield from self._put_off(lambda it: it.once.slay > 0, sooner=False)
            own, other = (
                sum(self._steps(it, room) <= _NEAR for room in set_bits(plan.minions & ~it.slain))
                for it in (worse, better)
            )
            if other - own >= 2 and OUTSIDE not in (worse.room, better.room):
                words = _(
                    "{turn} ends at {room}, with {a} minions within three steps; {other} has {b}.",
                    turn=self._turn,
                    room=plan.rooms[worse.room].name,
                    other=plan.rooms[better.room].name,
                    a=own,
                    b=other,
                )
                yield Link("minions", words)

    def _damage(self) -> Iterator[Link]:
        book, before, worse, better = self._book, self._view.party, self._worse, self._better
        if worse.damage >= worse.health and not better.resurrected:
            given = {"turn": self._turn, "a": worse.damage, "b": worse.health}
            yield Link("damage", _("{turn} itself brings your damage to {a}, with a health of {b}.", **given))
            return
        for at, lair in enumerate(book.lairs):

            def spared(own: Ending, other: Ending, at: int = at) -> bool:
                fights = zip(own.parties[-1].fights[at:], other.parties[-1].fights[at : at + 1], strict=False)
                return any(fought.damage and not fled.tier for fought, fled in fights)

            # A fight that a later turn chooses is not the fault of this one.
            entered = (worse.visited & ~better.visited) >> lair.room.index & 1
            if (entered or lair.season.last_round == self._view.round) and self._mostly(spared):
                words = _(
                    "{turn} leads to a fight with the {boss}, and to the damage that it deals.",
                    turn=self._turn,
                    boss=local(lair.boss.name),
                )
                yield Link("fight", words, idea="fight")
                return
        own, other = (
            it.damage
            - it.shield
            - before.damage
            + before.shield
            + book.rules.shield * (it.potions - before.potions)
            for it in (worse, better)
        )
        potions = better.potions - worse.potions
        said = []
        if own > other:
            walked = [book.map.rooms[it] for it in dict.fromkeys(worse.path[len(before.path) :])]
            rooms = [it.name for it in walked if it.trap or (it.minion and not before.slain >> it.index & 1)]
            words = _(
                "{turn} walks into {a} damage at {rooms}, where {b} was possible.",
                turn=self._turn,
                rooms=listed(rooms),
                a=own,
                b=other,
            )
            said.append((own - other, words))
        if potions > 0:
            words = ngettext(
                "{turn} passes up a potion, which would soak up {soaked} damage.",
                "{turn} passes up {n} potions, which would soak up {soaked} damage.",
                potions,
                turn=self._turn,
                soaked=potions * book.rules.shield,
            )
            said.append((potions * book.rules.shield, words))
        gap = own - other + potions * book.rules.shield
        armoured = better.perks.against_minions > worse.perks.against_minions
        if gap >= 3:
            yield Link("damage", max(said)[1])
        yield from self._put_off(
            lambda it: it.always.skull_proof or (armoured and it.always.against_minions > 0)
        )
        if gap == 2:
            yield Link("damage", max(said)[1])

    def _goal(self, part: Part) -> Iterator[Link]:
        if not part.goal:
            return
        name, count = part.goal
        own, other = (tally(self._book, it, count) for it in (self._worse, self._better))
        if own < other:
            words = _(
                "{turn} leaves {goal} at {a} {things}, where {b} was possible.",
                turn=self._turn,
                goal=name,
                things=counted(count, own),
                a=own,
                b=other,
            )
            yield Link({"heroes": "levels", "health": "levels"}.get(count.of, count.of), words)
        if count.of in ("gems", "minions", "rooms", "rim", "corners", "rows", "columns", "lairs", "hazards"):
            yield from self._barred(None, _("the rooms for {goal}", goal=name), None)

    def _steps(self, party: Party, room: int) -> int:
        return self._distances.from_room(party.room, party.perks).steps[room]

    def _mostly(self, holds: Callable[[Ending, Ending], bool]) -> bool:
        return fmean(holds(*pair) for pair in self._samples.pairs) >= _MOSTLY

    def _further(self, room: int, place: str, mishap: Mishap) -> Iterator[Link]:
        own, other, rooms = (
            self._steps(self._worse, room),
            self._steps(self._better, room),
            self._book.map.rooms,
        )
        if (
            other
            and own - other >= max(1, min(2, other - 1), other / 4)
            and OUTSIDE not in (self._worse.room, self._better.room)
        ):
            ends = rooms[self._worse.room].name, rooms[self._better.room].name
            given = {"turn": self._turn, "room": ends[0], "other": ends[1], "place": place, "b": other}
            words = _(
                "{turn} ends at {room}, {a} steps from {place}; from {other} it is {b}.", a=own, **given
            )
            if own == FAR:
                words = _(
                    "{turn} ends at {room}, cut off from {place}; from {other} the way is open.", **given
                )
            if ends[0] != ends[1]:
                yield Link("walk", words, mishap)

    def _barred(self, room: int | None, place: str, mishap: Mishap | None) -> Iterator[Link]:
        """Find an item with which the better line crosses a wall or water, before the worse line can."""
        book, worse, better = self._book, self._worse, self._better
        for key, at in book.item_index.items():
            perks = book.items[key].effect.always
            perk = "cross_walls" if perks.cross_walls else "cross_water"
            if (
                not getattr(perks, perk)
                or getattr(worse.perks, perk)
                or worse.halves[at] >= better.halves[at]
            ):
                continue
            if self._shortens(perk, room) and self._mostly(partial(self._crosses_first, perk, room)):
                item = _("the {name}", name=item_name(book, key))
                given = {"turn": self._turn, "item": item, "place": place}
                words = (
                    _("{turn} puts off {item}, so a wall bars the short way to {place}.", **given)
                    if perks.cross_walls
                    else _("{turn} puts off {item}, so water bars the short way to {place}.", **given)
                )
                yield Link(f"item {key}", words, mishap, "crossing", item, place)

    def _shortens(self, perk: str, room: int | None) -> bool:
        had, lacked = (replace(self._better.perks, **{perk: it}) for it in (True, False))
        return room is None or any(
            self._distances.from_room(it.room, had).steps[room]
            < self._distances.from_room(it.room, lacked).steps[room]
            for it in (self._view.party, self._worse)
        )

    def _crosses_first(self, perk: str, room: int | None, worse: Ending, better: Ending) -> bool:
        """Say whether the better line crosses on its way to `room`, before the worse one can or does."""
        plan, path = self._book.map, better.parties[-1].path
        if room is not None and room not in path:
            return False
        edges = plan.wall_edges if perk == "cross_walls" else plan.water_edges
        steps = 0
        for own, other in zip(worse.parties, better.parties, strict=True):
            if not own.crossed & edges:
                steps = len(other.path)
            if getattr(own.perks, perk):
                break
        path = path[: steps if room is None else min(steps, path.index(room) + 1)]
        return any(plan.ways[a][plan.rooms[b].name].hazard & edges for a, b in pairwise(path))

    def _put_off(self, helps: Callable[[Effect], bool], sooner: bool = True) -> Iterator[Link]:
        """Find such an ability or item that the better line has sooner, or else in the end more often."""
        book = self._book
        cards = [
            (
                "levels",
                at,
                it.ability_level,
                it.ability,
                _("the {hero}'s ability", hero=local(it.name)),
                "levels",
            )
            for at, it in enumerate(book.heroes.values())
        ]
        cards += [
            ("halves", at, HALVES, it.effect, _("the {name}", name=local(it.name)), f"item {key}")
            for at, (key, it) in enumerate(book.items.items())
        ]
        for track, at, need, effect, name, key in cards:
            if not helps(effect) or getattr(self._worse, track)[at] >= min(
                need, getattr(self._better, track)[at]
            ):
                continue
            own, other = (
                fmean(
                    sum(getattr(it, track)[at] >= need for it in end.parties[0 if sooner else -1 :])
                    for end in line
                )
                for line in zip(*self._samples.pairs, strict=True)
            )
            if other - own >= (_SOONER if sooner else 1 - _MOSTLY):
                words = _(
                    "{turn} puts off {thing} (“{effect}”).",
                    turn=self._turn,
                    thing=name,
                    effect=effect_text(book, effect).rstrip(".。"),
                )
                yield Link(key if track == "halves" else name, words, None, "ability", name)
