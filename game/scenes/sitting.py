"""What the play screens of both games share: the bar, saving, undo, the log, the rules and the menu."""

from collections.abc import Iterable, Sequence
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import Generic

import pygame

from game.bots.coach import Advice
from game.bots.matches import next_moves
from game.bots.thinker import Thought
from game.drawing.box import Box
from game.history.summary import summarise
from game.playthrough.lessons import Lesson
from game.playthrough.playthrough import EventT, Playthrough, Step
from game.playthrough.saves import Autosave, is_own
from game.protocol import IllegalMove, MoveT, PositionT
from game.scenes.bar import draw_bar
from game.scenes.guide import Guide, Topic
from game.scenes.hinting import Hinting
from game.scenes.keys import KeyList
from game.scenes.log import Entry, LogDrawer
from game.scenes.review import ReviewScene
from game.scenes.settings import SettingsScene
from game.scenes.starting import quick_start, show_set_up
from game.scenes.tabletop import Tabletop
from game.scenes.tutor import FREE, draw_lesson
from game.ui import notes, sound, widgets
from game.ui.canvas import Canvas
from game.ui.dialog import Answer, Menu, Message
from game.ui.scene import Scene
from game.words import _, run_on

_REFUSAL_LASTS = 3.5


class Sitting(Scene, Generic[PositionT, MoveT, EventT]):
    """Every move goes through `play`, which saves it before anything is shown."""

    def __init__(
        self, tabletop: Tabletop, playthrough: Playthrough[PositionT, MoveT, EventT], source: Path | None
    ) -> None:
        self.tabletop, self.window, self.playthrough = tabletop, tabletop.window, playthrough
        self.autosave = tabletop.keeper.autosave(playthrough, source)
        self.lesson: Lesson | None = None
        self.hinting: Hinting[MoveT] = Hinting(playthrough, tabletop.thinker)
        self.refusal = ""
        self._refusal_left = 0.0
        self._thought: tuple[PositionT, Thought[list[str]]] | None = None

    def played(self, before: PositionT, steps: Sequence[Step[PositionT, MoveT, EventT]]) -> None:
        """Show what these moves did."""
        raise NotImplementedError

    def jumped(self) -> None:
        """The position has changed by undo or redo."""
        raise NotImplementedError

    def story(self) -> Iterable[Entry]:
        raise NotImplementedError

    def topics(self) -> list[Topic]:
        raise NotImplementedError

    def lesson_slot(self, canvas: Canvas) -> Box:
        """Where a lesson's card hides nothing that it speaks of."""
        raise NotImplementedError

    @property
    def showing(self) -> bool:
        """Whether what the last move did is still being shown."""
        raise NotImplementedError

    def put_down(self) -> bool:
        """Let go of whatever is selected. Returns whether anything was."""
        return False

    def menu(self) -> list[Answer]:
        self.tabletop.save_waiting()
        leave = _("Quit without saving") if self.tabletop.keeper.waiting else _("Save and quit")
        return [
            Answer("replay", _("Replay the game"), self.show_replay),
            Answer("rules", _("How to play"), self.show_rules),
            Answer("keys", _("Keys"), lambda: self.window.push(KeyList(self.window))),
            Answer("settings", _("Settings"), lambda: self.window.push(SettingsScene(self.tabletop))),
            Answer("title", _("Title screen"), self.tabletop.show_title),
            Answer("quit", leave, self.window.quit),
        ]

    @property
    def position(self) -> PositionT:
        return self.playthrough.position

    @property
    def record(self) -> str:
        """The name of its save."""
        return self.autosave.name

    def play(self, *moves: MoveT, joined: bool = False) -> bool:
        before = self.position
        if self.lesson and not self.lesson.allows(moves):
            self._keep_to_lesson()
            return False
        try:
            steps = self.playthrough.play(*moves, joined=joined)
        except IllegalMove as illegal:
            self.refuse(str(illegal))
            return False
        self.refusal = ""
        self.hinting.follow(moves)
        self.save()
        self.played(before, steps)
        return True

    def refuse(self, reason: str) -> None:
        self.refusal, self._refusal_left = reason, _REFUSAL_LASTS
        sound.play("refuse")

    def undo(self) -> None:
        if self.lesson:
            self._keep_to_lesson()
        elif self.playthrough.can_undo:
            self.playthrough.undo()
            self._after_jump()
        else:
            self.refuse(_("Nothing to undo: new dice, new cards and other people's moves are final"))

    def redo(self) -> None:
        if self.playthrough.can_redo:
            self.playthrough.redo()
            self._after_jump()
        else:
            self.refuse(_("Nothing to redo"))

    def let_bot_move(self) -> bool:
        """Play the bot's answer, if it has come. Returns whether it had."""
        if not (self._thought and self._thought[0] is self.position and self._thought[1].ready):
            return False
        answer, self._thought = self._thought[1].answer(), None
        return self.play(*map(self.playthrough.engine.parse, answer))

    @property
    def beaten(self) -> bool:
        """Whether people played, and none of them won."""
        game, result = self.playthrough, self.playthrough.result
        people = set(filter(game.is_person, range(len(game.names))))
        return bool(result and people and people.isdisjoint(result.winners))

    def last_answers(self, look: str) -> list[Answer]:
        """What is offered at a game's end."""
        game = self.playthrough
        return [
            Answer("look", look),
            Answer("again", _("Same dice again"), partial(self.tabletop.retry, game)),
            Answer("new", _("New game"), partial(show_set_up, self.tabletop, game.game.id, game)),
            Answer("review", _("Review"), self.show_review, "ui-hint"),
        ]

    def update(self, seconds: float) -> bool:
        game = self.playthrough
        self.tabletop.keep_saving()
        # A bot starts to think while the move before is still being shown.
        if (
            game.turn is not None
            and not self.lesson
            and not game.is_person(game.turn)
            and not (self._thought and self._thought[0] is game.position)
        ):
            self._thought = (
                game.position,
                self.tabletop.thinker.ask(game, next_moves),
            )
        if self.lesson and self.lesson.step.moves and not self.lesson.due and not self.showing:
            self._turn_page()
            return True
        self._refusal_left -= seconds
        if self.refusal and self._refusal_left <= 0:
            self.refusal = ""
            return True
        return self.hinting.update()

    def key(self, event: pygame.Event) -> None:
        if event.type != pygame.KEYDOWN:
            return
        command = event.mod & (pygame.KMOD_CTRL | pygame.KMOD_META)
        if command and event.key == pygame.K_z and not event.mod & pygame.KMOD_SHIFT:
            self.undo()
        elif command and event.key in (pygame.K_y, pygame.K_z):
            self.redo()
        elif event.key == pygame.K_F1:
            self.show_rules()
        elif event.key == pygame.K_h:
            self.hint()
        elif event.key == pygame.K_l:
            self.show_log()
        elif event.key == pygame.K_ESCAPE and not (self.put_down() or self.hinting.clear()):
            self.show_menu()

    def reword(self) -> None:
        self.refusal = ""
        self.hinting.clear()

    def cancel(self) -> None:
        self.put_down()

    def show_rules(self) -> None:
        self.window.push(Guide(self.window, _("How to play"), self.topics()))

    def show_log(self) -> None:
        self.window.push(LogDrawer(self.window, list(self.story())))

    def show_menu(self) -> None:
        self.window.push(Menu(self.window, _("Menu"), self.menu(), Answer("back", _("Back to the game"))))

    def show_replay(self, at: int = 0, advice: Advice[MoveT] | None = None) -> None:
        self.tabletop.show_replay(self.playthrough, at, advice)

    def show_review(self) -> None:
        self.window.push(ReviewScene(self.tabletop, self.playthrough))

    def hint(self) -> None:
        if self.lesson:
            self._keep_to_lesson()
        elif not self.playthrough.is_person(self.playthrough.turn):
            self.refuse(_("A hint needs a choice of yours to make"))
        elif not self.hinting.clear():
            self.playthrough.helped.add("hint")
            self.save()
            self.hinting.ask()

    def draw_bar(self, canvas: Canvas, status: str, prompt: str, action: Answer | None = None) -> None:
        tools = (
            Answer("log", _("Log (L)"), self.show_log, "ui-log"),
            Answer("rules", _("How to play (F1)"), self.show_rules, "ui-help"),
            Answer("menu", _("Menu (Esc)"), self.show_menu, "ui-menu"),
        )
        if self.lesson and not self.showing:
            reading = not self.lesson.step.moves
            prompt = _("Read the card, then press Next") if reading else _("Click what the lesson points to")
        elif self.hinting.thinking:
            prompt = _("The coach is thinking…")
        if self.lesson and action and action.id not in FREE:
            action = None
        draw_bar(canvas, status, prompt, tools, action, self.refusal)
        if self.lesson:
            draw_lesson(
                canvas,
                self.lesson,
                self.lesson_slot(canvas),
                self.showing,
                self._turn_page,
                self.tabletop.show_title,
                self._keep_to_lesson,
            )

    def draw_buttons(self, canvas: Canvas, box: Box) -> Box:
        """Undo, redo and hint. Returns the room left for the game's own button."""
        game = self.playthrough
        cost = [_("Its campaign medal is then bronze at most.")] if len(game.names) == 1 else []
        buttons = (
            ("undo", 46, "", self.undo, game.can_undo, _("Undo (Ctrl+Z)")),
            ("redo", 40, "", self.redo, game.can_redo, _("Redo (Ctrl+Y)")),
            (
                "hint",
                86,
                _("Hint"),
                self.hint,
                game.is_person(game.turn),
                run_on([_("Ask the coach (H). The game is then marked as played with hints."), *cost]),
            ),
        )
        for id, width, label, click, enabled, tip in buttons:
            place, box = box.cut_left(width, 5)
            widgets.button(
                canvas,
                id,
                place,
                label,
                click,
                "dark",
                icon=f"ui-{id}",
                enabled=enabled,
                tip=notes.says(label, tip) if label else notes.says(tip),
            )
        return box

    def _keep_to_lesson(self) -> None:
        reading = self.lesson and not self.lesson.step.moves
        self.refuse(
            _("First press Next on the card") if reading else _("For now, click what the lesson points to")
        )

    def _turn_page(self) -> None:
        self.refusal = ""
        if self.lesson and not self.lesson.is_last:
            self.lesson.turn_page()
            sound.play("lesson")
            return
        answers = [Answer("title", _("Title screen"), self.tabletop.show_title)]
        text = _("You know enough for a real game. The rules are always behind the ? button.")
        if not self.playthrough.result:
            answers.append(Answer("on", _("Keep playing"), self._leave_lesson))
        real = partial(quick_start, self.tabletop, self.playthrough.game.id)
        answers.append(Answer("real", _("Play a real game"), real))
        self.window.push(Message(self.window, _("Lesson complete"), text, answers, "trophy"))

    def _leave_lesson(self) -> None:
        self.lesson, self.autosave = None, Autosave(self.playthrough, lesson=True)

    def _after_jump(self) -> None:
        self.refusal = ""
        self.hinting.clear()
        self.save()
        self.jumped()

    def save(self) -> None:
        if self.lesson:
            return
        self.tabletop.keeper.save(self.autosave)
        # The record comes first: a kill in between leaves one that the ledger picks up.
        if self.playthrough.result and is_own(self.record):
            self.tabletop.ledger.enter(summarise(self.playthrough, self.record, datetime.now()))
