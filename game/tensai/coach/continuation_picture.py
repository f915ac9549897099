"""The pictures of a tip's continuations: the dice that matter, their trails, and where any was lost."""

from collections.abc import Sequence

from game.drawing.box import Box
from game.drawing.palette import LEATHER, LIGHT
from game.playthrough.records import AnyPlaythrough
from game.scenes.game_screens import AnyStep, Frame
from game.tensai.coach.commentary import landing_of
from game.tensai.coach.tip_picture import tip_arrow
from game.tensai.rules import events
from game.tensai.rules.engine import TensaiEngine
from game.tensai.rules.position import Position
from game.tensai.rules.wording.dice import die_name
from game.tensai.table import log_text
from game.tensai.table.camera import Camera
from game.tensai.table.dice import TableDice
from game.tensai.table.felt import draw_felt
from game.tensai.table.markings.trails import draw_trails
from game.ui.canvas import Canvas
from game.ui.widgets import decorations
from game.ui.widgets.tooltips import NoteLine
from game.words import _

_AROUND = 34  # mm of table that are shown beyond the dice that matter
_CAPTIONS = 3
_GREATEST_SCALE = 3  # units per mm


class TablePictures:
    """`subject` holds the ids of the dice to ring."""

    def __init__(
        self, game: AnyPlaythrough, view: Position, both: Sequence[Sequence[AnyStep]], subject: str
    ) -> None:
        assert isinstance(game.engine, TensaiEngine)
        self._engine, self._book, self._names, self._view = game.engine, game.engine.book, game.names, view
        tipped = {getattr(steps[0].move, "die", "") for steps in both}
        self._ringed = {die.id for die in view.dice if die.id in subject.split()} or tipped
        steps, named = [*both[0], *both[1]], tipped | self._ringed
        attacks = [it.attack for step in steps for it in step.events if isinstance(it, events.Struck)]
        fights = [{it.attacker, it.defender} for it in attacks]
        lost = {
            it.die.id
            for step in steps
            for it in step.events
            if isinstance(it, events.Removed) and it.cause != "fall"
        }
        self._followed = named.union(lost, *(dice for dice in fights if dice & named))
        # Both sides keep one view throughout, so that the eye can compare them.
        tables = [view.dice, *(step.position.dice for step in steps)]
        places = [(die.x, die.y) for dice in tables for die in dice if die.id in self._followed]
        self._seen = Box.holding(places or [(die.x, die.y) for die in view.dice]).inset(-_AROUND)

    def time(self, position: Position) -> float:
        return float(position.beat)

    def captions(self, frame: Frame) -> list[NoteLine]:
        """Tell what happens to the dice that matter, in order. Losses, and then fights, are left out last."""
        told: list[tuple[int, str, str | None]] = []
        for event in (event for step in frame.latest for event in step.events):
            match event:
                case events.Removed(cause="fight"):
                    told.append((0, _("{die} is lost", die=die_name(self._book, event.die.id)), "skull"))
                case events.Struck() if {event.attack.attacker, event.attack.defender} & self._followed:
                    dice = {
                        "die": die_name(self._book, event.attack.attacker),
                        "other": die_name(self._book, event.attack.defender),
                    }
                    hit, miss = _("{die} hits {other}", **dice), _("{die} misses {other}", **dice)
                    told.append((1, hit if event.hit else miss, "sword"))
                case events.Moved() if event.after.id in self._followed:
                    told += self._as_logged(2, event)
                case events.Removed(cause="encircled") | events.Fell() | events.Ended():
                    told += self._as_logged(0, event)
        kept = sorted(range(len(told)), key=lambda at: told[at][0])[:_CAPTIONS]
        return [NoteLine(*told[at][1:]) for at in sorted(kept)]

    def draw(self, canvas: Canvas, box: Box, frame: Frame) -> None:
        with canvas.clipped(box):
            version = len(frame.earlier), len(frame.steps)
            canvas.still(frame.line.label, box, version, lambda: self._paint(canvas, box, frame))

    def _as_logged(self, rank: int, event: events.Event) -> list[tuple[int, str, str | None]]:
        return [(rank, it.text, it.icon) for it in log_text.log_entries(self._book, self._names, [event])]

    def _paint(self, canvas: Canvas, box: Box, frame: Frame) -> None:
        book, seen = self._book, self._seen
        camera = Camera(book.field.radius, book.field.corners)
        camera.box, camera.centre = box, seen.centre
        camera.zoom = min(_GREATEST_SCALE, box.w / seen.w, box.h / seen.h) / camera.scale
        # The decision is shown as on its card: the table before it, and an arrow.
        way = None if frame.earlier else landing_of(self._engine, self._view, frame.line.moves)
        position = frame.steps[-1].position if frame.steps and not way else self._view
        lost = [it for step in frame.earlier for it in step.events if isinstance(it, events.Removed)]
        latest = [] if way else [it for step in frame.latest for it in step.events]
        canvas.draw(box, decorations.plate, LEATHER, 1, 0)
        draw_felt(canvas, camera, book.field, (), None)
        draw_trails(canvas, book, camera, [*lost, *latest])
        board = TableDice(book, camera)
        board.draw(canvas, position.dice, {}, {})
        for die in (*position.dice, *(it.die for it in (*lost, *latest) if isinstance(it, events.Removed))):
            if die.id in self._ringed:
                board.draw_ring(canvas, die, LIGHT)
        if way:
            canvas.sketch(tip_arrow(camera, way, frame.line), box)
