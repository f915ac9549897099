"""What everybody needs to see in a round. It is drawn at the largest text size, to be read from afar."""

from collections.abc import Callable
from functools import partial

from game.drawing import paths, strokes
from game.drawing.box import Box
from game.drawing.figure import Figure, Path, Picture, Text
from game.drawing.palette import (
    CARD,
    CREAM,
    FAINT_INK,
    FIRE,
    GOLD,
    GREEN,
    INK,
    LEATHER,
    LIGHT,
    NIGHT,
    RED,
    SHADE,
    legible_on,
)
from game.drawing.theme import BANNER, BODY, GAP, HEADING, SMALL, TIGHT, TITLE, WIDE
from game.dungeon.cards import frame, races
from game.dungeon.cards.shapes import cell, counted, glory
from game.dungeon.on_paper.in_progress import EveningInProgress
from game.dungeon.rules.rulebook import Lair, Rulebook
from game.dungeon.rules.wording.cards import gain_text, goal_text, parts
from game.dungeon.sheet import pawns, symbols
from game.ui.grids import table
from game.ui.layout import Item, column, drawing, grow, pad, row, stack
from game.ui.widgets import decorations
from game.ui.widgets.controls import Hotspot
from game.ui.widgets.labels import Label, icon, numeral
from game.ui.widgets.panels import card
from game.words import _, local

Claim = Callable[[str, str], None]  # It is given "gems" or "missions", and which one.

BOSS_WIDTH = 470
_DISC, _GEM, _PORTRAIT, _PAWN = 56, 72, 150, (30, 36)


def round_track(book: Rulebook, round: int) -> Item:
    """Return a disc for each round, with each boss after the round that it ends."""
    stops = []
    for number in range(1, book.rounds + 1):
        stops.append(drawing(_disc, number, round, width=(_DISC / 2, _DISC), height=_DISC))
        for lair in book.lairs:
            if lair.season.last_round == number:
                stops.append(icon(symbols.boss(lair), _DISC, opacity=0.35 if number < round else 1))
    return row(Label(_("Round {n}", n=round), BANNER.coloured(CREAM)), row(stops, gap=2), gap=WIDE)


def _disc(box: Box, number: int, round: int) -> Figure:
    fill, ink = (GOLD, INK) if number == round else (LEATHER, FAINT_INK) if number < round else (SHADE, INK)
    radius = min(box.w, box.h) * (0.5 if number == round else 0.4)
    return [
        Path(paths.circle(box.centre, radius), fill, NIGHT, 2),
        numeral(number, box.centre, BODY.coloured(ink)),
    ]


def digit(box: Box, book: Rulebook, face: str) -> Figure:
    """Return a face's digit, which the players write down, on a disc of its die's colour."""
    colour = book.colours[book.faces[face].colour].colour
    ink = legible_on(colour)
    return [
        Path(paths.circle(box.centre, box.w / 2), colour, ink, 2),
        numeral(face, box.centre, TITLE.coloured(ink)),
    ]


def skulls(damage: int) -> Item:
    words = Label(_("{n} damage", n=damage) if damage else _("No damage"), TITLE.bold.coloured(CREAM))
    note = Label(_("before\nshields"), SMALL.bold.coloured(CREAM)) if damage else None
    sign = row(icon("skull" if damage else "shield", _DISC), words, note, justify="centre")
    return card(sign, RED if damage else GREEN, NIGHT, raised=True, padding=(WIDE, 2))


def boss_card(book: Rulebook, lair: Lair) -> Item:
    season, style = lair.season, HEADING.figures
    tiers = [
        [
            Label(f"{it.strength}+", style, "centre"),
            glory(it.glory, style),
            counted("damage", it.damage, style),
        ]
        for it in reversed(season.tiers)
    ]
    flight = [icon("flee"), glory(season.flee_glory, style), Label("")]
    outcomes = table(
        ([grow(it) for it in line] for line in (*tiers, flight)),
        gap=0,
        row_gap=2,
        decorate=lambda _index, line: grow(cell(line, SHADE)),
    )
    weakness = row(
        icon(symbols.hero(book, lair.boss.weak_to), 44), Label("×2", style), gap=0, justify="centre"
    )
    portrait = column(
        grow(drawing(frame.illustration, "boss", symbols.boss(lair), 0, width=_PORTRAIT)), weakness, gap=0
    )
    reward = None
    if parts(lair.boss.reward) and not book.solo:
        reward = row(
            icon("trophy"), Label(gain_text(lair.boss.reward), BODY.bold, name=True), justify="centre"
        )
    body = column(grow(row(portrait, grow(outcomes), gap=TIGHT)), reward, gap=2)
    title = _("{boss} · round {n}", boss=local(lair.boss.name), n=season.last_round)
    inside = stack(drawing(frame.text_area, "boss"), pad(body, TIGHT))
    face = column(Label(title, HEADING.bold.coloured(CREAM), "centre", lines=1), grow(inside), gap=2)
    return stack(drawing(frame.ground, "boss"), pad(face, GAP, 6))


def missions(evening: EveningInProgress, claim: Claim | None = None) -> list[Item]:
    book, round, cards = evening.book, max(1, evening.step.round), []
    for key in evening.missions:
        (when, seats), goal = _claimed(evening, "missions", key), book.missions[key]
        words = symbols.mission(book, key), goal_text(goal.count, goal.need)
        face = drawing(_mission, *words, book.mission_glory(when or round), seats, 0 < when < round)
        cards.append(grow(_claimable("missions", key, face, claim) if claim else face))
    return cards


def _mission(box: Box, picture: str, rule: str, worth: int, seats: tuple[int, ...], gone: bool) -> Figure:
    kind, inside = "spent" if gone else "mission", box.inset(TIGHT)
    art, rest = inside.cut_left(min(inside.h, inside.w / 5), GAP)
    prize, words = rest.inset(TIGHT, 0).cut_right(_GEM + (GAP * len(seats) if gone else 0))
    holders, words = (prize, words) if gone else words.cut_right(min(_GEM, _PAWN[0] * len(seats)))
    return [
        *frame.ground(box, kind),
        Path(paths.rounded(inside, 5), SHADE if gone else CARD),
        *frame.illustration(art, kind, picture, 2, 0.4 if gone else 1),
        *(strokes.cross(art.inset(GAP), 6)._replace(ink=RED).figure() if gone else []),
        Text(rule, words, HEADING.size, "text" if gone else "bold", INK),
        *([] if gone else symbols.glory(worth, prize, TITLE.size)),
        *_pawns(holders, seats),
    ]


def gems(evening: EveningInProgress, claim: Claim) -> Item:
    gone, tokens = evening.gems_gone(evening.step.round), []
    for room in sorted((it for it in evening.book.map.rooms if it.gem), key=lambda it: it.gem or ""):
        look = (
            (room.gem or "").upper()[:2],
            _claimed(evening, "gems", room.name)[1],
            bool(gone >> room.index & 1),
        )
        face = drawing(_gem, *look, width=(_GEM / 3, _GEM + WIDE), height=_GEM)
        tokens.append(_claimable("gems", room.name, face, claim))
    return row(tokens, gap=TIGHT)


def _gem(box: Box, letter: str, seats: tuple[int, ...], gone: bool) -> Figure:
    art, words = box.inset(TIGHT).columns(2)
    return [
        *decorations.card(box, NIGHT if gone else LIGHT if seats else CARD, NIGHT),
        *(
            _pawns(art, () if gone else seats)
            or [Picture("gem", art.centre, art.w * 1.15, 0.5 if gone else 1)]
        ),
        numeral(letter, words.centre, TITLE.coloured(SHADE if gone else INK)),
        *(strokes.cross(art.inset(0, GAP), 5)._replace(ink=FIRE).figure() if gone else []),
    ]


def _claimed(evening: EveningInProgress, kind: str, key: str) -> tuple[int, tuple[int, ...]]:
    """Return when and by whom a thing was claimed, unless that was after the round that is shown."""
    when, seats = evening.claimed(kind, key)
    return (when, tuple(seats)) if when <= evening.step.round else (0, ())


def _claimable(kind: str, key: str, face: Item, claim: Claim) -> Item:
    def look(hovered: bool) -> Item:
        return stack(drawing(decorations.halo, True), face) if hovered else face

    return Hotspot(f"{kind}:{key}", look, partial(claim, kind, key))


def _pawns(box: Box, seats: tuple[int, ...]) -> Figure:
    return [part for place in races.side_by_side(box, seats, _PAWN) for part in pawns.pawn(*place)]
