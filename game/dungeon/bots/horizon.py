"""The facts that do not depend on a seat's own turn: the time left, and the races with its rivals."""

from game.dungeon.bots.distances import FAR, Distances
from game.dungeon.bots.goal_progress import rounds_needed
from game.dungeon.rules.bosses import predicted_fight
from game.dungeon.rules.map import set_bits
from game.dungeon.rules.position import Phase, Position
from game.dungeon.rules.rounds import claimants
from game.dungeon.rules.rulebook import Lair, Rulebook

GROWTH = 2.4  # strength that a party gains in a round
PACE = 3.0  # steps that it walks in a round


class Horizon:
    """What lies ahead of a seat that has `spare` dice still to use this round.

    If `foreseen` is true, `view` holds the rivals' sheets as they are expected to be after this round.
    """

    def __init__(
        self,
        book: Rulebook,
        distances: Distances,
        view: Position,
        seat: int,
        spare: int = 0,
        foreseen: bool = False,
    ) -> None:
        self.book, self.distances = book, distances
        self.round = view.round
        # if so, this round's missions and boss are still to be settled
        self.in_round = view.phase is Phase.ACT
        self.now = view.round - spare / book.rules.dice_used
        self.left = book.rounds - self.now
        self.gems_gone = view.gems_gone
        self.rivals = view.parties[:seat] + view.parties[seat + 1 :]
        self.foreseen = foreseen
        # The rivals may have played this many rounds more than their sheets show.
        self._unseen = self.now - (view.round - (self.in_round and not foreseen))

        lairs = [lair for lair in book.lairs if lair.season.last_round > view.round - self.in_round]
        self.due = next((lair for lair in lairs if lair.season.last_round == self.now), None)
        self.lairs = [lair for lair in lairs if lair is not self.due]
        self.missions = [key for key in view.missions if not claimants(view, key)]

        lives = {room: self._gem_life(room) for room in set_bits(book.map.gems & ~view.gems_gone)}
        self.gem_lives = {room: life for room, life in lives.items() if life > 0}
        self.gems = sum(1 << room for room in self.gem_lives)
        self.rival_strength = {lair.id: self._strongest(lair) for lair in lairs if self.rivals}
        self.races = self._races() if self.rivals else {}

    def rivals_need(self, mission: str) -> float | None:
        """Estimate the rounds until the first rival fulfils a mission. Return None in solo play."""
        card = self.book.missions[mission]
        needs = [
            rounds_needed(self.book, self.distances, rival, card.count, card.need) for rival in self.rivals
        ]
        if self.foreseen and not self._unseen and 0 in needs:
            return -FAR
        return min(needs) - self._unseen if needs else None

    def _strongest(self, lair: Lair) -> float:
        rounds = lair.season.last_round - self.now + self._unseen
        fights = [predicted_fight(self.book, rival, lair) for rival in self.rivals]
        able = [fight.strength.total for fight in fights if fight.tier or rounds > 0]
        return max(able, default=0) + GROWTH * rounds

    def _races(self) -> dict[int, tuple[float, float]]:
        """Return the fewest steps that any rival needs to each gem: directly, and by way of nearer gems."""
        straight, touring = (dict.fromkeys(self.gem_lives, FAR) for _ in range(2))
        for rival in self.rivals:
            steps = self.distances.from_room(rival.room, rival.perks).steps
            for room, walked in self.distances.tour(rival.room, rival.perks, self.gems, len(straight)):
                straight[room] = min(straight[room], steps[room])
                touring[room] = min(touring[room], walked)
        walked_since = PACE * self._unseen
        return {room: (straight[room] - walked_since, touring[room] - walked_since) for room in straight}

    def _gem_life(self, room: int) -> float:
        """Estimate how many more rounds a gem will stay on the map."""
        life = self.left
        if self.book.solo:
            for lair in self.book.lairs:
                if self.book.map.rooms[room].gem in lair.boss.solo_gems:
                    life = min(life, lair.season.last_round - self.now)
        for rival in self.rivals:
            steps = self.distances.from_room(rival.room, rival.perks).steps[room]
            if rival.gems_taken >> room & 1:
                life = min(life, self.round + (not self.in_round) - self.now)
            life = min(life, 0.6 + 0.65 * steps - self._unseen)
        return life
