"""The features: numbers that describe a standing side, which the evaluator weighs and adds up."""

import functools
import math
from typing import NamedTuple

from game.tensai.bots.reach import Reach, quickness
from game.tensai.bots.threats import Outlook, outlooks
from game.tensai.rules import beats
from game.tensai.rules.position import Position
from game.tensai.rules.rulebook import Rulebook
from game.tensai.rules.setup import falls


class Features(NamedTuple):
    dice: float  # the logarithm of the number of its dice
    footing: float  # the logarithm of its chance of outlasting the smallest rival, if removals were random
    slipping: float  # the change in `footing` that the coming attacks are expected to make
    brink: float  # 1 if one more loss would make it fall
    brink_risk: float
    ahead: float  # above 0 if it has the most dice, and rising as the beat limit nears
    closing_risk: float
    # The rest are sums over its dice, scaled by how much one die matters to it. See `Outlook`.
    # Those named "soon" count for more the sooner the die is due, and "near" the nearer an enemy is.
    risk: float
    risk_soon: float
    risk_quick: float
    exposed: float
    hunted: float
    hunted_soon: float
    encircled: float
    gain: float
    gain_soon: float
    hunting: float
    hunting_soon: float
    prospect: float
    prospect_soon: float
    prospect_near: float
    cornered: float
    cornered_soon: float
    waiting: float
    waiting_near: float
    quick: float
    sturdy: float
    sturdy_near: float
    doubled: float
    near: float
    outnumbered: float
    outlying: float
    outlying_near: float


_SUMS = len(Features._fields) - Features._fields.index("risk")


def features(book: Rulebook, reach: Reach, position: Position) -> dict[int, Features]:
    """Return the features of each standing side, in a position in which a side is to tip."""
    counts, table = beats.standing(book, position), outlooks(book, reach, position)
    sums = {side: _sums(book, position, [it for it in table if it.die.side == side]) for side in counts}
    limit = book.options.beat_limit
    closing = 4 / (4 + max(0.0, float(limit - position.beat))) if limit else 0.0
    outlasting, found = _outlasting(book), {}
    for side, count in counts.items():
        others = {other: n for other, n in counts.items() if other != side}
        rival = min(others, key=others.__getitem__)
        least, risk = others[rival], sums[side][0]
        now, after_loss = outlasting[count, least], outlasting[count - 1, least]
        coming = outlasting.between(count - 0.8 * risk, least - 0.8 * sums[rival][0])
        stake = (now - after_loss) / (now * (1 - now)) if len(counts) == 2 else 4 / count
        brink = float(falls(count - 1, [least], book.rules))
        found[side] = Features(
            math.log(count),
            math.log(now),
            math.log(coming / now),
            brink,
            brink * risk,
            closing * (count > max(others.values())),
            closing * risk,
            *[stake * figure for figure in sums[side]],
        )
    return found


def _sums(book: Rulebook, position: Position, own: list[Outlook]) -> list[float]:
    rows, beat, area = [(0.0,) * _SUMS], position.beat, book.radius**2
    for it in own:
        die, near, survival = it.die, it.nearness, it.survival
        wait, crowd = float(die.due - beat), min(1.0, it.enemies)
        soon, waiting, risk = 3 / (3 + wait), min(wait, 20) / 10, 1 - survival
        # These are relative to an average die, so that their sums do not also count the dice.
        quick, sturdy = quickness(die.kind) - 0.55, min(float(die.kind.faces[-1]), 20) / 10 - 0.85
        hunted, hunting = it.hunted * survival, it.hunting * survival
        gain = max(it.gains) * survival if it.gains else 0.0
        prospect, cornered = it.prospect * survival, it.cornered * survival
        outlying = (die.x * die.x + die.y * die.y) / area
        rows.append(
            (
                risk,
                risk * soon,
                risk * quick,
                it.exposed * survival,
                hunted,
                hunted * soon,
                survival if it.steps and it.steps.encircled else 0.0,
                gain,
                gain * soon,
                hunting * survival,
                hunting * soon,
                prospect,
                prospect * soon,
                prospect * near,
                cornered,
                cornered * soon,
                waiting - 0.35,
                waiting * near,
                quick,
                sturdy,
                sturdy * crowd * survival,
                die.kind.value_times - 1,
                near,
                crowd * it.enemies,
                outlying - 0.25,
                outlying * near,
            )
        )
    return [math.fsum(column) for column in zip(*rows, strict=True)]


class _Outlasting(dict[tuple[int, int], float]):
    """The chance of outlasting a rival, by (own dice, rival's dice).

    It is never 0 or 1, to keep odds finite.
    """

    def __init__(self, book: Rulebook) -> None:
        self._rules = book.rules

    def __missing__(self, counts: tuple[int, int]) -> float:
        own, rival = counts
        lost, won = falls(own, [rival], self._rules), falls(rival, [own], self._rules)
        if lost or won:
            self[counts] = 0.5 if own == rival else 0.02 if own < rival else 0.98
        else:
            self[counts] = (self[own - 1, rival] + self[own, rival - 1]) / 2
        return self[counts]

    def between(self, own: float, rival: float) -> float:
        (a, over_a), (b, over_b) = ((math.floor(count), count % 1) for count in (own, rival))
        low = self[a, b] * (1 - over_a) + self[a + 1, b] * over_a
        high = self[a, b + 1] * (1 - over_a) + self[a + 1, b + 1] * over_a
        return low * (1 - over_b) + high * over_b


_outlasting = functools.lru_cache(maxsize=4)(_Outlasting)
