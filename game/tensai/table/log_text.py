"""Moves and events in words, for the log, the replay and the result."""

from collections.abc import Iterator, Sequence

from game.scenes.play.log_drawer import Entry
from game.tensai.rules import events
from game.tensai.rules.moves import Keep, Leap, Move, Tip
from game.tensai.rules.position import Position
from game.tensai.rules.rulebook import NEUTRAL, Rulebook
from game.tensai.rules.wording.dice import beat_name, die_name
from game.tensai.table.fight.sums import defence_sum, fight_note
from game.words import _, listed, ngettext


def moment(position: Position) -> str:
    return _("Beat {n}", n=beat_name(position.beat)) if position.beat else _("Scatter")


def describe_move(book: Rulebook, position: Position, move: Move) -> str:
    """Return a side's move in words, given the position before it is made."""
    die = position.die(move.die) if isinstance(move, Tip | Leap | Keep) else None
    if die is None:
        return _("Resign")
    fields = {"die": die.kind.title, "face": die.face}
    if isinstance(move, Tip):
        return _("Tip the {die} from {face} to {to}", to=move.face, **fields)
    if isinstance(move, Leap):
        return _("Leap over {other}, showing {to}", other=die_name(book, move.over), to=move.face)
    return _("Keep the {die} that shows {face}", **fields)


def ending(book: Rulebook, names: Sequence[str], position: Position, last: Sequence[events.Event]) -> str:
    """Say what decided the game, given the events of its last move."""
    ended = next(event for event in last if isinstance(event, events.Ended))
    fell = next((event for event in reversed(last) if isinstance(event, events.Fell)), None)
    if ended.by_limit or fell is None:
        return _winners_text(names, ended)
    name, left = names[fell.side], len(position.of(fell.side))
    if fell.resigned:
        return _("{name} resigns", name=name)
    if left == 1:
        return _("{name} falls, with only one die left", name=name)
    return _(
        "{name} falls: {n} dice are under {percent}% of {rival}'s {most}",
        name=name,
        n=left,
        percent=book.rules.fall_percent,
        rival=names[ended.winners[0]],
        most=len(position.of(ended.winners[0])),
    )


def _winners_text(names: Sequence[str], ended: events.Ended) -> str:
    who = listed([names[side] for side in ended.winners])
    if not ended.by_limit:
        return _("{who} is the last side standing", who=who)
    return ngettext(
        "{who} has the most dice at the beat limit",
        "{who} share the win at the beat limit",
        len(ended.winners),
        who=who,
    )


def log_entries(book: Rulebook, names: Sequence[str], happened: Sequence[events.Event]) -> Iterator[Entry]:
    for event in happened:
        match event:
            case events.Led():
                roles = {"lead": names[event.lead], "referee": names[event.referee]}
                yield Entry(_("{lead} takes the lead; {referee} is referee", **roles), "crown")
            case events.LeadPassed():
                yield Entry(_("The lead passes to {name}", name=names[event.lead]), "crown")
            case events.Moved() if event.after.side != NEUTRAL:
                fields = {
                    "die": die_name(book, event.after.id),
                    "a": event.before.face,
                    "b": event.after.face,
                }
                if event.tip:
                    yield Entry(_("{die} tips from {a} to {b}", **fields), "die")
                else:
                    yield Entry(_("{die} leaps, from {a} to {b}", **fields), "die")
                for pushed, _to in event.pushes:
                    yield Entry(_("It pushes {die}", die=die_name(book, pushed.id)), "steps")
            case events.Struck():
                told = fight_note(book, event, None, True)
                yield Entry(_(". ").join((told.title, *(line.text for line in told.lines))), "sword")
            case events.Defended():
                who = _("{die} defends", die=die_name(book, event.defender.id))
                icon = "shield" if event.held else "skull"
                yield Entry(_(". ").join((who, defence_sum(book, event))), icon)
            case events.Removed(cause="encircled"):
                yield Entry(_("{die} is encircled and removed", die=die_name(book, event.die.id)), "skull")
            case events.Waited():
                die, due = die_name(book, event.die.id), beat_name(event.die.due)
                yield Entry(_("{die} cannot tip, and waits for beat {n}", die=die, n=due), "hourglass")
            case events.Fell(resigned=True):
                yield Entry(_("{name} resigns", name=names[event.side]), "flee")
            case events.Fell():
                yield Entry(_("{name} falls", name=names[event.side]), "flee")
            case events.Survived():
                yield Entry(_("{die} is now immortal", die=die_name(book, event.die.id)), "always")
            case events.Ended():
                yield Entry(_winners_text(names, event), "trophy")
