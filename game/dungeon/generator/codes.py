"""The short codes that name generated dungeons. Their form is public, and never changes."""

import datetime
import secrets
import unicodedata
from dataclasses import dataclass

from game.packs.fields import fold
from game.packs.problems import quoted
from game.playthrough.seed import SeededChance
from game.words import _

VERSION = 1

# No vowels, so no words; and a prime number of them, so the check catches any one slip or swap.
_SIGNS = "0123456789BCDFGHJKMNPQRSTVWXY"
_LOOKALIKES = str.maketrans("OILZ", "0112", " -")
_OTHER_DASHES = "ーｰ−⁃˗⁻₋─━➖ㅡ一_～~"  # that Unicode does not count as such
_AROUND = " .。,、!?;:\"'`*“”‘’«»()[]<>「」『』【】"  # what a sentence or a chat puts round a code
_SEED_SIGNS = 6
_LENGTH = 1 + _SEED_SIGNS + 1
_ID_PREFIX = "code-"

SEEDS: int = len(_SIGNS) ** _SEED_SIGNS


class BadCode(ValueError):
    """A text is no dungeon's code; the message says why."""


@dataclass(frozen=True)
class Code:
    version: int
    seed: int  # from 0, below SEEDS

    def __str__(self) -> str:
        base = len(_SIGNS)
        values = [self.version, *(self.seed // base**place % base for place in reversed(range(_SEED_SIGNS)))]
        text = "".join(_SIGNS[value] for value in (*values, _check(values)))
        return f"{text[:4]}-{text[4:]}"

    @property
    def id(self) -> str:
        """The id of the code's dungeon, and of that dungeon's sheet."""
        return _ID_PREFIX + str(self).lower()


def seed_code(seed: int) -> Code:
    """The code for any whole number; codes repeat after SEEDS."""
    return Code(VERSION, seed % SEEDS)


def fresh_code() -> Code:
    return seed_code(secrets.randbelow(SEEDS))


def daily_code(day: datetime.date) -> Code:
    return seed_code(SeededChance(day.toordinal(), "daily", 0).randrange(SEEDS))


def parse_code(text: str) -> Code:
    """Takes a code as people type it, or a generated dungeon's id. Raises BadCode."""
    # Before folding, which would take a long-vowel mark after a full-width sign for kana.
    plain = "".join("-" if _is_dash(sign) else sign for sign in text if unicodedata.category(sign) != "Cf")
    bare = fold(plain).strip(_AROUND)
    signs = bare.removeprefix(_ID_PREFIX).upper().translate(_LOOKALIKES)
    if stranger := next((sign for sign in signs if sign not in _SIGNS), None):
        raise BadCode(_("no code has {character} in it", character=quoted(stranger)))
    if len(signs) != _LENGTH:
        raise BadCode(_("a code has {length} letters and digits, not {n}", length=_LENGTH, n=len(signs)))
    *values, check = map(_SIGNS.index, signs)
    version, seed = values[0], 0
    if check != _check(values) or not version:
        raise BadCode(_("this code has a slip in it; compare each letter and digit"))
    if version > VERSION:
        raise BadCode(
            _(
                "this code is for generator {found}, from a newer Ink & Dice; this one has generator {ours}",
                found=version,
                ours=VERSION,
            )
        )
    for value in values[1:]:
        seed = seed * len(_SIGNS) + value
    return Code(version, seed)


def code_of(dungeon_id: str) -> Code | None:
    try:
        code = parse_code(dungeon_id)
    except BadCode:
        return None
    return code if code.id == dungeon_id else None


def _is_dash(sign: str) -> bool:
    return sign in _OTHER_DASHES or unicodedata.category(sign) == "Pd"


def _check(values: list[int]) -> int:
    return sum(place * value for place, value in enumerate(values, 1)) % len(_SIGNS)
