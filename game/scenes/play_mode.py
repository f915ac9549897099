"""What lets a lesson, the tutor or a second attempt change how a game is played on its usual screen."""

from collections.abc import Callable
from typing import Any, Generic, NamedTuple

from game.drawing.box import Box
from game.game_in_progress import GameInProgress
from game.playthrough.playthrough import EventT
from game.rules.protocol import IllegalMove, MoveT, PositionT
from game.scenes.top_bar import Refusal
from game.ui.canvas import Canvas
from game.ui.dialogs.dialog import Answer
from game.ui.scene import Scene


class BarWords(NamedTuple):
    """What the top bar says, and the game's own button on it."""

    status: str
    prompt: str
    action: Answer | None


class GameScene(Scene, Generic[PositionT, MoveT, EventT]):
    """The part of a play screen that a mode may use."""

    progress: GameInProgress[PositionT, MoveT, EventT]
    mode: "PlayMode[MoveT]"
    refusals: Refusal

    @property
    def showing(self) -> bool:
        """Whether what the last move did is still being shown."""
        return False

    def jumped(self) -> None:
        """Show the position at once, as it has changed by undo or redo."""

    def lesson_slot(self, canvas: Canvas) -> Box:
        """Return the place where a lesson's card hides nothing that it speaks of."""
        raise NotImplementedError

    def hint(self) -> None:
        """Ask the coach for a hint, or put away the one that is shown."""
        self.attempt(self.progress.toggle_hint)

    def attempt(self, change: Callable[[], object]) -> bool:
        """Make a change, or show why it is not allowed. Return whether it was made."""
        self.refusals.clear()
        try:
            change()
        except IllegalMove as illegal:
            self.refusals.give(str(illegal))
            return False
        return True

    def take_back(self, change: Callable[[], object]) -> None:
        """Attempt an undo or a redo, and show the position that it leads to."""
        if self.attempt(change):
            self.jumped()


AnyGameScene = GameScene[Any, Any, Any]


class PlayMode(Generic[MoveT]):
    """A way of playing. This base class changes nothing."""

    way_out: Answer | None = None  # takes the place of the menu

    def submit(self, moves: tuple[MoveT, ...], joined: bool, make: Callable[[], bool]) -> bool:
        """Call `make` now, later or never. Return whether the moves were made now."""
        return make()

    def update(self) -> bool:
        """Return whether anything has changed."""
        return False

    def bar_words(self, usual: BarWords) -> BarWords:
        return usual

    def draw(self, canvas: Canvas) -> None:
        """Draw over the whole screen."""
