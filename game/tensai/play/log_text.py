"""Events and prospects in words."""

import math
from collections.abc import Iterator, Sequence
from fractions import Fraction

from game.drawing.palette import GREEN, RED, SOFT_INK
from game.scenes.play.log_drawer import Entry
from game.tensai.rules import events
from game.tensai.rules import odds as outlook
from game.tensai.rules.kinds import Kind
from game.tensai.rules.moves import Keep, Leap, Move, Tip
from game.tensai.rules.position import Die, Position
from game.tensai.rules.rulebook import NEUTRAL, Rulebook
from game.tensai.rules.tipping import Landing
from game.tensai.rules.wording.dice import beat_name, called, percentage, singled_out
from game.tensai.table.fight.sums import bout, defence_sum
from game.ui.widgets.tooltips import Note, NoteLine, note
from game.words import _, listed, ngettext, run_on


def percent(chance: Fraction) -> str:
    return f"{percentage(chance)}%"


def moment(position: Position) -> str:
    return _("Beat {n}", n=beat_name(position.beat)) if position.beat else _("Scatter")


def odds(chance: Fraction) -> str:
    return percent(chance) if chance in (0, 1) else f"{percent(chance)} ({chance})"


def traits(kind: Kind) -> list[str]:
    """What is special about a kind of die."""
    times = math.prod(trait.size_times for trait in kind.traits.values())
    said = [
        (kind.value_times > 1, _("Fights at {n} times its face, but waits no longer.", n=kind.value_times)),
        (kind.shoves, _("When it cannot tip it shoves, moving whole chains of dice.")),
        (kind.neutral, _("An obstacle. It blocks the way, and drifts at the end of every beat.")),
        (kind.faces[-1] < 1, _("Its faces are fractions: very fast, and very fragile.")),
        (any(trait.size for trait in kind.traits.values()), _("So large that it tends to start encircled.")),
        (times > 1, _("It takes longer steps, and needs more room.")),
        (times < 1, _("It takes shorter steps, and slips through gaps.")),
        (kind.coin, _("A coin: it flips over any rim edge.")),
    ]
    return [text for has, text in said if has]


def about(book: Rulebook, position: Position, die: Die, perils: Sequence[outlook.Threat] = ()) -> Note:
    lines = []
    if die.side != NEUTRAL:
        now = die.due == position.beat
        when = _("Due now.") if now else _("Tips next on beat {n}.", n=beat_name(die.due))
        lines += [NoteLine(_("Value {n}.", n=die.value), "strength"), NoteLine(when, "hourglass")]
    for threat in perils[:2]:
        warning = _(
            "Before then {die} could attack it, on beat {n}: up to {odds} to lose it.",
            die=singled_out(book, position, threat.enemy),
            n=beat_name(threat.enemy.due),
            odds=percent(threat.chance),
        )
        lines.append(NoteLine(warning, "ui-warning", RED))
    if die.pressure:
        pressure = _("Pressure {n}: that much easier to hit, until it tips.", n=die.pressure)
        lines.append(NoteLine(pressure, "damage", RED))
    if die.side in position.fallen:
        lines.append(NoteLine(_("Immortal: it attacks, but cannot be attacked."), "always"))
    if outlook.encircled(book, position, die):
        lines.append(
            NoteLine(_("Encircled: if it still cannot tip when due, it is removed."), "ui-warning", RED)
        )
    return note(called(book, die.id), *lines, *traits(die.kind))


def movement(book: Rulebook, landing: Landing) -> list[NoteLine]:
    """What a tip does apart from fighting."""
    die = landing.after
    value = _("Value {value}; tips next on beat {n}", value=die.value, n=beat_name(die.due))
    lines = [NoteLine(value, "hourglass")]
    if pushed := [called(book, other.id) for other, _to in landing.pushes]:
        lines.append(NoteLine(_("Pushes {dice}", dice=listed(pushed[:3])), "steps"))
    return lines


def forecast(
    book: Rulebook,
    position: Position,
    landing: Landing,
    threats: Sequence[outlook.Threat],
    reasons: bool = True,
) -> Note:
    die, lines = landing.after, movement(book, landing)
    blows = outlook.blows(book, position, landing)
    if not blows and outlook.enemy_near(book, position, landing.before):
        lines.append(NoteLine(_("Touches no enemy, so makes no attack"), "sword", SOFT_INK))
    for blow in blows[:3]:
        fields = {"die": called(book, blow.defender.id), "odds": odds(blow.chance)}
        if blow.attack.counter:
            text = _("Counterattacks {die}: {odds} to remove it", **fields)
        else:
            text = _("Attacks {die}: {odds} to remove it", **fields)
        lines.append(NoteLine(text, "sword", GREEN))
    for side in outlook.felled_by(book, position, blows) if reasons else ():
        lines.append(
            NoteLine(
                _("A removal makes {name}'s side fall", name=book.setup.players[side].name), "trophy", GREEN
            )
        )
    for threat in threats[:2]:
        warning = _(
            "Afterwards {die} could attack this die, on beat {n}: up to {odds} to lose it",
            die=called(book, threat.enemy.id),
            n=beat_name(threat.enemy.due),
            odds=percent(threat.chance),
        )
        lines.append(NoteLine(warning, "ui-warning", RED))
    if not threats:
        lines.append(NoteLine(_("No enemy's next tip can remove it while it waits"), "shield", SOFT_INK))
    if len(blows) == 1 and reasons:
        lines.append(NoteLine(_why(book, blows[0]), colour=SOFT_INK))
    title = _("Tip to {face}", face=die.face) if landing.tip else _("Leap, showing {face}", face=die.face)
    return note(title, *lines)


def _why(book: Rulebook, blow: outlook.Blow) -> str:
    """Where a chance comes from. The margin is a gap either way, so a low face can beat a high one."""
    hits, margin, falls = outlook.decisive_rolls(blow)
    faces, values = len(blow.defender.kind.faces), (blow.attack.value, blow.defender.value)
    hitting = _("{hits} of {faces} rolls hit.", hits=hits, faces=faces)
    if book.options.margin == "roll" or not hits:
        return hitting
    fields = {"own": values[0], "other": values[1], "margin": margin, "falls": falls, "faces": faces}
    gap = _(
        "{own} against {other} is a margin of {margin}, so {falls} of {faces} defence rolls fail.", **fields
    )
    low = [_("A gap counts from below too.")] if values[0] < values[1] else []
    return run_on([hitting, gap, *low])


def deed(book: Rulebook, position: Position, move: Move) -> str:
    """A side's move in words, from the position before it is made."""
    die = position.die(move.die) if isinstance(move, Tip | Leap | Keep) else None
    if die is None:
        return _("Resign")
    fields = {"die": die.kind.title, "face": die.face}
    if isinstance(move, Tip):
        return _("Tip the {die} from {face} to {to}", to=move.face, **fields)
    if isinstance(move, Leap):
        return _("Leap over {other}, showing {to}", other=called(book, move.over), to=move.face)
    return _("Keep the {die} that shows {face}", **fields)


def ending(book: Rulebook, names: Sequence[str], position: Position, last: Sequence[events.Event]) -> str:
    """What decided the game, from the events of its last move."""
    ended = next(event for event in last if isinstance(event, events.Ended))
    fell = next((event for event in reversed(last) if isinstance(event, events.Fell)), None)
    if ended.by_limit or fell is None:
        return _verdict(names, ended)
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


def _verdict(names: Sequence[str], ended: events.Ended) -> str:
    who = listed([names[side] for side in ended.winners])
    if not ended.by_limit:
        return _("{who} is the last side standing", who=who)
    return ngettext(
        "{who} has the most dice at the beat limit",
        "{who} share the win at the beat limit",
        len(ended.winners),
        who=who,
    )


def tell(book: Rulebook, names: Sequence[str], happened: Sequence[events.Event]) -> Iterator[Entry]:
    for event in happened:
        match event:
            case events.Led():
                roles = {"lead": names[event.lead], "referee": names[event.referee]}
                yield Entry(_("{lead} takes the lead; {referee} is referee", **roles), "crown")
            case events.LeadPassed():
                yield Entry(_("The lead passes to {name}", name=names[event.lead]), "crown")
            case events.Moved() if event.after.side != NEUTRAL:
                fields = {"die": called(book, event.after.id), "a": event.before.face, "b": event.after.face}
                if event.tip:
                    yield Entry(_("{die} tips from {a} to {b}", **fields), "die")
                else:
                    yield Entry(_("{die} leaps, from {a} to {b}", **fields), "die")
                for pushed, _to in event.pushes:
                    yield Entry(_("It pushes {die}", die=called(book, pushed.id)), "steps")
            case events.Struck():
                told = bout(book, event, None, True)
                yield Entry(_(". ").join((told.title, *(line.text for line in told.lines))), "sword")
            case events.Defended():
                who = _("{die} defends", die=called(book, event.defender.id))
                icon = "shield" if event.held else "skull"
                yield Entry(_(". ").join((who, defence_sum(book, event))), icon)
            case events.Removed(cause="encircled"):
                yield Entry(_("{die} is encircled and removed", die=called(book, event.die.id)), "skull")
            case events.Waited():
                die, due = called(book, event.die.id), beat_name(event.die.due)
                yield Entry(_("{die} cannot tip, and waits for beat {n}", die=die, n=due), "hourglass")
            case events.Fell(resigned=True):
                yield Entry(_("{name} resigns", name=names[event.side]), "flee")
            case events.Fell():
                yield Entry(_("{name} falls", name=names[event.side]), "flee")
            case events.Survived():
                yield Entry(_("{die} is now immortal", die=called(book, event.die.id)), "always")
            case events.Ended():
                yield Entry(_verdict(names, event), "trophy")
