"""The bosses' cards on the screen: open, with all their figures, or closed, with little but a portrait."""

from typing import NamedTuple

from game.drawing import strokes
from game.drawing.box import Box
from game.drawing.figure import Figure, Picture
from game.drawing.palette import CARD, CREAM, GREEN, HIGHLIGHT, INK, PENCIL, RED, SHADE, SOFT_INK, mix
from game.drawing.theme import BODY, SMALL, TIGHT, TINY
from game.dungeon.cards import frame, races
from game.dungeon.cards.races import Standing
from game.dungeon.cards.shapes import SMALL_CARD, Shape, cell, counted, framed, glory
from game.dungeon.rules.position import Fight
from game.dungeon.rules.rulebook import Lair, Rulebook
from game.dungeon.rules.schema import Tier
from game.dungeon.rules.wording.cards import gain_text, hero_name, parts
from game.dungeon.sheet import symbols
from game.ui.grids import first_that_fits, flow, table
from game.ui.layout import Item, aligned, column, drawing, grow, pad, row, sized, space, stack
from game.ui.text.typesetting import enlarged
from game.ui.widgets.labels import Label, icon, line_height
from game.words import _, listed, local

LARGE_SIZE = (320, 310)


class Encounter(NamedTuple):
    """One party and one boss. `fight` is how the fight went if it is `over`, or else how it would go now."""

    lair: Lair
    fight: Fight
    over: bool = False
    race: tuple[Standing, ...] = ()
    ink: str = PENCIL


def open_card(shape: Shape, book: Rulebook, encounter: Encounter) -> Item:
    if shape.wide:
        return _low_card(book, encounter)
    lair, fight, _over, race, ink = encounter
    foot: Item | None = None
    if shape.large:
        key = "\n" + _("A hollow pawn has not found the lair.") if race else ""
        foot = pad(Label(rules_text(book, lair) + key, SMALL, "centre", name=True), 0, TIGHT)
    elif not book.solo and parts(lair.boss.reward):
        reward = _("The strongest wins {reward}", reward=gain_text(lair.boss.reward))
        foot = row(icon("trophy", enlarged(14)), grow(Label(reward, TINY)), gap=2)
    portrait = column(grow(_picture(book, encounter)), _lair_found(fight), gap=0)
    body = column(
        grow(row(grow(portrait, 0.65), grow(_tiers(shape, lair, fight)), gap=2)),
        races.gauges(race, lair.season.tiers[-1].strength) if race else _strength(fight, ink),
        foot,
        gap=2,
    )
    title = local(lair.boss.name) if shape.large else _title(lair)
    return framed(
        "boss", Shape(shape.large), _("Boss, after round {n}", n=lair.season.last_round), title, body
    )


def closed_card(encounter: Encounter, book: Rulebook, named: bool) -> Item:
    """Return a narrow card. Only one that is `named` has room for words."""
    lair = encounter.lair
    name = Label(local(lair.boss.name), TINY.bold, "centre", lines=2) if named else None
    weakness = None if encounter.over else aligned(_weakness(book, lair))
    picture = grow(drawing(_face, *_face_of(encounter), -2))
    body = column(picture, name, weakness, pad(_status(encounter), 0, 2), gap=2)
    round = lair.season.last_round
    return framed("boss", SMALL_CARD, "", _("Round {n}", n=round) if named else str(round), body)


def tile(encounter: Encounter, book: Rulebook) -> Item:
    """Return a boss's picture, its round and its weakness, for where there is no room for a closed card."""
    round = Label(str(encounter.lair.season.last_round), TINY.bold.coloured(CREAM), "centre")
    face = stack(drawing(frame.text_area, "boss"), drawing(_face, *_face_of(encounter), -2, height=22))
    hero = cell(icon(symbols.hero(book, encounter.lair.boss.weak_to), 22), CARD, SOFT_INK)
    head = row(grow(round), None if encounter.over else aligned(hero), gap=1)
    return stack(drawing(frame.ground, "boss"), pad(column(head, grow(face), gap=1), 3, 2))


def _low_card(book: Rulebook, encounter: Encounter) -> Item:
    """Return an open card with its tiers side by side. It leaves the damage and reward to the large one."""
    lair, fight, _over, race, ink = encounter

    def words(tier: Tier) -> Item:
        need = Label(f"{tier.strength}+", SMALL.figures)
        return row(need, glory(tier.glory, SMALL.figures), gap=2, justify="centre")

    figures = column(
        races.gauges(race, lair.season.tiers[-1].strength) if race else _strength(fight, ink),
        _lair_found(fight),
        gap=1,
    )
    tiers = flow((_marked(words(it), it, lair, fight) for it in lair.season.tiers), gap=1, row_gap=1)
    body = column(row(sized(_picture(book, encounter, 44), 72), grow(figures), gap=2), tiers, gap=1)
    return framed("boss", SMALL_CARD, "", _title(lair), body)


def rules_text(book: Rulebook, lair: Lair) -> str:
    text = _(
        "Enter its lair in time, or flee. Strength is the sum of your levels, with the {hero} counted twice.",
        hero=hero_name(book, lair.boss.weak_to),
    )
    if not book.solo and parts(lair.boss.reward):
        return text + "\n" + _("The strongest party gains {reward}.", reward=gain_text(lair.boss.reward))
    if book.solo and lair.boss.solo_gems:
        gems = listed([gem.upper() for gem in lair.boss.solo_gems])
        return text + "\n" + _("Afterwards gems {gems} leave the map.", gems=gems)
    return text


def _title(lair: Lair) -> str:
    return _("{boss} · round {n}", boss=local(lair.boss.name), n=lair.season.last_round)


def _strength(fight: Fight, ink: str) -> Item:
    amount = Label(str(fight.strength.total), BODY.figures.coloured(ink))
    label = Label(_("Your strength"), SMALL.bold)
    return row(icon("strength", enlarged(18)), label, amount, gap=TIGHT, justify="centre")


def _picture(book: Rulebook, encounter: Encounter, height: float = 56) -> Item:
    """Return the boss, with its weakness in a corner."""
    weakness = aligned(_weakness(book, encounter.lair), "end", "end")
    return stack(space(height=height), drawing(_face, *_face_of(encounter), 0), weakness)


def _weakness(book: Rulebook, lair: Lair) -> Item:
    """Return the hero who counts twice. A narrow card has room only for the picture."""
    hero = icon(symbols.hero(book, lair.boss.weak_to), enlarged(17))
    twice = row(hero, Label("×2", TINY.figures), gap=0)
    return cell(pad(first_that_fits(twice, hero), 2, 1), CARD, SOFT_INK)


def _lair_found(fight: Fight) -> Item:
    text, colour = (_("Lair found"), GREEN) if fight.found_lair else (_("Lair not found"), RED)
    return Label(text, TINY.bold.coloured(colour), "centre")


def _tiers(shape: Shape, lair: Lair, fight: Fight) -> Item:
    """Return the outcomes of a fight, best first."""
    season, style = lair.season, shape.figures
    tiers = [*reversed(season.tiers), None]
    rows = [
        [counted("strength", it.strength, style), glory(it.glory, style), counted("damage", it.damage, style)]
        for it in reversed(season.tiers)
    ]
    flag = icon("flee", line_height(style))
    rows.append([flag, glory(season.flee_glory, style), Label(_("flee"), TINY.italic.soft, "centre")])

    def decorate(index: int, line: Item) -> Item:
        return _marked(line, tiers[index], lair, fight)

    return table(([grow(it) for it in line] for line in rows), gap=0, row_gap=1, decorate=decorate)


def _marked(words: Item, tier: Tier | None, lair: Lair, fight: Fight) -> Item:
    """Return a tier on its ground. The outcome is filled, and a tier that is only reached has a rim."""
    if tier == fight.tier:
        return grow(cell(words, HIGHLIGHT if tier else mix(CARD, RED, 0.22), INK))
    reached = tier and tier == lair.season.tier_for(fight.strength.total)
    return grow(cell(words, mix(CARD, SHADE, 0.45), INK if reached else None, dashed=True))


def _status(encounter: Encounter) -> Item:
    """Return the glory of a fight that is over, or else whether the lair has been found."""
    if encounter.over:
        return glory(encounter.fight.glory, TINY.figures)
    found = encounter.fight.found_lair
    tick = drawing(_tick, encounter.ink, width=14) if found else None
    return row(icon("lair", 19, opacity=1 if found else 0.3), tick, gap=2, justify="centre")


def _face_of(encounter: Encounter) -> tuple[str, str | None, str]:
    outcome = ("defeated" if encounter.fight.tier else "fled") if encounter.over else None
    return symbols.boss(encounter.lair), outcome, encounter.ink


def _face(box: Box, picture: str, outcome: str | None, ink: str, margin: float) -> Figure:
    """Return a boss's picture, which is crossed out after a victory and has a white flag after a flight."""
    figure = frame.illustration(box, "boss", picture, margin, 0.45 if outcome else 1)
    stamp = Box.around(box.centre, min(box.w, box.h) - 6)
    if outcome == "defeated":
        return figure + strokes.cross(stamp, 2.4)._replace(ink=ink, opacity=0.6).figure()
    return [*figure, Picture("flee", stamp.at(0.7, 0.3), min(26, stamp.w))] if outcome else figure


def _tick(box: Box, ink: str) -> Figure:
    return strokes.tick(Box.around(box.centre, 12))._replace(ink=ink).figure()
