"""The dialogs in which a person picks a face."""

from collections.abc import Callable, Mapping
from functools import partial

from game.drawing.palette import FAINT_INK
from game.drawing.theme import GAP, TINY, WIDE
from game.playthrough.faces import FACES, portrait
from game.ui import sound
from game.ui.canvas import Canvas, Priority
from game.ui.dialogs.dialog import Answer, Dialog
from game.ui.dialogs.name_dialog import NameDialog
from game.ui.grids import grid
from game.ui.layout import Item, aligned, column, sized, stack
from game.ui.widgets.labels import Label, icon
from game.ui.widgets.panels import card, choice_card
from game.ui.window import Window
from game.words import _

_SIDE, _SMALL_SIDE = 104, 60


class FaceDialog(Dialog):
    has_main_answer = False

    def __init__(
        self, window: Window, face: str, pick: Callable[[str], object], taken: Mapping[str, str] = {}
    ) -> None:
        """`taken` has the name of the person who has each face that cannot be picked."""
        super().__init__(window, _("Pick a face"), [Answer("cancel", _("Cancel"))])
        self._face, self._pick, self._taken = face, pick, taken

    def body(self, canvas: Canvas) -> Item:
        def pick(face: str) -> None:
            self.close_and(partial(self._pick, face))

        return grid(_tiles(self._face, pick, _SIDE, self._taken, Priority.MAIN), columns=4)


class PersonDialog(NameDialog):
    """Asks for the name and the face of the person who plays. `take` is given both."""

    width = 540

    def __init__(self, window: Window, blank: str, face: str, take: Callable[[str, str], object]) -> None:
        about = _("New games are played under it, and your statistics follow it.")
        super().__init__(window, _("Your name and face"), about, blank, lambda name: take(name, self._face))
        self._face = face

    def body(self, canvas: Canvas) -> Item:
        faces = grid(_tiles(self._face, self._pick, _SMALL_SIDE, {}, Priority.NONE), columns=6)
        return column(super().body(canvas), faces, gap=WIDE)

    def _pick(self, face: str) -> None:
        self._face = face


def _tiles(
    own: str, pick: Callable[[str], object], side: float, taken: Mapping[str, str], priority: Priority
) -> list[Item]:
    """Return a tile for each face. That of `own` is marked, and has the priority."""

    def tile(face: str) -> Item:
        free, chosen = face not in taken, portrait(face) == portrait(own)
        picture = icon(portrait(face), side, opacity=1 if free else 0.3)
        if not free:
            owner = card(Label(taken[face], TINY.bold, "centre", lines=2), padding=(2, 2))
            picture = stack(picture, sized(aligned(owner, "fill", "end"), side))
        return choice_card(
            f"face:{face}",
            picture,
            partial(pick, face) if free else partial(sound.play, "refuse"),
            chosen=chosen,
            edge=FAINT_INK,
            padding=(GAP, GAP),
            lit=free,
            priority=priority if chosen else Priority.NONE,
        )

    return [tile(face) for face in FACES]
