"""On the set-up screen: the sides pick their dice in turn."""

import copy
from collections.abc import Sequence
from functools import partial

from game.drawing.theme import BODY, SMALL, TIGHT
from game.packs.library import Library
from game.rules.players import Player
from game.tensai.bots.drafting import pick_for
from game.tensai.rules.kinds import Kind
from game.tensai.rules.rulebook import NEUTRAL
from game.tensai.rules.sharing_dice import Draft, Shares
from game.tensai.setup.armies import by_kind, die_picture, die_tip
from game.ui.grids import grid
from game.ui.layout import Item, column, grow, row, sized
from game.ui.widgets.controls import Button
from game.ui.widgets.labels import Label
from game.ui.widgets.pager import Pager
from game.ui.widgets.panels import choice_card
from game.words import _

_COLUMNS, _ROWS = 5, 2


class Drafting:
    def __init__(self, pool: Shares, library: Library, ended: bool = False) -> None:
        self.pool, self._library = pool, library
        self.draft = Draft.ended_in(pool) if ended else Draft(pool)
        self.pager = Pager(_COLUMNS * _ROWS)

    def let_bots_pick(self, players: Sequence[Player]) -> None:
        pick_for(self.draft, [seat for seat, player in enumerate(players) if player.bot], self._library)

    def finished(self) -> Draft:
        """Return the draft as it would end if bots made the remaining picks."""
        draft = copy.deepcopy(self.draft)
        pick_for(draft, range(len(draft.armies)), self._library)
        return draft

    def item(self, players: Sequence[Player], colours: Sequence[int]) -> Item:
        side, left = self.draft.turn, list(by_kind(self.draft.left, self._library).items())
        self.pager.count = len(left)
        if side is None:
            head = row(Label(_("The draft is over."), BODY.bold))
        else:
            turn = Label(_("{name}: pick a die", name=players[side].name), BODY.bold, name=True)
            head = row(grow(turn), Button("deal", _("Deal the rest"), self._deal, small=True), align="centre")
        cards = (self._card(*it, NEUTRAL if side is None else colours[side]) for it in self.pager.of(left))
        return column(head, grow(grid(self.pager.cells(cards), columns=_COLUMNS, gap=6)))

    def restart_button(self) -> Item:
        return Button("redraft", _("Draft again"), self._restart, enabled=any(self.draft.armies), small=True)

    def _card(self, kind: Kind, count: int, colour: int) -> Item:
        text = next(it for it in self.draft.left if kind in by_kind([it], self._library))
        label = Label(f"{kind.label} ×{count}", SMALL.bold, "centre", name=True)
        body = column(grow(sized(die_picture(kind, colour, 66), height=48)), label, gap=0)
        pick, lit = partial(self.draft.pick, text), self.draft.turn is not None
        return choice_card(f"pick:{kind.text}", body, pick, padding=(2, TIGHT), tip=die_tip(kind), lit=lit)

    def _deal(self) -> None:
        self.draft = self.finished()

    def _restart(self) -> None:
        self.draft = Draft(self.pool)
