"""A planned line of play. It is a value that knows only the engine, so it cannot tell how dice will fall."""

import math
from dataclasses import dataclass, field, replace
from fractions import Fraction
from typing import NamedTuple

from game.tensai.rules import beats, fighting
from game.tensai.rules.analysis import odds, orders
from game.tensai.rules.analysis.odds import Blow
from game.tensai.rules.encirclement import encircled_by
from game.tensai.rules.engine import TensaiEngine
from game.tensai.rules.events import Defended, Event, Moved, Removed, Struck
from game.tensai.rules.moves import Drift, Move, Roll, degrees
from game.tensai.rules.position import Die, Phase, Position
from game.tensai.rules.tipping import Landing

_MOST_SKIPPED = 400  # moves that one `skip_to` adds; a die that stays hemmed in would never come up


class PlannedStep(NamedTuple):
    """A move, or else one of the two ends of a fight."""

    before: Position
    after: Position
    events: tuple[Event, ...]
    move: Move | None = None
    blow: Blow | None = None
    removes: bool = False
    skipped: bool = False  # whether `skip_to` chose it, and not the player
    joined: bool = False  # whether it is taken back together with the step before

    @property
    def chance(self) -> Fraction:
        if self.blow is None:
            return Fraction(1)
        return self.blow.chance if self.removes else 1 - self.blow.chance

    @property
    def moved(self) -> Moved | None:
        return next((event for event in self.events if isinstance(event, Moved)), None)


@dataclass(frozen=True)
class Line:
    engine: TensaiEngine = field(compare=False)
    start: Position
    steps: tuple[PlannedStep, ...] = ()

    @property
    def position(self) -> Position:
        return self.steps[-1].after if self.steps else self.start

    @property
    def tips(self) -> list[PlannedStep]:
        """The steps in which a die tips, leaps or drifts."""
        return [step for step in self.steps if step.moved]

    @property
    def chance(self) -> Fraction:
        """The chance that every fight ends as planned, if all the moves are made as planned."""
        return Fraction(math.prod(step.chance for step in self.steps))

    @property
    def removed(self) -> list[Die]:
        return [it.die for step in self.steps for it in step.events if isinstance(it, Removed)]

    def combined_chances(self) -> dict[str, Fraction]:
        """Return, for each die that is attacked more than once, the chance that some attack removes it."""
        survivals: dict[str, list[Fraction]] = {}
        for blow in filter(None, (step.blow for step in self.steps)):
            survivals.setdefault(blow.defender.id, []).append(1 - blow.chance)
        return {id: Fraction(1 - math.prod(each)) for id, each in survivals.items() if len(each) > 1}

    @property
    def fight(self) -> Blow | None:
        """The attack whose end is to be chosen now."""
        if self.position.phase is not Phase.ATTACK:
            return None
        attack, defender = self.position.attacks[0], self.engine.defender(self.position)
        return Blow(attack, defender, fighting.removal_chance(self.engine.book, attack.value, defender))

    @property
    def due(self) -> list[Die]:
        """The dice of which one is to tip now."""
        return beats.free_to_move(self.engine.book, self.position)

    @property
    def drifts(self) -> dict[Drift, Landing]:
        """The ways in which an obstacle may drift now. The player supposes one, as for an enemy's tip."""
        position = self.position
        obstacle = position.die((position.drifting or ("",))[0]) if position.phase is Phase.DRIFT else None
        ways = beats.ways(self.engine.book, position, obstacle) if obstacle else []
        return {Drift(way.after.id, degrees(way.direction)): way for way in ways}

    def then(self, move: Move, skipped: bool = False, joined: bool = False) -> "Line":
        """Add a tip, a leap, a drift or the choice of an immortal. Raises IllegalMove as a game would."""
        after, happened = self.engine.apply(self.position, move)
        step = PlannedStep(self.position, after, tuple(happened), move, skipped=skipped, joined=joined)
        return self._adding(step)

    def settled(self, removes: bool, joined: bool = False) -> "Line":
        """Add an end of the current fight, by giving the engine the rolls that favour that end most."""
        blow = self.fight
        assert blow is not None
        faces = sorted(blow.defender.kind.faces, reverse=not removes)
        after, happened = self.engine.apply(self.position, Roll(faces[0]))
        if after.phase is Phase.DEFEND:
            after, more = self.engine.apply(after, Roll(faces[-1]))
            happened += more
        told = tuple(it for it in happened if not isinstance(it, Struck | Defended))
        return self._adding(PlannedStep(self.position, after, told, None, blow, removes, joined=joined))

    def skip_to(self, id: str) -> "Line":
        """Let the dice that move before this one hold their ground. Stop at a fight that is forced."""
        line = self
        for _ in range(_MOST_SKIPPED):
            if not line.position.die(id) or line.has_reached(id):
                break
            if (move := line._quiet_move()) is None:
                break
            line = line.then(move, skipped=True, joined=line is not self)
        return line

    def has_reached(self, id: str) -> bool:
        """Say whether it is this die's turn, even if it is hemmed in."""
        position = self.position
        return position.phase is Phase.TIP and any(die.id == id for die in position.due(position.seat))

    def first(self, steps: int) -> "Line":
        return replace(self, steps=self.steps[:steps])

    def back(self) -> "Line":
        """Return the line without the player's last choice, and what followed from it."""
        return self.first(max((index for index, step in enumerate(self.steps) if not step.joined), default=0))

    def rest_from(self, position: Position) -> "Line | None":
        """Return what is left of the line, if a game has followed it to a tip of the side that planned it."""
        if position.phase is Phase.TIP and position.seat == self.start.seat:
            for index, step in enumerate(self.steps):
                if step.before == position:
                    return Line(self.engine, position, self.steps[index:])
        return None

    def _adding(self, step: PlannedStep) -> "Line":
        """A fight that can end in only one way is not asked about."""
        line = replace(self, steps=(*self.steps, step))
        blow = line.fight
        return line.settled(bool(blow.chance), joined=True) if blow and blow.chance in (0, 1) else line

    def _quiet_move(self) -> Move | None:
        """Return a tip that holds its ground, or else the one that does the least harm."""
        book, position, due = self.engine.book, self.position, self.due
        for die in due:
            if way := orders.obey(self.engine, position, die, orders.Order("hold", (die.x, die.y))):
                return way.move

        def harm(way: Landing) -> tuple[int, Fraction, Fraction]:
            removal = odds.any_removal_chance(odds.blows(book, position, way))
            risk = odds.loss_chance(odds.dangers_after(book, position, way))
            return len(encircled_by(book, position, way)), removal, risk

        ways = [way for die in due for way in beats.ways(book, position, die)]
        return min(ways, key=harm).move if ways else next(iter(self.drifts), None)
