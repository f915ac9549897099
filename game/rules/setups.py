"""What the set-ups of all games have in common."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Literal, NamedTuple, Protocol, TypeVar, cast

import msgspec
from msgspec.structs import replace

from game.packs.fields import Name, fold
from game.packs.library import Library
from game.packs.problems import Fault, unknown
from game.rules.medals import Medals
from game.rules.players import Player
from game.words import _, listed

OptionsT = TypeVar("OptionsT", bound=msgspec.Struct)
ResultTag = Literal["hint", "retry", "tutor", "real-dice", "house-rules"]


class Setup(Protocol):
    """The keys of a record between `seed` and `moves`."""

    @property
    def players(self) -> Sequence[Player]: ...

    def faults(self, library: Library) -> Iterator[Fault]: ...

    def content_faults(self, library: Library) -> Iterator[Fault]: ...

    def content(self, library: Library) -> dict[str, dict[str, object]]: ...


def with_players(setup: Setup, players: Iterable[Player]) -> Setup:
    """Return the same set-up with other players."""
    return cast(Setup, replace(cast(msgspec.Struct, setup), players=tuple(players)))


def played_with(marks: Sequence[ResultTag]) -> str:
    names: dict[ResultTag, str] = {
        "hint": _("hints"),
        "retry": _("a second try"),
        "tutor": _("the tutor"),
        "real-dice": _("real dice"),
        "house-rules": _("house rules"),
    }
    return _("Played with {help}", help=listed([names[mark] for mark in marks])) if marks else ""


class Refused(ValueError):
    """No game can be set up this way; the message says why."""


def with_options(usual: OptionsT, keywords: Mapping[str, object], *others: str) -> OptionsT:
    """Return the options as a program's keywords change them, ignoring the `others`. Raises Refused."""
    known = (*others, *usual.__struct_fields__)
    for key in keywords.keys() - known:
        raise Refused(unknown(_("option"), key, known))
    try:
        return msgspec.convert({**msgspec.structs.asdict(usual), **keywords}, type(usual))
    except msgspec.ValidationError as error:
        raise Refused(str(error)) from None


def named(keywords: Mapping[str, object], key: str) -> str | None:
    """The id that a program gave for a keyword, if it gave one."""
    return None if keywords.get(key) is None else fold(str(keywords[key]))


class Description(NamedTuple):
    """The map, army or the like that a game is played with, for the history."""

    id: str = ""
    name: Name = ""
    picture: str = ""
    marks: tuple[ResultTag, ...] = ()  # the tags that its options put on a result
    medals: Medals | None = None
    graded: bool = False  # the medals go by the accuracy of the first seat's decisions, not by its score
