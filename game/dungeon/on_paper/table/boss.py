"""Takes each party's strength, shows the fight, and says what each player must write down."""

from collections.abc import Sequence
from functools import partial

from game.drawing.box import Box
from game.drawing.palette import CARD, CREAM, FAINT_INK, HIGHLIGHT, NIGHT, PENCIL, RED, SHADE
from game.drawing.theme import BANNER, BODY, GAP, TIGHT, TITLE, WIDE
from game.dungeon.cards.shapes import counted, glory
from game.dungeon.on_paper.evening import FLED
from game.dungeon.on_paper.in_progress import EveningInProgress
from game.dungeon.on_paper.questions import out_of_range, possible_strengths
from game.dungeon.on_paper.table import board
from game.dungeon.on_paper.table.dialogs import players
from game.dungeon.play.fight import figures
from game.dungeon.play.fight.party_results import PartyResult, Wound, verdict
from game.dungeon.play.fight.screen import BossFight
from game.dungeon.play.table.players import SeatedPlayer, medallion
from game.dungeon.rules.bosses import Blow
from game.dungeon.rules.rulebook import Lair
from game.dungeon.rules.wording.cards import gain_text, hero_name, parts
from game.scenes.player_names import readable
from game.ui.canvas import Canvas
from game.ui.dialogs.dialog import Answer
from game.ui.grids import grid
from game.ui.input.keyboard import digit_keys
from game.ui.layout import Item, aligned, column, drawing, grow, row, sized, spring
from game.ui.text.typesetting import largest_text
from game.ui.widgets.controls import Button
from game.ui.widgets.labels import Label, icon
from game.ui.widgets.panels import card, choice_card
from game.ui.window import Window
from game.words import _

_FACE, _FIGHTER = 56, 110


class StrengthsPage:
    """Digits go to the party that is selected. One that is passed without a number has fled."""

    def __init__(self, evening: EveningInProgress, lair: Lair) -> None:
        self._evening, self.lair = evening, lair
        self.select(evening.present[0])
        if self._strength(self.seat) is not None:
            self.select(self.following or self.seat)

    def select(self, seat: int) -> None:
        self.seat, self._typed = seat, ""

    def _strength(self, seat: int) -> int | None:
        return self._evening.guests[seat].strengths.get(self.lair.id)

    def _doubt(self, seat: int) -> str:
        """Return why a seat's strength cannot be right. A first digit is not judged until it is confirmed."""
        n, possible = self._strength(seat), possible_strengths(self._evening, seat, self.lair)
        if not n or n in possible or (seat == self.seat and self._typed and n < possible[0]):
            return ""
        return out_of_range(readable(self._evening.name(seat), seat), n, possible[0], possible[-1])

    @property
    def following(self) -> int | None:
        """The first other seat that is still to be entered or corrected."""
        others = (it for it in self._evening.present if it != self.seat)
        return next((it for it in others if self._strength(it) is None or self._doubt(it)), None)

    def confirm(self) -> bool:
        """Go on to the next party unless this strength is impossible, and return whether any is left."""
        self._write(str(self._strength(self.seat) or ""))
        self._typed = ""
        seat = self.seat if self._doubt(self.seat) else self.following
        self.select(self.seat if seat is None else seat)
        return seat is not None

    def back(self) -> bool:
        """Go to the party before, and return whether there was one."""
        earlier = [seat for seat in self._evening.present if seat < self.seat]
        self.select(earlier[-1] if earlier else self.seat)
        return bool(earlier)

    def erase(self) -> None:
        self._write(str(self._strength(self.seat) or "")[:-1])

    def _type(self, digit: int) -> None:
        """A digit more than a strength can have starts the number again."""
        longest = len(str(possible_strengths(self._evening, self.seat, self.lair)[-1]))
        self._write((self._typed if len(self._typed) < longest else "") + str(digit))

    def _write(self, digits: str) -> None:
        self._typed = digits
        self._evening.enter_strength(self.lair, self.seat, int(digits or FLED))

    def prompt(self) -> str:
        return _(
            "Type {name}'s strength and press Enter. Enter alone means that they flee.",
            name=readable(self._evening.name(self.seat), self.seat),
        )

    def item(self, buttons: Item) -> Item:
        book, present = self._evening.book, players(self._evening)
        rule = _(
            "Add up your levels, the {hero} again, and your bonuses. If you missed the lair, you flee.",
            hero=hero_name(book, self.lair.boss.weak_to),
        )
        digits = (
            grow(Button(f"digit:{it}", str(it), partial(self._type, it), keys=digit_keys(it)))
            for it in (*range(1, 10), 0)
        )
        pad = row(digits, Button("flee", _("Flee"), partial(self._write, ""), icon="flee"), gap=TIGHT)
        boss = column(grow(board.boss_card(book, self.lair)), Label(rule, BODY.coloured(CREAM), "centre"))
        parties = grid(map(self._party, present), columns=1 if len(present) <= 4 else 2)
        doubt = self._doubt(self.seat)
        warning = card(Label(doubt, BODY.bold.coloured(CREAM), lines=2), RED, NIGHT, padding=(GAP, 0))
        foot = row(grow(warning) if doubt else spring(), buttons)
        return row(
            sized(boss, board.BOSS_WIDTH),
            grow(column(grow(aligned(parties, "fill")), pad, foot)),
            gap=WIDE,
        )

    def _party(self, player: SeatedPlayer) -> Item:
        strength = self._strength(player.seat)
        ink = RED if self._doubt(player.seat) else PENCIL if strength else FAINT_INK
        entry = Label(str(strength or "?"), BANNER.figures.coloured(ink), "centre")
        body = row(
            drawing(medallion, player, width=_FACE, height=(_FACE, 2 * _FACE)),
            grow(Label(player.name, BODY.bold, lines=2)),
            sized(icon("flee", _FACE) if strength == FLED else entry, _FACE + WIDE),
        )
        select = partial(self.select, player.seat)
        return choice_card(f"seat:{player.seat}", body, select, chosen=player.seat == self.seat)


class RoomFight(BossFight):
    """Each party strikes one blow, in turn. At the end the meter gives way to what each must write down."""

    def __init__(
        self, window: Window, evening: EveningInProgress, lair: Lair, answers: Sequence[Answer]
    ) -> None:
        present, fights, results = players(evening), evening.fights(lair), []
        for player in present:
            fight = fights[player.seat]
            blows = tuple(Blow(None, fight.strength.total if it is player else 0) for it in present)
            results.append(PartyResult(player, blows, fight, Wound(fight.damage), verdict(lair, fight)))
        # The boss falls if the strongest party wins. A copy stands for it, so that no party is singled out.
        strongest = max(results, key=lambda it: it.fight.strength.total)._replace()
        super().__init__(window, evening.book, lair, results, strongest, "")
        self.answers, self.must_be_seen = answers, True

    @largest_text()
    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)

    def lay_out(self, canvas: Canvas, box: Box) -> None:
        super().lay_out(canvas, box)
        count = len(self._results)
        self._outcomes = grid(
            map(self._outcome, self._results), columns=count if count <= 3 else min(4, (count + 1) // 2)
        )

    def draw_scenery(self, canvas: Canvas) -> None:
        """The meter is left out, since it does not stay."""
        canvas.draw(self._boss_box.inset(-10, -4).moved(0, -4), figures.lair_arch)

    def _draw_meter(self, canvas: Canvas) -> None:
        if self._settled:
            self._outcomes.draw(canvas, self._meter.box)
        else:
            self._meter.draw_empty(canvas)
            super()._draw_meter(canvas)

    def _caption_words(self, time: float) -> str:
        return (
            _("Write down your glory. The damage is before shields.") if time >= self._timing.outcome else ""
        )

    def _draw_parties(self, canvas: Canvas, box: Box, party: Box, boss: Box) -> None:
        for turn, (result, place) in enumerate(
            zip(self._results, party.columns(len(self._results)), strict=True)
        ):
            side = min(_FIGHTER, place.w, place.h)
            home = Box.around((place.centre[0], place.bottom - side * 0.6), side)
            at, alpha = self._moved(
                result, home, boss.at(0.2, 0.55), self._lunge(turn) * result.fight.found_lair
            )
            canvas.draw(Box.around(at, side), medallion, result.member, alpha=alpha)
        for result in self._results:
            self._draw_blows(canvas, boss, result)

    def _outcome(self, result: PartyResult) -> Item:
        fight, style, reward = result.fight, TITLE.figures, self._lair.boss.reward
        face = drawing(medallion, result.member, width=_FACE * 0.6)
        body = column(
            row(face, Label(result.member.name, BODY.bold, lines=1), justify="centre"),
            row(
                glory(fight.glory, style),
                counted("damage", fight.damage, style) if fight.tier else icon("flee"),
                gap=WIDE,
                justify="centre",
            ),
            row(icon("trophy"), Label(f"+ {gain_text(reward)}", BODY.bold, name=True), justify="centre")
            if fight.rewarded and parts(reward)
            else None,
            gap=0,
            justify="centre",
        )
        return card(
            body, HIGHLIGHT if fight.rewarded else CARD if fight.tier else SHADE, NIGHT, padding=(GAP, TIGHT)
        )
