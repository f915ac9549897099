"""The cards between turns: who took what, and the boss fight."""

from collections.abc import Sequence
from typing import NamedTuple

from game.drawing import paths
from game.drawing.box import Box
from game.drawing.figure import Figure, Path, Picture, Text, number
from game.drawing.palette import CARD, GOLD, GREEN, INK, RED, SHADE, SOFT_INK, WINE, mix
from game.dungeon.rules import events
from game.dungeon.rules.position import Fight
from game.dungeon.rules.rulebook import Lair, Rulebook
from game.dungeon.rules.schema import Tier
from game.dungeon.rules.wording import gain_text, hero_name, parts
from game.dungeon.scenes.story import tell_event
from game.dungeon.sheet import symbols
from game.scenes.log import Entry
from game.ui import sound
from game.ui.canvas import Canvas
from game.ui.dialog import Answer, Dialog
from game.ui.window import Window
from game.words import _, local

_ROW_APPEARS = 0.45  # seconds
_CONTINUE = "continue"
_RULE = 44  # the height of the rule under the spoils


class Wound(NamedTuple):
    """The damage that a party really took from a boss, and why it is less than its tier's."""

    damage: int
    why: str = ""


def wound(fought: events.Fought, happened: Sequence[events.Event]) -> Wound:
    for event in happened:
        if isinstance(event, events.Hurt) and (event.seat, event.cause) == (fought.seat, "boss"):
            soaked = _("The shield soaks {n} of {all} damage", n=event.soaked, all=fought.fight.damage)
            return Wound(event.damage, soaked if event.soaked else "")
    return Wound(0, _("{card}: bosses deal no damage", card=local(fought.ward)) if fought.ward else "")


def interludes(
    window: Window, book: Rulebook, names: Sequence[str], round: int, happened: Sequence[events.Event]
) -> list[Dialog]:
    """What to show, in order, for the events of a round's end."""

    def told(*kinds: type[events.Event]) -> list[Entry]:
        chosen = (event for event in happened if isinstance(event, kinds))
        return [entry for event in chosen if (entry := tell_event(book, names[event.seat], event))]

    dialogs: list[Dialog] = []
    if spoils := told(events.ClaimedGem, events.Fulfilled):
        rule = _("A gem that is taken leaves every map. All who reach it in the same round keep it.")
        dialogs.append(RoundEnd(window, round, spoils, rule if told(events.ClaimedGem) else ""))
    if fights := [event for event in happened if isinstance(event, events.Fought)]:
        aftermath = told(events.Resurrected, events.GemVanished)
        lair, wounds = book.lairs[fights[0].lair], [wound(event, happened) for event in fights]
        outcomes = [event.fight for event in fights]
        dialogs.append(BossFight(window, book, lair, names, outcomes, wounds, aftermath))
    return dialogs


class RoundEnd(Dialog):
    def __init__(self, window: Window, round: int, spoils: Sequence[Entry], rule: str) -> None:
        super().__init__(window, _("End of round {n}", n=round), [Answer(_CONTINUE, _("Continue"))])
        self._spoils, self.rule = spoils[:36], rule
        self._columns = (len(self._spoils) + 11) // 12
        self._rows = -(-len(self._spoils) // self._columns)
        self.cue = "bonus"

    def body_size(self, canvas: Canvas) -> tuple[float, float]:
        return 380 * self._columns, min(40 * self._rows + 12 + _RULE * bool(self.rule), 492)

    def draw_body(self, canvas: Canvas, box: Box) -> None:
        if self.rule:
            foot, box = box.cut_bottom(_RULE)
            canvas.write(Text(self.rule, foot, 15, "italic", SOFT_INK, "centre"))
        for entry, place in zip(self._spoils, box.inset(0, 6).grid(self._columns, self._rows), strict=False):
            canvas.draw(place, _spoil, entry)


def _spoil(box: Box, entry: Entry) -> Figure:
    icon, words = box.cut_left(44, 6)
    return [
        Picture(entry.icon or "glory", icon.centre, min(32, box.h)),
        Text(entry.text, words, 17, name=True),
    ]


class BossFight(Dialog):
    """The card of a boss fight, on which the parties step up one by one."""

    def __init__(
        self,
        window: Window,
        book: Rulebook,
        lair: Lair,
        names: Sequence[str],
        fights: Sequence[Fight],
        wounds: Sequence[Wound],
        aftermath: Sequence[Entry],
    ) -> None:
        boss, won = local(lair.boss.name), [bool(fight.tier) for fight in fights]
        if all(won):
            title = _("Victory over the {boss}", boss=boss)
        elif any(won):
            title = _("Battle with the {boss}", boss=boss)
        else:
            title = _("Flight from the {boss}", boss=boss)
        super().__init__(window, title, [Answer(_CONTINUE, _("Continue"))])
        self._book, self._lair, self._names, self._fights = book, lair, names, fights
        self._wounds = wounds
        self._aftermath = "  ·  ".join(entry.text for entry in aftermath)
        self._time = 0.0
        self._ends = _ROW_APPEARS * (len(fights) + 1)
        self.cue = "boss"

    def update(self, seconds: float) -> bool:
        super().update(seconds)
        rows = range(1, len(self._fights) + 1)
        if any(self._time < row * _ROW_APPEARS <= self._time + seconds for row in rows):
            sound.play("pencil")
        self._time += seconds
        return self._time - seconds < self._ends

    def skip(self) -> None:
        self._time = self._ends

    def body_size(self, canvas: Canvas) -> tuple[float, float]:
        return 980, max(270, 150 + 46 * len(self._fights))

    def draw_body(self, canvas: Canvas, box: Box) -> None:
        art, right = box.cut_left(270, 16)
        alpha = min(1, 0.2 + self._time * 3)
        canvas.draw(Box.around(art.centre, 270), _portrait, symbols.boss(self._lair), alpha=alpha)
        tiers, rest = right.cut_top(62, 8)
        reached = tuple(fight.tier for fight in self._fights) if self._time >= self._ends else ()
        canvas.draw(tiers, _tiers, self._lair, reached)
        heads, rest = rest.cut_top(34)
        canvas.draw(heads, _heads, self._book, self._lair)
        foot, rest = rest.cut_bottom(40)
        rows = rest.cut_top(min(rest.h, 72 * len(self._fights)))[0].rows(len(self._fights), 3)
        for seat, row in enumerate(rows):
            shown = min(1.0, (self._time / _ROW_APPEARS - seat - 0.5) * 2)
            if shown > 0:
                name, fight, wound = self._names[seat], self._fights[seat], self._wounds[seat]
                canvas.draw(row.moved(30 * (1 - shown), 0), _row, self._lair, name, fight, wound, alpha=shown)
        canvas.write(Text(self._aftermath, foot, 15, "italic", RED, "centre", name=True))


def _portrait(box: Box, name: str) -> Figure:
    return [
        Path(paths.circle(box.centre, box.w * 0.47), WINE, INK, 2),
        Path(paths.circle(box.centre, box.w * 0.44), mix(WINE, GOLD, 0.3), GOLD, 1.2),
        Picture(name, box.centre, box.w * 0.94),
    ]


def _tiers(box: Box, lair: Lair, reached: tuple[Tier | None, ...]) -> Figure:
    figure: Figure = []
    tiers = [None, *lair.season.tiers]
    for tier, place in zip(tiers, box.columns(len(tiers), 6), strict=True):
        above, below = place.inset(4).rows(2)
        need = _("Strength {n}+", n=tier.strength) if tier else _("Flee")
        fill, rim = (mix(CARD, GOLD, 0.55), INK) if tier in reached else (SHADE, None)
        glory, damage = (tier.glory, tier.damage) if tier else (lair.season.flee_glory, None)
        figure += [Path(paths.rounded(place, 6), fill, rim), Text(need, above, 16, "bold", align="centre")]
        figure += _spoils(below, glory, damage)
    return figure


def _spoils(box: Box, glory: int, damage: int | None) -> Figure:
    if damage is None:
        return symbols.glory(glory, box, 16)
    left, right = Box.around(box.centre, 104, box.h).columns(2)
    return [
        *symbols.glory(glory, left, 16),
        Picture("damage", right.at(0.3, 0.5), 20),
        number(damage, right.at(0.68, 0.5), 16),
    ]


def _columns(box: Box) -> list[Box]:
    name, rest = box.inset(8, 0).cut_left(120)
    sums, outcome = rest.cut_left(264, 8)
    return [name, *sums.columns(4), outcome]


def _heads(box: Box, book: Rulebook, lair: Lair) -> Figure:
    weakness = _("Weak to {hero}", hero=hero_name(book, lair.boss.weak_to))
    heads = zip((_("All levels"), weakness, _("Bonuses"), _("Strength")), _columns(box)[1:], strict=False)
    return [Text(head, place, 13, "italic", SOFT_INK, "centre") for head, place in heads]


def _row(box: Box, lair: Lair, name: str, fight: Fight, wound: Wound) -> Figure:
    who, *sums, outcome = _columns(box)
    strength = fight.strength
    terms = strength.levels, strength.weakness, strength.bonus
    figure: Figure = [
        Path(paths.rounded(box, 6), mix(CARD, GOLD, 0.45) if fight.rewarded else CARD, INK, 1),
        Text(name, who, 18, "bold", name=True),
        *(number(n, place.centre, 18) for n, place in zip(terms, sums, strict=False)),
        *(number(sign, place.at(1, 0.5), 15, SOFT_INK) for sign, place in zip("++=", sums, strict=False)),
        number(strength.total, sums[3].centre, 24),
    ]
    if wound.why:
        why, outcome = Box.around(outcome.centre, outcome.w, min(outcome.h, 54)).cut_bottom(18)
        figure.append(Text(wound.why, why.moved(0, -2), 14, "italic", SOFT_INK, "right", name=True))
    spoils, words = outcome.cut_right(108)
    if fight.tier is None:
        verdict = _("Flees: too weak") if fight.found_lair else _("Flees: lair not found")
    elif fight.rewarded and parts(lair.boss.reward):
        verdict = _("Strongest! Wins {reward}", reward=gain_text(lair.boss.reward))
    else:
        verdict = _("Victory at {n}+", n=fight.tier.strength)
    figure.append(Text(verdict, words, 16, "bold", GREEN if fight.tier else RED, "centre"))
    return figure + _spoils(spoils, fight.glory, wound.damage if fight.tier else None)
