"""The editor's map, which turns clicks and drags into strokes, and shows each before it is made."""

import math
from collections.abc import Callable
from functools import partial

import pygame

from game.drawing.box import Box, Point
from game.drawing.palette import CARD, PENCIL, RED
from game.dungeon.editor import map_figures
from game.dungeon.editor.drafts import edits
from game.dungeon.editor.drafts.bot_games import BotGames
from game.dungeon.editor.drafts.draft import Draft
from game.dungeon.editor.drafts.open_draft import OpenDraft
from game.dungeon.editor.pointer_grid import Grid, extended
from game.dungeon.editor.tools import BARRIERS, HeldTool, erased, tools
from game.dungeon.rules.map import Cell, Edge, Room, name_of
from game.dungeon.sheet import symbols
from game.dungeon.sheet.layout import Layout
from game.dungeon.sheet.room_contents import alone, pieces
from game.ui.canvas import Canvas, Drop, Pointer, Priority, Spot
from game.ui.text.typesetting import enlarged
from game.ui.widgets import decorations

Edit = Callable[[Callable[[Draft], Draft]], None]

SIDES = {pygame.K_w: (0, 1), pygame.K_a: (-1, 0), pygame.K_s: (0, -1), pygame.K_d: (1, 0)}
_MARGIN = 26  # round the floor, for the outer wall and what is in it
_RIM_ABOVE = 2  # by which the map lies below the middle, for the letters along its top
_ERASER_REACH = 0.16  # of a room's side; further from a line, the eraser means the room
_GRIP = 0.3  # of a room's side: how near its middle a boss is picked up


class MapView:
    def __init__(self, opened: OpenDraft, held: HeldTool, pointer: Pointer, edit: Edit) -> None:
        self._opened, self._held, self._pointer, self._edit = opened, held, pointer, edit
        self._laid_out: object = None
        self._stroke: list[Point] = []
        self._cursor: Cell = (0, 0)
        self.grid = Grid(Box(0, 0, 1, 1), 1, 1)
        self.layout = Layout(opened.checked.book)

    def lay_out(self) -> bool:
        """Lay the map out anew if more than a name or a story has changed, and return whether it has."""
        draft = self._opened.draft
        now = draft.sheet, draft.card.walls, draft.card.bosses, self._opened.library
        if changed := now != self._laid_out:
            self._laid_out, self.layout = now, Layout(self._opened.checked.book)
        return changed

    def draw_map(self, canvas: Canvas, box: Box) -> None:
        """Draw the map in the middle of a box. A stroke repaints only what it has changed."""
        layout, plan = self.layout, self.layout.book.map
        origin = box.centre[0] - layout.map.centre[0], box.centre[1] + _RIM_ABOVE - layout.map.centre[1]
        self.grid = Grid(layout.map.moved(*origin), plan.columns, plan.rows)

        def draw() -> None:
            figure = map_figures.edited_map(layout, self._opened.checked.shut_off)
            canvas.draw_changes("map", figure, layout.map.inset(-_MARGIN), origin)
            for piece in pieces(layout):
                # A new hall renumbers the rooms, which must not have all their contents painted again.
                canvas.draw(piece.box.moved(*origin), alone, piece._replace(which=None))

        canvas.still("map", self.grid.floor.inset(-_MARGIN), layout, draw)

    def draw(self, canvas: Canvas, bot_games: BotGames | None) -> None:
        """Draw what lies over the map, and add its spots."""
        layout, checked, pointer, grid = self.layout, self._opened.checked, self._pointer, self.grid
        plan, whole = layout.book.map, grid.floor.inset(-_MARGIN)
        if bot_games and bot_games.games:
            walked = tuple(bot_games.visits().items()), tuple(bot_games.steps().items())
            canvas.draw(grid.floor, map_figures.trails, layout, *walked)
        for number, remark in enumerate(checked.remarks, 1):
            for cell in remark.cells:
                canvas.draw(grid.box(cell), map_figures.flag, number, remark.mistake)
        # The mouse has one spot for the whole map, since its clicks fall on the lines between rooms.
        for cell in sorted(plan.at, key=lambda it: (-it[1], it[0])):
            id, box = f"cell:{name_of(cell)}", grid.box(cell)
            self._cursor = cell if pointer.over == id or self._cursor not in plan.at else self._cursor
            click, here = partial(self._press, cell), cell == self._cursor
            canvas.add(Spot(id, box, click, lit=here, drop=self._drop, priority=Priority(here)))
        if not pointer.by_keys:
            canvas.add(Spot("map", whole, self._click, lit=True, drop=self._drop, follows=True, role="map"))
        self._draw_stroke(canvas)

    def erase(self) -> None:
        """Rub out what the pointer is on."""
        if self._on_map:
            cells, edges = self._targets_at(self._pointer.point, "eraser")
            self._edit(lambda draft: erased(draft, cells, edges))

    def draw_on_side(self, key: int) -> None:
        """Draw on one side of the room that has the focus."""
        cell, (across, up) = self._cursor, SIDES[key]
        edge = self.grid.between(cell, (cell[0] + across, cell[1] + up))
        if edge and self._pointer.by_keys and self._held.tool in (*BARRIERS, "eraser"):
            self._edit(lambda draft: self._held.stroke(draft, [], [edge]))

    @property
    def _on_map(self) -> bool:
        return _is_map(self._pointer.over)

    def _targets_at(self, point: Point, tool: str) -> tuple[list[Cell], list[Edge]]:
        cell = None if tool in BARRIERS else self.grid.cell_at(point)
        edge = self.grid.edge_at(point) if tool in BARRIERS else None
        if tool == "eraser":
            edge = self.grid.edge_at(point, _ERASER_REACH)
        return [cell] if cell else [], [edge] if edge else []

    def _targets_of_stroke(self) -> tuple[list[Cell], list[Edge]]:
        """Return what the stroke so far covers. A short one that follows no line counts as a click."""
        tool, stroke = self._held.tool, self._stroke
        if tool in (*BARRIERS, "eraser"):
            edges = self.grid.edges_along(stroke, *([_ERASER_REACH] if tool == "eraser" else []))
            if edges:
                return [], edges
            if tool in BARRIERS:
                slipped = math.dist(stroke[0], stroke[-1]) < self.grid.side / 2
                return self._targets_at(stroke[0], tool) if slipped else ([], [])
        cells = self.grid.cells_along(stroke)
        if tool in ("gem", "boss"):
            return cells[-1:], []
        return list(dict.fromkeys(cells[:1] + cells[-1:] if tool == "tunnel" else cells)), []

    def _boss_at(self, point: Point) -> str | None:
        """Return the boss that a drag from here would carry."""
        if self._held.tool in ("hall", "tunnel"):
            return None
        for lair in reversed(self.layout.book.lairs):
            box = self.grid.box(lair.room.cells[0])
            # In a room that holds anything else, the boss is drawn small, in a corner.
            if math.dist(point, box.centre if _is_empty(lair.room) else box.at(0.2, 0.76)) < box.w * _GRIP:
                return lair.id
        return None

    def _click(self) -> None:
        self._use(*self._targets_at(self._pointer.point, self._held.tool))

    def _press(self, cell: Cell) -> None:
        if self._held.tool not in BARRIERS:
            self._use([cell], [])

    def _use(self, cells: list[Cell], edges: list[Edge]) -> None:
        self._edit(lambda draft: self._held.stroke(draft, cells, edges))

    def _drop(self, drop: Drop) -> None:
        start = self._pointer.pressed_at
        self._stroke = extended(self._stroke or [start], drop.point)
        boss, cell = self._boss_at(start), self.grid.cell_at(drop.point)
        if not boss:
            self._use(*self._targets_of_stroke())
        elif cell:
            self._edit(lambda draft: edits.move_boss(draft, boss, cell))
        self._stroke = []

    def _draw_stroke(self, canvas: Canvas) -> None:
        pointer, held, grid = self._pointer, self._held, self.grid
        dragging = pointer.dragging and _is_map(pointer.pressed)
        start = self._stroke if self._stroke[:1] == [pointer.pressed_at] else [pointer.pressed_at]
        self._stroke = extended(start, pointer.point) if dragging else []
        if held.first:
            canvas.draw(grid.box(held.first).inset(4), decorations.glow, True)
        if dragging and (boss := self._boss_at(pointer.pressed_at)):
            self.draw_carried(canvas, boss)
            return
        if dragging:
            cells, edges = self._targets_of_stroke()
        elif (self._on_map and not pointer.pressed) or pointer.pressed == "map":
            cells, edges = self._targets_at(pointer.point, held.tool)
        else:
            return
        if pointer.by_keys and not dragging and held.tool in (*BARRIERS, "eraser"):
            canvas.draw(
                grid.box(self._cursor).inset(-18 - enlarged(map_figures.BADGE) / 2), map_figures.side_keys
            )
        for edge in edges:
            canvas.draw(
                Box.holding([*grid.ends(edge)]),
                map_figures.pencil_line,
                RED if held.tool == "eraser" else PENCIL,
            )
        for cell in [] if edges else cells:
            box = grid.box(cell)
            canvas.draw(box.inset(4), decorations.glow)
            corner = Box.around(box.at(0.8, 0.2), max(22, box.w * 0.4))
            canvas.draw(corner, decorations.token, self._tool_picture(), CARD, PENCIL)

    def draw_carried(self, canvas: Canvas, boss: str) -> None:
        """Draw a boss under the pointer, and light the empty rooms and the one that it would land in."""
        for room in filter(_is_empty, self.layout.book.map.rooms):
            canvas.draw(self.grid.box(room.cells[0]).inset(6), decorations.glow, alpha=0.5)
        if cell := self.grid.cell_at(self._pointer.point):
            canvas.draw(self.grid.box(cell).inset(4), decorations.glow, True)
        canvas.draw(
            Box.around(self._pointer.point, 60),
            decorations.picture,
            map_figures.boss_picture(self._opened.library, boss),
        )

    def _tool_picture(self) -> str:
        held = self._held
        if held.tool == "boss":
            return map_figures.boss_picture(self._opened.library, held.boss)
        return (
            symbols.minion(self.layout.book, held.minion.hero)
            if held.tool == "minion"
            else tools()[held.tool].icon
        )


def _is_empty(room: Room) -> bool:
    return not (room.minion or room.trap or room.loot or room.gem)


def _is_map(spot: str | None) -> bool:
    return spot is not None and (spot == "map" or spot.startswith("cell:"))
