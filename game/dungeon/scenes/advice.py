"""A line of play in words, and pointed out on the sheet."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.bots.coach import Advice
from game.drawing import paths
from game.drawing.box import Box, Point
from game.drawing.figure import Figure, Path, Picture, Shadow, Text, number
from game.drawing.palette import CREAM, GREEN
from game.dungeon.rules.engine import DungeonEngine
from game.dungeon.rules.moves import Brew, Craft, End, Go, Keep, Level, Move, Slay, Take, Walk
from game.dungeon.rules.position import Phase, Position
from game.dungeon.rules.rulebook import Rulebook
from game.dungeon.rules.wording import hero_name, item_name
from game.dungeon.scenes.hand import Place, place_of
from game.dungeon.scenes.sheet_view import SheetView
from game.dungeon.scenes.story import face_name
from game.dungeon.sheet import symbols
from game.ui.canvas import Canvas, Spot
from game.ui.notes import Line
from game.ui.text import enlargement
from game.words import _, listed, local, ngettext

_BADGE = 20
_BONUS = "+"
_PAD, _INDENT, _ROW = 6, 48, 22
_LEAST = 112  # as high as the small cards under it, so that none is cut through
_REASON, _WORDS = 13, 14


class Deed(NamedTuple):
    """What one die does. With no face it is what is left of the die before, or the set-up."""

    phrases: tuple[str, ...]
    face: str | None = None
    bonuses: tuple[Place, ...] = ()

    @property
    def text(self) -> str:
        return " · ".join(self.phrases)


def deeds(book: Rulebook, moves: Sequence[Move]) -> list[tuple[Line, Place | None]]:
    """The moves in words for a narrow column, where a die's bonuses have a line of their own."""
    return [(Line(phrase), place) for deed, place in _by_die(book, moves) for phrase in deed.phrases]


def _by_die(book: Rulebook, moves: Sequence[Move]) -> list[tuple[Deed, Place | None]]:
    """A deed for each die, with all the bonuses that it earns, and the place to click."""
    runs: list[list[Move]] = [[]]
    for move in moves:
        if _face(move):
            runs.append([])
        runs[-1].append(move)
    told = [_deed(book, run) for run in runs if run]
    return [(deed, place) for deed, place in told if deed.text] or [(Deed((_("end the turn"),)), None)]


def _face(move: Move) -> str | None:
    return move.face if isinstance(move, Level | Craft | Brew | Walk) else None


def _deed(book: Rulebook, run: list[Move]) -> tuple[Deed, Place | None]:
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
    return Deed(tuple(phrases), face, tuple(filter(None, map(place_of, free)))), place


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
) -> Iterator[tuple[str, Deed, Place | None]]:
    """Each deed with its die's number in the round, so that following the advice renumbers nothing."""
    used = len(view.party.digits[-1]) if view.phase is Phase.ACT else 0
    for deed, place in _by_die(book, moves):
        used += bool(deed.face)
        yield str(used) if used and (deed.face or place or deed.bonuses) else "", deed, place


def draw_advice(
    canvas: Canvas,
    sheet: SheetView,
    box: Box,
    slot: Box,
    engine: DungeonEngine,
    view: Position,
    advice: Advice[Move],
) -> None:
    """Draw numbers on the places, the route on the map, and the words clear of the bosses' cards."""
    after = view
    for move in advice.moves:
        after = after if isinstance(move, End) else engine.apply(after, move)[0]
    sheet.show_route(canvas, box, view.party, after.party)
    steps = list(numbered(engine.book, view, advice.moves))
    badges = [(place, order) for order, _deed, place in steps if place]
    badges += [(place, _BONUS) for place in dict.fromkeys(steps[0][1].bonuses)]  # The next die's only.
    stacked = Counter[Place]()
    for place, label in badges:
        centre = _badge_place(place, sheet.places[place][0].moved(*box[:2]), stacked[place])
        canvas.draw(Box.around(centre, _BADGE), _badge, label)
        stacked[place] += 1
    rows = tuple((order, deed) for order, deed, _place in steps)
    width = slot.right - (box.x + sheet.layout.right.x - 4)
    words, share = width - 2 * _PAD - _INDENT, 1 / enlargement()
    heights = (
        max(_ROW, canvas.height(advice.reason, words, _REASON * share)),
        *(max(_ROW, canvas.height(deed.text, words, _WORDS * share)) for _order, deed in rows),
    )
    if (spare := _LEAST - sum(heights) - 2 * _PAD) > 0:
        heights = tuple(height + spare / len(heights) for height in heights)
    height = sum(heights) + 2 * _PAD
    strip = Box(slot.right - width, slot.bottom - height, width, height)
    if slot.bottom > box.bottom:  # A tall window: the bosses fill the side, and there is room below.
        strip = Box(box.right - width, box.bottom + 8, width, height)
    # The cards beneath must not grow over it, but the sheet still takes clicks.
    beside = strip.cut_right(strip.right - box.right)[0] if strip.y < box.bottom else strip
    canvas.add(Spot("advice", beside))
    canvas.draw(strip, _strip, engine.book, advice.reason, rows, heights)


def _badge_place(place: Place, box: Box, earlier: int) -> Point:
    """Where a badge goes: on a picture or in a margin, never on words or figures."""
    shift = earlier * (_BADGE - 2)
    if place.kind == "room":
        return box.x + 9, box.bottom - 11 - shift
    return (box.x - 8 if place.kind == "potions" else box.x + 9), box.y + 11 + shift


def _badge(box: Box, label: str) -> Figure:
    fill, ink = (CREAM, GREEN) if label == _BONUS else (GREEN, CREAM)
    return [Path(paths.circle(box.centre, box.w / 2), fill, ink, 1.8), number(label, box.centre, 14, ink)]


def _strip(
    box: Box, book: Rulebook, reason: str, rows: tuple[tuple[str, Deed], ...], heights: tuple[float, ...]
) -> Figure:
    head, rest = box.inset(_PAD).cut_top(heights[0])
    bulb, words = head.cut_left(_INDENT)
    figure: Figure = [
        Shadow(box, 4),
        Path(paths.rounded(box, 6), CREAM, GREEN, 2),
        Picture("ui-hint", bulb.at(0.45, 0.5), 22, ink=GREEN),
        Text(reason, words, _REASON, colour=GREEN),
    ]
    for index, ((order, deed), height) in enumerate(zip(rows, heights[1:], strict=True)):
        row, rest = rest.cut_top(height)
        signs, words = row.cut_left(_INDENT)
        if index == 0:  # What to do now.
            figure.append(Path(paths.rounded(row.inset(-2, 0), 5), GREEN, opacity=0.13))
        if order:
            figure += _badge(Box.around(signs.at(0.21, 0.5), _BADGE - 1), order)
        beside = signs.at(0.68, 0.5)
        if deed.face:
            colour = book.colours[book.faces[deed.face].colour].colour
            figure += symbols.small_die(beside, 19, colour, symbols.face(book, deed.face))
        else:
            figure.append(Picture("pencil", beside, 19))
        figure.append(Text(deed.text, words, _WORDS))
    return figure
