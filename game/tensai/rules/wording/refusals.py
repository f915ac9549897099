"""Explains to the player why a move is not allowed."""

from game.packs.problems import quoted
from game.tensai.rules import beats
from game.tensai.rules.kinds import Kind, Number
from game.tensai.rules.moves import Leap, Tip, degrees
from game.tensai.rules.position import Die, Phase, Position
from game.tensai.rules.rulebook import Rulebook
from game.tensai.rules.tipping import Block, try_tip
from game.tensai.rules.wording.dice import beat_name
from game.words import _, listed


def waiting_for(book: Rulebook, position: Position) -> str:
    match position.phase:
        case Phase.PLACE:
            return _("{die} must be placed next", die=book.pieces[len(position.dice)].id)
        case Phase.LEAD:
            return _("The roll for the lead comes next")
        case Phase.TIP:
            return _("{name} must tip a die", name=book.setup.players[position.seat].name)
        case Phase.ATTACK | Phase.DEFEND:
            return _("The fight must be rolled first")
        case Phase.KEEP:
            return _("{name} must keep one die", name=book.setup.players[position.seat].name)
        case Phase.DRIFT:
            return _("{die} must drift next", die=(position.drifting or ("",))[0])
    return _("The game is over")


def no_face(kind: Kind, face: Number) -> str:
    return _("A {die} has no face {face}", die=kind.title, face=face)


def blocked(block: Block) -> str:
    return {
        Block.WALL: _("The wall is in the way"),
        Block.FRIEND: _("A friend is in the way"),
        Block.OBSTACLE: _("A blank die is in the way"),
        Block.COVERS: _("It would cover too much of an enemy"),
        Block.SLIDES_FAR: _("The enemy would have to slide too far"),
        Block.PUSHES_OFF: _("The enemy has its back to the wall"),
        Block.PUSHES_INTO: _("The enemy would be pushed into another die"),
        Block.THING: _("Something on the table is in the way"),
        Block.PUSHES_INTO_THING: _("The enemy has its back to something on the table"),
    }[block]


def why_not_die(position: Position, id: str) -> str | None:
    """Return why the side to move may not tip this die, or None if it may."""
    die = position.die(id)
    if die is None:
        return _("There is no die {die} on the table", die=quoted(id))
    if die.side != position.seat:
        return _("That die is not yours")
    if die.due != position.beat:
        return _("That die is not due until beat {n}", n=beat_name(die.due))
    return None


def why_not_chosen(book: Rulebook, position: Position, id: str) -> str:
    """Return why a click does not select a die, or nothing if the rules have no objection."""
    die, reason = position.die(id), why_not_die(position, id)
    if die and not reason and not beats.can_move(book, position, die):
        return _("That die is due, but every way is blocked")
    return reason or ""


def what_blocks(book: Rulebook, position: Position, die: Die) -> list[str]:
    """Return the reasons for a die's blocked tips, each of them once."""
    tried = (try_tip(book, position.dice, die, tip, position.beat) for tip in die.rest.tips)
    return list(dict.fromkeys(blocked(it) for it in tried if isinstance(it, Block)))


def why_not_way(book: Rulebook, position: Position, die: Die, move: Tip | Leap) -> str:
    """Return why a due die cannot make a move that is not among its landings."""
    if move.face not in die.kind.faces:
        return no_face(die.kind, move.face)
    if isinstance(move, Leap):
        if die.side not in position.fallen:
            return _("Only an immortal die leaps")
        return _("A die leaps only when it cannot tip, over a die that it touches, and to a free spot")
    if (move.direction is None) == die.kind.coin:
        return _("A coin's tip names its direction, and no other tip does")
    tips = [tip for tip in die.rest.tips if die.kind.faces[tip.face_index] == move.face]
    if not tips:
        faces = dict.fromkeys(str(die.kind.faces[tip.face_index]) for tip in die.rest.tips)
        return _("From {face} the faces in reach are {faces}", face=die.face, faces=listed(list(faces)))
    for tip in tips:
        if move.direction in (None, degrees(die.heading + tip.bearing)):
            block = try_tip(book, position.dice, die, tip, position.beat)
            if isinstance(block, Block):
                return blocked(block)
    ways = listed([str(degrees(die.heading + tip.bearing)) for tip in tips])
    return _("The coin's edges face {directions} degrees", directions=ways)
