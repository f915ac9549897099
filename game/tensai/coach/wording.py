"""Puts the cause of a mistake into words, and names the habit behind it."""

from collections.abc import Sequence
from fractions import Fraction

from game.bots.coach import Finding
from game.bots.continuations import tenths
from game.tensai.coach.causes import Cause
from game.tensai.coach.continuations import Strike
from game.tensai.rules import beats, odds
from game.tensai.rules.position import Die, Position
from game.tensai.rules.rulebook import Rulebook
from game.tensai.rules.tipping import Landing
from game.tensai.rules.wording.dice import beat_name, die_name, distinct_die_name, percentage
from game.words import _, join_sentences

RESIGNED = "resigned"
# Each idea, with the links between a tip and a die's fate that are instances of it.
IDEAS = {
    "exposed-die": ("exposed", "weak-face"),
    "long-wait": ("caught-waiting", "too-slow", "no-jab"),
    "encircled": ("shut-in", "shuts-itself-in", "shuts-friend-in"),
    "blocked-friend": ("hems-friend-in", "blocks-blow"),
    "unguarded-friend": ("unshielded", "unpushed"),
    "bad-push": ("pushes-at-friend", "pushes-away"),
    "wrong-order": ("friend-first", "strike-first"),
    "missed-attack": ("no-attack", "weak-attack", "not-lined-up"),
    "missed-combination": ("no-pressure", "no-later-pressure", "no-push", "way-out"),
}
_ABOUT_PRESSURE = "no-jab", "no-pressure", "no-later-pressure"


def idea_of(cause: Cause) -> str:
    return next(idea for idea, links in IDEAS.items() if cause.link in links)


def link(
    book: Rulebook, view: Position, tipped: Die, first: Die, cause: Cause, again: bool, better: str
) -> str:
    """Say how a tip leads to a die's fate.

    `first` is the die of the better tip, which is called `better`. With `again`, the same idea has just been
    told of another die.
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
        "when": _when(cause, dice[strike.victim]),
        "better": better,
        "percent": percentage(strike.chance),
        "other": percentage(Fraction(cause.figure)),
        "pressure": cause.figure,
    }
    pressed = _(
        "After {better}, {enemy} is under pressure {pressure}, so {friend} can strike it {when}.", **said
    )
    unguarded = _("{tip} leaves {enemy} free to strike {friend} {when}.", **said)
    texts = {
        "exposed": _("{tip} stands where {enemy} can attack it {when}.", **said),
        "weak-face": _("{tip} is open to {enemy} at {percent}%; after {better}, at {other}%.", **said),
        "caught-waiting": _("While it waits, {enemy} can attack it {when}.", **said),
        "too-slow": _("After {better}, the {die} can strike {enemy} {when}.", **said),
        "no-jab": pressed,
        "shut-in": _("{tip} stands where {enemy} can leave it encircled on beat {beat}.", **said),
        "shuts-itself-in": _("{tip} gets itself encircled on beat {beat}.", **said),
        "shuts-friend-in": _("{tip} leaves {friend} encircled.", **said),
        "hems-friend-in": _("{tip} hems in {friend}, so {enemy} can take that die {when}.", **said),
        "blocks-blow": _("{tip} is in the way of {friend}, which could have struck {enemy} {when}.", **said),
        "unshielded": unguarded,
        "unpushed": unguarded,
        "pushes-at-friend": _("{tip} pushes {enemy} to where it can strike {friend} {when}.", **said),
        "pushes-away": _(
            "{tip} pushes {enemy} away from {friend}, which could have struck it {when}.", **said
        ),
        "friend-first": _(
            "The {die} tips before {friend}, and then {enemy} can strike that die {when}.", **said
        ),
        "strike-first": _("If {first} tips before the {die}, {friend} can strike {enemy} {when}.", **said),
        "no-attack": _("{tip} passes up an attack on {enemy} at {percent}%.", **said),
        "weak-attack": _("{tip} attacks {enemy} at {other}%, where {better} has {percent}%.", **said),
        "not-lined-up": _(
            "{tip} is not lined up on {enemy}, which it could otherwise strike {when}.", **said
        ),
        "no-pressure": pressed,
        "no-later-pressure": _(
            "After {better}, the {die} can use its next tip to press {enemy}, for {friend} to strike {when}.",
            **said,
        ),
        "no-push": _("After {better}, {enemy} is pushed to where {friend} can strike it {when}.", **said),
        "way-out": _("{tip} leaves {enemy} a way out; {better} gets it encircled on beat {beat}.", **said),
    }
    wait = _("Showing {face}, the {die} cannot move until beat {due}.", **said)
    waits = idea_of(cause) == "long-wait" and not again
    return join_sentences([wait, texts[cause.link]]) if waits else texts[cause.link]


def _when(cause: Cause, victim: Die) -> str:
    """Say when a strike comes. Its odds are quoted only if it usually comes just so."""

    def at(strike: Strike, odds: bool) -> str:
        beat = beat_name(strike.beat)
        if strike.encircles:
            return _("on beat {beat} by encircling it", beat=beat)
        if not (odds and strike.chance):
            return _("on beat {beat}", beat=beat)
        when = _("on beat {beat} at {percent}%", beat=beat, percent=percentage(strike.chance))
        if strike is first and strike.pressure > victim.pressure and cause.link not in _ABOUT_PRESSURE:
            return _("{when} (with pressure {n} from earlier blows)", when=when, n=strike.pressure)
        return when

    first = cause.strike if cause.strike.encircles else cause.opening or cause.strike
    last = at(cause.strike, cause.usual)
    return (
        last
        if first is cause.strike
        else _("{first}, and again {second}", first=at(first, True), second=last)
    )


def fate(seat: int, die: Die, until: int, lost: tuple[float, float], tipped: Die, better: str) -> str:
    """Say how often the die that `link` has just named is lost after each tip."""
    if die.id == tipped.id:
        what = _("The {die} is lost by beat {beat}", die=die.kind.title, beat=until)
    elif die.side == seat:
        what = _("That friend is lost by beat {beat}", beat=until)
    else:
        what = _("That enemy is removed by beat {beat}", beat=until)
    return how_often(what, lost, better)


def how_often(what: str, lost: tuple[float, float], better: str) -> str:
    said = {"what": what, "n": tenths(lost[0]), "other": tenths(lost[1]), "better": better}
    return _("{what} in {n} of 10 continuations, against {other} of 10 after {better}.", **said)


def drawback(book: Rulebook, view: Position, die: Die) -> str:
    """Grant what the worse tip does better, which is often why it was tempting."""
    if die.side == view.seat:
        return _("In return, the better tip loses {die} more often.", die=name(book, view, die))
    return _("In return, the better tip removes {die} less often.", die=name(book, view, die))


def contrast(book: Rulebook, view: Position, made: Landing | None, best: Landing, cause: Cause | None) -> str:
    """Name the better tip, and say what it does about the weightiest cause."""
    said = {"die": name(book, view, best.before), "face": best.after.face}
    if not (made and cause):
        return _("The better tip turns {die} to {face}.", **said)
    return _(
        "The better tip turns {die} to {face}, {why}.", why=_remedy(book, view, made, best, cause), **said
    )


def _remedy(book: Rulebook, view: Position, made: Landing, best: Landing, cause: Cause) -> str:
    link, strike = cause.link, cause.opening or cause.strike
    sooner = _(
        "so it moves again on beat {due} instead of {late}",
        due=beat_name(best.after.due),
        late=beat_name(made.after.due),
    )
    if link == "exposed":
        blow = max(odds.blows(book, view, best), key=lambda it: it.chance, default=None)
        if cause.out_of_reach:
            return _("out of that enemy's reach")
        if blow and blow.defender.id == strike.by and blow.chance:
            return _("and attacks that enemy first, at {percent}%", percent=percentage(blow.chance))
        if best.after.due < cause.strike.beat <= made.after.due:
            return sooner
        return _("where that enemy removes it less often")
    remedies = {
        ("caught-waiting", "too-slow", "no-jab"): sooner,
        ("weak-face",): _("where that blow has worse odds"),
        ("shut-in", "shuts-itself-in"): _("where it is harder to encircle"),
        ("shuts-friend-in", "hems-friend-in", "blocks-blow"): _("out of that friend's way"),
        ("unshielded",): _("where it spoils that enemy's attack"),
        ("unpushed", "no-push"): _("and pushes that enemy as it lands"),
        ("pushes-at-friend", "pushes-away"): _("without that push"),
        IDEAS["wrong-order"]: _("before the other die moves"),
        ("no-attack", "weak-attack"): _("and attacks at {percent}%", percent=percentage(cause.strike.chance)),
        ("not-lined-up", "no-later-pressure"): _("where it is lined up on that enemy"),
        ("no-pressure",): _("and weakens that enemy for the next blow"),
        ("way-out",): _("where it helps to shut that enemy in"),
    }
    return next(text for links, text in remedies.items() if link in links)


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
    return _("One mistake came up more than once: {title}. {advice}", title=title.lower(), advice=advice)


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
