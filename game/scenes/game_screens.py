"""What the shared screens need from a game's own."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, NamedTuple, Protocol

from game.coach.protocol import Advice
from game.drawing.box import Box
from game.drawing.palette import GREEN, RED
from game.packs.library import Library
from game.packs.yaml.tree import Node
from game.playthrough.playthrough import Step
from game.playthrough.records import AnyPlaythrough
from game.scenes.app import App
from game.scenes.play_mode import AnyGameScene
from game.scenes.setup.screen import SetUp
from game.storage.statistics.summary import Summary
from game.ui.canvas import Canvas
from game.ui.scene import Scene
from game.ui.widgets.tooltips import NoteLine

AnyStep = Step[Any, Any, Any]


class Sketched(NamedTuple):
    """A line of play, to be drawn on a small picture of the position that it starts from."""

    moves: tuple[Any, ...]
    label: str
    good: bool
    named: str = ""  # the ids of what the coach speaks of, between spaces

    @property
    def ink(self) -> str:
        return GREEN if self.good else RED


class Frame(NamedTuple):
    """A continuation of a line of play, as far as the end of one round or beat."""

    line: Sketched
    earlier: Sequence[AnyStep]  # before this round or beat
    steps: Sequence[AnyStep]  # the earlier ones, and then its own

    @property
    def latest(self) -> Sequence[AnyStep]:
        return self.steps[len(self.earlier) :]


class ContinuationPictures(Protocol):
    """Draws the two continuations of one decision, and marks the thing that its cause names."""

    def time(self, position: Any) -> float:
        """The round or beat to which the next move belongs."""

    def captions(self, frame: Frame) -> list[NoteLine]:
        """What the frame's latest moves did, the weightiest first."""

    def draw(self, canvas: Canvas, box: Box, frame: Frame) -> None: ...


class PaperScreens(NamedTuple):
    """The ways into a game at which everybody plays on paper. Those that read a file raise BadFile."""

    begin: Callable[[App, Any, Library, int, Sequence[str]], None]  # from a set-up, a seed and names
    read: Callable[[Node, Library], Callable[[App], None]]  # checks a file, and returns what shows a copy
    resume: Callable[[App, Path], None]
    summarise: Callable[[App, Path], tuple[Summary, str]]  # with how far it has come, unless it has ended


class GameScreens(NamedTuple):
    """A game's own screens, and its words on the shared ones."""

    play: Callable[[App, AnyPlaythrough, Path | None], AnyGameScene]
    replay: Callable[[App, AnyPlaythrough, int, Advice[Any] | None], Scene]
    # These two are told whether it is the player's first game.
    set_up: Callable[[App, bool], SetUp]
    quick_start: Callable[[App, bool], None]
    learners: Callable[[], Sequence[str]]  # the players' names in the lesson
    moment: Callable[[Any], str]  # names a position, as "Round 4" does
    line_words: Callable[[Any, Any, Sequence[Any]], list[str]]  # from an engine, a position and moves
    score_words: Callable[[int], str]
    picture: Callable[[str], str]  # in the history, given the one that the game's summary names
    on_paper: PaperScreens | None = None
    score_lines: Callable[[], Sequence["ScoreLine"]] | None = None
    invitation: Callable[[], tuple[str, str]] | None = None  # a button's label and icon, in an empty history
    past_words: Callable[[Summary], tuple[str, str]] | None = None  # a past game's name, and a line under it
    # Given the finished games, it returns what draws the game's own statistics, in a wide and a tall box.
    statistics: Callable[[Sequence[Summary]], Callable[[Canvas, Box, Box], None]] | None = None
    # Draws an engine's position with one or two lines of play. Without it they are told in words.
    sketch: Callable[[Canvas, Box, Any, Any, Sequence[Sketched]], None] | None = None
    # Makes the pictures from a game, a decision's view, both continuations' steps and a finding's subject.
    continuations: (
        Callable[[AnyPlaythrough, Any, Sequence[Sequence[AnyStep]], str], ContinuationPictures] | None
    ) = None


class ScoreLine(NamedTuple):
    """One of the parts that a score is the sum of."""

    id: str
    name: str
    icon: str
    experts: float  # the expert's mean
