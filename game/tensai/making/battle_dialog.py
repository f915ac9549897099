"""The dialog that saves a position as a battle."""

from functools import partial

from game.drawing.box import Box
from game.drawing.theme import BODY, SMALL, TIGHT, WIDE
from game.playthrough.library import shipped_library
from game.playthrough.playthrough import Playthrough
from game.scenes.app import App
from game.tensai.descriptor import TENSAI
from game.tensai.making.definitions import Copies, as_scenario, seats_from, usual_style
from game.tensai.new_game import scenario_setup
from game.tensai.rules.position import Position
from game.tensai.rules.rulebook import Rulebook
from game.tensai.rules.schema import SCENARIOS, STYLES
from game.tensai.setup import saving
from game.tensai.setup.preview import draw_table
from game.tensai.table import log_text
from game.tensai.table.emblems import side_names
from game.ui.canvas import Canvas
from game.ui.dialogs.dialog import Answer
from game.ui.dialogs.name_dialog import TypingDialog
from game.ui.layout import Custom, Item, column, grow, row, steady_height
from game.ui.widgets.controls import stepper
from game.ui.widgets.labels import Label
from game.ui.widgets.text_field import TextField
from game.words import _, local


class BattleDialog(TypingDialog):
    width = 760

    def __init__(self, app: App, book: Rulebook, position: Position) -> None:
        answers = [Answer("cancel", _("Cancel")), Answer("ok", _("Save"), self._save, closes=False)]
        super().__init__(app.window, _("Make a battle"), answers, log_text.moment(position))
        self._app, self._book, self._position = app, book, position
        self._styles = {seat: usual_style(book, seat) for seat in seats_from(book, position.seat)[1:]}
        self.field = TextField(blank=_("My battle"), longest=32)
        self.field.focus()

    def body(self, canvas: Canvas) -> Item:
        name = self._book.setup.players[self._position.seat].name
        about = _("The player takes over {name}'s dice, and earns stars for accurate play.", name=name)
        choices = column(
            self.field.item("name"), Label(about, SMALL.soft, name=True), map(self._opponent, self._styles)
        )
        return row(Custom(self._draw_table, 300, (260, 300)), grow(choices), gap=WIDE)

    def _opponent(self, seat: int) -> Item:
        styles = shipped_library()[STYLES]
        keys, style = list(styles), styles[self._styles[seat]]
        at = keys.index(self._styles[seat])
        back, on = (partial(self._styles.update, {seat: keys[(at + by) % len(keys)]}) for by in (-1, 1))
        title = Label(
            _("How {name}'s dice are played", name=self._book.setup.players[seat].name), BODY.bold, name=True
        )
        about = steady_height(Label(local(style.about), SMALL.soft, "centre"), 44)
        return column(title, stepper(f"style:{seat}", local(style.name), back, on), about, gap=TIGHT)

    def _draw_table(self, canvas: Canvas, box: Box) -> None:
        with canvas.clipped(box):
            draw_table(canvas, box, self._book, self._position.dice)

    def _save(self) -> None:
        def define(key: str, name: str) -> saving.Sections:
            copies = Copies(self._book, key.rpartition("-")[2])
            # The opponents go by their colours, so that no person's name travels with the pack.
            opponents = list(zip(side_names()[1:], self._styles.values(), strict=False))
            scenario = as_scenario(self._book, self._position, copies, name, opponents)
            return {**copies.sections, SCENARIOS.name: {key: scenario}}

        self.field.blur()
        saving.save(
            self._app, SCENARIOS.name, self.field.value, define, lambda key: self.window.pop(), self._play
        )

    def _play(self, key: str) -> None:
        app = self._app
        app.start(
            lambda: Playthrough(TENSAI, scenario_setup(app.library, app.person(), key), app.library, None)
        )
