"""The moves of Paper Dungeons, and their text form."""

from msgspec import Struct

from game.packs.fields import fold
from game.rules.notation import malformed


class Missions(Struct, frozen=True):
    missions: tuple[str, ...]

    def __str__(self) -> str:
        return " ".join(("missions", *self.missions))


CARDS_DEALT = 2  # From each deck. Packs cannot change this, since a record's `deal` move has four cards.


class Deal(Struct, frozen=True):
    objectives: tuple[str, ...]
    powers: tuple[str, ...]

    def __str__(self) -> str:
        return " ".join(("deal", *self.objectives, *self.powers))


class Roll(Struct, frozen=True):
    faces: tuple[str, ...]

    def __str__(self) -> str:
        return " ".join(("roll", *self.faces))


class Keep(Struct, frozen=True):
    objective: str
    power: str

    def __str__(self) -> str:
        return f"keep {self.objective} {self.power}"


class Level(Struct, frozen=True):
    """Train a hero with a die, or with a bonus if `face` is None."""

    hero: str
    face: str | None = None

    def __str__(self) -> str:
        return f"{self.face} level {self.hero}" if self.face else f"level {self.hero}"


class Craft(Struct, frozen=True):
    """Mark half of an item with a die, or with a bonus if `face` is None."""

    item: str
    face: str | None = None

    def __str__(self) -> str:
        return f"{self.face} craft {self.item}" if self.face else f"craft {self.item}"


class Brew(Struct, frozen=True):
    face: str

    def __str__(self) -> str:
        return f"{self.face} brew"


class Walk(Struct, frozen=True):
    face: str

    def __str__(self) -> str:
        return f"{self.face} move"


class Go(Struct, frozen=True):
    room: str

    def __str__(self) -> str:
        return f"go {self.room}"


class Slay(Struct, frozen=True):
    room: str

    def __str__(self) -> str:
        return f"slay {self.room}"


class Take(Struct, frozen=True):
    room: str

    def __str__(self) -> str:
        return f"take {self.room}"


class Stop(Struct, frozen=True):
    def __str__(self) -> str:
        return "stop"


class End(Struct, frozen=True):
    def __str__(self) -> str:
        return "end"


Move = Missions | Deal | Roll | Keep | Level | Craft | Brew | Walk | Go | Slay | Take | Stop | End

_FORMS = {
    "missions": "missions MISSION MISSION MISSION",
    "deal": "deal OBJECTIVE OBJECTIVE POWER POWER",
    "roll": "roll W W W B B B",
    "keep": "keep OBJECTIVE POWER",
    "level": "[FACE] level HERO",
    "craft": "[FACE] craft ITEM",
    "brew": "FACE brew",
    "move": "FACE move",
    "go": "go ROOM",
    "slay": "slay ROOM",
    "take": "take ROOM",
    "stop": "stop",
    "end": "end",
}


def parse(text: str) -> Move:
    words = fold(text).split()
    match words:
        case ["missions", *missions] if missions:
            return Missions(tuple(missions))
        case ["deal", a, b, c, d]:
            return Deal((a, b), (c, d))
        case ["roll", *faces] if faces:
            return Roll(tuple(faces))
        case ["keep", objective, power]:
            return Keep(objective, power)
        case ["level", hero]:
            return Level(hero)
        case ["craft", item]:
            return Craft(item)
        case ["go", room]:
            return Go(room)
        case ["slay", room]:
            return Slay(room)
        case ["take", room]:
            return Take(room)
        case ["stop"]:
            return Stop()
        case ["end"]:
            return End()
        case [face, "level", hero]:
            return Level(hero, face)
        case [face, "craft", item]:
            return Craft(item, face)
        case [face, "brew"]:
            return Brew(face)
        case [face, "move"]:
            return Walk(face)
        case [face, verb, *_rest] if len(face) == 1:
            raise malformed(verb, _FORMS)
    raise malformed(words[0] if words else "", _FORMS)
