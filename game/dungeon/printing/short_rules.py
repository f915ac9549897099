"""A printed summary of the rules, for playing without a computer."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.drawing import paths
from game.drawing.box import Box
from game.drawing.figure import Figure, Path, Picture, Text
from game.drawing.palette import INK
from game.dungeon.guide.topics import topics
from game.dungeon.rules.moves import CARDS_DEALT
from game.dungeon.rules.rulebook import Rulebook
from game.dungeon.rules.wording import cards
from game.dungeon.sheet import symbols
from game.ui.painting.measuring import height_of, lines_of, width_of
from game.ui.text.typesetting import LEADING
from game.words import _, figure, join_sentences, listed, local, ngettext, signed

_COLUMNS = 3
_SIZES = (15, 14.5, 14, 13.5, 13)
_ICON, _HEADING, _TITLE, _GAP = 28, 32, 19, 6
_LEGEND = 30
_LONGEST = 3  # A name in the legend takes at most one part in this many of its row.


class _Entry(NamedTuple):
    icon: str
    title: str
    text: str


def pages(book: Rulebook, box: Box, house_rules: Sequence[str], solo_too: bool) -> list[Figure]:
    """Return the summary in the largest type that fits one page, or else on several pages."""
    sections, (legend, box) = _sections(book, house_rules, solo_too), box.cut_bottom(2 * _LEGEND, 4)
    for size in _SIZES:
        if len(done := _in_columns(sections, box, size)) == 1:
            break
    return [*done[:-1], done[-1] + _legend(book, legend)]


def _in_columns(sections: list[tuple[str, list[_Entry]]], box: Box, size: float) -> list[Figure]:
    done: list[Figure] = []
    columns: list[Box] = []
    column = Box(0, 0, box.columns(_COLUMNS, 22)[0].w, 0)
    for heading, entries in sections:
        style = Text("", column.cut_left(_ICON + 8)[1], size, top=True, name=True)
        pieces = [
            (it, words) for it in entries for words in _pieces(it.text, style, box.h - _HEADING - _TITLE)
        ]
        for index, (entry, words) in enumerate(pieces):
            height = _TITLE + height_of(words)
            if height + (0 if index else _HEADING) > column.h:
                if not columns:
                    done.append([])
                    columns = box.columns(_COLUMNS, 22)
                column = columns.pop(0)
            if not index:
                strip, column = column.cut_top(_HEADING - 5, 5)
                done[-1].append(Path(paths.inked(strip.at(0, 1), strip.at(1, 1)), None, INK, 1.2))
                done[-1].append(Text(heading, strip, 17, "title"))
            place, column = column.cut_top(height, _GAP)
            title, body = place.cut_left(_ICON + 8)[1].cut_top(_TITLE)
            done[-1] += [
                Picture(entry.icon, (place.x + _ICON / 2, place.y + _ICON / 2 + 2), _ICON),
                Text(entry.title, title, size + 1, "bold", name=True),
                words._replace(box=body),
            ]
    return done


def _pieces(text: str, style: Text, height: float) -> Iterator[Text]:
    """Yield a text whole or, if it is higher than a column, in pieces that each fill one."""
    lines = [line for paragraph in text.split("\n") for line in lines_of(style._replace(text=paragraph))]
    most = int(height / (style.size * LEADING))
    for first in range(0, len(lines), most):
        yield style._replace(text=text if len(lines) <= most else "\n".join(lines[first : first + most]))


def _legend(book: Rulebook, box: Box) -> Figure:
    """Return a key to the sheet's pictures. It pairs minions with heroes, as a large map cannot."""
    fights = [
        (symbols.minion(book, key), f"{local(hero.minion)} → {local(hero.name)}")
        for key, hero in book.heroes.items()
    ]
    lines = [(symbols.SCORE_LINES[line], name) for line, name in symbols.score_names().items()]
    legend: Figure = [Path(paths.inked(box.at(0, 0), box.at(1, 0)), None, INK, 1.2)]
    rows = ((_("Hero who fights"), fights), (_("Score lines"), lines))
    for (heading, signs), row in zip(rows, box.cut_top(4)[1].rows(2), strict=True):
        title, rest = row.cut_left(124)
        legend.append(Text(heading, title, 15, "bold"))
        # A long name is cut short, and leaves the others their room.
        widths = [27 + min(width_of(name, 14), rest.w / _LONGEST) for _picture, name in signs]
        stretch = min(1.4, rest.w / sum(widths))
        for (picture, name), width in zip(signs, widths, strict=True):
            place, rest = rest.cut_left(width * stretch)
            icon, words = place.cut_left(24, 3)
            legend += [Picture(picture, icon.centre, 24), Text(name, words, 14, name=True)]
    return legend


def _sections(book: Rulebook, house_rules: Sequence[str], solo_too: bool) -> list[tuple[str, list[_Entry]]]:
    by_key = {topic.key: topic for topic in topics(book)}

    def from_guide(*keys: str) -> list[_Entry]:
        """Return these topics in the words of the guide on the screen."""
        found = [by_key[key] for key in keys]
        return [
            _Entry(str(it.icon), it.title, join_sentences(filter(None, (it.text, it.ruling)))) for it in found
        ]

    return [
        (_("The game"), [*_changes(book, house_rules), *_rounds(book), *from_guide("strength", "fight")]),
        (_("Actions"), from_guide("train", "craft", "brew", "move", "bonuses")),
        (_("The map"), from_guide("steps", "edges", "rooms", "minions", "traps")),
        (_("Marking the sheet"), list(_marking(book))),
        (_("Scoring"), [*_scoring(book), *([_alone(book)] if book.solo or solo_too else [])]),
    ]


def _changes(book: Rulebook, house_rules: Sequence[str]) -> Iterator[_Entry]:
    if house_rules:
        text = _("These pages include house rules: {names}.", names=listed(house_rules))
        yield _Entry("book", _("House rules"), text)
    if book.twist:
        yield _Entry(
            "scroll", local(book.twist.name), cards.effect_text(book, book.twist.effect, at_start=True)
        )


def _rounds(book: Rulebook) -> Iterator[_Entry]:
    rules, options = book.rules, book.options
    if options.missions:
        setting_up = _(
            "Everyone needs a sheet and a pencil. Lay out the bosses and {missions} missions. Keep one of "
            "{n} objectives and one of {n} powers, and note the training colours beside your heroes.",
            missions=rules.missions,
            n=CARDS_DEALT,
        )
    else:
        setting_up = _(
            "Everyone needs a sheet and a pencil. Lay out the bosses; this game has no missions. Keep one of "
            "{n} objectives and one of {n} powers, and note the training colours beside your heroes.",
            n=CARDS_DEALT,
        )
    yield _Entry("door", _("Setting up"), setting_up)
    using = [_("Use {n} dice, an action each, and write their digits on the round track.", n=rules.dice_used)]
    if options.distinct_faces:
        using.append(_("Repeat a digit only when no other is left."))
    limits = _(", ").join(cards.symbols(book, face, n) for face, n in rules.roll_again.items())
    steps = [
        _("Throw the dice once for everybody. Throw them all again if you reach: {limits}.", limits=limits)
        if limits
        else _("Throw the dice once for everybody."),
        _("Each skull deals {n} damage, and cannot be used.", n=rules.skull_damage),
        join_sentences(using),
        "" if book.solo else _("Cross off the gems that others took this round."),
        _("Check the missions, then fight any boss that is due.")
        if options.missions
        else _("Fight any boss that is due."),
    ]
    yield _Entry(
        "die", _("A round"), "\n".join(f"{n}. {step}" for n, step in enumerate(filter(None, steps), 1))
    )


def _marking(book: Rulebook) -> Iterator[_Entry]:
    yield _Entry(
        "heart",
        _("Health and damage"),
        _(
            "Ring as many hearts as your levels add up to, and cross one for each damage. The first time "
            "that the crosses catch up, mark Resurrected and play on."
        ),
    )
    yield _Entry(
        "potion",
        _("Potions"),
        _(
            "Ring each one that you gain. Damage crosses out the shields under ringed potions before any "
            "heart."
        ),
    )
    yield _Entry(
        "gem",
        _("Gems and minions"),
        _("Mark the next place on the track for each. A picture beside a place on any track is a bonus."),
    )
    abilities = (
        _(
            "{hero}, level {n}: {ability}",
            hero=cards.hero_name(book, key),
            n=hero.ability_level,
            ability=cards.effect_text(book, hero.ability) or _("nothing"),
        )
        for key, hero in book.heroes.items()
    )
    yield _Entry("heroes", _("Heroes"), "\n".join(abilities))
    effects = (
        _("{item}: {effect}", item=cards.item_name(book, key), effect=effect)
        for key, item in book.items.items()
        if (effect := cards.effect_text(book, item.effect))
    )
    if text := "\n".join(effects):
        yield _Entry("item", _("Finished items"), text)


def _scoring(book: Rulebook) -> Iterator[_Entry]:
    rules, names = book.rules, symbols.score_names()

    def line(key: str, text: str) -> _Entry:
        return _Entry(symbols.SCORE_LINES[key], names[key], text)

    rivals = _("Tiers reached and flights. The strongest party that fought takes the reward.")
    yield line("bosses", _("Tiers reached and flights.") if book.solo else rivals)
    yield line(
        "heroes",
        _(
            "By the lowest level: {table}. Each hero at level {level} adds {n}.",
            table=_(", ").join(f"{level}→{figure(glory)}" for level, glory in book.levels.steps.items()),
            level=book.levels.most,
            n=figure(rules.top_level_glory),
        ),
    )
    yield line("items", cards.item_scoring(book))
    yield _Entry(
        "glory",
        _("The other lines"),
        _(
            "Gems, minions and damage score the highest step reached, resurrection {n}, and your objective, "
            "power and missions as on their cards. Most glory wins; a tie goes to less damage.",
            n=signed(rules.resurrection_glory),
        ),
    )


def _alone(book: Rulebook) -> _Entry:
    solo = [
        _(
            "There are no rewards. By round, a mission scores {table}.",
            table=_(", ").join(map(figure, book.rules.solo_mission_glory)),
        )
        if book.options.missions
        else _("There are no rewards."),
        *(
            ngettext(
                "After the {boss}, cross off gem {gems}.",
                "After the {boss}, cross off gems {gems}.",
                len(lair.boss.solo_gems),
                boss=local(lair.boss.name),
                gems=listed([gem.upper() for gem in lair.boss.solo_gems]),
            )
            for lair in book.lairs
            if lair.boss.solo_gems
        ),
    ]
    return _Entry("person", _("Playing alone"), join_sentences(solo))
