"""The table during a game of Paper Dungeons."""

from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path

import pygame

from game.bots.coach import Advice
from game.drawing.box import Box
from game.dungeon import chance
from game.dungeon.engine import DungeonEngine
from game.dungeon.events import Event
from game.dungeon.moves import End, Move, Roll, Stop
from game.dungeon.position import Phase, Position
from game.dungeon.refusals import why_not
from game.dungeon.score import score
from game.dungeon.wording import symbols as symbols_text
from game.playthrough.playthrough import Playthrough
from game.scenes.dungeon import guide, prompts, side, story, symbols
from game.scenes.dungeon.advice import deeds, draw_advice
from game.scenes.dungeon.arrangement import arrange
from game.scenes.dungeon.choosing import Choosing
from game.scenes.dungeon.dice import Dice
from game.scenes.dungeon.final import FinalScore
from game.scenes.dungeon.hand import Offer, Place
from game.scenes.dungeon.interludes import interludes
from game.scenes.dungeon.laurels import Laurels
from game.scenes.dungeon.printing import offer_print
from game.scenes.dungeon.real_dice import Entered, RollEntry, draw_waiting, typed_face
from game.scenes.dungeon.replay import DungeonReplay
from game.scenes.dungeon.sheet_view import SheetView
from game.scenes.dungeon.story import DungeonStep
from game.scenes.dungeon.turn import Turn
from game.scenes.guide import Topic
from game.scenes.log import Entry
from game.scenes.sitting import Sitting
from game.scenes.tabletop import Tabletop
from game.scenes.throwing import advance
from game.table.tray import Fling
from game.ui import widgets
from game.ui.canvas import Canvas, Drop
from game.ui.dialog import Answer, Dialog, Message
from game.words import _


class DungeonSitting(Sitting[Position, Move, Event]):
    def __init__(
        self, tabletop: Tabletop, playthrough: Playthrough[Position, Move, Event], source: Path | None
    ) -> None:
        super().__init__(tabletop, playthrough, source)
        assert isinstance(playthrough.engine, DungeonEngine)
        self.engine, self.book = playthrough.engine, playthrough.engine.book
        self.turn, self.sheet, self.choosing = Turn(self, self.engine), SheetView(self.book), Choosing()
        self.people = [seat for seat in range(self.book.seats) if playthrough.is_person(seat)]
        self.viewer = self._due_viewer(next(iter(self.people), 0))
        self.looking_at: int | None = None  # a rival whose sheet is shown instead
        tray = arrange(self.window.canvas.box, self.book, self.position).tray
        self.dice = Dice(self.book, tray.w / tray.h)
        self._tumbling: tuple[Position, DungeonStep] | None = None  # a roll that is not yet shown
        self._spoiler = ""
        self._entered = Entered(self.book)
        self._waiting: list[Dialog] = []
        self._lay_dice()
        if playthrough.result:
            self._waiting.append(self._final_score())

    # What happens

    def update(self, seconds: float) -> bool:
        changed = (
            super().update(seconds) | self.sheet.pencilling.update(seconds) | advance(self.dice.tray, seconds)
        )
        if not self.dice.tray.moving:
            self._show_roll()
        return self._go_on() or changed

    def skip(self) -> None:
        self.sheet.pencilling.skip()
        if self._tumbling:
            self.dice.tray.skip()
            self._show_roll()

    def played(self, before: Position, steps: Sequence[DungeonStep]) -> None:
        for step in steps:
            if isinstance(step.move, Roll):
                self._tumbling = before, step
                self.turn.hand.new_round()
            else:
                self.sheet.animate(before, step.position, step.events, self.viewer)
            if isinstance(step.move, End):
                self.turn.hand.new_round()
                self._waiting += interludes(
                    self.window, self.book, self.playthrough.names, before.round, step.events
                )
            before = step.position
        if self.position.phase is Phase.ROLL:
            self.dice.tray.gather()
        if self.playthrough.result:
            self._waiting.append(self._final_score())

    def jumped(self) -> None:
        self.skip()
        self.put_down()
        self.turn.hand.onward.clear()
        self._waiting.clear()
        if self.playthrough.is_person(self.playthrough.turn):
            self.viewer = self._due_viewer(self.viewer)
        self._lay_dice()

    def put_down(self) -> bool:
        hand = self.turn.hand
        held = hand.die is not None or hand.place is not None or self.looking_at is not None
        hand.empty()
        self.looking_at = None
        return held

    def story(self) -> Iterator[Entry]:
        """Rivals' turns in this round stay unseen until it ends."""
        self.skip()
        position = self.position
        for step in self.playthrough.steps:
            secret = position.phase is Phase.ACT and step.position.round == position.round
            if not secret or step.seat in (None, self.viewer):
                yield from story.tell(self.book, self.playthrough.names, step)

    def topics(self) -> list[Topic]:
        return guide.topics(self.book)

    def menu(self) -> list[Answer]:
        first, *rest = super().menu()
        offer = partial(offer_print, self.tabletop, self.playthrough.library, self.book.setup.dungeon)
        return [first, Answer("print", _("Print this dungeon"), offer), *rest]

    def last_answers(self, look: str) -> list[Answer]:
        answers = super().last_answers(look)
        if not self.book.options.real_dice:
            return answers
        return [it._replace(label=_("Same cards again")) if it.id == "again" else it for it in answers]

    def key(self, event: pygame.Event) -> None:
        if self._roll_wanted and typed_face(self.book, event):
            self._ask_for_roll().key(event)
        else:
            super().key(event)

    def moment(self, position: Position) -> str:
        return _("Round {n}", n=position.round_in_play) if position.round_in_play else _("Set-up")

    def line_words(self, position: Position, moves: Sequence[Move]) -> list[str]:
        return [line.text for line, _place in deeds(self.book, moves)]

    def show_replay(self, at: int = 0, advice: Advice[Move] | None = None) -> None:
        self.window.push(DungeonReplay(self.tabletop, self.playthrough, at, advice))

    def lesson_slot(self, canvas: Canvas) -> Box:
        sheet, layout = arrange(canvas.box, self.book, self.position).sheet, self.sheet.layout
        return Box(
            sheet.x + layout.left.right + 24, sheet.y + 12, layout.right.x - layout.left.right - 48, 300
        )

    @property
    def showing(self) -> bool:
        return bool(self._tumbling or self._waiting)

    def _go_on(self) -> bool:
        """Do the next thing that needs no click. Returns whether there was one."""
        if self._tumbling:
            return False
        if self._waiting:
            self.sheet.pencilling.skip()
            self.window.push(self._waiting.pop(0))
        elif (due := self._due_viewer(self.viewer)) != self.viewer:
            self._hand_over(due)
        elif self.position.phase in (Phase.MISSIONS, Phase.DEAL):
            self.play(self.playthrough.draw())
        else:
            return self.let_bot_move()
        return True

    def _due_viewer(self, otherwise: int) -> int:
        """The person who should be at the screen."""
        position = self.position
        if position.phase is Phase.ROLL and self.people:
            return self.people[0]
        return (
            position.seat if position.seat in self.people and position.phase is not Phase.OVER else otherwise
        )

    def _hand_over(self, seat: int) -> None:
        def arrive() -> None:
            self.sheet.pencilling.skip()
            self.viewer = seat

        self.put_down()
        name = self.playthrough.names[seat]
        answers = [Answer("undo", _("Undo"), self.undo, "ui-undo")] if self.playthrough.can_undo else []
        answers.append(Answer("ready", _("Ready"), arrive))
        text = _("Pass the mouse to {name}.", name=name)
        self.window.push(Message(self.window, _("{name} is next", name=name), text, answers, "pencil"))

    def _throw(self, fling: Fling | None = None) -> None:
        if self.position.phase is not Phase.ROLL:
            return
        if self._roll_wanted:
            self._ask_for_roll()
            return
        rolls = self.lesson.due[:1] if self.lesson else chance.throws(self.book, self.playthrough.generator())
        if symbol := chance.spoiler(self.book, rolls[0]):
            self._spoiler = symbols_text(self.book, symbol, self.book.rules.roll_again[symbol])
        self.put_down()
        self.play(rolls[-1])
        self.dice.throw(rolls, self._throw_seed(), fling)

    @property
    def _roll_wanted(self) -> bool:
        return self.book.options.real_dice and self.position.phase is Phase.ROLL

    def _ask_for_roll(self) -> RollEntry:
        self.put_down()
        entry = RollEntry(
            self.window, self._entered, partial(why_not, self.book, self.position), self._take_roll
        )
        self.window.push(entry)
        return entry

    def _take_roll(self, roll: Roll) -> None:
        self._entered = Entered(self.book)
        self.play(roll)
        self._lay_dice()
        self._show_roll()

    def _throw_seed(self) -> int:
        return (self.playthrough.seed or 0) * 100 + self.position.round

    def _lay_dice(self) -> None:
        if self.position.roll and self.position.phase is not Phase.ROLL:
            self.dice.lay(self.position.roll, self._throw_seed())
        else:
            self.dice.tray.gather()

    def _show_roll(self) -> None:
        if self._tumbling:
            before, step = self._tumbling
            self._tumbling = None
            self.sheet.animate(before, step.position, step.events, self.viewer)

    def _end_turn(self) -> None:
        moves: list[Move] = [Stop(), End()] if self.turn.offers.walking else [End()]
        if reason := self._why_not_end():
            self.refuse(reason)
        elif warning := prompts.flight_warning(self.book, self.position):
            answers = [
                Answer("back", _("Go back")),
                Answer("flee", _("Flee"), partial(self.play, *moves), "flee"),
            ]
            boss = symbols.boss(self.book.lairs[len(self.position.party.fights)])
            self.window.push(Message(self.window, _("Your party will flee"), warning, answers, boss))
        else:
            self.play(*moves)

    def _why_not_end(self) -> str | None:
        position = self.position
        return why_not(
            self.book, self.engine.apply(position, Stop())[0] if self.turn.offers.walking else position, End()
        )

    def _keep(self) -> None:
        if move := self.choosing.move:
            self.choosing = Choosing()
            self.play(move)
            if not self.position.party.owed:
                self.play(End(), joined=True)
        else:
            self.refuse(self.choosing.prompt())

    def _look_at(self, seat: int) -> None:
        self.put_down()
        self.looking_at = None if seat == self.viewer else seat

    def _click_place(self, place: Place) -> None:
        if self.looking_at is not None:
            self.refuse(_("This is {name}'s sheet", name=self.playthrough.names[self.looking_at]))
        elif self._acting or self.playthrough.turn is None:
            self.turn.click_place(place)
        else:
            self.refuse(_("Wait for your turn"))

    def _click_die(self, die: int) -> None:
        self.looking_at = None
        self.turn.click_die(die)

    def _drop_die(self, die: int, drop: Drop) -> None:
        place = self.sheet.by_spot.get(drop.onto.id) if drop.onto else None
        if place and self.looking_at is None:
            self.turn.use(die, place)
        elif self.turn.hand.die != die:
            self._click_die(die)

    def _final_score(self) -> FinalScore:
        game, result = self.playthrough, self.playthrough.result
        answers = self.last_answers(_("See the sheets"))
        scores = [score(self.book, party) for party in self.position.parties]
        return FinalScore(
            self.window,
            game.help_text,
            game.names,
            scores,
            result.winners if result else (),
            answers,
            Laurels(self.tabletop, game, self.record),
            beaten=self.beaten,
        )

    # What is seen

    def draw(self, canvas: Canvas) -> None:
        table, names = arrange(canvas.box, self.book, self.position), self.playthrough.names
        view = self.engine.view(self._tumbling[0] if self._tumbling else self.position, self.viewer)
        seat = self.viewer if self.looking_at is None else self.looking_at
        party = view.parties[seat]
        side.draw_table(canvas, table, self.sheet, view, seat, names)
        offers = self._lit(canvas) if self._acting and seat == self.viewer else {}
        pointed = self.sheet.by_spot.get(canvas.pointer.over or "")
        chosen = self.turn.hand.place
        self.sheet.light(canvas, table.sheet, [chosen] if chosen else offers, chosen or pointed)
        if pointed in offers and (route := offers[pointed].route):
            self.sheet.show_route(canvas, table.sheet, party, route.party)
        routes = {place: offer.route for place, offer in offers.items()}
        self.sheet.add_spots(canvas, table.sheet, party, view.gems_gone, self._click_place, routes)
        if view.phase is Phase.KEEP and self._acting and seat == self.viewer:
            self.choosing.draw(canvas, table.sheet, self.book, self.sheet.layout, view.deals[-1])
        if table.rivals:
            side.draw_rivals(canvas, table.rivals, self.book, view, names, seat, self._look_at)
        self._draw_dice(canvas, table.tray)
        if (advice := self.hinting.advice) and self._acting and seat == self.viewer:
            draw_advice(canvas, self.sheet, table.sheet, table.advice, self.engine, view, advice)
        self._draw_buttons(canvas, table.buttons)
        self.draw_bar(canvas, prompts.status(self.book, view), self._prompt(), self._side_action())
        self.sheet.pencilling.draw_signs(canvas, table.sheet[:2])
        if (die := self._die_at(canvas.pointer.pressed)) is not None and canvas.pointer.dragging:
            self.dice.draw_dragged(canvas, die)

    @property
    def _acting(self) -> bool:
        return self.playthrough.turn == self.viewer and self.viewer in self.people and not self._tumbling

    def _die_at(self, spot: str | None) -> int | None:
        return next((die for die in range(len(self.book.dice)) if spot == f"die:{die}"), None)

    def _lit(self, canvas: Canvas) -> dict[Place, Offer]:
        """The places for the die in hand, or else for the one under the pointer."""
        pointer, turn = canvas.pointer, self.turn
        dragged = self._die_at(pointer.pressed) if pointer.dragging else None
        candidates = (dragged, turn.hand.die, self._die_at(pointer.over))
        return turn.offers_with(next((die for die in candidates if die in turn.usable_dice()), None))

    def _draw_dice(self, canvas: Canvas, box: Box) -> None:
        position, turn = self.position, self.turn
        if self._roll_wanted:
            draw_waiting(canvas, self.dice.tray, box, self._throw)
        elif position.phase is Phase.ROLL:
            self.dice.draw_waiting(canvas, box, self._throw)
        elif position.phase is Phase.ACT and self._acting:
            lit = turn.usable_dice()
            self.dice.draw_rolled(
                canvas, box, position, lit, turn.spent, turn.hand.die, self._click_die, self._drop_die
            )
        else:
            self.dice.draw_idle(canvas, box, None if self._tumbling else lambda: self.refuse(self._prompt()))

    def _draw_buttons(self, canvas: Canvas, box: Box) -> None:
        main = self.draw_buttons(canvas, box)
        phase = self.position.phase
        if phase is Phase.KEEP and self._acting:
            widgets.button(
                canvas, "keep", main, _("Keep cards"), self._keep, "main", enabled=bool(self.choosing.move)
            )
        elif phase is Phase.ROLL:
            label = _("Enter your roll") if self._roll_wanted else _("Throw the dice")
            widgets.button(canvas, "throw", main, label, self._throw, "main")
        elif phase is not Phase.OVER and not self.playthrough.is_person(self.playthrough.turn):
            widgets.button(
                canvas,
                "wait",
                main,
                _("End turn"),
                lambda: self.refuse(_("Wait for your turn")),
                enabled=False,
            )
        elif phase is Phase.OVER:
            widgets.button(
                canvas, "score", main, _("Final score"), lambda: self.window.push(self._final_score()), "main"
            )
        else:
            label = _("Begin") if phase is Phase.GIFTS else _("End turn")
            widgets.button(
                canvas,
                "end",
                main,
                label,
                self._end_turn,
                "main",
                enabled=self._acting and not self._why_not_end(),
            )

    def _prompt(self) -> str:
        if self._tumbling:
            again = _("{symbols}: the dice are thrown again", symbols=self._spoiler)
            return again if self.dice.tray.showing_void else _("The dice are rolling…")
        if self.looking_at is not None:
            name = self.playthrough.names[self.looking_at]
            if self.position.phase is Phase.ACT:
                return _("{name}'s sheet, as it was when the round began", name=name)
            return _("{name}'s sheet", name=name)
        if self._roll_wanted:
            return _("Throw your own dice, then enter the roll")
        if (seat := self.playthrough.turn) is not None and not self.playthrough.is_person(seat):
            return _("{name} is thinking…", name=self.playthrough.names[seat])
        if self.position.phase in (Phase.KEEP, Phase.DEAL, Phase.MISSIONS):
            text = self.choosing.prompt()
            return (
                text
                if len(self.people) < 2
                else _("{name}: {prompt}", name=self.playthrough.names[self.viewer], prompt=text)
            )
        return prompts.prompt(self.position, self.turn.offers, self.turn.hand)

    def _side_action(self) -> Answer | None:
        if self.looking_at is not None:
            return Answer("mine", _("My sheet"), self.put_down)
        if self._acting and self.turn.hand.die is not None:
            return Answer("stay", _("Pass this die"), self.turn.stay)
        if self._acting and self.turn.offers.walking:
            return Answer("stop", _("Stop here"), partial(self.play, Stop()))
        return None
