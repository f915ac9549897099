"""The content of one game, looked up once and arranged for play."""

import functools
from dataclasses import dataclass

from msgspec import Struct

from game.dungeon.rules import schema
from game.dungeon.rules.map import Map, Room
from game.dungeon.rules.moves import Brew, Craft, Level, Walk
from game.dungeon.rules.schema import BOOTS, CLOVER, SKULL, Gain, Perks
from game.dungeon.rules.setup import TABLE_OPTIONS, Setup
from game.packs.library import Library
from game.rules.players import Player

HALVES = 2
STARTING_LEVEL = 1


class Face(Struct, frozen=True):
    digit: str
    shows: str
    colour: str


class Uses(Struct, frozen=True):
    """The moves that a face can pay for, ignoring colour, each with the index of its hero or item."""

    levels: tuple[tuple[int, Level], ...]
    crafts: tuple[tuple[int, Craft], ...]
    brew: Brew
    walk: Walk


@dataclass(frozen=True, eq=False)
class Lair:
    """A boss with its season and its room."""

    id: str
    boss: schema.Boss
    season: schema.Season
    room: Room


class Track:
    def __init__(self, track: schema.Track, most: int = 0) -> None:
        self.most = track.most or most
        self.steps = dict(sorted(track.glory.items()))
        self.bonuses: dict[int, Gain] = track.bonuses
        self.glory = [0]
        for count in range(1, self.most + 1):
            self.glory.append(track.glory.get(count, self.glory[-1]))

    def step_at(self, count: int) -> int | None:
        """Return the highest glory step of the track that `count` has reached, if any."""
        return max((step for step in self.steps if step <= count), default=None)


class Rulebook:
    """The content of one game, from a set-up and a library that have passed their checks."""

    def __init__(self, setup: Setup, library: Library) -> None:
        self.setup = setup
        self.options = setup.options
        self.seats = len(setup.players)
        self.solo = self.seats == 1
        self.rules = library[schema.RULES]["dungeon"]
        self.dungeon = library[schema.DUNGEONS][setup.dungeon]
        self.twist = library[schema.TWISTS][setup.dungeon] if setup.twist else None
        self.medals = self.twist.medals if self.twist else self.dungeon.medals
        self.sheet = library[schema.SHEETS][self.dungeon.sheet]
        self.map = Map(self.sheet, self.dungeon.walls)

        self.heroes = library[schema.HEROES]
        self.items = library[schema.ITEMS]
        self.missions = library[schema.MISSIONS]
        self.objectives = library[schema.OBJECTIVES]
        self.powers = library[schema.POWERS]
        self.hero_index = {key: index for index, key in enumerate(self.heroes)}
        self.item_index = {key: index for index, key in enumerate(self.items)}

        self.colours = library[schema.DICE]
        self.dice = tuple(colour for colour, dice in self.colours.items() for _ in range(dice.count))
        # the faces of each die
        self.digits = tuple(sorted(self.colours[colour].faces) for colour in self.dice)
        self.faces = {
            digit: Face(digit, shows, colour)
            for colour, dice in self.colours.items()
            for digit, shows in dice.faces.items()
        }
        self.skulls = frozenset(digit for digit, face in self.faces.items() if face.shows == SKULL)

        tracks = library[schema.TRACKS]
        self.levels, self.damage = Track(tracks["levels"]), Track(tracks["damage"])
        self.potions, self.gems = Track(tracks["potions"]), Track(tracks["gems"])
        self.minions = Track(tracks["minions"], self.map.minions.bit_count())

        bosses, seasons = library[schema.BOSSES], library[schema.SEASONS]
        lairs = (
            Lair(key, bosses[key], seasons[bosses[key].season], self.map.named[room])
            for key, room in self.dungeon.bosses.items()
        )
        self.lairs = tuple(sorted(lairs, key=lambda lair: lair.season.last_round))
        self.lair_rooms = self.map.mask(lair.room for lair in self.lairs)
        self.rounds = self.lairs[-1].season.last_round

    @functools.cached_property
    def uses(self) -> dict[str, Uses]:
        heroes, items = self.hero_index.items(), self.item_index.items()
        return {
            digit: Uses(
                tuple((index, Level(hero, digit)) for hero, index in heroes if self.trains(digit, hero)),
                tuple((index, Craft(item, digit)) for item, index in items if self.crafts(digit, item)),
                Brew(digit),
                Walk(digit),
            )
            for digit in self.faces
        }

    def trains(self, digit: str, hero: str) -> bool:
        """Return whether a face shows the hero or a clover. The die's colour is not checked."""
        return self.faces[digit].shows in (hero, CLOVER)

    def crafts(self, digit: str, item: str) -> bool:
        die = self.items[item].die
        return die is None or self.trains(digit, die)

    def steps(self, digit: str, perks: Perks) -> int:
        boots = self.faces[digit].shows == BOOTS
        return (self.rules.boots_steps if boots else self.rules.steps) + perks.steps

    def brew(self, perks: Perks) -> int:
        return max(1, self.rules.brew + perks.brew)

    def finished_glory(self, item: str) -> int:
        return HALVES * self.rules.half_glory + self.items[item].glory

    def mission_glory(self, round: int) -> int:
        if not self.solo:
            return self.rules.mission_glory
        by_round = self.rules.solo_mission_glory
        return by_round[min(max(round, 1), len(by_round)) - 1]


def book_of(library: Library, dungeon: str, twist: bool = False) -> Rulebook:
    """Return a rulebook for showing a dungeon outside any game."""
    players = (Player(name=""),)
    return Rulebook(Setup(dungeon=dungeon, twist=twist, options=TABLE_OPTIONS, players=players), library)
