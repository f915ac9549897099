"""Beside the table: the sides, and the track of coming beats."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from game.drawing import paths
from game.drawing.box import Box
from game.drawing.figure import Figure, Paper, Path, Picture, Shadow, Text
from game.drawing.palette import CARD, GOLD, INK, NIGHT, PAPER, RED, SHADE, SOFT_INK, STONE, mix
from game.tensai.campaign import opponent
from game.tensai.rules import odds
from game.tensai.rules.captures import Capture
from game.tensai.rules.position import Die, Phase, Position
from game.tensai.rules.rulebook import Rulebook
from game.tensai.rules.wording import dice as wording
from game.tensai.table.emblems import chip, emblem
from game.tensai.table.single_die import draw_die
from game.ui.canvas import Canvas, Spot
from game.ui.widgets import decorations, tooltips
from game.ui.widgets.tooltips import NoteLine
from game.words import _, listed, ngettext

SIDE_CARD = 68
_BEAT_ROW = 42
_CHIP = 27


class _Standing(NamedTuple):
    colour: int
    name: str
    bot: bool
    dice: int
    spare: int | None  # None once it has fallen
    to_move: bool
    face: str | None


def draw_sides(canvas: Canvas, box: Box, book: Rulebook, position: Position) -> None:
    for side, player in enumerate(book.setup.players):
        card, box = box.cut_top(SIDE_CARD, 6)
        placing = position.phase is Phase.PLACE
        if side in position.fallen or (position.phase is Phase.KEEP and side == position.seat):
            spare = None
        else:
            spare = -1 if placing or position.winners else odds.losses_to_spare(book, position, side)
        to_move = position.phase in (Phase.TIP, Phase.KEEP) and position.seat == side
        dice = len(player.army if placing else position.of(side))
        rule = _(
            "A side falls when it has one die, or fewer than {n}% of the dice of the smallest other side.",
            n=book.rules.fall_percent,
        )
        canvas.add(
            Spot(
                f"side:{side}", card, tip=tooltips.says(player.name, *opponent.style_lines(book, side), rule)
            )
        )
        canvas.draw(
            card,
            _side,
            _Standing(
                book.colours[side],
                player.name,
                player.bot is not None,
                dice,
                spare,
                to_move,
                opponent.face_of(book, side),
            ),
        )
        leads = _("This side tips first in each beat. When several sides tip, the lead passes to the last.")
        referees = _("Rolled lowest, and so calls the beats. Here they are counted for you.")
        roles = [
            (position.lead, "crown", _("The lead"), leads),
            (position.referee, "mission", _("The referee"), referees),
        ]
        # Once the game is over, a crown would read as the winner's.
        held = (role for role in roles if role[0] == side and not position.winners)
        badges = card.inset(8, 6).cut_top(26)[0]
        for _holder, icon, title, text in held:
            place, badges = badges.cut_right(26, 2)
            canvas.add(Spot(f"role:{icon}", place.inset(3), tip=tooltips.says(title, text)))
            canvas.draw(place, decorations.picture, icon)


def draw_piles(canvas: Canvas, box: Box, book: Rulebook, taken: Sequence[Capture]) -> None:
    """Draw, for each side, the dice that it has captured."""
    for side, row in enumerate(box.rows(book.seats, 2)):
        dice = [capture.die for capture in taken if capture.side == side]
        title = ngettext(
            "{name} has captured one die",
            "{name} has captured {n} dice",
            len(dice),
            name=book.setup.players[side].name,
        )
        canvas.add(
            Spot(f"pile:{side}", row, tip=tooltips.says(title, listed([die.kind.title for die in dice])))
        )
        canvas.draw(row, _pile, book.colours[side], not dice)
        draw_captives(canvas, row.cut_left(32)[1].inset(2, 1), book, dice)


def draw_captives(canvas: Canvas, box: Box, book: Rulebook, dice: Sequence[Die]) -> None:
    pace = min(box.h, (box.w - box.h) / max(1, len(dice) - 1))
    for index, die in enumerate(dice):
        draw_die(canvas, Box(box.x + pace * index, box.y, box.h, box.h), die.kind, book.colours[die.side])


def _pile(box: Box, colour: int, empty: bool) -> Figure:
    mark, rest = box.cut_left(32)
    words = [Text(_("No captures yet"), rest, 13, "italic", mix(NIGHT, CARD, 0.6))] if empty else []
    return [*decorations.plate(box, opacity=0.45), *emblem(colour, mark.centre, 16, CARD), *words]


def _side(box: Box, standing: _Standing) -> Figure:
    fallen = standing.spare is None
    mark, words = box.inset(8, 6).cut_left(38, 6)
    name, count = words.cut_top(28)
    pointer = [(box.right - left, box.bottom - up) for left, up in ((22, 17), (8, 26), (8, 8))]
    dice = ngettext("one die", "{n} dice", standing.dice)
    if standing.spare is None:
        state = _("Fallen")
    elif standing.spare < 0:
        state = dice
    elif standing.spare:
        state = _("{dice} · can lose {n} more", dice=dice, n=standing.spare)
    else:
        state = _("{dice} · the next loss is fatal", dice=dice)
    return [
        Shadow(box.inset(1), 2.5),
        Paper(paths.rounded(box, 8), STONE if fallen else CARD, box),
        Path(paths.rounded(box, 8), None, GOLD if standing.to_move else INK, 4 if standing.to_move else 1),
        *([Path(paths.line(pointer, closed=True), GOLD, NIGHT, 1.6)] if standing.to_move else []),
        *_sign(mark, standing),
        Text(standing.name, name.cut_right(54)[1], 18, "bold", name=True),
        Text(state, count.cut_right(16)[1], 15, colour=RED if standing.spare == 0 else INK),
    ]


def _sign(box: Box, standing: _Standing) -> Figure:
    if standing.face:
        return [
            Picture(standing.face, box.at(0.5, 0.42), 44),
            *emblem(standing.colour, box.at(0.8, 0.82), 16),
        ]
    who = Picture("bot" if standing.bot else "person", box.at(0.5, 0.53), 20)
    return [*emblem(standing.colour, box.centre, 32), who]


def draw_track(
    canvas: Canvas, box: Box, book: Rulebook, position: Position, click: Callable[[str], None]
) -> None:
    limit = book.options.beat_limit
    if not limit:
        footer = _("No beat limit")
    elif position.beat > limit:
        footer = _("Tied: play goes on to beat {n} at most", n=limit + book.rules.overtime)
    else:
        footer = _("After beat {n}, most dice wins", n=limit)
    if position.lead is None:
        instead = _("Once the dice are thrown, this track shows which of them move on each beat.")
    elif position.winners:
        instead = _("The game ended on beat {n}.", n=wording.beat_name(position.beat))
    else:
        instead = ""
    canvas.draw(box, _track, footer, instead)
    about = _("A die must tip again as many beats later as its face shows. High faces are strong but slow.")
    order = _(
        "A crown shows where the lead is set to pass. Tips still to be made can change that, and so the "
        "order in later beats."
    )
    canvas.add(Spot("track", box, tip=tooltips.says(_("The beats"), about, NoteLine(order, "crown"))))
    rows = box.inset(12, 8).cut_top(30)[1].cut_bottom(22)[1]
    coming = odds.coming_beats(book, position) if not instead else {}
    for beat, (dice, passes) in coming.items():
        across = int((rows.w - 46) // _CHIP)
        lines = min(math.ceil((len(dice) + passes) / across), int(rows.h // _BEAT_ROW))
        if not lines:
            break
        row, rows = rows.cut_top(lines * _BEAT_ROW)
        canvas.draw(row, _beat, wording.beat_name(beat), beat == position.beat, bool(limit and beat > limit))
        cells = row.cut_left(46)[1].grid(across, lines)
        for die, cell in zip(dice, cells, strict=False):
            place = Box.around(cell.centre, _CHIP - 2, _BEAT_ROW - 5)
            canvas.add(Spot(f"chip:{die.id}", place, partial(click, die.id)))
            canvas.draw(place, chip, book.colours[die.side], die.kind.name, wording.beat_name(die.face))
        for cell in cells[len(dice) :][:passes]:
            canvas.draw(Box.around(cell.centre, 19), decorations.picture, "crown")


def _track(box: Box, footer: str, instead: str) -> Figure:
    """The track's paper and headings. `instead` stands in for the rows while no beat is coming."""
    inner = box.inset(12, 8)
    words = Box.around(inner.at(0.5, 0.62), inner.w - 30, 84)
    idle: Figure = [
        Picture("hourglass", (words.centre[0], words.y - 26), 56),
        Text(instead, words, 15, colour=SOFT_INK, align="centre"),
    ]
    return [
        Shadow(box, 3),
        Paper(paths.inked_box(box, 0.7), PAPER, box),
        *decorations.heading(inner.cut_top(24)[0], _("Beats")),
        Text(_("dice due, in likely order"), inner.cut_top(24)[0], 13, "italic", SOFT_INK, "right"),
        Text(footer, inner.cut_bottom(20)[0], 14, "italic", SOFT_INK, "centre"),
        *(idle if instead else []),
    ]


def _beat(box: Box, beat: str, now: bool, late: bool) -> Figure:
    fill, edge, opacity = (mix(CARD, GOLD, 0.55), INK, 1) if now else (SHADE, None, 0.5)
    return [
        Path(paths.rounded(box.inset(0, 0.7), 5), fill, edge, 1, opacity),
        Text(beat, box.cut_left(46)[0], 15, "bold", RED if late else INK, "centre", name=True),
    ]
