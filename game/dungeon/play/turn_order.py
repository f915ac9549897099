"""Decides who sits at the screen, and in what order moves, recaps and hand-overs are shown."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path

import pygame

from game.drawing.box import Box
from game.drawing.guide_topics import Topic
from game.drawing.theme import TIGHT
from game.dungeon.generator.started_from_code import dice_known
from game.dungeon.guide.topics import topics
from game.dungeon.play import log_text, prompts
from game.dungeon.play.between_rounds import dialogs_after_round
from game.dungeon.play.card_choice import CardKeeping
from game.dungeon.play.dice.real_dice import typed_face
from game.dungeon.play.dice.rolling import Rolling
from game.dungeon.play.fight.screen import BossFight
from game.dungeon.play.hand_over import HandBack, HandOver
from game.dungeon.play.log_text import DungeonStep
from game.dungeon.play.recap.screen import RoundRecap
from game.dungeon.play.result.awards import Awards
from game.dungeon.play.result.screen import FinalScore
from game.dungeon.play.table.players import seated_players
from game.dungeon.play.table.table import Table, areas
from game.dungeon.play.turn_clicks import TurnClicks
from game.dungeon.rules.engine import DungeonEngine
from game.dungeon.rules.events import Event
from game.dungeon.rules.moves import End, Move, Roll
from game.dungeon.rules.position import Phase, Position
from game.dungeon.setup.print_dialog import PrintOffer
from game.playthrough.playthrough import Playthrough
from game.scenes.app import App
from game.scenes.daily.navigation import with_daily
from game.scenes.daily.stars import DailyStars
from game.scenes.play.dice_throw import advance
from game.scenes.play.log_drawer import Entry
from game.scenes.play.screen import PlayScreen
from game.ui.canvas import Canvas
from game.ui.dialogs.dialog import Answer, Dialog, Message
from game.ui.widgets.controls import Button
from game.words import _


class TurnOrder(PlayScreen[Position, Move, Event]):
    def __init__(
        self, app: App, playthrough: Playthrough[Position, Move, Event], source: Path | None
    ) -> None:
        if not source and dice_known(app.files.finished.games, playthrough):
            playthrough.helped.add("retry")
        super().__init__(app, playthrough, source)
        assert isinstance(playthrough.engine, DungeonEngine)
        self.engine, self.book = playthrough.engine, playthrough.engine.book
        self.members, self.daily = seated_players(playthrough), DailyStars.of(app, playthrough)
        self.table = Table(self.window.canvas.box, self.book, self.members, playthrough)
        self.dice, self.turn, self.keeping = self.table.dice, TurnClicks(self, self.engine), CardKeeping()
        self.people = [seat for seat in range(self.book.seats) if playthrough.is_person(seat)]
        # The viewer is the person at the screen. A hand-over hides the table whenever that changes.
        self.viewer = self._due_viewer(self._next_person())
        self.looking_at: int | None = None  # a rival whose sheet is shown instead
        self.rolling = Rolling(self, self.dice, self._animate)
        self._dialogs: list[Dialog] = []
        self._throw_asked = False  # The dice are then thrown as soon as the bots have placed their rewards.
        # Moves that are played but not yet on the table, each with the position before it.
        self._unshown: list[tuple[Position, DungeonStep]] = []
        self.rolling.lay()
        if playthrough.result:
            self._dialogs.append(self.final_score())
        elif source and len(self.people) > 1:  # Any of them may have opened the save.
            self.window.queue(self._hand_over_dialog(self.viewer))

    @property
    def shown(self) -> Position:
        """The position on the table. It lags behind until the dice have landed and the dialogs are seen."""
        if self._unshown:
            return self._unshown[0][0]
        return self.rolling.tumbling[0] if self.rolling.tumbling else self.position

    def update(self, seconds: float) -> bool:
        changed = (
            super().update(seconds)
            | self.table.sheet.pencilling.update(seconds)
            | advance(self.dice.tray, seconds)
            | bool(self.daily and self.daily.update())
        )
        if not self.dice.tray.moving:
            self.rolling.land()
        return self._advance() or changed

    def skip(self) -> None:
        self.table.sheet.pencilling.skip()
        if self.rolling.tumbling:
            self.dice.skip(self.window.canvas)
            self.rolling.land()

    def played(self, before: Position, steps: Sequence[DungeonStep]) -> None:
        for step in steps:
            if isinstance(step.move, Roll | End):
                self.turn.selection.new_round()
            if before.phase is Phase.ACT and step.position.phase is not Phase.ACT:
                self._end_round(step)
            if step.position.phase is Phase.OVER:
                self._dialogs.append(self.final_score())
            if isinstance(step.move, Roll):
                self.rolling.tumbling, self._throw_asked = (before, step), False
            elif self._dialogs or self._unshown:
                self._unshown.append((before, step))
            else:
                self._animate(before, step)
            before = step.position
        if self.position.phase is Phase.ROLL:
            self.dice.tray.gather()
        if not self.rolling.tumbling:
            self._show_dialogs()

    def _show_dialogs(self) -> None:
        """Open all the dialogs at once, so that the table does not flash up between them."""
        if self._dialogs:
            self.table.sheet.pencilling.skip()
        while self._dialogs:
            self.window.queue(self._dialogs.pop(0))

    def _end_round(self, last: DungeonStep) -> None:
        """Line up the recap and any fight. The last of them throws the dice and stands in for a hand-over."""
        position, every_round = last.position, self.app.preferences.settings.recap == "always"
        dialogs = dialogs_after_round(
            self.window, self.book, self.members, self.viewer, self.playthrough, last, every_round
        )
        for dialog in dialogs:
            dialog.main_place = self.end_turn_place
        self._dialogs += dialogs
        if not (dialogs and self.people):
            return
        if self.throw_follows(position):
            dialogs[-1].answers = self._throwing_answers("continue", None)
        if self.playthrough.can_undo and not (self.playthrough.result or self.progress.lesson):
            for dialog in dialogs:  # They stay open if the turn is kept, and `jumped` closes them if not.
                dialog.answers = [Answer("undo", _("Undo"), self.undo, "ui-undo", False), *dialog.answers]
        rewarded = [seat for seat in self.people if position.parties[seat].owed]
        if len(self.people) > 1 and (rewarded or position.round < self.book.rounds):
            self.viewer = (rewarded or self.people)[0]  # Once a round is over, no sheet is secret.
            dialogs[-1].next_player = self.members[self.viewer]
            dialogs[-1].prepare = partial(self._prepare_sheet, self.viewer)

    def throw_follows(self, position: Position) -> bool:
        """Return whether no person has anything left to decide before the next roll.

        A lesson asks for each throw on a card of its own.
        """
        waiting = any(position.parties[seat].owed for seat in self.people)
        return position.round < self.book.rounds and not (waiting or self.progress.lesson)

    def ask_for_throw(self) -> None:
        self._throw_asked = True

    def _throwing_answers(self, id: str, to_table: Callable[[], None] | None) -> list[Answer]:
        """Return the way to the table, where the dice can be thrown by hand, and the answer that throws."""
        throw = Answer(id, prompts.throw_label(self.book), self.ask_for_throw)
        return [Answer("table", _("To the table"), to_table), throw]

    def end_turn_place(self, canvas: Canvas) -> Box:
        """Return the box of End turn. It is measured, as the table may not have been drawn at this size."""
        side, helps = areas(canvas.box).side, self.help_buttons().width(canvas)
        width, height = Button("end", prompts.end_label(Phase.ACT), self.skip).size(canvas, side.w)
        beside = side.w - TIGHT
        width = max(width, beside - helps.wanted) if width + helps.least <= beside else side.w
        return side.cut_bottom(height)[0].cut_right(width)[0]

    def text_changed(self) -> None:
        super().text_changed()
        self.skip()

    def jumped(self) -> None:
        self.skip()
        self.put_down()
        self.turn.selection.rest_of_walk.clear()
        self._dialogs.clear()
        while isinstance(self.window.scene, RoundRecap | BossFight):
            self.window.pop()
        self._unshown.clear()
        self._throw_asked = False
        self.rolling.lay()

    def undo(self, back: Callable[[], None] | None = None) -> None:
        """Undo, after any warning. `back` is called if the players decline to undo another person's turn."""
        if self.rolling.correctable is not None:
            self.rolling.correct()
        elif self._undo_uses_secrets():  # The round is over, so its sheets need no banner to hide them.
            text = _("You have seen your rivals' moves. If you undo now, the game is marked as a second try.")
            anyway = partial(self.take_back, partial(self.progress.undo, second_try=True))
            keep = Answer("back", _("Keep the turn"))
            answers = [Answer("anyway", _("Undo anyway"), anyway, "ui-undo"), keep]
            self.window.push(Message(self.window, _("Undo your turn?"), text, answers, "ui-undo"))
        elif (mover := self._last_mover) is None or mover == self.viewer:
            super().undo()
        else:
            self.window.push(HandBack(self.window, self.members[mover], partial(self._undo_for, mover), back))

    def _undo_for(self, seat: int) -> None:
        self.viewer = seat
        super().undo()

    @property
    def _last_mover(self) -> int | None:
        """The person whose moves an undo would take back."""
        return next((step.seat for step in self.playthrough.undoable), None)

    def _undo_uses_secrets(self) -> bool:
        """Return whether an undo would let a player choose again, knowing what the rivals did."""
        game = self.playthrough
        then = game.position_after(len(game.steps) - len(game.undoable))
        return not self.book.solo and then.phase is Phase.ACT and self.position.phase is not Phase.ACT

    def put_down(self) -> bool:
        selection = self.turn.selection
        held = selection.die is not None or selection.place is not None or self.looking_at is not None
        selection.clear()
        self.looking_at = None
        return held

    def story(self) -> Iterator[Entry]:
        """Return the log's entries. Rivals' turns in this round stay unseen until it ends."""
        hides = partial(self.engine.hides, self.position)
        seen = (it for it in self.playthrough.steps if not hides(it.seat, it.position, self.viewer))
        return log_text.log_entries(self.book, self.members, seen)

    def topics(self) -> list[Topic]:
        return topics(self.book)

    def menu(self) -> list[Answer]:
        first, *rest = super().menu()
        return [first, Answer("print", _("Print this dungeon"), self._offer_print), *rest]

    def _offer_print(self) -> None:
        setup, library = self.book.setup, self.playthrough.library
        self.window.push(
            PrintOffer(self.app, library, setup.dungeon, setup.options, setup.twist, len(setup.players))
        )

    def last_answers(self, look: str) -> list[Answer]:
        answers = [Answer("title", _("Title screen"), self.app.show_title), *super().last_answers(look)]
        if not self.book.options.real_dice:
            return answers
        return [it._replace(label=_("Same cards again")) if it.id == "again" else it for it in answers]

    def key(self, event: pygame.Event) -> None:
        if self.rolling.wanted and typed_face(self.book, event):
            self.rolling.ask().key(event)
        else:
            super().key(event)

    @property
    def showing(self) -> bool:
        return bool(self.rolling.tumbling or self._dialogs or self._unshown)

    def _advance(self) -> bool:
        """Do the next thing that needs no click, and return whether there was one."""
        if self.rolling.tumbling:
            return False
        if self._dialogs:
            self._show_dialogs()
        elif self._unshown and not self._bot_to_move:
            unshown, self._unshown = self._unshown, []
            for before, step in unshown:
                self._animate(before, step)
        elif (due := self._due_viewer(self.viewer)) != self.viewer:
            self._hand_over(due)
        elif self.position.phase in (Phase.MISSIONS, Phase.DEAL):
            self.play(self.playthrough.draw())
        elif self._throw_asked and self.position.phase is Phase.ROLL:
            self._throw_asked = False
            self.rolling.throw()
        else:
            return self.let_bot_move()
        return True

    @property
    def _bot_to_move(self) -> bool:
        return self.playthrough.turn is not None and self.playthrough.turn not in self.people

    def _due_viewer(self, otherwise: int) -> int:
        """Return the person who should be at the screen."""
        position = self.position
        if position.phase is Phase.ROLL and self.people:
            return self.people[0]
        to_play = position.seat in self.people and position.phase is not Phase.OVER
        return position.seat if to_play else otherwise

    def _next_person(self) -> int:
        """Return the first person who has yet to end a turn in this round, or else the last who did."""
        waiting = (seat for seat in self.people if seat >= self.position.seat)
        return next(waiting, max(self.people, default=0))

    def _hand_over(self, seat: int) -> None:
        self.put_down()
        self.viewer = seat
        self.window.push(self._hand_over_dialog(seat))

    def _hand_over_dialog(self, seat: int) -> HandOver:
        answers = [Answer("ready", _("Ready"), self.table.sheet.pencilling.skip)]
        if self.position.phase is Phase.ROLL:
            answers = self._throwing_answers("ready", self.table.sheet.pencilling.skip)
        if self._last_mover not in (None, seat):
            undo = partial(self.undo, partial(self._hand_over, seat))
            answers.insert(0, Answer("undo", _("Undo"), undo, "ui-undo"))
        dialog = HandOver(self.window, self.members[seat], answers)
        dialog.main_place, dialog.prepare = self.end_turn_place, partial(self._prepare_sheet, seat)
        return dialog

    def _prepare_sheet(self, seat: int, canvas: Canvas) -> None:
        self.table.prepare(canvas, self.engine.view(self.shown, seat), seat)

    def _animate(self, before: Position, step: DungeonStep) -> None:
        self.table.sheet.animate(before, step.position, step.events, self.viewer)

    def final_score(self) -> FinalScore:
        game, answers = self.playthrough, self.last_answers(_("See the sheets"))
        answers = with_daily(self.app, game, answers)
        awards, beaten = Awards(self.app, game, self.progress.autosave.name, self.daily), self.progress.beaten
        return FinalScore(
            self.window, game.help_text, self.book, self.position, self.members, answers, awards, beaten
        )
