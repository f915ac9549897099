"""The table during a game of Tensai."""

from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path

from game.dice.look import Mark
from game.drawing.box import Box
from game.drawing.palette import LIGHT
from game.playthrough.playthrough import Playthrough
from game.rules.protocol import IllegalMove
from game.scenes.app import App
from game.scenes.guide import Topic
from game.scenes.log import Entry
from game.scenes.play import PlayScreen
from game.tensai.rules.engine import TensaiEngine
from game.tensai.rules.events import Event
from game.tensai.rules.moves import Keep, Move, Place, Resign
from game.tensai.rules.outlook import why_not_march
from game.tensai.rules.position import Die, Phase, Position
from game.tensai.rules.rulebook import NEUTRAL
from game.tensai.rules.scatter import next_handful
from game.tensai.rules.wording import beat_name
from game.tensai.scenes import guide, story
from game.tensai.scenes.arrows import barriers, draw_arrows
from game.tensai.scenes.camera import SWIPE
from game.tensai.scenes.command import Command
from game.tensai.scenes.flinging import fling
from game.tensai.scenes.looks import SIDE_COLOURS
from game.tensai.scenes.result import Outcome
from game.tensai.scenes.show import TensaiStep
from game.tensai.scenes.table_view import Places, TableView, places
from game.ui import notes, widgets
from game.ui.canvas import Canvas, Drop, Priority, Spot
from game.ui.dialog import Answer, Message
from game.ui.notes import Line, Note
from game.words import _

_UNDER_LESSON = 204  # units kept below a lesson's card, for the longest forecast


class TensaiPlayScreen(PlayScreen[Position, Move, Event]):
    wheel_reach = SWIPE

    def __init__(
        self, app: App, playthrough: Playthrough[Position, Move, Event], source: Path | None
    ) -> None:
        super().__init__(app, playthrough, source)
        assert isinstance(playthrough.engine, TensaiEngine)
        self.engine, self.book = playthrough.engine, playthrough.engine.book
        self.view, self.command = TableView(self.book), Command(self, self.book)
        self.show, self.camera = self.view.show, self.view.camera
        self.show.jump(self.position, playthrough.steps)
        self._told_result = False
        self._followed: tuple[Position, Die] | None = None

    # What happens

    def update(self, seconds: float) -> bool:
        changed = super().update(seconds) | self.view.update(seconds)
        return (not self.show.busy and self._go_on()) or changed

    def skip(self) -> None:
        self.show.skip()

    def wheel(self, turns: float, canvas: Canvas) -> None:
        self.view.zoom(canvas.pointer.point, turns)

    def played(self, before: Position, steps: Sequence[TensaiStep]) -> None:
        for step in steps:
            if not isinstance(step.move, Place):
                self.show.add(step, len(self.playthrough.steps))

    def jumped(self) -> None:
        # An order to a die that is due again would only repeat the move undone.
        for id in self.command.arrows:
            self.command.orders.pop(id, None)
        self._told_result = False
        self.show.jump(self.position, self.playthrough.steps)

    def put_down(self) -> bool:
        return self.command.halt()

    def story(self) -> Iterator[Entry]:
        self.skip()
        beat, before = None, self.playthrough.start
        for step in self.playthrough.steps:
            entries = list(story.tell(self.book, self.playthrough.names, step.events))
            if entries and before.beat and before.beat != beat:
                beat = before.beat
                yield Entry(_("Beat {n}", n=beat_name(beat)), heading=True)
            yield from entries
            before = step.position

    def topics(self) -> list[Topic]:
        return guide.topics(self.book)

    def lesson_slot(self, canvas: Canvas) -> Box:
        return places(canvas.box, self.book.seats).note.cut_bottom(_UNDER_LESSON)[1].inset(2, 4)

    @property
    def showing(self) -> bool:
        return self.show.busy

    def menu(self) -> list[Answer]:
        if self.progress.lesson or not (self._persons_turn and self._allows(Resign())):
            return super().menu()
        name = self.playthrough.names[self.position.seat]
        text = _("{name}'s side falls, and the game is lost.", name=name)
        answers = [Answer("back", _("Play on")), Answer("yes", _("Resign"), partial(self.play, Resign()))]
        ask = partial(self.window.push, Message(self.window, _("Resign?"), text, answers, "flee"))
        return [Answer("resign", _("Resign"), ask), *super().menu()]

    def _allows(self, move: Move) -> bool:
        try:
            self.engine.apply(self.position, move)
        except IllegalMove:
            return False
        return True

    @property
    def _persons_turn(self) -> bool:
        return self.playthrough.is_person(self.playthrough.turn)

    @property
    def _thrower(self) -> int | None:
        """The person who is to scatter dice now."""
        placing = self.position.phase is Phase.PLACE
        side = next_handful(self.book, self.position.dice)[0].side if placing else NEUTRAL
        return side if side != NEUTRAL and self.playthrough.is_person(side) else None

    def _go_on(self) -> bool:
        """Do the next thing that needs no click. Returns whether there was one."""
        game, phase = self.playthrough, self.position.phase
        if self.progress.lesson:
            due = self.progress.lesson.due
            return bool(due) and (self.command.march() if self._persons_turn else self.play(due[0]))
        if phase is Phase.OVER:
            if self._told_result:
                return False
            self._tell_result()
        elif phase is Phase.PLACE:
            if self._thrower is not None:
                return False
            self._scatter()
        elif phase is Phase.LEAD:
            throws = self.engine.lead_throws(game.generator())
            # Ties are common, so only the last is shown.
            self.show.lead(throws[-2:], game.seed or 0)
            self.play(throws[-1])
        elif game.turn is None:
            self.play(game.draw())
        else:
            return self.let_bot_move() or self.command.march() or self._follow()
        return True

    def _follow(self) -> bool:
        """When zoomed in, bring each newly due die into view."""
        die, last = self.command.selected, self._followed
        if die is None or (last and last[0] is self.position and last[1] is die):
            return False
        self._followed = self.position, die
        self.camera.bring_into_view(die.x, die.y, die.reach * self.camera.scale + 50)
        return True

    def _find(self) -> None:
        """Bring what is to be clicked back into view, after the player has panned away."""
        self._followed = None
        if not self._follow():
            self.camera.reset()

    def _scatter(self, drop: Drop | None = None) -> None:
        if self.position.phase is not Phase.PLACE:
            return
        scale, hand = self.camera.scale, None
        if drop:
            hand = self.camera.to_table(drop.point), (drop.velocity[0] / scale, -drop.velocity[1] / scale)
        try:
            moves, throw = fling(self.playthrough, self.book, hand)
        except IllegalMove as no_room:
            self.app.show_title()
            self.app.tell(_("This game cannot start"), str(no_room))
            return
        if self.play(*moves):
            self.show.scatter(self.position, throw)

    def _tell_result(self) -> None:
        game, self._told_result = self.playthrough, True
        if result := game.result:
            how = story.ending(self.book, game.names, self.position, game.steps[-1].events)
            answers = self.last_answers(_("See the table"))
            fallen, beaten = self.position.fallen, self.progress.beaten
            outcome = Outcome(self.window, game.help_text, game.names, result, fallen, how, answers, beaten)
            self.window.push(outcome)

    def _click_felt(self) -> None:
        if die := self.command.selected:
            self.command.send(die.id, self.camera.to_table(self.window.canvas.pointer.point))

    def _drop_die(self, id: str, drop: Drop) -> None:
        self.command.send(id, self.camera.to_table(drop.point))

    # What is seen

    def draw(self, canvas: Canvas) -> None:
        at = places(canvas.box, self.book.seats)
        self.view.draw_ground(canvas, at, self.command.click_die)
        ready = self._persons_turn and not self.show.busy
        selected = self.command.selected if ready else None
        arrows = self.command.arrows[selected.id] if selected else []
        pointed = next(
            (arrow for arrow in arrows if arrow.id == canvas.pointer.over and len(arrow.landings) == 1), None
        )
        about = self._add_spots(canvas, at.table, ready)
        with canvas.clipped(at.table):
            self._draw_orders(canvas)
        barred = barriers(self.camera, selected, arrows) if selected else {}
        self.view.draw_dice(canvas, self._marks(canvas, ready), barred.values())
        if ready:
            self.view.draw_perils(canvas)
        self.view.draw_attackers(canvas, self.command.other_attackers if ready else ())
        forecast = self.view.draw_aim(canvas, pointed.landings[0]) if pointed else None
        advice = self.progress.hints.advice if ready else None
        if advice and not forecast:
            forecast = self.view.draw_advice(canvas, self.engine, advice)
        if selected and at.table.contains(self.camera.to_screen(selected.x, selected.y)):
            advised = advice.moves[0] if advice else None
            draw_arrows(canvas, self.camera, selected, arrows, self.command.click_arrow, advised)
        self.view.draw_zoom_buttons(canvas)
        canvas.add(Spot("bout", at.bout.union(at.tray)))
        if not self.progress.lesson:
            notes.show_in(canvas, forecast or about or self._advice(), at.note, "top")
        elif words := forecast or about:
            notes.show_in(canvas, words, at.note.cut_bottom(_UNDER_LESSON)[0], "bottom")
        self._draw_buttons(canvas, at)
        wanted = Priority.PIECE if selected else Priority.PLACE  # its arrows, or else a die to keep
        lost = ready and not any(spot.priority is wanted and (selected or spot.lit) for spot in canvas.spots)
        find = Answer("find", _("Show my dice"), self._find) if lost else None
        self.draw_bar(canvas, self._status(), self._prompt(), find)
        self.show.signs.draw_signs(canvas, (0, 0))

    def _add_spots(self, canvas: Canvas, table: Box, ready: bool) -> Note | None:
        """Add the table's spots; return the pointed die's note. A click that skips a motion sends no die."""
        if self._thrower is not None and not self.show.busy:
            canvas.add(Spot("scatter", table, self._scatter, lit=True, drop=self._scatter))
            return None
        id, send = ("felt", self._click_felt) if ready else ("busy", None)
        canvas.add(Spot(id, table, send, drop=lambda drop: None, follows=ready))
        about, choosable = None, self._choosable() if ready else []
        for die in self.show.dice.values():
            box, own = self.view.board.box_of(die), self._persons_turn and die.side == self.position.seat
            if table.contains(box.centre):
                click = partial(self.command.click_die, die.id) if own or ready else None
                drop = partial(self._drop_die, die.id) if own else None
                lit = die.id in choosable
                canvas.add(Spot(f"die:{die.id}", box, click, lit=lit, priority=Priority.PLACE, drop=drop))
            if canvas.pointer.over in (f"die:{die.id}", f"chip:{die.id}"):
                perils = self.view.perils(die) if ready else ()
                about = story.about(self.book, self.show.position, die, perils)
        return about

    def _choosable(self) -> list[str]:
        if self.position.phase is Phase.KEEP:
            return [die.id for die in self.position.of(self.position.seat)]
        return list(self.command.arrows)

    def _marks(self, canvas: Canvas, ready: bool) -> dict[str, Mark]:
        marks = dict.fromkeys(self._choosable(), Mark.LIT) if ready else {}
        if ready and (advice := self.progress.hints.advice) and isinstance(advice.moves[0], Keep):
            marks = {advice.moves[0].die: Mark.HOVER}
        kind, _colon, id = (canvas.pointer.over or "").partition(":")
        if kind == "chip" or (kind == "die" and id in marks):
            marks[id] = Mark.HOVER
        if ready and (selected := self.command.selected):
            marks[selected.id] = Mark.HOVER
        return marks

    def _draw_orders(self, canvas: Canvas) -> None:
        if self.show.position.phase is Phase.OVER:
            return
        pointer, orders = canvas.pointer, self.command.orders
        for id, goal in orders.items():
            if die := self.show.dice.get(id):
                self.view.board.draw_order(canvas, die, goal, SIDE_COLOURS[self.book.colours[die.side]])
        pressed = (pointer.pressed or "").removeprefix("die:")
        dragged = self.show.dice.get(pressed) if pointer.dragging else None
        aiming = pointer.over == "felt" and not pointer.dragging and not self.show.busy
        goal = self.camera.to_table(pointer.point)
        die = dragged or (self.command.selected if aiming else None)
        if die and why_not_march(self.book, self.position, die, goal) is None:
            self.view.board.draw_order(canvas, die, goal, LIGHT)

    def _draw_buttons(self, canvas: Canvas, at: Places) -> None:
        main = self.draw_buttons(canvas, at.buttons)
        phase = self.position.phase
        if self.show.position.phase is Phase.OVER:
            widgets.button(canvas, "result", main, _("Result"), self._tell_result, "main")
        elif self._thrower is not None:
            widgets.button(canvas, "throw", main, _("Throw"), self._scatter, "main", icon="die")
        elif self.command.marching and not self.command.idle():
            tip = notes.says(_("Halt"), _("Call off every die's march."))
            widgets.button(canvas, "halt", main, _("Halt"), self.command.halt, tip=tip)
        else:
            about = _("Send every die towards the enemy. Each stops when one is near.")
            tip = notes.says(_("Advance all"), about)
            tipping = phase is Phase.TIP and self._persons_turn
            click = self.command.advance_all if tipping else lambda: self.refuse(_("Wait for your turn"))
            widgets.button(canvas, "advance", main, _("Advance all"), click, enabled=tipping, tip=tip)

    def _advice(self) -> Note:
        if self.show.position.phase is Phase.OVER:
            return notes.note(_("The game is over"), _("Press Result for the review, or for another game."))
        if self.position.phase in (Phase.PLACE, Phase.LEAD):
            return notes.note(
                _("The scatter"),
                _("Each side throws its dice on the table. They stay where they stop, and are your army."),
            )
        tipping = _("Point at an arrow to see what that tip would do, and click it to tip.")
        marching = _(
            "Or click a spot, or drag any of your dice there: it marches by itself until an enemy is near."
        )
        return notes.note(_("Giving orders"), Line(tipping, "die"), Line(marching, "steps"))

    def _status(self) -> str:
        position, limit = self.show.position, self.book.options.beat_limit
        if position.lead is None:
            return _("Before the first beat")
        beat = beat_name(position.beat)
        return _("Beat {n} of {limit}", n=beat, limit=limit) if limit else _("Beat {n}", n=beat)

    def _prompt(self) -> str:
        position, names = self.position, self.playthrough.names
        if self.show.busy or self.playthrough.turn is None:
            if self.show.fighting:
                return _("A fight is being rolled")
            if self.show.position.phase is Phase.LEAD and self.show.tray.moving:
                return _("A tie: rolling again") if self.show.tray.showing_void else _("Rolling for the lead")
        if (thrower := self._thrower) is not None:
            return _("{name}: click the table, or drag and flick, to throw your dice", name=names[thrower])
        if self.show.position.lead is None:
            return _("The dice are scattering…")
        if position.phase is Phase.OVER:
            return _("The game is over")
        if self.playthrough.turn is None:
            return _("The dice are moving…")
        name = names[position.seat]
        if not self._persons_turn:
            return _("{name} is moving…", name=name)
        if position.phase is Phase.KEEP:
            return _("{name} has fallen: click the one die to keep, as an immortal", name=name)
        if (due := len(position.due(position.seat))) > 1:
            return _("{name}: click an arrow, or pick another lit die ({n} are due)", name=name, n=due)
        return _("{name}: click an arrow to tip the lit die", name=name)
