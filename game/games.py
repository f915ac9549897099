"""The one list of games, and how a game declares itself. Nothing of a game is imported until it is wanted."""

from collections import ChainMap
from collections.abc import Callable, Iterator, Mapping, MutableMapping
from pathlib import Path
from pkgutil import resolve_name
from typing import Any, NamedTuple

from game.packs.library import Library, Schema
from game.packs.problems import Fault
from game.rules.protocol import Engine
from game.rules.roads import NO_ROAD, Road
from game.rules.setups import Description, Setup

LISTED = {"dungeon": "game.dungeon.descriptor:DUNGEON", "tensai": "game.tensai.descriptor:TENSAI"}

KeyRow = tuple[tuple[str, ...], str]  # the caps of some keys, and what they do


class Game(NamedTuple):
    """All that shared code knows of a game. Words come from functions, because the language can change."""

    id: str
    title: Callable[[], str]
    usual_players: tuple[str | None, ...]  # each seat's bot, or None for a person
    sections: Schema
    decks: tuple[str, ...]  # the sections of which every definition is in play
    faults: Callable[[Library], Iterator[Fault]]
    setup: type[Setup]
    describe: Callable[[Any, Library], Description]
    engine: Callable[[Any, Library], Engine[Any, Any, Any]]
    turn_end: object | None = None  # where a turn is several moves, chosen together: the one that ends it
    slow_to_check: bool = False  # so its content is not checked at every start, unless a pack changes it
    slow_faults: Callable[[Library], Iterator[Fault]] | None = None  # looked for by `check` alone
    new_setup: Callable[..., Setup] = NotImplemented  # for the API: from library, players, seed and keywords
    holdings: Mapping[tuple[str, ...], Callable[[int], str]] = {}  # "3 armies", by the sections counted
    keys: Callable[[], list[KeyRow]] = list
    lesson: Path = Path()
    road: Road = NO_ROAD  # its campaign
    # From an engine, its last position and a seat: the parts that the seat's score is the sum of.
    score_lines: Callable[[Any, Any, int], dict[str, int]] = lambda _engine, _position, _seat: {}
    # The parts that are slow to import, each as "module:name".
    start: str = ""  # a Start
    bots: str = ""  # what makes each level of bot from an engine
    coach: str = ""  # a Coaching
    commentary: str = ""  # a Commentary, if reviews are to say more than who won
    title_card: str = ""  # a kind of TitleCard
    screens: str = ""  # a Screens
    daily: str = ""  # a Daily, if the game has one
    warnings: str = ""  # like `faults`, for what loads but cannot be played as meant


class _Imported(Mapping[str, Any]):
    """By game, what an address of the form module:name stands for."""

    def __init__(self, addresses: Callable[[], Mapping[str, str]]) -> None:
        self._addresses = addresses

    def __getitem__(self, game: str) -> Any:
        return resolve_name(self._addresses()[game])

    def __iter__(self) -> Iterator[str]:
        return iter(self._addresses())

    def __len__(self) -> int:
        return len(self._addresses())


# Here and in `parts`, the first map takes whatever a program enters by hand.
GAMES: MutableMapping[str, Game] = ChainMap({}, _Imported(lambda: LISTED))  # type: ignore[arg-type]


def parts(field: str) -> MutableMapping[str, Any]:
    """One of the slow parts of every game, by the game's id, imported when it is looked up."""
    listed = _Imported(lambda: {id: at for id, game in GAMES.items() if (at := getattr(game, field))})
    return ChainMap({}, listed)  # type: ignore[arg-type]
