"""Text in the illustrations of a rules reference, which grow with the text size setting."""

from game.drawing.box import Box
from game.drawing.figure import Figure
from game.drawing.palette import WINE
from game.drawing.theme import SMALL, TIGHT
from game.ui.widgets.labels import line_height

CAPTION = SMALL.italic.coloured(WINE)


def captioned(box: Box, *captions: str, gap: float = 0) -> tuple[Figure, list[Box]]:
    """Divide a box into panels side by side. Return their captions, and the room above each."""
    panels = [place.cut_bottom(line_height(CAPTION), TIGHT) for place in box.columns(len(captions), gap)]
    texts = (
        CAPTION.text(text, under, "centre") for text, (under, _above) in zip(captions, panels, strict=True)
    )
    return [*texts], [above for _under, above in panels]
