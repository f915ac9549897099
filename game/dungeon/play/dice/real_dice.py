"""The card on which players enter the roll of their own dice."""

from collections.abc import Callable
from functools import partial

import pygame

from game.dice.drawing.look import Highlight
from game.dice.tray import Tray
from game.drawing import paths
from game.drawing.box import Box
from game.drawing.figure import Figure, Path, Text
from game.drawing.palette import FAINT_INK, RED, SHADE, SOFT_INK
from game.dungeon.rules.moves import Roll
from game.dungeon.rules.rulebook import Rulebook
from game.dungeon.sheet.die_faces import face_die, face_title, pip_die
from game.scenes.play.dice_throw import draw_tray
from game.ui import sound
from game.ui.canvas import Canvas, Spot
from game.ui.input import keyboard
from game.ui.widgets import decorations, tooltips
from game.ui.widgets.dialog import Answer, Dialog
from game.ui.window import Window
from game.words import _, local, ngettext

_CELL = 78
_LABEL, _BETWEEN = 96, 40
_HEADING, _PIPS, _FOOT = 30, 42, 60
_TALLEST = 380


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
        """The colour of die for a typed face, which like the skull may be on dice of several colours."""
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
    """The face whose digit a key is, on the number pad too."""
    if event.type != pygame.KEYDOWN or not keyboard.is_bare(event):
        return None
    meant = (event.unicode.lower(), pygame.key.name(event.key).strip("[]"))
    return next((face for face in meant if face in book.faces), None)


def draw_waiting(canvas: Canvas, tray: Tray, box: Box, ask: Callable[[], None]) -> None:
    mark = Highlight.HOVER if canvas.add(Spot("tray", box, ask, lit=True)) else Highlight.LIT
    draw_tray(canvas, tray, box, [mark] * len(tray.poses), _("Click to enter your roll"))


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
            Answer("back", _("Go back")),
            Answer("clear", _("Start again")),
            Answer("confirm", _("Use this roll"), lambda: play(entered.roll)),
        ]
        super().__init__(window, _("Enter your roll"), answers)
        self.book, self.entered, self._why_not = book, entered, why_not
        self._refusal = ""

    @property
    def refusal(self) -> str:
        """Why the entry is refused, if it is. A whole roll that cannot stand is told at once."""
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

    @property
    def _slots(self) -> int:
        return max(3, *(dice.count for dice in self.book.colours.values()))

    def body_size(self, canvas: Canvas) -> tuple[float, float]:
        rows = min(_TALLEST, len(self.book.colours) * (_CELL + 4))
        return _LABEL + (6 + self._slots) * _CELL + _BETWEEN, _HEADING + _PIPS + rows + _FOOT

    def draw_body(self, canvas: Canvas, box: Box) -> None:
        foot, box = box.cut_bottom(_FOOT)
        labels, rest = box.cut_left(_LABEL)
        faces, slots = rest.cut_left(6 * _CELL, _BETWEEN)
        canvas.draw(
            labels.union(faces).cut_top(_HEADING)[0], decorations.heading, _("Click each face thrown")
        )
        canvas.draw(slots.cut_top(_HEADING)[0], decorations.heading, _("Your roll"))
        pips = Box(faces.x, faces.y + _HEADING + 6, faces.w, _PIPS - 6)
        canvas.write(Text(_("Ordinary dice"), Box(labels.x, pips.y, _LABEL, pips.h), 14, "italic", SOFT_INK))
        for side, place in enumerate(pips.columns(6)):
            canvas.draw(Box.around(place.centre, 28), pip_die, side)
        about = _("Click a die to take it back")
        canvas.write(Text(about, Box(slots.x, pips.y, slots.w, pips.h), 14, "italic", SOFT_INK, "centre"))
        rows = box.cut_top(_HEADING + _PIPS)[1].rows(len(self.book.colours))
        for (colour, dice), row in zip(self.book.colours.items(), rows, strict=True):
            name = f"{local(dice.name)} ×{dice.count}"
            canvas.write(Text(name, row.cut_left(_LABEL)[0], 18, "bold", name=True))
            self._draw_row(
                canvas, colour, Box(faces.x, row.y, faces.w, row.h), Box(slots.x, row.y, slots.w, row.h)
            )
        if refusal := self.refusal:
            canvas.write(Text(refusal, foot, 18, "bold", RED, "centre"))
        else:
            keys = _("Or type the small digit on each face. Backspace takes back the last.")
            text = (
                keys
                if self.entered.missing
                else _("Is that your roll? It can be corrected until a die is used.")
            )
            canvas.write(Text(text, foot, 16, align="centre"))

    def _draw_row(self, canvas: Canvas, colour: str, faces: Box, slots: Box) -> None:
        dice, side = self.book.colours[colour], min(_CELL - 12, faces.h - 8)

        def die(id: str, box: Box, face: str, click: Callable[[], None], lit: bool) -> None:
            if canvas.add(Spot(id, box, click, tooltips.says(face_title(self.book, face)), lit)) and lit:
                canvas.draw(box.inset(-2), decorations.halo, True, side * 0.22)
            canvas.draw(box, face_die, self.book, face, dice.colour, alpha=1 if lit else 0.4)

        for face, place in zip(dice.faces, faces.columns(6), strict=True):
            box, add = Box.around(place.centre, side), partial(self._add, colour, face)
            die(f"face:{colour}:{face}", box, face, add, self.entered.has_room(colour))
        entered = self.entered.of(colour)
        for slot, place in enumerate(slots.columns(self._slots)[: dice.count]):
            box = Box.around(place.centre, side)
            if slot < len(entered):
                face = self.entered.dice[entered[slot]][1]
                die(f"entered:{colour}:{slot}", box, face, partial(self._take_back, entered[slot]), True)
            else:
                canvas.draw(box, _empty_place)


def _empty_place(box: Box) -> Figure:
    outline = paths.rounded(box, box.w * 0.2)
    return [Path(outline, SHADE, opacity=0.6), Path(outline, None, FAINT_INK, 1.6, dash=4)]
