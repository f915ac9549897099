"""Divides a party's glory into parts, and names the things that can happen within each."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from game.bots.coach import Topic
from game.dungeon.rules.bosses import doomed_gems
from game.dungeon.rules.map import Room, set_bits
from game.dungeon.rules.position import Fight, Position
from game.dungeon.rules.rounds import claimants
from game.dungeon.rules.rulebook import HALVES, Lair, Rulebook
from game.dungeon.rules.score import score
from game.dungeon.rules.wording.cards import item_name
from game.words import _, figure, local

Measure = Callable[[Position], float]


class Thing(NamedTuple):
    topic: Topic
    words: str  # a clause for an event, and a noun for an amount
    of: Measure
    sign: int = 1  # -1 if less of it is better
    settled: int | None = None  # the round that settles it, if that is not the last
    raced: bool = False  # whether it turns on what the rivals do in that round


class Part(NamedTuple):
    """A part of the score. A party's parts add up to its glory."""

    name: str
    glory: Measure
    amount: Thing | None  # what is counted to give the glory
    events: tuple[Thing, ...] = ()


def parts(book: Rulebook, start: Position) -> list[Part]:
    """Return the parts of the score of the seat to move."""
    seat = start.seat
    bosses = [_boss(book, seat, lair) for lair in book.lairs]
    return [*bosses, *(_mission(book, seat, key) for key in start.missions), *_lines(book, start)]


def _boss(book: Rulebook, seat: int, lair: Lair) -> Part:
    at, boss = book.lairs.index(lair), local(lair.boss.name)

    def when_fought(measure: Callable[[Fight], float]) -> Measure:
        return lambda it: sum(map(measure, it.parties[seat].fights[at : at + 1]))

    def event(topic: Topic, words: str, happens: Callable[[Fight], float], sign: int = 1) -> Thing:
        return Thing(topic, words, when_fought(happens), sign, lair.season.last_round)

    def tier(strength: int, glory: int) -> Thing:
        words = _(
            "You reach the {glory}-glory tier against the {boss} (strength {n})",
            boss=boss,
            n=strength,
            glory=figure(glory),
        )
        topic = "strength", f"lair {at} tier {strength}"
        return event(topic, words, lambda it: bool(it.tier and it.tier.strength >= strength))

    missed = _("You miss the lair of the {boss} and flee", boss=boss)
    weak = _("You are too weak for the {boss} and flee", boss=boss)
    events = [
        event(("lair", f"lair {at}"), missed, lambda it: not it.found_lair, -1),
        event(("strength", f"lair {at}"), weak, lambda it: it.found_lair and not it.tier, -1),
        *(tier(it.strength, it.glory) for it in lair.season.tiers[1:]),
    ]
    if reward := lair.boss.reward.glory:
        words = _("You win the reward for the {boss}", boss=boss)
        events.append(
            event(("strength", f"lair {at} reward"), words, lambda it: it.rewarded)._replace(raced=True)
        )
    strength = _("Your strength against the {boss}", boss=boss)
    return Part(
        _("the {name}", name=boss),
        when_fought(lambda it: it.glory + it.rewarded * reward),
        event(("strength", f"lair {at} strength"), strength, lambda it: it.strength.total),
        tuple(events),
    )


def _mission(book: Rulebook, seat: int, key: str) -> Part:
    name = _("the mission {mission}", mission=local(book.missions[key].name))

    def glory(position: Position) -> int:
        return dict(position.parties[seat].missions).get(key, 0)

    if book.solo:
        words = _("Your glory from {mission}, which pays less each round,", mission=name)
        return Part(name, glory, Thing(("mission", f"mission {key}"), words, glory))
    won = _("You win {mission}", mission=name)
    event = Thing(("mission", f"mission {key}"), won, lambda it: seat in claimants(it, key), raced=True)
    return Part(name, glory, None, (event,))


def _lines(book: Rulebook, start: Position) -> Iterator[Part]:
    seat = start.seat

    def glory(*lines: str) -> Measure:
        return lambda it: sum(getattr(score(book, it.parties[seat]), line) for line in lines)

    def gem(room: Room) -> Iterator[Thing]:
        letter, bit = (room.gem or "").upper(), 1 << room.index
        subject, words = f"gem {letter}", _("You get gem {gem}", gem=letter)
        yield Thing(("gems", subject), words, lambda it: bool(it.parties[seat].gems_taken & bit))
        words = _("A rival takes gem {gem} first", gem=letter)
        if book.solo:
            if not (thief := doomed_gems(book, start.party, 0).get(room.index)):
                return
            words = _("The {boss} takes gem {gem} first", boss=local(thief.boss.name), gem=letter)

        def lost(position: Position) -> bool:
            return bool(position.gems_gone & ~position.parties[seat].gems_taken & bit)

        yield Thing(("gem-race", subject), words, lost, -1, raced=not book.solo)

    def weakest(level: int) -> Thing:
        words = _("All your heroes reach level {n}", n=level)
        return Thing(("levels", f"heroes {level}"), words, lambda it: min(it.parties[seat].levels) >= level)

    def finished(item: str) -> Thing:
        words = _(
            "You finish the {item} ({n} glory)", item=item_name(book, item), n=book.finished_glory(item)
        )
        at = book.item_index[item]
        return Thing(("items", f"item {item}"), words, lambda it: it.parties[seat].halves[at] == HALVES)

    yield Part(
        _("gems"),
        glory("gems"),
        Thing(("gems", "gems"), _("Your number of gems"), lambda it: it.parties[seat].gems),
        tuple(it for room in set_bits(book.map.gems) for it in gem(book.map.rooms[room])),
    )
    yield Part(
        _("heroes"),
        glory("heroes"),
        Thing(("levels", "heroes"), _("The sum of your heroes' levels"), lambda it: it.parties[seat].health),
        tuple(map(weakest, book.levels.steps)),
    )
    yield Part(
        _("items"),
        glory("items"),
        Thing(("items", "items"), _("Your glory from {source}", source=_("items")), glory("items")),
        tuple(finished(key) for key, item in book.items.items() if item.glory > 0),
    )
    slain = _("Your number of defeated minions")
    yield Part(
        _("minions"),
        glory("minions"),
        Thing(("minions", "minions"), slain, lambda it: it.parties[seat].slain.bit_count()),
    )
    falls = _("Your party falls and needs a resurrection")
    yield Part(
        _("damage"),
        glory("damage", "resurrection"),
        Thing(("damage", "damage"), _("Your damage"), lambda it: it.parties[seat].damage, -1),
        (Thing(("damage", "resurrection"), falls, lambda it: it.parties[seat].resurrected, -1),),
    )
    aim = _("the objective")
    if kept := start.party.objective:
        aim = _("the objective {objective}", objective=local(book.objectives[kept].name))
    objective = Thing(
        ("objective", "objective"), _("Your glory from {source}", source=aim), glory("objective")
    )
    yield Part(aim, objective.of, objective)
    power = Thing(("power", "power"), _("The glory printed on your power"), glory("power"), settled=0)
    yield Part(_("the power"), power.of, power)
