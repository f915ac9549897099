"""Follows the result that a seat could expect, and puts each change down to luck, itself or its rivals."""

import itertools
from collections.abc import Callable, Iterable, Sequence
from typing import Any, Literal, NamedTuple

from msgspec.structs import replace

from game.bots.bot_turns import bot_move
from game.bots.coach import Advice, Coach
from game.games import Game
from game.playthrough.playthrough import EventT, Playthrough
from game.playthrough.records import AnyPlaythrough
from game.rules.protocol import MoveT, PositionT
from game.rules.setups import with_players
from game.words import _

Cause = Literal["luck", "decisions", "rivals"]
CAUSES: tuple[Cause, ...] = ("luck", "decisions", "rivals")
# Players see the change over a decision in two parts: its cost, and the coach's revision of its estimate.
Share = Literal["luck", "decisions", "orders", "rivals", "revisions"]
COSTLIEST = 3  # mistakes that a review names
_COSTLY = 10  # times the least cost that is worth a mention


class Stretch(NamedTuple):
    """The moves from number `start` up to `end`, counted from 0, which all have one cause."""

    start: int
    end: int
    cause: Cause
    ordered: bool = False  # a decision that a standing order made


class Decision(NamedTuple):
    """What was played after `start` moves, and what the coach makes of it."""

    start: int
    played: tuple[Any, ...]
    advice: Advice[Any]


Judged = tuple[Stretch, Advice[Any]]  # a decision, and the coach's advice on it


class Appraisal(NamedTuple):
    """What the coach makes of one stretch."""

    stretch: Stretch
    worth: float  # the score or chance to win that the seat can expect after it
    advice: Advice[Any] | None  # for a decision

    @property
    def cost(self) -> float:
        return self.advice.cost if self.advice else 0.0


class Review(NamedTuple):
    """The review of one seat's game: whole, or as far as it has come."""

    start: float
    appraisals: Sequence[Appraisal]

    @property
    def worths(self) -> list[float]:
        return [self.start, *(appraisal.worth for appraisal in self.appraisals)]

    @property
    def changes(self) -> list[float]:
        return [after - before for before, after in itertools.pairwise(self.worths)]

    def part(self, cause: Cause) -> float:
        """Return the sum of the changes with this cause. The three parts add up to the whole change."""
        pairs = zip(self.appraisals, self.changes, strict=True)
        return sum(change for appraisal, change in pairs if appraisal.stretch.cause == cause)

    @property
    def mistakes(self) -> float:
        """What all the decisions cost. The rest of their part is the coach changing its estimate."""
        return sum((it.cost for it in self.appraisals), 0.0)

    @property
    def orders(self) -> float:
        """The part of the mistakes that standing orders made."""
        return sum((it.cost for it in self.appraisals if it.stretch.ordered), 0.0)

    @property
    def chosen(self) -> list[Judged]:
        """The decisions that were the player's own."""
        return [(it.stretch, it.advice) for it in self.appraisals if it.advice and not it.stretch.ordered]

    def shares(self, game: Game) -> dict[Share, float]:
        """Return the shares, rounded as shown. The revisions are what is left, so that all add up."""
        parts: dict[Share, float] = {
            "luck": self.part("luck"),
            "decisions": self.orders - self.mistakes,
            "orders": -self.orders,
            "rivals": self.part("rivals"),
        }
        if not any(it.stretch.ordered for it in self.appraisals):
            del parts["orders"]
        shown = {share: _rounded(game, worth) for share, worth in parts.items()}
        whole = _rounded(game, self.worths[-1]) - _rounded(game, self.start)
        return {**shown, "revisions": whole - sum(shown.values())}

    def costliest(self, game: Game) -> list[Judged]:
        mistakes = [mistake for mistake in self.chosen if mistake[1].cost >= game.coaching().slight]
        return sorted(mistakes, key=lambda mistake: -mistake[1].cost)[:COSTLIEST]

    def best(self, game: AnyPlaythrough) -> Judged | None:
        """Return the decision that cost least, then was furthest ahead of the next best, then was longest."""
        kind = game.kind
        mistakes = [stretch for stretch, _advice in self.costliest(kind)]
        sound = [it for it in self.chosen if it[1].cost < costly(kind) and it[0] not in mistakes]
        sound.sort(key=lambda it: (it[1].cost, -it[1].edge, it[0].start - it[0].end))
        for stretch, advice in sound:
            # A coach may waive the cost of a move that is not its own, as for a side that has fallen.
            judged = advice.cost or advice.moves[:1] == decision(game, stretch, advice).played[:1]
            if judged and len(game.engine.legal(game.position_after(stretch.start))) > 1:
                return stretch, advice
        return None


def share_names() -> dict[Share, str]:
    return {
        "luck": _("Luck"),
        "decisions": _("Own decisions"),
        "orders": _("Standing orders"),
        "rivals": _("Rivals' play"),
        "revisions": _("The coach's changes of estimate"),
    }


def worth_text(game: Game, worth: float, change: bool = False) -> str:
    figure = _rounded(game, worth) * (100 if game.coaching().measure == "chance" else 1)
    text = format(figure + 0.0, "+.1f" if change and figure else ".1f").replace("-", "−")
    return f"{text}%" if game.coaching().measure == "chance" else text


def _rounded(game: Game, worth: float) -> float:
    return round(worth, 3 if game.coaching().measure == "chance" else 1)


def costly(game: Game) -> float:
    """What a decision must cost for the tutor to ask about it."""
    return _COSTLY * game.coaching().slight


def decision(game: AnyPlaythrough, stretch: Stretch, advice: Advice[MoveT]) -> Decision:
    played = tuple(step.move for step in game.steps[stretch.start : stretch.end])
    return Decision(stretch.start, played, advice)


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


def _coach(game: Playthrough[PositionT, MoveT, EventT]) -> Coach[PositionT, MoveT]:
    coach: Coach[PositionT, MoveT] = game.coach or game.kind.coaching().make(game.engine)
    game.coach = coach
    return coach


def hint(game: Playthrough[PositionT, MoveT, EventT]) -> Advice[MoveT]:
    """The coach's advice for the seat to move."""
    return _coach(game).advise(game.engine.view(game.position, game.turn or 0))


def starting_worth(game: AnyPlaythrough, seat: int) -> float:
    return _coach(game).worth(game.start, seat)


def appraise(game: AnyPlaythrough, seat: int, stretch: Stretch) -> Appraisal:
    coach, advice = _coach(game), None
    if stretch.cause == "decisions":
        view = game.engine.view(game.position_after(stretch.start), seat)
        advice = coach.judge(view, [step.move for step in game.steps[stretch.start : stretch.end]])
    return Appraisal(stretch, coach.worth(game.position_after(stretch.end), seat), advice)


def appraise_all(game: AnyPlaythrough, seat: int, some: Sequence[Stretch]) -> list[Appraisal]:
    return [appraise(game, seat, stretch) for stretch in some]


def weigh(game: AnyPlaythrough, last: Sequence[str]) -> Decision:
    """The decision under way, if these moves were to end it."""
    start = decision_start(game)
    played = (*(step.move for step in game.steps[start:]), *map(game.engine.parse, last))
    view = game.engine.view(game.position_after(start), game.turn or 0)
    return Decision(start, played, _coach(game).judge(view, played))


def review_seat(
    game: AnyPlaythrough, seat: int, progress: Callable[[list[Stretch]], Iterable[Stretch]] = iter
) -> Review:
    appraisals = [appraise(game, seat, stretch) for stretch in progress(stretches(game, seat))]
    return Review(starting_worth(game, seat), appraisals)


def has_expert_score(game: AnyPlaythrough) -> bool:
    return game.kind.coaching().same_dice and len(game.names) == 1 and game.result is not None


def expert_score(game: AnyPlaythrough) -> int:
    """Return the expert's score with a finished solo game's cards and dice, seeing each when it comes."""
    expert = with_players(game.setup, [replace(game.setup.players[0], bot="expert")])
    again: AnyPlaythrough = Playthrough(game.kind, expert, game.library, None)
    chances = (step.move for step in game.steps if step.seat is None)
    while (result := again.result) is None:
        again.play(next(chances) if again.turn is None else bot_move(again, 0))
    return result.scores[0]
