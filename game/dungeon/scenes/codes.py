"""Generated dungeons in the window: today's, and showing and entering a code."""

import datetime
from collections.abc import Callable, Sequence
from contextlib import suppress

from game.drawing.box import Box
from game.drawing.figure import Text
from game.drawing.palette import RED, SOFT_INK
from game.dungeon.generator.codes import BadCode, Code, code_of, daily_code, parse_code
from game.dungeon.progress.solo import unfinished_solo
from game.dungeon.rules.setup import TABLE_OPTIONS, Options
from game.packs.library import Library
from game.playthrough.records import AnyPlaythrough
from game.rules.players import Player
from game.scenes.app import App
from game.storage.summary import Summary
from game.ui import clipboard, notes, widgets
from game.ui.canvas import Canvas
from game.ui.dialog import Answer
from game.ui.field import Field
from game.ui.naming import Typing
from game.ui.window import Window
from game.words import _, local


def todays_code() -> Code:
    return daily_code(datetime.date.today())


def library_of(code: Code) -> Library:
    from game.dungeon.generator.starts import coded_library  # Late, so that the title opens quickly.

    return coded_library(code)


def game_of(code: Code, players: Sequence[Player], options: Options = TABLE_OPTIONS) -> AnyPlaythrough:
    """The game that a code stands for. Raises Refused."""
    from game.dungeon.generator.starts import coded_game

    return coded_game(code, players, options)


def play_daily(app: App) -> None:
    code = todays_code()
    if save := unfinished_solo(code.id):
        app.open(save)
    else:
        app.play(game_of(code, [app.person()]))


def past_words(game: Summary) -> tuple[str, str]:
    """A game's name in the history, and under it what kind of game it was, with any code."""
    code, kind = code_of(game.id), _("Paper Dungeons")
    with suppress(ValueError):
        if code and code == daily_code(datetime.date.fromisoformat(game.played[:10])):
            kind = _("Daily dungeon")
    return local(game.name) or game.id, f"{kind} · {code}" if code else kind


class CodeLabel:
    """A code, with the button that copies it."""

    def __init__(self, code: Code) -> None:
        self.code = code
        self._copied: bool | None = None

    def draw(self, canvas: Canvas, box: Box) -> None:
        button, words = box.cut_right(104, 6)
        canvas.write(Text(str(self.code), words, 19, "figures"))
        label = {None: _("Copy"), True: _("Copied"), False: _("Not copied")}[self._copied]
        icon = {None: "ui-copy", True: "ui-tick", False: None}[self._copied]
        tip = notes.says(
            _("The dungeon's code"), _("A friend who enters it gets the same map, cards and dice.")
        )
        widgets.button(canvas, "copy", button, label, self._copy, icon=icon, tip=tip)

    def _copy(self) -> None:
        self._copied = clipboard.copy(str(self.code))


class CodeEntry(Typing):
    def __init__(self, window: Window, take: Callable[[Code], object]) -> None:
        self._ok = Answer("ok", _("Show the dungeon"), self._take)
        super().__init__(window, _("Enter a code"), [Answer("cancel", _("Cancel")), self._ok])
        self._then, self.field, self._fault = take, Field(blank="XXXX-XXXX", longest=40), ""
        self.field.focus()

    def body_size(self, canvas: Canvas) -> tuple[float, float]:
        return 480, 160

    def draw_body(self, canvas: Canvas, box: Box) -> None:
        about, rest = box.cut_top(52, 8)
        row, fault = rest.cut_top(44, 6)
        text = _("A friend's code gives you the same map, cards and dice. Capitals and dashes do not matter.")
        canvas.write(Text(text, about, 17, colour=SOFT_INK))
        paste, field = row.cut_right(140, 8)
        self.field.draw(canvas, "code", field, self.field.focus)
        widgets.button(canvas, "paste", paste, _("Paste"), self._paste, icon="ui-copy")
        canvas.write(Text(self._fault, fault, 16, "bold", RED, top=True))

    def give(self, answer: Answer) -> None:
        """Give the answer, unless the code has a fault: then it stays, to be mended."""
        try:
            if answer is self._ok:
                parse_code(self.field.text.strip())
        except BadCode as bad:
            self._fault = str(bad)[:1].upper() + str(bad)[1:]
            self.field.focus()
        else:
            super().give(answer)

    def _paste(self) -> None:
        pasted = self.field.paste(over_all=True)
        self._fault = "" if pasted else _("There is nothing to paste. Copy the code first, or type it.")

    def _take(self) -> None:
        self._then(parse_code(self.field.text.strip()))
