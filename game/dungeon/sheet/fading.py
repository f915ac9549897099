"""How strongly each thing on a sheet shows. What is spent fades, so that what is left to win stands out."""

from game.dungeon.rules.position import Party
from game.dungeon.rules.rulebook import Rulebook
from game.dungeon.sheet.marks import Key
from game.dungeon.sheet.room_contents import Piece

SPENT = 0.2
_OLD = 0.42
_ROUTE = (1, 1, 1, 0.8, 0.62, 0.48, 0.36)  # from the latest step back; the last is for all before it


def spent_by(piece: Piece) -> tuple[Key, ...]:
    """Return the marks that use a piece up. Any one of them does."""
    kinds = {"minion": ("slain",), "loot": ("loot",), "gem": ("taken", "gone")}
    return tuple((kind, piece.which) for kind in kinds.get(piece.kind, ()))


def is_past(piece: Piece, party: Party) -> bool:
    """Return whether a piece that no mark crosses has ceased to matter."""
    fought = piece.kind == "boss" and piece.which in range(len(party.fights))
    return fought or (piece.kind == "trap" and party.perks.trap_proof)


def strength(book: Rulebook, party: Party, key: Key) -> float:
    """Return the opacity of a finished mark. On a track, only the latest is at its full strength."""
    match key:
        case "step", int(index):
            return _ROUTE[min(len(party.path) - 1 - index, len(_ROUTE) - 1)]
        case "heart", int(index):
            return 0 if index < party.damage else 1
        case "damage", int(index):
            return 1 if index == party.damage - 1 else _OLD
        case "potion", int(index):
            return _OLD if index < drunk(book, party) else 1
        case "gem", int(index):
            return 1 if index == party.gems - 1 else _OLD
        case "minion", int(index):
            return 0.8 if index == party.slain.bit_count() - 1 else _OLD
        case (("level" | "half"), _):
            return 0.8
        case (("slain" | "loot" | "gone" | "taken" | "shield"), _):
            return _OLD
    return 1


def drunk(book: Rulebook, party: Party) -> int:
    """Return how many potions have no shield left."""
    each = book.rules.shield
    return (party.potions * each - party.shield) // each if each else 0
