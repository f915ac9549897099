"""The picture of a decision, and the review's cards, which each show one."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from game.bots.review import Decision
from game.drawing import paths
from game.drawing.box import Box
from game.drawing.figure import Figure, Path
from game.drawing.palette import CARD, GREEN, NIGHT, RED, mix
from game.drawing.theme import BODY, GAP, RADIUS, SMALL, TIGHT, TextStyle
from game.playthrough.records import AnyPlaythrough
from game.scenes.game_screens import Sketched
from game.scenes.review import graph
from game.ui.canvas import Canvas
from game.ui.grids import first_that_fits, unwrapped
from game.ui.layout import Custom, Item, aligned, column, drawing, grow, pad, row, sized, stack
from game.ui.text.typesetting import enlarged
from game.ui.widgets import panels, tooltips
from game.ui.widgets.controls import Hotspot
from game.ui.widgets.labels import Label, Paragraph
from game.ui.widgets.scroll import Scroll
from game.ui.widgets.tooltips import NoteLine
from game.words import _

_PICTURE_HEIGHT = 120, 196


class Card(NamedTuple):
    rank: int  # among the costliest decisions, from 1; the best decision has 0
    decision: Decision
    moment: str
    cost: str
    remark: str


def decision_card(
    game: AnyPlaythrough,
    card: Card,
    revealed: bool,
    buttons: Item,
    scroll: Scroll,
    corner: Item | None = None,
) -> Item:
    """A card that is `revealed` also shows the better move.

    Where the words need the room of the `buttons`, `corner` lies on the picture in their place.
    """
    made, side = card.decision, enlarged(graph.BADGE)
    lines = [Sketched(made.played, _("Played"), not card.rank)]
    if revealed:
        lines.append(Sketched(made.advice.moves, _("Better"), True))
    title = row(
        aligned(drawing(graph.badge, card.rank, width=side, height=side)),
        grow(_title(card)),
        Label(card.cost, BODY.figures.coloured(CARD)) if card.cost else None,
    )
    picture = sized(decision_picture(game, made.start, lines), height=_PICTURE_HEIGHT)
    words = reasons(card.remark, made.advice.reason if revealed else "", SMALL)

    def draw_body(canvas: Canvas, box: Box) -> None:
        if corner and column(picture, words, buttons, gap=TIGHT).height(canvas, box.w).least > box.h:
            top = stack(picture, aligned(pad(corner, TIGHT), "start", "start"))
            scroll.around(column(top, words, gap=TIGHT)).draw(canvas, box)
        else:
            column(grow(scroll.around(column(picture, words, gap=TIGHT))), buttons, gap=TIGHT).draw(
                canvas, box
            )

    head = stack(drawing(_title_band, RED if card.rank else GREEN), pad(title, GAP, TIGHT))
    return panels.card(column(head, grow(pad(Custom(draw_body), GAP)), gap=0), raised=True, padding=(0, 0))


def decision_picture(game: AnyPlaythrough, start: int, lines: Sequence[Sketched]) -> Item:
    """Return a picture of these lines of play, which begin after `start` moves. Its tip describes them."""
    screens, position = game.kind.screens(), game.position_after(start)
    view = game.engine.view(position, game.engine.turn(position) or 0)
    in_words = [
        NoteLine(capitalised(text), colour=line.ink)
        for line in lines
        for text in (f"{line.label}:", *screens.line_words(game.engine, view, line.moves))
    ]
    if not (sketch := screens.sketch):
        return Label("\n".join(line.text for line in in_words), BODY, "centre", name=True)
    picture = Custom(lambda canvas, box: sketch(canvas, box, game.engine, view, lines))
    return Hotspot(f"picture:{start}", picture, tip=tooltips.says(screens.moment(view), *in_words))


def reasons(fault: str, reason: str, style: TextStyle) -> Item:
    """Return what went wrong, above what the better move does. Either may be empty."""
    texts = (fault, style), (reason, style.coloured(GREEN))
    return column((Paragraph(text, look, name=True) for text, look in texts if text), gap=TIGHT)


def capitalised(line: str) -> str:
    """Return the text with a capital first letter, unless it begins with a name such as d8 or c2."""
    return re.sub(r"^[a-z](?![a-z]*\d)", lambda first: first[0].upper(), line)


def _title(card: Card) -> Item:
    style = BODY.bold.coloured(CARD)
    if card.rank:
        return Label(card.moment, style)
    in_full = Label(_("Best decision · {moment}", moment=card.moment), style)
    return first_that_fits(unwrapped(in_full), Label(_("Best · {moment}", moment=card.moment), style))


def _title_band(box: Box, colour: str) -> Figure:
    fill = mix(colour, NIGHT, 0.25)
    return [Path(paths.rounded(box, RADIUS), fill), Path(paths.rounded(box.cut_bottom(RADIUS)[0]), fill)]
