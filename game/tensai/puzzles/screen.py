"""The table during a puzzle."""

import random
import zlib
from collections.abc import Callable
from fractions import Fraction
from functools import partial

import pygame
from msgspec.structs import replace

from game.dice.drawing.look import Highlight
from game.drawing.box import Box
from game.drawing.palette import GREEN
from game.scenes.app import App
from game.scenes.guide.screen import Guide
from game.scenes.play.top_bar import Refusal, draw_bar
from game.tensai.guide import topics
from game.tensai.play import log_text
from game.tensai.play.arrows import Arrow, arrows_of, barriers, draw_arrows
from game.tensai.play.tip_preview import TipPreview
from game.tensai.puzzles import overlays, panels, prompts, wording
from game.tensai.puzzles.explanation import Explanation
from game.tensai.puzzles.progress import PuzzleProgress
from game.tensai.puzzles.solving.attempt import Attempt, PuzzleDecision
from game.tensai.puzzles.solving.checks import too_large
from game.tensai.puzzles.solving.position_and_goal import MINE, Task
from game.tensai.puzzles.solving.search import Choice, TooLarge
from game.tensai.rules.position import Die, Position
from game.tensai.rules.tipping import Landing, near
from game.tensai.rules.wording import refusals
from game.tensai.table.camera import SWIPE
from game.tensai.table.view import Places, TableView, places
from game.ui import sound
from game.ui.canvas import Canvas, Priority, Spot
from game.ui.input import keyboard
from game.ui.scene import Scene
from game.ui.widgets import decorations, tooltips
from game.ui.widgets.dialog import Answer
from game.ui.widgets.tooltips import Note, NoteLine
from game.words import _

_ABOUT = 30  # mm round the marked die and the due ones, in which the camera keeps every die in view


class PuzzleScreen(Scene):
    """A puzzle's screen, which waits for a tip, shows what follows a right one, or holds a `study`."""

    wheel_reach = SWIPE

    def __init__(
        self,
        app: App,
        key: str,
        number: int,
        task: Task,
        progress: PuzzleProgress,
        leave: Callable[[], None],
        go_on: Callable[[], None],
    ) -> None:
        self._app, self._progress, self._leave, self._go_on = app, progress, leave, go_on
        self.id, self._number, self.task, self._book = key, number, task, task.engine.book
        self._dice = random.Random(zlib.crc32(key.encode()))
        self._odds, self._refusal = False, Refusal()
        self.view = TableView(self._book)
        self._show, self._plans = self.view.show, TipPreview(self.view)
        self._framing: tuple[Position, Position] | None = None
        self._restart()

    # What happens

    def update(self, seconds: float) -> bool:
        changed = self.view.update(seconds) | self._refusal.update(seconds)
        if self.view.busy:
            return changed
        if self.attempt.solved and not self.study:
            sound.play("victory")
            self._look_into(self.attempt.first, self.attempt.first.choices[0], open=True)
            self._looks_back = False
            return True
        return (not self.attempt.solved and self.view.frame(self._framed())) or changed

    def skip(self) -> None:
        self.view.skip()

    def wheel(self, turns: float, canvas: Canvas) -> None:
        self.view.zoom(canvas.pointer.point, turns)

    def key(self, event: pygame.Event) -> None:
        if event.type == pygame.KEYDOWN and event.key == pygame.K_F1:
            self._show_rules()
        elif event.type == pygame.KEYDOWN and event.key == pygame.K_h and keyboard.is_bare(event):
            self._toggle_odds()
        elif event.type == pygame.KEYDOWN and event.key == pygame.K_ESCAPE:
            self._leave()

    def _framed(self) -> Position:
        """The position without the dice that only look on."""
        position = self.attempt.position
        if not self._framing or self._framing[0] is not position:
            main = [*position.due(MINE), *filter(None, [self.task.marked(position)])]
            dice = tuple(die for die in position.dice if die in main or near(main, die, _ABOUT))
            self._framing = position, replace(position, dice=dice)
        return self._framing[1]

    def _restart(self) -> None:
        self.attempt = Attempt(self.task, self._dice)
        self._resume()

    def _resume(self) -> None:
        self.study: Explanation | None = None
        self._looks_back = False  # whether the table shows the decision studied
        self._chosen: str | None = None
        self._arrows_in: tuple[Position, dict[str, list[Arrow]]] | None = None
        self._show.jump(self.attempt.position, self.attempt.steps)

    def _click_arrow(self, arrow: Arrow) -> None:
        if not arrow.landings:
            self._refusal.give(arrow.blocked)
        else:
            self._searching(partial(self._tip, arrow.landings[0]))

    def _tip(self, way: Landing) -> None:
        attempt, self._chosen = self.attempt, None
        self._refusal.clear()
        steps = attempt.play(way.move)
        for number, step in enumerate(steps, len(attempt.steps)):
            self._show.add(step, number)
        if attempt.solved:
            self._progress.solve(self.id)
        elif not steps:
            sound.play("refuse")
            self._progress.slip(self.id)
            self._look_into(attempt.decision, attempt.decision.choice(way.move), open=False)

    def _give_away(self) -> None:
        decision = self.attempt.decision
        self._progress.slip(self.id)
        self._look_into(decision, decision.choices[0], open=True)

    def _look_into(self, decision: PuzzleDecision, choice: Choice, open: bool) -> None:
        def look() -> None:
            self.study, self._looks_back = Explanation(self.task, decision, choice, open), True

        self._searching(look)

    def _searching(self, work: Callable[[], None]) -> None:
        """A pack's puzzle may never have been checked."""
        try:
            work()
        except TooLarge:
            self._leave()
            self._app.tell(_("This puzzle is too large to judge"), too_large())

    def _toggle_odds(self) -> None:
        if self._deciding:
            self._odds, self._arrows_in = not self._odds, None
            self._progress.slip(self.id)

    def _click_die(self, id: str) -> None:
        if self._deciding and id in self._arrows:
            self._chosen = id
        elif self._deciding:
            self._refusal.give(refusals.why_not_die(self.attempt.position, id) or "")

    def _show_rules(self) -> None:
        self._app.window.push(Guide(self._app.window, _("How to play"), topics.topics(self._book)))

    @property
    def _deciding(self) -> bool:
        return not (self.study or self.attempt.solved or self.view.busy)

    @property
    def _arrows(self) -> dict[str, list[Arrow]]:
        """Each due die's arrows. Their odds would give most answers away, so are shown only if asked for."""
        position = self.attempt.position
        if not self._arrows_in or self._arrows_in[0] is not position:
            arrows = {die.id: arrows_of(self._book, position, die) for die in position.due(MINE)}
            if not self._odds:
                arrows = {
                    id: [it._replace(chance=None, risk=Fraction(0)) for it in own]
                    for id, own in arrows.items()
                }
            self._arrows_in = position, arrows
        return self._arrows_in[1]

    @property
    def _selected(self) -> Die | None:
        if not self._deciding:
            return None
        free = (id for id, arrows in self._arrows.items() if any(arrow.landings for arrow in arrows))
        return self.attempt.position.die(self._chosen or next(free))

    # What is seen

    def draw(self, canvas: Canvas) -> None:
        at, study = places(canvas.box, self._book.seats), self.study
        if study:
            turn = study.pointed(canvas)
            seen = (
                turn.before
                if turn
                else study.decision.position
                if self._looks_back
                else self.attempt.position
            )
            if seen is not self._show.position:
                self._show.jump(seen, self.attempt.steps)
        self.view.draw_ground(canvas, at, self._click_die)
        canvas.add(Spot("felt", at.table, drop=lambda drop: None))
        words = self._draw_table(canvas, at.table)
        self.view.draw_zoom_buttons(canvas)
        if not self._show.attack:  # There was no roll for the lead to show.
            canvas.add(Spot("no-bout", at.bout))
            canvas.draw(at.bout, panels.idle_tray)
        icon, text = wording.AIM_ICONS[self.task.aim], wording.goal(self.task)
        goal, rest = at.note.cut_top(50 + canvas.height(text, at.note.w - 22, 16), 8)
        canvas.draw(goal, panels.goal, icon, wording.short_goal(self.task.puzzle), text)
        if study:
            fought = self.attempt.solved and self._show.attack
            perfect, pick = (
                self._progress.of(self.id) == "perfect",
                partial(self._look_into, study.decision, open=True),
            )
            panels.draw_verdict(canvas, rest, self.attempt, study, perfect, pick)
            study.draw_line(canvas, at.track.union(at.piles if fought else at.bout))
        elif self._show.busy:
            judged = _("It was judged before the dice were rolled, so they cannot change that.")
            tooltips.show_in(
                canvas,
                tooltips.note(_("That is the right tip"), NoteLine(judged, "star", GREEN)),
                rest,
                "top",
            )
        else:
            words = words or prompts.help_note(self.attempt, self._number)
            tooltips.show_in(canvas, words, rest, "top")
        self._draw_buttons(canvas, at)
        tools = (
            Answer("rules", _("How to play (F1)"), self._show_rules, "ui-help"),
            Answer("close", _("All puzzles"), self._leave, "ui-close"),
        )
        status = f"{_('Puzzle {n}', n=self._number)} · {log_text.moment(self._show.position)}"
        prompt = (
            _("That is the right tip") if self._show.busy else prompts.next_step(self.attempt, bool(study))
        )
        draw_bar(canvas, status, prompt, tools, refusal=self._refusal.reason)
        self.view.draw_over(canvas)

    def _draw_table(self, canvas: Canvas, table: Box) -> Note | None:
        """Returns the note on what is pointed at."""
        view, plans, over, selected = self.view, self._plans, canvas.pointer.over or "", self._selected
        due, arrows = (self._arrows, self._arrows[selected.id]) if selected else ({}, [])
        for die in self._show.dice.values():
            if table.contains((box := view.board.box_of(die)).centre):
                click = partial(self._click_die, die.id)
                canvas.add(Spot(f"die:{die.id}", box, click, lit=die.id in due, priority=Priority.PLACE))
        aimed = next((arrow for arrow in arrows if arrow.id == over), None)
        pointed = view.pointed(canvas)
        words = log_text.about(self._book, self._show.position, pointed) if pointed else None
        glows = dict.fromkeys(due, Highlight.LIT) | {
            die.id: Highlight.HOVER for die in (selected, pointed) if die
        }
        with canvas.clipped(table):
            if selected:
                plans.draw_trails(canvas, self.attempt.replies)
            view.draw_dice(
                canvas, glows, barriers(view.camera, selected, arrows).values() if selected else ()
            )
            overlays.draw_sights(canvas, view, self.task)
            if self.study:
                overlays.draw_line(canvas, view, plans, self.study, self._looks_back)
            if aimed and aimed.wished:
                words = plans.draw_blocked(canvas, aimed.wished, aimed.blocked)
            elif aimed:
                plans.draw_targets(canvas, aimed.landings[0])
                forecast = plans.draw_aim(canvas, aimed.landings[0])
                words = forecast if self._odds else prompts.without_odds(self.attempt, aimed.landings[0])
            elif self.task.aim == "encircle" and not pointed:
                overlays.draw_ways_out(canvas, view, plans, self.task, self._deciding)
            other = pointed if selected and pointed != selected else None
            if selected and view.in_sight(selected):
                dice = self.attempt.position.dice
                draw_arrows(canvas, view.camera, selected, arrows, self._click_arrow, None, dice, bool(other))
            if other:
                plans.draw_ways(canvas, other)
        return words

    def _draw_buttons(self, canvas: Canvas, at: Places) -> None:
        (back, again), (left, right) = at.orders.columns(2, 5), at.buttons.columns(2, 5)
        decorations.button(canvas, "back", back, _("All puzzles"), self._leave, "dark", icon="ui-left")
        begun = bool(self.attempt.steps)
        decorations.button(
            canvas,
            "restart",
            again,
            _("From the start"),
            self._restart,
            "dark",
            icon="ui-undo",
            enabled=begun,
        )
        if self.view.busy and self.attempt.steps and not self.study:
            return
        if self.attempt.solved:
            decorations.button(
                canvas, "next", at.buttons, _("Next puzzle"), self._go_on, "main", icon="ui-right"
            )
            return
        costs = _("A puzzle solved with help earns a tick, but no star.")
        if not (self.study and self.study.open):
            give_away, tip = partial(self._searching, self._give_away), tooltips.says(_("Solution"), costs)
            decorations.button(canvas, "solution", left, _("Solution"), give_away, icon="key", tip=tip)
        if self.study:
            place = at.buttons if self.study.open else right
            decorations.button(canvas, "retry", place, _("Try again"), self._resume, "main")
        else:
            tip = tooltips.says(
                _("Hint"), _("Show the odds of each tip's own attack, as in a game (H)."), costs
            )
            icon = "ui-tick" if self._odds else "ui-hint"
            decorations.button(canvas, "hint", right, _("Hint"), self._toggle_odds, icon=icon, tip=tip)
