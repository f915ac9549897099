"""The rules of Tensai, with the numbers of the game being played."""

from collections.abc import Iterator
from functools import partial

from game.drawing.guide_topics import Art, Topic, chapter
from game.tensai.guide import dice_topics, illustrations, screen_topics
from game.tensai.rules import fighting
from game.tensai.rules.rulebook import Rulebook
from game.words import _


def topics(book: Rulebook) -> list[Topic]:
    return [
        *chapter(_("Overview"), _overview()),
        *chapter(_("Setting up"), _setting_up(book)),
        *chapter(_("Beats"), _beats()),
        *chapter(_("Tipping"), _tipping(book)),
        *chapter(_("Fighting"), _fighting(book)),
        *chapter(_("Winning"), _winning(book)),
        *chapter(_("Planning"), _planning()),
        *chapter(_("Marks on the screen"), screen_topics.topics()),
        *chapter(_("Dice in this game"), dice_topics.kinds(book)),
        *chapter(_("Special dice"), dice_topics.special()),
    ]


def _overview() -> Iterator[Topic]:
    yield Topic(
        "trophy",
        _("The aim"),
        _("Your dice are your army. Remove enemy dice until yours is the last side standing."),
    )
    yield Topic(
        "die",
        _("Tipping"),
        _("A die moves by tipping over one edge, so where it goes decides what it shows."),
        art=Art(illustrations.tip, 144),
    )
    yield Topic(
        "hourglass",
        _("Strong but slow"),
        _("A die's face is its value in a fight, and also the number of beats that it must wait."),
    )
    yield Topic(
        "sword",
        _("Attacking"),
        _(
            "Tip a die against an enemy to attack it. Spare dice are rolled beside the two, to see whether "
            "the enemy is removed."
        ),
    )
    yield Topic(
        "pencil",
        _("Rulings"),
        _("Where the original game leaves a point open, we have settled it."),
        _("Such points carry this tag."),
    )


def _setting_up(book: Rulebook) -> Iterator[Topic]:
    yield Topic(
        Art(illustrations.table, 0),
        _("The table"),
        _("No die may pass the table's wall, or anything that stands on the table."),
        _("The tables are our own. The original is played in any suitable space."),
    )
    yield Topic(
        "heroes",
        _("Armies"),
        _(
            "Take matching armies, or pool any dice and have them shared evenly. Each side needs at "
            "least two dice, and must not start fallen."
        ),
        _("Two to four sides can play."),
    )
    if book.options.scatter == "mixed":
        yield Topic(
            "die",
            _("The scatter"),
            _(
                "In this game all sides throw their dice anywhere on the table, as in the original. None "
                "starts overlapping."
            ),
        )
    else:
        yield Topic(
            "die",
            _("The scatter"),
            _("Each side throws its dice on the table. None starts overlapping."),
            _("In this game each throws into its own sector. The original mixes them."),
        )
    yield Topic(
        "crown",
        _("Lead and referee"),
        _(
            "Each side rolls a {die}, until the highest and the lowest are both unique. The highest "
            "takes the lead. The lowest is referee, for whom the program counts the beats.",
            die=book.lead_die.title,
        ),
    )


def _beats() -> Iterator[Topic]:
    yield Topic(
        "hourglass",
        _("When a die is due"),
        _(
            "A die is first due on the beat that it shows. After a tip it waits as many beats as its "
            "new face. This die starts on 2, tips to 3, and then tips to 1."
        ),
        art=Art(illustrations.beats, 78),
    )
    yield Topic(
        "steps",
        _("Within a beat"),
        _(
            "Sides act in seat order from the lead. You must tip every die of yours that is due, in "
            "any order. Beats with nothing due are skipped."
        ),
    )
    yield Topic(
        "crown",
        _("Passing the lead"),
        _("If more than one side tipped in a beat, the last of them takes the lead, and its crown."),
    )


def _tipping(book: Rulebook) -> Iterator[Topic]:
    rules = book.rules
    yield Topic(
        "die",
        _("Where a die may land"),
        _("A tip must end on the table and on no friend. Only where it ends matters."),
    )
    yield Topic(
        Art(illustrations.touching, 0),
        _("Touching"),
        _(
            "Dice touch when their outlines, seen from above, are at most {touch:g} mm apart. An "
            "overlap of up to {overlap:g} mm is ignored.",
            touch=rules.touch,
            overlap=rules.overlap,
        ),
    )
    yield Topic(
        "steps",
        _("Pushing"),
        _(
            "A die may land on up to {n:g}% of an enemy, which slides along the tip until they part. "
            "The enemy keeps its face and its beat.",
            n=rules.most_cover * 100,
        ),
        _(
            "The tip is blocked if the enemy would slide over {n:g} times the step, leave the table or "
            "end on another die.",
            n=rules.most_slide,
        ),
        Art(illustrations.push, 100),
    )
    yield Topic(
        "skull",
        _("Encirclement"),
        _(
            "A die that touches an enemy and has no way left to tip is removed at once, due or not. Friends "
            "and walls hem it in too, so leave your own dice a way out."
        )
        if book.at_once
        else _(
            "When all your due dice are hemmed in and cannot tip, the first of them is removed if it "
            "touches an enemy, even an immortal one. Otherwise it waits its face again. Then the rest try "
            "once more."
        ),
        _("Encirclement needs an enemy. A stuck die that touches none waits as many beats as it shows.")
        if book.at_once
        else _("It is tested only when a die is due, and needs an enemy."),
        Art(illustrations.encircled, 134),
    )


def _fighting(book: Rulebook) -> Iterator[Topic]:
    yield Topic(
        "sword",
        _("Who is attacked"),
        _(
            "After a tip, a die attacks each enemy that it touches, and counterattacks each that it "
            "touched just before, even when moving away. Each is fought once, in a fixed order."
        ),
        _("Attacks, counterattacks and defences are never optional."),
    )
    yield Topic(
        "die",
        _("The attack roll"),
        _(
            "The target is the attacker's value plus the defender's pressure. Roll a spare die of the "
            "defender's kind: at or under the target is a hit."
        ),
    )
    yield Topic(
        "damage",
        _("Pressure"),
        _(
            "Hit or miss, the target becomes the defender's pressure, so the next attack is easier. "
            "Pressure clears only when that die tips."
        ),
    )
    by_roll = book.options.margin == "roll"
    margin = (
        _("The margin is the target less the attack roll.")
        if by_roll
        else _("The margin is the gap between the two dice's values, whichever is higher.")
    )
    yield Topic(
        "shield",
        _("The defence roll"),
        _(
            "After a hit the defender rolls the same kind and adds the margin. If that is over its "
            "value, it is removed."
        ),
        margin,
    )
    value, defence, attack_roll, defence_roll = 5, 3, 4, 3
    gap = fighting.margin(by_roll, value, defence, value, attack_roll)
    text = _(
        "A {value} attacks a d6 that shows {defence} and has no pressure. The attack roll of "
        "{attack} is within the target of {value}: a hit. The margin is {margin}. The defender "
        "rolls {roll}, and {roll} + {margin} is over {defence}, so it is removed.",
        value=value,
        defence=defence,
        attack=attack_roll,
        margin=gap,
        roll=defence_roll,
    )
    art = Art(partial(illustrations.fight, value, defence, attack_roll, defence_roll), 84)
    yield Topic("strength", _("A worked fight"), text, art=art)
    yield Topic(
        "always",
        _("Several attacks"),
        _(
            "All of a tip's attacks are made, even if the attacker has left the table. A defender that "
            "has gone or become immortal is skipped."
        ),
    )


def _winning(book: Rulebook) -> Iterator[Topic]:
    rules, limit = book.rules, book.options.beat_limit
    yield Topic(
        "flee",
        _("Falling"),
        _(
            "A side falls when it has one die, or fewer than {n}% of the dice of the smallest other "
            "standing side. This is tested in seat order after every removal and every fall. The last "
            "side standing wins.",
            n=rules.fall_percent,
        ),
    )
    if limit:
        yield Topic(
            "hourglass",
            _("The beat limit"),
            _(
                "After beat {n}, most dice wins. If that is tied, play on until a side is ahead after a "
                "beat; after beat {last} the tied sides share the win.",
                n=limit,
                last=limit + rules.overtime,
            ),
            _("The original has no limit."),
        )
    else:
        yield Topic("hourglass", _("The beat limit"), _("This game has no beat limit."))
    yield Topic(
        "always",
        _("The immortal"),
        _(
            "If the game goes on, a fallen side keeps one die of its choice. It tips, pushes, attacks "
            "and can be pushed, but is never attacked or removed, and cannot win."
        ),
    )
    yield Topic(
        "boots",
        _("Leaping"),
        _(
            "An immortal that cannot tip leaps over a die that it touches, to the first free spot "
            "straight beyond, and shows any face. That counts as a tip. With no such spot it waits "
            "again."
        ),
    )


def _planning() -> Iterator[Topic]:
    yield Topic(
        "map",
        _("Trying a line"),
        _(
            "Plan (P) turns the table blue. There you tip the dice of every side in their turn, and choose "
            "how each fight ends. Nothing is played or rolled, and it is not a hint."
        ),
    )
    yield Topic(
        "hourglass",
        _("Skipping ahead"),
        _(
            "In a plan, click a die that is due later. The dice before it hold their ground, and attack "
            "only if they must. To suppose an attack, tip that die yourself."
        ),
    )
    yield Topic(
        "sword",
        _("The odds of the whole line"),
        _("The chance that every fight ends as you chose, if every die moves as planned."),
    )
    yield Topic(
        "ui-play",
        _("Play the first tip"),
        _("Only this tip is played. The rest of the plan is kept for as long as the game follows it."),
    )
