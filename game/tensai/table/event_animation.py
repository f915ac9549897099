"""Plays the events of moves one after another, and holds the table as it is seen meanwhile."""

from collections import deque
from collections.abc import Callable, Mapping, Sequence
from functools import partial

from msgspec.structs import replace

from game.dice.pose import Pose
from game.dice.tray import Tray
from game.drawing.box import Point
from game.drawing.palette import GREEN, INK, RED
from game.playthrough.playthrough import Step
from game.scenes.play.dice_throw import advance, sound_knocks
from game.tensai.rules import events, fighting
from game.tensai.rules.analysis.captures import Capture, captures
from game.tensai.rules.events import Event
from game.tensai.rules.moves import Lead, Move, Resign
from game.tensai.rules.position import Die, Phase, Position
from game.tensai.rules.rulebook import Rulebook
from game.tensai.table import log_text, motion
from game.tensai.table.camera import Camera
from game.tensai.table.die_looks import look_of
from game.tensai.table.fight.marks import FightMarks, Flash
from game.tensai.table.motion import Motion
from game.ui import sound
from game.ui.widgets.pencil_animation import Sign
from game.words import _

TensaiStep = Step[Position, Move, Event]
_Roll = events.Struck | events.Defended
# A cue starts one part of the animation, and returns the motion to wait for, if any.
_Cue = Callable[[], Motion | None]

TRAY_ASPECT = 3.0
_ROLL_ASPECT = 1.0
_TRAY_PACE = 2.0
_READING_TIME = 0.7  # seconds
_GLANCE = 0.4  # at a fight whose end was certain
_ENCIRCLED_SHOWN = 1.3  # No roll announces this removal, so the eye needs time to find it.


class TableAnimation:
    def __init__(self, book: Rulebook, camera: Camera) -> None:
        self.book, self._camera = book, camera
        self.signs = FightMarks(camera)
        self._lead_dice = [look_of(book.lead_die, book.colours[side]) for side in range(book.seats)]
        self.tray = Tray(self._lead_dice, TRAY_ASPECT)
        self.rolls: list[Tray] = []  # of the last fight; `tray` is the latest thrown
        self.dice: dict[str, Die] = {}
        self.attack: events.Struck | None = None
        self.defence: events.Defended | None = None
        self.attack_seen = True
        self.fighting: tuple[str, ...] = ()
        self.position: Position
        self.piles: list[Point] = []  # where on the screen each side's captures lie
        self.on_table = False  # whether the fight's panel lies on the table, beside the fight
        self._steps: list[TensaiStep] = []
        self._captures: list[Capture] = []
        self._sound_due: str | None = None
        self._cues: deque[_Cue] = deque()
        self._motion: Motion | None = None
        self._time = 0.0

    @property
    def busy(self) -> bool:
        return bool(self._cues or self._motion or self.tray.moving)

    @property
    def captured(self) -> list[Capture]:
        """The captures that have been shown."""
        return [capture for capture in self._captures if capture.die.id not in self.dice]

    @property
    def landed(self) -> dict[str, Die]:
        """The dice on the table, without those of a scatter that is still in the air."""
        return {id: die for id, die in self.dice.items() if self.position.die(id)}

    @property
    def defender_encircled(self) -> bool:
        """Whether the tip that began the last fight also encircled its defender."""
        lost = set[str]()
        for event in (event for step in reversed(self._steps) for event in reversed(step.events)):
            if isinstance(event, events.Struck) and event is self.attack:
                return event.defender.id in lost
            if isinstance(event, events.Moved):
                lost.clear()
            elif isinstance(event, events.Removed) and event.cause == "encircled":
                lost.add(event.die.id)
        return False

    def poses(self) -> Mapping[str, Pose]:
        """Return the poses of the dice that are moving now."""
        return self._motion.poses(min(1.0, self._time / self._motion.seconds)) if self._motion else {}

    def jump(self, position: Position, steps: Sequence[TensaiStep]) -> None:
        """Show a position at once, with the last fight that led to it."""
        self.skip()
        self._arrive(position)
        self._steps = list(steps)
        self._count_captures()
        fought = [event for step in steps for event in step.events if isinstance(event, _Roll)]
        self.attack = next((event for event in reversed(fought) if isinstance(event, events.Struck)), None)
        self.defence = fought[-1] if fought and isinstance(fought[-1], events.Defended) else None
        self.rolls = []
        if self.attack:
            last: list[_Roll | None] = [self.attack, self.defence]
            for seed, event in enumerate(filter(None, last), len(fought)):
                self._next_tray(event).lay([event.defender.kind.faces.index(event.roll)], seed)
        elif lead := next((step.move for step in steps if isinstance(step.move, Lead)), None):
            self.tray = Tray(self._lead_dice, TRAY_ASPECT)
            self.tray.lay([self.book.lead_die.faces.index(roll) for roll in lead.rolls], 0)

    def scatter(self, steps: Sequence[TensaiStep], throw: Motion | None) -> None:
        """Show the throw that ends these steps."""
        self._steps, position = list(steps), steps[-1].position
        self._cues += (partial(self._release, position, throw), partial(self._arrive, position))

    def lead(self, throws: Sequence[Lead], seed: int) -> None:
        faces = self.book.lead_die.faces
        rolls = [[faces.index(roll) for roll in throw.rolls] for throw in throws]
        self._cues.append(lambda: self.tray.throw(rolls, seed))

    def add(self, step: TensaiStep, seed: int) -> None:
        leaving = []
        self._steps.append(step)
        if isinstance(step.move, Resign) and step.seat is not None:
            self._show_fallen(step.seat)  # No roll decides it, so there is nothing to keep back.
        if any(isinstance(event, events.Removed) for event in step.events):
            self._count_captures()
        for event in step.events:
            if isinstance(event, events.Removed) and event.cause == "fall":
                leaving.append(event.die)
            else:
                self._cues += self._cues_for(event, seed)
        if leaving:
            self._cues.append(partial(motion.leaving, leaving, self.book.radius))
        self._cues.append(partial(self._arrive, step.position))

    def update(self, seconds: float) -> bool:
        was_busy = self.busy
        advance(self.tray, seconds * _TRAY_PACE)
        self._sound(seconds)
        self._time += seconds
        if self._motion and self._time >= self._motion.seconds:
            self._motion = None
        while self._cues and not self._motion and not self.tray.moving:
            self._motion, self._time = self._cues.popleft()(), 0.0
        if self._sound_due:
            sound.play(self._sound_due)
            self._sound_due = None
        return self.signs.update(seconds) or was_busy

    def skip(self) -> None:
        while self._cues:
            self.tray.skip()
            self._cues.popleft()()
        self.tray.skip()
        self.signs.skip()
        self._motion = self._sound_due = None

    def _count_captures(self) -> None:
        self._captures = captures((step.position, step.events) for step in self._steps)

    def _sound(self, seconds: float) -> None:
        knocks = self._motion.knocks if self._motion else ()
        if due := [knock for knock in knocks if self._time < knock.time <= self._time + seconds]:
            poses = list(self.poses().values())
            sound_knocks(due, seconds, lambda die: poses[die].x / self.book.radius)

    def _cues_for(self, event: Event, seed: int) -> list[_Cue]:
        match event:
            case events.Moved():
                return [partial(self._move, event)]
            case events.Struck():
                return [partial(self._strike, event, seed), self._lunge, partial(self._see_attack, event)]
            case events.Defended():
                return [partial(self._throw, event, seed), partial(self._see_defence, event)]
            case events.Removed():
                shown = [partial(self._encircle, event.die)] if event.cause == "encircled" else []
                return [*shown, partial(self._remove, event), partial(self._take_away, event.die)]
            case events.Waited():
                return [partial(self._sign, event.die, "hourglass", _("Cannot tip"), INK)]
            case events.Survived():
                return [partial(self._sign, event.die, "always", _("Immortal"), GREEN, heard="defended")]
            case events.Fell() | events.Led():
                return [partial(self._announce, event)]
        return []

    def _arrive(self, position: Position) -> None:
        self.position, self.dice = position, {die.id: die for die in position.dice}
        if position.phase is not Phase.DEFEND:
            self.signs.end()
            self.on_table = False
        attacks = position.attacks
        self.fighting = (attacks[0].attacker, attacks[0].defender) if attacks else ()

    def _release(self, position: Position, throw: Motion | None) -> Motion:
        thrown = [die for die in position.dice if die.id not in self.dice]
        self.dice |= {die.id: die for die in thrown}
        return throw or motion.dropping(thrown)

    def _move(self, event: events.Moved) -> Motion:
        self.signs.flashes = []  # Or a removal's cross could lie on the die that moves in.
        self.dice |= {die.id: die for die in (event.after, *(after for _before, after in event.pushes))}
        return motion.moving(event)

    def _next_tray(self, event: _Roll) -> Tray:
        """Start a tray with a spare die of the defender's kind, in the colour of the side that rolls it."""
        roller = event.attack.attacker if isinstance(event, events.Struck) else event.defender.id
        self.tray = Tray(
            [look_of(event.defender.kind, self.book.colours[self.book.piece[roller].side])], _ROLL_ASPECT
        )
        self.rolls.append(self.tray)
        return self.tray

    def _strike(self, event: events.Struck, seed: int) -> None:
        self.attack, self.defence, self.attack_seen, self.rolls = event, None, False, []
        self._throw(event, seed)

    def _throw(self, event: _Roll, seed: int) -> None:
        if self.attack and (attacker := self.dice.get(self.attack.attack.attacker)):
            self.signs.begin(attacker, event.defender, again=isinstance(event, events.Defended))
        self.on_table = True
        tray, face = self._next_tray(event), event.defender.kind.faces.index(event.roll)
        if self._is_certain(event):
            tray.lay([face], seed)
        else:
            tray.throw([[face]], seed)

    def _is_certain(self, event: _Roll) -> bool:
        """Return whether a roll can change nothing, so that its die is laid down and not thrown."""
        die, faces = event.defender, event.defender.kind.faces
        if isinstance(event, events.Defended):
            return len({fighting.holds(die.value, face, event.margin) for face in faces}) == 1
        any_hits = event.target >= faces[-1] and self.book.options.margin != "roll"
        return any_hits or fighting.removal_chance(self.book, event.attack.value, die) in (0, 1)

    def _lunge(self) -> Motion | None:
        return motion.lunging(*self.signs.pair) if self.signs.pair else None

    def _see_attack(self, event: events.Struck) -> Motion | None:
        self.attack_seen = True
        if event.hit:
            self.signs.flash(Flash.HIT, event.defender)
        self._sound_due = "hit" if event.hit else "miss"
        if self._is_certain(event):
            return None if event.hit else motion.pause(_GLANCE)
        return motion.pause(_READING_TIME * (0.6 if event.hit else 1))

    def _see_defence(self, event: events.Defended) -> Motion:
        self.defence = event
        if event.held:
            self.signs.end()
            self.signs.flash(Flash.DEFENDED, event.defender)
            self._sound_due = "defended"
        return motion.pause(_GLANCE if self._is_certain(event) or not event.held else _READING_TIME)

    def _encircle(self, die: Die) -> Motion:
        self.on_table = False
        self.signs.skip()  # Or its sign would wait for earlier ones.
        self._camera.bring_into_view(die.x, die.y, die.reach * self._camera.scale + 90)
        self.signs.encircle(die)
        self._sign(die, "skull", _("Encircled: it has no way to tip"), RED, heard="hit", above=30)
        return motion.pause(_ENCIRCLED_SHOWN)

    def _remove(self, event: events.Removed) -> Motion:
        self.signs.end()
        self.signs.flash(Flash.REMOVED, event.die)
        self._sound_due = "removed"
        side = next(capture.side for capture in self._captures if capture.die.id == event.die.id)
        pile = self.piles[side] if self.piles else self._camera.box.at(1, 0.5)
        return motion.knocked(event.die, self._camera.to_table(pile))

    def _take_away(self, die: Die) -> None:
        self.dice.pop(die.id, None)

    def _show_fallen(self, side: int) -> None:
        fallen = self.position.fallen | {side}
        self.position = replace(self.position, dice=tuple(self.dice.values()), fallen=fallen)

    def _announce(self, event: Event) -> Motion:
        self.on_table = False
        if isinstance(event, events.Fell):
            self._show_fallen(event.side)
        names = [side.name[:24] for side in self.book.setup.players]
        for entry in log_text.log_entries(self.book, names, [event]):
            self.signs.add_sign(Sign(entry.icon or "die", entry.text, self._camera.box.centre))
        return motion.pause(_READING_TIME * 1.5)

    def _sign(
        self, die: Die, icon: str, text: str, colour: str, heard: str | None = None, above: float = 12
    ) -> None:
        # From the die's top edge, to leave the die and its flash in sight.
        x, y = self._camera.to_screen(die.x, die.y + die.reach)
        self.signs.add_sign(Sign(icon, text, (x, y - above), colour, heard))
