"""The editor's tools: what each is called, and what a stroke of it does to the draft."""

from collections.abc import Sequence
from typing import NamedTuple, cast, get_args

from game.dungeon.editor.drafts import edits
from game.dungeon.editor.drafts.draft import Draft
from game.dungeon.editor.drafts.edits import Barrier
from game.dungeon.rules.map import Cell, Edge
from game.dungeon.rules.schema import Loot, Minion
from game.words import _

BARRIERS: tuple[Barrier, ...] = get_args(Barrier)
FOR_CARDS = ("card-wall", "eraser", "boss")


class Tool(NamedTuple):
    icon: str
    key: str
    name: str
    prompt: str


def tools() -> dict[str, Tool]:
    edge = _("Click between two rooms, or drag along the lines")
    loot = _("Click a room: once for one, twice for two")
    room = _("Click a room; click again to take it away")
    return {
        "wall": Tool("wall", "1", _("Wall"), edge),
        "card-wall": Tool("wall", "2", _("Card's wall"), edge),
        "water": Tool("water", "3", _("Water"), edge),
        "minion": Tool(
            "minion", "4", _("Minion"), _("Choose a kind and a level on the right, and click a room")
        ),
        "trap": Tool("trap", "5", _("Trap"), room),
        "potion": Tool("potion", "6", _("Potion"), loot),
        "half": Tool("half", "7", _("Item half"), loot),
        "level": Tool("level", "8", _("Level"), loot),
        "gem": Tool("gem", "9", _("Gem"), room),
        "hall": Tool("rooms", "H", _("Hall"), _("Drag across rooms to join them; click a hall to part it")),
        "tunnel": Tool("tunnel", "T", _("Tunnel"), _("Click one end and then the other")),
        "entrance": Tool("door", "N", _("Entrance"), room),
        "eraser": Tool(
            "eraser", "E", _("Eraser"), _("Click or drag over what is to go. A right click also erases")
        ),
    }


class HeldTool:
    """The tool that is held, with its settings."""

    def __init__(self, tool: str, minion: Minion) -> None:
        self.tool, self.minion = tool, minion
        self.gem: str | None = None  # None stands for the next free letter.
        self.boss = ""
        self.first: Cell | None = None  # the first click of a hall or a tunnel

    def take(self, tool: str) -> None:
        self.tool, self.first, self.gem = tool, None, None

    def prompt(self, by_keys: bool) -> str:
        if self.tool == "boss":
            return _("Click the room that is to be its lair")
        if self.first:
            return _("Now click the other end") if self.tool == "tunnel" else _("Now click a room beside it")
        if by_keys and self.tool in BARRIERS:
            return _("Move to a room, and press W, A, S or D for that side")
        return tools()[self.tool].prompt

    def stroke(self, draft: Draft, cells: Sequence[Cell], edges: Sequence[Edge]) -> Draft:
        """Return the draft after the tool has passed over these places. Raises Refused."""
        tool = self.tool
        if tool == "eraser":
            return erased(draft, cells, edges)
        if tool in BARRIERS:
            return edits.toggle_edges(draft, tool, edges) if edges else draft
        if not cells:
            return draft
        match tool:
            case "minion":
                return edits.stamp_minion(draft, cells, self.minion)
            case "trap":
                return edits.stamp_trap(draft, cells)
            case "gem":
                letter, self.gem = self.gem, None
                return edits.stamp_gem(draft, cells[-1], letter)
            case "entrance":
                return edits.toggle_entrances(draft, cells)
            case "boss":
                return edits.move_boss(draft, self.boss, cells[-1])
            case "hall" | "tunnel":
                return self._join(draft, cells)
        return edits.stamp_loot(draft, cells, cast(Loot, tool))

    def _join(self, draft: Draft, cells: Sequence[Cell]) -> Draft:
        first, self.first = self.first, None
        if len(cells) == 1:
            if first == cells[0]:
                return draft
            if first is None:
                if self.tool == "hall" and len(edits.room_of(draft.sheet, cells[0])) > 1:
                    return edits.part_hall(draft, cells[0])
                self.first = cells[0]
                return draft
            cells = [first, *cells]
        if self.tool == "hall":
            return edits.join_hall(draft, cells)
        return edits.toggle_tunnel(draft, cells[0], cells[-1])


def erased(draft: Draft, cells: Sequence[Cell], edges: Sequence[Edge]) -> Draft:
    """Erase what is on these edges or, if they are empty, what is in these rooms."""
    rubbed = edits.erase_edges(draft, edges)
    return rubbed if rubbed != draft else edits.erase_rooms(draft, cells)
