"""Finds the dice that are encircled: mortal, touching an enemy, and with no tip or shove.

Screens and bots ask `encircled_by` and `ways_out`. The engine asks `look`, which tests only what has changed.
"""

from collections.abc import Sequence
from itertools import compress
from operator import is_not

from game.tensai.rules.position import Die, Exits, Position
from game.tensai.rules.rulebook import NEUTRAL, Rulebook
from game.tensai.rules.tipping import Landing, enemies_touching, landings, overlap


def encircled_by(book: Rulebook, position: Position, landing: Landing) -> list[Die]:
    """Return the dice that a move would remove at once as encircled, if its fights removed none.

    They may be enemies, friends or the die that moves. They are in the order of their removal, and each is
    where the move leaves it. With `encircle: when-due` there are none.
    """
    dice, lost = landing.applied(position.dice), list[Die]()
    while book.at_once and isinstance(found := look(book, dice, position.fallen, position.exits), Die):
        lost.append(found)
        dice = tuple(die for die in dice if die is not found)
    return lost


def ways_out(book: Rulebook, dice: Sequence[Die], die: Die, fallen: frozenset[int]) -> list[Landing] | None:
    """Return the tips or shoves that a die has, due or not. An empty list means that it is encircled.

    Return None if it cannot be encircled, because it is immortal or touches no enemy.
    """
    return list(landings(book, dice, die, die.due, False)) if at_risk(book, dice, die, fallen) else None


def at_risk(book: Rulebook, dice: Sequence[Die], die: Die, fallen: frozenset[int]) -> bool:
    """Return whether a die is mortal and touches an enemy, and so is encircled if it cannot move."""
    return die.side != NEUTRAL and die.side not in fallen and bool(enemies_touching(book, dice, die))


def look(book: Rulebook, dice: tuple[Die, ...], fallen: frozenset[int], known: Exits) -> Die | Exits:
    """Return the encircled die with the lowest id. If there is none, return the exits that prove it.

    `known` may come from any earlier table. A die is tested only if it has changed since, if an enemy that
    touches it has, or if its exit may have closed.
    """
    if dice is known.dice:
        return known
    if len(dice) == len(known.dice):
        changed = list(compress(dice, map(is_not, dice, known.dice)))
    else:
        before = set(known.dice)
        changed = [die for die in dice if die not in before]
    spots: dict[str, Die | None] = {}
    doubtful: set[str] = set()
    for id, spot in known.spots.items():
        if spot is None:
            doubtful.add(id)
            continue
        for die in changed:
            if die.id == id or overlap(book, spot, die):
                doubtful.add(id)
                break
        else:
            spots[id] = spot
    for die in changed:
        for enemy in enemies_touching(book, dice, die):
            doubtful |= {die.id, enemy.id}
    for die in dice if doubtful else ():
        if die.id in doubtful and die.id not in spots and at_risk(book, dice, die, fallen):
            for way in landings(book, dice, die, die.due, False):
                spots[die.id] = None if way.pushes else way.after
                if not way.pushes:
                    break
            if die.id not in spots:
                return die
    return Exits(dice, spots)
