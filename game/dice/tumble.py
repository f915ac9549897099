"""Works out how a thrown die rotates, backwards from the pose in which it must end."""

import math

from game.dice.physics import FRAME, ROCK_FRAMES, TIP_FRAMES, Track
from game.dice.pose import ease
from game.dice.shape import Shape
from game.geometry.rotations import Rotation
from game.geometry.vectors import UP, Vector, between, cross, dot, length, times, unit

# Radians a second. Faster is only a flicker at 60 frames a second.
_SLOWEST, _FASTEST = 7.0, 17.0
_ROLLING_RADIUS = 0.7
_ROCK = 0.17
_LEAD_IN = 7  # frames over which a free spin becomes the last tip


def rotations(shape: Shape, roll: int, rest: Rotation, track: Track, reach: float) -> list[Rotation]:
    """Return the die's rotation in each frame of the track. `reach` is the die's, in the track's units."""
    axis, angle = _last_edge(shape, roll, rest, track)
    turns = [
        rest.then(Rotation.about(axis, -angle * (1 - _tipped(i / TIP_FRAMES)))) for i in range(TIP_FRAMES)
    ]
    rock = _ROCK * angle / (math.pi / 2)
    turns += [rest.then(Rotation.about(axis, rock * _rocked(i / ROCK_FRAMES))) for i in range(ROCK_FRAMES)]

    tip_spin = times(axis, angle * _tipped(1 / TIP_FRAMES) / FRAME)
    earlier = [turns[0]]
    for back, spin in enumerate(reversed(_spins(track, reach))):
        spin = between(tip_spin, spin, ease(back / _LEAD_IN))
        earlier.append(earlier[-1].then(Rotation.about(spin, -length(spin) * FRAME)))
    turns = earlier[:0:-1] + turns
    return turns + [rest] * (len(track.places) - len(turns))


def _tipped(share: float) -> float:
    """Return how far a die has tipped: quickly onto its edge, slowly over it, and quickly down."""
    return share + 0.075 * math.sin(math.tau * share)


def _rocked(share: float) -> float:
    """Return how far a die has rocked: onto the far edge, back a little onto the near one, and to rest."""
    return math.sin(math.tau * share * (0.7 + 0.8 * share)) * math.pow(1 - share, 1.5) * 1.4


def _last_edge(shape: Shape, roll: int, rest: Rotation, track: Track) -> tuple[Vector, float]:
    """Return the axis and angle of the die's last tip, over the edge that best suits its travel."""
    (x, y), (end_x, end_y) = track.places[track.tips_at], track.places[track.tips_at + TIP_FRAMES]
    solid = shape.solid
    sides = rest.turn_all(solid.normals[face] for face in solid.neighbours(shape.undersides[roll]))
    # The face that it last lay on ends up behind it.
    behind = min(sides, key=lambda side: dot(unit((side[0], side[1], 0)), (end_x - x, end_y - y, 0)))
    return unit(cross(behind, UP)), max(math.acos(-behind[2]), 0.7)


def _spins(track: Track, reach: float) -> list[Vector]:
    """Return the spin in each frame before the last tip.

    It follows the travel, most closely near the felt.
    """
    spins: list[Vector] = []
    for frame in range(track.tips_at):
        (x, y), (next_x, next_y) = track.places[frame], track.places[frame + 1]
        rolling = times((y - next_y, next_x - x, 0.0), 1 / (FRAME * reach * _ROLLING_RADIUS))
        rate = max(length(rolling), 1e-9)
        spin_x, spin_y, _ = times(rolling, min(max(rate, _SLOWEST), _FASTEST) / rate)
        spin = (spin_x, spin_y, min(max(track.twirls[frame], -_SLOWEST), _SLOWEST))
        if spins:
            spin = between(spins[-1], spin, 0.5 if track.lifts[frame] < 0.2 else 0.1)
        # Knocks from both sides cancel out, but a die in the air must keep turning.
        spins.append(times(spin, max(_SLOWEST / max(length(spin), 1e-9), 1)))
    return spins
