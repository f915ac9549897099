"""Paper Dungeons on the title screen."""

import random
from collections.abc import Sequence
from functools import cached_property

from game.dice.drawing.look import Look
from game.drawing import paths
from game.drawing.box import Box
from game.drawing.figure import Figure, Path, Picture
from game.drawing.finishes import Finish
from game.drawing.palette import GOLD, INK, WINE, mix
from game.dungeon.descriptor import DUNGEON
from game.dungeon.play.table.die_looks import looks
from game.dungeon.rules.chance import throws
from game.dungeon.rules.rulebook import Rulebook, book_of
from game.scenes.cabinet.game_dice import Count
from game.scenes.campaign.game_outcome import progress_of, won_so_far
from game.scenes.campaign.progress import medals_ever_won
from game.scenes.title.game_card import CardWords, TitleButton, TitleCard
from game.scenes.yours.offers import Offers
from game.storage.statistics.summary import Summary
from game.ui.dialogs.dialog import Answer
from game.words import _


class DungeonCard(TitleCard):
    own_sections = ("dungeons",)

    @cached_property
    def book(self) -> Rulebook:
        return book_of(self.app.library, next(iter(self.app.library.ids("dungeons"))))

    def words(self) -> CardWords:
        about = _("Throw six dice, and pencil four heroes through a dungeon of gems, traps and monsters.")
        players = _("1 to 8 players · a game by Leandro Pires")
        return CardWords(_("Paper Dungeons"), about, players, _("Play alone, at once."))

    @staticmethod
    def art(box: Box) -> Figure:
        return [
            Path(paths.circle(box.centre, box.h * 0.46), mix(WINE, GOLD, 0.25), INK, 2),
            Picture("minotaur", box.at(0.14, 0.68), box.h * 0.55),
            Picture("lich", box.at(0.87, 0.68), box.h * 0.55),
            Picture("dragon", box.at(0.5, 0.48), box.h * 0.92),
        ]

    def modes(self) -> list[TitleButton]:
        won = won_so_far(progress_of(self.app, DUNGEON))
        journey = _("A journey through twelve dungeons, with medals to win.")
        return [
            TitleButton("campaign", "map", _("Campaign"), won, self._show_campaign, journey),
            TitleButton(
                "editor", "pencil", _("Editor"), "", self._show_editor, _("Draw a dungeon of your own.")
            ),
        ]

    def yours(self) -> Offers:
        from game.dungeon.yours import offers  # Late, to keep the start quick.

        how = _("Draw a dungeon in the editor, and save it.")
        return Offers(offers(self.app), how, Answer("editor", _("Editor"), self._show_editor, "pencil"))

    def dice(self, finish: Finish) -> list[Look]:
        return looks(self.book, finish)

    def counts(self, games: Sequence[Summary]) -> dict[str, Count]:
        medals = len(medals_ever_won(DUNGEON, games))
        return {"medals": Count(medals, "medal-gold", lambda n: _("Win a medal in {n} dungeons", n=n))}

    def roll(self, dice: Sequence[Look], chance: random.Random) -> list[int]:
        faces = throws(self.book, chance)[-1].faces
        printed = (list(self.book.colours[colour].faces) for colour in self.book.dice)
        return [digits.index(face) for digits, face in zip(printed, faces, strict=True)]

    def _show_editor(self) -> None:
        from game.dungeon.editor.screen import show_editor  # Late, to keep the start quick.

        show_editor(self.app)

    def _show_campaign(self) -> None:
        from game.dungeon.campaign.screen import DungeonCampaignScreen  # Late, to keep the start quick.

        DungeonCampaignScreen.show(self.app)
