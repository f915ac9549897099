"""What can be wrong with puzzles: in how they are written, and in what they claim."""

from collections.abc import Callable, Collection, Iterator

from game.packs.library import Library
from game.packs.problems import Fault, quoted
from game.playthrough.library import shipped_library
from game.tensai.puzzles.solving.position_and_goal import (
    BadPuzzle,
    ReadyPuzzle,
    is_shipped,
    load_puzzle,
    stated_move,
)
from game.tensai.puzzles.solving.search import (
    CLEAR_LEAD,
    LONGEST_LINE,
    MOST_POSITIONS,
    Search,
    TooLarge,
    is_clear,
)
from game.tensai.puzzles.solving.themes import Solution
from game.tensai.rules import checks
from game.tensai.rules.schema import PUZZLES, SECTIONS
from game.tensai.rules.wording.dice import percentage
from game.words import _


def set_up_faults(library: Library) -> Iterator[Fault]:
    """Yield a fault for each pack's puzzle that cannot be set out. This is quick enough for each start."""
    keys = _from_packs(library)
    # Dice are built only from sound definitions; any others have been reported already.
    whole = all(
        len(library.ids(name)) == len(library.section(name)) for name in SECTIONS if name != "puzzles"
    )
    if keys and whole and not any(checks.faults(library)):
        yield from _faults(keys, library, stated_move)


def solution_faults(library: Library) -> Iterator[Fault]:
    """Return the faults that a search finds in the packs' puzzles, or with no pack in the shipped ones."""
    keys = _from_packs(library) if library.beyond(shipped_library()) else library[PUZZLES]
    return _faults(keys, library, prove)


def prove(task: ReadyPuzzle) -> None:
    """Raise BadPuzzle unless the stated move is the best by far and the solution shows the theme."""
    stated, search, theme = stated_move(task), Search(task), task.puzzle.theme
    try:
        choices = search.choices(task.start)
        if len(choices) == 1:
            raise BadPuzzle(("best",), _("there is no other move, so nothing to decide"))
        if choices[0].way.move != stated or not is_clear(choices):
            chances = {str(choice.way.move): percentage(choice.chance) for choice in choices}
            rival = next(move for move in chances if move != str(stated))
            cause = _(
                "this has a chance of {chance}%, and {rival} of {other}%; it must lead by {n} points",
                chance=chances.get(str(stated), 0),
                rival=quoted(rival),
                other=chances[rival],
                n=percentage(CLEAR_LEAD),
            )
            raise BadPuzzle(("best",), cause)
        if theme and not Solution(search, choices).shows(theme):
            raise BadPuzzle(("theme",), _("the solution does not turn on {theme}", theme=quoted(theme)))
    except TooLarge:
        raise BadPuzzle((), too_large()) from None


def too_large() -> str:
    return _(
        "the search stops at {n:,} positions or {moves} moves ahead; use fewer tips or fewer dice",
        n=MOST_POSITIONS,
        moves=LONGEST_LINE,
    )


def _from_packs(library: Library) -> list[str]:
    return [key for key in library[PUZZLES] if not is_shipped(key, library)]


def _faults(
    keys: Collection[str], library: Library, test: Callable[[ReadyPuzzle], object]
) -> Iterator[Fault]:
    for key, _puzzle in library.checking(PUZZLES, keys):
        try:
            test(load_puzzle(key, library))
        except BadPuzzle as bad:
            yield Fault(("puzzles", key, *bad.fault.trail), bad.fault.cause)
