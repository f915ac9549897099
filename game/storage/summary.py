"""A game in a few facts, for the history and the statistics."""

from datetime import datetime
from typing import Annotated

from msgspec import Meta, field

from game.packs.fields import Definition, Id, Name
from game.playthrough.records import AnyPlaythrough
from game.rules.medals import Medal, medal_for
from game.rules.setups import Mark
from game.storage.house_rules import has_house_rules

Moment = Annotated[
    str, Meta(pattern=r"^\d{4}-\d\d-\d\d \d\d:\d\d:\d\d$", extra={"like": "2025-03-09 21:40:00"})
]

_LONGEST_NAME = 48


class Seat(Definition, frozen=True, forbid_unknown_fields=True):
    name: str
    bot: Id | None = None
    score: int = 0
    won: bool = False
    lines: dict[Id, int] = field(default_factory=dict)  # what the score is the sum of


class Summary(Definition, frozen=True, forbid_unknown_fields=True):
    record: str  # its file's name, which a game keeps for life
    played: Moment  # local time
    game: Id  # like a seat's bot, it may be a later release's
    seats: Annotated[tuple[Seat, ...], Meta(min_length=1)]
    id: str = ""  # with the name and the picture, as its set-up's Description has them
    name: Name = ""
    picture: str = ""
    marks: tuple[Mark, ...] = ()
    medal: Medal | None = None
    seed: int | None = None

    @property
    def solo(self) -> bool:
        """Whether one person played alone."""
        return len(self.seats) == 1 and not self.seats[0].bot

    @property
    def score(self) -> int:
        return self.seats[0].score


def summarise(game: AnyPlaythrough, record: str, played: datetime) -> Summary:
    """The summary of a game. One that is not over has no scores."""
    result, setup = game.result, game.setup
    winners, scores = (result.winners, result.scores) if result else ((), (0,) * len(setup.players))
    seats = tuple(
        Seat(
            player.name[:_LONGEST_NAME],
            player.bot,
            scores[seat],
            seat in winners,
            game.game.score_lines(game.engine, game.position, seat) if result else {},
        )
        for seat, player in enumerate(setup.players)
    )
    about = game.game.describe(setup, game.library)
    marks: list[Mark] = [*sorted(game.helped), *about.marks]
    if has_house_rules(game.game, setup, game.library):
        marks.append("house-rules")
    # A medal goes to a lone person in the first seat, who has beaten any bots.
    earns = winners == (0,) and [seat for seat in range(len(seats)) if game.is_person(seat)] == [0]
    return Summary(
        record,
        played.isoformat(" ", "seconds"),
        game.game.id,
        seats,
        about.id,
        _short(about.name),
        about.picture,
        tuple(marks),
        medal_for(about.medals, seats[0].score, bool(marks)) if earns else None,
        game.seed,
    )


def _short(name: Name) -> Name:
    if isinstance(name, str):
        return name[:_LONGEST_NAME]
    return {language: text[:_LONGEST_NAME] for language, text in name.items()}
