"""The list of players on a set-up screen."""

from functools import partial

import pygame

from game.drawing.box import Box
from game.setups import Player
from game.ui import notes, widgets
from game.ui.canvas import Canvas
from game.ui.field import Field
from game.words import _

ROW = 46


class Seats:
    def __init__(self, least: int, most: int) -> None:
        self._least, self._most = least, most
        self.names = [Field() for _seat in range(least)]
        self._number()

    def players(self) -> tuple[Player, ...]:
        return tuple(Player(name=field.value) for field in self.names)

    def key(self, event: pygame.Event) -> bool:
        """Returns whether a name is being typed."""
        for seat, field in enumerate(self.names):
            if field.focused:
                field.key(event)
                if not field.focused and event.key == pygame.K_TAB and seat + 1 < len(self.names):
                    self._focus(self.names[seat + 1])
                return True
        return False

    def blur(self) -> None:
        for field in self.names:
            field.blur()

    def draw(self, canvas: Canvas, box: Box) -> None:
        for seat, field in enumerate(self.names):
            row, box = box.cut_top(ROW - 8, 8)
            icon, row = row.cut_left(34, 6)
            remove, row = row.cut_right(36, 6)
            canvas.draw(icon, widgets.picture, "person")
            field.draw(canvas, f"name:{seat}", row, partial(self._focus, field))
            if len(self.names) > self._least:
                tip = notes.says(_("Remove this player"))
                widgets.button(
                    canvas,
                    f"remove:{seat}",
                    remove,
                    "",
                    partial(self._remove, field),
                    icon="ui-close",
                    tip=tip,
                )
        if len(self.names) < self._most:
            widgets.button(
                canvas,
                "add",
                box.cut_top(ROW - 8)[0].inset(40, 0),
                _("Add a player"),
                self._add,
                icon="ui-plus",
            )

    def _focus(self, field: Field) -> None:
        if not field.focused:
            self.blur()
        field.focus()

    def _add(self) -> None:
        self.names.append(Field())
        self._number()
        self._focus(self.names[-1])

    def _remove(self, field: Field) -> None:
        self.blur()
        self.names.remove(field)
        self._number()

    def _number(self) -> None:
        for seat, field in enumerate(self.names, 1):
            field.blank = _("Player {n}", n=seat)
