"""The table during a game of Tensai."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path

from game.dice.look import Mark
from game.drawing.box import Box
from game.drawing.palette import LIGHT
from game.playthrough.playthrough import Playthrough
from game.rules.protocol import IllegalMove
from game.scenes.app import App
from game.scenes.daily.starting import with_daily
from game.scenes.guide import Topic
from game.scenes.log import Entry
from game.scenes.play import PlayScreen
from game.tensai.rules.engine import TensaiEngine
from game.tensai.rules.events import Event, Moved
from game.tensai.rules.moves import Keep, Move, Place, Resign
from game.tensai.rules.orders import best_blow, why_not_march
from game.tensai.rules.position import Die, Phase, Position
from game.tensai.rules.rulebook import NEUTRAL
from game.tensai.rules.scatter import next_handful
from game.tensai.rules.wording import beat_name
from game.tensai.scenes import guide, marks, prompts, story
from game.tensai.scenes.arrows import barriers, draw_arrows
from game.tensai.scenes.camera import SWIPE
from game.tensai.scenes.campaign import talk
from game.tensai.scenes.campaign.verdict import Verdict
from game.tensai.scenes.command import Command
from game.tensai.scenes.flinging import fling
from game.tensai.scenes.looks import SIDE_COLOURS
from game.tensai.scenes.plans import Plans
from game.tensai.scenes.result import Outcome
from game.tensai.scenes.show import TensaiStep
from game.tensai.scenes.spares import draw_stage
from game.tensai.scenes.table_view import Places, TableView, places
from game.ui import notes, widgets
from game.ui.canvas import Canvas, Drop, Priority, Spot
from game.ui.dialog import Answer, Message
from game.ui.notes import Note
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
        self.plans = Plans(self.view)
        self._told_result = self._shading = self._skipping = False
        self._followed: tuple[Position, Die] | None = None

    # What happens

    def update(self, seconds: float) -> bool:
        if self._skipping and not self._told_result:
            self.view.skip()
        changed = super().update(seconds) | self.view.update(seconds)
        return (not self.view.busy and self._go_on()) or changed

    def skip(self) -> None:
        self.view.skip()

    def wheel(self, turns: float, canvas: Canvas) -> None:
        self.view.zoom(canvas.pointer.point, turns)

    def played(self, before: Position, steps: Sequence[TensaiStep]) -> None:
        for step in steps:
            if not isinstance(step.move, Place):
                self.show.add(step, len(self.playthrough.steps))

    def jumped(self) -> None:
        self.command.wait()
        self._told_result = self._skipping = False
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
            return bool(due) and (self.command.go_on() if self._persons_turn else self.play(due[0]))
        if not self.show.fighting and not self._skipping and self.view.frame(self.position):
            return True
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
        elif self._skipping and self._persons_turn:
            self.play(
                best_blow(self.book, self.position, self.engine.landings(self.position)).move, joined=True
            )
        else:
            return self.let_bot_move() or self.command.go_on() or self._follow()
        return True

    def _follow(self) -> bool:
        """While the player has the camera, bring each newly due die into view."""
        die, last = self.command.selected, self._followed
        if (
            die is None
            or not self.view.framing.taken
            or (last and last[0] is self.position and last[1] is die)
        ):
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
            self.show.scatter(self.playthrough.steps, throw)

    def _tell_result(self) -> None:
        game, self._told_result = self.playthrough, True
        rematch = partial(self.app.start, partial(Playthrough, game.game, game.setup, game.library, None))
        answers = [*self.last_answers(_("See the table")), Answer("rematch", _("Rematch"), rematch)]
        verdict = (
            Verdict(self.app, game, self.book, self.progress.autosave.name) if self.book.scenario else None
        )
        answers = with_daily(self.app, game, answers)
        self.window.push(
            Outcome(self.window, game, self.book, answers, self.show_replay, self.progress.beaten, verdict)
        )

    def _click_felt(self) -> None:
        if die := self.command.selected:
            self.command.send(die.id, self.camera.to_table(self.window.canvas.pointer.point))

    def _drop_die(self, id: str, drop: Drop) -> None:
        self.command.send(id, self.camera.to_table(drop.point))

    # What is seen

    def draw(self, canvas: Canvas) -> None:
        at = places(canvas.box, self.book.seats)
        self.view.draw_ground(canvas, at, self.command.click_die)
        ready = self._persons_turn and not self.view.busy
        selected = self.command.selected if ready else None
        self._add_spots(canvas, at.table, ready)
        words = self._draw_table(canvas, selected, ready)
        self.view.draw_zoom_buttons(canvas)
        slot = talk.draw(canvas, at.note, self.playthrough, self.book, self.show)
        if not self.progress.lesson and (words := words or prompts.help_note(self.book, self.show.position)):
            notes.show_in(canvas, words, slot, "top")
        self._draw_buttons(canvas, at)
        wanted = Priority.PIECE if selected else Priority.PLACE  # its arrows, or else a die to keep
        lost = ready and not any(spot.priority is wanted and (selected or spot.lit) for spot in canvas.spots)
        find = Answer("find", _("Show my dice"), self._find) if lost else None
        self.draw_bar(canvas, prompts.status(self.book, self.show.position), self._prompt(), find)
        if self.progress.lesson and words:  # Over the lesson's dimming.
            notes.show_in(canvas, words, at.note.cut_bottom(_UNDER_LESSON)[0], "bottom")
        self.show.signs.draw_signs(canvas, (0, 0))
        draw_stage(canvas, self.show, self.camera)

    def _draw_table(self, canvas: Canvas, selected: Die | None, ready: bool) -> Note | None:
        """Draw the dice, between what lies under them and over. Returns the note on what is pointed at."""
        plans, command, over = self.plans, self.command, canvas.pointer.over or ""
        arrows = command.arrows[selected.id] if selected else []
        aimed = next((arrow for arrow in arrows if arrow.id == over), None)
        pointed = self.show.dice.get(over.partition(":")[2]) if over.startswith(("die:", "chip:")) else None
        advice, words = self.progress.hints.advice if ready else None, None
        with canvas.clipped(self.camera.box):
            if self._shading and selected:
                dues = [
                    way.after.due
                    for arrow in ([aimed] if aimed and aimed.landings else arrows)
                    for way in arrow.landings
                ]
                plans.draw_reach(canvas, selected.side, max(dues, default=selected.due))
            if ready:
                plans.draw_trails(canvas, self._moves_since_choice())
            self._draw_orders(canvas)
            barred = barriers(self.camera, selected, arrows) if selected else {}
            self.view.draw_dice(canvas, self._marks(canvas, ready), barred.values())
            self._draw_holds(canvas)
            if ready:
                plans.draw_perils(canvas, pointed)
                plans.draw_attackers(canvas, command.other_attackers)
            if pointed:
                words = story.about(
                    self.book, self.show.position, pointed, plans.perils(pointed) if ready else ()
                )
            if aimed and aimed.wished:
                words = plans.draw_blocked(canvas, aimed.wished, aimed.blocked)
            elif aimed and len(aimed.landings) == 1:
                plans.draw_targets(canvas, aimed.landings[0])
                words = plans.draw_aim(canvas, aimed.landings[0], reasons=not self.progress.lesson)
            elif advice:
                words = plans.draw_advice(canvas, self.engine, advice)
            other = (
                pointed
                if pointed != selected and self.show.position.phase is Phase.TIP and not self.show.busy
                else None
            )
            if selected and self.camera.box.contains(self.camera.to_screen(selected.x, selected.y)):
                advised, dice = advice.moves[0] if advice else None, self.position.dice
                draw_arrows(
                    canvas, self.camera, selected, arrows, command.click_arrow, advised, dice, bool(other)
                )
            if other:
                plans.draw_ways(canvas, other)
        return words

    def _moves_since_choice(self) -> Iterator[Moved]:
        """Every move since the last that the person to move chose."""
        for step in reversed(self.playthrough.steps):
            if step.seat == self.position.seat and not step.joined:
                return
            yield from (event for event in step.events if isinstance(event, Moved))

    def _add_spots(self, canvas: Canvas, table: Box, ready: bool) -> None:
        """Add the spots of the felt and the dice. A click that skips a motion sends no die."""
        if self._thrower is not None and not self.show.busy:
            canvas.add(Spot("scatter", table, self._scatter, lit=True, drop=self._scatter))
            return
        id, send = ("felt", self._click_felt) if ready else ("busy", None)
        canvas.add(Spot(id, table, send, drop=lambda drop: None, follows=ready))
        choosable = self._choosable() if ready else []
        for die in self.show.dice.values():
            box, own = self.view.board.box_of(die), self._persons_turn and die.side == self.position.seat
            if table.contains(box.centre):
                click = partial(self.command.click_die, die.id) if own or ready else None
                drop = partial(self._drop_die, die.id) if own else None
                lit = die.id in choosable
                canvas.add(Spot(f"die:{die.id}", box, click, lit=lit, priority=Priority.PLACE, drop=drop))

    def _choosable(self) -> list[str]:
        if self.position.phase is Phase.KEEP:
            return [die.id for die in self.position.of(self.position.seat)]
        return list(self.command.arrows)

    def _marks(self, canvas: Canvas, ready: bool) -> dict[str, Mark]:
        glows = dict.fromkeys(self._choosable(), Mark.LIT) if ready else {}
        if ready and (advice := self.progress.hints.advice) and isinstance(advice.moves[0], Keep):
            glows = {advice.moves[0].die: Mark.HOVER}
        kind, _colon, id = (canvas.pointer.over or "").partition(":")
        if kind == "chip" or (kind == "die" and id in glows):
            glows[id] = Mark.HOVER
        if ready and (selected := self.command.selected):
            glows[selected.id] = Mark.HOVER
        return glows

    def _draw_orders(self, canvas: Canvas) -> None:
        if self.show.position.phase is Phase.OVER:
            return
        pointer = canvas.pointer
        for id, order in self.command.orders.items():
            if order.kind == "march" and (die := self.show.dice.get(id)):
                self.view.board.draw_order(canvas, die, order.spot, SIDE_COLOURS[self.book.colours[die.side]])
        pressed = (pointer.pressed or "").removeprefix("die:")
        dragged = self.show.dice.get(pressed) if pointer.dragging else None
        aiming = pointer.over == "felt" and not pointer.dragging and not self.show.busy
        goal = self.camera.to_table(pointer.point)
        die = dragged or (self.command.selected if aiming else None)
        if die and why_not_march(self.book, self.position, die, goal) is None:
            self.view.board.draw_order(canvas, die, goal, LIGHT)

    def _draw_holds(self, canvas: Canvas) -> None:
        for die in filter(self.command.holds, self.show.dice.values()):
            if not self.plans.perils(die) and die.id not in self.show.poses():
                self.view.board.draw_prospect(canvas, die, marks.holding)

    def _draw_buttons(self, canvas: Canvas, at: Places) -> None:
        main = self.draw_buttons(canvas, at.buttons)
        if self.show.position.phase is Phase.OVER:
            widgets.button(canvas, "result", main, _("Result"), self._tell_result, "main")
        elif self._thrower is not None:
            widgets.button(canvas, "throw", main, _("Throw"), self._scatter, "main", icon="die")
        elif self._only_onlookers:
            widgets.button(canvas, "skip", main, _("Skip to the end"), self._skip_to_end, "main")
        else:
            self._draw_order_buttons(canvas, main, at.orders)

    def _draw_order_buttons(self, canvas: Canvas, main: Box, row: Box) -> None:
        def switch(id: str, box: Box, key: str, on: bool, click: Callable[[], None]) -> None:
            label, about = prompts.switches()[id]
            title = _("{label} ({key})", label=label, key=key.upper())
            tip = notes.tip(partial(notes.note, title, about), clear_of=row)
            style: widgets.Style = "dark" if on else "plain"
            icon = "ui-tick" if on else None
            widgets.button(canvas, id, box, label, click, style, icon=icon, tip=tip, keys=(ord(key),))

        command, (left, right) = self.command, row.columns(2, 5)
        die, wait = command.selected, partial(self.refuse, _("Wait for your turn"))
        switch("advance", left, "v", command.side in command.advancing, command.toggle_advance)
        switch(
            "hold",
            right,
            "b",
            bool(die and command.holds(die)),
            partial(command.toggle_hold, die) if die else wait,
        )
        switch("reach", main, "r", self._shading, self._toggle_shading)

    def _toggle_shading(self) -> None:
        self._shading = not self._shading

    def _skip_to_end(self) -> None:
        self._skipping = True

    @property
    def _only_onlookers(self) -> bool:
        """Whether people played, and all of their sides have fallen."""
        people = set(filter(self.playthrough.is_person, range(self.book.seats)))
        return bool(people) and people <= self.position.fallen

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
        if not self._persons_turn or (self.show.busy and self.command.advancing):
            return _("{name} is moving…", name=name)
        selected = self.command.selected
        arrows = self.command.arrows[selected.id] if selected else []
        return prompts.choice(position, name, arrows, position.seat in self.command.advancing)
