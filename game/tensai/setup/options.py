"""On the set-up screen: the field and the rule options. `change` takes new options as keywords."""

from collections.abc import Callable
from functools import partial

from game.drawing import paths
from game.drawing.box import Box
from game.drawing.figure import Figure, Path, Text
from game.drawing.palette import RED, SOFT_INK
from game.packs.library import Library
from game.tensai.rules.schema import FIELDS, LEAST_TABLE, MOST_BEATS, MOST_TABLE, Options
from game.tensai.setup.preview import Preview
from game.ui.canvas import Canvas
from game.ui.widgets import decorations, tooltips
from game.words import _, local


def draw_options(canvas: Canvas, box: Box, options: Options, change: Callable[..., None]) -> None:
    box = decorations.under_heading(canvas, box, _("Options"), 30, 10)
    row, box = box.cut_top(36, 14)
    limits = (
        partial(change, beat_limit=max(0, min(MOST_BEATS, options.beat_limit + by))) for by in (-20, 20)
    )
    decorations.stepper(canvas, "limit", row, _("Beat limit"), str(options.beat_limit or _("none")), *limits)
    mixed, by_roll = options.scatter == "mixed", options.margin == "roll"
    row, box = box.cut_top(76)
    about = _("All throw anywhere, not each into a sector. Fighting starts at once.")
    switch = partial(change, scatter="sectors" if mixed else "mixed")
    decorations.checkbox(canvas, "mixed", row, _("Mixed scatter"), about, mixed, switch)
    row, box = box.cut_top(76)
    about = _("A hit's margin is the target less the roll, not the gap between the values.")
    switch = partial(change, margin="faces" if by_roll else "roll")
    decorations.checkbox(canvas, "margin", row, _("Margin from the roll"), about, by_roll, switch)


def draw_field(
    canvas: Canvas,
    box: Box,
    library: Library,
    preview: Preview,
    remarks: tuple[str, ...],
    change: Callable[..., None],
) -> None:
    options, fields = preview.choices.options, library[FIELDS]
    row, box = box.cut_top(36, 6)
    keys = [None, *fields]
    back, row = row.cut_left(row.h, 4)
    on, row = row.cut_right(row.h, 4)
    for id, place, icon, by in (("field:less", back, "ui-left", -1), ("field:more", on, "ui-right", 1)):
        turn = partial(change, field=keys[(keys.index(options.field) + by) % len(keys)])
        decorations.button(canvas, id, place, "", turn, icon=icon, tip=tooltips.says(_("Another field")))
    name = local(fields[options.field].name) if options.field else _("Round Table")
    canvas.write(Text(name, row, 18, "title", align="centre", name=True))
    picture, box = box.cut_top(box.w - 20, 6)
    preview.draw(canvas, picture)
    row, box = box.cut_top(40, 6)
    if options.field:
        canvas.write(Text(local(fields[options.field].about), row, 14, name=True))
    else:
        sizes = (
            partial(change, table=float(max(LEAST_TABLE, min(MOST_TABLE, options.table + by))))
            for by in (-20, 20)
        )
        decorations.stepper(
            canvas, "table", row.inset(0, 3), _("Table"), _("{n:g} mm", n=options.table), *sizes
        )
    if preview.refusal:
        canvas.write(Text(preview.refusal, box, 16, "bold", RED, name=True))
    elif remarks:
        canvas.draw(box, _remarks, remarks)


def _remarks(box: Box, remarks: tuple[str, ...]) -> Figure:
    """Remarks ruled off from each other, as many as there is room for."""
    figure: Figure = []
    remarks = remarks[: max(1, int(box.h // 32))]
    rows = box.cut_top(min(box.h, 52 * len(remarks)))[0].rows(len(remarks))
    for remark, row in zip(remarks, rows, strict=True):
        figure += [
            Path(paths.line([row.at(0, 0), row.at(1, 0)]), None, SOFT_INK, 0.5),
            Text(remark, row.inset(0, 2), 14, name=True),
        ]
    return figure
