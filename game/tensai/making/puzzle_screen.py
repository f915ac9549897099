"""The screen on which a position gets a goal, is proved, and is saved as a puzzle."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace

from game.bots.worker import Question
from game.drawing.palette import GREEN, RED
from game.drawing.theme import BODY, SMALL, TIGHT
from game.playthrough.records import AnyPlaythrough
from game.scenes.app import App
from game.scenes.top_bar import Refusal, draw_bar
from game.tensai.making import goals
from game.tensai.making.definitions import Copies, as_puzzle
from game.tensai.making.goals import Goal, Proof
from game.tensai.making.verdict import verdict
from game.tensai.puzzles import overlays, panels, wording
from game.tensai.puzzles.progress import PuzzleProgress
from game.tensai.puzzles.screen import PuzzleScreen
from game.tensai.puzzles.solving.position_and_goal import MINE, THEIRS, BadPuzzle, ReadyPuzzle, load_puzzle
from game.tensai.rules.rulebook import Rulebook
from game.tensai.rules.schema import LAST_TO_SURVIVE, MOST_TIPS, PUZZLES, Aim
from game.tensai.rules.wording.dice import distinct_die_name
from game.tensai.setup import saving
from game.tensai.setup.maker_screen import MakerScreen
from game.tensai.table import log_text
from game.tensai.table.draw_table import draw_table
from game.tensai.table.emblems import side_names
from game.tensai.table.panels.background import sheet
from game.tensai.table.scene import TableScene
from game.tensai.table.view import TableView, places
from game.ui.canvas import Canvas, Spot
from game.ui.dialogs.name_dialog import NameDialog
from game.ui.grids import grid
from game.ui.layout import Item, column, grow, row
from game.ui.widgets import tooltips
from game.ui.widgets.controls import Button, stepper
from game.ui.widgets.labels import Label, heading
from game.ui.widgets.panels import choice_card, progress_bar
from game.ui.widgets.scroll import Scroll
from game.ui.widgets.tooltips import NoteLine
from game.words import _

_POSITIONS_AT_ONCE = 4  # few, so that a search which has been stopped soon frees the worker


class PuzzleMaker(TableScene, MakerScreen):
    def __init__(self, app: App, game: AnyPlaythrough, book: Rulebook, turns: Sequence[int], at: int) -> None:
        """`turns` has the numbers of the moves after which a side was to tip. Raises BadPuzzle."""
        self.app, self._game, self._book, self._turns = app, game, book, turns
        self._refusal, self._scroll = Refusal(), Scroll("goals")
        self._saved: set[tuple[int, Goal]] = set()
        self.proof: Proof | None = None
        self._proving: Question[Proof] | None = None
        self._looking: Question[tuple[int, list[Proof]] | None] | None = None
        self._unsearched: list[int] = []  # while the whole game is being searched
        self._show(at)
        self._look([at])
        super().__init__(app)

    # What happens

    @property
    def unsaved(self) -> bool:
        return bool(self.proof and self.proof.is_puzzle and (self.at, self.proof.goal) not in self._saved)

    def update(self, seconds: float) -> bool:
        changed = self.view.update(seconds) | self._refusal.update(seconds)
        if self._proving and self._proving.ready:
            self.proof, self._proving, changed = self._proving.answer(), None, True
        if self._looking and self._looking.ready:
            self._take(self._looking.answer())
            changed = True
        return self.view.frame(self._table.start, self._table.start.dice) or changed

    def cancel(self) -> None:
        if self._proving or self._unsearched:
            self._stop()
        else:
            super().cancel()

    def close(self) -> None:
        self._stop()
        super().close()

    def _show(self, at: int) -> None:
        self._table = goals.table_at(self._game, at, side_names())
        self.at, self.view = at, TableView(self._table.engine.book)
        self.view.animation.jump(self._table.start, [])
        self.found: list[Proof] = []
        self.goal: Goal | None = None
        self.proof = None

    def _step(self, by: int) -> None:
        if not 0 <= (index := self._turns.index(self.at) + by) < len(self._turns):
            self._refusal.give(_("The game has no more positions that way"))
            return
        try:
            self._show(self._turns[index])
        except BadPuzzle as bad:
            self._refusal.give(str(bad))
        else:
            self._stop()
            self._look([self.at])

    def _look(self, moves: list[int]) -> None:
        self._looking = self.app.worker.ask(self._game, goals.first_with_puzzles, moves).never_blocking()

    def _search_game(self) -> None:
        """Go back through the game, and then on back from its end, to the next position with a puzzle."""
        self._stop()
        here = self._turns.index(self.at)
        self._unsearched = [*reversed(self._turns[:here]), *reversed(self._turns[here:])]
        self._look(self._unsearched[:_POSITIONS_AT_ONCE])

    def _take(self, answer: tuple[int, list[Proof]] | None) -> None:
        searching, self._looking = bool(self._unsearched), None
        self._unsearched = [] if answer else self._unsearched[_POSITIONS_AT_ONCE:]
        if answer:
            if answer[0] != self.at:
                self._show(answer[0])
            self.found = answer[1]
            if searching:
                self._choose(self.found[0].goal)
        elif self._unsearched:
            self._look(self._unsearched[:_POSITIONS_AT_ONCE])
        elif searching:
            text = _("Puzzles arise where dice are close enough to fight. Play on, or try a longer game.")
            self.app.tell(_("No puzzle was found in this game"), text)

    def _stop(self) -> None:
        for question in (self._proving, self._looking):
            if question:
                question.drop()
        if self._proving:
            self.goal = None
        self._proving, self._looking, self._unsearched = None, None, []

    def _choose(self, goal: Goal) -> None:
        """Set a goal, and have it proved if it has the die that it needs."""
        if self._proving or self._unsearched:
            self._stop()
        if goal.aim in ("remove", "encircle") and goals.next_loss_is_fatal(self._table):
            goal = Goal("fall", None, goal.within)
            self._refusal.give(_("Blue falls if it loses any die, so the goal here is to win"))
        self.goal, self.proof = goal, next((it for it in self.found if it.goal == goal), None)
        if not self.proof and (goal.die or goal.aim == "fall"):
            self._proving = self.app.worker.ask(self._game, goals.prove, self.at, goal).never_blocking()

    def _click_die(self, id: str) -> None:
        die, goal = self._table.start.die(id), self.goal
        if not die or die.side not in (MINE, THEIRS):
            self._refusal.give(_("A blank die belongs to no side, so no goal can be about it"))
        elif goal and goal.aim != "fall" and (goal.aim == "survive") == (die.side == MINE):
            self._choose(goal._replace(die=id))
        else:
            usual = Goal("survive" if die.side == MINE else "remove", id, 1)
            self._choose(next((it.goal for it in self.found if it.goal.die == id), usual))

    def _aim(self, aim: Aim) -> None:
        goal = self.goal
        alike = goal and (goal.aim == "survive") == (aim == "survive")
        die, count = (goal.die, goal.within) if goal and alike else (None, 1)
        self._choose(Goal(aim, None if aim == "fall" else die, count))

    def _count(self, goal: Goal, by: int) -> None:
        most = LAST_TO_SURVIVE if goal.aim == "survive" else MOST_TIPS
        self._choose(goal._replace(within=max(1, min(most, goal.within + by))))

    def _ask_name(self) -> None:
        proof, at = self.proof, self.at
        if not (proof and proof.is_puzzle):
            self._refusal.give(_("First choose a goal that makes a puzzle"))
            return

        def define(key: str, name: str) -> saving.Sections:
            copies = Copies(self._book, key.rpartition("-")[2])
            puzzle = proof.goal.on(as_puzzle(self._book, self._game.position_after(at), copies))
            puzzle = replace(puzzle, name=name, best=str(proof.chances[0][0]))
            return {**copies.sections, PUZZLES.name: {key: puzzle}}

        def save(name: str) -> None:
            saving.save(
                self.app,
                PUZZLES.name,
                name,
                define,
                lambda key: self._saved.add((at, proof.goal)),
                self._play,
            )

        about = _("The puzzle is kept in your packs, and listed under “Yours” on Tensai's card.")
        self.app.window.push(NameDialog(self.app.window, _("Save the puzzle"), about, _("My puzzle"), save))

    def _play(self, key: str) -> None:
        app = self.app
        task, progress = load_puzzle(key, app.library, side_names()), PuzzleProgress(app.files, app.library)
        app.window.push(PuzzleScreen(app, key, 1, task, progress, app.window.pop, None))

    # What is seen

    def draw(self, canvas: Canvas) -> None:
        view, at, goal = self.view, places(canvas.box, 2, reading=True), self.goal
        view.draw_ground(canvas, at, self._click_die, past=False)
        canvas.add(Spot("felt", at.table, drop=lambda drop: None, role="map"))
        for die in self._table.start.dice:
            view.add_die_spot(canvas, die, die.side in (MINE, THEIRS), self._click_die)
        task = goals.with_goal(self._table, goal) if goal and (goal.die or goal.aim == "fall") else None
        marks = partial(self._draw_marks, canvas, task) if task else object
        lit = [it.goal.die for it in self.found if it.goal.die]
        note = draw_table(canvas, view, None, [], lit=lit, draw_marks=marks)
        view.draw_zoom_buttons(canvas)
        on_marked = goal and canvas.pointer.over == f"die:{goal.die}"  # Its note would hide the verdict.
        view.draw_notes(canvas, at, None if on_marked else note, task and panels.goal(task), self._verdict())
        right = at.track.union(at.fight)
        canvas.spots = [it for it in canvas.spots if not it.id.startswith("chip:")]  # The sheet hides them.
        sheet(_("Goals that work here"), self._scroll.around(self._goals())).draw(canvas, right)
        moment = log_text.moment(self._game.position_after(self.at))
        earlier = Button(
            "earlier", _("Earlier position"), partial(self._step, -1), "dark", icon="ui-left", small=True
        )
        later = Button(
            "later", _("Later position"), partial(self._step, 1), "dark", icon="ui-right", small=True
        )
        row(grow(earlier), grow(later), gap=TIGHT).draw(canvas, at.orders)
        ready = bool(self.proof and self.proof.is_puzzle)
        save = Button("save", _("Save the puzzle"), self._ask_name, "main", enabled=ready)
        row(Button("back", _("Back"), super().cancel, icon="ui-left"), grow(save), gap=TIGHT).draw(
            canvas, at.buttons
        )
        prompt = _("Red is the side that is to tip. Click a blue die to attack, or a red one to defend")
        draw_bar(canvas, f"{_('Make a puzzle')} · {moment}", prompt, [], refusal=self._refusal.reason)

    def _draw_marks(self, canvas: Canvas, task: ReadyPuzzle) -> None:
        """Mark the goal's die, and show where the solution's first tip lands."""
        overlays.draw_goal_marker(canvas, self.view, task)
        if (proof := self.proof) and proof.is_puzzle:
            way = next(it for it in task.engine.landings(task.start) if it.move == proof.chances[0][0])
            self.view.dice.draw_ghost(canvas, way.after, filled=True)

    def _verdict(self) -> Item | None:
        if self._proving:
            proving = tooltips.note(_("Proving it…"), _("Every tip of both sides is being tried."))
            return column(tooltips.card(proving), Button("stop", _("Stop"), self._stop, small=True))
        if not self.proof:
            return None
        if self.proof.is_puzzle:
            return tooltips.card(
                tooltips.note(_("This is a puzzle"), NoteLine(verdict(self.proof), "star", GREEN))
            )
        return tooltips.card(
            tooltips.note(_("This is not a puzzle"), NoteLine(verdict(self.proof), "ui-warning", RED))
        )

    def _goals(self) -> Item:
        search: Item = Button(
            "search", _("Find a puzzle in this game"), self._search_game, icon="key", small=True
        )
        if self._unsearched:
            done = progress_bar(1 - len(self._unsearched) / len(self._turns))
            search = row(grow(done), Button("stop", _("Stop"), self._stop, small=True), align="centre")
        none = (
            _("Looking…") if self._looking else _("None of the usual goals makes a puzzle of this position.")
        )
        names: dict[Aim, str] = {
            "remove": _("Remove a die"),
            "encircle": _("Encircle a die"),
            "survive": _("Keep a die"),
            "fall": _("Win the game"),
        }
        goal, count = self.goal, None
        aims = [
            Button(
                f"aim:{aim}",
                name,
                partial(self._aim, aim),
                "dark" if goal and goal.aim == aim else "plain",
                small=True,
            )
            for aim, name in names.items()
        ]
        if goal:
            words = wording.short_goal(goal.on(self._table.puzzle))
            count = stepper("count", words, partial(self._count, goal, -1), partial(self._count, goal, 1))
        needs_die = goal and not goal.die and goal.aim != "fall"
        return column(
            [self._found(it.goal) for it in self.found] or Label(none, SMALL.soft),
            search,
            heading(_("Or set your own")),
            grid(aims, columns=2),
            count,
            Label(_("Now click the die on the table."), BODY.bold, "centre") if needs_die else None,
        )

    def _found(self, goal: Goal) -> Item:
        start, book = self._table.start, self._table.engine.book
        die = start.die(goal.die or "")
        words = column(
            Label(wording.short_goal(goal.on(self._table.puzzle)), BODY.bold),
            Label(distinct_die_name(book, start, die), SMALL.soft, name=True) if die else None,
            gap=0,
        )
        return choice_card(
            f"found:{goal.aim}:{goal.die}", words, partial(self._choose, goal), chosen=goal == self.goal
        )
