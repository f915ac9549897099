"""The table during a puzzle."""

import random
import zlib
from collections.abc import Callable, Iterator, Sequence
from functools import partial

import pygame
from msgspec.structs import replace

from game.drawing.finishes import Finish
from game.drawing.palette import GREEN
from game.drawing.theme import TIGHT
from game.playthrough.faces import portrait
from game.scenes.app import App
from game.scenes.cabinet.earning import earned
from game.scenes.cabinet.screen import new_dice
from game.scenes.guide.screen import Guide
from game.scenes.top_bar import Refusal, draw_bar
from game.tensai.descriptor import TENSAI
from game.tensai.guide import topics
from game.tensai.puzzles import overlays, panels, prompts
from game.tensai.puzzles.explanation import Explanation
from game.tensai.puzzles.progress import PuzzleProgress, UnsavedProgress
from game.tensai.puzzles.solving.attempt import Attempt, PuzzleDecision
from game.tensai.puzzles.solving.checks import too_large
from game.tensai.puzzles.solving.position_and_goal import ReadyPuzzle
from game.tensai.puzzles.solving.search import Choice, TooLarge
from game.tensai.rules import beats
from game.tensai.rules.moves import Roll
from game.tensai.rules.position import Die, Position
from game.tensai.rules.tipping import Landing, near
from game.tensai.rules.wording import refusals
from game.tensai.table import log_text
from game.tensai.table.draw_table import aimed_arrow, draw_table
from game.tensai.table.event_animation import TensaiStep
from game.tensai.table.markings.arrows import Arrow, arrows_of
from game.tensai.table.scene import TableScene
from game.tensai.table.view import Places, TableView, places
from game.ui import sound
from game.ui.canvas import Canvas, Spot
from game.ui.dialogs.dialog import Answer
from game.ui.input import keyboard
from game.ui.layout import Item, column, grow, row
from game.ui.widgets import tooltips
from game.ui.widgets.controls import Button
from game.ui.widgets.tooltips import Note, NoteLine
from game.words import _, local

_KEPT_IN_VIEW = 30  # mm round the marked die and the due ones, in which the camera keeps every die in view


class PuzzleScreen(TableScene):
    """The screen that waits for a tip, shows what follows a right one, or explains a choice."""

    def __init__(
        self,
        app: App,
        key: str,
        number: int,
        task: ReadyPuzzle,
        progress: PuzzleProgress | UnsavedProgress,
        leave: Callable[[], None],
        go_on: Callable[[], None] | None,
        game: Sequence[TensaiStep] = (),
    ) -> None:
        """For a puzzle from the player's own game, `game` holds its steps up to and with the mistake."""
        self._app, self._progress, self._leave, self._go_on = app, progress, leave, go_on
        self.id, self._number, self.task, self._book = key, number, task, task.engine.book
        self._earlier, self._played = game[:-1], game[-1].move if game else None
        self._dice = random.Random(zlib.crc32(key.encode()))
        self._odds, self._refusal = False, Refusal()
        self.view = TableView(self._book)
        if not game:
            self.view.faces[task.side] = portrait(app.person().face)
        self._animation = self.view.animation
        self._finishes: list[Finish] = []  # that solving it has earned
        self._followed: tuple[Position, Position] | None = None
        self._restart()

    # What happens

    def update(self, seconds: float) -> bool:
        changed = self.view.update(seconds) | self._refusal.update(seconds)
        if self.view.busy:
            return changed
        if self.attempt.solved and not self.explanation:
            sound.play("victory")
            self._explain(self.attempt.first, self.attempt.first.choices[0], open=True)
            self._shows_decision = False
            return True
        if self.attempt.solved:
            return changed
        return self.view.frame(self._followed_position(), self.attempt.position.dice) or changed

    def key(self, event: pygame.Event) -> None:
        if event.type == pygame.KEYDOWN and event.key == pygame.K_F1:
            self._show_rules()
        elif event.type == pygame.KEYDOWN and event.key == pygame.K_h and keyboard.is_bare(event):
            self._toggle_odds()
        elif event.type == pygame.KEYDOWN and event.key == pygame.K_ESCAPE:
            self._leave()

    def _followed_position(self) -> Position:
        """Return the position with only those dice that the camera must keep in view."""
        position = self.attempt.position
        if not self._followed or self._followed[0] is not position:
            main = [*position.due(self.task.side), *filter(None, [self.task.marked(position)])]
            dice = tuple(die for die in position.dice if die in main or near(main, die, _KEPT_IN_VIEW))
            self._followed = position, replace(position, dice=dice)
        return self._followed[1]

    def _restart(self) -> None:
        self.attempt = Attempt(self.task, self._dice)
        self._resume()

    def _resume(self) -> None:
        self.explanation: Explanation | None = None
        self._shows_decision = False  # whether the table shows the position that is explained
        self._chosen: str | None = None
        self._arrows_in: tuple[Position, dict[str, list[Arrow]]] | None = None
        self._show(self.attempt.position)

    def _show(self, position: Position) -> None:
        """Show a position at once. The player's game gives its captures, but not its last fight."""
        steps = self.attempt.steps
        self._animation.jump(position, [*self._earlier, *steps])
        if not any(isinstance(step.move, Roll) for step in steps):
            self._animation.attack = self._animation.defence = None

    def _click_arrow(self, arrow: Arrow) -> None:
        if not arrow.landings:
            self._refusal.give(arrow.blocked)
        else:
            self._search(partial(self._tip, arrow.landings[0]))

    def _tip(self, way: Landing) -> None:
        attempt, self._chosen = self.attempt, None
        self._refusal.clear()
        steps = attempt.play(way.move)
        for number, step in enumerate(steps, len(attempt.steps)):
            self._animation.add(step, number)
        if attempt.solved:
            before = earned(self._app, games := self._app.files.finished.games)
            self._progress.solve(self.id)
            self._finishes = [it for it in earned(self._app, games) if it not in before]
        elif not steps:
            sound.play("refuse")
            self._progress.mark_tried(self.id)
            self._explain(attempt.decision, attempt.decision.choice(way.move), open=False)

    def _show_solution(self) -> None:
        decision = self.attempt.decision
        self._progress.mark_tried(self.id)
        self._explain(decision, decision.choices[0], open=True)

    def _explain(self, decision: PuzzleDecision, choice: Choice, open: bool) -> None:
        def look() -> None:
            self.explanation = Explanation(self.attempt, decision, choice, open, self._played)
            self._shows_decision = True

        self._search(look)

    def _search(self, work: Callable[[], None]) -> None:
        """Run a search, and leave the puzzle if it is too large, as an unchecked pack's may be."""
        try:
            work()
        except TooLarge:
            self._leave()
            self._app.tell(_("This puzzle is too large to judge"), too_large())

    def _toggle_odds(self) -> None:
        if self._deciding:
            self._odds, self._arrows_in = not self._odds, None
            self._progress.mark_tried(self.id)

    def _click_die(self, id: str) -> None:
        if self._deciding and id in self._arrows:
            self._chosen = id
        elif self._deciding:
            self._refusal.give(refusals.why_not_chosen(self._book, self.attempt.position, id))

    def _show_rules(self) -> None:
        self._app.window.push(Guide(self._app.window, _("How to play"), topics.topics(self._book)))

    @property
    def _deciding(self) -> bool:
        return not (self.explanation or self.attempt.solved or self.view.busy)

    @property
    def _arrows(self) -> dict[str, list[Arrow]]:
        """Each due die's arrows. Their odds would give most answers away, so are shown only if asked for.

        A combination would be the answer itself, so none is ever shown.
        """
        position = self.attempt.position
        if not self._arrows_in or self._arrows_in[0] is not position:
            free = beats.free_to_move(self._book, position)
            arrows = {die.id: arrows_of(self._book, position, die) for die in free}
            if not self._odds:
                arrows = {id: [it.without_odds() for it in own] for id, own in arrows.items()}
            self._arrows_in = position, arrows
        return self._arrows_in[1]

    @property
    def _selected(self) -> Die | None:
        if not self._deciding:
            return None
        return self.attempt.position.die(self._chosen or next(iter(self._arrows)))

    # What is seen

    @property
    def _title(self) -> str:
        if self._played:
            return _("Your puzzle {n}", n=self._number)
        return local(self.task.puzzle.name) or _("Puzzle {n}", n=self._number)

    @property
    def _way_back(self) -> str:
        return _("Result") if self._played else _("Back")

    def draw(self, canvas: Canvas) -> None:
        at, explanation = places(canvas.box, self._book.seats, reading=True), self.explanation
        if explanation:
            turn = explanation.pointed(canvas)
            usual = explanation.decision.position if self._shows_decision else explanation.line.end
            seen = turn.before if turn else usual
            if seen is not self._animation.position:
                self._show(seen)
        self.view.draw_ground(canvas, at, self._click_die)
        canvas.add(Spot("felt", at.table, drop=lambda drop: None, follows=self._deciding, role="map"))
        words = self._draw_table(canvas)
        self.view.draw_zoom_buttons(canvas)
        if not self._animation.attack:  # There was no roll for the lead to show.
            canvas.add(Spot("no-bout", at.fight))
            panels.idle_tray().draw(canvas, at.fight)
        goal = panels.goal(self.task)
        if explanation:
            fought = self.attempt.solved and self._animation.attack
            perfect = self._progress.of(self.id) == "perfect"
            pick = partial(self._explain, explanation.decision, open=True)
            verdict = panels.verdict(self.attempt, explanation, perfect, pick)
            above = column(new_dice(self._app, self._finishes, TENSAI.id), goal)
            self.view.draw_notes(canvas, at, None, above, verdict)
            whole = at.track.union(at.fight)
            explanation.draw_line(canvas, at.track.union(at.piles) if fought else whole, whole)
        elif self._animation.busy:
            judged = _("It was judged before the dice were rolled, so they cannot change that.")
            right = tooltips.note(_("That is the right tip"), NoteLine(judged, "star", GREEN))
            self.view.draw_notes(canvas, at, right, goal)
        else:
            self.view.draw_notes(
                canvas,
                at,
                words,
                goal,
                tooltips.card(prompts.help_note(self.attempt, self._title, self._played)),
            )
        self._draw_buttons(canvas, at)
        tools = (
            Answer("rules", _("How to play (F1)"), self._show_rules, "ui-help"),
            Answer("close", self._way_back, self._leave, "ui-close"),
        )
        status = f"{self._title} · {log_text.moment(self._animation.position)}"
        prompt = (
            _("That is the right tip")
            if self._animation.busy
            else prompts.next_step(self.attempt, bool(explanation), bool(self._go_on))
        )
        draw_bar(canvas, status, prompt, tools, refusal=self._refusal.reason)
        self.view.draw_over(canvas)

    def _draw_table(self, canvas: Canvas) -> Note | None:
        """Draw the table, and return the note on what is pointed at."""
        view, selected = self.view, self._selected
        due, arrows = (self._arrows, self._arrows[selected.id]) if selected else ({}, [])
        for die in self._animation.dice.values():
            view.add_die_spot(canvas, die, die.id in due, self._click_die)
        aimed = aimed_arrow(canvas, arrows)

        def draw_marks() -> None:
            overlays.draw_goal_marker(canvas, view, self.task)
            if self.explanation:
                overlays.draw_line(canvas, view, self.explanation, self._shows_decision)
            if self.task.puzzle.goal == "encircle" and not (aimed or (selected and view.pointed(canvas))):
                overlays.draw_ways_out(canvas, view, self.task, self._deciding)

        click, trails = (self._click_arrow, self.attempt.replies) if selected else (None, [])
        note = draw_table(
            canvas, view, selected, arrows, click, lit=due, due=due, trails=trails, draw_marks=draw_marks
        )
        if aimed and aimed.landings and not self._odds:
            return prompts.without_odds(self.attempt, aimed.landings[0])
        return note

    def _draw_buttons(self, canvas: Canvas, at: Places) -> None:
        begun = bool(self.attempt.steps)
        back = Button("back", self._way_back, self._leave, "dark", icon="ui-left", small=True)
        again = Button(
            "restart", _("From the start"), self._restart, "dark", icon="ui-undo", enabled=begun, small=True
        )
        row(grow(back), grow(again), gap=TIGHT).draw(canvas, at.orders)
        if self.explanation or not (self.view.busy and begun):
            row(map(grow, self._main_buttons()), gap=TIGHT).draw(canvas, at.buttons)

    def _main_buttons(self) -> Iterator[Item]:
        if self.attempt.solved:
            label = (
                _("Next puzzle") if self._go_on else _("Back to the result") if self._played else _("Back")
            )
            yield Button("next", label, self._go_on or self._leave, "main", icon="ui-right")
            return
        costs = "" if self._played else _("A puzzle solved with help earns a tick, but no star.")
        if not (self.explanation and self.explanation.open):
            show_solution = partial(self._search, self._show_solution)
            tip = tooltips.says(_("Solution"), costs)
            yield Button("solution", _("Solution"), show_solution, icon="key", tip=tip)
        if self.explanation:
            yield Button("retry", _("Try again"), self._resume, "main")
        else:
            tip = tooltips.says(
                _("Hint"), _("Show the odds of each tip's own attack, as in a game (H)."), costs
            )
            yield Button(
                "hint", _("Hint"), self._toggle_odds, icon="ui-tick" if self._odds else "ui-hint", tip=tip
            )
