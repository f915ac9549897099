"""A kind of die, shown by itself."""

from game.dice.drawing.sprite import die_picture, resting_pose
from game.drawing.box import Box
from game.tensai.rules.kinds import Kind
from game.tensai.rules.rulebook import NEUTRAL
from game.tensai.table.die_looks import look_of
from game.ui.canvas import Canvas


def draw_die(canvas: Canvas, box: Box, kind: Kind, side: int) -> None:
    look = look_of(kind, NEUTRAL if kind.neutral else side)
    rect = canvas.pixels(box)
    canvas.surface.blit(die_picture(look, resting_pose(look, len(kind.faces) - 1).rotation, rect.w), rect)
