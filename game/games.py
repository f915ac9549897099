"""The list of games, and how a game declares itself. Nothing of a game is imported until it is wanted."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any

from game.packs.library import Library, Schema, schema_of
from game.packs.problems import Fault
from game.rules.campaign import NO_CAMPAIGN, CampaignRules
from game.rules.protocol import Engine, report
from game.rules.setups import Description, Setup
from game.rules.statistics_groups import StatisticsGroup

if TYPE_CHECKING:
    from game.bots.bot import BotLevels
    from game.coach.commentary import Commentary
    from game.coach.protocol import Coaching
    from game.commands.arguments import GameCommands
    from game.scenes.daily.game_interface import DailyGame
    from game.scenes.game_screens import GameScreens
    from game.scenes.title.game_card import TitleCard

KeyRow = tuple[tuple[str, ...], str]  # the names of some keys, and what they do
Holdings = dict[tuple[str, ...], Callable[[int], str]]  # words such as "3 armies", by the sections counted


class Game(ABC):
    """All that shared code knows of a game. Words come from methods, because the language can change."""

    id: str
    usual_players: tuple[str | None, ...]  # each seat's bot, or None for a person
    setup: type[Setup]
    engine: Callable[[Any, Library], Engine[Any, Any, Any]]
    describe: Callable[[Any, Library], Description]
    new_setup: Callable[..., Setup]  # for the API: from library, players, seed and keywords
    lesson: Path
    sections: Schema = schema_of()
    decks: tuple[str, ...] = ()  # the sections of which every definition is in play
    turn_end: object | None = None  # where a turn is several moves, chosen together: the one that ends it
    slow_to_check = False  # if so, its content is checked at the start only when a pack changes it
    campaign: CampaignRules = NO_CAMPAIGN
    statistics_group = StatisticsGroup()

    @abstractmethod
    def title(self) -> str: ...

    def keys(self) -> list[KeyRow]:
        """Return the game's rows in the list of keys."""
        return []

    def holdings(self) -> Holdings:
        """Return how the list of packs counts what a pack holds for this game."""
        return {}

    def unused_decks(self, setup: Any) -> tuple[str, ...]:
        """Return the decks that a record carries although its options leave them out of play."""
        return ()

    def score_lines(self, engine: Any, position: Any, seat: int) -> dict[str, int]:
        """The parts that a seat's score in the last position is the sum of."""
        return {}

    def report(self, engine: Any, position: Any, details: bool = True) -> dict[str, Any]:
        """A position as `replay --json` prints it, with or without the keys that are slow to work out."""
        keys = report(self.id, engine, position)
        return keys | self.report_details(engine, position) if details else keys

    def report_details(self, engine: Any, position: Any) -> dict[str, object]:
        return {}

    def faults(self, library: Library) -> Iterator[Fault]:
        return iter(())

    def slow_faults(self, library: Library) -> Iterator[Fault]:
        """The faults that only `inkdice check` looks for."""
        return iter(())

    # The parts below are slow to import, so a game imports each inside its method.

    def warnings(self, library: Library) -> Iterator[Fault]:
        """Yield what loads, but cannot be played as it was meant."""
        return iter(())

    @abstractmethod
    def command_line(self) -> "GameCommands": ...

    @abstractmethod
    def bots(self) -> "BotLevels": ...

    @abstractmethod
    def coaching(self) -> "Coaching": ...

    def commentary(self) -> "Commentary | None":
        """Return what the reviews can say beyond who won, if anything."""
        return None

    @abstractmethod
    def title_card(self) -> type["TitleCard"]: ...

    @abstractmethod
    def screens(self) -> "GameScreens": ...

    def daily(self) -> "DailyGame | None":
        return None


def _dungeon() -> Game:
    from game.dungeon.descriptor import DUNGEON

    return DUNGEON


def _tensai() -> Game:
    from game.tensai.descriptor import TENSAI

    return TENSAI


LISTED: dict[str, Callable[[], Game]] = {"dungeon": _dungeon, "tensai": _tensai}


class _Games(Mapping[str, Game]):
    def __getitem__(self, id: str) -> Game:
        return LISTED[id]()

    def __iter__(self) -> Iterator[str]:
        return iter(LISTED)

    def __len__(self) -> int:
        return len(LISTED)


GAMES = _Games()
