"""Puts the coach to work on a game: for a hint, for one decision, or for a review, piece by piece."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from msgspec.structs import replace

from game.bots.bot_turns import bot_move
from game.coach.protocol import Advice, Coach
from game.coach.review import COSTLIEST, Appraisal, Decision, Review, Stretch, decision_start, stretches
from game.playthrough.playthrough import EventT, Playthrough
from game.playthrough.records import AnyPlaythrough
from game.rules.protocol import MoveT, PositionT
from game.rules.setups import with_players

# These limits keep a review within its time. They count work, so that every machine gives the same review.
MOST_JUDGED = 160  # decisions
_MOST_EXPLAINED = 5  # mistakes that are played on, whether or not they are borne out
_PIECES = 30  # for the graph, however long the game
_JUDGED_AT_ONCE = 20
_MOST_STEPS = _PIECES + MOST_JUDGED // _JUDGED_AT_ONCE + _MOST_EXPLAINED + 1


def coach_of(game: Playthrough[PositionT, MoveT, EventT]) -> Coach[PositionT, MoveT]:
    coach: Coach[PositionT, MoveT] = game.coach or game.kind.coaching().make(game.engine)
    game.coach = coach
    return coach


def view_before(game: Playthrough[PositionT, MoveT, EventT], start: int) -> PositionT:
    """Return what the seat to move could see after so many moves."""
    position = game.position_after(start)
    return game.engine.view(position, game.engine.turn(position) or 0)


def hint(game: Playthrough[PositionT, MoveT, EventT]) -> Advice[MoveT]:
    """The coach's advice for the seat to move."""
    return coach_of(game).advise(view_before(game, len(game.steps)))


def weigh(game: AnyPlaythrough, last: Sequence[str], least: float) -> Decision:
    """Return the decision under way, if these moves were to end it. A cost from `least` up is explained."""
    start = decision_start(game)
    played = (*(step.move for step in game.steps[start:]), *map(game.engine.parse, last))
    advice = coach_of(game).judge(view_before(game, start), played)
    if advice.cost >= least:
        advice = _borne_out(game, start, played, advice) or Advice(played, "")
    return Decision(start, played, advice)


def _borne_out(
    game: AnyPlaythrough, start: int, played: Sequence[Any], advice: Advice[Any]
) -> Advice[Any] | None:
    explanation = coach_of(game).explain(view_before(game, start), played, advice.moves)
    return advice._replace(cost=explanation.cost, explanation=explanation) if explanation else None


def judged(game: AnyPlaythrough, stretch: Stretch) -> Advice[Any]:
    return coach_of(game).judge(view_before(game, stretch.start), stretch.moves(game))


def past_decision(game: AnyPlaythrough, stretch: Stretch, cost: float) -> Decision:
    """Return a decision and its better line, for a second attempt. `cost` is what its review found."""
    return Decision(stretch.start, stretch.moves(game), judged(game, stretch)._replace(cost=cost))


def carry_on(game: AnyPlaythrough, seat: int, review: Review | None) -> Review:
    """Return the review with one more piece of work done: first the graph, and then the mistakes' causes."""
    coach, coaching, whole = coach_of(game), game.kind.coaching(), stretches(game, seat)
    if review is None:
        return Review(coach.worth(game.start, seat), [], coaching.measure == "chance")
    made, decisions = list(review.appraisals), sum(it.cause == "decisions" for it in whole)
    suspects = [it for it in review.chosen if it[1].cost >= coaching.slight and not it[1].explanation]
    if len(shown := review.costliest) == COSTLIEST:
        suspects = [it for it in suspects if it[1].cost > shown[-1][1].cost]
    tried = sum(bool(it.cleared or (it.advice and it.advice.explanation)) for it in made)
    if len(made) < len(whole):
        for stretch in whole[len(made) :][: len(whole) // _PIECES + 1]:
            at_once = stretch.cause == "decisions" and decisions <= MOST_JUDGED
            advice = judged(game, stretch) if at_once else None
            made.append(Appraisal(stretch, coach.worth(game.position_after(stretch.end), seat), advice))
    elif len(review.unjudged) > max(0, decisions - MOST_JUDGED):
        # There is no time for every decision, so those come first after which the estimate fell furthest.
        for index in sorted(review.unjudged, key=review.estimated_changes.__getitem__)[:_JUDGED_AT_ONCE]:
            made[index] = made[index]._replace(advice=judged(game, whole[index]))
    elif suspects and tried < _MOST_EXPLAINED:
        stretch, advice = max(suspects, key=lambda it: it[1].cost)
        advice, index = _borne_out(game, stretch.start, stretch.moves(game), advice), whole.index(stretch)
        made[index] = made[index]._replace(advice=advice, cleared=advice is None)
    else:
        return review._replace(done=True)
    return review._replace(appraisals=made)


def review_seat(game: AnyPlaythrough, seat: int, progress: Callable[[range], Iterable[int]] = iter) -> Review:
    review = carry_on(game, seat, None)
    for _step in progress(range(_MOST_STEPS)):
        if (review := carry_on(game, seat, review)).done:
            break
    return review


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
