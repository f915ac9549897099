"""The dialog in which a person picks a face."""

from collections.abc import Callable, Mapping
from functools import partial

from game.drawing.palette import FAINT_INK
from game.drawing.theme import GAP, TINY
from game.playthrough.faces import FACES, portrait
from game.ui import sound
from game.ui.canvas import Canvas, Priority
from game.ui.dialogs.dialog import Answer, Dialog
from game.ui.grids import grid
from game.ui.layout import Item, aligned, sized, stack
from game.ui.widgets.labels import Label, icon
from game.ui.widgets.panels import card, choice_card
from game.ui.window import Window
from game.words import _

_SIDE, _ACROSS = 104, 4


class FaceDialog(Dialog):
    has_main_answer = False

    def __init__(
        self, window: Window, face: str, pick: Callable[[str], object], taken: Mapping[str, str] = {}
    ) -> None:
        """`taken` has the name of the person who has each face that cannot be picked."""
        super().__init__(window, _("Pick a face"), [Answer("cancel", _("Cancel"))])
        self._face, self._pick, self._taken = face, pick, taken

    def body(self, canvas: Canvas) -> Item:
        return grid(map(self._tile, FACES), columns=_ACROSS)

    def _tile(self, face: str) -> Item:
        taken, chosen = face in self._taken, portrait(face) == portrait(self._face)
        picture = icon(portrait(face), _SIDE, opacity=0.3 if taken else 1)
        if taken:
            owner = card(Label(self._taken[face], TINY.bold, "centre", lines=2), padding=(2, 2))
            picture = stack(picture, sized(aligned(owner, "fill", "end"), _SIDE))
        return choice_card(
            f"face:{face}",
            picture,
            partial(sound.play, "refuse")
            if taken
            else partial(self.give, Answer(face, "", partial(self._pick, face))),
            chosen=chosen,
            edge=FAINT_INK,
            padding=(GAP, GAP),
            lit=not taken,
            priority=Priority.MAIN if chosen else Priority.NONE,
        )
