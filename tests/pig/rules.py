"""Roll to add to the pot, and bank it before a 1 takes it. The first to reach the goal wins."""

from typing import Annotated, NamedTuple

from msgspec import Meta, Struct

from game.rules.players import Player
from game.rules.protocol import IllegalMove, MalformedMove, Result

CHOICES, FACES = ["roll", "bank"], [f"face {n}" for n in range(1, 7)]


class Options(Struct, frozen=True):
    goal: Annotated[int, Meta(ge=1)] = 20


class Setup(Struct, frozen=True, kw_only=True):
    options: Options = Options()
    players: Annotated[tuple[Player, ...], Meta(min_length=1)]

    def faults(self, library):
        return iter(())

    def content_faults(self, library):
        return iter(())

    def content(self, library):
        return {}


class Position(NamedTuple):
    scores: tuple[int, ...]
    seat: int = 0
    pot: int = 0
    rolling: bool = False


class PigEngine:
    def __init__(self, setup, library):
        self.goal, self._seats = setup.options.goal, len(setup.players)

    def start(self):
        return Position((0,) * self._seats)

    def turn(self, position):
        return None if position.rolling or self.result(position) else position.seat

    def chance(self, position):
        return "face" if position.rolling else None

    def legal(self, position):
        return [] if self.turn(position) is None else CHOICES[: 2 if position.pot else 1]

    def draw(self, position, generator):
        return FACES[generator.randrange(len(FACES))]

    def apply(self, position, move):
        if move not in (FACES if position.rolling else self.legal(position)):
            raise IllegalMove(f"No {move} now")
        if move == "roll":
            return position._replace(rolling=True), []
        if move in FACES[1:]:
            return position._replace(pot=position.pot + FACES.index(move) + 1, rolling=False), []
        scores = list(position.scores)
        scores[position.seat] += position.pot if move == "bank" else 0
        return Position(tuple(scores), (position.seat + 1) % self._seats), []

    def view(self, position, seat):
        return position

    def result(self, position):
        best = max(position.scores)
        return Result((position.scores.index(best),), position.scores) if best >= self.goal else None

    def why_stuck(self, position):
        return None

    def parse(self, text):
        if text not in (*CHOICES, *FACES):
            raise MalformedMove(f"{text!r} is no move of Pig")
        return text

    def report(self, position):
        return {"scores": list(position.scores), "pot": position.pot}

    def summary(self, position, names):
        return [f"{name}: {score}" for name, score in zip(names, position.scores, strict=True)]
