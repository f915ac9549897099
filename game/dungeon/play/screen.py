"""Draws a game of Paper Dungeons, and passes its clicks on."""

from functools import partial

from game.drawing.box import Box
from game.drawing.theme import GAP, TIGHT
from game.dungeon.play import prompts
from game.dungeon.play.card_choice import CardKeeping
from game.dungeon.play.hall_backdrop import HallScene
from game.dungeon.play.hint import Hint
from game.dungeon.play.recap.party_rounds import PartyRound
from game.dungeon.play.recap.screen import RoundRecap, gem_rule
from game.dungeon.play.selection import Offer, Place
from game.dungeon.play.table import rivals
from game.dungeon.play.table.table import areas
from game.dungeon.play.turn_in_words import first_step
from game.dungeon.play.turn_order import TurnOrder
from game.dungeon.rules.moves import End, Keep, Move, Stop
from game.dungeon.rules.position import Phase, Position
from game.dungeon.rules.score import score
from game.ui.canvas import Canvas, Drop
from game.ui.dialogs.dialog import Answer
from game.ui.grids import first_that_fits
from game.ui.layout import Item, column, grow, row
from game.ui.text.typesetting import enlarged, enlargement
from game.ui.widgets.controls import Button
from game.words import _

_LESSON_HEIGHT = 236  # This covers only the top three rows of the map, which the lesson leaves alone.


class DungeonPlayScreen(TurnOrder):
    def draw(self, canvas: Canvas) -> None:
        view, table = self.engine.view(self.shown, self.viewer), self.table
        seat = self.viewer if self.looking_at is None else self.looking_at
        may_act = self._acting and seat == self.viewer
        hint = hint_card = None
        if may_act and (advice := self.progress.hints.advice):
            hint = Hint(self.engine, view, advice)
            hint_card = hint.card(table.hint_scroll, partial(self._play_step, first_step(advice.moves)))
        helps, main = self.help_buttons(), self._main_button()
        buttons = first_that_fits(row(helps, grow(main), gap=TIGHT), column(helps, main, gap=TIGHT))
        table.draw(canvas, view, seat, self._look_at, hint_card, buttons)
        self._draw_offers(canvas, view, seat, self._offers(canvas) if may_act else {})
        if self.daily:
            place = table.sheet.layout.daily_stars.moved(*areas(canvas.box).sheet[:2])
            self.daily.draw_beside_total(canvas, place, score(self.book, view.parties[seat]).total)
        if view.phase is Phase.KEEP and may_act:
            self.keeping.draw(canvas, areas(canvas.box).sheet, table.sheet, view.deals[-1])
        self._draw_dice(canvas, table.tray_box)
        if hint:
            hint.draw_marks(canvas, table, self.turn.spent)
        self.draw_bar(canvas, prompts.status(self.book, view), self._prompt(), self._side_action())
        table.draw_flying(canvas, view)
        if (die := self._die_at(canvas.pointer.pressed)) is not None and canvas.pointer.dragging:
            self.dice.draw_dragged(canvas, die)
        self._prepare_next(canvas, view)
        offered = self.position.phase is Phase.ROLL and not (self._unshown or self.rolling.wanted)
        self.rolling.draw_over_table(canvas, offered)

    def _draw_offers(self, canvas: Canvas, view: Position, seat: int, offers: dict[Place, Offer]) -> None:
        """Light the places that can be clicked, and add the sheet's spots."""
        sheet, box = self.table.sheet, areas(canvas.box).sheet
        pointed, chosen = sheet.by_spot.get(canvas.pointer.over or ""), self.turn.selection.place
        sheet.light(canvas, box, [chosen] if chosen else offers, chosen or pointed)
        rivals.draw_pawns(canvas, box, sheet.layout, view, seat)  # They stand above the lights.
        if pointed in offers and (route := offers[pointed].route):
            sheet.show_route(canvas, box, view.parties[seat], route.party)
        routes = {place: offer.route for place, offer in offers.items()}
        sheet.add_spots(canvas, box, view, seat, self.playthrough.names, self._click_place, routes)

    def _prepare_next(self, canvas: Canvas, view: Position) -> None:
        """Paint ahead the sheet whose tab is pointed at, and the screen that follows this turn."""
        for seat in range(self.book.seats):
            if canvas.pointer.over == f"seat:{seat}":
                self.table.prepare(canvas, view, seat)

        if self._acting and not self.book.solo:
            # Pointing at End turn asks again, in case other paintings have pushed these out.
            version = view.round, self.viewer, canvas.pointer.over == "end"
            self._likely_after_turn(view).paint_ahead(canvas, version)

    def _likely_after_turn(self, view: Position) -> HallScene:
        """Return the next person's hand-over, or else a recap that is laid out like this round's."""
        if later := [seat for seat in self.people if seat > self.viewer]:
            return self._hand_over_dialog(later[0])
        recap = RoundRecap(self.window, self.book, view, [PartyRound(it) for it in self.members])
        recap.main_place = self.end_turn_place
        if any(
            now.gems_taken != was.gems_taken
            for now, was in zip(self.position.parties, view.opening, strict=False)
        ):
            recap.rule = gem_rule()
        if len(self.people) > 1 and all(it.season.last_round != view.round for it in self.book.lairs):
            recap.next_player = self.members[self.people[0]]
        return recap

    def lesson_slot(self, canvas: Canvas) -> Box:
        sheet, layout = areas(canvas.box).sheet, self.table.sheet.layout
        between_margins = sheet.cut_left(layout.right.x)[0].cut_left(layout.left.right)[1]
        slot = between_margins.inset(24 if enlargement() == 1 else GAP, 12)
        # With large text the card reaches further down the map, but not over what the step points at.
        step = self.progress.lesson.step if self.progress.lesson else None
        subjects = (
            canvas.extent(id) for id in ((*step.show, *step.click) if step else ()) if canvas.spot(id)
        )
        clear = [box.y - GAP - slot.y for box in subjects if slot.contains(box.centre)]
        return slot.cut_top(max(_LESSON_HEIGHT, min([enlarged(_LESSON_HEIGHT), *clear])))[0]

    def _die_at(self, spot: str | None) -> int | None:
        return next((die for die in range(len(self.book.dice)) if spot == f"die:{die}"), None)

    def _offers(self, canvas: Canvas) -> dict[Place, Offer]:
        """Return the places for the selected die, or else for the one under the pointer."""
        pointer, turn = canvas.pointer, self.turn
        dragged = self._die_at(pointer.pressed) if pointer.dragging else None
        candidates = (dragged, turn.selection.die, self._die_at(pointer.over))
        return turn.offers_with(next((die for die in candidates if die in turn.usable_dice()), None))

    def _draw_dice(self, canvas: Canvas, box: Box) -> None:
        position, turn = self.position, self.turn
        if self._unshown:
            self.dice.draw_idle(canvas, box)
        elif self.rolling.wanted:
            self.dice.draw_asking(canvas, box, self.rolling.throw)
        elif position.phase is Phase.ROLL:
            self.dice.draw_waiting(canvas, box, self.rolling.throw)
        elif position.phase is Phase.ACT and self._acting:
            lit = turn.usable_dice()
            self.dice.draw_rolled(
                canvas, box, position, lit, turn.spent, turn.selection.die, self._click_die, self._drop_die
            )
        else:
            click = None if self.rolling.tumbling else lambda: self.refuse(self._prompt())
            self.dice.draw_idle(canvas, box, click)

    def _main_button(self) -> Item:
        phase = self.position.phase
        if self._unshown or self.rolling.tumbling:
            return Button("wait", prompts.end_label(self.shown.phase), self.skip, enabled=False)
        if phase is Phase.KEEP and self._acting:
            return Button("keep", _("Keep cards"), self._keep, "main", enabled=bool(self.keeping.move))
        if phase is Phase.ROLL:
            return Button("throw", prompts.throw_label(self.book), self.rolling.throw, "main")
        if self._reward_placed:
            return Button("end", prompts.throw_label(self.book), self._end_and_throw, "main")
        if phase is Phase.OVER:
            return Button("score", _("Final score"), lambda: self.window.push(self.final_score()), "main")
        if not self.playthrough.is_person(self.playthrough.turn):
            wait = partial(self.refuse, _("Wait for your turn"))
            return Button("wait", prompts.end_label(phase), wait, enabled=False)
        ready = self._acting and not self.turn.offers.why_not_end()
        if ready and prompts.flight_warning(self.book, self.position):
            return Button("end", _("Flee"), self.turn.end, "main", icon="flee")
        return Button("end", prompts.end_label(phase), self.turn.end, "main", enabled=ready)

    def _prompt(self) -> str:
        if self.rolling.tumbling:
            return self.rolling.prompt()
        if self._unshown:
            return _("End of round {n}", n=self.shown.round)
        if self.looking_at is not None:
            name = self.playthrough.names[self.looking_at]
            if self.position.phase is Phase.ACT:
                return _("{name}'s sheet, as it was when the round began", name=name)
            return _("{name}'s sheet", name=name)
        if self.position.phase is Phase.ROLL:
            return self.rolling.prompt()
        if (seat := self.playthrough.turn) is not None and not self.playthrough.is_person(seat):
            return _("{name} is thinking…", name=self.playthrough.names[seat])
        if self.position.phase in (Phase.KEEP, Phase.DEAL, Phase.MISSIONS):
            name, text = self.playthrough.names[self.viewer], self.keeping.prompt()
            return text if len(self.people) < 2 else _("{name}: {prompt}", name=name, prompt=text)
        done = not (self.turn.offers.why_not_end() or self.turn.offers.walking)
        if done and (warning := prompts.flight_warning(self.book, self.position)):
            return warning
        return prompts.prompt(self.position, self.turn.offers, self.turn.selection)

    def _side_action(self) -> Answer | None:
        if self.looking_at is not None:
            return Answer("mine", _("My sheet"), self.put_down)
        if self._acting and self.turn.selection.die is not None:
            return Answer("stay", _("Pass this die"), self.turn.pass_die)
        if self._acting and self.turn.offers.walking:
            return Answer("stop", _("Stop here"), partial(self.play, Stop()))
        if self._reward_placed and not self.book.options.real_dice:
            return Answer("by-hand", _("Throw by hand"), self.turn.end)
        if self.rolling.correctable is not None:
            return Answer("correct", _("Correct the roll"), self.rolling.correct)
        return None

    @property
    def _reward_placed(self) -> bool:
        """Whether the viewer has placed a boss's reward, and has only the next roll left to throw."""
        last = self.position.phase is Phase.REWARD and self.throw_follows(self.position)
        return last and self._acting and self.viewer == self.people[0]

    def _end_and_throw(self) -> None:
        if self.play(End()):
            self.ask_for_throw()

    def _keep(self) -> None:
        if move := self.keeping.move:
            self._keep_cards(move)
        else:
            self.refuse(self.keeping.prompt())

    def _keep_cards(self, move: Keep) -> None:
        self.keeping = CardKeeping()
        self.play(move)
        if not self.position.party.owed:
            self.play(End(), joined=True)

    def _play_step(self, moves: list[Move]) -> None:
        self.put_down()
        self.turn.selection.rest_of_walk.clear()
        if not moves:
            self.turn.end()
        elif isinstance(moves[0], Keep):
            self._keep_cards(moves[0])
        else:
            self.play(*moves)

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
        place = self.table.sheet.by_spot.get(drop.onto.id) if drop.onto else None
        if place and self.looking_at is None:
            self.turn.use(die, place)
        elif self.turn.selection.die != die:
            self._click_die(die)

    @property
    def _acting(self) -> bool:
        return (
            self.playthrough.turn == self.viewer
            and self.viewer in self.people
            and self.shown is self.position
        )
