"""Stars, and what an opponent says."""

from game.drawing import paths
from game.drawing.box import Box, Point
from game.drawing.figure import Figure, Path, Picture, Text
from game.drawing.palette import CARD, CREAM, FAINT_INK, GOLD, INK, SOFT_INK, mix
from game.rules.medals import MEDALS, Medal, Medals, thresholds
from game.words import _


def star_count(medal: Medal | None) -> int:
    return MEDALS.index(medal) + 1 if medal else 0


def ladder(box: Box, medals: Medals, lit: int) -> Figure:
    """One, two and three stars side by side, with what each takes. The first so many are lit."""
    figure: Figure = []
    for count, (need, place) in enumerate(
        zip(thresholds(medals).values(), box.columns(3, 5), strict=True), 1
    ):
        fill, rim = (mix(CARD, GOLD, 0.45), INK) if count <= lit else (CARD, FAINT_INK)
        row, words = place.inset(2).rows(2)
        stars = Box.around(row.centre, count * row.h, row.h).columns(count)
        text = _("Win") if count == 1 else _("Keep {n} dice", n=need)
        figure += [
            Path(paths.rounded(place, 7), fill, rim, 1.2),
            *(Picture("star", it.centre, row.h - 1, 1 if count <= lit else 0.45) for it in stars),
            Text(text, words, 14, "bold", INK if count <= lit else SOFT_INK, "centre"),
        ]
    return figure


def speech(box: Box, face: str, line: str, size: float) -> Figure:
    """A face, and beside it a bubble that points at it."""
    portrait, bubble = box.cut_left(min(box.h, box.w * 0.27), 10)
    y = bubble.centre[1]
    tail: list[Point] = [(bubble.x + 1, y - 8), (bubble.x - 11, y + 3), (bubble.x + 1, y + 7)]
    return [
        Picture(face, portrait.centre, portrait.w),
        Path(paths.rounded(bubble, 12), CREAM, INK, 1.4),
        Path(paths.line(tail), CREAM, INK, 1.4),
        Text(line, bubble.inset(9, 4), size, "italic", align="centre", name=True),
    ]
