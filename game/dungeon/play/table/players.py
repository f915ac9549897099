"""The players at the table, and the round picture that stands for each."""

from typing import NamedTuple

from game.bots.characters import all_portraits
from game.drawing import paths
from game.drawing.box import Box
from game.drawing.figure import Figure, Path, Picture
from game.drawing.palette import CREAM, NIGHT, mix
from game.dungeon.sheet import pawns
from game.playthrough.records import AnyPlaythrough

_LEAST_WITH_PAWN = 40  # From this size, a medallion has room for a pawn beside the face.


class SeatedPlayer(NamedTuple):
    seat: int
    name: str
    face: str  # the name of a portrait

    @property
    def ink(self) -> str:
        return pawns.ink(self.seat)

    @property
    def bright(self) -> str:
        """The seat's ink, lightened to be seen on a dark ground."""
        return mix(self.ink, CREAM, 0.22)


def seated_players(game: AnyPlaythrough) -> tuple[SeatedPlayer, ...]:
    faces = all_portraits(game.setup.players)
    return tuple(SeatedPlayer(seat, name, faces[seat]) for seat, name in enumerate(game.names))


def medallion(box: Box, player: SeatedPlayer) -> Figure:
    """Return a player's face, in a ring of the seat's ink."""
    side = min(box.w, box.h)
    box, ring = Box.around(box.centre, side), Path(paths.circle(box.centre, side / 2), player.bright, NIGHT)
    badge = Box.around(box.at(0.88, 0.82), side * 0.25, side * 0.3)
    pawn = pawns.pawn(badge, player.seat) if side >= _LEAST_WITH_PAWN else []
    return [ring, Picture(player.face, box.centre, side * 0.9), *pawn]
