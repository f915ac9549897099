"""What the player's dice can be made of. `game.dice.drawing` paints them."""

from typing import Literal, get_args

Finish = Literal["ivory", "marble", "glass", "wood", "stone", "metal"]
FINISHES: tuple[Finish, ...] = get_args(Finish)
