"""The screens' ways into the ledger. Each passes on any trouble with its files."""

from game.playthrough.campaign import Campaign
from game.playthrough.summary import Summary
from game.scenes.tabletop import Tabletop


def refresh(tabletop: Tabletop) -> None:
    tabletop.ledger.refresh()
    _tell(tabletop)


def catch_up(tabletop: Tabletop) -> bool:
    """For a screen to call every frame. Returns whether a record was picked up."""
    picked = tabletop.ledger.pick_up(tabletop.library)
    if picked:
        _tell(tabletop)
    return picked


def enter(tabletop: Tabletop, game: Summary) -> None:
    tabletop.ledger.enter(game)
    _tell(tabletop)


def campaign(tabletop: Tabletop) -> Campaign:
    return Campaign(tabletop.library, tabletop.ledger.games)


def _tell(tabletop: Tabletop) -> None:
    for file in tabletop.ledger.files:
        tabletop.tell_notices(file)
