"""The picture that stands for each thing, and short words for effects that fit on the sheet."""

from game.drawing import paths
from game.drawing.box import Box, Point
from game.drawing.figure import Figure, Path, Picture, Text, number
from game.drawing.palette import CARD, INK, RED
from game.drawing.pictures import first_of
from game.dungeon.rules.rulebook import Lair, Rulebook
from game.dungeon.rules.schema import Effect
from game.dungeon.rules.wording.cards import parts
from game.words import _, figure, ngettext

GAINS = {
    "level": "level",
    "half": "half",
    "potion": "potion",
    "gem": "gem",
    "slay": "minion",
    "take": "gem",
    "step": "steps",
    "glory": "glory",
}
SCORE_LINES = {
    "bosses": "boss",
    "heroes": "heroes",
    "items": "half",
    "gems": "gem",
    "minions": "minion",
    "damage": "damage",
    "resurrection": "resurrection",
    "objective": "objective",
    "power": "power",
    "missions": "mission",
}
_COUNTS = {
    "heroes": "level",
    "health": "heart",
    "lairs": "lair",
    "traps": "trap",
    "hazards": "trap",
    "minions": "minion",
    "minion-levels": "minion",
    "gems": "gem",
    "potions": "potion",
    "items": "half",
    "boss-glory": "boss",
}


def score_names() -> dict[str, str]:
    return {
        "bosses": _("Bosses"),
        "heroes": _("Heroes"),
        "items": _("Items"),
        "gems": _("Gems"),
        "minions": _("Minions"),
        "damage": _("Damage"),
        "resurrection": _("Resurrection"),
        "objective": _("Objective"),
        "power": _("Power"),
        "missions": _("Missions"),
    }


def hero(book: Rulebook, key: str) -> str:
    return first_of(book.heroes[key].picture, key, "person")


def face(book: Rulebook, digit: str) -> str:
    shows = book.faces[digit].shows
    return hero(book, shows) if shows in book.heroes else shows


def minion(book: Rulebook, key: str, own: str | None = None) -> str:
    """Return the picture of the minions that a hero fights, unless this one has its `own`."""
    return first_of(own, book.heroes[key].minion_picture, f"minion-{hero(book, key)}", "minion")


def item(book: Rulebook, key: str) -> str:
    return first_of(book.items[key].picture, key, "item")


def power(book: Rulebook, key: str) -> str:
    return first_of(book.powers[key].picture, f"power-{key}", "power")


def boss(lair: Lair) -> str:
    return first_of(lair.boss.picture, lair.id, "boss")


def mission(book: Rulebook, key: str) -> str:
    card = book.missions[key]
    return first_of(card.picture, f"mission-{key}", _COUNTS.get(card.count.of, card.count.of))


def objective(book: Rulebook, key: str) -> str:
    card = book.objectives[key]
    return first_of(card.picture, f"objective-{key}", _COUNTS.get(card.count.of, card.count.of))


def lasting(effect: Effect) -> str | None:
    """Return the icon that tells whether an effect comes once or lasts."""
    return "once" if parts(effect.once) else None if effect == Effect() else "always"


def brief(effect: Effect) -> str | None:
    """Return a few words for the first thing that an effect does."""
    perks = effect.always
    choices = [
        (perks.strength, _("{n:+} strength", n=perks.strength)),
        (perks.against_minions, _("minions {n}", n=figure(-perks.against_minions))),
        (perks.any_colour or perks.wrong_colours, _("any colour")),
        (perks.skull_proof or perks.skulls_ignored, _("skull-proof")),
        (perks.trap_proof, _("trap-proof")),
        (perks.boss_proof, _("boss-proof")),
        (perks.cross_water, _("cross water")),
        (perks.cross_walls, _("cross walls")),
        (perks.brew, _("brew {n:+}", n=perks.brew)),
        (perks.steps, gained("step", perks.steps)),
        *((n, gained(kind, n)) for kind, n in parts(effect.once)),
        (len(effect.triggers), _("bonuses")),
    ]
    return next((words for has, words in choices if has), None)


def gained(kind: str, n: int) -> str:
    return {
        "level": ngettext("+{n} level", "+{n} levels", n),
        "half": ngettext("+{n} half", "+{n} halves", n),
        "potion": ngettext("+{n} potion", "+{n} potions", n),
        "gem": ngettext("+{n} gem", "+{n} gems", n),
        "slay": ngettext("slay {n} minion", "slay {n} minions", n),
        "take": ngettext("+{n} gem", "+{n} gems", n),
        "step": ngettext("+{n} step", "+{n} steps", n),
        "glory": _("{n:+} glory", n=n),
    }[kind]


def small_die(centre: Point, side: float, colour: str, picture: str | None) -> Figure:
    """Return a die seen from above."""
    die: Figure = [Path(paths.rounded(Box.around(centre, side), side * 0.2), colour, INK, 1.2)]
    return [*die, Picture(picture, centre, side * 0.76)] if picture else die


def any_colour_die(book: Rulebook, centre: Point, side: float, picture: str) -> Figure:
    """Return a small die, half in the first colour of the dice and half in the last."""
    box, colours = Box.around(centre, side), [dice.colour for dice in book.colours.values()]
    outline, right = paths.rounded(box, side * 0.2), box.columns(2)[1]
    return [
        Path(outline, colours[0]),
        Path(paths.rounded(right, side * 0.2), colours[-1]),
        Path(paths.rounded(right.columns(2)[0]), colours[-1]),
        Path(outline, None, INK, 1.2),
        Picture(picture, centre, side * 0.66),
    ]


def disc(text: object, centre: Point, radius: float, rim: str = INK, size: float = 12) -> Figure:
    return [Path(paths.circle(centre, radius), CARD, rim, 1.6), number(text, centre, size)]


def counted(picture: str, amount: int, box: Box, size: float, colour: str = INK) -> Figure:
    """Return a picture with a number after it, centred in a box. Enlarged, the number grows rightwards."""
    written = str(amount).replace("-", "−")
    width = size * 0.6 * len(written) + 1
    side = min(size * 1.15, max(size * 0.7, box.w - width - 1))
    left = box.centre[0] - (side + 1 + width) / 2
    art, rest = Box(left, box.y, box.right - left, box.h).cut_left(side, 1)
    words = Box(rest.x, box.centre[1] - max(size, box.h) / 2, max(width, rest.w), max(size, box.h))
    return [Picture(picture, art.centre, side), Text(written, words, size, "figures", colour)]


def glory(amount: int, box: Box, size: float = 13, colour: str = INK) -> Figure:
    return counted("star", amount, box, size, RED if amount < 0 and colour == INK else colour)
