"""The screens' ways into the ledger."""

from game.history.campaign import Campaign
from game.scenes.tabletop import Tabletop


def refresh(tabletop: Tabletop) -> None:
    tabletop.ledger.refresh()


def catch_up(tabletop: Tabletop) -> bool:
    """For a screen to call every frame. Returns whether a record was picked up."""
    tabletop.keep_saving()
    return tabletop.ledger.pick_up(tabletop.library)


def campaign(tabletop: Tabletop) -> Campaign:
    return Campaign(tabletop.library, tabletop.ledger.games)
