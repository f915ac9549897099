"""What the play screens of both games share: the bar, saving, undo, the log, the rules and the menu."""

from collections.abc import Iterable, Sequence
from functools import partial
from pathlib import Path
from typing import Generic

import pygame

from game.bots.matches import next_moves
from game.bots.thinker import Thought
from game.drawing import paths
from game.drawing.box import Box
from game.drawing.figure import Figure, Picture, Text
from game.drawing.figure import Path as Shape
from game.drawing.palette import CREAM, GOLD, LIGHT, NIGHT, RED
from game.playthrough.playthrough import EventT, Playthrough, Step
from game.playthrough.saves import Autosave
from game.protocol import IllegalMove, MoveT, PositionT
from game.scenes.guide import Guide, Topic
from game.scenes.log import Entry, LogDrawer
from game.scenes.tabletop import Tabletop
from game.ui import notes, widgets
from game.ui.canvas import Canvas
from game.ui.dialog import Answer, Menu, Message
from game.ui.scene import Scene
from game.words import _

BAR = 42
_REFUSAL_LASTS = 3.5


class Sitting(Scene, Generic[PositionT, MoveT, EventT]):
    """Every move goes through `play`, which saves it before anything is shown."""

    bots_play_whole_turns = False

    def __init__(
        self, tabletop: Tabletop, playthrough: Playthrough[PositionT, MoveT, EventT], source: Path | None
    ) -> None:
        self.tabletop, self.window, self.playthrough = tabletop, tabletop.window, playthrough
        self._autosave = Autosave(playthrough, source)
        self._warned = False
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

    def put_down(self) -> bool:
        """Let go of whatever is selected. Returns whether anything was."""
        return False

    def menu(self) -> list[Answer]:
        return [
            Answer("rules", _("How to play"), self.show_rules),
            Answer("title", _("Title screen"), self.tabletop.show_title),
            Answer("quit", _("Save and quit"), self.window.quit),
        ]

    @property
    def position(self) -> PositionT:
        return self.playthrough.position

    def play(self, *moves: MoveT, joined: bool = False) -> bool:
        before = self.position
        try:
            steps = self.playthrough.play(*moves, joined=joined)
        except IllegalMove as illegal:
            self.refuse(str(illegal))
            return False
        self.refusal = ""
        self._save()
        self.played(before, steps)
        return True

    def refuse(self, reason: str) -> None:
        self.refusal, self._refusal_left = reason, _REFUSAL_LASTS

    def undo(self) -> None:
        if self.playthrough.can_undo:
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

    def last_answers(self, look: str) -> list[Answer]:
        """What is offered at a game's end."""
        game = self.playthrough
        again = partial(self.tabletop.begin, game.game, game.setup, game.seed, game.library)
        return [
            Answer("look", look),
            Answer("again", _("Same dice again"), again),
            Answer("new", _("New game"), self.tabletop.show_title),
        ]

    def update(self, seconds: float) -> bool:
        game = self.playthrough
        # A bot starts to think while the move before is still being shown.
        if (
            game.turn is not None
            and not game.is_person(game.turn)
            and not (self._thought and self._thought[0] is game.position)
        ):
            self._thought = (
                game.position,
                self.tabletop.thinker.ask(game, next_moves, self.bots_play_whole_turns),
            )
        self._refusal_left -= seconds
        if self.refusal and self._refusal_left <= 0:
            self.refusal = ""
            return True
        return False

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
        elif event.key == pygame.K_l:
            self.show_log()
        elif event.key == pygame.K_ESCAPE and not self.put_down():
            self.show_menu()

    def cancel(self) -> None:
        self.put_down()

    def show_rules(self) -> None:
        self.window.push(Guide(self.window, _("How to play"), self.topics()))

    def show_log(self) -> None:
        self.window.push(LogDrawer(self.window, list(self.story())))

    def show_menu(self) -> None:
        self.window.push(Menu(self.window, _("Menu"), self.menu(), Answer("back", _("Back to the game"))))

    def draw_bar(self, canvas: Canvas, status: str, prompt: str, action: Answer | None = None) -> None:
        """The line that always says what to do next, or why a click did nothing."""
        bar = canvas.box.cut_top(BAR)[0]
        canvas.draw(bar, _bar)
        buttons, rest = bar.inset(8, 5).cut_right(3 * 38 + 8, 8)
        left, middle = rest.cut_left(330, 8)
        canvas.write(Text(status, left.inset(4, 0), 15, colour=CREAM, name=True))
        if action and action.then:
            place, middle = middle.cut_right(124, 8)
            widgets.button(canvas, action.id, place, action.label, action.then, icon=action.icon)
        if self.refusal:
            width = min(middle.w, canvas.width(self.refusal, 17, "bold") + 56)
            canvas.draw(Box.around(middle.centre, width, middle.h), _refusal, self.refusal)
        else:
            canvas.write(Text(prompt, middle, 19, "bold", LIGHT, "centre", name=True))
        tools = (
            ("log", "ui-log", self.show_log, _("Log (L)")),
            ("rules", "ui-help", self.show_rules, _("How to play (F1)")),
            ("menu", "ui-menu", self.show_menu, _("Menu (Esc)")),
        )
        for (name, icon, click, tip), place in zip(tools, buttons.columns(3, 4), strict=True):
            widgets.button(canvas, name, place, "", click, "dark", icon=icon, tip=notes.says(tip))

    def draw_undo(self, canvas: Canvas, box: Box) -> None:
        redo, undo = box.cut_right(46, 6)
        game = self.playthrough
        widgets.button(
            canvas,
            "undo",
            undo,
            _("Undo"),
            self.undo,
            "dark",
            icon="ui-undo",
            enabled=game.can_undo,
            tip=notes.says(_("Undo (Ctrl+Z)")),
        )
        widgets.button(
            canvas,
            "redo",
            redo,
            "",
            self.redo,
            "dark",
            icon="ui-redo",
            enabled=game.can_redo,
            tip=notes.says(_("Redo (Ctrl+Y)")),
        )

    def _after_jump(self) -> None:
        self.refusal = ""
        self._save()
        self.jumped()

    def _save(self) -> None:
        try:
            self._autosave.save()
        except OSError as error:
            if not self._warned:
                self._warned = True
                text = _("{why}\nYou can play on, and every move will try again.", why=error)
                self.window.push(
                    Message(self.window, _("The game could not be saved"), text, [Answer("ok", _("Play on"))])
                )


def _bar(box: Box) -> Figure:
    return [
        Shape(paths.rounded(box), NIGHT, opacity=0.8),
        Shape(paths.line([box.at(0, 1), box.at(1, 1)]), None, GOLD, 1, 0.45),
    ]


def _refusal(box: Box, reason: str) -> Figure:
    icon, words = box.inset(10, 0).cut_left(22, 6)
    return [
        Shape(paths.rounded(box, 8), RED),
        Picture("ui-warning", icon.centre, 20, ink=CREAM),
        Text(reason, words, 17, "bold", CREAM, "centre", name=True),
    ]
