"""A puzzle as it is written, turned into a position and a goal."""

import re
from typing import NamedTuple

from msgspec.structs import replace

from game.packs.library import Library
from game.packs.problems import Fault, Trail, quoted, unknown
from game.playthrough.library import shipped_library
from game.rules.protocol import IllegalMove, MalformedMove
from game.tensai.rules import beats, moves
from game.tensai.rules.analysis import odds
from game.tensai.rules.engine import TensaiEngine
from game.tensai.rules.kinds import Number, parse_number
from game.tensai.rules.moves import Move, Place
from game.tensai.rules.position import Die, Phase, Position
from game.tensai.rules.schema import PUZZLES, Puzzle
from game.tensai.rules.setup import RecordedOptions, Setup, Side
from game.words import _

MINE, THEIRS = 0, 1  # the sides
FIRST_BEAT = 1

_LINE = re.compile(
    r"(?P<kind>.+?) showing (?P<face>\S+) at (?P<x>\S+) (?P<y>\S+)"
    r"( turned (?P<heading>\S+))? due (?P<due>\S+)( pressure (?P<pressure>\S+))?"
)
_EXAMPLE = "d6 showing 3 at -12.5 40 turned 30 due 2"


class BadPuzzle(Exception):
    def __init__(self, trail: Trail, cause: str) -> None:
        """`trail` leads from the puzzle's own entry to the faulty value."""
        super().__init__(cause)
        self.fault = Fault(trail, cause)


class ReadyPuzzle(NamedTuple):
    """A puzzle that is ready to be searched or played."""

    puzzle: Puzzle
    library: Library
    engine: TensaiEngine
    start: Position
    side: int = MINE  # the solver's, which in a position from a game may be any

    def marked(self, position: Position) -> Die | None:
        return position.die(self.puzzle.die or "")

    def met(self, position: Position, tips: int) -> bool | None:
        """Return whether the goal is reached after so many of the player's tips, or None if undecided."""
        puzzle, marked = self.puzzle, self.marked(position)
        if position.phase is Phase.ATTACK or position.phase is Phase.DEFEND:
            return None
        if puzzle.die and not marked:
            return puzzle.goal != "survive"
        if position.phase is Phase.OVER:
            return position.winners == (self.side,)
        if position.phase is Phase.KEEP:
            return None
        if puzzle.until:
            return True if position.beat > puzzle.until else None
        if puzzle.goal == "encircle" and marked and odds.encircled(self.engine.book, position, marked):
            return True
        return False if tips == puzzle.tips else None


class _WrittenDie(NamedTuple):
    at: Trail
    kind: str
    place: Place
    due: Number
    pressure: Number


def is_shipped(key: str, library: Library) -> bool:
    return library[PUZZLES][key] == shipped_library()[PUZZLES].get(key)


def load_puzzle(key: str, library: Library, names: tuple[str, ...] = ("mine", "theirs")) -> ReadyPuzzle:
    """A shipped puzzle keeps the shipped rules, since a house rule would undo its proof."""
    return set_out(library[PUZZLES][key], shipped_library() if is_shipped(key, library) else library, names)


def set_out(puzzle: Puzzle, library: Library, names: tuple[str, ...] = ("mine", "theirs")) -> ReadyPuzzle:
    """Build a puzzle's position, or raise BadPuzzle. The library must have passed its checks."""
    mine, theirs, blanks = (
        [_read((key, n), text) for n, text in enumerate(getattr(puzzle, key))]
        for key in ("mine", "theirs", "blanks")
    )
    setup = Setup(
        options=RecordedOptions(
            puzzle.table,
            margin=puzzle.margin,
            beat_limit=0,
            obstacles=_kinds(blanks),
            field=puzzle.field,
            encircle=puzzle.encircle,
            field_scale=puzzle.field_scale,
        ),
        players=(
            Side(name=names[MINE], army=_kinds(mine)),
            Side(name=names[THEIRS], bot="expert", army=_kinds(theirs)),
        ),
    )
    for trail, cause in setup.faults(library):
        raise BadPuzzle(_in_puzzle(trail), cause)
    engine = TensaiEngine(setup, library)
    dice = _placed(engine, [*mine, *theirs, *blanks])
    start = Position(Phase.TIP, dice, FIRST_BEAT, MINE if puzzle.lead == "mine" else THEIRS, seat=MINE)
    task = ReadyPuzzle(puzzle, library, engine, start)
    _check_turn(task)
    _check_goal(task)
    return task


def stated_move(task: ReadyPuzzle) -> Move:
    """Return the move that the puzzle calls best, or raise BadPuzzle if it cannot be made."""
    try:
        move = moves.parse(task.puzzle.best)
        task.engine.apply(task.start, move)
    except (MalformedMove, IllegalMove) as bad:
        raise BadPuzzle(("best",), str(bad)) from None
    return move


def _read(at: Trail, text: str) -> _WrittenDie:
    found = _LINE.fullmatch(text + f" due {FIRST_BEAT}" if at[0] == "blanks" else text)
    if not found:
        like = "d6 blank showing 1 at 0 25" if at[0] == "blanks" else _EXAMPLE
        raise BadPuzzle(
            at, _("expected something like {like}, not {text}", like=quoted(like), text=quoted(text))
        )
    try:
        place = moves.parse(f"place ? {found['face']} {found['x']} {found['y']} {found['heading'] or 0}")
    except MalformedMove as bad:
        raise BadPuzzle(at, str(bad)) from None
    assert isinstance(place, Place)
    due, pressure = parse_number(found["due"]), parse_number(found["pressure"] or "0")
    if due is None or due < FIRST_BEAT:
        raise BadPuzzle(
            at, _("'due' is the beat of the die's next tip: 1 for now, or later, such as 3 or 7/6")
        )
    if pressure is None:
        raise BadPuzzle(at, _("expected a number, not {text}", text=quoted(found["pressure"])))
    return _WrittenDie(at, found["kind"], place, due, pressure)


def _kinds(dice: list[_WrittenDie]) -> tuple[str, ...]:
    return tuple(die.kind for die in dice)


def _in_puzzle(trail: Trail) -> Trail:
    """Return where in the puzzle a fault of its set-up is written."""
    match trail:
        case ("players", int(seat), "army", *rest):
            return (("mine", "theirs")[seat], *rest)
        case ("options", "obstacles", *rest):
            return ("blanks", *rest)
    return trail[1:]


def _placed(engine: TensaiEngine, written: list[_WrittenDie]) -> tuple[Die, ...]:
    position = engine.start()
    for piece, die in zip(engine.book.pieces, written, strict=True):
        try:
            position = engine.apply(position, replace(die.place, die=piece.id))[0]
        except IllegalMove as illegal:
            raise BadPuzzle(die.at, str(illegal)) from None
    pairs = zip(position.dice, written, strict=True)
    return tuple(replace(die, due=it.due, pressure=it.pressure) for die, it in pairs)


def _check_turn(task: ReadyPuzzle) -> None:
    book, start = task.engine.book, task.start
    if not any(beats.can_move(book, start, die) for die in start.due(MINE)):
        raise BadPuzzle(("mine",), _("one of these dice must be due on beat 1, and able to tip"))
    for die in start.dice if book.at_once else ():
        if odds.encircled(book, start, die):
            raise BadPuzzle(("encircle",), _("{die} is encircled before any tip", die=die.id))
    if start.lead == THEIRS and start.due(THEIRS):
        raise BadPuzzle(("lead",), _("they have the lead and a die due on beat 1, so it is not your turn"))


def _check_goal(task: ReadyPuzzle) -> None:
    puzzle = task.puzzle
    needed = {
        "die": puzzle.goal != "fall",
        "tips": puzzle.goal != "survive",
        "until": puzzle.goal == "survive",
    }
    for key, wanted in needed.items():
        fields = {"goal": quoted(puzzle.goal), "key": quoted(key)}
        if wanted and not getattr(puzzle, key):
            raise BadPuzzle(("goal",), _("the goal {goal} needs the key {key}", **fields))
        if getattr(puzzle, key) and not wanted:
            raise BadPuzzle((key,), _("the goal {goal} has no use for the key {key}", **fields))
    ids = [die.id for die in task.start.of(MINE if puzzle.goal == "survive" else THEIRS)]
    if puzzle.die and puzzle.die not in ids:
        raise BadPuzzle(("die",), unknown(_("die"), puzzle.die, ids))
    if task.met(task.start, 0):
        raise BadPuzzle(("goal",), _("this goal is reached before any tip"))
