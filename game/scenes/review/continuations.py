"""Plays a mistake's two typical continuations side by side, a round or a beat at a time."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import pygame

from game.coach.review import Decision
from game.coach.reviewing import view_before
from game.drawing.theme import BODY, GAP, SMALL, TIGHT, WIDE
from game.playthrough.playthrough import Step
from game.playthrough.records import AnyPlaythrough
from game.rules.protocol import Engine
from game.scenes.game_screens import AnyStep, Frame, Sketched
from game.scenes.review.decision_cards import capitalised, causes, contrast, titled_card
from game.ui import animation_speed
from game.ui.canvas import Canvas
from game.ui.layout import Custom, Item, column, grow, row, sized, spring
from game.ui.scene import Scene
from game.ui.widgets import tooltips
from game.ui.widgets.controls import Button
from game.ui.widgets.labels import Label, icon, line_height
from game.ui.widgets.panels import show_page
from game.ui.widgets.tooltips import NoteLine
from game.ui.window import Window
from game.words import _

_MOVING, _READING = 1.2, 2.0  # seconds for a frame's moves, and then for its captions
_STAGES = 6  # in which a frame's moves appear
_CAPTIONS = 3
_LEAST_PICTURE = 200


class Continuations(Scene):
    """Each frame holds a round or a beat. A decision that is a single move has a frame of its own."""

    def __init__(
        self,
        window: Window,
        game: AnyPlaythrough,
        made: Decision,
        label: str,
        replay: Callable[[], object] | None = None,
    ) -> None:
        """`label` heads the line that was played."""
        why, screens = made.advice.explanation, game.kind.screens()
        assert why and screens.continuations
        self._window, self._game, self._made, self._why = window, game, made, why
        self._replay = replay
        lines = Sketched(made.played, label, False), Sketched(made.advice.moves, _("Better"), True)
        view = why.start or view_before(game, made.start)
        both = [_steps(game.engine, view, moves) for moves in (why.played, why.better)]
        self._pictures = screens.continuations(game, view, both, why.named or why.findings[0].subject)
        befores = [[view, *(step.position for step in steps)][:-1] for steps in both]
        apart = game.kind.turn_end is None
        times = [
            [-1 if apart and not at else self._pictures.time(it) for at, it in enumerate(before)]
            for before in befores
        ]
        self._frames: list[tuple[str, list[Frame]]] = []
        for now in sorted({*times[0], *times[1]}):
            pair = [
                Frame(line, steps[: sum(it < now for it in its)], steps[: sum(it <= now for it in its)])
                for line, steps, its in zip(lines, both, times, strict=True)
            ]
            if not self._frames or any(map(self._pictures.captions, pair)):
                side = 0 if now in times[0] else 1
                self._frames.append((screens.moment(befores[side][times[side].index(now)]), pair))
        self.at, self.playing, self._time = 0, not animation_speed.reduced(), 0.0

    @property
    def last(self) -> int:
        return len(self._frames) - 1

    @property
    def captions(self) -> list[list[str]]:
        return [[it.text for it in self._told(frame)] for frame in self._frames[self.at][1]]

    def update(self, seconds: float) -> bool:
        before = self.at, self._share, self.playing
        self._time += seconds
        if self.playing and self.at == self.last:
            self.playing = self._share < 1
        elif self.playing and self._time >= _MOVING / animation_speed.speed() + _READING:
            self.at, self._time = self.at + 1, 0
        return before != (self.at, self._share, self.playing)

    def cancel(self) -> None:
        self._window.pop()

    def draw(self, canvas: Canvas) -> None:
        moment, pair = self._frames[self.at]
        sides = row((grow(sized(self._side(frame, moment), 0)) for frame in pair), gap=WIDE)
        note = Label(_("A typical outcome. Both pictures use the same rolls."), SMALL.italic.soft)
        replay = Button("replay", _("See it in the replay"), self._replay) if self._replay else None
        back = Button("back", _("Back"), self.cancel, icon="ui-left")
        foot = row(back, grow(note), self._controls(), grow(row(spring(), replay)), gap=WIDE, align="centre")
        words = causes(self._game.kind, self._why.findings, BODY.bold, SMALL)
        show_page(canvas, "", column(column(words, contrast(self._made, SMALL), gap=0), grow(sides), foot))

    @property
    def _share(self) -> float:
        """How much of the present frame's moves is shown."""
        if animation_speed.reduced():
            return 1
        return min(1, math.floor(_STAGES * self._time * animation_speed.speed() / _MOVING) / _STAGES)

    def _told(self, frame: Frame) -> list[NoteLine]:
        """Return a frame's captions. If there are too many, what happens on this side alone is kept."""
        played, better = map(self._pictures.captions, self._frames[self.at][1])
        own, other = (better, played) if frame.line.good else (played, better)
        kept = sorted(range(len(own)), key=lambda at: own[at] in other)[:_CAPTIONS]
        return [own[at] for at in sorted(kept)] or [NoteLine(_("Nothing of note happens."))]

    def _side(self, frame: Frame, moment: str) -> Item:
        shown = len(frame.earlier) + math.ceil(self._share * len(frame.latest))
        so_far = frame._replace(steps=frame.steps[:shown])
        picture = Custom(lambda canvas, box: self._pictures.draw(canvas, box, so_far), height=_LEAST_PICTURE)
        captions = (
            row(
                icon(it.icon or "hourglass", line_height(SMALL)),
                grow(Label(capitalised(it.text), SMALL, lines=1)),
            )
            for it in self._told(frame)
        )
        words = sized(column(captions, gap=0), height=_CAPTIONS * line_height(SMALL))
        return titled_card(
            frame.line.ink, None, frame.line.label, moment, column(grow(picture), words, gap=TIGHT)
        )

    def _controls(self) -> Item:
        def step(id: str, picture: str, tip: str, by: int, key: int) -> Item:
            click, enabled = partial(self._step, by), 0 <= self.at + by <= self.last
            return Button(id, "", click, icon=picture, enabled=enabled, tip=tooltips.says(tip), keys=(key,))

        sign, tip = "ui-pause" if self.playing else "ui-play", tooltips.says(_("Play or pause"))
        return row(
            step("previous", "ui-left", _("One step back (left arrow)"), -1, pygame.K_LEFT),
            sized(Button("play", "", self._play, "main", icon=sign, tip=tip), 96),
            step("next", "ui-right", _("One step on (right arrow)"), 1, pygame.K_RIGHT),
            sized(Label(f"{self.at + 1} / {self.last + 1}", BODY.figures, "centre"), 84),
            gap=GAP,
        )

    def _step(self, by: int) -> None:
        self.playing = False
        if 0 <= self.at + by <= self.last:
            self.at, self._time = self.at + by, 0 if by > 0 else _MOVING / animation_speed.speed()

    def _play(self) -> None:
        self.playing = not self.playing
        if self.playing and self.at == self.last:
            self.at, self._time = 0, 0


def can_be_played(game: AnyPlaythrough, made: Decision) -> bool:
    return bool(made.advice.findings and game.kind.screens().continuations)


def _steps(engine: Engine[Any, Any, Any], position: Any, moves: Sequence[Any]) -> list[AnyStep]:
    steps = []
    for move in moves:
        seat = engine.turn(position)
        position, events = engine.apply(position, move)
        steps.append(Step(move, seat, position, events, False))
    return steps
