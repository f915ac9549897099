"""Explains to the player why a move is not allowed."""

from collections.abc import Collection, Sequence

from game.dungeon.rules import chance, legal, moves
from game.dungeon.rules.map import OUTSIDE
from game.dungeon.rules.marking import gems_left
from game.dungeon.rules.moves import Move
from game.dungeon.rules.position import Bonus, Party, Phase, Position
from game.dungeon.rules.rulebook import HALVES, Rulebook
from game.dungeon.rules.wording.cards import hero_name, item_name, symbols
from game.packs.problems import quoted, unknown
from game.words import _, local, ngettext

_MARKING = (Phase.ACT, Phase.GIFTS, Phase.REWARD)


def why_not(book: Rulebook, position: Position, move: Move) -> str | None:
    """Return why a move is not allowed, or None if it is legal."""
    phase = position.phase
    if phase in _MARKING:
        return _why_not_in_turn(book, position, move)
    match phase, move:
        case Phase.ROLL, moves.Roll():
            return _why_not_roll(book, move)
        case Phase.MISSIONS, moves.Missions():
            if len(move.missions) != book.rules.missions:
                return _("{n} missions are drawn", n=book.rules.missions)
            return _why_not_cards(_("mission"), move.missions, book.missions, ())
        case Phase.DEAL, moves.Deal():
            objectives, powers = chance.dealt(position)
            bad_objective = _why_not_cards(_("objective"), move.objectives, book.objectives, objectives)
            return bad_objective or _why_not_cards(_("power"), move.powers, book.powers, powers)
        case Phase.KEEP, moves.Keep():
            deal = position.deals[-1]
            if move.objective not in deal.objectives:
                return _("{card} is not one of the objectives dealt", card=quoted(move.objective))
            if move.power not in deal.powers:
                return _("{card} is not one of the powers dealt", card=quoted(move.power))
            return None
    return waiting_for(phase)


def waiting_for(phase: Phase) -> str:
    """Say what must happen before anyone can mark a sheet, in a phase that is not a turn."""
    return {
        Phase.MISSIONS: _("The missions must be drawn first"),
        Phase.DEAL: _("The cards must be dealt first"),
        Phase.KEEP: _("Keep one objective and one power first"),
        Phase.ROLL: _("Throw the dice first"),
    }.get(phase, _("The game is over"))


def why_not_die(book: Rulebook, position: Position, face: str) -> str | None:
    """Return why a die cannot be used for the next action, ignoring any walk or bonus under way."""
    if face in book.skulls:
        return _("Skulls cannot be used")
    if not position.actions:
        return _("No more dice can be used this turn")
    if face not in position.unused:
        if face in position.roll:
            return _("That die is already used")
        return _("No die shows {face}", face=quoted(face))
    if book.options.distinct_faces and face not in legal.usable_faces(book, position):
        return _("In this game a face is repeated only when no other is left")
    return None


def _why_not_cards(
    what: str, cards: Sequence[str], deck: Collection[str], gone: Collection[str]
) -> str | None:
    for card in cards:
        if card not in deck:
            return unknown(what, card, deck)
        if card in gone or cards.count(card) > 1:
            return _("{card} cannot be dealt twice", card=quoted(card))
    return None


def _why_not_roll(book: Rulebook, roll: moves.Roll) -> str | None:
    if len(roll.faces) != len(book.dice):
        return _("A roll has {n} dice", n=len(book.dice))
    for index, face in enumerate(roll.faces):
        if face not in book.digits[index]:
            name = local(book.colours[book.dice[index]].name)
            return _(
                "Die {n} is {colour}, and has no face {face}", n=index + 1, colour=name, face=quoted(face)
            )
    if symbol := chance.reroll_symbol(book, roll):
        too_many = symbols(book, symbol, book.rules.roll_again[symbol])
        return _("A roll with {symbols} is made again", symbols=too_many)
    return None


def _why_not_in_turn(book: Rulebook, position: Position, move: Move) -> str | None:
    # Every move is checked here, and `type(move) is` takes a fifth of the time of a `case`.
    party = position.parties[position.seat]
    if type(move) is moves.Level and move.face is None:
        return _why_not_bonus(position, "level") or _why_not_level(book, position, move)
    if type(move) is moves.Craft and move.face is None:
        return _why_not_bonus(position, "half") or _why_not_craft(book, position, move)
    if type(move) is moves.Slay:
        rooms, none = book.map.minions & ~party.slain, _("There is no minion left to defeat there")
        return _why_not_bonus(position, "slay") or _why_not_target(book, move.room, rooms, none)
    if type(move) is moves.Take:
        rooms, none = gems_left(book, party, position.gems_gone), _("There is no gem left to take there")
        return _why_not_bonus(position, "take") or _why_not_target(book, move.room, rooms, none)
    if party.owed:
        return _("Place your bonus first")
    if type(move) is moves.Go or type(move) is moves.Stop:
        if not position.steps:
            return _("No steps are left")
        return _why_not_step(book, party, move.room) if type(move) is moves.Go else None
    if position.steps:
        return _("Finish the walk or stop first")
    if type(move) is moves.End:
        left = position.actions
        return ngettext("Use one more die first", "Use {n} more dice first", left) if left else None
    if type(move) is moves.Walk:
        return why_not_die(book, position, move.face)
    if type(move) is moves.Level and move.face is not None:
        return why_not_die(book, position, move.face) or _why_not_level(book, position, move)
    if type(move) is moves.Craft and move.face is not None:
        return why_not_die(book, position, move.face) or _why_not_craft(book, position, move)
    if type(move) is moves.Brew:
        full = party.potions == book.potions.most
        return why_not_die(book, position, move.face) or (_("The potion track is full") if full else None)
    return _("The turn must be ended first")


def _why_not_bonus(position: Position, kind: Bonus) -> str | None:
    owed = position.party.owed
    if owed is None:
        return _("There is no bonus to place")
    return None if owed.of(kind) else _("Your bonus does not go there")


def _why_not_level(book: Rulebook, position: Position, move: moves.Level) -> str | None:
    hero, face, party = move.hero, move.face, position.party
    if hero not in book.heroes:
        return unknown(_("hero"), hero, book.heroes)
    if party.levels[book.hero_index[hero]] == book.levels.most:
        return _("The {hero} is already at the top level", hero=hero_name(book, hero))
    if face is None:
        heroes = legal.open_heroes(book, party)
        if position.gifted and hero not in legal.gift_places(position, "level", heroes):
            return _("Starting levels go to different heroes")
    elif not book.trains(face, hero):
        return _("Only a {hero} die or a clover trains the {hero}", hero=hero_name(book, hero))
    elif not legal.can_train(book, position, face, hero):
        colour = local(book.colours[legal.training_colour(book, party, hero) or ""].name)
        return _("The {hero} trains with {colour} dice", hero=hero_name(book, hero), colour=colour)
    return None


def _why_not_craft(book: Rulebook, position: Position, move: moves.Craft) -> str | None:
    item, face, party = move.item, move.face, position.party
    if item not in book.items:
        return unknown(_("item"), item, book.items)
    if party.halves[book.item_index[item]] == HALVES:
        return _("The {item} is already finished", item=item_name(book, item))
    if face is None:
        if position.gifted and item not in legal.gift_places(position, "half", legal.open_items(book, party)):
            return _("Starting halves go to different items")
    elif not book.crafts(face, item):
        hero = hero_name(book, book.items[item].die or "")
        return _("The {item} needs a {hero} die or a clover", item=item_name(book, item), hero=hero)
    return None


def _why_not_room(book: Rulebook, name: str) -> str | None:
    room = book.map.named.get(name)
    if room is None:
        return _("There is no room {room} on this map", room=quoted(name))
    if room.name != name:
        return _("That hall goes by its first cell, {room}", room=room.name)
    return None


def _why_not_target(book: Rulebook, name: str, rooms: int, otherwise: str) -> str | None:
    return _why_not_room(book, name) or (None if rooms >> book.map.named[name].index & 1 else otherwise)


def _why_not_step(book: Rulebook, party: Party, name: str) -> str | None:
    way = book.map.ways[party.room].get(name)
    if way is None:
        if party.room == OUTSIDE:
            return _why_not_room(book, name) or _("The first step must enter by an entrance")
        return _why_not_room(book, name) or _("{room} is not next to the party", room=name)
    if legal.passable(party, way):
        return None
    return _("A wall is in the way") if way.wall and not party.perks.cross_walls else _("Water is in the way")
