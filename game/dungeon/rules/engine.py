"""The engine of Paper Dungeons, which implements the Engine protocol that both games share."""

from collections.abc import Sequence

from msgspec.structs import replace

from game.dungeon.rules import chance, legal, moves, rounds
from game.dungeon.rules.events import Event, GotSteps
from game.dungeon.rules.marking import SheetMarker
from game.dungeon.rules.moves import Move
from game.dungeon.rules.position import Bonus, Party, Phase, Position, replaced_at
from game.dungeon.rules.rulebook import STARTING_LEVEL, Rulebook
from game.dungeon.rules.score import standing
from game.dungeon.rules.setup import Setup
from game.dungeon.rules.wording import report
from game.dungeon.rules.wording.refusals import why_not
from game.packs.library import Library
from game.rules.protocol import Generator, IllegalMove, Result

_CHANCES = (Phase.ROLL, Phase.DEAL, Phase.MISSIONS)


class DungeonEngine:
    def __init__(self, setup: Setup, library: Library) -> None:
        self.book = Rulebook(setup, library)

    def start(self) -> Position:
        book = self.book
        parties = (Party((STARTING_LEVEL,) * len(book.heroes), (0,) * len(book.items)),) * book.seats
        return Position(Phase.MISSIONS if book.options.missions else Phase.DEAL, parties, parties)

    def turn(self, position: Position) -> int | None:
        return position.seat if position.phase in legal.TURNS else None

    def chance(self, position: Position) -> str | None:
        return position.phase.value if position.phase in _CHANCES else None

    def legal(self, position: Position) -> list[Move]:
        return legal.legal_moves(self.book, position)

    def draw(self, position: Position, generator: Generator) -> Move:
        if position.phase is Phase.ROLL:
            return chance.throws(self.book, generator)[-1]
        if position.phase is Phase.DEAL:
            return chance.draw_deal(self.book, position, generator)
        return chance.draw_missions(self.book, generator)

    def apply(self, position: Position, move: Move) -> tuple[Position, list[Event]]:
        if reason := why_not(self.book, position, move):
            raise IllegalMove(reason)
        after = replace(position)
        log: list[Event] = []
        # A `match` statement here would measurably slow every game.
        if type(move) is moves.End:
            rounds.end_turn(self.book, after, log)
        elif type(move) is moves.Stop:
            after.steps = 0
        elif type(move) is moves.Roll:
            rounds.begin_round(self.book, after, move.faces, log)
        elif type(move) is moves.Deal:
            after.phase, after.deals = Phase.KEEP, (*after.deals, move)
        elif type(move) is moves.Missions:
            after.phase, after.missions = Phase.DEAL, move.missions
        else:
            self._mark(after, move, log)
        return after, log

    def view(self, position: Position, seat: int) -> Position:
        if self.book.solo:
            return position
        seen = replace(position)
        seen.parties = replaced_at(position.opening, seat, position.parties[seat])
        if seat != position.seat and position.phase is Phase.ACT:
            seen.unused, seen.actions, seen.steps, seen.wrong_colours = (), 0, 0, 0
        return seen

    def hides(self, position: Position, mover: int | None, after: Position, viewer: int | None) -> bool:
        """Return whether the move that led to `after` is still hidden from a seat or an onlooker."""
        under_way = not self.book.solo and position.phase is Phase.ACT and after.round == position.round
        return under_way and mover not in (None, viewer)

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

    def _mark(self, after: Position, move: Move, log: list[Event]) -> None:
        book, seat = self.book, after.seat
        marker = SheetMarker(book, after.parties[seat], seat, after.gems_gone, log)
        party = marker.party
        if type(move) is moves.Go:
            marker.step(book.map.ways[party.room][move.room])
        elif type(move) is moves.Walk:
            _use_die(after, party, move.face)
            after.steps = book.steps(move.face, party.perks)
        elif type(move) is moves.Craft:
            _pay(after, marker, move.face, "half", move.item)
            marker.half(move.item)
        elif type(move) is moves.Level:
            if move.face and not legal.right_colour(book, party, move.face, move.hero):
                after.wrong_colours += 1
            _pay(after, marker, move.face, "level", move.hero)
            marker.level(move.hero)
        elif type(move) is moves.Brew:
            _use_die(after, party, move.face)
            marker.potions(book.brew(party.perks))
        elif type(move) is moves.Slay:
            marker.settle("slay")
            marker.defeat(book.map.named[move.room].index)
        elif type(move) is moves.Take:
            marker.settle("take")
            marker.take(book.map.named[move.room].index)
        elif type(move) is moves.Keep:
            party.objective, party.power = move.objective, move.power
            after.phase = Phase.GIFTS
            marker.acquire(book.powers[move.power].effect)
            if book.twist:
                marker.acquire(book.twist.effect)
        # Extra steps lengthen a walk; they never start one.
        if marker.steps and after.steps:
            after.steps += marker.steps
            log.append(GotSteps(seat, marker.steps))
        if type(move) is moves.Go:
            after.steps -= 1
        after.parties = replaced_at(after.parties, seat, marker.finish())


def _use_die(after: Position, party: Party, face: str) -> None:
    unused = list(after.unused)
    unused.remove(face)
    after.unused = tuple(unused)
    after.actions -= 1
    party.digits = replaced_at(party.digits, -1, (*party.digits[-1], face))


def _pay(after: Position, marker: SheetMarker, face: str | None, kind: Bonus, place: str) -> None:
    """Spend the die that shows `face`, or an owed bonus if there is no face."""
    if face:
        _use_die(after, marker.party, face)
    else:
        marker.settle(kind)
        if after.phase is Phase.GIFTS:
            after.gifted += ((kind, place),)
