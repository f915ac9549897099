"""The moves of Tensai, and their text form."""

import re

from msgspec import Struct

from game.packs.fields import fold
from game.packs.problems import quoted
from game.rules.notation import malformed
from game.rules.protocol import MalformedMove
from game.tensai.rules.kinds import Number, parse_number
from game.words import _

_DECIMAL = re.compile(r"[+-]?([0-9]{1,9}(\.[0-9]*)?|\.[0-9]+)(e-[0-9]{1,3})?")


def round_length(length: float) -> float:
    """Round to three decimals, as is done after each move so that every platform agrees."""
    # This equals `round(length, 3)`, which is slow and so is used only close to a half.
    whole = ((thousandths := length * 1000) + 0.5) // 1
    return whole / 1000 if -0.499 < thousandths - whole < 0.499 else round(length, 3) + 0.0


def round_angle(angle: float) -> float:
    return round_length(angle % 360) % 360


def degrees(direction: float) -> int:
    # Round to three decimals first, or the last bit of a sine would decide which way a half goes.
    return round(round_length(direction)) % 360


class Place(Struct, frozen=True):
    die: str
    face: Number
    x: float
    y: float
    heading: float

    def __str__(self) -> str:
        figures = (f"{figure:.3f}".rstrip("0").rstrip(".") for figure in (self.x, self.y, self.heading))
        return f"place {self.die} {self.face} {' '.join(figures)}"


class Lead(Struct, frozen=True):
    rolls: tuple[Number, ...]

    def __str__(self) -> str:
        return " ".join(("lead", *map(str, self.rolls)))


class Tip(Struct, frozen=True):
    die: str
    face: Number
    direction: int | None = None  # of a coin

    def __str__(self) -> str:
        return f"tip {self.die} {self.face}" + ("" if self.direction is None else f" {self.direction}")


class Leap(Struct, frozen=True):
    die: str
    over: str
    face: Number

    def __str__(self) -> str:
        return f"leap {self.die} {self.over} {self.face}"


class Roll(Struct, frozen=True):
    face: Number

    def __str__(self) -> str:
        return f"roll {self.face}"


class Keep(Struct, frozen=True):
    die: str

    def __str__(self) -> str:
        return f"keep {self.die}"


class Drift(Struct, frozen=True):
    die: str
    direction: int

    def __str__(self) -> str:
        return f"drift {self.die} {self.direction}"


class Resign(Struct, frozen=True):
    """A side that has not fallen may resign on its turn, but `legal` never lists this move."""

    def __str__(self) -> str:
        return "resign"


Move = Place | Lead | Tip | Leap | Roll | Keep | Drift | Resign

_FORMS = {
    "place": "place DIE FACE X Y HEADING",
    "lead": "lead R R...",
    "tip": "tip DIE FACE [DIRECTION]",
    "leap": "leap DIE OVER FACE",
    "roll": "roll N",
    "keep": "keep DIE",
    "drift": "drift DIE DIRECTION",
    "resign": "resign",
}


def parse(text: str) -> Move:
    words = fold(text).replace("⁄", "/").split()
    match words:
        case ["place", die, face, x, y, heading]:
            return Place(die, _face(face), _decimal(x), _decimal(y), _decimal(heading))
        case ["lead", *rolls] if rolls:
            return Lead(tuple(map(_face, rolls)))
        case ["tip", die, face]:
            return Tip(die, _face(face))
        case ["tip", die, face, direction]:
            return Tip(die, _face(face), degrees(_decimal(direction)))
        case ["leap", die, over, face]:
            return Leap(die, over, _face(face))
        case ["roll", face]:
            return Roll(_face(face))
        case ["keep", die]:
            return Keep(die)
        case ["drift", die, direction]:
            return Drift(die, degrees(_decimal(direction)))
        case ["resign"]:
            return Resign()
    raise malformed(words[0] if words else "", _FORMS)


def _face(word: str) -> Number:
    face = parse_number(word)
    if face is None:
        raise MalformedMove(_("expected a face, such as 3 or 1/6, not {text}", text=quoted(word)))
    return face


def _decimal(word: str) -> float:
    if not _DECIMAL.fullmatch(word):
        raise MalformedMove(_("expected a number, not {text}", text=quoted(word)))
    return round_length(float(word))
