"""Draws the dice of a game, a replay or a puzzle, with the arrows and the previews that lie among them."""

from collections.abc import Callable, Collection, Mapping, Sequence

from game.dice.drawing.look import Highlight
from game.tensai.rules.events import Event
from game.tensai.rules.moves import Keep
from game.tensai.rules.position import Die, Phase
from game.tensai.table import die_notes
from game.tensai.table.markings.arrows import Arrow, barriers, draw_arrows, prospect_mark
from game.tensai.table.markings.trails import draw_trails, pointed_removal
from game.tensai.table.tip_preview import AdvisedMove
from game.tensai.table.view import TableView
from game.ui.canvas import Canvas, Priority
from game.ui.widgets.tooltips import Note


def aimed_arrow(canvas: Canvas, arrows: Sequence[Arrow]) -> Arrow | None:
    return next((arrow for arrow in arrows if arrow.id == canvas.pointer.pointed), None)


def draw_table(
    canvas: Canvas,
    view: TableView,
    selected: Die | None,
    arrows: Sequence[Arrow],
    click: Callable[[Arrow], None] | None = None,
    *,
    lit: Collection[str] = (),
    due: Mapping[str, Sequence[Arrow]] | None = None,
    trails: Sequence[Event] = (),
    advised: AdvisedMove | None = None,
    warns: bool = False,
    reasons: bool = True,
    draw_marks: Callable[[], object] = object,
) -> Note | None:
    """Draw the dice and the selected die's arrows. Return the note on what is pointed at or advised.

    With no `click`, the arrows take no clicks and no other die shows where it could land.
    `due` has the arrows of all due dice, so that the others can be marked if they could strike.
    `trails` are the events that leave a trace on the felt, the earliest first.
    `warns` marks the dice that are in danger, and `reasons` adds to a forecast where its odds come from.
    `draw_marks` draws the screen's own marks, over the dice and under the arrows.
    """
    animation, camera, position = view.animation, view.camera, view.animation.position
    aimed, pointed, note = aimed_arrow(canvas, arrows), view.pointed(canvas), None
    move = advised.move if advised else None
    highlights = {move.die: Highlight.HOVER} if isinstance(move, Keep) else dict.fromkeys(lit, Highlight.LIT)
    if isinstance(move, Keep) and (spot := canvas.spot(f"die:{move.die}")):
        spot.priority = Priority.HINT
    if pointed and (pointed.id in highlights or canvas.pointer.over == f"chip:{pointed.id}"):
        highlights[pointed.id] = Highlight.HOVER
    if selected:
        highlights[selected.id] = Highlight.HOVER
    with canvas.clipped(camera.box):
        removals = draw_trails(canvas, view.book, camera, trails)
        moving, fighting = animation.poses(), dict.fromkeys(animation.fighting, Highlight.HOVER)
        view.dice.draw(canvas, animation.dice.values(), moving, fighting | highlights)
        if not moving:
            barred = barriers(camera, selected, arrows).values() if selected else ()
            view.dice.draw_warnings(canvas, position, selected, barred)
        draw_marks()
        for id, own in (due or {}).items():
            if selected and id != selected.id and (mark := prospect_mark(own)):
                view.dice.draw_status_mark(canvas, animation.dice[id], mark)
        if warns:
            view.preview.draw_perils(canvas, pointed)
        # The keyboard's focus always rests somewhere, so on the advised arrow it must not hide the advice.
        if aimed and canvas.pointer.by_keys and any(way.move == move for way in aimed.landings):
            aimed = None
        if aimed and aimed.wished:
            note = view.preview.draw_blocked(canvas, aimed.wished, aimed.blocked)
        elif aimed and len(aimed.landings) == 1:
            view.preview.draw_targets(canvas, aimed.landings[0])
            note = view.preview.draw_aim(canvas, aimed.landings[0], aimed.forecast, reasons)
            for die in aimed.encircled:
                view.dice.draw_sights(canvas, die)
        elif advised:
            note = view.preview.draw_advice(canvas, advised)
        elif pointed:
            perils = view.preview.perils(pointed) if warns else ()
            best = next((it.forecast for it in (due or {}).get(pointed.id, ()) if it.best), None)
            note = die_notes.die_note(view.book, position, pointed, perils, best)
        elif removed := pointed_removal(canvas, camera, trails):
            note = die_notes.removal_note(view.book, removed)
        at_rest = position.phase is Phase.TIP and not animation.busy
        other = pointed if click and at_rest and pointed != selected and not advised else None
        if selected and arrows and view.in_sight(selected):
            worn = [*view.dice.worn, *removals]
            buttons = view.button_corners(canvas)
            draw_arrows(
                canvas, camera, selected, arrows, click, move, position.dice, bool(other), worn, buttons
            )
        if other:
            view.preview.draw_ways(canvas, other)
    return note
