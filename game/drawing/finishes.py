"""What the player's dice can be made of. `game.dice.drawing` paints them."""

from typing import Literal, get_args

Finish = Literal["ivory", "marble", "glass", "wood", "stone", "metal"]
FINISHES: tuple[Finish, ...] = get_args(Finish)

_chosen: Finish = "ivory"


def choose_finish(name: str) -> None:
    """Set the finish of every game's dice. An unknown name, which a later release may store, means ivory."""
    global _chosen
    _chosen = next((finish for finish in FINISHES if finish == name), "ivory")


def chosen_finish() -> Finish:
    return _chosen
