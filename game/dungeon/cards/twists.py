"""A chapter's twist: as a card on the table, and as a band on the campaign's map."""

from game.drawing import paths
from game.drawing.box import Box
from game.drawing.figure import Figure, Path, Picture, Text
from game.drawing.palette import CARD, INK, SOFT_INK
from game.drawing.pictures import first_of
from game.dungeon.cards import frame
from game.dungeon.rules.rulebook import Rulebook
from game.dungeon.rules.wording.cards import effect_text, twist_kind
from game.words import local

_LEAST_LARGE = 170
_MOST_UNDER_PICTURE = 60  # bytes, which measure the room that a text takes in either language


def card(box: Box, book: Rulebook) -> Figure:
    name, kind, text, picture = _words(book)
    large = box.h > _LEAST_LARGE
    figure, body = frame.frame(box, "twist", name, kind if large else "")
    if not large and len(text.encode()) > _MOST_UNDER_PICTURE:
        watermark = Picture(picture, body.centre, min(body.w, body.h) - 8, 0.16)
        return [*figure, watermark, Text(text, body, 13, align="centre", name=True)]
    window, words = body.cut_top(body.h * 0.42 if large else max(26, body.h - 62), 2 * large)
    art = Box.around(window.centre, min(window.w, window.h) - 4 * large)
    sentence = Text(text, words.inset(2 * large, 0), 16 if large else 13, align="centre", name=True)
    return [
        *figure,
        *frame.backdrop(window, "twist", art),
        Picture(picture, art.centre, art.w),
        sentence,
    ]


def band(box: Box, book: Rulebook) -> Figure:
    name, kind, text, picture = _words(book)
    window, words = box.inset(5).cut_left(68, 8)
    heading, rest = words.cut_top(21)
    label, title = heading.cut_right(64, 2)
    art = Box.around(window.centre, 56)
    return [
        Path(paths.rounded(box, 8), CARD, frame.COLOURS["twist"], 1.6),
        *frame.backdrop(window, "twist", art),
        Picture(picture, art.centre, art.w),
        Text(name, title, 17, "bold", INK, name=True),
        Text(kind, label.inset(3, 0), 14, "italic", SOFT_INK, "right"),
        Text(text, rest, 15, name=True),
    ]


def _words(book: Rulebook) -> tuple[str, str, str, str]:
    """The twist's name, kind, text and picture."""
    twist = book.twist
    assert twist
    text = effect_text(book, twist.effect, at_start=True)
    return local(twist.name), twist_kind(twist.effect), text, first_of(twist.picture, "scroll")
