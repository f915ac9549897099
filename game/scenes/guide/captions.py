"""Text in the illustrations of a rules reference, which grow with the text size setting."""

from game.drawing.box import Box, Point
from game.drawing.figure import Figure, Text
from game.drawing.palette import INK, WINE
from game.drawing.theme import SMALL, TIGHT, TextStyle
from game.ui.text.typesetting import enlarged
from game.ui.widgets.labels import line_height

CAPTION = SMALL.italic.coloured(WINE)


def captioned(box: Box, *captions: str, gap: float = 0) -> tuple[Figure, list[Box]]:
    """Divide a box into panels side by side. Return their captions, and the room above each."""
    panels = [place.cut_bottom(line_height(CAPTION), TIGHT) for place in box.columns(len(captions), gap)]
    texts = (
        CAPTION.text(text, under, "centre") for text, (under, _above) in zip(captions, panels, strict=True)
    )
    return [*texts], [above for _under, above in panels]


def lettering(text: object, centre: Point, style: TextStyle, colour: str = INK) -> Text:
    """Return a few characters centred on a point."""
    box = Box.around(centre, enlarged(style.size) * (len(str(text)) + 1), line_height(style))
    return style.figures.coloured(colour).text(str(text), box, "centre")
