"""The track that shows which dice are due on each of the coming beats."""

import math
from collections.abc import Callable
from functools import partial

from game.drawing import paths
from game.drawing.box import Box
from game.drawing.figure import Figure, Path
from game.drawing.palette import HIGHLIGHT, INK, RED, SHADE
from game.drawing.theme import GAP, SMALL, TIGHT, TINY
from game.tensai.rules.analysis import odds
from game.tensai.rules.position import Position
from game.tensai.rules.rulebook import Rulebook
from game.tensai.rules.wording.dice import beat_name
from game.tensai.table.emblems import chip
from game.tensai.table.panels.background import sheet
from game.ui.canvas import Canvas, Spot
from game.ui.layout import Custom, Item, column
from game.ui.text.typesetting import enlarged, enlargement
from game.ui.widgets import tooltips
from game.ui.widgets.labels import Label, icon, picture
from game.ui.widgets.tooltips import NoteLine
from game.words import _


def draw_track(
    canvas: Canvas, box: Box, book: Rulebook, position: Position, click: Callable[[str], None]
) -> None:
    limit = book.options.beat_limit
    if not limit:
        footer = _("No beat limit")
    elif position.beat > limit:
        footer = _("Tied: play goes on to beat {n} at most", n=limit + book.rules.overtime)
    else:
        footer = _("After beat {n}, most dice wins", n=limit)
    if position.lead is None:
        body = _no_beats(_("Once the dice are thrown, this track shows which of them move on each beat."))
    elif position.winners:
        body = _no_beats(_("The game ended on beat {n}.", n=beat_name(position.beat)))
    else:
        body = Custom(partial(_draw_beats, book, position, click))
    about = _("A die must tip again as many beats later as its face shows. High faces are strong but slow.")
    order = _(
        "A crown shows where the lead is set to pass. Tips still to be made can change that, and so the "
        "order in later beats."
    )
    canvas.add(Spot("track", box, tip=tooltips.says(_("The beats"), about, NoteLine(order, "crown"))))
    if enlargement() == 1:
        remark = Label(_("dice due, in likely order"), TINY.italic.soft, "right")
        sheet(_("Beats"), body, footer, remark).draw(canvas, box)
    else:  # The footer moves up beside the heading, which makes room for another beat.
        sheet(_("Beats"), body, remark=Label(footer, SMALL.italic.soft, "right")).draw(canvas, box)


def _no_beats(text: str) -> Item:
    return column(picture("hourglass", 0, 56), Label(text, SMALL.soft, "centre"), gap=TIGHT, justify="centre")


def _draw_beats(
    book: Rulebook, position: Position, click: Callable[[str], None], canvas: Canvas, box: Box
) -> None:
    """Draw as many beats as fit, each with a chip for every die that is due."""
    limit, beats = book.options.beat_limit, odds.coming_beats(book, position)
    margin = max([46, *(canvas.width(beat_name(beat), SMALL.size, "bold") + GAP for beat in beats)])
    gap = 5 if enlargement() == 1 else 0  # Large chips lie close together, so that as many beats fit.
    width, height = 9 + enlarged(18), 24 + enlarged(13) + gap  # of a chip, with the gaps round it
    across = int((box.w - margin) // width)
    for beat, (dice, passes) in beats.items():
        if not (lines := min(math.ceil((len(dice) + passes) / across), int(box.h // height))):
            break
        line, box = box.cut_top(lines * height)
        name, chips = line.cut_left(margin)
        canvas.draw(line, _beat, beat == position.beat)
        ink = RED if limit and beat > limit else INK
        Label(beat_name(beat), SMALL.bold.coloured(ink), "centre", name=True).draw(canvas, name)
        cells = chips.grid(across, lines)
        for die, cell in zip(dice, cells, strict=False):
            place = Box.around(cell.centre, width - 2, height - gap)
            canvas.add(Spot(f"chip:{die.id}", place, partial(click, die.id)))
            canvas.draw(place, chip, book.colours[die.side], die.kind.label, str(die.face))
        for cell in cells[len(dice) :][:passes]:
            icon("crown", enlarged(19)).draw(canvas, cell)


def _beat(box: Box, now: bool) -> Figure:
    fill, edge, opacity = (HIGHLIGHT, INK, 1) if now else (SHADE, None, 0.5)
    return [Path(paths.rounded(box.inset(0, 0.7), 5), fill, edge, 1, opacity)]
