"""Tensai on the title screen."""

from functools import cached_property

from game.drawing import paths
from game.drawing.box import Box
from game.drawing.figure import Figure, Path
from game.drawing.palette import GOLD, INK, LIGHT, mix
from game.scenes.title_card import CardWords, TitleCard
from game.tensai.rules.kinds import Kind, kind_of
from game.tensai.scenes.felt import FELT
from game.tensai.scenes.specimen import draw_die
from game.ui.canvas import Canvas
from game.words import _

# Kind, side, place and size of each die.
_STILL_LIFE = (
    ("d8", 0, 0.13, 0.4, 60),
    ("d4", 1, 0.88, 0.36, 58),
    ("d6", 0, 0.15, 0.8, 62),
    ("d10", 1, 0.86, 0.78, 70),
    ("d12", 1, 0.65, 0.6, 112),
    ("d20", 0, 0.37, 0.5, 138),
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
        """The rays of a clash, on a round table."""
        centre = box.centre
        rays = (
            paths.line([centre, *(paths.towards(centre, turn + by, 92) for by in (0, 12))], closed=True)
            for turn in range(0, 360, 24)
        )
        burst = [
            paths.towards(box.at(0.54, 0.3), 22.5 * n, 26 if n % 2 else 62 - 9 * (n % 4)) for n in range(16)
        ]
        return [
            Path(paths.circle(centre, 96), FELT, "#7c4f2d", 9),
            Path("".join(rays), mix(FELT, GOLD, 0.3)),
            Path(paths.circle(centre, 100.5), None, INK, 2),
            Path(paths.line(burst, closed=True), LIGHT, INK, 2),
            *(
                Path(paths.circle(box.at(x, y + 0.03), size * 0.46), INK, opacity=0.3)
                for _kind, _side, x, y, size in _STILL_LIFE
            ),
        ]

    def draw_dice(self, canvas: Canvas, box: Box) -> None:
        for text, side, across, down, size in _STILL_LIFE:
            draw_die(canvas, Box.around(box.at(across, down), size), self._kinds[text], side)

    @cached_property
    def _kinds(self) -> dict[str, Kind]:
        return {text: kind_of(text, self.app.library) for text, *_rest in _STILL_LIFE}
