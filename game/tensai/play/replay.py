"""A game of Tensai, watched again."""

from game.coach.protocol import Advice
from game.playthrough.playthrough import Playthrough
from game.scenes.app import App
from game.scenes.review.replay import Replay
from game.tensai.making.ways_in import making_answers
from game.tensai.play.table_overlays import advised_move
from game.tensai.rules.engine import TensaiEngine
from game.tensai.rules.events import Event
from game.tensai.rules.moves import Lead, Move
from game.tensai.rules.position import Phase, Position
from game.tensai.table import log_text
from game.tensai.table.draw_table import draw_table
from game.tensai.table.event_animation import TensaiStep
from game.tensai.table.markings.arrows import arrows_of
from game.tensai.table.scene import TableScene
from game.tensai.table.view import TableView, places
from game.ui.canvas import Canvas, Spot
from game.ui.grids import flow
from game.ui.layout import grow
from game.ui.widgets.controls import Button
from game.words import _


class TensaiReplay(TableScene, Replay[Position, Move, Event]):
    def __init__(
        self, app: App, game: Playthrough[Position, Move, Event], at: int, advice: Advice[Move] | None
    ) -> None:
        assert isinstance(game.engine, TensaiEngine)
        self._book = game.engine.book
        scattered = min(len(self._book.pieces) - len(game.start.dice), len(game.steps))
        super().__init__(app, game, at or scattered, len(game.steps), advice)
        self.view = TableView(self._book)
        self._advised = advised_move(game.engine, self.position, advice) if advice else None
        self.jumped()

    def round_of(self, position: Position) -> int:
        return int(position.beat)

    def moment(self) -> str:
        return log_text.moment(self.position)

    def stepped(self, before: Position, step: TensaiStep) -> None:
        if isinstance(step.move, Lead):
            self.view.animation.lead([step.move], self.at)
        self.view.animation.add(step, self.at)

    def jumped(self) -> None:
        self.view.animation.jump(self.position, self.steps)

    def animate(self, seconds: float) -> bool:
        view = self.view
        return view.update(seconds) or (
            not (view.busy or view.animation.fighting) and view.frame(view.animation.position)
        )

    @property
    def heading(self) -> str:
        """The last move, or beside advice the move that it would replace."""
        if self.advice and self.at < len(self.game.steps):
            played = log_text.describe_move(self._book, self.position, self.game.steps[self.at].move)
            return _("What was played here: {move}", move=played)
        happened = self.steps[-1].events if self.at else ()
        return next((entry.text for entry in log_text.log_entries(self._book, self.game.names, happened)), "")

    def draw(self, canvas: Canvas) -> None:
        view, at = self.view, places(canvas.box, self._book.seats)
        view.draw_ground(canvas, at, lambda die: None)
        canvas.add(Spot("felt", at.table, drop=lambda drop: None, role="map"))
        advised = self._advised if self.advice and not view.animation.busy else None
        die = self.position.die(getattr(advised.move, "die", "")) if advised else None
        arrows = arrows_of(self._book, self.position, die) if die and self.position.phase is Phase.TIP else []
        answers = making_answers(self.app, self.game, self._book, self.at)
        making = flow(grow(Button(it.id, it.label, it.then, "dark", small=True)) for it in answers if it.then)
        view.draw_notes(canvas, at, draw_table(canvas, view, die, arrows, advised=advised), below=making)
        view.draw_zoom_buttons(canvas)
        self.draw_controls(canvas, at.buttons.union(at.orders), self.heading)
        view.draw_over(canvas)
