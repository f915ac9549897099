"""How a game of Paper Dungeons was decided, and the habits that lose glory."""

from collections.abc import Sequence

from game.coach.commentary import Commentary
from game.coach.protocol import Finding
from game.dungeon.rules.engine import DungeonEngine
from game.dungeon.rules.moves import End, Move
from game.dungeon.rules.position import Party, Position
from game.dungeon.rules.score import deciding_lines, score
from game.playthrough.records import AnyPlaythrough
from game.words import _, figure, join_sentences, listed, local


def party_after(engine: DungeonEngine, position: Position, moves: Sequence[Move]) -> Party:
    """Return the moving player's party after these moves, before the end of the turn adds anything."""
    for move in moves:
        if isinstance(move, End):
            break
        position = engine.apply(position, move)[0]
    return position.party


def how_decided(game: AnyPlaythrough, seat: int, rival: int | None) -> list[str]:
    said, fights = _deciding_part(game, seat, rival), game.position.parties[seat].fights
    if not fights or any(it.tier for it in fights):
        return said
    missed = sum(not it.found_lair for it in fights)
    why = (
        _("The party fled from every boss, and missed {a} of the {b} lairs.", a=missed, b=len(fights))
        if 2 * missed > len(fights)
        else _(
            "The party fled from every boss, and was too weak for {a} of the {b}.",
            a=len(fights) - missed,
            b=len(fights),
        )
    )
    return [*said * (rival is not None), why, habit("lair" if 2 * missed > len(fights) else "strength")[1]]


def _deciding_part(game: AnyPlaythrough, seat: int, rival: int | None) -> list[str]:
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


def lesson(idea: str, findings: Sequence[Finding]) -> str:
    title, advice = habit(idea)
    if means := listed(list(dict.fromkeys(it.means for it in findings if it.means))):
        title = _("Your party needed {means} sooner", means=means)
    glory = round(max(it.cost for it in findings))
    said = _("{habit}: {n} turns each risked up to {glory} glory.", habit=title, glory=glory, n=len(findings))
    return join_sentences([said, advice])


def habit(idea: str) -> tuple[str, str]:
    return {
        "crossing": (
            _("Being stopped by walls and water"),
            _("See early what bars the way, and craft the item that crosses it."),
        ),
        "ability": (
            _("Putting off abilities and items"),
            _("The sooner you have one, the more rounds it works for you."),
        ),
        "walk": (
            _("Exploring too little"),
            _("New rooms hold the gems, minions and loot, so plan a walk before you spend the other dice."),
        ),
        "fight": (
            _("Fighting when flight is cheaper"),
            _("Compare a boss's damage with the health you have left."),
        ),
        "lair": (
            _("Reaching lairs too late"),
            _("Count the steps to the next lair a round before its boss is due."),
        ),
        "strength": (
            _("Meeting bosses too weak"),
            _("Check the next tier before each fight. The hero that the boss is weak to counts twice."),
        ),
        "gem-race": (
            _("Losing the race for gems"),
            _("Go first for the gems that a rival or the next boss will take."),
        ),
        "gems": (
            _("Leaving gems behind"),
            _("Plan your walks from gem to gem, and see early whether water or a wall is in the way."),
        ),
        "levels": (
            _("Leaving heroes behind"),
            _("Your weakest hero sets the glory for all of them, so train that one when a die allows."),
        ),
        "items": (_("Leaving items unmade"), _("Put spare halves into the items that score the most.")),
        "minions": (
            _("Walking past minions"),
            _("Choose routes through minions that your heroes can match."),
        ),
        "damage": (
            _("Taking too much damage"),
            _("Brew before the damage comes, and train a hero before you meet that hero's minions."),
        ),
        "mission": (_("Coming late to missions"), _("Pick the nearest mission early, and finish it.")),
        "objective": (
            _("Scoring little from the objective"),
            _("Keep an objective that suits the map, and check its next step each round."),
        ),
        "power": (
            _("Keeping the weaker power"),
            _("Weigh what a power does against the glory printed on it."),
        ),
    }[idea]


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


COMMENTARY = Commentary(
    account=how_decided,
    points=lambda written: _("{n} glory", n=written),
    even_luck=10,
    lesson=lesson,
    habit=habit,
)
