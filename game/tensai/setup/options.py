"""On the set-up screen: the field and the rule options. `change` takes new options as keywords."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from game.drawing import paths
from game.drawing.box import Box
from game.drawing.figure import Figure, Path
from game.drawing.palette import SOFT_INK
from game.drawing.theme import BODY, GAP, HEADING, SMALL, TIGHT
from game.packs.library import Library
from game.tensai.rules.schema import FIELDS, LEAST_TABLE, MOST_BEATS, MOST_TABLE, Options
from game.tensai.setup.preview import Preview
from game.ui.grids import flow
from game.ui.layout import Custom, Item, column, drawing, grow, space
from game.ui.widgets import tooltips
from game.ui.widgets.controls import Button, Click, checkbox, stepper
from game.ui.widgets.labels import Label, heading
from game.words import _, local

_BEATS_STEP, _TABLE_STEP = 20, 20


def rule_options(options: Options, change: Callable[..., None]) -> Item:
    fewer, more = (
        partial(change, beat_limit=max(0, min(MOST_BEATS, options.beat_limit + by)))
        for by in (-_BEATS_STEP, _BEATS_STEP)
    )
    mixed, by_roll = options.scatter == "mixed", options.margin == "roll"
    anywhere = _("All throw anywhere, not each into a sector. Fighting starts at once.")
    margin = _("A hit's margin is the target less the roll, not the gap between the values.")
    switch_scatter = partial(change, scatter="sectors" if mixed else "mixed")
    switch_margin = partial(change, margin="faces" if by_roll else "roll")
    gap = space(height=(0, GAP))
    return column(
        gap,
        heading(_("Options")),
        gap,
        _named(_("Beat limit"), stepper("limit", str(options.beat_limit or _("none")), fewer, more)),
        gap,
        checkbox("mixed", _("Mixed scatter"), anywhere, mixed, switch_scatter),
        gap,
        checkbox("margin", _("Margin from the roll"), margin, by_roll, switch_margin),
        gap=2,
    )


def field_chooser(
    library: Library, preview: Preview, change: Callable[..., None], edit: Click
) -> Iterator[Item]:
    """Yield the field's name between arrows, its picture, a round table's size, and the way to edit it."""
    options, fields = preview.choices.options, library[FIELDS]
    keys = [None, *(key for key in fields if fields[key].listed or key == options.field)]
    back, on = (partial(change, field=keys[(keys.index(options.field) + by) % len(keys)]) for by in (-1, 1))
    name = Label(
        local(fields[options.field].name) if options.field else _("Round Table"), HEADING, "centre", lines=1
    )
    yield stepper("field", name, back, on, tip=tooltips.says(_("Another field")))
    yield Custom(preview.draw, height=(200, 260))
    if not options.field:
        smaller, larger = (
            partial(change, table=float(max(LEAST_TABLE, min(MOST_TABLE, options.table + by))))
            for by in (-_TABLE_STEP, _TABLE_STEP)
        )
        yield _named(_("Table"), stepper("table", _("{n:g} mm", n=options.table), smaller, larger))
    yield Button("edit-field", _("Arrange things on it"), edit, small=True)


def remark_list(remarks: Sequence[str]) -> Item:
    return column(((drawing(_rule, height=1), Label(it, SMALL, name=True)) for it in remarks), gap=TIGHT)


def _named(name: str, control: Item) -> Item:
    return flow(grow(Label(name, BODY.bold), 2), grow(control, 3))


def _rule(box: Box) -> Figure:
    return [Path(paths.line([box.at(0, 0.5), box.at(1, 0.5)]), None, SOFT_INK, 0.5)]
