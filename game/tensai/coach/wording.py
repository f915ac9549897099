"""Puts the cause of a mistake into words, and names the habit behind it."""

from collections.abc import Sequence
from fractions import Fraction

from game.bots.coach import Finding
from game.bots.continuations import tenths
from game.tensai.coach.causes import Cause
from game.tensai.coach.continuations import Strike
from game.tensai.rules import beats
from game.tensai.rules.position import Die, Position
from game.tensai.rules.rulebook import Rulebook
from game.tensai.rules.tipping import Landing
from game.tensai.rules.wording.dice import beat_name, die_name, distinct_die_name, percentage
from game.words import _, join_sentences

RESIGNED = "resigned"
# Each idea, with the links between a tip and a die's fate that are instances of it.
IDEAS = {
    "exposed-die": ("exposed", "weak-face", "no-retreat"),
    "long-wait": ("caught-waiting", "too-slow", "no-jab"),
    "encircled": ("shut-in", "shuts-itself-in", "shuts-friend-in"),
    "blocked-friend": ("hems-friend-in", "blocks-blow"),
    "unguarded-friend": ("unshielded", "unpushed", "enemy-left"),
    "bad-push": ("pushes-at-friend", "pushes-away"),
    "wrong-order": ("friend-first", "strike-first"),
    "missed-attack": ("no-attack", "weak-attack", "not-lined-up"),
    "missed-combination": ("no-pressure", "no-later-pressure", "no-push", "way-out"),
}


def idea_of(cause: Cause) -> str:
    return next(idea for idea, links in IDEAS.items() if cause.link in links)


def link(book: Rulebook, view: Position, tipped: Die, first: Die, cause: Cause, again: bool) -> str:
    """Say how a tip leads to a die's fate.

    `first` is the die of the better tip. With `again`, the same idea has just been told of another die.
    """
    dice, strike = {die.id: die for die in view.dice}, cause.strike
    friend, enemy = sorted((dice[strike.victim], dice[strike.by]), key=lambda die: die.side != view.seat)
    said = {
        "tip": _("Tipped to {face}, the {die}", die=tipped.kind.title, face=tipped.face),
        "die": tipped.kind.title,
        "face": tipped.face,
        "due": beat_name(tipped.due),
        "friend": _("the {die}", die=tipped.kind.title)
        if friend.id == tipped.id
        else name(book, view, friend),
        "enemy": name(book, view, enemy),
        "first": name(book, view, first),
        "beat": beat_name(strike.beat),
        "when": _when(cause),
        "percent": percentage(strike.chance),
        "other": percentage(Fraction(cause.figure)),
        "pressure": cause.figure,
    }
    pressed = _(
        "The better tip leaves pressure {pressure} on {enemy}, so {friend} can strike it {when}.", **said
    )
    texts = {
        "exposed": _("{tip} stands where {enemy} can attack it {when}.", **said),
        "weak-face": _("{tip} is open to {enemy} at {percent}%; after the better tip, at {other}%.", **said),
        "no-retreat": _("{tip} must tip again on beat {due}, to where {enemy} can strike it {when}.", **said),
        "caught-waiting": _("While it waits, {enemy} can attack it {when}.", **said),
        "too-slow": _("After the better tip it can strike {enemy} {when}.", **said),
        "no-jab": pressed,
        "shut-in": _("{tip} stands where {enemy} can leave it encircled on beat {beat}.", **said),
        "shuts-itself-in": _("{tip} gets itself encircled on beat {beat}.", **said),
        "shuts-friend-in": _("{tip} leaves {friend} encircled.", **said),
        "hems-friend-in": _("{tip} takes a way out from {friend}, so {enemy} can catch it {when}.", **said),
        "blocks-blow": _("{tip} is in the way of {friend}, which could have struck {enemy} {when}.", **said),
        "unshielded": _("The better tip blocks that enemy's way."),
        "unpushed": _("The better tip pushes that enemy aside."),
        "enemy-left": _("After the better tip, that enemy is more often removed first."),
        "pushes-at-friend": _("{tip} pushes {enemy} to where it can strike {friend} {when}.", **said),
        "pushes-away": _(
            "{tip} pushes {enemy} away from {friend}, which could have struck it {when}.", **said
        ),
        "friend-first": _(
            "The {die} tips before {friend}, and then {enemy} can strike that die {when}.", **said
        ),
        "strike-first": _("If {first} tips before the {die}, {friend} can strike {enemy} {when}.", **said),
        "no-attack": _("{tip} passes up an attack on {enemy} at {percent}%.", **said),
        "weak-attack": _("{tip} attacks {enemy} at {other}%, where the better tip has {percent}%.", **said),
        "not-lined-up": _(
            "{tip} is not lined up on {enemy}, which it could otherwise strike {when}.", **said
        ),
        "no-pressure": pressed,
        "no-later-pressure": _(
            "After the better tip the {die} can press {enemy}, for {friend} to strike {when}.", **said
        ),
        "no-push": _("The better tip pushes {enemy} to where {friend} can strike it {when}.", **said),
        "way-out": _(
            "{tip} leaves {enemy} a way out; the better tip gets it encircled on beat {beat}.", **said
        ),
    }
    openings = {
        "long-wait": _("Showing {face}, the {die} cannot move until beat {due}.", **said),
        "unguarded-friend": _("{tip} leaves {enemy} free to strike {friend} {when}.", **said),
    }
    opening = None if again and idea_of(cause) == "long-wait" else openings.get(idea_of(cause))
    joined = cause.joined and _("Other dice can join in.")
    return join_sentences(it for it in (opening, texts[cause.link], joined) if it)


def _when(cause: Cause) -> str:
    """Say when a strike comes. Its odds are quoted only if it usually comes just so."""

    def at(strike: Strike, odds: bool) -> str:
        beat = beat_name(strike.beat)
        if strike.encircles:
            return _("on beat {beat} by encircling it", beat=beat)
        if odds and strike.chance:
            return _("on beat {beat} at {percent}%", beat=beat, percent=percentage(strike.chance))
        return _("on beat {beat}", beat=beat)

    last = at(cause.strike, cause.usual)
    return (
        _("{first}, and again {second}", first=at(cause.opening, True), second=last)
        if cause.opening
        else last
    )


def fate(seat: int, die: Die, until: int, lost: tuple[float, float], tipped: Die) -> str:
    """Say how often the die that `link` has just named is lost after each tip."""
    if die.id == tipped.id:
        what = _("The {die} is lost by beat {beat}", die=die.kind.title, beat=until)
    elif die.side == seat:
        what = _("That friend is lost by beat {beat}", beat=until)
    else:
        what = _("That enemy is removed by beat {beat}", beat=until)
    said = {"what": what, "n": tenths(lost[0]), "better": tenths(lost[1])}
    return _("{what} in {n} of 10 continuations; after the better tip, in {better}.", **said)


def drawback(book: Rulebook, view: Position, die: Die) -> str:
    """Grant what the worse tip does better, which is often why it was tempting."""
    if die.side == view.seat:
        return _("In return, the better tip loses {die} more often.", die=name(book, view, die))
    return _("In return, the better tip removes {die} less often.", die=name(book, view, die))


def contrast(book: Rulebook, view: Position, best: Landing) -> str:
    said = {"die": name(book, view, best.before), "face": best.after.face, "due": beat_name(best.after.due)}
    return _("The better tip turns {die} to {face}, so it is due again on beat {due}.", **said)


def resignation(book: Rulebook, view: Position, until: int, standing: float, chance: float) -> str:
    counts = beats.standing(book, view)
    return _(
        "Resigned with {own} dice against {other}, and about {percent}% to win. Played on, the side still "
        "stands on beat {beat} in {n} of 10 continuations.",
        own=counts.pop(view.seat),
        other=max(counts.values()),
        percent=percentage(Fraction(chance)),
        beat=until,
        n=tenths(standing),
    )


def name(book: Rulebook, view: Position, die: Die) -> str:
    """Name a die, and say where it is if its side has another of the same kind with the same face."""
    twins = [it for it in view.of(die.side) if (it.kind.title, it.face) == (die.kind.title, die.face)]
    if len(twins) < 2:
        return distinct_die_name(book, view, die)
    others = [it for it in twins if it.id != die.id]
    leads = {
        _("leftmost"): min(it.x - die.x for it in others),
        _("rightmost"): min(die.x - it.x for it in others),
        _("topmost"): min(die.y - it.y for it in others),
        _("bottommost"): min(it.y - die.y for it in others),
        _("middle one"): 0,
    }
    where = max(leads, key=leads.__getitem__)
    return _("{die} (the {where} showing {face})", die=die_name(book, die.id), face=die.face, where=where)


def lesson(idea: str, findings: Sequence[Finding]) -> str:
    title, advice = habit(idea)
    return _(
        "One mistake came up {n} times: {title}. {advice}",
        n=len(findings),
        title=title.lower(),
        advice=advice,
    )


def habit(idea: str) -> tuple[str, str]:
    return {
        "exposed-die": (
            _("Tipping into danger"),
            _("Before you tip, see which enemies move first and where they can reach."),
        ),
        "long-wait": (
            _("Showing a high face near the enemy"),
            _("A die waits as many beats as it shows, so near an enemy a low face often gets in first."),
        ),
        "encircled": (
            _("Getting encircled"),
            _("Leave each die that touches an enemy at least two ways to tip."),
        ),
        "blocked-friend": (
            _("Blocking a friend"),
            _("Before a die lands beside a friend, see where that friend needs to tip next."),
        ),
        "unguarded-friend": (
            _("Leaving a friend unguarded"),
            _("When an enemy threatens a waiting friend, look for a tip that blocks, pushes or removes it."),
        ),
        "bad-push": (
            _("Pushing an enemy the wrong way"),
            _("Before you push, see whom the enemy can then reach, and who can still reach it."),
        ),
        "wrong-order": (
            _("Tipping dice in the wrong order"),
            _("When several dice are due, see first which of them can open the way for another."),
        ),
        "missed-attack": (
            _("Missing the best attack"),
            _("Compare the odds of every tip, and see what the die could strike with the tip after it."),
        ),
        "missed-combination": (
            _("Missing a combination"),
            _("A weak blow, a push or a closed way out can let a friend finish the enemy."),
        ),
        RESIGNED: (
            _("Resigning too soon"),
            _("One fight can turn a battle, so play on while your side stands."),
        ),
    }[idea]
