"""Choosing the sides, their armies and the options."""

from functools import partial
from typing import Any

from msgspec.structs import asdict, replace

from game.drawing import paths
from game.drawing.box import Box
from game.drawing.figure import Figure, Path, Text
from game.drawing.palette import RED, SOFT_INK
from game.playthrough.playthrough import Playthrough
from game.playthrough.records import AnyPlaythrough
from game.rules.players import Player
from game.rules.setups import Refused
from game.scenes.app import App
from game.scenes.seats import Seats
from game.scenes.setting_up import SetUp
from game.tensai.descriptor import TENSAI
from game.tensai.rules.checks import SIDES
from game.tensai.rules.kinds import kind_of
from game.tensai.rules.pool import Shares, share
from game.tensai.rules.schema import LEAST_TABLE, MOST_BEATS, MOST_TABLE, Army, Options
from game.tensai.rules.setup import Setup
from game.tensai.scenes import armies, story
from game.tensai.scenes.emblems import badge, side_names
from game.tensai.setups import preset_army_setup, tensai_setup, usual_army
from game.ui import widgets
from game.ui.canvas import Canvas
from game.words import _, listed

_FIRST_ARMY = "scuffle"


def quick_start(app: App, first_game: bool) -> None:
    """Start a game against a bot. A first game is a short one."""
    army = _FIRST_ARMY if first_game else usual_army(app.library, 2)
    players = Player(name=side_names()[0]), Player(name=side_names()[1], bot="normal")
    library = app.library
    app.start(lambda: Playthrough(TENSAI, preset_army_setup(library, players, army), library, None))


def _fields(setup: Setup, army: Army) -> bool:
    """Whether every side has this army, and the table has the army's obstacles."""
    same = all(sorted(side.army) == sorted(army.dice) for side in setup.players)
    return same and sorted(setup.options.obstacles) == sorted(army.options.obstacles)


def _dealt(shares: Shares) -> tuple[str, ...]:
    return *sum(shares.armies, ()), *shares.obstacles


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


class TensaiSetUp(SetUp):
    def __init__(self, app: App, first_game: bool) -> None:
        seats = Seats(TENSAI.id, min(SIDES), max(SIDES), side_names(), badge)
        super().__init__(app, TENSAI, _("Tensai"), seats)
        self._library = app.library
        self._presets = armies.Presets(self._library, self._choose, None)
        self._chosen: str | None = None  # until one is, the usual army for so many sides
        self._pool: armies.Pool | None = None
        self._pooling = False
        self._changes: dict[str, Any] = {}  # to the army's own options
        self._checked: tuple[object, str] = None, ""

    @property
    def _army(self) -> str:
        return self._chosen or usual_army(self._library, len(self.seats.players())) or _FIRST_ARMY

    def _shares(self) -> tuple[Shares, Options]:
        sides, army = len(self.seats.players()), self._library.section("armies")[self._army]
        shares = Shares((army.dice,) * sides, army.options.obstacles, ())
        if self._pool and self._pooling:
            shares = share(self._pool.dice, sides, self._library)
        return shares, replace(army.options, **self._changes, obstacles=shares.obstacles)

    def follow(self, last: AnyPlaythrough) -> None:
        super().follow(last)
        if not isinstance(setup := last.setup, Setup):
            return
        presets: dict[str, Army] = self._library.section("armies")
        alike = (key for key in (self._army, *presets) if _fields(setup, presets[key]))
        if (army := next(alike, None)) is None:
            self._pool = armies.Pool(self._library, [kind_of(text, last.library).text for text in setup.dice])
            self._pooling = True
        elif army != self._army:
            self._choose(army)
            self._presets = armies.Presets(self._library, self._choose, army)
        usual = asdict(presets[self._army].options) | {"obstacles": setup.options.obstacles}
        self._changes = {key: value for key, value in asdict(setup.options).items() if value != usual[key]}

    def setup(self, seed: int) -> Setup:
        shares, options = self._shares()
        return tensai_setup(self._library, self.seats.players(), shares.armies, options)

    def draw_choices(self, canvas: Canvas, middle: Box, right: Box) -> None:
        tabs, middle = middle.cut_top(36, 10)
        choices = {False: ("presets", _("Armies")), True: ("pool", _("Build a pool"))}
        widgets.tabs(canvas, tabs.columns(2, 8), choices, self._pooling, self._show_pool)
        chooser, preview = middle.cut_top(264, 8)
        pager, preview = preview.cut_top(30, 8)
        packs, pager = pager.cut_right(150, 8)
        widgets.button(canvas, "packs", packs, _("Your packs"), self.app.pack_manager.show)
        if self._pool and self._pooling:
            self._pool.draw(canvas, chooser, pager.cut_left(170)[0])
        else:
            self._presets.draw(canvas, chooser, pager.cut_left(170)[0], self._army)
        shares, options = self._shares()
        self._draw_shares(canvas, preview, shares)
        remarks = self._draw_options(canvas, right, options)
        self._draw_remarks(canvas, remarks, shares, options)

    def wheel(self, turns: float, canvas: Canvas) -> None:
        (self._pool if self._pool and self._pooling else self._presets).pager.wheel(turns)

    def restock(self) -> None:
        """Follow a change of packs: an army that has just arrived is chosen, and what has gone is let go."""
        before, self._library = self._library.section("armies"), self.app.library
        now = self._library.section("armies")
        if arrived := next((key for key in now if now[key] != before.get(key)), None):
            self._choose(arrived)
            self._pooling = False
        elif self._chosen not in now:
            self._chosen = None
        self._presets = armies.Presets(self._library, self._choose, self._chosen)
        self._pool = self._pool and armies.Pool(self._library, self._pool.dice)
        self._checked = None, ""

    def _draw_shares(self, canvas: Canvas, box: Box, shares: Shares) -> None:
        rows = [*enumerate(shares.armies), *([(-1, shares.obstacles)] if shares.obstacles else [])]
        height = min(68, box.h / len(rows))
        foot = 15 if any(len(set(dice)) < len(dice) for _side, dice in rows) else 3
        for side, dice in rows:
            row, box = box.cut_top(height)
            mark, row = row.cut_left(26, 10)
            if side >= 0:
                canvas.draw(Box.around(mark.cut_bottom(foot)[1].centre, 24), badge, side, str(len(dice)))
            armies.draw_dice(canvas, row, dice, side, self._library, foot)

    def _draw_options(self, canvas: Canvas, box: Box, options: Options) -> Box:
        box = widgets.under_heading(canvas, box, _("Options"), 30, 10)
        row, box = box.cut_top(36, 8)
        sizes = (
            partial(self._change, table=float(max(LEAST_TABLE, min(MOST_TABLE, options.table + by))))
            for by in (-20, 20)
        )
        widgets.stepper(canvas, "table", row, _("Table"), _("{n:g} mm", n=options.table), *sizes)
        row, box = box.cut_top(36, 14)
        limits = (
            partial(self._change, beat_limit=max(0, min(MOST_BEATS, options.beat_limit + by)))
            for by in (-20, 20)
        )
        widgets.stepper(canvas, "limit", row, _("Beat limit"), str(options.beat_limit or _("none")), *limits)
        mixed, by_roll = options.scatter == "mixed", options.margin == "roll"
        row, box = box.cut_top(72)
        about = _("All throw anywhere, not each into a sector. Fighting starts at once.")
        switch = partial(self._change, scatter="sectors" if mixed else "mixed")
        widgets.checkbox(canvas, "mixed", row, _("Mixed scatter"), about, mixed, switch)
        row, box = box.cut_top(72)
        about = _("A hit's margin is the target less the roll, not the gap between the values.")
        switch = partial(self._change, margin="faces" if by_roll else "roll")
        widgets.checkbox(canvas, "margin", row, _("Margin from the roll"), about, by_roll, switch)
        return box

    def _draw_remarks(self, canvas: Canvas, box: Box, shares: Shares, options: Options) -> None:
        if self._checked[0] != (shares, options):
            try:
                self.setup(0)
                self._checked = (shares, options), ""
            except Refused as refused:
                self._checked = (shares, options), str(refused)
        if self._checked[1]:
            canvas.write(Text(self._checked[1], box, 16, "bold", RED, name=True))
            return
        kinds = [kind_of(text, self._library) for text in dict.fromkeys(_dealt(shares))]
        about = {story.traits(kind)[0]: kind.title for kind in kinds if kind.traits and story.traits(kind)}
        remarks = [_("{die}: {about}", die=title, about=text) for text, title in about.items()]
        if shares.left_out:
            left_out = listed([kind_of(text, self._library).title for text in shares.left_out])
            remarks.insert(0, _("Left out, to keep the shares even: {dice}.", dice=left_out))
        if remarks:
            canvas.draw(box.cut_bottom(8)[1], _remarks, tuple(remarks))

    def _choose(self, army: str) -> None:
        self._chosen, self._changes = army, {}

    def _change(self, **options: object) -> None:
        self._changes |= options

    def _show_pool(self, pooling: bool) -> None:
        if pooling and self._pool is None:
            dice = [kind_of(text, self._library).text for text in _dealt(self._shares()[0])]
            self._pool = armies.Pool(self._library, dice)
        self._pooling = pooling
