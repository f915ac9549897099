"""The meter on which every party's strength climbs past the boss's tiers."""

from collections.abc import Sequence
from functools import partial
from itertools import pairwise

from game.drawing import paths
from game.drawing.box import Box
from game.drawing.figure import Figure, Path, Picture
from game.drawing.palette import CREAM, GOLD, INK, LEATHER, LIGHT, NIGHT, RED, SHADE, mix
from game.drawing.theme import BODY, GAP, SMALL, TIGHT, WIDE
from game.dungeon.play.fight.party_results import PartyResult
from game.dungeon.play.hall_figures import counter, name_figure, slab
from game.dungeon.play.table.players import SeatedPlayer, medallion
from game.dungeon.rules.rulebook import Lair, Rulebook
from game.dungeon.rules.schema import Tier
from game.dungeon.rules.wording.cards import hero_name
from game.dungeon.sheet import symbols
from game.ui.canvas import Canvas, Spot
from game.ui.text.typesetting import enlarged
from game.ui.widgets import tooltips
from game.ui.widgets.labels import line_height, numeral
from game.words import _, figure

_LOSS = mix(RED, CREAM, 0.45)
_PADDING = 14, 10
_WIDEST_NAME, _WIDEST_VERDICT = 190, 380


class Meter:
    """It is laid out along the foot of the box that it is given, and `box` is the part that it takes."""

    def __init__(
        self,
        canvas: Canvas,
        box: Box,
        book: Rulebook,
        lair: Lair,
        results: Sequence[PartyResult],
        own: PartyResult,
    ) -> None:
        self._book, self._lair, self._results, self._own = book, lair, results, own
        # The scale has room to spare, so that it does not tell how far anybody will get.
        strengths = [0, *(tier.strength for tier in lair.season.tiers)]
        most = max(1, strengths[-1] * 1.3, *(result.fight.strength.total * 1.07 for result in results))
        names = max(canvas.width(result.member.name, BODY.size, "bold") for result in results)
        verdicts = max(canvas.width(result.verdict, BODY.size, "bold") for result in results)
        lane = max(line_height(), min(44, 12 + 120 / len(results)))
        self._counter = 32 + enlarged(24)  # the width of a number with its picture
        self._left = lane + WIDE + min(names, _WIDEST_NAME)
        self._right = WIDE + min(max(verdicts, 210), _WIDEST_VERDICT) + 2 * self._counter
        self._unit = (box.w - 2 * _PADDING[0] - self._left - self._right) / most
        self._spans = [
            (low * self._unit, (high - low) * self._unit) for low, high in pairwise([*strengths, most])
        ]
        digits = max(len(f"{tier.glory}{tier.damage}") for tier in lair.season.tiers)
        narrowest = min(width for _start, width in self._spans)
        self._flag_lines = 2 if narrowest >= 44 + enlarged(10) * digits else 3
        flags = line_height() + (self._flag_lines - 1) * line_height(SMALL) + 2 * GAP
        self.box = box.cut_bottom(flags + lane * len(results) + 2 * _PADDING[1])[0]
        self._flags, lanes = self.box.inset(*_PADDING).cut_top(flags - 6, 6)
        self._rows = lanes.rows(len(results))

    def draw_empty(self, canvas: Canvas) -> None:
        canvas.draw_stretched(self.box, slab)
        for result, row in zip(self._results, self._rows, strict=True):
            canvas.draw(row.cut_left(self._left - GAP)[0], _name, result.member, result is self._own)
            canvas.draw(self._track(row), _groove)

    def draw(self, canvas: Canvas, struck: float, wounded: bool, settled: bool) -> None:
        """`struck` is the number of blows that have landed. Damage and glory show once they are known."""
        self._draw_tiers(canvas, struck)
        for result, row in zip(self._results, self._rows, strict=True):
            if result.fight.found_lair or settled:
                self._draw_bar(canvas, self._track(row), result, struck)
            counters, words = row.cut_right(self._right - GAP)[0].cut_right(2 * self._counter)
            glory, damage = counters.columns(2)
            if wounded and result.fight.tier:
                canvas.draw(damage, _damage, result.wound.damage, bool(result.wound.why))
            if settled:
                colour = LIGHT if result.fight.rewarded else CREAM if result.fight.tier else _LOSS
                canvas.draw(words, name_figure, result.verdict, BODY.bold.coloured(colour), "left")
                style = BODY.coloured(_LOSS if result.fight.glory < 0 else LIGHT)
                canvas.draw(glory, counter, "star", result.fight.glory, style)
                canvas.add(
                    Spot(f"party:{result.member.seat}", row, tip=tooltips.tip(partial(self._note, result)))
                )

    def _track(self, row: Box) -> Box:
        return row.cut_left(self._left)[1].cut_right(self._right)[1].inset(0, row.h * 0.11)

    def _draw_tiers(self, canvas: Canvas, struck: float) -> None:
        season, flags = self._lair.season, self._flags
        reached = season.tier_for(int(self._own.strength_after(struck)) if self._own.fight.found_lair else 0)
        for tier, (start, width) in zip((None, *season.tiers), self._spans, strict=True):
            flag = Box(flags.x + self._left + start, flags.y, max(56, min(112, width - 4)), flags.h)
            canvas.draw(flag, _flag, tier, season.flee_glory, tier is reached, self._flag_lines)
            canvas.draw(Box(flag.x - 1, flag.y, 2, self._rows[-1].bottom - flag.y), _pole)

    def _draw_bar(self, canvas: Canvas, track: Box, result: PartyResult, struck: float) -> None:
        unit, alpha = self._unit, 1 if result.fight.found_lair else 0.4
        strength = max(0, result.strength_after(struck))
        pieces = tuple(
            (symbols.hero(self._book, blow.hero) if blow.hero else "strength", blow.strength, blow.again)
            for blow in result.blows
        )
        with canvas.clipped(Box(track.x, track.y - 2, strength * unit, track.h + 4)):
            canvas.draw(track, _bar, pieces, unit, result.member.bright, alpha=alpha)
        if struck:
            tip = Box(track.x + strength * unit + 2, track.y, enlarged(30), track.h)
            canvas.draw(tip, _count, int(strength), alpha=max(alpha, 0.7))

    def _note(self, result: PartyResult) -> tooltips.Note:
        strength, weak = result.fight.strength, hero_name(self._book, self._lair.boss.weak_to)
        terms = {"levels": strength.levels, "weakness": strength.weakness, "bonus": figure(strength.bonus)}
        text = _(
            "Levels {levels} + {hero} again {weakness} + bonuses {bonus} = strength {n}",
            hero=weak,
            n=strength.total,
            **terms,
        )
        return tooltips.note(result.member.name, text, result.wound.why)


def _name(box: Box, member: SeatedPlayer, own: bool) -> Figure:
    face, words = box.cut_left(box.h, 6)
    return [
        *medallion(face.inset(1.5), member),
        BODY.bold.coloured(LIGHT if own else CREAM).text(member.name, words, name=True),
    ]


def _groove(box: Box) -> Figure:
    return [Path(paths.rounded(box, 4), mix(LEATHER, NIGHT, 0.55), LEATHER)]


def _pole(box: Box) -> Figure:
    return [Path(paths.rounded(box), GOLD, opacity=0.8)]


def _flag(box: Box, tier: Tier | None, flee_glory: int, reached: bool, lines: int) -> Figure:
    fill, ink = ((GOLD, INK) if tier else (RED, CREAM)) if reached else (LEATHER, SHADE)
    corners = ((0, 0), (1, 0), (0.93, 0.5), (1, 1), (0, 1))
    above, below = box.inset(2, TIGHT).cut_right(box.w * 0.06)[1].cut_top(line_height())
    cloth = Path(paths.polygon(box, corners), fill, NIGHT)
    large, small = BODY.bold.coloured(ink), SMALL.coloured(ink)
    if tier is None:
        return [cloth, large.text(_("Flee"), above, "centre"), *counter(below, "star", flee_glory, small)]
    glory, damage = below.columns(2) if lines == 2 else below.rows(2)
    return [
        cloth,
        numeral(f"{tier.strength}+", above.centre, large),
        *counter(glory, "star", tier.glory, small),
        *counter(damage, "damage", tier.damage, small),
    ]


def _bar(box: Box, pieces: tuple[tuple[str, int, bool], ...], unit: float, ink: str) -> Figure:
    figure: Figure = []
    for picture, strength, again in pieces:
        if strength > 0:
            piece, box = box.cut_left(strength * unit)
            figure += [
                Path(paths.rounded(piece, 4), mix(ink, LIGHT, 0.6) if again else ink, NIGHT, 1.4),
                Path(paths.rounded(piece.inset(2).cut_top(piece.h * 0.3)[0], 3), CREAM, opacity=0.2),
                Picture(picture, piece.centre, min(piece.w, piece.h) * 0.86),
            ]
    return figure


def _count(box: Box, strength: int) -> Figure:
    return [
        Path(paths.rounded(box, 6), NIGHT, opacity=0.85),
        numeral(strength, box.centre, BODY.coloured(CREAM)),
    ]


def _damage(box: Box, damage: int, lessened: bool) -> Figure:
    shield, rest = box.cut_left(WIDE)
    figure = counter(rest, "damage", damage, BODY.coloured(CREAM))
    return [Picture("shield", shield.centre, 18), *figure] if lessened else figure
