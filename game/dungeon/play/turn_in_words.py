"""Describes a turn in words, one die at a time."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.dungeon.play.log_text import face_name
from game.dungeon.play.selection import Place, place_of
from game.dungeon.rules.moves import Brew, Craft, End, Go, Keep, Level, Move, Slay, Stop, Take, Walk
from game.dungeon.rules.position import Phase, Position
from game.dungeon.rules.rulebook import Rulebook
from game.dungeon.rules.wording.cards import hero_name, item_name
from game.words import _, listed, local, ngettext


class DieUse(NamedTuple):
    """What one die does. One without a face is the rest of an earlier die, or the choice of cards."""

    phrases: tuple[str, ...]
    face: str | None = None
    bonuses: tuple[Place, ...] = ()

    @property
    def text(self) -> str:
        return " · ".join(self.phrases)


def in_words(book: Rulebook, moves: Sequence[Move]) -> list[str]:
    """Return a short phrase for each die, and another for its bonuses."""
    return [phrase for use, _place in _by_die(book, moves) for phrase in use.phrases]


def _by_die(book: Rulebook, moves: Sequence[Move]) -> list[tuple[DieUse, Place | None]]:
    """Return each die's use, with the bonuses that it earns, and the place to click for it."""
    runs: list[list[Move]] = [[]]
    for move in moves:
        if _face(move):
            runs.append([])
        runs[-1].append(move)
    uses = [_die_use(book, run) for run in runs if run]
    return [(use, place) for use, place in uses if use.text] or [(DieUse((_("end the turn"),)), None)]


def _face(move: Move) -> str | None:
    return move.face if isinstance(move, Level | Craft | Brew | Walk) else None


def _die_use(book: Rulebook, run: list[Move]) -> tuple[DieUse, Place | None]:
    face, rooms = _face(run[0]), [move.room for move in run if isinstance(move, Go)]
    free = [move for move in run if isinstance(move, Level | Craft | Slay | Take) and not _face(move)]
    text, place = _action(book, run[0]), place_of(run[0]) if face else None
    if rooms:
        way, place = _(", ").join(rooms), Place("room", rooms[-1])
        text = _("walk to {rooms}", rooms=way) if face else _("walk on to {rooms}", rooms=way)
    if face:
        text = _("{die}: {deed}", die=face_name(book, face), deed=text)
    phrases = [text] if text else []
    if free:
        targets = _(", ").join(_target(book, move) for move in free)
        bonuses = ngettext("bonus: {targets}", "bonuses: {targets}", len(free), targets=targets)
        phrases = [bonuses, *phrases] if run[0] in free else [*phrases, bonuses]
    return DieUse(tuple(phrases), face, tuple(filter(None, map(place_of, free)))), place


def _action(book: Rulebook, move: Move) -> str:
    match move:
        case Keep():
            cards = [local(book.objectives[move.objective].name), local(book.powers[move.power].name)]
            return _("keep {cards}", cards=listed(cards))
        case Level(face=str()):
            return _("train the {hero}", hero=hero_name(book, move.hero))
        case Craft(face=str()):
            return _("craft the {item}", item=item_name(book, move.item))
        case Brew():
            return _("brew")
        case Walk():
            return _("pass")
    return ""


def _target(book: Rulebook, bonus: Level | Craft | Slay | Take) -> str:
    match bonus:
        case Level():
            return hero_name(book, bonus.hero)
        case Craft():
            return item_name(book, bonus.item)
        case Slay():
            return _("minion in {room}", room=bonus.room)
    return _("gem in {room}", room=bonus.room)


def numbered(
    book: Rulebook, view: Position, moves: Sequence[Move]
) -> Iterator[tuple[str, DieUse, Place | None]]:
    """Yield each use with its die's number in the round, which stays the same as the advice is followed."""
    used = len(view.party.digits[-1]) if view.phase is Phase.ACT else 0
    for use, place in _by_die(book, moves):
        used += bool(use.face)
        yield str(used) if used and (use.face or place or use.bonuses) else "", use, place


def first_step(moves: Sequence[Move]) -> list[Move]:
    """Return the first die's moves. There are none if all that is left is to end the turn."""
    step: list[Move] = []
    for move in moves:
        if isinstance(move, End) or (_face(move) and any(not isinstance(it, Stop) for it in step)):
            break
        step.append(move)
    return [] if all(isinstance(it, Stop) for it in step) else step
