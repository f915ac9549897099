"""A side's throw: the seed gives the faces, and pymunk the places."""

import itertools

from game.dice.scatter import plan_scatter
from game.dice.sector import Sector
from game.geometry.vectors import Point
from game.playthrough.playthrough import Playthrough
from game.tensai.rules import scatter
from game.tensai.rules.events import Event
from game.tensai.rules.moves import Move, Place, round_length
from game.tensai.rules.position import Position
from game.tensai.rules.rulebook import Rulebook
from game.tensai.table.die_looks import look_of
from game.tensai.table.motion import Motion, heading_of


def throw_next_dice(
    game: Playthrough[Position, Move, Event], book: Rulebook, hand: tuple[Point, Point] | None
) -> tuple[list[Place], Motion | None]:
    """Return the moves that place the next side's dice, and their motion if a throw found room for them."""
    placed = game.position.dice
    pieces = scatter.next_handful(book, placed)
    side = pieces[0].side
    drawn = [move for move in itertools.islice(game.draws(), len(pieces)) if isinstance(move, Place)]
    rolls = [piece.kind.faces.index(move.face) for piece, move in zip(pieces, drawn, strict=True)]
    frozen = [(die.x, die.y, die.kind.reach) for die in placed]
    throw = plan_scatter(
        [look_of(piece.kind, book.colours[side]) for piece in pieces],
        rolls,
        [piece.kind.reach for piece in pieces],
        Sector(*scatter.ground(book, side)),
        [*frozen, *scatter.kept_clear(book, placed, len(placed) + len(pieces))],
        game.generator().randrange(2**32),
        hand,
    )
    if throw is None:
        return drawn, None
    moves = []
    for piece, move, roll, pose in zip(pieces, drawn, rolls, throw.frames[-1], strict=True):
        heading = heading_of(piece.kind.rests[roll].rotation, pose.rotation)
        moves.append(
            Place(move.die, move.face, round_length(pose.x), round_length(pose.y), round_length(heading))
        )
    ids = [piece.id for piece in pieces]
    return moves, Motion(
        throw.seconds,
        lambda share: dict(zip(ids, throw.poses(share * throw.seconds), strict=True)),
        throw.knocks,
    )
