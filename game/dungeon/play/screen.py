"""The screen during a game of Paper Dungeons: what is drawn, and where its clicks go."""

from collections.abc import Iterator
from functools import partial

from game.drawing.box import Box
from game.dungeon.coach.turn_in_words import first_step
from game.dungeon.play import prompts
from game.dungeon.play.dice.real_dice import draw_waiting
from game.dungeon.play.hint import draw_hint
from game.dungeon.play.keeping_cards import CardKeeping
from game.dungeon.play.recap.screen import PartyRound, RoundRecap
from game.dungeon.play.selection import Offer, Place
from game.dungeon.play.table import rivals, sheet_and_cards
from game.dungeon.play.table.arrangement import Arrangement, arrange
from game.dungeon.play.turn_order import TurnOrder
from game.dungeon.rules.map import OUTSIDE
from game.dungeon.rules.moves import End, Keep, Move, Stop
from game.dungeon.rules.position import Phase, Position
from game.ui.canvas import Canvas, Drop
from game.ui.widgets import decorations
from game.ui.widgets.dialog import Answer
from game.words import _


class DungeonPlayScreen(TurnOrder):
    _pointed_tab: int | None = None
    _rehearsed = 0  # the last round whose playback was painted ahead
    _painting: Iterator[None] = iter(())

    def update(self, seconds: float) -> bool:
        changed = super().update(seconds)
        if self._pointed_tab is not None or not (changed or self.dice.tray.moving):
            next(self._painting, None)
        if not changed and self._acting and not self.book.solo and self._rehearsed != self.position.round:
            # While the player thinks, so that the playback follows the round's last click at once.
            self._painting = self._empty_playback().paint_ahead(self.window.canvas)
            self._rehearsed = self.position.round
        return changed

    def _empty_playback(self) -> RoundRecap:
        outings = [PartyRound(member, OUTSIDE, (), ()) for member in self.members]
        return RoundRecap(self.window, self.book, self.position, outings)

    def draw(self, canvas: Canvas) -> None:
        advice = self.progress.hints.advice if self._acting and self.looking_at is None else None
        places, names = arrange(canvas.box, self.book, self.shown, bool(advice)), self.playthrough.names
        view = self.engine.view(self.shown, self.viewer)
        seat = self.viewer if self.looking_at is None else self.looking_at
        party = view.parties[seat]
        sheet_and_cards.draw_sheet_and_cards(canvas, places, self.sheet, view, seat, names)
        offers = self._lit(canvas) if self._acting and seat == self.viewer else {}
        pointed = self.sheet.by_spot.get(canvas.pointer.over or "")
        chosen = self.turn.hand.place
        self.sheet.light(canvas, places.sheet, [chosen] if chosen else offers, chosen or pointed)
        rivals.draw_pawns(canvas, places.sheet, self.sheet.layout, view, seat)
        if pointed in offers and (route := offers[pointed].route):
            self.sheet.show_route(canvas, places.sheet, party, route.party)
        routes = {place: offer.route for place, offer in offers.items()}
        self.sheet.add_spots(canvas, places.sheet, view, seat, names, self._click_place, routes)
        if view.phase is Phase.KEEP and self._acting and seat == self.viewer:
            self.choosing.draw(canvas, places.sheet, self.sheet, view.deals[-1])
        if places.rivals:
            rivals.draw_tabs(canvas, places.rivals, self.book, view, self.members, seat, self._look_at)
            self._paint_ahead(canvas, places, view)
        self._draw_dice(canvas, places.tray)
        if advice:
            spent, play = self.turn.spent, partial(self._play_step, first_step(advice.moves))
            draw_hint(canvas, places, self.sheet, self.dice, spent, self.engine, view, advice, play)
        self._draw_buttons(canvas, places.buttons)
        self.draw_bar(canvas, prompts.status(self.book, view), self._prompt(), self._side_action())
        self.sheet.pencilling.draw_signs(canvas, places.sheet[:2])
        if (die := self._die_at(canvas.pointer.pressed)) is not None and canvas.pointer.dragging:
            self.dice.draw_dragged(canvas, die)

    def _paint_ahead(self, canvas: Canvas, places: Arrangement, view: Position) -> None:
        """When the pointer comes to a party's tab, begin to get its sheet ready for the click."""
        seat = next((it for it in range(self.book.seats) if canvas.pointer.over == f"seat:{it}"), None)
        if seat is not None and seat != self._pointed_tab:
            self._painting = sheet_and_cards.paint_ahead(
                canvas, places, self.sheet, view, seat, self.playthrough.names
            )
            next(self._painting)
        self._pointed_tab = seat

    def lesson_slot(self, canvas: Canvas) -> Box:
        sheet, layout = arrange(canvas.box, self.book, self.position).sheet, self.sheet.layout
        between_margins = sheet.cut_left(layout.right.x)[0].cut_left(layout.left.right)[1]
        return between_margins.inset(24, 12).cut_top(236)[0]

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
        if self._withheld:
            self.dice.draw_idle(canvas, box)
        elif self.rolling.wanted:
            draw_waiting(canvas, self.dice.tray, box, self.rolling.throw)
        elif position.phase is Phase.ROLL:
            self.dice.draw_waiting(canvas, box, self.rolling.throw)
        elif position.phase is Phase.ACT and self._acting:
            lit = turn.usable_dice()
            self.dice.draw_rolled(
                canvas, box, position, lit, turn.spent, turn.hand.die, self._click_die, self._drop_die
            )
        else:
            click = None if self.rolling.tumbling else lambda: self.refuse(self._prompt())
            self.dice.draw_idle(canvas, box, click)

    def _draw_buttons(self, canvas: Canvas, box: Box) -> None:
        main = self.draw_buttons(canvas, box)
        phase = self.position.phase
        if self._withheld:
            decorations.button(
                canvas, "wait", main, prompts.ending(self.shown.phase), self.skip, enabled=False
            )
        elif phase is Phase.KEEP and self._acting:
            ready = bool(self.choosing.move)
            decorations.button(canvas, "keep", main, _("Keep cards"), self._keep, "main", enabled=ready)
        elif phase is Phase.ROLL:
            label = _("Enter your roll") if self.rolling.wanted else _("Throw the dice")
            decorations.button(canvas, "throw", main, label, self.rolling.throw, "main")
        elif phase is not Phase.OVER and not self.playthrough.is_person(self.playthrough.turn):
            wait = partial(self.refuse, _("Wait for your turn"))
            decorations.button(canvas, "wait", main, prompts.ending(phase), wait, enabled=False)
        elif phase is Phase.OVER:
            decorations.button(
                canvas, "score", main, _("Final score"), lambda: self.window.push(self.final_score()), "main"
            )
        else:
            ready = self._acting and not self.turn.offers.why_not_end()
            decorations.button(
                canvas, "end", main, prompts.ending(phase), self.turn.end, "main", enabled=ready
            )

    def _prompt(self) -> str:
        if self.rolling.tumbling:
            return self.rolling.prompt()
        if self._withheld:
            return _("End of round {n}", n=self.shown.round)
        if self.looking_at is not None:
            name = self.playthrough.names[self.looking_at]
            if self.position.phase is Phase.ACT:
                return _("{name}'s sheet, as it was when the round began", name=name)
            return _("{name}'s sheet", name=name)
        if self.rolling.wanted:
            return _("Throw your own dice, then enter the roll")
        if (seat := self.playthrough.turn) is not None and not self.playthrough.is_person(seat):
            return _("{name} is thinking…", name=self.playthrough.names[seat])
        if self.position.phase in (Phase.KEEP, Phase.DEAL, Phase.MISSIONS):
            name, text = self.playthrough.names[self.viewer], self.choosing.prompt()
            return text if len(self.people) < 2 else _("{name}: {prompt}", name=name, prompt=text)
        return prompts.prompt(self.position, self.turn.offers, self.turn.hand)

    def _side_action(self) -> Answer | None:
        if self.looking_at is not None:
            return Answer("mine", _("My sheet"), self.put_down)
        if self._acting and self.turn.hand.die is not None:
            return Answer("stay", _("Pass this die"), self.turn.stay)
        if self._acting and self.turn.offers.walking:
            return Answer("stop", _("Stop here"), partial(self.play, Stop()))
        if self.rolling.correctable is not None:
            return Answer("correct", _("Correct the roll"), self.rolling.correct)
        return None

    def _keep(self) -> None:
        if move := self.choosing.move:
            self._keep_cards(move)
        else:
            self.refuse(self.choosing.prompt())

    def _keep_cards(self, move: Keep) -> None:
        self.choosing = CardKeeping()
        self.play(move)
        if not self.position.party.owed:
            self.play(End(), joined=True)

    def _play_step(self, moves: list[Move]) -> None:
        self.put_down()
        self.turn.hand.onward.clear()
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
        place = self.sheet.by_spot.get(drop.onto.id) if drop.onto else None
        if place and self.looking_at is None:
            self.turn.use(die, place)
        elif self.turn.hand.die != die:
            self._click_die(die)

    @property
    def _acting(self) -> bool:
        return (
            self.playthrough.turn == self.viewer
            and self.viewer in self.people
            and self.shown is self.position
        )
