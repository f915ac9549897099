"""Staged Tensai tables for the bots."""

from game.rules.players import Player
from game.tensai.new_game import tensai_setup
from game.tensai.rules.engine import TensaiEngine
from game.tensai.rules.position import Die, Phase, Position
from game.tensai.rules.schema import Options

LATER = 50


def bots(sides):
    return [Player(name=f"Bot {n}", bot="normal") for n in range(sides)]


def staged(library, places, army=("d6",) * 3, sides=2, beat=5, **options):
    """`places` has each die's face, x, y and beats to wait. The first side is to tip."""
    engine = TensaiEngine(tensai_setup(library, bots(sides), [army] * sides, Options(**options)), library)
    dice = []
    for id, (face, x, y, wait) in sorted(places.items()):
        _id, side, kind = engine.book.piece[id]
        roll = kind.faces.index(face)
        dice.append(Die(id, side, kind, roll, x, y, 0, kind.rests[roll].reach, beat + wait))
    return engine, Position(Phase.TIP, tuple(dice), beat, lead=0, referee=1)


def rear(*ids):
    """Dice that are out of the way and not due."""
    return {id: (1, -50 + 25 * n, -115, LATER) for n, id in enumerate(ids)}
