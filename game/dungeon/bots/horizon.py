"""What lies ahead of a seat, whatever it does with its turn: the time left, and the races with rivals."""

from game.dungeon.bots.atlas import Atlas
from game.dungeon.bots.progress import rounds_needed
from game.dungeon.rules.bosses import prospect
from game.dungeon.rules.map import members
from game.dungeon.rules.position import Phase, Position
from game.dungeon.rules.rounds import claimants
from game.dungeon.rules.rulebook import Rulebook

GROWTH = 2.4  # strength that a party gains in a round


class Horizon:
    """What lies ahead of a seat, in its view, when it has `spare` dice still to use this round."""

    def __init__(self, book: Rulebook, atlas: Atlas, view: Position, seat: int, spare: int = 0) -> None:
        self.book, self.atlas = book, atlas
        self.round = view.round
        self.in_round = view.phase is Phase.ACT  # its missions and its boss are still to be settled
        self.now = view.round - spare / book.rules.dice_used
        self.left = book.rounds - self.now
        self.gems_gone = view.gems_gone
        self._rivals = view.parties[:seat] + view.parties[seat + 1 :]
        # Rivals' sheets are as the round began, so they may be this many rounds further on.
        self._unseen = self.now - (view.round - self.in_round)

        lairs = [lair for lair in book.lairs if lair.season.last_round > view.round - self.in_round]
        self.due = next((lair for lair in lairs if lair.season.last_round == self.now), None)
        self.lairs = [lair for lair in lairs if lair is not self.due]
        self.missions = [key for key in view.missions if not claimants(view, key)]

        lives = {room: self._gem_life(room) for room in members(book.map.gems & ~view.gems_gone)}
        self.gem_lives = {room: life for room, life in lives.items() if life > 0}
        self.gems = sum(1 << room for room in self.gem_lives)
        self.rival_strength = {
            lair.id: max(prospect(book, rival, lair).strength.total for rival in self._rivals)
            + GROWTH * (lair.season.last_round - self.now + self._unseen)
            for lair in lairs
            if self._rivals
        }

    def rivals_need(self, mission: str) -> float | None:
        """The rounds until the first rival fulfils a mission."""
        card = self.book.missions[mission]
        needs = [rounds_needed(self.book, self.atlas, rival, card.count, card.need) for rival in self._rivals]
        return min(needs) - self._unseen if needs else None

    def _gem_life(self, room: int) -> float:
        """The rounds for which a gem can be counted on to stay."""
        life = self.left
        if self.book.solo:
            for lair in self.book.lairs:
                if self.book.map.rooms[room].gem in lair.boss.solo_gems:
                    life = min(life, lair.season.last_round - self.now)
        for rival in self._rivals:
            steps = self.atlas.spot(rival.room, rival.perks).steps[room]
            life = min(life, 0.6 + 0.65 * steps - self._unseen)
        return life
