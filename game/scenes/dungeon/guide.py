"""Paper Dungeons in nine paragraphs, with the numbers of the game being played."""

from game.dungeon.rulebook import Rulebook
from game.scenes.guide import Topic
from game.words import _, listed


def topics(book: Rulebook) -> list[Topic]:
    rules = book.rules
    ends = listed([str(lair.season.last_round) for lair in book.lairs])
    return [
        Topic(
            "glory",
            _("The aim"),
            _(
                "Lead four heroes through the dungeon for {n} rounds. Most glory wins: it comes from gems, "
                "minions, bosses, levels, items and cards. Point at anything on the sheet to learn what it "
                "is worth.",
                n=book.rounds,
            ),
        ),
        Topic(
            "die",
            _("A round"),
            _(
                "Throw the dice. Each skull deals {damage} damage. Then use {n} of the other dice, one at a "
                "time, to train, craft, brew or move. Everybody uses the same roll.",
                damage=rules.skull_damage,
                n=rules.dice_used,
            ),
        ),
        Topic(
            "level",
            _("Train"),
            _(
                "A die that shows a hero, in that hero's training colour, adds a level. A clover trains "
                "anybody. Levels bring health and strength, and the golden box brings an ability."
            ),
        ),
        Topic(
            "half",
            _("Craft"),
            _(
                "A die marks one half of an item; two halves finish it and start its effect. An item with a "
                "hero's sign needs that hero's die, in either colour, or a clover."
            ),
        ),
        Topic(
            "potion",
            _("Brew"),
            _(
                "Any die brews {n} potions. Each potion adds {shield} shield, which soaks damage by itself. "
                "Filling a row earns the bonus at its end.",
                n=rules.brew,
                shield=rules.shield,
            ),
        ),
        Topic(
            "steps",
            _("Move"),
            _(
                "Any die moves the party up to {n} steps, and boots {boots}. Enter by an arrow. Walls and "
                "water block the way; tunnels with the same number are one step apart. A room's loot is "
                "yours on the first visit.",
                n=rules.steps,
                boots=rules.boots_steps,
            ),
        ),
        Topic(
            "minion",
            _("Minions and traps"),
            _(
                "A minion is fought by the hero shown beside it, and always loses. You take its level less "
                "that hero's as damage. A trap deals {n} damage on every visit. If damage reaches health "
                "you lose {lost} glory, and play on.",
                n=rules.trap_damage,
                lost=-rules.resurrection_glory,
            ),
        ),
        Topic(
            "boss",
            _("Bosses"),
            _(
                "A boss comes after rounds {ends}. If you have entered its lair and are strong enough, you "
                "win glory and take some damage. Otherwise you flee and lose glory.",
                ends=ends,
            ),
        ),
        Topic(
            "gem",
            _("Gems and missions"),
            _(
                "Gems are worth the most, and go to whoever comes first. So do missions. Playing alone, "
                "bosses carry gems away, and missions are worth less each round."
            ),
        ),
    ]
