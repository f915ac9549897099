"""The choice of one objective and one power. The cards cover the sheet's margins, but not its map."""

from functools import partial

from game.drawing import paths
from game.drawing.box import Box
from game.drawing.figure import Figure, Paper, Path
from game.drawing.palette import CREAM, GOLD, LEATHER, LIGHT, NIGHT, mix
from game.drawing.theme import BODY, GAP, SMALL, TIGHT
from game.dungeon.cards import goals_and_powers
from game.dungeon.cards.shapes import LARGE_CARD, LARGE_SIZE
from game.dungeon.play.table.dealing import Dealing
from game.dungeon.play.table.sheet_view import SheetView
from game.dungeon.rules.moves import Deal, Keep
from game.scenes.top_bar import under_bar
from game.ui.canvas import Canvas, Priority, Spot
from game.ui.layout import Item, Span, Wrapper, column, grow, sized, space
from game.ui.text.typesetting import enlarged
from game.ui.widgets import decorations, tooltips
from game.ui.widgets.controls import Hotspot
from game.ui.widgets.labels import Label, Paragraph
from game.ui.widgets.scroll import Scroll
from game.words import _

_HEADING, _LIFT, _OVERHANG = 64, 4, 5


class CardKeeping:
    def __init__(self) -> None:
        self.chosen: dict[str, str] = {}
        self._dealt: Deal | None = None
        self._scrolls = {kind: Scroll(f"scroll:{kind}") for kind in ("objective", "power")}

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
        if deal != self._dealt:  # The cards fly only now, when their player is at the screen.
            self._dealt = deal
            dealing.deal(
                [*(f"objective:{it}" for it in deal.objectives), *(f"power:{it}" for it in deal.powers)]
            )
        covered = sheet.inset(-_OVERHANG, -2)
        covered = covered.cut_top(max(0, under_bar(canvas.box).y - covered.y))[1]
        left = covered.cut_left(layout.left.right + 6 + _OVERHANG)[0]
        right = covered.cut_right(sheet.w - layout.right.x + 8 + _OVERHANG)[0]
        scores = _("It scores at the end, and sets your training colours.")
        costs = _("Strong ones cost glory.")
        for kind, keys, face, margin, title, about in (
            ("objective", deal.objectives, goals_and_powers.objective, left, _("Keep one objective"), scores),
            ("power", deal.powers, goals_and_powers.power, right, _("Keep one power"), costs),
        ):
            cards, lower_cards = (
                [grow(_Choice(self.chosen, kind, key, face(shape, book, key), dealing)) for key in keys]
                for shape in (LARGE_CARD, LARGE_CARD._replace(captioned=False))
            )
            heading, small_heading = (Label(title, it.bold.coloured(LIGHT), "centre") for it in (BODY, SMALL))
            note = Paragraph(about, SMALL.coloured(CREAM), "centre")
            room = margin.inset(_OVERHANG, GAP)
            # The heading names the kind of card, so the captions give way first. The note becomes a tip last.
            mats = (
                column(sized(column(heading, note, gap=2), height=_HEADING), cards),
                column(column(small_heading, note, gap=0), space(height=(0, TIGHT)), lower_cards, gap=TIGHT),
                column(Hotspot(f"about:{kind}", small_heading, tip=tooltips.says(title, about)), lower_cards),
            )
            mat = next((it for it in mats if it.height(canvas, room.w).least <= room.h), mats[-1])
            canvas.add(Spot(f"margin:{kind}", margin))
            canvas.draw(margin, _mat)
            self._scrolls[kind].around(mat).draw(canvas, room)


class _Choice(Wrapper):
    """A card that is chosen by a click. It has the size of a printed one, unless its words need more."""

    def __init__(self, chosen: dict[str, str], kind: str, key: str, face: Item, dealing: Dealing) -> None:
        super().__init__(face)
        self._chosen, self._kind, self._key, self._dealing = chosen, kind, key, dealing

    def measure_height(self, canvas: Canvas, width: float) -> Span:
        return Span.of(self.inner.height(canvas, min(width, enlarged(LARGE_SIZE[0]))).least)

    def draw(self, canvas: Canvas, box: Box) -> None:
        height = max(self.height(canvas, box.w).least, min(box.h, enlarged(LARGE_SIZE[1])))
        box = Box.around(box.centre, min(box.w, enlarged(LARGE_SIZE[0])), height)
        id, choice = f"{self._kind}:{self._key}", self._chosen.get(self._kind)
        choose = partial(self._chosen.update, {self._kind: self._key})
        hovered = canvas.add(
            Spot(id, box, choose, lit=True, priority=Priority.NONE if choice else Priority.PIECE)
        )
        if self._dealing.hold_back(id, box, self.inner):
            return
        raised = hovered or choice == self._key
        box = box.moved(0, -_LIFT * raised)
        if raised or not choice:
            canvas.draw(box, decorations.halo, raised)
        self.inner.draw(canvas, box)
        if choice == self._key:
            # A long rule pushes the card's glory up into the corner, where the tick would hide it.
            across = box.centre[0] if height > enlarged(LARGE_SIZE[1]) else box.right - 26
            canvas.draw(Box.around((across, box.y + enlarged(42) + 26), 38), decorations.ticked, LIGHT)
        elif choice and not hovered:
            canvas.draw(box, decorations.plate, NIGHT, 0.4)


def _mat(box: Box) -> Figure:
    """Return a leather mat with a stitched edge."""
    stitches = Path(paths.rounded(box.inset(2.5)), None, GOLD, 1, 0.45, dash=4)
    return [Paper(paths.rounded(box, 4), mix(LEATHER, NIGHT, 0.35), box), stitches]
