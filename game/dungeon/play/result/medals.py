"""Medals, in words and pictures."""

from game.drawing import paths
from game.drawing.box import Box
from game.drawing.figure import Figure, Path, Picture, Text
from game.drawing.palette import CARD, FAINT_INK, GOLD, INK, SOFT_INK, mix
from game.drawing.strokes import tick
from game.rules.medals import MEDALS, Medal, Medals, thresholds
from game.words import _, figure


def next_up(medals: Medals, score: int) -> str:
    """How far off the next medal is, if there is one."""
    short = {medal: glory - score for medal, glory in thresholds(medals).items()}
    if short["bronze"] > 0:
        return _("{n} more glory for bronze", n=short["bronze"])
    if short["silver"] > 0:
        return _("{n} more glory for silver", n=short["silver"])
    return _("{n} more glory for gold", n=short["gold"]) if short["gold"] > 0 else ""


def ladder(box: Box, medals: Medals, won: Medal | None) -> Figure:
    """The three medals side by side with what each takes, ticked as far as `won`."""
    parts: Figure = []
    places = box.columns(len(MEDALS), 6)
    for rank, ((medal, glory), place) in enumerate(zip(thresholds(medals).items(), places, strict=True)):
        has = won is not None and rank <= MEDALS.index(won)
        art, words = place.inset(4).cut_left(min(box.h - 8, place.w * 0.42))
        fill, rim = (mix(CARD, GOLD, 0.45), INK) if has else (CARD, FAINT_INK)
        parts += [
            Path(paths.rounded(place, 7), fill, rim, 1.2),
            Picture(f"medal-{medal}", art.centre, art.w),
            Text(figure(glory), words, 19, "figures", INK if has else SOFT_INK, "centre"),
            *(tick(Box(place.right - 16, place.y - 5, 18, 16)).figure() if has else []),
        ]
    return parts
