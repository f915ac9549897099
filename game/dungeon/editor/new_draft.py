"""The dialog that asks what a new draft starts from."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.drawing import paths
from game.drawing.box import Box
from game.drawing.figure import Figure, Path
from game.drawing.palette import CARD, FAINT_INK, HIGHLIGHT, INK
from game.drawing.theme import BANNER, BODY, MARGIN
from game.dungeon.editor.drafts.checked_draft import CheckedDraft
from game.dungeon.editor.drafts.draft import (
    LARGEST,
    USUAL_SIZE,
    Draft,
    blank,
    card_for,
    copy_of,
    generated,
)
from game.dungeon.editor.drafts.draft_file import KeptDraft
from game.dungeon.editor.drafts.open_draft import OpenDraft
from game.dungeon.generator.codes import Code, fresh_code
from game.dungeon.rules.rulebook import Rulebook
from game.dungeon.rules.schema import DUNGEONS, SHEETS
from game.dungeon.rules.wording.cards import dungeon_name
from game.dungeon.setup.codes import ask_code
from game.dungeon.setup.dungeon_list import COLUMNS, MapGallery, named_map
from game.ui.canvas import Canvas, Spot
from game.ui.dialogs.dialog import Answer
from game.ui.layout import Custom, Item, aligned, column, grow, row, sized, spring
from game.ui.widgets.controls import Button, tabs
from game.ui.widgets.labels import Label
from game.ui.widgets.panels import choice_card
from game.ui.window import Window
from game.words import _, local

_CHOICES = 300, 440  # the least and the wanted height of the maps, which is the same on every tab


class _Offer(NamedTuple):
    id: str
    name: str
    make: Callable[[], Draft]


def _kinds() -> dict[str, tuple[str, str]]:
    return {
        "blank": (_("Blank sheet"), _("Click the far corner of your map. You can change its size later.")),
        "card": (_("New card"), _("Choose a sheet. A card adds only its own walls and the bosses.")),
        "copy": (_("Copy"), _("Choose a dungeon to change. The original stays as it is.")),
        "generated": (_("Generated"), _("Choose one of these new maps. Click the tab again for others.")),
    }


class NewDraft(MapGallery):
    def __init__(self, window: Window, opened: OpenDraft, begin: Callable[[KeptDraft], object]) -> None:
        super().__init__(window, _("Start a dungeon"), [Answer("cancel", _("Cancel"))])
        self._opened, self._begin, self._kind = opened, begin, "blank"
        self.packs_changed()

    def packs_changed(self) -> None:
        self._show(self._kind)

    def body(self, canvas: Canvas) -> Item:
        kinds = {kind: (f"start:{kind}", words[0]) for kind, words in _kinds().items()}
        choices = self._sizes(canvas) if self._kind == "blank" else super().body(canvas)
        return column(
            tabs(kinds, self._kind, self._show),
            Label(_kinds()[self._kind][1], BODY.italic.soft, "centre"),
            grow(sized(choices, height=_CHOICES)),
        )

    def corner(self) -> Item | None:
        def from_code(code: Code) -> None:
            self._give(generated(self._opened.library, code))

        if self._kind == "generated":
            return Button(
                "enter-code", _("Enter a code"), partial(ask_code, self.window, from_code), small=True
            )
        return super().corner()

    def card(self, place: int) -> Item:
        offer = self._offers[place]
        if offer.id not in self._made:
            draft = offer.make()
            self._made[offer.id] = draft, CheckedDraft(draft, self._opened.library).book
        draft, book = self._made[offer.id]
        face = column(named_map(offer.name or local(draft.card.name), book, 96), gap=0)
        give = partial(self._give, draft)
        return choice_card(f"from:{offer.id}", face, give, edge=FAINT_INK, padding=(6, 6))

    def _sizes(self, canvas: Canvas) -> Item:
        sizes = {f"size:{x}x{y}": (x, y) for y in range(LARGEST, 0, -1) for x in range(1, LARGEST + 1)}
        columns, rows = sizes.get(canvas.pointer.over or "", USUAL_SIZE)

        def draw_squares(canvas: Canvas, box: Box) -> None:
            square = Box.around(box.centre, min(box.w, box.h) - 6)
            for (id, size), place in zip(sizes.items(), square.grid(LARGEST, LARGEST), strict=True):
                lit = size == USUAL_SIZE or not canvas.pointer.by_keys
                canvas.add(Spot(id, place, partial(self._blank, *size), lit=lit))
            canvas.draw(square, _squares, columns, rows)

        usual = _("The usual {columns} × {rows}", columns=USUAL_SIZE[0], rows=USUAL_SIZE[1])
        beside = column(
            Label(f"{columns} × {rows}", BANNER.figures, "centre"),
            aligned(Button("usual", usual, partial(self._blank, *USUAL_SIZE), "main")),
            justify="centre",
        )
        return row(spring(), Custom(draw_squares, _CHOICES), grow(beside), gap=MARGIN)

    def _blank(self, columns: int, rows: int) -> None:
        self._give(blank(self._opened.library, columns, rows))

    def _give(self, draft: Draft) -> None:
        self.close_and(partial(self._begin, KeptDraft(draft)))

    def _show(self, kind: str) -> None:
        self._kind, self._offers = kind, self._offered(kind)
        self._made: dict[str, tuple[Draft, Rulebook]] = {}
        self.pager.count = len(self._offers)
        self.pager.turn_to(0)

    def _offered(self, kind: str) -> list[_Offer]:
        library = self._opened.library
        match kind:
            case "card":
                sheets = library[SHEETS].items()
                return [
                    _Offer(
                        key,
                        local(it.name) or self._first_card_name(key),
                        partial(card_for, library, key),
                    )
                    for key, it in sheets
                ]
            case "copy":
                cards = library[DUNGEONS].items()
                return [
                    _Offer(key, dungeon_name(key, it), partial(copy_of, library, key)) for key, it in cards
                ]
            case "generated":
                return [_Offer(str(n), "", partial(generated, library, fresh_code())) for n in range(COLUMNS)]
        return []

    def _first_card_name(self, sheet: str) -> str:
        """Return the name of a sheet's first card, which stands in if the sheet has none."""
        cards = self._opened.library[DUNGEONS].items()
        return next((dungeon_name(key, card) for key, card in cards if card.sheet == sheet), sheet)


def _squares(box: Box, columns: int, rows: int) -> Figure:
    side = box.w / LARGEST
    chosen = Box(box.x, box.bottom - rows * side, columns * side, rows * side)
    return [
        Path(paths.rounded(box), CARD),
        Path(paths.rounded(chosen), HIGHLIGHT),
        Path("".join(map(paths.rounded, box.grid(LARGEST, LARGEST))), None, FAINT_INK, 0.8),
        Path(paths.inked_box(chosen), None, INK, 4),
    ]
