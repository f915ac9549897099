"""The screen on which a plan is made. It borrows the game's table, and is given nothing else of the game."""

from collections.abc import Callable
from functools import partial

import pygame

from game.drawing.box import Box
from game.drawing.palette import NIGHT, STEEL
from game.drawing.theme import GAP, SMALL, TIGHT
from game.playthrough.playthrough import Step
from game.scenes.guide.screen import Guide
from game.scenes.play.undo_keys import asks_for_redo, asks_for_undo
from game.scenes.top_bar import Refusal, draw_bar
from game.tensai.guide.topics import topics
from game.tensai.planning import ghosts, panels
from game.tensai.planning.line import Line
from game.tensai.rules.moves import Keep, Move
from game.tensai.rules.position import Die, Phase
from game.tensai.rules.rulebook import NEUTRAL
from game.tensai.rules.wording import refusals
from game.tensai.table import log_text
from game.tensai.table.choosing.due_dice import DueDice
from game.tensai.table.choosing.leap_face_dialog import LeapFaceDialog
from game.tensai.table.draw_table import draw_table
from game.tensai.table.markings.arrows import Arrow
from game.tensai.table.scene import TableScene
from game.tensai.table.view import Places, TableView, places
from game.ui.canvas import Canvas, Priority, Spot
from game.ui.dialogs.dialog import Answer
from game.ui.layout import aligned, grow, row
from game.ui.widgets import tooltips
from game.ui.widgets.controls import Button
from game.ui.widgets.labels import Label
from game.ui.widgets.panels import plate
from game.ui.widgets.scroll import Scroll
from game.ui.widgets.tooltips import Note, NoteLine
from game.ui.window import Window
from game.words import _

PLAN_KEY = pygame.K_p
_TRACK_SHARE = 0.38  # of the right column; the plan's sheet has the rest
_ROOM_FOR_ARROWS = 50  # units


class PlanScreen(TableScene):
    def __init__(
        self,
        window: Window,
        view: TableView,
        line: Line,
        leave: Callable[[Line | None], None],
        chosen: str | None,
    ) -> None:
        """`leave` is given the line whose first tip is to be played, or None if the plan is dropped."""
        self._window, self.view, self._book, self._leave = window, view, view.book, leave
        self._refusal, self._scroll = Refusal(), Scroll("steps")
        self._taken_back: list[Line] = []
        self._framed = False  # whether the camera has been sent to what is to be clicked
        self._show(line, chosen)

    # What happens

    def update(self, seconds: float) -> bool:
        view = self.view
        changed = view.update(seconds) | self._refusal.update(seconds)
        if view.busy or self._framed:
            return changed
        self._framed, fight = True, self.line.fight
        drifting = next((way.before for way in self.line.drifts.values()), None)
        die = fight.defender if fight else self._selected or drifting
        if not view.frame(self.line.position) and die:
            view.camera.bring_into_view(die.x, die.y, die.reach * view.camera.scale + _ROOM_FOR_ARROWS)
        return True

    def key(self, event: pygame.Event) -> None:
        if event.type != pygame.KEYDOWN:
            return
        if event.key == pygame.K_ESCAPE:
            self._drop()
        elif event.key == pygame.K_F1:
            self._show_rules()
        elif asks_for_undo(event):
            self._step_back()
        elif asks_for_redo(event):
            self._step_forward()

    def cancel(self) -> None:
        if self.line.steps:
            self._step_back()
        else:
            self._drop()

    def text_changed(self) -> None:
        self._refusal.clear()

    def _show(self, line: Line, chosen: str | None = None) -> None:
        self.line, self._due = line, DueDice(self._book, line.position, line.due)
        self._chosen, self._framed = chosen, False
        self._skipping_to: str | None = None  # the die to go on to, once a fight on the way is settled
        self._refusal.clear()
        self._scroll.to_end()
        self.view.animation.jump(line.position, ())

    def _extend(self, line: Line) -> None:
        self._taken_back.clear()
        self._show(line)

    def _move(self, move: Move) -> None:
        before = self.line
        self._extend(before.then(move))
        if moved := self.line.steps[len(before.steps)].moved:
            self.view.animation.jump(before.position, ())
            self.view.animation.add(Step(move, None, self.line.position, [moved], False), 0)

    def _settle(self, removes: bool) -> None:
        id = self._skipping_to
        self._extend(self.line.settled(removes))
        if id:
            self._skip_to(id)

    def _skip_to(self, id: str) -> None:
        if (line := self.line.skip_to(id)) is not self.line:
            self._extend(line)
        if id in self._due.arrows:
            self._chosen, self._framed = id, False
        elif line.fight:
            self._skipping_to = id
        elif line.has_reached(id):
            self._refusal.give(refusals.why_not_chosen(self._book, line.position, id))
        elif line.due:
            self._refusal.give(_("That die's turn does not come in this plan"))

    def _click_arrow(self, arrow: Arrow) -> None:
        if not arrow.landings:
            self._refusal.give(arrow.blocked)
        elif arrow.landings[0].tip:
            self._move(arrow.landings[0].move)
        else:
            faces = LeapFaceDialog(self._window, self._book, self.line.position, arrow.landings, self._move)
            self._window.push(faces)

    def _click_die(self, id: str) -> None:
        position, die = self.line.position, self.line.position.die(id)
        if die and id in self._keepable:
            self._move(Keep(id))
        elif not (self.line.due or self.line.drifts):
            self._refusal.give(self._prompt())
        elif not die or die.side == NEUTRAL:
            self._refusal.give(refusals.why_not_die(position, id) or "")
        else:
            self._skip_to(id)

    def _go_back_to(self, line: Line) -> None:
        shorter = self.line
        while len(shorter.steps) > len(line.steps):
            self._taken_back.append(shorter)
            shorter = shorter.back()
        self._show(line)

    def _step_back(self) -> None:
        self._go_back_to(self.line.back())

    def _step_forward(self) -> None:
        if self._taken_back:
            self._show(self._taken_back.pop())

    def _drop(self) -> None:
        self._leave(None)

    def _play(self) -> None:
        if self.line.steps:
            self._leave(self.line)
        else:
            self._refusal.give(_("Click an arrow first, to try a tip"))

    def _show_rules(self) -> None:
        self._window.push(Guide(self._window, _("How to play"), topics(self._book)))

    @property
    def _selected(self) -> Die | None:
        return self._due.selected(self._chosen)

    @property
    def _keepable(self) -> list[str]:
        position = self.line.position
        return [die.id for die in position.of(position.seat)] if position.phase is Phase.KEEP else []

    # What is seen

    def draw(self, canvas: Canvas) -> None:
        view, at = self.view, places(canvas.box, self._book.seats)
        right = at.track.union(at.orders)
        track, steps = right.cut_top(right.h * _TRACK_SHARE, GAP)
        view.draw_ground(canvas, at._replace(track=track), self._click_die, past=False)
        canvas.draw(at.table, ghosts.blueprint)
        canvas.add(Spot("felt", at.table, drop=lambda drop: None, role="map"))
        words = self._draw_table(canvas)
        view.draw_zoom_buttons(canvas)
        label = plate(Label(_("Only a plan"), SMALL.bold.coloured(NIGHT)), STEEL, 1, (GAP, TIGHT))
        aligned(label, "start", "start").draw(canvas, at.table)
        if (fight := self.line.fight) and not view.busy:
            choice = panels.fight_choice(self._book, fight, self._settle)
            place, steps = steps.cut_bottom(choice.height(canvas, steps.w).wanted, GAP)
            choice.draw(canvas, place)
        if not view.busy:
            panels.draw_drift_choice(canvas, view, self.line.drifts, self._move)
        view.draw_notes(canvas, at, words, usual=tooltips.card(_help_note()))
        sheet = partial(panels.plan_sheet, view, self.line, self._scroll, self._go_back_to)
        canvas.laid_out("plan", self.line, sheet).draw(canvas, steps)
        self._draw_buttons(canvas, at)
        tools = (
            Answer("rules", _("How to play (F1)"), self._show_rules, "ui-help"),
            Answer("close", _("Drop the plan"), self._drop, "ui-close"),
        )
        status = f"{_('Plan')} · {log_text.moment(view.animation.position)}"
        draw_bar(canvas, status, self._prompt(), tools, refusal=self._refusal.reason)

    def _draw_table(self, canvas: Canvas) -> Note | None:
        """Draw the table, and return the note on what is pointed at."""
        view, ready = self.view, not self.view.busy
        selected, lit = (self._selected, [*self._due.arrows, *self._keepable]) if ready else (None, [])
        for die in view.animation.dice.values():
            view.add_die_spot(canvas, die, die.id in lit, self._click_die)
        with canvas.clipped(view.camera.box):
            ghosts.draw_under_dice(canvas, view, self.line)

        due = self._due.shown(self.line.engine) if selected else {}
        arrows = due[selected.id] if selected else []
        over = partial(ghosts.draw_over_dice, canvas, view, self.line)
        return draw_table(
            canvas, view, selected, arrows, self._click_arrow, lit=lit, due=due, warns=ready, draw_marks=over
        )

    def _draw_buttons(self, canvas: Canvas, at: Places) -> None:
        line, says, button = self.line, tooltips.says, partial(Button, style="dark")
        first = line.steps[0].move if line.steps else None
        kept = _("Only this tip is played. The rest of the plan is kept for as long as the game follows it.")
        play_tip = says(log_text.describe_move(self._book, line.start, first), kept) if first else None
        # The focus must not come here by itself, or one Enter too many would play a real tip.
        play = Button(
            "play",
            _("Play the first tip"),
            self._play,
            "main",
            enabled=bool(first),
            tip=play_tip,
            priority=Priority.NONE,
        )
        row(
            button(
                "back",
                "",
                self._step_back,
                icon="ui-undo",
                enabled=bool(line.steps),
                tip=says(_("Step back (Backspace)")),
                keys=(pygame.K_BACKSPACE,),
            ),
            button(
                "forward",
                "",
                self._step_forward,
                icon="ui-redo",
                enabled=bool(self._taken_back),
                tip=says(_("Step forward again")),
            ),
            grow(play),
            gap=TIGHT,
        ).draw(canvas, at.buttons)
        tip = says(_("{label} ({key})", label=_("Drop the plan"), key="P"))
        drop = Button("plan", _("Drop the plan"), self._drop, small=True, tip=tip, keys=(PLAN_KEY,))
        draw_in_corner(canvas, at.table, drop)

    def _prompt(self) -> str:
        position = self.line.position
        name = self._book.setup.players[position.seat].name
        match position.phase:
            case Phase.ATTACK:
                if self._skipping_to:
                    return _("A fight on the way cannot be avoided: choose how it ends")
                return _("Choose how this fight ends")
            case Phase.KEEP:
                return _("{name} would fall: click the one die to keep", name=name)
            case Phase.DRIFT:
                return _("Click an arrow for the way that the obstacle might drift")
            case Phase.OVER:
                return _("The game would end here")
        if position.seat == self.line.start.seat:
            return _("Click an arrow to try a tip for {name}", name=name)
        return _("Click an arrow to suppose a reply by {name}", name=name)


def draw_in_corner(canvas: Canvas, table: Box, button: Button) -> None:
    """Draw the button that opens or drops a plan. Both lie in one place, so a second click goes back."""
    aligned(button, "end", "start").draw(canvas, table.inset(GAP))


def _help_note() -> Note:
    return tooltips.note(
        _("Planning"),
        NoteLine(_("Tip the dice of every side, and choose how each fight ends."), "die"),
        NoteLine(_("Click a die that is due later to skip ahead to it."), "hourglass"),
        NoteLine(_("Nothing is played or rolled, and it is not a hint."), "map"),
    )
