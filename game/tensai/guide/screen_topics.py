"""The part of Tensai's rules that names each thing seen on the screen."""

from collections.abc import Callable, Iterator
from functools import partial

from game.drawing.box import Box
from game.drawing.figure import Figure
from game.drawing.guide_topics import Art, Topic
from game.drawing.palette import ADVISED, INK
from game.tensai.table import emblems
from game.tensai.table.die_looks import SIDE_COLOURS
from game.tensai.table.markings import marks
from game.ui.text.typesetting import enlarged
from game.words import _


def topics() -> Iterator[Topic]:
    def icon(draw: Callable[[Box], Figure], width: float = 34, height: float = 34) -> Art:
        return Art(partial(_sized, draw, width, height), 0)

    yield Topic(
        "crown",
        _("Crown and scroll"),
        _(
            "The crown is the lead, and the scroll the referee. On the beat track, a crown follows the "
            "side that is set to take the lead."
        ),
    )
    yield Topic(
        icon(partial(emblems.chip, colour=0, kind="d8", face="5"), 25, 37),
        _("Chips"),
        _("Each chip on the beat track is a die, with its face and its kind. Point at one to find that die."),
    )
    yield Topic(
        icon(partial(marks.odds, rows=(("attack", "25%"), ("risk", "11%"))), 48, 34),
        _("Arrows and their figures"),
        _(
            "An arrow shows the face that would come up. Its green figure is the chance to remove an enemy, "
            "by a fight or by encircling it, and its red one the risk of losing your die before it "
            "tips again."
        ),
    )
    yield Topic(
        icon(partial(marks.odds, rows=(("best", "83%"), ("combination", "35%"))), 52, 34),
        _("Two swords"),
        _(
            "A combination: this tip sets up a better blow by another of your dice before any enemy moves. "
            "The figure is the chance of both tips together, on gold if it beats every other attack and its "
            "own risk. Point at it for the second die and the target."
        ),
    )
    yield Topic(
        icon(marks.best_combination, 30, 30),
        _("Gold swords"),
        _("Another of your due dice begins the best combination. Click that die to see its arrows."),
    )
    yield Topic(
        icon(marks.sights, 30, 30),
        _("“Encircles” and “Loses a die”"),
        _(
            "That tip leaves an enemy, or a die of yours, with no way out, so it is removed at once. Point "
            "at the arrow, and a gold ring shows which."
        ),
    )
    yield Topic(
        icon(marks.one_way_out, 30, 30),
        _("Open ring"),
        _("That die touches an enemy and has only one way out, on the side where the ring is open."),
    )
    yield Topic(
        icon(partial(marks.face, text="5", rim=SIDE_COLOURS[1]), 26, 26),
        _("Small dark face"),
        _("Point at a die for the faces that it can tip to, or at an arrow for those one tip further."),
    )
    yield Topic(
        icon(marks.reach, 42, 42),
        _("Red shade"),
        _("Reach (R) shades where enemies could lie before the selected die moves again."),
    )
    yield Topic(
        icon(marks.trail, 42, 42),
        _("Trail"),
        _("A move that was made since your last one. Older moves are fainter."),
    )
    yield Topic(
        icon(partial(marks.removal, colour=SIDE_COLOURS[1])),
        _("Cross on the felt"),
        _("A die of that colour has just been removed there. Point at the cross to see which."),
    )
    yield Topic(
        icon(marks.can_attack),
        _("Green sword"),
        _("Another of your due dice has an attack. Click that die to see its arrows."),
    )
    yield Topic(
        icon(marks.danger, 30, 30),
        _("Red !"),
        _("An enemy could remove this resting die before it is due. Point at it for the enemy and the odds."),
    )
    yield Topic(
        icon(partial(marks.named, colour=ADVISED)),
        _("Dashed ring"),
        _("The enemy that a hint or a warning speaks of."),
    )
    yield Topic(
        icon(marks.barrier, 42, 42),
        _("Striped bar"),
        _("That tip is blocked, by the wall, a friend or an enemy. Point at the bar to see why."),
    )
    yield Topic(icon(marks.star), _("Star"), _("Two enemies touch here, so the next to tip will attack."))
    yield Topic(
        icon(partial(marks.pressure, text="+3"), 28, 18),
        _("Red figure"),
        _("The pressure on that die. It is added to the target of every attack on it."),
    )
    yield Topic(
        "sword",
        _("Bars of a fight"),
        _(
            "A fight is rolled beside its two dice. Gold faces hit, green ones hold, and the dark one was "
            "rolled. The last fight stays at the right: point at it for the sum."
        ),
    )
    yield Topic(
        "trophy",
        _("Captures"),
        _("A removed die goes to the pile of the side that took it, under the beat track."),
    )
    yield Topic(
        icon(marks.encircled),
        _("Warning sign"),
        _("That die is hemmed in beside an enemy. It is removed at once or, by the older rule, when due."),
    )
    yield Topic(
        Art(_flag, 0),
        _("Flag and dotted line"),
        _(
            "Click a spot to send the selected die there. With Advance all (V), every die walks at the "
            "enemy. A die asks you when it can attack, and a march ends at any risk."
        ),
    )
    yield Topic(
        icon(marks.holding),
        _("Small shield"),
        _(
            "That die has been told to hold ground (B): it tips to and fro until it can attack. Click it to "
            "end that."
        ),
    )
    yield Topic(
        "hourglass",
        _("Fraction dice"),
        _("They advance by themselves. In a fight they ask you once a beat, and make the other tips alone."),
    )
    yield Topic(icon(marks.immortal), _("Infinity sign"), _("That die is immortal: its side has fallen."))
    yield Topic(
        "ui-undo",
        _("The camera"),
        _("The view follows the action until you zoom or pan. The curved arrow on the table hands it back."),
    )


def _sized(draw: Callable[[Box], Figure], width: float, height: float, box: Box) -> Figure:
    return draw(Box.around(box.centre, enlarged(width), enlarged(height)))


def _flag(box: Box) -> Figure:
    return marks.flag(box.moved(-10, 14), SIDE_COLOURS[0], INK)
