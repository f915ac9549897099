"""The cards of the sides, and the piles of dice that they have captured."""

import math
from collections.abc import Mapping, Sequence

from game.drawing import paths
from game.drawing.box import Box
from game.drawing.figure import Figure, Path, Picture
from game.drawing.palette import CARD, GOLD, INK, NIGHT, RED, STONE
from game.drawing.pictures import first_of
from game.drawing.theme import BODY, GAP, SMALL, TINY
from game.tensai.rules.analysis import odds
from game.tensai.rules.analysis.captures import Capture
from game.tensai.rules.position import Die, Phase, Position
from game.tensai.rules.rulebook import Rulebook
from game.tensai.table.die_looks import draw_die
from game.tensai.table.emblems import emblem
from game.tensai.table.panels.background import paper_card
from game.ui.canvas import Canvas
from game.ui.layout import Custom, Item, column, drawing, grow, pad, row, sized, stack
from game.ui.text.typesetting import enlargement
from game.ui.widgets import tooltips
from game.ui.widgets.controls import Hotspot
from game.ui.widgets.labels import Label, icon
from game.ui.widgets.panels import plate
from game.ui.widgets.tooltips import NoteLine
from game.words import _, listed, local, ngettext


def side_cards(book: Rulebook, position: Position, faces: Mapping[int, str]) -> Item:
    """`faces` has the portrait of each side that a person plays."""
    return column((_side_card(book, position, side, faces.get(side)) for side in range(book.seats)), gap=6)


def pile_rows(sides: int) -> int:
    """At large text the piles lie in pairs, which leaves more room to the beat track."""
    return sides if enlargement() == 1 else math.ceil(sides / 2)


def pile_places(box: Box, sides: int) -> list[Box]:
    rows = box.rows(pile_rows(sides), 2)
    return [place for line in rows for place in line.columns(math.ceil(sides / len(rows)), 2)][:sides]


def draw_piles(canvas: Canvas, box: Box, book: Rulebook, taken: Sequence[Capture]) -> None:
    """Draw, for each side, the dice that it has captured."""
    for side, place in enumerate(pile_places(box, book.seats)):
        dice, name = [it.die for it in taken if it.side == side], book.setup.players[side].name
        title = ngettext("{name} has captured one die", "{name} has captured {n} dice", len(dice), name=name)
        empty = Label(_("No captures"), TINY.italic.coloured(STONE), lines=1)
        pile = captured_dice(book, dice) if dice else empty
        line = plate(row(side_emblem(book.colours[side], CARD), grow(pile)), opacity=0.45, padding=(GAP, 1))
        tip = tooltips.says(title, listed([die.kind.title for die in dice]))
        Hotspot(f"pile:{side}", line, tip=tip).draw(canvas, place)


def captured_dice(book: Rulebook, dice: Sequence[Die]) -> Item:
    """Return a row of dice, which overlap if there are many."""

    def draw(canvas: Canvas, box: Box) -> None:
        step = min(box.h, (box.w - box.h) / max(1, len(dice) - 1))
        for index, die in enumerate(dice):
            draw_die(canvas, Box(box.x + step * index, box.y, box.h, box.h), die.kind, book.colours[die.side])

    return Custom(draw, height=26)


def side_emblem(colour: int, rim: str = INK) -> Item:
    return drawing(_emblem, colour, rim, width=18)


def _side_card(book: Rulebook, position: Position, side: int, person: str | None) -> Item:
    player, style = book.setup.players[side], book.styles.get(side)
    face = first_of(book.opponents[side].picture, "bot") if side in book.opponents else person
    fallen = side in position.fallen or (position.phase is Phase.KEEP and side == position.seat)
    to_move = position.phase in (Phase.TIP, Phase.KEEP) and position.seat == side
    rule = _(
        "A side falls when it has one die, or fewer than {n}% of the dice of the smallest other side.",
        n=book.rules.fall_percent,
    )
    about = NoteLine(f"{local(style.name)} · {local(style.about)}", face) if style else ""
    arrow = drawing(_turn_arrow, to_move, width=13)
    by_name, by_state = (None, arrow) if enlargement() == 1 else (arrow, None)
    name = row(grow(Label(player.name, BODY.bold, lines=1)), _roles(position, side), by_name, gap=2)
    state = Label(_("Fallen"), SMALL) if fallen else _dice_left(book, position, side)
    words = column(sized(name, height=26), row(grow(state), by_state, gap=2), gap=0)
    portrait = drawing(_portrait, book.colours[side], face, width=38, height=56)
    body = pad(row(portrait, grow(words), gap=6, align="centre"), 7, 6)
    card = stack(drawing(paper_card, STONE if fallen else CARD, to_move), body)
    return Hotspot(f"side:{side}", card, tip=tooltips.says(player.name, about, rule))


def _dice_left(book: Rulebook, position: Position, side: int) -> Item:
    placing = position.phase is Phase.PLACE
    dice = ngettext(
        "one die", "{n} dice", len(book.setup.players[side].army if placing else position.of(side))
    )
    if placing or position.winners or (spare := odds.losses_to_spare(book, position, side)) < 0:
        return Label(dice, SMALL)
    if spare:
        return Label(_("{dice} · can lose {n} more", dice=dice, n=spare), SMALL)
    return Label(_("{dice} · next loss is fatal", dice=dice), SMALL.coloured(RED))


def _roles(position: Position, side: int) -> list[Item]:
    leads = _("This side tips first in each beat. When several sides tip, the lead passes to the last.")
    referees = _("Rolled lowest, and so calls the beats. Here they are counted for you.")
    roles = [
        (position.referee, "mission", _("The referee"), referees),
        (position.lead, "crown", _("The lead"), leads),
    ]
    return [
        Hotspot(f"role:{name}", icon(name, 26), tip=tooltips.says(title, text))
        for holder, name, title, text in roles
        if holder == side and not position.winners  # After the game, a crown would read as the winner's.
    ]


def _portrait(box: Box, colour: int, face: str | None) -> Figure:
    if face:
        return [Picture(face, box.at(0.5, 0.42), 44), *emblem(colour, box.at(0.8, 0.82), 16)]
    return [*emblem(colour, box.centre, 32), Picture("bot", box.at(0.5, 0.53), 20)]


def _turn_arrow(box: Box, shown: bool) -> Figure:
    arrow = Box.around(box.centre, box.w, 17)
    corners = [arrow.at(0, 0.5), arrow.at(1, 0), arrow.at(1, 1)]
    return [Path(paths.line(corners, closed=True), GOLD, NIGHT, 1.6)] if shown else []


def _emblem(box: Box, colour: int, rim: str) -> Figure:
    return emblem(colour, box.centre, box.w - 2, rim)
