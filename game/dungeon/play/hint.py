"""The coach's advice: its words in their dock, and numbers on the dice and places that it means."""

from collections import Counter
from collections.abc import Callable, Collection, Sequence

from game.bots.coach import Advice
from game.drawing import paths
from game.drawing.box import Box, Point
from game.drawing.figure import Figure, Path, Picture, Shadow, Text, number
from game.drawing.palette import CREAM, GREEN
from game.dungeon.coach.turn_in_words import DieUse, numbered
from game.dungeon.play.dice.tray import DiceTray
from game.dungeon.play.selection import Place
from game.dungeon.play.table.arrangement import Arrangement
from game.dungeon.play.table.sheet_view import SheetView
from game.dungeon.rules.engine import DungeonEngine
from game.dungeon.rules.moves import End, Keep, Move
from game.dungeon.rules.position import Position
from game.dungeon.rules.rulebook import Rulebook
from game.dungeon.sheet import symbols
from game.ui.canvas import Canvas, Spot
from game.ui.text.typesetting import enlargement
from game.ui.widgets import decorations, tooltips
from game.words import _

_BADGE = 20
_BONUS = "+"
_PAD, _SIGNS, _ROW, _FOOT, _BUTTON = 5, 46, 22, 27, 150
_REASON, _WORDS = 14, 13

Steps = Sequence[tuple[str, DieUse, Place | None]]


def draw_hint(
    canvas: Canvas,
    places: Arrangement,
    sheet: SheetView,
    dice: DiceTray,
    spent: Collection[int],
    engine: DungeonEngine,
    view: Position,
    advice: Advice[Move],
    play_step: Callable[[], object] | None = None,
) -> None:
    after = view
    for move in advice.moves:
        after = after if isinstance(move, End) else engine.apply(after, move)[0]
    sheet.show_route(canvas, places.sheet, view.party, after.party)
    steps = list(numbered(engine.book, view, advice.moves))
    if isinstance(keep := advice.moves[0], Keep):
        for id in filter(canvas.spot, (f"objective:{keep.objective}", f"power:{keep.power}")):
            canvas.draw(canvas.extent(id).inset(-4), _ring)
    else:
        _mark_places(canvas, places.sheet, sheet, steps)
        _mark_dice(canvas, places.tray, dice, view.roll, spent, steps)
    _draw_dock(canvas, places.hint, engine.book, advice.reason, steps, play_step)


def _mark_places(canvas: Canvas, box: Box, sheet: SheetView, steps: Steps) -> None:
    badges = [(place, order) for order, _deed, place in steps if place]
    badges += [(place, _BONUS) for place in dict.fromkeys(steps[0][1].bonuses)]  # The next die's only.
    stacked = Counter[Place]()
    for place, label in badges:
        centre = _badge_place(place, sheet.places[place][0].moved(*box[:2]), stacked[place])
        canvas.draw(Box.around(centre, _BADGE), _badge, label)
        stacked[place] += 1


def _mark_dice(
    canvas: Canvas, tray: Box, dice: DiceTray, roll: Sequence[str], spent: Collection[int], steps: Steps
) -> None:
    left = [die for die in range(len(roll)) if die not in spent]
    for order, deed, _place in steps:
        if (die := next((die for die in left if roll[die] == deed.face), None)) is not None:
            left.remove(die)
            box = canvas.units(dice.tray.die_rect(die, canvas.pixels(tray)))
            canvas.draw(Box.around(box.at(0.08, 0.1), _BADGE), _badge, order)


def _draw_dock(
    canvas: Canvas, box: Box, book: Rulebook, reason: str, steps: Steps, play: Callable[[], object] | None
) -> None:
    """The reason, the step to take now, and the later steps' dice, which tell theirs when pointed at."""
    (order, deed, _place), *later = steps
    foot, rest = box.inset(_PAD).cut_bottom(_FOOT, 2)
    words = canvas.height(deed.text, rest.w - _SIGNS, _WORDS / enlargement())
    now, why = rest.cut_bottom(min(max(_ROW, words + 2), rest.h * 0.6), 1)
    canvas.add(Spot("advice", box, tip=tooltips.says(_("Hint"), reason, *(step[1].text for step in steps))))
    canvas.draw(box, _dock)
    canvas.write(Text(reason, why.inset(3, 0), _REASON, colour=GREEN))
    canvas.draw(now, _step, book, order, deed)
    if play:
        button, foot = foot.cut_right(_BUTTON, 4)
        decorations.button(canvas, "play-step", button, _("Play this step"), play, "main")
    if later:
        label, foot = foot.cut_left(_SIGNS)
        canvas.write(Text(_("Then"), label.inset(3, 0), _WORDS, "italic", GREEN))
    for index, (order, deed, _place) in enumerate(later):
        chip, foot = foot.cut_left(_SIGNS, 2)
        canvas.add(Spot(f"advice:{index}", chip, tip=tooltips.says(_("Then"), deed.text), tip_at_once=True))
        canvas.draw(chip, _signs, book, order, deed.face)


def _badge_place(place: Place, box: Box, earlier: int) -> Point:
    """Where a badge goes: on a picture or in a margin, never on words or figures."""
    shift = earlier * (_BADGE - 2)
    if place.kind == "room":
        return box.x + 9, box.bottom - 11 - shift
    return (box.x - 8 if place.kind == "potions" else box.x + 9), box.y + 11 + shift


def _badge(box: Box, label: str) -> Figure:
    fill, ink = (CREAM, GREEN) if label == _BONUS else (GREEN, CREAM)
    return [Path(paths.circle(box.centre, box.w / 2), fill, ink, 1.8), number(label, box.centre, 14, ink)]


def _ring(box: Box) -> Figure:
    d, bulb = paths.rounded(box, 12), (box.x + 18, box.y + 14)
    return [
        Path(d, None, CREAM, 7),
        Path(d, None, GREEN, 4),
        Path(paths.circle(bulb, 14), GREEN, CREAM, 2),
        Picture("ui-hint", bulb, 19, ink=CREAM),
    ]


def _dock(box: Box) -> Figure:
    return [Shadow(box, 4), Path(paths.rounded(box, 8), CREAM, GREEN, 2)]


def _step(box: Box, book: Rulebook, order: str, deed: DieUse) -> Figure:
    signs, words = box.cut_left(_SIGNS)
    return [
        Path(paths.rounded(box, 5), GREEN, opacity=0.15),
        *_signs(signs, book, order, deed.face),
        Text(deed.text, words, _WORDS),
    ]


def _signs(box: Box, book: Rulebook, order: str, face: str | None) -> Figure:
    figure = _badge(Box.around(box.at(0.24, 0.5), _BADGE - 1), order) if order else []
    beside = box.at(0.7, 0.5)
    if not face:
        return [*figure, Picture("pencil", beside, 19)]
    colour = book.colours[book.faces[face].colour].colour
    return [*figure, *symbols.small_die(beside, 19, colour, symbols.face(book, face))]
