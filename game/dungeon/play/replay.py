"""A game of Paper Dungeons, watched again."""

from game.coach.protocol import Advice
from game.dungeon.play import log_text
from game.dungeon.play.hint import Hint
from game.dungeon.play.log_text import DungeonStep
from game.dungeon.play.selection import Selection
from game.dungeon.play.table import rivals
from game.dungeon.play.table.players import seated_players
from game.dungeon.play.table.table import Table, areas
from game.dungeon.rules.engine import DungeonEngine
from game.dungeon.rules.events import Event
from game.dungeon.rules.moves import Move
from game.dungeon.rules.position import Position
from game.playthrough.playthrough import Playthrough
from game.scenes.app import App
from game.scenes.review.replay import Replay, controls_height
from game.ui.canvas import Canvas
from game.ui.layout import Custom
from game.words import _


class DungeonReplay(Replay[Position, Move, Event]):
    def __init__(
        self, app: App, game: Playthrough[Position, Move, Event], at: int, advice: Advice[Move] | None
    ) -> None:
        assert isinstance(game.engine, DungeonEngine)
        hidden = [game.engine.hides(game.position, step.seat, step.position, None) for step in game.steps]
        last = hidden.index(True) if any(hidden) else len(hidden)
        super().__init__(app, game, at, last, advice)
        self._engine, self._book = game.engine, game.engine.book
        self._table = Table(app.window.canvas.box, self._book, seated_players(game), game)
        self._sheet, self._seat, self._laid_round = self._table.sheet, 0, 0
        self.jumped()

    def round_of(self, position: Position) -> int:
        return position.round

    def moment(self) -> str:
        round = self.position.round
        return _("Round {n} of {rounds}", n=round, rounds=self._book.rounds) if round else _("Set-up")

    def stepped(self, before: Position, step: DungeonStep) -> None:
        self._seat = self._seat if step.seat is None else step.seat
        self._sheet.animate(before, step.position, step.events, self._seat)
        self._lay_dice()

    def jumped(self) -> None:
        self.skip()
        self._seat = self.position.seat
        self._lay_dice()

    def animate(self, seconds: float) -> bool:
        return self._sheet.pencilling.update(seconds)

    def skip(self) -> None:
        self._sheet.pencilling.skip()

    def draw(self, canvas: Canvas) -> None:
        table, position, seat, names = self._table, self.position, self._seat, self.game.names
        hint = Hint(self._engine, position, self.advice) if self.advice and seat == position.seat else None
        entries = log_text.step_entries(self._book, names, self.steps[-1]) if self.steps else ()
        last_move = " · ".join([entry.text for entry in entries if not entry.heading][:2])
        controls = Custom(
            lambda canvas, box: self.draw_controls(canvas, box, last_move), height=controls_height()
        )
        hint_card = hint.card(table.hint_scroll) if hint else None
        table.draw(canvas, position, seat, self._look_at, hint_card, controls)
        sheet = areas(canvas.box).sheet
        rivals.draw_pawns(canvas, sheet, self._sheet.layout, position, seat)
        self._sheet.add_spots(canvas, sheet, position, seat, names, None, {})
        table.dice.draw_idle(canvas, table.tray_box)
        if hint:
            spent = Selection().spent(position.roll, position.party.digits[-1]) if position.round else ()
            hint.draw_marks(canvas, table, spent)
        table.draw_flying(canvas, position)

    def _look_at(self, seat: int) -> None:
        self._seat = seat

    def _lay_dice(self) -> None:
        if self.position.round not in (0, self._laid_round):
            self._laid_round = self.position.round
            self._table.dice.lay(self.position.roll)
