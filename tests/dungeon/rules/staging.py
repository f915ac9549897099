"""Sets a scene for one rule, without playing the rounds that would lead to it."""

import pytest
from msgspec.structs import replace

from game.dungeon.rules.engine import DungeonEngine
from game.dungeon.rules.moves import Deal
from game.dungeon.rules.position import Phase
from game.dungeon.rules.score import score
from game.dungeon.rules.setup import Options, Setup
from game.rules.protocol import IllegalMove
from tests.helpers import AKI

ROLL = "roll 1 2 9 7 8 0"


class Stage:
    """A game just before a round's roll.

    Warrior and wizard train white, cleric and rogue black. With no power named, parties have none;
    with one, the first seat has just kept it and its gifts are due.
    """

    def __init__(self, library, power=None, *, seats=1, dungeon="drill", round=1, missions=(), **options):
        setup = Setup(dungeon=dungeon, players=(AKI,) * seats, options=Options(missions=False, **options))
        self.engine = DungeonEngine(setup, library)
        self.book = self.engine.book
        self.events = []
        start = self.engine.start()
        self.position = replace(start, phase=Phase.ROLL, round=round - 1, missions=tuple(missions))
        for seat in range(seats):
            self.set(seat, objective="elite", fights=(None,) * ((round - 1) // 3))
        if power:
            self.position = replace(self.position, phase=Phase.KEEP, deals=(Deal(("elite",), (power,)),))
            self.play(f"keep elite {power}")

    def set(self, seat=0, **marks):
        parties = list(self.position.parties)
        parties[seat] = replace(parties[seat], **marks)
        self.position = replace(self.position, parties=tuple(parties))
        return self

    def rooms(self, names):
        return self.book.map.mask(self.book.map.named[name] for name in names.split())

    def visit(self, names, seat=0):
        cells = [cell for name in names.split() for cell in self.book.map.named[name].cells]
        return self.set(seat, visited=self.rooms(names), cells=self.book.map.cell_mask(cells))

    def play(self, moves):
        for text in moves.split(","):
            self.position, events = self.engine.apply(self.position, self.engine.parse(text))
            self.events += events
        return self

    def roll(self, moves=None):
        """A roll with no skull; gifts that needed no choice are closed first."""
        if self.position.phase is Phase.GIFTS:
            self.play("end")
        return self.play(f"{ROLL}, {moves}" if moves else ROLL)

    def idle(self):
        """Spend the rest of a turn on nothing."""
        while "end" not in self.legal:
            self.play(next(move for move in self.legal if move.endswith(("move", "stop"))))
        return self.play("end")

    def idle_round(self):
        self.roll()
        for _ in self.position.parties:
            self.idle()
        return self

    def refusal(self, move):
        assert move not in self.legal
        with pytest.raises(IllegalMove) as refused:
            self.play(move)
        return str(refused.value)

    def score(self, seat=0):
        return score(self.book, self.position.parties[seat])

    @property
    def party(self):
        return self.position.parties[0]

    @property
    def turn(self):
        return self.engine.turn(self.position)

    @property
    def legal(self):
        return {str(move) for move in self.engine.legal(self.position)}
