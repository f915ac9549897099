"""The fight itself: the heroes strike in turn, the boss strikes back, and one side gives way."""

import math
from collections.abc import Iterator, Sequence

from game.drawing import paths
from game.drawing.box import Box, Point
from game.drawing.figure import Text
from game.drawing.palette import CREAM, GOLD, LIGHT, STONE, WINE
from game.dungeon.play.fight import figures
from game.dungeon.play.fight.meter import Meter
from game.dungeon.play.fight.party_results import PartyResult
from game.dungeon.play.fight.timing import BLOW, ENTRANCE, FALL, REPLY, Timing
from game.dungeon.play.hall_backdrop import HallScene, eased, there_and_back
from game.dungeon.play.table.players import medallion
from game.dungeon.rules.rulebook import Lair, Rulebook
from game.dungeon.rules.wording.cards import hero_name
from game.dungeon.sheet import symbols
from game.ui.canvas import LEAST, Canvas
from game.ui.widgets import decorations
from game.ui.widgets.dialog import Answer
from game.ui.window import Window
from game.words import _, local, run_on

_CAPTION, _RETREAT = 40, 250


class BossFight(HallScene):
    """Seen from the side of the party in `own`. Its rivals fight behind it."""

    tint = WINE

    def __init__(
        self,
        window: Window,
        book: Rulebook,
        lair: Lair,
        bouts: Sequence[PartyResult],
        own: PartyResult,
        aftermath: str,
    ) -> None:
        self._boss, won = local(lair.boss.name), [bool(bout.fight.tier) for bout in bouts]
        if all(won):
            title = _("Victory over the {boss}", boss=self._boss)
        elif any(won):
            title = _("Battle with the {boss}", boss=self._boss)
        else:
            title = _("Flight from the {boss}", boss=self._boss)
        super().__init__(window, title, [Answer("continue", _("Continue"))])
        self._book, self._lair, self._own, self._aftermath = book, lair, own, aftermath
        self._rivals = [bout for bout in bouts if bout is not own]
        self._meter, self._script = Meter(book, lair, bouts, own), Timing(bouts, own)
        self.ends, self.cues = self._script.ends, list(self._script.cues)
        self.floor = (LEAST[1] - self._meter.height - _CAPTION - 96) / LEAST[1]

    @property
    def heading(self) -> str:
        return self.title if self._settled else _("The {boss} attacks", boss=self._boss)

    @property
    def _settled(self) -> bool:
        return self.time >= self._script.outcome

    def _places(self, box: Box) -> tuple[Box, Box, Box, Box]:
        """Of the party, the boss, the caption and the meter."""
        meter, rest = box.cut_bottom(self._meter.height)
        caption, arena = rest.cut_bottom(_CAPTION)
        side = min(400, arena.h - 24)
        boss = Box(arena.at(0.77, 0)[0] - side / 2, arena.bottom - 14 - side, side, side)
        return Box(arena.x + 30, arena.y, 540, arena.h), boss, caption, meter

    def draw_scenery(self, canvas: Canvas, box: Box) -> Iterator[None]:
        _party, boss, _caption, meter = self._places(box)
        self._meter.draw_empty(canvas, meter)
        canvas.draw(Box(boss.x - 10, boss.y - 8, boss.w + 20, boss.h + 8), figures.den)
        yield

    def draw_body(self, canvas: Canvas, box: Box) -> None:
        script, (party, boss, caption, meter) = self._script, self._places(box)
        self._meter.draw(canvas, meter, script.struck(self.time), self.time >= script.wounds, self._settled)
        canvas.write(Text(self._caption(), caption, 19, "italic", CREAM, "centre", name=True))
        self._draw_boss(canvas, boss, party)
        self._draw_rivals(canvas, party, boss)
        self._draw_heroes(canvas, party, boss)
        self._draw_blows(canvas, boss)
        if self._own.fight.tier and self.time >= script.wounds:
            self._draw_wound(canvas, party)
        if self._settled and not self._own.fight.tier:
            fled = eased(self.share(script.outcome, FALL))
            trail = Box(party.right - _RETREAT * fled, party.bottom - 120, _RETREAT, 110)
            canvas.draw(trail, figures.dust, alpha=fled)
        if self._settled:
            won, shown = bool(self._own.fight.tier), eased(self.share(script.outcome, FALL / 2))
            text = _("Victory") if won else _("The party flees")
            place = Box.around((boss.centre[0], boss.bottom - 22), 400 if won else 540, 76).moved(
                0, 30 * (1 - shown)
            )
            canvas.draw(place, figures.ribbon, text, self._own.fight.glory, won, alpha=shown)

    def _caption(self) -> str:
        script, own = self._script, self._own
        if self._settled:
            if own.fight.tier:
                return self._aftermath or own.wound.why
            why = (
                _("Your party was too weak.")
                if own.fight.found_lair
                else _("Your party never found the lair.")
            )
            return run_on(filter(None, (why, self._aftermath)))
        if self.time >= script.reply and script.replies:
            why = own.wound.why if self.time >= script.wounds else ""
            return run_on(filter(None, (_("The {boss} strikes back!", boss=self._boss), why)))
        if not own.fight.found_lair:
            return _("Your party never found the lair.")
        weak = hero_name(self._book, self._lair.boss.weak_to)
        return _("The {boss} is weak to the {hero}, who strikes twice.", boss=self._boss, hero=weak)

    def _draw_boss(self, canvas: Canvas, box: Box, party: Box) -> None:
        script, picture = self._script, symbols.boss(self._lair)
        if self._own.fight.tier and self._settled:
            fallen = eased(self.share(script.outcome, FALL))
            for way, half in zip((-1, 1), box.columns(2), strict=True):
                across, down = way * 26 * fallen, box.h * (0.2 + 0.05 * way) * fallen
                with canvas.clipped(half.moved(across, 0)):
                    canvas.draw(box.moved(across, down), decorations.picture, picture, alpha=1 - 0.4 * fallen)
            canvas.draw(Box.around(box.centre, 44, box.h), figures.crack, alpha=1 - 0.3 * fallen)
            return
        risen = eased(self.share(0, ENTRANCE))
        recoil = max(math.sin(self.share(start + BLOW / 2, BLOW / 2) * math.pi) for start in script.blows)
        lunge = there_and_back(self.share(script.reply, REPLY * 0.6)) * script.replies
        place = box.moved(16 * recoil - (box.x - party.right + 150) * lunge, 50 * (1 - risen))
        canvas.draw(place, decorations.picture, picture, alpha=risen * (1 - 0.25 * recoil))

    def _draw_heroes(self, canvas: Canvas, party: Box, boss: Box) -> None:
        own, book = self._own, self._book
        side = min(124, party.w / len(book.heroes) - 12, party.h * 0.36)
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
        row = Box.around(party.at(0.5, 0.36), min(party.w, 116 * count), min(88, party.h * 0.24))
        for bout, column in zip(self._rivals, row.columns(count), strict=True):
            home = Box.around(column.centre, min(column.w - 10, column.h))
            dealt = [at for at, blow in enumerate(bout.blows) if blow.strength and bout.fight.found_lair]
            at, alpha = self._moved(bout, home, boss.centre, 0.12 * max(map(self._lunge, dealt), default=0))
            canvas.draw(Box.around(at, home.w), medallion, bout.member, alpha=alpha)
            name = Box.around((at[0], at[1] + home.h / 2 + 12), column.w, 22)
            canvas.write(Text(bout.member.name, name, 15, "bold", CREAM, "centre", name=True), alpha)

    def _lunge(self, blow: int) -> float:
        return there_and_back(self.share(self._script.blows[blow], BLOW))

    def _moved(self, bout: PartyResult, home: Box, target: Point, lunge: float) -> tuple[Point, float]:
        """Where a fighter is, and how plainly it is seen."""
        script, (x, y) = self._script, paths.between(home.centre, target, lunge)
        ending = self.share(script.outcome, FALL)
        hop = abs(math.sin(ending * math.tau))
        if bout.fight.tier:
            return (x - 26 * there_and_back(self.share(script.wounds, 0.4)), y - 26 * hop), 1
        present = 1 if bout.fight.found_lair else 0.55
        away = _RETREAT * eased(ending) if bout is self._own else 0
        return (x - away, y - 12 * hop), present + (0.5 - present) * ending

    def _draw_blows(self, canvas: Canvas, boss: Box) -> None:
        for at, blow in enumerate(self._own.blows if self._own.fight.found_lair else ()):
            share = self.share(self._script.blows[at] + BLOW / 2, BLOW * 1.3)
            if blow.strength and 0 < share < 1:
                centre = boss.at(0.3 + 0.2 * (at % 3), 0.55 - 0.14 * (at % 2) - 0.16 * share)
                size, colour = (150, LIGHT) if blow.again else (112, GOLD if blow.hero else STONE)
                text, alpha = f"{blow.strength:+}", min(1, 3 * (1 - share))
                canvas.draw(Box.around(centre, size), figures.burst, text, colour, alpha=alpha)

    def _draw_wound(self, canvas: Canvas, party: Box) -> None:
        wound, share = self._own.wound, self.share(self._script.wounds, REPLY * 0.7)
        front = party.right + 76, party.bottom - 70
        if wound.why:
            shake = 8 * math.sin(share * 3 * math.tau) * (1 - share)
            canvas.draw(Box.around(front, 124).moved(shake, 0), decorations.picture, "shield")
        if share < 1:
            struck = party.at(0.6, 0.8) if wound.damage else front
            canvas.draw(Box.around(struck, 260, 190), figures.claws, alpha=min(1, 2 * (1 - share)))
        place = Box.around((front[0] + 12, front[1] - (76 if wound.why else 0) - 16 * eased(share)), 160, 44)
        canvas.draw(place, figures.toll, "damage", _("{n} damage", n=wound.damage))
