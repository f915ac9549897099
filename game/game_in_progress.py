"""Saves a game as it is played, and handles its undo, bots' turns and hints. It needs no screen."""

from collections.abc import Callable
from itertools import count
from pathlib import Path
from typing import Generic, NamedTuple

from game.bots.bot_turns import next_moves
from game.bots.characters import in_character
from game.bots.own_bot_process import OwnBotProcess, OwnBots
from game.bots.worker import BotWorker, Question
from game.coach import review, reviewing
from game.coach.background_grading import Grader
from game.coach.hints import Hints
from game.packs.problems import Problem
from game.playthrough.lessons import Lesson
from game.playthrough.playthrough import EventT, Playthrough, Step
from game.rules.players import OWN_BOT, Player, blank_name
from game.rules.protocol import IllegalMove, MoveT, PositionT
from game.storage.player_files import PlayerFiles
from game.storage.save_listing import LESSON, is_own
from game.storage.saved_games import Autosave
from game.storage.statistics.summary import summarise
from game.words import _


class OpenSeat(NamedTuple):
    """The seat of a programmer's bot that cannot play. It has no fault if its code was never named."""

    seat: int
    fault: Problem | None = None
    wait_longer: Callable[[], None] | None = None  # if the bot is still thinking


class GameInProgress(Generic[PositionT, MoveT, EventT]):
    """Every change is saved before it is shown. What cannot be done raises IllegalMove, which says why."""

    def __init__(
        self,
        game: Playthrough[PositionT, MoveT, EventT],
        files: PlayerFiles,
        worker: BotWorker,
        source: Path | None,
        own_bots: OwnBots | None = None,
    ) -> None:
        self.game, self._files, self._worker = game, files, worker
        self._own_bots = own_bots or OwnBots()
        self.autosave = files.games.autosave(game, source)
        self.hints: Hints[MoveT] = Hints(game, worker)
        self.grader = Grader(game, worker)
        self.lesson: Lesson | None = None
        self.trial: review.Decision | None = None  # a past decision that is being tried again, unsaved
        self._question: tuple[PositionT, Question[list[str]] | OwnBotProcess] | None = None

    @property
    def beaten(self) -> bool:
        """Whether people played, and none of them won."""
        people, result = set(filter(self.game.is_person, range(len(self.game.names)))), self.game.result
        return bool(result and people and people.isdisjoint(result.winners))

    def play(
        self, *moves: MoveT, joined: bool = False, ordered: bool = False
    ) -> list[Step[PositionT, MoveT, EventT]]:
        if self.lesson and not self.lesson.allows(moves):
            raise IllegalMove(self.lesson.reminder)
        steps = self.game.play(*moves, joined=joined, ordered=ordered)
        self.hints.follow(moves)
        self.save()
        return steps

    def ends_decision(self, moves: tuple[MoveT, ...], joined: bool) -> bool:
        """Whether these moves would make a person's choice final."""
        game, turn_end = self.game, self.game.kind.turn_end
        if self.lesson or not game.is_person(game.turn):
            return False
        if turn_end is None:
            return not joined
        return turn_end in moves and (len(moves) > 1 or review.decision_start(game) < len(game.steps))

    def weigh(self, moves: tuple[MoveT, ...]) -> Question[review.Decision]:
        """Ask the coach about the decision that these moves would end. None of them is made."""
        position = self.game.position
        for move in moves:
            position = self.game.engine.apply(position, move)[0]
        if not self.trial and "tutor" not in self.game.helped:  # It helps even when it has no objection.
            self.game.helped.add("tutor")
            self.save()
        least = self.game.kind.coaching().slight if self.trial else review.costly(self.game.kind)
        return self._worker.ask(self.game, reviewing.weigh, list(map(str, moves)), least)

    def take_back(self, start: int) -> None:
        """Undo the decision under way, which began after so many moves."""
        while len(self.game.steps) > start and self.game.can_undo:
            self.undo()

    def undo(self, second_try: bool = False) -> None:
        if self.lesson:
            raise IllegalMove(self.lesson.reminder)
        if not self.game.can_undo:
            raise IllegalMove(_("Nothing to undo: new dice, new cards and other people's moves are final"))
        if second_try:
            self.game.helped.add("retry")
        self.game.undo()
        self.hints.clear()
        self.save()

    def redo(self) -> None:
        if not self.game.can_redo:
            raise IllegalMove(_("Nothing to redo"))
        self.game.redo()
        self.hints.clear()
        self.save()

    def amend(self, moves: int, move: MoveT) -> list[Step[PositionT, MoveT, EventT]]:
        """Keep only the first so many moves, and make this one instead of the rest."""
        self.game.rewind(moves)
        self.hints.clear()
        return self.play(move)

    def toggle_hint(self) -> None:
        if self.lesson:
            raise IllegalMove(self.lesson.reminder)
        if not self.game.is_person(self.game.turn):
            raise IllegalMove(_("A hint needs a choice of yours to make"))
        if not self.hints.clear():
            self.game.mark_coached(review.decision_start(self.game))
            self.game.helped.add("hint")
            self.save()
            self.hints.ask()

    def update(self) -> bool:
        """Set a bot thinking if it is its turn. Returns whether a hint or a verdict has just come."""
        game = self.game
        asked = self._question and self._question[0] is game.position
        if game.turn is not None and not (asked or self.lesson or game.is_person(game.turn)):
            player = game.setup.players[game.turn]
            if player.bot != OWN_BOT:
                self._question = game.position, self._worker.ask(game, next_moves)
            elif player.name in self._own_bots.addresses:
                self._question = game.position, self._own_bots.ask(game, game.turn)
        if judged := not self.trial and self.grader.update():
            self.save()
        return self.hints.update() or judged

    def take_bot_moves(self) -> list[MoveT]:
        """The moves that the bot has chosen, to be played now; none while it thinks."""
        if not (self._question and self._question[0] is self.game.position and self._question[1].ready):
            return []
        answer, self._question = self._question[1].answer(), None
        return list(map(self.game.engine.parse, answer))

    @property
    def open_seat(self) -> OpenSeat | None:
        game = self.game
        position, bot = self._question or (None, None)
        if isinstance(bot, OwnBotProcess) and position is game.position and (fault := bot.fault):
            return OpenSeat(game.turn or 0, fault, bot.wait_longer if bot.thinking else None)
        for seat, player in enumerate(game.setup.players):
            if player.bot == OWN_BOT and player.name not in self._own_bots.addresses:
                return None if self.trial or game.result else OpenSeat(seat)
        return None

    def ask_bot_again(self) -> None:
        """Have a programmer's bot that has failed think again, from its file as that now is."""
        self._own_bots.close()
        self._question = None

    def hand_over(self, seat: int, bot: str | None) -> None:
        """Give the seat of a programmer's bot to a shipped bot, or to a person."""
        game, players = self.game, list(self.game.setup.players)
        self.ask_bot_again()
        players[seat] = Player(name="", bot=bot)
        if bot:
            name = in_character(players)[seat].name
        else:
            number = sum(not it.bot for it in players[: seat + 1])
            name = next(it for n in count(number) if (it := blank_name(n)) not in game.names)
            game.make_final()
        game.reseat(seat, name, bot)
        if any(step.seat == seat for step in game.steps):  # The result is then not all the new player's.
            game.helped.add("retry")
        self.autosave.players_changed()
        self.save()

    def leave_lesson(self) -> None:
        self.lesson, self.autosave = None, Autosave(self.game, LESSON)

    def save(self) -> None:
        if self.lesson or self.trial:
            return
        if self.game.result and self.grader.graded:
            self.game.make_final()  # Or the last move could be tried until the coach liked it.
        self._files.games.save(self.autosave)
        # The record comes first: a kill in between leaves one that the statistics pick up later.
        if self.game.result and self.grader.done and is_own(self.autosave.name):
            self._files.finished.enter(summarise(self.game, self.autosave.name, self.autosave.played()))
