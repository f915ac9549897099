"""Animates dice that are moved by hand rather than thrown."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

from game.dice.pose import Pose, ease


@dataclass(frozen=True)
class Carry:
    """A move between two sets of poses, along an arc of height `arc`. Equal poses make a pause."""

    start: Sequence[Pose]
    end: Sequence[Pose]
    seconds: float
    arc: float = 0.0
    delays: Sequence[float] = ()  # for each die, if they go one after another

    def poses(self, time: float) -> Sequence[Pose]:
        if time >= self.seconds or self.start == self.end:
            return self.end
        delays = self.delays or [0.0] * len(self.start)
        each = self.seconds - max(delays)
        moves = zip(self.start, self.end, delays, strict=True)
        return [self._pose(start, end, (time - delay) / each) for start, end, delay in moves]

    def _pose(self, start: Pose, end: Pose, share: float) -> Pose:
        if not 0 < share < 1:
            return end if share > 0 else start
        pose = start.towards(end, ease(share))
        # Stop dimming the other faces before the die turns far enough for one of them to be on top.
        focus = min(pose.focus, start.focus + (end.focus - start.focus) * ease(share * 4))
        rotation = pose.rotation
        if self.delays:  # A die that has finished turning is much quicker to draw.
            rotation = (
                start.rotation.towards(end.rotation, ease(share * 2.5)) if share < 0.4 else end.rotation
            )
        return replace(
            pose, rotation=rotation, lift=pose.lift + self.arc * math.sin(math.pi * share), focus=focus
        )
