"""The review's rows, from the starting worth to the result, each with a bar for its size."""

from game.bots.review import Review, Share, share_names, worth_text
from game.drawing import paths
from game.drawing.box import Box
from game.drawing.figure import Figure, Path, Text
from game.drawing.palette import CARD, GREEN, INK, RED, SOFT_INK
from game.playthrough.records import AnyPlaythrough
from game.scenes.review import graph
from game.ui.canvas import Canvas, Spot
from game.ui.widgets import tooltips
from game.words import _


def draw_sums(canvas: Canvas, box: Box, game: AnyPlaythrough, review: Review, done: bool) -> None:
    kind, names, meanings = game.kind, share_names(), _meanings()
    shares = review.shares(kind)
    if len(game.names) == 1:
        del shares["rivals"]
    most = max(kind.coaching().slight, *map(abs, shares.values()))
    head, rest = box.inset(12, 6).cut_top(22)
    canvas.draw(box, _ground)
    canvas.write(Text(kind.coaching().heading(), head, 16, "title"))
    first, *rows, last = rest.rows(len(shares) + 2)
    canvas.draw(first, _end, _("At the start"), worth_text(kind, review.start))
    canvas.add(Spot("sum:start", first, tip=tooltips.says(meanings["start"])))
    for (share, worth), row in zip(shares.items(), rows, strict=True):
        canvas.draw(row, _share, share, names[share], worth_text(kind, worth, True), round(worth / most, 2))
        canvas.add(Spot(f"sum:{share}", row, tip=tooltips.says(meanings[share])))
    canvas.draw(last, _end, _("Result") if done else _("So far"), worth_text(kind, review.worths[-1]))


def _meanings() -> dict[str, str]:
    return {
        "start": _("What an expert could expect, before any dice or cards."),
        "luck": _("How much better or worse the dice and cards were than the average."),
        "decisions": _("What your moves cost, against the best that the coach could find."),
        "orders": _("What the moves cost that were made for you, without a click."),
        "revisions": _("The coach only estimates. This is how far it changed its mind on looking further."),
        "rivals": _("How your rivals' moves changed what you could expect."),
    }


def _ground(box: Box) -> Figure:
    return [Path(paths.inked_box(box), CARD, INK, 1.2)]


def _end(box: Box, name: str, figure: str) -> Figure:
    return [Text(name, box.cut_right(70)[1], 14, "bold"), Text(figure, box, 15, "figures", align="right")]


def _share(box: Box, share: Share, name: str, figure: str, size: float) -> Figure:
    key, rest = box.cut_left(28, 2)
    written, rest = rest.cut_right(62)
    bar, words = rest.cut_right(72, 2)
    colour = SOFT_INK if share == "revisions" else RED if size < 0 else GREEN
    return [
        graph.stroke(share, key.at(0.1, 0.5), key.at(0.8, 0.5)),
        Path(paths.rounded(Box.holding([bar.at(0.5, 0.22), bar.at(0.5 + size / 2, 0.78)])), colour),
        Path(paths.line([bar.at(0.5, 0), bar.at(0.5, 1)]), None, SOFT_INK, 0.8),
        Text(name, words, 14, "italic" if share == "revisions" else "text"),
        Text(figure, written, 14, "figures", colour, "right"),
    ]
