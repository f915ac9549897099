"""The panels round the map: the tools on the left, their settings on the right, and remarks below."""

from collections.abc import Callable, Hashable
from functools import partial

from msgspec.structs import replace

from game.drawing import paths
from game.drawing.box import Box
from game.drawing.figure import Figure, Path, Picture
from game.drawing.palette import CARD, FAINT_INK, GOLD, GREEN, PENCIL, RED, mix
from game.drawing.theme import BODY, GAP, SMALL, TIGHT, TINY
from game.dungeon.editor.drafts import edits
from game.dungeon.editor.drafts.checked_draft import Remark
from game.dungeon.editor.drafts.counts import Tally, tallies
from game.dungeon.editor.drafts.draft import LARGEST
from game.dungeon.editor.drafts.open_draft import OpenDraft
from game.dungeon.editor.map_figures import BADGE, badge
from game.dungeon.editor.map_view import Edit
from game.dungeon.editor.tools import FOR_CARDS, HeldTool, Tool, tools
from game.dungeon.rules.schema import Floor
from game.dungeon.rules.wording.cards import hero_name
from game.dungeon.sheet import symbols
from game.dungeon.sheet.floors import LOOKS, look_of
from game.ui.canvas import NOWHERE, Canvas, Spot, Tip
from game.ui.grids import grid
from game.ui.layout import Custom, Item, aligned, column, drawing, grow, row, sized, space, stack
from game.ui.text.typesetting import enlarged, enlargement
from game.ui.widgets import decorations, tooltips
from game.ui.widgets.controls import Button, Click
from game.ui.widgets.labels import Label, Paragraph, heading, icon, line_height
from game.ui.widgets.panels import choice_card
from game.words import _, local

_TOOL_ICON = 30
_VEIL = 0.55  # the opacity of the paper's colour over what a card cannot change
_GEMS = "abcdefghijkl"


class ToolPanels:
    def __init__(
        self,
        opened: OpenDraft,
        held: HeldTool,
        edit: Edit,
        take: Callable[[str], bool],
        resize: Callable[[int, int], object],
    ) -> None:
        """`take` picks up a tool, and returns whether the draft allows it."""
        self._opened, self._held, self._edit, self._take = opened, held, edit, take
        self._resize = resize
        self._count_boxes: dict[str, Box] = {}  # by tool, as the tools were last drawn

    def tools(self, by_keys: bool) -> Item:
        """Return the tools without their counts, which `draw_counts` adds."""
        counted = self._tallies()
        caption = Label(_("yours, and the usual"), TINY.italic.coloured(GREEN), "right")
        tiles = (grow(self._tool(id, tool, counted.get(id), by_keys)) for id, tool in tools().items())
        return column(heading(_("Tools"), caption), tiles, gap=3)

    def draw_counts(self, canvas: Canvas) -> None:
        """Draw each count on its tool. They are all that a stroke changes in that panel."""
        for id, tally in self._tallies().items():
            box = self._count_boxes[id]
            canvas.draw(box, _count, tally, alpha=1 if self._usable(id) else 1 - _VEIL)

    @property
    def settings_version(self) -> Hashable:
        """A value that changes whenever the settings must be drawn again."""
        draft, held = self._opened.draft, self._held
        return held.tool, held.minion, self._next_gem, draft.sheet.size, draft.sheet.floor, draft.borrowed

    def settings(self) -> Item:
        sheet, held = self._opened.draft.sheet, self._held
        chosen = held.minion if held.tool == "minion" else None
        heroes = (
            self._minion(hero, chosen is not None and chosen.hero == hero)
            for hero in self._opened.checked.book.heroes
        )
        levels = (self._level(n, chosen is not None and chosen.level == n) for n in range(1, LARGEST + 1))
        columns, rows = sheet.size
        across = self._resizer("columns", _("{n} across", n=columns), lambda by: (columns + by, rows))
        up = self._resizer("rows", _("{n} up", n=rows), lambda by: (columns, rows + by))
        sections = {
            _("Minion"): [grid(heroes, columns=2, gap=3), grid(levels, columns=4, gap=3)],
            _("Gem"): [grid(map(self._gem, _GEMS), columns=4, gap=3)],
            _("Floor"): [grid(map(self._floor, LOOKS), columns=len(LOOKS), gap=2)],
            _("Size"): [across, up],
        }
        return column(
            ([heading(title), *body, space(height=(0, GAP))] for title, body in sections.items()), gap=3
        )

    def remarks(self) -> Item:
        checked = self._opened.checked
        if checked.remarks:
            lines = (_remark(number, remark) for number, remark in enumerate(checked.remarks, 1))
            return column(lines, gap=TIGHT, justify="centre")
        shut_off = _("No mistakes. Shaded rooms can be reached only with items.")
        text = shut_off if checked.shut_off else _("No mistakes: it can be played.")
        return row(icon("ui-tick", ink=GREEN), Label(text, SMALL.coloured(GREEN)), justify="centre")

    @property
    def _next_gem(self) -> str | None:
        return (self._held.gem or edits.next_gem(self._opened.draft)) if self._held.tool == "gem" else None

    def _tallies(self) -> dict[str, Tally]:
        return tallies(self._opened.draft.sheet, self._opened.draft.card)

    def _usable(self, tool: str) -> bool:
        return tool in FOR_CARDS or not self._opened.draft.borrowed

    def _tool(self, id: str, tool: Tool, tally: Tally | None, by_keys: bool) -> Item:
        def draw_name(canvas: Canvas, box: Box) -> None:
            self._count_boxes[id] = box
            canvas.draw(_two_lines(box)[0] if tally else box, _tool_name, tool.name)

        about = [tool.prompt]
        if id == "card-wall":
            about.append(_("One sheet can serve many cards, and each card adds walls of its own."))
        if tally:
            _has, least, most = tally
            about.append(_("Usual on a sheet of this size: {least} to {most}", least=least, most=most))
        picture = drawing(_tool_icon, tool.icon, id == "card-wall", width=_TOOL_ICON, height=(20, _TOOL_ICON))
        words = Custom(draw_name, height=enlarged(SMALL.size + TINY.size))
        key = drawing(badge, tool.key, width=enlarged(BADGE), height=enlarged(BADGE)) if by_keys else None
        if key and enlargement() > 1:  # Large text needs the width, so the key takes the picture's place.
            picture, key = key, None
        face = row(picture, grow(words), key, gap=6)
        usable, take = self._usable(id), partial(self._take, id)
        tip, keys = tooltips.says(f"{tool.name} ({tool.key})", *about), (ord(tool.key.lower()),)
        tile = self._tile(f"tool:{id}", face, take, id == self._held.tool, tip, usable, (6, 1))
        return stack(
            Custom(lambda canvas, box: canvas.add(Spot(f"key:{id}", NOWHERE, take, keys=keys))), tile
        )

    def _minion(self, hero: str, chosen: bool) -> Item:
        book = self._opened.checked.book
        fought_by = _("Fought by: {hero}", hero=hero_name(book, hero))
        tip = tooltips.says(local(book.heroes[hero].minion), fought_by)
        face = row(
            icon(symbols.minion(book, hero), 38), icon(symbols.hero(book, hero), 26), justify="centre", gap=2
        )
        return self._tile(f"minion:{hero}", face, partial(self._set_minion, hero=hero), chosen, tip)

    def _level(self, level: int, chosen: bool) -> Item:
        face = sized(Label(str(level), SMALL.figures, "centre"), height=25)
        tip = tooltips.says(_("Level {n}", n=level))
        return self._tile(f"level:{level}", face, partial(self._set_minion, level=level), chosen, tip)

    def _gem(self, letter: str) -> Item:
        def choose() -> None:
            if self._take("gem"):
                self._held.gem = letter

        face = stack(icon("gem", 31), Label(letter.upper(), TINY.figures, "centre"))
        about = _("In a solo game, each boss takes away the gems with certain letters.")
        return self._tile(
            f"gem:{letter}", face, choose, letter == self._next_gem, tooltips.says(_("Gem"), about)
        )

    def _floor(self, floor: Floor) -> Item:
        lay = partial(self._edit, partial(edits.with_sheet, floor=floor))
        chosen = floor == self._opened.draft.sheet.floor
        return self._tile(f"floor:{floor}", drawing(_swatch, floor, height=32), lay, chosen, padding=(4, 4))

    def _resizer(self, id: str, label: str, size_after: Callable[[int], tuple[int, int]]) -> Item:
        def button(name: str, by: int, sign: str) -> Item:
            resize = partial(self._resize, *size_after(by))
            usable = not self._opened.draft.borrowed
            return aligned(Button(f"{id}:{name}", "", resize, icon=sign, enabled=usable, small=True))

        words = grow(Label(label, BODY.bold, "centre"))
        return row(button("less", -1, "ui-minus"), words, button("more", 1, "ui-plus"), gap=2)

    def _tile(
        self,
        id: str,
        face: Item,
        click: Click,
        chosen: bool,
        tip: Tip | None = None,
        for_cards: bool = False,
        padding: tuple[float, float] = (1, 3),
    ) -> Item:
        """Return a choice. Unless it is `for_cards`, it is pale while the draft is only a card."""
        usable = for_cards or not self._opened.draft.borrowed
        tile = choice_card(
            id, face, click, chosen=chosen, edge=FAINT_INK, padding=padding, tip=tip, lit=usable
        )
        return (
            tile
            if usable
            else stack(tile, drawing(decorations.plate, look_of(self._opened.checked.book).paper, _VEIL))
        )

    def _set_minion(self, **change: object) -> None:
        if self._take("minion"):
            self._held.minion = replace(self._held.minion, **change)


def _remark(number: int, remark: Remark) -> Item:
    sign = drawing(badge, str(number), remark.mistake, width=enlarged(BADGE), height=enlarged(BADGE))
    words = Paragraph(remark.text, SMALL.bold.coloured(RED) if remark.mistake else SMALL, name=True)
    return row(sign, grow(words), gap=GAP)


def _tool_icon(box: Box, picture: str, gilded: bool) -> Figure:
    stripe = Path(paths.line([box.at(0.1, 0.5), box.at(0.9, 0.5)]), None, GOLD, 5)
    return [Picture(picture, box.centre, min(box.w, box.h)), *([stripe] if gilded else [])]


def _two_lines(box: Box) -> tuple[Box, Box]:
    """Return the upper and the lower line of a tool's words. In a low tile, their leading overlaps."""
    upper, lower = box.at(0.5, 0.31), box.at(0.5, 0.78)
    return Box.around(upper, box.w, line_height(BODY)), Box.around(lower, box.w, line_height(TINY))


def _tool_name(box: Box, name: str) -> Figure:
    return [SMALL.bold.text(name, box)]


def _count(box: Box, tally: Tally) -> Figure:
    upper, lower = _two_lines(box)
    span = str(tally.most) if tally.least == tally.most else f"{tally.least}–{tally.most}"
    return [
        *_gauge(lower.cut_right(enlarged(42), GAP)[1], tally),
        BODY.pencil.text(str(tally.has), upper, "right"),
        TINY.figures.coloured(GREEN).text(span, lower, "right"),
    ]


def _gauge(box: Box, tally: Tally) -> Figure:
    """Return a line with a band for the usual range, and a dot for the draft's own count."""
    full = max(tally.most * 1.4, tally.has, 1)
    has, least, most = (box.at(count / full, 0.5) for count in tally)
    return [
        Path(paths.line([box.at(0, 0.5), box.at(1, 0.5)]), None, FAINT_INK, 1.5),
        Path(paths.rounded(Box.holding([least, most]).inset(-6, -5), 5), mix(GREEN, CARD, 0.5)),
        Path(paths.circle(has, 3.6), PENCIL, CARD, 1),
    ]


def _swatch(box: Box, floor: Floor) -> Figure:
    look = LOOKS[floor]
    return [Path(paths.rounded(box, 2), look.ground, look.wall, 3), *look.paving(box, look.accent) * 3]
