"""The cards as they are printed. They have a fixed size, so their text shrinks to fit."""

from typing import NamedTuple

from game.drawing import paths
from game.drawing.box import Box
from game.drawing.figure import Figure, Path, Picture, Text
from game.drawing.palette import CARD, CREAM, FAINT_INK, SHADE, SOFT_INK, mix
from game.dungeon.cards import bosses, frame
from game.dungeon.rules.rulebook import Lair, Rulebook
from game.dungeon.rules.wording.cards import effect_text, goal_text
from game.dungeon.sheet import symbols
from game.words import _, local

SIZE = (184, 256)


class _Blank(NamedTuple):
    """A card with its name and picture, and the boxes that are left to fill."""

    figure: Figure
    sign: Box
    glory: Box
    rule: Box
    foot: Box


def mission(box: Box, book: Rulebook, key: str) -> Figure:
    card = book.missions[key]
    blank = _blank(box, "mission", _("Mission"), local(card.name), symbols.mission(book, key), 0.16)
    note = _("Worth less each round") if book.solo else _("For the first to do it")
    return [
        *blank.figure,
        # A mission's rule is short, and breaks better in a narrow column.
        _rule(goal_text(card.count, card.need), blank.rule.inset(blank.rule.w * 0.07, 0)),
        *frame.plate(blank.glory),
        *symbols.glory(book.rules.mission_glory, blank.glory, 16),
        Text(note, blank.foot, 13, "italic", SOFT_INK, "centre"),
    ]


def objective(box: Box, book: Rulebook, key: str) -> Figure:
    card = book.objectives[key]
    blank = _blank(box, "objective", _("Objective"), local(card.name), symbols.objective(book, key), 0.38)
    steps, training = blank.foot.cut_top(blank.foot.h * 0.36, 2)
    label, dice = training.cut_top(training.h * 0.34, 1)
    figure = [
        *blank.figure,
        _rule(goal_text(card.count, *card.needs), blank.rule),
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
    blank = _blank(box, "power", _("Power"), local(card.name), symbols.power(book, key), 0)
    return [
        *blank.figure,
        _rule(effect_text(book, card.effect, at_start=True), blank.rule),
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
    left, tiers = body.cut_left(body.w * 0.44, 2)
    label, window = left.cut_bottom(20)
    weakness = window.cut_bottom(20)[0].cut_right(38)[0]
    hero, twice = weakness.cut_left(20)
    figure += [
        Text(bosses.rules_text(book, lair), rules, 14, align="centre"),
        *frame.illustration(window, "boss", symbols.boss(lair), 0),
        Path(paths.rounded(weakness, 6), CARD, SOFT_INK, 0.8),
        Picture(symbols.hero(book, lair.boss.weak_to), hero.centre, 18),
        Text("×2", twice, 12, "figures", align="centre"),
        Text(_("Lair: {room}", room=lair.room.name), label, 13, "bold", align="centre"),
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
    band, body = box.inset(7).cut_top(min(46, box.h * 0.145))
    above, below = band.cut_top(band.h * 0.38)
    figure = [
        *frame.ground(box, kind, gilded=True),
        *frame.text_area(body, kind),
        Text(caption, above, 12, "italic", frame.CAPTION, "centre"),
        Text(name, below.inset(2, 0), 16, "title", CREAM, "centre", name=True),
    ]
    return figure, body.inset(4)


def _blank(box: Box, kind: str, caption: str, name: str, picture: str, foot_share: float) -> _Blank:
    """`foot_share` is the share of the body that lies under the rule."""
    figure, body = _frame(box, kind, caption, name)
    foot, rest = body.cut_bottom(body.h * foot_share, 2 if foot_share else 0)
    window, rule = rest.cut_top(body.h * (0.56 - foot_share / 2), 2)
    plates = window.inset(2).cut_bottom(body.h * 0.115)[0]
    sign, glory = plates.cut_left(body.w * 0.28)[0], plates.cut_right(body.w * 0.28)[0]
    return _Blank(figure + frame.illustration(window, kind, picture, 2), sign, glory, rule, foot)


def _rule(text: str, box: Box) -> Text:
    return Text(text, box.inset(2, 0), 16, align="centre")
