"""The part of Tensai's rules about the dice themselves: the kinds in play, and the special ones."""

from collections.abc import Iterator
from functools import partial

from game.drawing.guide_topics import Art, Topic
from game.drawing.palette import RED, STONE
from game.tensai.guide import illustrations
from game.tensai.rules.rulebook import Rulebook
from game.words import _


def kinds(book: Rulebook) -> Iterator[Topic]:
    for kind in sorted({piece.kind for piece in book.pieces}, key=lambda kind: (len(kind.faces), kind.text)):
        tips = [len(rest.tips) for rest in kind.rests]
        steps = [round(tip.step) for rest in kind.rests for tip in rest.tips]
        lines = [_("It tips {ways} ways, by about {step} mm.", ways=_span(tips), step=_span(steps))]
        if not kind.neutral:
            low, high = (face * kind.value_times for face in (kind.faces[0], kind.faces[-1]))
            lines.insert(0, _("Its value runs from {low} to {high}.", low=str(low), high=str(high)))
        yield Topic(Art(partial(illustrations.solid, kind), 0), kind.title, "\n".join(lines))


def _span(numbers: list[int]) -> str:
    return "–".join(map(str, sorted({min(numbers), max(numbers)})))


def special() -> Iterator[Topic]:
    def swatch(face: str, colour: str) -> Art:
        return Art(partial(illustrations.swatch, face, colour), 0)

    yield Topic(
        Art(illustrations.doubled_die, 0),
        _("Doubled dice"),
        _("The value in a fight is twice the face. The wait is still only the face."),
        _("Doubling is never optional."),
    )
    yield Topic(
        Art(illustrations.brass_die, 0),
        _("Brass dice"),
        _(
            "One that has no ordinary tip shoves instead. Friends, enemies and whole chains slide "
            "ahead of it, however far. Only the wall and blank dice stop it."
        ),
    )
    yield Topic(
        swatch("", STONE),
        _("Blank dice"),
        _(
            "Nobody owns these. After every whole beat each makes a random tip into free space. They "
            "block tips and pushes and can be leapt, but never fight and are never pushed or removed."
        ),
    )
    yield Topic(
        swatch("1/2", RED),
        _("Fraction dice"),
        _(
            "Every face is less than one. Beats, values and rolls use the exact fractions, so these "
            "dice are very fast and very fragile."
        ),
    )
    yield Topic(
        Art(illustrations.plush, 0),
        _("Plush dice"),
        _("A huge soft die follows the usual rules. It is so large that it often starts encircled."),
    )
