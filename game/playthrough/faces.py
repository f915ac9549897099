"""The faces that people pick. Bots have others, so a person never looks like a bot."""

from collections.abc import Sequence
from typing import Protocol

# A person who has picked none gets the first that is free.
FACES = (
    "traveller",
    "archer",
    "samurai",
    "cat",
    "bard",
    "smith",
    "scholar",
    "rabbit",
    "merchant",
    "prince",
    "herbalist",
    "tanuki",
)


class _Seat(Protocol):
    @property
    def bot(self) -> str | None: ...

    @property
    def face(self) -> str: ...


def portrait(face: str) -> str:
    """Return the name of a face's picture. An unknown face looks like the first."""
    return f"person-{face if face in FACES else FACES[0]}"


def faces_of(seats: Sequence[_Seat]) -> dict[int, str]:
    """Return each person's face, by seat. An unknown one, or an earlier seat's, gives way to a free one."""
    wishes = {at: seat.face for at, seat in enumerate(seats) if not seat.bot}
    free = (face for face in FACES if face not in wishes.values())
    faces: dict[int, str] = {}
    for at, wish in wishes.items():
        faces[at] = wish if wish in FACES and wish not in faces.values() else next(free, FACES[0])
    return faces


def portraits(seats: Sequence[_Seat]) -> dict[int, str]:
    """Return the name of each person's picture, by seat."""
    return {at: portrait(face) for at, face in faces_of(seats).items()}
