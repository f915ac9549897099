"""The engine of Tensai, which implements the Engine protocol that both games share."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from game.packs.library import Library
from game.packs.problems import quoted
from game.rules.protocol import Generator, IllegalMove, Result
from game.tensai.rules import beats, events, fighting, moves, scatter, tipping
from game.tensai.rules.events import Event
from game.tensai.rules.kinds import Kind, Number, parse_number
from game.tensai.rules.moves import Drift, Keep, Lead, Leap, Move, Place, Resign, Roll, Tip, degrees
from game.tensai.rules.position import Die, Phase, Position
from game.tensai.rules.rulebook import NEUTRAL, Rulebook
from game.tensai.rules.schema import Moment, Standing
from game.tensai.rules.setup import Setup
from game.tensai.rules.tipping import Landing
from game.tensai.rules.wording import refusals, report
from game.words import _

_CHANCES = {
    Phase.PLACE: "place",
    Phase.LEAD: "lead",
    Phase.ATTACK: "roll",
    Phase.DEFEND: "roll",
    Phase.DRIFT: "drift",
}


class TensaiEngine:
    def __init__(self, setup: Setup, library: Library) -> None:
        self.book = Rulebook(setup, library)
        # The last result of `legal`, kept so that `apply` need not work out the landing again.
        self._listed: tuple[Position, list[Move], list[Landing]] | None = None
        self._start, self._bad_start = Position(Phase.PLACE), None
        if self.book.scenario and self.book.scenario.start is not None:
            try:
                self._start = self._composed(self.book.scenario.start, self.book.scenario.moment)
            except IllegalMove as illegal:
                self._bad_start = str(illegal)

    def start(self) -> Position:
        return replace(self._start)

    def turn(self, position: Position) -> int | None:
        return position.seat if position.phase is Phase.TIP or position.phase is Phase.KEEP else None

    def chance(self, position: Position) -> str | None:
        return _CHANCES.get(position.phase)

    def landings(self, position: Position) -> list[Landing]:
        """Return every way in which the side to move can move a due die."""
        book, dice, beat, seat = self.book, position.dice, position.beat, position.seat
        immortal = seat in position.fallen
        return [
            way for die in position.due(seat) for way in tipping.landings(book, dice, die, beat, immortal)
        ]

    def legal(self, position: Position) -> list[Move]:
        if position.phase is Phase.TIP:
            landings = self.landings(position)
            self._listed = position, [landing.move for landing in landings], landings
            return list(self._listed[1])
        return [Keep(die.id) for die in position.of(position.seat)] if position.phase is Phase.KEEP else []

    def draw(self, position: Position, generator: Generator) -> Move:
        if position.phase is Phase.PLACE:
            return scatter.draw_place(self.book, position.dice, generator)
        if position.phase is Phase.LEAD:
            return self.lead_throws(generator)[-1]
        if position.phase is Phase.DRIFT:
            drifts = self._drifts(position)
            drift = drifts[generator.randrange(len(drifts))]
            return Drift(drift.after.id, degrees(drift.direction))
        return Roll(_roll(self.defender(position).kind, generator))

    def lead_throws(self, generator: Generator) -> list[Lead]:
        """Roll for the lead until neither the highest nor the lowest is tied, and return all the rolls."""
        throws: list[Lead] = []
        while not throws or _tied(throws[-1].rolls):
            rolls = tuple(_roll(self.book.lead_die, generator) for _side in range(self.book.seats))
            throws.append(Lead(rolls))
        return throws

    def defender(self, position: Position) -> Die:
        """Return the die that is attacked in the current fight."""
        return next(die for die in position.dice if die.id == position.attacks[0].defender)

    def apply(self, position: Position, move: Move) -> tuple[Position, list[Event]]:
        if isinstance(move, (Tip, Leap)) and position.phase is Phase.TIP:
            return self.land(position, self._landing(position, move))
        book, after, log = self.book, replace(position), list[Event]()
        match position.phase, move:
            case Phase.ATTACK, Roll():
                goes_on = self._strike(after, move.face, log)
            case Phase.DEFEND, Roll():
                goes_on = self._defend(after, move.face, log)
            case Phase.PLACE, Place():
                goes_on = self._place(after, move)
            case Phase.LEAD, Lead():
                goes_on = self._lead(after, move.rolls, log)
            case Phase.DRIFT, Drift():
                goes_on = self._drift(after, move, log)
            case Phase.KEEP, Keep():
                kept = position.die(move.die)
                if kept is None or kept.side != position.seat:
                    raise IllegalMove(_("Keep one of your own dice"))
                goes_on = beats.keep(book, after, kept, log)
            case Phase.TIP, Resign():
                if position.seat in position.fallen:
                    raise IllegalMove(_("Your side has already fallen"))
                goes_on = beats.resign(book, after, log)
            case _:
                raise IllegalMove(refusals.waiting_for(book, position))
        if goes_on:
            beats.advance(book, after, log)
        return after, log

    def land(self, position: Position, landing: Landing) -> tuple[Position, list[Event]]:
        """Do as `apply` does for one of this position's `landings`, without checking it again."""
        after = replace(position)
        log: list[Event] = [events.Moved(landing.before, landing.after, landing.tip, landing.pushes)]
        after.attacks = fighting.attacks_after(self.book, position.dice, landing, position.fallen)
        after.dice = landing.applied(position.dice)
        if position.seat not in position.tipped:
            after.tipped += (position.seat,)
        beats.advance(self.book, after, log)
        return after, log

    def view(self, position: Position, seat: int) -> Position:
        return position  # Nothing on the table is hidden.

    def result(self, position: Position) -> Result | None:
        if position.phase is not Phase.OVER:
            return None
        return Result(position.winners, tuple(len(position.of(side)) for side in range(self.book.seats)))

    def why_stuck(self, position: Position) -> str | None:
        if position.phase is not Phase.PLACE:
            return self._bad_start
        return self._bad_start or scatter.why_no_room(self.book, position.dice)

    def parse(self, text: str) -> Move:
        return moves.parse(text)

    def report(self, position: Position) -> dict[str, object]:
        return report.as_keys(position)

    def summary(self, position: Position, names: Sequence[str]) -> list[str]:
        return report.in_words(position, names)

    def _composed(self, start: Mapping[str, Standing], moment: Moment) -> Position:
        """Return a scenario's own first position, in which the first side is to tip."""
        if start.keys() != self.book.piece.keys():
            raise IllegalMove(
                _("'start' must list exactly these dice: {ids}", ids=", ".join(self.book.piece))
            )
        position = Position(Phase.PLACE)
        for id in self.book.piece:
            it = start[id]
            self._place(position, Place(id, _number(it.face), it.at[0], it.at[1], it.turned))
        position.dice = tuple(
            replace(die, due=_number(start[die.id].due), pressure=_number(start[die.id].pressure))
            for die in position.dice
        )
        beat, log = _number(moment.beat), list[Event]()
        if early := [die.id for die in position.dice if die.due < beat and die.side != NEUTRAL]:
            raise IllegalMove(_("{die} is due before the first beat, which is {n}", die=early[0], n=beat))
        if max((moment.lead, *moment.tipped)) >= self.book.seats:
            raise IllegalMove(_("in 'moment', the sides count from 0 to {n}", n=self.book.seats - 1))
        position.beat, position.lead, position.tipped = beat, moment.lead, moment.tipped
        beats.advance(self.book, position, log)
        if log or (position.phase, position.seat, position.beat) != (Phase.TIP, 0, beat):
            raise IllegalMove(
                _("at the start, no die may be encircled, and the player must have a tip on beat {n}", n=beat)
            )
        return position

    def _landing(self, position: Position, move: Tip | Leap) -> Landing:
        if self._listed and self._listed[0] is position and move in self._listed[1]:
            return self._listed[2][self._listed[1].index(move)]
        die = position.die(move.die)
        if (reason := refusals.why_not_die(position, move.die)) or die is None:
            raise IllegalMove(reason)
        # Most moves are ordinary tips, which are found without trying the die's other ways.
        for tip in die.rest.tips:
            if die.kind.faces[tip.face_index] == move.face:
                tried = tipping.try_tip(self.book, position.dice, die, tip, position.beat)
                if isinstance(tried, Landing) and tried.move == move:
                    return tried
        for landing in beats.ways(self.book, position, die):
            if landing.move == move:
                return landing
        raise IllegalMove(refusals.why_not_way(self.book, position, die, move))

    def _place(self, after: Position, move: Place) -> bool:
        book = self.book
        id, side, kind = book.pieces[len(after.dice)]
        if move.die != id:
            raise IllegalMove(refusals.waiting_for(book, after))
        roll = kind.faces.index(_shown(kind, move.face))
        place = moves.round_length(move.x), moves.round_length(move.y), moves.round_angle(move.heading)
        die = Die(id, side, kind, roll, *place, kind.rests[roll].reach, move.face)
        if not tipping.on_table(book, die):
            raise IllegalMove(_("{die} would not be on the table", die=id))
        if tipping.meets_thing(book, die, die):
            raise IllegalMove(_("{die} would lie on something that stands on the table", die=id))
        for other in after.dice:
            if tipping.overlap(book, die, other):
                raise IllegalMove(_("{die} would overlap {other}", die=id, other=other.id))
        after.dice += (die,)
        if len(after.dice) == len(book.pieces):
            after.phase = Phase.LEAD
        return False

    def _lead(self, after: Position, rolls: tuple[Number, ...], log: list[Event]) -> bool:
        if len(rolls) != self.book.seats:
            raise IllegalMove(_("Each of the {n} sides rolls one die", n=self.book.seats))
        if _tied([_shown(self.book.lead_die, roll) for roll in rolls]):
            raise IllegalMove(_("A roll for the lead with the highest or lowest tied is made again"))
        after.lead, after.referee = rolls.index(max(rolls)), rolls.index(min(rolls))
        log.append(events.Led(after.lead, after.referee))
        return True

    def _strike(self, after: Position, roll: Number, log: list[Event]) -> bool:
        attack, defender = after.attacks[0], self.defender(after)
        target = fighting.target(attack.value, defender)
        hit = _shown(defender.kind, roll) <= target
        log.append(events.Struck(attack, defender, target, roll, hit))
        after.dice = tuple(replace(die, pressure=target) if die is defender else die for die in after.dice)
        if hit:
            after.phase = Phase.DEFEND
            by_roll = self.book.options.margin == "roll"
            after.margin = fighting.margin(by_roll, attack.value, defender.value, target, roll)
        else:
            after.attacks = after.attacks[1:]
        return not hit

    def _defend(self, after: Position, roll: Number, log: list[Event]) -> bool:
        defender = self.defender(after)
        held = fighting.holds(defender.value, _shown(defender.kind, roll), after.margin)
        log.append(events.Defended(defender, roll, after.margin, held))
        after.attacks, after.margin = after.attacks[1:], 0
        return held or beats.remove(self.book, after, events.Removed(defender, "fight"), log)

    def _drifts(self, position: Position) -> list[Landing]:
        obstacle = position.die((position.drifting or ("",))[0])
        return beats.ways(self.book, position, obstacle) if obstacle else []

    def _drift(self, after: Position, move: Drift, log: list[Event]) -> bool:
        drifts = self._drifts(after)
        if move.die != drifts[0].after.id:
            raise IllegalMove(refusals.waiting_for(self.book, after))
        for drift in drifts:
            if degrees(drift.direction) == move.direction:
                log.append(events.Moved(drift.before, drift.after, drift.tip))
                after.dice, after.drifting = drift.applied(after.dice), (after.drifting or ())[1:]
                return True
        ways = ", ".join(str(degrees(drift.direction)) for drift in drifts)
        reason = _("{die} can drift only towards {directions} degrees", die=move.die, directions=ways)
        raise IllegalMove(reason)


def _number(written: int | str) -> Number:
    if (number := parse_number(str(written))) is None:
        raise IllegalMove(_("expected a number, not {text}", text=quoted(str(written))))
    return number


def _roll(kind: Kind, generator: Generator) -> Number:
    return kind.faces[generator.randrange(len(kind.faces))]


def _shown(kind: Kind, face: Number) -> Number:
    if face not in kind.faces:
        raise IllegalMove(refusals.no_face(kind, face))
    return face


def _tied(rolls: Sequence[Number]) -> bool:
    return rolls.count(max(rolls)) > 1 or rolls.count(min(rolls)) > 1
