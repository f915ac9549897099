"""The pack sections of Paper Dungeons, and the parts that its cards are built from."""

from typing import Annotated, ClassVar, Literal

from msgspec import Meta, field

from game.packs.fields import Colour, Definition, Id, Name, Phrase, reference
from game.packs.library import Section, schema_of
from game.rules.medals import Medals

SKULL, CLOVER, BOOTS = "skull", "clover", "boots"

# Enough for the largest sheet, and a quick refusal of lists that no sheet could hold.
_CELLS = 12 * 12

Few = Annotated[int, Meta(ge=0, le=12)]
Change = Annotated[int, Meta(ge=-12, le=12)]
Number = Annotated[int, Meta(ge=0, le=999)]
Positive = Annotated[int, Meta(ge=1, le=999)]
Glory = Annotated[int, Meta(ge=-999, le=999)]
Side = Annotated[int, Meta(ge=1, le=12)]
Loot = Literal["potion", "half", "level"]
SheetId = Annotated[Id, reference("sheets")]
BossId = Annotated[Id, reference("bosses")]
SeasonId = Annotated[Id, reference("seasons")]
HeroId = Annotated[Id, reference("heroes")]
DiceId = Annotated[Id, reference("dice")]


class Gain(Definition, frozen=True):
    """What a party receives. `slay` defeats any minion on the map, and `take` takes any gem on it."""

    level: Few = 0
    half: Few = 0
    potion: Few = 0
    gem: Few = 0
    slay: Few = 0
    take: Few = 0
    step: Few = 0


class Reward(Gain, frozen=True):
    glory: Glory = 0


class Perks(Definition, frozen=True):
    """Lasting advantages, or penalties if below zero. The perks of several cards add up."""

    strength: Glory = 0
    against_minions: Change = 0
    brew: Change = 0
    steps: Few = 0
    wrong_colours: Few = 0
    skulls_ignored: Few = 0
    any_colour: bool = False
    skull_proof: bool = False
    trap_proof: bool = False
    boss_proof: bool = False
    cross_water: bool = False
    cross_walls: bool = False


Occasion = Literal["minion", "gem", "potion", "item", "level", "room", "trap", "water", "wall"]


class Trigger(Definition, frozen=True):
    """A gain given whenever a count rises. `at` limits it to one count, and `every` to multiples of one."""

    when: Occasion
    gain: Gain
    at: Positive | None = None
    every: Positive = 1


class Effect(Definition, frozen=True):
    once: Gain = Gain()
    always: Perks = Perks()
    triggers: Annotated[tuple[Trigger, ...], Meta(max_length=8)] = ()


Counted = Literal[
    "heroes",
    "health",
    "rooms",
    "rim",
    "corners",
    "rows",
    "columns",
    "lairs",
    "traps",
    "hazards",
    "minions",
    "minion-levels",
    "gems",
    "potions",
    "items",
    "boss-glory",
]


class Count(Definition, frozen=True):
    """What a mission or an objective counts.

    With `level`, only heroes at or above that level count, or minions of exactly that level. With `cells`, a
    row or column counts once that many of its cells have been visited.
    """

    of: Counted
    level: Positive | None = None
    cells: Side | None = None


class Rules(Definition, frozen=True):
    dice_used: Annotated[int, Meta(ge=1, le=4)]
    roll_again: Annotated[dict[Id, Side], Meta(max_length=7)]
    skull_damage: Few
    trap_damage: Few
    steps: Side
    boots_steps: Side
    brew: Side
    shield: Annotated[int, Meta(ge=0, le=4)]
    half_glory: Glory
    top_level_glory: Glory
    resurrection_glory: Glory
    missions: Annotated[int, Meta(ge=1, le=4)]
    mission_glory: Glory
    solo_mission_glory: Annotated[tuple[Glory, ...], Meta(min_length=1, max_length=12)]
    objective_glory: Annotated[tuple[Glory, ...], Meta(min_length=1, max_length=4)]


class Dice(Definition, frozen=True):
    """The dice of one colour. `faces` says what each digit shows: a hero, skull, clover or boots."""

    name: Name
    count: Annotated[int, Meta(ge=1, le=4)]
    colour: Colour
    faces: Annotated[dict[Id, HeroId], Meta(max_length=6)]


class Hero(Definition, frozen=True):
    name: Name
    minion: Name
    colour: Colour
    ability_level: Annotated[int, Meta(ge=2, le=12)]
    ability: Effect
    picture: Id | None = None
    minion_picture: Id | None = None


class Track(Definition, frozen=True):
    most: Annotated[int, Meta(ge=1, le=36)] | None = None
    glory: dict[Positive, Glory] = field(default_factory=dict)
    bonuses: dict[Positive, Gain] = field(default_factory=dict)


class Item(Definition, frozen=True):
    name: Name
    die: HeroId | None = None
    glory: Glory = 0
    effect: Effect = Effect()
    picture: Id | None = None


class Tier(Definition, frozen=True):
    strength: Number
    glory: Glory
    damage: Number


class Season(Definition, frozen=True):
    last_round: Side
    flee_glory: Glory
    tiers: Annotated[tuple[Tier, ...], Meta(min_length=1, max_length=4)]

    def tier_for(self, strength: int) -> Tier | None:
        return next((tier for tier in reversed(self.tiers) if strength >= tier.strength), None)


class Boss(Definition, frozen=True):
    name: Name
    season: SeasonId
    weak_to: HeroId
    reward: Reward
    solo_gems: Annotated[tuple[Id, ...], Meta(max_length=_CELLS)] = ()
    picture: Id | None = None


class Mission(Definition, frozen=True):
    name: Name
    count: Count
    need: Positive
    picture: Id | None = None


class Objective(Definition, frozen=True):
    name: Name
    count: Count
    needs: tuple[Positive, ...]
    training: dict[HeroId, DiceId]
    picture: Id | None = None


class Power(Definition, frozen=True):
    name: Name
    effect: Effect
    glory: Glory = 0
    picture: Id | None = None


class Minion(Definition, frozen=True):
    hero: HeroId
    level: Side
    picture: Id | None = None


class Contents(Definition, frozen=True):
    minion: Minion | None = None
    trap: bool = False
    loot: Annotated[tuple[Loot, ...], Meta(max_length=6)] = ()
    gem: Id | None = None


Edges = Annotated[tuple[Phrase, ...], Meta(max_length=2 * _CELLS)]
Tunnel = Annotated[tuple[Id, ...], Meta(min_length=2, max_length=2)]
Hall = Annotated[tuple[Id, ...], Meta(min_length=2, max_length=_CELLS)]
Floor = Literal["flags", "bricks", "gravel", "planks", "marble"]


class Sheet(Definition, frozen=True):
    size: Annotated[tuple[Side, ...], Meta(min_length=2, max_length=2)]
    entrances: Annotated[tuple[Id, ...], Meta(min_length=1, max_length=_CELLS)]
    name: Name = ""
    tunnels: Annotated[tuple[Tunnel, ...], Meta(max_length=_CELLS // 2)] = ()
    halls: Annotated[tuple[Hall, ...], Meta(max_length=_CELLS // 2)] = ()
    walls: Edges = ()
    water: Edges = ()
    rooms: Annotated[dict[Id, Contents], Meta(max_length=_CELLS)] = field(default_factory=dict)
    floor: Floor | None = None


class Dungeon(Definition, frozen=True):
    sheet: SheetId
    bosses: dict[BossId, Id]
    name: Name = ""
    story: Name = ""
    walls: Edges = ()
    medals: Medals | None = None  # a dungeon with medals is part of the campaign


class Twist(Definition, frozen=True):
    """The effect that every party has in the campaign's game of the dungeon with this id, and its medals."""

    id_from: ClassVar[str] = "dungeons"  # A pack with a twist needs the pack that has this dungeon.

    name: Name
    effect: Effect
    medals: Medals
    picture: Id | None = None


RULES = Section("rules", Rules, ("dungeon",))
DICE = Section("dice", Dice)
HEROES = Section("heroes", Hero)
TRACKS = Section("tracks", Track, ("levels", "damage", "potions", "gems", "minions"))
ITEMS = Section("items", Item)
SEASONS = Section("seasons", Season)
BOSSES = Section("bosses", Boss)
MISSIONS = Section("missions", Mission)
OBJECTIVES = Section("objectives", Objective)
POWERS = Section("powers", Power)
SHEETS = Section("sheets", Sheet)
DUNGEONS = Section("dungeons", Dungeon)
TWISTS = Section("twists", Twist)

SECTIONS = schema_of(
    RULES,
    DICE,
    HEROES,
    TRACKS,
    ITEMS,
    SEASONS,
    BOSSES,
    MISSIONS,
    OBJECTIVES,
    POWERS,
    SHEETS,
    DUNGEONS,
    TWISTS,
)

# Every definition in these sections is in play, so one more would change a saved game.
DECKS = ("dice", "heroes", "items", "seasons", "missions", "objectives", "powers")
