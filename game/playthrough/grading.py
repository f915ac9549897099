"""Grades the decisions of a game whose medals go by accuracy.

Accuracy is the share of all that was at stake in the decisions which they did not give away. Being a share,
it does not grow or shrink with their number, and a move without a choice has nothing at stake.
"""

from collections.abc import Collection

from game.playthrough.playthrough import Verdict
from game.playthrough.records import AnyPlaythrough


def is_graded(game: AnyPlaythrough) -> bool:
    return game.is_person(0) and game.kind.describe(game.setup, game.library).graded


def waiting(game: AnyPlaythrough) -> list[int]:
    """Return the indices of the first seat's own decisions that have no verdict yet."""
    return [at for at, it in enumerate(game.steps) if it.seat == 0 and not it.ordered and it.verdict is None]


def judge(game: AnyPlaythrough, index: int) -> Verdict:
    """Return a decision's verdict. As in a review, it costs only what its continuations bear out."""
    coaching = game.kind.coaching()
    game.coach = game.coach or coaching.make(game.engine)
    view, played = game.engine.view(game.position_after(index), 0), [game.steps[index].move]
    advice = game.coach.judge(view, played)
    why = game.coach.explain(view, played, advice.moves) if advice.cost >= coaching.slight else None
    cost = why.cost if why else 0
    return Verdict(round(1000 * cost), round(1000 * max(cost, advice.stake)))


def judge_the_rest(game: AnyPlaythrough) -> None:
    for index in waiting(game):
        game.give_verdict(index, judge(game, index))


def verdicts(game: AnyPlaythrough) -> dict[int, Verdict]:
    return {at: it.verdict for at, it in enumerate(game.steps) if it.verdict and not it.ordered}


def accuracy(given: Collection[Verdict]) -> int | None:
    """Return the accuracy in whole percent, rounded down, or None if nothing was at stake."""
    stake = sum(it.stake for it in given)
    return 100 * (stake - sum(it.cost for it in given)) // stake if stake else None


def mistakes_below(given: dict[int, Verdict], need: int) -> list[int]:
    """Return the fewest decisions, costliest first, without whose cost the accuracy would be `need`."""
    mended, found = dict(given), []
    for at in sorted(given, key=lambda at: -given[at].cost):
        if (reached := accuracy(mended.values())) is None or reached >= need:
            break
        mended[at] = given[at]._replace(cost=0)
        found.append(at)
    return found
