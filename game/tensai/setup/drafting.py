"""On the set-up screen: the sides pick their dice in turn."""

import copy
from collections.abc import Sequence
from functools import partial

from game.drawing import paths
from game.drawing.box import Box
from game.drawing.figure import Figure, Path, Text
from game.drawing.palette import CARD, INK, LIGHT, mix
from game.packs.library import Library
from game.rules.players import Player
from game.tensai.bots.drafting import pick_for
from game.tensai.play import log_text
from game.tensai.rules.rulebook import NEUTRAL
from game.tensai.rules.sharing_dice import Draft, Shares
from game.tensai.setup.armies import by_kind
from game.tensai.table.single_die import draw_die
from game.ui.canvas import Canvas, Spot
from game.ui.widgets import decorations, tooltips
from game.ui.widgets.pager import Pager
from game.words import _

_ACROSS, _DOWN = 5, 2


class Drafting:
    def __init__(self, pool: Shares, library: Library, ended: bool = False) -> None:
        self.pool, self._library = pool, library
        self.draft = Draft.ended_in(pool) if ended else Draft(pool)
        self.pager = Pager(_ACROSS * _DOWN)

    def let_bots_pick(self, players: Sequence[Player]) -> None:
        pick_for(self.draft, [seat for seat, player in enumerate(players) if player.bot], self._library)

    def finished(self) -> Draft:
        """The draft as it would end if bots made the remaining picks."""
        draft = copy.deepcopy(self.draft)
        pick_for(draft, range(len(draft.armies)), self._library)
        return draft

    def draw(
        self, canvas: Canvas, box: Box, pager: Box, players: Sequence[Player], colours: Sequence[int]
    ) -> None:
        draft, side = self.draft, self.draft.turn
        top, cells = box.cut_top(34, 8)
        button, words = top.cut_right(170, 8)
        if side is None:
            canvas.write(Text(_("The draft is over."), words, 17, "bold"))
        else:
            canvas.write(Text(_("{name}: pick a die", name=players[side].name), words, 17, "bold", name=True))
            decorations.button(canvas, "deal", button, _("Deal the rest"), self._deal)
        again = pager.moved(pager.w + 6, 0).cut_left(142)[0]
        decorations.button(
            canvas, "redraft", again, _("Start again"), self._restart, enabled=any(draft.armies)
        )
        left = list(by_kind(draft.left, self._library).items())
        self.pager.count = len(left)
        self.pager.draw_compact(canvas, "draft", pager)
        for (kind, count), cell in zip(self.pager.of(left), cells.grid(_ACROSS, _DOWN, 6), strict=False):
            text = next(it for it in draft.left if kind in by_kind([it], self._library))
            tip, pick = tooltips.says(kind.title, *log_text.traits(kind)), partial(draft.pick, text)
            hovered = canvas.add(Spot(f"pick:{kind.text}", cell, pick, tip, lit=side is not None))
            canvas.draw(cell, _card, f"{kind.name} ×{count}", hovered and side is not None)
            draw_die(
                canvas, Box.around(cell.at(0.5, 0.4), 66), kind, NEUTRAL if side is None else colours[side]
            )

    def _deal(self) -> None:
        self.draft = self.finished()

    def _restart(self) -> None:
        self.draft = Draft(self.pool)


def _card(box: Box, label: str, hovered: bool) -> Figure:
    return [
        Path(paths.rounded(box, 7), mix(CARD, LIGHT, 0.4 * hovered), INK, 1),
        Text(label, box.cut_bottom(28)[0], 15, "bold", align="centre", name=True),
    ]
