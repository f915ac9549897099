"""Plain players who do what the advice of each of Tensai's battles says, to show what it is worth."""

import random
from collections.abc import Callable
from fractions import Fraction

from msgspec.structs import replace

from game.tensai.bots.normal import NormalBot
from game.tensai.rules import beats
from game.tensai.rules.analysis import odds, orders
from game.tensai.rules.analysis.forecast import with_follow_up
from game.tensai.rules.engine import TensaiEngine
from game.tensai.rules.moves import Move
from game.tensai.rules.position import Phase, Position
from game.tensai.rules.rulebook import Rulebook
from game.tensai.rules.tipping import Landing

OPENING = 2  # the beats in which the advice is followed

Lesson = Callable[[Rulebook, Position, Landing], bool]  # says whether a tip follows the advice


def _chance(book: Rulebook, position: Position, way: Landing) -> Fraction:
    return odds.any_removal_chance(odds.blows(book, position, way))


def _after(position: Position, way: Landing) -> Position:
    return replace(position, dice=way.applied(position.dice))


def _likeliest_blow(book: Rulebook, position: Position, way: Landing) -> bool:
    chances = (_chance(book, position, it) for it in beats.ways(book, position, way.before))
    return 0 < _chance(book, position, way) == max(chances)


def _strikes_the_slow(book: Rulebook, position: Position, way: Landing) -> bool:
    blows = odds.blows(book, position, way)
    return bool(blows) and all(not it.attack.counter and it.defender.due > way.after.due for it in blows)


def _doubled_among_several(book: Rulebook, position: Position, way: Landing) -> bool:
    return way.after.kind.value_times > 1 and len(odds.blows(book, position, way)) > 1


def _strikes_as_it_leaves(book: Rulebook, position: Position, way: Landing) -> bool:
    blows = odds.blows(book, position, way)
    return any(it.chance for it in blows) and all(it.attack.counter for it in blows)


def _saves_a_friend(book: Rulebook, position: Position, way: Landing) -> bool:
    friends = (die for die in position.of(0) if die.id != way.before.id)
    threats = {it.enemy.id for die in friends for it in odds.dangers_while_waiting(book, position, die)}
    return any(it.chance and it.defender.id in threats for it in odds.blows(book, position, way))


def _shuts_in_the_giant(book: Rulebook, position: Position, way: Landing) -> bool:
    if not (giant := position.die("b1")):
        return False
    return len(beats.ways(book, _after(position, way), giant)) < len(beats.ways(book, position, giant))


def _shoves_a_row(_book: Rulebook, _position: Position, way: Landing) -> bool:
    return way.before.kind.shoves and sum(die.side != 0 for die, _pushed in way.pushes) > 1


def _strikes_the_smallest(book: Rulebook, position: Position, way: Landing) -> bool:
    counts = beats.standing(book, position)
    blows = odds.blows(book, position, way)
    return any(it.chance and counts[it.defender.side] == min(counts.values()) for it in blows)


def _coin_stays_close(book: Rulebook, position: Position, way: Landing) -> bool:
    return len(way.after.kind.faces) == 2 and any(
        not it.attack.counter for it in odds.blows(book, position, way)
    )


def _jabs_for_a_friend(book: Rulebook, position: Position, way: Landing) -> bool:
    after = _after(position, way)
    return any(
        threat.enemy.side == 0 and threat.enemy.id != way.after.id
        for blow in odds.blows(book, position, way)
        for threat in odds.dangers(book, after, blow.defender)
    )


def _keeps_out_of_reach(book: Rulebook, position: Position, way: Landing) -> bool:
    after = _after(position, way)
    return not any(odds.dangers_while_waiting(book, after, die) for die in after.of(0))


LESSONS: dict[str, Lesson] = {
    "first-blows": _likeliest_blow,
    "slow-tea": _strikes_the_slow,
    "old-stones": _doubled_among_several,
    "the-pass": _strikes_as_it_leaves,
    "the-rabble": _saves_a_friend,
    "plush-giant": _shuts_in_the_giant,
    "brass-cannon": _shoves_a_row,
    "three-corners": _strikes_the_smallest,
    "wandering-blanks": _coin_stays_close,
    "fox-in-the-moss": _jabs_for_a_friend,
    "last-grain": _likeliest_blow,
    "the-summit": _keeps_out_of_reach,
}


class Pupil:
    """Plays as `normal` does, but in the opening only among the tips that follow the advice, if any do."""

    def __init__(self, engine: TensaiEngine, lesson: Lesson) -> None:
        self._book, self._normal, self._lesson = engine.book, NormalBot(engine), lesson

    def choose(self, view: Position, generator: random.Random) -> Move:
        options = self._normal.options(view) if view.phase is Phase.TIP and view.beat <= OPENING else []
        if heeding := [it for it in options if self._lesson(self._book, view, it[0])]:
            return max(heeding, key=lambda option: option[1].total)[0].move
        return self._normal.choose(view, generator)


class Beginner:
    """Follows the first battle's advice and knows nothing else: the best chance shown, or Advance all."""

    def __init__(self, engine: TensaiEngine) -> None:
        self._engine = engine

    def choose(self, view: Position, generator: random.Random) -> Move:
        ways = self._engine.landings(view)
        generator.shuffle(ways)
        shown = ((with_follow_up(self._engine, view, way).chance, way) for way in ways)
        figure, best = max(shown, key=lambda pair: pair[0])
        if not figure:
            best = orders.obey(self._engine, view, best.before, orders.ADVANCE) or best
        return best.move


def pupil(engine: TensaiEngine, battle: str) -> Beginner | Pupil:
    return Beginner(engine) if battle == "first-blows" else Pupil(engine, LESSONS[battle])
