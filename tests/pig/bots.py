from functools import partial

from game.bots.bot import RandomBot
from game.coach.protocol import Advice, Coaching, Explanation, Finding


class Banker:
    def __init__(self, engine, enough=20):
        self._goal, self._enough = engine.goal, enough

    def choose(self, view, generator):
        return "bank" if view.pot >= min(self._enough, self._goal - view.scores[view.seat]) else "roll"


class PigCoach(Banker):
    def worth(self, position, seat):
        return position.scores[seat] + position.pot * (seat == position.seat)

    def advise(self, view):
        return Advice((self.choose(view, None),), "Bank at 20, or to win.")

    def judge(self, view, played):
        best = self.advise(view)
        return best._replace(cost=float(best.moves != tuple(played)))

    def explain(self, view, played, better, dice=0):
        finding = Finding("pot", "", f"The pot held {view.pot}.", 1.0, 0, 0)
        return Explanation(1.0, (finding,), tuple(played), tuple(better))


LADDER = {
    "random": RandomBot,
    "easy": partial(Banker, enough=5),
    "normal": partial(Banker, enough=12),
    "expert": Banker,
}
COACHING = Coaching(PigCoach, "points", 0.5, lambda: "Points")
