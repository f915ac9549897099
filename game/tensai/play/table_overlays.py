"""What a game in play adds to the table: the spots that take clicks, the orders and the enemies' reach."""

from functools import partial

from game.coach.protocol import Advice
from game.drawing.box import Box
from game.drawing.palette import LIGHT
from game.scenes.play.screen import PlayScreen
from game.tensai.coach.reasons import explain
from game.tensai.play.selection import Selection
from game.tensai.rules.analysis.forecast import with_follow_up
from game.tensai.rules.analysis.orders import why_not_march
from game.tensai.rules.engine import TensaiEngine
from game.tensai.rules.events import Event, Removed
from game.tensai.rules.moves import Move
from game.tensai.rules.position import Die, Phase, Position
from game.tensai.table.die_looks import SIDE_COLOURS
from game.tensai.table.draw_table import aimed_arrow, draw_table
from game.tensai.table.markings import marks
from game.tensai.table.tip_preview import AdvisedMove
from game.tensai.table.view import TableView
from game.ui.canvas import Canvas, Drop, Spot
from game.ui.widgets.tooltips import Note


def advised_move(engine: TensaiEngine, position: Position, advice: Advice[Move]) -> AdvisedMove:
    ways = engine.landings(position) if position.phase is Phase.TIP else ()
    way = next((way for way in ways if way.move == advice.moves[0]), None)
    enemies = explain(engine, position, way).enemies if way else set()
    return AdvisedMove(
        advice.moves[0], advice.reason, way, enemies, way and with_follow_up(engine, position, way)
    )


class PlayTable:
    def __init__(
        self,
        screen: PlayScreen[Position, Move, Event],
        engine: TensaiEngine,
        view: TableView,
        selection: Selection,
    ) -> None:
        self._screen, self._engine, self._book, self._selection = screen, engine, engine.book, selection
        self._view, self._animation, self._camera = view, view.animation, view.camera
        self.shading = False  # of the ground that enemies can reach
        self._advised: tuple[Advice[Move], AdvisedMove] | None = None

    def toggle_shading(self) -> None:
        self.shading = not self.shading

    def draw(self, canvas: Canvas, selected: Die | None, ready: bool) -> Note | None:
        """Draw the table, and return the note on what is pointed at."""
        due = self._selection.due.shown(self._engine) if selected else {}
        progress, arrows = self._screen.progress, due[selected.id] if selected else []
        advice = progress.hints.advice if ready else None
        if advice and not (self._advised and self._advised[0] is advice):
            self._advised = advice, advised_move(self._engine, self._screen.position, advice)
        with canvas.clipped(self._camera.box):
            if self.shading and selected:
                aimed = aimed_arrow(canvas, arrows)
                ways = (
                    aimed.landings
                    if aimed and aimed.landings
                    else [way for it in arrows for way in it.landings]
                )
                until = max((way.after.due for way in ways), default=selected.due)
                self._view.preview.draw_reach(canvas, selected.side, until)
            self._draw_orders(canvas)
        return draw_table(
            canvas,
            self._view,
            selected,
            arrows,
            self._selection.click_arrow,
            lit=self._choosable() if ready else (),
            due=due,
            trails=self._since_choice() if ready else (),
            advised=self._advised[1] if advice and self._advised else None,
            warns=ready,
            reasons=not progress.lesson,
            draw_marks=partial(self._draw_holding, canvas),
        )

    def _since_choice(self) -> list[Event]:
        """Return what has happened since the last move that the person to move chose, and what it removed."""
        happened: list[Event] = []
        for step in reversed(self._screen.playthrough.steps):
            if step.seat == self._screen.position.seat and not step.joined:
                return [*(event for event in step.events if isinstance(event, Removed)), *happened]
            happened[:0] = step.events
        return happened

    def add_spots(self, canvas: Canvas, table: Box, ready: bool) -> None:
        """Add the spots of the felt and the dice. A click that skips a motion sends no die."""
        id, send = ("felt", self._click_felt) if ready else ("busy", None)
        canvas.add(Spot(id, table, send, drop=lambda drop: None, follows=ready, role="map"))
        choosable, game = self._choosable() if ready else [], self._screen.playthrough
        mover = game.position.seat if game.is_person(game.turn) else None
        for die in self._animation.landed.values():
            own = die.side == mover
            self._view.add_die_spot(
                canvas,
                die,
                die.id in choosable,
                self._selection.click_die if own or ready else None,
                self._drop_die if own else None,
            )

    def _choosable(self) -> list[str]:
        if self._screen.position.phase is Phase.KEEP:
            return [die.id for die in self._screen.position.of(self._screen.position.seat)]
        return list(self._selection.arrows)

    def _draw_orders(self, canvas: Canvas) -> None:
        if self._animation.position.phase is Phase.OVER:
            return
        pointer = canvas.pointer
        for id, order in self._selection.orders.items():
            if order.kind == "march" and (die := self._animation.dice.get(id)):
                self._view.dice.draw_order(
                    canvas, die, order.spot, SIDE_COLOURS[self._book.colours[die.side]]
                )
        pressed = (pointer.pressed or "").removeprefix("die:")
        dragged = self._animation.dice.get(pressed) if pointer.dragging else None
        aiming = pointer.pointed == "felt" and not pointer.dragging and not self._animation.busy
        goal = self._camera.to_table(pointer.point)
        die = dragged or (self._selection.selected if aiming else None)
        if die and why_not_march(self._engine, self._screen.position, die, goal) is None:
            self._view.dice.draw_order(canvas, die, goal, LIGHT)

    def _draw_holding(self, canvas: Canvas) -> None:
        for die in filter(self._selection.holds, self._animation.dice.values()):
            if not self._view.preview.perils(die) and die.id not in self._animation.poses():
                self._view.dice.draw_status_mark(canvas, die, marks.holding)

    def _click_felt(self) -> None:
        if die := self._selection.selected:
            self._selection.send(die.id, self._camera.to_table(self._screen.window.canvas.pointer.point))

    def _drop_die(self, id: str, drop: Drop) -> None:
        self._selection.send(id, self._camera.to_table(drop.point))
