"""Who sits at the table, and the medallion by which each is known."""

from typing import NamedTuple

from game.bots.characters import cast
from game.drawing import paths
from game.drawing.box import Box
from game.drawing.figure import Figure, Path, Picture
from game.drawing.palette import CARD, CREAM, NIGHT, mix
from game.dungeon.sheet import pawns
from game.playthrough.records import AnyPlaythrough

_BADGED = 40  # the least medallion with room for a pawn beside the face


class SeatedPlayer(NamedTuple):
    seat: int
    name: str
    face: str | None = None  # a bot's portrait

    @property
    def ink(self) -> str:
        return pawns.ink(self.seat)

    @property
    def bright(self) -> str:
        """The seat's ink, for a dark ground."""
        return mix(self.ink, CREAM, 0.22)


def company(game: AnyPlaythrough) -> tuple[SeatedPlayer, ...]:
    faces = [character.face if character else None for character in cast(game.setup.players)]
    return tuple(SeatedPlayer(seat, name, faces[seat]) for seat, name in enumerate(game.names))


def medallion(box: Box, member: SeatedPlayer) -> Figure:
    """A bot's face or a person's pawn, in a ring of the seat's ink."""
    side = min(box.w, box.h)
    box, ring = Box.around(box.centre, side), Path(paths.circle(box.centre, side / 2), member.bright, NIGHT)
    if member.face is None:
        ground = Path(paths.circle(box.centre, side * 0.43), mix(CARD, member.ink, 0.12), NIGHT, 0.8)
        return [ring, ground, *pawns.pawn(Box.around(box.centre, side * 0.46, side * 0.56), member.seat)]
    badge = Box.around(box.at(0.88, 0.82), side * 0.25, side * 0.3)
    pawn = pawns.pawn(badge, member.seat) if side >= _BADGED else []
    return [ring, Picture(member.face, box.centre, side * 0.9), *pawn]
