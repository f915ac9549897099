"""A review follows what a seat could expect, and puts each change down to luck, itself or its rivals."""

import itertools
from collections.abc import Sequence
from typing import Any, Literal, NamedTuple

from game.coach.protocol import Advice, Finding
from game.games import Game
from game.playthrough.records import AnyPlaythrough
from game.rules.protocol import MoveT
from game.words import _

Cause = Literal["luck", "decisions", "rivals"]
CAUSES: tuple[Cause, ...] = ("luck", "decisions", "rivals")
Share = Literal["luck", "decisions", "orders", "rivals"]
COSTLIEST = 3  # mistakes that a review names
NOTABLE_CHANCE = 0.03  # a smaller loss of the chance to win gets no card, and a smaller lead no praise
_COSTLY = 10  # times the least cost that is worth a mention
_OPEN = 0.35, 0.65  # between these chances to win, a game can still go either way


class Stretch(NamedTuple):
    """The moves from number `start` up to `end`, counted from 0, which all have one cause."""

    start: int
    end: int
    cause: Cause
    ordered: bool = False  # a decision that a standing order made

    def moves(self, game: AnyPlaythrough) -> tuple[Any, ...]:
        return tuple(step.move for step in game.steps[self.start : self.end])


class Decision(NamedTuple):
    """What was played after `start` moves, and what the coach makes of it."""

    start: int
    played: tuple[Any, ...]
    advice: Advice[Any]


Judged = tuple[Stretch, Advice[Any]]  # a decision, and the coach's advice on it


class Appraisal(NamedTuple):
    """What the coach makes of one stretch."""

    stretch: Stretch
    worth: float  # the coach's estimate of the score or chance to win that the seat can expect after it
    advice: Advice[Any] | None  # for a decision, unless it is cleared or has not been judged
    cleared: bool = False  # it seemed a mistake, but its continuations did not bear that out

    @property
    def cost(self) -> float:
        return self.advice.cost if self.advice else 0.0


class Review(NamedTuple):
    """The review of one seat's game: whole, or as far as it has come."""

    start: float
    appraisals: Sequence[Appraisal]
    is_chance: bool = False  # its worths lie between 0 and 1
    done: bool = False

    @property
    def end(self) -> float:
        return self.appraisals[-1].worth if self.appraisals else self.start

    @property
    def estimated_changes(self) -> list[float]:
        estimates = (self.start, *(it.worth for it in self.appraisals))
        return [after - before for before, after in itertools.pairwise(estimates)]

    @property
    def worths(self) -> list[float]:
        """The graph, before each stretch and after the last. Over a decision it falls by exactly the cost.

        The estimates before and after a decision seldom differ by just that. Working back from the end, the
        stretches of luck and of rivals take up the difference, each by no more than its own size.
        """
        line, pieces = [self.end], list(zip(self.appraisals, self.estimated_changes, strict=True))
        while pieces:
            appraisal, change = pieces.pop()
            if appraisal.stretch.cause == "decisions":
                line.append(line[-1] + appraisal.cost)
                continue
            off = line[-1] - appraisal.worth
            before = line[-1] - change - max(-abs(change), min(abs(change), off))
            if self.is_chance:
                own = itertools.takewhile(lambda it: it[0].stretch.cause == "decisions", reversed(pieces))
                before = max(0.0, min(before, 1 - sum(it.cost for it, _change in own)))
            line.append(before if pieces else self.start)
        return line[::-1]

    @property
    def changes(self) -> list[float]:
        return [after - before for before, after in itertools.pairwise(self.worths)]

    def part(self, cause: Cause) -> float:
        """Sum the graph's changes with this cause. The three parts add up to the whole change."""
        pairs = zip(self.appraisals, self.changes, strict=True)
        return sum(change for appraisal, change in pairs if appraisal.stretch.cause == cause)

    @property
    def mistakes(self) -> float:
        """What all the decisions cost."""
        return sum((it.cost for it in self.appraisals), 0.0)

    @property
    def orders(self) -> float:
        """The part of the mistakes that standing orders made."""
        return sum((it.cost for it in self.appraisals if it.stretch.ordered), 0.0)

    @property
    def margin(self) -> float:
        """The margin of error: how much the graph's luck and rivals' play had to take up in all."""
        pairs = zip(self.appraisals, self.estimated_changes, strict=True)
        return abs(self.mistakes + sum(change for it, change in pairs if it.stretch.cause == "decisions"))

    @property
    def chosen(self) -> list[Judged]:
        """The decisions that were the player's own."""
        return [(it.stretch, it.advice) for it in self.appraisals if it.advice and not it.stretch.ordered]

    @property
    def unjudged(self) -> list[int]:
        """The indices of the decisions that the coach has not judged, as in a very long game."""
        return [
            index
            for index, it in enumerate(self.appraisals)
            if it.stretch.cause == "decisions" and not (it.advice or it.cleared)
        ]

    @property
    def shares(self) -> dict[Share, float]:
        parts: dict[Share, float] = {
            "luck": self.part("luck"),
            "decisions": self.orders - self.mistakes,
            "orders": -self.orders,
            "rivals": self.part("rivals"),
        }
        if not any(it.stretch.ordered for it in self.appraisals):
            del parts["orders"]
        return parts

    @property
    def borne_out(self) -> list[Judged]:
        """The notable mistakes that their continuations have borne out, the costliest first."""
        least = NOTABLE_CHANCE if self.is_chance else 0
        shown = (it for it in self.chosen if it[1].explanation and it[1].cost >= least)
        return sorted(shown, key=lambda it: -it[1].cost)

    @property
    def costliest(self) -> list[Judged]:
        """The mistakes that get a card: the costliest of those whose cause can be told."""
        return [it for it in self.borne_out if it[1].findings][:COSTLIEST]

    @property
    def causes(self) -> list[Finding]:
        """The weightiest finding of each of the costliest mistakes."""
        return [advice.findings[0] for _stretch, advice in self.costliest]

    @property
    def turning_point(self) -> Stretch | None:
        """Where a graph of the chance to win turns: its largest step towards the end that is never undone.

        What a step covers while the game is still open counts first, since a last blow decides nothing.
        """
        line = self.worths if self.end >= self.worths[0] else [1 - worth for worth in self.worths]
        low, high = _OPEN

        def size(index: int) -> tuple[float, float]:
            before, after = line[index], min(line[index + 1 :])
            return max(0.0, min(after, high) - max(before, low)), after - before

        steps = [index for index in range(1, len(self.appraisals)) if size(index)[1] > 0]  # 0 is the set-up.
        return self.appraisals[max(steps, key=size)].stretch if steps else None

    def best(self, game: AnyPlaythrough) -> Judged | None:
        """Return the decision that cost least, then led the next best by most, then mattered most.

        One that the coach can give a reason for comes before any other.
        """
        sound = [it for it in self.chosen if it[1].cost < costly(game.kind) and not it[1].explanation]
        sound.sort(
            key=lambda it: (not it[1].reason, it[1].cost, -it[1].edge, -it[1].stake, it[0].start - it[0].end)
        )
        for stretch, advice in sound:
            # A coach may waive the cost of a move that is not its own, as for a side that has fallen.
            judged = advice.cost or advice.moves[:1] == stretch.moves(game)[:1]
            own = judged and not game.may_be_coached(stretch.start)
            if own and len(game.engine.legal(game.position_after(stretch.start))) > 1:
                return stretch, advice
        return None


def share_names() -> dict[Share, str]:
    return {
        "luck": _("Luck"),
        "decisions": _("Own decisions"),
        "orders": _("Standing orders"),
        "rivals": _("Rivals' play"),
    }


def worth_text(game: Game, worth: float, change: bool = False) -> str:
    is_chance = game.coaching().measure == "chance"
    figure = round(worth * (100 if is_chance else 1), 1)
    text = format(figure + 0.0, "+.1f" if change and figure else ".1f").replace("-", "−")
    return f"{text}%" if is_chance else text


def costly(game: Game) -> float:
    """What a decision must cost for the tutor to ask about it."""
    return _COSTLY * game.coaching().slight


def decision(game: AnyPlaythrough, stretch: Stretch, advice: Advice[MoveT]) -> Decision:
    return Decision(stretch.start, stretch.moves(game), advice)


def decision_start(game: AnyPlaythrough) -> int:
    """The number of moves made before the decision that is now under way."""
    start, seat, turn_end = len(game.steps), game.turn, game.kind.turn_end
    while turn_end is not None and start and game.steps[start - 1].seat == seat:
        if game.steps[start - 1].move == turn_end:
            break
        start -= 1
    return start


def usual_seat(game: AnyPlaythrough) -> int:
    return next(filter(game.is_person, range(len(game.names))), 0)


def stretches(game: AnyPlaythrough, seat: int) -> list[Stretch]:
    turn_end = game.kind.turn_end
    found: list[Stretch] = []
    for index, step in enumerate(game.steps):
        cause: Cause = "luck" if step.seat is None else "decisions" if step.seat == seat else "rivals"
        # Ending a turn is no choice, and what it brings to light is what the rivals did.
        if len(game.names) > 1 and cause == "decisions" and step.move == turn_end:
            cause = "rivals"
        if found and found[-1].cause == cause and (turn_end is not None or cause != "decisions"):
            found[-1] = found[-1]._replace(end=index + 1)
        else:
            found.append(Stretch(index, index + 1, cause, cause == "decisions" and step.ordered))
    return found
