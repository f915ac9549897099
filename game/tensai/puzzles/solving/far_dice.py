"""Whether a puzzle is decided where its fight is, and not by far-off dice that use up the count of tips."""

from msgspec.structs import replace

from game.tensai.puzzles.solving.position_and_goal import ReadyPuzzle
from game.tensai.puzzles.solving.search import Variation
from game.tensai.rules.analysis import odds

_LONGER = 6  # beats by which a slower line may outlast the best, so that the search has an end


def far_off(task: ReadyPuzzle, line: Variation) -> set[str]:
    """Return the solver's dice that are far from what it attacks, and that its best line has no use for."""
    book, start, first = task.engine.book, task.start, line.turns[0].way.before
    attacks = [
        blow.attack
        for turn in line.turns
        if turn.before.seat == task.side
        for blow in odds.blows(book, *turn)
    ]
    targets = {task.puzzle.die} if task.puzzle.die else {attack.defender for attack in attacks}
    used = {first.id} | {attack.attacker for attack in attacks if attack.defender in targets}
    fight = replace(start, dice=tuple(die for die in start.dice if die.id in targets))
    idle = (die for die in start.of(task.side) if die.id not in used)
    return {die.id for die in idle if not odds.enemy_near(book, fight, die)} if task.puzzle.tips else set()


def resting(task: ReadyPuzzle, line: Variation) -> ReadyPuzzle:
    """Return the same puzzle, except that the far-off dice are not due until well after its best line."""
    far, until = far_off(task, line), line.turns[-1].before.beat + _LONGER
    dice = (replace(die, due=max(die.due, until)) if die.id in far else die for die in task.start.dice)
    return task._replace(start=replace(task.start, dice=tuple(dice)))
