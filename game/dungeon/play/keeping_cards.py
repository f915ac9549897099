"""Keeping one objective and one power. The cards lie on the sheet's margins, so the map stays in view."""

from collections.abc import Callable
from functools import partial

from game.drawing import paths, strokes
from game.drawing.box import Box
from game.drawing.figure import Figure, Paper, Path, Text
from game.drawing.palette import CREAM, GOLD, INK, LIGHT, NIGHT
from game.dungeon.cards import goals_and_powers
from game.dungeon.play.table.dealing import Dealing
from game.dungeon.play.table.sheet_view import SheetView
from game.dungeon.rules.moves import Deal, Keep
from game.dungeon.rules.rulebook import Rulebook
from game.ui.canvas import Canvas, Priority, Spot
from game.ui.widgets import decorations
from game.words import _

_HEADING, _LIFT, _OVERHANG = 80, 4, 5


class CardKeeping:
    def __init__(self) -> None:
        self.chosen: dict[str, str] = {}
        self._dealt: Deal | None = None

    @property
    def move(self) -> Keep | None:
        return Keep(self.chosen["objective"], self.chosen["power"]) if len(self.chosen) == 2 else None

    def prompt(self) -> str:
        if self.move:
            return _("Happy with those? Press Keep cards")
        if "objective" in self.chosen:
            return _("Now click one of the two powers")
        if self.chosen:
            return _("Now click one of the two objectives")
        return _("Click one objective and one power to keep")

    def draw(self, canvas: Canvas, sheet: Box, view: SheetView, deal: Deal) -> None:
        book, layout, dealing = view.book, view.layout, view.pencilling.dealing
        if deal != self._dealt:  # Only now is the player at the screen.
            self._dealt = deal
            dealing.deal(
                [*(f"objective:{it}" for it in deal.objectives), *(f"power:{it}" for it in deal.powers)]
            )
        covered = sheet.inset(-_OVERHANG, -2)
        left = covered.cut_left(layout.left.right + 6 + _OVERHANG)[0]
        right = covered.cut_right(sheet.w - layout.right.x + 8 + _OVERHANG)[0]
        headings = {
            "objective": (
                _("Keep one objective"),
                _("It scores at the end, and sets your training colours."),
            ),
            "power": (_("Keep one power"), _("Strong ones cost glory.")),
        }
        hands = ("objective", deal.objectives, left), ("power", deal.powers, right)
        for kind, _keys, margin in hands:
            canvas.add(Spot(f"margin:{kind}", margin))
            canvas.draw(margin, _mat, *headings[kind])
        for kind, keys, margin in hands:
            for key, slot in zip(keys, margin.cut_top(_HEADING)[1].inset(0, 8).rows(len(keys)), strict=True):
                face = partial(_draw_face, canvas, book, kind, key)
                self._draw_card(
                    canvas, Box.around(slot.centre, *goals_and_powers.LARGE), kind, key, face, dealing
                )

    def _draw_card(
        self, canvas: Canvas, box: Box, kind: str, key: str, face: Callable[[Box], None], dealing: Dealing
    ) -> None:
        id, chosen = f"{kind}:{key}", self.chosen.get(kind) == key
        priority = Priority.NONE if kind in self.chosen else Priority.PIECE
        hovered = canvas.add(
            Spot(id, box, partial(self.chosen.__setitem__, kind, key), lit=True, priority=priority)
        )
        if id in dealing.flying:
            dealing.draw(canvas, id, box, face)
            return
        box = box.moved(0, -_LIFT * (chosen or hovered))
        if chosen or hovered or kind not in self.chosen:
            canvas.draw(box, decorations.halo, chosen or hovered)
        face(box)
        if chosen:
            canvas.draw(Box.around(box.at(0.86, 0.27), 38), _kept)
        elif kind in self.chosen and not hovered:
            canvas.draw(box, decorations.plate, NIGHT, 0.4)


def _draw_face(canvas: Canvas, book: Rulebook, kind: str, key: str, box: Box) -> None:
    if kind == "objective":
        canvas.draw(box, goals_and_powers.objective, book, key, None)
    else:
        canvas.draw(box, goals_and_powers.power, book, key)


def _mat(box: Box, title: str, about: str) -> Figure:
    """A stitched leather mat for two cards."""
    heading, words = box.cut_top(_HEADING + 10)[0].inset(8, 0).cut_top(10)[1].cut_top(28)
    return [
        Paper(paths.rounded(box, 4), "#3b2517", box),
        Path(paths.rounded(box.inset(2.5)), None, GOLD, 1, 0.45, dash=4),
        Text(title, heading, 18, "bold", LIGHT, "centre"),
        Text(about, words, 14, colour=CREAM, align="centre", top=True),
    ]


def _kept(box: Box) -> Figure:
    return [
        Path(paths.circle(box.centre, box.w / 2), LIGHT, INK, 1.6),
        *strokes.tick(box.inset(9), 4).figure(),
    ]
