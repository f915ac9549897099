"""The sheet that sums up a plan and lists its steps, and the choices of how chance is to fall."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from fractions import Fraction
from functools import partial
from itertools import groupby

import pygame

from game.drawing import paths
from game.drawing.box import Box
from game.drawing.figure import Figure, Path
from game.drawing.palette import CREAM, GREEN, INK, LIGHT, RED, SHADE, SOFT_INK
from game.drawing.theme import BODY, GAP, HEADING, SMALL, TIGHT, TINY
from game.tensai.planning import ghosts
from game.tensai.planning.line import Line, PlannedStep
from game.tensai.rules import events, fighting
from game.tensai.rules.analysis.odds import Blow
from game.tensai.rules.moves import Drift
from game.tensai.rules.position import Die
from game.tensai.rules.rulebook import NEUTRAL, Rulebook
from game.tensai.rules.tipping import Landing
from game.tensai.rules.wording.dice import beat_name, die_name
from game.tensai.table import log_text
from game.tensai.table.die_notes import percent
from game.tensai.table.panels.background import sheet
from game.tensai.table.panels.sides import captured_dice
from game.tensai.table.view import TableView
from game.ui.canvas import Canvas, Priority, Spot
from game.ui.layout import Item, column, drawing, grow, row, sized
from game.ui.widgets import tooltips
from game.ui.widgets.controls import Button, Hotspot
from game.ui.widgets.labels import Label, icon
from game.ui.widgets.panels import card, plate
from game.ui.widgets.scroll import Scroll
from game.words import _, ngettext

_DRIFT_ARROW = 30  # units


def plan_sheet(view: TableView, line: Line, scroll: Scroll, go_to: Callable[[Line], None]) -> Item:
    """A click on a step calls `go_to` with the line as it was before that step was chosen."""
    if not line.steps:
        empty = Label(_("The tips that you try are listed here, with their odds."), SMALL.soft, "centre")
        return sheet(_("Plan"), empty)
    about = _("The chance that every fight ends as you chose, if every die moves as planned.")
    figure = row(Label(_("Whole line"), SMALL.soft), Label(percent(line.chance), HEADING.bold), gap=TIGHT)
    chance = Hotspot("plan:chance", figure, tip=tooltips.says(_("The odds of the whole line"), about))
    steps = column(_steps(view, line, go_to), gap=TIGHT)
    return sheet(_("Plan"), column(grow(scroll.around(steps)), _balance(view.book, line)), remark=chance)


def _balance(book: Rulebook, line: Line) -> Item:
    """Return the dice that the line wins and loses for the side that plans it."""

    def pile(title: str, dice: Sequence[Die], colour: str) -> Item:
        shown = captured_dice(book, dice) if dice else sized(Label("—", SMALL.soft), height=26)
        return grow(plate(row(Label(title, SMALL.bold.coloured(colour)), grow(shown)), SHADE, 1, (GAP, 2)))

    won = [die for die in line.removed if die.side != line.start.seat]
    lost = [die for die in line.removed if die.side == line.start.seat]
    return row(pile(_("Dice won"), won, GREEN), pile(_("Dice lost"), lost, RED), gap=TIGHT)


def _combined(book: Rulebook, line: Line, die: Die, chance: Fraction) -> Item:
    text = _("Together, these attacks remove {die}", die=die_name(book, die.id))
    colour = RED if die.side == line.start.seat else GREEN
    return plate(_row(icon("sword"), text, percent(chance), colour), SHADE, 1, (2, 2))


def _steps(view: TableView, line: Line, go_to: Callable[[Line], None]) -> Iterator[Item]:
    """Yield a row for each step, but only one for a run of skipped tips in which nothing else happens."""
    book, number, combined = view.book, 0, line.combined_chances()
    last_attacks = {step.blow.defender.id: step for step in line.steps if step.blow}
    names = [player.name for player in book.setup.players]

    def told(step: PlannedStep) -> list[Item]:
        quiet = (events.Moved, events.LeadPassed) if step.skipped else (events.Moved,)
        entries = log_text.log_entries(book, names, [it for it in step.events if not isinstance(it, quiet)])
        return [_row(icon(entry.icon or "die"), entry.text) for entry in entries]

    for skipped, group in groupby(enumerate(line.steps), lambda pair: pair[1].skipped):
        run = list(group)
        for part in [run] if skipped else [[pair] for pair in run]:
            index, step = part[0]
            number += sum(it.moved is not None for _index, it in part)
            if skipped:
                text = ngettext("One tip is skipped", "{n} tips are skipped", len(part))
                head: Item | None = _row(icon("hourglass"), text, colour=SOFT_INK)
            else:
                head = _step_row(view, line, step, number)
            rows = column(head, (told(it) for _index, it in part), gap=2)
            tip = tooltips.says(_("Click to go back and choose this again"))
            yield Hotspot(f"step:{index}", rows, partial(go_to, line.first(index + 1).back()), tip=tip)
            if (blow := step.blow) and (id := blow.defender.id) in combined and last_attacks[id] is step:
                yield _combined(book, line, blow.defender, combined[id])


def _step_row(view: TableView, line: Line, step: PlannedStep, number: int) -> Item | None:
    book = view.book
    if blow := step.blow:
        die = die_name(book, blow.defender.id)
        if step.removes:
            colour = RED if blow.defender.side == line.start.seat else GREEN
            return _row(icon("skull"), _("{die} is removed", die=die), percent(step.chance), colour)
        text = _("{die} stays, with pressure {n}", die=die, n=_pressure_after(blow))
        return _row(icon("shield"), text, percent(step.chance))
    if not (moved := step.moved):
        return None  # The choice of an immortal is told by its events.
    (width, height), colour = ghosts.number_size(number), ghosts.side_colour(view, moved.after)
    badge = drawing(ghosts.step_number, number, colour, width=width, height=height)
    text = f"{die_name(book, moved.after.id)}  {moved.before.face} → {moved.after.face}"
    if moved.after.side == NEUTRAL:
        text = _("The obstacle drifts")
    beat = Label(_("Beat {n}", n=beat_name(step.before.beat)), TINY.soft)
    return row(badge, grow(Label(text, SMALL.bold, name=True)), beat, gap=6)


def _row(picture: Item, text: str, figure: str = "", colour: str = INK) -> Item:
    odds = Label(figure, SMALL.bold.coloured(colour)) if figure else None
    return row(picture, grow(Label(text, SMALL.coloured(colour), name=True)), odds, gap=6)


def _pressure_after(blow: Blow) -> str:
    return str(fighting.target(blow.attack.value, blow.defender))


def fight_choice(book: Rulebook, blow: Blow, choose: Callable[[bool], None]) -> Item:
    """Return the two ends of a fight with their chances. It lies beside the table, so as to hide no die."""

    def end(removes: bool, picture: str, words: str, key: int) -> Item:
        chance = Label(percent(blow.chance if removes else 1 - blow.chance), HEADING.bold)
        face = row(icon(picture), grow(Label(words, BODY.bold)), chance)
        id = "fight:removed" if removes else "fight:stays"
        return Button(id, face, partial(choose, removes), priority=Priority.PIECE, keys=(key,))

    question = _("Suppose that {die}…", die=die_name(book, blow.defender.id))
    ends = column(
        Label(question, SMALL.bold, "centre", name=True),
        end(True, "skull", _("is removed"), pygame.K_1),
        end(False, "shield", _("stays, with pressure {n}", n=_pressure_after(blow)), pygame.K_2),
        gap=TIGHT,
    )
    return Hotspot("fight", card(ends, SHADE, raised=True, padding=(GAP, GAP)))


def draw_drift_choice(
    canvas: Canvas, view: TableView, drifts: Mapping[Drift, Landing], choose: Callable[[Drift], None]
) -> None:
    """Draw an arrow for each way that an obstacle may drift. They have no faces, since it has none."""
    camera = view.camera
    for drift, way in drifts.items():
        out = max(way.before.reach * camera.scale + _DRIFT_ARROW * 0.7, _DRIFT_ARROW * len(drifts) / 5)
        centre = paths.towards(camera.to_screen(way.before.x, way.before.y), -drift.direction, out)
        box = Box.around(centre, _DRIFT_ARROW).within(camera.box)
        spot = Spot(
            f"drift:{drift.direction}", box, partial(choose, drift), lit=True, priority=Priority.PIECE
        )
        if pointed := canvas.add(spot):
            view.dice.draw_ghost(canvas, way.after, filled=False)
        canvas.draw(box, _drift_arrow, -drift.direction, pointed)


def _drift_arrow(box: Box, direction: int, pointed: bool) -> Figure:
    head = paths.arrow(paths.towards(box.centre, direction, box.w * 0.28), direction, box.w * 0.45)
    return [
        Path(paths.circle(box.centre, box.w / 2 - 1), LIGHT if pointed else CREAM, INK, 1.5),
        Path(head, INK),
    ]
