"""A line of play in words, and pointed out on the sheet."""

from collections.abc import Sequence

from game.bots.coach import Advice
from game.drawing import paths
from game.drawing.box import Box
from game.drawing.figure import Figure, Path, number
from game.drawing.palette import CREAM, GREEN
from game.dungeon.engine import DungeonEngine
from game.dungeon.moves import Brew, Craft, End, Go, Keep, Level, Move, Slay, Take, Walk
from game.dungeon.position import Position
from game.dungeon.rulebook import Rulebook
from game.dungeon.wording import hero_name, item_name
from game.scenes.dungeon import symbols
from game.scenes.dungeon.hand import Place, place_of
from game.scenes.dungeon.sheet_view import SheetView
from game.scenes.dungeon.story import face_name
from game.ui import notes
from game.ui.canvas import Canvas
from game.ui.notes import Line
from game.words import _, listed, local


def deeds(book: Rulebook, moves: Sequence[Move]) -> list[tuple[Line, Place | None]]:
    """One for each die or bonus, with the place to click. Steps in a row count as one walk."""
    told: list[tuple[Line, Place | None]] = []
    face: str | None = None
    rooms: list[str] = []
    for move, after in zip(moves, (*moves[1:], None), strict=True):
        if isinstance(move, Walk):
            face = move.face
        if isinstance(move, Go):
            rooms.append(move.room)
        if isinstance(move, Walk | Go) and isinstance(after, Go):
            continue
        face = move.face if isinstance(move, Level | Craft | Brew) else face
        if text := _deed(book, move, rooms):
            text = _("{die}: {deed}", die=face_name(book, face), deed=text) if face else text
            told.append(
                (
                    Line(text, symbols.face(book, face) if face else "steps" if rooms else "pencil"),
                    place_of(move),
                )
            )
        face, rooms = None, []
    return told or [(Line(_("end the turn"), "pencil"), None)]


def _deed(book: Rulebook, move: Move, rooms: list[str]) -> str:
    match move:
        case Keep():
            return _(
                "keep {cards}",
                cards=listed(
                    [local(book.objectives[move.objective].name), local(book.powers[move.power].name)]
                ),
            )
        case Level():
            return _("train the {hero}", hero=hero_name(book, move.hero))
        case Craft():
            return _("craft the {item}", item=item_name(book, move.item))
        case Brew():
            return _("brew")
        case Walk():
            return _("pass")
        case Go():
            return _("walk to {rooms}", rooms=_(", ").join(rooms))
        case Slay():
            return _("slay the minion in {room}", room=move.room)
        case Take():
            return _("take the gem in {room}", room=move.room)
    return ""


def draw_advice(
    canvas: Canvas,
    sheet: SheetView,
    box: Box,
    slot: Box,
    engine: DungeonEngine,
    view: Position,
    advice: Advice[Move],
) -> None:
    """Numbers on the places, the route on the map, and the words at the foot of `slot`."""
    after = view
    for move in advice.moves:
        after = after if isinstance(move, End) else engine.apply(after, move)[0]
    sheet.show_route(canvas, box, view.party, after.party)
    lines, used = [], list[Place]()
    for order, (line, place) in enumerate(deeds(engine.book, advice.moves), 1):
        lines.append(line._replace(text=f"{order}. {line.text}"))
        if place:
            part = sheet.places[place][0].moved(*box[:2])
            canvas.draw(Box.around((part.x + 12 + 22 * used.count(place), part.y + 12), 22), _order, order)
            used.append(place)
    notes.show_in(
        canvas, notes.note(_("The coach suggests"), Line(advice.reason, colour=GREEN), *lines), slot, "bottom"
    )


def _order(box: Box, order: int) -> Figure:
    return [Path(paths.circle(box.centre, box.w / 2), GREEN, CREAM, 2), number(order, box.centre, 14, CREAM)]
