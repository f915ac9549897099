"""Tensai on the title screen."""

from collections.abc import Sequence
from functools import partial

from game.dice.drawing.look import Look
from game.drawing import paths
from game.drawing.box import Box
from game.drawing.figure import Figure, Path, Picture
from game.drawing.finishes import Finish
from game.drawing.palette import GOLD, INK, mix
from game.drawing.strokes import rays
from game.playthrough.library import shipped_library
from game.rules.medals import MEDALS
from game.scenes.cabinet.game_dice import Count
from game.scenes.campaign.game_outcome import progress_of, won_so_far
from game.scenes.campaign.progress import medals_ever_won
from game.scenes.setup.new_game import show_set_up
from game.scenes.title.game_card import CardWords, TitleButton, TitleCard
from game.scenes.yours.offers import Offers
from game.storage.statistics.summary import Summary
from game.tensai.descriptor import TENSAI
from game.tensai.puzzles.progress import PuzzleProgress
from game.tensai.rules.kinds import kind_of
from game.tensai.rules.schema import PUZZLES
from game.tensai.table.felt import FELT
from game.ui.dialogs.dialog import Answer
from game.words import _

_SET = ("d20", "d6", "d4", "d8", "d10", "d12")  # in the cabinet, in the sides' colours in turn


class TensaiCard(TitleCard):
    own_sections = ("scenarios", "armies", "fields", "puzzles")

    def words(self) -> CardWords:
        about = _(
            "The dice are the army. Each moves by tipping over, so where it goes decides how hard it hits."
        )
        players = _("2 to 4 sides · a war game from Japan")
        return CardWords(_("Tensai 転賽"), about, players, _("Play against a bot, at once."))

    def modes(self) -> list[TitleButton]:
        return [self._campaign(), self._puzzles()]

    def yours(self) -> Offers:
        from game.tensai.yours import offers  # Late, to keep the start quick.

        how = _(
            "Choose “Make a puzzle” or “Make a battle” in a game's menu or in a replay. "
            "A field is made in the set-up."
        )
        make = Answer("set-up", _("Set up a game"), partial(show_set_up, self.app, TENSAI.id), "pencil")
        return Offers(offers(self.app), how, make)

    def dice(self, finish: Finish) -> list[Look]:
        from game.tensai.table.die_looks import look_of  # Late, to keep the start quick.

        return [look_of(kind_of(it, shipped_library()), at % 3, finish) for at, it in enumerate(_SET)]

    def counts(self, games: Sequence[Summary]) -> dict[str, Count]:
        stars = sum(MEDALS.index(medal) + 1 for medal in medals_ever_won(TENSAI, games).values())
        solved = PuzzleProgress(self.app.files, self.app.library).ever_solved
        return {
            "stars": Count(stars, "star", lambda n: _("Win {n} stars in Tensai's campaign", n=n)),
            "puzzles": Count(solved, "key", lambda n: _("Solve {n} Tensai puzzles", n=n)),
        }

    def _campaign(self) -> TitleButton:
        won = won_so_far(progress_of(self.app, TENSAI))
        about = _("A road of battles, each with an opponent to meet and something to learn.")
        return TitleButton("tensai:campaign", "map", _("Campaign"), won, self._show_campaign, about)

    def _show_campaign(self) -> None:
        from game.tensai.campaign.screen import TensaiCampaignScreen  # Late, to keep the start quick.

        TensaiCampaignScreen.show(self.app)

    def _puzzles(self) -> TitleButton:
        progress, keys = PuzzleProgress(self.app.files, self.app.library), shipped_library()[PUZZLES]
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
