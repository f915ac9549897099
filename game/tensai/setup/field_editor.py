"""Placing, turning and removing the things on a field."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

import pygame
from msgspec.structs import replace

from game.drawing import paths
from game.drawing.box import Box, Point
from game.drawing.figure import Figure
from game.drawing.figure import Path as Shape
from game.drawing.palette import CREAM, GREEN, LIGHT, NIGHT, RED
from game.drawing.theme import BODY, GAP, SMALL, WIDE
from game.playthrough.library import shipped_library
from game.rules.players import Player
from game.scenes.app import App
from game.scenes.top_bar import Refusal, draw_bar, under_bar
from game.storage.packs.pack_folder import is_listed
from game.tensai.new_game import Choices
from game.tensai.rules import field, schema
from game.tensai.rules.schema import FIELDS, MOST_THINGS, Thing
from game.tensai.setup import saving
from game.tensai.setup.maker_screen import MakerScreen
from game.tensai.setup.preview import Preview, camera_for
from game.tensai.table.felt import draw_felt
from game.tensai.table.panels.background import sheet
from game.ui.canvas import Canvas, Drop, Spot
from game.ui.dialogs.name_dialog import NameDialog
from game.ui.grids import flow, grid
from game.ui.layout import Item, column, grow, row
from game.ui.text.typesetting import enlarged
from game.ui.widgets import tooltips
from game.ui.widgets.controls import Button
from game.ui.widgets.labels import Label, heading, icon
from game.ui.widgets.panels import plate
from game.ui.widgets.scroll import Scroll
from game.words import _, local

_DRAFT = "field-being-edited"
_TURN = 15  # degrees
_LEAST_GRIP = 24  # units, so that a thin pencil can be picked up


class FieldEditor(MakerScreen):
    def __init__(
        self, app: App, choices: Choices, players: Sequence[Player], choose: Callable[[str], object]
    ) -> None:
        """It starts from the set-up's field, and shows its dice. `choose` is given the saved field's id."""
        super().__init__(app)
        self._key, self._choose, self._players = choices.options.field, choose, players
        self._choices = choices._replace(options=replace(choices.options, field=_DRAFT))
        bare = schema.Field(_("My field"), across=choices.options.table)
        self._saved = self.draft = app.library[FIELDS][self._key] if self._key else bare
        self._chosen: int | None = None
        self._refusal, self._scroll = Refusal(), Scroll("tools")
        self._put(self.draft.things, None)

    @property
    def unsaved(self) -> bool:
        return self.draft != self._saved

    def update(self, seconds: float) -> bool:
        return self._refusal.update(seconds)

    def _put(self, things: Sequence[Thing], chosen: int | None) -> None:
        draft = replace(self.draft, things=tuple(things))
        if any(field.faults(_DRAFT, draft)):
            self._refusal.give(_("Keep the middle of a thing on the table"))
            return
        self.draft, self._chosen, self._field = draft, chosen, field.Field(draft)
        library = self.app.library.with_definitions({FIELDS.name: {_DRAFT: draft}})
        self.preview = Preview(self._choices, self._players, library)

    def _with(self, number: int, thing: Thing) -> tuple[Thing, ...]:
        return tuple(thing if n == number else it for n, it in enumerate(self.draft.things))

    def _add(self, sample: Thing) -> None:
        """Put a new thing where there is most room."""
        things, table = self.draft.things, self._field
        if len(things) == MOST_THINGS:
            self._refusal.give(_("A field holds at most {n} things", n=MOST_THINGS))
            return

        reach = max((math.hypot(*it) for it in sample.corners), default=(sample.across or 0) / 2)

        def room(place: Point) -> float:
            return min(
                [
                    -table.beyond(place) - reach,
                    *(math.dist(place, it.middle) - it.reach for it in table.space.things),
                ]
            )

        steps = [table.radius * n / 8 for n in range(-8, 9)]
        x, y = max(((x, y) for x in steps for y in steps), key=room)
        at = round(x + table.middle[0]), round(y + table.middle[1])
        self._put([*things, replace(sample, at=at, turn=0)], len(things))

    def _moved(self, number: int, start: Point, end: Point) -> tuple[Thing, ...]:
        thing, scale = self.draft.things[number], self._camera.scale
        x, y = thing.at[0] + (end[0] - start[0]) / scale, thing.at[1] - (end[1] - start[1]) / scale
        return self._with(number, replace(thing, at=(round(x), round(y))))

    def _drop(self, number: int, canvas: Canvas, drop: Drop) -> None:
        self._put(self._moved(number, canvas.pointer.pressed_at, drop.point), number)

    def _change(self, turn: int | None) -> None:
        """Turn the chosen thing, or with None remove it."""
        number, things = self._chosen, self.draft.things
        if number is None:
            self._refusal.give(_("Click a thing on the table first"))
        elif turn is None:
            self._put(things[:number] + things[number + 1 :], None)
        else:
            turned = replace(things[number], turn=(things[number].turn + turn) % 360)
            self._put(self._with(number, turned), number)

    def _own_pack(self) -> tuple[str, Path] | None:
        """Return the field's id and its file, if that holds nothing else and so can have a new version."""
        if self._key and self._key not in shipped_library()[FIELDS]:
            for pack, held in self.app.pack_manager.folder.definitions().items():
                if list(held) == [(FIELDS.name, self._key)] and is_listed(pack) and pack.suffix == ".yaml":
                    return self._key, pack
        return None

    def _ask_name(self) -> None:
        own, old_name = self._own_pack(), local(self.draft.name)

        def saved(key: str) -> None:
            self.app.window.pop()
            self._choose(key)

        def save(name: str) -> None:
            earlier = own if name == old_name else None

            def define(key: str, name: str) -> saving.Sections:
                # The words about another field would not be true of this one.
                made = self.draft if earlier else replace(self.draft, name=name, about="", listed=True)
                return {FIELDS.name: {key: made}}

            saving.save(self.app, FIELDS.name, name, define, saved, earlier=earlier)

        about = _("The field is kept in your packs, and listed with the other fields.")
        if own:
            about = _("Keep the name to change your field, or give a new name to have both.")
        blank = old_name if own else _("My field")
        self.app.window.push(NameDialog(self.app.window, _("Save the field"), about, blank, save))

    def draw(self, canvas: Canvas) -> None:
        side, table = under_bar(canvas.box).inset(GAP).cut_right(enlarged(200) + 140, WIDE)
        canvas.wood()
        self._draw_table(canvas, table)
        back = Button("back", _("Back"), self.cancel, icon="ui-left")
        foot = flow(grow(back), grow(Button("save", _("Save the field"), self._ask_name, "main")))
        tools = sheet(_("Add a thing"), self._scroll.around(self._tools()))
        column(grow(tools), self._sign(), foot).draw(canvas, side)
        prompt = _("Drag a thing to move it, or click it to turn or remove it")
        if not self.draft.things:
            prompt = _("Add a thing from the list on the right")
        draw_bar(canvas, local(self.draft.name), prompt, [], refusal=self._refusal.reason)

    def _draw_table(self, canvas: Canvas, box: Box) -> None:
        self._camera = camera = camera_for(self._field, box)
        pointer, shown, chosen = canvas.pointer, self._field, self._chosen
        kind, _colon, held = (pointer.pressed or "").partition(":")
        if pointer.dragging and kind == "thing":
            chosen = int(held)
            things = self._moved(chosen, pointer.pressed_at, pointer.point)
            shown = field.Field(replace(self.draft, things=things))
            with canvas.clipped(box):
                draw_felt(canvas, camera, shown, [], None)
        else:
            self.preview.draw(canvas, box)
        # Smaller things come last, so that one which lies on another can still be picked.
        for number, thing in sorted(enumerate(shown.space.things), key=lambda it: -it[1].reach):
            corners = [camera.to_screen(*it) for it in thing.corners]
            around = Box.holding(corners)
            grip = Box.around(around.centre, max(around.w, _LEAST_GRIP), max(around.h, _LEAST_GRIP))
            choose, drop = partial(setattr, self, "_chosen", number), partial(self._drop, number, canvas)
            hovered = canvas.add(Spot(f"thing:{number}", grip, choose, lit=True, drop=drop))
            if hovered or number == chosen:
                with canvas.clipped(box):
                    canvas.sketch(_outline(corners, number == chosen), around.inset(-6))

    def _tools(self) -> Item:
        names = {
            "mug": _("Cup"),
            "book": _("Book"),
            "pencil": _("Pencil"),
            "stone": _("Stone"),
            "block": _("Block"),
        }
        samples: dict[str, Thing] = {}
        for shipped in shipped_library()[FIELDS].values():
            samples = {it.look: it for it in shipped.things} | samples
        free = len(self.draft.things) < MOST_THINGS
        adding = [
            Button(
                f"add:{look}",
                name,
                partial(self._add, samples[look]),
                icon="ui-plus",
                enabled=free,
                small=True,
            )
            for look, name in names.items()
        ]

        def tool(id: str, label: str, icon: str, turn: int | None, key: str, *keys: int) -> Item:
            tip = tooltips.says(_("{label} ({key})", label=label, key=key))
            click, chosen = partial(self._change, turn), self._chosen is not None
            return Button(id, label, click, icon=icon, enabled=chosen, small=True, tip=tip, keys=keys)

        return column(
            grid(adding, columns=2),
            heading(_("The chosen thing")),
            flow(
                grow(tool("turn-left", _("Turn left"), "ui-undo", _TURN, "Q", pygame.K_q)),
                grow(tool("turn-right", _("Turn right"), "ui-redo", -_TURN, "E", pygame.K_e)),
            ),
            tool(
                "remove", _("Take it away"), "ui-delete", None, "Delete", pygame.K_DELETE, pygame.K_BACKSPACE
            ),
            Label(_("By keyboard, Tab reaches a thing, Enter chooses it and G picks it up."), SMALL.soft),
        )

    def _sign(self) -> Item:
        refusal = self.preview.refusal
        words = Label(
            refusal or _("There is room for these dice."),
            (SMALL if refusal else BODY).bold.coloured(CREAM),
            name=True,
        )
        sign = icon("ui-warning" if refusal else "ui-tick", ink=CREAM)
        return plate(row(sign, grow(words), align="centre"), RED if refusal else GREEN, 1)


def _outline(corners: Sequence[Point], chosen: bool) -> Figure:
    d = paths.line(corners, closed=True)
    return (
        [Shape(d, None, NIGHT, 6, 0.7), Shape(d, None, LIGHT, 3.5)] if chosen else [Shape(d, None, CREAM, 2)]
    )
