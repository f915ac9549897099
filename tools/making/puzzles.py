"""Finds Tensai puzzles in games between bots, and writes content/tensai/puzzles.yaml.

A shipped puzzle that passes the tests in puzzle_point.py is kept as it is, because players' stars belong to
its position. For each goal that a theme still lacks, `normal` bots play seeded games, and each position is
cut down to the dice near a due one. The first that passes the same tests, has a chance of at least 40% and
needs all its tips is kept. It never gets an earlier puzzle's id, because old files of progress go by id.

The puzzles are sorted by an estimate of difficulty. That grows with the length of the solution, the size of
the search, long odds and subtler themes, and if the best tip attacks nothing or another attack looks better.
"""

import argparse
import math
import random
import zlib
from collections import Counter
from collections.abc import Iterator, Sequence
from fractions import Fraction
from pathlib import Path
from typing import NamedTuple

from msgspec import to_builtins
from msgspec.structs import replace

from game.folders import CONTENT
from game.playthrough.library import shipped_library
from game.rules.players import Player
from game.tensai.bots.normal import NormalBot
from game.tensai.new_game import tensai_setup
from game.tensai.puzzles.solving.checks import prove
from game.tensai.puzzles.solving.position_and_goal import FIRST_BEAT, MINE, BadPuzzle, ReadyPuzzle, set_out
from game.tensai.puzzles.solving.search import Search, TooLarge, Turn, is_clear
from game.tensai.puzzles.solving.themes import Solution
from game.tensai.rules import beats
from game.tensai.rules.analysis import odds
from game.tensai.rules.engine import TensaiEngine
from game.tensai.rules.kinds import int_if_whole
from game.tensai.rules.position import Die, Phase, Position
from game.tensai.rules.rulebook import NEUTRAL, Rulebook
from game.tensai.rules.schema import MOST_TIPS, PUZZLES, Aim, Options, Puzzle, Theme
from game.tensai.rules.tipping import Block, near, try_tip
from tools.making.puzzle_point import is_plain_shove, margin_decides, why_pointless

# The puzzles wanted for each theme: a goal and its number of tips, or for `survive` its last beat.
WANTED: dict[Theme, str] = {
    "margin": "fall 1, remove 1, remove 1, remove 2, fall 1, remove 2",
    "counterattack": "fall 1, fall 1, remove 1, remove 2, fall 2",
    "pressure": "remove 1, remove 2, fall 2, remove 2, remove 3, remove 3",
    "pushing": "encircle 1, survive 2, remove 2, remove 2, fall 2",
    "timing": "remove 2, fall 2, remove 2, remove 3, remove 3, fall 2",
    "lead": "remove 2, fall 2, survive 3, remove 3, remove 3",
    "encirclement": "encircle 1, encircle 1, encircle 2, encircle 1, encircle 1",
    "doubled": "remove 1, remove 2, survive 3, remove 3",
    "brass": "remove 1, remove 1, remove 2, fall 1",
    "blank": "remove 2, remove 1, remove 2, fall 2",
    "fraction": "remove 2, remove 3, fall 3, remove 4",
    "plush": "encircle 2, encircle 1, encircle 1, encircle 2",
    "small": "remove 1, survive 3, remove 2, fall 2",
    "large": "remove 1, survive 3, remove 2, fall 2",
}
_ARMY = ("d4", "d4", "d6", "d6", "d6", "d6", "d8", "d8", "d12", "d20", "d20")
_SPECIAL: dict[Theme, tuple[str, ...]] = {
    "doubled": ("d6 doubled", "d6 doubled", "d4 doubled"),
    "brass": ("d6 brass", "d6 brass", "d4 brass", "d4 brass", "d4 brass"),
    "fraction": ("d6 fraction",),
    "plush": ("d6 plush",),
    "small": ("d6 small", "d6 small", "d8 small"),
    "large": ("d6 large", "d6 large", "d8 large"),
}
_TABLES: dict[Theme, float] = {"plush": 290, "brass": 185, "encirclement": 185}
_STEADY = 5  # dice on each side, enough that one loss does not end the game
# The most positions searched, by number of tips, so that the tests can prove every puzzle in seconds.
_LIMITS = {1: 300, 2: 600, 3: 1500, 4: 3000}
_LIKELY, _DEEPER = Fraction(2, 5), Fraction(1, 10)
_GAMES = 150  # the most games played for one theme


class Found(NamedTuple):
    puzzle: Puzzle
    difficulty: float


def mine(theme: Theme, goals: Sequence[str], seed: int = 0) -> Iterator[Found]:
    """Yield a puzzle for each goal, such as "remove 2", that a seeded series of games has one for."""
    wanted, chance = list(goals), random.Random(f"{theme} {seed}")
    for _game in range(_GAMES):
        if wanted and (found := next(_in_one_game(theme, sorted(set(wanted)), chance), None)):
            wanted.remove(_goal(found.puzzle))
            yield found


def _goal(puzzle: Puzzle) -> str:
    return f"{puzzle.goal} {puzzle.tips or puzzle.until}"


def _in_one_game(theme: Theme, goals: Sequence[str], chance: random.Random) -> Iterator[Found]:
    for book, position in _positions(theme, chance):
        for die in position.due(position.seat):
            for aim, length in map(str.split, goals if _promising(theme, book, position, die) else ()):
                for puzzle in _candidates(book, position, die, aim, int(length)):  # type: ignore[arg-type]
                    if found := _tried(replace(puzzle, theme=theme)):
                        yield found


def _positions(theme: Theme, chance: random.Random) -> Iterator[tuple[Rulebook, Position]]:
    """Play one game, and yield each position in which a side tips on a whole beat."""
    library, special = shipped_library(), _SPECIAL.get(theme, ())
    blanks = ("d6 blank",) * 4 if theme == "blank" else ()
    field = None if theme in _TABLES else chance.choice((None, None, None, "dice-box", "tea-tray"))
    options = Options(_TABLES.get(theme, 210), "mixed", beat_limit=24, obstacles=blanks, field=field)
    army = (*special, *_ARMY[len(special) :])
    engine = TensaiEngine(tensai_setup(library, [Player(name="")] * 2, [army] * 2, options), library)
    bot, position = NormalBot(engine), engine.start()
    while position.phase is not Phase.OVER:
        if position.phase is Phase.TIP:
            if position.beat % 1 == 0:
                yield engine.book, position
            position = engine.land(position, bot.pick(position, chance))[0]
        else:
            position = engine.apply(position, engine.draw(position, chance))[0]


def _promising(theme: Theme, book: Rulebook, position: Position, die: Die) -> bool:
    """Test cheaply whether a die could start a puzzle of this theme, which avoids most searches."""
    if not odds.enemy_near(book, position, die):
        return False
    tips = [try_tip(book, position.dice, die, tip, position.beat) for tip in die.rest.tips]
    ways = beats.ways(book, position, die)
    if theme == "brass":
        return all(isinstance(tip, Block) for tip in tips) and any(map(is_plain_shove, ways))
    if theme == "margin":
        blows = [blow for way in ways for blow in odds.blows(book, position, way)]
        return margin_decides(blows, blows)
    if theme == "counterattack":
        return any(blow.attack.counter for way in ways for blow in odds.blows(book, position, way))
    if theme == "pushing":
        return any(not isinstance(tip, Block) and tip.pushes for tip in tips)
    if theme in ("blank", "plush"):
        return any(theme in other.kind.traits for other in (die, *near(position.dice, die, 20)))
    return theme in die.kind.traits or theme not in _SPECIAL


def _candidates(book: Rulebook, position: Position, die: Die, aim: Aim, length: int) -> Iterator[Puzzle]:
    """Yield candidate puzzles made of the dice around a due die, plus a few that are not due for long."""

    def nearest(side: int) -> list[Die]:
        return sorted(position.of(side), key=lambda it: math.dist((it.x, it.y), (die.x, die.y)) - it.reach)

    def kept(side: int) -> list[Die]:
        dice = nearest(side)
        if aim == "fall":
            return dice[: 2 if length == 1 else 3]
        close = 3 if aim == "encircle" or die.kind.shoves else 2
        return [*dice[:close], *sorted(dice[close:], key=lambda it: -it.due)[: _STEADY - close]]

    def lines(dice: list[Die]) -> tuple[str, ...]:
        return tuple(_line(it, position) for it in dice)

    own, theirs = kept(die.side), kept(1 - die.side)
    if len(own) != len(theirs):
        return
    options, leads = book.options, position.lead == die.side
    puzzle = Puzzle(aim, "", lines(own), lines(theirs), lead="mine" if leads else "theirs")
    puzzle = replace(puzzle, encircle="at-once")
    puzzle = replace(puzzle, blanks=lines(nearest(NEUTRAL)[:1]))
    puzzle = replace(puzzle, field=options.field) if options.field else replace(puzzle, table=options.table)
    if aim == "fall":
        yield replace(puzzle, tips=length)
    elif aim == "survive":
        yield replace(puzzle, until=length, die="a1")
    else:
        for number, enemy in enumerate(theirs[:2], 1):
            if near([enemy], die, 14 * length) and (
                aim == "remove" or _ways(book, position, enemy) <= length
            ):
                yield replace(puzzle, tips=length, die=f"b{number}")


def _ways(book: Rulebook, position: Position, die: Die) -> int:
    return len(odds.next_ways(book, position.dice, die, position.fallen))


def _line(die: Die, position: Position) -> str:
    line = f"{die.kind.text} showing {die.face} at {round(die.x, 2):g} {round(die.y, 2):g}"
    line += f" turned {round(die.heading, 1):g}"
    if die.side != NEUTRAL:
        line += f" due {int_if_whole(die.due - position.beat + FIRST_BEAT)}"
    return line + (f" pressure {int_if_whole(die.pressure)}" if die.pressure else "")


def _tried(puzzle: Puzzle) -> Found | None:
    try:
        task = set_out(puzzle, shipped_library())
        return (
            _judged(task)
            if 3 <= len(task.engine.landings(task.start)) <= 9 or puzzle.theme == "brass"
            else None
        )
    except (BadPuzzle, TooLarge):
        return None


def _judged(task: ReadyPuzzle) -> Found | None:
    puzzle, start, book = task.puzzle, task.start, task.engine.book
    search = Search(task, _LIMITS[puzzle.tips or 2])
    choices = search.choices(start)
    best = choices[0]
    if not is_clear(choices) or best.chance < _LIKELY or (best.way.before.id != "a1" and puzzle.until):
        return None
    solution = Solution(search, choices)
    own = [turn for turn in solution.line.turns if turn.before.seat == MINE]
    idle = [turn for turn in solution.line.turns if not odds.enemy_near(book, turn.before, turn.way.before)]
    if len(own) != (puzzle.tips or min(len(own), MOST_TIPS)) or len(idle) > (len(own) > 2):
        return None
    if not _is_plain(task, own, solution) or why_pointless(task, _LIMITS[MOST_TIPS]):
        return None
    if puzzle.tips and puzzle.tips > 1:  # Each tip must be needed.
        shorter = Search(task._replace(puzzle=replace(puzzle, tips=puzzle.tips - 1))).choices(start)
        if best.chance - shorter[0].chance < _DEEPER:
            return None
    at_once = [odds.any_removal_chance(odds.blows(book, start, choice.way)) for choice in choices]
    if len(own) > 2 and 0 < at_once[0] == max(at_once):  # A long puzzle should not be solved by greed.
        return None
    return Found(replace(puzzle, best=str(best.way.move)), _difficulty(task))


def _difficulty(task: ReadyPuzzle) -> float:
    puzzle, start, search = task.puzzle, task.start, Search(task)
    choices = search.choices(start)
    best, visited = choices[0], search.visited
    depth = sum(1 if turn.before.seat == MINE else 1 / 3 for turn in search.line(start, best.way).turns)
    at_once = [odds.any_removal_chance(odds.blows(task.engine.book, start, it.way)) for it in choices]
    subtlety = min(list(WANTED).index(puzzle.theme or "margin"), len(WANTED) // 2) / 8
    subtlety += 0.7 * (puzzle.goal == "encircle")
    surprise = 0.5 * (max(at_once) > at_once[0]) + 0.8 * (not at_once[0]) + float(1 - best.chance)
    return depth + surprise + subtlety + math.log10(visited) / 2 + len(start.dice) / 40


def _is_plain(task: ReadyPuzzle, own: list[Turn], solution: Solution) -> bool:
    """Return whether the due dice have different names, and the line shown explains the puzzle's chance."""
    due, puzzle = task.start.due(MINE), task.puzzle
    if len({(die.kind, die.face) for die in due}) < len(due):
        return False
    if puzzle.goal in ("survive", "encircle"):
        return solution.line.met
    blows = [blow for turn in own for blow in odds.blows(task.engine.book, *turn)]
    aimed = [blow for blow in blows if puzzle.die in (None, blow.defender.id)]
    return odds.any_removal_chance(aimed) >= solution.best.chance - _DEEPER


def as_pack(found: dict[str, Found]) -> str:
    heading = "# Written by `python -m tools.making.puzzles`, in the order of estimated difficulty."
    lines = ["format: 1", "", heading, "puzzles:"]
    for key, (puzzle, _rank) in sorted(found.items(), key=lambda pair: pair[1].difficulty):
        keys = to_builtins(puzzle)
        lines.append(f"  {key}:")
        lines += [f"    {name}: {value}" for name, value in keys.items() if not isinstance(value, tuple)]
        for name in filter(keys.get, ("mine", "theirs", "blanks")):
            lines += [f"    {name}:", *(f"      - {die}" for die in keys[name])]
    return "\n".join(lines) + "\n"


def _kept() -> dict[str, Found]:
    """Return the shipped puzzles that have a point, and say what is wrong with each of the others."""
    kept, library = {}, shipped_library()
    for key, puzzle in library[PUZZLES].items():
        try:
            task = set_out(puzzle, library)
            prove(task)
            fault = why_pointless(task)
        except BadPuzzle as bad:
            fault = str(bad)
        except TooLarge:
            fault = "its point is too large to prove"
        if fault:
            print(f"{key} is dropped: {fault}", flush=True)
        else:
            kept[key] = Found(puzzle, _difficulty(task))
    return kept


def _missing(theme: Theme, found: dict[str, Found]) -> list[str]:
    """Return the wanted goals that would bring a theme up to its number of puzzles."""
    wanted = WANTED[theme].split(", ")
    held = [_goal(it) for it, _rank in found.values() if it.theme == theme]
    return list((Counter(wanted) - Counter(held)).elements())[: max(0, len(wanted) - len(held))]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, default=CONTENT / "tensai" / "puzzles.yaml")
    parser.add_argument("--seed", type=int, default=0, help="another number searches other games")
    arguments, found = parser.parse_args(), _kept()
    arguments.out.write_text(as_pack(found), encoding="utf-8")
    for theme in sorted(WANTED, key=lambda it: -len(_missing(it, found))):
        for one in mine(theme, _missing(theme, found), arguments.seed):
            # The first format of progress goes by id, so a dropped puzzle's id is never used again.
            key = f"{theme}-{zlib.crc32(repr(one.puzzle.mine).encode()) % 16**4:04x}"
            found[key] = one
            print(f"{key} is new: {_goal(one.puzzle)}, difficulty {one.difficulty:.1f}", flush=True)
            arguments.out.write_text(as_pack(found), encoding="utf-8")  # Mining is slow, and may be stopped.
        for goal in _missing(theme, found):
            print(f"{theme}, {goal}: not found; try another --seed", flush=True)


if __name__ == "__main__":
    main()
