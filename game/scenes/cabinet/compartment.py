"""One set on show in the cabinet, with its name and what earns it."""

from collections.abc import Sequence

from game.dice.drawing.look import Look
from game.dice.drawing.sprite import die_picture
from game.drawing.box import Box
from game.drawing.finishes import FINISHES, Finish
from game.drawing.palette import CREAM, GOLD, LIGHT, NIGHT, SHADE
from game.drawing.theme import BODY, GAP, SMALL, TIGHT
from game.geometry.rotations import Rotation
from game.scenes.cabinet import woodwork
from game.scenes.cabinet.earning import Goal, finish_name
from game.ui.canvas import Canvas, Priority
from game.ui.layout import Custom, Item, aligned, column, drawing, grow, pad, row, sized, stack
from game.ui.widgets import decorations
from game.ui.widgets.controls import Click, Hotspot
from game.ui.widgets.labels import Label, line_height
from game.ui.widgets.panels import plate
from game.words import _

# Each die on show: its index in the set, its place and size as shares of the stage, and its twist.
_ON_SHOW = ((1, (0.25, 0.4), 0.5, 0.3), (-1, (0.75, 0.4), 0.5, -0.3), (0, (0.5, 0.63), 0.66, 0.12))
_TILT = Rotation.about((1, 0, 0), -0.22)  # The eye is lower than over a tray.
_STAGE_ASPECT = 1.4


def compartment(
    finish: Finish, dice: Sequence[Look], goal: Goal, click: Click, *, selected: bool, in_play: bool
) -> Item:
    """The `selected` set is the one in the tray, and the one `in_play` is used in games."""

    def look(hovered: bool) -> Item:
        tag = plate(Label(_("In play"), SMALL.bold), LIGHT, 1, (GAP, 1))
        inside = stack(
            drawing(woodwork.velvet, selected or hovered, height=90),
            Custom(lambda canvas, box: _draw_dice(canvas, box, dice, FINISHES.index(finish))),
            None if goal.earned else drawing(woodwork.locked_glass),
            pad(aligned(tag, "start", "start"), GAP) if in_play else None,
            drawing(decorations.halo, True, 2) if selected else None,
        )
        name = pad(Label(finish_name(finish), BODY.serif, "centre"), 12, 2)
        return column(grow(inside), stack(drawing(woodwork.name_plate), name), _label(goal), gap=TIGHT)

    return Hotspot(f"finish:{finish}", look, click, priority=Priority.MAIN if selected else Priority.NONE)


def _label(goal: Goal) -> Item:
    """Return what earns a set. All labels have one height, which keeps the shelves level."""
    reached = min(goal.so_far.reached, goal.needs)
    how = Label(goal.how, SMALL.coloured(SHADE if goal.earned else CREAM), "centre")
    bar = drawing(decorations.bar, reached / max(1, goal.needs), GOLD, NIGHT, SHADE, height=9)
    figures = Label(_("Earned") if goal.earned else f"{reached} / {goal.needs}", SMALL.bold.coloured(LIGHT))
    sign = drawing(decorations.token, goal.so_far.icon, width=22, height=22)
    progress = row(sign, grow(bar), figures, gap=6, align="centre") if goal.needs else None
    words = column(grow(how), progress, gap=0)
    return plate(sized(words, height=3 * line_height(SMALL) + TIGHT), opacity=0.5, padding=(GAP, 2))


def _draw_dice(canvas: Canvas, box: Box, dice: Sequence[Look], shelf: int) -> None:
    """Each `shelf` shows other faces."""
    height = min(box.h, box.w / _STAGE_ASPECT)
    stage = Box.around(box.at(0.5, 0.5 + 0.25 * (1 - height / box.h)), height * _STAGE_ASPECT, height)
    for number, (index, place, size, twist) in enumerate(_ON_SHOW):
        die, square = dice[index % len(dice)], Box.around(stage.at(*place), height * size)
        canvas.draw(Box.around(square.at(0.52, 0.84), square.w * 1.08, square.h * 0.38), woodwork.die_shadow)
        pose = die.shape.resting((shelf - 2 * number - 1) % len(die.faces), twist).then(_TILT)
        canvas.surface.blit(die_picture(die, pose, canvas.pixels(square).w), canvas.pixels(square))
