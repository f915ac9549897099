"""A picture of a set-up's table as it might look after the throw."""

import random
from collections.abc import Sequence

from msgspec.structs import replace

from game.drawing.box import Box
from game.packs.library import Library
from game.rules.players import Player
from game.rules.setups import Refused
from game.tensai.new_game import Choices
from game.tensai.rules.engine import TensaiEngine
from game.tensai.rules.field import Field
from game.tensai.rules.position import Die, Phase
from game.tensai.rules.rulebook import Rulebook
from game.tensai.rules.scatter import ground
from game.tensai.rules.setup import field_of
from game.tensai.table.camera import Camera
from game.tensai.table.dice import TableDice
from game.tensai.table.felt import draw_felt
from game.ui.canvas import Canvas


class Preview:
    """A set-up's table with its dice. If the rules refuse it, the table is bare and `refusal` says why."""

    def __init__(self, choices: Choices, players: Sequence[Player], library: Library) -> None:
        self.choices, self.refusal = choices, ""
        self._field = field_of(choices.options, library)
        self._engine: TensaiEngine | None = None
        try:
            self._engine = TensaiEngine(choices.setup(players, library), library)
        except Refused as refused:
            self.refusal = str(refused)

    @property
    def field_scale(self) -> float:
        return self._engine.book.field.scale if self._engine else 1

    def draw(self, canvas: Canvas, box: Box) -> None:
        with canvas.clipped(box):
            canvas.still("preview", box, self, lambda: self._paint(canvas, box))

    def _paint(self, canvas: Canvas, box: Box) -> None:
        if not (engine := self._engine):
            draw_felt(canvas, camera_for(self._field, box), self._field, [], None)
            return
        position, generator = engine.start(), random.Random(0)
        while position.phase is Phase.PLACE:
            position = engine.apply(position, engine.draw(position, generator))[0]
        draw_table(canvas, box, engine.book, position.dice)


def draw_table(canvas: Canvas, box: Box, book: Rulebook, dice: tuple[Die, ...]) -> None:
    """The marks of pressure are left out, since they would hide dice this small."""
    camera, grounds = camera_for(book.field, box), [ground(book, side) for side in range(book.seats)]
    draw_felt(canvas, camera, book.field, [it for it in grounds if it.span < 360], None)
    TableDice(book, camera).draw(canvas, tuple(replace(it, pressure=0) for it in dice), {}, {})


def camera_for(field: Field, box: Box) -> Camera:
    camera = Camera(field.radius, field.corners)
    camera.box = box.inset(2)
    return camera
