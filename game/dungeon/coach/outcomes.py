"""Divides a party's glory into parts, and names what can go wrong within each."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from game.coach.protocol import Topic
from game.dungeon.rules.bosses import doomed_gems
from game.dungeon.rules.map import Room, set_bits
from game.dungeon.rules.position import Fight, Party, Position
from game.dungeon.rules.rounds import claimants
from game.dungeon.rules.rulebook import HALVES, Lair, Rulebook
from game.dungeon.rules.schema import Count
from game.dungeon.rules.score import score
from game.dungeon.rules.wording.cards import item_name
from game.words import _, figure, local

Measure = Callable[[Position], float]


class Mishap(NamedTuple):
    topic: Topic
    words: str  # a clause
    of: Measure  # 1 if it has happened
    settled: int | None = None  # the round that settles it, if that is not the last
    raced: bool = False  # whether it turns on what the rivals do


class Amount(NamedTuple):
    topic: Topic
    words: Callable[[str], str]  # from the figure, as in "3.5 gems"
    of: Measure
    sign: int = 1  # -1 if less of it is better


class Part(NamedTuple):
    """A part of the score. A party's parts add up to its glory."""

    kind: str
    glory: Measure
    amount: Amount | None  # what is counted to give the glory
    mishaps: tuple[Mishap, ...] = ()
    lair: Lair | None = None
    goal: tuple[str, Count] | None = None  # the name of a mission or an objective, and what it counts


def parts(book: Rulebook, start: Position) -> list[Part]:
    """Return the parts of the score of the seat to move. No two of their topics have the same subject."""
    seat = start.seat
    bosses = [_boss(book, seat, lair) for lair in book.lairs]
    return [*bosses, *(_mission(book, seat, key) for key in start.missions), *_lines(book, start)]


def gem_letter(room: Room) -> str:
    return (room.gem or "").upper()


def _glory_from(topic: Topic, source: str, glory: Measure) -> Amount:
    return Amount(topic, lambda n: _("{n} glory from {source}", n=n, source=source), glory)


def _boss(book: Rulebook, seat: int, lair: Lair) -> Part:
    at, boss, reward = book.lairs.index(lair), local(lair.boss.name), lair.boss.reward.glory

    def when_fought(measure: Callable[[Fight], float]) -> Measure:
        return lambda it: sum(map(measure, it.parties[seat].fights[at : at + 1]))

    def mishap(topic: Topic, words: str, happens: Callable[[Fight], float]) -> Mishap:
        return Mishap(topic, words, when_fought(happens), lair.season.last_round)

    def tier(strength: int, glory: int) -> Mishap:
        words = _(
            "You fall short of strength {n}, the {boss}'s {glory}-glory tier,",
            boss=boss,
            n=strength,
            glory=figure(glory),
        )
        return mishap(
            ("strength", f"lair {at} tier {strength}"), words, lambda it: it.strength.total < strength
        )

    missed = _("You miss the lair of the {boss} and flee", boss=boss)
    weak = _("You are too weak for the {boss} and flee", boss=boss)
    mishaps = [
        mishap(("lair", f"lair {at}"), missed, lambda it: not it.found_lair),
        mishap(("strength", f"lair {at} weak"), weak, lambda it: it.found_lair and not it.tier),
        *(tier(it.strength, it.glory) for it in lair.season.tiers[1:]),
    ]
    if reward and book.seats == 2:  # With more seats, not every rival is played on.
        words = _("You miss the strongest party's reward for the {boss}", boss=boss)
        mishaps.append(
            mishap(("strength", f"lair {at} reward"), words, lambda it: not it.rewarded)._replace(raced=True)
        )
    glory = when_fought(lambda it: it.glory + it.rewarded * reward)
    amount = _glory_from(("strength", f"lair {at} glory"), _("the {name}", name=boss), glory)
    return Part("boss", glory, amount, tuple(mishaps), lair)


def _mission(book: Rulebook, seat: int, key: str) -> Part:
    name = _("the mission {mission}", mission=local(book.missions[key].name))
    topic, goal = ("mission", f"mission {key}"), (name, book.missions[key].count)

    def glory(position: Position) -> int:
        return dict(position.parties[seat].missions).get(key, 0)

    if book.solo:
        return Part("goal", glory, _glory_from(topic, name, glory), goal=goal)
    words = _("You miss {mission}", mission=name)
    lost = Mishap(topic, words, lambda it: seat not in claimants(it, key), raced=True)
    return Part("goal", glory, None, (lost,), goal=goal)


def _lines(book: Rulebook, start: Position) -> Iterator[Part]:
    seat = start.seat

    def own(measure: Callable[[Party], float]) -> Measure:
        return lambda it: measure(it.parties[seat])

    def glory(*lines: str) -> Measure:
        return own(lambda it: sum(getattr(score(book, it), line) for line in lines))

    def gem(room: Room) -> Iterator[Mishap]:
        letter, bit = gem_letter(room), 1 << room.index
        thief = doomed_gems(book, start.party, 0).get(room.index)

        def lost(position: Position) -> bool:
            return bool(position.gems_gone & ~position.parties[seat].gems_taken & bit)

        topic = "gem-race", f"gem {letter} lost"
        if thief:
            words = _("The {boss} takes gem {gem} first", boss=local(thief.boss.name), gem=letter)
            yield Mishap(topic, words, lost, thief.season.last_round)
        elif not book.solo:
            yield Mishap(
                topic, _("That risks gem {gem}: a rival takes it first", gem=letter), lost, raced=True
            )
        words = _("You go without gem {gem}", gem=letter)
        yield Mishap(("gems", f"gem {letter}"), words, own(lambda it: not it.gems_taken & bit))

    def unfinished(item: str) -> Mishap:
        words, at = _("The {item} stays unfinished", item=item_name(book, item)), book.item_index[item]
        return Mishap(("items", f"item {item}"), words, own(lambda it: it.halves[at] < HALVES))

    gems = Amount(("gems", "gems"), lambda n: _("a gem count of {n}", n=n), own(lambda it: it.gems))
    rooms = [book.map.rooms[room] for room in set_bits(book.map.gems)]
    yield Part("gems", glory("gems"), gems, tuple(it for room in rooms for it in gem(room)))
    yield Part("heroes", glory("heroes"), _glory_from(("levels", "heroes"), _("heroes"), glory("heroes")))
    items = _glory_from(("items", "items"), _("items"), glory("items"))
    yield Part("items", items.of, items, tuple(map(unfinished, book.items)))
    slain = own(lambda it: it.slain.bit_count())
    minions = Amount(("minions", "minions"), lambda n: _("{n} minions defeated", n=n), slain)
    yield Part("minions", glory("minions"), minions)
    damage = Amount(("damage", "damage"), lambda n: _("{n} damage", n=n), own(lambda it: it.damage), -1)
    falls = _("Damage reaches your health and forces a resurrection")
    fallen = Mishap(("damage", "resurrection"), falls, own(lambda it: it.resurrected))
    yield Part("damage", glory("damage", "resurrection"), damage, (fallen,))
    aim, goal = _("the objective"), None
    if kept := start.party.objective:
        aim = _("the objective {objective}", objective=local(book.objectives[kept].name))
        goal = aim, book.objectives[kept].count
    objective = _glory_from(("objective", "objective"), aim, glory("objective"))
    yield Part("goal", objective.of, objective, goal=goal)
    yield Part("power", glory("power"), _glory_from(("power", "power"), _("the power"), glory("power")))
