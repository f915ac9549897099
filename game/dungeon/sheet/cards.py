"""The faces of the cards, large and small."""

from typing import NamedTuple

from game.drawing import palette, paths, strokes
from game.drawing.box import Box
from game.drawing.figure import Figure, Paper, Path, Picture, Shadow, Text, number
from game.drawing.palette import CARD, CREAM, GOLD, GREEN, INK, NIGHT, PENCIL, RED, SHADE, SOFT_INK, mix
from game.dungeon.rules.position import Fight
from game.dungeon.rules.rulebook import Lair, Rulebook
from game.dungeon.rules.score import objective_steps
from game.dungeon.rules.wording import counted, effect_text, gain_text, hero_name, parts
from game.dungeon.sheet import symbols
from game.words import _, listed, local

LARGE = (184, 256)
LARGE_BOSS = (300, 330)
_NAMED = 64  # the least width of a shut boss card that has words
_SQUAT = 56  # a mission card with less height than this has its words beside its figures
_MISSION, _OBJECTIVE, _POWER, _BOSS = "#8a5a1e", palette.TEAL, palette.PLUM, palette.WINE


class Progress(NamedTuple):
    reached: int = 0
    glory: int = 0
    won: bool = False
    holders: str = ""  # who else has the mission


def _blank(box: Box, colour: str, title: str, kind: str = "") -> tuple[Figure, Box]:
    """A card with its name on a band, and the box left for the rest. Only large cards name their kind."""
    edge = 5 if kind else 3
    band, body = box.inset(edge).cut_top(42 if kind else 18)
    figure: Figure = [
        Shadow(box.inset(1), 2.5),
        Paper(paths.rounded(box, 8), colour, box),
        Path(paths.rounded(box, 8), None, NIGHT, 1),
        Path(paths.rounded(body, 5), CARD, mix(colour, NIGHT, 0.4), 1),
    ]
    if kind:
        above, band = band.cut_top(14)
        figure.append(Text(kind, above, 12, "italic", mix(CREAM, colour, 0.15), "centre"))
        figure.append(Text(title, band.inset(3, 0), 16, "title", CREAM, "centre", name=True))
    else:
        figure.append(Text(title, band.moved(0, -1), 13, "bold", CREAM, "centre", name=True))
    return figure, body.inset(5 if kind else 3, 4 if kind else 2)


def _emblem(box: Box, name: str, colour: str) -> Figure:
    side = min(box.w, box.h)
    return [
        Path(paths.circle(box.centre, side / 2), mix(CARD, colour, 0.2)),
        Picture(name, box.centre, side * 0.82),
    ]


def mission(box: Box, book: Rulebook, key: str, progress: Progress | None) -> Figure:
    """A mission's card. With no `progress` it is the card as printed, which is large."""
    card, large, played = book.missions[key], box.h > 170, progress is not None
    progress = progress or Progress(glory=book.rules.mission_glory)
    figure, body = _blank(box, _MISSION, local(card.name), _("Mission") if large else "")
    picture, what = symbols.count(card.count, card.picture), counted(card.count, card.need)
    tally = f"{min(progress.reached, card.need)}/{card.need}"
    if large:
        art, rest = body.cut_top(body.h * 0.38, 2)
        foot, words = rest.cut_bottom(body.h * 0.3)
        figure += _emblem(art, picture, _MISSION)
        figure.append(Text(_("{n} {things}", n=card.need, things=what), words, 16, "bold", align="centre"))
        figures, rule = foot.cut_top(24)
        figure += symbols.glory(progress.glory, figures.columns(2)[1] if played else figures, 16)
        if played:
            figure.append(number(tally, figures.columns(2)[0].centre, 17, PENCIL))
        text = _("Worth less each round") if book.solo else _("For the first to do it")
        if progress.won or progress.holders:
            text = _("Done!") if progress.won else _("Taken by {who}", who=progress.holders)
        figure.append(Text(text, rule, 13, "italic", SOFT_INK, "centre", name=True))
    elif body.h < _SQUAT:
        left, words = body.cut_left(56, 1)
        art, figures = left.cut_left(26)
        above, below = figures.rows(2)
        figure += [Picture(picture, art.centre, 26), Text(what, words, 12, align="centre")]
        figure += [number(tally, above.centre, 14, PENCIL), *symbols.glory(progress.glory, below, 12)]
    else:
        top, words = body.cut_top(body.h - 44 if body.h > 72 else 28)
        art, rest = top.cut_left(28)
        figure += [Picture(picture, art.centre, 26), Text(what, words, 12, align="centre")]
        figure.append(number(tally, rest.at(0.3, 0.5), 14, PENCIL))
        figure += symbols.glory(progress.glory, rest.cut_right(26)[0], 12)
    stamp = Box.around(art.centre, art.h * 0.9)
    if progress.won:
        figure += strokes.tick(stamp, 4).figure()
    elif progress.holders:
        figure += strokes.cross(body.inset(6), 2.4).figure()
    return figure


def objective(box: Box, book: Rulebook, key: str, count: int | None) -> Figure:
    card, large = book.objectives[key], box.h > 170
    figure, body = _blank(box, _OBJECTIVE, local(card.name), _("Objective") if large else "")
    picture, what = symbols.count(card.count, card.picture), counted(card.count, card.needs[-1])
    if large:
        training, body = body.cut_bottom(46, 3)
        label, dice = training.cut_top(16, 2)
        figure.append(Text(_("Heroes train with"), label, 12, "italic", SOFT_INK, "centre"))
        for hero, place in zip(book.heroes, dice.inset(10, 0).columns(len(book.heroes)), strict=True):
            colour = book.colours[card.training[hero]].colour
            figure += symbols.small_die(place.centre, 28, colour, symbols.hero(book, hero))
    ladder, body = body.cut_bottom(44 if large else 22, 2)
    art, words = body.cut_top(body.h - 40) if large else body.cut_left(32, 2)
    figure += _emblem(art, picture, _OBJECTIVE) if large else [Picture(picture, art.centre, 29)]
    if count is not None:
        place, words = (art.cut_right(44)[0], words) if large else words.cut_right(22)
        figure.append(number(count, place.centre, 24 if large else 19, PENCIL, "pencil"))
    figure.append(Text(what, words, 15 if large else 12, "bold" if large else "text", align="centre"))
    steps = zip(card.needs, book.rules.objective_glory, ladder.columns(len(card.needs), 4), strict=True)
    for step, (need, glory, place) in enumerate(steps):
        reached = count is not None and step < objective_steps(card, count)
        fill, rim = (mix(CARD, GOLD, 0.6), INK) if reached else (SHADE, SOFT_INK)
        figure.append(Path(paths.rounded(place, 4), fill, rim, 0.8))
        first, second = place.rows(2) if large else place.inset(2, 0).cut_left(place.w * 0.46)
        size = 14 if large else 12
        figure += [number(f"{need}+", first.centre, size), *symbols.glory(glory, second, size)]
    return figure


def power(box: Box, book: Rulebook, key: str) -> Figure:
    card, large = book.powers[key], box.h > 170
    figure, body = _blank(box, _POWER, local(card.name), _("Power") if large else "")
    text = effect_text(book, card.effect, at_start=True)
    if large:
        art, rest = body.cut_top(body.h * 0.42, 2)
        foot, words = rest.cut_bottom(26)
        figure += _emblem(art, symbols.power(book, key), _POWER)
    else:
        left, words = body.cut_left(38, 2)
        foot, art = left.cut_bottom(20)
        figure.append(Picture(symbols.power(book, key), art.centre, 35))
    # A small card may cut a long text short: it grows under the pointer.
    figure.append(Text(text, words, 15 if large else 12, align="centre", name=not large))
    return figure + symbols.glory(card.glory, foot, 16 if large else 12)


def back(box: Box, kind: str) -> Figure:
    colour = {"objective": _OBJECTIVE, "power": _POWER}[kind]
    return [
        Shadow(box.inset(1), 2.5),
        Paper(paths.rounded(box, 8), colour, box),
        Path(paths.rounded(box.inset(6), 5), None, GOLD, 1, 0.7),
        Picture(kind, box.centre, min(box.h * 0.5, 72)),
    ]


def boss(box: Box, book: Rulebook, lair: Lair, fight: Fight | None, over: bool = False) -> Figure:
    """A boss's card. `fight` is how it went if `over`, else how it would go now; a printed one has none."""
    if fight and box.w < 120:
        return _boss_shut(box, lair, fight, over)
    large = box.h > 240
    name, round = local(lair.boss.name), lair.season.last_round
    kind = _("Boss, after round {n}", n=round) if large else ""
    title = name if large else _("{boss} · round {n}", boss=name, n=round)
    figure, body = _blank(box, _BOSS, title, kind)
    if large:
        words, body = body.cut_bottom(104, 4)
        figure.append(Text(_boss_text(book, lair), words, 14, align="centre"))
    elif not book.solo and parts(lair.boss.reward):
        prize, body = body.cut_bottom(15)
        cup, words = prize.cut_left(18, 2)
        text = _("The strongest wins {reward}", reward=gain_text(lair.boss.reward))
        figure += [Picture("trophy", cup.centre, 15), Text(text, words, 12, name=True)]
    status, body = body.cut_bottom(24 if large else 20, 2)
    art, ladder = body.cut_left(min(body.h, body.w * (0.46 if large else 0.39)), 3)
    figure.append(Picture(symbols.boss(lair), art.centre, art.w))
    figure += _tiers(ladder, lair, fight, 14 if large else 12)
    if fight and over:
        figure += _outcome(art, fight)
    mine, found = status.cut_left(art.w, 3)
    figure.append(Picture("strength", (mine.x + 9, mine.centre[1]), 17))
    if fight:
        figure.append(number(fight.strength.total, (mine.x + 30, mine.centre[1] + 1), 18, PENCIL, "pencil"))
    figure += [
        number("×2", (mine.x + 72, mine.centre[1]), 12, SOFT_INK),
        Picture(symbols.hero(book, lair.boss.weak_to), (mine.x + 55, mine.centre[1]), 18),
    ]
    found = found.cut_left(max(0, 82 - art.w))[1]
    if fight is None:
        text, colour = _("Lair: {room}", room=lair.room.name), INK
    else:
        text, colour = (_("Lair found"), GREEN) if fight.found_lair else (_("Lair not found"), RED)
    return [*figure, Text(text, found, 14 if large else 13, "bold", colour, "centre")]


def _outcome(art: Box, fight: Fight) -> Figure:
    stamp = Box.around(art.centre, min(art.w, art.h) - 8)
    return strokes.cross(stamp, 3).figure() if fight.tier else [Picture("flee", stamp.at(0.8, 0.8), 26)]


def _tiers(box: Box, lair: Lair, fight: Fight | None, size: float) -> Figure:
    tiers = lair.season.tiers
    reached = lair.season.tier_for(fight.strength.total) if fight else None
    figure: Figure = []
    for tier, row in zip([*reversed(tiers), None], box.rows(len(tiers) + 1, 1), strict=True):
        chosen = fight is not None and tier == fight.tier
        in_reach = reached is not None and tier == reached
        fill = mix(CARD, GOLD if tier else RED, 0.55 if tier else 0.22) if chosen else mix(CARD, SHADE, 0.6)
        rim = INK if chosen or in_reach else None
        figure.append(Path(paths.rounded(row, 4), fill, rim, 1, dash=0 if chosen else 2))
        need, glory, damage = row.columns(3)
        icon = size * 1.2
        if tier:
            figure += [
                Picture("strength", need.at(0.27, 0.5), icon),
                number(tier.strength, need.at(0.75, 0.5), size),
                Picture("damage", damage.at(0.33, 0.5), icon),
                number(tier.damage, damage.at(0.72, 0.5), size),
            ]
        else:
            figure.append(Picture("flee", need.centre, icon * 1.1))
            figure.append(Text(_("flee"), damage, 12, "italic", SOFT_INK, "centre"))
        figure += symbols.glory(tier.glory if tier else lair.season.flee_glory, glory, size)
    return figure


def _boss_text(book: Rulebook, lair: Lair) -> str:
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


def _boss_shut(box: Box, lair: Lair, fight: Fight, over: bool) -> Figure:
    """A shut boss card. A narrow one has only its round and portrait; it grows under the pointer."""
    round, named = lair.season.last_round, box.w >= _NAMED
    worded = box.w >= _NAMED + 8 * (round > 9)  # A second digit needs more.
    figure, body = _blank(box, _BOSS, _("Round {n}", n=round) if worded else str(round))
    foot, art = body.cut_bottom(40)
    name, result = foot.cut_top(18)
    figure.append(Picture(symbols.boss(lair), art.centre, min(art.w + (2 if named else 6), art.h)))
    if named:
        figure.append(Text(local(lair.boss.name), name.inset(-3, 0), 12, "bold", align="centre", name=True))
    if over:
        figure += symbols.glory(fight.glory, result, 14 if named else 12)
        figure += _outcome(art, fight)
    elif fight.found_lair:
        figure += [
            Picture("lair", result.at(0.35, 0.5) if named else name.centre, 19),
            *strokes.tick(Box.around(result.at(0.7 if named else 0.5, 0.5), 13)).figure(),
        ]
    return figure
