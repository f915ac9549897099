"""Paper Dungeons behind the protocol that both games share."""

from collections.abc import Sequence

from msgspec.structs import replace

from game.dungeon import chance, legal, moves, report, rounds
from game.dungeon.events import Event, GotSteps
from game.dungeon.moves import (
    Brew,
    Craft,
    Deal,
    End,
    Go,
    Keep,
    Level,
    Missions,
    Move,
    Roll,
    Slay,
    Stop,
    Take,
    Walk,
)
from game.dungeon.pencil import Pencil
from game.dungeon.position import Party, Phase, Position
from game.dungeon.refusals import why_not
from game.dungeon.rulebook import Rulebook
from game.dungeon.score import standing
from game.dungeon.setup import Setup
from game.packs.library import Library
from game.protocol import Generator, IllegalMove, Result

_CHANCES = (Phase.ROLL, Phase.DEAL, Phase.MISSIONS)


class DungeonEngine:
    def __init__(self, setup: Setup, library: Library) -> None:
        self.book = Rulebook(setup, library)

    def start(self) -> Position:
        book = self.book
        parties = (Party((1,) * len(book.heroes), (0,) * len(book.items)),) * book.seats
        return Position(Phase.MISSIONS if book.options.missions else Phase.DEAL, parties, parties)

    def turn(self, position: Position) -> int | None:
        return position.seat if position.phase in legal.TURNS else None

    def chance(self, position: Position) -> str | None:
        return position.phase.value if position.phase in _CHANCES else None

    def legal(self, position: Position) -> list[Move]:
        return legal.legal_moves(self.book, position)

    def draw(self, position: Position, generator: Generator) -> Move:
        if position.phase is Phase.MISSIONS:
            return chance.draw_missions(self.book, generator)
        if position.phase is Phase.DEAL:
            return chance.draw_deal(self.book, position, generator)
        return chance.throws(self.book, generator)[-1]

    def apply(self, position: Position, move: Move) -> tuple[Position, list[Event]]:
        if reason := why_not(self.book, position, move):
            raise IllegalMove(reason)
        after = replace(position)
        log: list[Event] = []
        match move:
            case Stop():
                after.steps = 0
            case End():
                rounds.end_turn(self.book, after, log)
            case Roll():
                rounds.begin_round(self.book, after, move.faces, log)
            case Deal():
                after.phase, after.deals = Phase.KEEP, (*after.deals, move)
            case Missions():
                after.phase, after.missions = Phase.DEAL, move.missions
            case _:
                self._mark(after, move, log)
        return after, log

    def view(self, position: Position, seat: int) -> Position:
        seen = replace(position)
        seen.parties = (*position.opening[:seat], position.parties[seat], *position.opening[seat + 1 :])
        if position.phase is Phase.ACT and seat != position.seat:
            seen.unused, seen.actions, seen.steps, seen.wrong_colours = (), 0, 0, 0
        return seen

    def result(self, position: Position) -> Result | None:
        return standing(self.book, position) if position.phase is Phase.OVER else None

    def why_stuck(self, position: Position) -> str | None:
        return None

    def parse(self, text: str) -> Move:
        return moves.parse(text)

    def report(self, position: Position) -> dict[str, object]:
        return report.as_keys(self.book, position)

    def summary(self, position: Position, names: Sequence[str]) -> list[str]:
        return report.in_words(self.book, position, names)

    def _mark(
        self, after: Position, move: Keep | Level | Craft | Brew | Walk | Go | Slay | Take, log: list[Event]
    ) -> None:
        book, seat = self.book, after.seat
        pencil = Pencil(book, after.party, seat, after.gems_gone, log)
        party = pencil.party
        match move:
            case Go(room):
                pencil.step(book.map.ways[party.room][room])
            case Walk(face):
                _use(after, party, face)
                after.steps = book.steps(face, party.perks)
            case Craft(item, face):
                _pay(after, pencil, face, "half", item)
                pencil.half(item)
            case Level(hero, face):
                if face and not legal.right_colour(book, party, face, hero):
                    after.wrong_colours += 1
                _pay(after, pencil, face, "level", hero)
                pencil.level(hero)
            case Brew(face):
                _use(after, party, face)
                pencil.potions(book.brew(party.perks))
            case Slay(room):
                pencil.settle("slay")
                pencil.defeat(book.map.named[room].index)
            case Take(room):
                pencil.settle("take")
                pencil.take(book.map.named[room].index)
            case Keep():
                party.objective, party.power = move.objective, move.power
                after.phase = Phase.GIFTS
                pencil.acquire(book.powers[move.power].effect)
        # Extra steps lengthen a walk; they never start one.
        if pencil.steps and after.steps:
            after.steps += pencil.steps
            log.append(GotSteps(seat, pencil.steps))
        if isinstance(move, Go):
            after.steps -= 1
        after.parties = (*after.parties[:seat], pencil.finish(), *after.parties[seat + 1 :])


def _use(after: Position, party: Party, face: str) -> None:
    at = after.unused.index(face)
    after.unused = after.unused[:at] + after.unused[at + 1 :]
    after.actions -= 1
    party.digits = (*party.digits[:-1], (*party.digits[-1], face))


def _pay(after: Position, pencil: Pencil, face: str | None, kind: str, place: str) -> None:
    """Spend the die, or else the bonus."""
    if face:
        _use(after, pencil.party, face)
    else:
        pencil.settle(kind)
        if after.phase is Phase.GIFTS:
            after.gifted += ((kind, place),)
