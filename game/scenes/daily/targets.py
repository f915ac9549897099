"""The file that keeps the bots' results for each daily game."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from game import folders
from game.storage.player_files import PlayerFiles
from game.storage.typed_file import Count, JsonFormat, Score, Stored

TARGETS_FORMAT = 1
LEVELS = "easy", "normal", "expert"  # Equalling each earns a star.
_KEPT = 6000  # Older results are dropped, and worked out again when they are needed.


class Finish(Struct, frozen=True):
    """How a game ended for its first seat."""

    scores: Annotated[tuple[Score, ...], Meta(min_length=1)]
    winners: tuple[Count, ...] = (0,)

    @property
    def solo(self) -> bool:
        return len(self.scores) == 1

    @property
    def lost(self) -> bool:
        return 0 not in self.winners

    @property
    def lead(self) -> int:
        """How far an outright winner was ahead of the best rival, which is at least 1; otherwise 0."""
        return max(1, self.scores[0] - max(self.scores[1:], default=0)) if self.winners == (0,) else 0

    @property
    def rank(self) -> int:
        """A better finish ranks higher. All losses are alike, so that resigning early gains nothing."""
        if self.solo:
            return self.scores[0]
        return 0 if self.lost else 1 + self.lead

    def matches(self, target: "Finish | None") -> bool:
        """Return whether it is no loss, and at least as good as the target."""
        return target is not None and not self.lost and self.rank >= target.rank


def key_of(code: str, level: str) -> str:
    return code if level == "expert" else f"{code}/{level}"


class Targets(Struct, frozen=True):
    format: Literal[1] = 1
    codes: dict[str, Finish] = {}  # by `key_of`

    def with_one(self, code: str, finish: Finish) -> "Targets":
        return Targets(codes=dict([*self.codes.items(), (code, finish)][-_KEPT:]))


def load_targets(files: PlayerFiles) -> Stored[Targets]:
    return files.open(folders.statistics() / "targets.json", JsonFormat(Targets, TARGETS_FORMAT))
