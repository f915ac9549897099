"""Missions, objectives, powers and twists on the screen. Each has a name, a picture, a rule and a foot."""

from typing import NamedTuple

from game.drawing import strokes
from game.drawing.box import Box
from game.drawing.figure import Figure, Picture
from game.drawing.palette import CARD, FAINT_INK, GREEN, HIGHLIGHT, INK, PENCIL, SHADE, SOFT_INK, mix
from game.drawing.pictures import first_of
from game.drawing.theme import BODY, SMALL, TIGHT, TINY
from game.dungeon.cards import frame, races
from game.dungeon.cards.races import Standing
from game.dungeon.cards.shapes import Shape, cell, framed, glory, on_plate
from game.dungeon.rules.rulebook import Rulebook
from game.dungeon.rules.schema import Effect
from game.dungeon.rules.score import objective_steps
from game.dungeon.rules.wording.cards import effect_text, goal_text, twist_kind
from game.dungeon.sheet import pawns, symbols
from game.ui.grids import first_that_fits, flow
from game.ui.layout import Item, aligned, column, drawing, grow, pad, row, space, spring, stack
from game.ui.text.typesetting import enlarged
from game.ui.widgets.labels import Label, Paragraph, icon
from game.words import _, local

_FADED = 0.4  # the opacity of the picture on a mission that a rival has taken


class Progress(NamedTuple):
    """How one party stands in a mission."""

    reached: int = 0
    glory: int = 0
    won: bool = False
    holders: str = ""  # the names of the others who have fulfilled it
    race: tuple[Standing, ...] = ()
    ink: str = PENCIL


class _Face(NamedTuple):
    kind: str
    caption: str
    name: str
    picture: str
    rule: str
    sign: Item | None = None  # the progress so far, or how long a power lasts
    glory: int | None = None
    foot: Item | None = None
    faded: bool = False
    track: Item | None = None  # the race, which a strip shows in place of the foot


def mission(shape: Shape, book: Rulebook, key: str, progress: Progress) -> Item:
    card = book.missions[key]
    rule = goal_text(card.count, card.need)
    face = _Face("mission", _("Mission"), local(card.name), symbols.mission(book, key), rule)
    if progress.won:
        tick = drawing(_tick, progress.ink, width=enlarged(18), height=enlarged(18))
        face = face._replace(sign=tick, glory=progress.glory, foot=_ribbon(shape, _("Done!"), GREEN))
    elif progress.holders:
        seats = tuple(it.seat for it in progress.race)
        # A small card has no room for several names, and the pawns show who they are.
        text = _("Taken by {who}", who=progress.holders) if shape.large or len(seats) < 2 else _("Taken")
        holders = drawing(_pawns, seats, width=(20, 20 * len(seats)), height=23)
        face = face._replace(sign=holders, foot=_ribbon(shape, text, SOFT_INK), faded=True)
    else:
        note = _("Worth less each round") if book.solo else _("For the first to do it")
        foot = column(
            races.gauges(progress.race, card.need) if len(progress.race) > shape.wide else None,
            Label(note, TINY.italic.soft, "centre") if shape.large else None,
            gap=TIGHT,
        )
        sign = _tally(shape, progress.reached, card.need, progress.ink)
        track = drawing(races.track, progress.race, card.need, height=11) if len(progress.race) > 1 else None
        face = face._replace(sign=sign, glory=progress.glory, foot=foot, track=track)
    return _lay_out(face, shape)


def objective(shape: Shape, book: Rulebook, key: str, count: int | None = None, ink: str = PENCIL) -> Item:
    """Return an objective's card. A small one states only the next step; one not yet kept has no `count`."""
    card = book.objectives[key]
    reached = 0 if count is None else objective_steps(card, count)
    aim = card.needs[min(reached, len(card.needs) - 1)]

    def steps(with_needs: bool) -> list[Item]:
        cells = []
        for step, (need, worth) in enumerate(zip(card.needs, book.rules.objective_glory, strict=True)):
            label = Label(f"{need}+", TINY.figures) if with_needs else None
            words = pad(
                row(label, glory(worth, TINY.figures), gap=2, justify="centre"), 1, 1 + 2 * shape.large
            )
            colours = (HIGHLIGHT, INK) if step < reached else (mix(CARD, SHADE, 0.6), FAINT_INK)
            cells.append(grow(cell(words, *colours)))
        return cells

    if shape.large:
        foot = column(
            flow(steps(True), gap=2, row_gap=2),
            Label(_("Heroes train with"), TINY.italic.soft, "centre"),
            drawing(frame.training_dice, book, key, height=(26, 32)),
            gap=2,
        )
    else:
        foot = first_that_fits(row(steps(True), gap=2), flow(steps(False), gap=2, row_gap=2))
    rule = goal_text(card.count, *(card.needs if shape.large else [aim]))
    sign = None if count is None else _tally(shape, count, aim, ink)
    name, picture = local(card.name), symbols.objective(book, key)
    return _lay_out(_Face("objective", _("Objective"), name, picture, rule, sign, foot=foot), shape)


def power(shape: Shape, book: Rulebook, key: str, begun: bool = False) -> Item:
    card = book.powers[key]
    rule, sign = effect_text(book, card.effect, at_start=True), symbols.lasting(card.effect) or "always"
    name, picture = local(card.name), symbols.power(book, key)
    face = _Face("power", _("Power"), name, picture, rule, icon(sign, enlarged(17)), card.glory)
    return _spent(face, shape) if begun and _only_at_start(card.effect) else _lay_out(face, shape)


def twist(shape: Shape, book: Rulebook, begun: bool = False) -> Item:
    card = book.twist
    assert card
    picture, rule = first_of(card.picture, "scroll"), effect_text(book, card.effect, at_start=True)
    face = _Face("twist", twist_kind(card.effect), local(card.name), picture, rule)
    return _spent(face, shape) if begun and _only_at_start(card.effect) else _lay_out(face, shape)


def _only_at_start(effect: Effect) -> bool:
    return effect != Effect() and effect == Effect(once=effect.once)


def _spent(face: _Face, shape: Shape) -> Item:
    """Return a card whose work is done, in grey. Its glory still counts, and its large form has its rule."""
    tick = drawing(_tick, SOFT_INK, width=enlarged(16), height=enlarged(16))
    face = face._replace(kind="spent", sign=tick)
    return _lay_out(face if shape.large else face._replace(rule=_("Used at the start"), faded=True), shape)


def _lay_out(face: _Face, shape: Shape) -> Item:
    if shape.strip:
        return _as_strip(face, shape)
    style = (BODY if shape.large else TINY).coloured(FAINT_INK if face.faded else INK)
    rule = Paragraph(face.rule, style, "left" if shape.wide else "centre", name=True)
    worth = None if face.glory is None else glory(face.glory, shape.figures)
    plates = [on_plate(it) if it else None for it in (face.sign, worth)]
    opacity = _FADED if face.faded else 1
    art = drawing(frame.illustration, face.kind, face.picture, 2, opacity)
    if shape.wide:
        side = stack(space(64 if shape.large else 44, 28), art)
        body = row(side, grow(column(grow(rule), face.foot, gap=2)), gap=TIGHT)
    elif shape.large:
        corners = aligned(pad(row(plates[0], spring(), plates[1], gap=0), 2), "fill", "end")
        body = column(grow(stack(space(height=32), art, corners)), pad(rule, 0, TIGHT), face.foot, gap=2)
    elif face.sign:
        figures = row(grow(space(18, 25), 0.9), grow(aligned(face.sign)), worth, space(2), gap=0)
        top = stack(drawing(_top, face.kind, face.picture, opacity), figures)
        body = column(grow(top), grow(rule, 1.6), face.foot, gap=1)
    else:
        body = column(grow(stack(space(height=16), art)), rule, gap=1)
    return framed(face.kind, shape, face.caption, face.name, body, plates)


def _as_strip(face: _Face, shape: Shape) -> Item:
    style = TINY.coloured(FAINT_INK if face.faded else INK)
    if shape.strip == "rule":
        words = column(grow(Label(face.rule, style, name=True)), face.track, gap=0)
    else:
        words = Label(face.name, style.bold, lines=1)
    art = drawing(frame.illustration, face.kind, face.picture, 0, _FADED if face.faded else 1, width=28)
    worth = None if face.glory is None else glory(face.glory, shape.figures)
    line = row(art, grow(words), aligned(face.sign) if face.sign else None, worth, gap=TIGHT)
    inside = stack(drawing(frame.text_area, face.kind), row(grow(line), space(2), gap=0))
    return stack(drawing(frame.ground, face.kind), pad(inside, 6, 2.5))


def _tally(shape: Shape, reached: int, need: int, ink: str) -> Item:
    return Label(f"{min(reached, need)}/{need}", shape.figures.coloured(ink), "centre")


def _ribbon(shape: Shape, text: str, colour: str) -> Item:
    label = Label(text, (SMALL if shape.large else TINY).bold.coloured(colour), "centre", lines=2)
    return cell(pad(label, 2, 2 + 4 * shape.large), mix(CARD, colour, 0.16))


def _top(box: Box, kind: str, picture: str, opacity: float) -> Figure:
    """Return the top of a small card, which has its picture at the left to leave room for figures."""
    art = box.inset(1, 0).cut_left(min(box.h + 3, box.w * 0.3))[0]
    return [*frame.backdrop(box, kind, art), Picture(picture, art.centre, art.w, opacity)]


def _tick(box: Box, ink: str) -> Figure:
    return strokes.tick(box.inset(1), 3.6)._replace(ink=ink).figure()


def _pawns(box: Box, seats: tuple[int, ...]) -> Figure:
    return [part for place in races.side_by_side(box, seats, (19, 23)) for part in pawns.pawn(*place)]
