"""Tests whether a puzzle's solution really shows its theme."""

from collections.abc import Callable
from fractions import Fraction

from msgspec.structs import replace

from game.tensai.puzzles.solving.position_and_goal import MINE, THEIRS
from game.tensai.puzzles.solving.search import CLEAR_LEAD, Choice, Search, is_clear
from game.tensai.rules import fighting
from game.tensai.rules.analysis import odds
from game.tensai.rules.analysis.odds import Blow
from game.tensai.rules.kinds import kind_of
from game.tensai.rules.position import Die, Position
from game.tensai.rules.rulebook import NEUTRAL, Rulebook
from game.tensai.rules.schema import Theme
from game.tensai.rules.tipping import Block, Landing, try_tip

_LEAST_PRESSURE_GAIN = Fraction(1, 10)  # what pressure must add to an attack's chance


def is_shove(book: Rulebook, position: Position, way: Landing) -> bool:
    return bool(
        way.tip and isinstance(try_tip(book, position.dice, way.before, way.tip, position.beat), Block)
    )


class Solution:
    """A puzzle's best first move and its line, to be asked about themes."""

    def __init__(self, search: Search, choices: list[Choice]) -> None:
        self._search, self._task, self._book = search, search.task, search.task.engine.book
        self._start, (self.best, *self._others) = search.task.start, choices
        self._mover = self.best.way.before
        self.line = search.line(self._start, self.best.way)

    def shows(self, theme: Theme) -> bool:
        mover, way = self._mover, self.best.way
        tests: dict[Theme, Callable[[], bool]] = {
            "margin": self._widens_margin,
            "counterattack": lambda: any(blow.attack.counter for blow in self._blows(self._start, way)),
            "pressure": self._uses_pressure,
            "pushing": self._needs_push,
            "timing": self._fails_a_beat_later,
            "lead": lambda: self._fails(replace(self._start, lead=THEIRS - (self._start.lead or 0)), way),
            "encirclement": self._encircles,
            "doubled": lambda: mover.kind.value_times > 1 and self._fails_without("doubled"),
            "brass": self._shoves,
            "blank": self._needs_blanks,
            "fraction": self._strikes_between_beats,
            "plush": lambda: any(die and "plush" in die.kind.traits for die in (mover, self._marked)),
            "small": lambda: self._fails_without("small"),
            "large": lambda: self._fails_without("large"),
        }
        return tests[theme]()

    @property
    def _marked(self) -> Die | None:
        return self._task.marked(self._start)

    def _blows(self, position: Position, way: Landing) -> list[Blow]:
        """Return the attacks of a move that could remove a die which the goal is about."""
        wanted = self._task.puzzle.die if self._task.puzzle.goal == "remove" else None
        blows = odds.blows(self._book, position, way)
        return [blow for blow in blows if blow.chance and wanted in (None, blow.defender.id)]

    def _own_blows(self) -> list[tuple[Position, Blow]]:
        turns = (turn for turn in self.line.turns if turn.before.seat == MINE)
        return [(turn.before, blow) for turn in turns for blow in self._blows(*turn)]

    def _fails(self, position: Position, way: Landing) -> bool:
        return self.best.chance - self._search.chance(position, way) >= CLEAR_LEAD

    def _widens_margin(self) -> bool:
        """Whether another tip attacks the same die and hits at least as often, but by a narrower margin."""
        return any(
            other.defender.id == blow.defender.id
            and odds.decisive_rolls(other)[0] >= odds.decisive_rolls(blow)[0]
            and odds.decisive_rolls(other)[1] < odds.decisive_rolls(blow)[1]
            for blow in self._blows(self._start, self.best.way)
            for choice in self._others
            for other in odds.blows(self._book, self._start, choice.way)
        )

    def _uses_pressure(self) -> bool:
        return any(
            blow.chance
            - fighting.removal_chance(self._book, blow.attack.value, replace(blow.defender, pressure=0))
            >= _LEAST_PRESSURE_GAIN
            for _before, blow in self._own_blows()
        )

    def _needs_push(self) -> bool:
        way = self.best.way
        return bool(way.pushes) and not self._shoves() and self._fails(self._start, way._replace(pushes=()))

    def _shoves(self) -> bool:
        return is_shove(self._book, self._start, self.best.way)

    def _fails_a_beat_later(self) -> bool:
        way = self.best.way
        return self._fails(self._start, way._replace(after=replace(way.after, due=way.after.due + 1)))

    def _encircles(self) -> bool:
        """Whether the line ends with the marked die encircled."""
        if self._task.puzzle.goal not in ("encircle", "remove") or not self.line.met:
            return False
        marked = self._task.marked(self.line.end)
        return bool(marked and odds.encircled(self._book, self.line.end, marked))

    def _fails_without(self, trait: str) -> bool:
        """Whether the same tip would fail for a die that lacked this trait."""
        mover, face = self._mover, self.best.way.after.face
        if trait not in mover.kind.traits:
            return False
        kind = kind_of(
            " ".join(word for word in mover.kind.text.split() if word != trait), self._task.library
        )
        plain = replace(mover, kind=kind, reach=kind.rests[mover.face_index].reach)
        start = replace(self._start, dice=tuple(plain if die is mover else die for die in self._start.dice))
        ways = self._task.engine.landings(start)
        return all(self._fails(start, way) for way in ways if way.before is plain and way.after.face == face)

    def _needs_blanks(self) -> bool:
        """Whether the move would not stand out on a table without blank dice."""
        bare = replace(self._start, dice=tuple(die for die in self._start.dice if die.side != NEUTRAL))
        choices = self._search.choices(bare)
        same = choices[0].way.move == self.best.way.move
        return not (same and is_clear(choices))

    def _strikes_between_beats(self) -> bool:
        strikes = (before for before, blow in self._own_blows() if blow.attack.attacker == self._mover.id)
        return "fraction" in self._mover.kind.traits and any(before.beat % 1 for before in strikes)
