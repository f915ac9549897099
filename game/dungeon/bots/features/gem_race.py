"""Features of the race for gems, which a solo game does not have."""

from game.dungeon.bots.features.curves import Features, in_time, interpolate, smooth_step
from game.dungeon.bots.horizon import PACE, Horizon
from game.dungeon.rules.map import set_bits
from game.dungeon.rules.position import Party


def gems(horizon: Horizon, party: Party) -> Features:
    features = {"crowd": 1 - 1 / len(horizon.rivals)}
    track, left = horizon.book.gems, horizon.gems & ~party.gems_taken
    if not left or party.gems == track.most:
        return features
    steps = horizon.distances.from_room(party.room, party.perks).steps
    nearer = first = safe = exposed = toured = 0.0
    for room in set_bits(left):
        theirs, arrival = horizon.races[room]
        reach = in_time(steps[room] / PACE, horizon.left)
        nearer += reach * smooth_step((theirs - steps[room] + 0.5) / 1.5)
        first += reach * smooth_step((arrival - steps[room] + 1) / 2.5)
        # Parties that reach a gem in the same round each take it.
        at_once = smooth_step(4.5 - steps[room])
        safe += at_once
        exposed += (1 - at_once) * smooth_step(4.5 - theirs)
    for room, walked in horizon.distances.tour(party.room, party.perks, left, 5):
        lead = horizon.races[room][1] - walked + 1
        toured += in_time(walked / PACE, horizon.left) * smooth_step(lead / 2.5)
    now = track.glory[party.gems]
    return features | {
        "race nearer": interpolate(track.glory, party.gems + 0.6 * nearer) - now,
        "race first": interpolate(track.glory, party.gems + 0.6 * first) - now,
        "race tour": interpolate(track.glory, party.gems + toured) - now,
        "race safe": safe,
        "race exposed": exposed,
        "race crowd": features["crowd"] * left.bit_count(),
    }
