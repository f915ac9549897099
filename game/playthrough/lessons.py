"""A guided game: a record to start from, and steps that each teach one thing."""

from collections.abc import Sequence
from typing import Any

from game.games import GAMES
from game.packs.fields import Definition, Name
from game.packs.files import read_tree
from game.packs.yaml.reader import Reader
from game.playthrough import records
from game.playthrough.library import load_library
from game.playthrough.records import AnyPlaythrough
from game.words import _


class Step(Definition, frozen=True):
    """One card of a lesson, which is only read if it has no moves.

    `show`, `click` and `lit` are ids of spots, and everything else is dimmed. Those in `lit` get no frame.
    """

    say: Name
    show: tuple[str, ...] = ()
    click: tuple[str, ...] = ()
    lit: tuple[str, ...] = ()
    moves: tuple[str, ...] = ()  # chance and the rival's among them
    resumable: bool = True  # false if it needs what the card before leaves on the screen


class Lesson:
    def __init__(self, game: str, names: Sequence[str], at: int = 0, face: str = "") -> None:
        """Begin at the card `at`, with the moves of those before it made."""
        root, reader = read_tree(GAMES[game].lesson), Reader()
        self.steps: tuple[Step, ...] = reader.read(root.follow(("steps",)), tuple[Step, ...])
        reader.finish()
        # House rules would make nonsense of the script, so no pack is loaded.
        self.game: AnyPlaythrough = records.replay(root.without("steps"), load_library())
        self.game.rename(names, face)
        at = at if at < len(self.steps) else 0
        while at and not self.steps[at].resumable:
            at -= 1
        for step in self.steps[:at]:
            for text in step.moves:
                self.game.play(self.game.engine.parse(text))
        self.at = at
        self.page = at  # the card that is shown, which is an earlier one while that is read again
        self._began = len(self.game.steps)

    @property
    def step(self) -> Step:
        return self.steps[self.at]

    @property
    def due(self) -> list[Any]:
        """The moves of this step that are still to be made."""
        left = self.step.moves[len(self.game.steps) - self._began :]
        return [self.game.engine.parse(text) for text in left]

    @property
    def is_last(self) -> bool:
        return self.at == len(self.steps) - 1

    @property
    def reminder(self) -> str:
        """What to tell a player who does something other than the step asks."""
        if self.step.moves:
            return _("For now, click what the lesson points to")
        return _("First press Next on the card")

    def allows(self, moves: tuple[object, ...]) -> bool:
        return list(moves) == self.due[: len(moves)]

    def turn_page(self) -> None:
        self.at, self._began = self.at + 1, len(self.game.steps)
        self.page = self.at

    def browse(self, pages: int) -> None:
        """Turn back or forward among the cards already reached. The game stays as it is."""
        self.page = max(0, min(self.at, self.page + pages))
