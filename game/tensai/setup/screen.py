"""Choosing the sides, their armies and the options."""

from msgspec.structs import asdict, replace

from game.drawing.palette import RED
from game.drawing.theme import BODY
from game.packs.library import Library
from game.playthrough.playthrough import Playthrough
from game.playthrough.records import AnyPlaythrough
from game.rules.players import Player
from game.scenes.app import App
from game.scenes.setup.screen import SetUp
from game.scenes.setup.seats import Seats
from game.tensai.descriptor import TENSAI
from game.tensai.new_game import Choices, preset_army_setup, usual_army
from game.tensai.rules.checks import SIDES
from game.tensai.rules.kinds import kind_of
from game.tensai.rules.schema import ARMIES, FIELDS, Army
from game.tensai.rules.setup import COLOURS, Setup
from game.tensai.rules.sharing_dice import Shares, share
from game.tensai.setup import armies, saving
from game.tensai.setup.drafting import Drafting
from game.tensai.setup.field_editor import FieldEditor
from game.tensai.setup.options import field_chooser, remark_list, rule_options
from game.tensai.setup.preview import Preview
from game.tensai.setup.sides import Sides
from game.tensai.table import die_notes
from game.tensai.table.emblems import badge, side_names
from game.ui.canvas import Canvas
from game.ui.dialogs.name_dialog import NameDialog
from game.ui.grids import flow
from game.ui.layout import (
    Item,
    column,
    grow,
    spring,
    steady_height,
)
from game.ui.widgets.controls import Button, tabs
from game.ui.widgets.labels import Label
from game.ui.widgets.scroll import Scroll
from game.words import _, listed, local

_FIRST_ARMY = "scuffle"
_CHOOSER_HEIGHT = 264  # It is the same under every tab, so that the sides stay in their place.


def quick_start(app: App, first_game: bool) -> None:
    """Start a game against a bot. A first game is a short one."""
    army = _FIRST_ARMY if first_game else None
    players = app.person(), Player(name=side_names()[1], bot="normal")
    library = app.library
    app.start(lambda: Playthrough(TENSAI, preset_army_setup(library, players, army), library, None))


def _has_army(setup: Setup, army: Army) -> bool:
    """Return whether every side has its part of this army, and the table has the army's obstacles."""
    same = all(sorted(side.army) == sorted(army.side(seat).dice) for seat, side in enumerate(setup.players))
    return same and sorted(setup.options.obstacles) == sorted(army.options.obstacles)


def _dealt(shares: Shares) -> tuple[str, ...]:
    return *sum(shares.armies, ()), *shares.obstacles


class TensaiSetUp(SetUp):
    def __init__(self, app: App, first_game: bool) -> None:
        seats = Seats(TENSAI, min(SIDES), max(SIDES), side_names(), badge)
        super().__init__(app, TENSAI, _("Tensai"), seats)
        self._library = app.library
        self._presets = armies.Presets(self._library, self._choose, None)
        self._chosen: str | None = None  # None stands for the usual army for so many sides.
        self._pool: armies.Pool | None = None
        self._pooling = False
        self._drafting: Drafting | None = None  # from the army or the pool
        self._sides = Sides(seats, self._library)
        self._changes: dict[str, object] = {}  # to the army's own options
        self._preview = self._new_preview(self._choices())  # of the choices as they were last drawn
        self._scroll_armies, self._scroll_remarks = Scroll("armies"), Scroll("remarks")

    @property
    def _army(self) -> str:
        return self._chosen or usual_army(self._library, len(self.seats.players()))

    def _shares(self) -> Shares:
        sides, army = len(self.seats.players()), self._library[ARMIES][self._army]
        if self._pool and self._pooling:
            return share(self._pool.dice, sides, self._library)
        return Shares(tuple(army.side(seat).dice for seat in range(sides)), army.options.obstacles, ())

    def _draft(self) -> Drafting | None:
        """Return any draft, with the bots' picks made. It starts afresh if the sides change."""
        if self._drafting and len(self._drafting.pool.armies) != len(self.seats.players()):
            self._drafting = Drafting(self._shares(), self._library)
        if self._drafting:
            self._drafting.let_bots_pick(self.seats.players())
        return self._drafting

    def _choices(self) -> Choices:
        shares = drafting.finished().shares if (drafting := self._draft()) else self._shares()
        options = replace(
            self._library[ARMIES][self._army].options, **self._changes, obstacles=shares.obstacles
        )
        return Choices(self._sides.armies(shares.armies), options, self._sides.colours())

    def follow(self, last: AnyPlaythrough) -> None:
        if isinstance(setup := last.setup, Setup):
            self._follow_dice(setup, last.library)
            for seat, colour in enumerate(setup.colours):
                self.seats.give_colour(seat, colour)
            usual = asdict(self._library[ARMIES][self._chosen or self._usual(setup)].options)
            self._changes = {
                key: value
                for key, value in asdict(setup.options).items()
                if key not in ("obstacles", "encircle", "field_scale") and value != usual[key]
            }
            self._drop_lost_field()
        super().follow(last)

    def _usual(self, setup: Setup) -> str:
        return usual_army(self._library, len(setup.players))

    def _follow_dice(self, setup: Setup, library: Library) -> None:
        presets, usual = self._library[ARMIES], self._usual(setup)
        if army := next((key for key in (usual, *presets) if _has_army(setup, presets[key])), None):
            self._chosen = None if army == usual else army
            self._presets = armies.Presets(self._library, self._choose, army)
            return
        self._pool = armies.Pool(self._library, [kind_of(text, library).text for text in setup.dice])
        self._pooling = True
        played = Shares(tuple(side.army for side in setup.players), setup.options.obstacles, ())
        whole = len(self._pool.dice) == len(setup.dice)
        if whole and share(self._pool.dice, len(setup.players), self._library) != played:
            self._drafting = Drafting(played, self._library, ended=True)

    def setup(self, seed: int) -> Setup:
        return self._choices().setup(self.seats.players(), self._library)

    def draw(self, canvas: Canvas) -> None:
        if (choices := self._choices()) != self._preview.choices:
            self._preview = self._new_preview(choices)
        super().draw(canvas)

    def middle(self) -> Item:
        choices, restart = self._preview.choices, None
        dice = choices.armies
        if drafting := self._draft():
            tab, chooser = "draft", drafting.item(self.seats.players(), self.seats.colours)
            arrows, restart = drafting.pager.arrows("draft"), drafting.restart_button()
            dice = self._sides.armies(drafting.draft.armies)
        elif self._pool and self._pooling:
            tab, chooser, arrows = "pool", self._pool.item(), self._pool.pager.arrows("solids")
        else:
            tab = "presets"
            chooser = self._presets.item(self._army)
            arrows = self._presets.pager.arrows("armies")
        packs = Button("packs", _("Your packs"), self.app.pack_manager.show, small=True)
        names = {"presets": _("Armies"), "pool": _("Build a pool"), "draft": _("Draft")}
        body = column(
            steady_height(chooser, _CHOOSER_HEIGHT),
            flow(arrows, spring(), restart, packs),
            self._sides.item(dice, choices.options.obstacles),
        )
        return column(
            tabs({id: (id, name) for id, name in names.items()}, tab, self._show, small=True),
            grow(self._scroll_armies.around(body)),
        )

    def right(self) -> Item:
        preview = self._preview
        if preview.refusal:
            words = column(Label(preview.refusal, BODY.bold.coloured(RED), name=True))
        else:
            words = remark_list(self._remarks(preview.choices))
        return column(
            field_chooser(self._library, preview, self._change, self._edit_field),
            grow(self._scroll_remarks.around(words)),
        )

    def under_players(self) -> Item:
        return rule_options(self._preview.choices.options, self._change)

    def beside_back(self) -> Item:
        return Button("save", _("Save as a pack"), self._ask_name)

    def wheel(self, turns: float, canvas: Canvas) -> None:
        (self._drafting or (self._pooling and self._pool) or self._presets).pager.wheel(turns)

    def packs_changed(self) -> None:
        """Follow a change of packs: choose what has just arrived, and forget what has gone."""
        before, self._library = self._library, self.app.library
        self._sides, self._drafting = Sides(self.seats, self._library), None
        now, fields = self._library[ARMIES], self._library[FIELDS]
        listed_fields = (key for key in fields if fields[key].listed)
        if arrived := next((key for key in now if now[key] != before[ARMIES].get(key)), None):
            self.choose_army(arrived)
        elif arrived := next((key for key in listed_fields if fields[key] != before[FIELDS].get(key)), None):
            self._change(field=arrived)
        if self._chosen not in now:
            self._chosen = None
        self._drop_lost_field()
        self._presets = armies.Presets(self._library, self._choose, self._chosen)
        self._pool = self._pool and armies.Pool(self._library, self._pool.dice)
        self._preview = self._new_preview(self._choices())

    def _drop_lost_field(self) -> None:
        if self._changes.get("field") not in (None, *self._library[FIELDS]):
            del self._changes["field"]

    def _new_preview(self, choices: Choices) -> Preview:
        return Preview(choices, self.seats.players(), self._library)

    def _remarks(self, choices: Choices) -> tuple[str, ...]:
        dice = dict.fromkeys((*sum(choices.armies, ()), *choices.options.obstacles))
        kinds = [kind_of(text, self._library) for text in dice]
        special = (kind for kind in kinds if kind.traits and die_notes.traits(kind))
        about = {
            die_notes.traits(kind)[0]: listed([local(it.name) for it in kind.traits.values()])
            for kind in special
        }
        remarks = [_("{die}: {about}", die=title, about=text) for text, title in about.items()]
        untouched = not self._pooling and choices.armies == self._shares().armies
        if field := choices.options.field:
            remarks.insert(0, local(self._library[FIELDS][field].about))
        if (scale := self._preview.field_scale) > 1:
            remarks.insert(0, _("The field is enlarged by {n:.0f}% to make room.", n=100 * (scale - 1)))
        if untouched and (words := local(self._library[ARMIES][self._army].about)):
            remarks.insert(0, words)
        if not self._drafting and (left := self._shares().left_out):
            left_out = listed([kind_of(text, self._library).title for text in left])
            remarks.insert(0, _("Left over, so that each side has as many dice: {dice}.", dice=left_out))
        return tuple(filter(None, remarks))

    def _choose(self, key: str) -> None:
        """Choose an army. A field that was chosen stays, unless the army has one of its own."""
        army = self._library[ARMIES][key]
        kept = (
            {"field": self._changes["field"]} if "field" in self._changes and not army.options.field else {}
        )
        self._chosen, self._changes, self._sides = key, kept, Sides(self.seats, self._library)
        for seat, side in enumerate(army.sides):
            self.seats.give_colour(
                seat, COLOURS.index(side.colour) if side.colour else self.seats.colours[seat]
            )

    def choose_army(self, key: str) -> None:
        self._changes, self._pooling = {}, False
        self._choose(key)
        self._presets = armies.Presets(self._library, self._choose, key)

    def choose_field(self, key: str) -> None:
        self._change(field=key)

    def _change(self, **options: object) -> None:
        self._changes |= options

    def _edit_field(self) -> None:
        self.seats.blur()
        editor = FieldEditor(self.app, self._choices(), self.seats.players(), self.choose_field)
        self.app.window.push(editor)

    def _show(self, tab: str) -> None:
        if tab == "draft":
            self._drafting = self._drafting or Drafting(self._shares(), self._library)
            return
        if tab == "pool" and self._pool is None:
            dice = [kind_of(text, self._library).text for text in _dealt(self._shares())]
            self._pool = armies.Pool(self._library, dice)
        self._pooling, self._drafting = tab == "pool", None

    def _ask_name(self) -> None:
        self.seats.blur()
        choices, window = self._choices(), self.app.window
        if refusal := self._new_preview(choices).refusal:
            self.app.tell(_("This game cannot start"), refusal)
            return

        def save(name: str) -> None:
            saving.save(
                self.app, ARMIES.name, name, lambda key, name: {ARMIES.name: {key: choices.as_army(name)}}
            )

        about = _("The dice, colours, field and options are kept in your packs, and listed with the armies.")
        window.push(NameDialog(window, _("Save as a pack"), about, _("My army"), save))
