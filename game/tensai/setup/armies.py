"""On the set-up screen: the list of armies, and the pool builder."""

from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial

from game.drawing import paths
from game.drawing.box import Box
from game.drawing.figure import Figure, Path, Text
from game.drawing.palette import CARD, GOLD, INK, LIGHT, SOFT_INK, mix
from game.packs.library import Library
from game.tensai.play import log_text
from game.tensai.rules.kinds import BadKind, Kind, kind_of
from game.tensai.rules.schema import ARMIES, MOST_DICE
from game.tensai.table.single_die import draw_die
from game.ui.canvas import Canvas, Priority, Spot
from game.ui.widgets import decorations, tooltips
from game.ui.widgets.pager import Pager
from game.words import _, local, ngettext

# On one page.
_ARMIES, _TRAITS, _SOLIDS = 6, 5, 9


def draw_dice(
    canvas: Canvas, box: Box, dice: Sequence[str], colour: int, library: Library, spots: str | None = None
) -> None:
    """Draw one picture for each kind, and below it how many there are. With `spots`, each has a note."""
    counts = by_kind(dice, library)
    foot = 14 if len(counts) < len(dice) else 3
    pace = min(box.h - foot + 8, box.w / max(1, len(counts)))
    for index, (kind, count) in enumerate(counts.items()):
        place = Box(box.x + index * pace, box.y, pace, box.h)
        label, art = place.cut_bottom(foot)
        if spots:
            canvas.add(
                Spot(f"{spots}:{kind.text}", place, tip=tooltips.says(kind.title, *log_text.traits(kind)))
            )
        draw_die(canvas, Box.around(art.centre, max(8, min(art.h, pace - 3))), kind, colour)
        if count > 1:
            canvas.write(Text(f"×{count}", label.inset(-6, -1), 12, "bold", align="centre"))


def by_kind(dice: Sequence[str], library: Library) -> Counter[Kind]:
    """How many there are of each kind, those with fewest faces first."""
    kinds = {text: kind_of(text, library) for text in dict.fromkeys(dice)}
    return Counter(sorted((kinds[text] for text in dice), key=lambda kind: len(kind.faces)))


class Presets:
    def __init__(self, library: Library, choose: Callable[[str], None], shown: str | None) -> None:
        self._library, self._armies = library, library[ARMIES]
        self._choose, self.pager = choose, Pager(_ARMIES, len(self._armies))
        self.pager.turn_to(list(self._armies).index(shown) if shown else 0)

    def draw(self, canvas: Canvas, box: Box, pager: Box, chosen: str) -> None:
        self.pager.draw_compact(canvas, "armies", pager)
        for key, card in zip(self.pager.of(list(self._armies)), box.grid(2, _ARMIES // 2, 6), strict=False):
            army = self._armies[key]
            about = tooltips.says(local(army.name), local(army.about))
            hovered = canvas.add(Spot(f"army:{key}", card, partial(self._choose, key), about, lit=True))
            count = ngettext("{n} die", "{n} dice", len(army.dice))
            canvas.draw(card, _preset, local(army.name), count, key == chosen, hovered)
            draw_dice(canvas, card.inset(8, 4).cut_top(24)[1], army.dice, 0, self._library)


def _preset(box: Box, name: str, count: str, chosen: bool, hovered: bool) -> Figure:
    figure, title = box.inset(10, 4).cut_top(24)[0].cut_right(56)
    fill = mix(CARD, GOLD, 0.5) if chosen else mix(CARD, LIGHT, 0.3 * hovered)
    return [
        Path(paths.rounded(box, 7), fill, INK, 2.4 if chosen else 1),
        Text(name, title, 17, "bold", name=True),
        Text(count, figure, 14, colour=SOFT_INK, align="right"),
    ]


def _count(box: Box, count: int) -> Figure:
    """A strip that ties a figure to its own two buttons."""
    return [
        Path(paths.rounded(box.inset(1), 6), mix(CARD, GOLD, 0.5) if count else CARD, INK, 1),
        Text(str(count), box.columns(3)[1], 16, "figures", align="centre"),
    ]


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
        self.pager = Pager(_SOLIDS, len(self._solids))
        self._trait_pager = Pager(_TRAITS, len(library.section("traits")))

    def draw(self, canvas: Canvas, box: Box, pager: Box) -> None:
        switches, kinds = box.cut_top(32, 8)
        if self._trait_pager.several:
            more, switches = switches.cut_right(32, 5)
            turn = partial(self._trait_pager.turn, 1)
            decorations.button(canvas, "traits:on", more, "", turn, icon="ui-right")
        traits = self._library.section("traits")
        for key, place in zip(self._trait_pager.of(list(traits)), switches.columns(_TRAITS, 5), strict=False):
            on, trait = key in self._traits, traits[key]
            tip = tooltips.tip(partial(self._about, key))
            decorations.button(
                canvas,
                f"trait:{key}",
                place,
                local(trait.name),
                partial(self._switch, key),
                "main" if on else "plain",
                icon="ui-tick" if on else None,
                priority=Priority.NONE,
                tip=tip,
            )
        self.pager.draw_compact(canvas, "solids", pager)
        *cells, last = kinds.grid((_SOLIDS + 1) // 2, 2, 5)
        for solid, cell in zip(self.pager.of(self._solids), cells, strict=False):
            self._draw_kind(canvas, cell, solid)
        empty = last.cut_bottom(30)[0]
        decorations.button(canvas, "empty", empty, _("Empty"), self.dice.clear, enabled=bool(self.dice))

    def _about(self, trait: str) -> tooltips.Note:
        name = local(self._library.section("traits")[trait].name)
        for solid in ("d6", *self._library.ids("solids")):
            with suppress(BadKind):
                return tooltips.note(name, *log_text.traits(kind_of(f"{solid} {trait}", self._library)))
        return tooltips.note(name)

    def _draw_kind(self, canvas: Canvas, box: Box, solid: str) -> None:
        counter, art = box.cut_bottom(28, 2)
        name, art = art.cut_bottom(18)
        try:
            kind = kind_of(" ".join((solid, *self._traits)), self._library)
        except BadKind as bad:
            canvas.add(Spot(f"unfit:{solid}", box, tip=tooltips.says(str(bad))))
            canvas.write(Text(solid, name, 14, colour=SOFT_INK, align="centre", name=True))
            return
        draw_die(canvas, Box.around(art.centre, min(art.w, art.h) - 2), kind, 0)
        canvas.write(Text(solid, name, 14, "bold", align="centre", name=True))
        count = self.dice.count(kind.text)
        fewer, _figure, more = counter.inset(6, 0).columns(3)
        canvas.draw(fewer.union(more), _count, count)
        take_out, put_in = partial(self._take_out, kind.text), partial(self._put_in, kind.text)
        room = len(self.dice) < MOST_DICE
        decorations.button(canvas, f"fewer:{solid}", fewer, "", take_out, icon="ui-minus", enabled=count > 0)
        decorations.button(canvas, f"more:{solid}", more, "", put_in, icon="ui-plus", enabled=room)

    def _switch(self, trait: str) -> None:
        known = self._library.section("traits")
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
