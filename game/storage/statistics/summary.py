"""A game in a few facts, for the history and the statistics."""

from datetime import datetime
from typing import Annotated

from msgspec import Meta, field
from msgspec.structs import asdict, replace

from game.games import GAMES
from game.packs.fields import Definition, Id, Name
from game.packs.library import Library
from game.playthrough import grading
from game.playthrough.house_rules import house_rules
from game.playthrough.library import shipped_library
from game.playthrough.people import seated, unnamed
from game.playthrough.records import AnyPlaythrough
from game.rules.campaign import id_in_pack
from game.rules.medals import Medal, medal_for
from game.rules.players import blank_name
from game.rules.setups import ResultTag
from game.storage.typed_file import Score

Moment = Annotated[
    str, Meta(pattern=r"^\d{4}-\d\d-\d\d \d\d:\d\d:\d\d$", extra={"like": "2025-03-09 21:40:00"})
]
Percent = Annotated[int, Meta(ge=0, le=100)]

_LONGEST_NAME = 48
_MOST_SEATS = 100


class Seat(Definition, frozen=True, forbid_unknown_fields=True):
    name: str
    bot: Id | None = None
    score: Score = 0
    won: bool = False
    lines: dict[Id, Score] = field(default_factory=dict)  # what the score is the sum of
    named: bool = False  # as in a record
    face: str = ""  # likewise


Seats = Annotated[tuple[Seat, ...], Meta(min_length=1, max_length=_MOST_SEATS)]


class Ending(Definition, frozen=True, forbid_unknown_fields=True):
    """How a game ended before that end was undone."""

    played: Moment
    seats: Seats
    marks: tuple[ResultTag, ...] = ()
    medal: Medal | None = None
    accuracy: Percent | None = None


class Summary(Definition, frozen=True, forbid_unknown_fields=True):
    record: str  # its file's name, which a game keeps for life
    played: Moment  # local time
    game: Id  # like a seat's bot, it may be a later release's
    seats: Seats
    id: str = ""  # with the name and the picture, as its set-up's Description has them
    name: Name = ""
    picture: str = ""
    marks: tuple[ResultTag, ...] = ()
    medal: Medal | None = None
    seed: int | None = None
    map: str | None = None  # its fingerprint; "" if the game has no map, and None in the first format
    standard: bool = False  # set up as the games were in which the expert was measured
    undone: tuple[Ending, ...] = ()  # its other endings, which keep what they won
    accuracy: Percent | None = None  # in percent, for a win whose medal goes by the decisions
    from_pack: bool = False  # Its medals are those of a dungeon or scenario that a pack adds.

    @property
    def solo(self) -> bool:
        """Whether one person played alone."""
        return len(self.seats) == 1 and not self.seats[0].bot

    @property
    def score(self) -> int:
        return self.seats[0].score

    @property
    def endings(self) -> list["Summary"]:
        """The game as it stood each time that it ended differently, the one in its record last."""
        return [*(replace(self, **asdict(it), undone=()) for it in self.undone), self]

    def is_on(self, id: str, map: str) -> bool:
        """Whether it was played on the map with this id and fingerprint."""
        return self.map == map if self.map else self.id == id


def map_of(kind: str, id: str, library: Library) -> str:
    """The fingerprint of the map that has this id in a library, or "" if none has."""
    return GAMES[kind].statistics_group.fingerprint(id, library, shipped_library())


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
            game.kind.score_lines(game.engine, game.position, seat) if result else {},
            player.named,
            player.face[:_LONGEST_NAME],
        )
        for seat, player in enumerate(seated(game))
    )
    about = game.kind.describe(setup, game.library)
    marks: list[ResultTag] = [*sorted(game.helped), *about.marks]
    if house_rules(game.kind, setup, game.library):
        marks.append("house-rules")
    # A medal goes to a lone person in the first seat, who has beaten any bots.
    earns = winners == (0,) and [seat for seat in range(len(seats)) if game.is_person(seat)] == [0]
    accuracy = None
    if earns and about.graded:
        grading.judge_the_rest(game)  # Some are left only if the game was closed as it ended.
        accuracy = grading.accuracy(grading.verdicts(game).values())
    points = (accuracy or 0) if about.graded else seats[0].score
    return Summary(
        record,
        played.isoformat(" ", "seconds"),
        game.kind.id,
        seats,
        about.id,
        _short(about.name),
        about.picture,
        tuple(marks),
        medal_for(about.medals, points, bool(marks)) if earns else None,
        game.seed,
        map_of(game.kind.id, about.id, game.library),
        game.kind.statistics_group.standard(setup, shipped_library()),
        accuracy=accuracy,
        from_pack=bool(about.medals)
        and id_in_pack(about.id) not in shipped_library().ids(game.kind.campaign.section),
    )


def merged(earlier: Summary | None, later: Summary) -> Summary:
    """The one summary of a game that has ended again: the later result, with the others kept beside it."""
    endings: dict[object, Summary] = {}
    for ending in (*(earlier.endings if earlier else ()), *later.endings):
        endings.setdefault(_result(ending), ending)
    first_reached = endings.pop(_result(later)).played
    undone = tuple(Ending(it.played, it.seats, it.marks, it.medal, it.accuracy) for it in endings.values())
    return replace(later, played=first_reached, undone=undone, from_pack=(earlier or later).from_pack)


def filled_in(old: Summary, game: AnyPlaythrough | None, library: Library) -> Summary:
    """A summary of the first format, with what it lacks from its record. Its result stays as it is.

    If the record is gone, the game is taken to have been on the map that has its id now.
    """
    if game is None:
        shipped = "" if "house-rules" in old.marks else map_of(old.game, old.id, shipped_library())
        return replace(old, map=shipped or map_of(old.game, old.id, library) or None)
    new = summarise(game, old.record, datetime.now())
    if (new.game, new.id, len(new.seats)) != (old.game, old.id, len(old.seats)):
        return filled_in(old, None, library)
    same_end = [seat.score for seat in new.seats] == [seat.score for seat in old.seats]
    seats = tuple(
        replace(then, lines=then.lines or (now.lines if same_end else {}), named=now.named)
        for then, now in zip(old.seats, new.seats, strict=True)
    )
    return replace(old, seats=seats, map=new.map, standard=new.standard)


def with_blank_names(game: Summary, own_name: str = "") -> Summary:
    """The same game, in which whoever gave no name has the same one in every game and language."""
    numbers = unnamed(GAMES[game.game], game.seats, own_name)
    seats = (
        replace(seat, name=blank_name(numbers[at])) if at in numbers else seat
        for at, seat in enumerate(game.seats)
    )
    return replace(game, seats=tuple(seats)) if numbers else game


def _result(game: Summary) -> object:
    return tuple((seat.score, seat.won) for seat in game.seats), game.marks, game.medal


def _short(name: Name) -> Name:
    if isinstance(name, str):
        return name[:_LONGEST_NAME]
    return {language: text[:_LONGEST_NAME] for language, text in name.items()}
