"""Goals, themes and lines of play in words."""

from fractions import Fraction
from typing import NamedTuple

from game.tensai.puzzles.solving.position_and_goal import ReadyPuzzle
from game.tensai.puzzles.solving.search import Turn, Variation
from game.tensai.puzzles.solving.themes import is_shove
from game.tensai.rules.analysis import odds
from game.tensai.rules.schema import Aim, Puzzle, Theme
from game.tensai.rules.wording.dice import beat_name, die_name
from game.tensai.table.die_notes import hits_explained, margin_explained, percent
from game.tensai.table.markings.arrows import arrows_of
from game.words import _, join_sentences, listed, ngettext

AIM_ICONS: dict[Aim, str] = {"remove": "sword", "fall": "flee", "encircle": "lock", "survive": "shield"}


class ThemeWords(NamedTuple):
    name: str
    idea: str


def themes(at_once: bool = True) -> dict[Theme, ThemeWords]:
    """A pack's puzzle may have the rule by which an encircled die is not lost `at_once`."""
    return {
        "margin": ThemeWords(
            _("Margin"),
            _("A high value hits more often. But a hit removes by the gap between the values, up or down."),
        ),
        "counterattack": ThemeWords(
            _("Counterattack"), _("A die also attacks each enemy that it was touching and has just left.")
        ),
        "pressure": ThemeWords(
            _("Pressure"),
            _("Each attack leaves its value on the defender, which is easier to hit until it tips."),
        ),
        "pushing": ThemeWords(
            _("Pushing"),
            _("A tip onto an enemy pushes it, which changes what it can reach and what reaches it."),
        ),
        "timing": ThemeWords(
            _("Timing"), _("A die rests for as many beats as its new face. Count who will tip first.")
        ),
        "lead": ThemeWords(
            _("The lead"),
            _("On a shared beat the side with the crown tips first. Then the crown passes to the other."),
        ),
        "encirclement": ThemeWords(
            _("Encirclement"),
            _("A die that touches an enemy and cannot tip is lost at once. Even its friends can block it.")
            if at_once
            else _(
                "A die that touches an enemy and cannot tip is lost when due. Even its friends can block it."
            ),
        ),
        "doubled": ThemeWords(
            _("Doubled dice"), _("The value in a fight is twice the face. The wait is still only the face.")
        ),
        "brass": ThemeWords(_("Brass dice"), _("When it cannot tip it shoves, moving whole chains of dice.")),
        "blank": ThemeWords(
            _("Blank dice"), _("An obstacle. It blocks the way, and drifts at the end of every beat.")
        ),
        "fraction": ThemeWords(
            _("Fraction dice"),
            _("It rests for less than a beat, so it can tip several times before others do."),
        ),
        "plush": ThemeWords(_("Plush dice"), _("It takes huge steps, and one small die can block its way.")),
        "small": ThemeWords(_("Small dice"), _("It takes shorter steps, and slips through gaps.")),
        "large": ThemeWords(_("Large dice"), _("It takes longer steps, and needs more room.")),
    }


def short_goal(puzzle: Puzzle) -> str:
    if puzzle.goal == "survive":
        return _("Survive beat {n}", n=puzzle.until)
    goals = {"remove": _("Remove in {n}", n=puzzle.tips), "fall": _("Win in {n}", n=puzzle.tips)}
    return goals.get(puzzle.goal) or _("Encircle in {n}", n=puzzle.tips)


def goal(task: ReadyPuzzle) -> str:
    puzzle, book = task.puzzle, task.engine.book
    die = die_name(book, puzzle.die) if puzzle.die else ""
    if puzzle.goal == "survive":
        return _("Keep {die} on the table to the end of beat {n}.", die=die, n=puzzle.until)
    tips = ngettext("one tip", "{n} tips", puzzle.tips or 1)
    if puzzle.goal == "remove":
        return _("Find the best chance to remove {die} in {tips}.", die=die, tips=tips)
    if puzzle.goal == "encircle":
        return _("In {tips}, leave {die} touching you, with no way to tip.", die=die, tips=tips)
    spare = odds.losses_to_spare(book, task.start, 1 - task.side)
    losses = ngettext("Removing any one die does it.", "It takes {n} removals.", spare + 1)
    name = book.setup.players[1 - task.side].name
    return join_sentences(
        [_("Find the best chance to make {name} fall in {tips}.", name=name, tips=tips), losses]
    )


def tip(turn: Turn, die: str = "") -> str:
    before, after = turn.way.before, turn.way.after
    return _("{die} from {face} to {to}", die=die or before.kind.title, face=before.face, to=after.face)


def heading(task: ReadyPuzzle, turn: Turn) -> str:
    deed = tip(turn, die_name(task.engine.book, turn.way.before.id))
    return _("Beat {n} · {tip}", n=beat_name(turn.before.beat), tip=deed)


def effects(task: ReadyPuzzle, turn: Turn, sums: bool) -> str:
    """Say what a tip does and, with `sums`, where the odds of its likeliest attack come from."""
    book, way, said = task.engine.book, turn.way, []
    if way.pushes:
        pushed = listed([die_name(book, die.id) for die, _to in way.pushes[:2]])
        shoves = is_shove(book, *turn)
        said.append(_("Shoves {dice}.", dice=pushed) if shoves else _("Pushes {dice}.", dice=pushed))
    blows = sorted(odds.blows(book, *turn), key=lambda it: (it.defender.id == task.puzzle.die, it.chance))
    for blow in blows[-3:]:
        fields = {"die": die_name(book, blow.defender.id), "odds": percent(blow.chance)}
        if blow.attack.counter:
            said.append(_("Counterattacks {die}: {odds}.", **fields))
        else:
            said.append(_("Attacks {die}: {odds}.", **fields))
    if not blows:
        said.append(_("No attack. It tips next on beat {n}.", n=beat_name(way.after.due)))
    elif sums:
        blow = blows[-1]
        if pressure := blow.defender.pressure:
            said.append(_("The pressure is {n}.", n=pressure))
        said.append(hits_explained(blow))
        if book.options.margin != "roll":  # There each roll has a margin of its own.
            said.append(margin_explained(blow))
    return join_sentences(said)


def losses(task: ReadyPuzzle, line: Variation, turn: Turn) -> str:
    """Say which dice leave the table between this tip of a line and the next."""
    said = []
    for it in line.removed[line.turns.index(turn)]:
        die = die_name(task.engine.book, it.die.id)
        if it.cause == "fight":
            said.append(_("That removes {die}.", die=die))
        elif it.cause == "encircled":
            said.append(_("That leaves {die} with no way to tip, so it is removed.", die=die))
    return join_sentences(said)


def ending(task: ReadyPuzzle, line: Variation, chance: Fraction) -> str:
    """Say how a line of play ends."""
    marked, book = task.marked(line.end), task.engine.book
    die = die_name(book, task.puzzle.die) if task.puzzle.die else ""
    if task.puzzle.goal == "survive":
        if not chance:
            return _("No roll of the dice saves {die}.", die=die)
        return _("Over all rolls, {die} lasts {odds} of the time.", die=die, odds=percent(chance))
    if line.met and marked and odds.encircled(book, line.end, marked):
        if book.at_once:
            return _("That leaves {die} with no way to tip, so it is removed.", die=die)
        return _("That leaves {die} with no way to tip.", die=die)
    if task.puzzle.goal == "encircle" and marked and not line.met:
        if ways := odds.next_ways(book, line.end.dice, marked, line.end.fallen):
            faces = listed([str(face) for face in sorted({way.after.face for way in ways})])
            return _("That leaves {die} free to tip to {faces}.", die=die, faces=faces)
        return _("None of your dice would be touching {die}.", die=die)
    if not chance:
        return _("No roll of the dice reaches the goal in time.")
    return _("Over all rolls, that reaches the goal {odds} of the time.", odds=percent(chance))


def obstacles(task: ReadyPuzzle, line: Variation) -> list[str]:
    """Say what blocks each tip of the marked die, if the line of play leaves it encircled."""
    marked, book = task.marked(line.end), task.engine.book
    if not marked or not odds.encircled(book, line.end, marked):
        return []
    return [
        _("To {face}: {reason}", face=arrow.wished.face, reason=arrow.blocked)
        for arrow in arrows_of(book, line.end, marked)
        if arrow.wished
    ]
