"""Distances on a map, each worked out when it is first needed."""

from game.dungeon.rules.map import Map, set_bits
from game.dungeon.rules.schema import Perks

FAR = 30  # steps to a room that cannot be reached

# how much a room counts as near, by its distance in steps
_NEARNESS = (1.0, 1.0, 0.8, 0.5, 0.4, 0.22, 0.16, 0.08, 0.05)


class RoomDistances:
    """The distances from one room, given the exits that a party can use."""

    def __init__(self, exits: list[list[int]], room: int) -> None:
        self.steps = [FAR] * len(exits)
        self.steps[room] = 0
        queue = [room]
        for here in queue:
            for there in exits[here]:
                if self.steps[there] == FAR and self.steps[here] + 1 < FAR:
                    self.steps[there] = self.steps[here] + 1
                    queue.append(there)
        rings = [0] * len(_NEARNESS)
        for there in queue:
            if there >= 0 and self.steps[there] < len(rings):
                rings[self.steps[there]] |= 1 << there
        self._rings = [(nearness, ring) for nearness, ring in zip(_NEARNESS, rings, strict=True) if ring]
        self._near: dict[int, float] = {}
        # For each walk of three steps, the mask of the rooms that it enters.
        self.walks = sorted(
            {1 << a | 1 << b | 1 << c for a in exits[room] for b in exits[a] if b != room for c in exits[b]}
        )

    def near(self, rooms: int) -> float:
        """Count the rooms in a mask, giving less weight to those further away."""
        total = self._near.get(rooms)
        if total is None:
            total = 0.0
            for nearness, ring in self._rings:
                total += nearness * (ring & rooms).bit_count()
            if len(self._near) > 2000:
                self._near.clear()
            self._near[rooms] = total
        return total


class Distances:
    """The cached distances and tours of one map."""

    def __init__(self, plan: Map) -> None:
        self.corners = plan.mask(r for r in plan.rooms if plan.cells_of[r.index] & plan.corner_cells)
        self.loot = {
            kind: plan.mask(room for room in plan.rooms if kind in room.loot)
            for kind in ("potion", "half", "level")
        }
        self._exits = {
            (walls, water): [
                [way.to for way in ways.values() if (walls or not way.wall) and (water or not way.water)]
                for ways in plan.ways
            ]
            for walls in (False, True)
            for water in (False, True)
        }
        self._by_room: dict[tuple[int, bool, bool], RoomDistances] = {}
        self._tours: dict[object, list[tuple[int, int]]] = {}

    def from_room(self, room: int, perks: Perks) -> RoomDistances:
        key = (room, perks.cross_walls, perks.cross_water)
        here = self._by_room.get(key)
        if here is None:
            here = self._by_room[key] = RoomDistances(self._exits[key[1:]], room)
        return here

    def tour(self, room: int, perks: Perks, rooms: int, most: int) -> list[tuple[int, int]]:
        """Visit up to `most` of `rooms`, always the nearest next.

        Return each with the steps walked so far.
        """
        key = (room, perks.cross_walls, perks.cross_water, rooms, most)
        if key not in self._tours:
            if len(self._tours) > 20_000:
                self._tours.clear()
            self._tours[key] = self._tour(room, perks, rooms, most)
        return self._tours[key]

    def _tour(self, room: int, perks: Perks, rooms: int, most: int) -> list[tuple[int, int]]:
        ahead, stops, walked = list(set_bits(rooms)), list[tuple[int, int]](), 0
        while ahead and len(stops) < most:
            steps = self.from_room(room, perks).steps
            room = min(ahead, key=steps.__getitem__)
            ahead.remove(room)
            walked += steps[room]
            stops.append((room, walked))
        return stops
