"""The cards as they are printed. A long rule takes room from the picture, and then shrinks."""

from typing import NamedTuple

from game.drawing import paths
from game.drawing.box import Box
from game.drawing.figure import SMALLEST_TEXT, Figure, Path, Picture, Text
from game.drawing.palette import CARD, CREAM, FAINT_INK, SHADE, SOFT_INK, mix
from game.dungeon.cards import bosses, frame
from game.dungeon.rules.rulebook import Lair, Rulebook
from game.dungeon.rules.wording.cards import effect_text, goal_text
from game.dungeon.sheet import symbols
from game.ui.painting.measuring import height_of
from game.ui.text.typesetting import LEADING
from game.words import _, local

SIZE = (184, 256)
_LEAST_PICTURE, _PLATE = 34, (48, 22)
_NAME_LINES = 3


class _Blank(NamedTuple):
    """A card with its name, picture and rule, and the boxes that are left to fill."""

    figure: Figure
    sign: Box
    glory: Box
    foot: Box


def mission(box: Box, book: Rulebook, key: str) -> Figure:
    card = book.missions[key]
    rule = goal_text(card.count, card.need)
    blank = _blank(box, "mission", _("Mission"), local(card.name), symbols.mission(book, key), rule, 30)
    note = _("Worth less each round") if book.solo else _("For the first to do it")
    return [
        *blank.figure,
        *frame.plate(blank.glory),
        *symbols.glory(
            book.rules.solo_mission_glory[0] if book.solo else book.rules.mission_glory, blank.glory, 16
        ),
        Text(note, blank.foot, 13, "italic", SOFT_INK, "centre"),
    ]


def objective(box: Box, book: Rulebook, key: str) -> Figure:
    card = book.objectives[key]
    rule = goal_text(card.count, *card.needs)
    blank = _blank(box, "objective", _("Objective"), local(card.name), symbols.objective(book, key), rule, 75)
    steps, training = blank.foot.cut_top(blank.foot.h * 0.36, 2)
    label, dice = training.cut_top(training.h * 0.34, 1)
    figure = [
        *blank.figure,
        Text(_("Heroes train with"), label, 12, "italic", SOFT_INK, "centre"),
        *frame.training_dice(dice, book, key),
    ]
    places = steps.columns(len(card.needs), 2)
    for need, glory, place in zip(card.needs, book.rules.objective_glory, places, strict=True):
        left, right = place.inset(1, 0).cut_left(place.w * 0.48)
        figure += [
            Path(paths.rounded(place, 4), mix(CARD, SHADE, 0.6), FAINT_INK, 0.8),
            Text(f"{need}+", left, 13, "figures", align="centre"),
            *symbols.glory(glory, right, 13),
        ]
    return figure


def power(box: Box, book: Rulebook, key: str) -> Figure:
    card = book.powers[key]
    rule = effect_text(book, card.effect, at_start=True)
    blank = _blank(box, "power", _("Power"), local(card.name), symbols.power(book, key), rule, 0)
    return [
        *blank.figure,
        *frame.plate(blank.sign),
        Picture(symbols.lasting(card.effect) or "always", blank.sign.centre, 19),
        *frame.plate(blank.glory),
        *symbols.glory(card.glory, blank.glory, 16),
    ]


def boss(box: Box, book: Rulebook, lair: Lair) -> Figure:
    figure, body = _frame(
        box, "boss", _("Boss, after round {n}", n=lair.season.last_round), local(lair.boss.name)
    )
    rules, body = body.cut_bottom(body.h * 0.38, 4)
    left, tiers = body.cut_left(min(body.w * 0.44, body.h), 2)
    label, window = left.cut_bottom(20)
    weakness = window.cut_bottom(20)[0].cut_right(38)[0]
    hero, twice = weakness.cut_left(20)
    figure += [
        Text(bosses.rules_text(book, lair), rules.inset(2, 0), 16, align="centre"),
        *frame.illustration(window, "boss", symbols.boss(lair), 0),
        Path(paths.rounded(weakness, 6), CARD, SOFT_INK, 0.8),
        Picture(symbols.hero(book, lair.boss.weak_to), hero.centre, 18),
        Text("×2", twice, 12, "figures", align="centre"),
        Text(_("Lair: {room}", room=lair.room.name), label, 15, "bold", align="centre"),
    ]
    season = lair.season
    for tier, row in zip([*reversed(season.tiers), None], tiers.rows(len(season.tiers) + 1, 1), strict=True):
        figure.append(Path(paths.rounded(row, 4), mix(CARD, SHADE, 0.45)))
        need, rest = row.inset(1, 0).cut_left(row.w * 0.35)
        glory, damage = rest.cut_left(row.w * 0.33)
        if tier:
            figure += symbols.counted("strength", tier.strength, need, 17)
            figure += symbols.counted("damage", tier.damage, damage, 17)
        else:
            figure.append(Picture("flee", need.centre, min(row.h, 17 * 1.3)))
            figure.append(Text(_("flee"), damage, 13, "italic", SOFT_INK, "centre"))
        figure += symbols.glory(tier.glory if tier else season.flee_glory, glory, 17)
    return figure


def _frame(box: Box, kind: str, caption: str, name: str) -> tuple[Figure, Box]:
    """Return a card with its caption and name, and the box under them."""
    above, rest = box.inset(7).cut_top(min(17, box.h * 0.055))
    title = Text(name, rest.inset(2, 0), 16, "title", CREAM, "centre", name=True)
    smallest = height_of(title._replace(size=SMALLEST_TEXT))
    below, body = rest.cut_top(max(above.h * 1.6, min(smallest, _NAME_LINES * SMALLEST_TEXT * LEADING) + 2))
    figure = [
        *frame.ground(box, kind, gilded=True),
        *frame.text_area(body, kind),
        Text(caption, above, 12, "italic", frame.CAPTION, "centre"),
        title._replace(box=below.inset(2, 0)),
    ]
    return figure, body.inset(4)


def _blank(
    box: Box, kind: str, caption: str, name: str, picture: str, rule: str, foot_height: float
) -> _Blank:
    figure, body = _frame(box, kind, caption, name)
    foot, rest = body.cut_bottom(foot_height, 2 if foot_height else 0)
    margin = 13 if kind == "mission" else 2  # A mission's rule is short, and breaks better when narrow.
    words = Text(rule, rest.inset(margin, 0), 16, align="centre")
    spare = rest.h - height_of(words) - 2
    window, under = rest.cut_top(max(_LEAST_PICTURE, min(body.h * 0.56 - foot_height / 2, spare)), 2)
    plates = window.inset(2).cut_bottom(_PLATE[1])[0]
    figure += [*frame.illustration(window, kind, picture, 2), words._replace(box=under.inset(margin, 0))]
    return _Blank(figure, plates.cut_left(_PLATE[0])[0], plates.cut_right(_PLATE[0])[0], foot)
