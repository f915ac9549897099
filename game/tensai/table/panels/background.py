"""The paper that the panels beside the table are made of."""

from game.drawing import paths
from game.drawing.box import Box
from game.drawing.figure import Figure, Paper, Path, Shadow
from game.drawing.palette import GOLD, INK, PAPER
from game.drawing.theme import GAP, RADIUS, SMALL, TIGHT
from game.ui.layout import Item, column, drawing, grow, pad, stack
from game.ui.widgets.labels import Label, heading


def sheet(title: str, body: Item, footer: str = "", remark: Item | None = None) -> Item:
    """Return a sheet of paper with a heading and a footnote, for the column right of the table."""
    head = heading(title, remark)
    words = column(
        head, grow(body), Label(footer, SMALL.italic.soft, "centre") if footer else None, gap=TIGHT
    )
    return stack(drawing(_sheet), pad(words, 12, GAP))


def paper_card(box: Box, fill: str, gilded: bool) -> Figure:
    outline = paths.rounded(box, RADIUS)
    edge = Path(outline, None, GOLD if gilded else INK, 4 if gilded else 1)
    return [Shadow(box.inset(1), 2.5), Paper(outline, fill, box), edge]


def _sheet(box: Box) -> Figure:
    return [Shadow(box, 3), Paper(paths.inked_box(box, 0.7), PAPER, box)]
