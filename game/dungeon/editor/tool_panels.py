"""The sheet's margins: the tools on the left, their settings on the right, and remarks below."""

from collections.abc import Callable
from functools import partial
from typing import TypeVarTuple

from msgspec.structs import replace

from game.drawing.box import Box
from game.drawing.figure import Figure, Text
from game.drawing.palette import GREEN, SOFT_INK
from game.dungeon.editor import figures
from game.dungeon.editor.drafts import edits
from game.dungeon.editor.drafts.counts import tallies
from game.dungeon.editor.drafts.draft import LARGEST
from game.dungeon.editor.drafts.open_draft import OpenDraft
from game.dungeon.editor.map_view import Edit
from game.dungeon.editor.tools import FOR_CARDS, HeldTool, tools
from game.dungeon.rules.wording.cards import hero_name
from game.dungeon.sheet import symbols
from game.dungeon.sheet.floors import LOOKS
from game.ui.canvas import Canvas, Spot, Tip
from game.ui.widgets import decorations, tooltips
from game.words import _, local

Arguments = TypeVarTuple("Arguments")
_FIXED = 0.45  # the strength of what a card cannot change
_REMARKS = 2


class ToolPanels:
    def __init__(self, desk: OpenDraft, hand: HeldTool, edit: Edit, take: Callable[[str], bool]) -> None:
        """`take` puts a tool in the hand, and returns whether the draft allows it."""
        self._desk, self._hand, self._edit, self._take = desk, hand, edit, take
        self.recount()

    def recount(self) -> None:
        self._tallies = tallies(self._desk.draft.sheet, self._desk.draft.card)

    def draw_tools(self, canvas: Canvas, box: Box) -> None:
        canvas.write(Text(_("yours, and the usual"), box.cut_top(24)[0], 13, "italic", GREEN, "right"))
        rows = decorations.under_heading(canvas, box, _("Tools"), 26, 6).rows(len(tools()), 3)
        for (id, tool), row in zip(tools().items(), rows, strict=True):
            usable, tally = id in FOR_CARDS or not self._desk.draft.borrowed, self._tallies.get(id)
            about = [_("One sheet can serve many cards, and each card adds walls of its own.")] * (
                id == "card-wall"
            )
            if tally:
                about.append(
                    _("Usual on a sheet of this size: {least} to {most}", least=tally.least, most=tally.most)
                )
            tip = tooltips.says(f"{tool.name} ({tool.key})", tool.prompt, *about)
            spot = Spot(
                f"tool:{id}", row, partial(self._take, id), tip, usable, keys=(ord(tool.key.lower()),)
            )
            hovered, chosen = canvas.add(spot) and usable, id == self._hand.tool
            canvas.draw(
                row,
                figures.tool_row,
                id,
                tool,
                tally,
                chosen,
                hovered,
                canvas.pointer.by_keys,
                alpha=1 if usable else _FIXED,
            )

    def draw_settings(self, canvas: Canvas, box: Box) -> None:
        minions, rest = box.cut_top(236, 10)
        gems, rest = rest.cut_top(148, 10)
        floor, size = rest.cut_top(72, 10)
        self._draw_minions(canvas, decorations.under_heading(canvas, minions, _("Minion"), 26, 6))
        self._draw_gems(canvas, decorations.under_heading(canvas, gems, _("Gem"), 26, 6))
        places = decorations.under_heading(canvas, floor, _("Floor"), 26, 6).columns(len(LOOKS), 2)
        for name, place in zip(LOOKS, places, strict=True):
            lay = partial(self._edit, partial(edits.with_sheet, floor=name))
            self._choice(
                canvas,
                f"floor:{name}",
                place,
                lay,
                None,
                name == self._desk.draft.sheet.floor,
                figures.swatch,
                name,
            )
        self._draw_size(canvas, decorations.under_heading(canvas, size, _("Size"), 26, 6))

    def draw_remarks(self, canvas: Canvas, box: Box) -> None:
        remarks = self._desk.proof.remarks
        if not remarks:
            shut = _("No mistakes. Shaded rooms can be reached only with items.")
            text = shut if self._desk.proof.shut_off else _("No mistakes: it can be played.")
            width = min(box.w, canvas.width(text, 15) + 34)
            canvas.draw(Box.around(box.centre, width, 44), figures.all_well, text)
            return
        lines = (f"{count}. {remark.text}" for count, remark in enumerate(remarks[:8], 1))
        canvas.add(Spot("remarks", box, tip=tooltips.says(_("What the checks found"), *lines)))
        if len(remarks) > _REMARKS:
            more, box = box.cut_right(30)
            canvas.write(Text(f"+{len(remarks) - _REMARKS}", more, 15, "figures", SOFT_INK, "right"))
        for count, (remark, row) in enumerate(
            zip(remarks, box.rows(min(len(remarks), _REMARKS)), strict=False), 1
        ):
            canvas.draw(row, figures.remark, count, remark)

    def _draw_minions(self, canvas: Canvas, box: Box) -> None:
        book, minion, held = self._desk.proof.book, self._hand.minion, self._hand.tool == "minion"
        kinds, levels = box.cut_top(96, 8)
        for hero, place in zip(book.heroes, kinds.grid(2, 2, 3), strict=False):
            tip = tooltips.says(
                local(book.heroes[hero].minion), _("Fought by: {hero}", hero=hero_name(book, hero))
            )
            pictures = symbols.minion(book, hero), symbols.hero(book, hero)
            click, chosen = partial(self._set_minion, hero=hero), held and hero == minion.hero
            self._choice(
                canvas, f"minion:{hero}", place, click, tip, chosen, figures.minion_choice, *pictures
            )
        for level, place in enumerate(levels.grid(4, LARGEST // 4, 3), 1):
            click, chosen = partial(self._set_minion, level=level), held and level == minion.level
            tip = tooltips.says(_("Level {n}", n=level))
            self._choice(canvas, f"level:{level}", place, click, tip, chosen, figures.choice, "", str(level))

    def _draw_gems(self, canvas: Canvas, box: Box) -> None:
        due = self._hand.tool == "gem" and (self._hand.gem or edits.next_gem(self._desk.draft))
        tip = tooltips.says(
            _("Gem"), _("In a solo game, each boss takes away the gems with certain letters.")
        )
        for letter, place in zip("abcdefghijkl", box.grid(4, 3, 3), strict=True):
            click = partial(self._set_gem, letter)
            self._choice(
                canvas,
                f"gem:{letter}",
                place,
                click,
                tip,
                letter == due,
                figures.choice,
                "gem",
                letter.upper(),
            )

    def _draw_size(self, canvas: Canvas, box: Box) -> None:
        columns, rows = self._desk.draft.sheet.size
        ways = [("columns", _("{n} across", n=columns), 1, 0), ("rows", _("{n} up", n=rows), 0, 1)]
        for (id, label, across, up), row in zip(ways, box.cut_top(76)[0].rows(2, 4), strict=True):
            less, rest = row.cut_left(row.h)
            more, words = rest.cut_right(row.h)
            canvas.write(Text(label, words, 16, "bold", align="centre"))
            for name, place, by, icon in (("less", less, -1, "ui-minus"), ("more", more, 1, "ui-plus")):
                click = partial(
                    self._edit, partial(edits.resize, columns=columns + by * across, rows=rows + by * up)
                )
                decorations.button(
                    canvas, f"{id}:{name}", place, "", click, icon=icon, enabled=not self._desk.draft.borrowed
                )

    def _choice(
        self,
        canvas: Canvas,
        id: str,
        box: Box,
        click: Callable[[], object],
        tip: Tip | None,
        chosen: bool,
        figure: Callable[[Box, *Arguments, bool, bool], Figure],
        *arguments: *Arguments,
    ) -> None:
        usable = not self._desk.draft.borrowed
        hovered = canvas.add(Spot(id, box, click, tip, usable)) and usable
        canvas.draw(box, figure, *arguments, chosen, hovered, alpha=1 if usable else _FIXED)

    def _set_minion(self, **change: object) -> None:
        if self._take("minion"):
            self._hand.minion = replace(self._hand.minion, **change)

    def _set_gem(self, letter: str) -> None:
        if self._take("gem"):
            self._hand.gem = letter
