"""Says why a goal does or does not make a puzzle, and what to try instead."""

from game.tensai.making.goals import MOST_FOR_A_PROOF, Proof
from game.tensai.puzzles.solving.search import CLEAR_LEAD
from game.tensai.rules.wording.dice import percentage
from game.words import _


def verdict(proof: Proof) -> str:
    if not proof.chances:
        return _(
            "The proof stops at {n:,} positions, and this needs more. Try fewer tips or an earlier beat.",
            n=MOST_FOR_A_PROOF,
        )
    if len(proof.chances) == 1:
        return _("Only one tip is possible, so there is nothing to decide. Try another position.")
    best, second, *_rest = chances = [chance for _move, chance in proof.chances]
    figures = {"best": percentage(best), "second": percentage(second), "n": percentage(CLEAR_LEAD)}
    if proof.is_puzzle:
        return _(
            "One tip stands out: its chance is {best}%, and that of the next best is {second}%.",
            **figures,
        )
    if not best:
        if proof.goal.aim == "survive":
            return _("No tip saves this die. Try an earlier beat, or another die.")
        return _(
            "No tip reaches this goal. Try more tips, or a die that is nearer to one of yours that is due."
        )
    if chances[-1] == 1:
        if proof.goal.aim == "survive":
            return _("This die is safe whatever you do. Try a later beat, or a die that is in danger.")
        return _("Every tip reaches this goal. Try fewer tips, or another die.")
    return _(
        "No tip stands out. The best has a chance of {best}% and the next of {second}%, but a puzzle needs "
        "a lead of {n} points. Try another die or another goal.",
        **figures,
    )
