"""Keeping one objective and one power. The cards lie on the sheet's margins, so the map stays in view."""

from functools import partial

from game.drawing import paths, strokes
from game.drawing.box import Box
from game.drawing.figure import Figure, Path, Text
from game.drawing.palette import CREAM, INK, LIGHT, NIGHT
from game.dungeon.rules.moves import Deal, Keep
from game.dungeon.rules.rulebook import Rulebook
from game.dungeon.sheet import cards
from game.dungeon.sheet.layout import Layout
from game.ui import widgets
from game.ui.canvas import Canvas, Priority, Spot
from game.words import _


class Choosing:
    def __init__(self) -> None:
        self.chosen: dict[str, str] = {}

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

    def draw(self, canvas: Canvas, sheet: Box, book: Rulebook, layout: Layout, deal: Deal) -> None:
        left = sheet.cut_left(layout.left.right + 6)[0]
        right = sheet.cut_right(sheet.w - layout.right.x + 6)[0]
        headings = {
            "objective": (
                _("Keep one objective"),
                _("It scores at the end, and sets your training colours."),
            ),
            "power": (_("Keep one power"), _("Strong ones cost glory.")),
        }
        for kind, keys, margin in (("objective", deal.objectives, left), ("power", deal.powers, right)):
            canvas.add(Spot(f"margin:{kind}", margin))
            canvas.draw(margin, _margin, *headings[kind])
            for key, slot in zip(keys, margin.cut_top(76)[1].inset(0, 8).rows(len(keys)), strict=True):
                box = Box.around(slot.centre, min(cards.LARGE[0] + 16, margin.w - 14), cards.LARGE[1] + 8)
                chosen = self.chosen.get(kind) == key
                choose = partial(self.chosen.__setitem__, kind, key)
                priority = Priority.NONE if kind in self.chosen else Priority.PIECE
                hovered = canvas.add(Spot(f"{kind}:{key}", box, choose, lit=True, priority=priority))
                if chosen or hovered or kind not in self.chosen:
                    canvas.draw(box, widgets.halo, chosen or hovered)
                if kind == "objective":
                    canvas.draw(box, cards.objective, book, key, None)
                else:
                    canvas.draw(box, cards.power, book, key)
                if chosen:
                    canvas.draw(Box.around(box.at(0.86, 0.25), 38), _kept)
                elif kind in self.chosen and not hovered:
                    canvas.draw(box, widgets.plate, NIGHT, 0.4)


def _margin(box: Box, title: str, about: str) -> Figure:
    heading, rest = box.inset(10, 12).cut_top(28)
    return [
        Path(paths.rounded(box, 2), "#2f1e13"),
        Text(title, heading, 18, "bold", LIGHT, "centre"),
        Text(about, rest.cut_top(38)[0], 14, colour=CREAM, align="centre", top=True),
    ]


def _kept(box: Box) -> Figure:
    return [
        Path(paths.circle(box.centre, box.w / 2), LIGHT, INK, 1.6),
        *strokes.tick(box.inset(9), 4).figure(),
    ]
