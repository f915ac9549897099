"""The ways of playing in which the coach weighs each decision before it is made."""

from collections.abc import Callable
from functools import partial
from typing import Generic

from game.coach.review import Decision, costly
from game.playthrough.playthrough import EventT
from game.playthrough.records import AnyPlaythrough
from game.rules.protocol import MoveT, PositionT
from game.scenes.app import App
from game.scenes.play_mode import BarWords, GameScene, PlayMode
from game.scenes.review.coach_dialogs import SecondAttempt, TutorQuestion, WaitForCoach
from game.ui.dialogs.dialog import Answer
from game.words import _


class TutorMode(PlayMode[MoveT], Generic[PositionT, MoveT, EventT]):
    """The usual way of playing. If the settings ask for the tutor, a costly move is questioned."""

    def __init__(self, app: App, scene: GameScene[PositionT, MoveT, EventT]) -> None:
        self._app, self._scene = app, scene

    def submit(self, moves: tuple[MoveT, ...], joined: bool, make: Callable[[], bool]) -> bool:
        progress, window = self._scene.progress, self._app.window
        if not (self._watches() and progress.ends_decision(moves, joined)):
            return make()
        judge = partial(self._judge, make)
        self._scene.attempt(lambda: window.push(WaitForCoach(window, progress.weigh(moves), judge)))
        return False

    def _watches(self) -> bool:
        return self._app.preferences.settings.tutor

    def _judge(self, make: Callable[[], bool], made: Decision) -> None:
        game = self._scene.progress.game
        if made.advice.cost >= costly(game.kind):
            self._app.window.push(TutorQuestion(self._app, game, made, make, partial(self._take_back, made)))
        else:
            make()

    def _take_back(self, made: Decision) -> None:
        progress = self._scene.progress
        if len(progress.game.steps) > made.start:
            self._scene.take_back(partial(progress.take_back, made.start))


class SecondAttemptMode(TutorMode[PositionT, MoveT, EventT]):
    """A past decision is made again, and compared with the first. Nothing is saved."""

    def __init__(
        self, app: App, scene: GameScene[PositionT, MoveT, EventT], past: Decision, reveal: Callable[[], None]
    ) -> None:
        super().__init__(app, scene)
        self._past, self._reveal = past, reveal
        self.way_out = Answer("leave", _("Stop trying (Esc)"), app.window.pop, "ui-close")

    def bar_words(self, usual: BarWords) -> BarWords:
        one_move = self._scene.progress.game.kind.turn_end is None
        prompt = _("Make the move that you now think best") if one_move else usual.prompt
        return BarWords(_("Find a better move · {status}", status=usual.status), prompt, usual.action)

    def _watches(self) -> bool:
        return True

    def _judge(self, make: Callable[[], bool], made: Decision) -> None:
        app, scene, take_back = self._app, self._scene, partial(self._take_back, made)

        def play_on() -> None:
            scene.progress.trial, scene.mode = None, TutorMode(app, scene)
            app.window.show(scene)
            make()

        game = scene.progress.game
        app.window.push(SecondAttempt(app, game, self._past, made, self._reveal, take_back, play_on))


def try_again(app: App, game: AnyPlaythrough, seat: int, past: Decision, reveal: Callable[[], None]) -> None:
    """Show the table as it was before a decision. `reveal` is called once the better move has been seen."""
    again = game.second_try(past.start, seat)
    again.make_final()
    scene = app.play_scene(again)
    scene.progress.trial, scene.mode = past, SecondAttemptMode(app, scene, past, reveal)
    app.window.push(scene)
