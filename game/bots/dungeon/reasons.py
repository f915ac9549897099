"""Why a line is good, in a player's words."""

from game.bots.dungeon.planner import Planner
from game.bots.dungeon.search import Line
from game.dungeon.position import Position
from game.words import _


def reason(planner: Planner, view: Position, line: Line, instead_of: Line | None) -> str:
    return _("Leads to about {n} glory in the end.", n=round(line.worth))
