"""The dialog in which players enter the roll of their own dice."""

from collections.abc import Callable
from functools import partial

import pygame

from game.drawing import paths
from game.drawing.box import Box
from game.drawing.figure import Figure, Path, Text
from game.drawing.palette import FAINT_INK, RED, SHADE, legible_on
from game.drawing.theme import BODY, SMALL, WIDE
from game.dungeon.rules.moves import Roll
from game.dungeon.rules.rulebook import Rulebook
from game.dungeon.sheet.die_faces import PIPS, face_die, face_title, pip_die
from game.ui import sound
from game.ui.canvas import Canvas, Spot
from game.ui.dialogs.dialog import Answer, Dialog
from game.ui.grids import flow, table
from game.ui.input import keyboard
from game.ui.layout import Custom, Item, aligned, column, drawing, row, sized, space
from game.ui.widgets import decorations, tooltips
from game.ui.widgets.labels import Label, heading, line_height
from game.ui.window import Window
from game.words import _, local, ngettext

_DIE, _DIE_GAP = 66, 12


class EnteredFaces:
    """The faces entered so far, each with the colour of its die."""

    def __init__(self, book: Rulebook) -> None:
        self.book = book
        self.dice: list[tuple[str, str]] = []

    def of(self, colour: str) -> list[int]:
        return [index for index, die in enumerate(self.dice) if die[0] == colour]

    def has_room(self, colour: str) -> bool:
        return len(self.of(colour)) < self.book.colours[colour].count

    def colour_for(self, face: str) -> str | None:
        """Return the colour of die for a typed face. Some faces, such as the skull, have several."""
        colours = self._showing(face)
        if free := next(filter(self.has_room, colours), None):
            return free
        # An earlier skull may have been taken for the wrong colour.
        for index, (colour, other) in enumerate(self.dice):
            if colour in colours and (free := next(filter(self.has_room, self._showing(other)), None)):
                self.dice[index] = free, other
                return colour
        return next(iter(colours), None)

    @property
    def missing(self) -> int:
        return len(self.book.dice) - len(self.dice)

    @property
    def roll(self) -> Roll:
        return Roll(tuple(self.dice[index][1] for colour in self.book.colours for index in self.of(colour)))

    def _showing(self, face: str) -> list[str]:
        return [colour for colour, dice in self.book.colours.items() if face in dice.faces]


def typed_face(book: Rulebook, event: pygame.Event) -> str | None:
    """Return the face whose digit was typed, on the main keys or the number pad."""
    if event.type != pygame.KEYDOWN or not keyboard.is_bare(event):
        return None
    meant = (event.unicode.lower(), pygame.key.name(event.key).strip("[]"))
    return next((face for face in meant if face in book.faces), None)


class RollEntry(Dialog):
    def __init__(
        self,
        window: Window,
        book: Rulebook,
        why_not: Callable[[Roll], str | None],
        play: Callable[[Roll], object],
        mistyped: Roll | None = None,
    ) -> None:
        entered = EnteredFaces(book)
        if mistyped:
            entered.dice = list(zip(book.dice, mistyped.faces, strict=True))
        answers = [
            Answer("back", _("Cancel")),
            Answer("clear", _("Clear the faces")),
            Answer("confirm", _("Use this roll"), lambda: play(entered.roll)),
        ]
        super().__init__(window, _("Enter your roll"), answers)
        self.book, self.entered, self._why_not = book, entered, why_not
        self._refusal = ""

    @property
    def refusal(self) -> str:
        """The reason why the entry is refused, if any. A complete roll is checked before it is confirmed."""
        whole = not self.entered.missing
        return self._refusal or (whole and self._why_not(self.entered.roll)) or ""

    def give(self, answer: Answer) -> None:
        self._refusal = ""
        if answer.id == "clear":
            self.entered.dice.clear()
        elif answer.id == "confirm" and (missing := self.entered.missing):
            reason = ngettext("One die is still to be entered", "{n} dice are still to be entered", missing)
            self._refuse(reason)
        elif answer.id == "confirm" and self.refusal:
            sound.play("refuse")
        else:
            super().give(answer)

    def key(self, event: pygame.Event) -> None:
        if (face := typed_face(self.book, event)) and (colour := self.entered.colour_for(face)):
            self._add(colour, face)
        elif event.type == pygame.KEYDOWN and event.key in (pygame.K_BACKSPACE, pygame.K_DELETE):
            if self.entered.dice:
                self._take_back(-1)
        else:
            super().key(event)

    def _add(self, colour: str, face: str) -> None:
        if self.entered.has_room(colour):
            self._refusal = ""
            self.entered.dice.append((colour, face))
            sound.play("tip")
        else:
            name = local(self.book.colours[colour].name)
            self._refuse(_("All the {colour} dice are entered: click one to take it back", colour=name))

    def _take_back(self, index: int) -> None:
        self._refusal = ""
        del self.entered.dice[index]

    def _refuse(self, reason: str) -> None:
        self._refusal = reason
        sound.play("refuse")

    def body(self, canvas: Canvas) -> Item:
        note = SMALL.italic.soft
        pips = (
            sized(aligned(drawing(pip_die, side, width=28, height=28)), _DIE) for side in range(len(PIPS))
        )
        rows: list[list[Item | None]] = [
            [None, heading(_("Click each face thrown")), space(WIDE), heading(_("Your roll"))],
            [
                Label(_("Ordinary dice"), note),
                row(pips, gap=_DIE_GAP),
                None,
                Label(_("Click a die to take it back"), note),
            ],
        ]
        for colour, dice in self.book.colours.items():
            name = Label(f"{local(dice.name)} ×{dice.count}", BODY.bold, lines=2)
            rows.append([name, self._faces(colour), None, self._entered_dice(colour)])
        if refusal := self.refusal:
            foot = Label(refusal, BODY.bold.coloured(RED), "centre", name=True)
        elif self.entered.missing:
            foot = Label(
                _("Or type the small digit on each face. Backspace takes back the last."), align="centre"
            )
        else:
            foot = Label(_("Is that your roll? It can be corrected until a die is used."), align="centre")
        # The message has a fixed room, so that the dice do not move under the pointer when it changes.
        return column(aligned(table(rows, gap=WIDE, row_gap=_DIE_GAP)), sized(foot, 0, 2 * line_height()))

    def _faces(self, colour: str) -> Item:
        lit, faces = self.entered.has_room(colour), self.book.colours[colour].faces
        dice = (
            self._die(f"face:{colour}:{it}", colour, it, partial(self._add, colour, it), lit) for it in faces
        )
        return row(dice, gap=_DIE_GAP, align="centre")

    def _entered_dice(self, colour: str) -> Item:
        dice = [
            self._die(
                f"entered:{colour}:{slot}", colour, self.entered.dice[at][1], partial(self._take_back, at)
            )
            for slot, at in enumerate(self.entered.of(colour))
        ]
        empty = [drawing(_empty_place, width=_DIE, height=_DIE)] * (
            self.book.colours[colour].count - len(dice)
        )
        return flow(dice, empty, gap=_DIE_GAP, align="centre")

    def _die(self, id: str, colour: str, face: str, click: Callable[[], None], lit: bool = True) -> Item:
        def draw(canvas: Canvas, box: Box) -> None:
            if (
                canvas.add(
                    Spot(id, box, click, tooltips.says(face_title(self.book, face)), lit, role="button")
                )
                and lit
            ):
                canvas.draw(box.inset(-2), decorations.halo, True, _DIE * 0.22)
            canvas.draw(
                box, _face, self.book, face, self.book.colours[colour].colour, alpha=1 if lit else 0.4
            )

        return Custom(draw, _DIE, _DIE)


def _face(box: Box, book: Rulebook, digit: str, colour: str) -> Figure:
    """Return a die's face, whose digit grows with the text."""
    corner = Box.around(box.at(0.85, 0.81), line_height(SMALL))
    art = [part for part in face_die(box, book, digit, colour) if not isinstance(part, Text)]
    return [*art, SMALL.figures.coloured(legible_on(colour)).text(digit, corner, "centre")]


def _empty_place(box: Box) -> Figure:
    outline = paths.rounded(box, box.w * 0.2)
    return [Path(outline, SHADE, opacity=0.6), Path(outline, None, FAINT_INK, 1.6, dash=4)]
