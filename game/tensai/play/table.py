"""The dice of a game in play: where they take clicks, and all that is marked under and over them."""

from collections.abc import Iterator
from functools import partial

from game.dice.drawing.look import Highlight
from game.drawing.box import Box
from game.drawing.palette import LIGHT
from game.scenes.play.screen import PlayScreen
from game.tensai.play import log_text
from game.tensai.play.arrows import barriers, draw_arrows
from game.tensai.play.selection import Selection
from game.tensai.play.tip_preview import TipPreview
from game.tensai.rules.engine import TensaiEngine
from game.tensai.rules.events import Event, Moved
from game.tensai.rules.moves import Keep, Move
from game.tensai.rules.orders import why_not_march
from game.tensai.rules.position import Die, Phase, Position
from game.tensai.table import marks
from game.tensai.table.die_looks import SIDE_COLOURS
from game.tensai.table.view import TableView
from game.ui.canvas import Canvas, Drop, Priority, Spot
from game.ui.widgets.tooltips import Note


class PlayTable:
    def __init__(
        self,
        screen: PlayScreen[Position, Move, Event],
        engine: TensaiEngine,
        view: TableView,
        command: Selection,
    ) -> None:
        self._screen, self._engine, self._book, self._command = screen, engine, engine.book, command
        self._view, self._show, self._camera, self._plans = view, view.show, view.camera, TipPreview(view)
        self.shading = False  # of the ground that enemies can reach

    def toggle_shading(self) -> None:
        self.shading = not self.shading

    def draw(self, canvas: Canvas, selected: Die | None, ready: bool) -> Note | None:
        """Draw the dice, between what lies under them and over. Returns the note on what is pointed at."""
        plans, command, over = self._plans, self._command, canvas.pointer.over or ""
        arrows = command.arrows[selected.id] if selected else []
        aimed = next((arrow for arrow in arrows if arrow.id == over), None)
        pointed = self._view.pointed(canvas)
        advice, words = self._screen.progress.hints.advice if ready else None, None
        with canvas.clipped(self._camera.box):
            if self.shading and selected:
                dues = [
                    way.after.due
                    for arrow in ([aimed] if aimed and aimed.landings else arrows)
                    for way in arrow.landings
                ]
                plans.draw_reach(canvas, selected.side, max(dues, default=selected.due))
            if ready:
                plans.draw_trails(canvas, self._moves_since_choice())
            self._draw_orders(canvas)
            barred = barriers(self._camera, selected, arrows) if selected else {}
            self._view.draw_dice(canvas, self._marks(canvas, ready), barred.values())
            self._draw_holds(canvas)
            if ready:
                plans.draw_perils(canvas, pointed)
                plans.draw_attackers(canvas, command.other_attackers)
            if pointed:
                words = log_text.about(
                    self._book, self._show.position, pointed, plans.perils(pointed) if ready else ()
                )
            if aimed and aimed.wished:
                words = plans.draw_blocked(canvas, aimed.wished, aimed.blocked)
            elif aimed and len(aimed.landings) == 1:
                plans.draw_targets(canvas, aimed.landings[0])
                words = plans.draw_aim(canvas, aimed.landings[0], reasons=not self._screen.progress.lesson)
            elif advice:
                words = plans.draw_advice(canvas, self._engine, advice)
            other = (
                pointed
                if pointed != selected and self._show.position.phase is Phase.TIP and not self._show.busy
                else None
            )
            if selected and self._view.in_sight(selected):
                advised, dice = advice.moves[0] if advice else None, self._screen.position.dice
                draw_arrows(
                    canvas, self._camera, selected, arrows, command.click_arrow, advised, dice, bool(other)
                )
            if other:
                plans.draw_ways(canvas, other)
        return words

    def _moves_since_choice(self) -> Iterator[Moved]:
        """Every move since the last that the person to move chose."""
        for step in reversed(self._screen.playthrough.steps):
            if step.seat == self._screen.position.seat and not step.joined:
                return
            yield from (event for event in step.events if isinstance(event, Moved))

    def add_spots(self, canvas: Canvas, table: Box, ready: bool) -> None:
        """Add the spots of the felt and the dice. A click that skips a motion sends no die."""
        id, send = ("felt", self._click_felt) if ready else ("busy", None)
        canvas.add(Spot(id, table, send, drop=lambda drop: None, follows=ready))
        choosable, game = self._choosable() if ready else [], self._screen.playthrough
        mover = game.position.seat if game.is_person(game.turn) else None
        for die in self._show.landed.values():
            box, own = self._view.board.box_of(die), die.side == mover
            if table.contains(box.centre):
                click = partial(self._command.click_die, die.id) if own or ready else None
                drop = partial(self._drop_die, die.id) if own else None
                lit = die.id in choosable
                canvas.add(Spot(f"die:{die.id}", box, click, lit=lit, priority=Priority.PLACE, drop=drop))

    def _choosable(self) -> list[str]:
        if self._screen.position.phase is Phase.KEEP:
            return [die.id for die in self._screen.position.of(self._screen.position.seat)]
        return list(self._command.arrows)

    def _marks(self, canvas: Canvas, ready: bool) -> dict[str, Highlight]:
        glows = dict.fromkeys(self._choosable(), Highlight.LIT) if ready else {}
        if ready and (advice := self._screen.progress.hints.advice) and isinstance(advice.moves[0], Keep):
            glows = {advice.moves[0].die: Highlight.HOVER}
        kind, _colon, id = (canvas.pointer.over or "").partition(":")
        if kind == "chip" or (kind == "die" and id in glows):
            glows[id] = Highlight.HOVER
        if ready and (selected := self._command.selected):
            glows[selected.id] = Highlight.HOVER
        return glows

    def _draw_orders(self, canvas: Canvas) -> None:
        if self._show.position.phase is Phase.OVER:
            return
        pointer = canvas.pointer
        for id, order in self._command.orders.items():
            if order.kind == "march" and (die := self._show.dice.get(id)):
                self._view.board.draw_order(
                    canvas, die, order.spot, SIDE_COLOURS[self._book.colours[die.side]]
                )
        pressed = (pointer.pressed or "").removeprefix("die:")
        dragged = self._show.dice.get(pressed) if pointer.dragging else None
        aiming = pointer.over == "felt" and not pointer.dragging and not self._show.busy
        goal = self._camera.to_table(pointer.point)
        die = dragged or (self._command.selected if aiming else None)
        if die and why_not_march(self._book, self._screen.position, die, goal) is None:
            self._view.board.draw_order(canvas, die, goal, LIGHT)

    def _draw_holds(self, canvas: Canvas) -> None:
        for die in filter(self._command.holds, self._show.dice.values()):
            if not self._plans.perils(die) and die.id not in self._show.poses():
                self._view.board.draw_prospect(canvas, die, marks.holding)

    def _click_felt(self) -> None:
        if die := self._command.selected:
            self._command.send(die.id, self._camera.to_table(self._screen.window.canvas.pointer.point))

    def _drop_die(self, id: str, drop: Drop) -> None:
        self._command.send(id, self._camera.to_table(drop.point))
