"""Steps through a record, move by move. Each game draws the positions."""

from collections.abc import Sequence
from functools import cached_property, partial
from typing import Generic

import pygame

from game.coach.protocol import Advice
from game.drawing import paths
from game.drawing.box import Box
from game.drawing.figure import Figure, Path
from game.drawing.palette import CREAM, GOLD, NIGHT
from game.drawing.theme import TIGHT, TINY
from game.playthrough.playthrough import EventT, Playthrough, Step
from game.rules.protocol import MoveT, PositionT
from game.scenes.app import App
from game.scenes.top_bar import draw_bar
from game.ui.canvas import Canvas
from game.ui.dialogs.dialog import Answer
from game.ui.layout import Item, grow, row
from game.ui.scene import Scene
from game.ui.text.typesetting import enlarged
from game.ui.widgets import tooltips
from game.ui.widgets.controls import SMALL_CONTROL_HEIGHT, Button, Click, slider_spot
from game.ui.widgets.labels import line_height, numeral
from game.words import _

_PAUSE = 0.45  # seconds between moves
_GROOVE = 12


def controls_height() -> float:
    return line_height(TINY) + _GROOVE + TIGHT + SMALL_CONTROL_HEIGHT


class Replay(Scene, Generic[PositionT, MoveT, EventT]):
    def __init__(
        self,
        app: App,
        game: Playthrough[PositionT, MoveT, EventT],
        at: int,
        last: int,
        advice: Advice[MoveT] | None,
    ) -> None:
        """The replay opens after `at` moves, shows `advice` there, and stops after `last` moves."""
        self.app, self.game = app, game
        self.at, self._last = at, last
        self._advice = at, advice
        self._playing, self._idle_time = False, 0.0

    def round_of(self, position: PositionT) -> int:
        """Return the round or beat by which the slider is marked. It is 0 where there is none."""
        return 0

    def moment(self) -> str:
        """Return the present round or beat in words. A game that has neither counts its moves."""
        return _("Move {n} of {last}", n=self.at, last=self._last)

    def stepped(self, before: PositionT, step: Step[PositionT, MoveT, EventT]) -> None:
        """Show what one move did."""

    def jumped(self) -> None:
        """Show the position at once."""

    def animate(self, seconds: float) -> bool:
        """Let time pass. Returns whether anything still moves."""
        return False

    @property
    def position(self) -> PositionT:
        return self.game.position_after(self.at)

    @property
    def steps(self) -> Sequence[Step[PositionT, MoveT, EventT]]:
        return self.game.steps[: self.at]

    @property
    def advice(self) -> Advice[MoveT] | None:
        return self._advice[1] if self._advice[0] == self.at else None

    @cached_property
    def marks(self) -> tuple[tuple[int, float], ...]:
        """Each round's number, with the share of the slider at which it begins."""
        starts: dict[int, float] = {}
        for at, step in enumerate(self.game.steps[: self._last], 1):
            if round := self.round_of(step.position):
                starts.setdefault(round, at / self._last)
        return tuple(starts.items())

    def update(self, seconds: float) -> bool:
        moving = self.animate(seconds)
        self._idle_time = 0.0 if moving else self._idle_time + seconds
        if self._playing and self._idle_time >= _PAUSE:
            self._forward()
            self._playing, self._idle_time = self.at < self._last, 0.0
            return True
        return moving

    def cancel(self) -> None:
        self.app.window.pop()

    def draw_controls(self, canvas: Canvas, box: Box, last_move: str) -> None:
        """Draw the slider and the buttons in `box`, and the top bar with the last move in words."""
        buttons, ruler = box.cut_bottom(controls_height())[0].cut_bottom(SMALL_CONTROL_HEIGHT, TIGHT)
        slider = ruler.cut_bottom(_GROOVE)[0]
        self._buttons().draw(canvas, buttons)
        slider_spot(
            canvas,
            "slider",
            ruler,
            slider,
            put=lambda share: self._go(round(share * self._last)),
            slide=lambda way: self._next() if way > 0 else self._back(),
            enter=self._play,
        )
        canvas.draw(slider, _slider, round(self.at / max(1, self._last), 3))
        canvas.draw(ruler, _ruler, self.marks, self.round_of(self.position))
        retry = Answer("retry", _("Play from here"), partial(self.app.retry, self.game, self.at))
        status = _("Replay: {moment}", moment=self.moment())
        leave = Answer("back", _("Close the replay (Esc)"), self.cancel, "ui-close")
        draw_bar(
            canvas,
            status,
            last_move or _("Step through the game with the buttons or the arrow keys"),
            [leave],
            retry if self.game.is_person(self.game.engine.turn(self.position)) else None,
        )

    def _buttons(self) -> Item:
        def button(id: str, icon: str, tip: str, click: Click, *keys: int) -> Item:
            enabled = self.at > 0 if id in ("first", "previous") else self.at < self._last
            make = partial(Button, icon=icon, enabled=enabled, small=True, tip=tooltips.says(tip), keys=keys)
            return grow(make(id, "", click, "main" if id == "play" else "dark"))

        return row(
            button("first", "ui-first", _("To the start (Home)"), partial(self._go, 0), pygame.K_HOME),
            button(
                "previous",
                "ui-left",
                _("One move back (left arrow)"),
                self._back,
                pygame.K_LEFT,
                pygame.K_PAGEUP,
            ),
            button("play", "ui-pause" if self._playing else "ui-play", _("Play or pause"), self._play),
            button(
                "next",
                "ui-right",
                _("One move on (right arrow)"),
                self._next,
                pygame.K_RIGHT,
                pygame.K_PAGEDOWN,
            ),
            button("last", "ui-last", _("To the end (End)"), partial(self._go, self._last), pygame.K_END),
            gap=TIGHT,
        )

    def _go(self, at: int) -> None:
        self.at, self._playing = max(0, min(self._last, at)), False
        self.jumped()

    def _back(self) -> None:
        self._go(self.at - 1)

    def _next(self) -> None:
        self._playing = False
        self.skip()
        self._forward()

    def _forward(self) -> None:
        if self.at < self._last:
            before, self.at = self.position, self.at + 1
            self.stepped(before, self.game.steps[self.at - 1])

    def _play(self) -> None:
        self._playing, self._idle_time = not self._playing, _PAUSE


def _ruler(box: Box, marks: tuple[tuple[int, float], ...], present: int) -> Figure:
    """Return a tick where each round begins. The present round is numbered, and the others that have room."""
    figure: Figure = []
    taken: list[Box] = []
    ends = [*(share for _round, share in marks[1:]), 1]
    for (round, start), end in sorted(zip(marks, ends, strict=False), key=lambda it: it[0][0] != present):
        tick = paths.line([(box.w * start, box.bottom - _GROOVE - 2), box.at(start, 1)])
        figure.append(Path(tick, None, CREAM, 1.2, 0.7))
        width = enlarged(TINY.size) * (0.6 * len(str(round)) + 0.6)
        place = Box.around((box.w * (start + end) / 2, line_height(TINY) / 2), width, 0).within(box)
        if all(place.x >= other.right or place.right <= other.x for other in taken):
            taken.append(place)
            figure.append(numeral(round, place.centre, TINY.coloured(GOLD if round == present else CREAM)))
    return figure


def _slider(box: Box, share: float) -> Figure:
    groove = box.inset(0, 3)
    return [
        Path(paths.rounded(groove, 3), NIGHT, opacity=0.7),
        Path(paths.rounded(groove.cut_left(groove.w * share)[0], 3), GOLD),
        Path(paths.circle(box.at(share, 0.5), 6), CREAM, NIGHT, 1),
    ]
