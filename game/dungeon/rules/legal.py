"""Lists the legal moves. `wording.refusals` makes the same tests, and explains why a move fails them."""

from collections.abc import Sequence

from game.dungeon.rules.map import Way, set_bits
from game.dungeon.rules.marking import gems_left
from game.dungeon.rules.moves import Craft, End, Go, Keep, Level, Move, Slay, Stop, Take
from game.dungeon.rules.position import Bonus, Owed, Party, Phase, Position
from game.dungeon.rules.rulebook import HALVES, Rulebook
from game.dungeon.rules.schema import CLOVER

TURNS = (Phase.ACT, Phase.GIFTS, Phase.REWARD, Phase.KEEP)


def legal_moves(book: Rulebook, position: Position) -> list[Move]:
    if position.phase not in TURNS:
        return []
    party = position.parties[position.seat]
    if party.owed:
        return _bonuses(book, position, party.owed)
    if position.steps:
        return _steps(book, party)
    if position.actions:
        return _actions(book, position, party)
    if position.phase is Phase.KEEP:
        deal = position.deals[-1]
        return [Keep(objective, power) for objective in deal.objectives for power in deal.powers]
    return [End()]


def usable_faces(book: Rulebook, position: Position) -> list[str]:
    """Return the faces that the seat may use for its next action."""
    if not position.actions:
        return []
    faces = list(dict.fromkeys(position.unused))
    return distinct(faces, position.party.digits[-1]) if book.options.distinct_faces else faces


def distinct(faces: Sequence[str], used: tuple[str, ...]) -> list[str]:
    """Apply the distinct-faces rule: a face may be used again only when no other is left."""
    return [face for face in faces if face not in used] or list(faces)


def passable(party: Party, way: Way) -> bool:
    return (not way.wall or party.perks.cross_walls) and (not way.water or party.perks.cross_water)


def training_colour(book: Rulebook, party: Party, hero: str) -> str | None:
    return book.objectives[party.objective].training[hero] if party.objective else None


def right_colour(book: Rulebook, party: Party, face: str, hero: str) -> bool:
    die = book.faces[face]
    return die.shows == CLOVER or party.perks.any_colour or die.colour == training_colour(book, party, hero)


def can_train(book: Rulebook, position: Position, face: str, hero: str) -> bool:
    party = position.party
    return book.trains(face, hero) and (
        right_colour(book, party, face, hero) or position.wrong_colours < party.perks.wrong_colours
    )


def open_heroes(book: Rulebook, party: Party) -> list[str]:
    return [hero for hero, level in zip(book.heroes, party.levels, strict=True) if level < book.levels.most]


def open_items(book: Rulebook, party: Party) -> list[str]:
    return [item for item, halves in zip(book.items, party.halves, strict=True) if halves < HALVES]


def gift_places(position: Position, kind: Bonus, places: list[str]) -> list[str]:
    """Return the places where a starting gift may go.

    Gifts of one kind go to different places if they can.
    """
    return [place for place in places if (kind, place) not in position.gifted] or places


def _steps(book: Rulebook, party: Party) -> list[Move]:
    moves: list[Move] = []
    for room, way in book.map.ways[party.room].items():
        if not way.hazard or passable(party, way):
            moves.append(Go(room))
    moves.append(Stop())
    return moves


def _actions(book: Rulebook, position: Position, party: Party) -> list[Move]:
    levels, halves, top = party.levels, party.halves, book.levels.most
    any_colour = position.wrong_colours < party.perks.wrong_colours
    can_brew = party.potions < book.potions.most
    moves: list[Move] = []
    for face in usable_faces(book, position):
        uses = book.uses[face]
        for hero, level in uses.levels:
            if levels[hero] < top and (any_colour or right_colour(book, party, face, level.hero)):
                moves.append(level)
        for item, craft in uses.crafts:
            if halves[item] < HALVES:
                moves.append(craft)
        if can_brew:
            moves.append(uses.brew)
        moves.append(uses.walk)
    return moves


def _bonuses(book: Rulebook, position: Position, owed: Owed) -> list[Move]:
    party, rooms = position.party, book.map.rooms
    moves: list[Move] = []
    if owed.level:
        moves += map(Level, gift_places(position, "level", open_heroes(book, party)))
    if owed.half:
        moves += map(Craft, gift_places(position, "half", open_items(book, party)))
    if owed.slay:
        moves += (Slay(rooms[room].name) for room in set_bits(book.map.minions & ~party.slain))
    if owed.take:
        moves += (Take(rooms[room].name) for room in set_bits(gems_left(book, party, position.gems_gone)))
    return moves
