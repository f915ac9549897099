"""Dice moved by hand rather than thrown."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

from game.dice.pose import Pose, ease


@dataclass(frozen=True)
class Carry:
    """A move between two sets of poses, in an arc `arc` high. With the same poses at both ends, a pause."""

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
            # The dimming lifts before the die has turned far enough for another face to be on top.
            focus = min(pose.focus, start.focus + (end.focus - start.focus) * ease(share * 4))
            poses.append(replace(pose, lift=pose.lift + rise, focus=focus))
        return poses
