"""The faces of the bosses' cards: large, open on the table, and shut."""

from game.drawing import paths, strokes
from game.drawing.box import Box
from game.drawing.figure import Figure, Path, Picture, Text
from game.drawing.palette import CARD, GOLD, GREEN, INK, PENCIL, RED, SHADE, SOFT_INK, mix
from game.dungeon.cards import frame, races
from game.dungeon.cards.races import Standing
from game.dungeon.rules.position import Fight
from game.dungeon.rules.rulebook import Lair, Rulebook
from game.dungeon.rules.wording.cards import gain_text, hero_name, parts
from game.dungeon.sheet import symbols
from game.words import _, listed, local

LARGE = (320, 350)
_LEAST_OPEN, _LEAST_LARGE = 120, 240  # a width and a height
_NAMED = 64  # the least width of a shut card that has room for a name
_ROW, _LINE, _PORTRAIT = 21, 15, 82


def boss(
    box: Box,
    book: Rulebook,
    lair: Lair,
    fight: Fight | None,
    over: bool = False,
    race: tuple[Standing, ...] = (),
    ink: str = PENCIL,
) -> Figure:
    """A boss's card. `fight` is how it went if `over`, else how it would go now; a printed one has none."""
    if fight and box.w < _LEAST_OPEN:
        return _shut(box, lair, fight, over, ink)
    large = box.h > _LEAST_LARGE
    name, round = local(lair.boss.name), lair.season.last_round
    title = name if large else _("{boss} · round {n}", boss=name, n=round)
    figure, body = frame.frame(box, "boss", title, _("Boss, after round {n}", n=round) if large else "")
    if large:
        words, body = body.cut_bottom(body.h * 0.38, 4)
        key = "\n" + _("A hollow pawn has not found the lair.") if race else ""
        figure.append(Text(_rules(book, lair) + key, words, 14, align="centre"))
    elif not book.solo and parts(lair.boss.reward):
        prize, body = body.cut_bottom(_LINE)
        cup, words = prize.cut_left(16, 1)
        text = _("The strongest wins {reward}", reward=gain_text(lair.boss.reward))
        figure += [Picture("trophy", cup.centre, 14), Text(text, words, 12, name=True)]
    if fight:
        strengths, body = body.cut_bottom(26 if large or body.w < 200 else _ROW - 2, 2)
        goal = lair.season.tiers[-1].strength
        figure += races.gauges(strengths, race, goal) if race else _strength(strengths, fight, ink)
    window, ladder = body.cut_left(max(_PORTRAIT, body.w * (0.44 if large else 0.39)), 2)
    figure += _portrait(window, book, lair, fight, over, ink)
    return figure + _tiers(ladder, lair, fight, 17 if large else 15)


def _strength(box: Box, fight: Fight, ink: str) -> Figure:
    label, amount = Box.around(box.centre, 150, box.h).cut_left(110, 6)
    fist, words = label.cut_left(22)
    return [
        Picture("strength", fist.centre, 18),
        Text(_("Your strength"), words, 14, "bold", align="centre"),
        Text(str(fight.strength.total), amount, 18, "figures", ink),
    ]


def _portrait(box: Box, book: Rulebook, lair: Lair, fight: Fight | None, over: bool, ink: str) -> Figure:
    """The boss, with its weakness in a corner and its lair beneath."""
    label, window = box.cut_bottom(_LINE + 5 * (box.h > 110))
    art = Box.around(window.centre, min(window.w, window.h))
    weakness = window.cut_bottom(_ROW - 1)[0].cut_right(38)[0]
    hero, twice = weakness.cut_left(20)
    if fight is None:
        text, colour = _("Lair: {room}", room=lair.room.name), INK
    else:
        text, colour = (_("Lair found"), GREEN) if fight.found_lair else (_("Lair not found"), RED)
    return [
        *frame.backdrop(window, "boss", art),
        Picture(symbols.boss(lair), art.centre, art.w),
        *(_outcome(art, fight, ink) if fight and over else []),
        Path(paths.rounded(weakness, 6), CARD, SOFT_INK, 0.8),
        Picture(symbols.hero(book, lair.boss.weak_to), hero.centre, 18),
        Text("×2", twice, 12, "figures", align="centre"),
        Text(text, label, 13, "bold", colour, "centre"),
    ]


def _outcome(art: Box, fight: Fight, ink: str) -> Figure:
    stamp = Box.around(art.centre, min(art.w, art.h) - 8)
    if fight.tier:
        return strokes.cross(stamp, 2.4)._replace(ink=ink, opacity=0.6).figure()
    return [Picture("flee", stamp.at(0.7, 0.3), 26)]


def _tiers(box: Box, lair: Lair, fight: Fight | None, size: float) -> Figure:
    tiers = lair.season.tiers
    reached = lair.season.tier_for(fight.strength.total) if fight else None
    figure: Figure = []
    for tier, row in zip([*reversed(tiers), None], box.rows(len(tiers) + 1, 1), strict=True):
        chosen = fight is not None and tier == fight.tier
        in_reach = reached is not None and tier == reached
        fill = mix(CARD, GOLD if tier else RED, 0.55 if tier else 0.22) if chosen else mix(CARD, SHADE, 0.45)
        rim = INK if chosen or in_reach else None
        figure.append(Path(paths.rounded(row, 4), fill, rim, 1, dash=0 if chosen else 2))
        need, rest = row.inset(1, 0).cut_left(row.w * 0.35)
        glory, damage = rest.cut_left(row.w * 0.33)
        if tier:
            figure += symbols.counted("strength", tier.strength, need, size)
            figure += symbols.counted("damage", tier.damage, damage, size)
        else:
            figure.append(Picture("flee", need.centre, min(row.h, size * 1.3)))
            figure.append(Text(_("flee"), damage, 13, "italic", SOFT_INK, "centre"))
        figure += symbols.glory(tier.glory if tier else lair.season.flee_glory, glory, size)
    return figure


def _rules(book: Rulebook, lair: Lair) -> str:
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


def _shut(box: Box, lair: Lair, fight: Fight, over: bool, ink: str) -> Figure:
    """A narrow card, with little more than its round and portrait. It grows under the pointer."""
    round, named = lair.season.last_round, box.w >= _NAMED
    worded = box.w >= _NAMED + 8 * (round > 9)  # A second digit needs more.
    figure, body = frame.frame(box, "boss", _("Round {n}", n=round) if worded else str(round))
    result, window = body.cut_bottom(_ROW + 3)
    if named:
        name, window = window.cut_bottom(_ROW)
        figure.append(Text(local(lair.boss.name), name.inset(-2, 0), 12, "bold", align="centre", name=True))
    art = Box.around(window.centre, min(window.w + 4, window.h))
    figure += frame.backdrop(window, "boss", art)
    figure.append(Picture(symbols.boss(lair), art.centre, art.w, 0.45 if over else 1))
    if over:
        return [*figure, *symbols.glory(fight.glory, result, 14), *_outcome(art, fight, ink)]
    door, tick = Box.around(result.centre, min(result.w, 38), result.h).columns(2)
    if not fight.found_lair:
        return [*figure, Picture("lair", result.centre, 19, 0.3)]
    found = strokes.tick(Box.around(tick.centre, 12))._replace(ink=ink)
    return [*figure, Picture("lair", door.centre, 19), *found.figure()]
