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

    def poses(self, time: float) -> Sequence[Pose]:
        if time >= self.seconds or self.start == self.end:
            return self.end
        share = time / self.seconds
        rise = self.arc * math.sin(math.pi * share)
        poses = []
        for start, end in zip(self.start, self.end, strict=True):
            pose = start.towards(end, ease(share))
            # Stop dimming the other faces before the die turns far enough for one of them to be on top.
            focus = min(pose.focus, start.focus + (end.focus - start.focus) * ease(share * 4))
            poses.append(replace(pose, lift=pose.lift + rise, focus=focus))
        return poses
