"""One game from its set-up on, with every move and position, with undo and redo."""

import functools
import zlib
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, Generic, Literal, NamedTuple, TypeVar

from msgspec.structs import replace

from game.games import Game
from game.packs.library import Library
from game.playthrough.seed import SeededChance, fresh_seed
from game.rules.protocol import Engine, IllegalMove, MoveT, PositionT, Result
from game.rules.setups import Setup, played_with, with_players

EventT = TypeVar("EventT")
Help = Literal["hint", "retry", "tutor"]


class Verdict(NamedTuple):
    """What the coach made of a decision, in thousandths of the chance to win."""

    cost: int
    stake: int  # what the worst choice would have cost


class Step(NamedTuple, Generic[PositionT, MoveT, EventT]):
    move: MoveT
    seat: int | None  # None for chance
    position: PositionT  # after the move
    events: Sequence[EventT]
    joined: bool  # undone together with the step before
    ordered: bool = False  # made for a person by a standing order, without a click
    verdict: Verdict | None = None  # in a game whose decisions are graded


class _Checkpoint(NamedTuple):
    """What `rewind` must restore when it takes back a chance move, or a person's first move in a row."""

    moves: int  # how many came before that move
    chance: str | None  # its kind, if it was a chance move
    chance_so_far: int
    final: int
    person: int | None


@functools.lru_cache(maxsize=2)
def _engines(game: Game, library: Library, _edition: int) -> Callable[..., Engine[Any, Any, Any]]:
    """Return a cached maker of engines. An engine keeps nothing of a game, so games can share one."""
    return functools.lru_cache(maxsize=16)(lambda setup: game.engine(setup, library))


class Playthrough(Generic[PositionT, MoveT, EventT]):
    def __init__(self, game: Game, setup: Setup, library: Library, seed: int | None) -> None:
        """Begin a game. The set-up must already have been checked against the library."""
        self.kind, self.setup, self.library, self.seed = game, setup, library, seed
        self.engine: Engine[PositionT, MoveT, EventT] = _engines(game, library, library.edition)(setup)
        self.names = [player.name for player in setup.players]
        self.start = self.engine.start()
        self.helped: set[Help] = set()
        self.coached: set[int] = set()  # how many moves had been made each time that the coach showed one
        self.advancing: set[int] = set()  # the seats under a standing order for all their pieces
        self.coach: Any = None  # made when first asked
        self.restart()

    def rename(self, names: Sequence[str], face: str = "") -> None:
        """Give the players these names, and the people among them this face, as far as it is free."""
        seats = zip(self.setup.players, names, strict=False)
        players = [replace(it, name=name, face="" if it.bot else face) for it, name in seats]
        self.setup = with_players(self.setup, players)
        self.engine, self.names = self.kind.engine(self.setup, self.library), [it.name for it in players]

    def reseat(self, seat: int, name: str, bot: str | None) -> None:
        """Give a seat to this bot, or to a person."""
        players = list(self.setup.players)
        players[seat] = replace(players[seat], name=name, bot=bot)
        self.setup, self.names[seat] = with_players(self.setup, players), name
        self.engine = self.kind.engine(self.setup, self.library)

    def second_try(self, moves: int = 0, seat: int | None = None) -> "Playthrough[PositionT, MoveT, EventT]":
        """Return a new game from after so many moves, in which a person plays `seat`.

        It has the same dice only if this game is over. Otherwise it would show this game's dice in advance.
        """
        players = (replace(it, bot=None) if at == seat else it for at, it in enumerate(self.setup.players))
        again: Playthrough[PositionT, MoveT, EventT] = Playthrough(
            self.kind,
            with_players(self.setup, players),
            self.library,
            self.seed if self.result else fresh_seed(),
        )
        again.helped = {"retry", *(self.helped if moves else ())}
        if moves:  # The review or the replay may have shown the better move here.
            again.coached = {at for at in self._all_coached() if at < moves} | {moves}
        for step in self.steps[:moves]:
            again.play(step.move, ordered=step.ordered)
        return again

    def copy(self, seed: int | None) -> "Playthrough[PositionT, MoveT, EventT]":
        """Return a separate game with the same moves, whose chance from here on comes from this seed."""
        other: Playthrough[PositionT, MoveT, EventT] = Playthrough(self.kind, self.setup, self.library, seed)
        other.helped, other.coached, other.advancing = (
            set(self.helped),
            set(self.coached),
            set(self.advancing),
        )
        for step in self.steps:
            other._append(step)
        return other

    def mark_coached(self, moves: int) -> None:
        """Note that the coach has shown what to do after so many moves."""
        self.coached = self._all_coached() | {moves}

    def may_be_coached(self, moves: int) -> bool:
        """Whether the coach showed what to do after so many moves, or earlier in the seat's run of moves."""
        first = moves
        while first and self.steps[first - 1].seat == self.steps[moves].seat:
            first -= 1
        return not self._all_coached().isdisjoint(range(first, moves + 1))

    def _all_coached(self) -> set[int]:
        """A record may say that hints were used without saying where. Then any move may have followed one."""
        return self.coached or set(range(len(self.steps) + 1) if "hint" in self.helped else ())

    def restart(self) -> None:
        # Bots remember their plans, so each game has its own. They are made when first asked.
        self.bots: dict[int, Any] = {}
        self.chance_so_far = 0  # a checksum of the chance moves made
        self.steps: list[Step[PositionT, MoveT, EventT]] = []
        self._undone: list[list[Step[PositionT, MoveT, EventT]]] = []
        self._chances: Counter[str] = Counter()
        self._final = 0  # steps that can no longer be undone
        self._person: int | None = None  # who made the steps after those
        self._checkpoints: list[_Checkpoint] = []

    @property
    def position(self) -> PositionT:
        return self.steps[-1].position if self.steps else self.start

    def position_after(self, moves: int) -> PositionT:
        return self.steps[moves - 1].position if moves else self.start

    @property
    def help_text(self) -> str:
        return played_with([*sorted(self.helped), *self.kind.describe(self.setup, self.library).marks])

    @property
    def turn(self) -> int | None:
        return self.engine.turn(self.position)

    @property
    def result(self) -> Result | None:
        return self.engine.result(self.position)

    def is_person(self, seat: int | None) -> bool:
        return seat is not None and self.setup.players[seat].bot is None

    def allows(self, move: MoveT) -> bool:
        """Whether the move could be made now, even if it is not among those that the engine lists."""
        try:
            self.engine.apply(self.position, move)
        except IllegalMove:
            return False
        return True

    def play(
        self, *moves: MoveT, joined: bool = False, ordered: bool = False
    ) -> list[Step[PositionT, MoveT, EventT]]:
        """Make moves that one undo takes back. If one is illegal, none is made."""
        engine, position, made = self.engine, self.position, []
        for move in moves:
            seat = engine.turn(position)
            position, events = engine.apply(position, move)
            made.append(Step(move, seat, position, events, joined, ordered))
            joined = True
        for step in made:
            self._append(step)
            self._undone.clear()
        return made

    def rewind(self, moves: int) -> None:
        """Keep only the first so many moves, whoever made the rest. The seed then draws as it did before."""
        while self._checkpoints and self._checkpoints[-1].moves >= moves:
            _moves, chance, self.chance_so_far, self._final, self._person = self._checkpoints.pop()
            if chance is not None:
                self._chances[chance] -= 1
        del self.steps[moves:]
        self.bots, self._undone, self._final = {}, [], min(self._final, moves)

    @property
    def final(self) -> int:
        """The number of moves that can no longer be undone."""
        return self._final

    def give_verdict(self, index: int, verdict: Verdict) -> None:
        self.steps[index] = self.steps[index]._replace(verdict=verdict)

    def make_final(self) -> None:
        """No undo goes back past this point."""
        self._final = len(self.steps)

    def _append(self, step: Step[PositionT, MoveT, EventT]) -> None:
        if step.seat is None:
            chance = self.engine.chance(self.position) or ""
            self._add_checkpoint(chance)
            self._chances[chance] += 1
            self.chance_so_far = zlib.crc32(str(step.move).encode(), self.chance_so_far)
            self._final = len(self.steps) + 1
        elif step.seat != self._person and self.is_person(step.seat):
            self._add_checkpoint(None)
            self._final, self._person = len(self.steps), step.seat
        self.steps.append(step)

    def _add_checkpoint(self, chance: str | None) -> None:
        self._checkpoints.append(
            _Checkpoint(len(self.steps), chance, self.chance_so_far, self._final, self._person)
        )

    def generator(self) -> SeededChance:
        """The generator that decides the chance move now due."""
        kind = self.engine.chance(self.position)
        if kind is None or self.seed is None:
            raise ValueError("no seeded chance move is due")
        return SeededChance(self.seed, kind, self._chances[kind])

    def draw(self) -> MoveT:
        """The chance move now due, from the seed; it is not yet played."""
        return self.engine.draw(self.position, self.generator())

    def draws(self) -> Iterator[MoveT]:
        """The chance moves that the seed would make from here until a seat is to move; none is played."""
        position, made = self.position, self._chances.copy()
        while self.seed is not None and (kind := self.engine.chance(position)):
            move = self.engine.draw(position, SeededChance(self.seed, kind, made[kind]))
            yield move
            position = self.engine.apply(position, move)[0]
            made[kind] += 1

    @property
    def can_undo(self) -> bool:
        return self._undo_point() is not None

    @property
    def undoable(self) -> list[Step[PositionT, MoveT, EventT]]:
        """The steps that an undo would take back."""
        point = self._undo_point()
        return [] if point is None else self.steps[point:]

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def undo(self) -> None:
        """Take back the last thing that a person did, with the bots' replies to it."""
        point = self._undo_point()
        if point is not None:
            self._undone.append(self.steps[point:])
            del self.steps[point:]

    def redo(self) -> None:
        if self._undone:
            self.steps += self._undone.pop()

    def moves(self) -> Iterable[MoveT]:
        return (step.move for step in self.steps)

    def _undo_point(self) -> int | None:
        point = None
        for index in range(len(self.steps) - 1, self._final - 1, -1):
            if self.is_person(self.steps[index].seat):
                point = index
                if not self.steps[index].joined:
                    break
        return point
