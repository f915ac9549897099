"""The pack sections of Tensai. Lengths are in mm."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from game.packs.fields import Definition, Id, Name, Phrase, reference
from game.packs.library import Section, schema_of
from game.rules.medals import Medals

MOST_DICE = 120
LEAST_TABLE, MOST_TABLE = 20, 2000
MOST_FIELD_SCALE = 4
MOST_BEATS = 100_000
MOST_CORNERS, MOST_THINGS = 12, 8
MOST_TIPS = 4  # the most tips that a puzzle may allow the player
MOST_PLACED = 15  # the most dice of one side in a puzzle
LAST_TO_SURVIVE = 12  # the latest beat that a puzzle may ask a die to survive

Size = Annotated[float, Meta(ge=4, le=200)]
Normal = Annotated[tuple[Annotated[float, Meta(ge=-1000, le=1000)], ...], Meta(min_length=3, max_length=3)]
Length = Annotated[float, Meta(ge=-MOST_TABLE, le=MOST_TABLE)]
Spot = Annotated[tuple[Length, ...], Meta(min_length=2, max_length=2)]
Corners = Annotated[tuple[Spot, ...], Meta(max_length=MOST_CORNERS)]
Colour = Literal["red", "blue", "gold", "violet"]
Cloth = Literal["green", "moss", "slate", "indigo", "teal"]
SolidId = Annotated[Id, reference("solids")]
FieldId = Annotated[Id, reference("fields")]
ArmyId = Annotated[Id, reference("armies")]
StyleId = Annotated[Id, reference("styles")]
Die = Annotated[Phrase, reference("solids", "traits")]
Dice = Annotated[tuple[Die, ...], Meta(max_length=MOST_DICE)]
Placed = Annotated[tuple[Die, ...], Meta(max_length=MOST_PLACED)]
Beat = Annotated[int, Meta(ge=1, le=MOST_BEATS)] | Phrase  # The text is a fraction, such as 7/6.
Encircle = Literal["at-once", "when-due"]
Aim = Literal["remove", "fall", "encircle", "survive"]
Theme = Literal[
    "margin", "counterattack", "pressure", "pushing", "timing", "lead", "encirclement",
    "doubled", "brass", "blank", "fraction", "plush", "small", "large",
]  # fmt: skip


class Rules(Definition, frozen=True):
    overlap: Annotated[float, Meta(ge=0.01, le=1)]
    touch: Annotated[float, Meta(ge=0.1, le=10)]
    most_cover: Annotated[float, Meta(ge=0, le=1)]
    most_slide: Annotated[float, Meta(ge=0, le=10)]
    fall_percent: Annotated[int, Meta(ge=0, le=100)]
    overtime: Annotated[int, Meta(ge=0, le=1000)]
    lead_die: SolidId
    armies: dict[Annotated[int, Meta(ge=2, le=4)], ArmyId]


class Coin(Definition, frozen=True):
    sides: Annotated[int, Meta(ge=4, le=24)]
    thickness: Annotated[float, Meta(ge=0.5, le=20)]


class Solid(Definition, frozen=True):
    """The shape of a die: either a `coin`, or `faces`, the outward normals in the order of their numbers."""

    size: Size
    faces: Annotated[tuple[Normal, ...], Meta(max_length=120)] = ()
    coin: Coin | None = None
    shared_evenly: bool = False
    worth: Annotated[float, Meta(ge=0, le=100)] = 1  # in d6s, for sharing a pool
    name: str = ""  # shown in place of its id


class Trait(Definition, frozen=True):
    name: Name
    kinds: Annotated[tuple[SolidId, ...], Meta(max_length=120)] = ()  # the only solids that it goes on
    value_times: Annotated[int, Meta(ge=1, le=10)] = 1
    shoves: bool = False
    neutral: bool = False
    faces: Annotated[tuple[Phrase, ...], Meta(max_length=120)] = ()
    size: Size | None = None
    shared_evenly: bool = False
    size_times: Annotated[float, Meta(ge=0.5, le=2)] = 1
    worth: Annotated[float, Meta(ge=-100, le=100)] = 0  # added to its solid's


class Thing(Definition, frozen=True):
    """An object on a field, placed at `at`. It is either round, of diameter `across`, or has `corners`."""

    look: Literal["book", "mug", "pencil", "stone", "block"] = "block"
    at: Spot = (0.0, 0.0)
    across: Annotated[float, Meta(ge=4, le=MOST_TABLE)] | None = None
    corners: Corners = ()
    turn: Annotated[float, Meta(ge=-360, le=360)] = 0  # degrees counter-clockwise


class Field(Definition, frozen=True):
    """A table. It is either round, of diameter `across`, or has `corners`."""

    name: Name
    about: Name = ""
    across: Annotated[float, Meta(ge=LEAST_TABLE, le=MOST_TABLE)] | None = None
    corners: Corners = ()
    cloth: Cloth = "green"
    things: Annotated[tuple[Thing, ...], Meta(max_length=MOST_THINGS)] = ()
    listed: bool = True  # false for one that is there only for a battle or a puzzle


class Options(Struct, frozen=True):
    table: Annotated[float, Meta(ge=LEAST_TABLE, le=MOST_TABLE)] = 280.0
    scatter: Literal["sectors", "mixed"] = "sectors"
    margin: Literal["faces", "roll"] = "faces"
    beat_limit: Annotated[int, Meta(ge=0, le=MOST_BEATS)] = 60
    obstacles: Dice = ()
    field: FieldId | None = None  # if given, it replaces the bare round `table`
    encircle: Encircle = "at-once"
    field_scale: Annotated[float, Meta(ge=1, le=MOST_FIELD_SCALE)] = 1.0  # enlarges the field and its things


class OwnSide(Definition, frozen=True):
    """The dice and colour of one seat, where they differ from the rest of the army's."""

    dice: Dice = ()
    colour: Colour | None = None


class Army(Definition, frozen=True):
    name: Name
    dice: Dice
    about: Name = ""
    options: Options = Options()
    # the numbers of sides for which it is the default army
    usual_for: tuple[Annotated[int, Meta(ge=2, le=4)], ...] = ()
    sides: Annotated[tuple[OwnSide, ...], Meta(max_length=4)] = ()

    def side(self, seat: int) -> OwnSide:
        own = self.sides[seat] if seat < len(self.sides) else OwnSide()
        return OwnSide(own.dice or self.dice, own.colour)


Weight = Annotated[float, Meta(ge=-100, le=100)]


class Leanings(Definition, frozen=True):
    """The weights in which a style differs from its bot. A weight of 1 is worth one enemy die removed."""

    kills: Weight | None = None
    danger: Weight | None = None
    approach: Weight | None = None
    waiting: Weight | None = None
    fall: Weight | None = None
    whim: Weight | None = None
    patience: Annotated[int, Meta(ge=1, le=MOST_BEATS)] | None = None
    pressing: Weight | None = None
    daring: Weight | None = None


class Style(Definition, frozen=True):
    name: Name
    about: Name = ""
    bot: Literal["easy", "normal", "expert"] = "normal"
    weights: Leanings = Leanings()


class Opponent(Definition, frozen=True):
    name: Name
    style: StyleId
    dice: Dice
    picture: Id | None = None


class Lines(Definition, frozen=True):
    """What a scenario's first opponent says: at the start, on taking or losing a die, and at the end."""

    greeting: Name = ""
    taking: Name = ""
    losing: Name = ""
    beaten: Name = ""
    unbeaten: Name = ""


class Stars(Definition, frozen=True):
    """How many dice the winner must have left for two and for three stars. Any win earns one."""

    two: Annotated[int, Meta(ge=2, le=MOST_DICE)]
    three: Annotated[int, Meta(ge=2, le=MOST_DICE)]


class Accuracy(Definition, frozen=True):
    """How accurate the winner's decisions must be, in percent, for two and for three stars."""

    two: Annotated[int, Meta(ge=1, le=100)]
    three: Annotated[int, Meta(ge=1, le=100)]


class Standing(Definition, frozen=True):
    """Where a die stands at the start of a scenario, what it shows, and the beat of its first tip."""

    face: Phrase
    at: Spot
    turned: Annotated[float, Meta(ge=-360, le=360)] = 0  # degrees counter-clockwise
    due: Beat = 1
    pressure: Annotated[int, Meta(ge=0)] | Phrase = 0


class Moment(Definition, frozen=True):
    """The point of a game at which a scenario's `start` lies. Sides count from 0, which is the player."""

    beat: Beat = 1
    lead: Annotated[int, Meta(ge=0, le=3)] = 0
    tipped: Annotated[tuple[Annotated[int, Meta(ge=0, le=3)], ...], Meta(max_length=4)] = ()  # in this beat


class Scenario(Definition, frozen=True):
    """A battle with stars to win. The player has the first seat, and `dice` is the player's army.

    It has either `stars` or `accuracy`. With `start`, which lists every die by its id, no dice are scattered.
    """

    name: Name
    dice: Dice
    opponents: Annotated[tuple[Opponent, ...], Meta(min_length=1, max_length=3)]
    stars: Stars | None = None
    accuracy: Accuracy | None = None
    start: dict[Id, Standing] | None = None
    options: Options = Options()
    teaches: Name = ""
    advice: Name = ""
    lines: Lines = Lines()
    moment: Moment = Moment()

    @property
    def armies(self) -> tuple[tuple[str, ...], ...]:
        return self.dice, *(opponent.dice for opponent in self.opponents)

    @property
    def medals(self) -> Medals:
        needs = self.accuracy or self.stars
        assert needs
        return Medals(0, needs.two, needs.three)


class Puzzle(Definition, frozen=True):
    """A position on beat 1 with the player to tip, and a goal. Each die is one line of text."""

    goal: Aim
    best: Phrase  # the first move
    mine: Placed
    theirs: Placed
    die: Id | None = None  # the die that the goal is about
    tips: Annotated[int, Meta(ge=1, le=MOST_TIPS)] | None = None  # for any goal but `survive`
    until: Annotated[int, Meta(ge=1, le=LAST_TO_SURVIVE)] | None = None  # the last beat to survive
    theme: Theme | None = None
    lead: Literal["mine", "theirs"] = "mine"
    blanks: Placed = ()
    table: Annotated[float, Meta(ge=LEAST_TABLE, le=MOST_TABLE)] = 200.0
    field: FieldId | None = None
    encircle: Encircle = "when-due"
    name: Name = ""
    margin: Literal["faces", "roll"] = "faces"
    field_scale: Annotated[float, Meta(ge=1, le=MOST_FIELD_SCALE)] = 1.0


RULES = Section("rules", Rules, ("tensai",))
SOLIDS = Section("solids", Solid)
TRAITS = Section("traits", Trait)
ARMIES = Section("armies", Army)
FIELDS = Section("fields", Field)
STYLES = Section("styles", Style)
SCENARIOS = Section("scenarios", Scenario)
PUZZLES = Section("puzzles", Puzzle)

SECTIONS = schema_of(RULES, SOLIDS, TRAITS, ARMIES, FIELDS, STYLES, SCENARIOS, PUZZLES)
