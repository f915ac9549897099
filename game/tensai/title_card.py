"""Tensai on the title screen."""

from game.drawing import paths
from game.drawing.box import Box
from game.drawing.figure import Figure, Path, Picture
from game.drawing.palette import GOLD, INK, mix
from game.drawing.strokes import rays
from game.scenes.campaign.game_outcome import progress_of, won_so_far
from game.scenes.title.game_card import CardWords, TitleButton, TitleCard
from game.tensai.descriptor import TENSAI
from game.tensai.puzzles.progress import PuzzleProgress
from game.tensai.rules.schema import PUZZLES
from game.tensai.table.felt import FELT
from game.words import _


class TensaiCard(TitleCard):
    def words(self) -> CardWords:
        about = _(
            "The dice are the army. Each moves by tipping over, so where it goes decides how hard it hits."
        )
        players = _("2 to 4 sides · a war game from Japan")
        return CardWords(_("Tensai 転賽"), about, players, _("Play against a bot, at once."))

    def modes(self) -> list[TitleButton]:
        return [self._campaign(), self._puzzles()]

    def _campaign(self) -> TitleButton:
        won = won_so_far(progress_of(self.app, TENSAI))
        about = _("A road of battles, each with an opponent to meet and something to learn.")
        return TitleButton("tensai:campaign", "map", _("Campaign"), won, self._show_campaign, about)

    def _show_campaign(self) -> None:
        from game.tensai.campaign.screen import TensaiCampaignScreen  # Late, to keep the start quick.

        TensaiCampaignScreen.show(self.app)

    def _puzzles(self) -> TitleButton:
        progress, keys = PuzzleProgress(self.app.files, self.app.library), self.app.library[PUZZLES]
        solved = _("{n} of {count} solved", n=sum(map(progress.is_solved, keys)), count=len(keys))
        about = _("Find the best tip in a position from a real game.")
        return TitleButton("puzzles", "key", _("Puzzles"), solved, self._show_puzzles, about)

    def _show_puzzles(self) -> None:
        from game.tensai.puzzles.list_screen import PuzzleList  # Late, to keep the start quick.

        self.app.window.show(PuzzleList(self.app))

    @staticmethod
    def art(box: Box) -> Figure:
        centre, radius = box.centre, box.h * 0.46
        return [
            Path(paths.circle(centre, radius), FELT),
            Path(rays(centre, radius, 24), mix(FELT, GOLD, 0.25)),
            Path(paths.circle(centre, radius), None, INK, 2),
            Picture("die-spearman", box.at(0.14, 0.68), box.h * 0.55),
            Picture("die-bannerman", box.at(0.87, 0.68), box.h * 0.55),
            Picture("die-general", box.at(0.5, 0.48), box.h * 0.94),
        ]
