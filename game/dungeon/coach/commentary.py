"""How a game of Paper Dungeons was decided, and what a turn left undone."""

from collections.abc import Iterator, Sequence
from itertools import islice

from game.bots.commentary import Commentary
from game.dungeon.rules import bosses
from game.dungeon.rules.engine import DungeonEngine
from game.dungeon.rules.moves import End, Move
from game.dungeon.rules.position import Party, Position
from game.dungeon.rules.rulebook import HALVES, Rulebook
from game.dungeon.rules.score import deciding_lines, score, tally
from game.dungeon.rules.wording.cards import hero_name, item_name
from game.playthrough.records import AnyPlaythrough
from game.words import _, figure, join_sentences, listed, local, ngettext

_MOST_MENTIONED = 2


def party_after(engine: DungeonEngine, position: Position, moves: Sequence[Move]) -> Party:
    """Return the moving player's party after these moves, before the end of the turn adds anything."""
    for move in moves:
        if isinstance(move, End):
            break
        position = engine.apply(position, move)[0]
    return position.party


def how_decided(game: AnyPlaythrough, seat: int, rival: int | None) -> list[str]:
    assert isinstance(game.engine, DungeonEngine) and game.result
    book, parties, names = game.engine.book, game.position.parties, _line_names()
    own = score(book, parties[seat])
    if rival is None:
        fights = zip(book.lairs, parties[seat].fights, strict=False)
        if fled := [local(lair.boss.name) for lair, fight in fights if fight.tier is None]:
            return [_("The party fled from the {bosses}.", bosses=listed(fled))]
        line, glory = max(own._asdict().items(), key=lambda it: it[1])
        return [_("The most came from {line}: {n} glory.", line=names[line], n=figure(glory))]
    other, won = score(book, parties[rival]), seat in game.result.winners
    if own.total == other.total:
        return [] if won and rival in game.result.winners else [_("Less damage broke the tie.")]
    line = next(iter(deciding_lines(own, other) if won else deciding_lines(other, own)))
    gap = {"line": names[line], "own": figure(getattr(own, line)), "other": figure(getattr(other, line))}
    if won:
        return [_("The widest lead was on {line}, {own} to {other}.", **gap)]
    return [_("The most was lost on {line}, {own} to {other}.", **gap)]


def fault(engine: DungeonEngine, view: Position, played: Sequence[Move], better: Sequence[Move]) -> str:
    own, best = party_after(engine, view, played), party_after(engine, view, better)
    if (own.objective, own.power) != (best.objective, best.power):
        if own.power == best.power:
            return _("The other objective promised more in this dungeon.")
        if own.objective == best.objective:
            return _("The other power promised more in this dungeon.")
        return _("Another pair of cards promised more in this dungeon.")
    if mentioned := list(islice(_shortfalls(engine.book, view, own, best), _MOST_MENTIONED)):
        return join_sentences(mentioned)
    return _("Did less for the rounds to come than it could have.")


def _shortfalls(book: Rulebook, view: Position, own: Party, best: Party) -> Iterator[str]:
    """Describe each way in which one party falls short of another, the most serious first."""
    due = bosses.lair_due(book, view)
    ahead = book.lairs[len(own.fights) :]
    # Entering one lair instead of another is a choice between them, and not an oversight.
    chose = any((own.visited & ~best.visited) >> lair.room.index & 1 for lair in ahead)
    for lair in ahead:
        got = bosses.predicted_fight(book, own, lair)
        could = bosses.predicted_fight(book, best, lair)
        boss = local(lair.boss.name)
        if lair is due and could.glory > got.glory:
            if got.tier is None:
                yield _("Left the party to flee from the {boss}.", boss=boss)
            else:
                yield _("Met the {boss} a tier too weak, with strength {n}.", boss=boss, n=got.strength.total)
        elif lair is not due and could.found_lair and not got.found_lair and not chose:
            yield _("Missed the lair of the {boss}, which was within reach.", boss=boss)
    if own.resurrected and not best.resurrected:
        yield _("Let the party fall, at the price of a resurrection.")
    claimed = {key for party in view.parties for key, _glory in party.missions}
    goals = [book.missions[key] for key in view.missions if key not in claimed]
    if any(tally(book, own, it.count) < it.need <= tally(book, best, it.count) for it in goals):
        yield _("Missed a mission that could have been fulfilled.")
    if (gems := best.gems - own.gems) > 0:
        yield ngettext("Missed a gem that was within reach.", "Missed {n} gems that were within reach.", gems)
    for hero, reached, reachable in zip(book.heroes, own.levels, best.levels, strict=True):
        if reached < book.heroes[hero].ability_level <= reachable:
            yield _("Left the ability of the {hero} locked.", hero=hero_name(book, hero))
    halves = zip(book.items, own.halves, best.halves, strict=True)
    if items := [item_name(book, item) for item, got, could in halves if got < could == HALVES]:
        yield _("Passed up the chance to finish the {items}.", items=listed(items))
    if (levels := best.health - own.health) > 0:
        yield ngettext("Passed up a level.", "Passed up {n} levels.", levels)
    if (damage := own.damage - best.damage) > 0:
        yield _("Took {n} damage that could have been avoided.", n=damage)
    if (minions := best.slain.bit_count() - own.slain.bit_count()) > 0:
        yield ngettext("Left a minion standing.", "Left {n} minions standing.", minions)
    if best.potions > own.potions:
        yield _("Gained fewer potions than were to be had.")


def _line_names() -> dict[str, str]:
    return {
        "bosses": _("bosses"),
        "heroes": _("heroes"),
        "items": _("items"),
        "gems": _("gems"),
        "minions": _("minions"),
        "damage": _("damage"),
        "resurrection": _("resurrection"),
        "objective": _("the objective"),
        "power": _("the power"),
        "missions": _("missions"),
    }


COMMENTARY = Commentary(how_decided, fault, lambda written: _("{n} glory", n=written), even_luck=10)
