"""Players' names as the window can show them."""

from game.playthrough.records import AnyPlaythrough
from game.rules.players import blank_name
from game.ui.text.fonts import can_draw


def readable(name: str, seat: int) -> str:
    """Return a name that can be drawn. Letters that no font has are replaced by the seat's number."""
    shown = "".join(character for character in name if can_draw(character) or not character.isprintable())
    if shown == name:
        return name
    return f"{shown.strip()} ({seat + 1})" if any(map(str.isalnum, shown)) else blank_name(seat + 1)


def make_readable(game: AnyPlaythrough) -> None:
    """Change the names that screens show. The game's record keeps those that were given."""
    game.names = [readable(player.name, seat) for seat, player in enumerate(game.setup.players)]
