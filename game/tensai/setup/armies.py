"""On the set-up screen: the list of armies, and the pool builder."""

from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import lru_cache, partial

from game.drawing.box import Box
from game.drawing.palette import CARD, HIGHLIGHT
from game.drawing.theme import BODY, GAP, SMALL, TIGHT, TINY
from game.packs.library import Library
from game.tensai.rules.kinds import BadKind, Kind, kind_of
from game.tensai.rules.schema import ARMIES, MOST_DICE, TRAITS
from game.tensai.table import die_notes
from game.tensai.table.die_looks import draw_die
from game.ui.canvas import Canvas, Priority, Tip
from game.ui.grids import flow, grid
from game.ui.layout import Custom, Item, aligned, column, grow, row, sized
from game.ui.widgets import tooltips
from game.ui.widgets.controls import Button, Hotspot
from game.ui.widgets.labels import Label
from game.ui.widgets.pager import Pager
from game.ui.widgets.panels import card, choice_card
from game.words import _, local, ngettext

_ARMIES_PER_PAGE, _TRAITS_PER_PAGE, _SOLIDS_PER_PAGE = 6, 5, 9
_SMALLEST_DIE = 20

_kind_of = lru_cache(maxsize=128)(kind_of)  # Every redraw asks for the same few dozen kinds.


def die_picture(kind: Kind, colour: int, largest: float) -> Item:
    """Return a die that is as large as its box allows, up to `largest`."""

    def draw(canvas: Canvas, box: Box) -> None:
        draw_die(canvas, Box.around(box.centre, min(box.w, box.h, largest)), kind, colour)

    return Custom(draw, (_SMALLEST_DIE, largest), (_SMALLEST_DIE, largest))


def die_tip(kind: Kind) -> Tip:
    return tooltips.says(kind.title, *die_notes.traits(kind))


def dice_row(dice: Sequence[str], colour: int, library: Library, spots: str | None = None) -> Item:
    """Return one picture for each kind, over how many there are. With `spots`, each has a note."""
    counts = by_kind(dice, library)

    def cell(kind: Kind, count: int) -> Item:
        times = Label(f"×{count}" if count > 1 else "", TINY.bold, "centre")
        die = column(die_picture(kind, colour, 44), times if len(counts) < len(dice) else None, gap=0)
        return Hotspot(f"{spots}:{kind.text}", die, tip=die_tip(kind)) if spots else die

    cells = (cell(kind, count) for kind, count in counts.items())
    return aligned(grid(cells, columns=len(counts), gap=2, wrap=True), "start")


def by_kind(dice: Sequence[str], library: Library) -> Counter[Kind]:
    """Count the dice of each kind, those with fewest faces first."""
    return Counter(sorted((_kind_of(text, library) for text in dice), key=lambda kind: len(kind.faces)))


class Presets:
    def __init__(self, library: Library, choose: Callable[[str], None], shown: str | None) -> None:
        self._library, self._armies = library, library[ARMIES]
        self._choose, self.pager = choose, Pager(_ARMIES_PER_PAGE, len(self._armies))
        self.pager.turn_to(list(self._armies).index(shown) if shown else 0)

    def item(self, chosen: str) -> Item:
        cards = (self._card(key, key == chosen) for key in self.pager.of(list(self._armies)))
        return grid(self.pager.cells(cards), columns=2, gap=6)

    def _card(self, key: str, chosen: bool) -> Item:
        army = self._armies[key]
        name, count = local(army.name), ngettext("{n} die", "{n} dice", len(army.dice))
        head = flow(grow(Label(name, BODY.bold, lines=2)), Label(count, SMALL.soft), row_gap=0)
        body = column(head, grow(dice_row(army.dice, 0, self._library)), gap=2)
        click, tip = partial(self._choose, key), tooltips.says(name, local(army.about))
        return choice_card(f"army:{key}", body, click, chosen=chosen, padding=(GAP, TIGHT), tip=tip)


def _exists(text: str, library: Library) -> bool:
    try:
        kind_of(text, library)
    except BadKind:
        return False
    return True


class Pool:
    """The pool builder, which adds dice of any kind with the traits that are switched on."""

    def __init__(self, library: Library, dice: Sequence[str]) -> None:
        self._library, self.dice = library, [text for text in dice if _exists(text, library)]
        self._traits: list[str] = []
        self._solids = list(library.ids("solids"))
        self.pager = Pager(_SOLIDS_PER_PAGE, len(self._solids))
        self._trait_pager = Pager(_TRAITS_PER_PAGE, len(library[TRAITS]))

    def item(self) -> Item:
        switches = map(self._switch_button, self._trait_pager.of(list(self._library[TRAITS])))
        more = Button("traits:on", "", partial(self._trait_pager.turn, 1), icon="ui-right", small=True)
        empty = Button("empty", _("Empty"), self.dice.clear, enabled=bool(self.dice), small=True)
        cells = self.pager.cells(map(self._counter, self.pager.of(self._solids)))
        return column(
            row(
                grow(flow(switches, gap=TIGHT, row_gap=TIGHT)),
                more if self._trait_pager.several else None,
                gap=TIGHT,
                align="start",
            ),
            grow(grid(cells, sized(aligned(empty, "fill", "end"), 0), columns=5, wrap=True)),
        )

    def _switch_button(self, trait: str) -> Item:
        on = trait in self._traits
        button = Button(
            f"trait:{trait}",
            local(self._library[TRAITS][trait].name),
            partial(self._switch, trait),
            "main" if on else "plain",
            icon="ui-tick" if on else None,
            small=True,
            name=True,
            tip=tooltips.tip(partial(self._about, trait)),
            priority=Priority.NONE,
        )
        return grow(button)

    def _about(self, trait: str) -> tooltips.Note:
        name = local(self._library[TRAITS][trait].name)
        for solid in ("d6", *self._library.ids("solids")):
            with suppress(BadKind):
                return tooltips.note(name, *die_notes.traits(kind_of(f"{solid} {trait}", self._library)))
        return tooltips.note(name)

    def _counter(self, solid: str) -> Item:
        """Return a solid with the chosen traits, and the buttons that add it and take it out."""
        try:
            kind = _kind_of(" ".join((solid, *self._traits)), self._library)
        except BadKind as bad:
            name = sized(Label(solid, SMALL.soft, "centre", lines=1), 0)
            return Hotspot(f"unfit:{solid}", name, tip=tooltips.says(str(bad)))
        count, room = self.dice.count(kind.text), len(self.dice) < MOST_DICE
        take_out, put_in = partial(self._take_out, kind.text), partial(self._put_in, kind.text)
        buttons = row(
            Button(f"fewer:{solid}", "", take_out, icon="ui-minus", enabled=count > 0, small=True),
            grow(Label(str(count), SMALL.figures, "centre")),
            Button(f"more:{solid}", "", put_in, icon="ui-plus", enabled=room, small=True),
            gap=0,
        )
        return column(
            grow(sized(die_picture(kind, 0, 60), height=40)),
            sized(Label(solid, SMALL.bold, "centre", lines=1), 0),
            card(buttons, HIGHLIGHT if count else CARD, padding=(0, 0)),
            gap=0,
        )

    def _switch(self, trait: str) -> None:
        known = self._library[TRAITS]
        if trait in self._traits:
            self._traits.remove(trait)
        elif known[trait].neutral:
            self._traits = [trait]
        else:
            self._traits = [*(other for other in self._traits if not known[other].neutral), trait]

    def _put_in(self, text: str) -> None:
        if len(self.dice) < MOST_DICE:
            self.dice.append(text)

    def _take_out(self, text: str) -> None:
        if text in self.dice:
            self.dice.remove(text)
