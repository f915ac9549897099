"""The meter on which every party's strength climbs past the boss's tiers."""

from collections.abc import Sequence

from game.drawing import paths
from game.drawing.box import Box
from game.drawing.figure import Figure, Path, Picture, Text, number
from game.drawing.palette import CREAM, GOLD, INK, LEATHER, LIGHT, NIGHT, RED, SHADE, mix
from game.dungeon.play.fight.party_results import PartyResult
from game.dungeon.play.hall_backdrop import draw_slab
from game.dungeon.play.table.players import SeatedPlayer, medallion
from game.dungeon.rules.rulebook import Lair, Rulebook
from game.dungeon.rules.schema import Tier
from game.dungeon.rules.wording.cards import hero_name
from game.dungeon.sheet import symbols
from game.ui.canvas import Canvas, Spot
from game.ui.widgets import tooltips
from game.words import _, figure

LOSS = mix(RED, CREAM, 0.45)
_FLAGS, _MARGIN = 52, 10
_NAME, _OUTCOME = 150, 340


class Meter:
    def __init__(self, book: Rulebook, lair: Lair, bouts: Sequence[PartyResult], own: PartyResult) -> None:
        self._book, self._lair, self._bouts, self._own = book, lair, bouts, own
        self.height = _FLAGS + 2 * _MARGIN + min(44 * len(bouts), 120 + 12 * len(bouts))
        # Room to spare, so that the scale does not tell how far anybody will get.
        top = max(1, lair.season.tiers[-1].strength)
        self._most = max(top * 1.3, *(bout.fight.strength.total * 1.07 for bout in bouts))

    def _places(self, box: Box) -> tuple[Box, Box, list[Box]]:
        """Of the flags, of all the lanes, and of each party's."""
        flags, lanes = box.inset(14, _MARGIN).cut_top(_FLAGS)
        return flags, lanes, lanes.rows(len(self._bouts))

    def draw_empty(self, canvas: Canvas, box: Box) -> None:
        draw_slab(canvas, box)
        _flags, _lanes, rows = self._places(box)
        for bout, row in zip(self._bouts, rows, strict=True):
            canvas.draw(row.cut_left(_NAME - 8)[0], _name, bout.member, bout is self._own)
            canvas.draw(_track(row), _groove)

    def draw(self, canvas: Canvas, box: Box, struck: float, wounded: bool, settled: bool) -> None:
        flags, lanes, rows = self._places(box)
        self._draw_tiers(canvas, _track(flags), lanes, struck)
        for bout, row in zip(self._bouts, rows, strict=True):
            if bout.fight.found_lair or settled:
                self._draw_bar(canvas, _track(row), bout, struck)
            spoils, words = row.cut_right(_OUTCOME - 10)[0].cut_right(120)
            glory, damage = spoils.columns(2)
            if wounded and bout.fight.tier:
                canvas.draw(damage, _damage, bout.wound.damage, bool(bout.wound.why))
            if settled:
                colour = LIGHT if bout.fight.rewarded else CREAM if bout.fight.tier else LOSS
                canvas.write(Text(bout.verdict, words, 17, "bold", colour, name=True))
                canvas.draw(glory, _glory, bout.fight.glory)
                canvas.add(Spot(f"bout:{bout.member.seat}", row, tip=tooltips.says(*self._sum(bout))))

    def _draw_tiers(self, canvas: Canvas, flags: Box, lanes: Box, struck: float) -> None:
        season, unit = self._lair.season, flags.w / self._most
        strength = self._own.strength_after(struck) if self._own.fight.found_lair else 0
        reached = season.tier_for(int(strength))
        starts = [0, *(tier.strength for tier in season.tiers), self._most]
        for at, tier in enumerate((None, *season.tiers)):
            left, width = flags.x + starts[at] * unit, (starts[at + 1] - starts[at]) * unit
            flag = Box(left, lanes.y - _FLAGS, max(56, min(112, width - 4)), _FLAGS - 6)
            canvas.draw(flag, _flag, tier, season.flee_glory, tier is reached)
            canvas.draw(Box(left - 1, flag.y, 2, lanes.bottom - flag.y), _pole)

    def _draw_bar(self, canvas: Canvas, track: Box, bout: PartyResult, struck: float) -> None:
        unit, alpha = track.w / self._most, 1 if bout.fight.found_lair else 0.4
        strength = max(0, bout.strength_after(struck))
        pieces = tuple(
            (symbols.hero(self._book, blow.hero) if blow.hero else "strength", blow.strength, blow.again)
            for blow in bout.blows
        )
        with canvas.clipped(Box(track.x, track.y - 2, strength * unit, track.h + 4)):
            canvas.draw(track, _bar, pieces, unit, bout.member.bright, alpha=alpha)
        if struck:
            tip = Box.around((track.x + strength * unit + 19, track.centre[1]), 34, track.h)
            canvas.draw(tip, _count, int(strength), alpha=max(alpha, 0.7))

    def _sum(self, bout: PartyResult) -> tuple[str, ...]:
        strength, weak = bout.fight.strength, hero_name(self._book, self._lair.boss.weak_to)
        terms = {"levels": strength.levels, "weakness": strength.weakness, "bonus": figure(strength.bonus)}
        text = _(
            "Levels {levels} + {hero} again {weakness} + bonuses {bonus} = strength {n}",
            hero=weak,
            n=strength.total,
            **terms,
        )
        return bout.member.name, text, bout.wound.why


def _track(row: Box) -> Box:
    return row.cut_left(_NAME)[1].cut_right(_OUTCOME)[1].inset(0, row.h * 0.11)


def _name(box: Box, member: SeatedPlayer, own: bool) -> Figure:
    face, words = box.cut_left(box.h, 6)
    return [
        *medallion(face.inset(1.5), member),
        Text(member.name, words, 18, "bold", LIGHT if own else CREAM, name=True),
    ]


def _groove(box: Box) -> Figure:
    return [Path(paths.rounded(box, 4), mix(LEATHER, NIGHT, 0.55), LEATHER)]


def _pole(box: Box) -> Figure:
    return [Path(paths.rounded(box), GOLD, opacity=0.8)]


def _flag(box: Box, tier: Tier | None, flee_glory: int, reached: bool) -> Figure:
    fill, ink = ((GOLD, INK) if tier else (RED, CREAM)) if reached else (LEATHER, SHADE)
    corners = ((0, 0), (1, 0), (0.93, 0.5), (1, 1), (0, 1))
    above, below = box.inset(3, 2).cut_right(box.w * 0.06)[1].rows(2)
    cloth = Path(paths.line([box.at(*corner) for corner in corners], closed=True), fill, NIGHT)
    if tier is None:
        flee = Text(_("Flee"), above, 17, "bold", ink, "centre")
        return [cloth, flee, *symbols.glory(flee_glory, below, 15, ink)]
    left, right = below.columns(2)
    return [
        cloth,
        number(f"{tier.strength}+", above.centre, 18, ink),
        *symbols.glory(tier.glory, left, 15, ink),
        Picture("damage", (right.centre[0] - 7, right.centre[1]), 17),
        number(tier.damage, (right.centre[0] + 9, right.centre[1]), 15, ink),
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
    size = min(22, round(box.h * 0.8))
    return [Path(paths.rounded(box, 6), NIGHT, opacity=0.85), number(strength, box.centre, size, CREAM)]


def _glory(box: Box, glory: int) -> Figure:
    return symbols.glory(glory, box, 19, LOSS if glory < 0 else LIGHT)


def _damage(box: Box, damage: int, lessened: bool) -> Figure:
    return [
        *([Picture("shield", box.at(0.16, 0.5), 18)] if lessened else []),
        Picture("damage", box.at(0.46, 0.5), 21),
        number(damage, box.at(0.82, 0.5), 19, CREAM),
    ]
