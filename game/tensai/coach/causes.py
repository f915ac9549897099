"""Counts how a die is lost in the continuations of two tips, and what makes the two lines part."""

from collections import Counter
from fractions import Fraction
from statistics import mode
from typing import NamedTuple

from msgspec.structs import replace

from game.tensai.coach.continuations import Continuation, Strike
from game.tensai.rules import beats
from game.tensai.rules.analysis import odds
from game.tensai.rules.analysis.forecast import forecast
from game.tensai.rules.fighting import removal_chance
from game.tensai.rules.position import Position
from game.tensai.rules.rulebook import Rulebook
from game.tensai.rules.tipping import Landing, overlap

_LONGEST = 4  # strikes in a chain
_BREVITY = 0.2  # of the difference in a die's fate: what a strike must explain to lengthen a chain
_SOME, _MOST, _NEARLY_ALL = 0.2, 0.5, 0.7
_SAFE = 0.3  # a tip with a lower chance to lose the die is a way to safety
_RISKIER = 0.1
_OBSTACLES = ("in-the-way", "backed", "pushed-in", "pushed-clear", "way-out")
LATER_TIP = "later-tip"  # the die could still have got away, so the fault is not this tip's


class Cause(NamedTuple):
    """The commonest chain of strikes by which a die is lost in one line and not in the other."""

    steps: list[list[Strike]]  # each strike of the chain, as it comes in every continuation that follows it
    shares: tuple[float, float]  # how often the chain removes the die, in that line and in the other
    mechanism: str  # what makes the lines part in most of those continuations, or ""
    parting: Strike  # the strike at which they part
    other: Strike | None  # its like in the other line; if "covered", its chance is the striker's own risk


def cause_of(book: Rulebook, id: str, losing: list[Continuation], other: list[Continuation]) -> Cause | None:
    """Return how a die comes to be lost more often in `losing`, or None if no chain explains most of that."""
    excess = sum(id in it.losses for it in losing) - sum(id in it.losses for it in other)
    for timed in (True, False):  # Failing a chain with fixed beats, the same strikers on any beats will do.
        lines = [[_strikes_on(id, it, timed) for it in line] for line in (losing, other)]
        counts = {
            chain: [sum(bool(_followed(chain, it)) for it in line) for line in lines]
            for chain in _chains(lines[0])
        }
        gains = {it: (n - m) / excess for it, (n, m) in counts.items() if n - m >= _MOST * excess}
        if gains:
            break
    else:
        return None
    chain = max(gains, key=lambda it: gains[it] - _BREVITY * len(it))
    followed = [_followed(chain, it) for it in lines[0]]
    partings = [
        _parting(book, strikes, one, two)
        for strikes, one, two in zip(followed, losing, other, strict=True)
        if strikes and id not in two.losses
    ]
    # Removing the striker first is no reason if the strike also fails to come when it survives.
    if len(rest := [it for it in partings if it[0] != "struck-first"]) > _SOME * len(partings):
        partings = rest
    if not partings:
        return None
    mechanism, count = Counter(it[0] for it in partings).most_common(1)[0]
    parting = mode(it for it in partings if it[0] == mechanism)
    steps = [[it[n] for it in followed if len(it) > n] for n in range(max(map(len, followed)))]
    shares = counts[chain][0] / len(losing), counts[chain][1] / len(losing)
    if book.piece[id].side != losing[0].turns[0][0].seat:
        sure = mechanism and count > _NEARLY_ALL * len(partings) and _foreseeable(steps)
        if mechanism == "out-of-reach" and shares[1] > _SOME:
            return None  # The line played often makes that very attack.
        return Cause(steps, shares, mechanism, *parting[1:]) if sure else None
    agreed = count > _MOST * len(partings) or mechanism == LATER_TIP
    return Cause(steps, shares, mechanism if agreed else "", *parting[1:])


def _foreseeable(steps: list[list[Strike]]) -> bool:
    """Say whether the strikers make at most one tip that is no attack, and the victim at most one tip."""
    tips, quiet = Counter[str](), 0
    for strikes in steps:
        by, made = strikes[0].by, mode(it.tips for it in strikes)
        quiet += max(0, made - tips[by] - 1)
        if quiet > 1 or mode(it.victim_tips for it in strikes) > 1:
            return False
        tips[by] = made
    return True


def _strikes_on(id: str, line: Continuation, timed: bool) -> dict[object, Strike]:
    """Return the strikes on a die that is lost, in order, keyed so that continuations can be compared."""
    found, made = dict[object, Strike](), Counter[str]()
    for it in line.strikes if id in line.losses else ():
        if it.victim == id:
            made[it.by] += 1
            found[it.by, it.encircles, it.beat if timed else made[it.by]] = it
    return found


def _chains(line: list[dict[object, Strike]]) -> list[tuple[object, ...]]:
    """Return the runs of strikes that occur. None leaves out a blow whose pressure it relies on."""
    runs = (
        tuple(strikes)[start : start + length + 1]
        for strikes in line
        for start, strike in enumerate(strikes.values())
        if not (start and strike.pressure)
        for length in range(_LONGEST)
    )
    return list(dict.fromkeys(runs))


def _followed(chain: tuple[object, ...], strikes: dict[object, Strike]) -> list[Strike]:
    """Return the chain's strikes up to the one that removed the die, or none if it was lost otherwise."""
    made = [key for key in strikes if key in chain]
    follows = made and tuple(made) == chain[: len(made)] and made[-1] == list(strikes)[-1]
    return [strikes[key] for key in made] if follows else []


def _parting(
    book: Rulebook, strikes: list[Strike], one: Continuation, two: Continuation
) -> tuple[str, Strike, Strike | None]:
    """Return the first of these strikes of `one` that the tips explain: why, and the strike in each line."""
    made = {(it.by, it.victim, it.beat, it.encircles): it for it in two.strikes}
    (view, first), (_view, rival) = one.turns[0], two.turns[0]
    own = book.piece[strikes[0].victim].side == view.seat
    for strike in strikes:
        same = made.get((strike.by, strike.victim, strike.beat, strike.encircles))
        if same and same.chance >= strike.chance and same.left >= strike.left:
            continue
        turns = [it for it in one.turns[1 : strike.turn] if it[1].before.id == strike.victim]
        if own and turns and _could_flee(book, *turns[-1]):
            why = LATER_TIP
        elif first.before.id != rival.before.id:
            spoilt = _spoilt(book, *((one, rival) if own else (two, first)))
            why = "order" if spoilt and strike.victim != first.before.id else LATER_TIP
        elif same:
            why = "odds" if same.chance < strike.chance and (own or same.left >= strike.left) else "pressure"
        elif not own and strike.by == first.before.id:
            why, same = _why_missed(book, strike, two)
        elif turns and strike.victim == first.before.id:
            why = "cornered"
        else:
            why, same = _why_not_made(book, strike, one, two)
        if not own and strike.by != first.before.id and why != "order":
            # A friend's attack must be stopped by this very tip, and not by the die's next one.
            die = _table_for(strike, two).die(rival.after.id)
            why = why if why in _OBSTACLES and die and die.due == rival.after.due else ""
        if why == "odds" and same and strike.victim == rival.after.id and not turns:
            turned = replace(rival.after, pressure=strike.pressure)
            why = (
                "face" if removal_chance(book, strike.left - strike.pressure, turned) == same.chance else why
            )
        if why or not own:
            return why, strike, same
    return "", strikes[0], None


def _why_missed(book: Rulebook, strike: Strike, played: Continuation) -> tuple[str, Strike | None]:
    """Explain a missed attack of the tipped die by the tips that it really has in the line played."""
    if not strike.turn:
        return "way-out" if strike.encircles else "no-attack", None
    there = _table_for(strike, played)
    turns = [table for table, way in played.turns[1:] if way.before.id == strike.by]
    turns = [table for table in turns if table.beat <= strike.beat] or turns[:1]
    offers = [(chance, it.beat) for it in turns if (chance := _reach(book, it, strike)) is not None]
    chance, beat = max(offers, default=(Fraction(-1), strike.beat))
    # A die that is lost first is a cause of its own, and an attack that was still on offer was not missed.
    if strike.encircles or not there.die(strike.by) or chance >= strike.chance:
        return "", None
    if played.turns[0][1].after.due > strike.beat and _reach(book, there, strike) is not None:
        return "too-slow", None
    return ("odds", strike._replace(chance=chance, beat=beat)) if offers else ("out-of-reach", None)


def _table_for(strike: Strike, line: Continuation) -> Position:
    """Return a line's table when the striker moves on the strike's beat, or else as that beat begins."""
    later = [(table, way) for table, way in line.turns if table.beat >= strike.beat] or line.turns[-1:]
    now = (table for table, way in later if table.beat == strike.beat and way.before.id == strike.by)
    return next(now, later[0][0])


def _why_not_made(
    book: Rulebook, strike: Strike, one: Continuation, two: Continuation
) -> tuple[str, Strike | None]:
    """Explain a strike that is made in `one` and not in `two`, and give the best that was on offer there."""
    there = _table_for(strike, two)
    now = any(table.beat == strike.beat and way.before.id == strike.by for table, way in two.turns)
    chance = _reach(book, there, strike) if now and strike.turn and not strike.encircles else None
    obstacle = _obstacle(book, strike, one, two, there)
    if chance is None or (chance < strike.chance and obstacle in ("in-the-way", "backed")):
        return obstacle, None
    if chance < strike.chance:
        return "odds", strike._replace(chance=chance)
    # A striker that chose otherwise says nothing about the tip, unless the tip made the attack riskier.
    here, way = one.turns[strike.turn]
    if way not in beats.ways(book, there, way.before):
        return "", None
    before, now_risked = (forecast(book, table, way).risk for table in (here, there))
    return "covered" if now_risked > before + _RISKIER else "", strike._replace(chance=now_risked)


def _obstacle(book: Rulebook, strike: Strike, one: Continuation, two: Continuation, there: Position) -> str:
    """Say what the first tips have to do with a strike that `two` cannot make on its table `there`."""
    first, rival, (here, way) = one.turns[0][1], two.turns[0][1], one.turns[strike.turn]
    tipped, die = first.before.id, there.die(first.before.id)
    if strike.by in two.losses and two.losses[strike.by].beat <= strike.beat:
        return "struck-first" if two.losses[strike.by].by == tipped else ""
    if strike.encircles:
        return "way-out" if tipped in (strike.victim, strike.by) or _hems_in(book, strike, one, two) else ""
    if strike.victim == tipped:
        if _reach(book, replace(here, dice=rival.applied(here.dice)), strike) is None:
            return "place"
        return "wait" if die and die.due > rival.after.due else ""
    unmoved = strike.tips == 1 and strike.by, not strike.victim_tips and strike.victim
    pushed = [{after for _before, after in it.pushes if after.id in unmoved} for it in (first, rival)]
    if pushed[0] != pushed[1]:
        return "pushed-in" if pushed[0] else "pushed-clear"
    if die and _blocks(book, tipped, there, way):
        return "in-the-way" if overlap(book, way.after, die) else "backed"
    return "way-out" if _hems_in(book, strike, one, two) else ""


def _hems_in(book: Rulebook, strike: Strike, one: Continuation, two: Continuation) -> bool:
    """Say whether the tipped die stands in the way of a tip that the victim has in the other line."""
    tipped = one.turns[0][1].before.id
    here, there = (
        next((table for table, way in line.turns[1:] if way.before.id == strike.victim), None)
        for line in (one._replace(turns=one.turns[: strike.turn]), two)
    )
    last, closing = one.turns[strike.turn]
    here = here or (replace(last, dice=closing.applied(last.dice)) if strike.encircles else None)
    there = there or two.turns[min(strike.turn, len(two.turns) - 1)][0]
    die = there.die(strike.victim)
    ways = odds.next_ways(book, there.dice, die, there.fallen) if die else []
    return bool(here and any(_blocks(book, tipped, here, way) for way in ways))


def _blocks(book: Rulebook, wall: str, table: Position, way: Landing) -> bool:
    """Say whether a die could make this tip on a table, but for the die `wall`."""
    if not (die := table.die(way.before.id)):
        return False
    rest = [it for it in table.dice if it.id != wall]
    ends = [
        {(it.after.x, it.after.y) for it in odds.next_ways(book, dice, die, table.fallen)}
        for dice in (rest, table.dice)
    ]
    return (way.after.x, way.after.y) in ends[0] - ends[1]


def _reach(book: Rulebook, table: Position, strike: Strike) -> Fraction | None:
    """Return the best chance that the striker has against the victim on a table, if it can attack it."""
    die = table.die(strike.by)
    blows = (
        it for way in (beats.ways(book, table, die) if die else ()) for it in odds.blows(book, table, way)
    )
    return max((it.chance for it in blows if it.defender.id == strike.victim), default=None)


def _could_flee(book: Rulebook, table: Position, made: Landing) -> bool:
    return any(forecast(book, table, way).risk < _SAFE for way in beats.ways(book, table, made.before))


def _spoilt(book: Rulebook, played: Continuation, best: Landing) -> bool:
    """Say whether the better tip, which is another die's, is no longer the same when that die moves."""
    then = next((table for table, way in played.turns if way.before.id == best.before.id), None)
    if not then or best not in beats.ways(book, then, best.before):
        return True
    return odds.blows(book, then, best) != odds.blows(book, played.turns[0][0], best)
