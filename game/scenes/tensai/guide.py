"""Tensai in nine paragraphs, with the numbers of the game being played."""

from game.scenes.guide import Topic
from game.tensai.rulebook import Rulebook
from game.words import _


def topics(book: Rulebook) -> list[Topic]:
    rules, limit = book.rules, book.options.beat_limit
    aim = _(
        "Be the last side standing. A side falls when it has one die, or fewer than {n}% of the dice of the "
        "smallest other side.",
        n=rules.fall_percent,
    )
    if limit:
        aim += " " + _("After beat {n}, most dice wins.", n=limit)
    margin = (
        _("The margin is the target less the attack roll.")
        if book.options.margin == "roll"
        else _("The margin is the gap between the two dice's values.")
    )
    return [
        Topic("trophy", _("The aim"), aim),
        Topic(
            "die",
            _("Tipping"),
            _(
                "A die moves by tipping over one edge, so where it goes decides what it shows. Its face is "
                "its value in a fight."
            ),
        ),
        Topic(
            "hourglass",
            _("Beats"),
            _(
                "After a tip, a die waits as many beats as it shows, and must then tip again. High faces "
                "are strong but slow. In each beat the side with the lead goes first."
            ),
        ),
        Topic(
            "sword",
            _("Attacking"),
            _(
                "After a tip, a die attacks every enemy that it touches, or touched just before. A spare "
                "die of the defender's kind is rolled: at or under the attacker's value plus the pressure "
                "is a hit."
            ),
        ),
        Topic(
            "shield",
            _("Defending"),
            _(
                "After a hit the defender rolls too, and adds the margin. If that is over its value, it is "
                "removed."
            )
            + " "
            + margin,
        ),
        Topic(
            "damage",
            _("Pressure"),
            _(
                "Every attack, even a miss, leaves its target on the defender as pressure, which makes the "
                "next attack easier. Pressure goes when the die tips."
            ),
        ),
        Topic(
            "steps",
            _("Pushing"),
            _(
                "A die cannot land on a friend. It can land on the edge of an enemy and push it away, if "
                "there is room behind."
            ),
        ),
        Topic(
            "skull",
            _("Encirclement"),
            _(
                "A die that is due but cannot tip is removed if it touches an enemy. Otherwise it waits "
                "again."
            ),
        ),
        Topic(
            "always",
            _("The immortal"),
            _(
                "With three or four sides, a fallen side keeps one die. It cannot win or be removed, but it "
                "still attacks, and leaps over a neighbour when it is stuck."
            ),
        ),
    ]
