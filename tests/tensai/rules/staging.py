"""Tables laid out by hand."""

from game.playthrough.playthrough import Playthrough
from game.tensai.descriptor import TENSAI
from game.tensai.rules.setup import RecordedOptions, Setup, Side
from tests.helpers import play

EAST, NORTH, WEST, SOUTH = 0, 90, 180, 270


def stage(library, *sides, size=5, blanks=(), lead=None, table=400, **options):
    """Each die is "FACE X Y [HEADING][: KIND]", by default a d6 heading east. The first side leads.

    A side is made up to `size` (one number, or one each) with d20s that wait far south until beat 20.
    """
    sizes = size if isinstance(size, tuple) else (size,) * len(sides)
    rows = [
        [*dice, *(f"20 {28 * n - 84} {-70 - 28 * seat}: d20" for n in range(len(dice), sizes[seat]))]
        for seat, dice in enumerate(sides)
    ]
    kinds = [tuple(die.partition(": ")[2] or "d6" for die in row) for row in (*rows, blanks)]
    players = tuple(Side(name=f"Side {seat}", army=army) for seat, army in enumerate(kinds[:-1]))
    setup = Setup(options=RecordedOptions(table=table, obstacles=kinds[-1], **options), players=players)
    assert not list(setup.faults(library))
    game = Playthrough(TENSAI, setup, library, 1)
    for letter, row in (*zip("abcd", rows, strict=False), ("n", blanks)):
        for n, die in enumerate(row, 1):
            figures = [*die.partition(":")[0].split(), "0"][:4]
            play(game, f"place {letter}{n} {' '.join(figures)}")
    return play(game, f"lead {lead or ' '.join('6543'[: len(sides)])}")


def way(game, id, direction):
    """The legal move of a due die in that direction, if it has one."""
    ways = [it for it in game.engine.landings(game.position) if it.before.id == id]
    return next((it for it in ways if round(it.direction) % 360 == direction), None)


def tip(game, id, direction):
    game.play(way(game, id, direction).move)
    return game


def die(game, id):
    return game.position.die(id)


def spot(game, id):
    return die(game, id).x, die(game, id).y


def legal(game):
    return sorted(map(str, game.engine.legal(game.position)))


def box(x, y, face=6):
    """Four d6s that hem in a d6 at this spot, too far off to touch it and too near to be pushed."""
    return [f"{face} {x + dx} {y + dy}" for dx, dy in ((18, 0), (0, 18), (-18, 0), (0, -18))]
