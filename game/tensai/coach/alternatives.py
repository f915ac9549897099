"""Finds the moves that a player could have made instead of a tip."""

from msgspec.structs import replace

from game.tensai.bots.lookahead import neighbourhood
from game.tensai.rules import beats
from game.tensai.rules.analysis import odds
from game.tensai.rules.analysis.combinations import set_ups
from game.tensai.rules.engine import TensaiEngine
from game.tensai.rules.position import Position
from game.tensai.rules.rulebook import Rulebook
from game.tensai.rules.tipping import Landing


def alternatives(engine: TensaiEngine, view: Position, made: Landing) -> list[Landing]:
    """Return the die's other moves, and those of friendly due dice that set it up or whose order matters."""
    book, die, close = engine.book, made.before, neighbourhood(view, made.before)
    own = [way for way in beats.ways(book, view, die) if way != made]
    friends = (other for other in view.due(die.side) if other.id != die.id and other.id in close)
    theirs = (way for friend in friends for way in beats.ways(book, view, friend))
    ordered = (way for way in theirs if _changes(book, view, way, made) or _changes(book, view, made, way))
    return list(dict.fromkeys((*own, *ordered, *set_ups(engine, view, die))))


def _changes(book: Rulebook, view: Position, first: Landing, second: Landing) -> bool:
    """Say whether one move alters another's landing or its fights."""
    after = replace(view, dice=first.applied(view.dice))
    blows = odds.blows(book, view, second)
    if second not in beats.ways(book, after, second.before) or odds.blows(book, after, second) != blows:
        return True
    struck = {blow.defender.id for blow in odds.blows(book, view, first)}
    return any(blow.defender.id in struck for blow in blows)
