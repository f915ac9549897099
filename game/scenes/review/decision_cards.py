"""The picture of a decision, and the review's cards, which each show one."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from game.coach.protocol import Finding
from game.coach.review import Decision, worth_text
from game.coach.reviewing import view_before
from game.drawing import paths
from game.drawing.box import Box
from game.drawing.figure import Figure, Path
from game.drawing.palette import CARD, GREEN, NIGHT, RED, mix
from game.drawing.theme import BODY, GAP, RADIUS, SMALL, TIGHT, TINY, WIDE, TextStyle
from game.games import Game
from game.playthrough.records import AnyPlaythrough
from game.scenes.game_screens import Sketched
from game.scenes.review import graph
from game.ui.canvas import Canvas
from game.ui.grids import first_that_fits, table, unwrapped
from game.ui.layout import Custom, Item, aligned, column, drawing, grow, pad, row, sized, stack
from game.ui.text.typesetting import enlarged, enlargement
from game.ui.widgets import panels, tooltips
from game.ui.widgets.controls import Click, Hotspot
from game.ui.widgets.labels import Label, Paragraph
from game.ui.widgets.scroll import Scroll
from game.ui.widgets.tooltips import NoteLine
from game.words import _, ngettext

_PICTURE_HEIGHT = 120, 196
_WIDE_PICTURE = 380
_TITLE = BODY.bold.coloured(CARD)


class Card(NamedTuple):
    rank: int  # among the costliest decisions, from 1; the best decision has 0
    decision: Decision
    moment: str
    cost: str
    praise: str = ""


def decision_card(game: AnyPlaythrough, card: Card, revealed: bool, buttons: Item, scroll: Scroll) -> Item:
    """A card that is `revealed` also shows the better move. With larger text it is wide, and has no title."""
    made = card.decision
    lines = [as_played(made, _("Played"), not card.rank)]
    if revealed:
        lines.append(Sketched(made.advice.moves, _("Better"), True))
    picture, wordings = decision_picture(game, made.start, lines), _wordings(game.kind, card)
    differs = contrast(made, SMALL) if revealed else None
    if enlargement() > 1:
        words = column(grow(scroll.around(column(wordings[0], differs))), buttons, gap=TIGHT)
        return panels.card(row(sized(picture, _WIDE_PICTURE), grow(sized(words, 0)), gap=WIDE), raised=True)

    def draw_body(canvas: Canvas, box: Box) -> None:
        room = box.h - buttons.height(canvas, box.w).least - TIGHT
        texts = [column(wordings[0], differs, gap=TIGHT), *wordings]
        bodies = [column(sized(picture, height=_PICTURE_HEIGHT), words, gap=TIGHT) for words in texts]
        body = next((it for it in bodies if it.height(canvas, box.w).least <= room), bodies[-1])
        column(grow(scroll.around(body)), buttons, gap=TIGHT).draw(canvas, box)

    title = card.moment if card.rank else _best_title(card.moment)
    return titled_card(RED if card.rank else GREEN, _badge(card), title, card.cost, Custom(draw_body))


def as_played(made: Decision, label: str, good: bool) -> Sketched:
    why = made.advice.explanation
    return Sketched(made.played, label, good, why.named if why else "")


def card_tab(card: Card, chosen: bool, choose: Click) -> Item:
    moment = card.moment if card.rank else _("Best · {moment}", moment=card.moment)
    cost = Label(card.cost, SMALL.figures.coloured(RED)) if card.cost else None
    line = row(_badge(card), grow(unwrapped(Label(moment, SMALL.bold))), cost)
    return panels.choice_card(f"card-tab:{card.rank}", line, choose, chosen=chosen)


def _badge(card: Card) -> Item:
    side = enlarged(graph.BADGE)
    return aligned(drawing(graph.badge, card.rank, width=side, height=side))


def _wordings(game: Game, card: Card) -> list[Item]:
    """Return a card's words, the longest first. The shorter ones leave their lesser causes to a tip."""
    if not (why := card.decision.advice.explanation):
        return [Paragraph(card.praise, SMALL, name=True)]
    lines = [f"{worth_text(game, -it.cost, True)}  {it.text}" for it in why.findings]
    wordings = [causes(game, why.findings, SMALL, SMALL)]
    for left_out in range(1, len(why.findings)):
        more = Label(
            ngettext("and one more cause", "and {n} more causes", left_out), TINY.italic.soft, "right"
        )
        shown = column(causes(game, why.findings[:-left_out], SMALL, SMALL), more, gap=0)
        wordings.append(Hotspot(f"causes:{card.rank}", shown, tip=tooltips.says(card.moment, *lines)))
    return wordings


def titled_card(colour: str, badge: Item | None, title: str | Item, corner: str, body: Item) -> Item:
    """Return a card under a coloured band, which has `corner` at its right end."""
    line = row(
        badge,
        grow(Label(title, _TITLE) if isinstance(title, str) else title),
        Label(corner, BODY.figures.coloured(CARD)) if corner else None,
    )
    head = stack(drawing(_title_band, colour), pad(line, GAP, TIGHT))
    return panels.card(column(head, grow(pad(body, GAP)), gap=0), raised=True, padding=(0, 0))


def contrast(made: Decision, style: TextStyle) -> Item | None:
    """Return what the better move does differently, which must wait until that move is revealed."""
    text = made.advice.explanation.contrast if made.advice.explanation else ""
    return Paragraph(text, style.italic.soft, name=True) if text else None


def causes(game: Game, findings: Sequence[Finding], first: TextStyle, others: TextStyle) -> Item:
    """Return each cause's sentence. Where there are several, each has its part of the cost beside it."""
    if len(findings) == 1:
        return Paragraph(findings[0].text, first, name=True)

    def line(finding: Finding, style: TextStyle) -> list[Item]:
        cost = Label(
            worth_text(game, -finding.cost, True), style.figures.coloured(RED if finding.cost > 0 else GREEN)
        )
        return [aligned(cost, "end", "start"), grow(Paragraph(finding.text, style, name=True))]

    return table([line(findings[0], first), *(line(it, others) for it in findings[1:])], row_gap=TIGHT)


def decision_picture(game: AnyPlaythrough, start: int, lines: Sequence[Sketched], id: str = "") -> Item:
    """Return a picture of these lines of play, which begin after `start` moves. Its tip describes them."""
    screens, view = game.kind.screens(), view_before(game, start)
    in_words = [
        NoteLine(capitalised(text), colour=line.ink)
        for line in lines
        for text in (f"{line.label}:", *screens.line_words(game.engine, view, line.moves))
    ]
    if not (sketch := screens.sketch):
        return Label("\n".join(line.text for line in in_words), BODY, "centre", name=True)
    picture = Custom(lambda canvas, box: sketch(canvas, box, game.engine, view, lines))
    return Hotspot(f"picture:{start}{id}", picture, tip=tooltips.says(screens.moment(view), *in_words))


def capitalised(line: str) -> str:
    """Return the text with a capital first letter, unless it begins with a name such as d8 or c2."""
    return re.sub(r"^[a-z](?![a-z]*\d)", lambda first: first[0].upper(), line)


def _best_title(moment: str) -> Item:
    in_full = Label(_("Best decision · {moment}", moment=moment), _TITLE)
    return first_that_fits(unwrapped(in_full), Label(_("Best · {moment}", moment=moment), _TITLE))


def _title_band(box: Box, colour: str) -> Figure:
    fill = mix(colour, NIGHT, 0.25)
    return [Path(paths.rounded(box, RADIUS), fill), Path(paths.rounded(box.cut_bottom(RADIUS)[0]), fill)]
