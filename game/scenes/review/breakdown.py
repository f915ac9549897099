"""The table beside the review's graph, which shows how much each cause added to the result."""

from game.coach.review import Review, Share, share_names, worth_text
from game.drawing import paths
from game.drawing.box import Box
from game.drawing.figure import Figure, Path
from game.drawing.palette import CARD, GREEN, INK, RED, SOFT_INK
from game.drawing.theme import BODY, GAP, SMALL, TIGHT
from game.playthrough.records import AnyPlaythrough
from game.scenes.review import graph
from game.ui.layout import Item, column, drawing, grow, pad, row, sized, stack
from game.ui.text.typesetting import enlarged
from game.ui.widgets import tooltips
from game.ui.widgets.controls import Hotspot
from game.ui.widgets.labels import Label
from game.words import _


def breakdown(game: AnyPlaythrough, review: Review, done: bool) -> Item:
    kind, shares = game.kind, review.shares
    if len(game.names) == 1:
        del shares["rivals"]
    largest = max(kind.coaching().slight, *map(abs, shares.values()))

    def total(name: str, worth: float) -> Item:
        return row(grow(Label(name, SMALL.bold)), Label(worth_text(kind, worth), SMALL.figures))

    def cause(share: Share, worth: float) -> Item:
        colour = RED if worth < 0 else GREEN
        return row(
            drawing(_line_sample, share, width=22),
            grow(Label(share_names()[share], SMALL)),
            drawing(_bar, round(worth / largest, 2), colour, width=72),
            sized(
                Label(worth_text(kind, worth, True), SMALL.figures.coloured(colour), "right"), enlarged(58)
            ),
        )

    explained = {"start": total(_("Before the set-up"), review.start)}
    explained |= {share: cause(share, worth) for share, worth in shares.items()}
    if review.margin >= kind.coaching().slight:
        margin = Label(f"±{worth_text(kind, review.margin)}", SMALL.figures.soft)
        explained["margin"] = row(grow(Label(_("Margin of error"), SMALL.italic.soft)), margin)
    meanings = _meanings()
    lines = column(
        Label(kind.coaching().heading(), BODY.serif),
        (grow(Hotspot(f"sum:{id}", line, tip=tooltips.says(meanings[id]))) for id, line in explained.items()),
        grow(total(_("Result") if done else _("So far"), review.worths[-1])),
        gap=0,
    )
    return stack(drawing(_background), pad(lines, GAP + TIGHT, GAP))


def _meanings() -> dict[str, str]:
    return {
        "start": _("What an expert could expect, before any dice or cards."),
        "luck": _("How much better or worse the dice and cards were than the average."),
        "decisions": _("What your moves cost, against the best that the coach could find."),
        "orders": _("What the moves cost that were made for you, without a click."),
        "rivals": _("How your rivals' moves changed what you could expect."),
        "margin": _("The coach's figures are estimates. The shares above may be wrong by about this much."),
    }


def _background(box: Box) -> Figure:
    return [Path(paths.inked_box(box), CARD, INK, 1.2)]


def _line_sample(box: Box, share: Share) -> Figure:
    return [graph.stroke(share, box.at(0.1, 0.5), box.at(1, 0.5))]


def _bar(box: Box, size: float, colour: str) -> Figure:
    """`size` runs from -1 to 1."""
    return [
        Path(paths.rounded(Box.holding([box.at(0.5, 0.22), box.at(0.5 + size / 2, 0.78)])), colour),
        Path(paths.line([box.at(0.5, 0), box.at(0.5, 1)]), None, SOFT_INK, 0.8),
    ]
