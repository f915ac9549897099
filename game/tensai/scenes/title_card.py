"""Tensai on the title screen."""

from functools import cached_property

from game.drawing import paths
from game.drawing.box import Box
from game.drawing.figure import Figure, Path
from game.drawing.palette import INK
from game.scenes.title_card import CardWords, TitleCard
from game.tensai.rules.kinds import Kind, kind_of
from game.tensai.scenes.felt import FELT
from game.tensai.scenes.specimen import draw_die
from game.ui.canvas import Canvas
from game.words import _

# Kind, side, place and size of each die.
_STILL_LIFE = (
    ("d6", 0, 0.24, 0.62, 62),
    ("d4", 0, 0.36, 0.25, 60),
    ("d8", 1, 0.64, 0.24, 58),
    ("d12", 1, 0.77, 0.6, 68),
    ("d20", 2, 0.5, 0.62, 98),
)


class TensaiCard(TitleCard):
    def words(self) -> CardWords:
        about = _(
            "The dice are the army. Each moves by tipping over, so where it goes decides how hard it hits."
        )
        players = _("2 to 4 sides · a war game from Japan")
        return CardWords(_("Tensai 転賽"), about, players, _("Play against a bot, at once."))

    @staticmethod
    def art(box: Box) -> Figure:
        felt = box.inset(22, 4)
        return [
            Path(paths.rounded(felt, 101), FELT, "#7c4f2d", 9),
            Path(paths.rounded(felt.inset(-4.5), 106), None, INK, 1.6),
        ]

    def draw_dice(self, canvas: Canvas, box: Box) -> None:
        for text, side, across, down, size in _STILL_LIFE:
            draw_die(canvas, Box.around(box.at(across, down), size), self._kinds[text], side)

    @cached_property
    def _kinds(self) -> dict[str, Kind]:
        return {text: kind_of(text, self.app.library) for text, *_rest in _STILL_LIFE}
