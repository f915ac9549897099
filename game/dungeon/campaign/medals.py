"""The dungeon's medals, in words and as a row of pictures."""

from game.drawing.box import Box
from game.drawing.figure import Figure
from game.drawing.strokes import tick
from game.drawing.theme import BODY
from game.rules.medals import Medal, Medals, thresholds
from game.scenes.campaign.prizes import prize_row
from game.ui.layout import Item, drawing, grow, row, stack
from game.ui.widgets.labels import Label, icon
from game.words import _, figure


def next_up(medals: Medals, score: int) -> str:
    """Say how much glory the next medal needs, or nothing if gold is reached."""
    short = {medal: glory - score for medal, glory in thresholds(medals).items()}
    if short["bronze"] > 0:
        return _("{n} more glory for bronze", n=short["bronze"])
    if short["silver"] > 0:
        return _("{n} more glory for silver", n=short["silver"])
    return _("{n} more glory for gold", n=short["gold"]) if short["gold"] > 0 else ""


def medal_row(medals: Medals, won: Medal | None) -> Item:
    """The three medals side by side with what each takes. They are ticked as far as `won`."""

    def look(medal: Medal, glory: int, has: bool) -> Item:
        words = Label(figure(glory), BODY.figures if has else BODY.figures.soft, "centre")
        return stack(row(icon(f"medal-{medal}", 40), grow(words), gap=0), drawing(_tick) if has else None)

    return prize_row(medals, won, look)


def _tick(box: Box) -> Figure:
    return tick(Box(box.right - 14, box.y - 5, 18, 16)).figure()
