"""Whether a proved puzzle has a point. This asks more of a shipped puzzle than `check` does of a pack's."""

from fractions import Fraction

from msgspec.structs import replace

from game.tensai.puzzles.solving.far_dice import far_off, resting
from game.tensai.puzzles.solving.position_and_goal import MINE, ReadyPuzzle
from game.tensai.puzzles.solving.search import CLEAR_LEAD, MOST_POSITIONS, Choice, Search, is_clear
from game.tensai.puzzles.solving.themes import Solution
from game.tensai.rules import beats
from game.tensai.rules.analysis import odds
from game.tensai.rules.analysis.odds import Blow
from game.tensai.rules.position import Die, Position
from game.tensai.rules.rulebook import NEUTRAL
from game.tensai.rules.tipping import Landing


def why_pointless(task: ReadyPuzzle, limit: int = MOST_POSITIONS) -> str | None:
    """Return what is wrong with a proved puzzle, or None if it has a point. May raise TooLarge."""
    search, theme = Search(task), task.puzzle.theme or "margin"
    choices = search.choices(task.start)
    solution = Solution(search, choices)
    far = far_off(task, solution.line)
    if any(turn.way.before.id in far for turn in solution.line.turns):
        return "a far-off die uses up one of the solution's tips"
    if any(it.cause == "encircled" for removed in solution.line.removed for it in removed):
        return "the solution encircles a die that the puzzle is not about"
    calm = Search(resting(task, solution.line), limit)
    left = calm.choices(calm.task.start)
    if left[0].way.move != choices[0].way.move or not is_clear(left):
        return "the trap is only a far-off die that uses up the count"
    if solution.shows("encirclement") != (task.puzzle.goal == "encircle"):
        return "the goal does not say whether the solution encircles"
    if not (
        solution.shows(theme) and Solution(calm, left).shows(theme) and _is_seen(task, solution, choices)
    ):
        return "the theme is not what the solver sees"
    return None


def _is_seen(task: ReadyPuzzle, solution: Solution, choices: list[Choice]) -> bool:
    """Some themes can be true of a tip without showing on the table, or without deciding anything."""
    match task.puzzle.theme:
        case "margin":
            best, second = (odds.blows(task.engine.book, task.start, it.way) for it in choices[:2])
            return margin_decides([it for it in best if task.puzzle.die in (None, it.defender.id)], second)
        case "counterattack":
            return solution.best.chance - _without_counterattacks(task, solution.best) >= CLEAR_LEAD
        case "pressure":  # A die survives by where it goes, whatever its attacks are worth.
            return task.puzzle.goal != "survive"
        case "brass":
            return is_plain_shove(solution.best.way)
        case "plush":  # As a mere target it is like any other d6.
            return "plush" in solution.best.way.before.kind.traits or solution.shows("encirclement")
        case "blank":
            dice = [(task.start, die) for die in task.start.due(MINE)]
            dice += [(turn.before, turn.way.before) for turn in solution.line.turns]
            return any(_blank_is_in_the_way(task, *it) for it in dice)
    return True


def margin_decides(better: list[Blow], worse: list[Blow]) -> bool:
    """Whether a `worse` attack hits the same die at least as often, yet removes it far less often."""
    return any(
        other.defender.id == blow.defender.id
        and odds.decisive_rolls(other)[0] >= odds.decisive_rolls(blow)[0]
        and blow.chance - other.chance >= CLEAR_LEAD
        for blow in better
        for other in worse
    )


def is_plain_shove(way: Landing) -> bool:
    """Whether a tip moves a friend or several dice. Shoving one enemy looks like any push."""
    return len(way.pushes) > 1 or any(die.side == way.before.side for die, _to in way.pushes)


def _without_counterattacks(task: ReadyPuzzle, best: Choice) -> Fraction:
    """Return the best tip's chance if it attacked only the dice that it ends up touching."""
    after = task.engine.land(task.start, best.way)[0]
    after.attacks = tuple(it for it in after.attacks if not it.counter)
    beats.advance(task.engine.book, after, [])
    return Search(task).chance_from(after, 1)


def _blank_is_in_the_way(task: ReadyPuzzle, position: Position, die: Die) -> bool:
    bare = replace(position, dice=tuple(it for it in position.dice if it.side != NEUTRAL))
    return len(beats.ways(task.engine.book, bare, die)) > len(beats.ways(task.engine.book, position, die))
