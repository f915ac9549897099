"""What the expert made of each day's game."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from game import folders
from game.storage.notices import Notices
from game.storage.stored import JsonFormat, Stored

TARGETS_FORMAT = 1
_KEPT = 2000  # the oldest give way, and are worked out again if their day is opened


class Finish(Struct, frozen=True):
    """How a game ended for its first seat."""

    scores: Annotated[tuple[int, ...], Meta(min_length=1)]
    winners: tuple[int, ...] = (0,)

    @property
    def rank(self) -> tuple[float, int]:
        """Higher is better: the share of the win, and then the lead over the best rival."""
        share = 1 / len(self.winners) if 0 in self.winners else 0
        return share, self.scores[0] - max(self.scores[1:], default=0)


class Targets(Struct, frozen=True):
    format: Literal[1] = 1
    codes: dict[str, Finish] = {}

    def with_one(self, code: str, finish: Finish) -> "Targets":
        return Targets(codes=dict([*self.codes.items(), (code, finish)][-_KEPT:]))


def load_targets(notices: Notices) -> Stored[Targets]:
    return Stored(folders.statistics() / "targets.json", JsonFormat(Targets, TARGETS_FORMAT), notices)
