"""The way from a game into a plan and back, and the rest of a plan for as long as the game follows it."""

from functools import partial

from game.drawing.box import Box
from game.scenes.play.screen import PlayScreen
from game.tensai.planning import ghosts
from game.tensai.planning.line import Line
from game.tensai.planning.screen import PLAN_KEY, PlanScreen, draw_in_corner
from game.tensai.play.selection import Selection
from game.tensai.rules.engine import TensaiEngine
from game.tensai.rules.events import Event
from game.tensai.rules.moves import Move
from game.tensai.rules.position import Phase, Position
from game.tensai.table import log_text
from game.tensai.table.view import TableView
from game.ui.canvas import Canvas
from game.ui.dialogs.dialog import Answer
from game.ui.widgets import tooltips
from game.ui.widgets.controls import Button
from game.words import _


class PlanAtHand:
    def __init__(
        self,
        screen: PlayScreen[Position, Move, Event],
        engine: TensaiEngine,
        view: TableView,
        selection: Selection,
    ) -> None:
        self._screen, self._engine, self._view, self._selection = screen, engine, view, selection

    def draw_ghost(self, canvas: Canvas) -> None:
        if rest := self._selection.plan:
            with canvas.clipped(self._view.camera.box):
                ghosts.draw_next_tip(canvas, self._view, rest)

    def draw_button(self, canvas: Canvas, table: Box) -> None:
        """A lesson has no button, since it says what to click."""
        if self._screen.progress.lesson or self._screen.shown.lead is None or self._screen.shown.winners:
            return
        about = _("Try tips for every side, and see the odds, before you play. It is not a hint.")
        tip = tooltips.says(_("{label} ({key})", label=_("Plan"), key="P"), about)
        button = Button("plan", _("Plan"), self._open, icon="map", small=True, tip=tip, keys=(PLAN_KEY,))
        draw_in_corner(canvas, table, button)

    def next_tip(self) -> tuple[str, Answer] | None:
        """Return the prompt and the button for the next tip of a plan that the game has followed."""
        if not (rest := self._selection.plan) or not (move := rest.steps[0].move):
            return None
        prompt = _(
            "Next in your plan: {tip}", tip=log_text.describe_move(self._engine.book, rest.start, move)
        )
        return prompt, Answer("planned", _("Play it"), partial(self._selection.follow, rest))

    def _open(self) -> None:
        screen = self._screen
        if screen.position.phase is not Phase.TIP or not screen.playthrough.is_person(screen.position.seat):
            screen.refuse(_("Wait for your turn"))
            return
        screen.skip()
        line = self._selection.plan or Line(self._engine, screen.position)
        die = self._selection.selected
        chosen = die.id if die and not line.steps else None
        plan, focus = PlanScreen(screen.window, self._view, line, self._leave, chosen), screen.window.focus
        if (focus.id or "").startswith(("way:", "leap:")):
            focus.keep_in(plan)
        screen.window.push(plan)

    def _leave(self, line: Line | None) -> None:
        screen = self._screen
        screen.window.pop()
        self._view.animation.jump(screen.position, screen.playthrough.steps)
        if line:
            self._selection.follow(line)
        else:
            self._selection.drop_plan()
