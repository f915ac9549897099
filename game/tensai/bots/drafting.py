"""How a bot picks in a draft."""

from collections.abc import Collection

from game.packs.library import Library
from game.tensai.bots.normal import slowness
from game.tensai.rules.kinds import kind_of
from game.tensai.rules.sharing_dice import Draft


def pick_for(draft: Draft, sides: Collection[int], library: Library) -> None:
    """Make picks for as long as it is the turn of one of these sides."""
    while draft.turn in sides:
        draft.pick(min(dict.fromkeys(draft.left), key=lambda text: slowness(kind_of(text, library))))
