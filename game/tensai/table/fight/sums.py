"""A fight's sums, written out."""

from game.drawing.palette import INK, RED, SOFT_INK
from game.tensai.rules import events, fighting
from game.tensai.rules.rulebook import Rulebook
from game.tensai.rules.wording.dice import die_name
from game.ui.widgets.tooltips import Note, NoteLine, note
from game.words import _

_LONGEST_NAME = 8  # Latin letters; other signs take the room of two


def fight_note(
    book: Rulebook, attack: events.Struck | None, defence: events.Defended | None, rolled: bool
) -> Note:
    """Return a fight's sums, as far as its dice have landed. `rolled` says whether the attack roll has."""
    if attack is None:
        lead = _("Each side rolls one die. The highest takes the crown, and tips first.")
        return note(_("The roll for the lead"), NoteLine(lead, "crown"))
    value, defender, target = attack.attack.value, attack.defender, attack.target
    names = {"a": die_name(book, attack.attack.attacker), "b": die_name(book, defender.id)}
    title = _("{a} counterattacks {b}", **names) if attack.attack.counter else _("{a} attacks {b}", **names)
    aim = _(
        "Target {target}: {name}'s value {value} + pressure {pressure}",
        name=_owner(book, attack.attack.attacker, _("Attacker")),
        value=value,
        pressure=defender.pressure,
        target=target,
    )
    lines = [NoteLine(aim)]
    if rolled and attack.hit:
        hit = _("Attack roll {n} is within the target: a hit", n=attack.roll)
        lines += [NoteLine(hit), NoteLine(_margin(book, attack))]
    elif rolled:
        miss = _(
            "Attack roll {n} is over the target: a miss. The pressure is now {target}",
            n=attack.roll,
            target=target,
        )
        lines.append(NoteLine(miss, colour=SOFT_INK))
    if defence:
        lines.append(NoteLine(defence_sum(book, defence), colour=INK if defence.held else RED))
    return note(title, *lines)


def defence_sum(book: Rulebook, event: events.Defended) -> str:
    fields = {
        "n": event.roll,
        "margin": event.margin,
        "total": event.roll + event.margin,
        "name": _owner(book, event.defender.id, _("Defender")),
        "value": event.defender.value,
    }
    if event.held:
        return _(
            "Defence roll {n} + margin {margin} = {total}, which is within {name}'s value of {value}: "
            "it holds",
            **fields,
        )
    return _(
        "Defence roll {n} + margin {margin} = {total}, which is over {name}'s value of {value}: removed",
        **fields,
    )


def _margin(book: Rulebook, attack: events.Struck) -> str:
    value, defender, by_roll = attack.attack.value, attack.defender, book.options.margin == "roll"
    margin = fighting.margin(by_roll, value, defender.value, attack.target, attack.roll)
    if by_roll:
        fields = {"margin": margin, "target": attack.target, "n": attack.roll}
        return _("Margin {margin}: target {target} − attack roll {n}", **fields)
    sides = [
        (value, _owner(book, attack.attack.attacker, _("Attacker"))),
        (defender.value, _owner(book, defender.id, _("Defender"))),
    ]
    (high, stronger), (low, weaker) = sides if value >= defender.value else reversed(sides)
    return _(
        "Margin {margin}: {stronger}'s value {high} − {weaker}'s {low}",
        margin=margin,
        stronger=stronger,
        high=high,
        weaker=weaker,
        low=low,
    )


def _owner(book: Rulebook, die: str, role: str) -> str:
    """Return the name of a die's owner, or `role` if a long name would make the sum hard to follow."""
    name = book.setup.players[book.piece[die].side].name
    return name if sum(1 if sign.isascii() else 2 for sign in name) <= _LONGEST_NAME else role
