"""A game in a few facts, for the history and the statistics."""

from datetime import datetime
from typing import Annotated, Literal

from msgspec import Meta

from game.dungeon import setup as dungeon
from game.dungeon.engine import DungeonEngine
from game.dungeon.schema import Medals
from game.packs.fields import Definition, Name
from game.playthrough.records import AnyPlaythrough
from game.tensai import setup as tensai

Medal = Literal["bronze", "silver", "gold"]
Mark = Literal["hint", "retry", "real-dice"]
Moment = Annotated[
    str, Meta(pattern=r"^\d{4}-\d\d-\d\d \d\d:\d\d:\d\d$", extra={"like": "2025-03-09 21:40:00"})
]

MEDALS: tuple[Medal, ...] = ("bronze", "silver", "gold")
_LONGEST_NAME = 48


class Seat(Definition, frozen=True, forbid_unknown_fields=True):
    name: str
    bot: Literal["random", "easy", "normal", "expert"] | None = None
    score: int = 0
    won: bool = False


class Summary(Definition, frozen=True, forbid_unknown_fields=True):
    record: str  # its file's name, which a game keeps for life
    played: Moment  # local time
    game: Literal["dungeon", "tensai"]
    seats: Annotated[tuple[Seat, ...], Meta(min_length=1)]
    id: str = ""  # of the dungeon, or of the army if all sides had the same preset
    name: Name = ""
    picture: str = ""
    marks: tuple[Mark, ...] = ()
    medal: Medal | None = None

    @property
    def solo(self) -> bool:
        """One person, alone in a dungeon."""
        return len(self.seats) == 1 and not self.seats[0].bot

    @property
    def score(self) -> int:
        return self.seats[0].score


def thresholds(medals: Medals) -> dict[Medal, int]:
    return {medal: getattr(medals, medal) for medal in MEDALS}


def medal_for(medals: Medals | None, score: int, marked: bool) -> Medal | None:
    """A marked game earns bronze at most: help can get anybody through the campaign, but no further."""
    reached = [medal for medal, glory in thresholds(medals).items() if score >= glory] if medals else []
    if not reached:
        return None
    return MEDALS[0] if marked else reached[-1]


def summarise(game: AnyPlaythrough, record: str, played: datetime) -> Summary:
    """A game that is not over has no scores."""
    result, setup = game.result, game.setup
    seats = tuple(
        Seat(
            player.name[:_LONGEST_NAME],
            player.bot,  # type: ignore[arg-type]
            result.scores[seat] if result else 0,
            bool(result and seat in result.winners),
        )
        for seat, player in enumerate(setup.players)
    )
    when, marks = played.isoformat(" ", "seconds"), list[Mark](sorted(game.helped))
    if isinstance(setup, tensai.Setup):
        armies = {tuple(sorted(side.army)) for side in setup.players}
        presets = game.library.section("armies").items()
        same = ((key, army.name) for key, army in presets if armies == {tuple(sorted(army.dice))})
        key, name = next(same, ("", ""))
        return Summary(record, when, "tensai", seats, key, _short(name), marks=tuple(marks))
    assert isinstance(setup, dungeon.Setup) and isinstance(game.engine, DungeonEngine)
    book = game.engine.book
    if setup.options.real_dice:
        marks.append("real-dice")
    solo = result and book.solo and game.is_person(0)
    return Summary(
        record,
        when,
        "dungeon",
        seats,
        setup.dungeon,
        _short(book.dungeon.name),
        book.lairs[-1].boss.picture or book.lairs[-1].id,
        tuple(marks),
        medal_for(book.dungeon.medals, seats[0].score, bool(marks)) if solo else None,
    )


def _short(name: Name) -> Name:
    if isinstance(name, str):
        return name[:_LONGEST_NAME]
    return {language: text[:_LONGEST_NAME] for language, text in name.items()}
