"""The rules of Paper Dungeons, with the numbers of the game being played."""

from collections.abc import Iterator
from functools import partial

from game.drawing.guide_topics import Art, Topic, chapter
from game.dungeon.guide import card_topics, editor_topics, illustrations
from game.dungeon.rules.rulebook import Rulebook, Track
from game.dungeon.rules.wording import cards
from game.dungeon.sheet import symbols
from game.words import _, listed, ngettext, signed


def topics(book: Rulebook) -> list[Topic]:
    return [
        *chapter(_("Overview"), _overview(book)),
        *chapter(_("Dice and rounds"), _rounds(book)),
        *chapter(_("Actions"), _actions(book)),
        *chapter(_("The map"), _map(book)),
        *chapter(_("Heroes and tracks"), _tracks(book)),
        *chapter(_("Bosses"), card_topics.bosses(book)),
        *chapter(_("Items"), card_topics.items(book)),
        *chapter(_("Missions"), card_topics.missions(book)),
        *chapter(_("Objectives"), card_topics.objectives(book)),
        *chapter(_("Powers"), card_topics.powers(book)),
        *chapter(_("Scoring"), card_topics.scoring(book)),
        *chapter(_("Editor and packs"), [*editor_topics.editor(), *editor_topics.packs()]),
    ]


def _overview(book: Rulebook) -> Iterator[Topic]:
    ends = listed([str(lair.season.last_round) for lair in book.lairs])
    yield Topic(
        "glory",
        _("The aim"),
        _(
            "Lead your heroes through the dungeon for {n} rounds. Most glory wins: it comes from gems, "
            "minions, bosses, levels, items and cards.",
            n=book.rounds,
        ),
    )
    yield Topic(
        "die",
        _("A round"),
        _(
            "The dice are thrown once for everybody. Use {n} of them, each for one of these actions.",
            n=book.rules.dice_used,
        ),
        art=Art(illustrations.actions, 86),
    )
    yield Topic(
        "boss",
        _("Bosses"),
        _(
            "A boss comes after rounds {ends}. Find its lair and grow strong in time, or flee and lose "
            "glory.",
            ends=ends,
        ),
    )
    yield Topic(
        "gem",
        _("Gems and missions"),
        _("Every player has a copy of the same map, but gems and missions go to whoever comes first."),
    )
    yield Topic(
        "door",
        _("Setting up"),
        _(
            "A dungeon card places extra walls and the lairs. You keep one of two objectives and one "
            "of two powers, face up. Heroes start at level 1, outside the dungeon."
        ),
    )
    yield Topic(
        "pencil",
        _("Rulings"),
        _("Where the original game leaves a point open, we have settled it."),
        _("Such points carry this tag."),
    )


def _rounds(book: Rulebook) -> Iterator[Topic]:
    rules = book.rules
    yield Topic(
        "die",
        _("The dice"),
        _("The small digit on a face is what you write on the round track."),
        art=Art(partial(illustrations.faces, book), 12 + 48 * len(book.colours)),
    )
    if rules.roll_again:
        limits = _(", ").join(cards.symbols(book, face, n) for face, n in rules.roll_again.items())
        text = _("All the dice are thrown again if they reach any of these counts: {limits}.", limits=limits)
        yield Topic("clover", _("Throwing again"), text)
    yield Topic(
        "skull",
        _("Skulls"),
        _(
            "Each skull deals {n} damage to every party before anyone acts. It cannot be used.",
            n=rules.skull_damage,
        ),
    )
    if book.options.distinct_faces:
        alike = _("In this game a face may be repeated only when no unused face is left.")
    else:
        alike = _("Two dice with the same face are different dice. An option at set-up changes that.")
    yield Topic(
        "pencil",
        _("Using dice"),
        _(
            "Use {n} different dice, in any order. Your choice takes nothing from the other players.",
            n=rules.dice_used,
        ),
        alike,
    )
    yield Topic(
        "hourglass",
        _("The end of a round"),
        _(
            "Gems taken this round leave everyone else's map; all who took the same one keep it. Then "
            "missions are checked, and then any boss that is due is fought."
        ),
    )


def _actions(book: Rulebook) -> Iterator[Topic]:
    rules = book.rules
    yield Topic(
        "level",
        _("Train"),
        _(
            "A die that shows a hero, in that hero's training colour, adds a level, up to {n}. A "
            "clover trains anybody.",
            n=book.levels.most,
        ),
        key="train",
    )
    yield Topic(
        "half",
        _("Craft"),
        _(
            "A die marks one half of an item. An item with a hero's sign needs that hero's die, in "
            "either colour, or a clover."
        ),
        key="craft",
    )
    yield Topic(
        "potion",
        _("Brew"),
        ngettext(
            "Any die brews {n} potion, unless the track is full.",
            "Any die brews {n} potions, unless the track is full.",
            rules.brew,
        ),
        key="brew",
    )
    yield Topic(
        "steps",
        _("Move"),
        _(
            "Any die moves the party up to {n} steps, and boots up to {boots}.",
            n=rules.steps,
            boots=rules.boots_steps,
        ),
        _("You may leave some or all steps unused, but cannot save them."),
        key="move",
    )
    yield Topic(
        "star",
        _("Bonuses"),
        _("A level or half from loot or a bonus goes on any hero or item. One bonus can earn another."),
        key="bonuses",
    )
    yield Topic(
        "once",
        _("Placing bonuses"),
        _(
            "Place all that you are owed at once, in any order, even in the middle of a move. A bonus "
            "with nowhere to go is lost."
        ),
    )


def _map(book: Rulebook) -> Iterator[Topic]:
    yield Topic(
        "door",
        _("Steps"),
        _(
            "Your first step enters by any arrow, and you never leave again. A step goes to the next "
            "room, never diagonally. A hall of several cells is one room."
        ),
        key="steps",
    )
    yield Topic(
        "wall",
        _("Walls, water and tunnels"),
        _(
            "Walls and water block the way until an item lets you cross; an edge with both needs both "
            "items. Nothing crosses the outer wall. A tunnel's two ends are always one step apart."
        ),
        art=Art(illustrations.edges, 96),
        key="edges",
    )
    yield Topic(
        "trap",
        _("Traps"),
        _("A trap deals {n} damage every time that you enter its room.", n=book.rules.trap_damage),
        key="traps",
    )
    yield Topic(
        "rooms",
        _("Entering a room"),
        _(
            "Fight its minion, then suffer its trap. On the first visit, take its loot and, if it is "
            "still there, its gem."
        ),
        art=Art(partial(illustrations.room, book), 128),
        key="rooms",
    )
    yield Topic(
        "minion",
        _("Minions"),
        _(
            "A minion is fought once, by the hero shown beside it, and always loses. If its level is "
            "above that hero's, you take the difference as damage."
        ),
        key="minions",
    )
    yield Topic(
        "staff",
        _("Defeating from afar"),
        _(
            "Some items and powers defeat minions anywhere on the map. You take no damage, and the "
            "loot stays in its room."
        ),
    )


def _bonuses(track: Track) -> str:
    lines = (
        _("At {n}, gain {gain}.", n=n, gain=cards.gain_text(gain))
        for n, gain in sorted(track.bonuses.items())
    )
    return "".join("\n" + line for line in lines)


def _tracks(book: Rulebook) -> Iterator[Topic]:
    rules = book.rules
    for key, hero in book.heroes.items():
        title = _("The {hero} at level {n}", hero=cards.hero_name(book, key), n=hero.ability_level)
        yield Topic(symbols.hero(book, key), title, cards.effect_text(book, hero.ability))
    yield Topic(
        "heart",
        _("Health and damage"),
        _(
            "Health is the sum of your heroes' levels. Damage adds up, to at most {n}, and never heals.",
            n=book.damage.most,
        )
        + _bonuses(book.damage),
    )
    yield Topic(
        "resurrection",
        _("Resurrection"),
        _(
            "When damage reaches health, the party is resurrected for {n} glory and plays on.",
            n=signed(rules.resurrection_glory),
        ),
        _("This happens only once."),
    )
    yield Topic(
        "potion",
        _("Potions"),
        _(
            "You can gain {most} in a game. Each adds {n} shield, which soaks later damage by itself.",
            most=book.potions.most,
            n=rules.shield,
        )
        + _bonuses(book.potions),
    )
    yield Topic(
        "gem",
        _("Gems"),
        _("You can hold {n}. A gem gained as a bonus does not come from the map.", n=book.gems.most)
        + _bonuses(book.gems),
    )
    for icon, title, track in (("level", _("Levels"), book.levels), ("minion", _("Minions"), book.minions)):
        if track.bonuses:
            yield Topic(icon, title, _bonuses(track).strip())
