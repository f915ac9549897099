"""A decision as a picture, and the review's cards that hold one."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from game.bots.review import Decision
from game.drawing import paths
from game.drawing.box import Box
from game.drawing.figure import Figure, Path, Shadow, Text
from game.drawing.palette import CARD, GREEN, INK, NIGHT, RED, mix
from game.playthrough.records import AnyPlaythrough
from game.scenes.game_screens import GameScreens, Sketched
from game.scenes.review import graph
from game.ui.canvas import Canvas, Spot
from game.ui.widgets import tooltips
from game.ui.widgets.tooltips import NoteLine
from game.words import _

_HEAD = 30


class Card(NamedTuple):
    rank: int  # among the costliest, from 1; the best decision has 0
    decision: Decision
    title: str
    figure: str
    remark: str


def lines_of(made: Decision, better: bool) -> list[Sketched]:
    """The line played, and the better one if that is to be seen."""
    played = Sketched(made.played, _("Played"), False)
    return [played, Sketched(made.advice.moves, _("Better"), True)] if better else [played]


def draw_picture(
    canvas: Canvas,
    box: Box,
    screens: GameScreens,
    game: AnyPlaythrough,
    start: int,
    lines: Sequence[Sketched],
) -> None:
    """The position after `start` moves, with these lines. Pointing at it tells them in words."""
    position = game.position_after(start)
    view = game.engine.view(position, game.engine.turn(position) or 0)
    told = [
        NoteLine(capitalised(text), colour=line.ink)
        for line in lines
        for text in (f"{line.label}:", *screens.line_words(game.engine, view, line.moves))
    ]
    if screens.sketch:
        screens.sketch(canvas, box, game.engine, view, lines)
        canvas.add(Spot(f"picture:{start}", box, tip=tooltips.says(screens.moment(view), *told)))
    else:
        canvas.write(Text("\n".join(line.text for line in told), box, 16, align="centre", name=True))


def capitalised(line: str) -> str:
    """The text with a capital first letter, unless it begins with a name such as d8 or c2."""
    return re.sub(r"^[a-z](?![a-z]*\d)", lambda first: first[0].upper(), line)


def card_face(box: Box, rank: int, title: str, figure: str) -> Figure:
    head = box.cut_top(_HEAD)[0]
    sign, words = head.inset(8, 0).cut_left(22, 6)
    worth, name = words.cut_right(76 if figure else 0)
    band = mix(RED if rank else GREEN, NIGHT, 0.25)
    return [
        Shadow(box, 5),
        Path(paths.rounded(box, 9), CARD),
        Path(paths.rounded(head, 9), band),
        Path(paths.rounded(head.cut_bottom(10)[0]), band),
        Path(paths.rounded(box, 9), None, INK, 1.4),
        *graph.badge(rank, sign.centre),
        Text(title, name, 17, "bold", CARD, name=True),
        *([Text(figure, worth, 18, "figures", CARD, "right")] if figure else []),
    ]


def card_places(box: Box) -> tuple[Box, Box, Box]:
    """The boxes of a card's picture, its words and its buttons."""
    buttons, rest = box.cut_top(_HEAD)[1].inset(8, 7).cut_bottom(34, 4)
    picture, words = rest.cut_top(196, 5)
    return picture, words.inset(2, 0), buttons


def draw_reasons(canvas: Canvas, box: Box, fault: str, reason: str, size: float) -> None:
    """What went wrong, and under it what the better line does. Either may be empty."""
    needs = [canvas.height(text, box.w, size) if text else 0 for text in (fault, reason)]
    first, second = box.cut_top(needs[0] * min(1, (box.h - 3) / sum(needs)), 3 * bool(fault))
    for text, place, colour in ((fault, first, INK), (reason, second, GREEN)):
        if text:
            canvas.write(Text(text, place, size, colour=colour, top=True, name=True))
