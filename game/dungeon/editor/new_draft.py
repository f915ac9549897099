"""What a new draft starts from."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.drawing import paths
from game.drawing.box import Box
from game.drawing.figure import Figure, Path, Text
from game.drawing.palette import CARD, FAINT_INK, GOLD, INK, SOFT_INK, mix
from game.dungeon.editor import figures
from game.dungeon.editor.drafts import draft as drafts
from game.dungeon.editor.drafts.checked_draft import CheckedDraft
from game.dungeon.editor.drafts.draft import LARGEST, USUAL_SIZE, Draft
from game.dungeon.editor.drafts.draft_file import KeptDraft
from game.dungeon.editor.drafts.open_draft import OpenDraft
from game.dungeon.generator.codes import fresh_code
from game.dungeon.rules.rulebook import Rulebook
from game.dungeon.rules.schema import DUNGEONS, SHEETS
from game.dungeon.rules.wording.cards import dungeon_name
from game.dungeon.setup.codes import ask_code
from game.dungeon.setup.map_gallery import COLUMNS, ROWS, MapGallery, corner_under
from game.dungeon.sheet.thumbnail import thumbnail
from game.ui.canvas import Canvas, Spot
from game.ui.widgets import decorations
from game.ui.widgets.dialog import Answer
from game.ui.widgets.pager import Pager
from game.ui.window import Window
from game.words import _, local


class _Offer(NamedTuple):
    id: str
    name: str
    make: Callable[[], Draft]
    kept: KeptDraft | None = None


def _kinds() -> dict[str, tuple[str, str]]:
    return {
        "blank": (_("Blank sheet"), _("Click the far corner of your map. You can change its size later.")),
        "card": (_("New card"), _("Choose a sheet. A card adds only its own walls and the bosses.")),
        "copy": (_("Copy"), _("Choose a dungeon to change. The original stays as it is.")),
        "generated": (_("Generated"), _("Choose one of these new maps. Click the tab again for others.")),
        "own": (_("Your dungeons"), _("Go on with a draft, or with a dungeon that you saved here.")),
    }


class NewDraft(MapGallery):
    def __init__(self, window: Window, desk: OpenDraft, begin: Callable[[KeptDraft], object]) -> None:
        super().__init__(window, _("Start a dungeon"), [Answer("cancel", _("Cancel"))])
        self._desk, self._begin, self._kind = desk, begin, "blank"
        self.restock()

    def restock(self) -> None:
        self._show(self._kind)

    def body_size(self, canvas: Canvas) -> tuple[float, float]:
        return 1100, 520

    def draw_body(self, canvas: Canvas, box: Box) -> None:
        tabs, rest = box.cut_top(42, 4)
        about, rest = rest.cut_top(32, 4)
        choices = {kind: (f"start:{kind}", words[0]) for kind, words in _kinds().items()}
        decorations.tabs(canvas, tabs.columns(len(choices), 8), choices, self._kind, self._show)
        canvas.write(Text(_kinds()[self._kind][1], about, 17, "italic", SOFT_INK, "centre"))
        if self._kind == "blank":
            self._draw_sizes(canvas, rest)
        elif not self._offers:
            canvas.write(Text(_("You have saved none yet."), rest, 19, align="centre"))
        for offer, place in zip(self.pager.of(self._offers), rest.grid(COLUMNS, ROWS, 8), strict=False):
            if offer.id not in self._made:
                draft = offer.make()
                self._made[offer.id] = draft, CheckedDraft(draft, self._desk.library).book
            draft, book = self._made[offer.id]
            hovered = canvas.add(
                Spot(f"from:{offer.id}", place, partial(self._give, draft, offer.kept), lit=True)
            )
            canvas.draw(place, _offer, book, offer.name or local(draft.card.name))
            if hovered:
                canvas.draw(place, decorations.glow, True, 8)
        corner = corner_under(box)
        self.pager.draw(canvas, corner)
        if self._kind == "generated":
            enter = partial(
                ask_code, self.window, lambda code: self._give(drafts.generated(self._desk.library, code))
            )
            decorations.button(canvas, "enter-code", corner.cut_right(200)[0], _("Enter a code"), enter)

    def _draw_sizes(self, canvas: Canvas, box: Box) -> None:
        grid, (columns, rows) = Box.around(box.centre, box.h - 6), USUAL_SIZE
        for at, place in enumerate(grid.grid(LARGEST, LARGEST)):
            size = at % LARGEST + 1, LARGEST - at // LARGEST
            click = partial(self._blank, *size)
            if canvas.add(
                Spot(
                    "size:{}x{}".format(*size),
                    place,
                    click,
                    lit=size == USUAL_SIZE or not canvas.pointer.by_keys,
                )
            ):
                columns, rows = size
        canvas.draw(grid, _squares, columns, rows)
        beside = box.cut_right(box.right - grid.right)[0].inset(24, 0)
        words, under = Box.around(beside.centre, beside.w, 120).cut_top(60, 10)
        canvas.write(Text(f"{columns} × {rows}", words, 40, "figures", align="centre"))
        usual = _("The usual {columns} × {rows}", columns=USUAL_SIZE[0], rows=USUAL_SIZE[1])
        decorations.button(
            canvas, "usual", under.inset(20, 2), usual, partial(self._blank, *USUAL_SIZE), "main"
        )

    def _blank(self, columns: int, rows: int) -> None:
        self._give(drafts.blank(self._desk.library, columns, rows))

    def _give(self, draft: Draft, kept: KeptDraft | None = None) -> None:
        self.give(Answer("", "", partial(self._begin, kept or KeptDraft(draft))))

    def _show(self, kind: str) -> None:
        self._kind, self._offers = kind, self._offered(kind)
        self._made: dict[str, tuple[Draft, Rulebook]] = {}
        self.pager = Pager(COLUMNS * ROWS, len(self._offers))

    def _offered(self, kind: str) -> list[_Offer]:
        library = self._desk.library
        match kind:
            case "card":
                sheets = library[SHEETS].items()
                return [
                    _Offer(key, local(it.name) or self._first_on(key), partial(drafts.card_for, library, key))
                    for key, it in sheets
                ]
            case "copy":
                cards = library[DUNGEONS].items()
                return [
                    _Offer(key, dungeon_name(key, it), partial(drafts.copy_of, library, key))
                    for key, it in cards
                ]
            case "generated":
                return [
                    _Offer(str(n), "", partial(drafts.generated, library, fresh_code()))
                    for n in range(COLUMNS)
                ]
            case "own":
                own = [(kept, _draft_name(kept.draft)) for kept in self._desk.other_drafts()]
                own += [(kept, "") for kept in self._desk.saved_dungeons()]
                return [
                    _Offer(str(n), name, partial(drafts.fitted, kept.draft, library), kept)
                    for n, (kept, name) in enumerate(own)
                ]
        return []

    def _first_on(self, sheet: str) -> str:
        """A sheet with no name goes by its first card's."""
        cards = self._desk.library[DUNGEONS].items()
        return next((dungeon_name(key, card) for key, card in cards if card.sheet == sheet), sheet)


def _draft_name(draft: Draft) -> str:
    return _("{name} (draft)", name=local(draft.card.name) or _("A new dungeon"))


def _offer(box: Box, book: Rulebook, name: str) -> Figure:
    title, art = box.inset(8, 6).cut_top(36)
    return [
        *figures.tile(box, False, False),
        Text(name, title, 14, "title", align="centre", name=True),
        *thumbnail(art, book),
    ]


def _squares(box: Box, columns: int, rows: int) -> Figure:
    side = box.w / LARGEST
    chosen = Box(box.x, box.bottom - rows * side, columns * side, rows * side)
    return [
        Path(paths.rounded(box), CARD),
        Path(paths.rounded(chosen), mix(CARD, GOLD, 0.5)),
        Path("".join(map(paths.rounded, box.grid(LARGEST, LARGEST))), None, FAINT_INK, 0.8),
        Path(paths.inked_box(chosen), None, INK, 4),
    ]
