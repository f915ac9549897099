"""The dialogs of a round: who claimed a gem or a mission, and the rolls so far."""

from functools import partial

from game.bots.characters import all_portraits
from game.drawing.palette import SHADE
from game.drawing.theme import BANNER, BODY, GAP, SMALL, TIGHT
from game.dungeon.on_paper.in_progress import EveningInProgress
from game.dungeon.play.table.dice_tray import DiceTray
from game.dungeon.play.table.players import SeatedPlayer, medallion
from game.dungeon.sheet.die_faces import face_die
from game.rules.players import Player
from game.scenes.player_names import readable
from game.ui.canvas import NOWHERE, Canvas, Spot
from game.ui.dialogs.dialog import Answer, Dialog
from game.ui.grids import grid
from game.ui.input.keyboard import digit_keys
from game.ui.layout import Item, column, drawing, grow, row, sized
from game.ui.widgets.labels import Label, icon
from game.ui.widgets.panels import card, choice_card
from game.ui.window import Window
from game.words import _, local

_FACE, _DIE = 48, 78


def players(evening: EveningInProgress) -> list[SeatedPlayer]:
    """Return the players who are present."""
    faces = all_portraits([Player(name=guest.name) for guest in evening.guests])
    return [SeatedPlayer(seat, readable(evening.name(seat), seat), faces[seat]) for seat in evening.present]


class Claimants(Dialog):
    """A claim from an earlier round is corrected in that round, so that the thing stays gone."""

    width = 720

    def __init__(self, window: Window, evening: EveningInProgress, kind: str, key: str) -> None:
        book, now = evening.book, evening.step.round
        if kind == "gems":
            title = _("Who took gem {gem}?", gem=(book.map.named[key].gem or "").upper())
        else:
            title = _("Who fulfilled {mission}?", mission=local(book.missions[key].name))
        self._round = min(evening.claimed(kind, key)[0] or now, now)
        super().__init__(window, title, [Answer("done", _("Done"))], _("Round {n}", n=self._round))
        self._evening, self._claim = evening, (kind, key)

    def close(self) -> None:
        self.window.focus.hide()  # The next Enter then moves on, and does not open this again.

    def body(self, canvas: Canvas) -> Item:
        (when, seats), boxes = self._evening.claimed(*self._claim), []
        for number, player in enumerate(players(self._evening), 1):
            tick = partial(self._evening.tick, *self._claim, player.seat, self._round)
            canvas.add(Spot(f"key:{number}", NOWHERE, tick, keys=digit_keys(number)))
            face = drawing(medallion, player, width=_FACE, height=_FACE)
            words = row(
                Label(str(number), BODY.figures.soft),
                face,
                grow(Label(player.name, BODY.bold, lines=1)),
                icon("ui-tick", opacity=(ticked := when == self._round and player.seat in seats)),
            )
            boxes.append(choice_card(f"seat:{player.seat}", words, tick, chosen=ticked))
        return column(
            grid(boxes, columns=2),
            Label(_("Tick everybody who did so in that round, or type their numbers."), SMALL.soft, "centre"),
        )


class EarlierRolls(Dialog):
    def __init__(self, window: Window, evening: EveningInProgress, dice: DiceTray) -> None:
        super().__init__(window, _("The rolls so far"), [Answer("done", _("Close"))])
        self._evening, self._dice = evening, dice

    def body(self, canvas: Canvas) -> Item:
        book, lines = self._evening.book, []
        for round, roll in sorted(self._evening.evening.rolls.items()):
            faces = ((roll[die], book.colours[book.dice[die]].colour) for die in self._dice.order(roll))
            dice = (drawing(face_die, book, *face, width=(_DIE / 2, _DIE), height=_DIE) for face in faces)
            number = sized(Label(str(round), BANNER.figures, "centre"), _FACE)
            lines.append(card(row(number, dice, gap=TIGHT), SHADE, SHADE, padding=(GAP, GAP)))
        return grid(lines, columns=min(2, len(lines)))
