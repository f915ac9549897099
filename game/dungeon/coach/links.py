"""Finds what the worse of two turns did or left undone that leads to a loss in one part of the score.

These are the links. The worse turn passes up the very thing that is lost, or ends clearly further from it.
It puts off an item that crosses walls or water, or an ability or an item that bears on the loss. It chooses a
fight from which the better turn mostly flees. Or it keeps another card.
"""

from collections.abc import Callable, Iterator, Sequence
from statistics import fmean
from typing import NamedTuple

from msgspec.structs import replace

from game.dungeon.bots.distances import FAR
from game.dungeon.bots.planner import Planner
from game.dungeon.coach.contrast import gems_named, lair_named, only_in
from game.dungeon.coach.outcomes import Mishap, Part, gem_letter
from game.dungeon.coach.playing_on import Ending
from game.dungeon.coach.samples import Samples
from game.dungeon.rules.bosses import lair_due, predicted_fight, strength_against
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
_CLEAR = 2  # the least difference in steps, rooms or damage that can explain a loss
_SPARED = 3  # the most damage that an ability or an item is taken to prevent in a round
_CERTAIN = 0.7  # the difference in the share of resurrections that is always told


class Link(NamedTuple):
    key: str  # The losses that follow from links with one key are one cause.
    words: str
    mishap: Mishap | None = None  # what follows from it
    idea: str = ""  # the kind of mistake, if the loss does not give that
    means: str = ""  # the name of the item or ability that was needed
    gain: float = 0.0  # the glory that the same choice wins elsewhere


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
        elif part.kind == "damage":
            found = [it._replace(mishap=first) for it in self._damage(first)] if self._hurts(part) else []
        elif part.kind in ("gems", "items"):
            found = list((self._gems if part.kind == "gems" else self._items)(mishaps))
        else:
            finders = {"heroes": self._heroes, "minions": self._minions}
            links = finders[part.kind]() if part.kind in finders else self._goal(part)
            found = [it._replace(mishap=first) for it in links]
        found += self._cards(part, first)
        if part.kind == "damage" and first and not found and -self._samples.lead(first.of) >= _CERTAIN:
            return [Link("damage", "", first)]
        return found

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
        later = [(room, it) for room, it in missed if not (left | taken) >> room & 1]
        lead = self._samples.lead(lambda it: it.parties[self._view.seat].gems)
        if later and lead > 2 * left.bit_count():  # The gems left this round are the lesser part of the loss.
            lost, left = None, 0
        if lost or (left.bit_count() > taken.bit_count() and self._stay_undone("gems_taken", left)):
            room, mishap = lost or (next(iter(set_bits(left))), None)
            if mishap:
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
            yield from self._short_walk(mishap)
        for at in range(worse.potions + 1, better.potions + 1):
            bonus = book.potions.bonuses.get(at)
            if bonus and bonus.gem and lead < _CLEAR and self._ends_below(at):
                words = _("{turn} stops short of potion {n}, which earns a gem.", turn=self._turn, n=at)
                yield Link("potion", words)
        for room, mishap in later:
            yield from self._barred(room, gems_named(book, 1 << room), mishap)
        for room, mishap in later:
            yield from self._further(room, gems_named(book, 1 << room), mishap)
        yield from self._short_walk(None)
        if lead < _CLEAR:  # A gift is one gem.
            yield from self._put_off(lambda it: bool(it.once.gem or it.once.take), sooner=False)

    def _boss(self, lair: Lair, mishap: Mishap) -> Iterator[Link]:
        book, room, name = self._book, lair.room.index, lair_named(lair)
        if mishap.topic[0] == "lair":
            yield from self._barred(room, name, mishap)
            if self._better.visited >> room & 1:
                words = _("{turn} stays out of {lair}, within reach this round.", turn=self._turn, lair=name)
                yield Link(name, words, mishap)
                yield from self._short_walk(mishap)
            else:
                yield from self._further(room, name, mishap)
            return
        at, gap = book.lairs.index(lair), -self._samples.lead(mishap.of)
        fights = [it for end, _better in self._samples.pairs for it in end.parties[-1].fights[at : at + 1]]
        if self._samples.lead(lambda it: it.parties[self._view.seat].visited >> room & 1) > gap / 2:
            return  # Strength is no help to a party that does not reach the lair.
        own, other = (strength_against(book, it, lair).total for it in (self._worse, self._better))
        # The missing strength must itself be enough for a higher tier in many of the fights.
        lifted = sum(lair.season.tier_for(it.strength.total + other - own) != it.tier for it in fights)
        enough = mishap.raced or lifted >= gap / 2 * len(fights)
        if enough and other - own > (0 if at == len(self._worse.fights) else _CLEAR):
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

    def _minions(self) -> Iterator[Link]:
        plan, worse, better = self._book.map, self._worse, self._better
        fewer = better.slain.bit_count() - worse.slain.bit_count()
        lead = self._samples.lead(lambda it: it.parties[self._view.seat].slain.bit_count())
        late = 2 * self._view.round > self._book.rounds  # There is little time to make up for it.
        lasting = late or fewer >= _CLEAR or self._stay_undone("slain", better.slain & ~worse.slain)
        if fewer > 0 and 2 * fewer >= lead and lasting:
            words = ngettext(
                "{turn} defeats one minion fewer than it could; it leaves {rooms} uncleared.",
                "{turn} defeats {n} minions fewer than it could; it leaves {rooms} uncleared.",
                fewer,
                turn=self._turn,
                rooms=listed([plan.rooms[it].name for it in set_bits(better.slain & ~worse.slain)]),
            )
            yield Link("minions", words)
        if fewer >= 0:
            yield from self._short_walk(None)
            yield from self._put_off(lambda it: it.once.slay > 0, sooner=False)
            own, other = (
                sum(self._steps(it, room) <= _NEAR for room in set_bits(plan.minions & ~it.slain))
                for it in (worse, better)
            )
            if other - own >= 2 and len({worse.room, better.room, OUTSIDE}) == 3:
                words = _(
                    "{turn} ends at {room}, with {a} minions within three steps; {other} has {b}.",
                    turn=self._turn,
                    room=plan.rooms[worse.room].name,
                    other=plan.rooms[better.room].name,
                    a=own,
                    b=other,
                )
                yield Link("minions", words)

    def _hurts(self, part: Part) -> bool:
        lead = self._samples.lead(lambda it: it.parties[self._view.seat].damage)
        return -lead >= _CLEAR or bool(self._samples.mishaps(part))

    def _damage(self, fallen: Mishap | None) -> Iterator[Link]:
        book, before, worse, better = self._book, self._view.party, self._worse, self._better
        health = self._thin_health() if fallen else []
        if not worse.resurrected > better.resurrected and (fight := self._fight()):
            yield fight._replace(words=join_sentences([fight.words, *health]))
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
                "{turn} walks into {a} damage before potions, at {rooms}, where {b} was possible.",
                turn=self._turn,
                rooms=listed(rooms),
                a=own,
                b=other,
            )
            said.append((own - other, words))
        unsoaked = min(worse.shield, worse.damage - better.damage)
        too_late = _("Its potions come after the damage, too late to soak it up.")
        if potions > 0 and worse.potions > before.potions and unsoaked >= _CLEAR:
            words = _(
                "{turn} takes {a} damage rather than {b}.",
                turn=self._turn,
                a=worse.damage - before.damage,
                b=better.damage - before.damage,
            )
            said.append((potions * book.rules.shield, join_sentences([words, too_late])))
        elif potions > 0:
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
        why = [max(said)[1]] if gap >= _CLEAR else []
        late = worse.shield - better.shield + potions * book.rules.shield
        if health and not why and min(late, unsoaked) >= _CLEAR:
            why = [too_late]
        if health or gap > _CLEAR:
            yield Link("damage", join_sentences([*why, *health] if gap >= _CLEAR else [*health, *why]))
        if not health:
            yield from self._put_off(
                lambda it: it.always.skull_proof or (armoured and it.always.against_minions > 0),
                rounds=-self._samples.lead(lambda it: it.parties[self._view.seat].damage) / _SPARED,
            )
            yield from (Link("damage", it) for it in why)

    def _thin_health(self) -> list[str]:
        """Give damage and health after both turns and this round's boss, if the worse has less to spare."""
        lair, parties = lair_due(self._book, self._view), (self._worse, self._better)
        blows = [predicted_fight(self._book, it, lair).damage if lair else 0 for it in parties]
        own, other = (it.damage + max(0, blow - it.shield) for it, blow in zip(parties, blows, strict=True))
        spare = self._worse.health - own
        if self._better.health - other - spare < (_CLEAR if spare > 0 else 1):
            return []
        given = {"turn": self._turn, "a": own, "b": self._worse.health, "c": other, "d": self._better.health}
        if lair and any(blows):
            return [
                _(
                    "{turn} leaves {a} damage on a health of {b} after the {boss}, rather than {c} on {d}.",
                    boss=local(lair.boss.name),
                    **given,
                )
            ]
        return [_("{turn} leaves {a} damage on a health of {b}, rather than {c} on {d}.", **given)]

    def _fight(self) -> Link | None:
        """Find a boss that hurts the worse line, and from which the better one flees."""
        for at, lair in enumerate(self._book.lairs):
            fights = [
                [it for end in pair for it in end.parties[-1].fights[at : at + 1]]
                for pair in self._samples.pairs
            ]
            # A fight that a later turn chooses is not the fault of this one.
            entered = (self._worse.visited & ~self._better.visited) >> lair.room.index & 1
            if not (entered or lair.season.last_round == self._view.round) or not all(fights):
                continue
            if fmean(own.damage > 0 and not other.tier for own, other in fights) >= _MOSTLY:
                gain = fmean(own.glory - other.glory for own, other in fights)
                words = _(
                    "{turn} leads to a fight with the {boss}, "
                    "which wins {n} glory more than a flight but costs more in damage.",
                    turn=self._turn,
                    boss=local(lair.boss.name),
                    n=round(gain),
                )
                return Link("fight", join_sentences([words, *self._forced(lair)]), idea="fight", gain=gain)
        return None

    def _forced(self, lair: Lair) -> Iterator[str]:
        """Name what makes the worse party too strong to flee, if both parties have entered the lair."""
        book = self._book
        own, other = (predicted_fight(book, it, lair) for it in (self._worse, self._better))
        marks = only_in(book, self._view.party, self._worse, self._better, 3, ["strength"], strictly=True)
        if marks and own.tier and other.found_lair and not other.tier:
            yield _(
                "With {marks} your strength is {n}, which forces the fight.",
                marks=marks,
                n=own.strength.total,
            )

    def _goal(self, part: Part) -> Iterator[Link]:
        if not part.goal:
            return
        name, count = part.goal
        own, other = (tally(self._book, it, count) for it in (self._worse, self._better))
        lead = self._samples.lead(lambda it: tally(self._book, it.parties[self._view.seat], count))
        if other - own >= _CLEAR or (own < other and lead < _CLEAR):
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
            yield from self._short_walk(None)

    def _steps(self, party: Party, room: int) -> int:
        return self._distances.from_room(party.room, party.perks).steps[room]

    def _mostly(self, holds: Callable[[Ending, Ending], bool]) -> bool:
        return fmean(holds(*pair) for pair in self._samples.pairs) >= _MOSTLY

    def _stay_undone(self, mark: str, rooms: int) -> bool:
        """Tell whether the worse line often ends without the gem or the minion of one of these rooms."""
        return not self._mostly(lambda it, _better: getattr(it.parties[-1], mark) & rooms == rooms)

    def _ends_below(self, potions: int) -> bool:
        return self._mostly(lambda it, _better: it.parties[-1].potions < potions)

    def _crossings(self) -> list[str]:
        """Return the items that cross walls or water, and that only the better turn finishes."""
        book = self._book
        return [
            key
            for key, at in book.item_index.items()
            if self._worse.halves[at] < self._better.halves[at] == HALVES
            and (book.items[key].effect.always.cross_walls or book.items[key].effect.always.cross_water)
        ]

    def _passed_up(self) -> list[Lair]:
        ahead = self._book.lairs[len(self._worse.fights) :]
        return [it for it in ahead if (self._better.visited & ~self._worse.visited) >> it.room.index & 1]

    def _short_walk(self, mishap: Mishap | None, items: Sequence[str] = ()) -> Iterator[Link]:
        """Blame a turn that enters clearly fewer new rooms, if its continuations do not catch up."""
        before, worse, better = self._view.party, self._worse, self._better
        own, other = ((it.visited & ~before.visited).bit_count() for it in (worse, better))
        lead = self._samples.lead(lambda it: it.parties[self._view.seat].visited.bit_count())
        if other - own < _CLEAR or lead < 1:
            return
        given = {"turn": self._turn, "b": other}
        if worse.path == before.path:
            words = _("{turn} does not move, when it could enter {b} new rooms.", **given)
        elif not own:
            words = _("{turn} enters no new room, when it could enter {b}.", **given)
        else:
            words = ngettext(
                "{turn} enters only one new room, when it could enter {b}.",
                "{turn} enters only {n} new rooms, when it could enter {b}.",
                own,
                **given,
            )
        gems = better.gems_taken & ~worse.gems_taken
        finds = [gems_named(self._book, gems)] * bool(gems) + [*map(lair_named, self._passed_up())]
        finds += [_("the {name}", name=item_name(self._book, it)) for it in items]
        if finds:
            words = join_sentences([words, _("It passes up {finds}.", finds=listed(finds))])
        yield Link("short walk", words, mishap, "walk")

    def _further(self, room: int, place: str, mishap: Mishap) -> Iterator[Link]:
        for lair in self._passed_up() if mishap.topic[0] == "lair" else ():
            if (
                fmean(it.parties[-1].visited >> lair.room.index & 1 for it, _other in self._samples.pairs)
                >= _MOSTLY
            ):
                words = _(
                    "{turn} stays out of {lair}, and going there later uses up steps.",
                    turn=self._turn,
                    lair=lair_named(lair),
                )
                yield Link("detour", words, mishap, "lair")
        own, other, rooms = (
            self._steps(self._worse, room),
            self._steps(self._better, room),
            self._book.map.rooms,
        )
        # The lead must come from where the turn ends, and not from an item.
        unaided = self._steps(replace(self._better, perks=self._worse.perks), room)
        items = self._crossings() if unaided > other else []
        if (
            other
            and own - max(other, unaided) >= max(_CLEAR, other / 4)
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
                yield Link(place, words, mishap)
                yield from self._short_walk(mishap, items)
        elif other and FAR > own >= other + 2 * _CLEAR and len(items) == 1:
            (key,) = items
            item = _("the {name}", name=item_name(self._book, key))
            words = _(
                "{turn} ends {a} steps from {place}; the better turn makes {item} and ends {b} from it.",
                turn=self._turn,
                place=place,
                item=item,
                a=own,
                b=other,
            )
            yield Link(f"item {key}", words, mishap, "crossing", item)
            yield from self._short_walk(mishap, items)

    def _barred(self, room: int, place: str, mishap: Mishap) -> Iterator[Link]:
        """Find an item that alone decides whether `room` is near.

        Given the item, the worse turn must be about as near as the better. Without it, neither may be near.
        """
        book, worse, better = self._book, self._worse, self._better
        walk = (book.rules.dice_used - 1) * book.rules.steps
        if reached := better.visited >> room & 1:  # Then the question is what this round's dice allow.
            strides = sorted(
                book.steps(face, better.perks) for face in self._view.unused if face in book.faces
            )
            walk = self._view.steps + sum(strides[::-1][: self._view.actions])
        starts = (self._view.party, worse) if reached else (better, worse)
        for key, at in book.item_index.items():
            perks = book.items[key].effect.always
            perk = "cross_walls" if perks.cross_walls else "cross_water"
            if (
                not getattr(perks, perk)
                or worse.halves[at] >= better.halves[at]
                or getattr(worse.perks, perk)
            ):
                continue
            (near, own), lacking = (
                [self._steps(replace(it, perks=replace(better.perks, **{perk: has})), room) for it in starts]
                for has in (True, False)
            )
            if min(lacking) <= walk or own > near + 1 or min(lacking[0] - near, lacking[1] - own) < _CLEAR:
                continue
            if better.halves[at] == HALVES or self._sooner("halves", at, HALVES) >= _SOONER:
                item = _("the {name}", name=item_name(book, key))
                given = {"turn": self._turn, "item": item, "place": place, "b": own}
                words = _(
                    "{turn} puts off {item}, without which {place} is {a} steps away rather than {b}.",
                    a=lacking[1],
                    **given,
                )
                if lacking[1] == FAR:
                    words = _("{turn} puts off {item}, without which there is no way to {place}.", **given)
                yield Link(f"item {key}", words, mishap, "crossing", item)

    def _sooner(self, track: str, at: int, need: int, since: int = 0) -> float:
        """Return for how many more rounds the better line has this item or level, on average."""
        own, other = (
            fmean(sum(getattr(it, track)[at] >= need for it in end.parties[since:]) for end in line)
            for line in zip(*self._samples.pairs, strict=True)
        )
        return other - own

    def _put_off(
        self, helps: Callable[[Effect], bool], sooner: bool = True, rounds: float = 0
    ) -> Iterator[Link]:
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
            if getattr(self._better, track)[at] < need - 1:  # It is still far off after either turn.
                continue
            least = max(_SOONER, rounds) if sooner else 1 - _MOSTLY
            if self._sooner(track, at, need, 0 if sooner else -1) >= least:
                words = _(
                    "{turn} puts off {thing} (“{effect}”).",
                    turn=self._turn,
                    thing=name,
                    effect=effect_text(book, effect).rstrip(".。"),
                )
                yield Link(key if track == "halves" else name, words, None, "ability", name)
