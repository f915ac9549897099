"""The fight itself: the heroes strike in turn, the boss strikes back, and one side gives way."""

import math
from collections.abc import Sequence
from functools import partial

from game.dice.pose import ease
from game.drawing import paths
from game.drawing.box import Box, Point
from game.drawing.palette import CREAM, GOLD, LIGHT, STONE, WINE
from game.drawing.theme import BANNER, BODY, GAP, HEADING, SMALL, TIGHT, WIDE
from game.dungeon.play.fight import figures
from game.dungeon.play.fight.meter import Meter
from game.dungeon.play.fight.party_results import PartyResult
from game.dungeon.play.fight.timing import BLOW, ENTRANCE, FALL, REPLY, Timing
from game.dungeon.play.hall_backdrop import HallScene, there_and_back
from game.dungeon.play.hall_figures import name_figure
from game.dungeon.play.table.players import medallion
from game.dungeon.rules.rulebook import Lair, Rulebook
from game.dungeon.rules.wording.cards import hero_name
from game.dungeon.sheet import symbols
from game.ui.canvas import LEAST_SIZE, Canvas
from game.ui.dialogs.dialog import Answer
from game.ui.text.typesetting import enlarged
from game.ui.widgets import decorations
from game.ui.widgets.labels import Label, line_height
from game.ui.window import Window
from game.words import _, join_sentences, local

_RETREAT = 250  # how far a party runs when it flees
_TWO_RANKS = 230  # the least height at which the rivals have room behind the heroes


class BossFight(HallScene):
    """The party whose result is `own` fights in front, and its rivals behind it."""

    tint = WINE

    def __init__(
        self,
        window: Window,
        book: Rulebook,
        lair: Lair,
        results: Sequence[PartyResult],
        own: PartyResult,
        aftermath: str,
    ) -> None:
        self._boss, won = local(lair.boss.name), [bool(result.fight.tier) for result in results]
        if all(won):
            title = _("Victory over the {boss}", boss=self._boss)
        elif any(won):
            title = _("Battle with the {boss}", boss=self._boss)
        else:
            title = _("Flight from the {boss}", boss=self._boss)
        super().__init__(window, title, [Answer("continue", _("Continue"))])
        self._book, self._lair, self._own, self._aftermath = book, lair, own, aftermath
        self._rivals = [result for result in results if result is not own]
        self._results, self._timing = results, Timing(results, own)
        self.ends, self.cues = self._timing.ends, list(self._timing.cues)

    def heading_at(self, time: float) -> str:
        return self.title if time >= self._timing.outcome else _("The {boss} attacks", boss=self._boss)

    @property
    def _settled(self) -> bool:
        return self.time >= self._timing.outcome

    def lay_out(self, canvas: Canvas, box: Box) -> None:
        def caption_height(width: float) -> float:
            times = 0, self._timing.wounds, self._timing.outcome
            return max(self._caption(time).size(canvas, width)[1] for time in times)

        meter = partial(Meter, canvas, book=self._book, lair=self._lair, results=self._results, own=self._own)
        self._meter = meter(box)
        self._caption_box, arena = box.cut_bottom(self._meter.box.h)[1].cut_bottom(caption_height(box.w) + 12)
        if arena.h < _TWO_RANKS:  # The caption moves down beside the button, to leave the fighters room.
            foot = self._foot_box
            self._foot_box, words = foot.cut_right(self._answers_item.size(canvas, foot.w)[0], WIDE)
            extra = max(0, caption_height(words.w) - foot.h)
            self._caption_box = words._replace(y=words.y - extra, h=words.h + extra)
            box = box.cut_bottom(extra)[1]
            self._meter = meter(box)
            arena = box.cut_bottom(self._meter.box.h, TIGHT)[1]
        side = min(400, arena.h - 24)
        self._boss_box = Box(arena.at(0.77, 0)[0] - side / 2, arena.bottom - 14 - side, side, side)
        self._party_box = Box(arena.x + 30, arena.y, 540, arena.h)
        self.floor = 0.5 + (arena.bottom - 30 - canvas.box.centre[1]) / LEAST_SIZE[1]

    def draw_scenery(self, canvas: Canvas) -> None:
        self._meter.draw_empty(canvas)
        canvas.draw(self._boss_box.inset(-10, -4).moved(0, -4), figures.lair_arch)

    def draw_body(self, canvas: Canvas, box: Box) -> None:
        party, boss = self._party_box, self._boss_box
        self._draw_meter(canvas)
        self._caption(self.time).draw(canvas, self._caption_box)
        self._draw_boss(canvas, boss, party)
        self._draw_parties(canvas, box, party, boss)

    def _draw_meter(self, canvas: Canvas) -> None:
        timing = self._timing
        self._meter.draw(canvas, timing.struck(self.time), self.time >= timing.wounds, self._settled)

    def _draw_parties(self, canvas: Canvas, box: Box, party: Box, boss: Box) -> None:
        timing = self._timing
        if party.h >= _TWO_RANKS:
            self._draw_rivals(canvas, party, boss)
        self._draw_heroes(canvas, party, boss)
        self._draw_blows(canvas, boss, self._own)
        if self._own.fight.tier and self.time >= timing.wounds:
            self._draw_wound(canvas, party)
        if self._settled and not self._own.fight.tier:
            fled = ease(self.share(timing.outcome, FALL))
            trail = Box(party.right - _RETREAT * fled, party.bottom - 120, _RETREAT, 110)
            canvas.draw(trail, figures.dust, alpha=fled)
        if self._settled:
            won, shown = bool(self._own.fight.tier), ease(self.share(timing.outcome, FALL / 2))
            text = _("Victory") if won else _("The party flees")
            width = canvas.width(text, BANNER.size, BANNER.font) + enlarged(60) + 190
            place = Box.around(boss.at(0.5, 1), width, _ribbon_height())
            place = place.within(box.cut_top(party.h + TIGHT)[0]).moved(0, 30 * (1 - shown))
            canvas.draw(place, figures.ribbon, text, self._own.fight.glory, won, alpha=shown)

    def _caption(self, time: float) -> Label:
        return Label(self._caption_words(time), BODY.italic.coloured(CREAM), "centre", lines=3)

    def _caption_words(self, time: float) -> str:
        timing, own = self._timing, self._own
        if time >= timing.outcome:
            if own.fight.tier:
                return self._aftermath or own.wound.why
            why = (
                _("Your party was too weak.")
                if own.fight.found_lair
                else _("Your party never found the lair.")
            )
            return join_sentences(filter(None, (why, self._aftermath)))
        if time >= timing.reply and timing.replies:
            why = own.wound.why if time >= timing.wounds else ""
            return join_sentences(filter(None, (_("The {boss} strikes back!", boss=self._boss), why)))
        if not own.fight.found_lair:
            return _("Your party never found the lair.")
        weak = hero_name(self._book, self._lair.boss.weak_to)
        return _("The {boss} is weak to the {hero}, who strikes twice.", boss=self._boss, hero=weak)

    def _draw_boss(self, canvas: Canvas, box: Box, party: Box) -> None:
        timing, picture = self._timing, symbols.boss(self._lair)
        if self._own.fight.tier and self._settled:
            fallen = ease(self.share(timing.outcome, FALL))
            for way, half in zip((-1, 1), box.columns(2), strict=True):
                across, down = way * 26 * fallen, box.h * (0.2 + 0.05 * way) * fallen
                with canvas.clipped(half.moved(across, 0)):
                    canvas.draw(box.moved(across, down), decorations.picture, picture, alpha=1 - 0.4 * fallen)
            canvas.draw(Box.around(box.centre, 44, box.h), figures.crack, alpha=1 - 0.3 * fallen)
            return
        risen = ease(self.share(0, ENTRANCE))
        recoil = max(math.sin(self.share(start + BLOW / 2, BLOW / 2) * math.pi) for start in timing.blows)
        lunge = there_and_back(self.share(timing.reply, REPLY * 0.6)) * timing.replies
        place = box.moved(16 * recoil - (box.x - party.right + 150) * lunge, 50 * (1 - risen))
        canvas.draw(place, decorations.picture, picture, alpha=risen * (1 - 0.25 * recoil))

    def _draw_heroes(self, canvas: Canvas, party: Box, boss: Box) -> None:
        own, book = self._own, self._book
        side = min(124, party.w / len(book.heroes) - 12, party.h * (0.36 if party.h >= _TWO_RANKS else 0.6))
        tokens = []
        for key, column in zip(book.heroes, party.columns(len(book.heroes)), strict=True):
            home = Box(column.centre[0] - side / 2, party.bottom - side * 1.2, side, side * 1.2)
            blows = [at for at, blow in enumerate(own.blows) if blow.hero == key]
            tokens.append((max(map(self._lunge, blows)) * own.fight.found_lair, home, key, blows))
        for lunge, home, key, blows in sorted(tokens):  # Whoever strikes passes in front.
            at, alpha = self._moved(own, home, boss.at(0.2, 0.55), lunge)
            picture, strength = symbols.hero(book, key), own.blows[blows[0]].strength
            look = picture, book.heroes[key].colour, strength, len(blows) > 1
            canvas.draw(Box.around(at, home.w, home.h), figures.hero, *look, alpha=alpha)

    def _draw_rivals(self, canvas: Canvas, party: Box, boss: Box) -> None:
        count = len(self._rivals)
        row = Box.around(party.at(0.5, 0.3), min(party.w, enlarged(116) * count), min(88, party.h * 0.24))
        # Where the names have no room, the meter still shows each beside its medallion.
        named = all(canvas.width(it.member.name, SMALL.size, "bold") <= row.w / count for it in self._rivals)
        for result, column in zip(self._rivals, row.columns(count), strict=True):
            home = Box.around(column.centre, min(column.w - 10, column.h))
            dealt = [at for at, blow in enumerate(result.blows) if blow.strength and result.fight.found_lair]
            at, alpha = self._moved(result, home, boss.centre, 0.12 * max(map(self._lunge, dealt), default=0))
            canvas.draw(Box.around(at, home.w), medallion, result.member, alpha=alpha)
            if named:
                name = Box(at[0] - column.w / 2, at[1] + home.h / 2 + 2, column.w, line_height(SMALL))
                canvas.draw(name, name_figure, result.member.name, SMALL.bold.coloured(CREAM), alpha=alpha)

    def _lunge(self, blow: int) -> float:
        return there_and_back(self.share(self._timing.blows[blow], BLOW))

    def _moved(self, result: PartyResult, home: Box, target: Point, lunge: float) -> tuple[Point, float]:
        """Return a fighter's place and opacity."""
        timing, (x, y) = self._timing, paths.between(home.centre, target, lunge)
        ending = self.share(timing.outcome, FALL)
        hop = abs(math.sin(ending * math.tau))
        if result.fight.tier:
            return (x - 26 * there_and_back(self.share(timing.wounds, 0.4)), y - 26 * hop), 1
        present = 1 if result.fight.found_lair else 0.55
        away = _RETREAT * ease(ending) if result is self._own else 0
        return (x - away, y - 12 * hop), present + (0.5 - present) * ending

    def _draw_blows(self, canvas: Canvas, boss: Box, result: PartyResult) -> None:
        for at, blow in enumerate(result.blows if result.fight.found_lair else ()):
            share = self.share(self._timing.blows[at] + BLOW / 2, BLOW * 1.3)
            if blow.strength and 0 < share < 1:
                centre = boss.at(0.3 + 0.2 * (at % 3), 0.55 - 0.14 * (at % 2) - 0.16 * share)
                size, colour = (90, LIGHT) if blow.again else (52, GOLD if blow.hero else STONE)
                text, alpha = f"{blow.strength:+}", min(1, 3 * (1 - share))
                canvas.draw(Box.around(centre, size + enlarged(60)), figures.burst, text, colour, alpha=alpha)

    def _draw_wound(self, canvas: Canvas, party: Box) -> None:
        wound, share = self._own.wound, self.share(self._timing.wounds, REPLY * 0.7)
        front = party.right + 76, party.bottom - 70
        if wound.why:
            shake = 8 * math.sin(share * 3 * math.tau) * (1 - share)
            canvas.draw(Box.around(front, 124).moved(shake, 0), decorations.picture, "shield")
        if share < 1:
            struck = party.at(0.6, 0.8) if wound.damage else front
            canvas.draw(Box.around(struck, 260, 190), figures.claws, alpha=min(1, 2 * (1 - share)))
        text = _("{n} damage", n=wound.damage)
        width, top = canvas.width(text, HEADING.size, "bold") + 66, front[1] - (98 if wound.why else 22)
        height = line_height(HEADING) + 20
        top = min(top, party.bottom - _ribbon_height() - height + 16)  # It comes to rest above the ribbon.
        canvas.draw(Box(party.right + GAP, top - 16 * ease(share), width, height), figures.damage_tag, text)


def _ribbon_height() -> float:
    return line_height(BANNER) + 28
