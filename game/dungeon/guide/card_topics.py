"""The topics of the dungeon's rules that come from its content: bosses, items, cards and scoring."""

from collections.abc import Iterable, Iterator
from functools import partial

from game.drawing.guide_topics import Art, Topic
from game.dungeon.guide import illustrations
from game.dungeon.rules.rulebook import Rulebook, Track
from game.dungeon.rules.wording.cards import (
    effect_text,
    gain_text,
    goal_text,
    hero_name,
    item_name,
    item_scoring,
    parts,
)
from game.dungeon.sheet import symbols
from game.words import _, figure, listed, local, signed


def _row(heading: str, numbers: Iterable[int]) -> tuple[str, ...]:
    return heading, *map(figure, numbers)


def _lines(*sentences: str) -> str:
    return "\n".join(filter(None, sentences))


def bosses(book: Rulebook) -> Iterator[Topic]:
    yield Topic(
        "strength",
        _("Strength"),
        _(
            "Add up your heroes' levels, count the hero that the boss is weak to once more, and add "
            "any bonuses."
        ),
        key="strength",
    )
    yield Topic(
        "lair",
        _("Fight or flee"),
        _(
            "A party that has ever entered the lair and reaches a tier takes the glory and damage of "
            "its highest tier. Any other flees, losing glory but taking no damage."
        ),
        _("A party that can fight must."),
        key="fight",
    )
    yield Topic(
        "trophy",
        _("The reward"),
        _("The strongest party that fought gains the boss's reward. There is none in solo play."),
        _("Tied parties all gain it."),
    )
    yield Topic(
        "hourglass",
        _("Gems in solo play"),
        _(
            "Fought or fled, a boss then takes the gems on its card off the map. An hourglass beside a "
            "gem shows the last round in which to fetch it."
        ),
    )
    for lair in book.lairs:
        boss, tiers = lair.boss, lair.season.tiers
        text = _(
            "It comes after round {n} and is weak to the {hero}. Fleeing scores {glory} glory.",
            n=lair.season.last_round,
            hero=hero_name(book, boss.weak_to),
            glory=signed(lair.season.flee_glory),
        )
        after = ""
        if book.solo and boss.solo_gems:
            gems = listed([gem.upper() for gem in boss.solo_gems])
            after = _("Afterwards gems {gems} leave the map.", gems=gems)
        elif not book.solo and parts(boss.reward):
            after = _("The strongest party gains {reward}.", reward=gain_text(boss.reward))
        table = (
            (_("Strength"), *(f"{tier.strength}+" for tier in tiers)),
            _row(_("Glory"), (tier.glory for tier in tiers)),
            _row(_("Damage"), (tier.damage for tier in tiers)),
        )
        yield Topic(symbols.boss(lair), local(boss.name), _lines(text, after), table=table)


def items(book: Rulebook) -> Iterator[Topic]:
    yield Topic(
        "half",
        _("Halves"),
        _lines(
            item_scoring(book),
            _("Both halves finish an item, which starts its effect."),
            _("A lightning bolt marks an effect that comes once, and a loop one that lasts."),
        ),
    )
    for key, item in book.items.items():
        glory = figure(book.finished_glory(key))
        if item.die:
            hero = hero_name(book, item.die)
            made = _("Needs a {hero} die or a clover. Finished, it scores {n} in all.", hero=hero, n=glory)
        else:
            made = _("Any die crafts it. Finished, it scores {n} in all.", n=glory)
        text = _lines(effect_text(book, item.effect), made)
        yield Topic(symbols.item(book, key), item_name(book, key), text)


def missions(book: Rulebook) -> Iterator[Topic]:
    rules = book.rules
    if book.solo:
        yield Topic(
            "person",
            _("Playing alone"),
            _("Missions score by the round instead of by the race below. See the table under Scoring."),
        )
    yield Topic(
        "mission",
        _("A race"),
        _(
            "Each game draws {count} of these, unless they are left out. The first to fulfil one "
            "scores {n} glory.",
            count=rules.missions,
            n=figure(rules.mission_glory),
        ),
        _("All who do so in that same round score it."),
    )
    yield Topic(
        "rooms",
        _("How cards count"),
        _(
            "A hall is one room, but all its cells count for rows, columns and corners. Minions count "
            "however they fell, and potions even when spent."
        ),
        _("A room, trap or edge counts once, however often you pass it."),
    )
    for key, card in book.missions.items():
        text = goal_text(card.count, card.need)
        yield Topic(symbols.mission(book, key), local(card.name), text)


def objectives(book: Rulebook) -> Iterator[Topic]:
    yield Topic(
        "objective",
        _("Your objective"),
        _(
            "It scores the highest step that you have reached at the end. It also sets your training "
            "colours, shown here beside each card."
        ),
    )
    for key, card in book.objectives.items():
        ruling = _("Flights and rewards count too.") if card.count.of == "boss-glory" else ""
        text = goal_text(card.count, *card.needs)
        table = ((_("Count"), *(f"{n}+" for n in card.needs)), _row(_("Glory"), book.rules.objective_glory))
        colours = Art(partial(illustrations.training, book, key), 0)
        yield Topic(colours, local(card.name), text, ruling, table=table)


def powers(book: Rulebook) -> Iterator[Topic]:
    yield Topic(
        "power",
        _("Your power"),
        _(
            "Starting gifts are taken at set-up, and two of a kind go to different heroes or items. "
            "Rivals may start with the same gem."
        ),
    )
    for key, card in book.powers.items():
        wades = any(trigger.when == "water" for trigger in card.effect.triggers)
        ruling = _("Each edge counts once, and you still need a way to cross it.") if wades else ""
        scores = _("It scores {n} glory.", n=signed(card.glory))
        text = _lines(effect_text(book, card.effect, at_start=True), scores)
        yield Topic(symbols.power(book, key), local(card.name), text, ruling)


def _track_table(heading: str, track: Track) -> tuple[tuple[str, ...], ...]:
    return (_row(heading, track.steps), _row(_("Glory"), track.steps.values())) if track.steps else ()


def scoring(book: Rulebook) -> Iterator[Topic]:
    lines = listed(list(symbols.score_names().values()))
    yield Topic(
        "trophy",
        _("The winner"),
        _("Most glory wins, summed over these lines: {lines}.", lines=lines),
        _("A tie goes to less damage, and is otherwise shared."),
    )
    yield Topic(
        "heroes",
        _("Heroes"),
        _(
            "Your lowest hero scores by this table. Each hero at level {level} adds {n}.",
            level=book.levels.most,
            n=figure(book.rules.top_level_glory),
        ),
        table=_track_table(_("Level"), book.levels),
    )
    by_step = _("Score the highest step that you have reached.")
    yield Topic("gem", _("Gems"), by_step, table=_track_table(_("Gems"), book.gems))
    yield Topic("minion", _("Minions"), by_step, table=_track_table(_("Minions"), book.minions))
    yield Topic("damage", _("Damage"), by_step, table=_track_table(_("Damage"), book.damage))
    by_round = book.rules.solo_mission_glory
    yield Topic(
        "person",
        _("Playing alone"),
        _(
            "Each boss, fought or fled, takes the gems on its card off the map. A mission scores by "
            "the round in which you fulfil it."
        ),
        table=(_row(_("Round"), range(1, len(by_round) + 1)), _row(_("Glory"), by_round)),
    )
