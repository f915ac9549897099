"""When each thing happens in a fight, in seconds from its start."""

from collections.abc import Sequence

from game.dungeon.play.fight.party_results import PartyResult

ENTRANCE, BLOW, REPLY, FALL = 0.7, 0.46, 1.2, 0.9  # how long each lasts


class Timing:
    """Blows that nobody deals take no time, nor does the boss's reply if nobody stands to take it."""

    def __init__(self, results: Sequence[PartyResult], own: PartyResult) -> None:
        present = [result for result in results if result.fight.found_lair]
        self.blows: list[float] = []
        self.cues, time = [(0.0, "boss")], ENTRANCE
        for at in range(len(own.blows)):
            dealt = any(result.blows[at].strength for result in present)
            self.blows.append(time if dealt else time - BLOW)
            if dealt:
                self.cues.append((time + BLOW / 2, "hit"))
                time += BLOW
        self.reply = time + 0.25
        self.replies = any(result.fight.tier for result in results)
        self.wounds = self.reply + REPLY * 0.3
        self.outcome = self.reply + REPLY * self.replies
        self.ends = self.outcome + FALL
        if own.fight.tier:
            self.cues.append((self.wounds, "damage" if own.wound.damage else "defended"))
        self.cues.append((self.outcome, "victory" if own.fight.tier else "defeat"))

    def struck(self, time: float) -> float:
        """Return how many blows have landed. Each counts up during the second half of its time."""
        return sum(max(0.0, min(1.0, (time - start) / BLOW * 2 - 1)) for start in self.blows)
