"""The notes that describe a die, or forecast what a tip would do."""

import math
from collections.abc import Sequence
from fractions import Fraction

from game.drawing.palette import GREEN, RED, SOFT_INK
from game.tensai.rules import beats
from game.tensai.rules.analysis import odds
from game.tensai.rules.analysis.combinations import Combination
from game.tensai.rules.analysis.forecast import Encircled, Forecast
from game.tensai.rules.encirclement import ways_out
from game.tensai.rules.events import Removed
from game.tensai.rules.kinds import Kind
from game.tensai.rules.position import Die, Position
from game.tensai.rules.rulebook import NEUTRAL, Rulebook
from game.tensai.rules.tipping import Landing
from game.tensai.rules.wording import refusals
from game.tensai.rules.wording.dice import beat_name, die_name, distinct_die_name, percentage
from game.ui.widgets.tooltips import Note, NoteLine, note
from game.words import _, join_sentences, listed


def percent(chance: Fraction) -> str:
    return f"{percentage(chance)}%"


def _exact_odds(chance: Fraction) -> str:
    return percent(chance) if chance in (0, 1) else f"{percent(chance)} ({chance})"


def traits(kind: Kind) -> list[str]:
    """Return a sentence for each thing that is special about a kind of die."""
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


def die_note(
    book: Rulebook,
    position: Position,
    die: Die,
    perils: Sequence[odds.Threat] = (),
    best: Forecast | None = None,
) -> Note:
    lines = []
    if die.side != NEUTRAL:
        now = die.due == position.beat
        when = _("Due now.") if now else _("Tips next on beat {n}.", n=beat_name(die.due))
        blocks = []
        if now and not beats.can_move(book, position, die):
            when, blocks = _("Due now, but it cannot tip."), refusals.what_blocks(book, position, die)
        lines += [NoteLine(_("Value {n}.", n=die.value), "strength"), NoteLine(when, "hourglass")]
        lines += [NoteLine(block, "ui-close", SOFT_INK) for block in blocks]
    if best:
        begins = _("It begins the best combination: {odds} to remove a die.", odds=percent(best.chance))
        lines.append(NoteLine(begins, "star", GREEN))
    for threat in perils[:2]:
        warning = _(
            "Before then {die} could attack it, on beat {n}: up to {odds} to lose it.",
            die=distinct_die_name(book, position, threat.enemy),
            n=beat_name(threat.enemy.due),
            odds=percent(threat.chance),
        )
        lines.append(NoteLine(warning, "ui-warning", RED))
    if die.pressure:
        pressure = _("Pressure {n}: that much easier to hit, until it tips.", n=die.pressure)
        lines.append(NoteLine(pressure, "damage", RED))
    if die.side in position.fallen:
        lines.append(NoteLine(_("Immortal: it attacks, but cannot be attacked."), "always"))
    out = ways_out(book, position.dice, die, position.fallen)
    if out == []:
        lines.append(
            NoteLine(_("Encircled: if it still cannot tip when due, it is removed."), "ui-warning", RED)
        )
    elif out and len(out) == 1:
        warning = _("One way out, to {face}. If that is closed, it is encircled.", face=out[0].after.face)
        lines.append(NoteLine(warning, "ui-warning", RED))
    return note(die_name(book, die.id), *lines, *traits(die.kind))


def removal_note(book: Rulebook, removed: Removed) -> Note:
    how = (
        _("It was encircled here.") if removed.cause == "encircled" else _("It was removed here in a fight.")
    )
    return note(die_name(book, removed.die.id), NoteLine(how, "skull"))


def movement(book: Rulebook, landing: Landing) -> list[NoteLine]:
    """Return the lines that say what a tip does apart from fighting."""
    die = landing.after
    value = _("Value {value}; tips next on beat {n}", value=die.value, n=beat_name(die.due))
    lines = [NoteLine(value, "hourglass")]
    if pushed := [die_name(book, other.id) for other, _to in landing.pushes]:
        lines.append(NoteLine(_("Pushes {dice}", dice=listed(pushed[:3])), "steps"))
    return lines


def tip_note(
    book: Rulebook, position: Position, landing: Landing, foreseen: Forecast, reasons: bool = True
) -> Note:
    die, lines, begun = landing.after, movement(book, landing), foreseen.combination
    # The fight with a die that is encircled anyway decides nothing.
    doomed = {it.die.id for it in foreseen.encircled if it.chance == 1}
    blows = [blow for blow in foreseen.blows if blow.defender.id not in doomed]
    if not foreseen.blows and odds.enemy_near(book, position, landing.before):
        lines.append(NoteLine(_("Touches no enemy, so makes no attack"), "sword", SOFT_INK))
    for blow in blows[:3]:
        fields = {"die": distinct_die_name(book, position, blow.defender), "odds": _exact_odds(blow.chance)}
        if blow.attack.counter:
            text = _("Counterattacks {die}: {odds} to remove it", **fields)
        else:
            text = _("Attacks {die}: {odds} to remove it", **fields)
        lines.append(NoteLine(text, "sword", GREEN))
    lines += (_encirclement(book, position, die.side, it) for it in foreseen.encircled)
    each = [it.chance for it in blows] + [it.chance for it in foreseen.encircled]
    if foreseen.alone > max(each, default=0):
        either = _("{odds} to remove at least one", odds=percent(foreseen.alone))
        lines.append(NoteLine(either, "sword", GREEN))
    if begun:
        lines.append(NoteLine(_combination_explained(book, position, begun, foreseen.chance), "star", GREEN))
    for side in odds.felled_by(book, position, foreseen.blows) if reasons else ():
        lines.append(
            NoteLine(
                _("A removal makes {name}'s side fall", name=book.setup.players[side].name), "trophy", GREEN
            )
        )
    lines.append(_risk(book, position, foreseen))
    if len(blows) == 1 and reasons and not begun:
        lines.append(NoteLine(_odds_explained(book, blows[0]), colour=SOFT_INK))
    title = _("Tip to {face}", face=die.face) if landing.tip else _("Leap, showing {face}", face=die.face)
    return note(title, *lines)


def _encirclement(book: Rulebook, position: Position, side: int, trapped: Encircled) -> NoteLine:
    name, chance = distinct_die_name(book, position, trapped.die), percent(trapped.chance)
    if trapped.die.side == side:
        text = _("Leaves {die} encircled: you lose it at once", die=name)
        unsure = _(
            "May leave {die} encircled, depending on the fight: {odds} to lose it", die=name, odds=chance
        )
        return NoteLine(text if trapped.chance == 1 else unsure, "ui-warning", RED)
    text = _("Encircles {die}: it is removed at once", die=name)
    unsure = _("May encircle {die}, depending on the fight: {odds} to remove it", die=name, odds=chance)
    return NoteLine(text if trapped.chance == 1 else unsure, "star", GREEN)


def _risk(book: Rulebook, position: Position, foreseen: Forecast) -> NoteLine:
    names = [distinct_die_name(book, position, it.enemy) for it in foreseen.threats[:3]]
    if not names:
        return NoteLine(_("No enemy's next tip can remove it while it waits"), "shield", SOFT_INK)
    if len(names) == 1:
        warning = _(
            "Afterwards {die} could attack this die, on beat {n}: up to {odds} to lose it",
            die=names[0],
            n=beat_name(foreseen.threats[0].enemy.due),
            odds=percent(foreseen.risk),
        )
    else:
        warning = _(
            "Afterwards {dice} could attack this die: about {odds} in all to lose it",
            dice=listed(names),
            odds=percent(foreseen.risk),
        )
    return NoteLine(warning, "ui-warning", RED)


def _combination_explained(book: Rulebook, position: Position, begun: Combination, chance: Fraction) -> str:
    way = begun.follow_up
    fields = {
        "friend": distinct_die_name(book, position, way.before),
        "face": way.after.face,
        "die": distinct_die_name(book, position, begun.target),
        "odds": percent(chance),
    }
    if begun.encircles:
        return _("Then {friend} tips to {face} and encircles {die} before any enemy moves: {odds}", **fields)
    if chance > begun.chance:
        return _("Then {friend} tips to {face} and attacks {die}: {odds} in all to remove a die", **fields)
    return _("Then {friend} tips to {face} before any enemy moves: {odds} in all to remove {die}", **fields)


def _odds_explained(book: Rulebook, blow: odds.Blow) -> str:
    """Say where a chance comes from. The margin is a gap either way, so a low face can beat a high one."""
    hits, hitting = odds.decisive_rolls(blow)[0], hits_explained(blow)
    if book.options.margin == "roll" or not hits:
        return hitting
    low = [_("A gap counts from below too.")] if blow.attack.value < blow.defender.value else []
    return join_sentences([hitting, margin_explained(blow), *low])


def hits_explained(blow: odds.Blow) -> str:
    hits, faces = odds.decisive_rolls(blow)[0], len(blow.defender.kind.faces)
    if hits in (0, faces):
        return _("Every roll hits.") if hits else _("No roll hits.")
    return _("{hits} of {faces} rolls hit.", hits=hits, faces=faces)


def margin_explained(blow: odds.Blow) -> str:
    """Say what the margin is, and which roll it leaves the defence to make."""
    _hits, margin, falls = odds.decisive_rolls(blow)
    faces, value = len(blow.defender.kind.faces), blow.defender.value
    sums = {"other": value, "margin": margin}
    gap = _("{own} against {other} is a margin of {margin}.", own=blow.attack.value, **sums)
    if falls == faces:
        defence = _("The defence needs {other} − {margin} or less, which no roll can be.", **sums)
    elif falls:
        defence = _(
            "The defence needs {other} − {margin} = {most} or less: {falls} of {faces} rolls fail.",
            most=value - margin,
            falls=falls,
            faces=faces,
            **sums,
        )
    else:
        defence = _(
            "The defence needs {other} − {margin} = {most} or less: every roll holds.",
            most=value - margin,
            **sums,
        )
    return join_sentences([gap, defence])
