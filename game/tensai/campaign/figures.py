"""The row of stars, and an opponent's speech bubble."""

from game.drawing import paths
from game.drawing.box import Box, Point
from game.drawing.figure import Figure, Path
from game.drawing.palette import CREAM, INK
from game.drawing.theme import GAP, SMALL
from game.rules.medals import Medal
from game.scenes.campaign.prizes import medal_rank, prize_row
from game.tensai.rules.schema import Scenario
from game.ui.layout import Item, column, drawing, grow, pad, row, stack
from game.ui.widgets.labels import Label, icon
from game.words import _


def star_row(scenario: Scenario, won: Medal | None, short: bool = False) -> Item:
    """One, two and three stars side by side, with what each takes. They are lit as far as `won`."""

    def look(medal: Medal, need: int, has: bool) -> Item:
        stars = [icon("star", 19, opacity=1 if has else 0.45)] * medal_rank(medal)
        text = _("{n}% accuracy", n=need) if scenario.accuracy else _("Keep {n} dice", n=need)
        if short and scenario.accuracy:
            text = f"{need}%"
        words = Label(
            _("Win") if medal == "bronze" else text, SMALL.bold if has else SMALL.bold.soft, "centre"
        )
        return column(row(stars, gap=1, justify="centre"), grow(words), gap=0)

    return prize_row(scenario.medals, won, look)


def star_rules(scenario: Scenario | None) -> tuple[str, ...]:
    """Return the title and the lines of the tip on stars."""
    helped = _("A battle with hints or a second try earns one star at most.")
    if scenario and scenario.stars:
        wins = _("Any win earns a star, and opens the next battle. Keep more of your dice for two or three.")
        return _("Stars"), wins, helped
    return (
        _("Stars"),
        _(
            "Any win earns a star, and opens the next battle. "
            "Good decisions earn two or three, however the dice fall."
        ),
        _(
            "The coach compares each of your tips with the best one. Accuracy is 100% if you always choose "
            "the best, and falls with the winning chances that you give up. "
            "Forced tips and standing orders do not count."
        ),
        helped,
    )


def speech(face: str, line: str) -> Item:
    """A face, and beside it a bubble that points at it."""
    words = pad(Label(line, SMALL.italic, "centre", name=True), GAP)
    return row(icon(face, 70), grow(stack(drawing(_bubble), words)))


def _bubble(box: Box) -> Figure:
    y = box.centre[1]
    tail: list[Point] = [(box.x + 1, y - 7), (box.x - 6, y + 2), (box.x + 1, y + 6)]
    return [Path(paths.rounded(box, 12), CREAM, INK, 1.4), Path(paths.line(tail), CREAM, INK, 1.4)]
